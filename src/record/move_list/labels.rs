//! Labels that have the shape of a point: `B1`, `M2`, `P1:`, or an opening's name such as `D4`.

use super::lexer::TextLine;
use super::turns::Slot;
use super::words::{Token, Word};
use crate::Note;
use gomoku_game::{Point, Stone, join_points};

/// The initials of move, number, round, step and turn.
const COUNTERS: &[u8] = b"mnrst";
/// Those of game and player.
const OTHER_INITIALS: &[u8] = b"gp";

pub(super) fn mark(lines: &mut [TextLine<'_>], size: Option<usize>) {
    mark_colours(lines, size);
    mark_counters(lines);
    // `P1:` and `G2:` name a player or a game in a way that is not understood.
    for line in lines {
        if let [first, Token { word: Word::Colon, .. }, ..] = &mut line.tokens[..]
            && first.word.point().is_some_and(|point| point.row() < 2)
        {
            first.word = Word::Other;
        }
    }
}

/// A point or a pass, and the number of the line that it stands on.
struct Turn<'t, 'a> {
    token: &'t mut Token<'a>,
    line: usize,
}

/// The letters that labels call the sides by.
#[derive(Clone, Copy)]
struct SideLetters {
    black: u8,
    white: u8,
}

impl SideLetters {
    const ALL: [Self; 2] = [Self { black: b'b', white: b'w' }, Self { black: b'x', white: b'o' }];

    /// The label that a point spells. On a board with a column `w` it could be a point after
    /// all, so there it must be a capital.
    fn label(self, token: &Token<'_>, size: Option<usize>) -> Option<Word> {
        let point = token.word.point()?;
        if size >= Some(23) && token.text.starts_with(char::is_lowercase) {
            return None;
        }
        let stone = match column_letter(point) {
            letter if letter == self.black => Stone::Black,
            letter if letter == self.white => Stone::White,
            _ => return None,
        };
        Some(Word::Label(stone, usize::from(point.row()) + 1))
    }
}

fn column_letter(point: Point) -> u8 {
    b'a' + point.col()
}

/// In `B1 h8 W2 i9` every other point is a colour and a move number. Marks those as labels.
fn mark_colours(lines: &mut [TextLine<'_>], size: Option<usize>) {
    let mut turns = Vec::new();
    for line in lines {
        for token in line.tokens.iter_mut().filter(|token| token.word.is_turn()) {
            turns.push(Turn { token, line: line.number });
        }
    }
    let mut at = 0;
    while at < turns.len() {
        let begins_line = at == 0 || turns[at - 1].line != turns[at].line;
        let labels = if begins_line { leading_labels(&turns[at..], size) } else { Vec::new() };
        // A lone `B1` is a point.
        if labels.iter().any(|label| label.colour() == Some(Stone::White)) {
            for (turn, &label) in turns[at..].iter_mut().step_by(2).zip(&labels) {
                turn.token.word = label;
            }
        }
        at += (labels.len() * 2).max(1);
    }
}

/// The labels that `turns` begin with, from black's first on. Each has its move on its own line.
fn leading_labels(turns: &[Turn<'_, '_>], size: Option<usize>) -> Vec<Word> {
    let first_label = Some(Word::Label(Stone::Black, 1));
    let opens = |letters: &SideLetters| letters.label(turns[0].token, size) == first_label;
    let Some(letters) = SideLetters::ALL.into_iter().find(opens) else { return Vec::new() };
    let mut labels = Vec::new();
    for (at, turn) in turns.iter().enumerate().step_by(2) {
        let is_parted_from_move = turns.get(at + 1).is_some_and(|next| next.line != turn.line);
        match letters.label(turn.token, size) {
            Some(label) if !is_parted_from_move => labels.push(label),
            _ => break,
        }
    }
    labels
}

/// In `M1 h8 M2 i9` the capitals count the moves, as they are unlike the points beside them.
fn mark_counters(lines: &mut [TextLine<'_>]) {
    let mut capitals = Vec::new();
    let mut has_other_points = false;
    let tokens = lines.iter_mut().flat_map(|line| &mut line.tokens);
    for token in tokens.filter(|token| token.word.point().is_some()) {
        if token.text.starts_with(char::is_uppercase) {
            capitals.push(token);
        } else if capitals.is_empty() {
            return;
        } else {
            has_other_points = true;
        }
    }
    let Some(first) = capitals.first().and_then(|token| token.word.point()) else { return };
    if !has_other_points || capitals.len() < 2 || !COUNTERS.contains(&column_letter(first)) {
        return;
    }
    for (token, row) in capitals.iter().zip(0..=u8::MAX) {
        if token.word != Word::Point(Point::new(row, first.col())) {
            return;
        }
    }
    for (token, number) in capitals.into_iter().zip(1..) {
        token.word = Word::Number(number);
    }
}

/// A note on first moves that may be labels, though nothing shows that they are.
pub(super) fn doubt(slots: &[Slot]) -> Option<Note> {
    let mut points = slots.iter().filter_map(|slot| slot.word.point());
    let (first, second) = (points.next()?, points.next()?);
    let letter = column_letter(first);
    // Renju's direct and indirect openings are D1 to D13 and I1 to I13, and all begin at h8.
    let labels = if b"di".contains(&letter) && first.row() < 13 && second == Point::new(7, 7) {
        vec![first]
    } else {
        let is_initial = COUNTERS.contains(&letter) || OTHER_INITIALS.contains(&letter);
        let next = points.find(|&point| point == Point::new(1, first.col()));
        vec![first, next.filter(|_| is_initial && first.row() == 0)?]
    };
    Some(Note::MayBeLabels { line: slots[0].line, text: join_points(labels) })
}
