//! The commands that print and convert games.

use anyhow::Result;

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {}
    }
}
