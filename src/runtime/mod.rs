//! The outside world.

pub(crate) mod locale;
