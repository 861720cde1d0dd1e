//! Even starting positions for matches: making them, and reading them back.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;

use crate::engine::{Engine, Limits, Stop};
use crate::game::{Contest, Point, Position, Rules, Terms, split_points};
use crate::words::worded;

/// The search gives up after this many candidates in a row that will not do.
const PATIENCE: usize = 20_000;

pub struct Recipe {
    pub rules: Rules,
    pub seed: u64,
    /// The size of the search that judges an opening.
    pub nodes: u64,
    /// The greatest score that counts as even.
    pub margin: i32,
}

impl Recipe {
    /// Passes `count` openings to `keep`, as they are found.
    pub fn make(&self, count: u64, mut keep: impl FnMut(&[Point]) -> Result<()>) -> Result<()> {
        let (mut rng, mut seen, mut engine) =
            (Rng::with_seed(self.seed), HashSet::new(), Engine::new());
        let bar = super::progress_bar(count);
        for found in 0..count {
            let mut candidates = std::iter::repeat_with(|| {
                let stones = rng.u8(3..=5);
                scatter(self.rules, self.rules.centre(), 3, stones, &mut rng)
            })
            .take(PATIENCE)
            .flatten();
            let Some((moves, _)) = candidates.find(|(_, position)| {
                seen.insert(position.canonical()) && self.is_even(&mut engine, position)
            }) else {
                bail!("only {found} even openings were found; try a wider --margin");
            };
            keep(&moves)?;
            bar.inc(1);
        }
        bar.finish_and_clear();
        Ok(())
    }

    /// Short searches come first, to turn most candidates away cheaply.
    fn is_even(&self, engine: &mut Engine, position: &Position) -> bool {
        [(100, 3), (10, 2), (1, 1)].into_iter().all(|(part, slack)| {
            let limits = Limits::new().nodes(self.nodes / part);
            let analysis = engine.analyze(position, &limits, &Stop::default(), |_| ());
            analysis.is_some_and(|it| it.lines[0].score.value().abs() <= self.margin * slack)
        })
    }
}

/// Random moves within `spread` points of `centre`, and their position; `None` if one is illegal.
pub fn scatter(
    rules: Rules,
    centre: Point,
    spread: i8,
    stones: u8,
    rng: &mut Rng,
) -> Option<(Vec<Point>, Position)> {
    let mut position = Position::new(rules);
    let moves = (0..stones).map(|_| {
        let point = centre.step((rng.i8(-spread..=spread), rng.i8(-spread..=spread)), 1)?;
        position.play(point).ok().map(|_| point)
    });
    Some((moves.collect::<Option<_>>()?, position))
}

/// One list of moves a line. Empty lines and those that start with `#` are passed over.
pub fn read(path: &Path, rules: Rules) -> Result<Vec<Contest>> {
    let parse = |line: &str| {
        let mut contest = Contest::new(Terms::casual(rules)).map_err(worded)?;
        for word in split_points(line) {
            contest.place_given(word.parse()?).map_err(worded)?;
        }
        ensure!(contest.turn().is_some(), "the game is already over");
        Ok(contest)
    };
    let mut openings = Vec::new();
    for (line, number) in super::read_text(path)?.lines().map(str::trim).zip(1..) {
        if !line.is_empty() && !line.starts_with('#') {
            let place = || format!("{}, line {number}", path.display());
            openings.push(parse(line).with_context(place)?);
        }
    }
    ensure!(!openings.is_empty(), "{} holds no opening", path.display());
    Ok(openings)
}
