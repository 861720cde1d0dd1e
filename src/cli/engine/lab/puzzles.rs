//! `gomoku lab puzzles`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use crate::lab::{self, puzzles};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Files written by `lab selfplay`
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Add to the built-in puzzles until each kind has this many of each length
    #[arg(long, value_name = "N", default_value_t = 8)]
    each: usize,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let games = lab::read_games(&self.games)?;
        Ok(io::stdout().write_all(puzzles::mine(&games, self.each)?.as_bytes())?)
    }
}
