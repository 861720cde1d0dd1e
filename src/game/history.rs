use super::{MoveError, Point, Position, Rules, Status, Stone};

/// A stone that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Who played it.
    pub stone: Stone,
    /// Where.
    pub point: Point,
}

impl Move {
    pub(crate) const fn new(stone: Stone, point: Point) -> Self {
        Self { stone, point }
    }
}

/// A position with the moves that led to it, and unlimited undo and redo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    position: Position,
    /// The moves played, then those undone.
    line: Vec<Move>,
    played: usize,
}

impl Game {
    /// A game on an empty board.
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::new(rules))
    }

    /// A game that starts from a position. Undo stops there.
    pub fn from_position(start: Position) -> Self {
        Self { position: start.clone(), start, line: Vec::new(), played: 0 }
    }

    /// The board's size, win length and rule.
    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves played, first to last, without those undone.
    pub fn moves(&self) -> &[Move] {
        &self.line[..self.played]
    }

    /// The side to move; `None` once the game is over.
    pub fn to_move(&self) -> Option<Stone> {
        self.position.to_move()
    }

    /// Winner, draw or in progress.
    pub fn status(&self) -> Status {
        self.position.status()
    }

    /// The winning line, or nothing. See [`Position::winning_line`].
    pub fn winning_line(&self) -> Vec<Point> {
        self.position.winning_line()
    }

    /// Places a stone for the side to move, and forgets the moves that were undone.
    ///
    /// # Errors
    /// If the game is over, or the point is outside, occupied or forbidden.
    pub fn play(&mut self, point: Point) -> Result<Status, MoveError> {
        let stone = self.position.next();
        let status = self.position.play(point)?;
        self.push(Move::new(stone, point));
        Ok(status)
    }

    /// Plays at a row and column, both from 0 at the bottom left.
    ///
    /// # Errors
    /// As [`Self::play`].
    pub fn play_at(&mut self, row: usize, col: usize) -> Result<Status, MoveError> {
        let narrow = |n| u8::try_from(n).unwrap_or(u8::MAX);
        self.play(Point::new(narrow(row), narrow(col)))
    }

    /// Takes back the last move, also in a finished game, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let last = *self.moves().last()?;
        self.position.take_back(last);
        self.played -= 1;
        Some(last)
    }

    /// Plays the move that was undone last, and returns it.
    pub fn redo(&mut self) -> Option<Move> {
        let next = *self.line.get(self.played)?;
        self.position.play_recorded(next).ok()?;
        self.played += 1;
        Some(next)
    }

    /// See [`Position::play_recorded`].
    pub(crate) fn play_recorded(&mut self, played: Move) -> Result<(), MoveError> {
        self.position.play_recorded(played)?;
        self.push(played);
        Ok(())
    }

    /// See [`Position::set_next`].
    pub(crate) fn set_next(&mut self, stone: Stone) {
        self.position.set_next(stone);
    }

    /// The points played, first to last.
    pub(crate) fn points(&self) -> impl Iterator<Item = Point> {
        self.moves().iter().map(|played| played.point)
    }

    fn push(&mut self, played: Move) {
        self.line.truncate(self.played);
        self.line.push(played);
        self.played += 1;
    }
}
