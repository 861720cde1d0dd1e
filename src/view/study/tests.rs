use std::ops::ControlFlow;
use std::sync::Arc;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use crate::app::{Action, App, Command, Effect, Finding, Input, Job, Setup, Study, Task};
use crate::coach::{Answer, Insight, Searched};
use crate::engine::{Engine, Limits, Stop};
use crate::explorer::Sources;
use crate::game::{Rules, Terms};
use crate::input::Keymap;
use crate::record::{self, Hints};
use crate::store::studies::StudyFile;
use crate::store::themes::{Stones, ThemeName};
use crate::view::{Charset, Depth, Theme, View};

const STUDY: &str = "(;SZ[15]RU[Renju];B[hh];W[hg];B[ig]C[Kagetsu is a sure win for Black.]\
    LB[cc:a long label][kk:黑胜][ll:one][ml:two][ig:stone]TR[ee]MA[hh]\
    (;W[gi](;B[ih]MA[ih];W[])(;B[jf]))(;W[jf]C[Weak.];B[ii]))";

fn read(sgf: &str) -> record::Record {
    record::read(sgf.as_bytes(), &Hints::default()).unwrap().get(0).unwrap()
}

fn study() -> App {
    study_beside(None)
}

/// With the explorer open, if there are `games`.
fn study_beside(games: Option<&str>) -> App {
    study_of(STUDY, games)
}

fn study_of(sgf: &str, games: Option<&str>) -> App {
    let record = read(sgf);
    let mut app = App::for_test(Terms::casual(Rules::GOMOKU), Setup::default(), "");
    let mut study = Study::new(Arc::new(record), StudyFile::default()).unwrap();
    if let Some(games) = games {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, games).unwrap();
        let sources = Sources { paths: vec![file.path().into()], ..Sources::default() };
        let read = sources.load(|_| ControlFlow::<()>::Continue(()));
        study.explorer.show(Arc::new(read.continue_value().unwrap()), &mut app.context);
    }
    app.open(study);
    app.press(Command::NextFork);
    app
}

fn frame(app: &App, width: u16, height: u16) -> Buffer {
    let theme = Theme::new(ThemeName::default(), Depth::True);
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    View::new(theme, Charset::Unicode, Keymap::default()).draw(app, &mut buffer);
    buffer
}

#[test]
fn a_label_is_whole_on_the_board_or_else_beside_it() {
    let drawn = frame(&study(), 80, 24);
    let text: String = drawn.content.iter().map(Cell::symbol).collect();
    assert!(text.contains("a long label") && !text.contains(": a long label"), "{text}");
    assert!(text.contains("i9: stone"), "{text}");
    let ground = |symbol| drawn.content.iter().find(|it| it.symbol() == symbol).unwrap().bg;
    assert_eq!(ground("胜"), ground("黑"));
}

#[test]
fn the_explorer_leaves_room_for_every_label_that_is_spelled_out() {
    let sgf = "(;SZ[15];B[hh];W[hg]C[The direct opening, which most club players know best.]\
        LB[ih:strongest reply here][gh:the mirror of it](;B[ig])(;B[hf]))";
    let drawn = frame(&study_of(sgf, Some("h8 h9 i9 g7 1-0")), 80, 24);
    let text: String = drawn.content.iter().map(Cell::symbol).collect();
    for part in ["know best.", "strongest reply here", "of it", "1 game"] {
        assert!(text.contains(part), "{part}: {text}");
    }
}

#[test]
fn a_large_board_shows_each_explored_moves_games_above_its_score() {
    let game = |result| format!("(;RE[{result}];B[hh];W[hg];B[ig];W[ck])");
    let app = study_beside(Some(&(game("W+").repeat(33) + &game("B+").repeat(11))));
    for (width, height) in [(120, 38), (170, 54)] {
        let drawn = frame(&app, width, height);
        let is_at = |(x, y): (u16, u16), text: &str| {
            let cells = (x..).take(text.len()).filter_map(|x| drawn.cell((x, y)));
            cells.map(Cell::symbol).collect::<String>() == text
        };
        let has_both = |x, y| is_at((x, y + 1), "75%") && (x..x + 2).any(|x| is_at((x, y), "44"));
        assert!(drawn.area.positions().any(|at| has_both(at.x, at.y)), "{width}x{height}");
    }
}

#[test]
fn every_mode_is_drawn_at_any_size() {
    let modes = [Command::Analyse, Command::Comment, Command::SetUp, Command::Practise];
    for command in modes {
        let mut app = study();
        app.press(command);
        for (width, height) in [(1, 1), (20, 6), (34, 10), (60, 18), (100, 12), (240, 40)] {
            let drawn = frame(&app, width, height);
            assert!(drawn.content.iter().any(|cell| cell.symbol() != " "), "{width}x{height}");
        }
    }
}

#[test]
fn every_line_that_was_asked_for_is_listed() {
    for (count, width, height) in [(10, 80, 24), (10, 120, 30), (10, 200, 50), (26, 120, 38)] {
        let mut study = Study::replay(read(STUDY)).unwrap();
        study.searching.set_count(count);
        let mut app = App::for_test(Terms::casual(Rules::GOMOKU), Setup::default(), "");
        app.open(study);
        app.press(Command::NextFork);
        let Some(Effect::Start(job, Job::Analysis(Task::Search(position, search, _)))) =
            app.press(Command::Analyse).pop()
        else {
            panic!("no search has begun");
        };
        let limits = Limits::new().depth(2).lines(count);
        let found = Engine::new().analyze(&position, &limits, &Stop::default(), |_| ()).unwrap();
        let insight = Insight::of(&found);
        let answer = Some(Answer::Lines(insight));
        let searched =
            Searched { position: *position, search, answer, has_ended: false, failure: None };
        app.act(Action::Found(job, Finding::Searched(searched.into())));
        let text: String = frame(&app, width, height).content.iter().map(Cell::symbol).collect();
        let is_listed = |line: &crate::engine::Line| text.contains(&format!("%  {}", line.best));
        assert!(found.lines.len() == count && found.lines.iter().all(is_listed), "{text}");
    }
}

#[test]
fn the_computer_in_a_file_is_named_in_the_players_language() {
    let mut app = study_of("(;GM[4]SZ[15]PB[Computer level 5]PW[Computer level x];B[hh])", None);
    app.language = "de".parse().unwrap();
    let screen: String = frame(&app, 80, 24).content.iter().map(Cell::symbol).collect();
    assert!(screen.contains("Computer Stufe 5") && screen.contains("Computer level x"), "{screen}");
}

#[test]
fn beside_large_stones_every_mark_and_label_is_seen_with_the_cursor_on_it() {
    let sgf = "(;GM[4]SZ[15];B[hh];W[ih];B[ab]LB[hh:A][cc:7][ee:五][kk:long one]TR[ih])";
    let mut app = study_of(sgf, None);
    app.press(Command::LastMove);
    app.stones = Stones::Large;
    let cursor = Theme::new(ThemeName::default(), Depth::True).behind_cursor.bg;
    for (point, shown) in
        [("h8", "●A"), ("i8", "●▲"), ("c13", "7"), ("e11", "五"), ("k5", "long one")]
    {
        app.act(Action::Input(Input::PointAt(point.parse().unwrap())));
        let cells = frame(&app, 80, 24).content;
        let lit = cells.iter().filter(|cell| Some(cell.bg) == cursor);
        assert_eq!(lit.map(Cell::symbol).collect::<String>().trim(), shown);
    }
}

#[test]
fn the_help_of_a_review_names_one_pair_of_keys_for_stepping() {
    let mut app = study();
    app.press(Command::Review);
    app.press(Command::Help);
    let text: String = frame(&app, 120, 40).content.iter().map(Cell::symbol).collect();
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(text.contains("Left One move back") && !text.contains("Step back"), "{text}");
}

#[test]
fn a_move_shows_its_name_and_grade_and_a_guessed_rule_is_said() {
    let app = study_of("(;GM[1];B[hh]N[Main idea]TE[2](;W[ig]BM[2])(;W[hg]))", None);
    let text: String = frame(&app, 80, 24).content.iter().map(Cell::symbol).collect();
    for part in ["Main idea  !! Very good move", "h8!!", "i9??", "a??", "Guessed rule"] {
        assert!(text.contains(part), "{part}: {text}");
    }
}
