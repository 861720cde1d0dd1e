use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use crate::app::{Action, App, Command, Effect, Input};
use crate::game::{Rules, Stone};
use crate::store::themes::{Stones, ThemeName};
use crate::view::tests::{frame, game, text, view};
use crate::view::{Charset, Depth, Emulator, View};

fn in_terminal(emulator: Emulator) -> View {
    View { emulator, ..view(Charset::Unicode, Depth::True) }
}

fn on_ground(buffer: &Buffer, ground: Option<Color>) -> String {
    buffer.content.iter().filter(|cell| Some(cell.bg) == ground).map(Cell::symbol).collect()
}

fn point_at(app: &mut App, name: &str) {
    app.act(Action::Input(Input::PointAt(name.parse().unwrap())));
}

#[test]
fn the_terminal_chooses_the_stones_unless_the_player_has() {
    for (emulator, chosen, row) in [
        (Emulator::Vte, Stones::Auto, "⬤ ⬤ "),
        (Emulator::WindowsTerminal, Stones::Auto, "⚫⚪"),
        (Emulator::Xterm, Stones::Auto, "● ● "),
        (Emulator::Unknown, Stones::Auto, "● ● "),
        (Emulator::Unknown, Stones::Emoji, "⚫⚪"),
        (Emulator::Vte, Stones::Small, "● ● "),
    ] {
        let mut app = game(Rules::GOMOKU, "c3 d3 j10");
        app.stones = chosen;
        for (width, height) in [(80, 24), (120, 30)] {
            let screen = text(&frame(&mut in_terminal(emulator), &app, width, height));
            assert!(screen.contains(row), "{emulator:?}, {chosen}:\n{screen}");
        }
    }
}

#[test]
fn stones_stay_small_where_a_cursor_could_not_be_shown_behind_them() {
    let mut app = game(Rules::GOMOKU, "j10 k10");
    app.stones = Stones::Large;
    for (charset, depth, theme) in [
        (Charset::Unicode, Depth::None, "wood"),
        (Charset::Unicode, Depth::Sixteen, "wood"),
        (Charset::Unicode, Depth::True, "terminal"),
        (Charset::Wide, Depth::True, "wood"),
        (Charset::Ascii, Depth::True, "wood"),
    ] {
        app.theme = theme.parse().unwrap();
        let screen = text(&frame(&mut view(charset, depth), &app, 80, 24));
        assert!(!screen.contains('⬤') && screen.contains('['), "{screen}");
    }
}

#[test]
fn the_cursor_behind_a_large_stone_is_seen_on_every_point_and_hides_none() {
    for (size, width, height) in [(19, 80, 24), (26, 40, 12)] {
        let mut app = game(Rules::new(size, 5).unwrap(), "a1 b1 b2 e5");
        let mut view = in_terminal(Emulator::Vte);
        for point in app.play.contest.rules().points().filter(|at| at.row() < 6) {
            app.act(Action::Input(Input::PointAt(point)));
            let buffer = frame(&mut view, &app, width, height);
            let has_stone = app.play.contest.position().stone_at(point).is_some();
            let under_cursor = on_ground(&buffer, view.theme.behind_cursor.bg);
            assert_eq!(under_cursor, if has_stone { "⬤ " } else { "▕ " }, "{point}");
        }
    }
}

#[test]
fn the_last_move_keeps_its_colour_beside_the_cursor() {
    let mut app = game(Rules::GOMOKU, "j10 k10");
    for (emulator, stone) in [(Emulator::Vte, "⬤ "), (Emulator::Xterm, "●")] {
        for beside in ["j10", "l10", "k11"] {
            point_at(&mut app, beside);
            let mut view = in_terminal(emulator);
            assert_eq!(on_ground(&frame(&mut view, &app, 80, 24), view.theme.last.bg), stone);
        }
    }
}

#[test]
fn a_winning_line_is_lit_whole_and_all_other_stones_fade() {
    let gomoku = game(Rules::GOMOKU, "c3 c4 d3 d4 e3 e4 f3 s19 g3");
    let mut view = in_terminal(Emulator::Vte);
    let buffer = frame(&mut view, &gomoku, 80, 24);
    assert_eq!(on_ground(&buffer, view.theme.win(Stone::Black).bg), "⬤ ".repeat(5));

    let white = [view.theme.stone(Stone::White).fg, view.theme.faded(Stone::White).fg];
    for app in [gomoku, game(Rules::TIC_TAC_TOE, "a1 a2 b1 b2 c1")] {
        for (width, height) in [(80, 24), (120, 40), (160, 64)] {
            let buffer = frame(&mut view, &app, width, height);
            // The panel's own white stone is a small one.
            let drawn = || buffer.content.iter().filter(|it| !"●O ".contains(it.symbol()));
            let seen = white.map(|ink| drawn().any(|cell| Some(cell.fg) == ink));
            assert_eq!(seen, [false, true], "{}", text(&buffer));
        }
    }
}

#[test]
fn the_lines_between_large_stones_end_at_the_outer_points() {
    let buffer = frame(&mut in_terminal(Emulator::Vte), &game(Rules::GOMOKU, ""), 80, 24);
    let struck = buffer.content.iter().filter(|it| it.modifier.contains(Modifier::CROSSED_OUT));
    assert_eq!(struck.count(), 19 * 18 * 2);
}

#[test]
fn the_picker_previews_stones_keeps_them_and_takes_them_back() {
    let mut app = game(Rules::GOMOKU, "c3 d3 j10");
    let emoji_pairs = |app: &App| {
        text(&frame(&mut in_terminal(Emulator::Xterm), app, 80, 24)).matches("⚫⚪").count()
    };
    app.press(Command::Themes);
    assert_eq!(emoji_pairs(&app), 1);
    app.press(Command::Left);
    app.press(Command::Down);
    assert_eq!(emoji_pairs(&app), 2);
    assert!(app.press(Command::Back).is_empty());
    assert_eq!((app.stones, app.theme), (Stones::Auto, ThemeName::default()));

    app.press(Command::Themes);
    app.act(Action::Input(Input::Adjust(0, 2)));
    let effects = app.press(Command::Accept);
    assert!(effects.iter().any(
        |effect| matches!(effect, Effect::KeepSetting("stones", it) if it.as_str() == Some("large"))
    ));
}
