//! Events on their way to the screen, at a rate that a peer cannot drive up.

use std::time::{Duration, Instant};

use super::{Event, NetError, Notice, Snapshot, request::Refusal, token_bucket::TokenBucket};

pub(super) struct Reporter {
    on_event: Box<dyn Fn(Event) + Send>,
    shown: Option<Snapshot>,
    chat: TokenBucket,
    game_notices: TokenBucket,
    link_notices: TokenBucket,
}

impl Reporter {
    pub fn new(on_event: impl Fn(Event) + Send + 'static) -> Self {
        Self {
            on_event: Box::new(on_event),
            shown: None,
            chat: TokenBucket::new(200, Duration::from_millis(100)),
            game_notices: TokenBucket::new(20, Duration::from_millis(250)),
            link_notices: TokenBucket::new(5, Duration::from_secs(10)),
        }
    }

    /// Reports the snapshot unless it is the one that was reported last.
    pub fn snapshot(&mut self, snapshot: Snapshot) {
        if self.shown.as_ref() != Some(&snapshot) {
            (self.on_event)(Event::Snapshot(Box::new(snapshot.clone())));
            self.shown = Some(snapshot);
        }
    }

    pub fn chat(&mut self, from: &str, text: &str) {
        if self.chat.take(Instant::now()) {
            (self.on_event)(Event::Chat { from: from.to_owned(), text: text.to_owned() });
        }
    }

    /// Says why this player's own request was refused.
    pub fn refusal(&self, why: Refusal) {
        (self.on_event)(Event::Notice(Notice::Refused(why)));
    }

    /// Strangers can cause notices about links, so those have a tighter limit of their own.
    pub fn notice(&mut self, notice: Notice) {
        let is_game = !notice.is_about_link()
            || matches!(notice, Notice::DroppedGuest(..) | Notice::WrongGuess(_));
        let limit = if is_game { &mut self.game_notices } else { &mut self.link_notices };
        if limit.take(Instant::now()) {
            (self.on_event)(Event::Notice(notice));
        }
    }

    pub fn failure(&self, error: NetError) {
        (self.on_event)(Event::Failed(error));
    }
}
