//! `gomoku lab selfplay`

use std::path::PathBuf;

use anyhow::Result;

use crate::engine::train::Weights;
use crate::game::Rule;
use crate::lab::{self, selfplay::SelfPlay};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The file of games; one that exists is continued
    out: PathBuf,
    /// How many games the file should hold
    #[arg(long, value_name = "N")]
    games: u64,
    /// Give each core or machine its own
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The nodes for a move
    #[arg(long, value_name = "N", default_value_t = 5000)]
    nodes: u64,
    /// Play only 15×15 under this rule [default: a mix of boards and rules]
    #[arg(long)]
    rule: Option<Rule>,
    /// Play with these weights, not the built-in ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Play with the general weights, as the first generation must
    #[arg(long, conflicts_with = "weights")]
    unlearned: bool,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let weights = self.weights.as_deref().map(lab::read_weights).transpose()?;
        let weights = weights.or(self.unlearned.then(|| &*Box::leak(Weights::general())));
        SelfPlay { seed: self.seed, nodes: self.nodes, rule: self.rule, weights }
            .fill(&self.out, self.games)
    }
}
