//! What a board that is larger than the window remembers from one frame to the next.

use crate::game::Point;

/// Which part of the board is in sight, and what the last frame kept there.
#[derive(Default)]
pub(super) struct Scroll {
    pub first: (u16, u16),
    pub shown: (u16, u16),
    pub cursor: Option<Point>,
    pub last: Option<Point>,
}
