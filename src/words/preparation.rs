//! What the book and the practice of a repertoire tell.

use super::{Say, Words, message, say, wording};
use crate::app::Study;
use crate::app::study::{BookMoves, CHOICES, Feedback, Practice, choice_by};
use crate::book::{BookError, GrowthError, Value};
use crate::coach::{Departure, Outlook};
use crate::game::{Required, Stone};

wording!(GrowthError {
    Self::Engine(error) => error;
    Self::Book(BookError::NotABook | BookError::Damaged) => "book-damaged";
    Self::Book(BookError::LaterVersion(_)) => "book-later";
    Self::Book(BookError::Disk(cause)) => "book-failed", cause;
});

impl Say for Departure {
    fn say(&self, words: Words) -> String {
        let (date, number, point) = (self.date.to_string(), self.number, self.played.point);
        if self.is_own {
            say!(words, "departure-own", date, number, point)
        } else {
            say!(words, "departure-other", date, number, point, side = self.played.stone)
        }
    }
}

impl Say for BookMoves {
    fn say(&self, words: Words) -> String {
        words.clauses(self.moves.iter().map(|value| words.book_move(value, self.side)))
    }
}

impl Words {
    /// A move that `side` can make, with its value and whose that is.
    pub fn book_move(self, value: &Value, side: Stone) -> String {
        let (point, outlook) = (value.point(), Outlook::of(value.score, side));
        let told = say!(self, "search-line", point, outlook);
        match &value.engine {
            Some(engine) => say!(self, "book-claim", value = told, engine = engine.to_string()),
            None => told,
        }
    }

    /// How the last try went, what the program has decided since, and what comes next.
    pub fn practice(self, study: &Study, practice: &Practice) -> String {
        if practice.needs_lookup() && (study.awaits_elsewhere() || study.book.is_awaited()) {
            return say!(self, "drill-checking");
        }
        let due = practice.decision_due(study);
        let mut told = vec![self.feedback(study, practice, due)];
        told.extend(practice.decided.iter().map(|&node| self.decision_at(&study.record, node)));
        told.push(match due {
            Some(Required::Offer { count, .. }) => {
                Some(say!(self, "practice-offer", number = practice.offered.len() + 1, count))
            }
            Some(Required::Declare { .. }) => Some(say!(self, "practice-declare")),
            Some(required) => {
                let open = CHOICES.into_iter().filter(|&it| choice_by(it, required).is_some());
                Some(self.list(open.zip(1..).map(|(it, digit)| format!("{digit} {}", self.of(it)))))
            }
            None if practice.feedback == Feedback::RightDecision => {
                Some(say!(self, "practice-and-now"))
            }
            None => None,
        });
        self.sentences(told)
    }

    fn feedback(self, study: &Study, practice: &Practice, due: Option<Required>) -> Option<String> {
        let side = practice.side(study);
        let message = match practice.feedback {
            Feedback::Begun | Feedback::Right(_) if due.is_some() => return None,
            Feedback::Begun => return Some(say!(self, "practice-begun", side)),
            Feedback::Right(point) => return Some(say!(self, "practice-right", point)),
            Feedback::Mirrored(point, own) => {
                return Some(say!(self, "practice-mirrored", point, own));
            }
            Feedback::Wrong(point) => return Some(say!(self, "practice-wrong", point)),
            Feedback::Turned(point) => return Some(say!(self, "practice-turned", point)),
            Feedback::Bad(point) => return Some(say!(self, "practice-bad", point)),
            Feedback::Refuted(point) => return Some(say!(self, "practice-refuted", point)),
            Feedback::EndsRefuted(point) => {
                return Some(say!(self, "practice-ends-refuted", point));
            }
            Feedback::Revealed if matches!(due, None | Some(Required::Offer { .. })) => {
                return Some(say!(
                    self,
                    "practice-revealed",
                    points = &practice.answers(study)[..]
                ));
            }
            Feedback::Revealed => {
                let (node, _) = practice.decisions(study).into_iter().next()?;
                let decision = self.decision_at(&study.record, node)?;
                return Some(say!(self, "practice-revealed", points = decision));
            }
            Feedback::AllLearned => return Some(say!(self, "practice-all-learned", side)),
            Feedback::RightDecision => message!("practice-right-decision"),
            Feedback::WrongDecision => message!("practice-wrong-decision"),
            Feedback::Learned => message!("practice-learned"),
            Feedback::ComesAgain => message!("practice-comes-again"),
            Feedback::NothingDue => message!("practice-nothing-due"),
        };
        Some(self.of(message))
    }
}
