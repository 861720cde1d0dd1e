//! What a player may ask for, judged alike by host and guest.

use std::time::{Duration, Instant};

use super::{Offer, OpenOffer, Request, token_bucket::TokenBucket};
use gomoku_game::{Contest, MoveError, Seat, Step, StepError};
use gomoku_text as text;

const NAME_COLUMNS: usize = 24;
/// The most characters in a line of chat.
pub const CHAT_CHARS: usize = 300;

/// With more, a game on the largest board could outgrow a frame.
pub(super) const MOST_PASSES: usize = 250;

/// How many messages a move adds to the rate limit, so that fast play never counts as a flood.
pub(super) const EARNED_BY_A_STEP: u32 = 4;

/// Why a [`Request`] is not granted.
///
/// ```
/// # use gomoku_game::{Contest, Rules};
/// # use gomoku_net::*;
/// # let (sender, events) = std::sync::mpsc::channel();
/// # let report = move |event| drop(sender.send(event));
/// let host = Session::host(HostOptions::new("127.0.0.1:0", Contest::casual(Rules::GOMOKU)), report)?;
/// host.send(Request::Offer(Offer::Rematch));
/// assert!(events.iter().any(|event| event == Event::Notice(Notice::Refused(Refusal::NotOver))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum Refusal {
    /// The rules do not allow it, or the game is over.
    Step(#[from] StepError),
    /// The opponent is on turn.
    NotYourTurn,
    /// A rematch has to wait for the end of the game.
    NotOver,
    /// This player has taken no step.
    NothingToUndo,
    /// This offer has yet to be answered.
    OfferOpen(Offer),
    /// The opponent has offered nothing.
    NoOffer,
    /// The line is blank.
    EmptyChat,
    /// The line has more than 300 characters.
    LongChat,
    /// Too many requests came at once.
    TooFast,
    /// A watcher can only look on.
    Watching,
    /// The host has not sent the game yet.
    NotConnected,
    /// The game has 250 passes already.
    TooManyPasses,
}

/// Whether the player in `seat` may make the request while `open` is on offer.
pub(super) fn check(
    request: &Request,
    seat: Seat,
    contest: &Contest,
    open: Option<OpenOffer>,
) -> Result<(), Refusal> {
    let turn = contest.turn().ok_or(StepError::Move(MoveError::GameOver));
    match *request {
        Request::Step(_) if turn?.seat != seat => Err(Refusal::NotYourTurn),
        Request::Step(Step::Pass) if passes(contest) >= MOST_PASSES => Err(Refusal::TooManyPasses),
        Request::Step(step) => Ok(contest.check(step).map(drop)?),
        Request::Offer(offer) => {
            match offer {
                Offer::Rematch if turn.is_ok() => return Err(Refusal::NotOver),
                Offer::Rematch => {}
                Offer::Undo | Offer::Draw => drop(turn?),
            }
            if offer == Offer::Undo && contest.entries().iter().all(|entry| entry.seat != seat) {
                return Err(Refusal::NothingToUndo);
            }
            match open {
                // If both offer a draw or a rematch, it is agreed. Two undos would each take back other moves.
                Some(open) if open.by != seat && open.offer == offer && offer != Offer::Undo => {
                    Ok(())
                }
                Some(open) => Err(Refusal::OfferOpen(open.offer)),
                None => Ok(()),
            }
        }
        Request::Answer(_) if open.is_some_and(|open| open.by != seat) => Ok(()),
        Request::Answer(_) => Err(Refusal::NoOffer),
        Request::Resign => Ok(turn.map(drop)?),
        Request::Chat(ref line) => check_chat(line),
    }
}

pub(super) fn check_chat(line: &str) -> Result<(), Refusal> {
    if line.trim().is_empty() {
        Err(Refusal::EmptyChat)
    } else if line.chars().nth(CHAT_CHARS).is_some() {
        Err(Refusal::LongChat)
    } else {
        Ok(())
    }
}

/// A watcher's name as it is shown, so that none can pass for a player.
pub(super) fn as_watcher(name: &str) -> String {
    format!("({})", clean_name(name, "watcher"))
}

fn passes(contest: &Contest) -> usize {
    contest.entries().iter().filter(|entry| entry.step == Step::Pass).count()
}

/// Keeps this player's messages well below the other side's rate limit.
pub(super) struct SendLimiter(TokenBucket);

impl SendLimiter {
    pub fn new() -> Self {
        Self(TokenBucket::new(20, Duration::from_millis(250)))
    }

    pub fn allow(&mut self, request: &Request, now: Instant) -> Result<(), Refusal> {
        match request {
            Request::Step(_) => self.0.give_back(EARNED_BY_A_STEP / 2),
            Request::Offer(_) | Request::Chat(_) if !self.0.take(now) => {
                return Err(Refusal::TooFast);
            }
            _ => {}
        }
        Ok(())
    }
}

/// Runs the clock of the player on turn, for display. Only the host ends a game on time.
pub(super) fn run_clock(contest: &mut Contest, elapsed: Duration) {
    if let (Some(mut clocks), Some(turn)) = (contest.clocks(), contest.turn()) {
        let left = &mut clocks[turn.seat.index()];
        *left = left.saturating_sub(elapsed);
        contest.set_clocks(clocks);
    }
}

/// A name that is safe to show and not empty.
pub(super) fn clean_name(name: &str, fallback: &str) -> String {
    let name = text::clipped(name.trim(), NAME_COLUMNS);
    if name.is_empty() { fallback.to_owned() } else { name }
}

/// A line of chat that is safe to show.
pub(super) fn clean_chat(line: &str) -> String {
    text::one_line(&line.trim().chars().take(CHAT_CHARS).collect::<String>())
}
