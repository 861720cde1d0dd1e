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

#![allow(missing_docs)]
#![expect(clippy::inline_always, reason = "a kernel gets vector instructions only by inlining")]

mod analysis;
pub mod board;
mod budget;
mod computer;
mod driver;
pub mod eval;
mod level;
mod limits;
mod opening;
mod oversight;
mod score;
mod search;
mod solver;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use analysis::{Analysis, Line};
pub use driver::Engine;
pub use limits::{Limits, Stop};
pub use score::Score;

pub use analysis::{Defences, Solution};
pub use computer::Computer;
pub use level::Level;
pub use opening::OpeningPlayer;
pub use search::SOLVABLE;
pub use solver::By;
