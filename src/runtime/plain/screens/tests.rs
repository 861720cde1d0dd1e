//! The screens that no typed line leads to. The others are played by the tests in `tests/all`.

use super::in_front;
use crate::app::{Action, App, Command, Setup};
use crate::game::{Rules, Terms};
use crate::runtime::plain::narrator::Narrator;
use crate::runtime::plain::typed_line::TypedLine;
use crate::runtime::plain::{Voice, entry};
use crate::words::Words;

/// What is heard after the line, ending with the prompt.
fn type_line(app: &mut App, line: &str) -> String {
    let mut narrator = Narrator::new(Words::english(), Voice::ByEar, true);
    match entry::parse(narrator.words, line, app) {
        TypedLine::Input(input) => _ = app.act(Action::Input(input)),
        TypedLine::Refused(reason) => return reason,
        typed => assert_eq!(typed, TypedLine::Blank),
    }
    in_front(app).tell(&mut narrator);
    // Nothing is told twice.
    in_front(app).tell(&mut narrator);
    let prompt = in_front(app).prompt(&narrator);
    narrator.said.extend(prompt);
    narrator.said.join("\n")
}

fn game(moves: &str) -> App {
    App::for_test(Terms::casual(Rules::GOMOKU), Setup::default(), moves)
}

#[test]
fn a_list_is_walked_and_its_row_opened() {
    let mut app = game("");
    app.press(Command::Studies);
    assert_eq!(type_line(&mut app, "back"), "1: New: Gomoku 19x19\nStudies, 1 of 2");
    assert_eq!(type_line(&mut app, "99"), "2: New: Renju 15x15\nStudies, 2 of 2");
    assert!(type_line(&mut app, "h8").ends_with("type help"));
    assert_eq!(type_line(&mut app, "open"), "No move has been played.\nMove 0 of 0");
    assert_eq!(super::game_in_front(&app).rules(), Rules::RENJU);
}

#[test]
fn an_empty_list_says_so_and_is_closed() {
    let mut app = game("");
    app.press(Command::Games);
    assert_eq!(type_line(&mut app, "next"), "Saved games, 0 of 0");
    assert_eq!(type_line(&mut app, "close").trim(), "Black to move");
}

#[test]
fn a_line_is_practised() {
    let mut app = game("h8 i9 j10");
    app.press(Command::Study);
    app.press(Command::Practise);
    assert!(type_line(&mut app, "hint").contains("h8"));
    assert!(type_line(&mut app, "h8").contains("i9"));
    type_line(&mut app, "close");
    assert_eq!(type_line(&mut app, "end").lines().last(), Some("Move 3 of 3"));
}

#[test]
fn a_position_is_set_up() {
    let mut app = game("");
    app.press(Command::Study);
    app.press(Command::SetUp);
    for line in ["h8", "white", "i9", "a1", "revert"] {
        type_line(&mut app, line);
    }
    assert!(type_line(&mut app, "swap").contains("White to move"));
    assert_eq!(super::game_in_front(&app).position().stones().count(), 2);
}
