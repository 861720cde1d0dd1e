//! The playing rating: Glicko-2 against the levels, whose own ratings are fixed.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::engine::Level;
use crate::game::{Outcome, Rules, Stone};

/// By level. Each step is the Elo difference of its match in docs/measurements.md.
pub(super) const LEVEL_RATINGS: [u32; 11] =
    [200, 350, 730, 920, 1150, 1430, 1740, 2100, 2480, 2780, 3080];
const LEVEL_DEVIATION: f64 = 50.0;
const LEAST_RATING: f64 = 100.0;
/// A learner improves faster than Glicko expects, so it may never grow quite sure.
const LEAST_DEVIATION: f64 = 90.0;
/// Above this, a rating is shown as a first guess.
const SURE_DEVIATION: f64 = 150.0;

/// How a game ended for the person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum GameResult {
    Win,
    Draw,
    Loss,
}

impl GameResult {
    pub fn of(outcome: Outcome, person: Stone) -> Self {
        match outcome.winner {
            Some(winner) if winner == person => Self::Win,
            Some(_) => Self::Loss,
            None => Self::Draw,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rating {
    value: f64,
    deviation: f64,
    volatility: f64,
}

impl Default for Rating {
    fn default() -> Self {
        Self { value: 600.0, deviation: 350.0, volatility: 0.06 }
    }
}

impl Rating {
    /// The levels were measured with five in a row on a large board.
    pub fn applies_to(rules: Rules) -> bool {
        rules.win() == 5 && rules.size() >= 15
    }

    pub fn value(self) -> u32 {
        self.value.round() as u32
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > SURE_DEVIATION
    }

    /// Whether Glicko can go on from it. A file may hold any numbers.
    pub fn is_sound(self) -> bool {
        (0.0..10_000.0).contains(&self.value)
            && (1.0..1000.0).contains(&self.deviation)
            && (0.001..1.0).contains(&self.volatility)
    }

    #[must_use]
    pub fn after(self, level: Level, result: GameResult) -> Self {
        let own = Glicko2Rating::from((self.value, self.deviation, self.volatility));
        let other = Glicko2Rating::from((of_level(level), LEVEL_DEVIATION, self.volatility));
        let outcome = match result {
            GameResult::Win => Outcomes::WIN,
            GameResult::Draw => Outcomes::DRAW,
            GameResult::Loss => Outcomes::LOSS,
        };
        let (new, _) = glicko2(&own, &other, &outcome, &Glicko2Config::new());
        Self {
            value: new.rating.max(LEAST_RATING),
            deviation: new.deviation.max(LEAST_DEVIATION),
            volatility: new.volatility,
        }
    }

    /// The share of the points to be expected against a level.
    pub fn chance_against(self, level: Level) -> f64 {
        chance(self.value, of_level(level))
    }

    /// One of the two levels around the rating, drawn so that half of the games are won.
    /// `draw` lies between 0 and 1.
    pub fn even_opponent(self, draw: f64) -> Level {
        let mut weaker = Level::MIN;
        while let Some(stronger) = Level::new(weaker.get() + 1) {
            let (high, low) = (self.chance_against(weaker), self.chance_against(stronger));
            if low < 0.5 {
                let share_of_stronger = (high - 0.5) / (high - low);
                return if draw < share_of_stronger { stronger } else { weaker };
            }
            weaker = stronger;
        }
        weaker
    }
}

fn of_level(level: Level) -> f64 {
    LEVEL_RATINGS[usize::from(level.get())].into()
}

/// Elo's formula.
pub(super) fn chance(own: f64, other: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf((other - own) / 400.0))
}
