//! What has been told so far, so that only changes are told.

use super::Voice;
use crate::app::Attempt;
use crate::app::study::StudyId;
use crate::game::{Game, OpeningName, Outcome, Point, Step};
use crate::net::{Link, OpenOffer};
use crate::record::NodeId;
use crate::view;
use crate::words::{Words, say};

/// What was last told of.
#[derive(PartialEq, Eq)]
pub(super) enum Shown {
    Game(ToldGame),
    Study {
        id: StudyId,
        node: NodeId,
        /// The name and the grade of its move.
        title: Option<String>,
    },
    Drill {
        index: usize,
        points: Vec<Point>,
        attempt: Attempt,
    },
    Text(String),
}

#[derive(PartialEq, Eq)]
pub(super) struct ToldGame {
    pub steps: Vec<Step>,
    pub outcome: Option<Outcome>,
}

pub(super) struct Narrator {
    pub words: Words,
    pub voice: Voice,
    /// Whether lines are still read after the game, for a review or another game.
    pub outlasts_game: bool,
    /// `None` to have the screen told afresh.
    pub shown: Option<Shown>,
    pub owes_review: bool,
    pub link: Option<Link>,
    pub offer: Option<OpenOffer>,
    opening: Option<OpeningName>,
    /// What has been said and not yet printed.
    pub said: Vec<String>,
}

impl Narrator {
    pub fn new(words: Words, voice: Voice, outlasts_game: bool) -> Self {
        Self {
            words: if voice == Voice::ByEar { words.naming_keys() } else { words },
            voice,
            outlasts_game,
            shown: None,
            owes_review: false,
            link: None,
            offer: None,
            opening: None,
            said: Vec::new(),
        }
    }

    pub fn is_by_ear(&self) -> bool {
        self.voice == Voice::ByEar
    }

    pub fn say(&mut self, lines: String) {
        self.said.push(lines);
    }

    /// For a screen that is told in one piece: says it, unless it is what was told last.
    pub fn say_once(&mut self, lines: String) {
        let now = Some(Shown::Text(lines.clone()));
        if self.shown != now {
            self.shown = now;
            self.say(lines);
        }
    }

    /// By ear it is in letters, which speech and braille both have.
    pub fn board(&self, game: &Game, fifths: &[Point]) -> String {
        let is_ascii = self.voice != Voice::Discs;
        view::text::board_offering(game.position(), game.points().last(), fifths, is_ascii)
    }

    /// The text, below the board unless it is to be heard.
    pub fn with_board(&self, game: &Game, text: String) -> String {
        if self.is_by_ear() { text } else { format!("\n{}{text}", self.board(game, &[])) }
    }

    /// The opening's name, when it has just arisen.
    pub fn new_opening(&mut self, game: &Game) -> Option<String> {
        let known = std::mem::replace(&mut self.opening, OpeningName::of(game));
        let name = self.opening.filter(|_| self.opening != known)?;
        Some(say!(self.words, "line-opening", name))
    }
}
