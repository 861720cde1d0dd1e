//! What lasts on disk.

pub(crate) mod config;
pub(crate) mod error;
mod format;
pub(crate) mod languages;
pub(crate) mod latest;
pub(crate) mod messages;
mod parallel;
pub(crate) mod paths;
pub(crate) mod progress;
mod save_file;
mod saved_game;
mod saver;
pub(crate) mod saves;
pub(crate) mod studies;

pub(crate) mod themes;

pub(crate) use error::{LoadError, StoreError, UnreadLines};
pub(crate) use format::VERSION as SAVE_VERSION;
#[cfg(fuzzing)]
pub use format::check_save;
pub(crate) use parallel::in_parallel;
pub(crate) use saved_game::{HostedAt, Hosting, Player, SavedGame};
pub(crate) use saver::{SaveTo, Saver};

#[cfg(test)]
mod tests;
