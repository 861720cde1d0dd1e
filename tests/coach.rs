//! Hints, review, puzzles and the lesson, through the real binary.
#![cfg(unix)]

mod support;

use std::fs;

use serde_json::Value;
use support::{Terminal, home, piped};

/// Black has an open three and plays elsewhere; white then wins.
const MISSED_WIN: &str = "h8 h9 i8 i9 j8 j9 a1 g9 f9 k9";

/// Follows the hints until the puzzle is solved.
fn solve(game: &mut Terminal) {
    let defence = |screen: &str| support::word_after(screen, "defends at ").map(str::to_owned);
    while !game.screen().contains("Solved") {
        let point = game.send("h").word_after("Hint: ");
        // The last defence stays on the screen while the move is typed.
        let last = defence(&game.screen());
        game.play(&point).wait_until("the defence", |output| {
            let screen = output.emulator.screen().contents();
            screen.contains("Solved") || defence(&screen).is_some_and(|new| Some(new) != last)
        });
    }
}

#[test]
fn a_hint_has_its_reason_on_the_screen_and_in_line_mode() {
    let home = home();
    let flags = "--moves 'j10 a1 k10 a19 l10'";
    Terminal::start(home.path(), flags)
        .wait_for("White to move")
        .send("h")
        .wait_for("Hint: ")
        .wait_for("open three");
    let (_, output, _) = piped(home.path(), "--moves 'j10 a1 k10 a19 l10 s1'", "hint\n");
    assert!(output.contains("wins in 3: "), "{output}");
}

#[test]
fn each_empty_cell_of_tic_tac_toe_shows_its_value() {
    let home = home();
    let mut game = Terminal::start(home.path(), "-m xo --moves a1");
    game.wait_for("O to move").send("e").wait_until("seven losses and a draw", |output| {
        let screen = output.emulator.screen().contents();
        let board: String = screen.lines().flat_map(|line| line.chars().take(48)).collect();
        (board.matches("loss").count(), board.matches("draw").count()) == (7, 1)
    });
}

#[test]
fn a_review_is_json_and_an_annotated_file_that_replaces_nothing() {
    let home = home();
    let out = home.path().join("out.sgf");
    let command = format!("review - --json --out '{}'", out.display());
    let (_, json, errors) = piped(home.path(), &command, MISSED_WIN);
    let json: Value = serde_json::from_str(&json).expect(&errors);
    let missed = &json["moves"][6];
    assert_eq!((&missed["number"], &missed["point"]), (&7.into(), &"a1".into()));
    assert_eq!((&missed["mark"], &missed["win_chance"]), (&"missed_win".into(), &0.0.into()));
    assert!(["g8", "k8"].contains(&missed["better"].as_str().unwrap()));
    assert!(fs::read_to_string(&out).unwrap().contains("forced win"));
    assert!(piped(home.path(), &command, MISSED_WIN).2.contains("--force"));
}

#[test]
fn a_missed_win_is_marked_retried_and_comes_back_as_a_puzzle() {
    let home = home();
    let flags = format!("--size 15 --vs computer --moves '{MISSED_WIN}'");
    let mut game = Terminal::start(home.path(), &flags);
    game.wait_for("rematch").send("v").wait_for("W missed win");
    game.send(":5\r\t").wait_for("move 6 of 10").wait_for("forced win");
    game.send("y").wait_for("Black to move (you)").send("p").wait_for("You missed this win");
    solve(&mut game);
    game.quit().exit();
    Terminal::start(home.path(), "puzzle").wait_for("Puzzle 1 of").wait_for("1 solved");
}

#[test]
fn a_wrong_move_is_refuted_and_a_solved_puzzle_is_remembered() {
    let home = home();
    let mut game = Terminal::start(home.path(), "puzzle");
    game.wait_for("Puzzle 1 of").play("a1").wait_for("a1 does not win");
    game.send("h").wait_for("no move to find now").send("u");
    solve(&mut game);
    game.send("j").wait_for("Puzzle 2 of").quit().exit();
    Terminal::start(home.path(), "puzzle").wait_for("Puzzle 2 of").wait_for("1 solved");
    assert!(piped(home.path(), "puzzle 9999", "").2.contains("no number 9999"));
}

#[test]
fn the_lesson_leads_on_to_the_puzzles() {
    let home = home();
    let mut game = Terminal::start(home.path(), "");
    game.wait_for("Black to move")
        .send("l")
        .wait_for("Lesson 1 of 6")
        .play("a1")
        .wait_for("try again");
    for answer in ["j8", "h8", "f8", "h6", "h8", "h8"] {
        game.play(answer).wait_for("Solved").send("j").wait_for("to move");
    }
    game.wait_for("Puzzle 1 of").send("\x1b").wait_for("Gomoku");
}

#[test]
fn damaged_progress_is_reported_wherever_the_puzzles_open() {
    let (home, warning) = (home(), "Cannot read line 1 of progress.jsonl");
    fs::write(home.path().join("progress.jsonl"), "{").unwrap();
    Terminal::start(home.path(), "").wait_for("Black to move").send("p").wait_for(warning);
    let (_, output, _) = piped(home.path(), "puzzle", "");
    assert!(output.contains(warning) && output.contains("Puzzle 1 of"), "{output}");
}
