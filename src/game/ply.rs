use std::fmt;

use super::{Point, Stone};

/// A stone on a point: a [`Ply`] that is not a pass.
///
/// ```
/// # use gomoku_game::{Game, Move, Point, Rules, Stone};
/// let mut game = Game::new(Rules::TIC_TAC_TOE);
/// game.play("b2".parse()?)?;
/// assert_eq!(game.moves(), [Move { stone: Stone::Black, point: Point::new(1, 1) }]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Who played it.
    pub stone: Stone,
    /// Where.
    pub point: Point,
}

impl Move {
    /// A stone of this colour on this point.
    ///
    /// ```
    /// # use gomoku_game::{Move, Ply, Stone};
    /// let played = Move::new(Stone::White, "h8".parse()?);
    /// assert_eq!(Ply::from(played).to_string(), "h8");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn new(stone: Stone, point: Point) -> Self {
        Self { stone, point }
    }
}

/// One side's turn: a stone, or a pass. Move numbers count plies.
///
/// ```
/// # use gomoku_game::{Game, Ply, Point, Rules, Stone};
/// let mut game = Game::new(Rules::TIC_TAC_TOE);
/// game.play("b2".parse()?)?;
/// assert_eq!(game.plies(), [Ply { stone: Stone::Black, point: Some(Point::new(1, 1)) }]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ply {
    /// Whose turn it was.
    pub stone: Stone,
    /// Where the stone went; `None` for a pass.
    pub point: Option<Point>,
}

impl Ply {
    /// A turn on which this side places no stone.
    ///
    /// ```
    /// # use gomoku_game::{Ply, Stone};
    /// assert_eq!(Ply::pass(Stone::White).to_string(), "pass");
    /// ```
    pub const fn pass(stone: Stone) -> Self {
        Self { stone, point: None }
    }

    /// The stone that was played; `None` for a pass.
    ///
    /// ```
    /// # use gomoku_game::{Move, Ply, Stone};
    /// let played = Move::new(Stone::Black, "h8".parse()?);
    /// assert_eq!(Ply::from(played).as_move(), Some(played));
    /// assert_eq!(Ply::pass(Stone::Black).as_move(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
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
