//! The computer's decisions in openings, and its passes.

use fastrand::Rng;

use crate::{Computer, Engine, Level, Limits, Stop, book};
use gomoku_game::testing::value_with_passes;
use gomoku_game::{
    Contest, Game, Opening, Point, Position, Required, Rule, Rules, Step, Stone, Terms,
};

fn decide(level: u8, seed: u64, contest: &Contest) -> Step {
    Computer::new(Level::new(level).unwrap(), seed).decide(contest, &Stop::default()).unwrap()
}

fn swap2(script: &str) -> Contest {
    let rules = Rules::RENJU.with_rule(Rule::Standard).unwrap();
    Contest::scripted(Terms { opening: Opening::Swap2, ..Terms::casual(rules) }, script)
}

#[test]
fn it_plays_through_renjus_openings_also_when_stopped() {
    let stop = Stop::default();
    for (opening, level) in Opening::ALL.into_iter().filter(|it| it.is_renju()).zip([0, 2, 4, 6]) {
        let mut contest = Contest::scripted(Terms::renju(opening), "");
        while !contest.is_past_opening() {
            stop.stop();
            let hurried = Computer::new(Level::MAX, 1).decide(&contest, &stop).unwrap();
            assert!(contest.check(hurried).is_ok(), "{opening}: {hurried:?}");
            contest.apply(decide(level, 1, &contest)).unwrap();
        }
        assert_eq!(contest.game().moves().len(), 6);
    }
}

#[test]
fn it_takes_the_decision_that_the_stones_call_for() {
    for (opening, script, expected) in [
        // Kagetsu is a known win for black, and Suisei for white.
        (Opening::Rif, "h8 h9 i9", "swap"),
        (Opening::Rif, "h8 i9 f6", "keep"),
        (Opening::Taraguchi10, "h8 keep h9 keep i9 keep e11", "ten"),
        (Opening::Soosorv8, "h8 h9 i9 keep a1 1", "keep"),
        (Opening::Rif, "h8 h9 i9 keep i10 g7 a1", "a1"),
        (Opening::Rif, "h8 h9 i9 keep i10 o15 g7", "o15"),
        (Opening::Soosorv8, "h8 h9 i9 keep a1", "8"),
        (Opening::Free, "h8 a1 h9 a15 i9 pass a2 pass", "-"),
        (Opening::Free, "a1 h8 a15 h9 pass", "-"),
        (Opening::Free, "a1 h8 a15 h9 o1 pass", "pass"),
    ] {
        let contest = Contest::scripted(Terms::renju(opening), script);
        match (decide(7, 1, &contest), expected) {
            (step, "-") => assert_ne!(step, Step::Pass, "{script}"),
            (step, word) => assert_eq!(step, contest.step_named(word), "{script}"),
        }
    }
}

#[test]
fn it_adds_two_stones_to_an_even_offer_and_to_no_other() {
    assert_eq!(decide(7, 1, &swap2("h8 a1 h9")), swap2("h8 a1 h9").step_named("swap"));
    let adds = (0..6).filter(|&seed| {
        let mut contest = swap2("");
        (0..3).for_each(|_| contest.apply(decide(6, seed, &contest)).unwrap());
        decide(6, seed, &contest) == contest.step_named("add")
    });
    assert!(adds.count() > 0);
}

#[test]
fn its_first_stones_reach_the_centre_and_every_corner() {
    let first = |seed| match decide(2, seed, &swap2("")) {
        Step::Place(point) => point,
        step => panic!("{step:?}"),
    };
    let firsts: Vec<_> = (0..60).map(first).collect();
    for place in ["b2", "b14", "n2", "n14", "h8"].map(|name| name.parse::<Point>().unwrap()) {
        assert!(firsts.iter().any(|first| first.distance(place) <= 2), "{place}");
    }
}

/// Only on a nearly full board can every stone harm the side that has to place one.
#[test]
fn its_proofs_of_endgames_hold_when_both_sides_may_pass() {
    let rules = Rules::new(7, 5).unwrap().with_rule(Rule::Renju).unwrap();
    let (mut rng, mut engine) = (Rng::with_seed(3), Engine::new().with_memory(1 << 16));
    let mut proofs = 0;
    while proofs < 30 {
        let mut position = Position::new(rules);
        let mut points: Vec<_> = rules.points().collect();
        rng.shuffle(&mut points);
        for point in points {
            if position.empty_points().count() > 5 && !position.would_win(point, position.next()) {
                let _ = position.play(point);
            }
        }
        if position.empty_points().count() == 5
            && let Some(analysis) =
                engine.analyze(&position, &Limits::new(), &Stop::default(), |_| ())
            && let Some(plies) = analysis.lines[0].score.win_in().filter(|&plies| plies != 1)
        {
            assert_eq!(
                i32::from(value_with_passes(&position, false)),
                plies.signum(),
                "{position:?}"
            );
            proofs += 1;
        }
    }
}

/// Level 9 takes both seats until the colours are settled and the fifth is chosen.
fn played_out(mut contest: Contest, seed: u64) -> Contest {
    let is_sixth = |it: &Contest| {
        it.position().stone_count() == 5
            && it.turn().unwrap().required == Required::Place(Stone::White)
    };
    while !contest.is_past_opening() && !is_sixth(&contest) {
        contest.apply(decide(9, seed, &contest)).unwrap();
    }
    contest
}

/// The three stones of each of the 26 openings.
fn starts() -> Vec<Game> {
    let mut starts: Vec<Game> = Vec::new();
    for second in ["h9", "i9"] {
        for third in Rules::RENJU.points() {
            let mut contest =
                Contest::scripted(Terms::renju(Opening::Rif), &format!("h8 {second}"));
            let is_legal = contest.apply(Step::Place(third)).is_ok();
            if is_legal && starts.iter().all(|it| it.position().key() != contest.position().key()) {
                starts.push(contest.game().clone());
            }
        }
    }
    starts
}

#[test]
fn the_book_has_the_best_fourths_of_every_opening_and_their_fifths() {
    assert_eq!(starts().len(), 26);
    for start in starts() {
        let fourths = book::best_moves(start.position(), |_| true);
        let mut position = start.position().clone();
        position.play(fourths[0].point).unwrap();
        assert!(fourths.len() >= 10 && fourths[0].after.is_searched, "{start:?}");
        assert!(book::best_moves(&position, |_| true).len() >= 10, "{start:?}");
    }
}

#[test]
fn an_upper_level_answers_from_the_book_without_a_search_and_varies() {
    let (contest, stop) = (
        Contest::scripted(Terms::renju(Opening::Taraguchi10), "h8 keep i9 keep j6 keep"),
        Stop::default(),
    );
    stop.stop();
    let mut fourths = Vec::new();
    for seed in 0..10 {
        let hurried = Computer::new(Level::new(8).unwrap(), seed).decide(&contest, &stop).unwrap();
        let Step::Place(point) = hurried else { panic!("{hurried:?}") };
        assert!(book::moves(contest.position()).iter().any(|it| it.point == point));
        fourths.extend((!fourths.contains(&point)).then_some(point));
    }
    assert!(fourths.len() > 1);
}

#[test]
fn in_an_opening_that_black_loses_it_finds_a_fourth_and_a_fifth_that_hold() {
    let start = Contest::scripted(Terms::renju(Opening::Taraguchi10), "h8 keep i9 keep f6 keep");
    let (end, limits) = (played_out(start, 1), Limits::new().nodes(500_000));
    let analysis = Engine::new().analyze(end.position(), &limits, &Stop::default(), |_| ());
    assert!(analysis.unwrap().lines[0].score.value().abs() <= 300, "{:?}", end.game());
}

/// Prints how even level 9 leaves an `OPENING` from each of the 26 starts, by `SEED`; see docs/measurements.md.
#[test]
#[ignore = "a benchmark"]
fn benchmark() {
    let opening: Opening = std::env::var("OPENING").unwrap().parse().unwrap();
    let first_seed: u64 = std::env::var("SEED").map_or(1, |it| it.parse().unwrap());
    let (mut uneven, mut decided, clock) = (0, 0, std::time::Instant::now());
    for (start, seed) in starts().iter().zip(first_seed * 100..) {
        let mut contest = swap2("");
        if opening.is_renju() {
            contest = Contest::new(Terms::renju(opening)).unwrap();
            start.points().for_each(|point| contest.place_given(point).unwrap());
        }
        let (end, limits) = (played_out(contest, seed), Limits::new().nodes(2_000_000));
        let analysis = Engine::new().analyze(end.position(), &limits, &Stop::default(), |_| ());
        let score = analysis.unwrap().lines[0].score;
        println!("{}: {score}", gomoku_game::join_points(end.game().points()));
        uneven += usize::from(score.value().abs() > 300);
        decided += usize::from(score.win_in().is_some());
    }
    println!("of 26: {uneven} beyond 300, {decided} decided, {:?}", clock.elapsed());
}
