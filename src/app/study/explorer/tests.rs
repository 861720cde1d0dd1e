use std::fs;
use std::ops::ControlFlow;

use super::*;
use crate::app::study::{Ask, Request};
use crate::app::{Action, App, Command, Effect, Input, Job, Setup};
use crate::game::{Rules, Terms, join_points};

const GAMES: &str = "\
    (;PB[A]DT[2020]RE[B+];B[hh];W[gh]C[kept];B[gg];W[aa])\
    (;PB[B]DT[2010]RE[W+];B[hh];W[hg];B[hi])\
    (;PB[B]RE[0];B[hh];W[ig])(;B[hh];W[hh])";

/// A scratch board with the explorer's list open, after it has read `GAMES`.
fn exploring() -> (App, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("all.sgf"), GAMES).unwrap();
    let mut app = App::for_test(Terms::casual(Rules::GOMOKU), Setup::default(), "");
    let mut study = Study::replay(Record::from_game(&Game::new(Rules::RENJU))).unwrap();
    study.explorer.purpose = Purpose::Scratch;
    app.open(study);
    app.press(Command::Explore);
    app.press(Command::ListGames);
    set(&mut app, Setting::Path, folder.path().to_str().unwrap());
    app.press(Command::Back);
    (app, folder)
}

/// Gives an input, and does what the explorer then asks of the disk.
fn give(app: &mut App, input: Input) -> Vec<Effect> {
    let mut others = Vec::new();
    for effect in app.act(Action::Input(input)) {
        let (job, news) = match effect {
            Effect::Start(job, Job::Disk(DiskJob::ReadDatabase(sources))) => {
                let read = sources.load(|_| ControlFlow::<()>::Continue(()));
                (job, News::Read(Arc::new(read.continue_value().unwrap())))
            }
            Effect::Start(job, Job::Disk(DiskJob::FetchGame(database, game))) => {
                (job, News::Fetched(database.record(game).map(Arc::new).map_err(Arc::new)))
            }
            other => {
                others.push(other);
                continue;
            }
        };
        others.extend(app.act(Action::Found(job, news.into())));
    }
    others
}

fn set(app: &mut App, setting: Setting, text: &str) {
    give(app, Input::Study(Request::Typed(Ask::Explorer(setting), text.into())));
}

fn study(app: &App) -> &Study {
    app.front_as().unwrap()
}

fn rows(app: &App) -> String {
    let moves = &study(app).explorer.report().unwrap().moves;
    join_points(moves.iter().map(|next| format!("{}:{}", next.ply, next.tally.games)))
}

#[test]
fn it_follows_the_board_and_the_filters_and_a_digit_plays_its_row() {
    let (mut app, _folder) = exploring();
    assert_eq!(rows(&app), "h8:3");
    give(&mut app, Input::Digit(1));
    assert_eq!(rows(&app), "h9:2 i9:1");
    app.press(Command::ListGames);
    set(&mut app, Setting::Years, "2015-");
    assert_eq!(rows(&app), "h9:1");
    set(&mut app, Setting::Years, "soon");
    set(&mut app, Setting::Path, "no such folder");
    assert!(app.context.posted.as_ref().unwrap().is_error);
    assert_eq!(rows(&app), "h9:1");
    set(&mut app, Setting::Years, "");
    assert_eq!(rows(&app), "h9:2 i9:1");
    app.press(Command::StepBack);
    assert_eq!(rows(&app), "h8:3");
    assert!(!study(&app).filing.is_unkept());
}

#[test]
fn a_game_opens_turned_and_at_the_position_and_leads_back_to_the_list() {
    let (mut app, _folder) = exploring();
    app.place("h8");
    app.place("h9");
    app.press(Command::Mark);
    app.press(Command::ListGames);
    give(&mut app, Input::Command(Command::Accept));
    let game = study(&app);
    assert_eq!(
        (game.variation.move_number(), game.variation.last_number(), game.comment().unwrap()),
        (2, 4, "kept".into())
    );
    assert_eq!(join_points(game.record.game().plies()), "h8 h9 i9 o15");

    app.press(Command::Back);
    assert!(matches!(study(&app).mode, Mode::Games(_)));

    // The mark on the board behind is not saved yet.
    give(&mut app, Input::Command(Command::Accept));
    app.press(Command::Quit);
    assert!(app.is_asking());
    give(&mut app, Input::Answer(false));
    assert!(matches!(study(&app).mode, Mode::Games(_)) && study(&app).record.can_undo());
}
