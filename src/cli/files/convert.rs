//! `gomoku convert`

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::ValueEnum;

use super::input::pick;
use super::{ReadArgs, is_standard_stream, load, note, print, write_file};
use crate::record::{Collection, Format, Note, Written};
use crate::store::themes::ThemeName;
use crate::text;
use crate::view::picture;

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
    /// The colours of a PNG: wood, slate, paper or terminal
    #[arg(long, value_name = "NAME", default_value_t)]
    theme: ThemeName,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    read: ReadArgs,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Target {
    Sgf,
    Psq,
    #[value(alias = "txt")]
    Moves,
    Svg,
    Png,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let target = args.to.map_or_else(|| target_named_by(&args.output), Ok)?;
    let format = match target {
        Target::Sgf => Format::Sgf,
        Target::Psq => Format::Psq,
        Target::Moves => Format::Moves,
        // Both diagrams leave out the same things.
        Target::Svg | Target::Png => Format::Svg,
    };
    let games = load(&args.input, &args.read)?;
    let (text, notes) = match args.game {
        None if format == Format::Sgf && games.len() > 1 => convert_all(&games, &args.input)?,
        _ => convert_one(&games, format, args)?,
    };
    if matches!(target, Target::Png) {
        let game = pick(&games, args.game.unwrap_or(NonZeroUsize::MIN), &args.input)?.game();
        let png = picture::diagram(&game, args.theme).context("cannot draw the board")?;
        write(&args.output, &png, args.force)?;
    } else {
        write(&args.output, text.as_bytes(), args.force)?;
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
        anyhow!(
            "{}: the name gives no format; add --to sgf, psq, moves, svg or png",
            path.display()
        )
    })
}

/// One game's text, and what to tell the user.
fn convert_one(games: &Collection, format: Format, args: &Args) -> Result<(String, Vec<String>)> {
    let record = pick(games, args.game.unwrap_or(NonZeroUsize::MIN), &args.input)?;
    let Written { text, losses, .. } = record.write(format);
    let mut dropped: Vec<_> = losses.iter().map(ToString::to_string).collect();
    if args.game.is_none() && games.len() > 1 {
        dropped.push(format!("all but the first of {} games (--game picks one)", games.len()));
    }
    let mut notes: Vec<_> = record.typed_notes().iter().map(ToString::to_string).collect();
    if !dropped.is_empty() {
        notes.push(format!("dropped: {}", dropped.join("; ")));
    }
    Ok((text, notes))
}

/// Every game that can be read as one SGF collection, and what to tell the user.
fn convert_all(games: &Collection, input: &Path) -> Result<(String, Vec<String>)> {
    let (mut text, mut notes, mut broken) = (String::new(), Vec::new(), 0);
    let (mut unlisted, mut guesses) = (0, Vec::new());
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
                for assumed in record.typed_notes() {
                    match assumed {
                        // Most games of a file share these, so each is said once.
                        Note::GuessedEncoding(_) | Note::GuessedSize(_) => {
                            if !guesses.contains(assumed) {
                                guesses.push(assumed.clone());
                            }
                        }
                        _ => remark(index + 1, &assumed.to_string()),
                    }
                }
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
    notes.extend(guesses.iter().map(ToString::to_string));
    if broken > 0 {
        notes.push(format!("dropped: {broken} of {} games, which cannot be read", games.len()));
    }
    Ok((text, notes))
}

fn write(path: &Path, bytes: &[u8], force: bool) -> Result<()> {
    if is_standard_stream(path) && io::stdout().is_terminal() {
        let text = str::from_utf8(bytes)
            .ok()
            .context("a PNG is not written to a terminal; name a file")?;
        // SGF keeps whatever its comments held, control codes too.
        return print(&text.lines().map(|line| text::one_line(line) + "\n").collect::<String>());
    } else if is_standard_stream(path) {
        return Ok(io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())?);
    }
    write_file(path, bytes, force)
}
