//! What is asked for, and what can be typed.

use crate::app::study::FilingQuestion;
use crate::app::{App, Attempt, Course, Dialog, Drill, Play, Question, Replay, keypad};
use crate::game::{Choice, Contest, Required, Turn};
use crate::words::{Message, Words, say};

/// `outlasts_game` is whether lines are still read once the game has ended.
pub(super) fn prompt(words: Words, app: &App, outlasts_game: bool) -> Option<String> {
    let play = &app.play;
    // An open offer has just said what to type.
    let is_free = !play.is_watching() && play.remote.as_ref().is_none_or(|it| it.offer.is_none());
    Some(match &app.context.dialog {
        Some(Dialog::Question(Question::Draw)) => {
            let seat = play.contest.turn()?.seat;
            let [name, other] = [seat, seat.other()].map(|seat| play.name(seat));
            say!(words, "line-ask-draw", name = name, other = other)
        }
        Some(Dialog::Question(Question::Discard(_))) => say!(words, "line-ask-discard"),
        Some(Dialog::Question(Question::Filing(question))) => match question {
            FilingQuestion::Recover(draft) => say!(words, "line-ask-recover", date = draft.saved),
            FilingQuestion::Overwrite => say!(words, "line-ask-overwrite"),
            FilingQuestion::Elsewhere => say!(words, "line-ask-elsewhere"),
        },
        _ if let Some(replay) = app.front_as::<Replay>() => {
            let (number, count) = replay.progress();
            let prompt = say!(words, "line-ask-replay", number = number, count = count);
            if replay.filing.is_unkept() {
                say!(words, "line-ask-unsaved", prompt = prompt)
            } else {
                prompt
            }
        }
        _ if let Some(drill) = app.front_as::<Drill>() => match (&drill.attempt, &drill.course) {
            (Attempt::Solved, Course::Mistakes(_)) => say!(words, "line-ask-retried"),
            (Attempt::Solved, _) => say!(words, "line-ask-solved"),
            _ => say!(words, "line-ask-move"),
        },
        _ if play.contest.outcome().is_some() && outlasts_game && is_free => {
            say!(words, "line-ask-after-game")
        }
        _ => return turn(words, play),
    })
}

fn turn(words: Words, play: &Play) -> Option<String> {
    let contest = &play.contest;
    let Turn { seat, required, .. } = play.persons_turn()?;
    let mut turn = words.turn(play, |seat| play.name(seat));
    if let Some(clocks) = contest.clocks() {
        turn = say!(words, "line-ask-timed", turn = turn, time = clocks[seat.index()]);
    }
    Some(match (required, free_cells(contest)) {
        (Required::Choose { third, .. }, _) => match third {
            Some(Choice::AddTwo) => say!(words, "line-ask-colour-or-add", turn = turn),
            Some(_) => say!(words, "line-ask-swap-or-ten", turn = turn),
            None if contest.terms().opening.is_renju() => say!(words, "line-ask-swap", turn = turn),
            None => say!(words, "line-ask-colour", turn = turn),
        },
        (Required::Declare { most }, _) => {
            say!(words, "line-ask-declare", turn = turn, most = most)
        }
        (Required::Select, _) => say!(words, "line-ask-select", turn = turn),
        (_, cells) if cells.is_empty() => turn,
        (_, cells) => say!(words, "line-ask-cells", turn = turn, cells = cells),
    })
}

fn free_cells(contest: &Contest) -> String {
    let empty = contest.position().empty_points();
    let mut numbers: Vec<_> = empty
        .filter_map(|point| Some(keypad::number(contest.rules(), point)?.to_string()))
        .collect();
    numbers.sort();
    numbers.join(" ")
}

pub(super) fn help(words: Words, app: &App) -> String {
    let rules = app.play.contest.rules();
    let (main, more) = if app.front_as::<Drill>().is_some() {
        (say!(words, "line-help-drill"), Message("line-help-more-drill"))
    } else if app.front_as::<Replay>().is_some() {
        let lines = [
            say!(words, "line-help-replay"),
            say!(words, "line-help-study"),
            say!(words, "line-help-grades"),
            say!(words, "line-help-saving"),
        ];
        (lines.join("\n"), Message("line-help-more-replay"))
    } else {
        let moves = if keypad::is_tic_tac_toe(rules) {
            say!(words, "line-help-cell")
        } else {
            say!(words, "line-help-point", point = rules.centre())
        };
        let main = if app.play.remote.is_some() {
            say!(words, "line-help-network", moves = moves)
        } else {
            say!(words, "line-help-game", moves = moves)
        };
        let contest = &app.play.contest;
        let renju = match (contest.is_past_opening(), contest.terms().opening.is_renju()) {
            (false, true) => Some(say!(words, "line-help-opening")),
            _ => rules.rule().has_passes().then(|| say!(words, "line-help-pass")),
        };
        let lines: Vec<_> = [words.how_to_play(), main].into_iter().chain(renju).collect();
        (lines.join("\n"), Message("line-help-more-game"))
    };
    let centre = super::game_in_front(app).rules().centre();
    let (row, column) = (centre.row() + 1, char::from(b'a' + centre.col()).to_string());
    let queries = say!(words, "line-help-queries", row = row, column = column, point = centre);
    [main, queries, words.of(more)].join("\n")
}
