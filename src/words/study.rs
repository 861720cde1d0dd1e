//! What the study board tells and asks.

use super::{Say, Words, message, say, wording};
use crate::app::Study;
use crate::app::study::{Ask, Change, Feedback, Practice, StudyNotice};
use crate::record::Grade;
use crate::text;

wording!(StudyNotice {
    Self::Undone(change) => "study-undone", change;
    Self::Redone(change) => "study-redone", change;
    Self::Pasted(count) => "study-pasted", count;
    Self::Found(hit) => "study-found", number = hit.number, count = hit.count;
    Self::Deleted { moves, comments: 0 } => "study-deleted-moves", count = *moves;
    Self::Deleted { moves, comments } => "study-deleted-commented", count = *moves, comments;
    Self::Filing(notice) => notice;
    Self::BreaksMainLine(cause) => "study-breaks-main-line", cause;
    Self::NotFound(text) => "study-not-found", text = text::excerpt(text);
    Self::OtherSize(size) => "study-other-size", size;
    Self::Explorer(notice) => notice;
    Self::Unread(fault) => fault;
    Self::NotPasted(error) => error;
    Self::RuleSet(rule) => "study-rule-set", rule;
    Self::RuleUnfit(rule) => "study-rule-unfit", rule;
    Self::Promoted => "study-promoted";
    Self::BadName => "study-bad-name";
    Self::IsMainLine => "study-is-main-line";
    Self::NoMoves => "study-no-moves";
    Self::Misspelt => "study-misspelt";
    Self::NoOtherRule => "study-no-other-rule";
    Self::NothingToGrade => "study-nothing-to-grade";
    Self::NotElsewhere => "study-not-elsewhere";
    Self::NothingToDelete => "study-nothing-to-delete";
    Self::NothingToPractise => "study-nothing-to-practise";
    Self::NothingToRedo => "study-nothing-to-redo";
    Self::NothingToUndo => "study-nothing-to-undo";
    Self::OffTheBoard => "study-off-the-board";
});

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
            Feedback::Mirrored(point, own) => say!(self, "practice-mirrored", point, own),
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
