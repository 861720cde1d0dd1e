//! Wins by threats, their lines and their defences.

use fastrand::Rng;

use super::prover::{Prover, after};
use crate::solver::{Danger, Scope};
use crate::testing::{games, own_and_shared, random_move, with_solver};
use crate::{By, Engine, Limits, Solution, Stop};
use gomoku_game::{Point, Position, Rule, Rules, Status, Stone, join_points, split_points};

fn position(rule: Rule, moves: &str) -> Position {
    let mut position = Position::new(Rules::new(15, 5).unwrap().with_rule(rule).unwrap());
    split_points(moves).for_each(|word| _ = position.play(word.parse().unwrap()).unwrap());
    position
}

fn solve(position: &Position, by: By, nodes: u64) -> Solution {
    Engine::new().solve(position, by, &Limits::new().nodes(nodes), &Stop::default()).answer
}

fn line(position: &Position, by: By, nodes: u64) -> Option<Vec<Point>> {
    if let Solution::Win(line) = solve(position, by, nodes) { Some(line) } else { None }
}

fn first_move_within(position: &Position, by: By, plies: u16) -> Option<Point> {
    with_solver(position, by, |solver| solver.solve(plies, u64::MAX).win())
        .map(|win| win.first.into())
}

fn assert_ends_in_the_win(position: &Position, line: &[Point]) {
    let end = line.iter().try_fold(position.clone(), |position, &point| after(&position, point));
    let won = Status::Won(position.next());
    assert_eq!(end.map(|end| end.status()), Some(won), "{line:?} in {position:?}");
}

/// Holds a line to its length against every defence, with the solver only as an adviser.
fn assert_proved(position: &Position, by: By, line: &[Point]) {
    assert_ends_in_the_win(position, line);
    let adviser = |position: &Position, plies: i32| {
        let first = first_move_within(position, by, plies as u16);
        first.into_iter().collect()
    };
    let next = after(position, line[0]).unwrap();
    let wins = Prover::new(position.next(), adviser).wins(&next, line.len() as i32 - 1);
    assert!(wins, "{line:?} in {position:?}");
}

/// Positions of random games in which neither side has a five to play.
fn positions(rules: Rules, rng: &mut Rng) -> impl Iterator<Item = Position> {
    let mut position = Position::new(rules);
    std::iter::repeat_with(move || {
        let next = random_move(&position, rng).and_then(|point| after(&position, point));
        position = next.unwrap_or_else(|| Position::new(rules));
        position.clone()
    })
    .filter(|position| {
        let is_five = |point| Stone::BOTH.iter().any(|&stone| position.would_win(point, stone));
        position.to_move().is_some() && !position.empty_points().any(is_five)
    })
}

#[test]
fn every_claimed_win_is_true_under_every_rule() {
    let mut rng = Rng::with_seed(11);
    for rules in games(&[(6, 4), (8, 5)]) {
        for (by, stone) in
            [By::Fours, By::Threes].into_iter().flat_map(|by| Stone::BOTH.map(|stone| (by, stone)))
        {
            let wins = positions(rules, &mut rng).filter(|position| position.next() == stone);
            let wins = wins.filter_map(|position| Some((line(&position, by, 3000)?, position)));
            for (line, position) in wins.filter(|(line, _)| (5..=9).contains(&line.len())).take(2) {
                assert_proved(&position, by, &line);
            }
        }
    }
}

/// The zone is all that keeps a proof from trying every move, so a miss would make it false.
#[test]
fn no_move_outside_the_zone_stops_a_threat() {
    let mut rng = Rng::with_seed(12);
    for rules in games(&[(7, 4), (10, 5)]) {
        let threats = positions(rules, &mut rng).filter_map(|position| {
            let Danger { plies, zone } =
                with_solver(&position, By::Fours, |solver| solver.threat(Scope::new(15, 1)))?;
            (plies > 3).then_some((position, plies, zone))
        });
        for (position, plies, zone) in
            threats.take(if rules.rule() == Rule::Renju { 100 } else { 10 })
        {
            for point in position.empty_points().filter(|&point| !zone.contains(point.into())) {
                let Some(next) = after(&position, point) else { continue };
                let first = first_move_within(&next, By::Fours, plies);
                assert!(first.is_some(), "{point} in {position:?}");
            }
        }
    }
}

/// Tries every four and every answer to it, by the rules alone.
fn wins_by_fours(position: &Position, attacker: Stone, plies: usize) -> bool {
    let has_five = |position: &Position, stone| {
        position.to_move().is_some()
            && position.empty_points().any(|at| position.would_win(at, stone))
    };
    let moves = || position.empty_points().filter_map(|point| after(position, point));
    match position.to_move() {
        _ if plies == 0 => false,
        None => false,
        Some(stone) if has_five(position, stone) => stone == attacker,
        Some(stone) if stone == attacker => moves()
            .any(|next| has_five(&next, attacker) && wins_by_fours(&next, attacker, plies - 1)),
        Some(_) => moves().all(|next| wins_by_fours(&next, attacker, plies - 1)),
    }
}

#[test]
fn a_win_by_fours_is_found_exactly_when_there_is_one() {
    let mut rng = Rng::with_seed(13);
    for rules in games(&[(5, 4), (7, 5)]) {
        for position in positions(rules, &mut rng).step_by(3).take(40) {
            let solution = solve(&position, By::Fours, u64::MAX);
            assert_eq!(
                solution != Solution::None,
                wins_by_fours(&position, position.next(), usize::MAX),
                "{position:?}"
            );
        }
    }
}

#[test]
fn a_win_that_is_called_the_shortest_is_true_and_none_is_shorter() {
    let (mut rng, stop, mut long) = (Rng::with_seed(5), Stop::default(), 0);
    for rules in games(&[(7, 5)]) {
        for position in positions(rules, &mut rng).step_by(2).take(60) {
            let found = Engine::new().shortest(&position, By::Fours, &Limits::new(), &stop, |_| ());
            let Solution::Win(line) = found.answer.solution else { continue };
            let wins_within = |plies| wins_by_fours(&position, position.next(), plies);
            assert!(found.answer.is_proved && wins_within(line.len()), "{position:?}");
            assert!(!wins_within(line.len() - 1), "{line:?} in {position:?}");
            long += usize::from(line.len() > 3);
        }
    }
    assert!(long > 5);
}

#[test]
fn white_wins_through_a_forbidden_point() {
    let position = position(Rule::Renju, "h10 g9 j10 i9 h8 j8 k8 j7 g7 k7 l7 m7 i5");
    let line = line(&position, By::Threes, 50_000).unwrap();
    assert_eq!((line[0].to_string().as_str(), line.len()), ("j5", 9));
    assert_proved(&position, By::Threes, &line);
    let analysis =
        Engine::new().analyze(&position, &Limits::new().nodes(200_000), &Stop::default(), |_| ());
    assert_eq!(analysis.unwrap().lines[0].score.win_in(), Some(9));
}

#[test]
fn the_three_results_are_told_apart() {
    let twos = position(Rule::Freestyle, "h8 a1 i8 o1 h9 a15 j10 o15");
    assert_eq!(solve(&twos, By::Fours, 10_000), Solution::None);
    assert_ends_in_the_win(&twos, &line(&twos, By::Threes, 10_000).unwrap());
    assert_eq!(
        solve(&position(Rule::Freestyle, "h8 h9 a1 i9"), By::Threes, 100_000),
        Solution::None
    );
    let hard = position(Rule::Renju, "h8 g8 i8 i9 h9 h7 g7 f6 j10 k11");
    assert_eq!(solve(&hard, By::Threes, 64), Solution::Unknown);
}

#[test]
fn book_problems_are_solved() {
    let own = [
        ["threes", "h8 g8 i8 i9 h9 h7 g7 f6 j10 k11"],
        ["fours", "e8 d8 f8 j6 g8 j7 h6 k10 h7 j8"],
    ];
    let rows = own_and_shared(&own, "renju-problems.tsv");
    let sample = rows.iter().enumerate().filter(|(at, _)| *at < own.len() || at % 100 == 0);
    let (mut tried, mut solved) = (0, 0);
    for (_, row) in sample {
        let position = position(Rule::Renju, &row[1]);
        let by = if row[0] == "fours" { By::Fours } else { By::Threes };
        tried += 1;
        if let Some(line) = line(&position, by, 200_000) {
            assert_ends_in_the_win(&position, &line);
            solved += 1;
        }
    }
    assert!(solved * 100 >= tried * 80, "{solved} of {tried}");
}

#[test]
fn an_analysed_win_shows_the_longest_defence_at_each_step() {
    let mut rng = Rng::with_seed(14);
    let own = position(Rule::Renju, "h8 g8 i8 i9 h9 h7 g7 f6 j10 k11");
    let others = positions(Rules::new(11, 5).unwrap(), &mut rng).step_by(5);
    let proved = [own].into_iter().chain(others).filter_map(|position| {
        let limits =
            Limits::new().nodes(if position.rules().size() == 15 { 300_000 } else { 5000 });
        let mut engine = Engine::new().with_memory(4 << 20);
        let line = engine.analyze(&position, &limits, &Stop::default(), |_| ())?.lines.remove(0);
        Some((line.score.win_in().filter(|plies| plies.abs() > 4)?, line.pv, position))
    });
    for (plies, line, mut position) in proved.take(8) {
        assert_eq!(line.len(), plies.unsigned_abs() as usize, "{line:?} in {position:?}");
        let winner = if plies > 0 { position.next() } else { position.next().opponent() };
        for (point, left) in line.iter().zip((1..=line.len() as u16).rev()) {
            // After a move that defends nothing, fours would win sooner than the line does.
            if position.next() == winner && left > 2 {
                let sooner = first_move_within(&position, By::Fours, left - 2);
                assert_eq!(sooner, None, "{point} of {line:?} in {position:?}");
            }
            position.play(*point).unwrap();
        }
        assert_eq!(position.status(), Status::Won(winner));
    }
}

#[test]
fn defences_are_the_moves_that_hold() {
    let holding = |by, moves| {
        let (position, limits) = (position(Rule::Freestyle, moves), Limits::new().nodes(3_000_000));
        let defences = Engine::new().defences(&position, by, &limits, &Stop::default()).answer;
        assert_eq!(defences.undecided, []);
        matches!(defences.threat, Solution::Win(_)).then(|| join_points(defences.holding))
    };
    assert_eq!(holding(By::Threes, "g8 a1 h8 a15 i8").unwrap(), "f8 j8");
    assert_eq!(holding(By::Fours, "g8 a1 h8 a15 j8").unwrap(), "f8 i8 k8");
    assert_eq!(holding(By::Threes, "g8 a1 h8 a15 i8 o1 j8").unwrap(), "");
    assert_eq!(holding(By::Threes, "h8"), None);
    // White's fours on the first row put off the loss to two threes, and do no more.
    assert_eq!(holding(By::Fours, "g8 a1 h8 b1 i8 c1 l12 o15 l11 a15 l10").unwrap(), "");
    // Here they gain the time to block one three.
    assert!(holding(By::Fours, "g8 a1 h8 b1 i8 c1 o15").unwrap().contains("d1"));
}
