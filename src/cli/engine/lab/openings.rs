//! `gomoku lab openings`

use std::io::{self, Write};

use anyhow::Result;

use super::GameArgs;
use crate::game::join_points;
use crate::lab::openings::Recipe;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// How many to make
    #[arg(long, value_name = "N", default_value_t = 100)]
    count: u64,
    /// The same seed makes the same openings
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The size of the search that judges each
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    nodes: u64,
    /// The greatest score that counts as even
    #[arg(long, value_name = "SCORE", default_value_t = 60)]
    margin: u16,
    #[command(flatten)]
    game: GameArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let recipe = Recipe {
            rules: self.game.rules()?,
            seed: self.seed,
            nodes: self.nodes,
            margin: self.margin.into(),
        };
        recipe.make(self.count, |moves| {
            Ok(writeln!(io::stdout(), "{}", join_points(moves.iter().copied()))?)
        })
    }
}
