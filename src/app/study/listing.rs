//! Which of the commands that work the help and the menu list. The others are found by typing.

use super::{Mode, Reviewing, Standing, Study};
use crate::app::Command;

const IN_REVIEW: &[Command] = &[
    Command::NextMark,
    Command::PreviousMark,
    Command::AllMarks,
    Command::OwnMarks,
    Command::Hint,
    Command::ShowLine,
    Command::Retry,
    Command::PlayOn,
    Command::Threats,
];

const IN_REPLAY: &[Command] =
    &[Command::Autoplay, Command::Review, Command::PlayOn, Command::Hint, Command::Threats];

const IN_EXPLORER: &[Command] = &[Command::Paste];

/// A study lists all but these, which belong to a game, or are in the set-up.
const NOT_IN_STUDY: &[Command] = &[
    Command::Retry,
    Command::Review,
    Command::Hint,
    Command::Threats,
    Command::Autoplay,
    Command::AddPass,
    Command::Paste,
    Command::Copy,
    Command::Rotate,
    Command::Mirror,
    Command::Shift,
];

const ON_EVERY_BOARD: &[Command] = &[
    Command::MoveBack,
    Command::MoveOn,
    Command::StepBack,
    Command::StepForward,
    Command::FirstMove,
    Command::LastMove,
    Command::GoToMove,
    Command::Place,
    Command::Analyse,
    Command::Numbers,
    // These work only once there is a reason for them.
    Command::PreviousVariation,
    Command::NextVariation,
    Command::Elsewhere,
    Command::ListGames,
    Command::UndoEdit,
    Command::RedoEdit,
    Command::MoreLines,
    Command::FewerLines,
    Command::StepLine,
];

impl Study {
    pub(super) fn belonging(&self) -> Vec<Command> {
        let mut commands = self.offered();
        // Where the arrows step, one pair is enough.
        if commands.contains(&Command::MoveOn) {
            commands.retain(|it| ![Command::StepBack, Command::StepForward].contains(it));
        }
        if matches!(self.mode, Mode::Browse | Mode::Comment(_)) {
            commands.retain(|&command| self.belongs(command));
        }
        commands
    }

    fn belongs(&self, command: Command) -> bool {
        let is_review = match self.reviewing {
            Reviewing::Off => false,
            Reviewing::Running { .. } => true,
            Reviewing::Done(_) => self.filing.is_replay || self.reviewed().is_some(),
        };
        let own = if is_review {
            IN_REVIEW
        } else if self.explorer.is_open {
            IN_EXPLORER
        } else if self.filing.is_replay && !self.record.has_forks() {
            IN_REPLAY
        } else if self.filing.is_replay && IN_REPLAY.contains(&command) {
            return true;
        } else {
            return !NOT_IN_STUDY.contains(&command);
        };
        let is_due = match command {
            Command::Save | Command::SaveAs => self.filing.is_unkept(),
            Command::Versions => self.filing.standing() == Standing::Saved,
            Command::Rule => self.is_rule_guessed(),
            _ => false,
        };
        is_due || own.contains(&command) || ON_EVERY_BOARD.contains(&command)
    }
}
