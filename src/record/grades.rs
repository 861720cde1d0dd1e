//! What a record says of a move's worth: SGF's good and bad moves, and the labels with which
//! libraries mark a refuted one.

use super::{NodeId, Properties, Record};
use gomoku_game::{Ply, Point, Stone};

/// What a record says of a move.
///
/// ```
/// # use gomoku_record::*;
/// let record: Record = "(;B[hh]BM[2])".parse()?;
/// assert_eq!(record.grade(record.root()), Some(Grade::VeryBad));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// `!`
    Good,
    /// `!!`
    VeryGood,
    /// `?`
    Bad,
    /// `??`
    VeryBad,
    /// `!?`
    Interesting,
    /// `?!`
    Doubtful,
}

impl Grade {
    #[doc(hidden)]
    pub const ALL: [Self; 6] =
        [Self::Good, Self::VeryGood, Self::Bad, Self::VeryBad, Self::Interesting, Self::Doubtful];
    /// SGF allows a move only one of these.
    pub(super) const PROPERTIES: [&str; 4] = ["BM", "TE", "DO", "IT"];

    /// As chess books write it.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// assert_eq!(Grade::Doubtful.sign(), "?!");
    /// ```
    pub fn sign(self) -> &'static str {
        ["!", "!!", "?", "??", "!?", "?!"][self as usize]
    }

    fn property(self) -> (&'static str, &'static str) {
        [("TE", "1"), ("TE", "2"), ("BM", "1"), ("BM", "2"), ("IT", ""), ("DO", "")][self as usize]
    }
}

/// Words that say of a move that it loses.
const LOSES: [&str; 15] = [
    "?", "??", "lose", "loses", "loss", "lost", "bad", "败", "必败", "敗", "必敗", "负", "負",
    "負け", "패",
];
/// Words that say that black wins, and that white does.
const WINS: [&[&str]; 2] = [
    &["black wins", "黑胜", "黑必胜", "黑勝", "黑必勝", "黒勝", "黒勝ち", "흑승", "白败", "白必败"],
    &["white wins", "白胜", "白必胜", "白勝", "白必勝", "白勝ち", "백승", "黑败", "黑必败"],
];

impl Record {
    /// What a node says of its own move.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let record: Record = "(;B[hh]TE[1])".parse()?;
    /// assert_eq!(record.grade(record.root()), Some(Grade::Good));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn grade(&self, node: NodeId) -> Option<Grade> {
        let properties = self.properties(node);
        let name = Grade::PROPERTIES.into_iter().find(|name| properties.has(name))?;
        let is_emphasised = properties.line(name).is_some_and(|value| value == "2");
        Some(match (name, is_emphasised) {
            ("BM", false) => Grade::Bad,
            ("BM", true) => Grade::VeryBad,
            ("TE", false) => Grade::Good,
            ("TE", true) => Grade::VeryGood,
            ("DO", _) => Grade::Doubtful,
            _ => Grade::Interesting,
        })
    }

    /// A node's properties with another grade, for [`Edit::Annotate`](crate::Edit::Annotate).
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let mut record: Record = "h8 i9".parse()?;
    /// let last = record.main_line().last().unwrap();
    /// record.apply(Edit::Annotate(last, record.with_grade(last, Some(Grade::Bad))));
    /// assert_eq!(record.grade(last), Some(Grade::Bad));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_grade(&self, node: NodeId, grade: Option<Grade>) -> Properties {
        let mut properties = self.properties(node).clone();
        for name in Grade::PROPERTIES {
            properties.remove(name);
        }
        if let Some((name, value)) = grade.map(Grade::property) {
            properties.add(name, value);
        }
        properties
    }

    /// The points that a node's labels or its next moves call bad or lost for `side`.
    #[doc(hidden)]
    pub fn bad_points(&self, node: NodeId, side: Stone) -> Vec<Point> {
        let mut points = self.points_labelled_lost(node, side);
        for next in self.next_nodes(node) {
            let Some(played) =
                self.ply_at(next).and_then(Ply::as_move).filter(|it| it.stone == side)
            else {
                continue;
            };
            let is_child = self.parent(next) == Some(node);
            if if is_child { self.calls_itself_bad(next) } else { self.is_bad(next) } {
                points.push(played.point);
            }
        }
        points
    }

    /// The points that a node's labels or its next moves call good or won for `side`.
    #[doc(hidden)]
    pub fn good_points(&self, node: NodeId, side: Stone) -> Vec<Point> {
        let labels = self.labels(node);
        let has = |text: &str| labels.iter().any(|(_, own)| own == text);
        let says_won = |text: &str| WINS[side.index()].contains(&&*text.trim().to_lowercase());
        let is_won = |label: &str| match label.trim() {
            // An `a` beside a `b` only letters the variations.
            "a" => !has("b"),
            label if let Some(moves) = label.strip_prefix(['a', 'W']) => {
                moves.bytes().all(|byte| byte.is_ascii_digit())
            }
            label => says_won(label),
        };
        let mut points: Vec<_> =
            labels.iter().filter(|(_, label)| is_won(label)).map(|&(point, _)| point).collect();
        for next in self.next_nodes(node) {
            let mut texts = self.name(next).into_iter().chain(self.comment_start(next, 40));
            if matches!(self.grade(next), Some(Grade::Good | Grade::VeryGood))
                || texts.any(|text| says_won(&text))
            {
                points.extend(
                    self.ply_at(next).filter(|it| it.stone == side).and_then(|it| it.point),
                );
            }
        }
        points
    }

    /// Whether a node's move is called bad or lost, on the node or by a label before it.
    pub(super) fn is_bad(&self, node: NodeId) -> bool {
        let (Some(played), Some(parent)) =
            (self.ply_at(node).and_then(Ply::as_move), self.parent(node))
        else {
            return false;
        };
        self.calls_itself_bad(node)
            || self.points_labelled_lost(parent, played.stone).contains(&played.point)
    }

    /// Of a comment, only one that is nothing but the verdict counts: prose may be about any move.
    fn calls_itself_bad(&self, node: NodeId) -> bool {
        let Some(played) = self.ply_at(node).and_then(Ply::as_move) else { return false };
        let mut texts = self.name(node).into_iter().chain(self.comment_start(node, 40));
        matches!(self.grade(node), Some(Grade::Bad | Grade::VeryBad))
            || texts.any(|text| says_lost(&text, played.stone))
            || self.points_labelled_lost(node, played.stone).contains(&played.point)
    }

    fn points_labelled_lost(&self, node: NodeId, side: Stone) -> Vec<Point> {
        let labels = self.labels(node);
        let count = |text: &str| labels.iter().filter(|(_, own)| own == text).count();
        let is_lost = |label: &str| match label.trim() {
            // One `c` beside a `b` only letters the variations.
            "c" => count("c") > 1 || count("b") == 0,
            "L" => count("L") > 1 || count("K") == 0,
            // The number says in how many moves.
            label if let Some(moves) = label.strip_prefix(['c', 'L']) => {
                moves.bytes().all(|byte| byte.is_ascii_digit()) || says_lost(label, side)
            }
            label => says_lost(label, side),
        };
        labels.iter().filter(|(_, label)| is_lost(label)).map(|&(point, _)| point).collect()
    }
}

fn says_lost(text: &str, side: Stone) -> bool {
    let text = text.trim().trim_end_matches(['.', '。', '!', '！']).to_lowercase();
    LOSES.contains(&&*text) || WINS[side.opponent().index()].contains(&&*text)
}

#[cfg(test)]
mod tests {
    use crate::{Hints, read};
    use gomoku_game::{Stone, join_points};

    #[test]
    fn a_move_is_bad_by_its_grade_its_label_or_a_bare_verdict() {
        for (tree, bad) in [
            ("(;B[aa]BM[1])(;B[bb]TE[2])(;B[cc]DO[])", "a15"),
            ("LB[aa:c][bb:a][cc:c12][dd:L7][ee:A1][ff:centre]", "a15 c13 d12"),
            ("LB[aa:a][bb:b][cc:c]", ""),
            ("LB[aa:c][bb:b][cc:c]", "a15 c13"),
            ("LB[aa:败][bb:白必胜][cc:黑胜][dd:Loses]", "a15 b14 d12"),
            ("(;B[aa]C[White wins.])(;B[bb]C[Anything else loses.])(;B[cc]N[lost])", "a15 c13"),
            (";LB[aa:c];B[aa]", "a15"),
        ] {
            let sgf = format!("(;SZ[15]{tree})");
            let record = read(sgf.as_bytes(), &Hints::default()).unwrap().get(0).unwrap();
            assert_eq!(join_points(record.bad_points(record.root(), Stone::Black)), bad, "{tree}");
        }
    }
}
