//! `gomoku book`

mod grow;
mod show;

use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::Encoding;

use super::board_args::BoardArgs;
use super::files::{parse_encoding, print, write_file};
use super::{note, show_progress, worded};
use crate::app::Draft;
use crate::book::{self, Book, Equipment};
use crate::game::{Contest, Game};
use crate::gomocup::Client;
use crate::record::Format;
use crate::settings::Settings;
use crate::store::paths;
use crate::words::Words;

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Search whatever most affects a position's verdict, and keep what is found
    Grow(grow::Args),
    /// Print what the book knows of a position
    Show(show::Args),
    /// Add a database of Rapfi or Yixin, or another book
    Import(ImportArgs),
    /// Write the book as an SGF or RenLib tree with its values as labels, or as a book
    Export(ExportArgs),
}

#[derive(Debug, clap::Args)]
pub(super) struct BookArgs {
    /// The book's file [default: book.sqlite in the data folder]
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
}

/// What long searches work with.
#[derive(Debug, clap::Args)]
pub(super) struct SearchArgs {
    /// Analyse with the engine that this command starts, such as Rapfi; "" for our own
    #[arg(long, value_name = "COMMAND")]
    engine: Option<String>,
    /// Search on this many threads [default: by the cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<u8>>,
    /// The most memory for the searches, in MiB [default: 128, or 64 a thread up to 1024]
    #[arg(long, value_name = "MIB")]
    memory: Option<NonZero<u16>>,
    #[command(flatten)]
    file: BookArgs,
}

#[derive(Debug, clap::Args)]
pub(super) struct ImportArgs {
    /// A .db file, or a book
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Also write the databases' comments and labels to this new SGF file
    #[arg(long, value_name = "FILE")]
    notes: Option<PathBuf>,
    /// Their encoding, such as gbk [default: guessed]
    #[arg(long, value_name = "NAME", requires = "notes", value_parser = parse_encoding)]
    encoding: Option<&'static Encoding>,
    #[command(flatten)]
    into: BookArgs,
}

#[derive(Debug, clap::Args)]
pub(super) struct ExportArgs {
    /// A .sgf or .lib file for one board, from its position on; or a .sqlite file for all
    out: PathBuf,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    from: BookArgs,
    #[command(flatten)]
    board: BoardArgs,
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Grow(args) => args.run(),
            Self::Show(args) => args.run(),
            Self::Import(args) => args.run(),
            Self::Export(args) => args.run(),
        }
    }
}

impl BookArgs {
    fn book(&self) -> Result<Book> {
        let usual = || paths::data_dir().map(|folder| folder.join(Book::FILE)).map_err(worded);
        Ok(Book::at(self.book.clone().map_or_else(usual, Ok)?))
    }

    /// One that is named must exist.
    fn book_to_read(&self) -> Result<Book> {
        let book = self.book()?;
        ensure!(
            self.book.is_none() || book.path().exists(),
            "{} does not exist",
            book.path().display()
        );
        Ok(book)
    }
}

/// For an error of the book.
fn cannot_use(book: &Book) -> String {
    format!("cannot use {}", book.path().display())
}

impl SearchArgs {
    pub fn book(&self) -> Result<Book> {
        self.file.book()
    }

    /// A command that starts nothing is refused at once.
    pub fn over(&self, settings: &Settings) -> Result<Equipment> {
        let Equipment { engine, threads, memory } = settings.equipment.clone();
        if let Some(command) = self.engine.as_deref().filter(|it| !it.is_empty()) {
            Client::spawn(command).map_err(worded)?;
        }
        Ok(Equipment {
            engine: self.engine.clone().or(engine).filter(|command| !command.is_empty()),
            threads: self.threads.or(threads),
            memory: self.memory.or(memory),
        })
    }
}

impl ImportArgs {
    fn run(self) -> Result<()> {
        let mut book = self.into.book()?;
        book.open().with_context(|| cannot_use(&book))?;
        let mut sgf = String::new();
        for file in &self.files {
            let imported = book.import(file, |count| show_progress(&format!("{count} positions")));
            show_progress("");
            let imported = imported.with_context(|| format!("cannot import {}", file.display()))?;
            let name = crate::text::one_line(&file.to_string_lossy());
            print(&format!("Read {} positions from {name}\n", imported.read))?;
            if imported.without_value > 0 {
                note(&format!(
                    "{} of them have no result and no exact score",
                    imported.without_value
                ));
            }
            if imported.with_text > 0 && self.notes.is_none() {
                let count = imported.with_text;
                note(&format!(
                    "{count} have comments or labels; --notes FILE.sgf makes them a study"
                ));
            } else if imported.with_text > 0 {
                let (trees, doubt) = book::notes(file, self.encoding)?;
                sgf.extend(trees.iter().map(|tree| tree.write(Format::Sgf).into_text()));
                doubt.inspect(|doubt| note(&Words::english().of(doubt)));
            }
        }
        let Some(out) = &self.notes else { return Ok(()) };
        ensure!(!sgf.is_empty(), "there is no comment or label to write");
        write_file(out, sgf.as_bytes(), false)
    }
}

impl ExportArgs {
    fn run(self) -> Result<()> {
        let mut book = self.from.book_to_read()?;
        let extension = self.out.extension().unwrap_or_default().to_ascii_lowercase();
        let is_library = extension == "lib";
        if extension == "sqlite" {
            return copy(&book, &self.out);
        }
        ensure!(
            is_library || extension == "sgf",
            "{}: the name must end in .sgf, .lib or .sqlite",
            self.out.display()
        );
        let game = self.game(&mut book)?;
        let (record, count) = book.export(&game).with_context(|| cannot_use(&book))?;
        ensure!(count > 0, "the book has nothing from this position on");
        let written = if is_library {
            record.write_library().context("a library is 15x15")?
        } else {
            record.write(Format::Sgf)
        };
        write_file(&self.out, &written.bytes, self.force)?;
        print(&format!("Wrote {count} positions\n"))
    }

    /// Without flags, the book's only board.
    fn game(&self, book: &mut Book) -> Result<Game> {
        if self.board.draft(None) != Draft::default() {
            return Ok(self.board.contest(None)?.game().clone());
        }
        match book.boards().with_context(|| cannot_use(book))?[..] {
            [] => bail!("the book is empty"),
            [rules] => Ok(self.board.with_moves(Contest::casual(rules))?.game().clone()),
            ref boards => {
                let flags =
                    boards.iter().map(|it| format!("--size {} --rule {}", it.size(), it.rule()));
                bail!(
                    "the book has several boards; name one: {}",
                    flags.collect::<Vec<_>>().join(", or ")
                )
            }
        }
    }
}

/// A plain copy of a book that is in use would lack what is still in its log.
fn copy(book: &Book, out: &Path) -> Result<()> {
    ensure!(!out.exists(), "{} already exists; a book is never replaced", out.display());
    ensure!(book.path().exists(), "the book is empty");
    let copied = Book::at(out).import(book.path(), |_| ());
    print(&format!(
        "Wrote {} positions\n",
        copied.with_context(|| format!("cannot write {}", out.display()))?.read
    ))
}
