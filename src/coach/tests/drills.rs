use std::collections::HashSet;

use jiff::ToSpan;
use jiff::civil::date;

use super::*;
use crate::engine::{By, Limits};

#[test]
fn the_puzzles_are_unlike_and_the_released_ones_keep_their_numbers() {
    let ids: Vec<_> = puzzles().map(|puzzle| position_id(&puzzle.position)).collect();
    assert_eq!(ids.iter().collect::<HashSet<_>>().len(), puzzle::BUILT_IN.lines().count());
    let mix = |sum: u64, id: &String| sum.rotate_left(1) ^ u64::from_str_radix(id, 16).unwrap();
    assert_eq!(ids[..360].iter().fold(0, mix), 17_620_528_482_909_235_136);
}

#[test]
fn there_are_puzzles_of_every_kind_rule_and_rating() {
    let all: Vec<_> = puzzles().filter(|puzzle| puzzle.subject() == Subject::Gomoku).collect();
    let count = |is_meant: &dyn Fn(&Puzzle) -> bool| all.iter().filter(|it| is_meant(it)).count();
    assert!(all.len() >= 2400);
    assert!(count(&|it| it.theme.is_defence()) * 5 >= all.len());
    assert!(count(&|it| it.position.rules() == Rules::RENJU) * 3 >= all.len());
    for theme in Theme::all().filter(|theme| ![Theme::Fork, Theme::Missed].contains(theme)) {
        assert!(count(&|it| it.theme == theme) >= 40, "{theme:?}");
        assert!(chapter_on(Subject::Gomoku, theme).is_some(), "{theme:?}");
    }
    for least in (300..2000).step_by(150) {
        assert!(count(&|it| (least..least + 150).contains(&it.rating())) >= 20, "{least}");
    }
}

fn prove(puzzle: &Puzzle) -> bool {
    let (position, stop) = (&puzzle.position, Stop::default());
    let limits = Limits::new().nodes(puzzle.goal().nodes());
    if !puzzle.theme.is_defence() {
        let proves = |analysis: &crate::engine::Analysis| {
            analysis.lines[0]
                .score
                .win_in()
                .is_some_and(|it| (1..=puzzle.plies as i32).contains(&it))
        };
        let found = engine().analyze(position, &limits, &stop, |so_far| {
            if proves(so_far) {
                stop.stop();
            }
        });
        return proves(&found.unwrap());
    }
    let holding: Vec<_> = match Duty::of(position) {
        Some(duty) if duty.kind == Kind::Four => duty.points,
        _ if puzzle.subject() == Subject::TicTacToe => {
            let holds = |&at: &Point| minimax(&after(position, at)) != Verdict::Loss;
            position.empty_points().filter(holds).collect()
        }
        _ => {
            let defences = engine().defences(position, By::Threes, &limits, &stop).answer;
            [defences.holding, defences.undecided].concat()
        }
    };
    let is_accepted = |&point: &Point| {
        Goal::Hold.is_met_by(&explain(position, point, Goal::Hold.nodes(), &stop).unwrap())
    };
    (holding.len() == 1 || puzzle.theme == Theme::BlockThree) && holding.iter().any(is_accepted)
}

fn unproven(every: usize) -> Vec<usize> {
    let numbered = puzzles().zip(1..).step_by(every);
    numbered.filter(|(puzzle, _)| !prove(puzzle)).map(|(_, line)| line).collect()
}

#[test]
fn a_sample_of_the_puzzles_is_proven() {
    assert_eq!(unproven(61), [0; 0]);
}

#[test]
#[ignore = "takes minutes; run it after adding puzzles"]
fn every_puzzle_is_proven() {
    assert_eq!(unproven(1), [0; 0]);
}

#[test]
fn the_rating_follows_first_tries_and_chooses_the_next_puzzle() {
    let (all, mut career, today) = (Filter::default(), Career::default(), date(2027, 1, 3));
    let mut training = Training::new(Subject::Gomoku, &career, today);
    let mut note = |training: &mut Training, index, result| {
        let event = training.note(index, result, today);
        event.is_some_and(|event| career.add(Entry { date: Some(today), event }))
    };
    let first = &training.puzzles()[training.next(all, None).unwrap()];
    assert_eq!((training.rating(), first.moves()), (350, 1));
    for _ in 0..12 {
        let next = training.next(all, None).unwrap();
        assert_eq!(training.puzzles()[next].position.rules().rule(), Rule::Freestyle);
        note(&mut training, next, Try::Solved);
    }
    let (high, hard) = (training.rating(), training.next(all, None).unwrap());
    assert!(high > 950 && training.puzzles()[hard].rating().abs_diff(high) < 100, "{high}");

    let cost = training.hint_cost(hard);
    assert!(note(&mut training, hard, Try::Hinted) && (1..=10).contains(&cost));
    assert_eq!((training.rating(), training.hint_cost(hard)), (high - cost, 0));
    assert!(!note(&mut training, hard, Try::Failed) && note(&mut training, hard, Try::Solved));
    let stored = Training::new(Subject::Gomoku, &career, today);
    assert_eq!((stored.rating(), stored.share(all).done), (high - cost, 13));
    assert_eq!(career.puzzle_rating(Subject::TicTacToe), 350);
    assert_ne!(stored.next(all, None), Some(hard));
    let tomorrow = Training::new(Subject::Gomoku, &career, date(2027, 1, 4));
    assert_eq!(tomorrow.next(all, None), Some(hard));

    let filter = Filter { theme: Some(Theme::Defend), moves: Some(3), rule: None };
    let chosen = &stored.puzzles()[stored.next(filter, None).unwrap()];
    assert_eq!((chosen.theme, chosen.moves()), (Theme::Defend, 3));
}

#[test]
fn hints_never_take_a_beginner_below_the_easiest_puzzles() {
    let today = date(2027, 1, 3);
    let mut training = Training::new(Subject::Gomoku, &Career::default(), today);
    for _ in 0..8 {
        training.note(training.next(Filter::default(), None).unwrap(), Try::Hinted, today);
    }
    let next = &training.puzzles()[training.next(Filter::default(), None).unwrap()];
    assert!(training.rating() >= 300 && next.rating() < training.rating() + 100);
}

#[test]
fn each_day_has_its_own_puzzle_whoever_asks() {
    let training = Training::new(Subject::Gomoku, &Career::default(), date(2027, 1, 1));
    let days = date(2027, 1, 1).series(1.day()).take(365);
    let year: Vec<_> = days.map(|day| training.daily(day).unwrap()).collect();
    assert_eq!(year.iter().collect::<HashSet<_>>().len(), 365);
    // No later release may change these.
    assert_eq!(year[..3], [1110, 930, 1602]);
}

#[test]
fn a_puzzles_name_is_fixed_and_the_same_when_it_is_turned() {
    let id = |moves| position_id(&position_after(moves).unwrap());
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

    let four = position_after("g8 f8 h8 g9 i8 h7 j8 i9").unwrap();
    let (is_right, why) = judged(&four, "o1", Goal::Win(1));
    assert!(
        !is_right && why.starts_with("o1 overlooks a win in one move. White's answer k8"),
        "{why}"
    );

    let with_a_four = position_after("g8 g9 h8 h6 i8 j10 c3 b3 d3 o1 e3 o15").unwrap();
    let (is_right, why) = judged(&with_a_four, "f3", Goal::Win(2));
    assert!(
        is_right && why.starts_with("That wins too, but more slowly: in 3 moves, where 2"),
        "{why}"
    );

    let corners = game(Rules::TIC_TAC_TOE, "a3 b2 c1").position().clone();
    let fork = "a1 loses. It lets X make a fork at c3 and win in 2 moves.";
    assert_eq!(judged(&corners, "a1", Goal::Hold), (false, fork.into()));
    let (is_right, why) = judged(&corners, "a2", Goal::Hold);
    assert!(is_right && why.starts_with("That is right. a2 makes two in a row"), "{why}");
}
