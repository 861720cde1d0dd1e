//! Tokens to a tree.

use super::index::has_moves;
use super::lexer::{Lexer, Token};
use super::values::{interpret, is_move, is_resignation};
use super::{quest, root};
use crate::limits::Limit;
use crate::properties::swallowed_move;
use crate::source::{LineCounter, Source};
use crate::{Hints, NodeId, Note, Properties, ReadError, ReadErrorKind, Record};
use gomoku_game::{Outcome, Reason, Rules, Stone};
use gomoku_text as text;

pub(crate) fn read(source: Source<'_>, hints: Hints) -> Result<Record, ReadError> {
    let mut lines = LineCounter::new(source);
    let mut lexer = Lexer::new(source.text);
    let (head, _) = read_root(&mut lexer, root::bears_on_rules)
        .map_err(|kind| kind.at(lines.line_at(lexer.offset())))?;
    let (rules, stated) = root::rules(&head, hints).map_err(|kind| kind.at(source.line))?;

    // A root may hold points before its size, so it is read again now that the size is known.
    let mut lexer = Lexer::new(source.text);
    let mut record = read_tree(&mut lexer, &mut lines, rules)
        .map_err(|kind| kind.at(lines.line_at(lexer.offset())))?;
    quest::read_opening(&mut record)?;
    if let Some(note) = quest::unread(&record) {
        record.note(note);
    }
    record.checked(stated, hints)
}

/// The root's properties that are wanted, or none if it is broken.
pub(crate) fn root_properties(text: &str, is_wanted: fn(&str) -> bool) -> Properties {
    read_root(&mut Lexer::new(text), is_wanted).map(|(root, _)| root).unwrap_or_default()
}

/// The root's properties that are wanted, and the token after them.
pub(super) fn read_root<'a>(
    lexer: &mut Lexer<'a>,
    is_wanted: fn(&str) -> bool,
) -> Result<(Properties, Token<'a>), ReadErrorKind> {
    open_game(lexer)?;
    let mut root = Properties::default();
    loop {
        match lexer.next()? {
            Token::Value { name, value, is_further } if is_wanted(&name) => {
                root.add_escaped(if is_further { "" } else { &name }, value);
            }
            Token::Value { .. } => {}
            other => return Ok((root, other)),
        }
    }
}

/// Passes the `(` and the root's `;`, which some writers leave out.
fn open_game(lexer: &mut Lexer<'_>) -> Result<(), ReadErrorKind> {
    if !matches!(lexer.next(), Ok(Token::Open)) {
        return Err(ReadErrorKind::UnopenedGame);
    }
    if lexer.rest().trim_start().starts_with(';') {
        lexer.next()?;
    }
    Ok(())
}

/// A node, and how many nodes lead to it.
#[derive(Clone, Copy)]
struct Place {
    node: NodeId,
    depth: usize,
}

/// A tree as it grows.
struct Builder {
    record: Record,
    place: Place,
    /// Who has moved or resigned in the last node.
    mover: Option<Stone>,
    /// The first line with several moves in one node.
    crowded_line: Option<usize>,
    /// The first, as the main line comes first.
    resignation: Option<Resignation>,
}

/// A node with `B[resign]` in place of a move.
struct Resignation {
    node: NodeId,
    loser: Stone,
    note: Note,
}

fn read_tree(
    lexer: &mut Lexer<'_>,
    lines: &mut LineCounter<'_>,
    rules: Rules,
) -> Result<Record, ReadErrorKind> {
    open_game(lexer)?;
    let mut record = Record::new(rules, lines.line_at(lexer.offset()));
    // Growing by doubling would take up to twice the memory.
    let semicolons = memchr::memchr_iter(b';', lexer.rest().as_bytes()).count();
    record.nodes.reserve(semicolons.min(Limit::Moves.most()));
    let place = Place { node: record.root(), depth: 0 };
    let mut tree = Builder { record, place, mover: None, crowded_line: None, resignation: None };
    let mut forks = Vec::new();
    let mut in_node = true;
    loop {
        let token = lexer.next()?;
        let mut line = || lines.line_at(lexer.offset());
        let stays_in_node = !matches!(token, Token::Open | Token::Close);
        match token {
            Token::Open => {
                forks.push(tree.place);
                Limit::Nesting.check(forks.len())?;
            }
            Token::Close => match forks.pop() {
                Some(fork) => tree.place = fork,
                None => break,
            },
            Token::Node => tree.add_node(&mut line)?,
            Token::Value { name, .. } if !in_node => {
                return Err(ReadErrorKind::PropertyOutsideNode(name.into()));
            }
            Token::Value { name, value, .. } if is_move(&name) => {
                tree.add_move(&name, value, &mut line)?;
            }
            Token::Value { name, value, is_further } => tree.add_value(&name, value, is_further)?,
        }
        in_node = stays_in_node;
    }
    if has_moves(lexer.rest().as_bytes()) {
        return Err(ReadErrorKind::MovesAfterGame);
    }
    Ok(tree.finish())
}

impl Builder {
    fn add_node(&mut self, line: &mut impl FnMut() -> usize) -> Result<(), ReadErrorKind> {
        let nodes = &mut self.record.nodes;
        Limit::Moves.check(nodes.len())?;
        let line = if nodes.keeps_line() { line() } else { 0 };
        self.place =
            Place { node: nodes.add(self.place.node, None, line), depth: self.place.depth + 1 };
        self.mover = None;
        Limit::Depth.check(self.place.depth)
    }

    /// The other side's move in the same node begins the next one.
    fn add_move(
        &mut self,
        name: &str,
        value: &str,
        line: &mut impl FnMut() -> usize,
    ) -> Result<(), ReadErrorKind> {
        let stone = if name == "B" { Stone::Black } else { Stone::White };
        if self.mover == Some(stone) {
            return Err(ReadErrorKind::TwoMovesInNode);
        } else if self.mover.is_some() {
            self.crowded_line.get_or_insert_with(&mut *line);
            self.add_node(line)?;
        }
        self.mover = Some(stone);
        if !is_resignation(value) {
            return self.add_value(name, value, false);
        }
        let note = Note::ResigningMove { line: line(), text: format!("{name}[{}]", value.trim()) };
        self.resignation.get_or_insert(Resignation { node: self.place.node, loser: stone, note });
        Ok(())
    }

    fn add_value(
        &mut self,
        name: &str,
        value: &str,
        is_further: bool,
    ) -> Result<(), ReadErrorKind> {
        let (rules, node) = (self.record.rules(), self.place.node);
        if name == "SZ" && !value.trim().is_empty() && root::parse_size(value)? != rules.size() {
            return Err(ReadErrorKind::SizeChanged(rules.size()));
        }
        if let Some(lost) = swallowed_move(value) {
            let (name, lost) = (name.to_owned(), text::excerpt(lost));
            return Err(ReadErrorKind::SwallowedMove { name, lost });
        }
        let own_name = if is_further { "" } else { name };
        match interpret(rules, name, value)? {
            Some(ply) => *self.record.nodes.ply_mut(node) = Some(ply),
            None => self.record.properties_mut(node).add_escaped(own_name, value),
        }
        Ok(())
    }

    /// A resignation that ends the main line is the result, unless the file states one.
    fn finish(self) -> Record {
        let Self { mut record, crowded_line, resignation, .. } = self;
        if let Some(line) = crowded_line {
            record.note(Note::MovesInOneNode { line });
        }
        if let Some(Resignation { node, loser, note }) = resignation {
            let ends_game = record.main_line().any(|own| own == node)
                && record.line_from(node).all(|own| record.ply_at(own).is_none());
            let has_result =
                record.main_line().any(|own| record.properties(own).line("RE").is_some());
            if ends_game && !has_result {
                record.set_result(Some(Outcome::win(loser.opponent(), Reason::Resignation)));
            }
            record.note(note);
        }
        record
    }
}
