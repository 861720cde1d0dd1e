//! What a network session has to tell.

use super::{Message, Say, Words, message, say};
use crate::game::join_points;
use crate::net::{
    CHAT_CHARS, Code, LinkFault, MOST_GUESSES, NetError, Notice, Offer, Origin, PROTOCOL_VERSION,
    ParseCodeError, Refusal, Rejection, Relay, Remark, Violation, step_name,
};
use crate::text;

impl Say for NetError {
    fn say(&self, words: Words) -> String {
        match self {
            Self::BadAddress(text) => say!(words, "net-bad-address", text),
            Self::NoSuchHost(name) => say!(words, "net-no-such-host", name),
            Self::PortBusy(port) => say!(words, "net-port-busy", port),
            Self::Listen(address, cause) => {
                say!(words, "net-listen", address = address.to_string(), cause)
            }
            Self::SameCodes => say!(words, "net-same-codes"),
            Self::UnfitGame(cause) => say!(words, "net-unfit-game", cause),
            Self::Refused(address) => say!(words, "net-refused", address),
            Self::Unreachable(address, cause) => {
                say!(words, "net-unreachable", address, cause)
            }
            Self::BadOnlineCode { digits, due } => {
                say!(words, "online-bad-code", digits, due)
            }
            Self::BadRelay(text) => say!(words, "online-bad-relay", text),
            Self::NotBuiltIn => say!(words, "online-not-built-in"),
            Self::Offline(cause) => say!(words, "online-refused", cause = text::one_line(cause)),
            Self::NoRelay(relay) => say!(words, "online-no-relay", relay),
            Self::NoSuchGame(relay) => say!(words, "online-no-game", relay),
            Self::Locked => say!(words, "online-locked"),
            Self::Impostor => say!(words, "online-impostor"),
            Self::WrongCode => say!(words, "net-wrong-code"),
            Self::OutdatedHost => say!(words, "net-outdated-host"),
            Self::OtherVersion(version) => {
                say!(words, "net-other-version", version, own = PROTOCOL_VERSION)
            }
            Self::SeatTaken => say!(words, "net-seat-taken"),
            Self::Full => say!(words, "net-full"),
            Self::NotGomoku => say!(words, "net-not-gomoku"),
            Self::Dismissed(cause) => say!(words, "net-dismissed", cause),
            Self::Link(cause) => say!(words, "net-link", cause),
            Self::System(cause) => say!(words, "net-system", cause),
        }
    }
}

impl Say for Relay {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Public => say!(words, "relay-public"),
            Self::Own(url) => url.clone(),
        }
    }
}

impl Say for Origin {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Address(ip) => ip.to_string(),
            Self::Online(_) => say!(words, "online-somebody"),
        }
    }
}

impl Say for LinkFault {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Closed => say!(words, "peer-closed"),
            Self::Silent => say!(words, "peer-silent"),
            Self::Stalled => say!(words, "peer-stalled"),
            Self::Oversized { size, most } => {
                say!(words, "peer-oversized", size, most)
            }
            Self::Foreign => say!(words, "peer-foreign"),
            Self::Tampered => say!(words, "peer-tampered"),
            Self::Malformed => say!(words, "peer-malformed"),
            Self::Unexpected => say!(words, "peer-unexpected"),
            Self::Flood => say!(words, "peer-flood"),
            Self::OutOfTurn => say!(words, "peer-out-of-turn"),
            Self::Illegal(cause) => say!(words, "peer-illegal", cause),
        }
    }
}

impl Say for Violation {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Rules(reason) => words.of(reason),
            Self::Opening(reason) => words.of(reason),
            Self::Point(reason) => words.of(reason),
            Self::Step(reason) => words.of(reason),
            Self::Request(reason) => words.of(reason),
        }
    }
}

impl Say for Notice {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Refused(reason) => words.of(reason),
            Self::Remark(remark) => words.of(remark),
            Self::Reconnecting(cause) => words.of(cause),
            Self::Restored(steps) => {
                let steps = join_points(steps.iter().copied().map(step_name));
                say!(words, "net-restored", steps)
            }
            Self::WrongGuess(0) => say!(words, "online-last-guess", most = MOST_GUESSES),
            Self::WrongGuess(left) => say!(words, "online-wrong-guess", left),
            Self::GameReplaced => say!(words, "net-game-replaced"),
            Self::OlderRules => say!(words, "net-older-rules"),
            Self::DroppedGuest(peer, cause) => {
                say!(words, "net-dropped", peer, cause)
            }
            Self::DroppedNewcomer(peer, cause) => {
                say!(words, "net-dropped", peer, cause)
            }
            Self::DroppedWatcher(peer, cause) => {
                say!(words, "net-dropped-watcher", peer, cause)
            }
            Self::TurnedAway(peer, cause) => {
                say!(words, "net-turned-away", peer, cause)
            }
        }
    }
}

impl Say for Rejection {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Fault(fault) => words.of(fault),
            Self::WrongCode => say!(words, "rejected-code"),
            Self::Locked => say!(words, "rejected-locked"),
            Self::OtherVersion => say!(words, "rejected-version"),
            Self::Outdated => say!(words, "rejected-outdated"),
            Self::SeatTaken => say!(words, "rejected-seat"),
            Self::Full => say!(words, "rejected-full"),
        }
    }
}

impl Say for Refusal {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Step(reason) => words.of(reason),
            Self::NotYourTurn => say!(words, "not-your-turn"),
            Self::Watching => say!(words, "watchers-look-on"),
            Self::NotOver => say!(words, "refused-not-over"),
            Self::NothingToUndo => say!(words, "refused-nothing-to-undo"),
            Self::OfferOpen(offer) => say!(words, "refused-offer-open", offer = kind(*offer)),
            Self::NoOffer => say!(words, "refused-no-offer"),
            Self::EmptyChat => say!(words, "refused-empty-chat"),
            Self::LongChat => say!(words, "refused-long-chat", most = CHAT_CHARS),
            Self::TooFast => say!(words, "refused-too-fast"),
            Self::NotConnected => say!(words, "refused-not-connected"),
            Self::TooManyPasses => say!(words, "refused-too-many-passes"),
        }
    }
}

impl Say for Remark {
    fn say(&self, words: Words) -> String {
        match *self {
            Self::Accepted { offer } => say!(words, "offer-accepted", offer = kind(offer)),
            Self::Declined { offer } => say!(words, "offer-declined", offer = kind(offer)),
            Self::Void { offer } => say!(words, "offer-void", offer = kind(offer)),
            Self::Late => say!(words, "net-late"),
            Self::Unknown => String::new(),
        }
    }
}

impl Say for ParseCodeError {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Empty => say!(words, "code-empty"),
            Self::TooLong => say!(words, "code-too-long", most = Code::MAX_CHARS),
            Self::Control => say!(words, "code-control"),
        }
    }
}

fn kind(offer: Offer) -> Message {
    match offer {
        Offer::Undo => message!("offer-kind-undo"),
        Offer::Draw => message!("offer-kind-draw"),
        Offer::Rematch => message!("offer-kind-rematch"),
    }
}
