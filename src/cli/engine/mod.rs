//! The commands that run the engine.

mod analyze;
mod bench;
#[cfg(feature = "lab")]
mod lab;
pub(super) mod position;
mod solve;
pub(super) mod values;

use std::io;

use anyhow::Result;

use crate::engine::Engine;
use crate::gomocup;

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// Find the best move in a position
    Analyze(analyze::Args),
    /// Prove a win by threats, or list the defences against one
    Solve(solve::Args),
    /// Speak the Gomocup protocol on standard input and output
    Engine,
    /// Search fixed positions, and print the nodes and their rate
    Bench,
    /// Measure and train the engine
    #[cfg(feature = "lab")]
    #[command(subcommand)]
    Lab(lab::Command),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Analyze(args) => args.run(),
            Self::Solve(args) => args.run(),
            Self::Engine => serve(),
            Self::Bench => bench::run(),
            #[cfg(feature = "lab")]
            Self::Lab(command) => command.run(),
        }
    }
}

pub(crate) fn serve() -> Result<()> {
    Ok(gomocup::serve(Engine::new(), io::stdin(), io::stdout())?)
}
