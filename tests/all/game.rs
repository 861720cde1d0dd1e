//! The public game library, held to a naive referee and to published counts.

use gomoku::game::{
    Foul, Game, MoveError, Ply, Point, Position, Reason, Rule, Rules, Status, StepError, Stone,
};

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn points(list: &str) -> Vec<Point> {
    list.split_whitespace().map(point).collect()
}

fn played(rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(rules);
    for point in points(moves) {
        game.play(point).unwrap();
    }
    game
}

/// A 15×15 position with black to move.
fn setup(rule: Rule, black: &str, white: &str) -> Position {
    let rules = Rules::new(15, 5).unwrap().with_rule(rule).unwrap();
    let stones = |list, stone| points(list).into_iter().map(move |point| (point, stone));
    let stones = stones(black, Stone::Black).chain(stones(white, Stone::White));
    Position::from_stones(rules, stones, Stone::Black).unwrap()
}

/// Judges a position from nothing but its stones, by looking at every window.
fn referee(position: &Position, next: Stone) -> Status {
    let rules = position.rules();
    let (size, win) = (rules.size() as i32, rules.win() as i32);
    let at = |row: i32, col: i32| position.stone_at(Point::new(row as u8, col as u8));
    let empties = (size * size) as usize - position.stones().count();
    let mut alive = false;
    for (row, col) in (0..size * size).map(|n| (n / size, n % size)) {
        for (up, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let far = [row + up * (win - 1), col + right * (win - 1)];
            if far.iter().any(|n| !(0..size).contains(n)) {
                continue;
            }
            let along = |n| at(row + up * n, col + right * n);
            for stone in Stone::BOTH {
                let (own, enemy) = (Some(stone), Some(stone.opponent()));
                let ends = [along(-1), along(win)];
                let spoilt = match rules.rule() {
                    Rule::Standard => ends.contains(&own),
                    Rule::Caro => ends == [enemy; 2],
                    Rule::CaroExact => ends.contains(&own) || ends == [enemy; 2],
                    _ => false,
                };
                if spoilt || (0..win).any(|n| along(n) == enemy) {
                    continue;
                }
                match (0..win).filter(|&n| along(n).is_none()).count() {
                    0 => return Status::Won(stone),
                    missing => alive |= missing * 2 <= empties + usize::from(stone == next),
                }
            }
        }
    }
    if alive { Status::InProgress } else { Status::Draw }
}

fn check_random_game(rules: Rules, rng: &mut fastrand::Rng) {
    let mut order: Vec<_> = rules.points().collect();
    rng.shuffle(&mut order);
    let mut game = Game::new(rules);
    let mut seen = vec![game.position().clone()];
    for (point, stone) in order.into_iter().zip(Stone::BOTH.into_iter().cycle()) {
        assert_eq!(game.to_move(), Some(stone));
        let status = game.play(point).unwrap();
        assert_eq!(status, referee(game.position(), stone.opponent()), "{game:?}");
        seen.push(game.position().clone());
        let line = game.winning_line();
        if status == Status::Won(stone) {
            assert!(line.len() >= rules.win() && line.contains(&point));
            assert!(line.iter().all(|&at| game.position().stone_at(at) == Some(stone)));
        } else {
            assert_eq!(line, []);
        }
        if status != Status::InProgress {
            break;
        }
    }
    for position in seen.iter().rev().skip(1) {
        assert!(game.undo().is_some());
        assert_eq!(game.position(), position);
    }
    assert_eq!(game.undo(), None);
    for position in &seen[1..] {
        assert!(game.redo().is_some());
        assert_eq!(game.position(), position);
    }
    assert_eq!(game.redo(), None);
}

#[test]
fn random_games_of_every_size_agree_with_the_referee() {
    let mut rng = fastrand::Rng::with_seed(1);
    for size in 3..=7 {
        for win in (3..=size).cycle().take(40) {
            check_random_game(Rules::new(size, win).unwrap(), &mut rng);
        }
    }
    // The referee is slow on a large board, so each of those has one game.
    for size in 8..=26 {
        let win = [size, 3, 4, 5, size - 1][size % 5];
        check_random_game(Rules::new(size, win).unwrap(), &mut rng);
    }
}

#[test]
fn random_games_under_other_rules_agree_with_the_referee() {
    let mut rng = fastrand::Rng::with_seed(2);
    for rule in [Rule::Standard, Rule::Caro, Rule::CaroExact] {
        for size in (6..=10).cycle().take(40) {
            check_random_game(Rules::new(size, 5).unwrap().with_rule(rule).unwrap(), &mut rng);
        }
    }
}

#[test]
fn tic_tac_toe_has_the_published_numbers_of_wins() {
    fn count(game: &mut Game, wins: &mut [u32; 2]) {
        for point in game.rules().points() {
            match game.play(point) {
                Ok(Status::InProgress) => count(game, wins),
                Ok(Status::Won(stone)) => wins[usize::from(stone == Stone::White)] += 1,
                Ok(Status::Draw) => {}
                Err(_) => continue,
            }
            game.undo();
        }
    }
    let mut wins = [0; 2];
    count(&mut Game::new(Rules::TIC_TAC_TOE), &mut wins);
    assert_eq!(wins, [131_184, 77_904]);
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = played(Rules::TIC_TAC_TOE, "a1 a2 b1 b2 c1");
    assert_eq!(game.clone().play(point("c3")), Err(MoveError::GameOver));
    game.undo();
    let before = game.clone();
    assert_eq!(game.play(point("a1")), Err(MoveError::Occupied(point("a1"))));
    assert_eq!(game.play(point("d1")), Err(MoveError::Outside(point("d1"))));
    assert!(matches!(game.play_at(256, usize::MAX), Err(MoveError::Outside(_))));
    assert_eq!(game, before);
}

#[test]
fn a_new_move_forgets_the_undone_ones() {
    let mut game = played(Rules::GOMOKU, "a1 b1");
    game.undo();
    game.play(point("c1")).unwrap();
    assert_eq!(game.redo(), None);
}

#[test]
fn a_pass_is_a_ply_of_renju_after_the_third_move() {
    assert_eq!(played(Rules::GOMOKU, "a1 b1 c1").pass(), Err(StepError::PassOutsideRenju));
    assert_eq!(played(Rules::RENJU, "a1 b1").pass(), Err(StepError::PassTooEarly));
    let mut game = played(Rules::RENJU, "a1 b1 c1");
    assert_eq!([game.pass(), game.pass()], [Ok(Status::InProgress), Ok(Status::Draw)]);
    assert_eq!(game.pass(), Err(StepError::Move(MoveError::GameOver)));
    assert_eq!((game.plies().len(), game.moves().len()), (5, 3));
    assert_eq!(game.undo(), Some(Ply::pass(Stone::Black)));
    assert_eq!(game.to_move(), Some(Stone::Black));
    assert_eq!((game.redo(), game.status()), (Some(Ply::pass(Stone::Black)), Status::Draw));
}

#[test]
fn a_draw_comes_as_soon_as_the_moves_left_cannot_fill_a_line() {
    // The middle row is still open to X, who has only one move for its two empty cells.
    let game = played(Rules::TIC_TAC_TOE, "b2 a3 b3 b1 a1 c3 c1");
    assert_eq!(game.position().outcome().unwrap().reason, Reason::NoLineLeft);
}

#[test]
fn an_overline_is_judged_by_the_rule() {
    let join = |rule| setup(rule, "a1 b1 c1 e1 f1", "").play(point("d1"));
    assert_eq!(join(Rule::Freestyle), Ok(Status::Won(Stone::Black)));
    assert_eq!(join(Rule::Caro), Ok(Status::Won(Stone::Black)));
    assert_eq!(join(Rule::Standard), Ok(Status::InProgress));
    assert_eq!(join(Rule::CaroExact), Ok(Status::InProgress));
    assert_eq!(join(Rule::Renju), Err(MoveError::Forbidden(point("d1"), Foul::Overline)));
    assert_eq!(setup(Rule::Renju, "", "a1 b1 c1 d1 e1 f1").status(), Status::Won(Stone::White));
    let six = setup(Rule::Freestyle, "a1 b1 c1 d1 e1 f1", "");
    assert_eq!(six.winning_line(), points("a1 b1 c1 d1 e1 f1"));
}

#[test]
fn in_caro_stones_close_a_five_and_the_edge_does_not() {
    assert_eq!(setup(Rule::Caro, "b1 c1 d1 e1 f1", "a1 g1").status(), Status::InProgress);
    assert_eq!(setup(Rule::Caro, "a1 b1 c1 d1 e1", "f1").status(), Status::Won(Stone::Black));
}

#[test]
fn renju_names_each_foul_and_a_five_overrides_them() {
    let foul = |black| match setup(Rule::Renju, black, "").check(point("h8")) {
        Err(MoveError::Forbidden(_, foul)) => Some(foul),
        _ => None,
    };
    assert_eq!(foul("f8 g8 h6 h7"), Some(Foul::DoubleThree));
    assert_eq!(foul("e8 f8 g8 h5 h6 h7"), Some(Foul::DoubleFour));
    assert_eq!(foul("e8 g8 i8 k8"), Some(Foul::DoubleFour));
    assert_eq!(foul("e8 f8 g8 h6 h7"), None);
    assert_eq!(foul("d8 e8 f8 g8 h5 h6 h7 h9 h10"), None);
}

#[test]
fn black_without_a_legal_point_loses_to_a_five_that_it_cannot_block() {
    // The two empty points would each make an overline. Black has to pass, and white wins at c5.
    let rows = ["XXOXOOX", "OOOXXOX", "XX.XXXO", "OXOOXOO", "XOOXOXX", "OXOOXOO", "XXX.XXO"];
    let rules = Rules::new(7, 5).unwrap().with_rule(Rule::Renju).unwrap();
    let stone = |at: Point| match rows[6 - usize::from(at.row())].as_bytes()[usize::from(at.col())]
    {
        b'X' => Some((at, Stone::Black)),
        b'O' => Some((at, Stone::White)),
        _ => None,
    };
    let position = Position::from_stones(rules, rules.points().filter_map(stone), Stone::Black);
    let outcome = position.unwrap().outcome().unwrap();
    assert_eq!((outcome.winner, outcome.reason), (Some(Stone::White), Reason::NoLegalMove));
}

#[test]
fn renju_agrees_with_known_positions() {
    // A double three, a double four and an overline.
    let own = [
        "h8 a1 i8 a3 j9 a5 j10 a7\tj8",
        "e8 d8 f8 a1 g8 a3 h5 h4 h6 a5 h7 a7\th8",
        "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9\tf8",
    ];
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/renju-forbidden.tsv");
    let table = std::fs::read_to_string(path).unwrap_or_else(|_| {
        eprintln!("skipped: {path} is not here");
        String::new()
    });
    let rules = Rules::new(15, 5).unwrap().with_rule(Rule::Renju).unwrap();
    for row in own.into_iter().chain(table.lines().skip(1)) {
        let (moves, expected) = row.split_once('\t').unwrap();
        let mut expected = points(expected);
        expected.sort();
        let forbidden = played(rules, moves).position().forbidden();
        assert_eq!(
            forbidden.into_iter().map(|(at, _)| at).collect::<Vec<_>>(),
            expected,
            "{moves}"
        );
    }
}
