//! Moving about: over a board, and through a list.

use super::{Command, Input};
use crate::game::{Point, Rules};

/// Where an input takes the board's cursor, which stops at the edges; `None` if it is no motion.
pub(super) fn moved(cursor: Point, rules: Rules, input: &Input) -> Option<Point> {
    let (row, col, last) = (cursor.row(), cursor.col(), rules.size() as u8 - 1);
    let (row, col) = match *input {
        Input::Command(Command::Up) => ((row + 1).min(last), col),
        Input::Command(Command::Down) => (row.saturating_sub(1), col),
        Input::Command(Command::Left) => (row, col.saturating_sub(1)),
        Input::Command(Command::Right) => (row, (col + 1).min(last)),
        Input::Command(Command::TopEdge) => (last, col),
        Input::Command(Command::BottomEdge) => (0, col),
        Input::Command(Command::LeftEdge) => (row, 0),
        Input::Command(Command::RightEdge) => (row, last),
        Input::PointAt(point) if rules.contains(point) => (point.row(), point.col()),
        _ => return None,
    };
    Some(Point::new(row, col))
}

/// The point at which an input places a stone. The cursor follows it.
pub(super) fn target(cursor: &mut Point, rules: Rules, input: &Input) -> Option<Point> {
    let point = match *input {
        Input::Command(Command::Place) => *cursor,
        Input::Digit(number) => super::keypad::point(rules, number)?,
        Input::PlaceAt(point) => point,
        _ => return None,
    };
    if rules.contains(point) {
        *cursor = point;
    }
    Some(point)
}

/// Whether an input that is no motion takes the selected row: the key, or a second click.
pub(super) fn accepts(input: &Input) -> bool {
    matches!(input, Input::Command(Command::Accept) | Input::Pick(_))
}

/// By how many places an input turns a choice that stands between arrows.
pub(super) fn sideways(input: &Input) -> Option<isize> {
    match *input {
        Input::Command(Command::Left) => Some(-1),
        Input::Command(Command::Right) => Some(1),
        Input::Adjust(_, by) => Some(by),
        _ => None,
    }
}

/// [`scrolled`], for a list whose selection is kept as its value.
pub(super) fn among<T: Copy + Eq>(rows: &[T], selected: &T, input: &Input) -> Option<T> {
    let at = rows.iter().position(|row| row == selected)?;
    Some(rows[scrolled(at, rows.len(), input)?])
}

/// Where an input takes the selection in a list of `len` rows; `None` if it is no motion.
pub(super) fn scrolled(selected: usize, len: usize, input: &Input) -> Option<usize> {
    const PAGE: isize = 10;
    let rows = match *input {
        Input::Command(Command::Up) => -1,
        Input::Command(Command::Down) => 1,
        Input::Command(Command::TopEdge) => -PAGE,
        Input::Command(Command::BottomEdge) => PAGE,
        Input::Command(Command::LeftEdge) => isize::MIN,
        Input::Command(Command::RightEdge) => isize::MAX,
        Input::Scroll(rows) => rows,
        Input::Pick(row) if row != selected => row as isize - selected as isize,
        _ => return None,
    };
    Some(selected.saturating_add_signed(rows).min(len.saturating_sub(1)))
}
