//! The state of play, and how an action changes it. No terminal and no I/O.

pub(crate) mod keypad;
pub(crate) mod words;
