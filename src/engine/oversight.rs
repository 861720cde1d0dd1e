//! What the low levels overlook on a large board: the shapes that people overlook.

use fastrand::Rng;

use super::board::{Board, Cell, Shape, Threat};
use gomoku_game::{DIRECTIONS, Point, Position};

/// A row whose stones are all further than this from the last move is out of sight.
const NEAR: u8 = 3;

/// The other side's stones on one line, which make an open three or half of a double threat.
#[derive(PartialEq, Eq)]
struct Row {
    stones: Vec<Point>,
    is_open_three: bool,
    is_split: bool,
    is_diagonal: bool,
}

impl Row {
    /// How hard the row is to notice, from 0 to 6.
    fn difficulty(&self, last: Point) -> u32 {
        let is_far = self.stones.iter().all(|stone| stone.distance(last) > NEAR);
        let is_second_half = !self.is_open_three && !self.stones.contains(&last);
        2 * u32::from(self.is_split)
            + u32::from(self.is_diagonal)
            + u32::from(is_far)
            + 2 * u32::from(is_second_half)
    }

    fn is_plain_three(&self) -> bool {
        self.is_open_three && !self.is_split && !self.is_diagonal
    }
}

/// The position without one stone of a row that was overlooked, or `None` if all were seen.
/// A row of difficulty 3 is overlooked `percent` times in a hundred.
pub(super) fn as_seen(
    position: &Position,
    last: Point,
    percent: u8,
    rng: &mut Rng,
) -> Option<Position> {
    let rows = rows(position);
    // With a stone missing, the search might prefer a false attack to blocking a plain three.
    if rows.iter().any(Row::is_plain_three) {
        return None;
    }
    let is_overlooked = |row: &&Row| rng.u32(..300) < u32::from(percent) * row.difficulty(last);
    let row = rows.iter().find(is_overlooked)?;
    let missed = *row.stones.iter().max_by_key(|stone| stone.distance(last))?;
    let seen = position.stones().filter(|&(point, _)| point != missed);
    Position::from_stones(position.rules(), seen, position.next()).ok()
}

/// The other side's open threes, or if it has none, the rows that can grow into a double threat.
fn rows(position: &Position) -> Vec<Row> {
    let (board, other) = (Board::new(position), position.next().opponent());
    let cells = || board.empty().iter().flat_map(|cell| (0..4).map(move |line| (cell, line)));
    let shape = |cell, line| board.shapes(cell, other).along(line);
    let has_open_three = cells().any(|(cell, line)| shape(cell, line) == Shape::OpenFour);
    let is_threat = |&(cell, line): &(Cell, usize)| {
        if has_open_three {
            return shape(cell, line) == Shape::OpenFour;
        }
        let strong = (0..4).filter(|&line| shape(cell, line) >= Shape::OpenThree);
        shape(cell, line) >= Shape::OpenThree
            && strong.count() > 1
            && board.pattern(cell, other).at_least(Threat::DoubleThree)
    };
    let mut rows = Vec::new();
    for (cell, line) in cells().filter(is_threat) {
        let row = row_through(position, cell.into(), line, shape(cell, line));
        if !rows.contains(&row) {
            rows.push(row);
        }
    }
    rows
}

/// The row that a stone on `point` would turn into `shape`.
fn row_through(position: &Position, point: Point, line: usize, shape: Shape) -> Row {
    let (rules, other) = (position.rules(), position.next().opponent());
    let side = |sign: i8| {
        (1..rules.win() as i8)
            .map_while(move |steps| point.step(DIRECTIONS[line], sign * steps))
            .take_while(|&at| position.stone_at(at) != Some(position.next()))
            .filter(move |&at| position.stone_at(at) == Some(other))
    };
    let mut stones: Vec<_> = side(-1).chain(side(1)).collect();
    stones.sort_unstable();
    let unbroken = stones.chunk_by(|a, b| a.distance(*b) == 1).map(<[Point]>::len).max();
    let needed = rules.win() - if shape.is_four() { 2 } else { 3 };
    Row {
        is_open_three: shape == Shape::OpenFour,
        is_split: unbroken.unwrap_or(0) < needed,
        is_diagonal: line >= 2,
        stones,
    }
}
