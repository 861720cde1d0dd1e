//! What the new-game form, the settings and the lists offer, and what those games are.

use super::{Message, Say, Words, message, say, wording};
use crate::app::study::Studies;
use crate::app::{Draft, Opponent, Preference, keypad};
use crate::game::{Rule, Rules};
use crate::record::Collection;

/// The name of the game.
impl Say for Draft {
    fn say(&self, words: Words) -> String {
        match (self.matching_preset(), self.contest()) {
            (Some(preset), Ok(contest)) if let Some(opening) = preset.opening => {
                say!(words, "form-tournament", game = contest.rules(), opening)
            }
            (preset, Ok(contest)) if preset.is_some() || contest.rules() == Rules::RENJU => {
                words.of(contest.rules())
            }
            _ => say!(words, "form-custom"),
        }
    }
}

wording!(Opponent {
    Self::Person => "opponent-person";
    Self::Computer | Self::Engine => "opponent-computer";
    Self::Guided => "opponent-guided";
    Self::Adaptive => "opponent-adaptive";
    Self::Demo => "opponent-demo";
    Self::Host => "opponent-host";
    Self::Join => "opponent-join";
    Self::Watch => "opponent-watch";
});

wording!(Preference {
    Self::Language => "languages-title";
    Self::Theme => "themes-title";
    Self::Board => "settings-board";
    Self::Mouse => "settings-mouse";
    Self::Game => "settings-first-game";
    Self::Opponent => "settings-first-opponent";
    Self::Level => "form-level";
    Self::Name => "form-name";
});

impl Studies {
    pub fn title(&self) -> Message {
        if self.lists_versions() { message!("versions-title") } else { message!("studies-title") }
    }
}

impl Words {
    /// One of a file's games, by its players or else by its number.
    pub fn game_title(self, games: &Collection, index: usize) -> String {
        games.title(index).unwrap_or_else(|| say!(self, "collection-game", number = index + 1))
    }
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
