//! `gomoku lab arena`

use std::fs::File;
use std::io::{self, LineWriter, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::value_parser;

use super::GameArgs;
use crate::cli::engine::values;
use crate::gomocup::MoveBudget;
use crate::lab::arena::Match;
use crate::lab::openings;
use crate::lab::statistics::DECISIVE_RATIO;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The engine to measure: a Gomocup command, or level:N
    first: String,
    /// Its opponent
    second: String,
    /// A list of moves on each line, as `lab openings` prints
    #[arg(long, value_name = "FILE")]
    openings: PathBuf,
    /// A new file for the games
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Games to play, rounded up to pairs [default: two for each opening]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// The time for a move [default: 200ms, or 10s with --nodes]
    #[arg(long, value_parser = values::duration)]
    time: Option<Duration>,
    /// The nodes for a move, for engines that heed such a limit
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// How late a move may be
    #[arg(long, value_name = "TIME", default_value = "100ms", value_parser = values::duration)]
    margin: Duration,
    /// Games at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    concurrency: u16,
    /// Stop once it is clear which of two Elo differences is nearer the truth
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true)]
    sprt: Option<Vec<i16>>,
    /// Score a crash, an illegal move or a late one as a loss, instead of ending the match
    #[arg(long)]
    count_faults: bool,
    #[command(flatten)]
    game: GameArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let hypotheses = self.sprt.map(|elos| [elos[0], elos[1]].map(f64::from));
        ensure!(
            hypotheses.is_none_or(|[low, high]| low < high),
            "--sprt takes the lower Elo difference first"
        );
        let openings = openings::read(&self.openings, self.game.rules()?)?;
        let turn = self.time.unwrap_or(Duration::from_millis(if self.nodes.is_some() {
            10_000
        } else {
            200
        }));
        let plan = Match {
            players: [self.first, self.second],
            pairs: self.games.map_or(openings.len(), |games| games.div_ceil(2) as usize),
            openings,
            allowance: MoveBudget {
                turn,
                clock: None,
                nodes: self.nodes,
                grace: self.margin + Duration::from_secs(2),
            },
            margin: self.margin,
            concurrency: self.concurrency.into(),
            hypotheses,
            count_faults: self.count_faults,
        };
        let games = File::create_new(&self.out)
            .with_context(|| format!("cannot create {}", self.out.display()))?;
        let summary = plan.play(&mut LineWriter::new(games))?;

        let mut out = io::stdout().lock();
        writeln!(out, "{}", summary.results)?;
        if let Some(elos @ [low, high]) = hypotheses {
            let ratio = summary.results.log_likelihood_ratio(elos);
            let verdict = match (ratio.abs() >= DECISIVE_RATIO, ratio > 0.0) {
                (false, _) => "undecided".into(),
                (true, is_high) => format!("{:+} Elo accepted", if is_high { high } else { low }),
            };
            writeln!(
                out,
                "sequential test: {verdict} (ratio {ratio:.2}, bounds ±{DECISIVE_RATIO:.2})"
            )?;
        }
        let [first, second] = summary.slowest.map(|time| time.as_millis());
        writeln!(
            out,
            "faults: {}; slowest moves: {first} ms and {second} ms",
            summary.faults.len()
        )?;
        summary.faults.iter().try_for_each(|fault| Ok(writeln!(out, "{fault}")?))
    }
}
