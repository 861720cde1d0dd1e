//! Edits as lines of JSON, which can be made again on another reading of the same game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Edit, NodeId, Properties, Record, Transform};
use gomoku_game::{Ply, Rule, Rules, Stone, Symmetry};

/// An [`Edit`] as it is stored. The game's own nodes are numbered in the order of a file, from
/// the root's 0, and each added node takes the next number.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Entry {
    /// The parent, the colour, and a point or nothing for a pass.
    Move(usize, String, Option<String>),
    Node(usize),
    Detach(usize),
    Attach(usize, usize),
    /// Names and values, escaped as in SGF.
    Annotate(usize, Vec<(String, String)>),
    Turn(usize),
    Shift(i8, i8),
    Rules {
        size: usize,
        win: usize,
        rule: String,
    },
}

/// The edits of a record since it was read.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Journal {
    /// The number of each node that was there at first, by its index.
    numbers: Arc<Vec<u32>>,
    first_added: usize,
    text: String,
}

/// A journal that has been played back.
#[doc(hidden)]
pub struct Replayed {
    pub journal: Journal,
    /// The edits that take it all back, to be made from the last to the first.
    pub inverse: Vec<Edit>,
    /// Where the last edit was made.
    pub last: NodeId,
}

#[doc(hidden)]
impl Journal {
    /// Of a record that is not edited yet.
    pub fn new(record: &Record) -> Self {
        let (mut numbers, mut count) = (vec![0; record.newest().index() + 1], 0);
        for node in record.preorder() {
            numbers[node.index()] = count;
            count += 1;
        }
        Self { numbers: Arc::new(numbers), first_added: count as usize, text: String::new() }
    }

    /// How many nodes the game had at first.
    pub fn nodes(&self) -> usize {
        self.first_added
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Adds the edits of one step as one line, so that a crash leaves all of them or none.
    pub fn note(&mut self, edits: &[Edit]) {
        let entries: Vec<_> = edits.iter().map(|edit| self.entry(edit)).collect();
        self.text += &serde_json::to_string(&entries).expect("entries are plain data");
        self.text.push('\n');
    }

    /// Makes the edits of a journal's text. `None` if one of them does not fit.
    pub fn replay(record: &mut Record, text: &[u8]) -> Option<Replayed> {
        let mut journal = Self::new(record);
        let mut nodes: Vec<_> = record.preorder().collect();
        let (mut inverse, mut last) = (Vec::new(), record.root());
        // A line without its end was being written when the program died.
        let lines = text.split_inclusive(|&byte| byte == b'\n').filter(|it| it.ends_with(b"\n"));
        for line in lines {
            let mut edits = Vec::new();
            for entry in serde_json::from_slice::<Vec<Entry>>(line).ok()? {
                let edit = entry.edit(record, &nodes)?;
                inverse.push(record.apply(edit.clone()));
                match edit {
                    Edit::Add(..) => {
                        last = record.newest();
                        nodes.push(last);
                    }
                    Edit::Detach(node) => last = record.parent(node).unwrap_or(node),
                    Edit::Attach(node, _) | Edit::Annotate(node, _) => last = node,
                    Edit::Transform(_) | Edit::Rules(_) => {}
                }
                edits.push(edit);
            }
            journal.note(&edits);
        }
        Some(Replayed { journal, inverse, last })
    }

    fn number(&self, node: NodeId) -> usize {
        match self.numbers.get(node.index()) {
            Some(&number) => number as usize,
            None => self.first_added + node.index() - self.numbers.len(),
        }
    }

    fn entry(&self, edit: &Edit) -> Entry {
        match *edit {
            Edit::Add(parent, Some(Ply { stone, point })) => {
                Entry::Move(self.number(parent), stone.id().into(), point.map(|it| it.to_string()))
            }
            Edit::Add(parent, None) => Entry::Node(self.number(parent)),
            Edit::Detach(node) => Entry::Detach(self.number(node)),
            Edit::Attach(node, index) => Entry::Attach(self.number(node), index),
            Edit::Annotate(node, ref properties) => {
                let values = properties.escaped().map(|(name, value)| (name.into(), value.into()));
                Entry::Annotate(self.number(node), values.collect())
            }
            Edit::Transform(Transform::Turn(symmetry)) => {
                Entry::Turn(Symmetry::ALL.iter().position(|&it| it == symmetry).unwrap_or(0))
            }
            Edit::Transform(Transform::Shift((rows, columns))) => Entry::Shift(rows, columns),
            Edit::Rules(rules) => Entry::Rules {
                size: rules.size(),
                win: rules.win(),
                rule: rules.rule().id().into(),
            },
        }
    }
}

impl Entry {
    /// `None` unless the edit can be made on the record as it stands.
    fn edit(self, record: &Record, nodes: &[NodeId]) -> Option<Edit> {
        let in_tree = |number: usize| nodes.get(number).copied().filter(|&it| record.contains(it));
        Some(match self {
            Self::Move(parent, colour, point) => {
                let stone = Stone::from_id(&colour)?;
                let point = match point {
                    Some(name) => Some(name.parse().ok().filter(|&it| record.rules.contains(it))?),
                    None => None,
                };
                Edit::Add(in_tree(parent)?, Some(Ply { stone, point }))
            }
            Self::Node(parent) => Edit::Add(in_tree(parent)?, None),
            Self::Detach(node) => Edit::Detach(in_tree(node).filter(|&it| it != record.root())?),
            Self::Attach(node, index) => {
                let node = *nodes.get(node)?;
                let siblings = record.children(record.parent(node)?);
                let is_free = !siblings.contains(&node) && index <= siblings.len();
                is_free.then_some(Edit::Attach(node, index))?
            }
            Self::Annotate(node, values) => {
                let mut properties = Properties::default();
                for (name, value) in values {
                    if name.is_empty() || name.contains(':') {
                        return None;
                    }
                    properties.add_escaped(&name, &value);
                }
                Edit::Annotate(in_tree(node)?, properties)
            }
            Self::Turn(index) => Edit::Transform(Transform::Turn(*Symmetry::ALL.get(index)?)),
            Self::Shift(rows @ -1..=1, columns @ -1..=1) => {
                let shift = Transform::Shift((rows, columns));
                record.fits(shift).then_some(Edit::Transform(shift))?
            }
            Self::Shift(..) => return None,
            Self::Rules { size, win, rule } => {
                let rule = Rule::ALL.into_iter().find(|it| it.id() == rule)?;
                let rules = Rules::new(size, win).ok()?.with_rule(rule).ok()?;
                (size == record.rules.size() || record.is_blank()).then_some(Edit::Rules(rules))?
            }
        })
    }
}
