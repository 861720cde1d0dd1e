//! `gomoku lab train`

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::engine::train::train;
use crate::lab;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Files written by `lab selfplay`
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Where the weights go
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Go on from these weights, not from random ones
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Passes over the positions
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..))]
    epochs: u32,
    /// Sets the starting weights and the order of the positions
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let from = self.from.as_deref().map(lab::read_weights).transpose()?;
        let (games, bar) = (lab::read_games(&self.games)?, lab::progress_bar(1000));
        let progress = |done: f32| bar.set_position((done * 1000.0) as u64);
        let trained = train(games, from, self.epochs, self.seed, &progress)?;
        bar.finish_and_clear();
        fs::write(&self.out, trained.weights.bytes())
            .with_context(|| format!("cannot write {}", self.out.display()))?;

        let mut out = io::stdout().lock();
        writeln!(out, "{} positions", trained.positions)?;
        for (name, losses) in [("value", trained.value), ("policy", trained.policy)] {
            writeln!(
                out,
                "{name} loss: {:.4} in training, {:.4} held out",
                losses.training, losses.held_out
            )?;
        }
        Ok(())
    }
}
