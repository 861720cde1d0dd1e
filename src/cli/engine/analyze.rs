//! `gomoku analyze`

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::value_parser;
use serde::Serialize;

use super::values;
use crate::cli::board_args::BoardArgs;
use crate::engine::{Analysis, Engine, Limits, Line, Stop};
use crate::game::{Step, join_points};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Search for this long, such as 200ms [default: 1s, without another limit]
    #[arg(long, value_parser = values::duration, allow_hyphen_values = true)]
    time: Option<Duration>,
    /// Search about this many positions
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..), allow_negative_numbers = true)]
    nodes: Option<u64>,
    /// Search this many plies deep, 1 to 100
    #[arg(long, value_name = "D", value_parser = value_parser!(u32).range(1..=100), allow_negative_numbers = true)]
    depth: Option<u32>,
    /// Search on this many threads, 1 to 256
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u16).range(1..=Engine::MAX_THREADS as i64))]
    threads: u16,
    /// Show the best N moves
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..), allow_negative_numbers = true)]
    lines: Option<u16>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: BoardArgs,
}

#[derive(Serialize)]
struct Report {
    best: String,
    score: i32,
    win_in: Option<i32>,
    depth: u32,
    nodes: u64,
    pv: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lines: Option<Vec<Report>>,
}

impl Report {
    fn new(analysis: &Analysis, line: &Line) -> Self {
        Self {
            best: line.best.to_string(),
            score: line.score.value(),
            win_in: line.score.win_in(),
            depth: analysis.depth,
            nodes: analysis.nodes,
            pv: line.pv.iter().map(ToString::to_string).collect(),
            lines: None,
        }
    }
}

impl Args {
    pub fn run(self) -> Result<()> {
        let contest = self.board.contest(None)?;
        let position = contest.position();
        // A pro opening closes some points; a swap opening's choice closes none.
        let is_pro = contest.terms().opening.pro_distance().is_some();
        let allowed = position
            .empty_points()
            .filter(|&point| !is_pro || contest.check(Step::Place(point)).is_ok());
        let limits = self.limits();
        let analysis = Engine::new()
            .with_threads(self.threads.into())
            .analyze_among(position, allowed, &limits, &Stop::default(), |_| ())
            .context("the game is over, so there is no move to find")?;

        let mut out = io::stdout().lock();
        if self.json {
            let all = || analysis.lines.iter().map(|line| Report::new(&analysis, line)).collect();
            let report = Report {
                lines: self.lines.map(|_| all()),
                ..Report::new(&analysis, &analysis.lines[0])
            };
            writeln!(out, "{}", serde_json::to_string(&report)?)?;
        } else {
            writeln!(
                out,
                "{} to move, depth {}, {} nodes",
                position.next(),
                analysis.depth,
                analysis.nodes
            )?;
            for Line { best, score, pv } in analysis.lines {
                writeln!(out, "{best:<4}{score:>11}  {}", join_points(pv))?;
            }
        }
        Ok(())
    }

    fn limits(&self) -> Limits {
        let mut limits = Limits::new().lines(self.lines.unwrap_or(1).into());
        if let Some(nodes) = self.nodes {
            limits = limits.nodes(nodes);
        }
        if let Some(depth) = self.depth {
            limits = limits.depth(depth);
        }
        let is_unlimited = self.nodes.is_none() && self.depth.is_none();
        let time = self.time.or(is_unlimited.then_some(Duration::from_secs(1)));
        time.map_or(limits, |time| limits.time(time))
    }
}
