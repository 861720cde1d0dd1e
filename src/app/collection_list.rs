//! Choosing one game of a file that holds several.

use super::{Command, Context, Input, Replay, Topic, cursor};
use crate::game::Game;
use crate::record::{Collection, Fault, ReadError};

pub(crate) struct CollectionList {
    pub games: Collection,
    pub selected: usize,
    /// The end of the selected game, or why it cannot be read.
    pub preview: Result<Game, ReadError>,
}

impl CollectionList {
    pub fn new(games: Collection) -> Self {
        Self { preview: preview(&games, 0), games, selected: 0 }
    }

    /// The replay that the input opens, if it opens one.
    pub(super) fn input(&mut self, input: &Input, context: &mut Context) -> Option<Replay> {
        if let Some(row) = cursor::scrolled(self.selected, self.games.len(), input) {
            self.select(row);
            return None;
        }
        match input {
            Input::Command(Command::Place | Command::Review) | Input::Pick(_) => {
                let replay = self.games.get(self.selected).and_then(|record| {
                    Replay::new(record).map_err(|illegal| Fault::from(illegal).into())
                });
                return replay.map_err(|reason| context.refuse(reason)).ok();
            }
            Input::Command(Command::TypePoint) => context.dialog = Some(Topic::GameNumber.prompt()),
            _ => {}
        }
        None
    }

    pub(super) fn go_to(&mut self, number: usize, context: &mut Context) {
        if (1..=self.games.len()).contains(&number) {
            self.select(number - 1);
        } else {
            context.refuse(format!("there is no game {number}: the last is {}", self.games.len()));
        }
    }

    fn select(&mut self, row: usize) {
        (self.selected, self.preview) = (row, preview(&self.games, row));
    }
}

fn preview(games: &Collection, index: usize) -> Result<Game, ReadError> {
    Ok(games.get(index)?.game())
}
