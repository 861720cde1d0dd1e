//! A game between two machines.
