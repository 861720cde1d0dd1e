//! What has happened in a game, and to its connection.

use crate::app::{Play, keypad};
use crate::game::{Required, Seat, Step, TakenStep, Turn};
use crate::net::Link;
use crate::runtime::plain::narrator::{Narrator, Shown, ToldGame};
use crate::runtime::plain::query::last_move;
use crate::view;
use crate::words::{Words, say};

pub(super) fn tell_link(play: &Play, narrator: &mut Narrator) {
    let Some(remote) = &play.remote else { return };
    let words = narrator.words;
    let known_link = narrator.link.replace(remote.link);
    if let Some(invitation) = &remote.invitation
        && known_link.is_none()
    {
        narrator.say(say!(words, "line-to-play", command = invitation.join_command));
        narrator.say(say!(words, "line-to-watch", command = invitation.watch_command));
    }
    if known_link.is_none() {
        narrator.said.extend(words.reach(remote));
    }
    if known_link != Some(remote.link) {
        let [first, second] = Seat::BOTH.map(|seat| play.name(seat));
        narrator.say(match remote.link {
            Link::Connected => say!(words, "line-connected", link = remote, first, second),
            _ => words.of(remote),
        });
    }
    let known_offer = std::mem::replace(&mut narrator.offer, remote.offer);
    if let Some(offer) = remote.offer
        && known_offer != Some(offer)
    {
        let offer = words.offer(play, offer);
        let is_asked = remote.offer_to_answer().is_some();
        narrator.say(if is_asked { say!(words, "line-offer", offer) } else { offer });
    }
}

pub(super) fn tell_game(play: &Play, narrator: &mut Narrator) {
    let (contest, words) = (&play.contest, narrator.words);
    if let Some(past) = &play.past {
        let text = format!("{}. {}", words.place_in(play, past), last_move(words, past));
        return narrator.say_once(narrator.with_board(past, text));
    }
    let now = Shown::Game(ToldGame { steps: steps(play), outcome: contest.outcome() });
    if narrator.shown.as_ref() == Some(&now) {
        return;
    }
    let known = match narrator.shown.replace(now) {
        Some(Shown::Game(known)) => Some(known),
        _ => None,
    };
    let mut below = Vec::from_iter(narrator.new_opening(contest.game()));
    if play.required() == Some(Required::Select) {
        below.extend(words.fifths(contest));
    }
    below.extend(words.opening_task(play));
    below.extend(words.warning(play));
    if let Some(change) = play.account.and_then(|account| account.rating_change) {
        below.push(say!(words, "line-rating-change", change = format!("{change:+}")));
    }
    if narrator.is_by_ear() {
        below.extend(contest.outcome().map(|end| words.of(end)));
        return narrator.say([sentences(words, play, known), below].concat().join("\n"));
    }
    if let Some(known) = known {
        for &entry in contest.entries().iter().skip(known.steps.len()) {
            narrator.say(words.decision(play, entry).unwrap_or_else(|| played(words, play, entry)));
        }
    }
    let is_mid_offers = |turn: Turn| matches!(turn.required, Required::Offer { number: 2.., .. });
    if contest.turn().is_some_and(is_mid_offers) && !play.is_persons_turn() {
        return;
    }
    if contest.outcome().is_some() {
        below.push(view::text::moves(words, contest.game()) + &view::text::verdict(words, contest));
    }
    let board = narrator.board(contest.game(), &contest.open_offers());
    narrator.say(format!("\n{board}{}", below.join("\n")));
}

fn steps(play: &Play) -> Vec<Step> {
    play.contest.entries().iter().map(|entry| entry.step).collect()
}

/// The points of the stones and offers among the steps, and the passes.
fn moves(words: Words, steps: &[Step]) -> Vec<String> {
    let word = |step: &Step| match *step {
        Step::Place(point) | Step::Offer(point) => Some(words.of(point)),
        Step::Pass => Some(say!(words, "ply-pass")),
        Step::Choose(_) | Step::Declare(_) => None,
    };
    steps.iter().filter_map(word).collect()
}

/// A sentence for each thing that has happened since the game was `known`.
fn sentences(words: Words, play: &Play, known: Option<ToldGame>) -> Vec<String> {
    let (now, mut game) = (steps(play), play.contest.game().clone());
    let Some(ToldGame { steps: known, outcome }) = known else {
        return Vec::from_iter((!game.plies().is_empty()).then(|| last_move(words, &game)));
    };
    let common = known.iter().zip(&now).take_while(|(known, now)| known == now).count();
    let undone = moves(words, &known[common..]);
    // The moves are worded from the last one backwards.
    let mut lines = Vec::new();
    for &entry in play.contest.entries()[common..].iter().rev() {
        let decision = words.decision(play, entry).filter(|_| entry.step != Step::Pass);
        lines.push(decision.unwrap_or_else(|| last_move(words, &game)));
        if entry.ply().is_some() {
            game.undo();
        }
    }
    if outcome.is_some() && now.is_empty() {
        lines.push(say!(words, "line-rematch"));
    } else if !undone.is_empty() {
        lines.push(say!(words, "line-taken-back", points = undone.join(" ")));
    } else if common < known.len() {
        lines.push(say!(words, "line-decision-taken-back"));
    } else if outcome.is_some() && play.contest.outcome().is_none() {
        lines.push(say!(words, "line-goes-on"));
    }
    lines.reverse();
    lines
}

/// A stone, unless the person has just typed it.
fn played(words: Words, play: &Play, entry: TakenStep) -> String {
    let point = match entry.step {
        Step::Place(point) if !play.is_person(entry.seat) => point,
        _ => return String::new(),
    };
    let name = play.name(entry.seat);
    match keypad::number(play.contest.rules(), point) {
        Some(cell) => say!(words, "line-plays-cell", name, point, cell),
        None => say!(words, "line-plays", name, point),
    }
}
