//! What the study board tells and asks.

use super::{Say, Words, message, say, wording};
use crate::app::Study;
use crate::app::study::{Ask, Change, Detail, StudyNotice};
use crate::game::{Choice, Required, Step};
use crate::record::{Grade, NodeId, Record};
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
    Self::Book(known) if known.moves.is_empty() => "book-nothing";
    Self::Book(known) => known;
    Self::Grown(count) => "book-grown", count;
    Self::Due(count) => "practice-due-notice", count;
    Self::Departed(departure) => departure;
    Self::FifthsDue { due, given } => "study-fifths-due", due, given;
    Self::SearchFailed(error) => error;
    Self::NotHandedOut(why) => why;
    Self::FullyGrown => "book-fully-grown";
    Self::NoDeparture => "study-no-departure";
    Self::BadDate => "study-bad-date";
    Self::BadOpening => "study-bad-opening";
    Self::BadResult => "study-bad-result";
    Self::NoOpening => "study-no-opening";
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
    Self::Details => "change-details";
    Self::Decision => "change-decision";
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
            Self::Detail(detail) => return say!(words, "prompt-detail", name = detail),
            Self::FifthCount | Self::Fifths => message!("prompt-fifth-count"),
            Self::HandOut => message!("prompt-hand-out"),
            Self::Explorer(setting) => setting.prompt(),
        })
    }
}

wording!(Detail {
    Self::Black => "explorer-black";
    Self::White => "explorer-white";
    Self::Event => "explorer-event";
    Self::Round => "detail-round";
    Self::Date => "detail-date";
    Self::Result => "detail-result";
    Self::Rule => "form-rule";
    Self::Opening => "form-opening";
});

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
    /// The name and the grade of the move shown, or its decision if no comment tells of that.
    pub fn move_title(self, study: &Study) -> Option<String> {
        let (record, node) = (&study.record, study.node());
        let decision = self.decision_at(record, node).filter(|_| !record.has_comment(node));
        let name = record.name(node).map(|name| text::clipped(&name, 80));
        let grade = record.grade(node).map(|it| self.of(it));
        let parts: Vec<_> = [decision, name, grade].into_iter().flatten().collect();
        (!parts.is_empty()).then(|| parts.join("  "))
    }

    /// A node's swap, declaration or offer.
    pub fn decision_at(self, record: &Record, node: NodeId) -> Option<String> {
        let taken = record.decision_at(node)?;
        Some(match (taken.step, taken.required) {
            (Step::Choose(Choice::Take(_)), Required::Choose { held, .. }) if taken.is_swap() => {
                say!(self, "decision-swap", side = held)
            }
            (Step::Choose(Choice::Take(side)), _) => say!(self, "decision-keep", side),
            (Step::Choose(Choice::AddTwo), _) => say!(self, "decision-two"),
            (Step::Choose(Choice::OfferTen), _) => say!(self, "decision-ten"),
            (Step::Declare(count), _) => say!(self, "decision-declared", count),
            _ => say!(self, "decision-offered", points = &record.opening_at(node)?.offers()[..]),
        })
    }

    /// The comment of the move shown, and then those that other lines have for its position.
    pub fn comments(self, study: &Study, own: Option<String>) -> Option<String> {
        let others = &study.elsewhere.comments;
        let others = (!others.is_empty())
            .then(|| say!(self, "study-elsewhere-comment", text = others.join(" · ")));
        let parts: Vec<_> = own.into_iter().chain(others).collect();
        (!parts.is_empty()).then(|| parts.join("\n"))
    }
}
