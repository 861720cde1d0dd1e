//! How soon the next code may be tried after a wrong one.
//!
//! A right code cannot be told from a wrong one before it is checked, so it is the checks that
//! are spaced out. The pauses never grow: a friend behind a guesser's address only queues.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::{Duration, Instant};

use crate::Origin;

/// The pause for the source of a wrong code.
pub(crate) const SOURCE_PAUSE: Duration = Duration::from_millis(250);
/// The pause for everyone, which bounds guessing from many addresses.
const COMMON_PAUSE: Duration = Duration::from_millis(50);
/// How long a source stays behind those that have not failed.
const MEMORY: Duration = Duration::from_mins(1);

/// An IPv4 address or an IPv6 /64, as one machine can have all of that. All who are online are
/// one source, as a key costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Source(Option<IpAddr>);

impl From<Origin> for Source {
    fn from(origin: Origin) -> Self {
        let Origin::Address(ip) = origin else { return Self(None) };
        Self(Some(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip @ IpAddr::V4(_) => ip,
        }))
    }
}

#[derive(Default)]
pub(super) struct Throttle {
    failures: HashMap<Source, Instant>,
    latest: Option<Instant>,
}

impl Throttle {
    pub fn fail(&mut self, source: Source, now: Instant) {
        self.failures.retain(|_, &mut at| now < at + MEMORY);
        self.failures.insert(source, now);
        self.latest = Some(now);
    }

    pub fn last_failure(&self, source: Source) -> Option<Instant> {
        self.failures.get(&source).copied()
    }

    /// When a code from the source may be checked.
    pub fn opens(&self, source: Source, now: Instant) -> Instant {
        let own = self.last_failure(source).map(|at| at + SOURCE_PAUSE);
        own.max(self.latest.map(|at| at + COMMON_PAUSE)).unwrap_or(now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(ip: &str) -> Source {
        Origin::Address(ip.parse().unwrap()).into()
    }

    #[test]
    fn pauses_do_not_grow_and_are_short_for_others() {
        let (mut throttle, now) = (Throttle::default(), Instant::now());
        assert_eq!(throttle.opens(source("192.0.2.1"), now), now);
        for _ in 0..1000 {
            throttle.fail(source("192.0.2.1"), now);
        }
        assert_eq!(throttle.opens(source("192.0.2.1"), now), now + SOURCE_PAUSE);
        assert_eq!(throttle.opens(source("192.0.2.2"), now), now + COMMON_PAUSE);
    }

    #[test]
    fn one_machine_is_one_source() {
        assert_eq!(source("2001:db8::1"), source("2001:db8::ffff:2"));
        assert_ne!(source("2001:db8::1"), source("2001:db8:0:1::1"));
        assert_eq!(source("::ffff:192.0.2.1"), source("192.0.2.1"));
        assert_ne!(source("::ffff:192.0.2.1"), source("::ffff:192.0.2.2"));
    }
}
