//! Which language the real binary speaks.
#![cfg(unix)]

use std::fs;
use std::path::Path;

use crate::support::{GOMOKU, Terminal, eventually, home, piped};

fn start(home: &Path, locale: &str, flags: &str) -> Terminal {
    let mut command = Terminal::command(home, GOMOKU, flags);
    command.env("LC_ALL", locale);
    command.env("LANG", "de_DE.UTF-8");
    Terminal::run(command, 80, 24)
}

#[test]
#[cfg(not(target_vendor = "apple"))]
fn the_flag_wins_over_the_setting_and_that_over_the_locale() {
    for (locale, setting, flags, shown) in [
        ("zh_CN.UTF-8", "auto", "", "黑棋"),
        ("ru_RU.utf8", "auto", "--plain", "Ход чёрных"),
        ("C.UTF-8", "auto", "", "Black to move"),
        ("zh_CN.UTF-8", "ru", "", "Ход чёрных"),
        ("zh_CN.UTF-8", "ru", "--lang de --screen-reader", "Schwarz am Zug"),
        ("zh_CN.UTF-8", "ru", "--ascii", "Black to move"),
        ("ja_JP.eucJP", "auto", "--lang ja", "Black to move"),
    ] {
        let home = home();
        fs::write(home.path().join("config.toml"), format!("lang = '{setting}'")).unwrap();
        start(home.path(), locale, flags).wait_for(shown);
    }
}

#[test]
fn the_menu_changes_the_language_at_once_and_for_good() {
    let home = home();
    let mut game = start(home.path(), "C.UTF-8", "");
    game.send("\x10lang\r").wait_for("Русский").send("s").wait_for("Sprache");
    game.send("\r").wait_for("Schwarz am Zug");
    let settings = || fs::read_to_string(home.path().join("config.toml")).unwrap_or_default();
    eventually("the setting", || settings() == "lang = \"de\"\n");
    start(home.path(), "C.UTF-8", "")
        .wait_for("Schwarz am Zug")
        .send("\x10saved\r")
        .wait_for("Noch keine");
}

#[test]
fn scripts_get_english_unless_they_ask() {
    let home = home();
    fs::write(home.path().join("config.toml"), "lang = 'ru'").unwrap();
    fs::write(home.path().join("game.txt"), "b2 a2 c2 a1 c1 a3").unwrap();
    let output = |flags: &str| piped(home.path(), flags, "b2\nundo\nquit\n").1;
    for command in ["-m xo", "show -m xo", "-m xo --screen-reader"] {
        assert!(output(command).contains("X to move"), "{command}");
        assert!(output(&format!("{command} --lang ru")).contains("Ход крестиков"), "{command}");
    }
    assert!(piped(home.path(), "-m xo --lang ja", "５\n１\nｕｎｄｏ\n").1.ends_with("棋譜：b2\n"));
    assert_eq!(output("show --json --lang ru"), output("show --json"));

    let mut review = start(home.path(), "ru_RU.UTF-8", "review game.txt -m xo --out out.sgf");
    review.wait_for("Шансы").exit();
    let sgf = fs::read_to_string(home.path().join("out.sgf")).unwrap();
    assert!(sgf.is_ascii() && sgf.contains("loses"), "{sgf}");
}
