//! What a typed line means.

use crate::app::{App, Command, Input, Play, Screen, keypad, words};
use crate::game::{Point, Rules};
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
    match (word.as_str(), app.screens.last()) {
        ("", _) => TypedLine::Blank,
        ("help" | "?", _) => TypedLine::Help,
        ("board", _) => TypedLine::Board,
        ("quit" | "q" | "exit", _) => TypedLine::Quit,
        ("undo" | "u" | "back", _) => command(Command::Undo),
        ("hint" | "h", _) => command(Command::Hint),
        ("next", Some(Screen::Drill(_))) => command(Command::NextVariation),
        (_, Some(Screen::Drill(_))) => typed(line),
        ("redo" | "r" | "next", _) => command(Command::Redo),
        (_, Some(Screen::Replay(_))) => in_replay(line, &word),
        _ => in_game(line, &word, &app.play),
    }
}

pub(super) fn help(app: &App) -> String {
    let aside = match app.screens.last() {
        Some(Screen::Drill(_)) => Some("a point, undo, next, a puzzle's number"),
        screen => screen.map(|_| "next, back, start, end, variation, a move number, a point"),
    };
    if let Some(entries) = aside {
        return format!("Type {entries}, hint, board, help or quit.");
    }
    let rules = app.play.contest.rules();
    let moves = if words::is_tic_tac_toe(rules) {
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

fn in_replay(line: &str, word: &str) -> TypedLine {
    match word {
        "start" => command(Command::FirstMove),
        "end" => command(Command::LastMove),
        "variation" => command(Command::NextVariation),
        _ => typed(line),
    }
}

/// A point or a number, as the full screen's prompt takes it.
fn typed(line: &str) -> TypedLine {
    if line.chars().count() > 12 {
        return unknown(line);
    }
    TypedLine::Inputs(vec![
        Input::Command(Command::TypePoint),
        Input::Text(line.into()),
        Input::Command(Command::Place),
    ])
}

fn in_game(line: &str, word: &str, play: &Play) -> TypedLine {
    let choose = |number: u8| match play.choices().len() {
        open if usize::from(number) <= open => {
            TypedLine::Step(Input::Command(Command::Digit(number)))
        }
        0 if !play.contest.colours_settled() && !play.is_persons_turn() => {
            TypedLine::Step(Input::Command(Command::Place))
        }
        _ => TypedLine::Refused("That choice is not open now".into()),
    };
    match (word, play.remote.is_some()) {
        ("resign", _) => {
            TypedLine::Inputs(vec![Input::Command(Command::Resign), Input::Answer(true)])
        }
        ("draw", _) => command(Command::OfferDraw),
        ("rematch", _) => command(Command::Rematch),
        ("yes" | "y", true) => TypedLine::Inputs(vec![Input::Answer(true)]),
        ("no" | "n", true) => TypedLine::Inputs(vec![Input::Answer(false)]),
        (_, true) if word.starts_with("say ") => {
            TypedLine::Inputs(vec![Input::Say(line[4..].trim().into())])
        }
        ("black", _) => choose(1),
        ("white", _) => choose(2),
        ("add", _) => choose(3),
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
        Ok(&[number]) if words::is_tic_tac_toe(rules) => u8::try_from(number)
            .ok()
            .and_then(|number| keypad::point(rules, number))
            .ok_or_else(|| refused("not a cell: they are numbered 1 to 9")),
        Ok(&[row, col]) if words::is_tic_tac_toe(rules) => rules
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
