//! Contests: the openings phase by phase, and passes.

use std::time::Duration;

use fastrand::Rng;

use super::testing::{crowded_position, value_with_passes};
use super::*;

const TEN: &str = "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10";

fn renju(opening: Opening, script: &str) -> Contest {
    Contest::scripted(Terms::renju(opening), script)
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

/// The seat of each step, and then of the turn that is due.
fn seats(contest: &Contest) -> String {
    let seats = contest.entries().iter().map(|it| it.seat).chain(contest.turn().map(|it| it.seat));
    seats.map(|seat| ['1', '2'][seat.index()]).collect()
}

#[test]
fn each_opening_gives_each_step_to_the_right_player() {
    use Opening::*;
    let ten = format!("h8 keep h9 swap j10 keep g8 ten {TEN} a4 o15");
    for (opening, script, expected, black) in [
        (Pro, "h8 h9 h11", "1212", Seat::First),
        (Swap, "a1 b2 c3 swap", "11121", Seat::Second),
        (Swap2, "a1 b2 c3 add d4 e5 swap", "11122211", Seat::Second),
        (Rif, "h8 h9 j10 keep g8 g9 i7 i7 a1", "1112211221", Seat::First),
        (Rif, "h8 h9 j10 swap g8 g9 i7 g9 a1", "1112122112", Seat::Second),
        (Yamaguchi, "h8 h9 j10 3 swap g8 g9 i7 i8 i8 a1", "111121222112", Seat::Second),
        (Yamaguchi, "h8 h9 j10 1 keep g8 g9 a1", "111122121", Seat::First),
        (Soosorv8, "h8 h9 j10 swap g8 2 swap g9 i7 g9 a1", "111211211221", Seat::First),
        (Taraguchi10, "h8 swap h9 swap j10 swap g8 swap d4 swap a1", "121212121212", Seat::Second),
        (Taraguchi10, "h8 keep h9 keep j10 keep g8 keep d4 keep a1", "122112211221", Seat::First),
        (Taraguchi10, &ten, "122121122222222222112", Seat::Second),
    ] {
        let mut contest = renju(opening, script);
        assert_eq!(
            (seats(&contest).as_str(), contest.seat_of(Stone::Black)),
            (expected, black),
            "{script}"
        );
        assert!(contest.is_past_opening() && contest.check(Step::Pass).is_ok(), "{script}");
        while contest.undo().is_some() {
            assert_eq!(contest.check(Step::Pass), Err(StepError::PassInOpening), "{script}");
        }
    }
}

#[test]
fn stones_stay_in_their_zones() {
    for (opening, script, open) in [
        (Opening::Taraguchi10, "", 1),
        (Opening::Taraguchi10, "h8 keep", 9 - 1),
        (Opening::Taraguchi10, "h8 keep h9 keep", 25 - 2),
        (Opening::Taraguchi10, "h8 keep h9 keep j10 keep", 49 - 3),
        (Opening::Taraguchi10, "h8 keep h9 keep j10 keep g8 swap", 81 - 4),
        (Opening::Taraguchi10, "h8 keep h9 keep j10 keep g8 ten", 225 - 4),
        (Opening::Soosorv8, "h8 h9", 25 - 2),
        (Opening::Rif, "h8 h9 j10", 0),
        (Opening::Rif, "h8 h9 j10 keep", 225 - 3),
        (Opening::Rif, "h8 h9 j10 keep g8 g9 i7", 2),
        (Opening::LongPro, "h8 h9", 225 - 49),
    ] {
        assert_eq!(renju(opening, script).open_points().len(), open, "{opening} {script}");
    }
}

#[test]
fn a_declaration_has_limits() {
    for (opening, script, most) in
        [(Opening::Soosorv8, "h8 h9 j10 keep g8", 8), (Opening::Yamaguchi, "h8 h9 j10", 26)]
    {
        let contest = renju(opening, script);
        assert!(contest.check(Step::Declare(most)).is_ok());
        for step in [Step::Declare(0), Step::Declare(most + 1), Step::Place(point("a1"))] {
            assert_eq!(contest.check(step), Err(StepError::MustDeclare(most)));
        }
    }
}

#[test]
fn a_fifth_is_refused_with_its_twin_under_the_symmetry_that_the_stones_have() {
    for (stones, offers, refused, twin) in [
        ("h8 h9 h6 3 keep h7", "a1 g9", "i9", Some(("g9", 'B'))),
        ("h8 i9 f6 3 keep g7", "h7", "g8", Some(("h7", 'A'))),
        ("h8 i9 f6 3 keep g7", "h7", "h9", None),
        ("h8 h9 j10 3 keep g8", "g9", "i9", None),
    ] {
        let contest = renju(Opening::Yamaguchi, &format!("{stones} {offers}"));
        let refusal = twin.map(|(twin, letter)| StepError::Symmetric {
            point: point(refused),
            twin: point(twin),
            letter,
        });
        assert_eq!(contest.check(Step::Offer(point(refused))).err(), refusal);
        let again = contest.offers()[0];
        assert_eq!(contest.check(Step::Offer(again)), Err(StepError::AlreadyOffered(again)));
        assert_eq!(contest.check(Step::Place(point("o15"))), Err(StepError::MustOffer));
    }
}

#[test]
fn undo_and_redo_retrace_every_opening() {
    let mut rng = Rng::with_seed(1);
    for opening in Opening::ALL.into_iter().cycle().take(90) {
        let terms = Terms { clock: "5+3".parse().ok(), ..Terms::renju(opening) };
        let mut contest = Contest::new(terms).unwrap();
        let state =
            |it: &Contest| (it.turn(), it.position().clone(), it.clocks(), it.open_offers());
        let mut states = vec![state(&contest)];
        while contest.turn().is_some() && states.len() < 30 {
            contest.spend(Duration::from_secs(1));
            contest.apply(contest.random_step(&mut rng)).unwrap();
            states.push(state(&contest));
        }
        for expected in states.iter().rev().skip(1) {
            contest.undo();
            assert_eq!(state(&contest), *expected);
        }
        for expected in &states[1..] {
            contest.redo();
            assert_eq!(state(&contest), *expected);
        }
    }
}

#[test]
fn ten_offers_earn_one_increment() {
    let terms = Terms { clock: "1+5".parse().ok(), ..Terms::renju(Opening::Taraguchi10) };
    let seconds =
        |script: &str| Contest::scripted(terms, script).clocks().unwrap().map(|it| it.as_secs());
    let start = "h8 keep h9 keep j10 keep g8";
    assert_eq!([seconds(start), seconds(&format!("{start} ten {TEN}"))], [[70, 70], [75, 70]]);
}

#[test]
fn given_moves_lead_to_the_phase_that_is_due() {
    use Required::{Choose, Declare, Offer, Place};
    let swap = |held, third| Choose { held, third };
    for (opening, moves, due) in [
        (Opening::Taraguchi10, "h8 h9 j10", swap(Stone::White, None)),
        (Opening::Taraguchi10, "h8 h9 j10 g8", swap(Stone::Black, Some(Choice::OfferTen))),
        (Opening::Taraguchi10, "h8 h9 j10 g8 g9", swap(Stone::White, None)),
        (Opening::Taraguchi10, "h8 h9 j10 g8 a1", Place(Stone::White)),
        (Opening::Rif, "h8 h9 j10 g8", Offer { number: 1, count: 2 }),
        (Opening::Rif, "h8 h9 j10 g8 g9 a1 a2", Place(Stone::White)),
        (Opening::Yamaguchi, "h8 h9 j10", Declare { most: 26 }),
        (Opening::Soosorv8, "h8 h9 j10 g8", Declare { most: 8 }),
        (Opening::Soosorv8, "h8 h9 j10 g8 g9", Place(Stone::White)),
    ] {
        let line = renju(Opening::Free, moves);
        let contest = Contest::from_line(line.game(), Terms::renju(opening)).unwrap();
        assert_eq!(contest.turn().unwrap().required, due, "{opening} {moves}");
        assert_eq!((contest.seat_of(Stone::Black), contest.offers()), (Seat::First, vec![]));
    }
    let mut contest = renju(Opening::Taraguchi10, "h8");
    assert!(matches!(contest.place_given(point("h10")), Err(StepError::Zone(Zone::Within(1), _))));
    assert_eq!(contest.entries().len(), 1);
}

#[test]
fn two_passes_in_a_row_draw_in_renju_alone() {
    assert_eq!(renju(Opening::Free, "h8 h9 h7 pass i9 pass j9").outcome(), None);
    let mut contest = renju(Opening::Free, "h8 h9 h7 pass pass");
    assert_eq!(contest.position().outcome(), Some(Outcome::draw(Reason::Passes)));
    contest.undo();
    assert_eq!(contest.position().to_move(), Some(Stone::Black));
    assert_eq!(Contest::casual(Rules::GOMOKU).check(Step::Pass), Err(StepError::PassOutsideRenju));

    // A record may go on after them, and the draw is there again on the way back.
    let mut game = renju(Opening::Free, "h8 h9 h7 pass pass").game().clone();
    game.play_recorded(Move::new(Stone::White, point("a1")).into()).unwrap();
    assert_eq!(game.status(), Status::InProgress);
    game.undo();
    assert_eq!(game.status(), Status::Draw);
}

#[test]
fn nobody_passes_within_the_first_three_moves_but_in_a_stored_game() {
    for script in ["", "h8", "h8 h9"] {
        let mut contest = renju(Opening::Free, script);
        assert_eq!(contest.apply(Step::Pass), Err(StepError::PassTooEarly));
        assert_eq!(contest.pass_given(), Err(StepError::PassTooEarly));
        contest.apply_timed(Step::Pass, Clocks::default()).unwrap();
        assert_eq!(Contest::from_game(contest.game(), None).entries(), contest.entries());
    }
    let set_up = renju(Opening::Free, "h8 h9 h7").position().clone();
    assert!(Contest::from_position(set_up, None).check(Step::Pass).is_ok());
}

#[test]
fn a_game_that_ends_without_a_line_has_the_result_of_playing_on() {
    let (mut rng, mut wins, mut draws) = (Rng::with_seed(3), 0, 0);
    for next in Stone::BOTH.into_iter().cycle().take(600) {
        let position = crowded_position(&mut rng, next);
        if let Some(Outcome { winner, .. }) = position.outcome() {
            assert_eq!(value_with_passes(&position, false), -i8::from(winner.is_some()));
            *(if winner.is_some() { &mut wins } else { &mut draws }) += 1;
        }
    }
    assert!(wins > 20 && draws > 20, "{wins} {draws}");
}

#[test]
fn a_record_may_play_out_a_win_over_a_black_without_a_legal_point() {
    let mut rng = Rng::with_seed(4);
    let start = std::iter::repeat_with(|| crowded_position(&mut rng, Stone::Black))
        .find(|it| it.empty_points().count() == 1 && it.status() == Status::Won(Stone::White))
        .unwrap();
    let (last, mut game) =
        (start.empty_points().next().unwrap(), Game::from_position(start.clone()));
    game.play_recorded(Ply::pass(Stone::Black)).unwrap();
    game.play_recorded(Move::new(Stone::White, last).into()).unwrap();
    assert_eq!(game.position().outcome(), Some(Outcome::win(Stone::White, Reason::Line)));
    while game.undo().is_some() {}
    assert_eq!(*game.position(), start);
}

#[test]
fn passes_win_no_game_that_is_drawn_early() {
    let (rules, mut rng) =
        (Rules::new(6, 5).unwrap().with_rule(Rule::Renju).unwrap(), Rng::with_seed(2));
    let mut checked = 0;
    while checked < 40 {
        let mut position = Position::new(rules);
        let mut points: Vec<_> = rules.points().collect();
        rng.shuffle(&mut points);
        for point in points {
            let _ = position.play(point);
        }
        // Where a line is still open, only the count of moves has drawn the game.
        let filled = |stone| {
            position.empty_points().fold(position.clone(), |all, at| all.with(Move::new(stone, at)))
        };
        let can_fill = |stone| position.empty_points().any(|at| filled(stone).would_win(at, stone));
        if position.outcome() == Some(Outcome::draw(Reason::NoLineLeft))
            && position.empty_points().count() <= 4
            && Stone::BOTH.into_iter().any(can_fill)
        {
            assert_eq!(value_with_passes(&position, false), 0, "{position:?}");
            checked += 1;
        }
    }
}
