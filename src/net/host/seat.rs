//! Whose the guest's seat is.
//!
//! A running program is known by its ticket. One that was started again has only the code and
//! its name, so it gets the seat when the holder proves to be gone.

/// How many programs that held the seat are remembered.
const MAX_HOLDERS: usize = 16;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Right {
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
    /// Earliest first. An earlier holder who comes back was never gone, and outranks the later.
    holders: Vec<Holder>,
}

impl GuestSeat {
    pub fn new(name: Option<String>) -> Self {
        Self { name, holders: Vec::new() }
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// `released` is whether the last guest has quit, with no game to come back to.
    pub fn right_of(&self, name: &str, ticket: u64, released: bool) -> Right {
        if self.holders.iter().any(|holder| holder.ticket == ticket) {
            Right::Certain
        } else if released || self.name().is_none_or(|kept_for| kept_for == name) {
            Right::IfVacant
        } else {
            Right::None
        }
    }

    pub fn give(&mut self, name: String, ticket: u64) {
        self.name = Some(name);
        if let Some(rank) = self.holders.iter().position(|holder| holder.ticket == ticket) {
            return self.holders.truncate(rank + 1);
        }
        self.holders.truncate(MAX_HOLDERS - 1);
        self.holders.push(Holder { ticket, done: 0 });
    }

    /// The program in the seat has quit, and its ticket will not be seen again.
    pub fn leave(&mut self) {
        self.holders.pop();
    }

    pub fn done(&self) -> u32 {
        self.holders.last().map_or(0, |holder| holder.done)
    }

    /// Counts an act of the holder's, and returns whether it is new.
    pub fn count(&mut self, number: u32) -> bool {
        let fresh = self.holders.last_mut().filter(|holder| holder.done < number);
        fresh.map(|holder| holder.done = number).is_some()
    }
}
