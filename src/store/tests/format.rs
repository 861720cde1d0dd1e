use std::time::Duration;

use fastrand::Rng;

use super::game_of;
use crate::game::testing::crowded_position;
use crate::game::{
    Choice, Contest, Opening, Outcome, Point, Position, Reason, Rule, Rules, Seat, Step, Stone,
    Terms, split_points,
};
use crate::store::format::{parse, parse_head};
use crate::store::{Player, SavedGame};
use crate::words::Words;

/// Written by the first release. It must open for ever, so it is never written again.
const VERSION_1: &str = include_str!("../../../tests/fixtures/save-v1.sgf");

const VERSION_2: &str = include_str!("../../../tests/fixtures/save-v2.sgf");

/// Everything that can be seen of a contest.
fn assert_same(one: &SavedGame, other: &SavedGame) {
    let (a, b) = (&one.contest, &other.contest);
    assert_eq!((a.terms(), a.entries(), a.undone()), (b.terms(), b.entries(), b.undone()));
    assert_eq!((a.clocks(), a.outcome(), a.turn()), (b.clocks(), b.outcome(), b.turn()));
    assert_eq!((a.game().start(), a.position()), (b.game().start(), b.position()));
    assert_eq!((&one.players, one.seed), (&other.players, other.seed));
}

#[test]
fn a_save_of_version_1_opens() {
    let rules = Rules::new(15, 5).unwrap().with_rule(Rule::Renju).unwrap();
    let terms = Terms { rules, opening: Opening::Swap2, clock: "5+3".parse().ok() };
    let mut contest = Contest::new(terms).unwrap();
    for step in ["h8", "i9", "g6", "add", "i7", "j7", "white", "k9", "a1", "o15"] {
        contest.spend(Duration::from_millis(1250));
        let step = match step {
            "add" => Step::Choose(Choice::AddTwo),
            "white" => Step::Choose(Choice::Take(Stone::White)),
            point => Step::Place(point.parse().unwrap()),
        };
        contest.apply(step).unwrap();
    }
    contest.undo();
    contest.undo();
    contest.spend(Duration::from_millis(500));
    let players =
        [Player::Person { name: Some("First player".into()) }, Player::Computer { level: 7 }];
    let game = SavedGame { contest, players, seed: Some(u64::MAX), hosting: None };
    assert_same(&parse(VERSION_1.as_bytes()).unwrap(), &game);
}

#[test]
fn a_save_of_version_2_opens() {
    let terms = Terms { clock: "5+3".parse().ok(), ..Terms::renju(Opening::Soosorv8) };
    let mut contest = Contest::new(terms).unwrap();
    for word in "h8 h9 j10 keep g8 3 swap g9 i7 j9 i7 g9 pass a1 pass pass".split(' ') {
        contest.spend(Duration::from_millis(1250));
        contest.apply(contest.step_named(word)).unwrap();
    }
    contest.undo();
    let players = [Player::Person { name: None }, Player::Computer { level: 7 }];
    let game = SavedGame { contest, players, seed: Some(1), hosting: None };
    assert_same(&parse(VERSION_2.as_bytes()).unwrap(), &game);
}

#[test]
fn a_save_opens_that_today_could_not_be_played() {
    let mut contest = Contest::casual(Rules::RENJU);
    for step in [Step::Pass, Step::Place(Rules::RENJU.centre()), Step::Pass] {
        contest.apply_timed(step, [Duration::ZERO; 2]).unwrap();
    }
    contest.undo();
    let early_pass = SavedGame { contest, ..game_of("") };
    assert_same(&parse(early_pass.to_sgf().as_bytes()).unwrap(), &early_pass);

    // Black without a legal point once drew.
    let mut rng = Rng::with_seed(1);
    let lost = std::iter::repeat_with(|| crowded_position(&mut rng, Stone::Black))
        .find(|it| it.outcome() == Some(Outcome::win(Stone::White, Reason::NoLegalMove)))
        .unwrap();
    let sgf =
        SavedGame { contest: Contest::from_position(lost.clone(), None), ..game_of("") }.to_sgf();
    assert!(sgf.contains("white:no-legal-move"), "{sgf}");
    for draw in ["draw:no-legal-move", "draw:no-line-left"] {
        let old = sgf.replace("white:no-legal-move", draw).replace("RE[W+]", "RE[0]");
        assert_eq!(*parse(old.as_bytes()).unwrap().contest.position(), lost);
    }
}

#[test]
fn the_plainest_game_is_saved_in_the_latest_version() {
    assert!(game_of("j10").to_sgf().contains("XV[2]"));
}

#[test]
fn each_step_of_renjus_openings_comes_back_as_it_was() {
    let mut rng = Rng::with_seed(2);
    for opening in Opening::ALL.into_iter().filter(|it| it.is_renju()).cycle().take(120) {
        let terms =
            Terms { clock: rng.choice(["", "5+3"]).unwrap().parse().ok(), ..Terms::renju(opening) };
        let mut contest = Contest::new(terms).unwrap();
        for point in split_points("h8 h9 j10 g8 a1").take(rng.usize(..=5)) {
            contest.place_given(point.parse().unwrap()).unwrap();
        }
        while contest.turn().is_some() && rng.u8(..20) > 0 {
            contest.spend(Duration::from_millis(rng.u64(..300)));
            contest.apply(contest.random_step(&mut rng)).unwrap();
        }
        (0..rng.u8(..4)).for_each(|_| _ = contest.undo());
        let game = SavedGame { contest, ..game_of("") };
        let sgf = game.to_sgf();
        assert_same(&parse(sgf.as_bytes()).expect(&sgf), &game);
        assert_eq!(parse_head(sgf.as_bytes()).unwrap().moves, game.contest.game().moves().len());
    }
}

fn random_contest(rng: &mut Rng) -> Contest {
    let size = rng.usize(3..=11);
    let rules = Rules::new(size, rng.usize(3..=size.min(5))).unwrap();
    let rules = rules.with_rule(rng.choice(Rule::ALL).unwrap()).unwrap_or(rules);
    let point = |rng: &mut Rng| Point::new(rng.u8(..size as u8), rng.u8(..size as u8));
    let stone = |rng: &mut Rng| rng.choice(Stone::BOTH).unwrap();
    let clock = rng.choice(["", "5+3", "0.11+0.25"]).unwrap().parse().ok();
    let terms = Terms { rules, opening: rng.choice(Opening::ALL).unwrap(), clock };
    let mut contest = Contest::new(terms).unwrap_or_else(|_| {
        let start = Position::from_stones(rules, [(point(rng), stone(rng))], stone(rng));
        Contest::from_position(start.unwrap(), clock)
    });
    for _ in 0..rng.usize(..120) {
        contest.spend(Duration::from_millis(rng.u64(..300)));
        // A step that is refused is simply not taken.
        match rng.u8(..200) {
            0 => contest.forfeit(Seat::First, Reason::Resignation),
            1 => contest.conclude(Outcome::draw(Reason::Agreement)),
            2..30 => drop(contest.undo()),
            30..40 => drop(contest.redo()),
            40..50 => drop(contest.apply(Step::Choose(Choice::AddTwo))),
            50..60 => drop(contest.apply(Step::Choose(Choice::Take(stone(rng))))),
            60..70 => drop(contest.apply(Step::Place(rules.centre()))),
            70..80 => drop(contest.apply(Step::Pass)),
            _ => drop(contest.apply(Step::Place(point(rng)))),
        }
    }
    contest
}

fn random_player(rng: &mut Rng) -> Player {
    let name =
        rng.choice(["", "a:b", "]XV[9]\\", "x;B[hh", "(;CA[gbk]é", "棋手"]).unwrap().to_owned();
    match rng.u8(..5) {
        0 => Player::Person { name: None },
        1 => Player::Person { name: Some(name) },
        2 => Player::Computer { level: rng.u8(0..=10) },
        3 => Player::Engine { name },
        _ => Player::Remote { name },
    }
}

#[test]
fn random_contests_come_back_as_they_were() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..2000 {
        let contest = random_contest(&mut rng);
        let players = [(); 2].map(|()| random_player(&mut rng));
        let game =
            SavedGame { contest, players, seed: rng.bool().then(|| rng.u64(..)), hosting: None };
        let (sgf, contest) = (game.to_sgf(), &game.contest);
        assert_same(&parse(sgf.as_bytes()).expect(&sgf), &game);
        assert_eq!(game.to_record().game().moves(), contest.game().moves());

        let head = parse_head(sgf.as_bytes()).expect(&sgf);
        assert_eq!((head.moves, head.outcome), (contest.game().moves().len(), contest.outcome()));
        assert_eq!(head.players[0], game.players[contest.seat_of(Stone::Black).index()]);
    }
}

#[test]
fn a_save_that_an_editor_rewrote_still_opens() {
    let edited = format!(
        "\u{feff}{}",
        VERSION_1
            .replace('\n', "\r\n")
            .replace(";W[kg]", "(;W[kg]C[Good.]")
            .replace(')', ")(;W[aa]))")
    );
    assert_same(&parse(edited.as_bytes()).unwrap(), &parse(VERSION_1.as_bytes()).unwrap());
    assert_eq!(parse_head(edited.as_bytes()).unwrap().moves, 6);
}

#[test]
fn what_cannot_be_continued_is_refused_by_name() {
    let plain = game_of("j10 k11").to_sgf();
    for (file, cause) in [
        (plain.replace("XV[2]", "XV[3]SZ[99]"), "saved in format version 3 by a later gomoku"),
        (plain.replace("XV[2]", ""), "not a game that gomoku saved"),
        (plain.replace("XB[person]", "XB[run:sh]"), "XB[run:sh] makes no sense"),
        (plain.replace("XB[person]", "XB[computer:11]"), "XB[computer:11] makes no sense"),
        (plain.replace("W[ki]", "W[jj]"), "line 2: move 2 (j10): j10 is already taken"),
        (plain.replace("W[ki]", "B[ki]"), "it has passes or set-up stones"),
    ] {
        let messages =
            [parse(file.as_bytes()).unwrap_err(), parse_head(file.as_bytes()).unwrap_err()];
        assert!(
            messages.iter().all(|why| Words::english().of(why).starts_with(cause)),
            "{messages:?}"
        );
    }
}
