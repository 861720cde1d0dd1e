//! The position that a command is asked about, from a file or from the flags.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::cli::files;
use crate::game::{Point, Position, Step};

#[derive(Debug, clap::Args)]
pub(super) struct PositionArgs {
    /// A game file, for the position at the end of its main line; - for standard input
    file: Option<PathBuf>,
    /// Which of the file's games [default: 1]
    #[arg(long, value_name = "N", requires = "file")]
    game: Option<NonZeroUsize>,
    #[command(flatten)]
    read: files::ReadArgs,
}

impl PositionArgs {
    /// A position whose game is not over, and the points that its opening allows.
    pub fn read(&self) -> Result<(Position, Vec<Point>)> {
        let (position, pro) = if let Some(path) = &self.file {
            let record = files::one_game(&files::load(path, &self.read)?, self.game, path)?;
            files::report_notes(&record);
            (record.game().position().clone(), None)
        } else {
            // A pro opening closes some points; a swap opening's choice closes none.
            let contest = self.read.board.contest(None)?;
            let is_pro = contest.terms().opening.pro_distance().is_some();
            (contest.position().clone(), is_pro.then_some(contest))
        };
        ensure!(position.to_move().is_some(), "the game is over, so there is no move to find");
        let is_allowed =
            |&point: &Point| pro.as_ref().is_none_or(|pro| pro.check(Step::Place(point)).is_ok());
        let allowed = position.empty_points().filter(is_allowed).collect();
        Ok((position, allowed))
    }
}
