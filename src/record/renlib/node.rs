//! The bytes of a library: a header, then its nodes in pre-order.

use crate::ReadErrorKind;
use gomoku_game::Point;

pub(super) const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;
pub(super) const SIZE: u8 = 15;
pub(super) const CENTRE: Point = Point::new(SIZE / 2, SIZE / 2);

/// The version that has a root node and passes.
pub(super) const LATEST: [u8; 2] = [3, 4];
/// The version whose first node is h8.
pub(super) const ROOTLESS: [u8; 2] = [3, 0];

/// Stands between a comment's title and its body.
pub(super) const END_OF_TITLE: char = '\x08';

pub(super) mod flag {
    /// A sibling follows this node's subtree.
    pub const SIBLING: u8 = 0x80;
    pub const LEAF: u8 = 0x40;
    /// A comment in seven bits, with the eighth set in its last byte.
    pub const OLD_COMMENT: u8 = 0x20;
    pub const MARKED: u8 = 0x10;
    pub const COMMENT: u8 = 0x08;
    pub const START: u8 = 0x04;
    /// The node is there only for its board text.
    pub const NO_MOVE: u8 = 0x02;
    /// Two more bytes of flags follow.
    pub const EXTENDED: u8 = 0x01;
    /// In the last of those.
    pub const BOARD_TEXT: u8 = 0x01;
}

/// A node as the file has it.
#[derive(Clone, Copy, Default)]
pub(super) struct LibraryNode<'a> {
    /// `None` for the root or a pass.
    pub point: Option<Point>,
    pub flags: u8,
    pub comment: &'a [u8],
    pub board_text: &'a [u8],
    /// The further flags, of which only [`flag::BOARD_TEXT`] is known.
    pub extension: [u8; 2],
    /// All of it, if it was read from a file.
    pub bytes: &'a [u8],
}

impl LibraryNode<'_> {
    pub fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    pub fn set(&mut self, flag: u8, is_on: bool) {
        self.flags = if is_on { self.flags | flag } else { self.flags & !flag };
    }

    pub fn cell(&self) -> u8 {
        self.point.map_or(0, |at| (SIZE - 1 - at.row()) << 4 | (at.col() + 1))
    }

    /// Whether it holds board text and nothing else.
    pub fn is_label(&self) -> bool {
        self.has(flag::NO_MOVE) && self.has(flag::LEAF) && self.comment.is_empty()
    }

    /// Appends the node, with the flags that its texts call for.
    pub fn write(mut self, bytes: &mut Vec<u8>) {
        self.extension[1] &= !flag::BOARD_TEXT;
        self.extension[1] |= if self.board_text.is_empty() { 0 } else { flag::BOARD_TEXT };
        self.set(flag::EXTENDED, self.extension != [0; 2]);
        self.set(flag::COMMENT, !self.comment.is_empty() && !self.has(flag::OLD_COMMENT));
        bytes.extend([self.cell(), self.flags]);
        if self.has(flag::EXTENDED) {
            bytes.extend(self.extension);
        }
        for (text, has_zero) in [(self.comment, self.has(flag::COMMENT)), (self.board_text, true)] {
            if !text.is_empty() {
                bytes.extend(text);
                bytes.resize((bytes.len() + usize::from(has_zero)).next_multiple_of(2), 0);
            }
        }
    }
}

pub(super) fn header(version: [u8; 2]) -> Vec<u8> {
    let mut bytes = [MAGIC, &version].concat();
    bytes.resize(HEADER_BYTES, 0xff);
    bytes
}

/// The nodes of a file, one after another.
#[derive(Clone)]
pub(super) struct Nodes<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Nodes<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, ReadErrorKind> {
        if !bytes.starts_with(MAGIC) {
            return Ok(Self { bytes, at: 0 });
        }
        let header = bytes.get(..HEADER_BYTES).ok_or(ReadErrorKind::LibraryCutShort)?;
        match [header[MAGIC.len()], header[MAGIC.len() + 1]] {
            version @ [major, minor] if version > LATEST => {
                Err(ReadErrorKind::LibraryVersion { major, minor })
            }
            _ => Ok(Self { bytes, at: HEADER_BYTES }),
        }
    }

    /// What has been passed. Before the first node, that is the header, if there is one.
    pub fn header(&self) -> &'a [u8] {
        &self.bytes[..self.at]
    }

    /// The node that begins at an offset.
    pub fn at(&self, offset: usize) -> Option<LibraryNode<'a>> {
        Self { at: offset, ..*self }.next().ok()?
    }

    pub fn offset(&self) -> usize {
        self.at
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.bytes[self.at..]
    }

    #[inline]
    pub fn next(&mut self) -> Result<Option<LibraryNode<'a>>, ReadErrorKind> {
        if matches!(self.rest(), b"" | b"\n" | b"\r\n") {
            return Ok(None);
        }
        let offset = self.at;
        let [cell, flags] = self.pair()?;
        let point = match (cell >> 4, cell & 0x0f) {
            (0, 0) => None,
            (from_top @ ..SIZE, column @ 1..) => Some(Point::new(SIZE - 1 - from_top, column - 1)),
            _ => return Err(ReadErrorKind::NotALibraryPoint { offset }),
        };
        let mut node = LibraryNode { point, flags, ..LibraryNode::default() };
        if node.has(flag::EXTENDED) {
            node.extension = self.pair()?;
        }
        if node.has(flag::OLD_COMMENT) {
            let last = self.rest().iter().position(|byte| !byte.is_ascii());
            node.comment = self.take(last.ok_or(ReadErrorKind::LibraryCutShort)? + 1)?;
        } else if node.has(flag::COMMENT) {
            node.comment = self.text()?;
        }
        if node.extension[1] & flag::BOARD_TEXT != 0 {
            node.board_text = self.text()?;
        }
        node.bytes = &self.bytes[offset..self.at];
        Ok(Some(node))
    }

    #[inline]
    fn pair(&mut self) -> Result<[u8; 2], ReadErrorKind> {
        self.take(2).map(|pair| [pair[0], pair[1]])
    }

    /// The bytes before the next zero.
    fn text(&mut self) -> Result<&'a [u8], ReadErrorKind> {
        let length = memchr::memchr(0, self.rest()).ok_or(ReadErrorKind::LibraryCutShort)?;
        Ok(&self.take(length + 1)?[..length])
    }

    /// So many bytes, past the padding that makes them an even number.
    #[inline]
    fn take(&mut self, length: usize) -> Result<&'a [u8], ReadErrorKind> {
        let padded =
            self.rest().get(..length.next_multiple_of(2)).ok_or(ReadErrorKind::LibraryCutShort)?;
        self.at += padded.len();
        Ok(&padded[..length])
    }
}
