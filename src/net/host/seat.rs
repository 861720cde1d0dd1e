//! Who may take the guest's seat.
//!
//! A running program is known by its ticket. One that was started again has only the code, its
//! name and its address, so it gets the seat when the holder proves to be gone.

use std::time::{Duration, Instant};

use super::throttle::Source;
use crate::wire::Hello;

/// How many programs that held the seat are remembered.
const MAX_HOLDERS: usize = 16;
/// How long a lost guest's seat is closed to other addresses. Many guests keep the default name,
/// so the name alone says little; but a guest's address can change.
const KEPT_FOR_SOURCE: Duration = Duration::from_mins(1);

#[derive(Debug, PartialEq, Eq)]
pub(super) enum SeatClaim {
    /// The seat is theirs, whoever is in it.
    Certain,
    /// The seat is theirs unless its holder still answers.
    IfVacant,
    None,
}

struct Holder {
    ticket: u64,
    /// The number of its last act that was dealt with.
    done: u32,
}

pub(super) struct GuestSeat {
    name: Option<String>,
    /// Where the guest last sat down from, unless it has quit.
    source: Option<Source>,
    lost_at: Option<Instant>,
    /// Earliest first. An earlier holder that reconnects had only lost its link, so it takes the seat
    /// back from any later one.
    holders: Vec<Holder>,
}

impl GuestSeat {
    pub fn new(name: Option<String>) -> Self {
        Self { name, source: None, lost_at: None, holders: Vec::new() }
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// `released` is whether the seat is no longer kept for anyone.
    pub fn claim_of(
        &self,
        hello: &Hello,
        source: Source,
        released: bool,
        now: Instant,
    ) -> SeatClaim {
        let is_expected = self.name().is_none_or(|kept_for| kept_for == hello.name)
            && (self.source.is_none_or(|last| last == source)
                || self.lost_at.is_some_and(|at| at + KEPT_FOR_SOURCE <= now));
        if self.holders.iter().any(|holder| holder.ticket == hello.ticket) {
            SeatClaim::Certain
        } else if released || is_expected {
            SeatClaim::IfVacant
        } else {
            SeatClaim::None
        }
    }

    pub fn give(&mut self, Hello { name, ticket, .. }: Hello, source: Source) {
        (self.name, self.source, self.lost_at) = (Some(name), Some(source), None);
        if let Some(rank) = self.holders.iter().position(|holder| holder.ticket == ticket) {
            return self.holders.truncate(rank + 1);
        }
        self.holders.truncate(MAX_HOLDERS - 1);
        self.holders.push(Holder { ticket, done: 0 });
    }

    pub fn lose(&mut self, now: Instant) {
        self.lost_at = Some(now);
    }

    /// The program in the seat has quit, and its ticket will not be seen again.
    pub fn leave(&mut self) {
        self.holders.pop();
        self.source = None;
    }

    pub fn done(&self) -> u32 {
        self.holders.last().map_or(0, |holder| holder.done)
    }

    /// Counts an act of the holder's, and returns whether it is new.
    pub fn count(&mut self, number: u32) -> bool {
        let Some(holder) = self.holders.last_mut() else { return false };
        let is_new = holder.done < number;
        holder.done = holder.done.max(number);
        is_new
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_namesake_from_elsewhere_waits_for_the_guest_to_stay_away() {
        let hello = |ticket| Hello { name: "guest".into(), ticket, memory: None };
        let [home, elsewhere] =
            [1, 2].map(|n| crate::Origin::Address([192, 0, 2, n].into()).into());
        let (mut seat, now) = (GuestSeat::new(None), Instant::now());
        seat.give(hello(1), home);
        seat.lose(now);
        assert_eq!(seat.claim_of(&hello(1), elsewhere, false, now), SeatClaim::Certain);
        assert_eq!(seat.claim_of(&hello(2), home, false, now), SeatClaim::IfVacant);
        assert_eq!(seat.claim_of(&hello(2), elsewhere, false, now), SeatClaim::None);
        let later = now + KEPT_FOR_SOURCE;
        assert_eq!(seat.claim_of(&hello(2), elsewhere, false, later), SeatClaim::IfVacant);
        seat.leave();
        assert_eq!(seat.claim_of(&hello(2), elsewhere, false, now), SeatClaim::IfVacant);
    }
}
