//! The numbers 1 to 9 of the tic-tac-toe cells, from the top left.

use crate::game::{Point, Rules};

/// Whether the game is shown as crosses and noughts in boxes, not as stones on lines.
pub(crate) fn is_tic_tac_toe(rules: Rules) -> bool {
    rules.size() == Rules::TIC_TAC_TOE.size()
}

pub(crate) fn point(rules: Rules, number: u8) -> Option<Point> {
    let index = usize::from(number.checked_sub(1)?);
    rules.point_from_top(index % 3, index / 3).filter(|_| is_tic_tac_toe(rules))
}

pub(crate) fn number(rules: Rules, point: Point) -> Option<u8> {
    (1..=9).find(|&number| self::point(rules, number) == Some(point))
}
