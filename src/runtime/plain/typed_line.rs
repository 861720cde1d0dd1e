//! A typed line, and what it can mean. The words that are typed are the same in every language.

use super::query::Query;
use crate::app::{Command, Input, Topic, keypad};
use crate::game::{Point, Rules};
use crate::words::{Words, say};
use crate::{record, text};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum TypedLine {
    Blank,
    Help,
    Board,
    Quit,
    NewGame,
    /// Lists the open ones.
    Studies,
    Query(Query),
    Refused(String),
    /// A move or a choice, which needs the turn.
    Step(Input),
    Input(Input),
}

impl TypedLine {
    pub fn command(command: Command) -> Self {
        Self::Input(Input::Command(command))
    }
}

/// A line that is being read.
#[derive(Clone, Copy)]
pub(super) struct Reading<'a> {
    pub words: Words,
    pub line: &'a str,
    /// The line in lower case.
    pub word: &'a str,
}

impl Reading<'_> {
    /// Where a move is to be found, a digit is a cell of tic-tac-toe, as in a game.
    pub fn attempt(self, rules: Rules) -> TypedLine {
        match self.word.parse().ok().and_then(|number| keypad::point(rules, number)) {
            Some(cell) => TypedLine::Input(Input::PlaceAt(cell)),
            None => self.point_or_number(),
        }
    }

    pub fn point_or_number(self) -> TypedLine {
        if self.line.chars().count() > 12 {
            return TypedLine::Refused(self.unknown());
        }
        match Topic::PointOrNumber.read(self.line) {
            Ok(input) => TypedLine::Input(input),
            Err(reason) => TypedLine::Refused(self.words.sentence(reason)),
        }
    }

    pub fn point(self, rules: Rules) -> Result<Point, String> {
        let fields = self.line.split([' ', '\t', ',']).filter(|field| !field.is_empty());
        let numbers: Result<Vec<usize>, _> = fields.map(str::parse).collect();
        let text = text::excerpt(self.line);
        match numbers.as_deref() {
            Ok(&[number]) if keypad::is_tic_tac_toe(rules) => u8::try_from(number)
                .ok()
                .and_then(|number| keypad::point(rules, number))
                .ok_or_else(|| say!(self.words, "line-not-a-cell", text)),
            Ok(&[row, col]) if keypad::is_tic_tac_toe(rules) => rules
                .point_from_top(col.wrapping_sub(1), row.wrapping_sub(1))
                .ok_or_else(|| say!(self.words, "line-cell-outside", text)),
            _ => record::read_point(self.line).map_err(|_| self.unknown()),
        }
    }

    /// Moves on from one of so many rows, and stops at either end.
    pub fn scroll(self, from: usize, count: usize) -> TypedLine {
        let row = match self.word {
            "next" => from + 1,
            "back" => from.saturating_sub(1),
            "start" => 0,
            "end" => count,
            number if let Ok(number) = number.parse::<usize>() => number.saturating_sub(1),
            _ => return TypedLine::Refused(self.unknown()),
        };
        TypedLine::Input(Input::Scroll(row.min(count.saturating_sub(1)) as isize - from as isize))
    }

    fn unknown(self) -> String {
        say!(self.words, "line-unknown", text = text::excerpt(self.line))
    }
}
