//! What was played from a position, in a database of games.
//!
//! There is no table of positions. A game has at most one position with a given number of stones,
//! so a search compares each game's first stones with the board, under all eight symmetries at
//! once, and nearly always drops the game within a few. That is exact, and takes two bytes a move.

#[cfg(test)]
mod benchmark;
mod copies;
mod database;
mod files;
mod filter;
mod line;
mod load;
mod search;
#[cfg(test)]
mod tests;

pub(crate) use database::{Broken, Copied, Database, Doubts, GameError, GameId, GameResult};
pub(crate) use filter::{Filter, Selection, Years};
pub(crate) use load::{Progress, Sources};
pub(crate) use search::{Hit, NextMove, Report, Tally};
