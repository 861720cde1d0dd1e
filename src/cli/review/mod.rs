//! `gomoku review`

mod all;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::front::FrontArgs;
use super::{files, note, show_progress};
use crate::app::{Command, Study, background};
use crate::coach::{self, Background, Duty, Entry, Event, Judgement, Mark, Outlook, Theme};
use crate::engine::Stop;
use crate::game::{Game, Ply, Rules};
use crate::record::{Format, Record};
use crate::runtime::{introduce, today};
use crate::settings::Settings;
use crate::store::progress::Progress;
use crate::store::{latest, paths, saves};
use crate::text;
use crate::words::{Within, Words, message, say};

#[derive(Debug, clap::Args)]
#[command(mut_arg("moves", |arg| arg.hide(true)), mut_arg("opening", |arg| arg.help("The opening that was played, whose stones get no mark [default: as the file says]")))]
pub(super) struct Args {
    /// An SGF, psq, rec or rif file, a move list or a diagram; - for standard input [default: your last game]
    file: Option<PathBuf>,
    /// Which of the file's games [default: 1]
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Review every game of the file, and sum them up
    #[arg(long, requires = "file", conflicts_with = "game")]
    all: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Write the game with a comment and a variation at each mark
    #[arg(long, value_name = "FILE.sgf")]
    out: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "out")]
    force: bool,
    #[command(flatten)]
    read: files::ReadArgs,
    #[command(flatten)]
    front: FrontArgs,
}

#[derive(Serialize)]
struct Json {
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
struct MoveJson {
    number: usize,
    point: String,
    win_chance: f64,
    mark: Option<Mark>,
    better: Option<String>,
    oversight: Option<Theme>,
}

pub(super) fn run(args: &Args) -> Result<()> {
    if let Some(out) = &args.out {
        ensure!(args.force || !out.exists(), "{} exists; --force replaces it", out.display());
    }
    let file = args.file.clone().or_else(latest::last_played);
    let file = file.context("no game has been saved yet; play one, or name a file")?;
    let mut read = args.read.clone();
    read.board.opening = None;
    let (games, on_disk) = files::load_to_edit(&file, &read, args.game)?;
    if args.all {
        return all::run(args, &games, &file);
    }
    let record = files::one_game(&games, args.game, &file)?;
    let background = args.with_opening(background_of(&file, &record));

    let settings = Settings::load()?;
    let mut front = args.front.front(&settings, settings.setup());
    if !(front.is_plain || args.json || args.out.is_some()) {
        let mut replay = Study::replay_of(record, on_disk)?;
        replay.background = background;
        introduce(&mut front.app);
        front.app.open(replay);
        front.app.queue(Command::Review);
        return front.run();
    }

    let game = record.game();
    let words = args.front.words().about(game.rules());
    files::report_notes(words, &record);
    let review = reviewed(words, &game, background.opening_stones)?;
    if !args.front.no_save
        && let Err(error) = remember(background.lessons_from(&review))
    {
        note(&format!("the missed wins are not kept as puzzles: {error}"));
    }
    if let Some(out) = &args.out {
        let sgf = annotated(args.front.words_in_files().about(game.rules()), record, &review)?
            .write(Format::Sgf)
            .into_text();
        files::write_file(out, sgf.as_bytes(), args.force)?;
    }
    let text = if args.json {
        serde_json::to_string(&json(&review))? + "\n"
    } else {
        table(words, &review)
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

impl Args {
    fn with_opening(&self, mut background: Background) -> Background {
        let board = &self.read.board;
        if board.opening.is_some() || background.opening_stones == 0 {
            background.opening_stones =
                Background::foreign(board.draft(None).opening()).opening_stones;
        }
        background
    }
}

fn remember(events: Vec<Event>) -> io::Result<()> {
    if events.is_empty() {
        return Ok(());
    }
    let folder = paths::data_dir()?;
    let Progress { mut career, unwritten: mut news, .. } = Progress::load(&folder)?;
    for event in events {
        let entry = Entry { date: Some(today()), event };
        if career.add(entry.clone()) {
            news.push(entry);
        }
    }
    Progress::append(&folder, &news)
}

/// A game is one's own only if it is among one's saves: a friend's save names people too.
pub(super) fn background_of(file: &Path, record: &Record) -> Background {
    let Some(Ok(saved)) = file.is_file().then(|| saves::load(file)) else {
        return Background::of_record(record);
    };
    let folder = paths::data_dir().and_then(|folder| folder.canonicalize());
    if folder.is_ok_and(|folder| file.canonicalize().is_ok_and(|file| file.starts_with(folder))) {
        background(&saved)
    } else {
        Background::of(&saved.contest, Vec::new())
    }
}

fn reviewed(words: Words, game: &Game, opening_stones: usize) -> Result<Vec<Judgement>> {
    let review = coach::review(game, opening_stones, &Stop::default(), |done| {
        show_progress(&say!(words, "review-progress", done = done, count = game.moves().len()));
    });
    show_progress("");
    review.context("the review was stopped")
}

fn json(review: &[Judgement]) -> Json {
    let row = |judged: &Judgement| {
        let fault = judged.fault.as_ref();
        // An oversight that changes no result has a field of its own, and no mark.
        let marked = fault.filter(|fault| fault.mark != Mark::Oversight);
        MoveJson {
            number: judged.number,
            point: judged.played.point.to_string(),
            win_chance: (judged.win_chance * 1000.0).round() / 1000.0,
            mark: marked.map(|fault| fault.mark),
            better: marked.map(|fault| fault.better.point().to_string()),
            oversight: fault.and_then(|fault| fault.overlooked.as_ref()).map(Duty::theme),
        }
    };
    Json { moves: review.iter().map(row).collect() }
}

fn table(words: Words, review: &[Judgement]) -> String {
    let row = |judged: &Judgement| {
        let played = judged.played;
        let chance = match judged.outlook {
            Outlook::Draw => say!(words, "verdict-draw"),
            outlook => format!("{}%", outlook.percent(played.stone)),
        };
        let remark = judged.fault.as_ref().map(|fault| words.of(fault)).unwrap_or_default();
        let side = words.about(Rules::GOMOKU).of(Within(played.stone));
        [judged.number.to_string(), side, played.point.to_string(), chance, remark]
    };
    let titles = [
        message!("column-number"),
        message!("column-side"),
        message!("column-point"),
        message!("column-chance"),
    ];
    let [number, side, point, chance] = titles.map(|title| words.of(title));
    let rows: Vec<_> = [[number, side, point, chance, String::new()]]
        .into_iter()
        .chain(review.iter().map(row))
        .collect();
    let width =
        |column: usize, least| rows.iter().map(|row| row[column].width()).fold(least, usize::max);
    let widths = [width(0, 4), width(1, 5), width(2, 3), width(3, 6)];
    let line = |[number, side, point, chance, remark]: &[String; 5]| {
        let (number, chance) =
            (text::padded_left(number, widths[0]), text::padded_left(chance, widths[3]));
        let (side, point) = (text::padded(side, widths[1]), text::padded(point, widths[2]));
        format!("{number}  {side}  {point} {chance}  {remark}").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// The record with each remark added to its move's comment, and the better line as a variation.
fn annotated(words: Words, mut record: Record, review: &[Judgement]) -> Result<Record> {
    let nodes: Vec<_> = record
        .main_line()
        .filter(|&node| record.ply_at(node).and_then(Ply::as_move).is_some())
        .collect();
    // Moves before the last set-up stones are not part of the game that was reviewed.
    for (&node, judged) in nodes.iter().rev().zip(review.iter().rev()) {
        let (Some(fault), Some(parent)) = (&judged.fault, record.parent(node)) else { continue };
        let comments: Vec<_> =
            record.properties(node).all("C").chain([words.of(fault).into()]).collect();
        let comment = comments.join("\n");
        record.set_comment(node, &comment);
        if record.game_at(parent)?.to_move() == Some(judged.played.stone) {
            fault
                .better
                .line()
                .into_iter()
                .try_fold(parent, |node, point| record.play(node, point))?;
        }
    }
    Ok(record)
}
