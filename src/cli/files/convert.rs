//! `gomoku convert`

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use clap::ValueEnum;
use encoding_rs::Encoding;

use super::input::{parse_encoding, pick};
use super::{ReadArgs, is_standard_stream, load, note, print, write_file};
use crate::cli::language::LanguageArgs;
use crate::record::{
    self, Collection, Format, Hints, Loss, Note, ReadError, Record, Unwritable, Written,
};
use crate::store::themes::ThemeName;
use crate::text;
use crate::view::picture;
use crate::words::{Words, say};

/// How many remarks on single games are printed for a whole collection.
const MOST_NOTES: usize = 10;

#[derive(Debug, clap::Args)]
#[command(mut_arg("moves", |arg| arg.hide(true)), mut_arg("opening", |arg| arg.hide(true)))]
pub(crate) struct Args {
    /// An SGF, lib, psq, rec or rif file, a move list or a diagram; - for standard input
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
    /// The code page of a library's text, such as gbk [default: that of IN, or utf-8]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    lib_encoding: Option<&'static Encoding>,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    read: ReadArgs,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Target {
    Sgf,
    Lib,
    Psq,
    Moves,
    Svg,
    Png,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let words = args.language.for_output(false);
    let target = args.to.map_or_else(|| target_named_by(words, &args.output), Ok)?;
    let games = load(&args.input, &args.read)?;
    let (bytes, notes) = match (target, args.game) {
        (Target::Sgf, None) if games.len() > 1 => convert_all(words, &games, &args.input)?,
        _ => convert_one(words, &games, target, args)?,
    };
    write(words, &args.output, &bytes, args.force)?;
    for message in notes {
        note(&message);
    }
    Ok(())
}

fn target_named_by(words: Words, path: &Path) -> Result<Target> {
    if is_standard_stream(path) {
        return Ok(Target::Sgf);
    }
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    Target::from_str(&extension, true).map_err(|_| anyhow!(say!(words, "convert-no-format", path)))
}

/// One game's file, and what to tell the user.
fn convert_one(
    words: Words,
    games: &Collection,
    target: Target,
    args: &Args,
) -> Result<(Vec<u8>, Vec<String>)> {
    let record = pick(games, args.game.unwrap_or(NonZeroUsize::MIN), &args.input)?;
    let mut notes: Vec<_> = record.notes().iter().map(|it| words.of(it)).collect();
    let Written { bytes, losses } = match target {
        Target::Sgf => record.write(Format::Sgf),
        Target::Psq => record.write(Format::Psq),
        Target::Moves => record.write(Format::Moves),
        Target::Svg => record.write(Format::Svg),
        Target::Lib => as_library(words, &record, args.lib_encoding, &mut notes)?,
        Target::Png => {
            let game = record.game();
            let png = picture::diagram(&game, args.theme)
                .with_context(|| say!(words, "convert-cannot-draw"))?;
            Written { bytes: png, losses: record.diagram_losses(&game) }
        }
    };
    if !matches!(target, Target::Svg | Target::Png) {
        record.check_written(&bytes).map_err(|why| unreadable(words, why))?;
    }
    let mut dropped: Vec<_> = losses.iter().map(|loss| words.of(loss)).collect();
    if args.game.is_none() && games.len() > 1 {
        dropped.push(say!(words, "convert-other-games", count = games.len()));
    }
    if !dropped.is_empty() {
        notes.push(say!(words, "convert-dropped", list = words.clauses(dropped)));
    }
    Ok((bytes, notes))
}

fn unreadable(words: Words, why: ReadError) -> anyhow::Error {
    anyhow!(words.of(Unwritable::Unreadable(why)))
}

fn as_library(
    words: Words,
    record: &Record,
    wanted: Option<&'static Encoding>,
    notes: &mut Vec<String>,
) -> Result<Written> {
    let library = match wanted {
        Some(_) => record.write_library_in(wanted),
        None => record.write_library(),
    };
    let mut library =
        library.with_context(|| say!(words, "library-size", size = record.rules().size()))?;
    if library.losses.contains(&Loss::CodePage) {
        if let Some(wanted) = wanted {
            bail!(say!(words, "library-cannot-spell", encoding = wanted.name()));
        }
        // This note also names the flag.
        notes.push(say!(words, "library-in-utf8"));
        library.losses.retain(|loss| *loss != Loss::CodePage);
    }
    Ok(library)
}

/// Every game that can be read as one SGF collection, and what to tell the user.
fn convert_all(words: Words, games: &Collection, input: &Path) -> Result<(Vec<u8>, Vec<String>)> {
    let (mut text, mut notes, mut broken) = (String::new(), Vec::new(), 0);
    let (mut unlisted, mut guesses) = (0, Vec::new());
    let mut remark = |number: usize, message: &str| {
        if notes.len() < MOST_NOTES {
            notes.push(say!(words, "convert-in-game", number, remark = message));
        } else {
            unlisted += 1;
        }
    };
    for index in 0..games.len() {
        match games.get(index) {
            Ok(record) => {
                text.push_str(&record.write(Format::Sgf).into_text());
                for assumed in record.notes() {
                    match assumed {
                        // Most games of a file share these, so each is said once.
                        Note::GuessedEncoding(_) | Note::Undecoded(_) | Note::GuessedSize(_) => {
                            if !guesses.contains(assumed) {
                                guesses.push(assumed.clone());
                            }
                        }
                        _ => remark(index + 1, &words.of(assumed)),
                    }
                }
            }
            Err(why) => {
                broken += 1;
                remark(index + 1, &words.of(why));
            }
        }
    }
    if broken == games.len() {
        pick(games, NonZeroUsize::MIN, input)?;
    }
    record::read(text.as_bytes(), &Hints::default()).map_err(|why| unreadable(words, why))?;
    if unlisted > 0 {
        notes.push(words.of(Note::MoreUnplayed(unlisted)));
    }
    notes.extend(guesses.iter().map(|guess| words.of(guess)));
    if broken > 0 {
        let list = say!(words, "convert-broken-games", broken, count = games.len());
        notes.push(say!(words, "convert-dropped", list));
    }
    Ok((text.into_bytes(), notes))
}

fn write(words: Words, path: &Path, bytes: &[u8], force: bool) -> Result<()> {
    if !is_standard_stream(path) {
        return write_file(path, bytes, force);
    } else if !io::stdout().is_terminal() {
        return print(bytes);
    }
    let text =
        str::from_utf8(bytes).map_err(|_| anyhow!(say!(words, "convert-not-to-terminal")))?;
    // SGF keeps whatever its comments held, control codes too.
    print(&text.lines().map(|line| text::one_line(line) + "\n").collect::<String>())
}
