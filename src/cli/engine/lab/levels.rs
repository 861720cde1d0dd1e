//! `gomoku lab levels`

use std::io::{self, Write};

use anyhow::Result;
use clap::value_parser;

use crate::engine::Level;
use crate::lab::scripts::Script;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The levels to measure
    #[arg(required = true)]
    levels: Vec<Level>,
    /// Games for each script and level
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Play on 3×3 alone, which is quick at every level
    #[arg(long)]
    small: bool,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let scripts = if self.small { &[Script::TicTacToe] } else { &Script::ALL[..] };
        let mut out = io::stdout().lock();
        let names: Vec<_> = scripts.iter().map(|script| script.name()).collect();
        writeln!(out, "level\t{}", names.join("\t"))?;
        for level in self.levels {
            let share = |script: &Script| format!("{:.1}%", script.wins(level, self.games));
            writeln!(out, "{level}\t{}", scripts.iter().map(share).collect::<Vec<_>>().join("\t"))?;
        }
        Ok(())
    }
}
