//! Who plays whom: what the flags and the new-game form both decide.

use std::{fmt, str::FromStr};

use crate::engine::Level;
use crate::game::{Contest, Seat};
use crate::net::{NetError, Relay, Room};
use crate::store::Player;
use crate::text;

/// The longest name of a player, in characters.
pub(crate) const NAME_LENGTH: usize = 24;

/// `--vs` and the settings can name the first five.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Opponent {
    /// Someone at the same keyboard
    #[default]
    #[value(alias = "human")]
    Person,
    Computer,
    /// The computer, and a coach who warns you and offers to take a blunder back
    Guided,
    /// The computer, at a level that follows your rating
    Adaptive,
    /// The computer plays itself
    Demo,
    /// The program given with `--vs-engine`.
    #[value(skip)]
    Engine,
    #[value(skip)]
    Host,
    #[value(skip)]
    Join,
    #[value(skip)]
    Watch,
}

/// The person's side. Under a swap opening, black means placing the first stones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Side {
    #[default]
    Black,
    White,
    Random,
}

impl Side {
    pub const ALL: [Self; 3] = [Self::Black, Self::White, Self::Random];

    pub(super) fn seat(self, seed: u64) -> Seat {
        match self {
            Self::Black => Seat::First,
            Self::White => Seat::Second,
            Self::Random => Seat::BOTH[usize::from(fastrand::Rng::with_seed(seed).bool())],
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["black", "white", "random"][*self as usize])
    }
}

impl FromStr for Side {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "x" | "X" => Ok(Self::Black),
            "o" | "O" => Ok(Self::White),
            _ => text::by_name(Self::ALL, name).ok_or("a side is black, white, x, o or random"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Setup {
    pub opponent: Opponent,
    pub level: Level,
    pub side: Side,
    pub seed: Option<u64>,
    /// The person's name, if they gave one.
    pub name: Option<String>,
    /// The names of two people at this keyboard, the one who starts first.
    pub names: [Option<String>; 2],
    /// The name of the program given with `--vs-engine`.
    pub engine: Option<String>,
    /// Where to listen or connect.
    pub address: Option<String>,
    pub code: Option<String>,
    /// Whether a host goes through a relay, and does not listen.
    pub is_online: bool,
    /// The URL of a relay to use in place of the public ones.
    pub relay: Option<String>,
}

impl Setup {
    /// Whether the game is to go through a relay: by the host's choice, or by the code to join with.
    pub fn uses_relay(&self) -> bool {
        match self.opponent {
            Opponent::Host => self.is_online,
            Opponent::Join | Opponent::Watch => self.address.as_deref().is_some_and(Room::is_code),
            _ => false,
        }
    }

    pub fn relay(&self) -> Result<Relay, NetError> {
        self.relay.as_deref().map_or(Ok(Relay::Public), str::parse)
    }

    /// The players of a game on this machine, by seat.
    pub(super) fn players(&self, seed: u64) -> [Player; 2] {
        let computer = Player::Computer { level: self.level.get() };
        let other = match (self.opponent, &self.engine) {
            (Opponent::Demo, _) => return [computer.clone(), computer],
            (Opponent::Computer | Opponent::Guided | Opponent::Adaptive, _) => computer,
            (Opponent::Engine, Some(name)) => Player::Engine { name: name.clone() },
            _ => return self.names.clone().map(|name| Player::Person { name }),
        };
        let person = Player::Person { name: self.name.clone() };
        match self.side.seat(seed) {
            Seat::First => [person, other],
            Seat::Second => [other, person],
        }
    }

    /// Takes the opponent and level of a game that is resumed, so that the form starts from them.
    pub(super) fn follow(&mut self, players: &[Player; 2]) {
        self.opponent = match players {
            [Player::Computer { .. }, Player::Computer { .. }] => Opponent::Demo,
            [Player::Computer { .. }, _] | [_, Player::Computer { .. }] => Opponent::Computer,
            [Player::Engine { .. }, _] | [_, Player::Engine { .. }] => Opponent::Engine,
            _ => Opponent::Person,
        };
        if let [Player::Person { name: first }, Player::Person { name: second }] = players {
            self.names = [first.clone(), second.clone()];
        }
        self.level = players.iter().find_map(level_of).unwrap_or(self.level);
    }
}

pub(super) fn level_of(player: &Player) -> Option<Level> {
    match *player {
        Player::Computer { level } => Some(Level::new(level).unwrap_or(Level::DEFAULT)),
        _ => None,
    }
}

/// A game that is ready to begin.
pub(crate) struct Start {
    pub contest: Contest,
    pub setup: Setup,
}
