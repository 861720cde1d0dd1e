//! What is written on a node: marks, labels, comments and set-up stones. Each `with_` function
//! gives the node's properties as they would be, for an [`Edit`](super::Edit) to put in place.

use super::{NodeId, Properties, Record, sgf};
use gomoku_game::{Ply, Point, Position, Stone};
use gomoku_text as text;

/// A mark on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Symbol {
    Cross,
    Triangle,
    Square,
    Circle,
}

#[doc(hidden)]
impl Symbol {
    pub const ALL: [Self; 4] = [Self::Cross, Self::Triangle, Self::Square, Self::Circle];

    fn property(self) -> &'static str {
        ["MA", "TR", "SQ", "CR"][self as usize]
    }

    pub(super) fn among(
        rules: gomoku_game::Rules,
        properties: &Properties,
    ) -> impl Iterator<Item = (Point, Self)> {
        Self::ALL.into_iter().flat_map(move |symbol| {
            let values = properties.values(symbol.property());
            values.flat_map(move |value| sgf::area(rules, value)).map(move |point| (point, symbol))
        })
    }
}

const SET_UP: [&str; 4] = ["AB", "AW", "AE", "PL"];

/// A node whose text holds what was looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Hit {
    pub node: NodeId,
    /// Which of the `count` such nodes it is, from 1.
    pub number: usize,
    pub count: usize,
}

impl Record {
    #[doc(hidden)]
    pub fn symbols(&self, node: NodeId) -> impl Iterator<Item = (Point, Symbol)> {
        Symbol::among(self.rules, self.properties(node))
    }

    /// Whether a node's own stone has a mark, which is how a library points a move out.
    #[doc(hidden)]
    pub fn is_marked(&self, node: NodeId) -> bool {
        let own = self.ply_at(node).and_then(Ply::as_move).map(|played| played.point);
        self.properties(node).has("HO") || self.symbols(node).any(|(point, _)| Some(point) == own)
    }

    /// What a node is called, such as the name of a variation.
    #[doc(hidden)]
    pub fn name(&self, node: NodeId) -> Option<String> {
        self.properties(node).line("N")
    }

    /// A node's properties with another comment, name or the like. An empty text removes it.
    #[doc(hidden)]
    pub fn with_text(&self, node: NodeId, property: &str, text: &str) -> Properties {
        let mut properties = self.properties(node).clone();
        properties.remove(property);
        if !text.is_empty() {
            properties.add(property, text);
        }
        properties
    }

    /// The root's properties with a result such as `1-0` or `White wins`, if that is one.
    #[doc(hidden)]
    pub fn with_result(&self, result: &str) -> Option<Properties> {
        Some(self.with_text(self.root(), "RE", &super::RecordedResult::parse(result)?.to_sgf()))
    }

    #[doc(hidden)]
    pub fn has_comment(&self, node: NodeId) -> bool {
        self.properties(node).values("C").any(|value| !value.trim_start().is_empty())
    }

    /// Whether a node adds or removes stones, or names the side to move.
    #[doc(hidden)]
    pub fn sets_up(&self, node: NodeId) -> bool {
        self.properties(node).escaped().any(|(name, _)| SET_UP.contains(&name))
    }

    /// A node's properties with a label on a point, for [`Edit::Annotate`](crate::Edit::Annotate).
    /// An empty label removes the point's.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let mut record: Record = "h8 i9".parse()?;
    /// let (root, point) = (record.root(), "h8".parse()?);
    /// record.apply(Edit::Annotate(root, record.with_label(root, point, "A")));
    /// assert_eq!(record.labels(root), [(point, "A".into())]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_label(&self, node: NodeId, point: Point, label: &str) -> Properties {
        let is_here = |value: &str| {
            value
                .split_once(':')
                .is_some_and(|(at, _)| sgf::parse_point(self.rules, at) == Some(point))
        };
        let others = self.properties(node).values("LB").filter(|value| !is_here(value));
        // SGF wants the values of one property side by side.
        let mut properties = self.properties(node).clone();
        properties.remove("LB");
        others.for_each(|value| properties.add_escaped("LB", value));
        if !label.is_empty() {
            properties.add("LB", format!("{}:{label}", sgf::point_name(self.rules, point)));
        }
        properties
    }

    #[doc(hidden)]
    pub fn with_symbol(&self, node: NodeId, point: Point, new: Option<Symbol>) -> Properties {
        let mut symbols: Vec<_> = self.symbols(node).filter(|&(at, _)| at != point).collect();
        symbols.extend(new.map(|symbol| (point, symbol)));
        let mut properties = self.properties(node).clone();
        for symbol in Symbol::ALL {
            properties.remove(symbol.property());
            for &(at, _) in symbols.iter().filter(|&&(_, own)| own == symbol) {
                properties.add(symbol.property(), sgf::point_name(self.rules, at));
            }
        }
        properties
    }

    /// For a node without a move that is to turn the position `before` it into `after`.
    #[doc(hidden)]
    pub fn with_set_up(&self, node: NodeId, before: &Position, after: &Position) -> Properties {
        let mut properties = self.properties(node).clone();
        for name in SET_UP {
            properties.remove(name);
        }
        for (name, stone) in [("AB", Some(Stone::Black)), ("AW", Some(Stone::White)), ("AE", None)]
        {
            let is_new = |&at: &Point| after.stone_at(at) == stone && before.stone_at(at) != stone;
            for point in self.rules.points().filter(is_new) {
                properties.add(name, sgf::point_name(self.rules, point));
            }
        }
        properties.add("PL", sgf::colour_name(after.next()));
        properties
    }

    /// The first node after `from`, round and round, with the text in a comment or label, in any
    /// letter case and with or without its accents.
    #[doc(hidden)]
    pub fn find(&self, text: &str, from: NodeId) -> Option<Hit> {
        let wanted = text::folded(text);
        let holds = |text: &str| text::folded(text).replace('\n', " ").contains(&wanted);
        let (mut hits, mut passed) = (Vec::new(), 0);
        for node in self.preorder() {
            let properties = self.properties(node);
            let in_label = |label: &str| label.split_once(':').is_some_and(|(_, text)| holds(text));
            if properties.all("C").chain(properties.all("N")).any(|it| holds(&it))
                || properties.all("LB").any(|it| in_label(&it))
            {
                hits.push(node);
            }
            if node == from {
                passed = hits.len();
            }
        }
        let index = passed.checked_rem(hits.len())?;
        Some(Hit { node: hits[index], number: index + 1, count: hits.len() })
    }
}
