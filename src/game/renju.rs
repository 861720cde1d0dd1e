//! The moves that renju forbids to black.

use std::fmt;

use super::board::{Board, Cell};
use super::{DIRECTIONS, Direction, Point, Stone};

/// Why renju forbids a black move.
///
/// ```
/// # use gomoku_game::{Foul, MoveError, Point, Position, Rules, Stone};
/// let stones = [(7, 5), (7, 6), (5, 7), (6, 7)].map(|(r, c)| (Point::new(r, c), Stone::Black));
/// let position = Position::from_stones(Rules::RENJU, stones, Stone::Black)?;
/// let h8 = Point::new(7, 7);
/// assert_eq!(position.check(h8), Err(MoveError::Forbidden(h8, Foul::DoubleThree)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Foul {
    /// Two rows that can each become a straight four.
    DoubleThree,
    /// Two rows that one stone each would make exactly five.
    DoubleFour,
    /// Six or more in a row.
    Overline,
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::DoubleThree => "double three",
            Self::DoubleFour => "double four",
            Self::Overline => "overline",
        })
    }
}

/// One line through a point, and its black stones that could share a five with the point.
#[derive(Clone, Copy)]
struct Reach {
    direction: Direction,
    stones: usize,
}

/// What a black stone at the empty `point` would be forbidden for.
pub(super) fn foul(board: &Board, point: Point) -> Option<Foul> {
    // Every foul needs two more black stones in each of two lines, or four in one. Few moves have
    // them, and counting is far quicker than looking at shapes.
    let lines = DIRECTIONS
        .map(|direction| Reach { direction, stones: stones_in_reach(board, point, direction) });
    if lines.iter().map(|line| line.stones / 2).sum::<usize>() < 2 {
        return None;
    }
    let lines_with = |least| {
        lines.into_iter().filter(move |line| line.stones >= least).map(|line| line.direction)
    };
    let lengths = || lines_with(4).map(|direction| board.run(point, direction, Stone::Black).len());
    if lengths().any(|length| length == 5) {
        return None;
    }
    if lengths().any(|length| length > 5) {
        return Some(Foul::Overline);
    }
    with_black(&mut board.clone(), point, |board| {
        if lines_with(3).map(|direction| fours(board, point, direction)).sum::<usize>() >= 2 {
            return Some(Foul::DoubleFour);
        }
        // Shapes first: the recursion is needed only where two lines look like threes.
        let growths = lines.map(|Reach { direction, stones }| match stones {
            2.. => straight_four_points(board, point, direction),
            _ => [None; 2],
        });
        if growths.iter().filter(|points| **points != [None; 2]).count() < 2 {
            return None;
        }
        let is_three = |points: &[Option<Point>; 2]| {
            let is_playable = |&next: &Point| {
                !run_lengths(board, next).contains(&5) && foul(board, next).is_none()
            };
            points.iter().flatten().any(is_playable)
        };
        (growths.into_iter().filter(is_three).count() >= 2).then_some(Foul::DoubleThree)
    })
}

/// The black stones that could share a five with `point` in one line.
fn stones_in_reach(board: &Board, point: Point, direction: Direction) -> usize {
    let mut stones = 0;
    for sign in [-1, 1] {
        for steps in 1..5 {
            match board.cell_along(point, direction, sign * steps) {
                Cell::Stone(Stone::Black) => stones += 1,
                Cell::Empty => {}
                _ => break,
            }
        }
    }
    stones
}

fn with_black<T>(board: &mut Board, point: Point, look: impl FnOnce(&mut Board) -> T) -> T {
    board.set(point, Some(Stone::Black));
    let seen = look(board);
    board.set(point, None);
    seen
}

fn run_lengths(board: &Board, point: Point) -> [usize; 4] {
    DIRECTIONS.map(|direction| board.run(point, direction, Stone::Black).len())
}

/// The empty points that touch the run through `point`.
fn open_ends(board: &Board, point: Point, direction: Direction) -> [Option<Point>; 2] {
    let ends = board.run(point, direction, Stone::Black).ends();
    ends.map(|end| point.step(direction, end).filter(|&end| board.cell(end) == Cell::Empty))
}

fn ways_to_five(board: &Board, point: Point, direction: Direction) -> usize {
    let ends = open_ends(board, point, direction).into_iter().flatten();
    ends.filter(|&end| board.run(end, direction, Stone::Black).len() == 5).count()
}

fn is_straight_four(board: &Board, point: Point, direction: Direction) -> bool {
    board.run(point, direction, Stone::Black).len() == 4
        && ways_to_five(board, point, direction) == 2
}

/// A straight four is one four; `X.XXX.X` is two.
fn fours(board: &Board, point: Point, direction: Direction) -> usize {
    ways_to_five(board, point, direction) - usize::from(is_straight_four(board, point, direction))
}

fn straight_four_points(
    board: &mut Board,
    point: Point,
    direction: Direction,
) -> [Option<Point>; 2] {
    open_ends(board, point, direction).map(|end| {
        end.filter(|&end| with_black(board, end, |board| is_straight_four(board, point, direction)))
    })
}
