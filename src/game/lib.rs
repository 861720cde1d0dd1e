//! What is legal and who won, for any N×N board and win length. No I/O.
//!
//! ```
//! use gomoku_game::{Game, Rules, Status, Stone};
//!
//! let mut game = Game::new(Rules::TIC_TAC_TOE);
//! for (row, col) in [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)] {
//!     game.play_at(row, col)?;
//! }
//! assert_eq!(game.status(), Status::Won(Stone::Black));
//! assert_eq!(game.winning_line().len(), 3);
//!
//! game.undo();
//! assert_eq!(game.status(), Status::InProgress);
//! # Ok::<(), gomoku_game::MoveError>(())
//! ```
//!
//! - [`Rules`] are a board size, a win length and a [`Rule`].
//! - A [`Position`] is the stones and the side to move. [`Symmetry`] turns and mirrors it.
//! - A [`Game`] adds the moves and passes that led there, with undo and redo.
//! - A [`Contest`] adds two players, an [`Opening`] and clocks.

mod board;
mod clock;
mod contest;
mod given;
mod history;
mod lines;
mod opening;
mod outcome;
mod ply;
mod point;
mod position;
mod renju;
mod rules;
mod stalemate;
mod step;
mod stone;
mod symmetry;
#[cfg(any(test, feature = "testing"))]
#[doc(hidden)]
pub mod testing;
#[cfg(test)]
mod tests;
mod turn;

pub use clock::{Clocks, ParseClockError, TimeControl};
pub use contest::{Contest, Terms};
pub use history::Game;
pub use opening::{Opening, OpeningError, OpeningName};
pub use outcome::{Outcome, Reason, Status};
pub use ply::{Move, Ply};
pub use point::{ParsePointError, Point, join_points, split_points};
pub use position::{MoveError, Position};
pub use renju::Foul;
pub use rules::{Rule, Rules, RulesError};
pub use step::{Step, StepError, TakenStep};
pub use stone::Stone;
pub use symmetry::{PositionKey, Symmetry};
pub use turn::{Choice, Required, Seat, Turn, Zone};

// For the other crates of this workspace.
#[doc(hidden)]
pub use {
    point::{DIRECTIONS, Direction},
    step::{fifth_index, fifth_letter},
    symmetry::Hashes,
};
