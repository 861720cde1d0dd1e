//! What the app has to tell.

use super::{Say, Words, message, say};
use crate::app::{Command, Notice, Posted};

impl Say for Command {
    fn say(&self, words: Words) -> String {
        words.of(self.label())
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
            Self::ChooseAmong(points) => return say!(words, "choose-among", points = &points[..]),

            Self::CopyOfNetworkGame => message!("copy-of-network-game"),
            Self::NothingMarked => message!("nothing-marked"),
            Self::ReviewCancelled => message!("review-cancelled"),
            Self::SavingWorks => message!("saving-works"),
            Self::AfterNetworkGame => message!("after-network-game"),
            Self::ChooseAStone => message!("choose-a-stone"),
            Self::NoHintHere => message!("no-hint-here"),
            Self::NoLongerRated => message!("no-longer-rated"),
            Self::CoachIsOff => message!("coach-is-off"),
            Self::DrawNeedsTwo => message!("draw-needs-two"),
            Self::GameIsOverHere => message!("game-is-over-here"),
            Self::HintsAfterOpening => message!("hints-after-opening"),
            Self::MarksNeedReview => message!("marks-need-review"),
            Self::NetworkHasNoRedo => message!("network-has-no-redo"),
            Self::NoAddress => message!("no-address"),
            Self::NoBoard => message!("no-board"),
            Self::NoCode => message!("no-code"),
            Self::NoLevel => message!("no-level"),
            Self::NoLine => message!("no-line"),
            Self::NoMoveToFind => message!("no-move-to-find"),
            Self::NoMoveToRedo => message!("no-move-to-redo"),
            Self::NoMoveToReview => message!("no-move-to-review"),
            Self::NoMoveToUndo => message!("no-move-to-undo"),
            Self::NoVariation => message!("no-variation"),
            Self::NotHosted => message!("not-hosted"),
            Self::NotYourTurn => message!("not-your-turn"),
            Self::OnlyEnglish => message!("only-english"),
            Self::OnlyOverNetwork => message!("only-over-network"),
            Self::OnlyPlayersResign => message!("only-players-resign"),
            Self::RematchComesLater => message!("rematch-comes-later"),
            Self::WatchersLookOn => message!("watchers-look-on"),
        };
        words.of(message)
    }
}
