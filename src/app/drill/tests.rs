use super::*;
use crate::app::{App, Effect, Job, Setup};
use crate::coach::{self, Subject, Theme};
use crate::engine::Stop;
use crate::game::{Rule, Rules, Terms};

fn puzzles_of(rules: Rules) -> App {
    let mut app = App::for_test(Terms::casual(rules), Setup::default(), "");
    app.press(Command::Puzzles);
    app
}

/// Tries a move with a proof of so many nodes. Says how it went, and whether it was rated.
fn attempt(app: &mut App, point: Point, nodes: u64) -> (Attempt, bool) {
    let Some(Effect::Start(job, Job::Analysis(Task::Judge(before, _, goal)))) =
        app.act(Action::Input(Input::PlaceAt(point))).pop()
    else {
        panic!("{point} is not judged");
    };
    let judged = goal.judge(&before, point, nodes, &Stop::default()).unwrap();
    let effects = app.act(Action::Found(job, Finding::Judged(before, judged)));
    let is_rated = effects.iter().any(|it| matches!(it, Effect::Note(_)));
    (app.front_as::<Drill>().unwrap().attempt.clone(), is_rated)
}

#[test]
fn a_move_that_the_proof_cannot_decide_is_neither_right_nor_wrong() {
    let filter = Filter { theme: Some(Theme::Threes), moves: Some(10), rule: None };
    let mut app = puzzles_of(Rules::GOMOKU);
    let drill = Drill::puzzles(Subject::Gomoku, filter, &app.context).unwrap();
    let best = coach::hint(drill.game.position(), &Stop::default()).unwrap().point();
    app.open(drill);
    assert_eq!(attempt(&mut app, best, 1), (Attempt::Undecided, false));
    assert_eq!(attempt(&mut app, Point::new(0, 0), 20_000), (Attempt::Wrong, true));
}

#[test]
fn a_renju_player_gets_renju_puzzles() {
    let mut app = puzzles_of(Rules::RENJU);
    for _ in 0..30 {
        assert_eq!(app.front_as::<Drill>().unwrap().game.rules().rule(), Rule::Renju);
        app.press(Command::NextExercise);
    }
}
