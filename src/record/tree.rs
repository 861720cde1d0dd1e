//! A game with its variations, in a flat arena so that no depth needs recursion.

use super::{Hints, Properties, RecordedResult, sgf};
use crate::game::{Game, Move, Outcome, Ply, Point, Position, Rules, Stone};
use crate::text;

/// A node of one [`Record`] and its clones. Methods may panic on the node of another record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

#[derive(Clone, Debug, Default)]
pub(super) struct Node {
    parent: Option<NodeId>,
    children: Vec<NodeId>,
    pub ply: Option<Ply>,
    pub properties: Properties,
    /// Where the file has it, for messages.
    pub line: u32,
}

/// One game: a tree of moves with set-up stones, comments and whatever else its file said.
///
/// A node may hold no move: the root, a pass, or one with only a comment or set-up stones.
/// Text comes back without control characters, and is written out as it was read.
#[derive(Clone, Debug)]
pub struct Record {
    pub(super) rules: Rules,
    pub(super) notes: Vec<String>,
    nodes: Vec<Node>,
}

impl Record {
    pub(super) fn new(rules: Rules) -> Self {
        Self { rules, notes: Vec::new(), nodes: vec![Node::default()] }
    }

    /// A record of a game's moves, without those undone.
    pub fn from_game(game: &Game) -> Self {
        let mut record = Self::from_start(game.start());
        let mut last = record.root();
        for &ply in game.plies() {
            last = record.add_node(last, Some(ply), 0);
        }
        record.set_result(game.position().outcome());
        record
    }

    /// A record with no moves yet.
    pub(crate) fn from_start(start: &Position) -> Self {
        let rules = start.rules();
        let mut record = Self::new(rules);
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
        &self.notes
    }

    /// The node that all lines start from.
    pub fn root(&self) -> NodeId {
        NodeId(0)
    }

    /// The node before; `None` for the root.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).parent
    }

    /// The nodes that may follow: the line's own continuation, then its variations.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.node(node).children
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
        self.node(node).ply
    }

    /// A node's comment, with `\n` between its lines.
    pub fn comment(&self, node: NodeId) -> Option<String> {
        let comments: Vec<_> = self.properties(node).all("C").collect();
        let lines: Vec<_> = comments.join("\n").trim().lines().map(text::one_line).collect();
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    /// Replaces a node's comment. An empty one removes it.
    pub fn set_comment(&mut self, node: NodeId, comment: &str) {
        let properties = self.properties_mut(node);
        properties.remove("C");
        if !comment.is_empty() {
            properties.add("C", comment);
        }
    }

    /// The words that a node writes on points of the board.
    pub fn labels(&self, node: NodeId) -> Vec<(Point, String)> {
        let labels = self.properties(node).all("LB").filter_map(|label| {
            let (point, word) = label.split_once(':')?;
            Some((sgf::parse_point(self.rules, point)?, text::one_line(word)))
        });
        labels.collect()
    }

    /// The name of whoever played a colour.
    pub fn player(&self, stone: Stone) -> Option<String> {
        self.properties(self.root()).line(player_property(stone))
    }

    /// Names whoever played a colour.
    pub fn set_player(&mut self, stone: Stone, name: &str) {
        self.properties_mut(self.root()).set(player_property(stone), name);
    }

    /// The result that the file states.
    pub fn recorded_result(&self) -> Option<RecordedResult> {
        RecordedResult::parse(&self.main_line().find_map(|node| self.properties(node).get("RE"))?)
    }

    pub(crate) fn set_result(&mut self, outcome: Option<Outcome>) {
        if let Some(outcome) = outcome {
            self.properties_mut(self.root()).set("RE", RecordedResult::from(outcome).to_sgf());
        }
    }

    pub(crate) fn properties(&self, node: NodeId) -> &Properties {
        &self.node(node).properties
    }

    pub(crate) fn properties_mut(&mut self, node: NodeId) -> &mut Properties {
        &mut self.node_mut(node).properties
    }

    /// Adds a last child with a move, which is not checked.
    pub(crate) fn add_move(&mut self, parent: NodeId, played: Move) -> NodeId {
        self.add_node(parent, Some(played.into()), 0)
    }

    /// Adds a last child without a move.
    pub(crate) fn add_remark(&mut self, parent: NodeId) -> NodeId {
        self.add_node(parent, None, 0)
    }

    pub(super) fn add_node(&mut self, parent: NodeId, ply: Option<Ply>, line: usize) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node { parent: Some(parent), ply, line: line as u32, ..Node::default() });
        self.node_mut(parent).children.push(id);
        id
    }

    /// Adds a node between `parent` and its children.
    pub(super) fn insert_node(&mut self, parent: NodeId, ply: Ply) -> NodeId {
        let children = std::mem::take(&mut self.node_mut(parent).children);
        let id = self.add_node(parent, Some(ply), self.node(parent).line as usize);
        for &child in &children {
            self.node_mut(child).parent = Some(id);
        }
        self.node_mut(id).children = children;
        id
    }

    pub(super) fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self.children(node).first().copied())
    }

    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub(super) fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node.0 as usize]
    }

    pub(super) fn node_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node.0 as usize]
    }
}

fn player_property(stone: Stone) -> &'static str {
    ["PB", "PW"][stone.index()]
}
