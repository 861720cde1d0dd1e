use std::collections::HashSet;

use super::*;
use crate::engine::{By, Limits};

#[test]
fn each_lesson_accepts_the_moves_that_do_what_it_asks() {
    let all = [Subject::Gomoku, Subject::TicTacToe].map(lessons);
    assert_eq!(all.each_ref().map(Vec::len), [6, 5]);
    for Lesson { concept, position, answers } in all.concat() {
        let does = |&point: &Point| {
            let (next, makes) = (after(&position, point), Effect::of(&position, point).makes);
            match concept {
                Concept::Five | Concept::ThreeInARow => makes == Some(Shape::Five),
                Concept::BlockFour | Concept::BlockThree | Concept::BlockTwo => {
                    threats(&next).iter().all(|threat| threat.stone == position.next())
                }
                Concept::OpenThree => makes == Some(Shape::StraightFour),
                Concept::DoubleThree => makes == Some(Shape::DoubleThree),
                Concept::FourThree => makes == Some(Shape::FourThree),
                Concept::Fork => makes == Some(Shape::DoubleFour),
                Concept::Centre | Concept::BlockFork => minimax(&next) == Verdict::Draw,
            }
        };
        let right: Vec<_> = position.empty_points().filter(does).collect();
        assert_eq!(HashSet::<_>::from_iter(right), HashSet::from_iter(answers), "{concept:?}");
    }
}

#[test]
fn the_puzzles_are_unlike_and_the_released_ones_keep_their_numbers() {
    let ids: Vec<_> = puzzles().map(|puzzle| puzzle.id()).collect();
    assert_eq!(ids.iter().collect::<HashSet<_>>().len(), puzzle::BUILT_IN.lines().count());
    let mix = |sum: u64, id: &String| sum.rotate_left(1) ^ u64::from_str_radix(id, 16).unwrap();
    assert_eq!(ids[..360].iter().fold(0, mix), 17_620_528_482_909_235_136);
    for theme in [Theme::Fours, Theme::Threes, Theme::Forbidden, Theme::Fork, Theme::Defend] {
        assert!(puzzles().filter(|puzzle| puzzle.theme == theme).count() >= 8, "{theme:?}");
    }
}

#[test]
fn every_win_of_the_puzzles_is_proven() {
    let mut engine = engine();
    for (puzzle, number) in puzzles().zip(1..).filter(|(puzzle, _)| puzzle.theme != Theme::Defend) {
        let stop = Stop::default();
        let proves = |analysis: &crate::engine::Analysis| {
            analysis.lines[0]
                .score
                .win_in()
                .is_some_and(|plies| (1..=puzzle.plies as i32).contains(&plies))
        };
        let limits = Limits::new().nodes(puzzle.goal().nodes());
        let found = engine.analyze(&puzzle.position, &limits, &stop, |so_far| {
            if proves(so_far) {
                stop.stop();
            }
        });
        assert!(proves(&found.unwrap()), "line {number}");
    }
}

#[test]
fn a_defence_has_one_move_that_holds_and_the_judge_accepts_it() {
    let (limits, stop) = (Limits::new().nodes(Goal::Hold.nodes()), Stop::default());
    for (puzzle, number) in puzzles().zip(1..).filter(|(puzzle, _)| puzzle.theme == Theme::Defend) {
        let position = &puzzle.position;
        let holding: Vec<_> = if position.rules() == Rules::TIC_TAC_TOE {
            position
                .empty_points()
                .filter(|&at| minimax(&after(position, at)) != Verdict::Loss)
                .collect()
        } else {
            let defences = engine().defences(position, By::Threes, &limits, &stop).answer;
            [defences.holding, defences.undecided].concat()
        };
        assert_eq!(holding.len(), 1, "line {number}");
        let attempt = explain(position, holding[0], Goal::Hold.nodes(), &stop).unwrap();
        assert!(puzzle.goal().is_met_by(&attempt), "line {number}");
    }
}

#[test]
fn the_rating_follows_first_tries_and_chooses_the_next_puzzle() {
    let (all, mut tries) = (Filter::default(), Vec::new());
    let mut training = Training::new(Subject::Gomoku, Vec::new(), &[]);
    assert_eq!((training.rating(), training.next(all, None)), (600, Some(0)));
    for _ in 0..12 {
        tries.extend(training.note(training.next(all, None).unwrap(), true));
    }
    let (high, hard) = (training.rating(), training.next(all, None).unwrap());
    assert!(high > 1200 && training.puzzles()[hard].rating().abs_diff(high) < 30, "{high}");

    tries.extend(training.note(hard, false));
    let lower = training.rating();
    assert!(lower < high && training.note(hard, false).is_none());
    tries.extend(training.note(hard, true));
    let stored = Training::new(Subject::Gomoku, Vec::new(), &tries);
    assert_eq!((training.rating(), stored.rating(), stored.count_solved(all)), (lower, lower, 13));
    assert_eq!(Training::new(Subject::TicTacToe, Vec::new(), &tries).rating(), 600);

    let filter = Filter { theme: Some(Theme::Defend), moves: Some(3), rule: None };
    let chosen = &stored.puzzles()[stored.next(filter, None).unwrap()];
    assert_eq!((chosen.theme, chosen.moves()), (Theme::Defend, 3));
}

#[test]
fn a_puzzles_name_is_fixed_and_the_same_when_it_is_turned() {
    let id = |moves| {
        Puzzle { position: position_after(moves).unwrap(), theme: Theme::Fours, plies: 3 }.id()
    };
    assert_eq!([id("a1 b3"), id("o15 m14")], ["221d66c4eec8f577"; 2]);
    assert_ne!(id("a1 b3"), id("b3 a1"));
}

#[test]
fn an_attempt_is_judged_by_its_goal_with_a_reason() {
    let judged = |position: &Position, point: &str, goal: Goal| {
        let attempt = explain(position, point.parse().unwrap(), 50_000, &Stop::default()).unwrap();
        (goal.is_met_by(&attempt), words(position).verdict(&attempt, goal))
    };
    let start = position_after("g8 g9 h8 h9 i8 i9").unwrap();
    assert!(judged(&start, "f8", Goal::Win(2)).0 && judged(&start, "j8", Goal::Win(2)).0);
    let (is_right, why) = judged(&start, "a1", Goal::Win(2));
    assert!(!is_right && why.starts_with("a1 does not win. It lets White make a straight four at"));

    let corners = game(Rules::TIC_TAC_TOE, "a3 b2 c1").position().clone();
    let fork = "a1 loses. It lets X make a fork at c3 and win in 2 moves.";
    assert_eq!(judged(&corners, "a1", Goal::Hold), (false, fork.into()));
    let (is_right, why) = judged(&corners, "a2", Goal::Hold);
    assert!(is_right && why.starts_with("That is right. a2 makes two in a row"), "{why}");
}
