//! A game with its variations.

use super::arena::{Arena, ROOT};
use super::properties::{LINE_CHARS, unescaped};
use super::{Hints, NodeId, Note, Properties, RecordedResult, sgf};
use gomoku_game::{Game, Outcome, Ply, Point, Position, Rules, Stone};
use gomoku_text as text;

/// One game: a tree of moves with set-up stones, comments and whatever else its file said.
///
/// A node may hold no move: the root, a pass, or one with only a comment or set-up stones.
/// Text comes back without control characters, and is written out as it was read.
///
/// ```
/// # use gomoku_record::*;
/// let record: Record = "1. h8 {The centre.} i9".parse()?;
/// let first = record.children(record.root())[0];
/// assert_eq!(record.comment(first).unwrap(), "The centre.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    pub(super) rules: Rules,
    pub(super) nodes: Arena,
    /// Whether neither its file nor a hint gave the rule.
    pub(super) is_rule_guessed: bool,
    notes: Vec<Note>,
}

impl Record {
    /// An empty record that begins on this line of its file.
    pub(super) fn new(rules: Rules, line: usize) -> Self {
        Self { rules, nodes: Arena::new(line), is_rule_guessed: false, notes: Vec::new() }
    }

    /// A record of a game's moves, without those undone.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// # use gomoku_game::{Game, Rules};
    /// let mut game = Game::new(Rules::RENJU);
    /// game.play("h8".parse()?)?;
    /// assert_eq!(Record::from_game(&game).game(), game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_game(game: &Game) -> Self {
        let mut record = Self::from_start(game.start());
        let mut last = record.root();
        for &ply in game.plies() {
            last = record.nodes.add(last, Some(ply), 0);
        }
        record.set_result(game.position().outcome());
        record
    }

    /// A record with no moves yet.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// # use gomoku_game::{Position, Rules};
    /// let record = Record::from_start(&Position::new(Rules::RENJU));
    /// assert!(record.is_blank());
    /// ```
    pub fn from_start(start: &Position) -> Self {
        let rules = start.rules();
        let mut record = Self::new(rules, 0);
        let root = record.properties_mut(record.root());
        sgf::state_rule(root, Hints { rule: Some(rules.rule()), ..Hints::default() });
        record.set_start(start);
        record
    }

    /// The board's size, win length and rule.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// # use gomoku_game::{Rules};
    /// assert_eq!("(;RU[Renju])".parse::<Record>()?.rules(), Rules::RENJU);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// What the reader had to assume or pass over.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// assert_eq!("j10".parse::<Record>()?.notes(), [Note::GuessedSize(19)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    pub(super) fn note(&mut self, note: Note) {
        self.notes.push(note);
    }

    /// The node that all lines start from.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let record: Record = "h8 i9".parse()?;
    /// assert_eq!(record.ply_at(record.root()), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn root(&self) -> NodeId {
        ROOT
    }

    /// The node before; `None` for the root.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let record: Record = "h8 i9".parse()?;
    /// assert_eq!(record.parent(record.root()), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes.parent(node)
    }

    /// The nodes that may follow: the line's own continuation, then its variations.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let record: Record = "(;(;B[hh])(;B[aa]))".parse()?;
    /// assert_eq!(record.children(record.root()).len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        self.nodes.children(node)
    }

    /// The root, and each first child from there on.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let record: Record = "h8 i9".parse()?;
    /// assert_eq!(record.main_line().count(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.line_from(self.root())
    }

    /// The stone or pass at a node.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let record: Record = "h8 i9".parse()?;
    /// let last = record.main_line().last().unwrap();
    /// assert_eq!(record.ply_at(last).unwrap().point, Some("i9".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ply_at(&self, node: NodeId) -> Option<Ply> {
        self.nodes.ply(node)
    }

    /// A node's comment, with `\n` between its lines.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let record: Record = "(;C[Black wins.])".parse()?;
    /// assert_eq!(record.comment(record.root()).unwrap(), "Black wins.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn comment(&self, node: NodeId) -> Option<String> {
        self.comment_start(node, usize::MAX)
    }

    /// At most so many characters of [`Self::comment`], in a time that does not grow with the rest.
    #[doc(hidden)]
    pub fn comment_start(&self, node: NodeId, most: usize) -> Option<String> {
        let values = self.properties(node).values("C");
        let start: String =
            values.flat_map(|value| unescaped(value).chain(['\n'])).take(most).collect();
        let mut comment = String::with_capacity(start.len());
        for line in start.trim().lines() {
            comment.extend([&text::one_line(line), "\n"]);
        }
        comment.pop().map(|_| comment)
    }

    /// Replaces a node's comment. An empty one removes it.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let mut record: Record = "h8 i9".parse()?;
    /// record.set_comment(record.root(), "A quiet start.");
    /// assert_eq!(record.comment(record.root()).unwrap(), "A quiet start.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_comment(&mut self, node: NodeId, comment: &str) {
        if !comment.is_empty() {
            self.properties_mut(node).set("C", comment);
        } else if self.properties(node).has("C") {
            self.properties_mut(node).remove("C");
        }
    }

    /// The words that a node writes on points of the board.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let record: Record = "(;LB[hh:A])".parse()?;
    /// assert_eq!(record.labels(record.root()), [("h8".parse()?, "A".into())]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn labels(&self, node: NodeId) -> Vec<(Point, String)> {
        let labels = self.properties(node).values("LB").filter_map(|label| {
            let label: String = unescaped(label).take(LINE_CHARS).collect();
            let (point, word) = label.split_once(':')?;
            Some((sgf::parse_point(self.rules, point)?, text::one_line(word)))
        });
        labels.collect()
    }

    /// The name of whoever played a colour.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// # use gomoku_game::{Stone};
    /// assert_eq!("(;PB[Ann])".parse::<Record>()?.player(Stone::Black).unwrap(), "Ann");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn player(&self, stone: Stone) -> Option<String> {
        self.main_line().find_map(|node| self.properties(node).line(player_property(stone)))
    }

    /// Names whoever played a colour.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// # use gomoku_game::{Stone};
    /// let mut record: Record = "h8 i9".parse()?;
    /// record.set_player(Stone::White, "Bo");
    /// assert_eq!(record.player(Stone::White).unwrap(), "Bo");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_player(&mut self, stone: Stone, name: &str) {
        self.properties_mut(self.root()).set(player_property(stone), name);
    }

    /// The result that the file states.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// # use gomoku_game::{Stone};
    /// let record: Record = "(;RE[W+R])".parse()?;
    /// assert_eq!(record.recorded_result().unwrap().winner, Some(Stone::White));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn recorded_result(&self) -> Option<RecordedResult> {
        RecordedResult::parse(&self.main_line().find_map(|node| self.properties(node).line("RE"))?)
    }

    /// States how the game ended. `None` changes nothing.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// # use gomoku_game::{Outcome, Reason, Stone};
    /// let mut record: Record = "h8 i9".parse()?;
    /// record.set_result(Some(Outcome { winner: Some(Stone::Black), reason: Reason::Time }));
    /// assert_eq!(record.properties(record.root()).get("RE").unwrap(), "B+T");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_result(&mut self, outcome: Option<Outcome>) {
        if let Some(outcome) = outcome {
            self.properties_mut(self.root()).set("RE", RecordedResult::from(outcome).to_sgf());
        }
    }

    /// All that a node says besides its move.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let record: Record = "(;DT[2026-01-02])".parse()?;
    /// assert!(record.properties(record.root()).has("DT"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn properties(&self, node: NodeId) -> &Properties {
        self.nodes.properties(node)
    }

    /// A node's properties, to be changed. What is put there is not checked.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let mut record: Record = "h8 i9".parse()?;
    /// record.properties_mut(record.root()).set("EV", "Club night");
    /// assert!(record.write(Format::Sgf).into_text().contains("EV[Club night]"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn properties_mut(&mut self, node: NodeId) -> &mut Properties {
        self.nodes.properties_mut(node)
    }

    /// Adds a last child with a move or a pass, which is not checked.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// # use gomoku_game::{Ply, Stone};
    /// let mut record: Record = "h8 i9".parse()?;
    /// let last = record.main_line().last().unwrap();
    /// record.add_move(last, Ply { stone: Stone::Black, point: None });
    /// assert_eq!(record.write(Format::Moves).into_text(), "h8 i9 pass\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn add_move(&mut self, parent: NodeId, played: impl Into<Ply>) -> NodeId {
        self.nodes.add(parent, Some(played.into()), 0)
    }

    /// Adds a last child without a move.
    #[doc(hidden)]
    pub fn add_remark(&mut self, parent: NodeId) -> NodeId {
        self.nodes.add(parent, None, 0)
    }

    pub(super) fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self.children(node).first().copied())
    }
}

fn player_property(stone: Stone) -> &'static str {
    ["PB", "PW"][stone.index()]
}
