//! The engine's games against itself, to learn from.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result};
use fastrand::Rng;

use super::openings::scatter;
use crate::engine::train::{Opinion, SampleGame, SampleMove, Weights, mix};
use crate::engine::{Engine, Limits, Stop};
use crate::game::{Point, Position, Rule, Rules};

/// The games played, and how often in twenty.
const MIX: [(usize, Rule, usize); 6] = [
    (15, Rule::Freestyle, 10),
    (19, Rule::Freestyle, 2),
    (20, Rule::Freestyle, 1),
    (15, Rule::Standard, 2),
    (15, Rule::Renju, 4),
    (15, Rule::Caro, 1),
];
/// A game this long is heading for a draw, and has little more to teach.
const LONGEST: usize = 140;
/// How many of the best moves are recorded.
const LINES: usize = 3;
/// One move in this many is random, because a search also meets positions after bad moves.
const STRAY: u8 = 24;

pub struct SelfPlay {
    pub seed: u64,
    /// For each move.
    pub nodes: u64,
    /// In place of the mix: this rule, on 15×15.
    pub rule: Option<Rule>,
    pub weights: Option<&'static Weights>,
}

impl SelfPlay {
    /// Adds games to the file until it has `games`. A game depends only on the seed and its
    /// number, so an interrupted run goes on to the same file.
    pub fn fill(&self, path: &Path, games: u64) -> Result<()> {
        let cannot = || format!("cannot write {}", path.display());
        let mut file =
            File::options().read(true).append(true).create(true).open(path).with_context(cannot)?;
        let mut text = String::new();
        file.read_to_string(&mut text).with_context(cannot)?;
        let whole = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
        if let Some(first) = text
            .lines()
            .next()
            .filter(|first| !whole.is_empty() || !first.starts_with(char::is_numeric))
        {
            first
                .parse::<SampleGame>()
                .with_context(|| format!("{} holds something else", path.display()))?;
        }
        File::options()
            .write(true)
            .open(path)
            .and_then(|file| file.set_len(whole.len() as u64))
            .with_context(cannot)?;

        let bar = super::progress_bar(games);
        for number in whole.lines().count() as u64..games {
            file.write_all(format!("{}\n", self.game(number)?).as_bytes()).with_context(cannot)?;
            bar.set_position(number + 1);
        }
        bar.finish_and_clear();
        Ok(())
    }

    fn game(&self, number: u64) -> Result<SampleGame> {
        let mut rng = Rng::with_seed(mix(mix(self.seed) ^ number));
        let kinds: Vec<_> = MIX
            .iter()
            .flat_map(|&(size, rule, times)| std::iter::repeat_n((size, rule), times))
            .collect();
        let (size, rule) =
            self.rule.map_or(kinds[number as usize % kinds.len()], |rule| (15, rule));
        let rules = Rules::new(size, 5)?.with_rule(rule)?;
        let mut engine = Engine::new()
            .with_memory(self.nodes.min(1 << 20) as usize * 64)
            .with_weights(self.weights);
        let mut search = |position: &Position, limits: Limits| -> Vec<Opinion> {
            let analysis = engine.analyze(position, &limits.move_only(), &Stop::default(), |_| ());
            let lines = analysis.into_iter().flat_map(|analysis| analysis.lines);
            lines.map(|line| Opinion { point: line.best, score: line.score }).collect()
        };
        let glance = Limits::new().nodes(self.nodes / 4);

        let (opening, mut position) = loop {
            // Tournament openings often lie at an edge.
            let mut coordinate = || rng.u8(..size as u8);
            let centre = Point::new(coordinate(), coordinate());
            if let Some((moves, position)) =
                scatter(rules, centre, rng.i8(2..=4), rng.u8(2..=7), &mut rng)
                && search(&position, glance).first().is_some_and(|it| it.score.value().abs() < 200)
            {
                break (moves, position);
            }
        };
        let unsearched = |played| SampleMove { played, opinions: Vec::new() };
        let mut moves: Vec<_> = opening.into_iter().map(unsearched).collect();
        while moves.len() < LONGEST {
            let opinions = search(&position, Limits::new().nodes(self.nodes).lines(LINES));
            let Some(&Opinion { point: best, score }) = opinions.first() else { break };
            let stray = best
                .step((rng.i8(-2..=2), rng.i8(-2..=2)), 1)
                .filter(|&point| position.check(point).is_ok());
            // A move that ignores a threat would only end the game.
            let played = stray.filter(|&point| {
                let mut after = position.clone();
                rng.u8(..STRAY) == 0
                    && after.play(point).is_ok()
                    && search(&after, glance).first().is_some_and(|it| it.score.win_in().is_none())
            });
            let played = played.unwrap_or(best);
            moves.push(SampleMove { played, opinions });
            position.play(played)?;
            if score.win_in().is_some_and(|plies| plies.abs() <= 5) {
                break;
            }
        }
        Ok(SampleGame { rules, moves })
    }
}
