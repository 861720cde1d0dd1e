//! The explorer's progress, results and faults.

use super::{Message, Say, Words, message, say, wording};
use crate::app::study::explorer::{ExplorerNotice, Setting};
use crate::explorer::{Broken, Copied, Doubts, GameError, GameResult, Progress};
use crate::game::Stone;
use crate::record::OpenError;

wording!(Progress {
    Self { percent, games, .. } => "explorer-progress", percent, count = games;
});

/// As tournament tables have it, in every language.
impl Say for GameResult {
    fn say(&self, _: Words) -> String {
        let score = match self {
            Self::Won(Stone::Black) => "1-0",
            Self::Won(Stone::White) => "0-1",
            Self::Drawn => "1/2",
            Self::Unknown => "*",
        };
        score.to_owned()
    }
}

wording!(OpenError {
    Self::Io(cause) => cause;
    Self::Read(cause) => cause;
});

wording!(Broken {
    Self { path, number: Some(number), why } => "explorer-broken-game", path, number, reason = why;
    Self { path, number: None, why } => "explorer-broken-file", path, reason = why;
});

wording!(Doubts {
    Self { count, path, number, note } => "explorer-doubts", count, path, number, note;
});

wording!(Copied {
    Self { count, path, .. } => "explorer-copies", count, path;
});

wording!(GameError {
    Self::Unread(path, why) => "explorer-broken-file", path, reason = why;
    Self::Changed(path) => "explorer-changed", path;
});

impl Say for ExplorerNotice {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Read(database) => {
                let (count, read) = (database.broken.len(), database.len());
                let trouble = match count {
                    0 => database.doubts.as_ref().map(|doubts| words.of(doubts)),
                    _ => Some(say!(words, "explorer-broken", count, read)),
                };
                let copied = database.copied.as_ref().map(|copied| words.of(copied));
                words.clauses(copied.into_iter().chain(trouble))
            }
            Self::NothingRead(database) => match database.broken.first() {
                Some(reason) => say!(words, "explorer-nothing-read", reason),
                None => say!(words, "explorer-all-broken"),
            },
            Self::NotFetched(reason) => say!(words, "explorer-not-opened", reason),
            Self::BadYears => say!(words, "explorer-bad-years"),
        }
    }
}

wording!(Setting {
    Self::Player => "explorer-player";
    Self::Event => "explorer-event";
    Self::Black => "explorer-black";
    Self::White => "explorer-white";
    Self::Years => "explorer-year";
    Self::Rule => "explorer-rule";
    Self::Path => "explorer-path";
});

impl Setting {
    pub(super) fn prompt(self) -> Message {
        match self {
            Self::Player => message!("prompt-player"),
            Self::Event => message!("prompt-event"),
            Self::Black => message!("prompt-black"),
            Self::White => message!("prompt-white"),
            Self::Years => message!("prompt-years"),
            Self::Rule => message!("prompt-rule"),
            Self::Path => message!("prompt-games-path"),
        }
    }
}
