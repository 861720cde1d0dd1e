use std::fmt;

use super::{Point, Stone};

/// A stone that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Who played it.
    pub stone: Stone,
    /// Where.
    pub point: Point,
}

impl Move {
    pub const fn new(stone: Stone, point: Point) -> Self {
        Self { stone, point }
    }
}

/// One side's turn: a stone, or a pass. Move numbers count plies.
///
/// ```
/// use gomoku_record::{self as record, Hints};
///
/// let game = record::read(b"h8 pass i7", &Hints::default())?.get(0)?.game();
/// assert_eq!((game.plies().len(), game.moves().len()), (3, 2));
/// assert_eq!(game.plies()[1].to_string(), "pass");
/// # Ok::<(), record::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ply {
    /// Whose turn it was.
    pub stone: Stone,
    /// Where the stone went; `None` for a pass.
    pub point: Option<Point>,
}

impl Ply {
    pub const fn pass(stone: Stone) -> Self {
        Self { stone, point: None }
    }

    /// The stone that was played; `None` for a pass.
    pub fn as_move(self) -> Option<Move> {
        Some(Move::new(self.stone, self.point?))
    }
}

impl From<Move> for Ply {
    fn from(Move { stone, point }: Move) -> Self {
        Self { stone, point: Some(point) }
    }
}

/// The point, or `pass`: the notation of move lists and JSON, in every language.
impl fmt::Display for Ply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.point {
            Some(point) => point.fmt(f),
            None => f.pad("pass"),
        }
    }
}
