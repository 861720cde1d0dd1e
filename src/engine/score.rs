//! What a position is worth.

use std::fmt;

/// A win at the root. A win `n` plies from the root is `WIN - n`.
pub(super) const WIN: i32 = 30_000;
/// Beyond any score.
pub(super) const INFINITE: i32 = WIN + 1;
/// A score this far from 0 is a proof.
const PROVEN: i32 = WIN - 1000;

/// The score at which the odds are e to 1, as `gomoku lab calibrate` finds it.
const CHANCE_SCALE: f64 = 190.0;

pub(super) fn win_at(ply: usize) -> i32 {
    WIN - ply as i32
}

pub(super) fn is_win(score: i32) -> bool {
    score >= PROVEN
}

pub(super) fn is_loss(score: i32) -> bool {
    score <= -PROVEN
}

pub(super) fn is_proven(score: i32) -> bool {
    score.abs() >= PROVEN
}

/// What a position is worth to the side to move. A greater score is better.
///
/// ```
/// # use gomoku_engine::{Engine, Limits, Stop};
/// # use gomoku_game::{Position, Rules};
/// let (position, limits) = (Position::new(Rules::new(4, 3)?), Limits::new());
/// let analysis = Engine::new().analyze(&position, &limits, &Stop::default(), |_| ()).unwrap();
/// assert_eq!(analysis.lines[0].score.to_string(), "win in 5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(super) i32);

impl Score {
    #[doc(hidden)]
    pub fn from_value(value: i32) -> Self {
        Self(value)
    }

    /// The inverse of [`Self::win_in`].
    #[doc(hidden)]
    pub fn ending_in(plies: i32) -> Self {
        Self((WIN - plies.abs().min(WIN - PROVEN)) * plies.signum())
    }

    /// What the move that led here is worth to the side that made it.
    #[doc(hidden)]
    #[must_use]
    pub fn earlier(self) -> Self {
        self.win_in().map_or(Self(-self.0), |plies| Self::ending_in(-plies - plies.signum()))
    }

    /// What the position after a move of this score is worth to the other side.
    #[doc(hidden)]
    #[must_use]
    pub fn later(self) -> Self {
        self.win_in().map_or(Self(-self.0), |plies| Self::ending_in(-plies + plies.signum()))
    }

    /// The score as a number: 0 is even, and a proven end is beyond ±29,000.
    ///
    /// ```
    /// # use gomoku_engine::{Engine, Limits, Stop};
    /// # use gomoku_game::{Position, Rules};
    /// let (position, limits) = (Position::new(Rules::TIC_TAC_TOE), Limits::new());
    /// let analysis = Engine::new().analyze(&position, &limits, &Stop::default(), |_| ()).unwrap();
    /// assert_eq!(analysis.lines[0].score.value(), 0);
    /// ```
    pub fn value(self) -> i32 {
        self.0
    }

    /// The share of the points that the side to move can expect; 0 or 1 only with a proof.
    ///
    /// ```
    /// # use gomoku_engine::{Engine, Limits, Stop};
    /// # use gomoku_game::{Position, Rules};
    /// let (position, limits) = (Position::new(Rules::new(4, 3)?), Limits::new());
    /// let analysis = Engine::new().analyze(&position, &limits, &Stop::default(), |_| ()).unwrap();
    /// assert_eq!(analysis.lines[0].score.win_chance(), 1.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn win_chance(self) -> f64 {
        let chance = self.chance_at(CHANCE_SCALE);
        // An estimate must not round to a certainty when it is shown in whole percent.
        if is_proven(self.0) { chance } else { chance.clamp(0.01, 0.99) }
    }

    #[doc(hidden)]
    pub fn chance_at(self, scale: f64) -> f64 {
        match self.win_in() {
            Some(plies) => f64::from(plies > 0),
            None => 1.0 / (1.0 + (-f64::from(self.0) / scale).exp()),
        }
    }

    /// The plies to a proven end, negative for a loss. The winner needs no more than that
    /// against any defence; a deeper search may find a shorter way.
    ///
    /// ```
    /// # use gomoku_engine::{Engine, Limits, Stop};
    /// # use gomoku_game::{Position, Rules};
    /// let (position, limits) = (Position::new(Rules::new(4, 3)?), Limits::new());
    /// let analysis = Engine::new().analyze(&position, &limits, &Stop::default(), |_| ()).unwrap();
    /// assert_eq!(analysis.lines[0].score.win_in(), Some(5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn win_in(self) -> Option<i32> {
        is_proven(self.0).then(|| (WIN - self.0.abs()) * self.0.signum())
    }
}

/// `+35`, `win in 5` or `loss in 4`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self.win_in() {
            Some(plies @ 1..) => format!("win in {plies}"),
            Some(plies) => format!("loss in {}", -plies),
            None => format!("{:+}", self.0),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_proof_is_certain() {
        let percent = |value| format!("{:.0}", Score(value).win_chance() * 100.0);
        let values = [-win_at(8), -5000, 0, 5000, win_at(9)];
        assert_eq!(values.map(percent), ["0", "1", "50", "99", "100"]);
    }
}
