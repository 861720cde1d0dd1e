//! `gomoku merge`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::input::pick;
use super::{ReadArgs, load, note, print, write_file};
use crate::cli::worded;
use crate::game::Rules;
use crate::record::{Format, Loss, Merger, Unwritable};
use crate::words::Words;

#[derive(Debug, clap::Args)]
#[command(mut_arg("moves", |arg| arg.hide(true)), mut_arg("opening", |arg| arg.hide(true)))]
pub(crate) struct Args {
    /// Libraries and files of games, all of one board
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The .sgf or .lib file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Replace that file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    read: ReadArgs,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let extension = args.out.extension().unwrap_or_default().to_ascii_lowercase();
    ensure!(
        extension == "sgf" || extension == "lib",
        "{}: the name must end in .sgf or .lib",
        args.out.display()
    );
    let (mut merger, mut count) = (None::<Merger>, 0);
    for file in &args.files {
        let games = load(file, &args.read)?;
        for number in (1..=games.len()).filter_map(NonZeroUsize::new) {
            let record = pick(&games, number, file)?;
            let merger = merger.get_or_insert_with(|| Merger::new(record.rules()));
            let (own, theirs) = (merger.record.rules(), record.rules());
            // A rule that is only a guess gives way.
            let fits = own == theirs
                || (record.guessed_rule().is_some() && theirs.with_rule(own.rule()) == Ok(own));
            let board = |rules: Rules| format!("{0}x{0} {1}", rules.size(), rules.rule());
            ensure!(
                fits,
                "{}, game {number}: it is {}, and the first is {}",
                file.display(),
                board(theirs),
                board(own)
            );
            merger.add(&record);
            count += 1;
        }
    }
    let merger = merger.context("the files hold no game")?;
    let record = &merger.record;
    let written = if extension == "lib" {
        record.write_library().context("a library is 15x15")?
    } else {
        record.write(Format::Sgf)
    };
    record.check_written(&written.bytes).map_err(|why| worded(Unwritable::Unreadable(why)))?;
    ensure!(!written.losses.contains(&Loss::Comments), "a library would lose comments; write SGF");
    write_file(&args.out, &written.bytes, args.force)?;
    if !written.losses.is_empty() {
        note(&format!("dropped: {}", Words::english().clauses(&written.losses)));
    }
    let moves = record.preorder().filter_map(|node| record.ply_at(node)).count();
    print(&format!(
        "Merged {count} games into {moves} moves; transpositions joined: {}\n",
        merger.transpositions()
    ))
}
