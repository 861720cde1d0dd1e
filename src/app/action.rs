//! Everything that can happen to the app.

use super::{Command, Finding, JobId, Question, study};
use crate::game::{Choice, Point};
use crate::net;
use crate::store::StoreError;

/// What the person did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Command(Command),
    Digit(u8),
    PointAt(Point),
    PlaceAt(Point),
    Choose(Choice),
    /// The number of a move, a game or an exercise.
    GoTo(usize),
    /// A click on a row of a list or form.
    Pick(usize),
    /// A click on the arrow beside a form's row: -1 or 1.
    Adjust(usize, isize),
    /// The wheel: -1 for up, 1 for down.
    Scroll(isize),
    Answer(bool),
    /// Yes to a question that a screen has put.
    Confirmed(Question),
    /// Typed or pasted text.
    Text(String),
    /// A key that moves or erases in a text field.
    Edit(ratatui_textarea::Input),
    Say(String),
    Study(study::Request),
    /// The same game once more, without the form. Over the network, an offer of a rematch.
    Restart,
    /// Quit without a question.
    Interrupt,
}

/// An input, or news from the outside world.
#[derive(Debug)]
pub(crate) enum Action {
    Input(Input),
    /// The time from [`App::wake_at`](super::App::wake_at) has come.
    Tick,
    Found(JobId, Finding),
    Net(JobId, net::Event),
    Hosting(JobId, net::Invitation),
    Failed(StoreError),
}

#[cfg(test)]
impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Input(Input::Command(command))
    }
}
