use super::board::{Board, Cell};
use super::{
    Foul, Move, Outcome, Point, Reason, Rule, Rules, Status, Stone, lines, renju, stalemate,
};

/// Why a move was refused. A refused move changes nothing.
///
/// ```
/// # use gomoku_game::{Game, MoveError, Point, Rules};
/// let outside = Point::new(3, 0);
/// assert_eq!(Game::new(Rules::TIC_TAC_TOE).play(outside), Err(MoveError::Outside(outside)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The point is not on the board.
    #[error("{0} is outside the board")]
    Outside(Point),
    /// A stone already stands there.
    #[error("{0} is already taken")]
    Occupied(Point),
    /// Renju forbids the point to black.
    #[error("{0} is forbidden to black: {1}")]
    Forbidden(Point, Foul),
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
}

/// The stones on a board and the side to move, without the moves that led there.
///
/// ```
/// use gomoku_game::{MoveError, Position, Rules, Stone};
///
/// let mut position = Position::new(Rules::GOMOKU);
/// let centre = position.rules().centre();
/// position.play(centre)?;
/// assert_eq!(position.stone_at(centre), Some(Stone::Black));
/// assert_eq!(position.play(centre), Err(MoveError::Occupied(centre)));
/// # Ok::<(), MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    board: Board,
    next: Stone,
    outcome: Option<Outcome>,
    /// A stone of the winning line, once there is one.
    decisive: Option<Point>,
}

impl Position {
    /// The empty board, with black to move.
    ///
    /// ```
    /// # use gomoku_game::{Position, Rules};
    /// assert_eq!(Position::new(Rules::GOMOKU).stones().count(), 0);
    /// ```
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            board: Board::new(rules.size()),
            next: Stone::Black,
            outcome: None,
            decisive: None,
        }
    }

    /// A position from stones in any order and number. If both sides have a winning line,
    /// the side that is not to move has won.
    ///
    /// ```
    /// # use gomoku_game::{Position, Rules, Stone};
    /// let stones = [("a1".parse()?, Stone::White), ("b1".parse()?, Stone::White)];
    /// let position = Position::from_stones(Rules::TIC_TAC_TOE, stones, Stone::White)?;
    /// assert_eq!(position.to_move(), Some(Stone::White));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a stone is outside the board, or two stand on one point.
    pub fn from_stones(
        rules: Rules,
        stones: impl IntoIterator<Item = (Point, Stone)>,
        to_move: Stone,
    ) -> Result<Self, MoveError> {
        let mut position = Self::new(rules);
        for (point, stone) in stones {
            position.check_empty(point)?;
            position.board.set(point, Some(stone));
        }
        position.judge_set_up(to_move);
        Ok(position)
    }

    fn judge_set_up(&mut self, to_move: Stone) {
        self.next = to_move;
        for side in [to_move.opponent(), to_move] {
            let wins =
                |&(point, stone): &(Point, Stone)| stone == side && self.would_win(point, side);
            let winning = self.stones().find(wins);
            if let Some((point, _)) = winning {
                return self.win_at(point, side);
            }
        }
        self.outcome = self.dead_end();
    }

    /// The board's size, win length and rule.
    ///
    /// ```
    /// # use gomoku_game::{Position, Rules};
    /// assert_eq!(Position::new(Rules::RENJU).rules().size(), 15);
    /// ```
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The stone on a point; `None` if the point is empty or outside.
    ///
    /// ```
    /// # use gomoku_game::{Position, Rules, Stone};
    /// let mut position = Position::new(Rules::TIC_TAC_TOE);
    /// position.play("b2".parse()?)?;
    /// assert_eq!(position.stone_at("b2".parse()?), Some(Stone::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn stone_at(&self, point: Point) -> Option<Stone> {
        match self.board.cell(point) {
            Cell::Stone(stone) => Some(stone),
            Cell::Empty | Cell::Edge => None,
        }
    }

    /// Every stone on the board.
    ///
    /// ```
    /// # use gomoku_game::{Point, Position, Rules, Stone};
    /// let mut position = Position::new(Rules::TIC_TAC_TOE);
    /// position.play("b2".parse()?)?;
    /// assert!(position.stones().eq([(Point::new(1, 1), Stone::Black)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stones(&self) -> impl Iterator<Item = (Point, Stone)> {
        let points = self.rules.points();
        points.filter_map(|point| Some((point, self.stone_at(point)?)))
    }

    /// The side to move; `None` once the game is over.
    ///
    /// ```
    /// # use gomoku_game::{Position, Rules, Stone};
    /// let mut position = Position::new(Rules::TIC_TAC_TOE);
    /// position.play("b2".parse()?)?;
    /// assert_eq!(position.to_move(), Some(Stone::White));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_move(&self) -> Option<Stone> {
        self.outcome.is_none().then_some(self.next)
    }

    /// Winner, draw or in progress.
    ///
    /// ```
    /// # use gomoku_game::{Position, Rules, Status, Stone};
    /// let mut position = Position::new(Rules::TIC_TAC_TOE);
    /// for word in ["a1", "a2", "b1", "b2", "c1"] { position.play(word.parse()?)?; }
    /// assert_eq!(position.status(), Status::Won(Stone::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn status(&self) -> Status {
        self.outcome.into()
    }

    /// How the game ended, if it has.
    ///
    /// ```
    /// # use gomoku_game::{Outcome, Position, Reason, Rules, Stone};
    /// let mut position = Position::new(Rules::TIC_TAC_TOE);
    /// for word in ["a1", "a2", "b1", "b2", "c1"] { position.play(word.parse()?)?; }
    /// assert_eq!(position.outcome(), Some(Outcome::win(Stone::Black, Reason::Line)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The whole winning line from its left or lower end, or nothing. Where the last stone
    /// completed several lines, the first of: horizontal, vertical, rising, falling.
    ///
    /// ```
    /// # use gomoku_game::{Position, Rules, join_points};
    /// let mut position = Position::new(Rules::TIC_TAC_TOE);
    /// for word in ["a1", "a2", "b1", "b2", "c1"] { position.play(word.parse()?)?; }
    /// assert_eq!(join_points(position.winning_line()), "a1 b1 c1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_line(&self) -> Vec<Point> {
        self.winning_lines().into_iter().next().unwrap_or_default()
    }

    /// The points that the side to move may not play, with their reasons.
    ///
    /// ```
    /// # use gomoku_game::{Foul, Point, Position, Rules, Stone};
    /// let stones = [(7, 5), (7, 6), (5, 7), (6, 7)].map(|(r, c)| (Point::new(r, c), Stone::Black));
    /// let position = Position::from_stones(Rules::RENJU, stones, Stone::Black)?;
    /// assert_eq!(position.forbidden(), [(Point::new(7, 7), Foul::DoubleThree)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn forbidden(&self) -> Vec<(Point, Foul)> {
        if self.rules.rule() != Rule::Renju || self.to_move() != Some(Stone::Black) {
            return Vec::new();
        }
        let fouls = |point| Some((point, renju::foul(&self.board, point)?));
        self.empty_points().filter_map(fouls).collect()
    }

    /// Whether the side to move may play the point.
    ///
    /// ```
    /// # use gomoku_game::{Position, Rules};
    /// let mut position = Position::new(Rules::TIC_TAC_TOE);
    /// position.play("b2".parse()?)?;
    /// assert!(position.check("a1".parse()?).is_ok());
    /// assert!(position.check("b2".parse()?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// What [`Self::play`] would refuse it with.
    pub fn check(&self, point: Point) -> Result<(), MoveError> {
        if self.outcome.is_some() {
            return Err(MoveError::GameOver);
        }
        self.check_empty(point)?;
        self.foul(point, self.next).map_or(Ok(()), |foul| Err(MoveError::Forbidden(point, foul)))
    }

    /// Places a stone for the side to move.
    ///
    /// ```
    /// # use gomoku_game::{Position, Rules, Status};
    /// let mut position = Position::new(Rules::TIC_TAC_TOE);
    /// assert_eq!(position.play("b2".parse()?)?, Status::InProgress);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over, or the point is outside, occupied or forbidden.
    pub fn play(&mut self, point: Point) -> Result<Status, MoveError> {
        self.check(point)?;
        self.put(Move::new(self.next, point), None);
        Ok(self.status())
    }

    /// Places a stone as tournament referees allow it: after a pass, in a dead position,
    /// or on a forbidden point, which loses.
    pub(super) fn play_recorded(&mut self, played: Move) -> Result<(), MoveError> {
        if self.is_decided() {
            return Err(MoveError::GameOver);
        }
        self.check_empty(played.point)?;
        self.put(played, self.foul(played.point, played.stone));
        Ok(())
    }

    /// Gives the move to a side, as a pass does.
    pub(super) fn set_next(&mut self, stone: Stone) {
        self.next = stone;
        if !self.is_decided() {
            self.outcome = self.dead_end();
        }
    }

    /// Whether a line or a foul has ended the game. A record may go on after any other end.
    pub(super) fn is_decided(&self) -> bool {
        self.outcome.is_some_and(|end| matches!(end.reason, Reason::Line | Reason::Foul(_)))
    }

    /// Ends a game that is still going on.
    pub(super) fn draw_by_passes(&mut self) {
        self.outcome = self.outcome.or(Some(Outcome::draw(Reason::Passes)));
    }

    /// The side whose turn it is, or would be had the game not ended.
    #[doc(hidden)]
    #[inline]
    pub fn next(&self) -> Stone {
        self.next
    }

    /// How many stones are on the board.
    ///
    /// ```
    /// # use gomoku_game::{Position, Rules};
    /// let mut position = Position::new(Rules::TIC_TAC_TOE);
    /// position.play("b2".parse()?)?;
    /// assert_eq!(position.stone_count(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stone_count(&self) -> usize {
        self.board.stones()
    }

    /// The points without a stone, forbidden ones too, column by column from a1.
    ///
    /// ```
    /// # use gomoku_game::{Position, Rules};
    /// let mut position = Position::new(Rules::TIC_TAC_TOE);
    /// position.play("b2".parse()?)?;
    /// assert_eq!(position.empty_points().count(), 8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn empty_points(&self) -> impl Iterator<Item = Point> {
        let points = self.rules.points();
        points.filter(|&point| self.board.cell(point) == Cell::Empty)
    }

    /// Whether a `stone` at `point` would complete a winning line.
    ///
    /// ```
    /// # use gomoku_game::{Position, Rules, Stone};
    /// let mut position = Position::new(Rules::TIC_TAC_TOE);
    /// for word in ["a1", "a2", "b1"] { position.play(word.parse()?)?; }
    /// assert!(position.would_win("c1".parse()?, Stone::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn would_win(&self, point: Point, stone: Stone) -> bool {
        let mut runs = lines::winning_runs(&self.board, self.rules, point, stone);
        runs.next().is_some()
    }

    /// What a `stone` at the empty `point` would be forbidden for.
    #[doc(hidden)]
    pub fn foul(&self, point: Point, stone: Stone) -> Option<Foul> {
        let restricted = self.rules.rule() == Rule::Renju && stone == Stone::Black;
        restricted.then(|| renju::foul(&self.board, point))?
    }

    /// Every line that the last stone completed.
    #[doc(hidden)]
    pub fn winning_lines(&self) -> Vec<Vec<Point>> {
        match (self.decisive, self.status()) {
            (Some(point), Status::Won(stone)) => self.lines_through(point, stone),
            _ => Vec::new(),
        }
    }

    /// The position with one more stone on an empty point, for looking at shapes: whose turn it
    /// is and whether the game is over stay as they are.
    #[doc(hidden)]
    #[must_use]
    pub fn with(&self, Move { stone, point }: Move) -> Self {
        let mut position = self.clone();
        position.board.set(point, Some(stone));
        position
    }

    /// The winning lines that a `stone` at `point` completes.
    #[doc(hidden)]
    pub fn lines_through(&self, point: Point, stone: Stone) -> Vec<Vec<Point>> {
        lines::winning_runs(&self.board, self.rules, point, stone)
            .map(|(direction, run)| {
                let steps = run.first..=run.last;
                steps.filter_map(|steps| point.step(direction, steps)).collect()
            })
            .collect()
    }

    pub(super) fn take_back(&mut self, played: Move) {
        self.board.set(played.point, None);
        self.decisive = None;
        self.outcome = None;
        self.set_next(played.stone);
    }

    fn check_empty(&self, point: Point) -> Result<(), MoveError> {
        match self.board.cell(point) {
            Cell::Empty => Ok(()),
            Cell::Stone(_) => Err(MoveError::Occupied(point)),
            Cell::Edge => Err(MoveError::Outside(point)),
        }
    }

    fn put(&mut self, Move { stone, point }: Move, foul: Option<Foul>) {
        self.board.set(point, Some(stone));
        self.next = stone.opponent();
        if let Some(foul) = foul {
            self.outcome = Some(Outcome::win(self.next, Reason::Foul(foul)));
        } else if self.would_win(point, stone) {
            self.win_at(point, stone);
        } else {
            self.outcome = self.dead_end();
        }
    }

    fn win_at(&mut self, point: Point, stone: Stone) {
        self.outcome = Some(Outcome::win(stone, Reason::Line));
        self.decisive = Some(point);
    }

    /// How the game ends here, if it does so without a line.
    fn dead_end(&self) -> Option<Outcome> {
        if self.board.empties() == 0 {
            Some(Outcome::draw(Reason::BoardFull))
        } else if !self.has_line_left() {
            Some(Outcome::draw(Reason::NoLineLeft))
        } else if self.empty_points().all(|point| self.foul(point, self.next).is_some()) {
            let winner = stalemate::white_wins(&self.board, self.rules).then_some(Stone::White);
            Some(Outcome { winner, reason: Reason::NoLegalMove })
        } else {
            None
        }
    }

    /// Whether some line could still be filled by `stone` with so many moves, and would win.
    #[doc(hidden)]
    pub fn can_complete(&self, stone: Stone, moves: usize) -> bool {
        lines::can_complete(&self.board, self.rules, stone, moves)
    }

    /// Each side has half of the empty points to come, unless black has to pass.
    fn has_line_left(&self) -> bool {
        let empties = self.board.empties();
        // Every foul needs five points in a row that white has no stone on.
        let black_may_foul = || {
            let freestyle = self.rules.with_rule(Rule::Freestyle).unwrap_or(self.rules);
            self.rules.rule() == Rule::Renju
                && lines::can_complete(&self.board, freestyle, Stone::Black, empties)
        };
        self.can_complete(self.next, empties.div_ceil(2))
            || self.can_complete(self.next.opponent(), empties / 2)
            || (black_may_foul() && self.can_complete(Stone::White, empties))
    }
}
