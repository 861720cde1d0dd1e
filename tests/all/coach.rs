//! Hints, review, puzzles and the lesson, through the real binary.
#![cfg(unix)]

use std::fs;

use crate::support::{Terminal, home, piped};
use serde_json::Value;

/// Black has an open three and plays elsewhere; white then wins.
const MISSED_WIN: &str = "h8 h9 i8 i9 j8 j9 a1 g9 f9 k9";
const LEFT: &str = "\x1b[D";
const RIGHT: &str = "\x1b[C";

/// Follows the hints until the exercise is solved.
fn solve(game: &mut Terminal) {
    while !game.screen().contains("Solved") {
        let point = game.send("hh").word_after("Hint: ");
        // A box of tic-tac-toe goes by its key.
        let game = if point.len() == 1 { game.send(&point) } else { game.play(&point) };
        game.wait_until("the verdict", |output| {
            let screen = output.emulator.screen().contents();
            screen.contains("That is right") && !screen.contains("Hint: ")
        });
    }
}

#[test]
fn a_hint_comes_in_stages_and_its_line_is_stepped_through() {
    let home = home();
    let flags = "--size 15 --moves 'e8 d8 f8 j6 g8 j7 h6 k10 h7 j8'";
    let mut game = Terminal::start(home.path(), flags);
    game.wait_for("Black to move").send("h").wait_for("Idea: Black wins in 3 moves.");
    assert!(!game.screen().contains('*'));
    game.send("h").wait_for("Hint: h8 makes a four and").wait_for("*");
    game.send("h").wait_for("steps through the line").send("h").wait_for("Stone 1 of 5");
    game.send(RIGHT)
        .wait_for("i8 blocks Black's four")
        .send(">")
        .wait_for("five in a row and wins");
    game.send(LEFT).wait_for("Stone 4 of 5").send("\x1b").wait_for("Hint: h8");

    let (_, output, _) = piped(home.path(), flags, "hint\nhint\n");
    let whole = "Hint: h8 makes a four and an open three. Black wins in 3 moves. The line is h8 i8";
    assert_eq!(output.matches(whole).count(), 2, "{output}");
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
fn a_review_opens_on_my_mistake_judges_my_second_try_and_sets_it_as_a_puzzle() {
    let home = home();
    let flags = format!("--size 15 --vs computer --moves '{MISSED_WIN}'");
    let mut game = Terminal::start(home.path(), &flags);
    game.wait_for("rematch").send("v").wait_for("move 6 of 10").wait_for("a1 misses a forced win");
    assert!(!game.screen().contains("j9  L"));
    game.send(RIGHT).wait_for("cursor b1").send(",").wait_for("move 5 of 10");
    game.send("\x10opponent\r").wait_for("j9 overlooks Black's open three.");
    game.send(RIGHT).wait_for("move 6 of 10").play("b2").wait_for("b2 does not win");
    game.play("a1").wait_for("a1 does not win. It lets White make a").send("u");
    solve(&mut game);
    game.send("p").wait_for("You missed this win");
    solve(&mut game);
    game.quit().exit();
    Terminal::start(home.path(), "puzzle").wait_for("1 solved");
}

#[test]
fn somebody_elses_game_sets_no_puzzle_and_its_opening_gets_no_mark() {
    let home = home();
    assert!(piped(home.path(), "review -", MISSED_WIN).1.contains("misses a forced win"));
    assert!(!home.path().join("progress.jsonl").exists());
    let is_marked = |flags, game: &str| piped(home.path(), flags, game).1.contains("mistake");
    assert!(
        is_marked("review -", "a1 h8 a15") && !is_marked("review - --opening swap", "a1 h8 a15")
    );
    assert!(!is_marked("review -", "(;GM[4]SZ[15]RU[Swap2];B[ao];W[hh];B[aa])"));
    let (_, table, _) = piped(home.path(), "review - --mode xo", "b2 a1");
    assert!(table.contains("draw") && !table.contains('%'), "{table}");
}

#[test]
fn the_picker_chooses_by_theme_and_length() {
    let home = home();
    let mut game = Terminal::start(home.path(), "puzzle");
    game.wait_for("Puzzle ").send("p").wait_for("All kinds").send("\x1b").wait_for("to move");
    game.send("psssssssdd")
        .wait_for("3 moves")
        .send("j")
        .wait_for("Win by fours")
        .wait_for("in 3 moves");
    game.send("pssj").wait_for("only one").wait_for("Defend");
    assert!(piped(home.path(), "puzzle --kind forbidden", "").1.contains("This is renju"));
    assert!(piped(home.path(), "puzzle --length 99", "").2.contains("no puzzle of that kind"));
}

#[test]
fn a_file_sets_puzzles_and_the_coach_finds_their_goals() {
    let home = home();
    let run = |text: &str, input: &str| {
        let file = home.path().join("problems.sgf");
        fs::write(&file, text).unwrap();
        piped(home.path(), &format!("puzzle '{}'", file.display()), input)
    };
    let with_solution = "(;GM[4]SZ[15]C[From the club.]AB[gh][hh][ih]AW[aa][ac][ae]PL[B];B[jh])";
    let lost = "(;GM[4]SZ[15];B[gh];W[aa];B[hh];W[ac];B[ih];W[ae];B[jh])";
    let (_, output, errors) = run(&format!("{with_solution}{lost}"), "j8\nnext\n");
    let said =
        ["From the club. Black plays and wins in 2 moves.", "That is right. j8", "White is lost"];
    assert!(said.iter().all(|it| output.contains(it)), "{output}{errors}");
    run(&format!("{with_solution}{lost}"), "hint\nj8\nf8\nk8\n");
    let file = home.path().join("problems.sgf");
    let (_, result, _) = piped(home.path(), &format!("puzzle '{}' --result", file.display()), "");
    assert_eq!(result, "   1  solved with a hint\n   2  not tried\n1 solved of 2\n");
    assert!(run(&format!("{with_solution}{lost}"), "").1.contains("Puzzle 2 of 2"));
    assert!(run(MISSED_WIN, "").2.contains("game 1: it is over"));
}

#[test]
fn on_the_tic_tac_toe_screen_the_course_and_the_puzzles_are_about_it() {
    let home = home();
    let mut game = Terminal::start(home.path(), "-m xo");
    game.wait_for("Chapter 1: Tic-tac-toe").send("\tjjjj").wait_for("Tic-tac-toe, 2 of 7");
    game.send("hh").wait_for("Hint: 9 makes three in a row").send("9").wait_for("That is a win");
    game.send("p").wait_for("Win by a fork");
    solve(&mut game);
}

#[test]
fn a_wrong_move_is_refuted_and_a_solved_puzzle_is_remembered() {
    let home = home();
    let mut game = Terminal::start(home.path(), "puzzle 1");
    game.wait_for("the point: rating -8").send("h").wait_for("(rating -8)");
    game.play("a1").wait_for("Try again").wait_for("327 (-23)");
    game.send("h").wait_for("no move to find now").send("u");
    solve(&mut game);
    game.quit().exit();
    let stats: Value = serde_json::from_str(&piped(home.path(), "stats --json", "").1).unwrap();
    assert_eq!(
        (&stats["puzzles"]["solved"], &stats["puzzles"]["rating"]),
        (&1.into(), &327.into())
    );
    assert_eq!((&stats["games"], &stats["course"]["done"]), (&0.into(), &0.into()));
    assert!(piped(home.path(), "puzzle 9999", "").2.contains("no number 9999"));
}

#[test]
fn the_empty_board_leads_through_a_chapter_to_a_guided_game() {
    let home = home();
    let mut game = Terminal::start(home.path(), "");
    game.wait_for("Chapter 1: Five in a row").send("\t").wait_for("Watch").send("j");
    game.wait_for("makes five")
        .send("j")
        .wait_for("2 of 6")
        .play("a1")
        .wait_for("a1 ")
        .wait_for("Try again");
    game.play("j8").wait_for("That is a win");
    for number in 3..=6 {
        game.send("j").wait_for(&format!("{number} of 6"));
        solve(&mut game);
    }
    game.send("j").wait_for("A guided game at level 1").send("l").wait_for("✓  1 Five in a row");
    game.quit().exit();
    let mut again = Terminal::start(home.path(), "");
    again
        .wait_for("Course: 5 of")
        .wait_for("1 day in a row")
        .send("\t")
        .wait_for("Guided, and not rated");
    again.send("j").wait_for("2. ").quit().exit();
    Terminal::start(home.path(), "")
        .wait_for("Go on with your game")
        .send("\t")
        .wait_for("Guided, and");
}

#[test]
fn the_course_and_the_progress_work_by_ear() {
    let home = home();
    let lines =
        "course\n12\nopen\nnext\nnext\nnext\nnext\nwhite\nblack\nclose\nprogress\ncontinue\n";
    let (_, output, errors) = piped(home.path(), "--screen-reader", lines);
    let heard = [
        "12: Swap2 and tournament openings, 0 of 6 drills",
        "Which colour do you take?",
        "White stands worse.",
        "That is right.",
        "Course: 1 of",
        "Five in a row, 1 of 6",
    ];
    assert!(heard.iter().all(|it| output.contains(it)), "{output}{errors}");
}

#[test]
fn the_days_puzzle_is_the_same_in_every_home() {
    let daily = |date| piped(home().path(), &format!("puzzle --daily {date}"), "").1;
    assert!(daily("2027-01-03").contains("Puzzle of the day, 2027-01-03"));
    assert_eq!(daily("2027-01-03"), daily("2027-01-03"));
    assert!(piped(home().path(), "puzzle --daily 2027-02-30", "").2.contains("--daily"));
}

#[test]
fn damaged_progress_is_reported_wherever_the_puzzles_open() {
    let (home, warning) = (home(), "Cannot read line 1 of progress.jsonl");
    fs::write(home.path().join("progress.jsonl"), "{").unwrap();
    Terminal::start(home.path(), "").wait_for("Black to move").send("p").wait_for(warning);
    let (_, output, _) = piped(home.path(), "puzzle", "");
    assert!(output.contains(warning) && output.contains("Puzzle "), "{output}");
}
