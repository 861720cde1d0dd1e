//! Events on their way to the screen, at a rate that a peer cannot drive up.

use std::fmt::Display;
use std::time::{Duration, Instant};

use super::{Event, NetError, Table, ration::Ration};

pub(super) struct Reporter {
    on_event: Box<dyn Fn(Event) + Send>,
    shown: Option<Table>,
    chat: Ration,
    remarks: Ration,
    complaints: Ration,
}

impl Reporter {
    pub fn new(on_event: impl Fn(Event) + Send + 'static) -> Self {
        Self {
            on_event: Box::new(on_event),
            shown: None,
            chat: Ration::new(200, Duration::from_millis(100)),
            remarks: Ration::new(20, Duration::from_millis(250)),
            complaints: Ration::new(5, Duration::from_secs(10)),
        }
    }

    /// Reports the table unless it is the one that was reported last.
    pub fn table(&mut self, table: Table) {
        if self.shown.as_ref() != Some(&table) {
            (self.on_event)(Event::Table(Box::new(table.clone())));
            self.shown = Some(table);
        }
    }

    pub fn chat(&mut self, from: &str, text: &str) {
        if self.chat.take(Instant::now()) {
            (self.on_event)(Event::Chat { from: from.to_owned(), text: text.to_owned() });
        }
    }

    /// Says why this player's own request was refused.
    pub fn refusal(&self, why: impl Display) {
        (self.on_event)(Event::Notice(why.to_string()));
    }

    /// Says what happened in the game.
    pub fn remark(&mut self, remark: impl Display) {
        if self.remarks.take(Instant::now()) {
            (self.on_event)(Event::Notice(remark.to_string()));
        }
    }

    /// Says why a connection was ended. Strangers can cause these, so few get through.
    pub fn complaint(&mut self, complaint: impl Display) {
        if self.complaints.take(Instant::now()) {
            (self.on_event)(Event::Notice(complaint.to_string()));
        }
    }

    pub fn failure(&self, error: NetError) {
        (self.on_event)(Event::Failed(error));
    }
}
