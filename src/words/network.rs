//! What a network session has to tell.

use super::{Message, Say, Words, message, say, wording};
use crate::game::join_points;
use crate::net::{
    CHAT_CHARS, Code, LinkFault, MOST_GUESSES, NetError, Notice, Offer, Origin, PROTOCOL_VERSION,
    ParseCodeError, Refusal, Rejection, Relay, Remark, Violation, step_name,
};
use crate::text;

wording!(NetError {
    Self::BadAddress(text) => "net-bad-address", text;
    Self::NoSuchHost(name) => "net-no-such-host", name;
    Self::PortBusy(port) => "net-port-busy", port;
    Self::Listen(address, cause) => "net-listen", address = address.to_string(), cause;
    Self::SameCodes => "net-same-codes";
    Self::UnfitGame(cause) => "net-unfit-game", cause;
    Self::Refused(address) => "net-refused", address;
    Self::Unreachable(address, cause) => "net-unreachable", address, cause;
    Self::BadOnlineCode { digits, due } => "online-bad-code", digits, due;
    Self::BadRelay(text) => "online-bad-relay", text;
    Self::NotBuiltIn => "online-not-built-in";
    Self::Offline(cause) => "online-refused", cause = text::one_line(cause);
    Self::NoRelay(relay) => "online-no-relay", relay;
    Self::NoSuchGame(relay) => "online-no-game", relay;
    Self::Locked => "online-locked";
    Self::Impostor => "online-impostor";
    Self::WrongCode => "net-wrong-code";
    Self::OutdatedHost => "net-outdated-host";
    Self::OtherVersion(version) => "net-other-version", version, own = PROTOCOL_VERSION;
    Self::SeatTaken => "net-seat-taken";
    Self::Full => "net-full";
    Self::NotGomoku => "net-not-gomoku";
    Self::Dismissed(cause) => "net-dismissed", cause;
    Self::Link(cause) => "net-link", cause;
    Self::System(cause) => "net-system", cause;
});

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

wording!(LinkFault {
    Self::Closed => "peer-closed";
    Self::Silent => "peer-silent";
    Self::Stalled => "peer-stalled";
    Self::Oversized { size, most } => "peer-oversized", size, most;
    Self::Foreign => "peer-foreign";
    Self::Tampered => "peer-tampered";
    Self::Malformed => "peer-malformed";
    Self::Unexpected => "peer-unexpected";
    Self::Flood => "peer-flood";
    Self::OutOfTurn => "peer-out-of-turn";
    Self::Illegal(cause) => "peer-illegal", cause;
});

wording!(Violation {
    Self::Rules(reason) => reason;
    Self::Opening(reason) => reason;
    Self::Point(reason) => reason;
    Self::Step(reason) => reason;
    Self::Request(reason) => reason;
});

wording!(Notice {
    Self::Refused(reason) => reason;
    Self::Remark(remark) => remark;
    Self::Reconnecting(cause) => cause;
    Self::Restored(steps) => "net-restored", steps = join_points(steps.iter().copied().map(step_name));
    Self::WrongGuess(0) => "online-last-guess", most = MOST_GUESSES;
    Self::WrongGuess(left) => "online-wrong-guess", left;
    Self::GameReplaced => "net-game-replaced";
    Self::OlderRules => "net-older-rules";
    Self::DroppedGuest(peer, cause) => "net-dropped", peer, cause;
    Self::DroppedNewcomer(peer, cause) => "net-dropped", peer, cause;
    Self::DroppedWatcher(peer, cause) => "net-dropped-watcher", peer, cause;
    Self::TurnedAway(peer, cause) => "net-turned-away", peer, cause;
});

wording!(Rejection {
    Self::Fault(fault) => fault;
    Self::WrongCode => "rejected-code";
    Self::Locked => "rejected-locked";
    Self::OtherVersion => "rejected-version";
    Self::Outdated => "rejected-outdated";
    Self::SeatTaken => "rejected-seat";
    Self::Full => "rejected-full";
});

wording!(Refusal {
    Self::Step(reason) => reason;
    Self::NotYourTurn => "not-your-turn";
    Self::Watching => "watchers-look-on";
    Self::NotOver => "refused-not-over";
    Self::NothingToUndo => "refused-nothing-to-undo";
    Self::OfferOpen(offer) => "refused-offer-open", offer = kind(*offer);
    Self::NoOffer => "refused-no-offer";
    Self::EmptyChat => "refused-empty-chat";
    Self::LongChat => "refused-long-chat", most = CHAT_CHARS;
    Self::TooFast => "refused-too-fast";
    Self::NotConnected => "refused-not-connected";
    Self::TooManyPasses => "refused-too-many-passes";
});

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

wording!(ParseCodeError {
    Self::Empty => "code-empty";
    Self::TooLong => "code-too-long", most = Code::MAX_CHARS;
    Self::Control => "code-control";
});

fn kind(offer: Offer) -> Message {
    match offer {
        Offer::Undo => message!("offer-kind-undo"),
        Offer::Draw => message!("offer-kind-draw"),
        Offer::Rematch => message!("offer-kind-rematch"),
    }
}
