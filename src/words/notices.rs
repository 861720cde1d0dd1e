//! What the app has to tell.

use super::{Say, Words, wording};
use crate::app::{Command, Name, Notice, Posted};
use crate::record::Note;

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

impl Say for Vec<Note> {
    fn say(&self, words: Words) -> String {
        words.clauses(self)
    }
}

wording!(Notice {
    Self::Code(reason) => reason;
    Self::Draft(reason) => reason;
    Self::Engine(reason) => reason;
    Self::IllegalMove(reason) => reason;
    Self::Link(reason) => reason;
    Self::Load(reason) => reason;
    Self::Move(reason) => reason;
    Self::Net(reason) => reason;
    Self::Notes(notes) => notes;
    Self::Point(reason) => reason;
    Self::Read(reason) => reason;
    Self::Step(reason) => reason;
    Self::Store(reason) => reason;
    Self::Study(notice) => notice;
    Self::UnreadProgress(reason) => reason;
    Self::Chat { from, text } => "chat-line", from = Name::Given(from.clone()), text;
    Self::Damaged(file) => "damaged-save", file;
    Self::Kept(path) => "kept-as", path;
    Self::NeedsEngine(name) => "needs-engine", name;
    Self::NoSuchExercise { number, last } => "no-such-exercise", number, last;
    Self::NoSuchGame { number, last } => "no-such-game", number, last;
    Self::NoSuchMove { number, last } => "no-such-move", number, last;
    Self::NotANumber(text) => "not-a-number", text;
    Self::Offered(name, offer) => "offer-theirs", name, offer;
    Self::TurnOf(side) => "other-marks-turn", side;
    Self::ChooseAmong(points) => "choose-among", points;
    Self::CopyOfNetworkGame => "copy-of-network-game";
    Self::NothingMarked => "nothing-marked";
    Self::ReviewCancelled => "review-cancelled";
    Self::SavingWorks => "saving-works";
    Self::AfterNetworkGame => "after-network-game";
    Self::ChooseAStone => "choose-a-stone";
    Self::NoHintHere => "no-hint-here";
    Self::NoLongerRated => "no-longer-rated";
    Self::CoachIsOff => "coach-is-off";
    Self::DrawNeedsTwo => "draw-needs-two";
    Self::GameIsOverHere => "game-is-over-here";
    Self::HintsAfterOpening => "hints-after-opening";
    Self::MarksNeedReview => "marks-need-review";
    Self::NetworkHasNoRedo => "network-has-no-redo";
    Self::NoAddress => "no-address";
    Self::NoBoard => "no-board";
    Self::NoCode => "no-code";
    Self::NoLevel => "no-level";
    Self::NoLine => "no-line";
    Self::NoMoveToFind => "no-move-to-find";
    Self::NoMoveToRedo => "no-move-to-redo";
    Self::NoMoveToReview => "no-move-to-review";
    Self::NoMoveToUndo => "no-move-to-undo";
    Self::NoVariation => "no-variation";
    Self::NotHosted => "not-hosted";
    Self::NotYourTurn => "not-your-turn";
    Self::OnlyEnglish => "only-english";
    Self::OnlyOverNetwork => "only-over-network";
    Self::OnlyPlayersResign => "only-players-resign";
    Self::RematchComesLater => "rematch-comes-later";
    Self::WatchersLookOn => "watchers-look-on";
});
