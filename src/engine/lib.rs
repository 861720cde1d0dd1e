//! Choosing a move, for any board, win length and rule.
//!
//! ```
//! use gomoku_engine::{Engine, Limits, Stop};
//! use gomoku_game::{Position, Rules};
//!
//! let position = Position::new(Rules::new(4, 3)?);
//! let limits = Limits::new().nodes(100_000);
//! let analysis = Engine::new().analyze(&position, &limits, &Stop::default(), |_| ()).unwrap();
//! assert_eq!(analysis.lines[0].score.win_in(), Some(5));
//! # Ok::<(), gomoku_game::RulesError>(())
//! ```
//!
//! - [`Engine::analyze`] finds the best moves within [`Limits`], each with its [`Score`].
//! - [`Engine::solve`] proves a win by threats, and [`Engine::defences`] finds what stops one.
//! - A [`Computer`] is an opponent of some [`Level`], which also plays the openings.

#![expect(clippy::inline_always, reason = "a kernel gets vector instructions only by inlining")]

mod analysis;
mod board;
mod budget;
mod computer;
mod driver;
#[cfg_attr(
    feature = "lab",
    expect(missing_docs, clippy::missing_errors_doc, reason = "only `train` shows it")
)]
mod eval;
mod even;
mod level;
mod limits;
mod opening;
mod oversight;
mod score;
mod search;
mod solver;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod train;

pub use analysis::{Analysis, Defences, Finding, Line, Shortest, Solution};
pub use computer::Computer;
pub use driver::Engine;
pub use level::{Level, ParseLevelError};
pub use limits::{Limits, Stop};
pub use score::Score;
pub use solver::By;

// For the application.
#[doc(hidden)]
pub use {
    opening::{OpeningPlayer, book},
    search::SOLVABLE,
};
