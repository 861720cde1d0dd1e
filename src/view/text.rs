//! A position as lines of text without control codes, for pipes and the scrollback.

use crate::app::keypad;
use crate::game::{Contest, Game, Outcome, Point, Position, Stone, fifth_letter};
use crate::words::{Words, say};

/// The board, each line ended by a newline. The last move stands in parentheses, the winning
/// line in brackets, and `!` marks a forbidden point.
pub(crate) fn board(position: &Position, last: Option<Point>, ascii: bool) -> String {
    board_offering(position, last, &[], ascii)
}

/// The board with a letter on each offered fifth. They are small, to differ from X and O.
pub(crate) fn board_offering(
    position: &Position,
    last: Option<Point>,
    fifths: &[Point],
    ascii: bool,
) -> String {
    let lines = if keypad::is_tic_tac_toe(position.rules()) {
        boxes(position)
    } else {
        grid(position, last, fifths, ascii)
    };
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// Whose move it is, or the result.
pub(crate) fn status(words: Words, position: &Position) -> String {
    match position.outcome() {
        None => say!(words.about(position.rules()), "turn", side = position.next()),
        Some(outcome) => with_line(words, outcome, position),
    }
}

/// The board, and under it the moves.
pub(crate) fn game(words: Words, game: &Game, ascii: bool) -> String {
    board(game.position(), game.points().last(), ascii) + &moves(words, game)
}

/// A line with the moves, or nothing if there are none.
pub(crate) fn moves(words: Words, game: &Game) -> String {
    match game.plies().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ") {
        list if list.is_empty() => list,
        list => say!(words, "moves-played", moves = list) + "\n",
    }
}

/// [`status`], which also knows of ends by time, resignation and agreement.
pub(crate) fn verdict(words: Words, contest: &Contest) -> String {
    match contest.outcome() {
        Some(outcome) => with_line(words, outcome, contest.position()),
        None => status(words, contest.position()),
    }
}

/// A result followed by the points of the winning line, if there is one.
fn with_line(words: Words, outcome: Outcome, position: &Position) -> String {
    let words = words.about(position.rules());
    match position.winning_line() {
        line if line.is_empty() => words.of(outcome),
        line => say!(words, "verdict-with-line", result = outcome, line),
    }
}

pub(super) fn letter(stone: Stone) -> char {
    match stone {
        Stone::Black => 'X',
        Stone::White => 'O',
    }
}

pub(super) fn disc(stone: Stone) -> char {
    match stone {
        Stone::Black => '●',
        Stone::White => '○',
    }
}

pub(crate) fn column_letter(col: u8) -> char {
    char::from(b'a' + col)
}

fn boxes(position: &Position) -> Vec<String> {
    let cell = |number| {
        let stone = keypad::point(position.rules(), number).and_then(|at| position.stone_at(at));
        stone.map_or(char::from(b'0' + number), letter)
    };
    let row = |first| format!(" {} | {} | {}", cell(first), cell(first + 1), cell(first + 2));
    let rule = || "---+---+---".to_owned();
    vec![row(1), rule(), row(4), rule(), row(7)]
}

fn grid(position: &Position, last: Option<Point>, fifths: &[Point], ascii: bool) -> Vec<String> {
    let rules = position.rules();
    let size = rules.size() as u8;
    let (forbidden, winning) = (position.forbidden(), position.winning_lines().concat());
    let glyph = |point| match position.stone_at(point) {
        Some(stone) if ascii => letter(stone),
        Some(stone) => disc(stone),
        None if let Some(index) = fifths.iter().position(|&at| at == point) => {
            fifth_letter(index).to_ascii_lowercase()
        }
        None if forbidden.iter().any(|&(at, _)| at == point) => '!',
        None if rules.is_star(point) => '+',
        None => '.',
    };
    let row = |row: u8| {
        let mut cells = vec![' '; usize::from(size) * 2 + 1];
        for point in (0..size).map(|col| Point::new(row, col)) {
            let at = usize::from(point.col()) * 2 + 1;
            cells[at] = glyph(point);
            if winning.contains(&point) {
                cells[at - 1] = if cells[at - 1] == ']' { ' ' } else { '[' };
                cells[at + 1] = ']';
            } else if last == Some(point) {
                (cells[at - 1], cells[at + 1]) = ('(', ')');
            }
        }
        format!("{:>2}{}", row + 1, String::from_iter(cells))
    };
    let letters: String = (0..size).flat_map(|col| [' ', column_letter(col)]).collect();
    let letters = || std::iter::once(format!("  {letters}"));
    letters().chain((0..size).rev().map(row)).chain(letters()).collect()
}
