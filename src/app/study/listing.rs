//! Which of the commands that work the help and the menu list. The others are found by typing.

use super::{Standing, Study};
use crate::app::Command;

const IN_REPLAY: &[Command] = &[
    Command::Autoplay,
    Command::Review,
    Command::PlayOn,
    Command::Hint,
    Command::Threats,
    Command::HandOut,
];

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
    Command::StopGrowing,
    Command::HideBook,
    Command::ShowBook,
];

impl Study {
    /// The few commands of a board that is used for less than study.
    pub(super) fn special_commands(&self) -> Option<&'static [Command]> {
        if self.explorer.is_open {
            Some(IN_EXPLORER)
        } else {
            (self.filing.is_replay && !self.record.has_forks()).then_some(IN_REPLAY)
        }
    }

    pub(super) fn listed_among(
        &self,
        mut commands: Vec<Command>,
        special: Option<&[Command]>,
    ) -> Vec<Command> {
        // Where the arrows step, one pair is enough.
        if commands.contains(&Command::MoveOn) {
            commands.retain(|it| ![Command::StepBack, Command::StepForward].contains(it));
        }
        if self.is_browsing() {
            commands.retain(|&command| self.is_listed(command, special));
        }
        commands
    }

    fn is_listed(&self, command: Command, special: Option<&[Command]>) -> bool {
        let Some(own) = special else {
            let is_for_replay = self.filing.is_replay && IN_REPLAY.contains(&command);
            return is_for_replay || !NOT_IN_STUDY.contains(&command);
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
