//! The explorer's progress, results and faults.

use super::{Message, Say, Words, message, say};
use crate::app::study::explorer::{ExplorerNotice, Setting};
use crate::explorer::{Broken, Copied, Doubts, GameError, GameResult, Progress};
use crate::game::Stone;
use crate::record::OpenError;

impl Say for Progress {
    fn say(&self, words: Words) -> String {
        say!(words, "explorer-progress", percent = self.percent, count = self.games)
    }
}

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

impl Say for OpenError {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Io(cause) => words.of(cause),
            Self::Read(cause) => words.of(cause),
        }
    }
}

impl Say for Broken {
    fn say(&self, words: Words) -> String {
        let Self { path, number, why } = self;
        if let Some(number) = *number {
            say!(words, "explorer-broken-game", path = path, number = number, reason = why)
        } else {
            say!(words, "explorer-broken-file", path = path, reason = why)
        }
    }
}

impl Say for Doubts {
    fn say(&self, words: Words) -> String {
        let Self { count, path, number, note } = self;
        say!(words, "explorer-doubts", count = *count, path = path, number = *number, note = note)
    }
}

impl Say for Copied {
    fn say(&self, words: Words) -> String {
        say!(words, "explorer-copies", count = self.count, path = &self.path)
    }
}

impl Say for GameError {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Unread(path, why) => {
                say!(words, "explorer-broken-file", path = path, reason = why)
            }
            Self::Changed(path) => say!(words, "explorer-changed", path = path),
        }
    }
}

impl Say for ExplorerNotice {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Read(database) => {
                let (count, read) = (database.broken.len(), database.len());
                let trouble = match count {
                    0 => database.doubts.as_ref().map(|doubts| words.of(doubts)),
                    _ => Some(say!(words, "explorer-broken", count = count, read = read)),
                };
                let copied = database.copied.as_ref().map(|copied| words.of(copied));
                words.clauses(copied.into_iter().chain(trouble))
            }
            Self::NothingRead(database) => {
                if let Some(broken) = database.broken.first() {
                    say!(words, "explorer-nothing-read", reason = broken)
                } else {
                    say!(words, "explorer-all-broken")
                }
            }
            Self::NotFetched(why) => say!(words, "explorer-not-opened", reason = &**why),
            Self::BadYears => say!(words, "explorer-bad-years"),
        }
    }
}

impl Say for Setting {
    fn say(&self, words: Words) -> String {
        words.of(match self {
            Self::Player => message!("explorer-player"),
            Self::Event => message!("explorer-event"),
            Self::Black => message!("explorer-black"),
            Self::White => message!("explorer-white"),
            Self::Years => message!("explorer-year"),
            Self::Rule => message!("explorer-rule"),
            Self::Path => message!("explorer-path"),
        })
    }
}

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
