//! Saves from end to end, each test in a folder of its own.

mod format;
mod listing;
mod progress;
mod saver;
mod studies;

use super::{Player, SavedGame};
use crate::game::{Contest, Rules, Step, Terms, split_points};

/// A game between two people on the usual board.
fn game_of(moves: &str) -> SavedGame {
    let mut contest = Contest::new(Terms::casual(Rules::GOMOKU)).unwrap();
    for point in split_points(moves) {
        contest.apply(Step::Place(point.parse().unwrap())).unwrap();
    }
    let players = [Player::Person { name: None }, Player::Person { name: None }];
    SavedGame { contest, players, seed: None, hosting: None }
}
