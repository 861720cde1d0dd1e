//! What the new-game form and the settings offer, and what those games are.

use super::{Message, Say, Words, say};
use crate::app::{Draft, Opponent, Preference, keypad};
use crate::game::{Rule, Rules};

/// The name of the game.
impl Say for Draft {
    fn say(&self, words: Words) -> String {
        match (self.matching_preset(), self.contest()) {
            (Some(preset), Ok(contest)) if let Some(opening) = preset.opening => {
                say!(words, "form-tournament", game = contest.rules(), opening = opening)
            }
            (preset, Ok(contest)) if preset.is_some() || contest.rules() == Rules::RENJU => {
                words.of(contest.rules())
            }
            _ => say!(words, "form-custom"),
        }
    }
}

impl Say for Opponent {
    fn say(&self, words: Words) -> String {
        words.of(match self {
            Self::Person => Message("opponent-person"),
            Self::Computer | Self::Engine => Message("opponent-computer"),
            Self::Demo => Message("opponent-demo"),
            Self::Host => Message("opponent-host"),
            Self::Join => Message("opponent-join"),
            Self::Watch => Message("opponent-watch"),
        })
    }
}

impl Say for Preference {
    fn say(&self, words: Words) -> String {
        words.of(match self {
            Self::Language => Message("languages-title"),
            Self::Theme => Message("themes-title"),
            Self::Board => Message("settings-board"),
            Self::Mouse => Message("settings-mouse"),
            Self::Game => Message("settings-first-game"),
            Self::Opponent => Message("settings-first-opponent"),
            Self::Level => Message("form-level"),
            Self::Name => Message("form-name"),
        })
    }
}

impl Words {
    /// How the game that is spoken of is played, in two sentences.
    pub fn how_to_play(self) -> String {
        let rules = self.rules;
        let goal = if keypad::is_tic_tac_toe(rules) {
            say!(self, "rules-cells")
        } else {
            say!(self, "rules-stones", win = rules.win())
        };
        let catch = match rules.rule() {
            Rule::Renju => Message("rules-renju"),
            _ if rules.win() == rules.size() => Message("rules-draw"),
            Rule::Freestyle => Message("rules-freestyle"),
            Rule::Standard => Message("rules-standard"),
            Rule::Caro => Message("rules-caro"),
            Rule::CaroExact => Message("rules-caro-exact"),
        };
        self.sentences([Some(goal), Some(self.of(catch))])
    }
}
