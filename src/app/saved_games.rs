//! The list of saved games.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{
    Action, Command, Context, DiskJob, Finding, Input, Notice, Question, Screen, Study, Transition,
    commands, cursor,
};
use crate::store::saves::{Listing, Tally};
use crate::store::{LoadError, SavedGame};

commands! {
    enum ListCommand { Accept, Review, Delete, CloseGames, Study }
}

#[derive(Default)]
pub(crate) struct SavedGames {
    /// `None` until the folder has been read.
    pub listing: Option<Arc<Listing>>,
    /// The person's results against each level.
    pub tallies: BTreeMap<u8, Tally>,
    /// The games come first, then the damaged files.
    pub selected: usize,
    pub preview: Option<Result<Box<SavedGame>, Arc<LoadError>>>,
    /// The command that waits for the selected game to be loaded.
    pending: Option<Command>,
}

impl SavedGames {
    pub fn len(&self) -> usize {
        self.listing.as_ref().map_or(0, |listing| listing.games.len() + listing.damaged.len())
    }

    fn path(&self) -> Option<&Path> {
        let listing = self.listing.as_ref()?;
        match listing.games.get(self.selected) {
            Some(game) => Some(&game.path),
            None => Some(&listing.damaged.get(self.selected - listing.games.len())?.0),
        }
    }

    fn load(&mut self, context: &mut Context) {
        match self.path() {
            Some(path) => _ = context.start(DiskJob::LoadGame(path.into())),
            None => self.preview = None,
        }
    }

    fn open_loaded(&mut self, path: PathBuf, context: &mut Context) -> Option<Transition> {
        let command = self.pending.take()?;
        let saved = context.unless_error(self.preview.clone()?.map_err(Notice::Load))?;
        if command == Command::Study {
            return Study::of_game(saved.to_record(), context).map(Transition::open);
        }
        if command == Command::Review || saved.contest.outcome().is_some() {
            return Study::reviewing(&saved, context).map(Transition::open);
        }
        Some(Transition::Resume(path, saved))
    }
}

impl Screen for SavedGames {
    fn commands(&self) -> Vec<Command> {
        let of_game = [Command::Accept, Command::Review, Command::Delete];
        if self.len() == 0 { Vec::new() } else { of_game.into() }
    }

    fn all_commands() -> Vec<Command> {
        ListCommand::ALL.into()
    }

    fn opened(&mut self, context: &mut Context) {
        context.start(DiskJob::ListGames);
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Transition> {
        self.pending = match *input {
            _ if let Some(row) = cursor::scrolled(self.selected, self.len(), input) => {
                self.selected = row;
                None
            }
            Input::Command(command) => match ListCommand::of(command)? {
                ListCommand::Accept | ListCommand::Review | ListCommand::Study => Some(command),
                ListCommand::CloseGames => return Some(Transition::Close),
                ListCommand::Delete => {
                    context.put(Question::Delete(self.path()?.into()));
                    return None;
                }
            },
            Input::Pick(_) => Some(Command::Accept),
            Input::Edit(_) => return self.input(&Input::Command(Command::Delete), context),
            Input::Confirmed(Question::Delete(ref path)) => {
                context.delete_save(path.clone());
                return None;
            }
            _ => return None,
        };
        self.load(context);
        None
    }

    fn hear(&mut self, action: &Action, context: &mut Context) -> Option<Transition> {
        match action {
            Action::Found(_, Finding::Listed(listing)) => {
                if let Some((path, _)) = listing.damaged.first() {
                    context
                        .show_error(Notice::Damaged(path.file_name().unwrap_or_default().into()));
                }
                (self.tallies, self.listing) = (listing.tallies(), Some(listing.clone()));
                self.selected = self.selected.min(self.len().saturating_sub(1));
                self.load(context);
                None
            }
            Action::Found(_, Finding::Loaded(path, game)) if self.path() == Some(path) => {
                self.preview = Some(game.clone());
                self.open_loaded(path.clone(), context)
            }
            _ => None,
        }
    }
}
