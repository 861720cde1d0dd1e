use super::{Move, MoveError, Ply, Point, Position, Rules, Status, StepError, Stone};

const MOVES_BEFORE_A_PASS: usize = 3;

/// A position with the moves that led to it, and unlimited undo and redo.
///
/// ```
/// # use gomoku_game::{Game, Rules};
/// let mut game = Game::new(Rules::TIC_TAC_TOE);
/// game.play("b2".parse()?)?;
/// game.undo();
/// assert_eq!(game.position(), game.start());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    position: Position,
    /// The plies played, then those undone. The colours alternate.
    line: Vec<Ply>,
    played: usize,
}

impl Game {
    /// A game on an empty board.
    ///
    /// ```
    /// # use gomoku_game::{Game, Rules, Stone};
    /// assert_eq!(Game::new(Rules::GOMOKU).to_move(), Some(Stone::Black));
    /// ```
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::new(rules))
    }

    /// A game that starts from a position. Undo stops there.
    ///
    /// ```
    /// # use gomoku_game::{Game, Position, Rules};
    /// let mut position = Position::new(Rules::TIC_TAC_TOE);
    /// position.play("b2".parse()?)?;
    /// assert_eq!(Game::from_position(position).undo(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_position(start: Position) -> Self {
        Self { position: start.clone(), start, line: Vec::new(), played: 0 }
    }

    #[doc(hidden)]
    pub fn reserve(&mut self, plies: usize) {
        self.line.reserve(plies);
    }

    /// The board's size, win length and rule.
    ///
    /// ```
    /// # use gomoku_game::{Game, Rule, Rules};
    /// assert_eq!(Game::new(Rules::RENJU).rules().rule(), Rule::Renju);
    /// ```
    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// The position before the first move.
    ///
    /// ```
    /// # use gomoku_game::{Game, Rules};
    /// let mut game = Game::new(Rules::TIC_TAC_TOE);
    /// game.play("b2".parse()?)?;
    /// assert_eq!(game.start().stone_count(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    ///
    /// ```
    /// # use gomoku_game::{Game, Rules};
    /// let mut game = Game::new(Rules::TIC_TAC_TOE);
    /// game.play("b2".parse()?)?;
    /// assert_eq!(game.position().stone_count(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The stones among [`Self::plies`].
    ///
    /// ```
    /// # use gomoku_game::{Game, Move, Rules, Stone};
    /// let mut game = Game::new(Rules::TIC_TAC_TOE);
    /// game.play("b2".parse()?)?;
    /// assert_eq!(game.moves(), [Move::new(Stone::Black, "b2".parse()?)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(&self) -> Vec<Move> {
        self.plies().iter().filter_map(|ply| ply.as_move()).collect()
    }

    /// The stones and passes played, first to last, without those undone.
    ///
    /// ```
    /// # use gomoku_game::{Game, Rules, join_points};
    /// let mut game = Game::new(Rules::RENJU);
    /// for word in ["h8", "h9", "j10"] { game.play(word.parse()?)?; }
    /// game.pass()?;
    /// assert_eq!(join_points(game.plies()), "h8 h9 j10 pass");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn plies(&self) -> &[Ply] {
        &self.line[..self.played]
    }

    /// The side to move; `None` once the game is over.
    ///
    /// ```
    /// # use gomoku_game::{Game, Rules, Stone};
    /// let mut game = Game::new(Rules::TIC_TAC_TOE);
    /// game.play("b2".parse()?)?;
    /// assert_eq!(game.to_move(), Some(Stone::White));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_move(&self) -> Option<Stone> {
        self.position.to_move()
    }

    /// Winner, draw or in progress.
    ///
    /// ```
    /// # use gomoku_game::{Game, Rules, Status, Stone};
    /// let mut game = Game::new(Rules::TIC_TAC_TOE);
    /// for word in ["a1", "a2", "b1", "b2", "c1"] { game.play(word.parse()?)?; }
    /// assert_eq!(game.status(), Status::Won(Stone::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn status(&self) -> Status {
        self.position.status()
    }

    /// The winning line, or nothing. See [`Position::winning_line`].
    ///
    /// ```
    /// # use gomoku_game::{Game, Rules, join_points};
    /// let mut game = Game::new(Rules::TIC_TAC_TOE);
    /// for word in ["a1", "a2", "b1", "b2", "c1"] { game.play(word.parse()?)?; }
    /// assert_eq!(join_points(game.winning_line()), "a1 b1 c1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_line(&self) -> Vec<Point> {
        self.position.winning_line()
    }

    /// Places a stone for the side to move, and forgets the moves that were undone.
    ///
    /// ```
    /// # use gomoku_game::{Game, Rules, Status};
    /// let mut game = Game::new(Rules::TIC_TAC_TOE);
    /// assert_eq!(game.play("b2".parse()?)?, Status::InProgress);
    /// assert!(game.play("b2".parse()?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    /// ```
    /// # use gomoku_game::{Game, Rules, join_points};
    /// let mut game = Game::new(Rules::TIC_TAC_TOE);
    /// game.play_at(0, 2)?;
    /// assert_eq!(join_points(game.plies()), "c1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Self::play`].
    pub fn play_at(&mut self, row: usize, col: usize) -> Result<Status, MoveError> {
        let narrow = |n| u8::try_from(n).unwrap_or(u8::MAX);
        self.play(Point::new(narrow(row), narrow(col)))
    }

    /// Gives up the turn, as renju allows. Two passes in a row draw.
    ///
    /// ```
    /// # use gomoku_game::{Game, Rules, Status};
    /// let mut game = Game::new(Rules::RENJU);
    /// for word in ["h8", "h9", "j10"] { game.play(word.parse()?)?; }
    /// assert_eq!(game.pass()?, Status::InProgress);
    /// assert_eq!(game.pass()?, Status::Draw);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over, is not renju, or has had fewer than three moves.
    pub fn pass(&mut self) -> Result<Status, StepError> {
        self.check_pass()?;
        self.pass_to(self.position.next().opponent());
        Ok(self.status())
    }

    pub(crate) fn check_pass(&self) -> Result<(), StepError> {
        self.to_move().ok_or(MoveError::GameOver)?;
        if !self.rules().rule().has_passes() {
            return Err(StepError::PassOutsideRenju);
        }
        // Stones that were set up count as moves.
        if self.start.stone_count() + self.played < MOVES_BEFORE_A_PASS {
            return Err(StepError::PassTooEarly);
        }
        Ok(())
    }

    /// Takes back the last stone or pass, also in a finished game.
    ///
    /// ```
    /// # use gomoku_game::{Game, Rules};
    /// let mut game = Game::new(Rules::TIC_TAC_TOE);
    /// game.play("b2".parse()?)?;
    /// assert_eq!(game.undo().unwrap().to_string(), "b2");
    /// assert_eq!(game.undo(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<Ply> {
        let last = *self.plies().last()?;
        match last.as_move() {
            Some(played) => self.position.take_back(played),
            None => self.position.set_next(last.stone),
        }
        self.played -= 1;
        self.judge_passes();
        Some(last)
    }

    /// Plays the stone or pass that was undone last.
    ///
    /// ```
    /// # use gomoku_game::{Game, Rules};
    /// let mut game = Game::new(Rules::TIC_TAC_TOE);
    /// game.play("b2".parse()?)?;
    /// let undone = game.undo();
    /// assert_eq!(game.redo(), undone);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn redo(&mut self) -> Option<Ply> {
        let next = *self.line.get(self.played)?;
        match next.as_move() {
            Some(played) => self.position.play_recorded(played).ok()?,
            None => self.position.set_next(next.stone.opponent()),
        }
        self.played += 1;
        self.judge_passes();
        Some(next)
    }

    /// Gives the turn to `stone`: if it is the other side's, that side passes. Nobody passes in
    /// a game that a line or a foul has ended.
    #[doc(hidden)]
    pub fn pass_to(&mut self, stone: Stone) {
        if self.position.next() != stone && !self.position.is_decided() {
            self.position.set_next(stone);
            self.push(Ply::pass(stone.opponent()));
        }
    }

    /// Plays a ply of a record, by the rules of [`Position::play_recorded`]. A side that
    /// plays out of turn does so after a pass.
    #[doc(hidden)]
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
    #[doc(hidden)]
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.plies().iter().filter_map(|ply| ply.point)
    }

    /// The number of the move that put a stone on `point`, from 1.
    #[doc(hidden)]
    pub fn number_of(&self, point: Point) -> Option<usize> {
        Some(self.plies().iter().position(|ply| ply.point == Some(point))? + 1)
    }

    fn push(&mut self, ply: Ply) {
        self.line.truncate(self.played);
        self.line.push(ply);
        self.played += 1;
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
