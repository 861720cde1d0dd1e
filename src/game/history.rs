use super::{Move, MoveError, Ply, Point, Position, Rules, Status, Stone};

/// A position with the moves that led to it, and unlimited undo and redo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    position: Position,
    /// The plies played, then those undone. The colours alternate.
    line: Vec<Ply>,
    played: usize,
    /// The stones among the plies played.
    moves: Vec<Move>,
}

impl Game {
    /// A game on an empty board.
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::new(rules))
    }

    /// A game that starts from a position. Undo stops there.
    pub fn from_position(start: Position) -> Self {
        Self { position: start.clone(), start, line: Vec::new(), played: 0, moves: Vec::new() }
    }

    pub fn reserve(&mut self, moves: usize) {
        self.line.reserve(moves);
        self.moves.reserve(moves);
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

    /// The stones played, first to last, without those undone.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The stones and passes played, first to last, without those undone.
    pub fn plies(&self) -> &[Ply] {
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
        self.push(Move::new(stone, point).into());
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

    /// Takes back the last stone and any passes after it, also in a finished game, and
    /// returns the stone.
    pub fn undo(&mut self) -> Option<Move> {
        let last = *self.moves.last()?;
        while self.undo_ply()?.point.is_none() {}
        Some(last)
    }

    /// Plays the stone that was undone last and any passes before it, and returns the stone.
    pub fn redo(&mut self) -> Option<Move> {
        let next = self.line[self.played..].iter().find_map(|ply| ply.as_move())?;
        while self.redo_ply()?.point.is_none() {}
        Some(next)
    }

    /// Takes back the last stone or pass.
    pub fn undo_ply(&mut self) -> Option<Ply> {
        let last = *self.plies().last()?;
        match last.as_move() {
            Some(played) => {
                self.position.take_back(played);
                self.moves.pop();
            }
            None => self.position.set_next(last.stone),
        }
        self.played -= 1;
        self.judge_passes();
        Some(last)
    }

    /// Plays the stone or pass that was undone last.
    pub fn redo_ply(&mut self) -> Option<Ply> {
        let next = *self.line.get(self.played)?;
        match next.as_move() {
            Some(played) => self.position.play_recorded(played).ok()?,
            None => self.position.set_next(next.stone.opponent()),
        }
        self.played += 1;
        self.moves.extend(next.as_move());
        self.judge_passes();
        Some(next)
    }

    /// Gives the turn to `stone`: if it is the other side's, that side passes. Nobody passes in
    /// a game that a line or a foul has ended.
    pub fn pass_to(&mut self, stone: Stone) {
        if self.position.next() != stone && !self.position.is_decided() {
            self.position.set_next(stone);
            self.push(Ply::pass(stone.opponent()));
        }
    }

    /// Plays a ply of a record, by the rules of [`Position::play_recorded`]. A side that
    /// plays out of turn does so after a pass.
    pub fn play_recorded(&mut self, ply: Ply) -> Result<(), MoveError> {
        let Some(played) = ply.as_move() else {
            self.pass_to(ply.stone);
            self.pass_to(ply.stone.opponent());
            return Ok(());
        };
        let in_turn = self.position.next();
        self.position.play_recorded(played)?;
        if in_turn != ply.stone {
            self.push(Ply::pass(in_turn));
        }
        self.push(ply);
        Ok(())
    }

    /// The points played, first to last.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.moves.iter().map(|played| played.point)
    }

    /// The number of the move that put a stone on `point`, from 1.
    pub fn number_of(&self, point: Point) -> Option<usize> {
        Some(self.plies().iter().position(|ply| ply.point == Some(point))? + 1)
    }

    fn push(&mut self, ply: Ply) {
        self.line.truncate(self.played);
        self.line.push(ply);
        self.played += 1;
        self.moves.extend(ply.as_move());
        self.judge_passes();
    }

    /// Two passes in a row draw. A record may go on after them, as after any draw.
    fn judge_passes(&mut self) {
        if let [.., Ply { point: None, .. }, Ply { point: None, .. }] = self.plies()
            && self.rules().rule().has_passes()
        {
            self.position.draw_by_passes();
        }
    }
}
