//! A record to a library.

use std::collections::BTreeMap;

use encoding_rs::{Encoding, UTF_8};

use super::node::{self, CENTRE, END_OF_TITLE, LibraryNode, SIZE, flag};
use super::{HOTSPOT, MARK, START};
use crate::rewrite::{NewText, Speller};
use crate::{Loss, NodeId, Record, Written, sgf};
use gomoku_game::{Point, Rule, Stone};

/// The marks that SGF has besides the cross.
const SHAPES: [&str; 3] = ["TR", "SQ", "CR"];

impl Record {
    /// The whole tree as a RenLib library; `None` unless the board is 15×15. Text is in the code
    /// page that the record's file named or had, if that can spell it, and else in UTF-8.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let record: Record = "(;RU[Renju]PB[Ann];B[hh](;W[hg])(;W[ig]))".parse()?;
    /// let library = record.write_library().unwrap();
    /// assert_eq!(library.losses, [Loss::Players]);
    /// assert_eq!(read(&library.bytes, &Hints::default())?.get(0)?.game(), record.game());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_library(&self) -> Option<Written> {
        let named = self.properties(self.root()).get("CA");
        let encoding = named.and_then(|name| Encoding::for_label(name.as_bytes()));
        self.write_library_in(encoding.filter(|&it| it != UTF_8))
    }

    /// [`Self::write_library`] in this code page. Without one that spells all of the text, that
    /// is in UTF-8, and [`Loss::CodePage`] says so.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let record: Record = "(;RU[Renju];B[hh]C[天元])".parse()?;
    /// assert_eq!(record.write_library_in(Some(encoding_rs::GBK)).unwrap().losses, []);
    /// assert_eq!(record.write_library_in(None).unwrap().losses, [Loss::CodePage]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_library_in(&self, wanted: Option<&'static Encoding>) -> Option<Written> {
        if self.rules.size() != usize::from(SIZE) {
            return None;
        }
        let mut tree = Tree::of(self);
        let mut losses = std::mem::take(&mut tree.losses);
        losses.extend((self.rules.rule() != Rule::Renju).then_some(Loss::Rule(self.rules.rule())));
        let texts = || tree.comments.values().chain(tree.labels.values());
        let spells_all = |encoding: &&'static Encoding| {
            let mut speller = Speller::new(encoding);
            texts().for_each(|text| drop(speller.spell(text)));
            encoding.is_ascii_compatible() && speller.new_text != NewText::Unspellable
        };
        let encoding = wanted.filter(spells_all);
        if encoding.is_none() && texts().any(|text| !text.is_ascii()) {
            losses.push(Loss::CodePage);
        }
        Some(Written { bytes: tree.into_bytes(encoding.unwrap_or(UTF_8)), losses })
    }
}

/// The record in the shape of a library: every node but the root is a ply, and the sides take
/// turns. Nodes go by their index, and the root is 0.
pub(super) struct Tree {
    branches: Vec<Branch>,
    comments: BTreeMap<u32, String>,
    /// By the node that shows them.
    labels: BTreeMap<(u32, Point), String>,
    pub losses: Vec<Loss>,
}

/// As a link, 0 means none.
#[derive(Clone, Copy)]
struct Branch {
    point: Option<Point>,
    flags: u8,
    /// Who moves after it.
    next: Stone,
    first_child: u32,
    last_child: u32,
    sibling: u32,
}

impl Branch {
    fn new(point: Option<Point>, next: Stone) -> Self {
        Self { point, flags: 0, next, first_child: 0, last_child: 0, sibling: 0 }
    }
}

impl Tree {
    pub fn of(record: &Record) -> Self {
        let mut tree = Self {
            branches: vec![Branch::new(None, Stone::Black)],
            comments: BTreeMap::new(),
            labels: BTreeMap::new(),
            losses: Vec::new(),
        };
        let mut due = vec![(record.root(), 0)];
        while let Some((node, parent)) = due.pop() {
            let Some(mut own) = tree.set_up(record, node, parent) else { continue };
            if let Some(ply) = record.ply_at(node) {
                own = tree.pass_to(own, ply.stone);
                own = tree.add(own, ply.point);
            } else if let Some(stone) = record.named_turn(node) {
                own = tree.pass_to(own, stone);
            }
            tree.annotate(record, node, own);
            due.extend(record.children(node).iter().rev().map(|&child| (child, own)));
        }
        tree.losses.extend((record.rules.win() != 5).then_some(Loss::Win(record.rules.win())));
        tree.losses.extend(record.lost_properties(|name| {
            ["C", "GC", "N", "LB", MARK, HOTSPOT, START].contains(&name) || SHAPES.contains(&name)
        }));
        tree
    }

    pub fn point(&self, own: u32) -> Option<Point> {
        self.branches[own as usize].point
    }

    pub fn has(&self, own: u32, flag: u8) -> bool {
        self.branches[own as usize].flags & flag != 0
    }

    pub fn comment(&self, own: u32) -> &str {
        self.comments.get(&own).map_or("", String::as_str)
    }

    pub fn label(&self, parent: u32, point: Point) -> &str {
        self.labels.get(&(parent, point)).map_or("", String::as_str)
    }

    pub fn labelled_points(&self, parent: u32) -> impl Iterator<Item = Point> {
        let corner = Point::new(0, 0);
        self.labels.range((parent, corner)..(parent + 1, corner)).map(|(&(_, point), _)| point)
    }

    pub fn children(&self, parent: u32) -> impl Iterator<Item = u32> {
        let linked = |link: u32| (link != 0).then_some(link);
        let first = linked(self.branches[parent as usize].first_child);
        std::iter::successors(first, move |&own| linked(self.branches[own as usize].sibling))
    }

    /// The moves of a subtree, in the order of a file.
    pub fn points_from(&self, first: u32) -> impl Iterator<Item = Option<Point>> {
        let mut due = vec![first];
        std::iter::from_fn(move || {
            let own = due.pop()?;
            let Branch { point, first_child, sibling, .. } = self.branches[own as usize];
            let sibling = if own == first { 0 } else { sibling };
            due.extend([sibling, first_child].into_iter().filter(|&link| link != 0));
            Some(point)
        })
    }

    pub fn has_plain_root(&self) -> bool {
        self.branches[0].flags == 0 && !self.comments.contains_key(&0)
    }

    pub fn has_only_centre(&self) -> bool {
        self.children(0).map(|own| self.point(own)).eq([Some(CENTRE)])
            && self.labelled_points(0).all(|point| point == CENTRE)
    }

    pub fn has_passes(&self) -> bool {
        self.branches[1..].iter().any(|branch| branch.point.is_none())
    }

    /// Plays the stones that a node sets up on the empty board. `None` if it changes a position.
    fn set_up(&mut self, record: &Record, node: NodeId, parent: u32) -> Option<u32> {
        let changes: BTreeMap<_, _> =
            sgf::set_up_stones(record.rules, record.properties(node)).collect();
        if changes.is_empty() {
            return Some(parent);
        } else if parent != 0 {
            self.lose(Loss::LaterSetup);
            return None;
        }
        let mut sides = Stone::BOTH
            .map(|stone| changes.iter().filter(move |(_, own)| **own == Some(stone)).peekable());
        let mut last = parent;
        while sides.iter_mut().any(|side| side.peek().is_some()) {
            self.lose(Loss::Setup);
            let point = sides[self.branch(last).next.index()].next().map(|(&point, _)| point);
            last = self.add(last, point);
        }
        Some(last)
    }

    fn pass_to(&mut self, parent: u32, stone: Stone) -> u32 {
        if self.branch(parent).next == stone { parent } else { self.add(parent, None) }
    }

    fn add(&mut self, parent: u32, point: Option<Point>) -> u32 {
        let own = self.branches.len() as u32;
        let next = self.branch(parent).next.opponent();
        self.branches.push(Branch::new(point, next));
        match std::mem::replace(&mut self.branch(parent).last_child, own) {
            0 => self.branch(parent).first_child = own,
            elder => self.branch(elder).sibling = own,
        }
        own
    }

    /// A node without a move adds what it says to the move before it.
    fn annotate(&mut self, record: &Record, node: NodeId, own: u32) {
        let properties = record.properties(node);
        if properties.line("N").is_some() {
            self.lose(Loss::NodeNames);
        }
        for text in ["N", "GC", "C"].into_iter().flat_map(|name| properties.all(name)) {
            append(self.comments.entry(own).or_default(), '\n', &text);
        }
        for label in properties.all("LB") {
            let parts = label.split_once(':');
            match parts.and_then(|(at, text)| Some((sgf::parse_point(record.rules, at)?, text))) {
                Some((_, "")) => {}
                Some((point, text)) => {
                    append(self.labels.entry((own, point)).or_default(), ' ', text);
                }
                None => self.lose(Loss::OtherMarks),
            }
        }
        for (name, value) in properties.escaped() {
            if name == START {
                self.branch(own).flags |= flag::START;
            } else if name == HOTSPOT {
                self.branch(own).flags |= flag::MARKED;
            } else if name == MARK || SHAPES.contains(&name) {
                let point = sgf::parse_point(record.rules, value);
                let is_on_stone = point.is_some() && point == self.branch(own).point;
                if is_on_stone {
                    self.branch(own).flags |= flag::MARKED;
                }
                if !is_on_stone || name != MARK {
                    self.lose(Loss::OtherMarks);
                }
            }
        }
    }

    fn lose(&mut self, loss: Loss) {
        if !self.losses.contains(&loss) {
            self.losses.push(loss);
        }
    }

    fn branch(&mut self, index: u32) -> &mut Branch {
        &mut self.branches[index as usize]
    }

    /// Moves each label to the child on its point, which is added without a move if there is none.
    fn board_texts(&mut self) -> BTreeMap<u32, String> {
        let (mut labels, mut texts) = (std::mem::take(&mut self.labels), BTreeMap::new());
        for parent in 0..self.branches.len() as u32 {
            let mut child = self.branch(parent).first_child;
            while child != 0 {
                let Branch { point, sibling, .. } = *self.branch(child);
                let text = point.and_then(|point| labels.remove(&(parent, point)));
                texts.extend(text.map(|text| (child, text)));
                child = sibling;
            }
        }
        for ((parent, point), text) in labels {
            let own = self.add(parent, Some(point));
            self.branch(own).flags = flag::NO_MOVE;
            texts.insert(own, text);
        }
        texts
    }

    /// Whether the older version, which more programs read, holds the tree.
    fn needs_no_root(&self) -> bool {
        self.has_plain_root() && self.has_only_centre() && !self.has_passes()
    }

    fn into_bytes(mut self, encoding: &'static Encoding) -> Vec<u8> {
        let board_texts = self.board_texts();
        let (version, first) =
            if self.needs_no_root() { (node::ROOTLESS, 1) } else { (node::LATEST, 0) };
        let mut bytes = node::header(version);
        let mut due = vec![first];
        while let Some(own) = due.pop() {
            let Branch { point, flags, first_child, sibling, .. } = *self.branch(own);
            let mut node = LibraryNode { point, flags, ..LibraryNode::default() };
            node.set(flag::SIBLING, sibling != 0);
            node.set(flag::LEAF, first_child == 0);
            due.extend([sibling, first_child].into_iter().filter(|&link| link != 0));
            let comment = self.comments.get(&own).map(|text| titled(text)).unwrap_or_default();
            let board_text = board_texts.get(&own).map_or("", String::as_str);
            let [comment, board_text] = [&*comment, board_text].map(|text| encoding.encode(text).0);
            LibraryNode { comment: &comment, board_text: &board_text, ..node }.write(&mut bytes);
        }
        bytes
    }
}

/// Adds text without the two characters that are syntax in a library.
pub(super) fn append(to: &mut String, separator: char, text: &str) {
    if !to.is_empty() {
        to.push(separator);
    }
    to.push_str(&text.replace(['\0', END_OF_TITLE], " "));
}

/// The first line as the title, and the others as the body.
pub(super) fn titled(comment: &str) -> String {
    match comment.split_once('\n') {
        Some((title, body)) => format!("{title}{END_OF_TITLE}{}", body.replace('\n', "\r\n")),
        None => comment.to_owned(),
    }
}
