//! The lines that mean the same on every screen. The screen in front reads the rest.

use super::query::Query;
use super::screens;
use super::typed_line::{Reading, TypedLine};
use crate::app::study::Request;
use crate::app::{App, Command, Input, keypad};
use crate::game::Game;
use crate::words::{Words, say};
use crate::{text, view};

pub(super) fn parse(words: Words, line: &str, app: &App) -> TypedLine {
    let line = line.trim();
    let narrowed: Option<String> = line.chars().map(text::narrow).collect();
    let line = narrowed.as_deref().unwrap_or(line);
    if line.is_empty() {
        return TypedLine::Blank;
    }
    let reading = Reading { words, line, word: &line.to_ascii_lowercase() };
    let screen = screens::in_front(app);
    if let Some(typed) = screen.read_first(reading).or_else(|| everywhere(reading.word, app)) {
        return typed;
    }
    match query(reading, screens::game_in_front(app)) {
        Some(query) => query.map_or_else(TypedLine::Refused, TypedLine::Query),
        None => screen.read(reading),
    }
}

fn everywhere(word: &str, app: &App) -> Option<TypedLine> {
    let is_game_in_front = app.screens.is_empty();
    let may_answer = app.is_asking() || (is_game_in_front && app.play.remote.is_some());
    Some(match word {
        "help" | "?" => TypedLine::Help,
        "board" => TypedLine::Board,
        "quit" | "q" | "exit" => TypedLine::Quit,
        "hint" | "h" => TypedLine::command(Command::Hint),
        "yes" | "y" if may_answer => TypedLine::Input(Input::Answer(true)),
        "no" | "n" if may_answer => TypedLine::Input(Input::Answer(false)),
        "new" => TypedLine::NewGame,
        "discard" if app.is_asking() => TypedLine::command(Command::DiscardDraft),
        "close" if !is_game_in_front => TypedLine::command(Command::Back),
        "course" => TypedLine::command(Command::Lesson),
        "puzzles" => TypedLine::command(Command::Puzzles),
        "progress" => TypedLine::command(Command::Progress),
        "studies" => TypedLine::Studies,
        _ => {
            let number = word.strip_prefix("study ")?;
            reopen(number, app).map_or(TypedLine::Studies, TypedLine::Input)
        }
    })
}

fn reopen(number: &str, app: &App) -> Option<Input> {
    let number: usize = number.trim().parse().ok()?;
    let study = app.open_studies().nth(number.checked_sub(1)?)?;
    Some(Input::Study(Request::Reopen(study.filing.id)))
}

/// `None` if the line asks nothing about the board.
fn query(reading: Reading, game: &Game) -> Option<Result<Query, String>> {
    let (name, rest) = reading.word.split_once(' ').unwrap_or((reading.word, ""));
    let (rest, rules) = (rest.trim(), game.rules());
    let size = rules.size();
    let number = rest.parse().ok().filter(|number| (1..=size).contains(number));
    Some(match (name, rest) {
        ("last", "") => Ok(Query::Last),
        ("moves", "") => Ok(Query::Moves),
        ("stones", "") => Ok(Query::Stones),
        ("threats", "") => Ok(Query::Threats),
        ("row", _) if let Some(number) = number => {
            // The rows of tic-tac-toe count from the top, as when a cell is typed.
            let row = if keypad::is_tic_tac_toe(rules) { size - number } else { number - 1 };
            Ok(Query::Row { row: row as u8, number })
        }
        ("row", _) => Err(say!(reading.words, "line-no-such-row", last = size)),
        ("column" | "col", _) => {
            let letter = |col| view::text::column_letter(col).to_string();
            let is_meant = |&col: &u8| rest == letter(col) || number == Some(usize::from(col) + 1);
            let unknown =
                || say!(reading.words, "line-no-such-column", last = letter(size as u8 - 1));
            (0..size as u8).find(is_meant).map(Query::Column).ok_or_else(unknown)
        }
        ("around", "") => Ok(Query::Around(game.points().last().unwrap_or(rules.centre()))),
        ("around", _) => Reading { line: rest, ..reading }.point(rules).map(Query::Around),
        _ => return None,
    })
}
