//! What the app has to tell.

use super::{Message, Say, Words, say};
use crate::app::{Command, Notice, Posted};

impl Say for Command {
    fn say(&self, words: Words) -> String {
        words.format(self.label(), &[])
    }
}

impl Say for Posted {
    fn say(&self, words: Words) -> String {
        match self.notice {
            Notice::Link(_) | Notice::Notes(_) => words.sentence(&self.notice),
            _ if self.is_error => words.sentence(&self.notice),
            _ => words.of(&self.notice),
        }
    }
}

impl Say for Notice {
    fn say(&self, words: Words) -> String {
        let message = match self {
            Self::Code(reason) => return words.of(reason),
            Self::Draft(reason) => return words.of(reason),
            Self::Engine(reason) => return words.of(reason),
            Self::IllegalMove(reason) => return words.of(reason),
            Self::Link(reason) => return words.of(reason),
            Self::Load(reason) => return words.of(&**reason),
            Self::Move(reason) => return words.of(reason),
            Self::Net(reason) => return words.of(reason),
            Self::Notes(notes) => return words.clauses(notes.iter()),
            Self::Point(reason) => return words.of(reason),
            Self::Read(reason) => return words.of(reason),
            Self::Step(reason) => return words.of(reason),
            Self::Store(reason) => return words.of(reason),
            Self::Study(notice) => return words.of(notice),
            Self::UnreadProgress(reason) => return words.of(reason),

            Self::Chat { from, text } => {
                return say!(words, "chat-line", from = words.player(from), text = text);
            }
            Self::Damaged(file) => return say!(words, "damaged-save", file = file),
            Self::Kept(path) => return say!(words, "kept-as", path = path),
            Self::NeedsEngine(name) => return say!(words, "needs-engine", name = name),
            Self::NoSuchExercise { number, last } => {
                return say!(words, "no-such-exercise", number = *number, last = *last);
            }
            Self::NoSuchGame { number, last } => {
                return say!(words, "no-such-game", number = *number, last = *last);
            }
            Self::NoSuchMove { number, last } => {
                return say!(words, "no-such-move", number = *number, last = *last);
            }
            Self::NotANumber(text) => return say!(words, "not-a-number", text = text),
            Self::Offered(name, offer) => {
                return say!(words, "offer-theirs", name = name, offer = offer);
            }
            Self::TurnOf(side) => return say!(words, "other-marks-turn", side = side),
            Self::WrongPoint(point) => return say!(words, "wrong-point", point = point),

            Self::CopyOfNetworkGame => Message("copy-of-network-game"),
            Self::NothingMarked => Message("nothing-marked"),
            Self::ReviewCancelled => Message("review-cancelled"),
            Self::SavingWorks => Message("saving-works"),
            Self::AfterNetworkGame => Message("after-network-game"),
            Self::CoachIsOff => Message("coach-is-off"),
            Self::DrawNeedsTwo => Message("draw-needs-two"),
            Self::GameIsOverHere => Message("game-is-over-here"),
            Self::HintsAfterOpening => Message("hints-after-opening"),
            Self::MarksNeedReview => Message("marks-need-review"),
            Self::NetworkHasNoRedo => Message("network-has-no-redo"),
            Self::NoAddress => Message("no-address"),
            Self::NoBoard => Message("no-board"),
            Self::NoCode => Message("no-code"),
            Self::NoLevel => Message("no-level"),
            Self::NoLine => Message("no-line"),
            Self::NoMoveToFind => Message("no-move-to-find"),
            Self::NoMoveToRedo => Message("no-move-to-redo"),
            Self::NoMoveToReview => Message("no-move-to-review"),
            Self::NoMoveToUndo => Message("no-move-to-undo"),
            Self::NoVariation => Message("no-variation"),
            Self::NotHosted => Message("not-hosted"),
            Self::NotYourTurn => Message("not-your-turn"),
            Self::OnlyEnglish => Message("only-english"),
            Self::OnlyOverNetwork => Message("only-over-network"),
            Self::OnlyPlayersResign => Message("only-players-resign"),
            Self::RematchComesLater => Message("rematch-comes-later"),
            Self::WatchersLookOn => Message("watchers-look-on"),
        };
        words.of(message)
    }
}
