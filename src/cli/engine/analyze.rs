//! `gomoku analyze`

use std::io::{self, Write};
use std::num::NonZero;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::value_parser;
use serde::Serialize;

use super::position::PositionArgs;
use super::values;
use crate::cli::files::names;
use crate::engine::{Analysis, Engine, Limits, Line, Stop};
use crate::game::{Stone, join_points};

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
    /// Report each depth as it is finished, until Ctrl-C or a certain result
    #[arg(long, conflicts_with_all = ["time", "nodes", "depth"])]
    infinite: bool,
    /// Find the move that leaves the game most even, and not the best one
    #[arg(long)]
    balance: bool,
    /// With --balance: find even sets of 2 or 3 stones, as swap2 asks for them
    #[arg(long, value_name = "N", requires = "balance", value_parser = value_parser!(u8).range(2..=3))]
    stones: Option<u8>,
    /// The most memory for the search, in MiB [default: 48]
    #[arg(long, value_name = "MIB")]
    memory: Option<NonZero<u16>>,
    /// Print each report as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    position: PositionArgs,
}

#[derive(Serialize)]
struct Report {
    best: String,
    score: i32,
    win_in: Option<i32>,
    depth: u32,
    nodes: u64,
    pv: Vec<String>,
    mirrors: Vec<String>,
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
            pv: names(&line.pv),
            mirrors: names(&line.mirrors),
            lines: None,
        }
    }
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (position, allowed) = self.position.read()?;
        let (stop, mut printed) = (Stop::default(), Ok(()));
        if self.infinite {
            signal_hook::flag::register(signal_hook::consts::SIGINT, stop.flag())?;
        }
        let progress = |analysis: &Analysis| {
            if self.infinite && printed.is_ok() {
                printed = self.print(analysis, position.next()).inspect_err(|_| stop.stop());
            }
        };
        let (mut engine, limits) = (Engine::new().with_threads(self.threads.into()), self.limits());
        if let Some(memory) = self.memory {
            engine = engine.with_total_memory(usize::from(memory.get()) << 20);
        }
        let analysis = match self.stones {
            Some(stones) => engine.even_sets(&position, stones.into(), &limits, &stop, progress),
            None => engine.analyze_among(&position, allowed, &limits, &stop, progress),
        };
        let analysis = analysis.context("no legal move is left")?;
        printed?;
        self.print(&analysis, position.next())
    }

    fn print(&self, analysis: &Analysis, stone: Stone) -> Result<()> {
        let mut out = io::stdout().lock();
        if self.json {
            let all = || analysis.lines.iter().map(|line| Report::new(analysis, line)).collect();
            let report = Report {
                lines: self.lines.map(|_| all()),
                ..Report::new(analysis, &analysis.lines[0])
            };
            return Ok(writeln!(out, "{}", serde_json::to_string(&report)?)?);
        }
        writeln!(out, "{stone} to move, depth {}, {} nodes", analysis.depth, analysis.nodes)?;
        for Line { best, score, pv, .. } in &analysis.lines {
            writeln!(out, "{best:<4}{score:>11}  {}", join_points(pv.iter().copied()))?;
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
        if self.balance {
            limits = limits.nearest_to(0);
        }
        let is_unlimited = self.nodes.is_none() && self.depth.is_none() && !self.infinite;
        let time = self.time.or(is_unlimited.then_some(Duration::from_secs(1)));
        time.map_or(limits, |time| limits.time(time))
    }
}
