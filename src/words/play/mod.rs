//! The players, and the state of the game between them.

mod opening;

use std::time::Duration;

use super::{Message, Say, Words, message, say, wording};
use crate::app::{Name, Play, Remote};
use crate::engine::Level;
use crate::game::{Game, Required, Seat};
use crate::net::{Link, Offer, OpenOffer, Reach};

impl Say for Name {
    fn say(&self, words: Words) -> String {
        match *self {
            Self::Given(ref name) => words.player(name),
            Self::You => say!(words, "name-you"),
            Self::Guest => say!(words, "name-guest"),
            Self::Computer(level) => say!(words, "name-computer", level),
            Self::Player(number) => say!(words, "name-player", number),
            Self::Side(stone) => words.of(stone),
        }
    }
}

impl Words {
    /// A level's number and its nickname, for where one is chosen.
    pub fn level_with_name(self, level: Level) -> String {
        const NAMES: [Message; 11] = [
            message!("level-0"),
            message!("level-1"),
            message!("level-2"),
            message!("level-3"),
            message!("level-4"),
            message!("level-5"),
            message!("level-6"),
            message!("level-7"),
            message!("level-8"),
            message!("level-9"),
            message!("level-10"),
        ];
        say!(self, "level", number = level.get(), name = NAMES[usize::from(level.get())])
    }
}

/// A clock, such as `4:59`. It is rounded up, so that 0:00 means a fallen flag.
impl Say for Duration {
    fn say(&self, _: Words) -> String {
        let seconds = self.as_nanos().div_ceil(1_000_000_000);
        match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
            (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}

wording!(Offer {
    Self::Undo => "offer-undo";
    Self::Draw => "offer-draw";
    Self::Rematch => "offer-rematch";
});

/// The state of the link.
impl Say for Remote {
    fn say(&self, words: Words) -> String {
        words.of(match (self.link, self.invitation.is_some()) {
            (Link::Connected, _) => message!("link-connected"),
            (Link::Waiting, _) => message!("link-waiting"),
            (Link::Lost, true) => message!("link-lost-waiting"),
            (Link::Lost, false) => message!("link-lost-reconnecting"),
            (Link::Left, _) => message!("link-left"),
        })
    }
}

impl Words {
    /// Whose servers a game goes through, and while a host waits, how far its invitation reaches.
    pub fn reach(self, remote: &Remote) -> Option<String> {
        let invitation = remote.invitation.as_ref().filter(|_| remote.link != Link::Connected);
        Some(match (invitation.map(|it| &it.reach), &remote.relay) {
            (Some(Reach::ThisMachine(_)), _) => say!(self, "reach-machine"),
            (Some(Reach::Network(_)), _) => say!(self, "reach-network"),
            (Some(Reach::Online(room)), _) => say!(self, "reach-online", relay = room.relay),
            (None, relay) => say!(self, "online-through", relay = relay.as_ref()?),
        })
    }

    /// Whose turn it is and what they must do, or the result. `name` says who has a seat.
    pub fn turn(self, play: &Play, name: impl Fn(Seat) -> Name) -> String {
        let Some(turn) = play.contest.turn() else {
            return play.contest.outcome().map(|end| self.of(end)).unwrap_or_default();
        };
        let is_machine = !play.is_person(turn.seat) && play.remote.is_none();
        match (turn.required, name(turn.seat)) {
            (Required::Place(side), Name::Side(_)) => say!(self, "turn", side),
            (Required::Place(side), Name::You) => say!(self, "turn-yours", side),
            (Required::Place(side), _) if is_machine && play.is_halted() => {
                say!(self, "turn-paused", side)
            }
            (Required::Place(side), _) if is_machine => say!(self, "turn-thinking", side),
            (Required::Place(side), name) => say!(self, "turn-of", side, name),
            (Required::Propose { stone: side, .. }, name) => say!(self, "turn-propose", side, name),
            (Required::Choose { held, .. }, name) if play.contest.terms().opening.is_renju() => {
                say!(self, "turn-swap", name, side = held)
            }
            (Required::Choose { .. }, name) => say!(self, "turn-choose", name),
            (Required::Declare { .. }, name) => say!(self, "turn-declare", name),
            (Required::Offer { number, count }, name) => {
                say!(self, "turn-offer", name, number, count)
            }
            (Required::Select, name) => say!(self, "turn-select", name),
        }
    }

    /// How far a watcher has stepped back.
    pub fn place_in(self, play: &Play, past: &Game) -> String {
        let count = play.contest.game().plies().len();
        say!(self, "line-ask-replay", number = past.plies().len(), count)
    }

    pub fn offer(self, play: &Play, OpenOffer { by, offer }: OpenOffer) -> String {
        if play.is_person(by) {
            say!(self, "offer-yours", offer)
        } else {
            say!(self, "offer-theirs", name = play.name(by), offer)
        }
    }
}
