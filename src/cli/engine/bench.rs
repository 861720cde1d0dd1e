//! `gomoku bench`

use std::io::{self, Write};
use std::time::Instant;

use anyhow::Result;

use crate::cli::board_args::BoardArgs;
use crate::engine::{Engine, Limits, Stop};
use crate::game::Rule;

const DEPTH: u32 = 14;

/// Openings and middle games, each with its board size and rule.
const POSITIONS: [(usize, Rule, &str); 10] = [
    (15, Rule::Freestyle, "j10 h7 h8 g7"),
    (15, Rule::Freestyle, "c4 g3 e2 d3 e5 e4 f5 d5 f3"),
    (15, Rule::Freestyle, "i10 k5 d7 f9 i5 l6 k6 l4 l5 j6 i7 i8 j8 h6"),
    (15, Rule::Freestyle, "o6 n8 k8 k10 i10 j9 i8 i7 h9 j7 j8 h8 g9 k7 h7 k5 l8 m8 m7"),
    (
        15,
        Rule::Freestyle,
        "i9 j8 h9 g6 i5 i8 h5 h7 j9 g9 g8 f7 f5 g5 e7 l9 k8 g4 g3 l7 h4 j6 f4 f6",
    ),
    (19, Rule::Freestyle, "k5 i7 h5 h6 g5 i5 g7"),
    (20, Rule::Freestyle, "p4 q5 r6 p5 n5 o7 r5 r7 q6 p6 n8 o8 n7 n6 p8 q7"),
    (15, Rule::Standard, "g5 h4 f6 e5 g6 g4 f5 f4 e4 h7 d6 e6"),
    (15, Rule::Renju, "g13 g7 g12 f13 h8 j12 e14 g11 e11 f10 f12 h14 e9 h12 i13 d10 g10"),
    (15, Rule::Caro, "k10 j11 k11 k9 l10 m10 l12 j12 j10 i9"),
];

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
