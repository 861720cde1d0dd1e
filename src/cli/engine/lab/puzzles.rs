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
    /// Add to the built-in puzzles until each rule has about so many
    #[arg(long, value_name = "N")]
    count: usize,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let games = lab::read_games(&self.games)?;
        puzzles::mine(&games, self.count, |row| Ok(writeln!(io::stdout(), "{row}")?))
    }
}
