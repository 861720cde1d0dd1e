//! Stepping through one of the coach's lines.

use super::{Command, Context, Input, Screen, Transition};
use crate::coach::Explanation;
use crate::game::{Game, Position};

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
        Self::all_commands().into()
    }

    fn listed(&self) -> Vec<Command> {
        vec![Command::MOVE_BACK, Command::MOVE_ON, Command::FIRST_MOVE, Command::LAST_MOVE]
    }

    fn all_commands() -> &'static [Command] {
        &Command::LINE_STEPS
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> Option<Transition> {
        let played = self.game.moves().len();
        self.go(match *input {
            Input::Command(
                Command::MOVE_ON | Command::STEP_FORWARD | Command::RIGHT | Command::DOWN,
            )
            | Input::Scroll(1..) => played + 1,
            Input::Command(
                Command::MOVE_BACK | Command::STEP_BACK | Command::LEFT | Command::UP,
            )
            | Input::Scroll(_) => played.saturating_sub(1),
            Input::Command(Command::FIRST_MOVE | Command::LEFT_EDGE) => 1,
            Input::Command(Command::LAST_MOVE | Command::RIGHT_EDGE) => usize::MAX,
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
