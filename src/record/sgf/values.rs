//! Points, colours and set-up stones as SGF spells them.

use crate::{Properties, ReadErrorKind};
use gomoku_game::{Ply, Point, Rules, Stone};
use gomoku_text as text;

/// `hh`: the column, then the row from the top. No board is large enough to need capitals
/// for points of their own.
#[doc(hidden)]
pub fn parse_point(rules: Rules, value: &str) -> Option<Point> {
    let index = |letter: u8| letter.to_ascii_lowercase().checked_sub(b'a').map(usize::from);
    match *value.as_bytes().trim_ascii() {
        [x, y] => rules.point_from_top(index(x)?, index(y)?),
        _ => None,
    }
}

#[doc(hidden)]
pub fn point_name(rules: Rules, point: Point) -> String {
    let (x, y) = rules.xy_from_top(point);
    [x, y].into_iter().map(|index| char::from(b'a' + index as u8)).collect()
}

pub(crate) fn parse_colour(value: &str) -> Option<Stone> {
    match value.trim().to_ascii_lowercase().as_str() {
        "b" | "black" | "1" => Some(Stone::Black),
        "w" | "white" | "2" => Some(Stone::White),
        _ => None,
    }
}

pub(crate) fn colour_name(stone: Stone) -> &'static str {
    ["B", "W"][stone.index()]
}

pub(super) fn is_move(name: &str) -> bool {
    matches!(name, "B" | "W")
}

/// Some sites end a game with `B[resign]`.
pub(super) fn is_resignation(value: &str) -> bool {
    let words = ["resign", "resigns", "resigned"];
    value.len() > 2 && words.iter().any(|word| value.trim().eq_ignore_ascii_case(word))
}

/// Checks the value of a property that bears on the position, and gives its ply if it is one.
#[inline]
pub(super) fn interpret(
    rules: Rules,
    name: &str,
    value: &str,
) -> Result<Option<Ply>, ReadErrorKind> {
    let stone = match name {
        "B" => Stone::Black,
        "W" => Stone::White,
        "AB" | "AW" | "AE" if !value.trim().is_empty() && corners(rules, value).is_none() => {
            return Err(no_point(rules, name, value));
        }
        "PL" if parse_colour(value).is_none() => {
            return Err(ReadErrorKind::NotAColour(text::excerpt(value)));
        }
        _ => return Ok(None),
    };
    let point = parse_point(rules, value);
    // Before FF[4], a pass was the point just outside a Go board.
    let is_pass = || ["", "tt", "pass"].iter().any(|pass| value.trim().eq_ignore_ascii_case(pass));
    if point.is_none() && !is_pass() {
        return Err(no_point(rules, name, value));
    }
    Ok(Some(Ply { stone, point }))
}

pub(super) fn no_point(rules: Rules, name: &str, value: &str) -> ReadErrorKind {
    let (name, value) = (name.to_owned(), text::excerpt(value));
    ReadErrorKind::NotAnSgfPoint { name, value, size: rules.size() }
}

/// Each point that a node fills or empties.
pub(crate) fn set_up_stones(
    rules: Rules,
    properties: &Properties,
) -> impl Iterator<Item = (Point, Option<Stone>)> {
    let areas = properties.escaped().filter_map(move |(name, value)| {
        let stone = match name {
            "AB" => Some(Stone::Black),
            "AW" => Some(Stone::White),
            "AE" => None,
            _ => return None,
        };
        Some((corners(rules, value)?, stone))
    });
    areas.flat_map(|(corners, stone)| between(corners).map(move |point| (point, stone)))
}

/// The points of one value: a point, a rectangle, or none if it is neither.
pub(crate) fn area(rules: Rules, value: &str) -> impl Iterator<Item = Point> + use<> {
    corners(rules, value).into_iter().flat_map(between)
}

fn between([a, b]: [Point; 2]) -> impl Iterator<Item = Point> {
    let span = |from: u8, to: u8| from.min(to)..=from.max(to);
    span(a.row(), b.row())
        .flat_map(move |row| span(a.col(), b.col()).map(move |col| Point::new(row, col)))
}

/// The corners of `aa:cc`, or one point twice.
pub(crate) fn corners(rules: Rules, value: &str) -> Option<[Point; 2]> {
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    Some([parse_point(rules, first)?, parse_point(rules, last)?])
}
