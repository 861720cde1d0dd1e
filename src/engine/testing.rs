//! What the engine's tests share.

use std::fs;

use super::board::Board;
use super::budget::{Budget, Meter};
use super::eval::{Evaluator, Weights};
use super::solver::{By, Memory, Solver};
use super::{Limits, Stop};
pub use gomoku_game::testing::random_move;
use gomoku_game::{Position, Rule, Rules};

/// These sizes and win lengths under every rule that they allow.
pub fn games(boards: &[(usize, usize)]) -> Vec<Rules> {
    let rules =
        |&(size, win)| Rule::ALL.map(|rule| Rules::new(size, win).unwrap().with_rule(rule).ok());
    boards.iter().flat_map(rules).flatten().collect()
}

/// Our own cases, and then the rows of a table that is kept outside the project, if it is there.
pub fn own_and_shared<const N: usize>(own: &[[&str; N]], name: &str) -> Vec<Vec<String>> {
    let path = format!("{}/../../../shared/data/{name}", env!("CARGO_MANIFEST_DIR"));
    let text = fs::read_to_string(&path).inspect_err(|_| eprintln!("skipped: there is no {path}"));
    let text = text.unwrap_or_default();
    let shared = text.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect());
    own.iter().map(|row| row.map(str::to_owned).to_vec()).chain(shared).collect()
}

/// Runs a job on a new solver with no limits.
pub(super) fn with_solver<T>(position: &Position, by: By, job: impl FnOnce(&mut Solver) -> T) -> T {
    let (weights, budget) =
        (Weights::shared(position.rules()), Budget::new(Limits::new(), &Stop::default()));
    let mut board = Board::new(position);
    job(&mut Solver {
        evaluator: &mut Evaluator::new(&board, weights),
        board: &mut board,
        meter: &mut Meter::new(&budget),
        memory: &mut Memory::new(by, 64 << 20),
    })
}
