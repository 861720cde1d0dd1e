//! `gomoku book grow`

use std::io::{self, IsTerminal};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use clap::value_parser;
use signal_hook::consts::{SIGINT, SIGTERM};

use super::show::{described, verdict};
use super::{SearchArgs, cannot_use};
use crate::book::{Book, Frontier, Growth, GrowthError, Library, Progress, Said, Work};
use crate::cli::engine::position::PositionArgs;
use crate::cli::engine::values;
use crate::cli::files::print;
use crate::cli::{note, show_progress, worded};
use crate::engine::Stop;
use crate::game::{Position, join_points};
use crate::record::Record;
use crate::settings::Settings;

/// Between two lines of progress, where standard error is no terminal.
const LOG_PACE: Duration = Duration::from_secs(10);

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Args {
    /// Stop after this long, such as 8h [default: at Ctrl-C, or once all is decided]
    #[arg(long, value_parser = values::duration, allow_hyphen_values = true)]
    time: Option<Duration>,
    /// The time for one position [default: a 600th of --time, from 50ms to 5s]
    #[arg(long, value_name = "TIME", value_parser = values::duration, allow_hyphen_values = true)]
    each: Option<Duration>,
    /// Keep to the best N fifth moves, and work on them alike
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "10", value_parser = value_parser!(u8).range(1..=40))]
    fifths: Option<u8>,
    /// Search every position of FILE's tree, and list the verdicts that are refuted
    #[arg(long, requires = "file", conflicts_with = "fifths")]
    check: bool,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    position: PositionArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut book = self.search.book()?;
        if self.check
            && let Some(record) = self.position.record()?
        {
            return self.check(&mut book, &record);
        }
        let (root, _) = self.position.read()?;
        let mut frontier = Frontier::new(root.clone(), self.fifths.map(usize::from));
        self.grow(&mut book, &mut frontier, Growth::usual_each(self.time), Some(&root))?;
        print(&described(&root, &book.look(&root).with_context(|| cannot_use(&book))?))
    }

    fn check(&self, book: &mut Book, record: &Record) -> Result<()> {
        let mut library = Library::new(record);
        // All of it is to fit the time.
        let share = self.time.map_or(Duration::MAX, |time| time / library.nodes_left() as u32);
        let each = share.clamp(Duration::from_millis(20), Growth::usual_each(None));
        self.grow(book, &mut library, each, None)?;
        if library.nodes_left() > 0 {
            note(&format!(
                "{} nodes are left; the same command goes on with them",
                library.nodes_left()
            ));
        }
        let refutations = library.refutations(book).with_context(|| cannot_use(book))?;
        for found in &refutations {
            let said = match found.said {
                Said::Good => "is called good",
                Said::Bad => "is called bad",
                Said::Nothing => "is played",
            };
            let (moves, value) = (join_points(found.game.plies()), &found.value);
            let place =
                if moves.is_empty() { "At the start".into() } else { format!("After {moves}") };
            let (point, line) = (value.point(), join_points(&value.line));
            print(&format!("{place}, {point} {said}, but is a {}: {line}\n", verdict(value)))?;
        }
        print(&format!("Refuted verdicts: {}\n", refutations.len()))
    }

    fn grow(
        &self,
        book: &mut Book,
        work: &mut dyn Work,
        each: Duration,
        root: Option<&Position>,
    ) -> Result<()> {
        let (equipment, stop) = (&self.search.over(&Settings::load()?)?, &Stop::default());
        book.open().with_context(|| cannot_use(book))?;
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, stop.flag())?;
        }
        let mut logged = Duration::ZERO;
        let mut report = |book: &mut Book, progress: Progress| {
            let value = root.and_then(|root| book.look(root).ok()?.value);
            let standing =
                value.map(|it| format!("; {} {}", join_points(it.line.first()), verdict(&it)));
            let line = told(progress) + &standing.unwrap_or_default();
            if io::stderr().is_terminal() {
                show_progress(&line);
            } else if progress.elapsed >= logged + LOG_PACE {
                logged = progress.elapsed;
                note(&line);
            }
        };
        let (workers, each) = (equipment.threads(0), self.each.unwrap_or(each));
        let grown =
            Growth { equipment, workers, time: self.time, each, stop }.run(book, work, &mut report);
        show_progress("");
        match grown {
            Ok(progress) => print(&(told(progress) + "\n")),
            Err(GrowthError::Book(error)) => Err(anyhow!(error).context(cannot_use(book))),
            Err(GrowthError::Engine(error)) => Err(worded(error)),
        }
    }
}

fn told(Progress { positions, elapsed }: Progress) -> String {
    let seconds = elapsed.as_secs();
    let (hours, minutes) = (seconds / 3600, seconds / 60 % 60);
    format!("Searched {positions} positions in {hours}:{minutes:02}:{:02}", seconds % 60)
}
