//! The list of saved games.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::{Command, Context, Dialog, Effect, Input, Question, cursor};
use crate::store::{
    SavedGame,
    saves::{Listing, Tally},
};

#[derive(Default)]
pub(crate) struct Browser {
    /// `None` until the folder has been read.
    pub listing: Option<Listing>,
    /// The person's results against each level.
    pub tallies: BTreeMap<u8, Tally>,
    /// The games come first, then the damaged files.
    pub selected: usize,
    pub preview: Option<(PathBuf, Result<Box<SavedGame>, String>)>,
    /// What to do with the selected game once it is loaded.
    wish: Option<Wish>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wish {
    Continue,
    Replay,
}

impl Browser {
    pub fn len(&self) -> usize {
        self.listing.as_ref().map_or(0, |listing| listing.games.len() + listing.damaged.len())
    }

    fn path(&self) -> Option<&Path> {
        let listing = self.listing.as_ref()?;
        let damaged =
            || Some(listing.damaged.get(self.selected - listing.games.len())?.0.as_path());
        listing.games.get(self.selected).map(|game| game.path.as_path()).or_else(damaged)
    }

    pub(super) fn input(&mut self, input: &Input, context: &mut Context) {
        self.wish = match input {
            _ if let Some(row) = cursor::scrolled(self.selected, self.len(), input) => {
                self.selected = row;
                None
            }
            Input::Command(Command::Place) | Input::Pick(_) => Some(Wish::Continue),
            Input::Command(Command::Review) => Some(Wish::Replay),
            Input::Command(Command::Delete) | Input::Erase => {
                context.dialog =
                    self.path().map(|path| Dialog::Question(Question::Delete(path.into())));
                return;
            }
            _ => return,
        };
        self.load(context);
    }

    pub(super) fn listed(&mut self, listing: Listing, context: &mut Context) {
        if let Some((path, reason)) = listing.damaged.first() {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            context.refuse(format!("damaged, and left as it is: {name}: {reason}"));
        }
        self.tallies = listing.tallies();
        self.listing = Some(listing);
        self.selected = self.selected.min(self.len().saturating_sub(1));
        self.load(context);
    }

    /// Shows a loaded game, and hands it over if the person is waiting for it.
    pub(super) fn loaded(
        &mut self,
        path: PathBuf,
        game: Result<Box<SavedGame>, String>,
        context: &mut Context,
    ) -> Option<(Wish, PathBuf, SavedGame)> {
        if self.path() != Some(&path) {
            return None;
        }
        self.preview = Some((path.clone(), game.clone()));
        let wish = self.wish.take()?;
        Some((wish, path, *game.map_err(|reason| context.refuse(reason)).ok()?))
    }

    fn load(&mut self, context: &mut Context) {
        match self.path() {
            Some(path) => context.ask(Effect::LoadGame(path.into())),
            None => self.preview = None,
        }
    }
}
