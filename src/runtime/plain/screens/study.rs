//! A replay, a review or a study, in lines.

use super::{Help, LineScreen};
use crate::app::study::{Request, ReviewScreen};
use crate::app::{Command, Input, Reviewing, Study};
use crate::game::{Game, Ply};
use crate::record::Grade;
use crate::runtime::plain::narrator::{Narrator, Shown};
use crate::runtime::plain::query::last_move;
use crate::runtime::plain::typed_line::{Reading, TypedLine};
use crate::view;
use crate::words::{Words, message, say};

impl LineScreen for Study {
    fn game(&self) -> Option<&Game> {
        Some(&self.game)
    }

    fn tell(&self, narrator: &mut Narrator) {
        narrator.owes_review = false;
        if !self.awaits_elsewhere() {
            tell_node(self, narrator);
        }
    }

    fn prompt(&self, narrator: &Narrator) -> Option<String> {
        let (number, count) = (self.variation.move_number(), self.variation.last_number());
        let prompt = say!(narrator.words, "line-ask-replay", number, count);
        if self.filing.is_unkept() {
            return Some(say!(narrator.words, "line-ask-unsaved", prompt));
        }
        Some(prompt)
    }

    fn read(&self, reading: Reading) -> TypedLine {
        TypedLine::command(match reading.word {
            "undo" | "u" | "back" => Command::StepBack,
            "redo" | "r" | "next" => Command::StepForward,
            "start" => Command::FirstMove,
            "end" => Command::LastMove,
            "variation" => Command::NextVariation,
            "review" => Command::Review,
            "mistake" => Command::NextMark,
            "pass" => Command::AddPass,
            "delete" => Command::DeleteMove,
            "promote" => Command::Promote,
            "revert" => Command::UndoEdit,
            "save" => Command::Save,
            "keep" => Command::KeepColour,
            "swap" => Command::Swap,
            "ten" => Command::OfferTen,
            "two" => Command::AddTwo,
            "practise" => Command::Practise,
            "compare" => Command::CompareGames,
            "book" => return TypedLine::Input(Input::Study(Request::Book)),
            "versions" | "restore" => {
                return TypedLine::Input(Input::Study(Request::Version(None)));
            }
            _ if let Some(request) = Request::read(reading.line) => {
                return TypedLine::Input(Input::Study(request));
            }
            _ if self.fault_ahead().is_some() => return reading.attempt(self.game.rules()),
            _ => return reading.point_or_number(),
        })
    }

    fn help(&self, words: Words) -> Help {
        let main = vec![
            say!(words, "line-help-replay"),
            say!(words, "line-help-study"),
            say!(words, "line-help-grades"),
            say!(words, "line-help-details"),
            say!(words, "line-help-preparing"),
            say!(words, "line-help-saving"),
        ];
        Help { main, more: message!("line-help-more-replay") }
    }
}

impl LineScreen for ReviewScreen {
    fn game(&self) -> Option<&Game> {
        self.study.game()
    }

    fn tell(&self, narrator: &mut Narrator) {
        tell_review(self, narrator);
        if !self.is_waiting() {
            self.study.tell(narrator);
        }
    }

    fn prompt(&self, narrator: &Narrator) -> Option<String> {
        self.study.prompt(narrator)
    }

    fn read(&self, reading: Reading) -> TypedLine {
        self.study.read(reading)
    }

    fn help(&self, words: Words) -> Help {
        self.study.help(words)
    }

    /// A review's remarks come only when it is whole.
    fn is_waiting(&self) -> bool {
        matches!(self.study.review.progress, Reviewing::Running { .. })
    }
}

/// That a review has begun, or what it has found.
fn tell_review(screen: &ReviewScreen, narrator: &mut Narrator) {
    let (study, words) = (&screen.study, narrator.words);
    let was_running = std::mem::replace(&mut narrator.owes_review, screen.is_waiting());
    match &study.review.progress {
        &Reviewing::Running { of, .. } if !was_running => {
            narrator.say(say!(words, "line-reviewing", count = of));
        }
        Reviewing::Done(review) if was_running => {
            let marked = review.iter().filter(|judged| study.shown_fault(judged).is_some());
            let numbers: Vec<_> = marked.map(|judged| judged.number.to_string()).collect();
            let count = numbers.len();
            narrator.say(say!(words, "line-reviewed", count, moves = words.list(numbers)));
            narrator.shown = None;
        }
        _ => {}
    }
}

fn tell_node(study: &Study, narrator: &mut Narrator) {
    let Study { game, record, .. } = study;
    let (words, node) = (narrator.words, study.node());
    let title = words.move_title(study);
    let now = Some(Shown::Study { id: study.filing.id, node, title: title.clone() });
    if narrator.shown == now {
        return;
    }
    narrator.shown = now;
    let moves =
        if narrator.is_by_ear() { last_move(words, game) } else { view::text::moves(words, game) };
    narrator.say(narrator.with_board(game, moves));
    let opening = narrator.new_opening(game);
    narrator.said.extend(opening);
    narrator.said.extend(title);
    narrator.said.extend(words.comments(study, record.comment(node)));
    if !study.branches().is_empty() {
        let mut points = Vec::new();
        for next in record.next_nodes(node) {
            let sign = record.grade(next).map_or("", Grade::sign);
            points.extend(
                record.ply_at(next).and_then(Ply::as_move).map(|it| format!("{}{sign}", it.point)),
            );
        }
        narrator.say(say!(words, "line-variations", points = points.join(" ")));
    }
    if !narrator.is_by_ear() || game.position().outcome().is_some() {
        narrator.say(view::text::status(words, game.position()));
    }
    if let Some(fault) = study.fault_ahead() {
        let (side, point) = (fault.played.side(), fault.played.point());
        let remark = words.fault(fault);
        narrator.say(say!(words, "line-mistake", side, point, remark));
    }
}
