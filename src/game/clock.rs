use std::{fmt, str::FromStr, time::Duration};

use gomoku_text as text;

/// The time that each [`Seat`](super::Seat) has left.
///
/// ```
/// # use gomoku_game::{Clocks, Contest, Position, Rules, Seat};
/// let contest = Contest::from_position(Position::new(Rules::GOMOKU), Some("1+0".parse()?));
/// let clocks: Clocks = contest.clocks().unwrap();
/// assert_eq!(clocks[Seat::Second.index()].as_secs(), 60);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Clocks = [Duration; 2];

/// A time for the whole game, and an increment earned with each turn.
///
/// ```
/// # use gomoku_game::TimeControl;
/// let clock: TimeControl = "5+3".parse()?;
/// assert_eq!((clock.base.as_secs(), clock.increment.as_secs()), (300, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    /// What each player starts with.
    pub base: Duration,
    /// What a player gains with each turn.
    pub increment: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "\"{0}\" is not a clock (minutes, over 0 and up to 1440, then + and seconds, up to 3600, such as 5+3)"
)]
/// Text that does not name a time control.
///
/// ```
/// # use gomoku_game::TimeControl;
/// let error = "soon".parse::<TimeControl>().unwrap_err();
/// assert!(error.to_string().contains("such as 5+3"));
/// ```
pub struct ParseClockError(String);

/// `5+3`, `0.5+0` or `10`: minutes, and the increment in seconds.
impl FromStr for TimeControl {
    type Err = ParseClockError;

    fn from_str(clock: &str) -> Result<Self, Self::Err> {
        let (minutes, seconds) = clock.split_once('+').unwrap_or((clock, "0"));
        let duration = |number: &str, most: f64, unit_ms: f64| {
            let number = number.trim().parse::<f64>().ok()?;
            (0.0..=most)
                .contains(&number)
                .then(|| Duration::from_millis((number * unit_ms).round() as u64))
        };
        match (duration(minutes, 1440.0, 60_000.0), duration(seconds, 3600.0, 1000.0)) {
            (Some(base), Some(increment)) if !base.is_zero() => Ok(Self { base, increment }),
            _ => Err(ParseClockError(text::excerpt(clock))),
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = self.base.as_millis() as f64 / 60_000.0;
        write!(f, "{minutes}+{}", self.increment.as_millis() as f64 / 1000.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clocks_read_back_as_written() {
        for clock in ["5+3", "0.5+0", "1440+0.25", "0.01+1"] {
            assert_eq!(clock.parse::<TimeControl>().unwrap().to_string(), clock);
        }
        assert_eq!("10".parse::<TimeControl>().unwrap().base.as_secs(), 600);
    }

    #[test]
    fn other_text_is_refused() {
        for clock in ["", "0+0", "-1+2", "5+", "5+-1", "nan", "inf+1", "1e9", "5+3+1"] {
            assert!(clock.parse::<TimeControl>().is_err(), "{clock}");
        }
    }
}
