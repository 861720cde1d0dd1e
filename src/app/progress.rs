//! The screen of a player's progress. Each kind of mistake leads to its chapter and its puzzles.

use super::{Command, Context, Drill, Input, Screen, Transition, commands, cursor};
use crate::coach::{self, Chapter, Filter, NextStep, Subject, Summary, Theme};

commands! {
    enum ProgressCommand { NextStep, ItsChapter, ItsPuzzles }
}

pub(crate) struct ProgressScreen {
    pub summary: Summary,
    pub next_step: NextStep,
    /// Among the habits.
    pub selected: usize,
}

impl ProgressScreen {
    pub(super) fn new(subject: Subject, Context { career, today, .. }: &Context) -> Self {
        Self {
            summary: Summary::of(career, subject, *today),
            next_step: NextStep::of(career, subject, *today),
            selected: 0,
        }
    }

    fn theme(&self) -> Option<Theme> {
        self.summary.habits.get(self.selected).map(|habit| habit.theme)
    }

    fn chapter(&self) -> Option<&'static Chapter> {
        coach::chapter_on(self.summary.subject, self.theme()?)
    }
}

impl Screen for ProgressScreen {
    fn commands(&self) -> Vec<Command> {
        let mut commands = vec![Command::NextStep];
        commands.extend(self.chapter().map(|_| Command::ItsChapter));
        commands.extend(self.theme().map(|_| Command::ItsPuzzles));
        commands
    }

    fn all_commands() -> Vec<Command> {
        ProgressCommand::ALL.into()
    }

    fn opened(&mut self, context: &mut Context) {
        context.tell_unread_progress();
    }

    fn uncovered(&mut self, context: &mut Context) {
        *self = Self { selected: self.selected, ..Self::new(self.summary.subject, context) };
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Transition> {
        let (subject, rows) = (self.summary.subject, self.summary.habits.len());
        let command = match *input {
            _ if let Some(row) = cursor::scrolled(self.selected, rows, input) => {
                self.selected = row;
                return None;
            }
            Input::Pick(_) => ProgressCommand::ItsChapter,
            Input::Command(command) => ProgressCommand::of(command)?,
            _ => return None,
        };
        let puzzles =
            |theme| Drill::puzzles(subject, Filter { theme, ..Filter::default() }, context);
        Some(Transition::open(match command {
            ProgressCommand::NextStep => return Some(Transition::Take(self.next_step, subject)),
            ProgressCommand::ItsChapter => Drill::chapter(self.chapter()?, &context.career),
            // Tic-tac-toe has puzzles of only some kinds.
            ProgressCommand::ItsPuzzles => puzzles(self.theme()).or_else(|| puzzles(None))?,
        }))
    }
}
