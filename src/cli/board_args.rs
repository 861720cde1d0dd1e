//! The flags that say which game is meant.

use anyhow::{Context, Result, anyhow};

use crate::app::{Draft, Preset};
use crate::game::{Contest, Opening, Point, Rule, TimeControl, split_points};

#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Board")]
pub(crate) struct BoardArgs {
    /// The game to play [default: gomoku]
    #[arg(short, long, value_enum, ignore_case = true)]
    pub mode: Option<Preset>,
    /// Rows and columns of the board, 3 to 26
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub size: Option<usize>,
    /// Stones in a row that win, 3 to N [default: N, at most 5]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    pub win: Option<usize>,
    /// freestyle, standard, renju, caro or caro-exact [default: freestyle]
    #[arg(long)]
    pub rule: Option<Rule>,
    /// A fair start: pro, long-pro, swap or swap2 [default: free]
    #[arg(long)]
    pub opening: Option<Opening>,
    /// Start from these moves, such as "j10 k11"
    #[arg(long, value_name = "LIST")]
    pub moves: Option<String>,
}

impl BoardArgs {
    pub fn draft(&self, clock: Option<TimeControl>) -> Draft {
        let Self { mode: preset, size, win, rule, opening, .. } = *self;
        Draft { preset, size, win, rule, opening, clock }
    }

    /// The game that the flags describe, with `--moves` played.
    pub fn contest(&self, clock: Option<TimeControl>) -> Result<Contest> {
        self.with_moves(self.draft(clock).contest()?)
    }

    pub fn with_moves(&self, mut contest: Contest) -> Result<Contest> {
        for (word, number) in split_points(self.moves.as_deref().unwrap_or_default()).zip(1..) {
            let point: Point = word.parse().with_context(|| format!("move {number}"))?;
            contest.place_given(point).map_err(|why| anyhow!("move {number} ({point}): {why}"))?;
        }
        Ok(contest)
    }
}
