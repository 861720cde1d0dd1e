//! Sides, points, rules and results.

use super::{Say, Words, message, say, wording};
use crate::app::keypad;
use crate::game::{
    Foul, Opening, OpeningName, Outcome, Ply, Point, Reason, Rule, Rules, Stone, Terms,
};

impl Say for Stone {
    fn say(&self, words: Words) -> String {
        words.of(match (keypad::is_tic_tac_toe(words.rules), self) {
            (true, Self::Black) => message!("side-x"),
            (true, Self::White) => message!("side-o"),
            (false, Self::Black) => message!("side-black"),
            (false, Self::White) => message!("side-white"),
        })
    }
}

impl Say for Point {
    fn say(&self, words: Words) -> String {
        let key = keypad::number(words.rules, *self).filter(|_| words.names_keys);
        key.map_or_else(|| self.to_string(), |key| key.to_string())
    }
}

impl Say for [Point] {
    fn say(&self, words: Words) -> String {
        self.iter().map(|point| point.say(words)).collect::<Vec<_>>().join(" ")
    }
}

impl Say for Vec<Point> {
    fn say(&self, words: Words) -> String {
        self[..].say(words)
    }
}

impl Say for Ply {
    fn say(&self, words: Words) -> String {
        self.point.map_or_else(|| say!(words, "ply-pass"), |point| point.say(words))
    }
}

wording!(Foul {
    Self::DoubleThree => "foul-double-three";
    Self::DoubleFour => "foul-double-four";
    Self::Overline => "foul-overline";
});

wording!(Rule {
    Self::Freestyle => "rule-freestyle";
    Self::Standard => "rule-standard";
    Self::Renju => "rule-renju";
    Self::Caro => "rule-caro";
    Self::CaroExact => "rule-caro-exact";
});

wording!(Opening {
    Self::Free => "opening-free";
    named => "opening-rule", id = named.id();
});

// Such as `D3 Sosei`.
wording!(OpeningName {
    name => "opening-name", code = name.to_string();
});

/// The name of the game.
impl Say for Rules {
    fn say(&self, words: Words) -> String {
        words.of(match self.rule() {
            _ if keypad::is_tic_tac_toe(*self) => message!("game-tic-tac-toe"),
            Rule::Renju => message!("game-renju"),
            Rule::Caro | Rule::CaroExact => message!("game-caro"),
            Rule::Freestyle | Rule::Standard => message!("game-gomoku"),
        })
    }
}

/// Such as `15x15, exactly 5 in a row, swap2, 5+3`.
impl Say for Terms {
    fn say(&self, words: Words) -> String {
        let (size, win) = (self.rules.size(), self.rules.win());
        let mut parts = vec![match self.rules.rule() {
            Rule::Standard | Rule::CaroExact => say!(words, "terms-exact", size, win),
            _ => say!(words, "terms", size, win),
        }];
        parts.extend((self.opening != Opening::Free).then(|| words.of(self.opening)));
        parts.extend(self.clock.map(|clock| words.of(clock)));
        words.list(parts)
    }
}

impl Say for Outcome {
    fn say(&self, words: Words) -> String {
        let result = words.result(self.winner);
        match self.reason {
            Reason::Line => say!(words, "outcome-line", result, win = words.rules.win()),
            Reason::BoardFull => say!(words, "outcome-board-full", result),
            Reason::NoLineLeft => say!(words, "outcome-no-line-left", result),
            Reason::NoLegalMove => say!(words, "outcome-no-legal-move", result),
            Reason::Foul(foul) => say!(words, "outcome-foul", result, foul),
            Reason::Time => say!(words, "outcome-time", result),
            Reason::Resignation => say!(words, "outcome-resignation", result),
            Reason::Agreement => say!(words, "outcome-agreement", result),
            Reason::Passes => say!(words, "outcome-passes", result),
        }
    }
}

impl Words {
    /// Such as `Black wins` or `Draw`.
    pub fn result(self, winner: Option<Stone>) -> String {
        winner.map_or_else(|| say!(self, "result-draw"), |side| say!(self, "result-win", side))
    }
}
