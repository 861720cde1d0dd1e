//! What a match's results say about the difference in strength.

use std::fmt;

/// The log-likelihood ratio that ends a sequential test with 5% of error each way: ln 19.
pub const DECISIVE_RATIO: f64 = 2.944;

/// Results for the first player. The two games of an opening are not independent, so the
/// error comes from pairs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// Losses, draws and wins.
    games: [u32; 3],
    /// Pairs by their half points, 0 to 4.
    pairs: [u32; 5],
}

impl Results {
    /// Adds the half points of both games of an opening.
    pub fn add(&mut self, half_points: [usize; 2]) {
        for game in half_points {
            self.games[game] += 1;
        }
        self.pairs[half_points[0] + half_points[1]] += 1;
    }

    /// How much likelier the results are with an Elo difference of `high` than of `low`.
    pub fn log_likelihood_ratio(&self, [low, high]: [f64; 2]) -> f64 {
        let (low, high) = (share_of(low), share_of(high));
        (high - low) * (2.0 * self.share() - low - high) / (2.0 * self.variance())
    }

    /// The share of the points.
    fn share(&self) -> f64 {
        let [losses, draws, wins] = self.games.map(f64::from);
        (wins + draws / 2.0) / (wins + draws + losses).max(1.0)
    }

    /// Of the share. Half a pair at each extreme keeps a short run of like results from
    /// passing for certainty.
    fn variance(&self) -> f64 {
        let mut pairs = self.pairs.map(f64::from);
        pairs[0] += 0.5;
        pairs[4] += 0.5;
        let squares = pairs
            .iter()
            .zip(0..)
            .map(|(count, half)| count * (f64::from(half) / 4.0 - self.share()).powi(2));
        squares.sum::<f64>() / pairs.iter().sum::<f64>().powi(2)
    }
}

fn share_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

fn elo_of(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    400.0 * (share / (1.0 - share)).log10()
}

/// With the 95% interval of the Elo difference.
impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([losses, draws, wins], share) = (self.games, self.share());
        let error = 1.96 * self.variance().sqrt();
        let [elo, low, high] = [share, share - error, share + error].map(elo_of);
        write!(
            f,
            "+{wins} ={draws} -{losses}, {:.1}%, Elo {elo:+.0} ({low:+.0} to {high:+.0})",
            100.0 * share
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn results(pairs: &[([usize; 2], usize)]) -> Results {
        let mut results = Results::default();
        for &(pair, times) in pairs {
            (0..times).for_each(|_| results.add(pair));
        }
        results
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        let results = results(&[([2, 2], 50), ([2, 0], 50)]);
        assert_eq!(results.to_string(), "+150 =0 -50, 75.0%, Elo +191 (+147 to +241)");
        assert!(results.log_likelihood_ratio([0.0, 20.0]) > DECISIVE_RATIO);
    }

    #[test]
    fn the_test_waits_for_evidence() {
        assert!(results(&[([2, 2], 3)]).log_likelihood_ratio([0.0, 20.0]) < DECISIVE_RATIO);
        let even = results(&[([2, 2], 300), ([0, 0], 300), ([0, 2], 600)]);
        assert!(even.log_likelihood_ratio([0.0, 20.0]) < -DECISIVE_RATIO);
    }
}
