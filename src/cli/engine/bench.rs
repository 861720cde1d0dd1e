//! `gomoku bench`

use std::io::{self, Write};
use std::time::Instant;

use anyhow::Result;

use crate::cli::board_args::BoardArgs;
use crate::engine::{Engine, Limits, Stop};
use crate::game::Rule;

const DEPTH: u32 = 14;

/// Openings and middle games, each with its board size and rule.
const POSITIONS: [(usize, Rule, &str); 2] =
    [(15, Rule::Freestyle, "h8 h9 j10"), (15, Rule::Renju, "h8 i9 f6 g7")];

pub fn run() -> Result<()> {
    let mut out = io::stdout().lock();
    let (mut engine, limits) = (Engine::new(), Limits::new().depth(DEPTH));
    let (start, mut total) = (Instant::now(), 0);
    for (size, rule, moves) in POSITIONS {
        let board = BoardArgs {
            size: Some(size),
            rule: Some(rule),
            moves: Some(moves.into()),
            ..BoardArgs::default()
        };
        let analysis =
            engine.analyze(board.contest(None)?.position(), &limits, &Stop::default(), |_| ());
        total += analysis.map_or(0, |analysis| analysis.nodes);
    }
    writeln!(out, "{total} nodes")?;
    writeln!(out, "{:.0} nodes/s", total as f64 / start.elapsed().as_secs_f64())?;
    Ok(())
}
