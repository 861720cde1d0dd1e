//! `gomoku convert`

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::ValueEnum;
use encoding_rs::Encoding;

use super::input::{parse_encoding, pick};
use super::{ReadArgs, is_standard_stream, load, note, print, report_notes, write_file};
use crate::cli::language::LanguageArgs;
use crate::record::{
    self, Collection, Format, Hints, Loss, NodeId, Note, ReadError, Record, Unwritable, Written,
};
use crate::store::studies;
use crate::store::themes::ThemeName;
use crate::text;
use crate::view::handout::{ALL_NUMBERS, Kind, MOST_FIGURES, Style};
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
    /// Which of the file's games [default: all to sgf and html, the first to the others]
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// For a picture: the position after this move, or after moves such as "h8 i9" [default: the last]
    #[arg(long, value_name = "N|MOVES")]
    at: Option<String>,
    /// For a picture: the moves that show their numbers, such as 5-12, 5- or none [default: all]
    #[arg(long, value_name = "RANGE", value_parser = range)]
    numbers: Option<RangeInclusive<usize>>,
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
    Html,
}

fn range(text: &str) -> Result<RangeInclusive<usize>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let range = match (first.parse(), last.parse()) {
        _ if text == "none" => return Ok(0..=0),
        (Ok(first), Ok(last)) => first..=last,
        (Ok(first), _) if last.is_empty() => first..=usize::MAX,
        _ => bail!("a range is such as 5-12, 5- or none"),
    };
    ensure!(!range.is_empty(), "the range ends before it begins");
    Ok(range)
}

pub(super) fn run(args: &Args) -> Result<()> {
    let words = args.language.for_output(false);
    let target = args.to.map_or_else(|| target_named_by(words, &args.output), Ok)?;
    let is_picture = matches!(target, Target::Svg | Target::Png);
    ensure!(
        is_picture || (args.at.is_none() && args.numbers.is_none()),
        "--at and --numbers are for svg and png"
    );
    let games = load(&args.input, &args.read)?;
    let (bytes, notes) = match (target, args.game) {
        (Target::Html, _) => (page(&games, args)?, Vec::new()),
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
        Target::Lib => as_library(words, &record, args.lib_encoding, &mut notes)?,
        Target::Svg => picture(&record, Kind::Svg, args)?,
        Target::Png | Target::Html => picture(&record, Kind::Png, args)?,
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

impl Args {
    fn style(&self) -> Style {
        Style { language: self.language.for_script(false), theme: self.theme }
    }
}

fn page(games: &Collection, args: &Args) -> Result<Vec<u8>> {
    let all = || (1..=games.len()).filter_map(NonZeroUsize::new).collect();
    let numbers: Vec<_> = args.game.map_or_else(all, |number| vec![number]);
    let records = numbers.into_iter().map(|number| pick(games, number, &args.input));
    let records = records.take(MOST_FIGURES + 1).collect::<Result<Vec<_>>>()?;
    report_notes(args.language.for_output(false), &records[0]);
    let named = if is_standard_stream(&args.input) { &args.output } else { &args.input };
    args.style().page(&records, &studies::name_of(named))
}

fn picture(record: &Record, kind: Kind, args: &Args) -> Result<Written> {
    let numbers = args.numbers.clone().unwrap_or(ALL_NUMBERS);
    let last = record.game().plies().len();
    // A range that ends within the game says which position is meant.
    let end = Some(*numbers.end()).filter(|end| (1..last).contains(end)).map(|end| end.to_string());
    let node = match args.at.as_ref().or(end.as_ref()) {
        Some(at) => node_at(record, at)?,
        None => record.main_line().last().unwrap_or(record.root()),
    };
    let bytes = args.style().picture(kind, record, node, &numbers)?;
    Ok(Written { bytes, losses: record.diagram_losses(&record.game()) })
}

/// After a move of the main line by its number, or after these moves in any line.
fn node_at(record: &Record, at: &str) -> Result<NodeId> {
    if let Ok(number) = at.trim().parse::<usize>() {
        let line: Vec<_> = record.main_line().collect();
        let numbers = record.move_numbers(&line);
        let place = numbers.iter().position(|&own| own == number);
        let last = numbers.last().copied().unwrap_or(0);
        return place
            .map(|place| line[place])
            .with_context(|| format!("the game has {last} moves, and no move {number}"));
    }
    let mut node = record.root();
    for ply in record::read_moves(at, Some(record.rules().size()))?.plies {
        let is_it = |&next: &NodeId| record.ply_at(next).is_some_and(|it| it.point == ply.point);
        let next = record.next_nodes(node).find(is_it);
        node =
            next.with_context(|| format!("the game has no line that goes on with {ply} there"))?;
    }
    Ok(node)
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
