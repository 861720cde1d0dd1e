//! Even starting positions for matches: making them, and reading them back.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;

use crate::engine::{Engine, Limits, Stop};
use crate::game::{Contest, Point, Position, Rules, Terms, split_points};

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
            let Some((moves, _)) = candidates.find(|(moves, position)| {
                seen.insert(canonical(self.rules, moves)) && self.is_even(&mut engine, position)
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
            let analysis = engine.analyze(
                position,
                &Limits::new().nodes(self.nodes / part),
                &Stop::default(),
                |_| (),
            );
            analysis.is_some_and(|analysis| {
                analysis.lines[0].score.value().abs() <= self.margin * slack
            })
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

/// The same for positions that differ only by rotation, reflection or the order of moves.
fn canonical(rules: Rules, moves: &[Point]) -> Vec<(usize, Point)> {
    let image = |symmetry: u8| {
        let flip =
            |n: u8, bit: u8| if symmetry & bit == 0 { n } else { rules.size() as u8 - 1 - n };
        let map = |(number, point): (usize, &Point)| {
            let (row, col) = (flip(point.row(), 1), flip(point.col(), 2));
            (
                number % 2,
                if symmetry & 4 == 0 { Point::new(row, col) } else { Point::new(col, row) },
            )
        };
        let mut stones: Vec<_> = moves.iter().enumerate().map(map).collect();
        stones.sort_unstable();
        stones
    };
    (0..8).map(image).min().unwrap_or_default()
}

/// One list of moves a line. Empty lines and those that start with `#` are passed over.
pub fn read(path: &Path, rules: Rules) -> Result<Vec<Contest>> {
    let parse = |line: &str| {
        let mut contest = Contest::new(Terms::casual(rules))?;
        for word in split_points(line) {
            contest.place_given(word.parse()?)?;
        }
        ensure!(contest.turn().is_some(), "the game is already over");
        Ok(contest)
    };
    let text = super::read_text(path)?;
    let lines = text
        .lines()
        .map(str::trim)
        .zip(1..)
        .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    let openings = lines.map(|(line, number)| {
        parse(line).with_context(|| format!("{}, line {number}", path.display()))
    });
    let openings = openings.collect::<Result<Vec<_>>>()?;
    ensure!(!openings.is_empty(), "{} holds no opening", path.display());
    Ok(openings)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mirror_images_are_one_opening() {
        let rules = Rules::new(15, 5).unwrap();
        let key = |moves| {
            canonical(
                rules,
                &split_points(moves).map(|word| word.parse().unwrap()).collect::<Vec<_>>(),
            )
        };
        assert_eq!(key("h8 h9 j10"), key("j6 i8 h8"));
        assert_ne!(key("h8 h9 j10"), key("h9 h8 j10"));
    }
}
