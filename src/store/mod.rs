//! What lasts on disk.

pub(crate) mod config;
mod format;
pub(crate) mod paths;
pub(crate) mod progress;
mod saved_game;
mod saver;
pub(crate) mod saves;
mod slot;

#[cfg(fuzzing)]
pub use format::check_save;
pub(crate) use saved_game::{Hosting, Player, SavedGame};
pub(crate) use saver::Saver;

#[cfg(test)]
mod tests;
