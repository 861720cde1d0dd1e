//! `gomoku solve`

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;
use clap::value_parser;
use serde::Serialize;

use super::position::PositionArgs;
use super::values;
use crate::cli::files::names;
use crate::cli::show_progress;
use crate::engine::{By, Defences, Engine, Finding, Limits, Shortest, Solution, Stop};
use crate::game::{Stone, join_points};

/// The most that the solver keeps. It takes only what it uses.
const MEMORY: usize = 1 << 30;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Threats {
    /// Fours alone
    Fours,
    /// Threes, fours, and any move that threatens a win by fours
    Threes,
}

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The threats that the winner may use
    #[arg(long, value_enum, ignore_case = true, default_value = "threes")]
    by: Threats,
    /// Give up after this long, such as 200ms [default: 5s, without --nodes or --shortest]
    #[arg(long, value_parser = values::duration, allow_hyphen_values = true)]
    time: Option<Duration>,
    /// Give up after about this many positions
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..), allow_negative_numbers = true)]
    nodes: Option<u64>,
    /// Go on until no shorter win by these threats exists, or until Ctrl-C
    #[arg(long, conflicts_with = "defences")]
    shortest: bool,
    /// Look for the opponent's win, and list the moves that stop it
    #[arg(long)]
    defences: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    position: PositionArgs,
}

#[derive(Serialize)]
struct Report {
    result: &'static str,
    pv: Vec<String>,
    nodes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    defences: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    undecided: Option<Vec<String>>,
}

impl Report {
    fn new(solution: &Solution, nodes: u64) -> Self {
        let (result, pv) = match solution {
            Solution::Win(line) => ("win", names(line)),
            Solution::None => ("none", Vec::new()),
            Solution::Unknown => ("unknown", Vec::new()),
        };
        Self { result, pv, nodes, shortest: None, defences: None, undecided: None }
    }
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (position, _) = self.position.read()?;
        let (engine, limits, stop) =
            (Engine::new().with_memory(MEMORY), self.limits(), Stop::default());
        let by = match self.by {
            Threats::Fours => By::Fours,
            Threats::Threes => By::Threes,
        };
        let (report, text) = if self.defences {
            let Finding { answer: defences, nodes } =
                engine.defences(&position, by, &limits, &stop);
            let report = Report {
                defences: Some(names(&defences.holding)),
                undecided: Some(names(&defences.undecided)),
                ..Report::new(&defences.threat, nodes)
            };
            (report, self.describe_defences(&defences, position.next()))
        } else if self.shortest {
            signal_hook::flag::register(signal_hook::consts::SIGINT, stop.flag())?;
            let described = |it: &Shortest| self.describe(&it.solution, position.next(), "wins");
            let so_far = |it: &Shortest| show_progress(&described(it));
            let Finding { answer, nodes } = engine.shortest(&position, by, &limits, &stop, so_far);
            show_progress("");
            let verdict = match answer.solution {
                Solution::Win(_) if answer.is_proved => "\nno shorter win by such threats exists",
                Solution::Win(_) => "\nthe search ended before it ruled a shorter win out",
                Solution::None | Solution::Unknown => "",
            };
            let report =
                Report { shortest: Some(answer.is_proved), ..Report::new(&answer.solution, nodes) };
            (report, described(&answer) + verdict)
        } else {
            let Finding { answer: solution, nodes } = engine.solve(&position, by, &limits, &stop);
            (Report::new(&solution, nodes), self.describe(&solution, position.next(), "wins"))
        };
        let text = if self.json {
            serde_json::to_string(&report)?
        } else {
            format!("{text}\n{} nodes", report.nodes)
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }

    fn limits(&self) -> Limits {
        let limits = self.nodes.map_or(Limits::new(), |nodes| Limits::new().nodes(nodes));
        let time = self
            .time
            .or((self.nodes.is_none() && !self.shortest).then_some(Duration::from_secs(5)));
        time.map_or(limits, |time| limits.time(time))
    }

    fn describe(&self, solution: &Solution, stone: Stone, wins: &str) -> String {
        let by = match self.by {
            Threats::Fours => "by fours",
            Threats::Threes => "by threes and fours",
        };
        match solution {
            Solution::Win(line) => {
                let moves = line.len().div_ceil(2);
                let unit = if moves == 1 { "move" } else { "moves" };
                format!("{stone} {wins} in {moves} {unit}: {}", join_points(line))
            }
            Solution::None => format!("{stone} has no win {by}"),
            Solution::Unknown => format!("the search ended before it found a win {by} for {stone}"),
        }
    }

    fn describe_defences(&self, defences: &Defences, stone: Stone) -> String {
        let Defences { threat, holding, undecided } = defences;
        let mut lines = vec![self.describe(threat, stone.opponent(), "threatens to win")];
        if !holding.is_empty() {
            lines.push(format!("{stone} stops it with: {}", join_points(holding)));
        }
        if !undecided.is_empty() {
            lines.push(format!("the search ended before it decided: {}", join_points(undecided)));
        }
        if matches!(threat, Solution::Win(_)) && lines.len() == 1 {
            lines.push(format!("{stone} cannot stop it"));
        }
        lines.join("\n")
    }
}
