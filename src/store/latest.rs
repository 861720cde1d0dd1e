//! Finding the save to go on with.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::saves::{self, Summary};
use super::{LoadError, SavedGame, StoreError};
use crate::game::Terms;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Played at this machine alone.
    Local,
    Hosted,
}

/// The newest unfinished game of a kind.
#[derive(Debug, Default)]
pub(crate) struct Latest {
    pub game: Option<(PathBuf, SavedGame)>,
    /// The newer files that do not open, any of which may be the game that was meant.
    pub passed_over: Vec<StoreError>,
}

impl Latest {
    pub fn find(kind: Kind, is_wanted: impl Fn(Terms) -> bool) -> Self {
        saves::folder().map(|folder| Self::find_in(&folder, kind, is_wanted)).unwrap_or_default()
    }

    pub(super) fn find_in(folder: &Path, kind: Kind, is_wanted: impl Fn(Terms) -> bool) -> Self {
        let mut latest = Self::default();
        let mut pass_over = |path, cause| {
            latest.passed_over.push(StoreError::PassedOver { path, cause });
        };
        let paths = newest_first(folder).unwrap_or_else(|cause| {
            if cause.kind() != io::ErrorKind::NotFound {
                pass_over(folder.to_owned(), cause.into());
            }
            Vec::new()
        });
        for path in paths {
            match unfinished(&path, kind) {
                Ok(Some(game)) if is_wanted(game.contest.terms()) => {
                    return Self { game: Some((path, game)), ..latest };
                }
                Ok(_) => {}
                Err(cause) => pass_over(path, cause),
            }
        }
        latest
    }
}

fn unfinished(path: &Path, kind: Kind) -> Result<Option<SavedGame>, LoadError> {
    if saves::summarise(path)?.outcome.is_some() {
        return Ok(None);
    }
    let game = saves::load(path)?;
    let is_of_kind = match kind {
        Kind::Local => !game.players.iter().any(super::Player::is_remote),
        Kind::Hosted if game.hosting.is_none() && saves::hosting_path(path).exists() => {
            return Err(LoadError::BadCodes);
        }
        Kind::Hosted => game.hosting.is_some(),
    };
    Ok((is_of_kind && game.contest.outcome().is_none()).then_some(game))
}

/// The newest save that has a move, finished or not.
pub(crate) fn last_played() -> Option<PathBuf> {
    let paths = newest_first(&saves::folder().ok()?).ok()?;
    paths.into_iter().find(|path| saves::summarise(path).is_ok_and(|game| game.moves > 0))
}

/// Whether a save is the last one that was played, within a week.
pub(crate) fn is_fresh(path: &Path) -> bool {
    const WEEK: Duration = Duration::from_hours(7 * 24);
    let age = saves::summarise(path).map(|save| save.saved.elapsed().unwrap_or_default());
    age.is_ok_and(|age| age < WEEK) && last_played().as_deref() == Some(path)
}

/// The newest save that a game over the network [replaces](SavedGame::replaces).
pub(super) fn replaced_by(game: &SavedGame, folder: &Path) -> Option<PathBuf> {
    let is_online = |summary: Summary| summary.players.iter().any(super::Player::is_remote);
    newest_first(folder).ok()?.into_iter().find(|path| {
        saves::summarise(path).is_ok_and(is_online)
            && saves::load(path).is_ok_and(|earlier| game.replaces(&earlier))
    })
}

fn newest_first(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let dated =
        |entry: fs::DirEntry| Some((entry.metadata().ok()?.modified().ok()?, entry.file_name()));
    let mut names: Vec<_> = saves::entries(folder)?.filter_map(dated).map(Reverse).collect();
    names.sort_unstable();
    Ok(names.into_iter().map(|Reverse((_, name))| folder.join(name)).collect())
}
