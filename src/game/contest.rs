//! A game between two players: the opening, the clocks, and ends that the board does not show.

use std::time::Duration;

use super::opening::Progress;
use super::{
    Clocks, Game, MoveError, Opening, OpeningError, Outcome, Point, Position, Reason, Required,
    Rules, Seat, Step, StepError, Stone, TakenStep, TimeControl, Turn, Zone, fifth_letter,
};

/// What the players agree on before they start.
///
/// ```
/// # use gomoku_game::{Contest, Opening, Rules, Terms};
/// let clock = Some("5+3".parse()?);
/// let contest = Contest::new(Terms { rules: Rules::GOMOKU, opening: Opening::Swap2, clock })?;
/// assert!(contest.clocks().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// The board, the win length and the rule.
    pub rules: Rules,
    /// How the game starts.
    pub opening: Opening,
    /// Each player's time, if it is limited.
    pub clock: Option<TimeControl>,
}

impl Terms {
    /// A free opening and no clock.
    ///
    /// ```
    /// # use gomoku_game::{Opening, Rules, Terms};
    /// assert_eq!(Terms::casual(Rules::GOMOKU).opening, Opening::Free);
    /// ```
    pub fn casual(rules: Rules) -> Self {
        Self { rules, opening: Opening::Free, clock: None }
    }
}

/// A game between two players: the opening, the clocks, and ends that the board does not show.
/// [`Self::turn`] says who has to do what, and [`Self::apply`] does it.
///
/// ```
/// # use gomoku_game::{Choice, Contest, Opening, Required, Rules, Seat, Step, Stone, Terms};
/// let terms = Terms { opening: Opening::Swap, ..Terms::casual(Rules::RENJU) };
/// let mut contest = Contest::new(terms)?;
/// for word in ["h8", "h9", "j10"] { contest.apply(Step::Place(word.parse()?))?; }
/// contest.apply(Step::Choose(Choice::Take(Stone::Black)))?;
/// let turn = contest.turn().unwrap();
/// assert_eq!((turn.seat, turn.required), (Seat::First, Required::Place(Stone::White)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    terms: Terms,
    game: Game,
    /// The steps taken, then those undone.
    line: Vec<TakenStep>,
    taken: usize,
    progress: Progress,
    clocks: Clocks,
    /// An end by time, resignation or agreement.
    verdict: Option<Outcome>,
}

impl Contest {
    /// A contest on an empty board.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Opening, Rules, Terms};
    /// let terms = Terms { opening: Opening::Swap2, ..Terms::casual(Rules::RENJU) };
    /// let contest = Contest::new(terms)?;
    /// assert!(!contest.is_past_opening());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the opening does not fit the rules.
    pub fn new(terms: Terms) -> Result<Self, OpeningError> {
        terms.opening.check_fits(terms.rules)?;
        Ok(Self::starting(Position::new(terms.rules), terms))
    }

    /// An empty board, a free opening and no clock.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Rules, Terms};
    /// assert_eq!(Contest::casual(Rules::GOMOKU).terms(), Terms::casual(Rules::GOMOKU));
    /// ```
    pub fn casual(rules: Rules) -> Self {
        Self::from_position(Position::new(rules), None)
    }

    /// A contest with a free opening that starts from set-up stones.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Position, Rules, Seat};
    /// let mut position = Position::new(Rules::TIC_TAC_TOE);
    /// position.play("b2".parse()?)?;
    /// assert_eq!(Contest::from_position(position, None).turn().unwrap().seat, Seat::Second);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_position(start: Position, clock: Option<TimeControl>) -> Self {
        let terms = Terms { clock, ..Terms::casual(start.rules()) };
        Self::starting(start, terms)
    }

    /// A new game on the same terms, on an empty board.
    #[doc(hidden)]
    #[must_use]
    pub fn rematch(&self) -> Self {
        Self::starting(Position::new(self.terms.rules), self.terms)
    }

    fn starting(start: Position, terms: Terms) -> Self {
        Self {
            terms,
            game: Game::from_position(start),
            line: Vec::new(),
            taken: 0,
            progress: Progress::new(terms.opening),
            clocks: full_clocks(terms.clock),
            verdict: None,
        }
    }

    /// What the players agreed on.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Rules};
    /// assert_eq!(Contest::casual(Rules::GOMOKU).terms().clock, None);
    /// ```
    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// The board's size, win length and rule.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Rules};
    /// assert_eq!(Contest::casual(Rules::RENJU).rules(), Rules::RENJU);
    /// ```
    pub fn rules(&self) -> Rules {
        self.terms.rules
    }

    /// The stones and passes, without the decisions between them.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Rules, Step, join_points};
    /// let mut contest = Contest::casual(Rules::RENJU);
    /// contest.apply(Step::Place("h8".parse()?))?;
    /// assert_eq!(join_points(contest.game().plies()), "h8");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The position now.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Rules, Step, Stone};
    /// let mut contest = Contest::casual(Rules::RENJU);
    /// contest.apply(Step::Place("h8".parse()?))?;
    /// assert_eq!(contest.position().to_move(), Some(Stone::White));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// The steps taken, first to last.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Rules, Step};
    /// let mut contest = Contest::casual(Rules::RENJU);
    /// contest.apply(Step::Place("h8".parse()?))?;
    /// assert_eq!(contest.entries()[0].step, Step::Place("h8".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn entries(&self) -> &[TakenStep] {
        &self.line[..self.taken]
    }

    /// The steps undone, in the order in which redo takes them.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Rules, Step};
    /// let mut contest = Contest::casual(Rules::RENJU);
    /// contest.apply(Step::Place("h8".parse()?))?;
    /// let last = contest.undo().unwrap();
    /// assert_eq!(contest.undone(), [last]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undone(&self) -> &[TakenStep] {
        &self.line[self.taken..]
    }

    /// How the contest ended, on the board or off it.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Outcome, Reason, Rules, Seat, Stone};
    /// let mut contest = Contest::casual(Rules::RENJU);
    /// contest.forfeit(Seat::First, Reason::Resignation);
    /// assert_eq!(contest.outcome(), Some(Outcome::win(Stone::White, Reason::Resignation)));
    /// ```
    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome().or(self.verdict)
    }

    /// Who acts next; `None` once it is over.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Required, Rules, Step, Stone};
    /// let mut contest = Contest::casual(Rules::RENJU);
    /// contest.apply(Step::Place("h8".parse()?))?;
    /// assert_eq!(contest.turn().unwrap().required, Required::Place(Stone::White));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn turn(&self) -> Option<Turn> {
        self.outcome().is_none().then(|| self.progress.turn(self.position().next()))
    }

    /// Whether each seat has its colour for good.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Opening, Rules, Terms};
    /// let terms = Terms { opening: Opening::Swap, ..Terms::casual(Rules::RENJU) };
    /// let contest = Contest::new(terms)?;
    /// assert!(!contest.colours_settled());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn colours_settled(&self) -> bool {
        !self.progress.may_swap()
    }

    /// Whether the opening asks for nothing more.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Rules};
    /// assert!(Contest::casual(Rules::GOMOKU).is_past_opening());
    /// ```
    pub fn is_past_opening(&self) -> bool {
        self.progress.is_over()
    }

    /// How many fifths black has to offer, from when that is known until one is played.
    #[doc(hidden)]
    pub fn fifths_due(&self) -> Option<u8> {
        self.progress.fifths()
    }

    /// Where the next stone may go if nobody swaps on the way to it.
    #[doc(hidden)]
    pub fn next_zone(&self) -> Zone {
        self.progress.next_zone()
    }

    /// The fifths that black has offered, in their order, whether or not one has been kept.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Opening, Rules, Step, Terms, join_points};
    /// let terms = Terms { opening: Opening::Rif, ..Terms::casual(Rules::RENJU) };
    /// let mut contest = Contest::new(terms)?;
    /// for word in ["h8", "h9", "j10", "g8"] { contest.place_given(word.parse()?)?; }
    /// contest.apply(Step::Offer("g9".parse()?))?;
    /// assert_eq!(join_points(contest.offers()), "g9");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn offers(&self) -> Vec<Point> {
        let offer = |entry: &TakenStep| match entry.step {
            Step::Offer(point) => Some(point),
            _ => None,
        };
        self.entries().iter().filter_map(offer).collect()
    }

    /// The offers that stand on the board: none once a fifth has been played.
    #[doc(hidden)]
    pub fn open_offers(&self) -> Vec<Point> {
        if self.fifths_due().is_some() { self.offers() } else { Vec::new() }
    }

    /// Who holds a colour now.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Rules, Seat, Stone};
    /// assert_eq!(Contest::casual(Rules::GOMOKU).seat_of(Stone::White), Seat::Second);
    /// ```
    pub fn seat_of(&self, stone: Stone) -> Seat {
        self.progress.seat_of(stone)
    }

    /// The colour that a seat holds now.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Rules, Seat, Stone};
    /// assert_eq!(Contest::casual(Rules::GOMOKU).stone_of(Seat::First), Stone::Black);
    /// ```
    pub fn stone_of(&self, seat: Seat) -> Stone {
        if seat == self.seat_of(Stone::Black) { Stone::Black } else { Stone::White }
    }

    /// What it means to pick a point now.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Opening, Rules, Step, Terms};
    /// let terms = Terms { opening: Opening::Rif, ..Terms::casual(Rules::RENJU) };
    /// let mut contest = Contest::new(terms)?;
    /// for word in ["h8", "h9", "j10", "g8"] { contest.place_given(word.parse()?)?; }
    /// assert_eq!(contest.step_at("g9".parse()?), Step::Offer("g9".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn step_at(&self, point: Point) -> Step {
        match self.turn().map(|turn| turn.required) {
            Some(Required::Offer { .. }) => Step::Offer(point),
            _ => Step::Place(point),
        }
    }

    /// The points that the player on turn may pick.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Opening, Rules, Terms, join_points};
    /// let terms = Terms { opening: Opening::Pro, ..Terms::casual(Rules::RENJU) };
    /// let contest = Contest::new(terms)?;
    /// assert_eq!(join_points(contest.open_points()), "h8");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn open_points(&self) -> Vec<Point> {
        let is_open = |&point: &Point| self.check(self.step_at(point)).is_ok();
        self.position().empty_points().filter(is_open).collect()
    }

    /// Whether the player on turn may take the step.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Opening, Rules, Step, StepError, Terms};
    /// let terms = Terms { opening: Opening::Swap, ..Terms::casual(Rules::RENJU) };
    /// let mut contest = Contest::new(terms)?;
    /// for word in ["h8", "h9", "j10"] { contest.apply(Step::Place(word.parse()?))?; }
    /// assert_eq!(contest.check(Step::Place("a1".parse()?)), Err(StepError::MustChoose));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// What [`Self::apply`] would refuse it with.
    pub fn check(&self, step: Step) -> Result<Turn, StepError> {
        let turn = self.turn().ok_or(MoveError::GameOver)?;
        match (turn.required, step) {
            (_, Step::Pass) if self.rules().rule().has_passes() && !self.is_past_opening() => {
                Err(StepError::PassInOpening)
            }
            (_, Step::Pass) => self.game.check_pass(),
            (required, Step::Choose(choice)) if required.choices().contains(&choice) => Ok(()),
            (Required::Declare { most }, Step::Declare(count)) if (1..=most).contains(&count) => {
                Ok(())
            }
            (Required::Declare { most }, _) => Err(StepError::MustDeclare(most)),
            (Required::Choose { .. }, Step::Place(_)) => Err(StepError::MustChoose),
            (Required::Offer { .. }, Step::Offer(point)) => self.check_offer(point),
            (Required::Offer { .. }, _) => Err(StepError::MustOffer),
            (Required::Select, Step::Place(point)) if !self.offers().contains(&point) => {
                Err(StepError::NotOffered(point))
            }
            (_, Step::Place(point)) => {
                self.position().check(point)?;
                turn.zone.check(self.rules(), point)
            }
            _ => Err(StepError::NoSuchChoice),
        }?;
        Ok(turn)
    }

    /// Offers must differ under each rotation and reflection that leaves the stones as they are.
    fn check_offer(&self, point: Point) -> Result<(), StepError> {
        self.position().check(point)?;
        let offers = self.offers();
        if offers.contains(&point) {
            return Err(StepError::AlreadyOffered(point));
        }
        let (size, symmetries) = (self.rules().size(), self.position().symmetries());
        for (index, &twin) in offers.iter().enumerate() {
            if symmetries.iter().any(|symmetry| symmetry.apply(twin, size) == point) {
                return Err(StepError::Symmetric { point, twin, letter: fifth_letter(index) });
            }
        }
        Ok(())
    }

    /// Takes a step for the player on turn, who earns the increment if the turn passes.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Opening, Rules, Step, Terms};
    /// let terms = Terms { opening: Opening::Pro, ..Terms::casual(Rules::RENJU) };
    /// let mut contest = Contest::new(terms)?;
    /// assert!(contest.apply(Step::Place("a1".parse()?)).is_err());
    /// contest.apply(Step::Place("h8".parse()?))?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the turn asks for something else, or the opening or the board does not allow it.
    pub fn apply(&mut self, step: Step) -> Result<(), StepError> {
        let turn = self.check(step)?;
        self.take(turn, step)
    }

    /// Takes a step whose clocks are already known, from a file or a peer's copy of the game.
    /// There a fifth may come without offers, as it does in a game that starts from given moves,
    /// and a pass may come too early.
    #[doc(hidden)]
    pub fn apply_timed(&mut self, step: Step, clocks: Clocks) -> Result<(), StepError> {
        match (self.turn(), step) {
            (
                Some(turn @ Turn { required: Required::Offer { number: 1, .. }, .. }),
                Step::Place(point),
            ) => {
                self.position().check(point)?;
                self.take(turn, step)?;
            }
            (Some(turn), Step::Pass) if self.check(step) == Err(StepError::PassTooEarly) => {
                self.take(turn, step)?;
            }
            _ => self.apply(step)?,
        }
        self.set_clocks(clocks);
        self.line[self.taken - 1].clocks = self.clocks;
        Ok(())
    }

    fn take(&mut self, Turn { seat, required, .. }: Turn, step: Step) -> Result<(), StepError> {
        let stone = self.position().next();
        let mut entry = TakenStep { seat, required, step, stone, clocks: self.clocks };
        self.enter(entry)?;
        if let (Some(clock), Some(next)) = (self.terms.clock, self.turn())
            && next.seat != seat
        {
            self.clocks[seat.index()] += clock.increment;
        }
        entry.clocks = self.clocks;
        self.line.truncate(self.taken);
        self.line.push(entry);
        self.taken += 1;
        Ok(())
    }

    fn enter(&mut self, entry: TakenStep) -> Result<(), MoveError> {
        if let Some(ply) = entry.ply() {
            self.game.play_recorded(ply)?;
        }
        self.progress.advance(entry.step);
        Ok(())
    }

    /// Takes back the last step and any verdict, and sets the clocks back with it.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Rules, Step};
    /// let mut contest = Contest::casual(Rules::RENJU);
    /// contest.apply(Step::Place("h8".parse()?))?;
    /// contest.undo();
    /// assert_eq!(contest.position().stone_count(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<TakenStep> {
        let last = self.entries().last().copied();
        self.verdict = None;
        if let Some(entry) = last {
            if entry.ply().is_some() {
                self.game.undo();
            }
            self.taken -= 1;
            self.progress = Progress::new(self.terms.opening);
            for entry in &self.line[..self.taken] {
                self.progress.advance(entry.step);
            }
        }
        self.rewind_clocks();
        last
    }

    /// Takes back an end by time, resignation or agreement, and says whether there was one.
    /// The clocks go back to the start of the turn.
    #[doc(hidden)]
    pub fn withdraw_verdict(&mut self) -> bool {
        let had_verdict = self.verdict.take().is_some();
        if had_verdict {
            self.rewind_clocks();
        }
        had_verdict
    }

    /// Takes the step that was undone last, unless the game has since ended off the board.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Rules, Step};
    /// let mut contest = Contest::casual(Rules::RENJU);
    /// contest.apply(Step::Place("h8".parse()?))?;
    /// let undone = contest.undo();
    /// assert_eq!(contest.redo(), undone);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn redo(&mut self) -> Option<TakenStep> {
        let entry = *self.undone().first().filter(|_| self.verdict.is_none())?;
        self.enter(entry).ok()?;
        self.taken += 1;
        self.clocks = entry.clocks;
        Some(entry)
    }

    /// The time that each seat has left, in a game with a clock.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use gomoku_game::{Contest, Position, Rules};
    /// let contest = Contest::from_position(Position::new(Rules::GOMOKU), Some("1+0".parse()?));
    /// assert_eq!(contest.clocks(), Some([Duration::from_secs(60); 2]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn clocks(&self) -> Option<Clocks> {
        self.terms.clock.map(|_| self.clocks)
    }

    #[doc(hidden)]
    pub fn set_clocks(&mut self, clocks: Clocks) {
        if self.terms.clock.is_some() {
            self.clocks = clocks;
        }
    }

    /// Charges time to the player on turn, who loses if it runs out.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use gomoku_game::{Contest, Outcome, Position, Reason, Rules, Stone};
    /// let mut contest = Contest::from_position(Position::new(Rules::GOMOKU), Some("1+0".parse()?));
    /// contest.spend(Duration::from_secs(60));
    /// assert_eq!(contest.outcome(), Some(Outcome::win(Stone::White, Reason::Time)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn spend(&mut self, elapsed: Duration) {
        if let (Some(_), Some(Turn { seat, .. })) = (self.terms.clock, self.turn()) {
            let left = &mut self.clocks[seat.index()];
            *left = left.saturating_sub(elapsed);
            if left.is_zero() {
                self.forfeit(seat, Reason::Time);
            }
        }
    }

    /// Ends a running game against a seat, by time or resignation.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Reason, Rules, Seat, Stone};
    /// let mut contest = Contest::casual(Rules::RENJU);
    /// contest.forfeit(Seat::Second, Reason::Resignation);
    /// assert_eq!(contest.outcome().unwrap().winner, Some(Stone::Black));
    /// ```
    pub fn forfeit(&mut self, loser: Seat, reason: Reason) {
        self.conclude(Outcome::win(self.stone_of(loser.other()), reason));
    }

    /// Ends a running game off the board.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Outcome, Reason, Rules};
    /// let mut contest = Contest::casual(Rules::RENJU);
    /// contest.conclude(Outcome::draw(Reason::Agreement));
    /// assert_eq!(contest.turn(), None);
    /// ```
    pub fn conclude(&mut self, verdict: Outcome) {
        if self.outcome().is_none() {
            self.verdict = Some(verdict);
        }
    }

    fn rewind_clocks(&mut self) {
        let last = self.entries().last();
        self.clocks = last.map_or(full_clocks(self.terms.clock), |entry| entry.clocks);
    }
}

fn full_clocks(clock: Option<TimeControl>) -> Clocks {
    [clock.map_or(Duration::ZERO, |clock| clock.base); 2]
}
