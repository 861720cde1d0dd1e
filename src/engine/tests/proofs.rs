//! Checks the engine's claims against a prover that knows only the rules.

use std::collections::HashMap;

use fastrand::Rng;

use super::prover::{Prover, after};
use crate::testing::{games, own_and_shared, random_move};
use crate::{Analysis, By, Engine, Limits, Line, Solution, Stop};
use gomoku_game::testing::crowded_position;
use gomoku_game::{Point, Position, Rule, Rules, Status, Stone, split_points};

fn analyze(position: &Position, limits: Limits) -> Analysis {
    Engine::new().with_memory(1 << 20).analyze(position, &limits, &Stop::default(), |_| ()).unwrap()
}

/// Whether `attacker` wins within `plies`. The search suggests its first move to try.
fn wins(attacker: Stone, position: &Position, plies: i32) -> bool {
    let mut engine = Engine::new().with_memory(1 << 18);
    let adviser = |position: &Position, plies: i32| {
        let limits = Limits::new().depth(plies as u32).nodes(3000).move_only();
        let advice = engine.analyze(position, &limits, &Stop::default(), |_| ());
        let best = advice.map(|advice| advice.lines[0].best);
        best.into_iter().chain(position.empty_points()).collect()
    };
    Prover::new(attacker, adviser).wins(position, plies)
}

/// Whether the line claimed an end near enough to be checked.
fn check_claim(position: &Position, line: &Line, longest: i32) -> bool {
    let mut end = position.clone();
    for &point in &line.pv {
        end.play(point).unwrap();
    }
    let Some(plies) = line.score.win_in().filter(|plies| (3..=longest).contains(&plies.abs()))
    else {
        return false;
    };
    assert_eq!(line.pv.len(), plies.unsigned_abs() as usize, "{line:?} in {position:?}");
    let winner = if plies > 0 { position.next() } else { position.next().opponent() };
    let next = after(position, line.best).unwrap();
    assert_eq!(end.status(), Status::Won(winner));
    assert!(wins(winner, &next, plies.abs() - 1), "{line:?} in {position:?}");
    true
}

#[test]
fn every_claimed_end_is_true() {
    let mut rng = Rng::with_seed(4);
    for rules in games(&[(4, 3), (6, 4), (7, 5), (8, 6)]) {
        let mut claims = 0;
        while claims < 12 {
            let mut position = Position::new(rules);
            while let Some(point) = random_move(&position, &mut rng) {
                if rng.u8(..4) == 0 {
                    // Searches that are cut short are the likeliest to claim too much.
                    let limits = Limits::new().nodes(1 << rng.u8(6..13)).lines(rng.usize(1..=2));
                    let lines = analyze(&position, limits).lines;
                    claims += lines.iter().filter(|line| check_claim(&position, line, 7)).count();
                    if let Some(plies @ -6..0) = lines[0].score.win_in() {
                        assert!(
                            wins(position.next().opponent(), &position, -plies),
                            "{position:?}"
                        );
                    }
                }
                position.play(point).unwrap();
            }
        }
    }
}

#[test]
fn the_claims_of_several_threads_are_true_too() {
    let (mut rng, mut claims) = (Rng::with_seed(9), 0);
    let mut engine = Engine::new().with_memory(1 << 20).with_threads(3);
    while claims < 6 {
        let mut position = Position::new(Rules::new(8, 5).unwrap());
        while let Some(point) = random_move(&position, &mut rng) {
            let limits = Limits::new().nodes(5000);
            let analysis = engine.analyze(&position, &limits, &Stop::default(), |_| ()).unwrap();
            if check_claim(&position, &analysis.lines[0], 5) {
                claims += 1;
                break;
            }
            position.play(point).unwrap();
        }
    }
}

/// The value of the game for the side to move: the sooner a win the higher, and 0 for a draw.
fn minimax(position: &Position, known: &mut HashMap<Vec<(Point, Stone)>, i32>) -> i32 {
    match position.status() {
        Status::Won(_) => return -100,
        Status::Draw => return 0,
        Status::InProgress => {}
    }
    let key: Vec<_> = position.stones().collect();
    if let Some(&value) = known.get(&key) {
        return value;
    }
    let values = position
        .empty_points()
        .filter_map(|point| after(position, point))
        .map(|next| -minimax(&next, known));
    let best = values.max().unwrap();
    known.insert(key, best - best.signum());
    best - best.signum()
}

#[test]
fn endgames_are_solved_exactly_for_every_move() {
    let mut rng = Rng::with_seed(5);
    for rules in games(&[(3, 3), (4, 4), (5, 4), (6, 5)]) {
        let mut solved = 0;
        while solved < 8 {
            let mut position = Position::new(rules);
            while let Some(point) =
                random_move(&position, &mut rng).filter(|_| position.empty_points().count() > 8)
            {
                position.play(point).unwrap();
            }
            if position.to_move().is_none() {
                continue;
            }
            solved += 1;
            let mut known = HashMap::new();
            for line in analyze(&position, Limits::new().lines(9)).lines {
                let value = -minimax(&after(&position, line.best).unwrap(), &mut known);
                let plies = (value != 0).then(|| (101 - value.abs()) * value.signum());
                assert_eq!(line.score.win_in(), plies, "{line:?} in {position:?}");
            }
        }
    }
}

#[test]
fn small_games_have_their_known_values() {
    for (size, win, win_in) in [(3, 3, None), (4, 3, Some(5)), (4, 4, None), (5, 4, None)] {
        let position = Position::new(Rules::new(size, win).unwrap());
        let analysis =
            Engine::new().analyze(&position, &Limits::new(), &Stop::default(), |_| ()).unwrap();
        assert_eq!(analysis.lines[0].score.win_in(), win_in);
        assert!(
            win_in.is_some()
                || (analysis.lines[0].score.value(), analysis.depth as usize) == (0, size * size)
        );
    }
}

#[test]
fn published_wins_by_fours_are_found_and_played_out() {
    let own = [["e8 d8 f8 j6 g8 j7 h6 k10 h7 j8"], ["h8 a1 i8 a3 j8 g8 k9 a5 k10 o1 k11 k12"]];
    for row in own_and_shared(&own, "wins-by-fours.tsv") {
        let mut position = Position::new(Rules::new(15, 5).unwrap());
        for word in split_points(&row[0]) {
            position.play(word.parse().unwrap()).unwrap();
        }
        let (winner, line) =
            (position.next(), analyze(&position, Limits::new().nodes(40_000)).lines.remove(0));
        assert!(line.score.win_in().is_some_and(|plies| plies > 0), "{}", row[0]);
        for &point in &line.pv {
            position.play(point).unwrap();
        }
        assert_eq!(position.status(), Status::Won(winner), "{line:?} in {}", row[0]);
    }
}

#[test]
fn a_search_stopped_at_once_still_gives_its_moves() {
    let stop = Stop::default();
    stop.stop();
    let mut engine = Engine::new().with_memory(0).with_threads(3);
    let analysis = engine
        .analyze(&Position::new(Rules::GOMOKU), &Limits::new().lines(5), &stop, |_| ())
        .unwrap();
    assert_eq!(analysis.lines.len(), 5);
    assert!(
        analysis.nodes < 500 && analysis.lines.iter().all(|line| line.score.win_in().is_none())
    );
}

fn fifteen(rule: Rule, moves: &str) -> Position {
    let mut position = Position::new(Rules::new(15, 5).unwrap().with_rule(rule).unwrap());
    split_points(moves).for_each(|word| _ = position.play(word.parse().unwrap()).unwrap());
    position
}

#[test]
fn mirror_images_share_a_line() {
    let lines =
        analyze(&fifteen(Rule::Renju, "h8 h9 h7 h6"), Limits::new().depth(5).lines(10)).lines;
    assert_eq!(lines.len(), 10);
    for line in &lines {
        let mirror = Point::new(line.best.row(), 14 - line.best.col());
        assert_eq!(line.mirrors, Vec::from_iter((mirror != line.best).then_some(mirror)));
        assert!(lines.iter().all(|other| !line.mirrors.contains(&other.best)));
    }
}

#[test]
fn a_main_line_is_as_long_as_its_depth_wherever_the_search_ends() {
    for nodes in [3000, 10_000, 25_000, 60_000, 150_000] {
        let analysis = analyze(&fifteen(Rule::Standard, "b2 d3 m13"), Limits::new().nodes(nodes));
        assert!(analysis.lines[0].pv.len() >= analysis.depth as usize, "{analysis:?}");
    }
}

#[test]
fn the_most_even_move_is_more_even_than_the_best() {
    let (position, limits) = (fifteen(Rule::Freestyle, "h8 j10"), Limits::new().depth(5));
    let even = analyze(&position, limits.lines(3).nearest_to(0)).lines;
    assert!(even.is_sorted_by_key(|line| line.score.value().abs()));
    assert!(
        even[2].score.value().abs() < 50 && analyze(&position, limits).lines[0].score.value() > 150
    );
}

#[test]
fn white_wins_where_black_runs_out_of_legal_points() {
    let (mut rng, mut without_a_five) = (Rng::with_seed(6), 0);
    for next in Stone::BOTH.into_iter().cycle().take(400) {
        let position = crowded_position(&mut rng, next);
        if position.to_move().is_none() {
            continue;
        }
        let line = analyze(&position, Limits::new()).lines.remove(0);
        let value = minimax(&position, &mut HashMap::new());
        assert_eq!(line.score.win_in().unwrap_or(0).signum(), value.signum(), "{position:?}");
        let end = line.pv.iter().try_fold(position.clone(), |own, &at| after(&own, at)).unwrap();
        assert_eq!(matches!(end.status(), Status::Won(_)), value != 0, "{line:?} in {position:?}");
        without_a_five += usize::from(value != 0 && end.winning_line().is_empty());

        let solution =
            Engine::new().solve(&position, By::Threes, &Limits::new(), &Stop::default()).answer;
        let wins_at_once =
            |at| after(&position, at).is_some_and(|it| it.status() == Status::Won(next));
        match solution {
            Solution::Win(_) => assert!(value > 0, "{position:?}"),
            _ => assert!(!position.empty_points().any(wins_at_once), "{position:?}"),
        }
    }
    assert!(without_a_five > 10, "{without_a_five}");
}
