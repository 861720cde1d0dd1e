//! Questions about the board, answered in words.

use super::screens;
use crate::app::{App, Notice, keypad};
use crate::coach::{self, Effect, Shape, Threat};
use crate::game::{Direction, Game, MoveError, Ply, Point, Position, Stone};
use crate::view;
use crate::words::{Message, Words, message, say};

const LINES: [(Direction, Message); 4] = [
    ((0, 1), message!("line-along-row")),
    ((1, 0), message!("line-along-column")),
    ((1, 1), message!("line-along-rising")),
    ((-1, 1), message!("line-along-falling")),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Query {
    Last,
    Moves,
    Stones,
    Threats,
    Row {
        /// As a [`Point`] counts it.
        row: u8,
        /// As it was asked for.
        number: usize,
    },
    Column(u8),
    Around(Point),
}

/// About the board in front.
pub(super) fn answer(words: Words, query: Query, app: &App) -> String {
    let (words, game) = (words.naming_keys(), screens::game_in_front(app));
    let (position, size) = (game.position(), game.rules().size() as u8);
    let no_stones = || say!(words, "line-no-stones");
    match query {
        Query::Last if position.outcome().is_some() => {
            last_move(words, game) + "\n" + &view::text::status(words, position)
        }
        Query::Last => last_move(words, game),
        Query::Moves => moves(words, game),
        Query::Stones => match screens::in_front(app).contest().and_then(|it| words.fifths(it)) {
            Some(fifths) => stones(words, position) + "\n" + &fifths,
            None => stones(words, position),
        },
        Query::Threats if !app.is_coached() => words.sentence(Notice::CoachIsOff),
        Query::Threats => threats(words, position),
        Query::Row { row, number } => {
            let stones = along(words, position, (0..size).map(|col| Point::new(row, col)));
            say!(words, "line-row", row = number, stones = stones.unwrap_or_else(no_stones))
        }
        Query::Column(col) => {
            let stones = along(words, position, (0..size).map(|row| Point::new(row, col)));
            let column = view::text::column_letter(col);
            say!(words, "line-column", column, stones = stones.unwrap_or_else(no_stones))
        }
        Query::Around(point) => around(words, position, point),
    }
}

/// The last move in one sentence, with any four or open three that it makes.
pub(super) fn last_move(words: Words, game: &Game) -> String {
    let mut before = game.clone();
    before.undo();
    match game.plies().last() {
        None => say!(words, "line-no-move"),
        Some(&Ply { stone: side, point: None }) => say!(words, "line-passes", side),
        Some(&Ply { stone: side, point: Some(point) }) => {
            let is_threat = |shape: &Shape| (Shape::OpenThree..Shape::Five).contains(shape);
            match Effect::of(before.position(), point).makes.filter(is_threat) {
                Some(shape) => say!(words, "line-threatens", side, point, shape),
                None => say!(words, "line-places", side, point),
            }
        }
    }
}

/// In pairs, so that a voice pauses before each of the first player's moves.
fn moves(words: Words, game: &Game) -> String {
    let pair = |pair: &[Ply]| pair.iter().map(|ply| words.of(ply)).collect::<Vec<_>>().join(" ");
    match words.list(game.plies().chunks(2).map(pair)) {
        list if list.is_empty() => say!(words, "line-no-move"),
        list => say!(words, "moves-played", moves = list),
    }
}

pub(super) fn stones(words: Words, position: &Position) -> String {
    if position.stone_count() == 0 {
        return say!(words, "line-empty-board");
    }
    let of_side = |side: Stone| {
        let own = position.stones().filter(|&(_, stone)| stone == side).map(|(point, _)| point);
        let own = in_order(position, own);
        say!(words, "line-stones", side, count = own.len(), points = own)
    };
    let mut lines = Stone::BOTH.map(of_side).to_vec();
    let forbidden = in_order(position, position.forbidden().iter().map(|&(point, _)| point));
    if !forbidden.is_empty() {
        lines.push(say!(words, "line-forbidden", points = forbidden));
    }
    lines.join("\n")
}

/// By their names.
fn in_order(position: &Position, points: impl IntoIterator<Item = Point>) -> Vec<Point> {
    let mut points = Vec::from_iter(points);
    points.sort_by_key(|&it| (keypad::number(position.rules(), it), it.col(), it.row()));
    points.dedup();
    points
}

fn threats(words: Words, position: &Position) -> String {
    let line = |Threat { stone: side, kind, stones, answers, gains }| {
        let [stones, answers, gains] =
            [stones, answers, gains].map(|points| in_order(position, points));
        let threat = say!(words, "line-threat", side, kind, stones);
        if answers.is_empty() {
            say!(words, "line-threat-unanswered", threat, points = gains)
        } else {
            say!(words, "line-threat-answered", threat, answers)
        }
    };
    let lines: Vec<_> = coach::threats(position).into_iter().map(line).collect();
    if lines.is_empty() { say!(words, "threats-none") } else { lines.join("\n") }
}

/// The point itself, then the stones that could share a winning line with it.
fn around(words: Words, position: &Position, point: Point) -> String {
    let rules = position.rules();
    let itself = match (position.stone_at(point), position.check(point)) {
        _ if !rules.contains(point) => return words.sentence(MoveError::Outside(point)),
        (Some(side), _) => say!(words, "line-point-taken", point, side),
        (None, Err(foul @ MoveError::Forbidden(..))) => words.sentence(foul),
        (None, _) => say!(words, "line-point-empty", point),
    };
    let reach = rules.win() as i8 - 1;
    let mut lines = vec![itself];
    for (direction, name) in LINES {
        let steps = (-reach..=reach).filter(|&steps| steps != 0);
        let points = steps.filter_map(|steps| point.step(direction, steps));
        if let Some(stones) = along(words, position, points.filter(|&at| rules.contains(at))) {
            lines.push(say!(words, "line-along", name, stones));
        }
    }
    if lines.len() == 1 {
        lines.push(say!(words, "line-nothing-near"));
    }
    lines.join("\n")
}

/// The stones on these points in their order, as in `Black h8 i8, White j8`.
fn along(words: Words, position: &Position, points: impl Iterator<Item = Point>) -> Option<String> {
    let stones: Vec<_> =
        points.filter_map(|point| Some((position.stone_at(point)?, point))).collect();
    let runs = stones.chunk_by(|(one, _), (next, _)| one == next).map(|run| {
        let ((side, _), points) = (run[0], run.iter().map(|&(_, point)| point));
        say!(words, "line-run", side, points = points.collect::<Vec<_>>())
    });
    (!stones.is_empty()).then(|| words.list(runs))
}
