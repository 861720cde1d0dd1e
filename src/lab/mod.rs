//! Measuring the engine and making it stronger.

pub mod arena;
pub mod calibration;
pub mod openings;
pub mod puzzles;
pub mod scripts;
pub mod selfplay;
pub mod statistics;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};

use crate::engine::train::{SampleGame, Weights};

/// Like the built-in ones, they last as long as the program.
pub fn read_weights(path: &Path) -> Result<&'static Weights> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let weights = Weights::from_bytes(&bytes);
    Ok(Box::leak(weights.with_context(|| format!("cannot use {}", path.display()))?))
}

/// The games of all the files, in order.
pub fn read_games(files: &[PathBuf]) -> Result<Vec<SampleGame>> {
    let mut games = Vec::new();
    for path in files {
        for (line, number) in read_text(path)?.lines().zip(1..) {
            games.push(line.parse().with_context(|| format!("{}, line {number}", path.display()))?);
        }
    }
    Ok(games)
}

fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// On standard error, if that is a terminal.
pub fn progress_bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left  {msg}");
    ProgressBar::new(steps).with_style(style.expect("the template is valid"))
}
