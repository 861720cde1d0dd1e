//! Autosave, resume, the browser and replay, through the real binary.
#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{GOMOKU, Terminal, eventually, home, piped};
use rustix::process::Signal;

fn saves(home: &Path) -> Vec<PathBuf> {
    let files =
        fs::read_dir(home.join("games")).into_iter().flatten().map(|entry| entry.unwrap().path());
    files.filter(|path| path.extension().is_some_and(|extension| extension == "sgf")).collect()
}

/// The moves of each saved game, sorted.
fn saved_moves(home: &Path) -> Vec<String> {
    let moves = |path: &PathBuf| {
        let (_, json, errors) = piped(home, &format!("show --json '{}'", path.display()), "");
        let json: serde_json::Value = serde_json::from_str(&json).expect(&errors);
        json["moves"].as_array().unwrap().iter().map(|point| point.as_str().unwrap()).collect()
    };
    let mut games: Vec<String> = saves(home).iter().map(moves).collect();
    games.sort();
    games
}

fn play_and_quit(home: &Path, flags: &str, points: &str) {
    let mut game = Terminal::start(home, flags);
    game.wait_for("Q quit").play(points).quit();
    assert!(game.exit().success());
}

#[test]
fn a_killed_game_resumes_with_its_rules_clock_and_undone_moves() {
    let home = home();
    let mut game = Terminal::start(home.path(), "--rule renju --clock 10+5");
    game.wait_for("Black to move").play("h8 h9 j9").send("u");
    eventually("the save", || {
        saves(home.path()).iter().any(|path| fs::read_to_string(path).unwrap().contains("XU["))
    });
    game.signal(Signal::KILL).exit();

    Terminal::start(home.path(), "").wait_for("gomoku --resume");
    let mut game = Terminal::start(home.path(), "--resume");
    game.wait_for("Renju")
        .wait_for("10+5")
        .wait_for("last h9")
        .send("r")
        .wait_for("last j9")
        .quit();
    game.exit();
    assert_eq!(saved_moves(home.path()), ["h8h9j9"]);
}

#[test]
fn board_flags_say_which_game_to_resume_and_review_takes_the_last() {
    let home = home();
    let (is_ok, _, errors) = piped(home.path(), "review", "");
    assert!(!is_ok && errors.contains("no game has been saved yet"), "{errors}");
    play_and_quit(home.path(), "tictactoe", "b2");
    play_and_quit(home.path(), "--size 9", "e5 e6");
    let resumed = |flags| piped(home.path(), &format!("{flags} --resume"), "");
    assert!(resumed("-m tictactoe").1.starts_with("Tic-tac-toe"));
    assert!(resumed("-m gomoku").1.starts_with("Gomoku: 9x9"));
    assert!(resumed("-m renju").2.contains("no unfinished game of that kind"));
    assert!(piped(home.path(), "review --json", "").1.contains("\"e6\""));
}

#[test]
fn the_computer_is_resumed_at_its_level() {
    let home = home();
    play_and_quit(home.path(), "--level 2 --side white --moves j10", "a1");
    Terminal::start(home.path(), "--resume")
        .wait_for("Computer level 2")
        .wait_for("White to move (you)");
}

#[test]
fn two_copies_that_resume_one_game_both_keep_theirs() {
    let home = home();
    play_and_quit(home.path(), "", "a1");
    let mut copies = [(); 2].map(|()| Terminal::start(home.path(), "--resume"));
    for copy in &mut copies {
        copy.wait_for("last a1");
    }
    for (copy, point) in copies.iter_mut().zip(["b2", "c3"]) {
        copy.play(point).quit().exit();
    }
    assert_eq!(saved_moves(home.path()), ["a1b2", "a1c3"]);
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_warning_and_a_question() {
    let home = home();
    fs::write(home.path().join("games"), "in the way").unwrap();
    let mut game = Terminal::start(home.path(), "");
    game.wait_for("Black to move").play("a1").wait_for("not being saved");
    game.play("a2 a3").wait_for("last a3").send("q").wait_for("Quit?");
    assert!(!game.screen().contains("not being saved"));
}

#[test]
fn piped_games_are_not_saved() {
    let home = home();
    assert!(piped(home.path(), "", "a1\na2\n").0);
    assert_eq!(saves(home.path()), [] as [PathBuf; 0]);
    assert!(piped(home.path(), "--resume", "").2.contains("no unfinished game"));
}

#[test]
fn a_file_never_decides_what_program_is_run() {
    let home = home();
    let engine = format!("--vs-engine '\"{GOMOKU}\" engine'");
    play_and_quit(home.path(), &format!("{engine} --moves a1a2"), "");
    let (is_ok, _, errors) = piped(home.path(), "--resume", "");
    assert!(!is_ok && errors.contains("--vs-engine"), "{errors}");
    Terminal::start(home.path(), &format!("--resume {engine}")).wait_for("last a2");
}

#[test]
fn the_browser_continues_replays_and_deletes_and_leaves_a_damaged_file() {
    let home = home();
    play_and_quit(home.path(), "-m xo --level 1 --moves a1b1a2b2", "a3");
    play_and_quit(home.path(), "--size 9", "e5 e6");
    let damaged = home.path().join("games/broken.sgf");
    fs::write(&damaged, "(;GM[4]").unwrap();

    let mut game = Terminal::start(home.path(), "");
    game.wait_for("Black to move").send("g").wait_for("broken.sgf").wait_for("Level 1: 1-0-0");
    game.send("sv")
        .wait_for("Tic-tac-toe replay")
        .wait_for("Esc leave")
        .send("\x1b")
        .wait_for("Saved games");
    game.send("\x1b[3~").wait_for("Delete?").send("y").wait_for("of 2");
    game.send("w\r").wait_for("last e6").play("e7").quit().exit();
    assert_eq!(fs::read_to_string(&damaged).unwrap(), "(;GM[4]");
    fs::remove_file(damaged).unwrap();
    assert_eq!(saved_moves(home.path()), ["e5e6e7"]);
}

const STUDY: &str =
    "(;GM[4]SZ[15];B[hh]C[the centre\x1b[2J](;W[ih];B[ii])(;W[ig]C[diagonal]))(;GM[4]SZ[9];B[aa])";

#[test]
fn a_file_is_stepped_through_varied_and_played_on_and_changed_only_by_a_save() {
    let home = home();
    fs::write(home.path().join("study"), STUDY).unwrap();
    let mut game = Terminal::start(home.path(), "open study");
    game.wait_for("Games in this file").send("\r").wait_for("move 0 of 3");
    game.send("r").wait_for("the centre").send(">").wait_for("move 3 of 3");
    game.send(":2\r]").wait_for("diagonal").wait_for("Variation 2 of 2");
    game.send("<")
        .wait_for("move 0 of 2")
        .send("f")
        .wait_for("move 2 of 2")
        .play("a1")
        .wait_for("move 3 of 3");
    game.send("q").wait_for("not saved in study #1");
    assert_eq!(fs::read_to_string(home.path().join("study")).unwrap(), STUDY);
    game.send("nk").wait_for("Saved as");
    game.send("b").wait_for("Play on from here").send("\r").play("b1").wait_for("last b1").quit();
    assert!(game.exit().success());
    assert_eq!(saved_moves(home.path()), ["h8i9a1b1"]);
    let saved = fs::read_to_string(home.path().join("study")).unwrap();
    assert_eq!(saved, STUDY.replace("[diagonal]", "[diagonal];B[ao]"));
}

#[test]
fn a_study_is_saved_in_place_and_a_half_typed_comment_outlasts_a_kill() {
    let home = home();
    let file = home.path().join("studies/mine.sgf");
    let mut study = Terminal::start(home.path(), "study mine -m renju");
    study.wait_for("move 0 of 0").play("h8 h9 i9").wait_for("D4").send("chalf a tho");
    eventually("the save", || fs::read_to_string(&file).is_ok_and(|it| it.contains("half a tho")));
    study.signal(Signal::KILL).exit();

    let mut study = Terminal::start(home.path(), "study mine");
    study.wait_for("move 0 of 3").send(">").wait_for("half a tho").play("a1").send("kkq");
    assert!(study.exit().success() && study.output().has("mine.sgf"));
    assert!(fs::read_to_string(&file).unwrap().contains("W[ao]"));
    assert_eq!(fs::read_dir(home.path().join("studies")).unwrap().count(), 1);
}

#[test]
fn a_game_on_standard_input_is_replayed_from_the_keyboard() {
    let home = home();
    let script = format!("-c 'echo h8 i9 | \"{GOMOKU}\" open - --size 15'");
    let mut game = Terminal::run(Terminal::command(home.path(), "sh", &script), 80, 24);
    game.wait_for("move 0 of 2").send("rr").wait_for("last i9").quit();
    assert!(game.exit().success() && game.is_restored());
}

#[test]
fn an_unsaved_game_is_not_given_up_for_a_saved_one_without_a_question() {
    let home = home();
    play_and_quit(home.path(), "", "a1");
    let mut game = Terminal::start(home.path(), "--no-save");
    game.wait_for("Black to move").play("b2").send("g").wait_for("unfinished");
    game.send("j").wait_for("is not saved").send("n\x1b").wait_for("last b2");
    game.send("g").wait_for("unfinished").send("j").wait_for("is not saved");
    game.send("y").wait_for("last a1");
}

#[test]
fn a_game_whose_save_was_deleted_is_not_called_saved() {
    for flags in ["", "--clock 5+0"] {
        let home = home();
        let mut game = Terminal::start(home.path(), flags);
        game.wait_for("Black to move").send("jg").wait_for("unfinished");
        game.send("\x1b[3~").wait_for("Delete?").send("y").wait_for("No game has been saved");
        game.send("\x1b").wait_for("last j10").send("q").wait_for("Quit?").send("y").exit();
        assert!(game.screen().contains("not saved") && !game.screen().contains("Saved."));
        assert_eq!(saves(home.path()), [] as [PathBuf; 0]);
    }
}

#[test]
fn a_disk_that_works_again_ends_the_warning() {
    let home = home();
    fs::write(home.path().join("games"), "in the way").unwrap();
    let mut game = Terminal::start(home.path(), "");
    game.wait_for("Black to move").play("a1").wait_for("not being saved");
    fs::remove_file(home.path().join("games")).unwrap();
    game.wait_for("Saving works again").quit().exit();
    assert!(game.screen().contains("Saved. Continue"));
    assert_eq!(saved_moves(home.path()), ["a1"]);
}

#[test]
fn resuming_names_a_newer_save_that_does_not_open() {
    let home = home();
    play_and_quit(home.path(), "", "a1");
    fs::write(home.path().join("games/newer.sgf"), "").unwrap();
    Terminal::start(home.path(), "--resume").wait_for("last a1").wait_for("newer.sgf");
    assert!(piped(home.path(), "--resume", "").2.contains("cannot resume newer.sgf"));
}

#[test]
fn the_clock_waits_while_the_program_is_suspended() {
    let homes = [home(), home()];
    let mut games = [("", 0), ("--plain", 1)].map(|(flags, at)| {
        let mut game = Terminal::start(homes[at].path(), &format!("--clock 0.05+60 {flags}"));
        game.wait_for("Black to move").signal(Signal::TSTP);
        game
    });
    std::thread::sleep(std::time::Duration::from_millis(3200));
    games[1].signal(Signal::CONT).send("a1\n").wait_for("White to move");
    games[0].signal(Signal::CONT).wait_for("Q quit").play("a1").wait_for("last a1");
}

#[test]
fn a_study_and_a_hosted_game_of_the_first_release_open() {
    let (home, fixtures) = (home(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"));
    fs::create_dir(home.path().join("games")).unwrap();
    for name in ["hosted-v1.sgf", "hosted-v1.host"] {
        fs::copy(fixtures.join(name), home.path().join("games").join(name)).unwrap();
    }
    let mut host = Terminal::start(home.path(), "host --resume --listen 127.0.0.1:0");
    host.wait_for("last h8").wait_for("North").wait_for("--code 123-456");

    fs::copy(fixtures.join("study-v1.sgf"), home.path().join("old.sgf")).unwrap();
    for command in ["open old.sgf", "study old.sgf"] {
        let mut study = Terminal::start(home.path(), command);
        study.wait_for("move 0 of 3").send("r").wait_for("the centre");
        study.send("r]").wait_for("Variation 2 of 2").wait_for("last a1");
    }
}
