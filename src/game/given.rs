//! Starting a contest from moves that say nothing of the decisions between them.

use super::{Choice, Contest, Game, Point, Required, Step, StepError, Terms, TimeControl};

/// What is declared on the way to a given stone: as many fifths as the RIF opening has.
const USUAL_FIFTHS: u8 = 2;

impl Contest {
    /// Plays on from a game. Its moves can be undone as far back as they alternate legally.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Game, Rules, Seat};
    /// let mut game = Game::new(Rules::TIC_TAC_TOE);
    /// game.play("b2".parse()?)?;
    /// assert_eq!(Contest::from_game(&game, None).turn().unwrap().seat, Seat::Second);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_game(game: &Game, clock: Option<TimeControl>) -> Self {
        let replayed = Self::from_position(game.start().clone(), clock).after_moves_of(game);
        replayed.unwrap_or_else(|| Self::from_position(game.position().clone(), clock))
    }

    /// Plays on from a game under an opening, with whatever phase is then due. `None` unless the
    /// game could have begun that way.
    #[doc(hidden)]
    pub fn from_line(game: &Game, terms: Terms) -> Option<Self> {
        Self::new(terms).ok()?.after_moves_of(game)
    }

    fn after_moves_of(mut self, game: &Game) -> Option<Self> {
        for ply in game.plies() {
            self.take_given(ply.point.map_or(Step::Pass, Step::Place)).ok()?;
        }
        (self.position() == game.position()).then_some(self)
    }

    /// Places a given stone. No time is earned, nobody swaps on the way to it, and a fifth needs
    /// no offers. A stone that is refused changes nothing.
    ///
    /// ```
    /// # use gomoku_game::{Contest, Opening, Required, Rules, Terms};
    /// let terms = Terms { opening: Opening::Rif, ..Terms::casual(Rules::RENJU) };
    /// let mut contest = Contest::new(terms)?;
    /// for word in ["h8", "h9", "j10", "g8"] { contest.place_given(word.parse()?)?; }
    /// assert_eq!(contest.turn().unwrap().required, Required::Offer { number: 1, count: 2 });
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the opening or the board does not allow the stone.
    pub fn place_given(&mut self, point: Point) -> Result<(), StepError> {
        self.take_given(Step::Place(point))
    }

    #[doc(hidden)]
    pub fn pass_given(&mut self) -> Result<(), StepError> {
        match self.check(Step::Pass) {
            Err(early @ StepError::PassTooEarly) => Err(early),
            _ => self.take_given(Step::Pass),
        }
    }

    fn take_given(&mut self, step: Step) -> Result<(), StepError> {
        let clocks = self.clocks().unwrap_or_default();
        let after = |decision| {
            let mut contest = self.clone();
            contest.apply_timed(decision, clocks)?;
            contest.take_given(step).map(|()| contest)
        };
        *self = match self.turn().map(|turn| turn.required) {
            Some(Required::Choose { held, third }) => {
                let kept = after(Step::Choose(Choice::Take(held)));
                // A fifth outside the zone can only have been one of the ten.
                match (kept, third) {
                    (Err(StepError::Zone(..)), Some(ten @ Choice::OfferTen)) => {
                        after(Step::Choose(ten))
                    }
                    (kept, _) => kept,
                }?
            }
            Some(Required::Declare { .. }) => after(Step::Declare(USUAL_FIFTHS))?,
            _ => return self.apply_timed(step, clocks),
        };
        Ok(())
    }
}
