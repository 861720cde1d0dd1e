//! A game between two players: the opening, the clocks, and ends that the board does not show.

use std::time::Duration;

use super::opening::Progress;
use super::{
    Clocks, Game, MoveError, Opening, OpeningError, Outcome, Point, Position, Reason, Required,
    Rules, Seat, Step, StepError, Stone, TakenStep, TimeControl, Turn, Zone, fifth_letter,
};

const MOVES_BEFORE_A_PASS: usize = 3;

/// What the players agree on before they start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rules: Rules,
    pub opening: Opening,
    pub clock: Option<TimeControl>,
}

impl Terms {
    /// A free opening and no clock.
    pub fn casual(rules: Rules) -> Self {
        Self { rules, opening: Opening::Free, clock: None }
    }
}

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
    pub fn new(terms: Terms) -> Result<Self, OpeningError> {
        terms.opening.check_fits(terms.rules)?;
        Ok(Self::starting(Position::new(terms.rules), terms))
    }

    /// An empty board, a free opening and no clock.
    pub fn casual(rules: Rules) -> Self {
        Self::from_position(Position::new(rules), None)
    }

    /// A contest with a free opening that starts from set-up stones.
    pub fn from_position(start: Position, clock: Option<TimeControl>) -> Self {
        let terms = Terms { clock, ..Terms::casual(start.rules()) };
        Self::starting(start, terms)
    }

    /// A new game on the same terms, on an empty board.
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

    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub fn rules(&self) -> Rules {
        self.terms.rules
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// The steps taken, first to last.
    pub fn entries(&self) -> &[TakenStep] {
        &self.line[..self.taken]
    }

    /// The steps undone, in the order in which redo takes them.
    pub fn undone(&self) -> &[TakenStep] {
        &self.line[self.taken..]
    }

    /// How the contest ended, on the board or off it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome().or(self.verdict)
    }

    /// Who acts next; `None` once it is over.
    pub fn turn(&self) -> Option<Turn> {
        self.outcome().is_none().then(|| self.progress.turn(self.position().next()))
    }

    /// Whether each seat has its colour for good.
    pub fn colours_settled(&self) -> bool {
        !self.progress.may_swap()
    }

    pub fn is_past_opening(&self) -> bool {
        self.progress.is_over()
    }

    /// How many fifths black has to offer, from when that is known until one is played.
    pub fn fifths_due(&self) -> Option<u8> {
        self.progress.fifths()
    }

    /// Where the next stone may go if nobody swaps on the way to it.
    pub fn next_zone(&self) -> Zone {
        self.progress.next_zone()
    }

    /// The fifths that black has offered, in their order, whether or not one has been kept.
    pub fn offers(&self) -> Vec<Point> {
        let offer = |entry: &TakenStep| match entry.step {
            Step::Offer(point) => Some(point),
            _ => None,
        };
        self.entries().iter().filter_map(offer).collect()
    }

    /// The offers that stand on the board: none once a fifth has been played.
    pub fn open_offers(&self) -> Vec<Point> {
        if self.fifths_due().is_some() { self.offers() } else { Vec::new() }
    }

    /// Who holds a colour now.
    pub fn seat_of(&self, stone: Stone) -> Seat {
        self.progress.seat_of(stone)
    }

    pub fn stone_of(&self, seat: Seat) -> Stone {
        if seat == self.seat_of(Stone::Black) { Stone::Black } else { Stone::White }
    }

    /// What it means to pick a point now.
    pub fn step_at(&self, point: Point) -> Step {
        match self.turn().map(|turn| turn.required) {
            Some(Required::Offer { .. }) => Step::Offer(point),
            _ => Step::Place(point),
        }
    }

    /// The points that the player on turn may pick.
    pub fn open_points(&self) -> Vec<Point> {
        let is_open = |&point: &Point| self.check(self.step_at(point)).is_ok();
        self.position().empty_points().filter(is_open).collect()
    }

    /// Whether the player on turn may take the step.
    pub fn check(&self, step: Step) -> Result<Turn, StepError> {
        let turn = self.turn().ok_or(MoveError::GameOver)?;
        match (turn.required, step) {
            (_, Step::Pass) if !self.rules().rule().has_passes() => {
                Err(StepError::PassOutsideRenju)
            }
            (_, Step::Pass) if !self.is_past_opening() => Err(StepError::PassInOpening),
            (_, Step::Pass) if self.is_too_early_to_pass() => Err(StepError::PassTooEarly),
            (_, Step::Pass) => Ok(()),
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

    /// Stones that were set up count as moves.
    fn is_too_early_to_pass(&self) -> bool {
        self.game.start().stone_count() + self.game.plies().len() < MOVES_BEFORE_A_PASS
    }

    /// Offers must differ under each rotation and reflection that leaves the stones as they are.
    fn check_offer(&self, point: Point) -> Result<(), StepError> {
        self.position().check(point)?;
        let (offers, symmetries) = (self.offers(), self.position().symmetries());
        let is_twin = |&offer: &Point| symmetries.iter().any(|image| image(offer) == point);
        match offers.iter().position(is_twin) {
            _ if offers.contains(&point) => Err(StepError::AlreadyOffered(point)),
            Some(at) => {
                Err(StepError::Symmetric { point, twin: offers[at], letter: fifth_letter(at) })
            }
            None => Ok(()),
        }
    }

    /// Takes a step for the player on turn, who earns the increment if the turn passes.
    pub fn apply(&mut self, step: Step) -> Result<(), StepError> {
        let turn = self.check(step)?;
        self.take(turn, step)
    }

    /// Takes a step whose clocks are already known, from a file or a peer's copy of the game.
    /// There a fifth may come without offers, as it does in a game that starts from given moves,
    /// and a pass may come too early.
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
        entry.ply().map_or(Ok(()), |ply| self.game.play_recorded(ply))?;
        self.progress.advance(entry.step);
        Ok(())
    }

    /// Takes back the last step and any verdict, and sets the clocks back with it.
    pub fn undo(&mut self) -> Option<TakenStep> {
        let last = self.entries().last().copied();
        self.verdict = None;
        if let Some(entry) = last {
            if entry.ply().is_some() {
                self.game.undo_ply();
            }
            self.taken -= 1;
            self.progress = Progress::new(self.terms.opening);
            self.line[..self.taken].iter().for_each(|entry| self.progress.advance(entry.step));
        }
        self.rewind_clocks();
        last
    }

    /// Takes back an end by time, resignation or agreement, and says whether there was one.
    /// The clocks go back to the start of the turn.
    pub fn withdraw_verdict(&mut self) -> bool {
        let had_verdict = self.verdict.take().is_some();
        if had_verdict {
            self.rewind_clocks();
        }
        had_verdict
    }

    pub fn redo(&mut self) -> Option<TakenStep> {
        let entry = *self.undone().first().filter(|_| self.verdict.is_none())?;
        self.enter(entry).ok()?;
        self.taken += 1;
        self.clocks = entry.clocks;
        Some(entry)
    }

    /// The time that each seat has left, in a game with a clock.
    pub fn clocks(&self) -> Option<Clocks> {
        self.terms.clock.map(|_| self.clocks)
    }

    pub fn set_clocks(&mut self, clocks: Clocks) {
        if self.terms.clock.is_some() {
            self.clocks = clocks;
        }
    }

    /// Charges time to the player on turn, who loses if it runs out.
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
    pub fn forfeit(&mut self, loser: Seat, reason: Reason) {
        self.conclude(Outcome::win(self.stone_of(loser.other()), reason));
    }

    /// Ends a running game off the board.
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
