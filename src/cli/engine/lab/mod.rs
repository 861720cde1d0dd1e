#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {}
    }
}
