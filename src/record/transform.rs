//! Turning, mirroring and shifting a whole record: its moves, set-up stones and marks.

use std::borrow::Cow;

use super::{Properties, Record, sgf};
use gomoku_game::{Direction, Point, Rules, Symmetry};

/// A way to move every stone and mark of a record.
///
/// ```
/// # use gomoku_record::*;
/// let mut record: Record = "h8 i9".parse()?;
/// record.apply(Edit::Transform(Transform::Shift((1, 0))));
/// assert_eq!(record.write(Format::Moves).into_text(), "h9 i10\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    /// A rotation or a reflection.
    Turn(Symmetry),
    /// By rows upwards and columns to the right.
    Shift(Direction),
}

#[doc(hidden)]
impl Transform {
    pub(super) fn inverse(self) -> Self {
        match self {
            Self::Turn(symmetry) => Self::Turn(symmetry.inverse()),
            Self::Shift((rows, columns)) => Self::Shift((-rows, -columns)),
        }
    }

    /// Where a point goes, unless that is off the board.
    pub fn apply(self, point: Point, rules: Rules) -> Option<Point> {
        match self {
            Self::Turn(symmetry) => Some(symmetry.apply(point, rules.size())),
            Self::Shift(direction) => point.step(direction, 1).filter(|&it| rules.contains(it)),
        }
    }

    /// An escaped value with its points moved. What is no point stays as it is.
    fn value(self, rules: Rules, spelling: Spelling, value: &str) -> Option<String> {
        let name = |point| sgf::point_name(rules, point);
        let moved = |part: &str| match sgf::parse_point(rules, part) {
            Some(point) => self.apply(point, rules).map(name),
            None => Some(part.to_owned()),
        };
        match spelling {
            Spelling::Area => match sgf::corners(rules, value).filter(|[a, b]| a != b) {
                Some([a, b]) => {
                    let (a, b) = (self.apply(a, rules)?, self.apply(b, rules)?);
                    let top_left = Point::new(a.row().max(b.row()), a.col().min(b.col()));
                    let bottom_right = Point::new(a.row().min(b.row()), a.col().max(b.col()));
                    Some(format!("{}:{}", name(top_left), name(bottom_right)))
                }
                None => self.value(rules, Spelling::List(":"), value),
            },
            Spelling::Label => match value.split_once(':') {
                Some((point, text)) => Some(format!("{}:{text}", moved(point)?)),
                None => moved(value),
            },
            Spelling::Offer => match value.split_once(' ') {
                Some((offer, clocks)) => Some(self.value(rules, spelling, offer)? + " " + clocks),
                None => self.value(rules, Spelling::List("-"), value),
            },
            Spelling::List(sign) => {
                Some(value.split(sign).map(moved).collect::<Option<Vec<_>>>()?.join(sign))
            }
        }
    }
}

/// How a property's value names points.
#[derive(Clone, Copy)]
enum Spelling {
    /// A point, or two corners.
    Area,
    /// A point and text.
    Label,
    /// An offered fifth, and perhaps the clocks after it.
    Offer,
    /// Points with this sign between them.
    List(&'static str),
}

fn spelling(property: &str) -> Option<Spelling> {
    match property {
        "AB" | "AW" | "AE" | "TR" | "SQ" | "CR" | "MA" | "SL" | "DD" | "VW" => Some(Spelling::Area),
        "LB" => Some(Spelling::Label),
        super::OFFERS => Some(Spelling::Offer),
        "AR" | "LN" => Some(Spelling::List(":")),
        "QPR" | "QSLW" => Some(Spelling::List(",")),
        _ => None,
    }
}

impl Properties {
    pub(super) fn has_points(&self) -> bool {
        self.escaped().any(|(name, _)| spelling(name).is_some())
    }

    pub(super) fn turned(&self, rules: Rules, transform: Transform) -> Self {
        self.rewritten(|name, value| match spelling(name) {
            Some(spelling) => transform.value(rules, spelling, value).map(Cow::Owned),
            None => Some(value.into()),
        })
    }
}

impl Record {
    /// Whether every stone and mark of every line stays on the board.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// assert!(!"a1".parse::<Record>()?.fits(Transform::Shift((-1, 0))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fits(&self, transform: Transform) -> bool {
        let rules = self.rules;
        let value_fits = |(name, value)| {
            spelling(name).is_none_or(|it| transform.value(rules, it, value).is_some())
        };
        let node_fits = |node| {
            let point = self.ply_at(node).and_then(|ply| ply.point);
            point.is_none_or(|point| transform.apply(point, rules).is_some())
                && self.properties(node).escaped().all(value_fits)
        };
        matches!(transform, Transform::Turn(_)) || self.preorder().all(node_fits)
    }

    pub(super) fn transform(&mut self, transform: Transform) {
        let (rules, mut waiting) = (self.rules, vec![self.root()]);
        while let Some(node) = waiting.pop() {
            waiting.extend(self.children(node));
            if let Some(ply) = self.nodes.ply_mut(node) {
                ply.point = ply.point.and_then(|point| transform.apply(point, rules));
            }
            if self.properties(node).has_points() {
                *self.properties_mut(node) = self.properties(node).turned(rules, transform);
            }
        }
    }
}
