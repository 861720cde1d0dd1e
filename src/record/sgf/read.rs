//! Tokens to a tree.

use super::index::has_moves;
use super::lexer::{Lexer, Token};
use super::values::{Meaning, interpret};
use super::{quest, root};
use crate::game::Rules;
use crate::record::limits::Limit;
use crate::record::properties::swallowed_move;
use crate::record::source::{LineCounter, Source};
use crate::record::{Fault, Hints, NodeId, Properties, ReadError, Record};
use crate::text;

pub(in crate::record) fn read(source: Source<'_>, hints: Hints) -> Result<Record, ReadError> {
    let mut lines = LineCounter::new(source);
    let mut lexer = Lexer::new(source.text);
    let head = read_root(&mut lexer, root::bears_on_rules)
        .map_err(|kind| kind.at(lines.line_at(lexer.offset())))?
        .0;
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
pub(in crate::record) fn root_properties(text: &str, is_wanted: fn(&str) -> bool) -> Properties {
    read_root(&mut Lexer::new(text), is_wanted).map(|(root, _)| root).unwrap_or_default()
}

/// The root's properties that are wanted, and the token after them.
pub(super) fn read_root<'a>(
    lexer: &mut Lexer<'a>,
    is_wanted: fn(&str) -> bool,
) -> Result<(Properties, Token<'a>), Fault> {
    open_game(lexer)?;
    let mut root = Properties::default();
    let mut values = 0;
    loop {
        match lexer.next()? {
            Token::Value { name, value, is_further } if is_wanted(&name) => {
                root.add_escaped(if is_further { "" } else { &name }, value);
            }
            Token::Value { .. } => {}
            other => return Ok((root, other)),
        }
        values += 1;
        Limit::Items.check(values)?;
    }
}

/// Passes the `(` and the root's `;`, which some writers leave out.
fn open_game(lexer: &mut Lexer<'_>) -> Result<(), Fault> {
    if !matches!(lexer.next(), Ok(Token::Open)) {
        return Err(Fault::UnopenedGame);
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
) -> Result<Record, Fault> {
    open_game(lexer)?;
    let mut record = Record::new(rules, lines.line_at(lexer.offset()));
    // Growing by doubling would take up to twice the memory.
    let semicolons = memchr::memchr_iter(b';', lexer.rest().as_bytes()).count();
    record.nodes.reserve(semicolons.min(Limit::Items.most()));
    let mut place = Place { node: record.root(), depth: 0 };
    let mut forks = Vec::new();
    let mut in_node = true;
    let mut items = 0;
    loop {
        let token = lexer.next()?;
        items += usize::from(matches!(token, Token::Node | Token::Value { .. }));
        Limit::Items.check(items)?;
        let was_in_node = std::mem::replace(&mut in_node, false);
        match token {
            Token::Open => {
                forks.push(place);
                Limit::Nesting.check(forks.len())?;
            }
            Token::Close => match forks.pop() {
                Some(fork) => place = fork,
                None => break,
            },
            Token::Node => {
                let node = record.nodes.add(place.node, None, lines.line_at(lexer.offset()));
                place = Place { node, depth: place.depth + 1 };
                Limit::Depth.check(place.depth)?;
                in_node = true;
            }
            Token::Value { name, value, is_further } if was_in_node => {
                add_value(&mut record, place.node, &name, value, is_further)?;
                in_node = true;
            }
            Token::Value { name, .. } => {
                return Err(Fault::PropertyOutsideNode(name.into()));
            }
        }
    }
    if has_moves(lexer.rest().as_bytes()) {
        return Err(Fault::MovesAfterGame);
    }
    Ok(record)
}

fn add_value(
    record: &mut Record,
    node: NodeId,
    name: &str,
    value: &str,
    is_further: bool,
) -> Result<(), Fault> {
    let rules = record.rules();
    if name == "SZ" && !value.trim().is_empty() && root::parse_size(value)? != rules.size() {
        return Err(Fault::SizeChanged(rules.size()));
    }
    if let Some(lost) = swallowed_move(value) {
        return Err(Fault::SwallowedMove { name: name.to_owned(), lost: text::excerpt(lost) });
    }
    match interpret(rules, name, value)? {
        Meaning::Turn(_) if record.ply_at(node).is_some() => return Err(Fault::TwoMovesInNode),
        Meaning::Turn(ply) => *record.nodes.ply_mut(node) = Some(ply),
        Meaning::Other => {
            record.properties_mut(node).add_escaped(if is_further { "" } else { name }, value);
        }
    }
    Ok(())
}
