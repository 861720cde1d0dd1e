//! Labels that have the shape of a point: `B1`, `M2`, `P1:`, or an opening's name such as `D4`.

use super::lexer::Line;
use super::turns::Slot;
use super::words::{Token, Word};
use crate::Note;
use gomoku_game::{Point, Stone, join_points};

/// The initials of move, number, round, step and turn.
const COUNTERS: &[u8] = b"mnrst";
/// Those of game and player.
const OTHER_INITIALS: &[u8] = b"gp";

pub(super) fn mark(lines: &mut [Line<'_>], size: Option<usize>) {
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

/// In `B1 h8 W2 i9` every other point is a colour and a move number. Marks those as labels.
/// On a board with a column `w` they could be points, so there they must be capitals.
fn mark_colours(lines: &mut [Line<'_>], size: Option<usize>) {
    let mut turns: Vec<_> = lines
        .iter_mut()
        .flat_map(|line| {
            let number = line.number;
            line.tokens.iter_mut().filter(|it| it.word.is_turn()).map(move |it| (it, number))
        })
        .collect();
    let label = |token: &Token<'_>, letters: [u8; 2]| {
        let point = token.word.point()?;
        let side = letters.iter().position(|&letter| letter == b'a' + point.col())?;
        let could_be_point = size >= Some(23) && token.text.starts_with(char::is_lowercase);
        (!could_be_point).then_some(Word::Label(Stone::BOTH[side], usize::from(point.row()) + 1))
    };
    let mut at = 0;
    while at < turns.len() {
        let begins_line = at == 0 || turns[at - 1].1 != turns[at].1;
        let opens =
            |letters: &_| label(turns[at].0, *letters) == Some(Word::Label(Stone::Black, 1));
        let Some(letters) = [*b"bw", *b"xo"].into_iter().find(opens).filter(|_| begins_line) else {
            at += 1;
            continue;
        };
        let pairs = turns[at..].chunks(2).take_while(|pair| pair[0].1 == pair[pair.len() - 1].1);
        let labels: Vec<_> = pairs.map_while(|pair| label(pair[0].0, letters)).collect();
        if labels.iter().any(|label| label.colour() == Some(Stone::White)) {
            for (pair, &label) in turns[at..].chunks_mut(2).zip(&labels) {
                pair[0].0.word = label;
            }
        }
        at += (labels.len() * 2).max(1);
    }
}

/// In `M1 h8 M2 i9` the capitals count the moves, as they are unlike the points beside them.
fn mark_counters(lines: &mut [Line<'_>]) {
    let tokens = lines.iter_mut().flat_map(|line| &mut line.tokens);
    let points: Vec<_> = tokens.filter(|token| token.word.point().is_some()).collect();
    let (capitals, others): (Vec<_>, Vec<_>) =
        points.into_iter().partition(|token| token.text.starts_with(char::is_uppercase));
    let Some(first) = capitals.first().and_then(|token| token.word.point()) else { return };
    let counts = capitals
        .iter()
        .zip(0..=u8::MAX)
        .all(|(token, row)| token.word == Word::Point(Point::new(row, first.col())));
    let leads = others.first().is_some_and(|other| capitals[0].offset < other.offset);
    if counts && leads && capitals.len() > 1 && COUNTERS.contains(&(b'a' + first.col())) {
        capitals.into_iter().zip(1..).for_each(|(token, number)| token.word = Word::Number(number));
    }
}

/// A note on first moves that may be labels, though nothing shows that they are.
pub(super) fn doubt(slots: &[Slot]) -> Option<Note> {
    let mut points = slots.iter().filter_map(|slot| slot.word.point());
    let (first, second) = (points.next()?, points.next()?);
    let letter = b'a' + first.col();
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
