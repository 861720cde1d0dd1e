//! A game with its variations.

use super::arena::{Arena, ROOT};
use super::properties::{LINE_CHARS, unescaped};
use super::{Hints, NodeId, Note, Properties, RecordedResult, sgf};
use gomoku_game::{Game, Move, Outcome, Ply, Point, Position, Rules, Stone};
use gomoku_text as text;

/// One game: a tree of moves with set-up stones, comments and whatever else its file said.
///
/// A node may hold no move: the root, a pass, or one with only a comment or set-up stones.
/// Text comes back without control characters, and is written out as it was read.
#[derive(Clone, Debug)]
pub struct Record {
    pub(super) rules: Rules,
    pub(super) nodes: Arena,
    /// Whether neither its file nor a hint gave the rule.
    pub(super) is_rule_guessed: bool,
    notes: Vec<Note>,
    /// The notes in English, as the library gives them.
    sentences: Vec<String>,
}

impl Record {
    /// An empty record that begins on this line of its file.
    pub(super) fn new(rules: Rules, line: usize) -> Self {
        Self {
            rules,
            nodes: Arena::new(line),
            is_rule_guessed: false,
            notes: Vec::new(),
            sentences: Vec::new(),
        }
    }

    /// A record of a game's moves, without those undone.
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
    pub fn from_start(start: &Position) -> Self {
        let rules = start.rules();
        let mut record = Self::new(rules, 0);
        let root = record.properties_mut(record.root());
        sgf::state_rule(root, Hints { rule: Some(rules.rule()), ..Hints::default() });
        if *start != Position::new(rules) {
            for (stone, name) in Stone::BOTH.into_iter().zip(["AB", "AW"]) {
                for (point, _) in start.stones().filter(|&(_, own)| own == stone) {
                    root.add(name, sgf::point_name(rules, point));
                }
            }
            root.add("PL", sgf::colour_name(start.next()));
        }
        record
    }

    /// The board's size, win length and rule.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// What the reader had to assume or pass over, as sentences for the user.
    pub fn notes(&self) -> &[String] {
        &self.sentences
    }

    /// [`Self::notes`], not yet put into words.
    pub fn typed_notes(&self) -> &[Note] {
        &self.notes
    }

    pub(super) fn note(&mut self, note: Note) {
        self.sentences.push(note.to_string());
        self.notes.push(note);
    }

    /// The node that all lines start from.
    pub fn root(&self) -> NodeId {
        ROOT
    }

    /// The node before; `None` for the root.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes.parent(node)
    }

    /// The nodes that may follow: the line's own continuation, then its variations.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        self.nodes.children(node)
    }

    /// The root, and each first child from there on.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.line_from(self.root())
    }

    /// The stone played at a node.
    pub fn move_at(&self, node: NodeId) -> Option<Move> {
        self.ply_at(node)?.as_move()
    }

    /// The stone or pass at a node.
    pub fn ply_at(&self, node: NodeId) -> Option<Ply> {
        self.nodes.ply(node)
    }

    /// A node's comment, with `\n` between its lines.
    pub fn comment(&self, node: NodeId) -> Option<String> {
        self.comment_start(node, usize::MAX)
    }

    /// At most so many characters of [`Self::comment`], in a time that does not grow with the rest.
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
    pub fn set_comment(&mut self, node: NodeId, comment: &str) {
        if !comment.is_empty() {
            self.properties_mut(node).set("C", comment);
        } else if self.properties(node).has("C") {
            self.properties_mut(node).remove("C");
        }
    }

    /// The words that a node writes on points of the board.
    pub fn labels(&self, node: NodeId) -> Vec<(Point, String)> {
        let labels = self.properties(node).values("LB").filter_map(|label| {
            let label: String = unescaped(label).take(LINE_CHARS).collect();
            let (point, word) = label.split_once(':')?;
            Some((sgf::parse_point(self.rules, point)?, text::one_line(word)))
        });
        labels.collect()
    }

    /// The name of whoever played a colour.
    pub fn player(&self, stone: Stone) -> Option<String> {
        self.main_line().find_map(|node| self.properties(node).line(player_property(stone)))
    }

    /// Names whoever played a colour.
    pub fn set_player(&mut self, stone: Stone, name: &str) {
        self.properties_mut(self.root()).set(player_property(stone), name);
    }

    /// The result that the file states.
    pub fn recorded_result(&self) -> Option<RecordedResult> {
        RecordedResult::parse(&self.main_line().find_map(|node| self.properties(node).line("RE"))?)
    }

    pub fn set_result(&mut self, outcome: Option<Outcome>) {
        if let Some(outcome) = outcome {
            self.properties_mut(self.root()).set("RE", RecordedResult::from(outcome).to_sgf());
        }
    }

    pub fn properties(&self, node: NodeId) -> &Properties {
        self.nodes.properties(node)
    }

    pub fn properties_mut(&mut self, node: NodeId) -> &mut Properties {
        self.nodes.properties_mut(node)
    }

    /// Adds a last child with a move or a pass, which is not checked.
    pub fn add_move(&mut self, parent: NodeId, played: impl Into<Ply>) -> NodeId {
        self.nodes.add(parent, Some(played.into()), 0)
    }

    /// Adds a last child without a move.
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
