//! The game, in lines.

mod news;
mod reading;

use super::{Help, LineScreen};
use crate::app::{Play, keypad};
use crate::coach::Stakes;
use crate::game::{Choice, Contest, Game, Required, Turn};
use crate::runtime::plain::narrator::Narrator;
use crate::runtime::plain::typed_line::{Reading, TypedLine};
use crate::words::{Words, message, say};

impl LineScreen for Play {
    fn game(&self) -> Option<&Game> {
        Some(self.shown_game())
    }

    fn contest(&self) -> Option<&Contest> {
        Some(&self.contest)
    }

    fn welcome(&self, narrator: &mut Narrator) {
        let terms = self.contest.terms();
        narrator.say(say!(narrator.words, "line-welcome", game = terms.rules, terms));
        if self.stakes() == Some(Stakes::Rated) {
            narrator.say(say!(narrator.words, "stakes-warning"));
        }
    }

    fn tell(&self, narrator: &mut Narrator) {
        news::tell_link(self, narrator);
        news::tell_game(self, narrator);
    }

    fn prompt(&self, narrator: &Narrator) -> Option<String> {
        if let Some(blunder) = &self.blunder {
            let remark = narrator.words.fault(blunder);
            return Some(say!(narrator.words, "line-ask-take-back", remark));
        }
        let is_after_game = self.contest.outcome().is_some() && narrator.outlasts_game;
        // An open offer has just said what to type.
        let has_offer = self.remote.as_ref().is_some_and(|remote| remote.offer.is_some());
        if is_after_game && !has_offer && !self.is_watching() {
            return Some(say!(narrator.words, "line-ask-after-game"));
        }
        turn(narrator.words, self)
    }

    fn read_first(&self, reading: Reading) -> Option<TypedLine> {
        reading::fifth(reading, self)
    }

    fn read(&self, reading: Reading) -> TypedLine {
        reading::in_game(reading, self)
    }

    fn help(&self, words: Words) -> Help {
        let (contest, rules) = (&self.contest, self.contest.rules());
        let moves = if keypad::is_tic_tac_toe(rules) {
            say!(words, "line-help-cell")
        } else {
            say!(words, "line-help-point", point = rules.centre())
        };
        let commands = if self.is_watching() {
            say!(words, "line-help-watching")
        } else if self.remote.is_some() {
            say!(words, "line-help-network", moves)
        } else {
            say!(words, "line-help-game", moves)
        };
        let mut main = vec![words.how_to_play(), commands];
        if contest.terms().opening.is_renju() && !contest.is_past_opening() {
            main.push(say!(words, "line-help-opening"));
        } else if rules.rule().has_passes() {
            main.push(say!(words, "line-help-pass"));
        }
        main.push(say!(words, "line-help-learning"));
        Help { main, more: message!("line-help-more-game") }
    }
}

fn turn(words: Words, play: &Play) -> Option<String> {
    let contest = &play.contest;
    let Turn { seat, required, .. } = play.persons_turn()?;
    let mut turn = words.turn(play, |seat| play.name(seat));
    if let Some(clocks) = contest.clocks() {
        turn = say!(words, "line-ask-timed", turn, time = clocks[seat.index()]);
    }
    Some(match (required, free_cells(contest)) {
        (Required::Choose { third, .. }, _) => match third {
            Some(Choice::AddTwo) => say!(words, "line-ask-colour-or-add", turn),
            Some(_) => say!(words, "line-ask-swap-or-ten", turn),
            None if contest.terms().opening.is_renju() => say!(words, "line-ask-swap", turn),
            None => say!(words, "line-ask-colour", turn),
        },
        (Required::Declare { most }, _) => say!(words, "line-ask-declare", turn, most),
        (Required::Select, _) => say!(words, "line-ask-select", turn),
        (_, cells) if cells.is_empty() => turn,
        (_, cells) => say!(words, "line-ask-cells", turn, cells),
    })
}

fn free_cells(contest: &Contest) -> String {
    let point = |number| keypad::point(contest.rules(), number);
    let is_free =
        |&cell: &u8| point(cell).is_some_and(|it| contest.position().stone_at(it).is_none());
    (1..=9).filter(is_free).map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}
