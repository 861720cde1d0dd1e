//! Measuring the engine and making it stronger.

pub mod arena;
pub mod calibration;
pub mod moves;
pub mod openings;
pub mod puzzles;
pub mod sample_game;
pub mod scripts;
pub mod selfplay;
pub mod statistics;
pub mod train;

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};

use crate::engine::eval::Weights;

pub fn read_weights(path: &Path) -> Result<Arc<Weights>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let weights = Weights::from_bytes(&bytes);
    Ok(Arc::new(weights.with_context(|| format!("cannot use {}", path.display()))?))
}

fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// On standard error, if that is a terminal.
fn progress_bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left  {msg}");
    ProgressBar::new(steps).with_style(style.expect("the template is valid"))
}
