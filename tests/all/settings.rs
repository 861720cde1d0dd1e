//! The settings file, completions and the man page, through the real binary.
#![cfg(unix)]

use std::fs;

use crate::support::{Terminal, home, piped};

#[test]
fn the_file_sets_the_game_and_the_keys_and_flags_win() {
    let home = home();
    let settings = "size = 9\nvs = \"computer\"\nlevel = 2\nmouse = false\n[keys]\nplace = \"z\"\n";
    fs::write(home.path().join("config.toml"), settings).unwrap();
    let mut game = Terminal::start(home.path(), "--level 3");
    game.wait_for("Computer level 3").wait_for("cursor e5").wait_for("Z place");
    assert_eq!(
        game.output().emulator.screen().mouse_protocol_mode(),
        vt100::MouseProtocolMode::None
    );
    game.send("jdz").wait_for(" 1. f5");
}

#[test]
fn a_mistake_names_the_file_line_and_key() {
    let home = home();
    fs::write(home.path().join("config.toml"), "\n[keys]\nhint = \"w\"\n").unwrap();
    let (is_ok, _, errors) = piped(home.path(), "", "");
    assert!(!is_ok && errors.contains("config.toml: line 3, keys.hint: W is already"), "{errors}");
}

#[test]
fn the_printed_default_is_a_settings_file() {
    let home = home();
    let (path, (_, default, _)) =
        (home.path().join("config.toml"), piped(home.path(), "config", ""));
    assert!(default.starts_with(&format!("# {}\n", path.display())));
    fs::write(path, default).unwrap();
    assert!(piped(home.path(), "", "j10\n").0);
}

#[test]
fn completions_and_the_man_page_know_the_commands() {
    let home = home();
    for command in ["completions bash", "completions zsh", "completions fish", "man"] {
        let (is_ok, text, _) = piped(home.path(), command, "");
        assert!(is_ok && text.contains("puzzle") && text.contains("level"), "{command}");
    }
}

#[test]
fn each_mode_of_the_form_is_a_flag() {
    for (mode, game) in [
        ("renju", "Renju: 15x15, 5 in a row, taraguchi-10."),
        ("swap2", "Gomoku: 15x15, exactly 5 in a row, swap2."),
        ("renju --size 9", "Renju: 9x9"),
        ("gomoku --rule renju", "Renju: 15x15"),
    ] {
        let (_, output, errors) = piped(home().path(), &format!("-m {mode}"), "");
        assert!(output.starts_with(game), "{output}{errors}");
    }
}

#[test]
fn the_short_help_fits_a_window_and_begins_with_examples() {
    let (is_ok, help, _) = piped(home().path(), "-h", "");
    let lines: Vec<_> = help.lines().collect();
    assert!(is_ok && lines.len() <= 45 && lines.iter().all(|line| line.len() <= 80), "{help}");
    assert_eq!(lines[2], "Examples:");
    let (for_players, for_authors) = help.split_once("For engine authors:").unwrap();
    assert!(for_authors.contains("  bench") && !for_players.contains("  bench"));
    let (_, long, _) = piped(home().path(), "--help", "");
    assert!(long.contains("--vs-engine") && long.contains("completions"));
}

#[test]
fn a_game_starts_by_the_words_that_people_try() {
    for (flags, game) in [
        ("tictactoe", "Tic-tac-toe: 3x3"),
        ("play", "Gomoku: 19x19"),
        ("play -m swap2", "Gomoku: 15x15, exactly"),
        ("renju --opening free", "Renju: 15x15, 5 in a row."),
        ("--size 15x15", "Gomoku: 15x15"),
        ("--size 9×9", "Gomoku: 9x9"),
    ] {
        let (_, output, errors) = piped(home().path(), flags, "");
        assert!(output.starts_with(game), "{flags}: {output}{errors}");
    }
    for (flags, cause) in [
        ("--size 15x19", "a board is square"),
        ("tictactoe -m renju", "another game"),
        ("--names Ann", "two names"),
    ] {
        let (is_ok, _, errors) = piped(home().path(), flags, "");
        assert!(!is_ok && errors.contains(cause), "{flags}: {errors}");
    }
}

#[test]
fn the_menu_changes_the_settings_for_the_next_run() {
    let home = home();
    let mut game = Terminal::start(home.path(), "");
    game.wait_for("Q quit").send("\x10settings\r").wait_for("Game at the start");
    game.send("sssd").wait_for("Off").send("sd").wait_for("Tic-tac-toe");
    let mouse = game.output().emulator.screen().mouse_protocol_mode();
    assert_eq!(mouse, vt100::MouseProtocolMode::None);
    game.send("\x03").exit();
    Terminal::start(home.path(), "").wait_for("3x3");
}
