//! What a typed line means.

use crate::app::{App, Command, Drill, Input, Play, Question, Replay, Topic, keypad};
use crate::game::{Choice, Point, Rules, Stone};
use crate::words::Words;
use crate::{record, text};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum TypedLine {
    Blank,
    Help,
    Board,
    Quit,
    Refused(String),
    /// A move or a choice, which needs the turn.
    Step(Input),
    Inputs(Vec<Input>),
}

pub(super) fn parse(line: &str, app: &App) -> TypedLine {
    let line = line.trim_start_matches('\u{feff}').trim();
    let word = line.to_ascii_lowercase();
    let (is_drill, is_replay) =
        (app.front_as::<Drill>().is_some(), app.front_as::<Replay>().is_some());
    match word.as_str() {
        "" => TypedLine::Blank,
        "help" | "?" => TypedLine::Help,
        "board" => TypedLine::Board,
        "quit" | "q" | "exit" => TypedLine::Quit,
        "undo" | "u" | "back" => {
            command(if is_replay { Command::STEP_BACK } else { Command::UNDO })
        }
        "hint" | "h" => command(Command::HINT),
        "next" if is_drill => command(Command::NEXT_EXERCISE),
        _ if is_drill && let Some(cell) = cell(&word, app) => {
            TypedLine::Inputs(vec![Input::PlaceAt(cell)])
        }
        _ if is_drill => typed(line),
        "redo" | "r" | "next" => {
            command(if is_replay { Command::STEP_FORWARD } else { Command::REDO })
        }
        _ if is_replay => in_replay(line, &word),
        _ => in_game(line, &word, &app.play),
    }
}

pub(super) fn help(app: &App) -> String {
    let aside = match app.screens.last() {
        Some(_) if app.front_as::<Drill>().is_some() => {
            Some("a point, undo, next, a puzzle's number")
        }
        screen => screen.map(|_| "next, back, start, end, variation, a move number, a point"),
    };
    if let Some(entries) = aside {
        return format!("Type {entries}, hint, board, help or quit.");
    }
    let rules = app.play.contest.rules();
    let moves = if keypad::is_tic_tac_toe(rules) {
        "a cell's number (1 is the top left), its row and column (2 3)".into()
    } else {
        format!("a point such as {} (a1 is the bottom left)", rules.centre())
    };
    let others = match app.play.remote {
        Some(_) => "undo, draw, rematch, yes, no, resign, say TEXT",
        None => "undo, redo, hint, resign",
    };
    format!("Type {moves}, or {others}, board, help or quit.")
}

fn command(command: Command) -> TypedLine {
    TypedLine::Inputs(vec![Input::Command(command)])
}

/// The cell of tic-tac-toe that a digit names, as in a game.
fn cell(word: &str, app: &App) -> Option<Point> {
    keypad::point(app.front().position()?.rules(), word.parse().ok()?)
}

fn in_replay(line: &str, word: &str) -> TypedLine {
    match word {
        "start" => command(Command::FIRST_MOVE),
        "end" => command(Command::LAST_MOVE),
        "variation" => command(Command::NEXT_VARIATION),
        _ => typed(line),
    }
}

/// A point or a number, as the full screen's prompt takes it.
fn typed(line: &str) -> TypedLine {
    if line.chars().count() > 12 {
        return unknown(line);
    }
    match Topic::PointOrNumber.read(line) {
        Ok(input) => TypedLine::Inputs(vec![input]),
        Err(reason) => TypedLine::Refused(Words::english().sentence(reason)),
    }
}

fn in_game(line: &str, word: &str, play: &Play) -> TypedLine {
    let choose = |choice| {
        let comes_later = !play.contest.colours_settled() && !play.is_persons_turn();
        if comes_later || play.choices().any(|open| open == choice) {
            TypedLine::Step(Input::Choose(choice))
        } else {
            TypedLine::Refused("That choice is not open now".into())
        }
    };
    match (word, play.remote.is_some()) {
        ("resign", _) => TypedLine::Inputs(vec![Input::Confirmed(Question::Resign)]),
        ("draw", false) => TypedLine::Refused("That is for games over the network".into()),
        ("draw", _) => command(Command::OFFER_DRAW),
        ("rematch", _) => command(Command::REMATCH),
        ("yes" | "y", true) => TypedLine::Inputs(vec![Input::Answer(true)]),
        ("no" | "n", true) => TypedLine::Inputs(vec![Input::Answer(false)]),
        (_, true) if word.starts_with("say ") => {
            TypedLine::Inputs(vec![Input::Say(line[4..].trim().into())])
        }
        ("black", _) => choose(Choice::Take(Stone::Black)),
        ("white", _) => choose(Choice::Take(Stone::White)),
        ("add", _) => choose(Choice::AddTwo),
        _ => match point(line, play.contest.rules()) {
            Err(refusal) => refusal,
            Ok(point) => match keypad::number(play.contest.rules(), point) {
                Some(number)
                    if play.is_persons_turn()
                        && play.contest.position().stone_at(point).is_some() =>
                {
                    TypedLine::Refused(format!("Cell {number} is already taken"))
                }
                _ => TypedLine::Step(Input::PlaceAt(point)),
            },
        },
    }
}

fn point(line: &str, rules: Rules) -> Result<Point, TypedLine> {
    let fields = line.split([' ', '\t', ',']).filter(|field| !field.is_empty());
    let numbers: Result<Vec<usize>, _> = fields.map(str::parse).collect();
    let refused =
        |reason: &str| TypedLine::Refused(format!("\"{}\" is {reason}", text::excerpt(line)));
    match numbers.as_deref() {
        Ok(&[number]) if keypad::is_tic_tac_toe(rules) => u8::try_from(number)
            .ok()
            .and_then(|number| keypad::point(rules, number))
            .ok_or_else(|| refused("not a cell: they are numbered 1 to 9")),
        Ok(&[row, col]) if keypad::is_tic_tac_toe(rules) => rules
            .point_from_top(col.wrapping_sub(1), row.wrapping_sub(1))
            .ok_or_else(|| refused("outside the board: rows and columns are 1 to 3")),
        _ => record::read_point(line).map_err(|_| unknown(line)),
    }
}

fn unknown(line: &str) -> TypedLine {
    TypedLine::Refused(format!(
        "\"{}\" is not a point or a command; type help",
        text::excerpt(line)
    ))
}
