//! What is told and asked about a study's file, its draft and its earlier versions.

use std::path::Path;
use std::time::SystemTime;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::{Message, Say, Words, message, say};
use crate::app::study::{Filing, FilingNotice, FilingQuestion, OpenStudy, Row, Standing};
use crate::record::{Loss, Unwritable};
use crate::store::studies::{self, Listed, Location, Obstacle, Target};
use crate::text;

impl Say for FilingNotice {
    fn say(&self, words: Words) -> String {
        match self {
            Self::NotSaved(path, obstacle) => words.not_saved(path.as_deref(), obstacle),
            Self::NoDraft(cause) => say!(words, "filing-no-draft", cause = &**cause),
            Self::NoVersion(cause) => say!(words, "filing-no-version", cause = &**cause),
            Self::DraftDiscarded => say!(words, "filing-draft-discarded"),
            Self::Recovered => say!(words, "filing-recovered"),
            Self::Restored(true) => say!(words, "filing-restored-unsaved"),
            Self::Restored(false) => say!(words, "filing-restored"),
            Self::Versions(versions) if versions.is_empty() => say!(words, "versions-none"),
            Self::Versions(versions) => words.numbered(versions),
            Self::NoSuchVersion => say!(words, "filing-no-such-version"),
        }
    }
}

impl Say for Obstacle {
    fn say(&self, words: Words) -> String {
        let loses = |lost: String| say!(words, "obstacle-loses", lost);
        match self {
            Self::Changed => say!(words, "obstacle-changed"),
            Self::Loses(losses) => loses(words.list(losses)),
            Self::Unfit(Unwritable::Size(size)) => loses(words.of(Loss::Size(*size))),
            Self::Unfit(Unwritable::Format) => say!(words, "obstacle-format"),
            Self::Unfit(Unwritable::Unreadable(cause)) => say!(words, "obstacle-unreadable", cause),
            Self::SavedGame => say!(words, "obstacle-saved-game"),
            Self::Taken(path) => say!(words, "obstacle-taken", file = file_name(path)),
            Self::Io(cause) => words.of(cause),
        }
    }
}

/// In the person's time zone.
impl Say for SystemTime {
    fn say(&self, words: Words) -> String {
        words.date(TimeZone::system().to_datetime(Timestamp::try_from(*self).unwrap_or_default()))
    }
}

/// An earlier version.
impl Say for Listed {
    fn say(&self, words: Words) -> String {
        say!(words, "versions-row", date = self.saved, bytes = self.bytes)
    }
}

impl Say for Row {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Open(study) => words.of(&**study),
            Self::Draft(draft) => {
                let name = draft.of.as_ref().map_or_else(|| words.of(draft.saved), Location::name);
                say!(words, "studies-draft", name)
            }
            Self::File(study) => studies::name_of(&study.path),
            Self::New(rules) => say!(words, "studies-new", game = rules, size = rules.size()),
            Self::Version(_, version) => words.of(version),
        }
    }
}

impl Say for OpenStudy {
    fn say(&self, words: Words) -> String {
        let unnamed = || say!(words, "study-new", game = self.game.rules());
        let name = self.file.as_ref().map_or_else(unnamed, |file| text::one_line(&file.name()));
        match (self.is_replaced, self.is_unsaved) {
            (true, _) => say!(words, "studies-replaced", name),
            (_, true) => say!(words, "studies-unsaved", name),
            _ => say!(words, "studies-open", name),
        }
    }
}

impl Words {
    /// `1: a; 2: b`, for line mode to pick from.
    pub fn numbered(self, items: impl IntoIterator<Item = impl Say>) -> String {
        self.clauses((1..).zip(items).map(|(number, it)| format!("{number}: {}", self.of(it))))
    }

    fn not_saved(self, path: Option<&Path>, obstacle: &Obstacle) -> String {
        let Some(path) = path.filter(|_| !matches!(obstacle, Obstacle::Taken(_))) else {
            return say!(self, "store-keep-study", cause = obstacle);
        };
        say!(self, "filing-not-saved", file = file_name(path), cause = obstacle)
    }

    /// The title and the text of a question about a study's file.
    pub fn filing_question(self, question: &FilingQuestion, filing: &Filing) -> (Message, String) {
        match question {
            FilingQuestion::Recover(draft) => {
                (message!("ask-recover"), say!(self, "ask-recover-text", date = draft.saved))
            }
            FilingQuestion::Overwrite => {
                (message!("ask-overwrite"), say!(self, "ask-overwrite-text"))
            }
            FilingQuestion::Elsewhere => {
                let why =
                    filing.failure.as_ref().map(|it| self.not_saved(filing.path(), &it.obstacle));
                (message!("ask-elsewhere"), self.sentence(why.unwrap_or_default()))
            }
        }
    }

    /// Where a study's edits are once the program has ended.
    pub fn whereabouts(self, filing: &Filing) -> Option<String> {
        let line = match (filing.standing(), &filing.draft, filing.path()) {
            (Standing::Saved, _, Some(path)) => say!(self, "study-farewell", path),
            (Standing::Unsaved, Some(draft), Some(path)) => {
                say!(self, "study-farewell-file-draft", file = file_name(path), draft)
            }
            (Standing::Unsaved, Some(draft), None) => say!(self, "study-farewell-draft", draft),
            (Standing::Unsaved, None, _) => say!(self, "study-farewell-unsaved"),
            _ => return None,
        };
        Some(text::one_line(&line))
    }

    /// Why a save that was asked for has left the study unsaved.
    pub fn failed_save(self, filing: &Filing) -> Option<String> {
        let failure = filing.failure.as_ref().filter(|_| filing.is_unkept())?;
        (failure.target != Target::Unasked).then(|| self.not_saved(None, &failure.obstacle))
    }
}

pub(super) fn file_name(path: &Path) -> String {
    text::one_line(&path.file_name().unwrap_or_default().to_string_lossy())
}
