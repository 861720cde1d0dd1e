use std::collections::HashSet;

use super::puzzle::position_after;
use super::*;
use crate::engine::{Limits, Stop};
use crate::game::{Game, Point, Position, Rule, Rules, Status, Stone, join_points, split_points};

fn game(rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(rules);
    for word in split_points(moves) {
        game.play(word.parse().unwrap()).unwrap();
    }
    game
}

fn after(position: &Position, point: Point) -> Position {
    let mut next = position.clone();
    next.play(point).unwrap();
    next
}

fn described(position: &Position) -> Vec<String> {
    let describe = |threat: Threat| {
        let name = threat.kind.name(position.rules());
        format!(
            "{} {name} {}: {}",
            threat.stone,
            join_points(threat.stones),
            join_points(threat.answers)
        )
    };
    threats(position).into_iter().map(describe).collect()
}

#[test]
fn threats_come_with_exactly_the_points_that_answer_them() {
    let on = |moves| described(&position_after(moves).unwrap());
    assert_eq!(on("g8 a1 h8 a3 i8"), ["black open three g8 h8 i8: f8 j8"]);
    assert_eq!(on("g8 e8 h8 a3 i8"), ["black open three g8 h8 i8: f8 j8 k8"]);
    assert_eq!(on("g8 a1 h8 a3 j8"), ["black open three g8 h8 j8: f8 i8 k8"]);
    assert_eq!(on("g8 f8 h8 a3 i8"), [] as [&str; 0]);
    assert_eq!(
        on("g8 a1 h8 a2 i8 a3 j8 a5"),
        ["white four a1 a2 a3 a5: a4", "black four g8 h8 i8 j8: "]
    );
    assert_eq!(described(game(Rules::TIC_TAC_TOE, "a1 b1 b2").position()), ["black two a1 b2: c3"]);
}

#[test]
fn threats_follow_the_rule() {
    let under = |rule, moves| {
        described(game(Rules::new(15, 5).unwrap().with_rule(rule).unwrap(), moves).position())
    };
    assert_eq!(under(Rule::Standard, "a8 a1 b8 c2 c8 e1 e8 g2 f8"), [] as [&str; 0]);
    assert_eq!(under(Rule::Caro, "c8 b8 d8 a1 e8 c1 f8"), ["black four c8 d8 e8 f8: g8 h8"]);
}

#[test]
fn a_hint_says_what_the_move_does() {
    let said = |moves| {
        let hint = hint(&position_after(moves).unwrap(), &Stop::default()).unwrap();
        format!("{} {}", hint.point, hint.reason)
    };
    assert_eq!(said("f8 e8 g8 g9 h8 h7 i8 i9"), "j8 wins at once");
    assert!(said("e5 f6 a1 g7 o1 i9 a15 j10").starts_with("h8 blocks the four"));
    assert!(said("g8 h7 i10 h8 f6 h9").contains("blocks the open three"));
    assert!(
        said("e8 d8 f8 j6 g8 j7 h6 k10 h7 j8")
            .starts_with("h8 makes a four and an open three, and wins in 5: h8 i8")
    );
}

/// The value of a position by trying every game.
fn minimax(position: &Position) -> Verdict {
    match position.status() {
        Status::Won(_) => Verdict::Win,
        Status::Draw => Verdict::Draw,
        Status::InProgress => {
            let replies: Vec<_> =
                position.empty_points().map(|point| minimax(&after(position, point))).collect();
            let ranked = [(Verdict::Win, Verdict::Loss), (Verdict::Draw, Verdict::Draw)];
            ranked
                .into_iter()
                .find(|(reply, _)| replies.contains(reply))
                .map_or(Verdict::Win, |(_, value)| value)
        }
    }
}

#[test]
fn every_cell_of_a_small_board_gets_its_true_value() {
    let games = ["b2", "a1", "b2 b1", "a1 c3 c1"].map(|moves| game(Rules::TIC_TAC_TOE, moves));
    for game in
        games.into_iter().chain([game(Rules::new(4, 4).unwrap(), "a1 b2 a2 c2 b1 d4 c3 a4 c1")])
    {
        let mut verdicts = Vec::new();
        study(game.position(), &Stop::default(), |insight| verdicts = insight.verdicts);
        verdicts.sort_by_key(|&(point, _)| point);
        let truth = game
            .position()
            .empty_points()
            .map(|point| (point, minimax(&after(game.position(), point))));
        assert_eq!(verdicts, truth.collect::<Vec<_>>());
    }
}

#[test]
fn the_marks_of_tic_tac_toe_reviews_are_all_true() {
    let mut rng = fastrand::Rng::with_seed(6);
    for _ in 0..30 {
        let mut game = game(Rules::TIC_TAC_TOE, ["b2 a1", "a1 b1", "b1 b2"][rng.usize(..3)]);
        let (mut expected, mut can_reach) = (Vec::new(), minimax(game.position()));
        while game.to_move().is_some() {
            let open: Vec<_> = game.position().empty_points().collect();
            game.play(open[rng.usize(..open.len())]).unwrap();
            let reached = minimax(game.position());
            // `can_reach` is the last mover's value, so the mover's is its opposite.
            expected.push(match (can_reach, reached) {
                (Verdict::Loss, Verdict::Draw | Verdict::Loss) => Some(Mark::MissedWin),
                (Verdict::Draw, Verdict::Loss) => Some(Mark::LosingMove),
                _ => None,
            });
            can_reach = reached;
        }
        let review = review(&game, &Stop::default(), |_| ()).unwrap();
        let marks: Vec<_> = review[2..].iter().map(|judged| judged.mark).collect();
        assert_eq!(marks, expected, "{:?}", game.moves());
    }
}

#[test]
fn a_review_finds_the_missed_win_and_can_be_stopped() {
    let game = game(Rules::new(15, 5).unwrap(), "h8 h9 i8 i9 j8 j9 a1 g9 f9 k9");
    let review = review(&game, &Stop::default(), |_| ()).unwrap();
    assert_eq!((review[5].mark, review[6].mark), (Some(Mark::LosingMove), Some(Mark::MissedWin)));
    assert_eq!(review[6].missed.as_ref().map(Puzzle::moves), Some(2));
    assert!(review[9].mark.is_none() && review[9].chance_of(Stone::Black) < f64::EPSILON);

    let stop = Stop::default();
    assert_eq!(super::review(&game, &stop, |_| stop.stop()), None);
}

#[test]
fn each_lesson_accepts_the_moves_that_do_what_it_asks() {
    let lessons = lessons();
    assert_eq!(lessons.len(), 6);
    for Lesson { title, position, answers, .. } in lessons {
        let does = |&point: &Point| {
            let next = after(&position, point);
            let (own, enemy): (Vec<_>, Vec<_>) =
                threats(&next).into_iter().partition(|threat| threat.stone == Stone::Black);
            match title.as_str() {
                "Five in a row" => next.status() == Status::Won(Stone::Black),
                "Block a four" | "Block an open three" => enemy.is_empty(),
                "The open three" => {
                    own.iter().any(|threat| threat.kind == Kind::Four && threat.answers.is_empty())
                }
                _ => own.len() == 2,
            }
        };
        assert_eq!(position.empty_points().filter(does).collect::<Vec<_>>(), answers, "{title}");
    }
}

#[test]
fn the_puzzles_are_many_graded_unlike_and_proven() {
    let puzzles = puzzles();
    assert!(puzzles.len() >= 300 && puzzles.is_sorted_by_key(|puzzle| puzzle.plies));
    assert_eq!(puzzles[0].moves(), 2);
    let unlike: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.position.canonical()).collect();
    assert_eq!(unlike.len(), puzzles.len());
    let mut engine = engine();
    for (puzzle, number) in puzzles.iter().zip(1..) {
        let stop = Stop::default();
        let proves = |analysis: &crate::engine::Analysis| {
            analysis.lines[0]
                .score
                .win_in()
                .is_some_and(|plies| (1..=puzzle.plies as i32).contains(&plies))
        };
        let limits = Limits::new().nodes(Puzzle::JUDGE_NODES);
        let found = engine.analyze(&puzzle.position, &limits, &stop, |so_far| {
            if proves(so_far) {
                stop.stop();
            }
        });
        assert!(proves(&found.unwrap()), "puzzle {number}");
    }
}

#[test]
fn a_puzzles_name_is_fixed_and_the_same_when_it_is_turned() {
    let id = |moves| Puzzle { position: position_after(moves).unwrap(), plies: 3 }.id();
    assert_eq!([id("a1 b3"), id("o15 m14")], ["221d66c4eec8f577"; 2]);
    assert_ne!(id("a1 b3"), id("b3 a1"));
}

#[test]
fn any_winning_attempt_holds_and_another_is_refuted() {
    let start = position_after("g8 g9 h8 h9 i8 i9").unwrap();
    let judged =
        |point: &str| judge(&after(&start, point.parse().unwrap()), 50_000, &Stop::default());
    assert!(matches!([judged("f8"), judged("j8")], [Judged::Holds(_), Judged::Holds(_)]));
    assert!(matches!(judged("a1"), Judged::Refuted(line) if line[0].row() == 8));
}

#[test]
fn a_position_is_assessed_with_its_whole_line() {
    let assessed = |position: &Position| assess(position, 300_000, &Stop::default()).unwrap();
    let renju = Rules::new(15, 5).unwrap().with_rule(Rule::Renju).unwrap();
    let start = game(renju, "h10 g9 j10 i9 h8 j8 k8 j7 g7 k7 l7 m7 i5").position().clone();
    let Assessment::Won(win) = assessed(&start) else { panic!() };
    let Assessment::Lost(loss) = assessed(&after(&start, win[0])) else { panic!() };
    assert_eq!((win.len(), loss.len()), (9, 8));
    let end = loss.iter().fold(after(&start, win[0]), |position, &point| after(&position, point));
    assert_eq!(end.status(), Status::Won(Stone::White));
    assert!(matches!(assessed(game(Rules::TIC_TAC_TOE, "b2").position()), Assessment::Drawn(_)));
}

#[test]
fn the_lines_of_hints_and_reviews_end_in_the_win_that_they_claim() {
    let assert_wins = |position: &Position, line: &[Point], plies: usize| {
        let end = line.iter().fold(position.clone(), |position, &point| after(&position, point));
        assert_eq!((end.status(), line.len()), (Status::Won(position.next()), plies));
    };
    let renju = Rules::new(15, 5).unwrap().with_rule(Rule::Renju).unwrap();
    let moves = "h8 g8 i8 i9 h9 h7 g7 f6 j10 k11";
    let start = game(renju, moves).position().clone();
    let reason = hint(&start, &Stop::default()).unwrap().reason;
    let (plies, line) = reason.split_once("wins in ").unwrap().1.split_once(": ").unwrap();
    let line: Vec<_> = split_points(line).map(|word| word.parse().unwrap()).collect();
    assert_wins(&start, &line, plies.parse().unwrap());

    let review = review(&game(renju, &format!("{moves} a1")), &Stop::default(), |_| ()).unwrap();
    assert_wins(&start, &review[10].better, review[10].missed.as_ref().unwrap().plies as usize);
}
