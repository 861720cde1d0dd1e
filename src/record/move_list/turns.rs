//! The moves of one game, put in order and held to the numbers and colours beside them.

use super::words::{Token, Word};
use crate::limits::Limit;
use crate::{ReadError, ReadErrorKind};
use gomoku_game::{Ply, Point, Stone};
use gomoku_text as text;

/// A place in the list, which a move number counts.
#[derive(Clone)]
pub(super) struct Slot {
    /// A point, a pass, dashes, or the colour that was chosen in swap2.
    pub word: Word,
    pub number: Option<usize>,
    pub colour: Option<Stone>,
    pub line: usize,
    pub comments: Vec<String>,
}

/// A comment or a link between moves.
pub(super) struct Aside<'a> {
    pub after_slots: usize,
    pub text: &'a str,
}

#[derive(Default)]
pub(super) struct Turns {
    /// In the order of the text.
    pub slots: Vec<Slot>,
    /// Whether this is PlayOK's table, in which `--` is an empty slot and not a pass.
    pub has_empty_slots: bool,
    /// Whether a result stands after the moves. One above them ends nothing.
    pub is_ended: bool,
    /// The number and colour of the next slot.
    number: Option<usize>,
    colour: Option<Stone>,
    /// The slot that the last colour belonged to, counted from 1.
    coloured: usize,
}

impl Turns {
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.slots.iter().filter_map(|slot| slot.word.point())
    }

    pub fn push(&mut self, word: Word, line: usize) -> Result<(), ReadErrorKind> {
        let (number, colour) = (self.number.take(), self.colour.take());
        self.slots.push(Slot { word, number, colour, line, comments: Vec::new() });
        Limit::Depth.check(self.slots.len())
    }

    /// Reads the moves of a line, and returns the asides between them.
    pub fn read<'a>(
        &mut self,
        tokens: &[Token<'a>],
        line: usize,
    ) -> Result<Vec<Aside<'a>>, ReadErrorKind> {
        check_dashes(tokens)?;
        let colours_follow = colours_follow_moves(tokens);
        self.coloured = self.slots.len();
        let (mut asides, mut gap) = (Vec::new(), None);
        for (at, token) in tokens.iter().enumerate() {
            match token.word {
                Word::Point(_) | Word::Pass | Word::Dashes => match gap.take() {
                    Some(gap) if self.number.is_none() => return Err(self.not_a_point(gap)),
                    _ => self.push(token.word, line)?,
                },
                Word::Number(number) => self.set_number(number)?,
                Word::Label(stone, number) => {
                    self.set_number(number)?;
                    self.colour = Some(stone);
                }
                Word::Colour(_) if self.is_swap_choice(token, tokens.get(at + 1)) => {
                    self.has_empty_slots = true;
                    self.push(token.word, line)?;
                }
                Word::Colour(stone) if colours_follow => self.colour_last_moves(stone),
                Word::Colour(stone) => self.colour = Some(stone),
                // As in chess, `2... i7` is white's.
                Word::Gap if self.number.is_some() => self.colour = Some(Stone::White),
                Word::Gap => gap = Some(token),
                Word::Aside | Word::Link => {
                    asides.push(Aside { after_slots: self.slots.len(), text: token.text });
                }
                word if word.is_prose() => return Err(self.not_a_point(token)),
                _ => {}
            }
        }
        Ok(asides)
    }

    fn not_a_point(&self, token: &Token<'_>) -> ReadErrorKind {
        let (number, word) = (self.slots.len() + 1, text::excerpt(token.text));
        match word.as_str() {
            "(" | "[" | "{" => ReadErrorKind::UnclosedBracket { number, bracket: word },
            _ => ReadErrorKind::NotAPoint { number, word },
        }
    }

    fn set_number(&mut self, number: usize) -> Result<(), ReadErrorKind> {
        let unused = self.number.replace(number);
        unused.map_or(Ok(()), |given| Err(ReadErrorKind::NumberWithoutMove(given)))
    }

    fn colour_last_moves(&mut self, stone: Stone) {
        if let Some(slot) = self.slots.get_mut(self.coloured) {
            slot.colour = Some(stone);
        }
        self.coloured = self.slots.len();
    }

    /// PlayOK writes the colour that is chosen after three or five stones in a slot of its own.
    fn is_swap_choice(&self, colour: &Token<'_>, next: Option<&Token<'_>>) -> bool {
        if self.slots.len() > 8 || colour.text.len() != "black".len() {
            return false;
        }
        let numbers = self.slots.iter().map(|slot| slot.number);
        let numbers_pairs = numbers.take(3).eq([Some(1), None, Some(2)]);
        let stands_alone = match next.map(|token| token.word) {
            Some(Word::Dashes) => true,
            Some(Word::Number(_)) | None => numbers_pairs,
            _ => false,
        };
        (self.has_empty_slots || stands_alone)
            && matches!(self.points().count(), 3 | 5)
            && self.slots.iter().all(|slot| slot.colour.is_none())
    }

    /// Whether the player who placed the first stone ended up with white.
    pub fn are_seats_swapped(&self) -> bool {
        let mut stones = 0;
        for slot in &self.slots {
            if let Some(chosen) = slot.word.colour() {
                // The second player chooses after three stones, and the first after five.
                return matches!((stones, chosen), (3, Stone::Black) | (5, Stone::White));
            }
            stones += usize::from(slot.word.point().is_some());
        }
        false
    }

    /// The plies in playing order, each with its slot.
    pub fn in_order(&self) -> Result<Vec<(Ply, Slot)>, ReadError> {
        let mut slots = by_number(by_colour(self.slots.clone())?);
        check_numbers(&slots, self.number)?;
        // Renju records list the fifth moves that were offered beside the one that was kept.
        if let [.., fourth, fifth, sixth] = slots.get(..6).unwrap_or_default()
            && [fourth.number, fifth.number, sixth.number] == [Some(4), Some(5), None]
            && fifth.line == sixth.line
            && sixth.word.point().is_some()
        {
            return Err(ReadErrorKind::SeveralFifths.at(fifth.line));
        }
        // Dashes fill the last row of a table whose game ended on black's move.
        let is_table = slots.iter().rev().nth(1).is_some_and(|slot| slot.number.is_some());
        slots.pop_if(|last| is_table && last.word == Word::Dashes && last.number.is_none());
        slots.retain(|slot| {
            slot.word.is_turn() || (slot.word == Word::Dashes && !self.has_empty_slots)
        });
        let plies = slots.into_iter().enumerate().map(|(played, slot)| {
            let stone = Stone::BOTH[played % 2];
            if slot.colour == Some(stone.opponent()) {
                let fault = ReadErrorKind::WrongColour { number: played + 1, mover: stone };
                return Err(fault.at(slot.line));
            }
            Ok((Ply { stone, point: slot.word.point() }, slot))
        });
        plies.collect()
    }
}

/// `h8 black, i9 white`
fn colours_follow_moves(tokens: &[Token<'_>]) -> bool {
    let words = tokens.iter().map(|token| token.word);
    let mut telling = words.filter(|word| word.is_turn() || word.colour().is_some());
    let begins_with_move = telling.next().is_some_and(Word::is_turn);
    let ends_with_colour = telling.next_back().is_some_and(|last| !last.is_turn());
    begins_with_move && ends_with_colour
}

/// Dashes can part moves or stand for one. Refuses a line in which they could be either.
fn check_dashes(tokens: &[Token<'_>]) -> Result<(), ReadErrorKind> {
    let between = |dash| {
        let is_between = |three: &&[Token<'_>]| {
            three[0].word.is_turn() && three[1].word == dash && three[2].word.is_turn()
        };
        tokens.windows(3).filter(is_between).count()
    };
    let adjacent = tokens.windows(2).filter(|two| two.iter().all(|it| it.word.is_turn())).count();
    let is_ambiguous = (between(Word::Dash) == 1 && adjacent >= 2)
        || (between(Word::Dashes) >= 2 && adjacent == 0);
    if is_ambiguous { Err(ReadErrorKind::AmbiguousDash) } else { Ok(()) }
}

/// Merges `Black: h8 g6` and `White: i9`, where one colour stands for several moves.
fn by_colour(slots: Vec<Slot>) -> Result<Vec<Slot>, ReadError> {
    let Some(mut stone) = slots.first().and_then(|first| first.colour) else { return Ok(slots) };
    if slots.iter().all(|slot| slot.colour.is_some()) {
        return Ok(slots);
    }
    let line = slots[slots.len() - 1].line;
    let mut sides = [Vec::new(), Vec::new()];
    for slot in slots {
        stone = slot.colour.unwrap_or(stone);
        sides[stone.index()].push(slot);
    }
    let [black, white] = sides.each_ref().map(Vec::len);
    if black != white && black != white + 1 {
        return Err(ReadErrorKind::UnevenColours { black, white }.at(line));
    }
    let mut sides = sides.map(Vec::into_iter);
    Ok((0..black + white).filter_map(|played| sides[played % 2].next()).collect())
}

/// Sorts a list that is printed in several columns, or with its last move first.
fn by_number(slots: Vec<Slot>) -> Vec<Slot> {
    let mut rows: Vec<_> = slots.chunk_by(|_, next| next.number.is_none()).collect();
    rows.sort_by_key(|row| row[0].number);
    let is_complete = rows.iter().zip(1..).all(|(row, number)| row[0].number == Some(number));
    if is_complete { rows.concat() } else { slots }
}

/// A number out of step means that moves are missing. Numbers count moves, or pairs of moves.
fn check_numbers(slots: &[Slot], after_last: Option<usize>) -> Result<(), ReadError> {
    let last = slots.last().map(|slot| (after_last, slot.line));
    let numbers = slots.iter().map(|slot| (slot.number, slot.line)).chain(last);
    let (mut counts_moves, mut counts_pairs) = (true, true);
    for (played, (given, line)) in numbers.enumerate() {
        let Some(given) = given else { continue };
        counts_moves &= given == played + 1;
        // White's move has the pair's number only in `2... i7`, or where black's has it too.
        let may_have_it = played % 2 == 0
            || slots[played - 1].number.is_some()
            || slots.get(played).is_some_and(|slot| slot.colour.is_some());
        counts_pairs &= may_have_it && given == played / 2 + 1;
        if !counts_moves && !counts_pairs {
            return Err(ReadErrorKind::Misnumbered { number: played + 1, given }.at(line));
        }
    }
    Ok(())
}
