//! Sessions against each other, and against peers that misbehave, on loopback.

mod games;
mod player;
