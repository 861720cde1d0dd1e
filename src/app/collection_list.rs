//! Choosing one game of a file that holds several.

use std::sync::Arc;

use super::study::{Ask, Request};
use super::{
    Command, Context, DiskJob, Input, Notice, Screen, Study, Topic, Transition, commands, cursor,
    typed_path,
};
use crate::game::Game;
use crate::record::{Collection, ReadError};
use crate::store::studies::{self, StudyFile};

commands! {
    enum ListCommand { Accept, GoToGame, Review, HandOut }
}

pub(crate) struct CollectionList {
    pub games: Arc<Collection>,
    file: StudyFile,
    pub selected: usize,
    /// The end of the selected game, or why it cannot be read.
    pub preview: Result<Game, ReadError>,
}

impl CollectionList {
    pub fn new(games: Collection, file: StudyFile) -> Self {
        Self { preview: preview(&games, 0), games: games.into(), file, selected: 0 }
    }

    fn select(&mut self, row: usize) {
        (self.selected, self.preview) = (row, preview(&self.games, row));
    }

    fn name(&self) -> String {
        self.file.location().map_or("games".into(), |it| studies::name_of(&it.path))
    }

    fn replay(&self) -> Result<Study, Notice> {
        let record = self.games.get(self.selected).map_err(Notice::Read)?;
        Ok(Study::replay_of(record, self.file.clone().with_game(self.selected))?)
    }
}

impl Screen for CollectionList {
    fn commands(&self) -> Vec<Command> {
        vec![Command::Accept, Command::GoToGame, Command::HandOut]
    }

    fn all_commands() -> Vec<Command> {
        ListCommand::ALL.into()
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Transition> {
        let last = self.games.len();
        match *input {
            _ if let Some(row) = cursor::scrolled(self.selected, last, input) => self.select(row),
            Input::Command(command) => match ListCommand::of(command)? {
                ListCommand::Accept | ListCommand::Review => {
                    return context.unless_error(self.replay()).map(Transition::open);
                }
                ListCommand::GoToGame => context.dialog = Some(Topic::GameNumber.prompt()),
                ListCommand::HandOut => context.ask(Ask::HandOut, &(self.name() + ".html")),
            },
            Input::Study(Request::Typed(Ask::HandOut, ref path)) => {
                let (games, name, path) = (self.games.clone(), self.name(), typed_path(path));
                context.start(DiskJob::HandOut { games, selected: self.selected, name, path });
            }
            Input::Pick(_) => return self.input(&Input::Command(Command::Accept), context),
            Input::GoTo(number) if (1..=last).contains(&number) => self.select(number - 1),
            Input::GoTo(number) => context.show_error(Notice::NoSuchGame { number, last }),
            _ => {}
        }
        None
    }
}

fn preview(games: &Collection, index: usize) -> Result<Game, ReadError> {
    Ok(games.get(index)?.game())
}
