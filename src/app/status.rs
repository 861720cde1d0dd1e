//! The state of a game in words, for both fronts.

use super::{Coaching, Play, Remote, words};
use crate::game::{Choice, Required, Seat};
use crate::net::{Link, Offer};

/// Whose turn it is and what they must do, or the result.
pub(crate) fn turn(play: &Play) -> String {
    let rules = play.contest.rules();
    let Some(turn) = play.contest.turn() else {
        return play.contest.outcome().map(|end| words::outcome(rules, end)).unwrap_or_default();
    };
    let name = play.name(turn.seat);
    match turn.required {
        Required::Place(stone) if name == words::side(rules, stone) => format!("{name} to move"),
        Required::Place(stone) => {
            let is_machine = !play.is_person(turn.seat) && play.remote.is_none();
            let state = match (is_machine, play.is_halted()) {
                (true, true) => "paused",
                (true, false) => "thinking",
                (false, _) if name == "You" => "you",
                (false, _) => &name,
            };
            format!("{} to move ({state})", words::side(rules, stone))
        }
        Required::Propose(stone) => format!("{name} to place {}", words::side(rules, stone)),
        Required::Choose { .. } => format!("{name} to choose a colour"),
    }
}

/// What the opening asks of the person now.
pub(crate) fn opening(play: &Play) -> Option<String> {
    let contest = &play.contest;
    let turn = contest.turn().filter(|_| play.is_persons_turn())?;
    let (centre, placed) = (contest.rules().centre(), contest.game().moves().len());
    Some(match (turn.required, contest.terms().opening.pro_distance(), placed) {
        (Required::Propose(_), _, ..3) => {
            "Place three stones; the other player then chooses a colour".into()
        }
        (Required::Propose(_), ..) => {
            "Place two more stones; the other player then chooses a colour".into()
        }
        (Required::Choose { .. }, ..) => "White moves next".into(),
        (_, Some(_), 0) => format!("The first stone goes to the centre, {centre}"),
        (_, Some(far), 2) => format!("This stone must be {far} or more points from {centre}"),
        _ => return None,
    })
}

pub(crate) fn hint(coaching: &Coaching) -> Option<String> {
    match &coaching.hint {
        _ if coaching.awaits_hint() => Some("Looking for a hint...".into()),
        hint => hint.as_ref().map(|hint| format!("Hint: {} {}", hint.point, hint.reason)),
    }
}

pub(crate) fn choice(choice: Choice) -> String {
    match choice {
        Choice::Take(stone) => format!("take {stone}"),
        Choice::AddTwo => "add two stones".into(),
    }
}

pub(crate) fn link(remote: &Remote) -> &'static str {
    match (remote.link, remote.invitation.is_some()) {
        (Link::Connected, _) => "Connected",
        (Link::Waiting, _) => "Waiting for a friend to join",
        (Link::Lost, true) => "Link lost, waiting",
        (Link::Lost, false) => "Link lost, reconnecting",
        (Link::Left, _) => "The other side has left",
    }
}

pub(crate) fn offer(play: &Play, (from, offer): (Seat, Offer)) -> String {
    let what = match offer {
        Offer::Undo => "to undo",
        Offer::Draw => "a draw",
        Offer::Rematch => "a rematch",
    };
    if play.is_person(from) {
        format!("You offered {what}")
    } else {
        format!("{} offers {what}", play.name(from))
    }
}
