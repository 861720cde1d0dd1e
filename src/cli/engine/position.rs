//! The position that a command is asked about, from a file or from the flags.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::cli::files;
use crate::game::{Game, Point, Position, Zone};
use crate::record::Record;
use crate::words::Words;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct PositionArgs {
    /// A game file, for the position at the end of its main line; - for standard input
    file: Option<PathBuf>,
    /// Which of the file's games [default: 1]
    #[arg(long, value_name = "N", requires = "file")]
    game: Option<NonZeroUsize>,
    #[command(flatten)]
    read: files::ReadArgs,
}

impl PositionArgs {
    pub fn record(&self) -> Result<Option<Record>> {
        let Some(path) = &self.file else { return Ok(None) };
        let record = files::one_game(&files::load(path, &self.read)?, self.game, path)?;
        files::report_notes(Words::english(), &record);
        Ok(Some(record))
    }

    /// The game, and where its opening lets the next stone go.
    pub fn game(&self) -> Result<(Game, Zone)> {
        if let Some(record) = self.record()? {
            return Ok((record.game(), Zone::Anywhere));
        }
        let contest = self.read.board.contest(None)?;
        Ok((contest.game().clone(), contest.next_zone()))
    }

    /// A position whose game is not over, and the points that its opening allows.
    pub fn read(&self) -> Result<(Position, Vec<Point>)> {
        let (game, zone) = self.game()?;
        let position = game.position().clone();
        ensure!(position.to_move().is_some(), "the game is over, so there is no move to find");
        let is_allowed = |&point: &Point| zone.contains(position.rules(), point);
        let allowed = position.empty_points().filter(is_allowed).collect();
        Ok((position, allowed))
    }
}
