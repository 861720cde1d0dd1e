//! Stepping through one of the coach's lines.

use super::{Command, Context, Input, Screen, Transition, commands};
use crate::coach::Explanation;
use crate::game::{Game, Position};

commands! {
    /// What steps through a line of the coach's or of a search.
    pub(super) enum LineStep { MoveOn, MoveBack, StepForward, StepBack, FirstMove, LastMove }
}

impl LineStep {
    /// How many of the line's moves are to be shown after it. The line may have fewer.
    pub fn after(self, shown: usize) -> usize {
        match self {
            Self::MoveOn | Self::StepForward => shown + 1,
            Self::MoveBack | Self::StepBack => shown.saturating_sub(1),
            Self::FirstMove => 1,
            Self::LastMove => usize::MAX,
        }
    }
}

pub(crate) struct Walkthrough {
    pub line: Explanation,
    /// The line's moves so far: at least the first.
    pub game: Game,
}

impl Walkthrough {
    pub(super) fn new(start: &Position, line: &Explanation) -> Self {
        let mut screen = Self { line: line.clone(), game: Game::from_position(start.clone()) };
        screen.go(1);
        screen
    }

    fn go(&mut self, moves: usize) {
        self.game = Game::from_position(self.game.start().clone());
        for point in self.line.line().into_iter().take(moves.max(1)) {
            _ = self.game.play(point);
        }
    }
}

impl Screen for Walkthrough {
    fn commands(&self) -> Vec<Command> {
        Self::all_commands()
    }

    fn listed(&self) -> Vec<Command> {
        vec![Command::MoveBack, Command::MoveOn, Command::FirstMove, Command::LastMove]
    }

    fn all_commands() -> Vec<Command> {
        LineStep::ALL.into()
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Option<Transition> {
        let played = self.game.moves().len();
        self.go(match *input {
            Input::Command(Command::Right | Command::Down) => played + 1,
            Input::Command(Command::Left | Command::Up) => played.saturating_sub(1),
            Input::Scroll(by) => played.saturating_add_signed(by),
            Input::Command(Command::LeftEdge) => 1,
            Input::Command(Command::RightEdge) => usize::MAX,
            Input::Command(command) => LineStep::of(command)?.after(played),
            Input::Pick(row) => row + 1,
            _ => return None,
        });
        None
    }

    /// The line's start, so that the hint is still there afterwards.
    fn position(&self) -> Option<&Position> {
        Some(self.game.start())
    }
}
