//! The phases that openings are made of, and how far a game has come through them.

use super::Opening;
use crate::{Choice, Required, Seat, Step, Stone, Turn, Zone};

/// A choice besides the two colours, and the phases that then replace the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Branch {
    pub choice: Choice,
    pub phases: &'static [Phase],
}

/// A colour in a phase means the player who holds it at the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// The player places the next stone, whichever colour that has.
    Place(Stone, Zone),
    /// The player takes either colour.
    Swap(Stone, Option<Branch>),
    /// The player says how many fifths will be offered, up to this many.
    Declare(Stone, u8),
    /// Black offers so many fifths, or as many as were declared.
    Offer(Option<u8>),
    /// White keeps one of them.
    Select,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    /// The phase that is due, and those after it.
    phases: &'static [Phase],
    black: Seat,
    declared: Option<u8>,
    offered: u8,
}

impl Progress {
    pub fn new(opening: Opening) -> Self {
        Self { phases: opening.phases(), black: Seat::First, declared: None, offered: 0 }
    }

    pub fn is_over(self) -> bool {
        self.phases.is_empty()
    }

    pub fn may_swap(self) -> bool {
        self.phases.iter().any(|phase| matches!(phase, Phase::Swap(..)))
    }

    pub fn seat_of(self, stone: Stone) -> Seat {
        if stone == Stone::Black { self.black } else { self.black.other() }
    }

    /// How many fifths black has to offer, from when that is known until one is kept.
    pub fn fifths(self) -> Option<u8> {
        self.phases.iter().find_map(|phase| match *phase {
            Phase::Offer(count) => count.or(self.declared),
            Phase::Select => Some(self.offered).filter(|&offered| offered > 0),
            _ => None,
        })
    }

    /// Anywhere, if the next stone could as well be an offered one.
    pub fn next_zone(self) -> Zone {
        let zone = |phase: &Phase| match *phase {
            Phase::Place(_, zone) => Some(zone),
            Phase::Swap(_, None) | Phase::Declare(..) => None,
            _ => Some(Zone::Anywhere),
        };
        self.phases.iter().find_map(zone).unwrap_or(Zone::Anywhere)
    }

    /// Who acts next, and how, when the next stone on the board is `next`.
    pub fn turn(self, next: Stone) -> Turn {
        let turn = |by, required, zone| Turn { seat: self.seat_of(by), required, zone };
        let anywhere = |by, required| turn(by, required, Zone::Anywhere);
        match self.phases.first().copied() {
            Some(Phase::Place(by, zone)) if self.may_swap() => {
                let places = |phase: &&Phase| matches!(phase, Phase::Place(..));
                let left = self.phases.iter().take_while(places).count() as u8;
                turn(by, Required::Propose { stone: next, left }, zone)
            }
            Some(Phase::Place(by, zone)) => turn(by, Required::Place(next), zone),
            Some(Phase::Swap(held, branch)) => {
                anywhere(held, Required::Choose { held, third: branch.map(|branch| branch.choice) })
            }
            Some(Phase::Declare(by, most)) => anywhere(by, Required::Declare { most }),
            // A single fifth leaves white nothing to select, so it is simply played.
            Some(Phase::Offer(_)) if let Some(count @ 2..) = self.fifths() => {
                anywhere(Stone::Black, Required::Offer { number: self.offered + 1, count })
            }
            Some(Phase::Select) => anywhere(Stone::White, Required::Select),
            Some(Phase::Offer(_)) | None => anywhere(next, Required::Place(next)),
        }
    }

    /// Moves on by a step that has been checked.
    pub fn advance(&mut self, step: Step) {
        let Some((&phase, rest)) = self.phases.split_first() else { return };
        self.phases = match (phase, step) {
            (Phase::Swap(held, _), Step::Choose(Choice::Take(stone))) => {
                self.black = if stone == held { self.black } else { self.black.other() };
                rest
            }
            (Phase::Swap(_, Some(branch)), _) => branch.phases,
            (_, Step::Declare(count)) => {
                self.declared = Some(count);
                rest
            }
            (_, Step::Offer(_)) => {
                self.offered += 1;
                if Some(self.offered) == self.fifths() { rest } else { self.phases }
            }
            (Phase::Offer(_), _) => rest.strip_prefix(&[Phase::Select]).unwrap_or(rest),
            _ => rest,
        };
    }
}
