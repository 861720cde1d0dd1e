//! One of the coach's lines, a move at a time.

use super::{Help, LineScreen};
use crate::app::Walkthrough;
use crate::game::Game;
use crate::runtime::plain::narrator::Narrator;
use crate::runtime::plain::typed_line::{Reading, TypedLine};
use crate::words::{Words, message, say};

impl LineScreen for Walkthrough {
    fn game(&self) -> Option<&Game> {
        Some(&self.game)
    }

    fn tell(&self, narrator: &mut Narrator) {
        let step = narrator.words.of(self.line.steps()[index(self)]);
        narrator.say_once(narrator.with_board(&self.game, step));
    }

    fn prompt(&self, narrator: &Narrator) -> Option<String> {
        let count = self.line.steps().len();
        Some(say!(narrator.words, "line-place", number = index(self) + 1, count))
    }

    fn read(&self, reading: Reading) -> TypedLine {
        reading.scroll(index(self), self.line.steps().len())
    }

    fn help(&self, words: Words) -> Help {
        Help { main: vec![say!(words, "line-help-rows")], more: message!("line-help-more-drill") }
    }
}

/// The place in the line of the move that is shown.
fn index(walkthrough: &Walkthrough) -> usize {
    walkthrough.game.plies().len().saturating_sub(1)
}
