//! `gomoku puzzle`

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::front::FrontArgs;
use super::{files, note};
use crate::app::{Course, Drill, Problem};
use crate::coach::{Filter, Subject, Theme};
use crate::game::Rule;
use crate::record::Record;
use crate::settings::Settings;
use crate::store::paths;
use crate::store::progress::Progress;
use crate::words::Words;

const MOST_PROBLEMS: usize = 10_000;
const COMMENT_CHARS: usize = 300;

#[derive(Debug, clap::Args)]
#[command(mut_arg("moves", |arg| arg.hide(true)), mut_arg("opening", |arg| arg.hide(true)))]
pub(super) struct Args {
    /// A puzzle's number, or a file of positions [default: a puzzle near your rating]
    #[arg(value_name = "NUMBER|FILE")]
    what: Option<PathBuf>,
    /// Take the lesson for newcomers
    #[arg(long)]
    lesson: bool,
    /// Only puzzles of this kind
    #[arg(long, value_enum, ignore_case = true, conflicts_with = "lesson")]
    kind: Option<Theme>,
    /// Only puzzles whose win takes this many moves
    #[arg(long, value_name = "N", conflicts_with = "lesson")]
    length: Option<u32>,
    #[command(flatten)]
    read: files::ReadArgs,
    #[command(flatten)]
    front: FrontArgs,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let number = args.what.as_ref().and_then(|what| what.to_str()?.parse().ok());
    let filter = Filter { theme: args.kind, moves: args.length, rule: None };
    let mut drill = match &args.what {
        Some(file) if number.is_none() => {
            ensure!(
                !args.lesson && filter == Filter::default(),
                "--lesson, --kind and --length cannot be used with a file"
            );
            Drill::new(Course::File(problems(args.front.words(), file, &args.read)?), 0)
        }
        _ => built_in(args, filter)?,
    };
    if let Some(number) = number {
        drill.go_to(number).map_err(|reason| args.front.words().error(reason))?;
        if let Course::Puzzles(_, Filter { rule: Some(rule), .. }) = drill.course {
            ensure!(drill.game.rules().rule() == rule, "puzzle {number} is not one of {rule}");
        }
    }
    let settings = Settings::load()?;
    let mut front = args.front.front(&settings, settings.setup());
    front.app.open(drill);
    front.run()
}

fn built_in(args: &Args, filter: Filter) -> Result<Drill> {
    let board = &args.read.board;
    ensure!(board.moves.is_none(), "--moves sets no puzzle; put the moves in a file");
    let rules = board.contest(None)?.rules();
    let subject = match filter.theme {
        Some(Theme::Fork) => Subject::TicTacToe,
        _ => Subject::of(rules),
    };
    if args.lesson {
        return Ok(Drill::lessons(subject));
    }
    let filter = Filter { rule: Filter::for_game(rules).rule, ..filter };
    if filter.rule.is_none() && rules.rule() != Rule::Freestyle {
        note(&format!("there are no puzzles for {}, so these are freestyle", rules.rule()));
    }
    let none = match filter.rule {
        Some(rule) => format!("there is no {rule} puzzle of that kind and length"),
        None => "there is no puzzle of that kind and length".to_owned(),
    };
    let progress = paths::data_dir().and_then(|folder| Progress::load(&folder));
    Drill::puzzles(subject, progress.context("cannot read your progress")?, filter).context(none)
}

/// One for each game of the file.
fn problems(words: Words, file: &Path, read: &files::ReadArgs) -> Result<Vec<Problem>> {
    let games = files::load(file, read)?;
    let (name, count) = (file.display(), games.len());
    ensure!(
        count <= MOST_PROBLEMS,
        "{name} holds {count} games; the limit for puzzles is {MOST_PROBLEMS}"
    );
    let mut noted = Vec::new();
    let read = |number| {
        let record = files::one_game(&games, NonZeroUsize::new(number), file)?;
        // What had to be assumed of one game is mostly the same for the next.
        if record.assumptions() != noted {
            files::report_notes(words, &record);
            noted = record.assumptions();
        }
        problem(&record).with_context(|| {
            format!("{name}, game {number}: it is over, so there is no move to find")
        })
    };
    (1..=count).map(read).collect()
}

/// Moves that follow set-up stones are the solution. Without any, the moves are the position.
fn problem(record: &Record) -> Option<Problem> {
    let game = record.game();
    let is_set_up = game.start().stone_count() > 0;
    let position = if is_set_up { game.start() } else { game.position() };
    let comment = record.comment_start(record.root(), COMMENT_CHARS);
    position.to_move().map(|_| Problem { position: position.clone(), comment })
}
