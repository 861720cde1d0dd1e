//! Gomoku, renju and tic-tac-toe: one N×N board with a win length.
//!
//! - [`game`] knows what is legal and who won.
//! - [`record`] reads and writes game files.
//! - [`engine`] finds good moves.

/// `causes!(Outer { Variant(Inner) })` lets `?` wrap one reason in another.
macro_rules! causes {
    ($outer:ty { $($variant:ident($inner:ty)),* $(,)? }) => {$(
        impl From<$inner> for $outer {
            fn from(cause: $inner) -> Self {
                Self::$variant(cause)
            }
        }
    )*};
}

#[doc(inline)]
pub use {gomoku_engine as engine, gomoku_game as game, gomoku_record as record};

use {gomoku_net as net, gomoku_text as text};

mod app;
mod book;
#[doc(hidden)]
pub mod cli;
mod coach;
mod explorer;
mod gomocup;
mod input;
#[cfg(feature = "lab")]
mod lab;
mod runtime;
mod settings;
mod store;
#[cfg(fuzzing)]
#[doc(hidden)]
pub use {book::check_database, store::check_save};
mod view;
mod words;
