//! The jobs that use the book. Each has a connection of its own, so none waits for another.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Ticket, Worker};
use crate::app::Finding;
use crate::book::{Book, Equipment, Frontier, Growth, Known};
use crate::coach::{self, Researcher, Search};
use crate::game::Position;

/// What the long searches work with.
#[derive(Clone, Default)]
pub(crate) struct Means {
    pub equipment: Equipment,
    pub book: Option<PathBuf>,
    /// Whether an analysis adds to the book unasked.
    pub adds_to_book: bool,
}

impl Means {
    pub(super) fn researcher(&self) -> Researcher {
        Researcher::new(self.equipment.clone(), self.book.clone().map(Book::at), self.adds_to_book)
    }

    pub(super) fn grow(&self, root: Position, fifths: Option<usize>, ticket: &Ticket) {
        let (Self { equipment, book: Some(path), .. }, stop) = (self, &*ticket.stop) else {
            return;
        };
        let each = Growth::usual_each(None);
        let growth = Growth { equipment, workers: equipment.threads(0), time: None, each, stop };
        let mut report = |_: &mut Book, progress| ticket.report(Finding::Grown(progress));
        let end = growth.run(&mut Book::at(path), &mut Frontier::new(root, fifths), &mut report);
        ticket.report(Finding::GrowthEnded(end.map_err(Arc::new)));
    }
}

impl Worker for Option<Book> {
    type Job = Box<Position>;

    fn run(&mut self, position: Self::Job, ticket: Ticket) {
        if !ticket.stop.is_stopped() {
            let known = self
                .as_mut()
                .map_or(Ok(Known::default()), |book| book.look_with_built_in(&position));
            ticket.report(Finding::Known(known));
        }
    }
}

impl Worker for Researcher {
    type Job = (Box<Position>, Search);

    fn run(&mut self, (position, search): Self::Job, ticket: Ticket) {
        if !ticket.stop.is_stopped() {
            let report = |found| ticket.report(Finding::Searched(Box::new(found)));
            coach::search(&position, search, Some(self), &ticket.stop, report);
        }
    }
}
