//! Shapes and threats, which go by their number of stones.

use crate::coach::{Effect, Kind, Shape, Stopped, Subject};
use crate::game::Point;
use crate::words::{Say, Words, say};

/// With its article: `a four`.
impl Say for Shape {
    fn say(&self, words: Words) -> String {
        let [four, three] = [Kind::Four, Kind::OpenThree].map(|kind| kind.stones(words.rules));
        match *self {
            Self::Row(stones) if stones == three => say!(words, "shape-closed", stones),
            Self::Row(stones) => say!(words, "shape-row", stones),
            Self::Rows(first, second) if first == second => {
                say!(words, "shape-rows", stones = first)
            }
            Self::Rows(first, second) => {
                say!(words, "shape-pair", first = Self::Row(first), second = Self::Row(second))
            }
            Self::OpenThree => say!(words, "shape-open", stones = three),
            Self::Four if Subject::of(words.rules) == Subject::TicTacToe => {
                say!(words, "shape-two-in-a-row")
            }
            Self::Four => say!(words, "shape-row", stones = four),
            Self::DoubleThree => say!(words, "shape-double", stones = three),
            Self::FourThree => {
                say!(words, "shape-pair", first = Self::Four, second = Self::OpenThree)
            }
            Self::ForbiddenBlock => say!(words, "shape-forbidden-block"),
            Self::StraightFour => say!(words, "shape-straight", stones = four),
            Self::DoubleFour if four == 2 => say!(words, "shape-fork"),
            Self::DoubleFour => say!(words, "shape-double", stones = four),
            Self::Five => say!(words, "shape-line", stones = words.rules.win()),
        }
    }
}

/// Without an article: `open three`.
impl Say for Kind {
    fn say(&self, words: Words) -> String {
        let stones = self.stones(words.rules);
        match self {
            Self::Four => say!(words, "threat-four", stones),
            Self::OpenThree => say!(words, "threat-open-three", stones),
        }
    }
}

/// Such as `h8 blocks White's four and makes an open three.`
impl Say for Effect {
    fn say(&self, words: Words) -> String {
        words.effect(self.played.point, self)
    }
}

impl Words {
    pub(super) fn shape_at(self, shape: Shape, point: Point) -> String {
        if shape == Shape::ForbiddenBlock {
            return say!(self, "shape-forbidden-block-at", point);
        }
        say!(self, "shape-at", shape, point)
    }

    /// A few words on a move, for a list.
    pub fn gist(self, effect: &Effect) -> String {
        match (effect.makes, effect.stops) {
            (Some(shape), _) if shape >= Shape::OpenThree => self.of(shape),
            (_, Some(Stopped::Threat(_))) => say!(self, "gist-blocks"),
            (Some(shape), _) => self.of(shape),
            (None, Some(_)) => say!(self, "gist-defends"),
            (None, None) => String::new(),
        }
    }

    /// The sentence on what a move does, in which the move is called `name`.
    pub(super) fn effect(self, name: impl Say, effect: &Effect) -> String {
        let (name, side) = (self.of(name), effect.played.stone.opponent());
        let stops = |stopped: String| match effect.makes {
            Some(shape) => say!(self, "effect-stops-makes", name, side, stopped, shape),
            None => say!(self, "effect-stops", name, side, stopped),
        };
        match (effect.stops, effect.makes) {
            (_, Some(shape @ Shape::Five)) => say!(self, "effect-wins", name, shape),
            (Some(Stopped::Threat(threat)), Some(shape)) => {
                say!(self, "effect-blocks-makes", name, side, threat, shape)
            }
            (Some(Stopped::Threat(threat)), None) => {
                say!(self, "effect-blocks", name, side, threat)
            }
            (Some(Stopped::Here(shape)), _) => stops(say!(self, "shape-there", shape)),
            (Some(Stopped::At(shape, point)), _) => stops(self.shape_at(shape, point)),
            (None, Some(shape)) => say!(self, "effect-makes", name, shape),
            (None, None) => say!(self, "effect-room", name, lines = effect.open_lines),
        }
    }
}
