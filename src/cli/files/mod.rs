//! The commands that print and convert games.

mod convert;
mod games;
mod input;
mod merge;
mod output;
mod show;

use std::io::{self, Write};
use std::ops::Range;

use anyhow::Result;
use unicode_width::UnicodeWidthStr;

use super::note;
use crate::game::Stone;

pub(crate) use crate::record::is_standard_stream;
pub(crate) use input::{
    ReadArgs, check_hints, load, load_to_edit, one_game, parse_encoding, report_notes,
};
pub(crate) use output::{survive_size_quota, write_file};

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// Print a position, from the flags or from a game file
    Show(show::Args),
    /// Write a game file in another format
    Convert(convert::Args),
    /// Join libraries and games into one tree
    Merge(merge::Args),
    /// List the saved games
    Games(games::Args),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Show(args) => show::run(&args),
            Self::Convert(args) => convert::run(&args),
            Self::Merge(args) => merge::run(&args),
            Self::Games(args) => games::run(&args),
        }
    }
}

pub(super) fn print(output: &(impl AsRef<[u8]> + ?Sized)) -> Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(output.as_ref())?;
    Ok(out.flush()?)
}

pub(super) fn print_json(value: &impl serde::Serialize) -> Result<()> {
    print(&(serde_json::to_string(value)? + "\n"))
}

/// Rows with their columns aligned: those of `numbers` on the right, and the others on the left.
pub(super) fn table<const N: usize>(rows: &[[String; N]], numbers: Range<usize>) -> String {
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let mut table = String::new();
    for row in rows {
        for (column, (cell, width)) in row.iter().zip(widths).enumerate() {
            let padding = " ".repeat(width - cell.width());
            let is_number = numbers.contains(&column);
            table.extend(if is_number { [&*padding, cell, "  "] } else { [cell, &*padding, "  "] });
        }
        table.truncate(table.trim_end().len());
        table.push('\n');
    }
    table
}

/// `black`, `white` or `draw`, as every JSON result is spelled.
pub(super) fn result_name(winner: Option<Stone>) -> String {
    winner.map_or("draw", Stone::id).to_owned()
}

/// Points as JSON lists them.
pub(super) fn names(points: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    points.into_iter().map(|point| point.to_string()).collect()
}
