//! The real binary on the full screen: whole games, and each way of leaving.
#![cfg(unix)]

use crate::support::stand_ins::{self, KITTY, SIXEL};
use crate::support::{GOMOKU, Terminal, eventually, home};
use rustix::process::Signal;

#[test]
fn gomoku_is_played_to_its_end_and_stays_in_the_scrollback() {
    let home = home();
    let mut game = Terminal::start(home.path(), "");
    game.wait_for("Black to move").send("j").wait_for("White to move");
    game.send("j").wait_for("j10 is already taken").wait_for("White to move");
    game.send("wj")
        .send("sd\r")
        .send("\x1b[A ")
        .send("SDJ")
        .send("цо")
        .send("ㄴ어")
        .send("wj")
        .send("sdj");
    game.wait_for("Black wins").send("q");
    assert!(game.exit().success() && game.is_restored());
    let scrollback = game.screen();
    assert!(scrollback.contains("[● ● ● ● ●]"), "{scrollback}");
    assert!(scrollback.contains("Moves: j10 j11 k10 k11 l10 l11 m10 m11 n10"), "{scrollback}");
}

#[test]
fn tic_tac_toe_is_played_by_numbers_and_again_after_one_key() {
    let home = home();
    let mut game = Terminal::start(home.path(), "-m XO");
    game.wait_for("X to move").send("14253").wait_for("X wins");
    game.send("m").wait_for("X to move").send("51928376").wait_for("O wins");
    game.send("m").send("52193784").send("\x03");
    assert!(game.exit().success());
}

#[test]
fn the_mouse_points_and_clicks_and_a_paste_plays_nothing() {
    let home = home();
    let mut game = Terminal::start(home.path(), "");
    game.wait_for("Black to move").send("\x1b[200~jdjdj\r\x1b[201~");
    game.send("\x1b[<35;5;2M").wait_for("cursor a19  last -");
    game.send("\x1b[<0;7;20M\x1b[<0;7;20m").wait_for("last b1").wait_for("White to move");
}

#[test]
fn a_long_burst_of_keys_is_read_to_its_end() {
    let home = home();
    let mut game = Terminal::start(home.path(), "");
    game.wait_for("Black to move").send(&"da".repeat(1500)).send("wj").wait_for("last j11");
}

#[test]
fn no_resize_loses_the_game() {
    let home = home();
    let mut game = Terminal::start(home.path(), "--moves j10");
    game.wait_for("White to move");
    for (cols, rows) in [(0, 0), (1, 1), (5, 2), (30, 9), (200, 60), (3, 100)] {
        game.resize(cols, rows).send("da");
    }
    game.resize(80, 24).send("dj").wait_for("last k10").wait_for(" 19 ┌");
}

#[test]
fn quitting_says_if_the_game_would_be_lost() {
    let home = home();
    let mut game = Terminal::start(home.path(), "--no-save");
    game.wait_for("Black to move").send("jq").wait_for("not saved");
    game.send("ndj").wait_for("last k10").send("qy");
    assert!(game.exit().success() && game.is_restored());
    assert!(!home.path().join("games").exists());
}

#[test]
fn the_menu_finds_a_command_and_a_theme_is_previewed_and_kept() {
    let home = home();
    let settings = home.path().join("config.toml");
    std::fs::write(&settings, "# mine\n[keys]\nup = \"i\" \nnumbers = \"z\"\n").unwrap();
    let mut game = Terminal::start(home.path(), "");
    game.wait_for("Black to move").send("\x10").wait_for("Saved games").send("hem\x1b[Ht\r");
    game.wait_for("slate").send("s").wait_until("the preview", |output| output.has("48;5;60"));
    game.send("\rq");
    assert!(game.exit().success());
    let kept = std::fs::read_to_string(settings).unwrap();
    assert!(kept.starts_with("theme = \"slate\"\n# mine\n[keys]"), "{kept}");
    assert!(Terminal::start(home.path(), "").wait_for("Q quit").output().has("48;5;60"));
}

#[test]
fn the_form_offers_its_last_choice_in_the_next_run() {
    let home = home();
    let mut game = Terminal::start(home.path(), "");
    game.wait_for("Black to move").send("ndsasd\r").wait_for("Computer level 3").send("q").exit();
    let kept = std::fs::read_to_string(home.path().join("last-game.toml")).unwrap();
    assert_eq!(kept, include_str!("../fixtures/last-game.toml"));
    let mut game = Terminal::start(home.path(), "");
    game.wait_for("19x19").send("n\r").wait_for("X to move (you)").wait_for("Computer level 3");
}

#[test]
fn ctrl_c_quits_from_anywhere() {
    for keys in ["", "j", "jq", "n", "?", ":", "g", "\x10"] {
        let home = home();
        let mut game = Terminal::start(home.path(), "--no-save");
        game.wait_for("Black to move").send(keys).send("\x03");
        assert!(game.exit().success() && game.is_restored(), "{keys}");
    }
}

#[test]
fn a_fatal_signal_gives_the_terminal_back_and_is_passed_on() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let home = home();
        let mut game = Terminal::start(home.path(), "--moves j10");
        game.wait_for("White to move").signal(signal);
        assert!(game.exit().signal().is_some() && game.is_restored(), "{signal:?}");
        assert!(game.screen().contains("Moves: j10"));
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_redraws() {
    let home = home();
    let script = format!("-c 'set -m; \"{GOMOKU}\" --moves j10; echo suspended; read line; fg'");
    let mut shell = Terminal::run(Terminal::command(home.path(), "sh", &script), 80, 24);
    shell.wait_for("White to move").send("\x1a").wait_for("suspended");
    assert!(shell.is_restored());
    shell.send("\r").wait_for("White to move").send("dj").wait_for("last k10").send("qy");
    assert!(shell.exit().success() && shell.is_restored());
}

#[test]
fn the_process_ends_with_its_terminal_even_without_sighup() {
    let home = home();
    let script = format!("-c 'trap \"\" HUP; \"{GOMOKU}\"; : > ended'");
    let mut shell = Terminal::run(Terminal::command(home.path(), "sh", &script), 80, 24);
    shell.wait_for("Black to move").hang_up();
    eventually("the game to end", || home.path().join("ended").exists());
}

#[test]
fn the_environment_decides_colours_and_characters() {
    let output = |variable, value| {
        let home = home();
        let mut command = Terminal::command(home.path(), GOMOKU, "--moves j10k11");
        command.env(variable, value);
        let mut game = Terminal::run(command, 80, 24);
        game.wait_for("Q quit");
        String::from_utf8(game.output().bytes.clone()).unwrap()
    };
    assert!(output("COLORTERM", "truecolor").contains("48;2;"));
    assert!(output("TERM", "xterm-256color").contains("48;5;"));
    assert!(!output("TERM", "xterm").contains("8;5;"));
    assert!(!output("NO_COLOR", "1").contains("8;5;"));
    assert!(output("LC_ALL", "C").is_ascii());
}

#[test]
fn a_terminal_that_draws_wide_symbols_gets_the_wide_board() {
    let home = home();
    let mut game = Terminal::answering("", Terminal::command(home.path(), GOMOKU, ""), 80, 24);
    game.wait_for("a b c d").send("\x1b[1;5R").wait_for("a  b  c  d");
}

#[test]
fn gnu_screen_gets_no_true_colours_and_no_question_about_pictures() {
    let home = home();
    let mut command = Terminal::command(home.path(), GOMOKU, "");
    command.env("TERM", "screen.xterm-256color");
    command.env("COLORTERM", "truecolor");
    let mut game = Terminal::answering(SIXEL, command, 80, 24);
    let output = game.wait_for("Q quit").output();
    assert!(output.has("48;5;") && !["48;2;", "\x1b_G", "\x1bP"].iter().any(|it| output.has(it)));
}

#[test]
fn ctrl_c_ends_a_paste_that_never_does() {
    let home = home();
    let mut game = Terminal::start(home.path(), "");
    game.wait_for("Black to move").send("j\x1b[200~abc").wait_for("White to move").send("\x03");
    assert!(game.exit().success() && game.is_restored());
}

/// How an image begins in the kitty protocol and in sixel.
const IMAGES: [&str; 2] = ["\x1b_Ga=T", "\x1bP"];

#[test]
fn each_terminal_gets_only_what_it_is_known_to_get_right() {
    let [kitty, sixel] = IMAGES.map(Some);
    // The answers, the board's images, and whether a click is taken in pixels.
    let terminals = [
        (KITTY, kitty, true),
        (SIXEL, sixel, true),
        (stand_ins::GHOSTTY, kitty, true),
        (stand_ins::GHOSTTY_LOCKED, None, false),
        (stand_ins::ITERM2, sixel, false),
        (stand_ins::WEZTERM, sixel, true),
        (stand_ins::WARP, None, false),
        (stand_ins::WINDOWS_TERMINAL, sixel, false),
        (stand_ins::XTERM_JS, sixel, false),
        (stand_ins::VTE, None, false),
        (stand_ins::TMUX, None, false),
        (stand_ins::STRANGER, None, false),
        (stand_ins::STRANGER_WITH_SIXEL, sixel, false),
    ];
    for (answers, images, is_in_pixels) in terminals {
        let home = home();
        let command = Terminal::command(home.path(), GOMOKU, "-m xo");
        let mut game = Terminal::answering(answers, command, 80, 24);
        game.wait_for("X to move").wait_until("the board", |it| images.is_none_or(|i| it.has(i)));
        // Row 11 and column 22 are in the middle box, whatever the board is made of.
        let (x, y) = if is_in_pixels { (215, 210) } else { (22, 11) };
        game.send(&format!("\x1b[<0;{x};{y}M")).wait_for("O to move").send("\x03");
        assert!(game.exit().success() && game.screen().contains("Moves: b2"), "{answers:?}");
        let output = game.output();
        assert_eq!(IMAGES.map(|it| output.has(it)), IMAGES.map(|it| images == Some(it)));
        assert_eq!(output.has("\x1b[?1016h"), is_in_pixels, "{answers:?}");
        let may_be_asked = images == kitty || answers == stand_ins::GHOSTTY_LOCKED;
        assert!(may_be_asked || !output.has("\x1b_G"), "{answers:?}");
    }
}

#[test]
fn text_is_shown_to_select_and_called_copied_only_where_it_arrives() {
    let terminals = [
        (KITTY, true),
        (stand_ins::WINDOWS_TERMINAL, true),
        (stand_ins::GHOSTTY_LOCKED, false),
        (stand_ins::ITERM2, false),
        (stand_ins::VTE, false),
    ];
    let has_mouse = |output: &crate::support::Output| {
        output.emulator.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None
    };
    for (answers, arrives) in terminals {
        let home = home();
        let command = Terminal::command(home.path(), GOMOKU, "--moves j10k11 --graphics text");
        let mut game = Terminal::answering(answers, command, 80, 24);
        game.wait_for("Black to move").send("\x1bOS\x10as a move list\r");
        game.wait_for(if arrives { "Copied" } else { "Select the text" }).wait_for("\nj10 k11");
        assert_eq!(game.screen().contains("Copied"), arrives, "{answers:?}");
        assert!(game.output().has("\x1b]52;c;ajEwIGsxMQ==\x07") && !has_mouse(&game.output()));
        game.send("\r").wait_until("the mouse", has_mouse);
    }
}

#[test]
fn the_flag_overrides_the_answers() {
    let cases = [
        (KITTY, "--graphics sixel", Some(1)),
        ("", "--graphics kitty", Some(0)),
        (KITTY, "--graphics text", None),
        (SIXEL, "--ascii", None),
        ("", "", None),
    ];
    for (answers, flags, protocol) in cases {
        let home = home();
        let command = Terminal::command(home.path(), GOMOKU, flags);
        let mut game = Terminal::answering(answers, command, 80, 24);
        game.wait_for("Q quit").send("j").wait_for("White to move");
        game.wait_until("the board", |output| match protocol {
            Some(protocol) => output.has(IMAGES[protocol]) && !output.has(IMAGES[1 - protocol]),
            None => !IMAGES.iter().any(|code| output.has(code)),
        });
    }
}

#[test]
fn a_late_answer_plays_no_move_and_images_are_deleted_at_the_end() {
    let home = home();
    let command = Terminal::command(home.path(), GOMOKU, "-m xo");
    let mut game = Terminal::answering("", command, 80, 24);
    game.wait_for("X to move").send(KITTY).wait_until("a picture", |it| it.has("\x1b_Ga=T"));
    game.send("5").wait_for("O to move").send("\x03");
    assert!(game.exit().success() && game.screen().contains("Moves: b2\n"));
    let bytes = String::from_utf8(game.output().bytes.clone()).unwrap();
    assert!(bytes.rfind("a=d,d=A") > bytes.rfind("a=T"));
}

#[test]
fn an_answer_that_comes_after_quitting_does_not_reach_the_shell() {
    let home = home();
    let script = format!("-c '\"{GOMOKU}\"; echo ready; read line; echo \"got $line.\"'");
    let mut shell = Terminal::answering("", Terminal::command(home.path(), "sh", &script), 80, 24);
    shell.wait_until("the questions", |output| output.has("\x1b[c")).send("q");
    std::thread::sleep(std::time::Duration::from_millis(50));
    shell.send(KITTY).wait_for("ready").send("typed\r").wait_for("got typed.");
}

#[test]
fn a_dumb_terminal_gets_line_mode() {
    let home = home();
    let mut command = Terminal::command(home.path(), GOMOKU, "-m xo");
    command.env("TERM", "dumb");
    let mut game = Terminal::run(command, 80, 24);
    game.wait_for("X to move").send("1\r4\r2\r5\r3\r").wait_for("X wins");
    assert!(game.exit().success() && !game.output().bytes.contains(&0x1b));
}

#[test]
fn the_computer_answers_and_undo_goes_back_to_the_person() {
    let home = home();
    let mut game = Terminal::start(home.path(), "-m xo --level 10 --side o");
    game.wait_for("O to move").send("u").wait_for("no move to undo");
    let mut game = Terminal::start(home.path(), "-m xo --level 10 --moves a1b2a2b1");
    game.wait_for("X to move").play("c1").wait_for("O wins").send("u").wait_for("X to move");
    game.play("a3").wait_for("X wins").send("m").wait_for("O to move (you)");
}

#[test]
fn a_flag_falls() {
    let home = home();
    Terminal::start(home.path(), "--clock 0.005+0").wait_for("White wins on time");
}

#[test]
fn an_outside_engine_plays_and_one_that_dies_is_reported() {
    let home = home();
    let mut game = Terminal::start(
        home.path(),
        &format!("--size 15 --clock 0.1+1 --vs-engine '\"{GOMOKU}\" engine'"),
    );
    game.wait_for("Black to move").send("j").wait_until("the engine's move", |output| {
        let screen = output.emulator.screen().contents();
        screen.contains("Black to move") && screen.contains("1. h8")
    });
    let mut game = Terminal::start(home.path(), "--vs-engine 'sh -c \"read line; exit 3\"'");
    game.wait_for("Black to move").send("j").wait_for("paused").wait_for("last j10").send("qy");
    assert!(game.exit().success() && game.screen().contains("Moves: j10"));
}
