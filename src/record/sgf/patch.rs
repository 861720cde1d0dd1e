//! An edited game into the bytes of its file. Whatever was not edited is copied, never decoded.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::index::index;
use super::layout::{self, Layout, NodeText, ValueText};
use super::root::{self, WIN_LENGTH};
use super::values::{colour_name, is_move, point_name};
use crate::pairing::{FILE_PROPERTIES, pair};
use crate::rewrite::{NewText, Patched, Speller};
use crate::{Hints, Loss, NodeId, Note, Properties, ReadError, ReadErrorKind, Record};

/// Where a game is in its file, in terms that hold in any encoding.
pub(crate) struct Place {
    /// How many `(` come before the game's own.
    pub brackets_before: usize,
    pub encoding: &'static Encoding,
}

/// A file, and a game as it was read from it.
pub(crate) struct Original<'a> {
    pub bytes: &'a [u8],
    pub place: Place,
    pub record: &'a Record,
}

impl Original<'_> {
    /// With `in_utf8`, the whole file is re-encoded.
    pub fn patch(&self, edited: &Record, in_utf8: bool) -> Result<Patched, ReadError> {
        let encoding = self.place.encoding;
        if in_utf8 {
            return Ok(Patched { encoding, ..self.in_utf8(edited, true)? });
        }
        if encoding.is_ascii_compatible() {
            let mut new = self.splice(self.bytes, encoding, edited)?;
            if new.new_text == NewText::Spelled && self.declares_another_encoding() {
                new.new_text = NewText::Unspellable;
            }
            return Ok(new);
        }
        // The syntax is not in ASCII here, so the edits are made in UTF-8.
        let mut new = Patched { encoding, ..self.in_utf8(edited, false)? };
        if [UTF_16LE, UTF_16BE].contains(&encoding) {
            let spell = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            new.bytes =
                String::from_utf8_lossy(&new.bytes).encode_utf16().flat_map(spell).collect();
        } else {
            new.new_text = NewText::Unspellable;
        }
        Ok(new)
    }

    /// With `is_declared`, each `CA` is made to say so.
    fn in_utf8(&self, edited: &Record, is_declared: bool) -> Result<Patched, ReadError> {
        let (text, has_undecoded) = self.place.encoding.decode_without_bom_handling(self.bytes);
        let mut new = self.splice(text.as_bytes(), UTF_8, edited)?;
        if has_undecoded && !new.losses.contains(&Loss::Undecoded) {
            new.losses.push(Loss::Undecoded);
        }
        if is_declared {
            new.bytes = declaring_utf8(&String::from_utf8_lossy(&new.bytes))?.into_bytes();
        }
        Ok(new)
    }

    /// Whether the game's own `CA` is true so far, and new text in the file's encoding would belie it.
    fn declares_another_encoding(&self) -> bool {
        let name = self.record.properties(self.record.root()).get("CA");
        let declared = name.and_then(|name| Encoding::for_label(name.as_bytes()));
        self.bytes.is_ascii() && declared.is_some_and(|own| own != self.place.encoding)
    }

    /// `bytes` are the file in this encoding.
    fn splice(
        &self,
        bytes: &[u8],
        encoding: &'static Encoding,
        edited: &Record,
    ) -> Result<Patched, ReadError> {
        let ascii = ascii_of(bytes, encoding);
        let mut brackets = memchr::memchr_iter(b'(', ascii.as_bytes());
        let start = brackets.nth(self.place.brackets_before).ok_or(ReadErrorKind::UnopenedGame)?;
        let layout = Layout::of(&ascii[start..])?;
        let range = start..start + layout.nodes[0].tail().end;
        let mut writer = Writer {
            old: self.record,
            new: edited,
            bytes: &bytes[range.clone()],
            ascii: &ascii[range.clone()],
            layout: &layout,
            line_end: line_end(&ascii),
            speller: Speller::new(encoding),
            out: Vec::with_capacity(bytes.len() + 1024),
        };
        writer.out.extend(&bytes[..range.start]);
        let root_end = writer.write_game();
        let Writer { mut out, speller, .. } = writer;
        // Without `CA`, other programs take the text for Latin-1.
        let is_undeclared = !self.record.properties(self.record.root()).has("CA");
        if is_undeclared
            && speller.new_text != NewText::Ascii
            && self.bytes.is_ascii()
            && self.place.encoding == UTF_8
        {
            out.splice(root_end..root_end, *b"CA[UTF-8]");
        }
        out.extend(&bytes[range.end..]);

        let mut losses = Vec::new();
        if layout.has_idle_brackets || has_implied_nodes(self.record, &layout) {
            losses.push(Loss::Layout);
        }
        losses.extend(speller.has_undecoded.then_some(Loss::Undecoded));
        Ok(Patched { bytes: out, losses, encoding, new_text: speller.new_text })
    }
}

/// The file with a blank for each byte that is not an ASCII character of its own, so that its
/// syntax can be found at the file's offsets.
fn ascii_of(bytes: &[u8], encoding: &'static Encoding) -> String {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let (mut ascii, mut character) =
        (String::with_capacity(bytes.len()), String::with_capacity(32));
    let mut is_plain = true;
    for &byte in bytes {
        // After a byte above ASCII, only the decoder knows whether the character goes on.
        if !is_plain || !byte.is_ascii() {
            character.clear();
            let _ = decoder.decode_to_string(&[byte], &mut character, false);
            is_plain = byte.is_ascii() && character.ends_with(char::from(byte));
        }
        ascii.push(if is_plain { char::from(byte) } else { ' ' });
    }
    ascii
}

/// Gomoku Quest's opening is read as moves that have no text. They are written out.
fn has_implied_nodes(record: &Record, layout: &Layout) -> bool {
    record.nodes.len() > layout.nodes.len()
}

fn line_end(text: &str) -> &'static str {
    match memchr::memchr2(b'\r', b'\n', text.as_bytes()).map(|at| &text.as_bytes()[at..]) {
        Some([b'\r', b'\n', ..]) => "\r\n",
        Some([b'\r', ..]) => "\r",
        _ => "\n",
    }
}

/// The text with `CA[UTF-8]` in each game that had another `CA`, or that needs one.
fn declaring_utf8(text: &str) -> Result<String, ReadError> {
    let (mut declaring, mut copied) = (String::with_capacity(text.len()), 0);
    for span in index(text)? {
        let game = span.of(text).text;
        let Ok(layout) = Layout::of(game) else { continue };
        let root = layout.nodes[0].body();
        let declared = layout::values(game, root.clone()).into_iter().find(|it| it.name == "CA");
        let (range, new) = match declared {
            Some(declared) => (declared.value, "UTF-8"),
            None if game.is_ascii() => continue,
            None => (root.end..root.end, "CA[UTF-8]"),
        };
        declaring.extend([&text[copied..span.start() + range.start], new]);
        copied = span.start() + range.end;
    }
    Ok(declaring + &text[copied..])
}

/// A node of the edited tree, and the one that it was.
#[derive(Clone, Copy)]
struct Pair {
    new: NodeId,
    old: Option<NodeId>,
}

enum Task {
    /// A node that is its parent's only child, or else needs parentheses.
    Node {
        pair: Pair,
        is_variation: bool,
    },
    Copy(Range<usize>),
    Close,
}

struct Writer<'a> {
    old: &'a Record,
    new: &'a Record,
    /// The game as its file has it.
    bytes: &'a [u8],
    /// The same with blanks for all but ASCII, so that it can be parsed.
    ascii: &'a str,
    layout: &'a Layout,
    line_end: &'static str,
    speller: Speller,
    out: Vec<u8>,
}

impl Writer<'_> {
    /// Returns the offset at which the root ends.
    fn write_game(&mut self) -> usize {
        let root = Pair { new: self.new.root(), old: Some(self.old.root()) };
        let text = self.layout.nodes[0];
        self.copy(text.lead());
        self.write_node(root, Some(text), &self.root_properties());
        let root_end = self.out.len();

        let has_lines = self.ascii.contains(['\r', '\n']);
        let mut tasks = vec![Task::Copy(text.tail())];
        self.plan_children(root, &mut tasks);
        while let Some(task) = tasks.pop() {
            match task {
                Task::Copy(range) => self.copy(range),
                Task::Close => self.out.push(b')'),
                Task::Node { pair, is_variation } => {
                    let text = pair.old.and_then(|old| self.layout.nodes.get(old.index()).copied());
                    match text {
                        Some(text) => self.copy(text.lead()),
                        None if is_variation && has_lines => self.out.extend(self.line_end.bytes()),
                        None => {}
                    }
                    let tail = text.map(NodeText::tail).filter(|tail| !tail.is_empty());
                    if let Some(tail) = tail {
                        tasks.push(Task::Copy(tail));
                    } else if is_variation {
                        self.out.push(b'(');
                        tasks.push(Task::Close);
                    }
                    // A move that shared its parent's node has no `;`, and needs one in a variation.
                    if text.is_none_or(|it| is_variation && self.bytes[it.body().start] != b';') {
                        self.out.push(b';');
                    }
                    self.write_node(pair, text, self.new.properties(pair.new));
                    self.plan_children(pair, &mut tasks);
                }
            }
        }
        root_end
    }

    fn plan_children(&self, parent: Pair, tasks: &mut Vec<Task>) {
        let new = self.new.children(parent.new);
        let old = parent.old.map(|old| self.old.children(old)).unwrap_or_default();
        let plies = |record: &Record, nodes: &[NodeId]| -> Vec<_> {
            nodes.iter().map(|&node| record.ply_at(node)).collect()
        };
        let places = pair(&plies(self.new, new), &plies(self.old, old), Option::is_some, |a, b| {
            self.new.is_same_tree(new[a], self.old, old[b])
        });
        for (&child, place) in new.iter().zip(places).rev() {
            let pair = Pair { new: child, old: place.map(|place| old[place]) };
            tasks.push(Task::Node { pair, is_variation: new.len() > 1 });
        }
    }

    /// The edited root, with what the file says of itself, and with the rules if they could
    /// otherwise be lost.
    fn root_properties(&self) -> Properties {
        let old = self.old.properties(self.old.root());
        let mut root = self.new.properties(self.new.root()).clone();
        for name in FILE_PROPERTIES {
            root.remove(name);
            old.values(name).for_each(|value| root.add_escaped(name, value));
        }
        let (before, after) = (self.old.rules(), self.new.rules());
        if (before.size(), before.win()) != (after.size(), after.win()) {
            // On another board, `GM[1]` is Go.
            root.set("GM", "4");
            root.set("SZ", after.size().to_string());
            root.set(WIN_LENGTH, after.win().to_string());
        }
        let is_inferred = |note: &Note| matches!(note, Note::RuleInferred { .. });
        let may_change = before.rule() != after.rule()
            || self.old.notes().iter().any(is_inferred)
            || (self.new.is_rule_guessed && !self.new.would_guess(after.rule()));
        if may_change && root::stated_rule(&root) != Some(after.rule()) {
            root::state_rule(&mut root, Hints { rule: Some(after.rule()), ..Hints::default() });
        }
        root
    }

    /// Copies the node's text, but for the move and the properties that differ.
    fn write_node(&mut self, pair: Pair, text: Option<NodeText>, properties: &Properties) {
        let none = Properties::default();
        let old_node = pair.old.filter(|_| text.is_some());
        let old = old_node.map_or(&none, |node| self.old.properties(node));
        let body = text.map_or(0..0, NodeText::body);
        let mut due = properties.differences(old);
        let has_moved = self.new.ply_at(pair.new) != old_node.and_then(|it| self.old.ply_at(it));
        if due.is_empty() && !has_moved && !has_implied_nodes(self.old, self.layout) {
            return self.copy(body);
        }

        let changed = due.clone();
        let values = layout::values(self.ascii, body.clone());
        self.copy(body.start..values.first().map_or(body.end, |first| first.lead.start));
        if !values.iter().any(|value| is_move(&value.name)) {
            self.write_move(pair.new);
        }
        for value in &values {
            let name = value.name.as_str();
            if is_move(name) && has_moved {
                self.copy(value.lead.clone());
                self.write_move(pair.new);
            } else if !changed.contains(&name) {
                self.copy(value.lead.start..value.whole.end);
            } else if due.contains(&name) && properties.has(name) {
                due.retain(|own| *own != name);
                self.copy(value.lead.clone());
                self.write_property(name, properties, old, &values);
            }
        }
        for name in due.into_iter().filter(|name| properties.has(name)) {
            self.write_property(name, properties, old, &values);
        }
    }

    fn write_move(&mut self, node: NodeId) {
        if let Some(ply) = self.new.ply_at(node) {
            let point = ply.point.map(|point| point_name(self.new.rules(), point));
            let text = format!("{}[{}]", colour_name(ply.stone), point.unwrap_or_default());
            self.out.extend(text.bytes());
        }
    }

    /// A value that the node had before keeps its bytes.
    fn write_property(
        &mut self,
        name: &str,
        new: &Properties,
        old: &Properties,
        texts: &[ValueText],
    ) {
        self.out.extend(name.bytes());
        for value in new.values(name) {
            let mut known = old.values(name).zip(texts.iter().filter(|text| text.name == name));
            self.out.push(b'[');
            if let Some((_, text)) = known.find(|&(old, _)| old == value && !value.is_ascii()) {
                self.copy(text.value.clone());
            } else {
                self.out.extend(self.speller.spell(&value.replace('\n', self.line_end)));
            }
            self.out.push(b']');
        }
    }

    fn copy(&mut self, range: Range<usize>) {
        self.out.extend_from_slice(&self.bytes[range]);
    }
}
