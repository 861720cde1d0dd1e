//! A limit on how often something may happen.

use std::time::{Duration, Instant};

/// Allows a burst, and after it one more for each interval that passes.
#[derive(Clone, Copy, Debug)]
pub(super) struct TokenBucket {
    burst: u32,
    interval: Duration,
    /// When the bucket will be full again.
    full_at: Instant,
}

impl TokenBucket {
    pub fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval, full_at: Instant::now() }
    }

    /// Takes a token, if there is one.
    pub fn take(&mut self, now: Instant) -> bool {
        let granted = self.wait(now).is_zero();
        if granted {
            self.full_at = self.full_at.max(now) + self.interval;
        }
        granted
    }

    pub fn give_back(&mut self, count: u32) {
        self.full_at = self.full_at.checked_sub(self.interval * count).unwrap_or(self.full_at);
    }

    /// How long it is until a token can be taken.
    pub fn wait(&self, now: Instant) -> Duration {
        let owed = self.full_at.saturating_duration_since(now);
        owed.saturating_sub(self.interval * (self.burst - 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_followed_by_a_steady_rate() {
        let second = Duration::from_secs(1);
        let mut bucket = TokenBucket::new(3, second);
        let start = Instant::now();
        let mut taken_at = |now| (0..10).filter(|_| bucket.take(now)).count();
        assert_eq!(taken_at(start), 3);
        assert_eq!(taken_at(start + second * 2), 2);
        assert_eq!(taken_at(start + second * 60), 3);
        assert_eq!(bucket.wait(start + second * 60), second);
        bucket.give_back(1);
        assert!(bucket.take(start + second * 60));
    }
}
