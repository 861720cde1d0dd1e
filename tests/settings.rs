//! The settings file, completions and the man page, through the real binary.
#![cfg(unix)]

mod support;

use std::fs;

use support::{Terminal, home, piped};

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
