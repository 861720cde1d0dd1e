use ratatui::layout::Size;

use super::painter::Painter;
use super::*;
use crate::app::{App, Command, Input, Setup};
use crate::game::{Rules, Terms};
use crate::input::Keymap;
use crate::store::themes::{Stones, ThemeName};
use crate::view::{Depth, Theme};

fn parts(rules: Rules, charset: Charset) -> (App, View) {
    let view = View::new(Theme::new(ThemeName::default(), Depth::True), charset, Keymap::default());
    (App::for_test(Terms::casual(rules), Setup::default(), "b2 a1 c2"), view)
}

#[test]
fn the_changes_add_up_to_the_frame() {
    let mut rng = fastrand::Rng::with_seed(4);
    for (charset, language, stones) in [
        (Charset::Unicode, "ja", Stones::Auto),
        (Charset::Wide, "en", Stones::Auto),
        (Charset::Unicode, "en", Stones::Emoji),
    ] {
        let (mut app, mut view) = parts(Rules::GOMOKU, charset);
        app.stones = stones;
        app.language = language.parse().unwrap();
        let (size, mut emulator) = (Size::new(100, 30), vt100::Parser::new(30, 100, 0));
        let mut painter = Painter::new(size);
        for _ in 0..120 {
            app.press(rng.choice(app.keyed_commands()).unwrap());
            emulator.process(painter.frame(charset, |buffer| view.draw(&app, buffer)).as_bytes());
            let mut afresh = vt100::Parser::new(30, 100, 0);
            afresh.process(
                Painter::new(size).frame(charset, |buffer| view.draw(&app, buffer)).as_bytes(),
            );
            for (row, column) in (0..30).flat_map(|row| (0..100).map(move |column| (row, column))) {
                let [stepwise, whole] = [&emulator, &afresh].map(|terminal| {
                    let cell = terminal.screen().cell(row, column).unwrap();
                    let symbol = cell.contents().trim().to_owned();
                    let ink =
                        (!symbol.is_empty()).then(|| (cell.fgcolor(), cell.bold(), cell.dim()));
                    (symbol, ink, cell.bgcolor(), cell.inverse())
                });
                assert_eq!(stepwise, whole, "row {row}, column {column}");
            }
        }
    }
}

#[test]
fn a_cursor_step_takes_under_150_bytes_in_true_colour() {
    let mut rng = fastrand::Rng::with_seed(5);
    let boards = Stones::ALL.map(|stones| (Rules::GOMOKU, stones));
    for (rules, stones) in boards.into_iter().chain([(Rules::TIC_TAC_TOE, Stones::Auto)]) {
        let (mut app, mut view) = parts(rules, Charset::Unicode);
        app.stones = stones;
        let mut painter = Painter::new(Size::new(80, 24));
        for step in 0..300 {
            app.press([Command::Up, Command::Down, Command::Left, Command::Right][rng.usize(..4)]);
            let bytes = painter.frame(Charset::Unicode, |buffer| view.draw(&app, buffer));
            assert!(step == 0 || bytes.len() < 150, "{} bytes: {bytes:?}", bytes.len());
        }
    }
}

#[test]
fn the_cursor_shows_at_the_caret_of_a_field_and_nowhere_else() {
    let fields: [(&[Command], &str); 3] = [
        (&[Command::Menu], "> 连珠"),
        (&[Command::TypePoint], " 连珠"),
        (&[Command::Study, Command::Comment], "连珠"),
    ];
    for (commands, before_caret) in fields {
        let (mut app, mut view) = parts(Rules::GOMOKU, Charset::Unicode);
        let mut display = Display::new((80, 24).into(), None);
        let mut terminal = vt100::Parser::new(24, 80, 0);
        let mut show = |app: &App| {
            terminal.process(display.frame(&mut view, app).as_bytes());
            let (row, column) = terminal.screen().cursor_position();
            let before = terminal.screen().contents_between(row, 0, row, column);
            (!terminal.screen().hide_cursor()).then_some(before)
        };
        assert_eq!(show(&app), None);
        for &command in commands {
            app.press(command);
        }
        assert!(show(&app).is_some(), "{commands:?}");
        app.act(Action::Input(Input::Text("连珠".into())));
        assert!(show(&app).unwrap().ends_with(before_caret), "{commands:?}");
        app.press(Command::Back);
        assert_eq!(show(&app), None);
    }
}

/// Run by the test below, in a terminal of its own.
#[test]
#[ignore = "needs a terminal"]
fn leave_badly() {
    let runtime = Runtime::new(parts(Rules::GOMOKU, Charset::Ascii).0, None);
    let play = || -> Result<()> {
        let _terminal = Terminal::take(runtime.outbox.clone())?;
        assert!(std::env::var_os("LEAVE_BY_PANIC").is_none(), "the last words");
        bail!("the last words")
    };
    play().unwrap();
}

#[cfg(unix)]
#[test]
fn a_panic_and_an_error_give_the_terminal_back_before_they_are_told() {
    use std::io::Read;

    for variable in ["LEAVE_BY_PANIC", "LEAVE_BY_ERROR"] {
        let pair =
            portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
        let modes = pair.master.get_termios();
        let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["leave_badly", "--ignored", "--nocapture"]);
        command.env(variable, "1");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut bytes = Vec::new();
        pair.master.try_clone_reader().unwrap().read_to_end(&mut bytes).unwrap();
        assert!(!child.wait().unwrap().success());

        let mut emulator = vt100::Parser::new(200, 200, 0);
        emulator.process(&bytes);
        let screen = emulator.screen();
        assert!(
            bytes.windows(6).any(|code| code == b"?1049h")
                && screen.contents().contains("the last words")
        );
        assert!(
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && pair.master.get_termios() == modes
        );
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}

#[test]
fn a_large_frame_is_one_synchronized_update() {
    let (app, mut view) = parts(Rules::GOMOKU, Charset::Unicode);
    let bytes = Display::new((80, 24).into(), None).frame(&mut view, &app);
    assert!(bytes.starts_with("\x1b[?2026h") && bytes.ends_with("\x1b[?2026l"));
}
