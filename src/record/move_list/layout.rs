//! How the moves are laid out in lines. They are read in the order of the text, but a layout
//! that may mean another order gets a note.

use unicode_width::UnicodeWidthStr;

use super::lexer::TextLine;
use super::turns::Slot;
use super::words::{Token, Word};
use crate::Note;

/// Two moves on a line are a row of a table.
const SHORTEST_SIDE: usize = 3;
/// One space more is a slip.
const LEAST_INDENT: usize = 2;
const TAB: usize = 8;

/// Looks for a line that is indented as a variation is.
#[derive(Default)]
pub(super) struct Indents {
    /// How far in a line may begin and still be in line with the first.
    margin: Option<usize>,
    pub doubt: Option<Note>,
}

impl Indents {
    /// Takes in a line, of which `moves` is the part that holds moves.
    pub fn read(&mut self, line: &TextLine<'_>, moves: &[Token<'_>]) {
        let Some(first) = moves.iter().position(|token| token.word.is_turn()) else { return };
        let is_numbered = moves[..first].iter().any(|token| token.word.number().is_some());
        let indent = columns(&line.text[..line.text.len() - line.text.trim_start().len()]);
        match self.margin {
            None if is_numbered => self.margin = Some(indent),
            // Further lines may hang under the first move, past a label or a bracket.
            None => self.margin = Some(columns(&line.text[..moves[first].offset - line.offset])),
            // A number is checked, so it would give a variation away.
            Some(margin) if !is_numbered && indent >= margin + LEAST_INDENT => {
                self.doubt.get_or_insert(Note::Indented { line: line.number });
            }
            Some(_) => {}
        }
    }
}

fn columns(text: &str) -> usize {
    text.split('\t').map(|part| part.width() + TAB).sum::<usize>() - TAB
}

/// Two lines of bare points may be one list that is wrapped, or black's moves above white's.
pub(super) fn by_colour_doubt(slots: &[Slot]) -> Option<Note> {
    let mut lines = slots.chunk_by(|slot, next| slot.line == next.line);
    let (black, white, None) = (lines.next()?, lines.next()?, lines.next()) else { return None };
    let is_bare = |slot: &Slot| {
        slot.number.is_none() && slot.colour.is_none() && !matches!(slot.word, Word::Colour(_))
    };
    let take_turns = black.len() == white.len() || black.len() == white.len() + 1;
    (take_turns && black.len() >= SHORTEST_SIDE && slots.iter().all(is_bare))
        .then_some(Note::MayBeByColour { line: black[0].line })
}
