//! A library to a record.

use encoding_rs::{Encoding, UTF_8};

use super::node::{END_OF_TITLE, LibraryNode, MAGIC, Nodes, SIZE, flag};
use super::{HOTSPOT, MARK, START};
use crate::encoding::{self, Decoded};
use crate::limits::Limit;
use crate::{Hints, NodeId, Note, ReadError, ReadErrorKind, Record, sgf};
use gomoku_game::{Game, Ply, Point, Rule, Rules, Stone};

/// A file that has been checked from end to end.
pub(crate) struct Library {
    pub(super) bytes: Vec<u8>,
    nodes: usize,
    pub encoding: &'static Encoding,
    doubt: Option<Note>,
    /// Whether its text is all ASCII and no flag names a code page, so that it has none yet.
    pub(super) lacks_code_page: bool,
    /// Whether the file ends where a node is still due.
    ends_early: bool,
}

impl Library {
    pub fn open(bytes: &[u8], given: Option<&'static Encoding>) -> Result<Self, ReadErrorKind> {
        let (mut nodes, mut foreign) = (0, Vec::new());
        let ends_early = walk(bytes, (), |(), _, node| {
            nodes += 1;
            let comment = if node.has(flag::OLD_COMMENT) { &[] } else { node.comment };
            for text in [comment, node.board_text].into_iter().filter(|text| !text.is_ascii()) {
                // The line break also keeps the first letters from passing for a byte-order mark.
                foreign.push(b'\n');
                foreign.extend(text);
            }
        })?;
        let Decoded { encoding, doubt, .. } = encoding::decode(&foreign, given, None);
        let lacks_code_page = foreign.is_empty() && given.is_none();
        Ok(Self { bytes: bytes.to_vec(), nodes, encoding, doubt, lacks_code_page, ends_early })
    }

    pub fn record(&self, hints: Hints) -> Result<Record, ReadError> {
        let stated = Hints { size: Some(SIZE.into()), win: Some(5), rule: None };
        let usual = Hints { rule: hints.rule.or(Some(Rule::Renju)), ..stated };
        let (rules, legal) = fitting_rules(&self.main_line()?, usual, hints.rule.is_none())?;
        let mut record = Record::new(rules, 1);
        record.nodes.reserve(self.nodes);
        record.is_rule_guessed = hints.rule.is_none();
        let root = record.root();
        sgf::state_rule(record.properties_mut(root), Hints { rule: Some(rules.rule()), ..stated });
        if self.encoding != UTF_8 {
            record.properties_mut(root).add("CA", self.encoding.name());
        }

        let mut unplayable = legal.map(|plies| plies + 1);
        walk(&self.bytes, root, |parent, number, node| {
            if let Some(point) = node.point.filter(|_| !node.board_text.is_empty()) {
                let (point, text) = (sgf::point_name(rules, point), self.decode(node.board_text));
                record.properties_mut(parent).add("LB", format!("{point}:{text}"));
            }
            if number > 0 && node.is_label() {
                return parent;
            }
            if unplayable.take_if(|first| *first == number).is_some() {
                // An empty node ends the main line, which must be legal.
                record.nodes.add(parent, None, 1);
                record.note(Note::MainLineCut(number));
            }
            let own = match number {
                0 => root,
                _ => record.nodes.add(parent, Some(ply(number, node.point)), 1),
            };
            self.annotate(&mut record, own, node);
            own
        })?;

        if Some(rules.rule()) != usual.rule {
            record.note(Note::LibraryRule(rules.rule()));
        }
        if let Some(doubt) = &self.doubt {
            record.note(doubt.clone());
        }
        if self.ends_early {
            record.note(Note::LibraryEndsEarly);
        }
        hints.overruled_by(stated).for_each(|note| record.note(note));
        Ok(record)
    }

    /// It comes first in the file, but for board text.
    fn main_line(&self) -> Result<Vec<Ply>, ReadErrorKind> {
        let (mut nodes, mut line, mut is_first) = (Nodes::new(&self.bytes)?, Vec::new(), true);
        while let Some(node) = nodes.next()? {
            let is_root = std::mem::take(&mut is_first) && node.point.is_none();
            if !is_root && !node.is_label() {
                line.push(ply(line.len() + 1, node.point));
            }
            let line_goes_on = !is_root && node.is_label() && node.has(flag::SIBLING);
            if node.has(flag::LEAF) && !line_goes_on {
                break;
            }
        }
        Ok(line)
    }

    pub(super) fn comment(&self, node: &LibraryNode<'_>) -> String {
        let mut comment = match node.comment {
            [] => String::new(),
            old if node.has(flag::OLD_COMMENT) => swedish(old),
            text => self.decode(text),
        };
        // With no point to stand on, board text is kept as a line of the comment.
        if node.point.is_none() && !node.board_text.is_empty() {
            comment = format!("{comment}\n{}", self.decode(node.board_text));
        }
        if comment.is_empty() { comment } else { comment.replace(END_OF_TITLE, "\n") }
    }

    fn annotate(&self, record: &mut Record, own: NodeId, node: &LibraryNode<'_>) {
        // Of millions of moves, nearly all say nothing.
        if node.comment.is_empty()
            && node.board_text.is_empty()
            && !node.has(flag::MARKED | flag::START)
        {
            return;
        }
        let comment = self.comment(node);
        if !comment.is_empty() {
            record.properties_mut(own).add("C", comment);
        }
        if node.has(flag::MARKED) {
            let stone = node.point.map(|point| (MARK, sgf::point_name(record.rules(), point)));
            let (name, value) = stone.unwrap_or_else(|| (HOTSPOT, "1".to_owned()));
            record.properties_mut(own).add(name, value);
        }
        if node.has(flag::START) {
            record.properties_mut(own).add(START, "1");
        }
    }

    pub(super) fn decode(&self, text: &[u8]) -> String {
        self.encoding.decode_without_bom_handling(text).0.into_owned()
    }
}

#[doc(hidden)]
impl Record {
    /// The node that a library is marked to open at.
    pub fn start_node(&self) -> Option<NodeId> {
        self.nodes.all_properties().iter().find(|properties| properties.has(START))?;
        self.preorder().find(|&node| self.properties(node).has(START))
    }
}

fn ply(number: usize, point: Option<Point>) -> Ply {
    Ply { stone: Stone::BOTH[(number - 1) % 2], point }
}

/// The usual rules, or else others under which the whole line can be played. If there are none,
/// also how many of its plies can.
fn fitting_rules(
    line: &[Ply],
    usual: Hints,
    may_differ: bool,
) -> Result<(Rules, Option<usize>), ReadErrorKind> {
    let usual = usual.rules(SIZE.into())?;
    let legal = |rules| {
        let mut game = Game::new(rules);
        line.iter().position(|&ply| game.play_recorded(ply).is_err())
    };
    let others = [Rule::Standard, Rule::Freestyle].into_iter().filter(|_| may_differ);
    let mut rules = [usual].into_iter().chain(others.filter_map(|rule| usual.with_rule(rule).ok()));
    Ok(rules.find(|&rules| legal(rules).is_none()).map_or((usual, legal(usual)), |it| (it, None)))
}

/// Gives `visit` each node with its move number, which is 0 for a root, and with what it returned
/// for the node's parent. Says whether the file ends early, as RenLib's own can when one branch
/// was saved.
pub(super) fn walk<T: Copy>(
    bytes: &[u8],
    root: T,
    mut visit: impl FnMut(T, usize, &LibraryNode<'_>) -> T,
) -> Result<bool, ReadErrorKind> {
    let mut nodes = Nodes::new(bytes)?;
    let (mut parent, mut number) = (root, 1);
    let (mut forks, mut moves, mut is_first) = (Vec::new(), 0, true);
    while let Some(node) = nodes.next()? {
        if std::mem::take(&mut is_first) && node.point.is_none() {
            number = 0;
        }
        if number > 0 && !node.is_label() {
            moves += 1;
            Limit::Moves.check(moves)?;
            Limit::Depth.check(number)?;
        }
        if node.has(flag::SIBLING) && number > 0 {
            forks.push((parent, number));
        }
        (parent, number) = (visit(parent, number, &node), number + 1);
        if node.has(flag::LEAF) {
            match forks.pop() {
                Some(fork) => (parent, number) = fork,
                None if is_padding(nodes.rest()) => return Ok(false),
                None => return Err(ReadErrorKind::AfterLibrary { offset: nodes.offset() }),
            }
        }
    }
    Ok(number > 1 || !forks.is_empty())
}

/// Old programs end a file with Ctrl-Z or pad it with zeros, editors add a line end, and RenLib
/// itself passes over an odd byte.
fn is_padding(rest: &[u8]) -> bool {
    rest.len() == 1 || rest.iter().all(|byte| b"\0\x1a\r\n ".contains(byte))
}

/// The oldest libraries have no header, and begin with h8. That is also the letter x, so the
/// rest must be a whole tree.
pub(crate) fn is_library(bytes: &[u8]) -> bool {
    const TOO_MANY: ReadErrorKind = ReadErrorKind::TooLarge(Limit::Moves);
    let is_tree = || matches!(walk(bytes, (), |(), _, _| ()), Ok(false) | Err(TOO_MANY));
    bytes.starts_with(MAGIC) || (bytes.len() > 1 && bytes[0] == 0x78 && is_tree())
}

/// Old comments are in the Swedish variant of ASCII.
fn swedish(text: &[u8]) -> String {
    let letter = |byte: &u8| match char::from(byte & 0x7f) {
        '[' => 'Ä',
        '\\' => 'Ö',
        ']' => 'Å',
        '{' => 'ä',
        '|' => 'ö',
        '}' => 'å',
        plain => plain,
    };
    text.iter().map(letter).filter(|&letter| letter != '\0').collect()
}
