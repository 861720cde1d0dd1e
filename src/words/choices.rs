//! What the new-game form and the settings offer, and what those games are.

use super::{Say, Words, message, say};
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
            Self::Person => message!("opponent-person"),
            Self::Computer | Self::Engine => message!("opponent-computer"),
            Self::Guided => message!("opponent-guided"),
            Self::Adaptive => message!("opponent-adaptive"),
            Self::Demo => message!("opponent-demo"),
            Self::Host => message!("opponent-host"),
            Self::Join => message!("opponent-join"),
            Self::Watch => message!("opponent-watch"),
        })
    }
}

impl Say for Preference {
    fn say(&self, words: Words) -> String {
        words.of(match self {
            Self::Language => message!("languages-title"),
            Self::Theme => message!("themes-title"),
            Self::Board => message!("settings-board"),
            Self::Mouse => message!("settings-mouse"),
            Self::Game => message!("settings-first-game"),
            Self::Opponent => message!("settings-first-opponent"),
            Self::Level => message!("form-level"),
            Self::Name => message!("form-name"),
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
            Rule::Renju => message!("rules-renju"),
            _ if rules.win() == rules.size() => message!("rules-draw"),
            Rule::Freestyle => message!("rules-freestyle"),
            Rule::Standard => message!("rules-standard"),
            Rule::Caro => message!("rules-caro"),
            Rule::CaroExact => message!("rules-caro-exact"),
        };
        self.sentences([Some(goal), Some(self.of(catch))])
    }
}
