//! `gomoku book show`

use anyhow::{Context, Result};
use serde::Serialize;

use super::{BookArgs, cannot_use};
use crate::book::{self, Known, Value};
use crate::cli::engine::position::PositionArgs;
use crate::cli::files::{print, print_json, table};
use crate::game::{Position, join_points};

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    from: BookArgs,
    #[command(flatten)]
    position: PositionArgs,
}

#[derive(Default, Serialize)]
struct Json<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    point: Option<String>,
    score: Option<i32>,
    win_in: Option<i32>,
    depth: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    engine: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<Self>>,
}

impl<'a> Json<'a> {
    fn of(Value { score, depth, engine, .. }: &'a Value) -> Self {
        let (score, win_in) = (Some(score.value()), score.win_in());
        Self { score, win_in, depth: *depth, engine: engine.as_deref(), ..Self::default() }
    }

    fn of_move(value: &'a Value) -> Self {
        Self {
            point: Some(value.point().to_string()),
            depth: depth_after(value),
            ..Self::of(value)
        }
    }
}

/// How deeply the position after a move is known.
fn depth_after(value: &Value) -> u32 {
    value.depth.saturating_sub(1)
}

impl Args {
    pub fn run(self) -> Result<()> {
        let ((game, _), mut book) = (self.position.game()?, self.from.book_to_read()?);
        let known = book.look(game.position()).with_context(|| cannot_use(&book))?;
        if !self.json {
            return print(&described(game.position(), &known));
        }
        let moves = Some(known.moves.iter().map(Json::of_move).collect());
        print_json(&Json { moves, ..known.value.as_ref().map(Json::of).unwrap_or_default() })
    }
}

/// Such as `+35`, or `win in 5 by Rapfi`.
pub(super) fn verdict(value: &Value) -> String {
    let by = value.engine.as_ref().map(|name| format!(" by {name}"));
    format!("{}{}", value.score, by.unwrap_or_default())
}

pub(super) fn described(position: &Position, known: &Known) -> String {
    let head = match &known.value {
        Some(value) => format!("{}, depth {}", verdict(value), value.depth),
        None if known.moves.is_empty() => "not in the book".into(),
        None => "not searched yet".into(),
    };
    let row = |value: &Value| {
        [
            value.point().to_string(),
            book::label(value.score),
            verdict(value),
            format!("depth {}", depth_after(value)),
            join_points(value.line.iter().take(16)),
        ]
    };
    let rows: Vec<_> = known.distinct(position).into_iter().map(row).collect();
    format!("{} to move: {head}\n{}", position.next(), table(&rows, 1..3))
}
