//! The levels, as players of whole contests.

use std::time::Duration;

use fastrand::Rng;

use crate::testing::{games, random_move};
use crate::{Computer, Level, Stop};
use gomoku_game::{
    Choice, Contest, Opening, Position, Rules, Status, Step, Stone, Terms, split_points,
};

fn computer(level: u8, seed: u64) -> Computer {
    Computer::new(Level::new(level).unwrap(), seed)
}

fn decide(computer: &mut Computer, contest: &Contest) -> Step {
    computer.decide(contest, &Stop::default()).unwrap()
}

fn contest(size: usize, opening: Opening, moves: &str) -> Contest {
    let mut contest =
        Contest::new(Terms { opening, ..Terms::casual(Rules::new(size, 5).unwrap()) }).unwrap();
    split_points(moves).for_each(|word| contest.apply(Step::Place(word.parse().unwrap())).unwrap());
    contest
}

fn play_out(mut contest: Contest, players: &mut [Computer; 2]) -> Contest {
    while let Some(turn) = contest.turn() {
        contest.apply(decide(&mut players[turn.seat.index()], &contest)).unwrap();
    }
    contest
}

#[test]
fn the_top_level_never_loses_tic_tac_toe() {
    fn every_game(contest: &mut Contest, computer: &mut Computer, side: Stone) -> usize {
        let Some(stone) = contest.position().to_move() else {
            assert_ne!(contest.position().status(), Status::Won(side.opponent()), "{contest:?}");
            return 1;
        };
        let steps = if stone == side {
            vec![decide(computer, contest)]
        } else {
            contest.position().empty_points().map(Step::Place).collect()
        };
        let follow = |step| {
            contest.apply(step).unwrap();
            let games = every_game(contest, computer, side);
            contest.undo();
            games
        };
        steps.into_iter().map(follow).sum()
    }
    for (side, seed) in [(Stone::Black, 1), (Stone::White, 2)] {
        let mut contest = Contest::new(Terms::casual(Rules::TIC_TAC_TOE)).unwrap();
        assert!(every_game(&mut contest, &mut computer(10, seed), side) > 50);
    }
}

#[test]
fn every_level_from_1_wins_before_it_blocks_and_blocks_before_all_else() {
    let both_have_four = contest(15, Opening::Free, "a1 a3 b1 b3 c1 c3 d1 d3");
    let white_has_four = contest(15, Opening::Free, "h8 a3 i8 b3 j8 c3 o15 d3");
    for (level, seed) in (1..=10).flat_map(|level| (0..4).map(move |seed| (level, seed))) {
        let mut computer = computer(level, seed);
        assert_eq!(decide(&mut computer, &both_have_four), Step::Place("e1".parse().unwrap()));
        assert_eq!(decide(&mut computer, &white_has_four), Step::Place("e3".parse().unwrap()));
    }
}

#[test]
fn every_game_and_opening_is_played_to_its_end() {
    let mut rng = Rng::with_seed(6);
    for rules in games(&[(3, 3), (5, 4), (5, 5), (9, 3), (9, 5), (9, 7)]) {
        for opening in Opening::ALL {
            if let Ok(contest) = Contest::new(Terms { opening, ..Terms::casual(rules) }) {
                let mut players = [0, 1].map(|_| computer(rng.u8(0..=6), rng.u64(..)));
                assert!(play_out(contest, &mut players).outcome().is_some());
            }
        }
    }
}

#[test]
fn a_step_depends_only_on_level_seed_and_game() {
    for level in [0, 2, 4, 6] {
        let mut players = [computer(level, 9), computer(level, 9)];
        let mut game = play_out(contest(9, Opening::Swap2, ""), &mut players);
        while let Some(entry) = game.undo() {
            assert_eq!(decide(&mut players[0], &game), entry.step);
            assert_eq!(decide(&mut computer(level, 9), &game), entry.step);
        }
    }
}

#[test]
fn seeds_vary_the_game() {
    for level in [1, 4, 7] {
        let start = contest(15, Opening::Free, "h8");
        let replies: Vec<_> =
            (0..8).map(|seed| decide(&mut computer(level, seed), &start)).collect();
        assert!(replies.iter().any(|&reply| reply != replies[0]));
    }
}

#[test]
fn it_takes_the_side_that_is_winning() {
    let choice = |moves| decide(&mut computer(7, 1), &contest(15, Opening::Swap, moves));
    assert_eq!(choice("h8 a1 h9"), Step::Choose(Choice::Take(Stone::Black)));
    assert_eq!(choice("a1 h8 o15"), Step::Choose(Choice::Take(Stone::White)));
}

#[test]
fn it_completes_an_offer_that_was_handed_two_more_stones() {
    let mut contest = contest(15, Opening::Swap2, "h8 h9 c3");
    contest.apply(Step::Choose(Choice::AddTwo)).unwrap();
    let mut computer = computer(6, 1);
    for _ in 0..3 {
        contest.apply(decide(&mut computer, &contest)).unwrap();
    }
    assert!(contest.colours_settled());
}

#[test]
fn it_moves_with_an_empty_clock_and_when_stopped() {
    let (mut position, mut rng, stop) =
        (Position::new(Rules::GOMOKU), Rng::with_seed(7), Stop::default());
    for _ in 0..6 {
        position.play(random_move(&position, &mut rng).unwrap()).unwrap();
    }
    let mut timed = Contest::from_position(position.clone(), Some("60+0".parse().unwrap()));
    timed.set_clocks([Duration::from_millis(1); 2]);
    assert!(timed.check(decide(&mut computer(10, 1), &timed)).is_ok());

    stop.stop();
    let casual = Contest::from_position(position, None);
    computer(10, 1).ponder(&casual, &stop);
    assert!(casual.check(computer(10, 1).decide(&casual, &stop).unwrap()).is_ok());
}

#[test]
fn each_low_level_beats_the_one_below() {
    for (level, games) in [(1, 300), (2, 40), (3, 40), (4, 40), (5, 40)] {
        let wins = (0..games).filter(|&seed| {
            let stronger = seed as usize % 2;
            let mut players =
                [0, 1].map(|seat| computer(if seat == stronger { level } else { level - 1 }, seed));
            let end = play_out(contest(15, Opening::LongPro, ""), &mut players);
            end.position().status() == Status::Won(Stone::BOTH[stronger])
        });
        let wins = wins.count() as u64;
        assert!(wins * 100 >= games * 60, "level {level} won {wins} of {games}");
    }
}

#[test]
fn level_0_sometimes_misses_a_win_or_a_block() {
    for (moves, point) in [("a1 h8 b1 h10 c1 j8 d1 m3", "e1"), ("h8 a3 i8 b3 m8 c3 o15 d3", "e3")] {
        let (contest, step) =
            (contest(15, Opening::Free, moves), Step::Place(point.parse().unwrap()));
        let found = (0..100).filter(|&seed| decide(&mut computer(0, seed), &contest) == step);
        assert!((40..80).contains(&found.count()), "{moves}");
    }
}

#[test]
fn a_plain_three_is_blocked_wherever_the_last_move_was() {
    let contest = contest(19, Opening::Free, "j10 a1 k10 a19 l10 s1 c4 s19 d5");
    for (level, seed) in (2..=4).flat_map(|level| (0..50).map(move |seed| (level, seed))) {
        let Step::Place(point) = decide(&mut computer(level, seed), &contest) else { panic!() };
        assert!(["i10", "m10"].contains(&point.to_string().as_str()), "level {level}: {point}");
    }
}

#[test]
fn levels_are_0_to_10() {
    assert_eq!([" 10".parse(), "0".parse()], [Ok(Level::MAX), Ok(Level::MIN)]);
    assert_eq!("11".parse::<Level>().unwrap_err().to_string(), "\"11\" is not a level (0 to 10)");
}
