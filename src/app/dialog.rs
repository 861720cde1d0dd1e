//! What can stand in front of a screen and take its keys.

use std::path::{Path, PathBuf};

use super::looks::Looks;
use super::study::{Ask, FilingQuestion, Request};
use super::{App, Command, Context, Form, Input, Notice, PreferenceList, TextField, cursor};
use crate::game::fifth_index;
use crate::record;
use crate::store::SavedGame;
use crate::text;

pub(crate) enum Dialog {
    /// The keys, from this row on.
    Help(usize),
    Menu(Menu),
    Themes(Looks),
    Languages(Looks),
    Preferences(PreferenceList),
    Form(Box<Form>),
    Prompt(Topic, TextField),
    Question(Question),
    /// Text that has gone to the clipboard, if the terminal let it.
    Copy(String),
}

/// Which commands match the filter is for the front to say, as it depends on their wording.
pub(crate) struct Menu {
    pub filter: TextField,
    pub selected: usize,
}

/// What a line is typed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    /// An offered fifth, by its letter or its point.
    Fifth,
    FifthCount,
    Point,
    PointOrNumber,
    GameNumber,
    Chat,
    Study(Ask),
}

impl Topic {
    pub(super) fn prompt(self) -> Dialog {
        Dialog::Prompt(self, TextField::new("", if self == Self::Chat { 300 } else { 12 }))
    }

    /// What a line on this topic asks for.
    pub fn read(self, line: &str) -> Result<Input, Notice> {
        match (self, line.parse()) {
            (Self::Study(ask), _) => Ok(Input::Study(Request::Typed(ask, line.to_owned()))),
            (Self::Chat, _) => Ok(Input::Say(line.to_owned())),
            (Self::PointOrNumber | Self::GameNumber | Self::FifthCount, Ok(number)) => {
                Ok(Input::GoTo(number))
            }
            (Self::GameNumber | Self::FifthCount, _) => {
                Err(Notice::NotANumber(text::excerpt(line)))
            }
            (Self::Fifth, _) if let Some(index) = fifth_index(line) => Ok(Input::Pick(index)),
            _ => record::read_point(line).map(Input::PlaceAt).map_err(Notice::Point),
        }
    }
}

/// A file's name as a shell would take it. A terminal puts quotes around a file that is dropped on it.
pub(super) fn typed_path(text: &str) -> PathBuf {
    let path = Path::new(text.trim_matches(['"', '\'']));
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ if record::is_standard_stream(path) => Path::new(".").join(path),
        _ => path.into(),
    }
}

/// Something that cannot be taken back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Quit,
    /// The study's unsaved edits would be lost by this command.
    Discard(Command),
    /// The game on the board would be lost to this saved one.
    Continue(PathBuf, Box<SavedGame>),
    Resign,
    /// Whether the other person at this keyboard takes a draw.
    Draw,
    Delete(PathBuf),
    DeleteStudy(PathBuf),
    Filing(FilingQuestion),
}

impl Dialog {
    /// Whether it covers the board, so that a person's clock waits.
    pub(super) fn covers_board(&self) -> bool {
        !matches!(self, Self::Prompt(..) | Self::Question(_))
    }
}

impl Context {
    pub(super) fn put(&mut self, question: Question) {
        self.dialog = Some(Dialog::Question(question));
    }
}

impl App {
    pub(super) fn dialog_input(&mut self, dialog: Dialog, input: &Input) {
        let cancels = matches!(input, Input::Command(Command::Back | Command::Quit));
        self.context.dialog = match (dialog, input) {
            (Dialog::Form(form), _) => return self.form_input(form, input),
            (Dialog::Preferences(list), _) => return self.preference_input(list, input),
            (Dialog::Themes(before) | Dialog::Languages(before), _) if cancels => {
                return before.restore(self);
            }
            (Dialog::Themes(before), _) => before.choose_theme(self, input),
            (Dialog::Languages(before), _) => before.choose_language(self, input),
            (Dialog::Help(_), Input::Command(Command::Menu)) => return self.screen_input(input),
            (Dialog::Help(top), Input::Command(_) | Input::Scroll(_) | Input::Digit(_)) => {
                const MOST_ROWS: usize = 50;
                cursor::scrolled(top, MOST_ROWS, input).map(Dialog::Help)
            }
            (_, Input::Command(Command::Back) | Input::Answer(false))
            | (Dialog::Menu(_), Input::Command(Command::Menu))
            | (Dialog::Copy(_), Input::Command(_)) => None,
            (Dialog::Menu(_), Input::Command(_)) => return self.screen_input(input),
            (Dialog::Menu(mut menu), _) => {
                menu.filter.input(input);
                match *input {
                    Input::Pick(row) => menu.selected = row,
                    Input::Text(_) | Input::Edit(_) => menu.selected = 0,
                    _ => {}
                }
                Some(Dialog::Menu(menu))
            }
            (Dialog::Prompt(topic, field), Input::Command(Command::Accept)) => {
                return self.submit(topic, field.text().trim());
            }
            (Dialog::Prompt(topic, mut field), _) => {
                field.input(input);
                Some(Dialog::Prompt(topic, field))
            }
            (Dialog::Question(question), Input::Answer(true)) => return self.confirm(question),
            (Dialog::Question(question), Input::Command(command))
                if question.third_answer().is_some_and(|it| it.binding() == command.binding()) =>
            {
                return self.screen_input(&Input::Study(Request::ThirdAnswer(question.into())));
            }
            (dialog, _) => Some(dialog),
        };
    }

    fn submit(&mut self, topic: Topic, line: &str) {
        match topic.read(line) {
            _ if line.is_empty() && !matches!(topic, Topic::Study(Ask::Label | Ask::Detail(_))) => {
            }
            Ok(input) => self.screen_input(&input),
            Err(reason) => self.context.show_error(reason),
        }
    }

    fn confirm(&mut self, question: Question) {
        match question {
            Question::Quit => self.quit(),
            Question::Discard(command) => {
                let (front, context) = self.front_mut();
                if let Some(study) = front.study_mut() {
                    study.filing.close(context);
                }
                self.leave_by(command);
            }
            Question::Continue(path, saved) => {
                self.resume(path, *saved).unwrap_or_else(|reason| self.context.show_error(reason));
            }
            asked_by_screen => self.screen_input(&Input::Confirmed(asked_by_screen)),
        }
    }
}
