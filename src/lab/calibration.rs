//! How well scores foretell results, and the scale at which they do it best.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::engine::Score;
use crate::engine::train::SampleGame;

pub struct Calibration {
    games: usize,
    /// Each unproven score, and the points that its side went on to get.
    results: Vec<(Score, f64)>,
}

impl Calibration {
    pub fn read(files: &[PathBuf]) -> Result<Self> {
        let games = super::read_games(files)?;
        let results: Vec<_> = games.iter().flat_map(results).collect();
        ensure!(!results.is_empty(), "the files hold no unproven score");
        Ok(Self { games: games.len(), results })
    }

    fn log_loss(&self, chance: impl Fn(Score) -> f64) -> f64 {
        let loss = |&(score, points): &(Score, f64)| {
            let chance = chance(score).clamp(1e-6, 1.0 - 1e-6);
            -points * chance.ln() - (1.0 - points) * (1.0 - chance).ln()
        };
        self.results.iter().map(loss).sum::<f64>() / self.results.len() as f64
    }
}

/// Only the moves after the last random one count. A game without a proven end is a draw.
fn results(game: &SampleGame) -> Vec<(Score, f64)> {
    let mut scores = Vec::new();
    for played in game.moves.iter().rev() {
        match played.opinions.first() {
            Some(best) if best.point == played.played => scores.push(best.score),
            _ => break,
        }
    }
    let proven = scores.first().filter(|score| score.win_in().is_some());
    let last = proven.map_or(0.5, |score| score.win_chance());
    let results = scores.into_iter().zip([last, 1.0 - last].into_iter().cycle());
    results.filter(|(score, _)| score.win_in().is_none()).collect()
}

impl fmt::Display for Calibration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} games, {} positions", self.games, self.results.len())?;
        let (built_in, even) = (self.log_loss(Score::win_chance), self.log_loss(|_| 0.5));
        writeln!(f, "log loss {built_in:.4}, against {even:.4} for always guessing 50%")?;
        let scales = (50..=600).step_by(5).map(f64::from);
        let losses = scales.map(|scale| (self.log_loss(|score| score.chance_at(scale)), scale));
        if let Some((loss, scale)) = losses.min_by(|a, b| a.0.total_cmp(&b.0)) {
            writeln!(f, "best scale {scale}, with log loss {loss:.4}")?;
        }
        write!(f, "foretold    got  positions")?;
        let mut tenths = [(0.0, 0.0, 0.0); 10];
        for &(score, points) in &self.results {
            let (foretold, got, count) = &mut tenths[((score.win_chance() * 10.0) as usize).min(9)];
            *foretold += score.win_chance();
            *got += points;
            *count += 1.0;
        }
        for (foretold, got, count) in tenths.into_iter().filter(|&(.., count)| count > 0.0) {
            let (foretold, got) = (100.0 * foretold / count, 100.0 * got / count);
            write!(f, "\n{foretold:>7.0}% {got:>5.0}% {count:>10}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_score_meets_its_own_side_s_result() {
        let game = "15 freestyle h8 a1:b2:5 a2:a2:10 a3:a3:-20 a4:a4:29995".parse().unwrap();
        assert_eq!(results(&game), [(Score::from_value(-20), 0.0), (Score::from_value(10), 1.0)]);
    }
}
