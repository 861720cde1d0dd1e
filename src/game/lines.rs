//! Which lines win, and whether one can still be made.

use super::board::{Board, Cell, Run};
use super::{DIRECTIONS, Direction, Point, Rules, Stone};

/// The winning runs that a `stone` at `point` makes.
pub(super) fn winning_runs(
    board: &Board,
    rules: Rules,
    point: Point,
    stone: Stone,
) -> impl Iterator<Item = (Direction, Run)> {
    DIRECTIONS
        .into_iter()
        .map(move |direction| (direction, board.run(point, direction, stone)))
        .filter(move |&(direction, run)| match run.len().cmp(&rules.win()) {
            std::cmp::Ordering::Less => false,
            std::cmp::Ordering::Equal => {
                let ends = run.ends().map(|end| board.cell_along(point, direction, end));
                ends_allow_win(rules, stone, ends)
            }
            std::cmp::Ordering::Greater => rules.rule().overline_wins(stone),
        })
}

/// Whether some line could still be filled by `stone` with `moves` moves, and would win.
pub(super) fn can_complete(board: &Board, rules: Rules, stone: Stone, moves: usize) -> bool {
    let is_open = |start, direction| {
        lacking(board, rules, stone, start, direction).is_some_and(|missing| missing <= moves)
    };
    rules.points().any(|start| DIRECTIONS.into_iter().any(|direction| is_open(start, direction)))
}

/// How many stones the line from `start` lacks, if `stone` could still fill it and win.
#[inline]
pub(super) fn lacking(
    board: &Board,
    rules: Rules,
    stone: Stone,
    start: Point,
    direction: Direction,
) -> Option<usize> {
    let (win, mut missing) = (rules.win() as i8, 0);
    for steps in 0..win {
        match board.cell_along(start, direction, steps) {
            Cell::Empty => missing += 1,
            Cell::Stone(owner) if owner == stone => {}
            _ => return None,
        }
    }
    let ends = [-1, win].map(|end| board.cell_along(start, direction, end));
    ends_allow_win(rules, stone, ends).then_some(missing)
}

/// Whether a line of the win length wins between these two cells.
fn ends_allow_win(rules: Rules, stone: Stone, ends: [Cell; 2]) -> bool {
    if ends.contains(&Cell::Stone(stone)) {
        return rules.rule().overline_wins(stone);
    }
    rules.rule().closed_line_wins() || ends != [Cell::Stone(stone.opponent()); 2]
}
