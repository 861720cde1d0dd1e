//! Sessions against each other, and against peers that misbehave, on loopback.

mod admission;
mod bad_guests;
mod bad_hosts;
mod figures;
mod games;
#[cfg(feature = "relay-tests")]
mod online;
mod outages;
mod player;
mod protocol;
mod proxy;
mod puppet;
#[cfg(feature = "relay-tests")]
pub(crate) mod relay;
mod restarts;
mod versions;
