//! What can stand in front of a screen and take its keys.

use std::path::PathBuf;

use super::{App, Command, Form, Input, Screen, cursor};
use crate::store::SavedGame;
use crate::{record, text};

pub(crate) enum Dialog {
    /// The keys, from this row on.
    Help(usize),
    Form(Box<Form>),
    Prompt(Prompt),
    Question(Question),
}

/// A line being typed.
pub(crate) struct Prompt {
    pub topic: Topic,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Point,
    PointOrNumber,
    GameNumber,
    Chat,
}

impl Topic {
    pub(super) fn prompt(self) -> Dialog {
        Dialog::Prompt(Prompt { topic: self, text: String::new() })
    }
}

/// Something that cannot be taken back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Quit,
    /// Variations would be lost by this command.
    Discard(Command),
    /// The game on the board would be lost to this saved one.
    Continue(PathBuf, Box<SavedGame>),
    Resign,
    Delete(PathBuf),
}

/// Applies typing to a line of at most `limit` characters.
pub(super) fn edit(line: &mut String, input: &Input, limit: usize) {
    match input {
        Input::Text(typed) => {
            let room = limit.saturating_sub(line.chars().count());
            let typed: String = typed.trim_end_matches(['\r', '\n']).chars().take(room).collect();
            line.push_str(&text::one_line(&typed));
        }
        Input::Erase => drop(line.pop()),
        _ => {}
    }
}

impl App {
    pub(super) fn dialog_input(&mut self, dialog: Dialog, input: &Input) {
        match (dialog, input) {
            (Dialog::Help(top), _) => self.help_input(top, input),
            (Dialog::Form(form), _) => self.form_input(form, input),
            (_, Input::Command(Command::Back) | Input::Answer(false)) => {}
            (Dialog::Prompt(prompt), Input::Command(Command::Place)) => self.submit(&prompt),
            (Dialog::Prompt(mut prompt), _) => {
                let limit = if prompt.topic == Topic::Chat { 200 } else { 12 };
                edit(&mut prompt.text, input, limit);
                self.context.dialog = Some(Dialog::Prompt(prompt));
            }
            (Dialog::Question(Question::Quit), Input::Command(Command::Quit)) => self.quit(),
            (Dialog::Question(question), Input::Answer(true)) => self.confirm(question),
            (dialog, _) => self.context.dialog = Some(dialog),
        }
    }

    fn help_input(&mut self, top: usize, input: &Input) {
        const MOST_ROWS: usize = 50;
        let top = match input {
            Input::Command(_) | Input::Scroll(_) => cursor::scrolled(top, MOST_ROWS, input),
            Input::PlaceAt(_) => None,
            _ => Some(top),
        };
        self.context.dialog = top.map(Dialog::Help);
    }

    fn submit(&mut self, prompt: &Prompt) {
        let typed = prompt.text.trim();
        match (prompt.topic, typed.parse::<usize>(), self.screens.last_mut()) {
            _ if typed.is_empty() => {}
            (Topic::Chat, ..) => self.screen_input(&Input::Say(typed.to_owned())),
            (_, Ok(number), Some(Screen::Replay(replay))) => {
                replay.go_to_move(number, &mut self.context);
            }
            (_, Ok(number), Some(Screen::CollectionList(chooser))) => {
                chooser.go_to(number, &mut self.context);
            }
            (_, Ok(number), Some(Screen::Drill(drill))) => {
                drill.go_to(number).unwrap_or_else(|reason| self.context.refuse(reason));
            }
            (Topic::GameNumber, ..) => self.context.refuse(format!("\"{typed}\" is not a number")),
            _ => match record::read_point(typed) {
                Ok(point) => self.screen_input(&Input::PlaceAt(point)),
                Err(error) => self.context.refuse(error),
            },
        }
    }

    fn confirm(&mut self, question: Question) {
        match question {
            Question::Quit => self.quit(),
            Question::Resign => self.play.resign(&mut self.context),
            Question::Delete(path) => self.context.delete_save(path),
            Question::Continue(path, saved) => {
                self.resume(path, *saved).unwrap_or_else(|reason| self.context.refuse(reason));
            }
            Question::Discard(command) => {
                if let Some(Screen::Replay(replay)) = self.screens.last_mut() {
                    replay.is_edited = false;
                }
                self.screen_input(&Input::Command(command));
            }
        }
    }
}
