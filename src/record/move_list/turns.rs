//! The moves of a list, held to the numbers and colours that stand beside them.

use super::words::{Word, words};
use crate::game::{Point, Reason, Stone};
use crate::record::error::malformed;
use crate::record::{ReadErrorKind, RecordedResult, limits};
use crate::text;

#[derive(Default)]
pub(super) struct Turns {
    /// A point or a pass, and its line.
    pub played: Vec<(Option<Point>, usize)>,
    pub result: Option<RecordedResult>,
    /// Whether a number counts both sides' moves, as in chess; known from the second one on.
    numbers_pairs: Option<bool>,
}

impl Turns {
    pub fn read_line(&mut self, moves: &str, line: usize) -> Result<(), ReadErrorKind> {
        let mut colour = None;
        for word in words(moves) {
            let number = self.played.len() + 1;
            match word {
                Word::Point(point) => self.play(Some(point), colour.take(), line)?,
                Word::Pass => self.play(None, colour.take(), line)?,
                Word::Number(given) => self.check_number(given)?,
                Word::Colour(stone) => colour = Some(stone),
                Word::Score(score) => self.result = RecordedResult::parse(score),
                Word::Resign => {
                    let winner = Some(colour.take().unwrap_or(mover(number)).opponent());
                    self.result =
                        Some(RecordedResult { winner, reason: Some(Reason::Resignation) });
                }
                Word::Wins => {
                    let winner = Some(colour.take().unwrap_or(mover(number).opponent()));
                    self.result = Some(RecordedResult { winner, reason: None });
                }
                Word::Other(word) => {
                    let word = text::excerpt(word);
                    return Err(malformed(format!(
                        "move {number}: \"{word}\" is not a point, such as h8"
                    )));
                }
            }
        }
        // At the end of a line, a colour belongs to the move before it.
        check_colour(colour, self.played.len())
    }

    fn play(
        &mut self,
        point: Option<Point>,
        colour: Option<Stone>,
        line: usize,
    ) -> Result<(), ReadErrorKind> {
        self.played.push((point, line));
        let number = self.played.len();
        if self.result.is_some() {
            return Err(malformed(format!("move {number} comes after the result")));
        }
        limits::DEPTH.check(number)?;
        check_colour(colour, number)
    }

    /// A number out of step means that moves are missing or in another order.
    fn check_number(&mut self, given: usize) -> Result<(), ReadErrorKind> {
        let played = self.played.len();
        let as_move = given == played + 1 && self.numbers_pairs != Some(true);
        let as_pair = given == played / 2 + 1 && self.numbers_pairs != Some(false);
        match (as_move, as_pair) {
            (true, true) => {}
            (false, false) => {
                return Err(malformed(format!("move {} is numbered {given}", played + 1)));
            }
            _ => self.numbers_pairs = Some(as_pair),
        }
        Ok(())
    }
}

fn mover(number: usize) -> Stone {
    if number % 2 == 1 { Stone::Black } else { Stone::White }
}

fn check_colour(given: Option<Stone>, number: usize) -> Result<(), ReadErrorKind> {
    match given {
        Some(stone) if stone != mover(number) => {
            Err(malformed(format!("move {number} is {}'s, not {stone}'s", mover(number))))
        }
        _ => Ok(()),
    }
}
