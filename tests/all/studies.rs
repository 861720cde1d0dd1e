//! Saving a study, its draft and its earlier versions.

#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};

use rustix::process::Signal;

use crate::support::{GOMOKU, Terminal, eventually, home, words};

const GAME: &str = "(;GM[1]SZ[15];B[hh]C[centre](;W[ih];B[ii])(;W[ig]))\nSee you on Monday.\n";
const DELETE: &str = "\x1b[3~";
const F2: &str = "\x1bOQ";
const F3: &str = "\x1bOR";
const F4: &str = "\x1bOS";
const CTRL_C: &str = "\x03";
const CTRL_S: &str = "\x13";

/// A home that holds `line.sgf`, and that file.
fn with_game() -> (tempfile::TempDir, PathBuf) {
    let home = home();
    let file = home.path().join("line.sgf");
    fs::write(&file, GAME).unwrap();
    (home, file)
}

fn text(file: &Path) -> String {
    fs::read_to_string(file).unwrap()
}

fn drafts(home: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(home.join("drafts")).into_iter().flatten();
    let files = files.map(|entry| entry.unwrap().path());
    files.filter(|path| path.extension().is_some_and(|it| it == "draft")).collect()
}

/// Runs a script in the home folder. Says whether it succeeded, what it printed, and its errors.
fn script(home: &Path, flags: &str, lines: &str) -> (bool, String, String) {
    let mut command = assert_cmd::Command::new(GOMOKU);
    command.current_dir(home).env("GOMOKU_HOME", home).args(words(flags)).write_stdin(lines);
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

fn typed(home: &Path, flags: &str, lines: &str) -> String {
    let (is_ok, output, errors) = script(home, flags, lines);
    assert!(is_ok, "{output}{errors}");
    output
}

#[test]
fn a_players_file_is_written_only_when_they_save() {
    for command in ["study line.sgf", "open line.sgf"] {
        let (home, file) = with_game();
        let mut study = Terminal::start(home.path(), command);
        study.wait_for("move 0 of 3").send("r").send(DELETE);
        study.wait_for("Deleted 4 moves and one comment").wait_for("unsaved");
        study.send("q").wait_for("Leave without saving?").send("y");
        assert!(study.exit().success());
        assert_eq!((text(&file), drafts(home.path())), (GAME.into(), vec![]));

        let mut study = Terminal::start(home.path(), command);
        study.wait_for("move 0 of 3").send("chi").send(CTRL_S).wait_for("Saved as");
        assert_eq!(text(&file).replace("C[hi]", ""), GAME);
        study.send("!").wait_for("unsaved").send("\x1b").wait_for("K save");
        study.send("q").wait_for("Leave without saving?").send("k");
        assert!(study.exit().success());
        assert_eq!((text(&file).replace("C[hi!]", ""), drafts(home.path())), (GAME.into(), vec![]));
    }
}

#[test]
fn a_draft_outlasts_a_kill_a_hang_up_and_ctrl_c_and_is_offered() {
    let (home, file) = with_game();
    let is_drafted = |what| {
        drafts(home.path())
            .iter()
            .any(|it| fs::read_to_string(it).is_ok_and(|it| it.contains(what)))
    };
    let mut study = Terminal::start(home.path(), "study line.sgf");
    study.wait_for("move 0 of 3").play("a1").send("chalf a tho");
    eventually("the draft", || is_drafted("half a tho"));
    study.signal(Signal::KILL).exit();

    let mut study = Terminal::start(home.path(), "open line.sgf");
    study.wait_for("Restore your edits?").send("y").wait_for("half a tho");
    study.play("a2").wait_for("last a2").signal(Signal::HUP).exit();

    let mut study = Terminal::start(home.path(), "study line.sgf");
    study.wait_for("Restore your edits?").send("y").wait_for("last a2").send(CTRL_C).exit();
    let [draft] = &drafts(home.path())[..] else { panic!("one draft takes the other's place") };
    assert!(study.output().has(draft.to_str().unwrap()) && text(&file) == GAME);

    let mut study = Terminal::start(home.path(), "study line.sgf");
    study.wait_for("Restore your edits?").send("n").send(F3).wait_for("line.sgf (draft)");
    study.send("sj").wait_for("last a2").send("kq");
    assert!(study.exit().success() && drafts(home.path()).is_empty());
    assert!(text(&file).contains("B[ao]C[half a tho]"));
}

#[test]
fn a_study_that_is_left_keeps_its_undo_and_is_asked_about_at_the_end() {
    let (home, file) = with_game();
    let mut study = Terminal::start(home.path(), "study line.sgf");
    study.wait_for("move 0 of 3").send("r").send(DELETE).wait_for("move 0 of 0");
    study.send("n\r").wait_for("N new").send(F3).wait_for("line.sgf (unsaved)");
    study.send("sj").wait_for("move 0 of 0").play("b2").wait_for("saved");
    study.send("q").wait_for("not saved in line.sgf").send("nz").wait_for("move 1 of 3");
    study.send(F3).wait_for("line.sgf (open)").send("sj").wait_for("last b2");
    study.send("z").wait_for("move 0 of 0").send("q");
    assert!(study.exit().success());
    assert_eq!((text(&file), drafts(home.path())), (GAME.into(), vec![]));
}

#[test]
fn a_study_of_the_game_on_the_board_saves_itself() {
    let home = home();
    let mut game = Terminal::start(home.path(), "");
    game.wait_for("Black to move").play("a1").send(F4).wait_for("move 1 of 1");
    game.send("cone").wait_for("saved").send("two").send(CTRL_C).exit();
    let studies: Vec<_> = fs::read_dir(home.path().join("studies")).unwrap().flatten().collect();
    assert!(matches!(&studies[..], [study] if text(&study.path()).contains("C[onetwo]")));
}

#[test]
fn the_menu_restores_an_earlier_version() {
    let (home, file) = with_game();
    typed(home.path(), "study line.sgf", "next\ndelete\nsave\n");
    let mut study = Terminal::start(home.path(), "study line.sgf");
    study.wait_for("move 0 of 0").send(F2).send("restore\r").wait_for("71 bytes");
    study.send("j").wait_for("move 0 of 3").wait_for("unsaved");
    assert_ne!(text(&file), GAME);
    study.send("k").wait_for("Saved as");
    assert_eq!(text(&file), GAME);
}

#[test]
fn a_study_asks_before_it_replaces_a_file_that_changed_on_disk() {
    let (home, file) = with_game();
    let theirs = "(;SZ[15];B[hh]C[theirs])";
    let mut study = Terminal::start(home.path(), "study line.sgf");
    study.wait_for("move 0 of 3");
    fs::write(&file, theirs).unwrap();
    study.play("a1").send("kq").wait_for("Replace the file?");
    assert_eq!(text(&file), theirs);
    study.send("y").wait_for("Saved as").quit().exit();
    assert!(text(&file).contains("B[ao]"));
}

#[test]
fn a_script_saves_when_it_says_so_and_else_leaves_a_draft() {
    let (home, file) = with_game();
    let output = typed(home.path(), "study line.sgf", "next\ndelete\n");
    assert!(output.contains("Move 0 of 0, unsaved:") && text(&file) == GAME);
    assert!(output.contains(drafts(home.path())[0].to_str().unwrap()));

    // A script that does not expect the offer neither takes it nor loses the draft.
    let output = typed(home.path(), "open line.sgf", "end\n");
    assert!(output.contains("Move 3 of 3:") && drafts(home.path()).len() == 1);
    typed(home.path(), "study line.sgf", "yes\nsave\n");
    assert!(!text(&file).contains("B[hh]") && drafts(home.path()).is_empty());
    let output = typed(home.path(), "study line.sgf", "versions\nrestore 2\nrestore 1\nsave\n");
    assert!(output.contains("71 bytes") && output.contains("no such version"));
    assert_eq!(text(&file), GAME);

    let output = typed(home.path(), "study line.sgf", "a1\nnew\nstudies\nstudy 1\nrevert\nb2\n");
    assert!(output.contains("1: line.sgf (unsaved)") && output.contains("Moves: b2"));
    typed(home.path(), "study line.sgf", "discard\n");
    typed(home.path(), "study line.sgf --no-save", "a1\n");
    assert_eq!((text(&file), drafts(home.path())), (GAME.into(), vec![]));
}

#[test]
fn a_save_that_would_lose_something_says_what_and_fails_a_script() {
    let home = home();
    fs::write(home.path().join("moves.txt"), "h8 i9\n").unwrap();
    let (is_ok, output, errors) = script(home.path(), "open moves.txt", "comment mine\nsave\n");
    assert!(!is_ok && output.contains("save FILE") && errors.contains("lose comments"), "{errors}");
    typed(home.path(), "open moves.txt", "yes\nsave\nsave other.sgf\n");
    assert!(text(&home.path().join("other.sgf")).contains("C[mine]"));
    assert_eq!(text(&home.path().join("moves.txt")), "h8 i9\n");
}

#[test]
fn a_study_that_cannot_save_itself_goes_on_in_a_draft() {
    let home = home();
    fs::write(home.path().join("studies"), "in the way").unwrap();
    let output = typed(home.path(), "study --size 15", "h8\ncomment mine\n");
    let draft = drafts(home.path()).remove(0);
    assert!(output.contains(draft.to_str().unwrap()));
    fs::remove_file(home.path().join("studies")).unwrap();
    typed(home.path(), &format!("study '{}'", draft.display()), "name kept\n");
    assert!(text(&home.path().join("studies/kept.sgf")).contains("B[hh]C[mine]"));
    assert!(!draft.exists());
}
