//! Rated and guided games.

use crate::app::{
    Action, App, Command, Effect, Finding, Input, Job, Notice, Opponent, Setup, Start, Task,
};
use crate::coach::{self, Stakes, Subject, Theme};
use crate::engine::{Level, Stop};
use crate::game::{Contest, Rules, Step, Terms};
use crate::store::progress::Progress;

fn against(opponent: Opponent, rules: Rules, seed: Option<u64>) -> App {
    let mut app = App::for_test(Terms::casual(rules), Setup::default(), "");
    app.meet(Progress::default());
    let setup = Setup { opponent, level: Level::new(2).unwrap(), seed, ..Setup::default() };
    app.start(Start { contest: Contest::casual(rules), setup }).unwrap();
    app
}

/// Lets the guide do its work, and the computer answer with this point if it is asked to.
fn go_on(app: &mut App, mut effects: Vec<Effect>, answer: &str) {
    while let Some(effect) = effects.pop() {
        let Effect::Start(job, Job::Analysis(task)) = effect else { continue };
        let finding = match task {
            Task::Review(game, _) => {
                Finding::Reviewed(coach::review(&game, 0, &Stop::default(), |_| ()).unwrap())
            }
            Task::Decide(..) => Finding::Decided(Ok(Step::Place(answer.parse().unwrap()))),
            _ => continue,
        };
        effects.extend(app.act(Action::Found(job, finding)));
    }
}

fn play(app: &mut App, moves: &str) {
    let moves: Vec<_> = moves.split(' ').collect();
    for pair in moves.chunks(2) {
        let effects = app.place(pair[0]);
        go_on(app, effects, pair.last().unwrap());
    }
}

const WIN: &str = "h8 a1 i8 a3 j8 a5 k8 a7 l8";

fn rating(app: &App) -> Option<u32> {
    app.context.career.rating().map(coach::Rating::value)
}

#[test]
fn a_win_is_rated_once_however_often_it_is_undone_and_won_again() {
    let mut app = against(Opponent::Computer, Rules::GOMOKU, None);
    play(&mut app, WIN);
    let rated = rating(&app).unwrap();
    assert!(rated > 760 && app.context.career.levels_beaten(Subject::Gomoku).contains(&2));
    app.press(Command::Undo);
    let (path, saved) = ("game.sgf".into(), app.play.as_saved());
    play(&mut app, "l8");
    assert_eq!((rating(&app), app.context.career.games(Subject::Gomoku).count()), (Some(rated), 1));
    app.resume(path, saved).unwrap();
    assert_eq!(app.play.stakes(), Some(Stakes::Helped));
}

#[test]
fn any_help_ends_the_rating_also_for_a_later_run() {
    use Command::{Analysis, Hint, Review, Study, Threats, Undo};
    for help in [Hint, Undo, Threats, Analysis, Review, Study] {
        let mut app = against(Opponent::Computer, Rules::GOMOKU, None);
        play(&mut app, "c3 c4");
        let before = app.play.as_saved();
        app.resume("game.sgf".into(), before.clone()).unwrap();
        assert_eq!(app.play.stakes(), Some(Stakes::Rated));
        app.press(help);
        let notice = app.context.posted.as_ref().map(|posted| &posted.notice);
        assert!(matches!(notice, Some(Notice::NoLongerRated)), "{help:?}");
        app.resume("game.sgf".into(), before).unwrap();
        play(&mut app, WIN);
        let career = &app.context.career;
        assert_eq!((rating(&app), career.games(Subject::Gomoku).count()), (None, 1), "{help:?}");
        assert!(career.levels_beaten(Subject::Gomoku).is_empty());
    }
}

#[test]
fn a_seed_or_a_small_board_is_not_rated() {
    for (rules, seed) in [(Rules::GOMOKU, Some(1)), (Rules::new(13, 5).unwrap(), None)] {
        let mut app = against(Opponent::Computer, rules, seed);
        play(&mut app, WIN);
        assert_eq!(
            (rating(&app), app.context.career.levels_beaten(Subject::Gomoku)),
            (None, [2].into())
        );
        app.press(Command::Rematch);
        assert_eq!(app.play.stakes(), Some(Stakes::Unrated));
    }
}

#[test]
fn the_adaptive_opponent_rises_with_each_win() {
    let mut app = against(Opponent::Adaptive, Rules::GOMOKU, None);
    let level = |app: &App| app.play.players.iter().find_map(super::level_of).unwrap().get();
    assert!(level(&app) <= 2);
    for _ in 0..8 {
        let effects = app.act(Action::Tick);
        go_on(&mut app, effects, "s19");
        play(&mut app, WIN);
        let effects = app.press(Command::NextRound);
        go_on(&mut app, effects, "s19");
    }
    assert!(level(&app) >= 4, "{:?}", rating(&app));
}

#[test]
fn the_guide_warns_of_a_three_and_offers_to_take_the_oversight_back() {
    let mut app = against(Opponent::Guided, Rules::GOMOKU, None);
    for (own, answer) in [("a1", "h8"), ("a3", "i8"), ("a5", "j8")] {
        assert_eq!(app.play.warning, None);
        play(&mut app, &format!("{own} {answer}"));
        let effects = app.act(Action::Input(Input::Answer(false)));
        go_on(&mut app, effects, answer);
    }
    assert_eq!(app.play.warning.as_ref().unwrap().theme(), Theme::BlockThree);
    play(&mut app, "s1 k8");
    assert!(app.is_asking() && app.play.contest.entries().len() == 7);
    app.act(Action::Input(Input::Answer(true)));
    assert!(app.play.warning.is_some() && app.play.contest.entries().len() == 6);
    assert_eq!(app.context.career.habits(Subject::Gomoku)[0].theme, Theme::BlockThree);

    play(&mut app, "s1 k8");
    let effects = app.act(Action::Input(Input::Answer(false)));
    go_on(&mut app, effects, "k8");
    assert_eq!((app.play.contest.entries().len(), app.play.stakes()), (8, Some(Stakes::Guided)));
}
