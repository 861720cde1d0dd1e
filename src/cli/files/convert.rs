//! `gomoku convert`

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use clap::ValueEnum;

use super::input::pick;
use super::{is_standard_stream, load, note, print};
use crate::cli::board_args::BoardArgs;
use crate::record::{Collection, Format, Written};
use crate::store::paths;
use crate::text;

/// How many remarks on single games are printed for a whole collection.
const MOST_NOTES: usize = 10;

#[derive(Debug, clap::Args)]
#[command(mut_arg("moves", |arg| arg.hide(true)), mut_arg("opening", |arg| arg.hide(true)))]
pub(crate) struct Args {
    /// An SGF, psq, rec or rif file or a move list; - for standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write; - for standard output
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// The format to write [default: by OUT's extension, or sgf for -]
    #[arg(long, value_name = "FORMAT", value_enum, ignore_case = true)]
    to: Option<Target>,
    /// Which of the file's games [default: all to sgf, the first to the others]
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    board: BoardArgs,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Target {
    Sgf,
    Psq,
    #[value(alias = "txt")]
    Moves,
    Svg,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let format = match args.to.map_or_else(|| target_named_by(&args.output), Ok)? {
        Target::Sgf => Format::Sgf,
        Target::Psq => Format::Psq,
        Target::Moves => Format::Moves,
        Target::Svg => Format::Svg,
    };
    let games = load(&args.input, &args.board)?;
    let (text, notes) = match args.game {
        None if format == Format::Sgf && games.len() > 1 => convert_all(&games, &args.input)?,
        _ => convert_one(&games, format, args)?,
    };
    write(&args.output, &text, args.force)?;
    if let Some(encoding) = games.guessed_encoding().filter(|_| !text.is_ascii()) {
        note(&format!("the file's encoding is not stated rightly; it was read as {encoding}"));
    }
    for message in notes {
        note(&message);
    }
    Ok(())
}

fn target_named_by(path: &Path) -> Result<Target> {
    if is_standard_stream(path) {
        return Ok(Target::Sgf);
    }
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    Target::from_str(&extension, true).map_err(|_| {
        anyhow!("{}: the name gives no format; add --to sgf, psq, moves or svg", path.display())
    })
}

/// One game's text, and what to tell the user.
fn convert_one(games: &Collection, format: Format, args: &Args) -> Result<(String, Vec<String>)> {
    let record = pick(games, args.game.unwrap_or(NonZeroUsize::MIN), &args.input)?;
    let Written { text, mut dropped } = record.write(format);
    if args.game.is_none() && games.len() > 1 {
        dropped.push(format!("all but the first of {} games (--game picks one)", games.len()));
    }
    let mut notes = record.notes().to_vec();
    if !dropped.is_empty() {
        notes.push(format!("dropped: {}", dropped.join("; ")));
    }
    Ok((text, notes))
}

/// Every game that can be read as one SGF collection, and what to tell the user.
fn convert_all(games: &Collection, input: &Path) -> Result<(String, Vec<String>)> {
    let (mut text, mut notes, mut broken) = (String::new(), Vec::new(), 0);
    let mut unlisted = 0;
    let mut remark = |number: usize, message: &str| {
        if notes.len() < MOST_NOTES {
            notes.push(format!("game {number}: {message}"));
        } else {
            unlisted += 1;
        }
    };
    for index in 0..games.len() {
        match games.get(index) {
            Ok(record) => {
                text.push_str(&record.write(Format::Sgf).text);
                record.notes().iter().for_each(|message| remark(index + 1, message));
            }
            Err(why) => {
                broken += 1;
                remark(index + 1, &why.to_string());
            }
        }
    }
    if broken == games.len() {
        pick(games, NonZeroUsize::MIN, input)?;
    }
    if unlisted > 0 {
        notes.push(format!("and {unlisted} more such notes"));
    }
    if broken > 0 {
        notes.push(format!("dropped: {broken} of {} games, which cannot be read", games.len()));
    }
    Ok((text, notes))
}

fn write(path: &Path, text: &str, force: bool) -> Result<()> {
    if is_standard_stream(path) && io::stdout().is_terminal() {
        // SGF keeps whatever its comments held, control codes too.
        return print(&text.lines().map(|line| text::one_line(line) + "\n").collect::<String>());
    } else if is_standard_stream(path) {
        return print(text);
    }
    let written = if force {
        paths::replace(path, text.as_bytes())
    } else {
        paths::create(path, text.as_bytes())
    };
    match written {
        Err(why) if why.kind() == io::ErrorKind::AlreadyExists => {
            bail!("{} already exists; --force replaces it", path.display())
        }
        other => other.with_context(|| format!("cannot write {}", path.display())),
    }
}
