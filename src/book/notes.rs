//! A database's comments and labels, for which the book has no place, as a study.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;
use encoding_rs::Encoding;

use super::export::way;
use super::key::{Hashed, Key};
use super::yixin::{Database, read_text};
use crate::game::{Game, Point, Position};
use crate::record::{self, Merger, Note, Record};

/// Stands between two texts while all are decoded at once. No encoding uses it within a character.
const SEPARATOR: u8 = 0x1e;

/// A tree for each board, and any doubt about the encoding.
pub(crate) fn notes(
    path: &Path,
    encoding: Option<&'static Encoding>,
) -> Result<(Vec<Record>, Option<Note>)> {
    let database = Database::read(std::fs::File::open(path)?)?;
    let (mut known, mut positions, mut bytes) = (HashSet::new(), Vec::new(), Vec::new());
    for record in database.records()? {
        let position = record.position()?;
        known.insert(Hashed::of(&position).key());
        if !record.text().is_empty() {
            positions.push(position);
            bytes.extend(record.text().iter().filter(|&&it| it != SEPARATOR).chain([&SEPARATOR]));
        }
    }
    let decoded = record::decode(&bytes, encoding, None);
    let mut trees: Vec<Merger> = Vec::new();
    for (position, text) in positions.iter().zip(decoded.text.split(char::from(SEPARATOR))) {
        let (rules, mut line) = (position.rules(), Record::from_game(&game_to(position, &known)));
        let (end, (labels, comment)) = (line.newest(), read_text(text, rules));
        for (point, label) in labels {
            *line.properties_mut(end) = line.with_label(end, point, label);
        }
        line.set_comment(end, &comment);
        let place = trees.iter().position(|tree| tree.record.rules() == rules);
        let place = place.unwrap_or_else(|| {
            trees.push(Merger::new(rules));
            trees.len() - 1
        });
        trees[place].add(&line);
    }
    Ok((trees.into_iter().map(|tree| tree.record).collect(), decoded.doubt))
}

/// A database has no moves. The game goes through its other positions where it can, and is set
/// up if no order is legal.
fn game_to(position: &Position, known: &HashSet<Key>) -> Game {
    let (rules, mut earlier) = (position.rules(), position.clone());
    let mut last_moves: Vec<Point> = Vec::new();
    while let Some((last, before)) = step_back(&earlier, known) {
        last_moves.push(last);
        earlier = before;
    }
    let mut game = Game::new(rules);
    let first_moves = way(game.position(), &earlier).unwrap_or_default();
    let _ = first_moves.iter().chain(last_moves.iter().rev()).all(|&it| game.play(it).is_ok());
    let is_reached = game.position().key() == position.key();
    if is_reached { game } else { Game::from_position(position.clone()) }
}

fn step_back(position: &Position, known: &HashSet<Key>) -> Option<(Point, Position)> {
    let (hashed, mover) = (Hashed::of(position), position.next().opponent());
    let (last, _) = position
        .stones()
        .find(|&(point, stone)| stone == mover && known.contains(&hashed.before(point).key()))?;
    let stones = position.stones().filter(|&(point, _)| point != last);
    Some((last, Position::from_stones(position.rules(), stones, mover).ok()?))
}
