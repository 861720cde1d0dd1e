//! The flags that say which game is meant.

use anyhow::{Result, anyhow, ensure};

use super::{note, worded};
use crate::app::{Draft, Preset};
use crate::game::{Contest, Opening, Rule, Step, StepError, TimeControl};
use crate::record;
use crate::words::Words;

#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Board")]
pub(crate) struct BoardArgs {
    /// The game to play [default: gomoku]
    #[arg(short, long, value_enum, ignore_case = true)]
    pub mode: Option<Preset>,
    /// Rows and columns of the board, 3 to 26
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = size)]
    pub size: Option<usize>,
    /// Stones in a row that win, 3 to N [default: N, at most 5]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    pub win: Option<usize>,
    /// freestyle, standard, renju, caro or caro-exact [default: freestyle]
    #[arg(long)]
    pub rule: Option<Rule>,
    /// A fair start: pro, long-pro, swap, swap2, or renju's rif, yamaguchi, soosorv-8 or
    /// taraguchi-10 [default: free]
    #[arg(long, value_parser = |name: &str| name.parse::<Opening>().map_err(worded))]
    pub opening: Option<Opening>,
    /// Start from these moves, such as "j10 k11"
    #[arg(long, value_name = "LIST")]
    pub moves: Option<String>,
}

/// `15`, or `15x15`.
fn size(text: &str) -> Result<usize> {
    let (width, height) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
    let (width, height) = (width.trim().parse()?, height.trim().parse::<usize>()?);
    ensure!(width == height, "a board is square");
    Ok(width)
}

impl BoardArgs {
    pub fn draft(&self, clock: Option<TimeControl>) -> Draft {
        let Self { mode: preset, size, win, rule, opening, .. } = *self;
        Draft { preset, size, win, rule, opening, clock }
    }

    /// The game that the flags describe, with `--moves` played.
    pub fn contest(&self, clock: Option<TimeControl>) -> Result<Contest> {
        self.with_moves(self.draft(clock).contest().map_err(worded)?)
    }

    pub fn with_moves(&self, mut contest: Contest) -> Result<Contest> {
        let size = contest.rules().size();
        let typed = record::read_moves(self.moves.as_deref().unwrap_or_default(), Some(size))?;
        typed.notes.iter().for_each(|assumed| note(&Words::english().of(assumed)));
        if let Some(stated) = typed.size.filter(|&stated| stated != size) {
            note(&format!("the moves are from a {stated}x{stated} board; add --size {stated}"));
        }
        for (ply, number) in typed.plies.iter().zip(1..) {
            ensure!(
                ply.point.is_some() || contest.rules().rule().has_passes(),
                "move {number}: only a file can hold a pass, or a game of renju"
            );
            let given = match ply.point {
                Some(point) => contest.place_given(point),
                None => contest.pass_given(),
            };
            given.map_err(|why| {
                self.explained(why, &contest).context(format!("move {number} ({ply})"))
            })?;
        }
        let declared = contest.entries().iter().any(|it| matches!(it.step, Step::Declare(_)));
        if let Some(count) = contest.fifths_due().filter(|_| declared) {
            note(&format!("the moves do not say how many fifths were declared, so it is {count}"));
        }
        Ok(contest)
    }

    /// A refusal by an opening that no flag has named says where the opening comes from.
    fn explained(&self, why: StepError, contest: &Contest) -> anyhow::Error {
        let opening = contest.terms().opening;
        match why {
            StepError::Zone(..) | StepError::PassInOpening if self.opening.is_none() => {
                anyhow!("{} (the opening is {opening}; --opening free lifts it)", worded(why))
            }
            _ => worded(why),
        }
    }
}
