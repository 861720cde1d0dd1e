//! The computer's decisions in openings, and its passes.

use fastrand::Rng;

use crate::{Computer, Engine, Level, Limits, Stop};
use gomoku_game::testing::value_with_passes;
use gomoku_game::{Contest, Opening, Point, Position, Rule, Rules, Step, Terms};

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
