//! A game without a stone may be empty, or have its moves where its reader does not look.

use super::{ReadErrorKind, Record, diagram, move_list, sgf};
use gomoku_text as text;

/// The properties that may hold a point and put no stone on it.
const MARKS: [&str; 12] = ["MA", "TR", "SQ", "CR", "SL", "AE", "DD", "VW", "TB", "TW", "C", "N"];

/// Refuses a game without a stone if something in it, or in the text that its reader passed over,
/// looks like moves.
pub(super) fn check<'a>(
    record: &Record,
    passed_over: impl FnOnce() -> [&'a str; 2],
) -> Result<(), ReadErrorKind> {
    if record.preorder().any(|node| record.ply_at(node).is_some() || record.sets_up(node)) {
        return Ok(());
    }
    let in_text = passed_over().into_iter().find_map(moves_in).map(str::to_owned);
    match in_text.or_else(|| unknown_move(record)) {
        Some(moves) => Err(ReadErrorKind::UnreadMoves(text::excerpt(&moves))),
        None => Ok(()),
    }
}

/// A line of points or of pairs of numbers, or a diagram.
fn moves_in(text: &str) -> Option<&str> {
    let text = text[..text.floor_char_boundary(1 << 16)].trim();
    let is_pair = |it: &[u8]| it[0].is_ascii_digit() && it[1] == b',' && it[2].is_ascii_digit();
    let has_moves = |line: &&str| {
        let points = move_list::points_in(line).len();
        points > 1 || (points == 1 && line.len() <= 3) || line.as_bytes().windows(3).any(is_pair)
    };
    text.lines().map(str::trim).find(has_moves).or_else(|| diagram::is_in(text).then_some(text))
}

/// A property such as `X[hh]`. The root has names and places, which may be two letters too.
fn unknown_move(record: &Record) -> Option<String> {
    let mut properties =
        record.preorder().skip(1).flat_map(|node| record.properties(node).escaped());
    let (name, point) = properties.find(|&(name, value)| {
        !MARKS.contains(&name) && sgf::parse_point(record.rules(), value).is_some()
    })?;
    Some(format!("{name}[{point}]"))
}
