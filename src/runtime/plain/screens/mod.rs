//! What line mode needs of a screen. The program does not compile until every screen has it.

mod activities;
mod drill;
mod lists;
mod play;
mod progress;
mod study;
#[cfg(test)]
mod tests;
mod walkthrough;

use super::narrator::Narrator;
use super::typed_line::{Reading, TypedLine};
use crate::app::{App, Face};
use crate::game::{Contest, Game, Terms};
use crate::words::{Message, Words, say};

pub(super) trait LineScreen {
    /// The game that `board`, `stones` and the other questions are about.
    fn game(&self) -> Option<&Game>;

    /// The contest whose fifths are on offer on that board.
    fn contest(&self) -> Option<&Contest> {
        None
    }

    /// The first line of a run that begins here.
    fn welcome(&self, narrator: &mut Narrator) {
        if let Some(game) = self.game()
            && narrator.is_by_ear()
        {
            let (words, terms) = (narrator.words, Terms::casual(game.rules()));
            narrator.say(say!(words, "line-welcome-aside", game = terms.rules, terms));
        }
    }

    /// Says what has changed since it was last called.
    fn tell(&self, narrator: &mut Narrator);

    /// `None` while it is not the person's turn.
    fn prompt(&self, narrator: &Narrator) -> Option<String>;

    /// Takes a line that would otherwise mean what it does on every screen.
    fn read_first(&self, _: Reading) -> Option<TypedLine> {
        None
    }

    fn read(&self, reading: Reading) -> TypedLine;

    fn help(&self, words: Words) -> Help;

    /// Whether lines wait for it, although keys would not.
    fn is_waiting(&self) -> bool {
        false
    }
}

/// What can be typed. The questions about the board are listed between its two parts.
pub(super) struct Help {
    pub main: Vec<String>,
    pub more: Message,
}

impl<S: LineScreen + 'static> Face<S> for dyn LineScreen {
    fn of(screen: &S) -> &Self {
        screen
    }
}

pub(super) fn in_front(app: &App) -> &dyn LineScreen {
    app.front_with::<dyn LineScreen>()
}

pub(super) fn game_in_front(app: &App) -> &Game {
    in_front(app).game().unwrap_or(app.play.contest.game())
}
