//! `gomoku puzzle`

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use jiff::civil::Date;

use super::front::FrontArgs;
use super::{files, note, stats};
use crate::app::{App, Chapters, Drill, Exercises, Notice, Problem};
use crate::coach::{self, Card, Filter, Subject, Theme, Try, position_id};
use crate::game::{Rule, Rules};
use crate::record::Record;
use crate::runtime::introduce;
use crate::settings::Settings;
use crate::words::{Words, message, say};

const MOST_PROBLEMS: usize = 10_000;
const COMMENT_CHARS: usize = 300;

#[derive(Debug, clap::Args)]
#[command(mut_arg("moves", |arg| arg.hide(true)), mut_arg("opening", |arg| arg.hide(true)))]
pub(super) struct Args {
    /// A puzzle's number, or a file of positions [default: a puzzle near your rating]
    #[arg(value_name = "NUMBER|FILE")]
    what: Option<PathBuf>,
    /// Go on with the course, or take the chapter with this number
    #[arg(long)]
    lesson: bool,
    /// The puzzle of the day, which is the same for everyone [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["what", "lesson", "kind", "length"])]
    #[expect(clippy::option_option, reason = "clap's way to say that the value may be left out")]
    daily: Option<Option<Date>>,
    /// Print how each of the file's puzzles went
    #[arg(long, requires = "what")]
    result: bool,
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
    let file = args.what.as_deref().filter(|_| number.is_none());
    let (filter, words) =
        (Filter { theme: args.kind, moves: args.length, rule: None }, args.front.words());
    ensure!(
        file.is_none() || (!args.lesson && filter == Filter::default()),
        "--lesson, --kind and --length cannot be used with a file"
    );
    let problems = file.map(|file| problems(words, file, &args.read)).transpose()?;
    if args.result {
        return print_result(words, &problems.context("--result is for a file")?);
    }
    let settings = Settings::load()?;
    let mut front = args.front.front(&settings, settings.setup());
    let app = &mut front.app;
    introduce(app);
    let drill = match (problems, args.daily) {
        (Some(problems), _) => Drill::file(problems, &app.context.career),
        (None, Some(date)) => Drill::daily(date.unwrap_or(app.context.today), &app.context)
            .context("that day has no puzzle")?,
        (None, None) if args.lesson => chapter(app, rules(args)?, number, words)?,
        (None, None) => built_in(app, rules(args)?, filter, number, words)?,
    };
    app.open(drill);
    front.run()
}

fn rules(args: &Args) -> Result<Rules> {
    let board = &args.read.board;
    ensure!(board.moves.is_none(), "--moves sets no puzzle; put the moves in a file");
    Ok(board.contest(None)?.rules())
}

/// Opens the list of the chapters, to which the chapter leads back.
fn chapter(app: &mut App, rules: Rules, number: Option<usize>, words: Words) -> Result<Drill> {
    let mut list = Chapters::new(Subject::of(rules), &app.context.career);
    if let Some(number) = number {
        let found = coach::chapters(Subject::of(rules)).position(|it| it.number == number);
        let last = list.rows.len();
        list.selected =
            found.ok_or_else(|| words.error(Notice::NoSuchExercise { number, last }))?;
    }
    let drill = Drill::chapter(list.row().chapter, &app.context.career);
    app.open(list);
    Ok(drill)
}

fn built_in(
    app: &App,
    rules: Rules,
    filter: Filter,
    number: Option<usize>,
    words: Words,
) -> Result<Drill> {
    let subject =
        if filter.theme == Some(Theme::Fork) { Subject::TicTacToe } else { Subject::of(rules) };
    let filter = Filter { rule: Filter::for_game(rules).rule, ..filter };
    if filter.rule.is_none() && rules.rule() != Rule::Freestyle {
        note(&format!("there are no puzzles for {}, so these are freestyle", rules.rule()));
    }
    let none = match filter.rule {
        Some(rule) => format!("there is no {rule} puzzle of that kind and length"),
        None => "there is no puzzle of that kind and length".to_owned(),
    };
    let mut drill = Drill::puzzles(subject, filter, &app.context).context(none)?;
    if let Some(number) = number {
        drill.go_to(number).map_err(|reason| words.error(reason))?;
        if let Exercises::Puzzles(_, Filter { rule: Some(rule), .. }) = drill.exercises {
            ensure!(drill.game.rules().rule() == rule, "puzzle {number} is not one of {rule}");
        }
    }
    Ok(drill)
}

/// A line for each puzzle and the sum, for a pupil to hand in.
fn print_result(words: Words, problems: &[Problem]) -> Result<()> {
    let career = stats::progress(words)?.career;
    let cards: Vec<_> =
        problems.iter().map(|it| career.problem(&position_id(&it.position))).collect();
    let mut out = io::stdout().lock();
    for (card, number) in cards.iter().zip(1..) {
        let state = match card {
            Card { first_try: None, .. } => message!("homework-untried"),
            Card { is_solved: false, .. } => message!("homework-unsolved"),
            Card { first_try: Some(Try::Solved), .. } => message!("homework-at-once"),
            Card { first_try: Some(Try::Hinted), .. } => message!("homework-hinted"),
            Card { first_try: Some(Try::Failed), .. } => message!("homework-retried"),
        };
        writeln!(out, "{number:>4}  {}", words.of(state))?;
    }
    let solved = cards.iter().filter(|card| card.is_solved).count();
    Ok(writeln!(out, "{}", say!(words, "puzzle-tally", solved, count = cards.len()))?)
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
