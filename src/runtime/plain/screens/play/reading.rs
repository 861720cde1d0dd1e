//! What a line means in a game.

use crate::app::{Command, Input, Play, Question, keypad};
use crate::game::{Choice, MoveError, Required, StepError, Stone, fifth_index};
use crate::runtime::plain::typed_line::{Reading, TypedLine};
use crate::words::say;

/// While fifths are on offer their letters come before commands, such as `h` for a hint.
pub(super) fn fifth(reading: Reading, play: &Play) -> Option<TypedLine> {
    // A script's line may be read before the other player has begun to offer.
    const USUAL: u8 = 10;
    let (index, contest) = (fifth_index(reading.word)?, &play.contest);
    let is_letter = match play.required() {
        Some(Required::Select) => {
            index < contest.offers().len() || !"hqruyn".contains(reading.word)
        }
        Some(_) => false,
        None => {
            awaits_opening(play)
                && contest.terms().opening.is_renju()
                && index < contest.fifths_due().unwrap_or(0).max(USUAL).into()
        }
    };
    is_letter.then_some(TypedLine::Step(Input::Pick(index)))
}

pub(super) fn in_game(reading: Reading, play: &Play) -> TypedLine {
    let choose = |choice| {
        if awaits_opening(play) || play.choices().contains(&choice) {
            TypedLine::Step(Input::Choose(choice))
        } else {
            TypedLine::Refused(reading.words.sentence(StepError::NoSuchChoice))
        }
    };
    // The line is read again on the person's turn, and only then does this count.
    let held = play.contest.turn().map_or(Stone::Black, |it| play.contest.stone_of(it.seat));
    let may_declare =
        awaits_opening(play) || matches!(play.required(), Some(Required::Declare { .. }));
    let count = reading.word.trim_start_matches("declare").trim().parse();
    match reading.word {
        "back" if play.is_watching() => TypedLine::command(Command::StepBack),
        "next" if play.is_watching() => TypedLine::command(Command::StepForward),
        "start" if play.is_watching() => TypedLine::command(Command::FirstMove),
        "end" if play.is_watching() => TypedLine::command(Command::LastMove),
        "undo" | "u" | "back" => TypedLine::command(Command::Undo),
        "redo" | "r" | "next" => TypedLine::command(Command::Redo),
        "resign" => TypedLine::Input(Input::Confirmed(Question::Resign)),
        "draw" => TypedLine::command(Command::OfferDraw),
        "rematch" => TypedLine::command(Command::Rematch),
        "review" => TypedLine::command(Command::Review),
        word if play.remote.is_some() && word.starts_with("say ") => {
            TypedLine::Input(Input::Say(reading.line[4..].trim().into()))
        }
        "black" => choose(Choice::Take(Stone::Black)),
        "white" => choose(Choice::Take(Stone::White)),
        "swap" => choose(Choice::Take(held.opponent())),
        "keep" | "stay" => choose(Choice::Take(held)),
        "add" => choose(Choice::AddTwo),
        "ten" | "offer" => choose(Choice::OfferTen),
        "pass" => TypedLine::Step(Input::Command(Command::Pass)),
        _ if may_declare && let Ok(count) = count => TypedLine::Step(Input::GoTo(count)),
        _ => placing(reading, play).map_or_else(TypedLine::Refused, TypedLine::Step),
    }
}

fn placing(reading: Reading, play: &Play) -> Result<Input, String> {
    let (rules, position) = (play.contest.rules(), play.contest.position());
    let point = reading.point(rules)?;
    match keypad::number(rules, point) {
        // On the full screen this would be a click, which begins the next round.
        _ if play.next_round().is_some() => Err(reading.words.sentence(MoveError::GameOver)),
        Some(cell) if play.is_persons_turn() && position.stone_at(point).is_some() => {
            Err(say!(reading.words, "line-cell-taken", cell))
        }
        _ => Ok(Input::PlaceAt(point)),
    }
}

/// Whether the other player is on turn in the opening, so that a decision may be due next.
fn awaits_opening(play: &Play) -> bool {
    !play.contest.is_past_opening() && play.contest.turn().is_some() && !play.is_persons_turn()
}
