//! What the study board tells and asks.

use super::{Message, Say, Words, say};
use crate::app::Study;
use crate::app::study::{Ask, Change, Feedback, Practice, StudyNotice};
use crate::record::Grade;
use crate::text;

impl Say for StudyNotice {
    fn say(&self, words: Words) -> String {
        let message = match self {
            Self::Undone(change) => return say!(words, "study-undone", change = change),
            Self::Redone(change) => return say!(words, "study-redone", change = change),
            Self::Pasted(count) => return say!(words, "study-pasted", count = *count),
            Self::Found(hit) => {
                return say!(words, "study-found", number = hit.number, count = hit.count);
            }
            Self::Deleted { moves, comments: 0 } => {
                return say!(words, "study-deleted-moves", count = *moves);
            }
            Self::Deleted { moves, comments } => {
                return say!(
                    words,
                    "study-deleted-commented",
                    count = *moves,
                    comments = *comments
                );
            }
            Self::Filing(notice) => return words.of(notice),
            Self::BreaksMainLine(cause) => {
                return say!(words, "study-breaks-main-line", cause = cause);
            }
            Self::NotFound(text) => {
                return say!(words, "study-not-found", text = text::excerpt(text));
            }
            Self::OtherSize(size) => return say!(words, "study-other-size", size = *size),
            Self::Explorer(notice) => return words.of(notice),
            Self::Unread(fault) => return words.of(fault),
            Self::NotPasted(error) => return words.of(error),
            Self::RuleSet(rule) => return say!(words, "study-rule-set", rule = rule),
            Self::RuleUnfit(rule) => return say!(words, "study-rule-unfit", rule = rule),

            Self::Promoted => Message("study-promoted"),
            Self::BadName => Message("study-bad-name"),
            Self::IsMainLine => Message("study-is-main-line"),
            Self::NoMoves => Message("study-no-moves"),
            Self::Misspelt => Message("study-misspelt"),
            Self::NoOtherRule => Message("study-no-other-rule"),
            Self::NothingToGrade => Message("study-nothing-to-grade"),
            Self::NotElsewhere => Message("study-not-elsewhere"),
            Self::NothingToDelete => Message("study-nothing-to-delete"),
            Self::NothingToPractise => Message("study-nothing-to-practise"),
            Self::NothingToRedo => Message("study-nothing-to-redo"),
            Self::NothingToUndo => Message("study-nothing-to-undo"),
            Self::OffTheBoard => Message("study-off-the-board"),
        };
        words.of(message)
    }
}

impl Say for Change {
    fn say(&self, words: Words) -> String {
        words.of(match self {
            Self::Moves => Message("change-moves"),
            Self::Deletion => Message("change-deletion"),
            Self::Promotion => Message("change-promotion"),
            Self::Comment => Message("change-comment"),
            Self::Label => Message("change-label"),
            Self::Mark => Message("change-mark"),
            Self::Grade => Message("change-grade"),
            Self::MoveName => Message("change-move-name"),
            Self::Rule => Message("change-rule"),
            Self::SetUp => Message("change-set-up"),
            Self::Transform => Message("change-transform"),
            Self::Draft => Message("change-draft"),
        })
    }
}

/// The words before a prompt's field.
impl Say for Ask {
    fn say(&self, words: Words) -> String {
        words.of(match self {
            Self::Comment => Message("study-comment"),
            Self::Label => Message("prompt-label"),
            Self::MoveName => Message("prompt-move-name"),
            Self::Find => Message("prompt-find"),
            Self::Name => Message("prompt-study-name"),
            Self::File => Message("prompt-file"),
            Self::Moves => Message("prompt-moves"),
            Self::Explorer(setting) => setting.prompt(),
        })
    }
}

impl Say for Grade {
    fn say(&self, words: Words) -> String {
        let name = words.of(match self {
            Self::Good => Message("grade-good"),
            Self::VeryGood => Message("grade-very-good"),
            Self::Bad => Message("grade-bad"),
            Self::VeryBad => Message("grade-very-bad"),
            Self::Interesting => Message("grade-interesting"),
            Self::Doubtful => Message("grade-doubtful"),
        });
        format!("{} {name}", self.sign())
    }
}

impl Words {
    /// The name and the grade of the move shown.
    pub fn move_title(self, study: &Study) -> Option<String> {
        let (record, node) = (&study.record, study.node());
        let name = record.name(node).map(|name| text::clipped(&name, 80));
        let parts: Vec<_> =
            name.into_iter().chain(record.grade(node).map(|it| self.of(it))).collect();
        (!parts.is_empty()).then(|| parts.join("  "))
    }

    /// The comment of the move shown, and then those that other lines have for its position.
    pub fn comments(self, study: &Study, own: Option<String>) -> Option<String> {
        let others = &study.elsewhere.comments;
        let others = (!others.is_empty())
            .then(|| say!(self, "study-elsewhere-comment", text = others.join(" · ")));
        let parts: Vec<_> = own.into_iter().chain(others).collect();
        (!parts.is_empty()).then(|| parts.join("\n"))
    }

    /// How the last try went, and what comes next.
    pub fn practice(self, study: &Study, practice: &Practice) -> String {
        let side = practice.side;
        match practice.feedback {
            _ if practice.needs_lookup() && study.awaits_elsewhere() => {
                say!(self, "drill-checking")
            }
            Feedback::Begun => say!(self, "practice-begun", side = side),
            Feedback::Right(point) => say!(self, "practice-right", point = point),
            Feedback::Mirrored(point, own) => {
                say!(self, "practice-mirrored", point = point, own = own)
            }
            Feedback::Wrong(point) => say!(self, "practice-wrong", point = point),
            Feedback::Turned(point) => say!(self, "practice-turned", point = point),
            Feedback::Bad(point) => say!(self, "practice-bad", point = point),
            Feedback::Revealed => {
                say!(self, "practice-revealed", points = &practice.answers(study)[..])
            }
            Feedback::Learned => say!(self, "practice-learned"),
            Feedback::ComesAgain => say!(self, "practice-comes-again"),
            Feedback::AllLearned => say!(self, "practice-all-learned", side = side),
        }
    }
}
