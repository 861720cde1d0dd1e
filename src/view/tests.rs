use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::style::Modifier;
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::app::{Action, Command, Input, Setup};
use crate::game::{Point, Rule, Rules, Stone, Terms};
use crate::store::languages::Language;
use crate::store::themes::ThemeName;

pub(super) fn game(rules: Rules, moves: &str) -> App {
    App::for_test(Terms::casual(rules), Setup::default(), moves)
}

pub(super) fn view(charset: Charset, depth: Depth) -> View {
    View::new(Theme::new(ThemeName::default(), depth), charset, Keymap::default())
}

pub(super) fn frame(view: &mut View, app: &App, width: u16, height: u16) -> Buffer {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| view.draw(app, frame.buffer_mut())).unwrap().buffer.clone()
}

pub(super) fn text(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(usize::from(buffer.area.width).max(1));
    let row = |cells: &[ratatui::buffer::Cell]| {
        // A wide symbol covers the cell after it.
        let shown = (0..cells.len()).filter(|&x| x == 0 || cells[x - 1].symbol().width() < 2);
        shown.map(|x| cells[x].symbol()).collect::<String>()
    };
    rows.map(|cells| row(cells).trim_end().to_owned() + "\n").collect()
}

/// Compares a screen with its picture in `pictures/`. `UPDATE_PICTURES=1` redraws the pictures.
#[track_caller]
fn assert_picture(name: &str, app: &App, charset: Charset, width: u16, height: u16) {
    assert_drawn(name, &text(&frame(&mut view(charset, Depth::True), app, width, height)));
}

#[track_caller]
fn assert_drawn(name: &str, drawn: &str) {
    let path = format!("{}/src/view/pictures/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_PICTURES").is_some() {
        std::fs::write(&path, drawn).unwrap();
    }
    assert!(
        drawn == std::fs::read_to_string(path).unwrap().replace('\r', ""),
        "{name} is now:\n{drawn}"
    );
}

#[test]
fn whole_screens_match_their_pictures() {
    let mut app = game(Rules::GOMOKU, "j10 k11 a1 s19");
    app.place("k11");
    assert_picture("gomoku", &app, Charset::Unicode, 80, 24);
    assert_picture("ascii", &app, Charset::Ascii, 80, 24);
    assert_picture("wide", &app, Charset::Wide, 80, 24);
    app.press(Command::TopEdge);
    assert_picture("scrolled", &app, Charset::Unicode, 34, 10);
    app.press(Command::NewGame);
    assert_picture("form", &app, Charset::Unicode, 80, 24);
    app.press(Command::Back);
    app.press(Command::Menu);
    assert_picture("menu", &app, Charset::Unicode, 80, 24);
    app.press(Command::Back);
    app.press(Command::Help);
    assert_picture("help", &app, Charset::Unicode, 80, 24);
    assert_picture("tic-tac-toe", &game(Rules::TIC_TAC_TOE, "b2 a3"), Charset::Unicode, 80, 24);

    let renju = Rules::new(15, 5).unwrap().with_rule(Rule::Renju).unwrap();
    let mut app = game(renju, "f8 a1 g8 a3 h6 a5 h7 a9");
    assert_picture("renju-large", &app, Charset::Unicode, 110, 36);
    assert_picture("renju-huge", &app, Charset::Unicode, 140, 50);
    for command in [Command::Review, Command::LastMove, Command::Numbers] {
        app.press(command);
    }
    assert_picture("replay", &app, Charset::Unicode, 80, 24);

    let mut app = game(Rules::GOMOKU, "j10 j9 k10 k8 l10 l7 i10");
    app.press(Command::Threats);
    assert_picture("threats", &app, Charset::Unicode, 80, 24);
    app.press(Command::Threats);
    app.press(Command::Lesson);
    app.press(Command::Accept);
    app.press(Command::NextExercise);
    assert_picture("lesson", &app, Charset::Unicode, 80, 24);
}

#[test]
fn an_opening_shows_its_zone_and_its_fifths() {
    use crate::game::{Contest, Opening};
    let mut app = game(Rules::RENJU, "");
    for (name, script) in [
        ("opening-zone", "h8 keep h9 swap j10 keep"),
        ("opening-fifths", "h8 keep h9 swap h6 keep h7 ten g9 g8 j5"),
    ] {
        app.play.contest = Contest::scripted(Terms::renju(Opening::Taraguchi10), script);
        assert_picture(name, &app, Charset::Unicode, 80, 24);
    }
}

fn coach_job(app: &mut App, command: Command) -> crate::app::JobId {
    let job = app.press(command).into_iter().find_map(|effect| match effect {
        crate::app::Effect::Start(job, crate::app::Job::Analysis(_)) => Some(job),
        _ => None,
    });
    job.unwrap()
}

#[test]
fn blacks_share_of_the_graph_is_black() {
    let mut app = game(Rules::TIC_TAC_TOE, "a1 a2 b1 b2 c1");
    let stop = crate::engine::Stop::default();
    let review = crate::coach::review(app.play.contest.game(), 0, &stop, |_| ()).unwrap();
    let job = coach_job(&mut app, Command::Review);
    app.act(Action::Found(job, crate::app::Finding::Reviewed(review)));
    assert_picture("review", &app, Charset::Unicode, 80, 24);
    let mut view = view(Charset::Unicode, Depth::True);
    let cells = frame(&mut view, &app, 80, 24).content;
    let in_panel = || cells.chunks(80).flat_map(|row| &row[48..]);
    let [black, white] = Stone::BOTH
        .map(|stone| in_panel().filter(|cell| Some(cell.bg) == view.theme.stone(stone).fg).count());
    assert!(white > 0 && black > 4 * white, "{black} {white}");
}

#[test]
fn on_the_smallest_points_a_long_line_shows_its_first_five_moves() {
    let mut app = game(
        Rules::new(15, 5).unwrap(),
        "c5 c6 b2 e5 e6 f7 g7 f8 f9 f4 f5 g4 h4 g9 h5 h8 h6 h7 i5 g5 g3 j6",
    );
    let hint = crate::coach::hint(app.play.contest.position(), &crate::engine::Stop::default());
    let job = coach_job(&mut app, Command::Hint);
    app.act(Action::Found(job, crate::app::Finding::Hint(hint.unwrap())));
    app.press(Command::Hint);
    app.press(Command::Hint);
    let screen = text(&frame(&mut view(Charset::Unicode, Depth::True), &app, 80, 24));
    let points = screen.lines().skip(3).take(15).flat_map(|row| row.chars().skip(4).take(30));
    let mut signs: Vec<_> = points.filter(char::is_ascii_alphanumeric).collect();
    signs.sort_unstable();
    assert_eq!(String::from_iter(signs), "12345", "{screen}");
}

#[test]
fn the_cursor_hides_no_stone_and_is_seen_on_every_point() {
    for (size, width, height) in [(19, 80, 24), (19, 130, 50), (26, 40, 12)] {
        let mut app = game(Rules::new(size, 5).unwrap(), "a1 b1 b2 e5");
        let mut view = view(Charset::Unicode, Depth::None);
        for point in
            app.play.contest.rules().points().filter(|point| point.distance(Point::new(0, 0)) < 6)
        {
            app.act(Action::Input(Input::PointAt(point)));
            let screen = text(&frame(&mut view, &app, width, height));
            let inside = screen.split(['[', ']']).nth(1).unwrap();
            let stone = app.play.contest.position().stone_at(point);
            assert_eq!(
                inside.chars().find(|c| "●○".contains(*c)),
                stone.map(text::disc),
                "{screen}"
            );
        }
    }
}

/// The cells that show a stone's colour, as their ink or, in reverse, as their background.
fn stone_cells(view: &mut View, app: &App, width: u16, height: u16) -> Vec<(usize, String)> {
    let inks = Stone::BOTH.map(|stone| view.theme.stone(stone).fg);
    let cells = frame(view, app, width, height).content.into_iter().enumerate();
    let stones = cells.filter(|(_, cell)| inks.contains(&Some(cell.fg)));
    stones.map(|(at, cell)| (at, format!("{}{}", cell.symbol(), cell.fg))).collect()
}

#[test]
fn stones_grow_with_the_window_and_the_cursor_takes_none_of_their_cells() {
    let mut cells_a_stone = Vec::new();
    for (width, height) in [(80, 24), (120, 40), (160, 64)] {
        let mut view = view(Charset::Unicode, Depth::True);
        let chips = stone_cells(&mut view, &game(Rules::GOMOKU, ""), width, height).len();
        let mut app = game(Rules::GOMOKU, "b2 b3 c2 c3");
        let stones = stone_cells(&mut view, &app, width, height);
        cells_a_stone.push((stones.len() - chips) / 4);
        for point in Rules::GOMOKU.points().filter(|point| point.distance(Point::new(0, 0)) < 4) {
            app.act(Action::Input(Input::PointAt(point)));
            assert_eq!(stone_cells(&mut view, &app, width, height), stones, "{point}");
        }
    }
    assert_eq!(cells_a_stone, [1, 8, 15]);
}

#[test]
fn a_board_that_scrolls_shows_the_new_move_and_then_the_cursor_again() {
    let mut app = game(Rules::new(26, 5).unwrap(), "c2 c3 d2 d3 e2 e3 z26");
    let mut view = view(Charset::Unicode, Depth::None);
    let mut screen = |app: &App| text(&frame(&mut view, app, 80, 24));
    assert!(screen(&app).contains("(●)") && screen(&app).contains('▾'));
    app.act(Action::Input(Input::PointAt(Point::new(0, 0))));
    assert!(screen(&app).contains("[└]") && screen(&app).contains('▴'));
}

#[test]
fn a_narrow_window_keeps_the_lessons_task_and_the_keys() {
    let mut app = game(Rules::GOMOKU, "");
    app.press(Command::Lesson);
    app.press(Command::Accept);
    app.press(Command::NextExercise);
    for (width, height) in [(60, 20), (44, 16)] {
        let screen = text(&frame(&mut view(Charset::Unicode, Depth::True), &app, width, height));
        assert!(
            ["Five stones", "fifth.", "Q quit"].iter().all(|it| screen.contains(it)),
            "{screen}"
        );
    }
}

#[test]
fn without_colours_the_winning_line_is_in_reverse() {
    let app = game(Rules::GOMOKU, "a1 a2 b1 b2 c1 c2 s19 d2 e1 r17 d1");
    let buffer = frame(&mut view(Charset::Unicode, Depth::None), &app, 80, 24);
    let lit = buffer.content.iter().filter(|cell| cell.modifier.contains(Modifier::REVERSED));
    assert_eq!(
        lit.map(ratatui::buffer::Cell::symbol)
            .filter(|symbol| "●○".contains(symbol))
            .collect::<String>(),
        "●●●●●"
    );
}

#[test]
fn too_small_is_said_only_when_no_point_fits() {
    let app = game(Rules::GOMOKU, "");
    let screen =
        |width, height| text(&frame(&mut view(Charset::Unicode, Depth::None), &app, width, height));
    assert!(screen(40, 1).contains("Too small"));
    assert!(screen(6, 2).contains("[┼]"));
}

#[test]
fn random_inputs_on_screens_of_any_size_never_panic_or_misalign() {
    let mut rng = fastrand::Rng::with_seed(3);
    for round in 0..30 {
        let size = [3, 4, 9, 19, 26][round % 5];
        let mut app = game(Rules::new(size, 3).unwrap(), "");
        app.language = Language::all().nth(round / 3 % Language::COUNT).unwrap();
        let charset = [Charset::Unicode, Charset::Wide, Charset::Ascii][round % 3];
        let mut view = view(charset, [Depth::True, Depth::None][round % 2]);
        view.cell = (round % 4 == 0).then_some(Size::new(7, 15));
        for _ in 0..100 {
            let input = match rng.u8(..12) {
                0..3 => Input::PlaceAt(Point::new(rng.u8(..=size as u8), rng.u8(..=size as u8))),
                3 => Input::Digit(rng.u8(..10)),
                4 => Input::Answer(rng.bool()),
                5 => Input::Adjust(rng.usize(..14), 1),
                6 => Input::Text("五\x1b目".into()),
                _ => Input::Command(rng.choice(app.keyed_commands()).unwrap()),
            };
            app.act(Action::Input(input));
            let most = if rng.u8(..4) == 0 { 200 } else { 30 };
            let buffer = frame(&mut view, &app, rng.u16(..most), rng.u16(..most / 3));
            let screen = text(&buffer);
            assert!(
                !screen.contains('\x1b') && (charset != Charset::Ascii || screen.is_ascii()),
                "{screen}"
            );
            let width = if charset == Charset::Wide { str::width_cjk } else { str::width };
            for pair in buffer.content.windows(2) {
                assert!(width(pair[0].symbol()) < 2 || pair[1].symbol() == " ", "{screen}");
            }
        }
    }
}
