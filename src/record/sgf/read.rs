//! Tokens to a tree.

use super::index::has_moves;
use super::lexer::{Lexer, Token};
use super::values::{Meaning, interpret};
use super::{quest, root};
use crate::game::Rules;
use crate::record::error::malformed;
use crate::record::properties::swallowed_move;
use crate::record::source::{LineCounter, Source};
use crate::record::{Hints, NodeId, Properties, ReadError, ReadErrorKind, Record, limits};
use crate::text;

pub(in crate::record) fn read(source: Source<'_>, hints: Hints) -> Result<Record, ReadError> {
    let mut lines = LineCounter::new(source);
    let mut lexer = Lexer::new(source.text);
    let head = read_root(&mut lexer).map_err(|kind| kind.at(lines.line_at(lexer.offset())))?.0;
    let (rules, stated) = root::rules(&head, hints).map_err(|kind| kind.at(source.line))?;
    drop(head);

    // A root may hold points before its size, so it is read again now that the size is known.
    let mut lexer = Lexer::new(source.text);
    let mut record = read_tree(&mut lexer, &mut lines, rules)
        .map_err(|kind| kind.at(lines.line_at(lexer.offset())))?;
    quest::read_opening(&mut record)?;
    record.notes.extend(quest::unread(&record));
    record.checked(stated, hints)
}

/// The root's properties, or none if it is broken.
pub(in crate::record) fn root_properties(text: &str) -> Properties {
    read_root(&mut Lexer::new(text)).map(|(root, _)| root).unwrap_or_default()
}

/// The root's properties, and the token after them.
pub(super) fn read_root<'a>(
    lexer: &mut Lexer<'a>,
) -> Result<(Properties, Token<'a>), ReadErrorKind> {
    open_game(lexer)?;
    let mut root = Properties::default();
    let mut values = 0;
    loop {
        match lexer.next()? {
            Token::Value { name, value } => root.add_escaped(&name, value),
            other => return Ok((root, other)),
        }
        values += 1;
        limits::ITEMS.check(values)?;
    }
}

/// Passes the `(` and the root's `;`, which some writers leave out.
fn open_game(lexer: &mut Lexer<'_>) -> Result<(), ReadErrorKind> {
    if !matches!(lexer.next(), Ok(Token::Open)) {
        return Err(malformed("an SGF game must begin with \"(;\""));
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

fn read_tree(
    lexer: &mut Lexer<'_>,
    lines: &mut LineCounter<'_>,
    rules: Rules,
) -> Result<Record, ReadErrorKind> {
    open_game(lexer)?;
    let mut record = Record::new(rules);
    let mut place = Place { node: record.root(), depth: 0 };
    record.node_mut(place.node).line = lines.line_at(lexer.offset()) as u32;
    let mut forks = Vec::new();
    let mut in_node = true;
    let mut items = 0;
    loop {
        let token = lexer.next()?;
        items += usize::from(matches!(token, Token::Node | Token::Value { .. }));
        limits::ITEMS.check(items)?;
        let was_in_node = std::mem::replace(&mut in_node, false);
        match token {
            Token::Open => {
                forks.push(place);
                limits::NESTING.check(forks.len())?;
            }
            Token::Close => match forks.pop() {
                Some(fork) => place = fork,
                None => break,
            },
            Token::Node => {
                let node = record.add_node(place.node, None, lines.line_at(lexer.offset()));
                place = Place { node, depth: place.depth + 1 };
                limits::DEPTH.check(place.depth)?;
                in_node = true;
            }
            Token::Value { name, value } if was_in_node => {
                add_value(&mut record, place.node, &name, value)?;
                in_node = true;
            }
            Token::Value { name, .. } => {
                return Err(malformed(format!("a \";\" is missing before {name}")));
            }
        }
    }
    if has_moves(lexer.rest().as_bytes()) {
        return Err(malformed("moves follow the \")\" that ends the game"));
    }
    Ok(record)
}

fn add_value(
    record: &mut Record,
    node: NodeId,
    name: &str,
    value: &str,
) -> Result<(), ReadErrorKind> {
    let rules = record.rules();
    if name == "SZ" && !value.trim().is_empty() && root::parse_size(value)? != rules.size() {
        let size = rules.size();
        return Err(malformed(format!("SZ changes the size of a {size}x{size} board")));
    }
    if let Some(lost) = swallowed_move(value) {
        return Err(malformed(format!(
            "{name} is not closed by a \"]\" before {}]",
            text::excerpt(lost)
        )));
    }
    let node = record.node_mut(node);
    match interpret(rules, name, value)? {
        Meaning::Turn(_) if node.ply.is_some() => {
            return Err(malformed("two moves in one node: a \";\" is missing"));
        }
        Meaning::Turn(ply) => node.ply = Some(ply),
        Meaning::Other => node.properties.add_escaped(name, value),
    }
    Ok(())
}
