//! The flags that say which game is meant.

use anyhow::{Context, Result, anyhow};

use crate::game::{Contest, Opening, Point, Rule, Rules, Terms, TimeControl, split_points};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Mode {
    /// 19×19, five in a row
    Gomoku,
    /// 3×3, three in a row
    #[value(alias = "tic-tac-toe", alias = "xo")]
    Tictactoe,
}

#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Board")]
pub(crate) struct BoardArgs {
    /// The game to play [default: gomoku]
    #[arg(short, long, value_enum, ignore_case = true)]
    pub mode: Option<Mode>,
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
    pub fn rules(&self) -> Result<Rules> {
        let rule = self.rule.unwrap_or_default();
        let size = self.size.unwrap_or(match self.mode {
            Some(Mode::Tictactoe) => Rules::TIC_TAC_TOE.size(),
            _ if rule == Rule::Renju => 15,
            _ => Rules::GOMOKU.size(),
        });
        let win = self.win.unwrap_or(size.min(5));
        Ok(Rules::new(size, win)?.with_rule(rule)?)
    }

    /// The game that the flags describe, with `--moves` played.
    pub fn contest(&self, clock: Option<TimeControl>) -> Result<Contest> {
        let mut contest = Contest::new(Terms {
            rules: self.rules()?,
            opening: self.opening.unwrap_or_default(),
            clock,
        })?;
        for (word, number) in split_points(self.moves.as_deref().unwrap_or_default()).zip(1..) {
            let point: Point = word.parse().with_context(|| format!("move {number}"))?;
            contest.place_given(point).map_err(|why| anyhow!("move {number} ({point}): {why}"))?;
        }
        Ok(contest)
    }
}
