//! Everything that can happen to the app.

use std::path::PathBuf;

use super::{Finding, JobId};
use crate::game::{Point, Step};
use crate::gomocup::ClientError;
use crate::net;
use crate::store::progress::Progress;
use crate::store::{LoadError, SavedGame, StoreError, saves::Listing};

/// What a key asks for. A command means the same on every screen that has a use for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Up,
    Down,
    Left,
    Right,
    TopEdge,
    BottomEdge,
    LeftEdge,
    RightEdge,
    /// Places a stone, or takes what is selected.
    Place,
    Digit(u8),
    TypePoint,
    Undo,
    Redo,
    FirstMove,
    LastMove,
    PreviousVariation,
    NextVariation,
    Autoplay,
    Numbers,
    PlayOn,
    KeepCopy,
    Review,
    NextMark,
    PreviousMark,
    Retry,
    Hint,
    Threats,
    Analysis,
    Puzzles,
    Lesson,
    Rematch,
    Resign,
    OfferDraw,
    Chat,
    NewGame,
    Games,
    Delete,
    Help,
    Back,
    Quit,
}

/// What the person did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Command(Command),
    PointAt(Point),
    PlaceAt(Point),
    /// A click on a row of a list or form.
    Pick(usize),
    /// A click on the arrow beside a form's row: -1 or 1.
    Adjust(usize, isize),
    /// The wheel: -1 for up, 1 for down.
    Scroll(isize),
    Answer(bool),
    /// Typed or pasted text.
    Text(String),
    Erase,
    Say(String),
    /// Quit without a question.
    Interrupt,
}

/// An input, or news from the outside world.
#[derive(Debug)]
pub(crate) enum Action {
    Input(Input),
    /// The time from [`App::wake_at`](super::App::wake_at) has come.
    Tick,
    Decided(JobId, Result<Step, ClientError>),
    Net(JobId, net::Event),
    Hosting(JobId, net::Invitation),
    Saved(JobId, Result<PathBuf, StoreError>),
    FoundUnfinished,
    Listed(Listing),
    Loaded(PathBuf, Result<Box<SavedGame>, LoadError>),
    CopyKept(PathBuf),
    Found(JobId, Finding),
    ProgressLoaded(Progress),
    Failed(StoreError),
}

#[cfg(test)]
impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Input(Input::Command(command))
    }
}
