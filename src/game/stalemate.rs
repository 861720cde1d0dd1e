//! Renju's end when every empty point is forbidden to black.
//!
//! Black has to pass, and white may then draw by passing too. So white has a win or a draw, and
//! the few points that are left are played out to tell which.

use super::board::{Board, Cell};
use super::{DIRECTIONS, Point, Rules, Stone, lines, renju};

/// Only a board that was made up for it needs more positions than this.
const MOST_POSITIONS: usize = 2_000;

/// Whether white, to move after black's pass, can force a five.
pub(super) fn white_wins(board: &Board, rules: Rules) -> bool {
    Ending { board: board.clone(), rules, positions: 0 }.white_wins()
}

struct Ending {
    board: Board,
    rules: Rules,
    positions: usize,
}

impl Ending {
    fn white_wins(&mut self) -> bool {
        self.positions += 1;
        let mut points = self.empty_points();
        if points.iter().any(|&point| self.makes_five(point, Stone::White)) {
            return true;
        }
        if self.positions > MOST_POSITIONS
            || !lines::can_complete(&self.board, self.rules, Stone::White, points.len())
        {
            return false;
        }
        // The points that bring a five nearest come first.
        points.sort_by_cached_key(|&point| self.white_lacks(point));
        points.into_iter().any(|point| {
            self.positions <= MOST_POSITIONS && !self.after(point, Stone::White, Self::black_holds)
        })
    }

    /// A white stone can make a point legal again.
    fn black_holds(&mut self) -> bool {
        let mut points = self.empty_points();
        points.retain(|&point| renju::foul(&self.board, point).is_none());
        points.iter().any(|&point| self.makes_five(point, Stone::Black))
            || !self.white_wins()
            || points.into_iter().any(|point| !self.after(point, Stone::Black, Self::white_wins))
    }

    /// The fewest stones that white needs for a five through the point.
    fn white_lacks(&self, point: Point) -> usize {
        let win = self.rules.win() as i8;
        let lacking = DIRECTIONS.into_iter().flat_map(|direction| {
            let starts = (1 - win..=0).filter_map(move |steps| point.step(direction, steps));
            starts.filter_map(move |start| {
                lines::lacking(&self.board, self.rules, Stone::White, start, direction)
            })
        });
        lacking.min().unwrap_or(usize::MAX)
    }

    fn after(&mut self, point: Point, stone: Stone, judge: fn(&mut Self) -> bool) -> bool {
        self.board.set(point, Some(stone));
        let verdict = judge(self);
        self.board.set(point, None);
        verdict
    }

    fn makes_five(&self, point: Point, stone: Stone) -> bool {
        lines::winning_runs(&self.board, self.rules, point, stone).next().is_some()
    }

    fn empty_points(&self) -> Vec<Point> {
        self.rules.points().filter(|&point| self.board.cell(point) == Cell::Empty).collect()
    }
}
