//! Where each node of a game stands in its file.

use std::ops::Range;

use super::lexer::{Lexer, Token};
use super::values::is_move;
use crate::ReadErrorKind;

/// Offsets from the game's first parenthesis.
#[derive(Clone, Copy)]
pub(super) struct NodeText {
    lead: u32,
    start: u32,
    end: u32,
    tail: [u32; 2],
}

impl NodeText {
    fn new(lead: usize, start: usize, end: usize) -> Self {
        Self { lead: lead as u32, start: start as u32, end: end as u32, tail: [0; 2] }
    }

    /// The white space before the node, with the `(` if it begins a variation.
    pub fn lead(self) -> Range<usize> {
        self.lead as usize..self.start as usize
    }

    /// From its `;` to the end of its last value.
    pub fn body(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// The `)` of the variation that it begins, with the white space before that.
    pub fn tail(self) -> Range<usize> {
        self.tail[0] as usize..self.tail[1] as usize
    }
}

pub(super) struct Layout {
    /// In the order in which the reader numbers them.
    pub nodes: Vec<NodeText>,
    /// Whether there are parentheses that begin no node, as in `((;B[hh]))`.
    pub has_idle_brackets: bool,
}

impl Layout {
    /// Of the game that `text` begins with.
    pub fn of(text: &str) -> Result<Self, ReadErrorKind> {
        let mut lexer = Lexer::new(text);
        lexer.next()?;
        let mut root = NodeText::new(0, lexer.end(), lexer.end());
        if lexer.rest().trim_start().starts_with(';') {
            lexer.next()?;
            root = NodeText::new(0, lexer.offset(), lexer.end());
        }
        let mut layout = Self { nodes: vec![root], has_idle_brackets: false };
        // The first node of each open variation, and the lead of one that has none yet.
        let (mut variations, mut opening) = (vec![Some(0)], None);
        let mut has_move = false;
        while !variations.is_empty() {
            let before = lexer.end();
            let token = lexer.next()?;
            let moves = matches!(&token, Token::Value { name, .. } if is_move(name));
            match token {
                Token::Open => {
                    opening = Some(before);
                    variations.push(None);
                }
                Token::Close => {
                    opening = None;
                    match variations.pop().flatten() {
                        Some(first) => {
                            layout.nodes[first].tail = [before, lexer.end()].map(|at| at as u32);
                        }
                        None => layout.has_idle_brackets = true,
                    }
                }
                Token::Value { .. } if !(moves && has_move) => {
                    let last = layout.nodes.len() - 1;
                    layout.nodes[last].end = lexer.end() as u32;
                    has_move |= moves;
                }
                // A second move begins a node of its own.
                Token::Node | Token::Value { .. } => {
                    if opening.is_some() {
                        variations.pop();
                        variations.push(Some(layout.nodes.len()));
                    }
                    let lead = opening.take().unwrap_or(before);
                    layout.nodes.push(NodeText::new(lead, lexer.offset(), lexer.end()));
                    has_move = moves;
                }
            }
        }
        Ok(layout)
    }
}

/// One value of a property, as its file spells it.
pub(super) struct ValueText {
    pub name: String,
    /// The white space before it.
    pub lead: Range<usize>,
    /// With its brackets, and its name if it has one.
    pub whole: Range<usize>,
    pub value: Range<usize>,
}

/// The values of the node at `body`.
pub(super) fn values(text: &str, body: Range<usize>) -> Vec<ValueText> {
    let mut lexer = Lexer::new(&text[body.clone()]);
    let mut values = Vec::new();
    loop {
        let before = body.start + lexer.end();
        let Ok(token) = lexer.next() else { return values };
        if let Token::Value { name, value, .. } = token {
            let (start, end) = (body.start + lexer.offset(), body.start + lexer.end());
            values.push(ValueText {
                name: name.into_owned(),
                lead: before..start,
                whole: start..end,
                value: end - 1 - value.len()..end - 1,
            });
        }
    }
}
