//! `gomoku lab`

mod arena;
mod levels;
mod openings;
mod puzzles;
mod selfplay;
mod train;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use crate::engine::Engine;
use crate::game::{Rule, Rules};
use crate::lab::calibration::Calibration;
use crate::{gomocup, lab};

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// Play a match between two engines
    Arena(arena::Args),
    /// Print how often scripted players beat each level
    Levels(levels::Args),
    /// Print even openings for matches
    Openings(openings::Args),
    /// Play games to learn from
    Selfplay(selfplay::Args),
    /// Learn weights from self-play games
    Train(train::Args),
    /// Measure how well scores foretell the results of self-play games
    Calibrate {
        /// Files written by `lab selfplay`, and not used in training
        #[arg(required = true)]
        games: Vec<PathBuf>,
    },
    /// Print "play and win" positions from self-play games
    Puzzles(puzzles::Args),
    /// Make the engine's built-in book from one that `book grow` has made
    Book {
        /// A book's file
        book: PathBuf,
        /// Where the built-in book goes
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Speak the Gomocup protocol with other weights
    Engine {
        /// A file written by `lab train`
        weights: PathBuf,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Arena(args) => args.run(),
            Self::Levels(args) => args.run(),
            Self::Openings(args) => args.run(),
            Self::Selfplay(args) => args.run(),
            Self::Train(args) => args.run(),
            Self::Puzzles(args) => args.run(),
            Self::Calibrate { games } => {
                Ok(writeln!(io::stdout(), "{}", Calibration::read(&games)?)?)
            }
            Self::Book { book, out } => {
                let bytes = crate::book::Book::at(book).as_built_in()?;
                anyhow::ensure!(!bytes.is_empty(), "the book has none of renju's openings");
                Ok(std::fs::write(out, bytes)?)
            }
            Self::Engine { weights } => {
                let engine = Engine::new().with_weights(Some(lab::read_weights(&weights)?));
                Ok(gomocup::serve(engine, io::stdin(), io::stdout())?)
            }
        }
    }
}

/// The games that the protocol can describe.
#[derive(Debug, clap::Args)]
pub(crate) struct GameArgs {
    /// Rows and columns of the board, 5 to 26
    #[arg(long, value_name = "N", default_value_t = 15, value_parser = clap::value_parser!(u8).range(5..=26))]
    size: u8,
    /// freestyle, standard, renju, caro or caro-exact
    #[arg(long, default_value_t)]
    rule: Rule,
}

impl GameArgs {
    fn rules(&self) -> Result<Rules> {
        Ok(Rules::new(self.size.into(), 5)?.with_rule(self.rule)?)
    }
}
