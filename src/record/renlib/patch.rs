//! An edited tree into the bytes of its library. A node that was not edited is copied.

use std::borrow::Cow;
use std::collections::BTreeSet;

use encoding_rs::UTF_8;

use super::node::{self, CENTRE, LibraryNode, Nodes, SIZE, flag};
use super::read::{Library, walk};
use super::write::{Tree, append, titled};
use crate::pairing::pair;
use crate::properties::with_line_feeds;
use crate::rewrite::{NewText, Patched, Speller};
use crate::{Loss, Record};
use gomoku_game::Point;

impl Library {
    /// With `in_utf8`, all text is re-encoded. `None` unless the board is 15×15.
    pub fn patch(&self, edited: &Record, in_utf8: bool) -> Option<Patched> {
        if edited.rules().size() != usize::from(SIZE) {
            return None;
        }
        let (new, old) = (Tree::of(edited), Index::of(self)?);
        let mut losses = new.losses.clone();
        let mut out = old.nodes.header().to_vec();
        let gains_root = !old.has_root && old.is_outgrown_by(&new);
        if gains_root {
            let header = node::header(node::LATEST);
            losses.extend((out != header).then_some(Loss::LibraryVersion));
            out = header;
        }
        let speller = Speller::new(if in_utf8 { UTF_8 } else { self.encoding });
        let mut writer = Writer { library: self, old: &old, new: &new, in_utf8, speller, out };
        writer.write_tree(old.has_root || gains_root);
        let Writer { mut out, speller, .. } = writer;
        out.extend(&self.bytes[old.end..]);
        losses.extend(speller.has_undecoded.then_some(Loss::Undecoded));
        let (encoding, new_text) = (self.encoding, speller.new_text);
        if self.lacks_code_page && new_text != NewText::Ascii {
            losses.push(Loss::CodePage);
        }
        Some(Patched { bytes: out, losses, encoding, new_text })
    }
}

/// The nodes of a file, by their place in it. The root is 0, also where the file has none.
struct Index<'a> {
    nodes: Nodes<'a>,
    places: Vec<Place>,
    has_root: bool,
    has_passes: bool,
    /// Where the last node ends.
    end: usize,
}

#[derive(Clone, Copy)]
struct Place {
    offset: u32,
    parent: u32,
    /// The first node after its subtree.
    after: u32,
}

impl<'a> Index<'a> {
    fn of(library: &'a Library) -> Option<Self> {
        let nodes = Nodes::new(&library.bytes).ok()?;
        let mut end = nodes.offset();
        let mut places = vec![Place { offset: end as u32, parent: 0, after: 1 }];
        let (mut has_root, mut has_passes) = (false, false);
        let add = |parent, number, node: &LibraryNode<'_>| {
            if number == 0 {
                has_root = true;
            } else {
                has_passes |= node.point.is_none();
                places.push(Place { offset: end as u32, parent, after: places.len() as u32 + 1 });
            }
            end += node.bytes.len();
            places.len() as u32 - 1
        };
        walk(&library.bytes, 0, add).ok()?;
        for own in (1..places.len()).rev() {
            let Place { parent, after, .. } = places[own];
            places[parent as usize].after = places[parent as usize].after.max(after);
        }
        Some(Self { nodes, places, has_root, has_passes, end })
    }

    fn node(&self, own: u32) -> LibraryNode<'a> {
        let offset = (own > 0 || self.has_root).then_some(self.places[own as usize].offset);
        offset.and_then(|offset| self.nodes.at(offset as usize)).unwrap_or_default()
    }

    fn children(&self, parent: u32) -> impl Iterator<Item = u32> {
        let end = self.places[parent as usize].after;
        let within = move |own: u32| (own < end).then_some(own);
        std::iter::successors(within(parent + 1), move |&own| {
            within(self.places[own as usize].after)
        })
    }

    /// The moves of a subtree, in the order of the file.
    fn points_from(&self, first: u32) -> impl Iterator<Item = Option<Point>> {
        let nodes = (first..self.places[first as usize].after).map(|own| self.node(own));
        nodes.filter(|node| !node.is_label()).map(|node| node.point)
    }

    /// Whether the edits need the version that has a root and passes.
    fn is_outgrown_by(&self, new: &Tree) -> bool {
        let first_move = new.children(0).next().map(|first| new.point(first));
        let had_only_centre = self.children(0).map(|own| self.node(own).point).eq([Some(CENTRE)]);
        !new.has_plain_root()
            || first_move == Some(None)
            || (had_only_centre && !new.has_only_centre())
            || (!self.has_passes && new.has_passes())
    }
}

/// A node that is to be written.
#[derive(Clone, Default)]
struct Entry<'a> {
    /// In the edited tree, unless it holds only board text.
    new: Option<u32>,
    old: Option<u32>,
    point: Option<Point>,
    /// In the encoding of the new file.
    board_text: Cow<'a, [u8]>,
    has_sibling: bool,
}

struct Writer<'a> {
    library: &'a Library,
    old: &'a Index<'a>,
    new: &'a Tree,
    in_utf8: bool,
    speller: Speller,
    out: Vec<u8>,
}

impl<'a> Writer<'a> {
    fn write_tree(&mut self, has_root: bool) {
        let old = self.old.node(0);
        let root = Entry {
            new: Some(0),
            old: Some(0),
            point: None,
            board_text: self.kept(old.board_text),
            has_sibling: old.has(flag::SIBLING),
        };
        let mut due = vec![root];
        while let Some(entry) = due.pop() {
            let children = entry.new.map(|own| self.children(own, entry.old)).unwrap_or_default();
            if entry.new != Some(0) || has_root {
                self.write_node(&entry, children.is_empty());
            }
            due.extend(children.into_iter().rev());
        }
    }

    /// The moves in their new order, and between them the board text where it was.
    fn children(&mut self, parent: u32, old_parent: Option<u32>) -> Vec<Entry<'a>> {
        let (new, old) = (self.new, self.old);
        let before: Vec<_> = old_parent.into_iter().flat_map(|own| old.children(own)).collect();
        let was: Vec<_> = before.iter().copied().filter(|&own| !old.node(own).is_label()).collect();
        let moves: Vec<_> = new.children(parent).collect();
        let places = pair(
            &moves.iter().map(|&own| new.point(own)).collect::<Vec<_>>(),
            &was.iter().map(|&own| old.node(own).point).collect::<Vec<_>>(),
            Option::is_some,
            |a, b| new.points_from(moves[a]).eq(old.points_from(was[b])),
        );
        let mut entries = Vec::new();
        for (&own, place) in moves.iter().zip(places) {
            let old = place.map(|place| was[place]);
            entries.push(Entry { new: Some(own), old, point: new.point(own), ..Entry::default() });
        }
        for (place, &own) in before.iter().enumerate().filter(|&(_, &it)| old.node(it).is_label()) {
            let label = Entry { old: Some(own), point: old.node(own).point, ..Entry::default() };
            entries.insert(place.min(entries.len()), label);
        }
        for entry in &mut entries {
            entry.board_text = self.kept(entry.old.map_or(&[], |own| old.node(own).board_text));
        }
        self.relabel(parent, &before, &mut entries);
        for entry in entries.iter_mut().rev().skip(1) {
            entry.has_sibling = true;
        }
        entries
    }

    /// Gives each point whose label differs the new one.
    fn relabel(&mut self, parent: u32, before: &[u32], entries: &mut Vec<Entry<'a>>) {
        let labelled =
            entries.iter().filter(|it| !it.board_text.is_empty()).filter_map(|it| it.point);
        let points: BTreeSet<_> = labelled.chain(self.new.labelled_points(parent)).collect();
        for point in points {
            let wanted = self.new.label(parent, point);
            let is_here = |entry: &Entry<'_>| entry.point == Some(point);
            let mut shown = String::new();
            for entry in entries.iter().filter(|it| is_here(it) && !it.board_text.is_empty()) {
                let text = self.speller.encoding.decode_without_bom_handling(&entry.board_text).0;
                append(&mut shown, ' ', &text);
            }
            // A move that is played on a label takes it over, as in RenLib.
            let is_played = entries.iter().any(|it| is_here(it) && it.old.is_none());
            if with_line_feeds(&shown) == wanted && !is_played {
                continue;
            }
            entries.retain(|entry| !is_here(entry) || entry.new.is_some());
            for entry in entries.iter_mut().filter(|entry| is_here(entry)) {
                entry.board_text = Cow::default();
            }
            if wanted.is_empty() {
                continue;
            }
            // The label may have stood on a move that was deleted.
            let mut old_texts = before.iter().map(|&own| self.old.node(own).board_text);
            let board_text = match old_texts.find(|text| self.library.decode(text) == wanted) {
                Some(text) => self.kept(text),
                None => self.speller.spell(wanted).into(),
            };
            match entries.iter_mut().find(|entry| is_here(entry)) {
                Some(entry) => entry.board_text = board_text,
                None => entries.push(Entry { point: Some(point), board_text, ..Entry::default() }),
            }
        }
    }

    fn write_node(&mut self, entry: &Entry<'_>, is_leaf: bool) {
        let old = entry.old.map(|own| self.old.node(own)).unwrap_or_default();
        let mut node = LibraryNode { point: entry.point, board_text: &entry.board_text, ..old };
        node.set(flag::SIBLING, entry.has_sibling);
        node.set(flag::LEAF, is_leaf);
        let comment;
        if let Some(own) = entry.new {
            for mark in [flag::MARKED, flag::START] {
                node.set(mark, self.new.has(own, mark));
            }
            let wanted = self.new.comment(own);
            if with_line_feeds(&self.library.comment(&old)) != wanted {
                comment = self.speller.spell(&titled(wanted)).into();
                node.set(flag::OLD_COMMENT, false);
                // Without a point, board text was read as a part of the comment.
                if node.point.is_none() {
                    node.board_text = &[];
                }
            } else if old.has(flag::OLD_COMMENT) {
                comment = old.comment.into();
            } else {
                comment = self.kept(old.comment);
            }
            node.comment = &comment;
            if own > 0 && (node.is_label() || node.point != old.point) {
                node.set(flag::NO_MOVE, false);
            }
        } else {
            node.set(flag::NO_MOVE, true);
        }
        if (node.comment, node.board_text) == (old.comment, old.board_text) {
            self.out.extend([node.cell(), node.flags]);
            self.out.extend(old.bytes.get(2..).unwrap_or_default());
        } else {
            node.write(&mut self.out);
        }
    }

    /// Text of the old file, for the new one.
    fn kept(&mut self, text: &'a [u8]) -> Cow<'a, [u8]> {
        if self.in_utf8 {
            self.speller.spell(&self.library.decode(text)).into()
        } else {
            text.into()
        }
    }
}
