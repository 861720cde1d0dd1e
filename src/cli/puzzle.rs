//! `gomoku puzzle`

use anyhow::{Context, Result};

use super::front::FrontArgs;
use crate::app::Drill;
use crate::settings::Settings;
use crate::store::paths;
use crate::store::progress::Progress;
use crate::words::Words;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// Start at this puzzle [default: the first that is not solved]
    number: Option<usize>,
    /// Take the lesson for newcomers
    #[arg(long)]
    lesson: bool,
    #[command(flatten)]
    front: FrontArgs,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let mut drill = if args.lesson {
        Drill::lessons()
    } else {
        Drill::puzzles(
            paths::data_dir()
                .and_then(|folder| Progress::load(&folder))
                .context("cannot read your progress")?,
        )
    };
    if let Some(number) = args.number {
        drill.go_to(number).map_err(|reason| Words::english().error(reason))?;
    }
    let settings = Settings::load()?;
    let mut front = args.front.front(&settings, settings.setup());
    front.app.open(drill);
    front.run()
}
