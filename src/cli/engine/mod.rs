//! The commands that run the engine.

use anyhow::Result;

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {}
    }
}

pub(crate) fn serve() -> Result<()> {
    anyhow::bail!("this build has no engine")
}
