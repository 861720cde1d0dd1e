//! Which of the commands that work the help and the menu list. The others are found by typing.

use super::{Mode, Reviewing, Standing, Study};
use crate::app::Command;

const IN_REVIEW: &[Command] = &[
    Command::NEXT_MARK,
    Command::PREVIOUS_MARK,
    Command::ALL_MARKS,
    Command::OWN_MARKS,
    Command::HINT,
    Command::SHOW_LINE,
    Command::RETRY,
    Command::PLAY_ON,
    Command::THREATS,
];

const IN_REPLAY: &[Command] =
    &[Command::AUTOPLAY, Command::REVIEW, Command::PLAY_ON, Command::HINT, Command::THREATS];

const IN_EXPLORER: &[Command] = &[Command::PASTE];

/// A study lists all but these, which belong to a game, or are in the set-up.
const NOT_IN_STUDY: &[Command] = &[
    Command::RETRY,
    Command::REVIEW,
    Command::HINT,
    Command::THREATS,
    Command::AUTOPLAY,
    Command::ADD_PASS,
    Command::PASTE,
    Command::COPY,
    Command::ROTATE,
    Command::MIRROR,
    Command::SHIFT,
];

const ON_EVERY_BOARD: &[Command] = &[
    Command::MOVE_BACK,
    Command::MOVE_ON,
    Command::STEP_BACK,
    Command::STEP_FORWARD,
    Command::FIRST_MOVE,
    Command::LAST_MOVE,
    Command::GO_TO_MOVE,
    Command::PLACE,
    Command::ANALYSE,
    Command::NUMBERS,
    // These work only once there is a reason for them.
    Command::PREVIOUS_VARIATION,
    Command::NEXT_VARIATION,
    Command::ELSEWHERE,
    Command::LIST_GAMES,
    Command::UNDO_EDIT,
    Command::REDO_EDIT,
    Command::MORE_LINES,
    Command::FEWER_LINES,
    Command::STEP_LINE,
];

impl Study {
    pub(super) fn belonging(&self) -> Vec<Command> {
        let mut commands = self.offered();
        // Where the arrows step, one pair is enough.
        if commands.contains(&Command::MOVE_ON) {
            commands.retain(|it| ![Command::STEP_BACK, Command::STEP_FORWARD].contains(it));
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
            Command::SAVE | Command::SAVE_AS => self.filing.is_unkept(),
            Command::VERSIONS => self.filing.standing() == Standing::Saved,
            Command::RULE => self.is_rule_guessed(),
            _ => false,
        };
        is_due || own.contains(&command) || ON_EVERY_BOARD.contains(&command)
    }
}
