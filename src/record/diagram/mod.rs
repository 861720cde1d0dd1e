//! Positions drawn in text, a row of the board to a line, as problems are posted.
//!
//! What the drawing leaves open gets a note, and a sign that is not known is refused.

mod caption;
mod drawing;
mod row;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::move_list::{self, PastedGame};
use super::set_up::likely_turn;
use super::source::Source;
use super::{Hints, Note, ReadError, ReadErrorKind, Record, sgf};
use caption::Caption;
use drawing::{Drawing, Found};
use gomoku_game::{Point, Rule, Stone};

pub(super) struct Diagram {
    /// Its first line in the file.
    line: usize,
    drawing: Result<Drawing, ReadError>,
    caption: Caption,
}

/// Whether the text has a diagram that can be read.
pub(super) fn is_in(text: &str) -> bool {
    drawing::find(&lines(text)).iter().any(|found| found.drawing.is_ok())
}

/// What a text with diagrams holds.
pub(super) enum Content {
    Diagrams(Vec<Diagram>),
    /// The diagrams only illustrate these games.
    Games(Vec<PastedGame>),
}

/// `None` if the text has no diagram.
pub(super) fn read(text: &str, hints: Hints) -> Option<Content> {
    let mut lines = lines(text);
    let found = drawing::find(&lines);
    let places: Vec<_> = found.iter().map(|it| it.lines.clone()).collect();
    let captions = captions(&lines, &places);
    let diagram =
        |(Found { lines, drawing }, caption)| Diagram { line: lines.start + 1, drawing, caption };
    let diagrams: Vec<_> = found.into_iter().zip(captions).map(diagram).collect();
    diagrams.first()?;

    for place in places {
        lines[place].fill("");
    }
    let games = move_list::games(&lines.join("\n"), hints.size).unwrap_or_default();
    Some(match illustrated(games, &diagrams, hints) {
        Some(games) => Content::Games(games),
        None => Content::Diagrams(diagrams),
    })
}

fn lines(text: &str) -> Vec<&str> {
    text.split('\n').collect()
}

/// The games, if each passes through the diagram that goes with it.
fn illustrated(
    mut games: Vec<PastedGame>,
    diagrams: &[Diagram],
    hints: Hints,
) -> Option<Vec<PastedGame>> {
    // Of the diagrams of a single game, the last says most.
    let diagrams = if games.len() == 1 { &diagrams[diagrams.len() - 1..] } else { diagrams };
    for (game, diagram) in games.iter_mut().zip(diagrams) {
        let drawing = diagram.drawing.as_ref().ok()?;
        game.suggest_size(drawing.size);
        let played = game.record(hints).ok()?.game().moves();
        let first = played.get(..drawing.stones.len())?;
        first.iter().all(|stone| drawing.stones.contains(stone)).then_some(())?;
    }
    (games.len() == diagrams.len()).then_some(games)
}

/// The text around each diagram. Between two, an empty line parts the first one's from the second's.
fn captions(lines: &[&str], places: &[Range<usize>]) -> Vec<Caption> {
    let is_blank = |line: &&str| line.trim().is_empty();
    let stand_above = places.first().is_some_and(|it| !lines[..it.start].iter().all(is_blank));
    let (mut captions, mut start) = (Vec::new(), 0);
    for (index, place) in places.iter().enumerate() {
        let end = match places.get(index + 1) {
            None => lines.len(),
            Some(next) => match lines[place.end..next.start].iter().position(is_blank) {
                Some(blank @ 1..) => place.end + blank,
                _ if stand_above => place.end,
                _ => next.start,
            },
        };
        let numbered =
            |range: Range<usize>| range.map(|at| Source { text: lines[at], line: at + 1 });
        captions.push(Caption::of(numbered(start..place.start), numbered(place.end..end)));
        start = end;
    }
    captions
}

impl Diagram {
    pub fn record(&self, hints: Hints) -> Result<Record, ReadError> {
        let (drawing, caption) = (self.drawing.as_ref().map_err(Clone::clone)?, &self.caption);
        let size = match hints.size.or(caption.size) {
            Some(size) if drawing.is_part && size >= drawing.reach => size,
            _ => drawing.size,
        };
        let shown = caption.rule.or(drawing.has_fouls.then_some(Rule::Renju));
        let stated = Hints { size: Some(size), win: None, rule: hints.rule.or(shown) };
        let at_start = |fault: ReadErrorKind| fault.at(self.line);
        let rules = stated.or(hints).rules(size).map_err(|why| at_start(why.into()))?;

        let known_turn = caption.to_move.or(drawing.last_mover.map(Stone::opponent));
        let to_move = known_turn.unwrap_or_else(|| likely_turn(&drawing.stones));
        let mut record = Record::new(rules, self.line);
        let root = record.root();
        sgf::state_rule(record.properties_mut(root), stated);
        record.start_with(&drawing.stones, to_move).map_err(at_start)?;
        for &(point, label) in &drawing.labels {
            let label = format!("{}:{label}", sgf::point_name(rules, point));
            record.properties_mut(root).add("LB", label);
        }
        if let Some(title) = &caption.title {
            record.properties_mut(root).add("GN", title);
        }
        record.set_comment(root, &caption.comment);

        let part = drawing.is_part.then_some(Note::PartOfBoard(size));
        let is_taken = |point: &Point| drawing.stones.iter().any(|it| it.point == *point);
        let notes = part.into_iter().chain(drawing.notes.iter().cloned());
        notes.chain(caption.unplayed(is_taken)).for_each(|note| record.note(note));
        if known_turn.is_none() && record.game().to_move().is_some() {
            record.note(Note::GuessedTurn(to_move));
        }
        record.checked(stated, hints)
    }
}
