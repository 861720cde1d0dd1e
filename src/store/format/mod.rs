//! The save format: plain SGF, with properties of our own for what SGF cannot say.
//! `docs/reference/storage.md` describes it.

mod read;
mod values;
mod write;

pub(super) use read::{Head, parse, parse_head};

/// Raised whenever an older release would misread a newer save. Version 2 adds renju's openings
/// and passes.
pub(crate) const VERSION: u32 = 2;

/// The names of our own properties.
mod property {
    pub const VERSION: &str = "XV";
    /// Who plays each colour.
    pub const PLAYERS: [&str; 2] = ["XB", "XW"];
    /// The colour of the first seat, where a swap made it white.
    pub const FIRST_SEAT: &str = "XF";
    pub const OPENING: &str = "XO";
    pub const TIME_CONTROL: &str = "XC";
    pub const SEED: &str = "XS";
    /// Black's and white's clocks now.
    pub const CLOCKS: &str = "XL";
    pub const OUTCOME: &str = "XE";
    /// One value for each undone step, with the clocks after it.
    pub const UNDONE: &str = "XU";
    pub use crate::record::{CHOICE, OFFERS};
    /// SGF's own: each colour's clock after a step.
    pub const TIME_LEFT: [&str; 2] = ["BL", "WL"];
}

/// For the fuzzer: whatever loads must be listed, and be saved and loaded again unchanged.
#[cfg(fuzzing)]
#[doc(hidden)]
pub fn check_save(bytes: &[u8]) {
    let head = parse_head(bytes);
    if let Ok(game) = parse(bytes) {
        head.expect("a save that loads is listed");
        let text = game.to_sgf();
        assert_eq!(parse(text.as_bytes()).expect(&text).to_sgf(), text);
    }
}
