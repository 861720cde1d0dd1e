//! What lasts on disk.

mod format;
pub(crate) mod paths;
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
