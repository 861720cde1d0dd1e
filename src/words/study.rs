//! What the study board tells and asks.

use super::{Say, Words, message, say, wording};
use crate::app::Study;
use crate::app::study::{Ask, Change, Feedback, Practice, StudyNotice};
use crate::record::Grade;
use crate::text;

impl Say for StudyNotice {
    fn say(&self, words: Words) -> String {
        let message = match self {
            Self::Undone(change) => return say!(words, "study-undone", change),
            Self::Redone(change) => return say!(words, "study-redone", change),
            Self::Pasted(count) => return say!(words, "study-pasted", count),
            Self::Found(hit) => {
                return say!(words, "study-found", number = hit.number, count = hit.count);
            }
            Self::Deleted { moves, comments: 0 } => {
                return say!(words, "study-deleted-moves", count = *moves);
            }
            Self::Deleted { moves, comments } => {
                return say!(words, "study-deleted-commented", count = *moves, comments);
            }
            Self::Filing(notice) => return words.of(notice),
            Self::BreaksMainLine(cause) => {
                return say!(words, "study-breaks-main-line", cause);
            }
            Self::NotFound(text) => {
                return say!(words, "study-not-found", text = text::excerpt(text));
            }
            Self::OtherSize(size) => return say!(words, "study-other-size", size),
            Self::Explorer(notice) => return words.of(notice),
            Self::Unread(fault) => return words.of(fault),
            Self::NotPasted(error) => return words.of(error),
            Self::RuleSet(rule) => return say!(words, "study-rule-set", rule),
            Self::RuleUnfit(rule) => return say!(words, "study-rule-unfit", rule),

            Self::Promoted => message!("study-promoted"),
            Self::BadName => message!("study-bad-name"),
            Self::IsMainLine => message!("study-is-main-line"),
            Self::NoMoves => message!("study-no-moves"),
            Self::Misspelt => message!("study-misspelt"),
            Self::NoOtherRule => message!("study-no-other-rule"),
            Self::NothingToGrade => message!("study-nothing-to-grade"),
            Self::NotElsewhere => message!("study-not-elsewhere"),
            Self::NothingToDelete => message!("study-nothing-to-delete"),
            Self::NothingToPractise => message!("study-nothing-to-practise"),
            Self::NothingToRedo => message!("study-nothing-to-redo"),
            Self::NothingToUndo => message!("study-nothing-to-undo"),
            Self::OffTheBoard => message!("study-off-the-board"),
        };
        words.of(message)
    }
}

wording!(Change {
    Self::Moves => "change-moves";
    Self::Deletion => "change-deletion";
    Self::Promotion => "change-promotion";
    Self::Comment => "change-comment";
    Self::Label => "change-label";
    Self::Mark => "change-mark";
    Self::Grade => "change-grade";
    Self::MoveName => "change-move-name";
    Self::Rule => "change-rule";
    Self::SetUp => "change-set-up";
    Self::Transform => "change-transform";
    Self::Draft => "change-draft";
});

/// The words before a prompt's field.
impl Say for Ask {
    fn say(&self, words: Words) -> String {
        words.of(match self {
            Self::Comment => message!("study-comment"),
            Self::Label => message!("prompt-label"),
            Self::MoveName => message!("prompt-move-name"),
            Self::Find => message!("prompt-find"),
            Self::Name => message!("prompt-study-name"),
            Self::File => message!("prompt-file"),
            Self::Moves => message!("prompt-moves"),
            Self::Explorer(setting) => setting.prompt(),
        })
    }
}

impl Say for Grade {
    fn say(&self, words: Words) -> String {
        let name = words.of(match self {
            Self::Good => message!("grade-good"),
            Self::VeryGood => message!("grade-very-good"),
            Self::Bad => message!("grade-bad"),
            Self::VeryBad => message!("grade-very-bad"),
            Self::Interesting => message!("grade-interesting"),
            Self::Doubtful => message!("grade-doubtful"),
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
            Feedback::Begun => say!(self, "practice-begun", side),
            Feedback::Right(point) => say!(self, "practice-right", point),
            Feedback::Mirrored(point, own) => {
                say!(self, "practice-mirrored", point, own)
            }
            Feedback::Wrong(point) => say!(self, "practice-wrong", point),
            Feedback::Turned(point) => say!(self, "practice-turned", point),
            Feedback::Bad(point) => say!(self, "practice-bad", point),
            Feedback::Revealed => {
                say!(self, "practice-revealed", points = &practice.answers(study)[..])
            }
            Feedback::Learned => say!(self, "practice-learned"),
            Feedback::ComesAgain => say!(self, "practice-comes-again"),
            Feedback::AllLearned => say!(self, "practice-all-learned", side),
        }
    }
}
