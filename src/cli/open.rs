//! `gomoku open`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;

use super::files;
use super::front::{FrontArgs, has_keyboard};
use crate::app::{CollectionList, Command, Study};
use crate::settings::Settings;

#[derive(Debug, clap::Args)]
#[command(mut_arg("moves", |arg| arg.hide(true)), mut_arg("opening", |arg| arg.hide(true)))]
pub(super) struct Args {
    /// An SGF, psq, rec or rif file, a move list or a diagram; - for standard input
    file: PathBuf,
    /// Which of the file's games [default: choose from a list]
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    #[command(flatten)]
    read: files::ReadArgs,
    #[command(flatten)]
    front: FrontArgs,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let (games, file) = files::load_to_edit(&args.file, &args.read, args.game)?;
    let is_piped_in = files::is_standard_stream(&args.file);
    let settings = Settings::load()?;
    let mut front = args.front.front_with(&settings, settings.setup(), has_keyboard(is_piped_in));
    front.app.context.saves_studies = !args.front.no_save;
    if games.len() > 1 && args.game.is_none() && !front.is_plain {
        front.app.open(CollectionList::new(games, file));
        return front.run();
    }
    let record = files::one_game(&games, args.game, &args.file)?;
    drop(games);
    let mut replay = Study::replay_of(record, file)?;
    replay.background = super::review::background_of(&args.file, &replay.record);
    front.app.open(replay);
    // No line can follow the file on standard input, so the whole game is what to show.
    if is_piped_in && front.is_plain {
        front.app.queue(Command::LastMove);
    }
    front.run()
}
