//! A game between two players: the opening, the clocks, and ends that the board does not show.

use std::time::Duration;

use super::opening::{OpeningError, black_seat};
use super::{
    Choice, Clocks, Game, Move, MoveError, Opening, Outcome, Point, Position, Reason, Required,
    Rules, Seat, Stone, TimeControl, Turn,
};

/// What the players agree on before they start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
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

/// One thing that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Place(Point),
    Choose(Choice),
}

/// A step that was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TakenStep {
    pub seat: Seat,
    pub step: Step,
    /// The colour to move at the time, which is that of a placed stone.
    pub stone: Stone,
    /// The clocks just after the step; zero in a game without any.
    pub clocks: Clocks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepError {
    Move(MoveError),
    NotCentre(Point),
    TooNear(u8, Point),
    MustChoose,
    NoSuchChoice,
}

causes!(StepError { Move(MoveError) });

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Contest {
    terms: Terms,
    game: Game,
    /// The steps taken, then those undone.
    line: Vec<TakenStep>,
    taken: usize,
    choices: Vec<Choice>,
    clocks: Clocks,
    /// An end by time, resignation or agreement.
    verdict: Option<Outcome>,
}

impl Contest {
    pub fn new(terms: Terms) -> Result<Self, OpeningError> {
        terms.opening.check_fits(terms.rules)?;
        let contest = Self::from_position(Position::new(terms.rules), terms.clock);
        Ok(Self { terms, ..contest })
    }

    /// An empty board, a free opening and no clock.
    pub fn casual(rules: Rules) -> Self {
        Self::from_position(Position::new(rules), None)
    }

    /// A contest with a free opening that starts from set-up stones.
    pub fn from_position(start: Position, clock: Option<TimeControl>) -> Self {
        Self {
            terms: Terms { clock, ..Terms::casual(start.rules()) },
            game: Game::from_position(start),
            line: Vec::new(),
            taken: 0,
            choices: Vec::new(),
            clocks: full_clocks(clock),
            verdict: None,
        }
    }

    /// Plays on from a game. Its moves can be undone as far back as they alternate legally.
    pub fn from_game(game: &Game, clock: Option<TimeControl>) -> Self {
        let mut contest = Self::from_position(game.start().clone(), clock);
        let replayed = game.points().try_for_each(|point| contest.place_given(point));
        if replayed.is_ok() && contest.position() == game.position() {
            contest
        } else {
            Self::from_position(game.position().clone(), clock)
        }
    }

    /// A new game on the same terms, on an empty board.
    pub fn rematch(&self) -> Self {
        let fresh = Self::from_position(Position::new(self.terms.rules), self.terms.clock);
        Self { terms: self.terms, ..fresh }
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
        if self.outcome().is_some() {
            return None;
        }
        let next = self.position().next();
        self.opening_turn()
            .or(Some(Turn { seat: self.seat_of(next), required: Required::Place(next) }))
    }

    /// Whether each seat has its colour for good.
    pub fn colours_settled(&self) -> bool {
        self.opening_turn().is_none()
    }

    /// Who plays a colour. Until the colours are settled, the first seat counts as black.
    pub fn seat_of(&self, stone: Stone) -> Seat {
        match stone {
            Stone::Black => black_seat(&self.choices),
            Stone::White => black_seat(&self.choices).other(),
        }
    }

    pub fn stone_of(&self, seat: Seat) -> Stone {
        if seat == self.seat_of(Stone::Black) { Stone::Black } else { Stone::White }
    }

    /// Whether the player on turn may take the step.
    pub fn check(&self, step: Step) -> Result<Turn, StepError> {
        let turn = self.turn().ok_or(MoveError::GameOver)?;
        match (turn.required, step) {
            (Required::Choose { .. }, Step::Place(_)) => return Err(StepError::MustChoose),
            (_, Step::Place(point)) => {
                self.position().check(point)?;
                let placed = self.game.moves().len();
                self.terms.opening.check_point(self.rules(), placed, point)?;
            }
            (Required::Choose { may_add_two }, Step::Choose(choice))
                if may_add_two || choice != Choice::AddTwo => {}
            (_, Step::Choose(_)) => return Err(StepError::NoSuchChoice),
        }
        Ok(turn)
    }

    /// Takes a step for the player on turn, who earns the increment if the turn passes.
    pub fn apply(&mut self, step: Step) -> Result<(), StepError> {
        let seat = self.check(step)?.seat;
        let stone = self.position().next();
        match step {
            Step::Place(point) => drop(self.game.play(point)?),
            Step::Choose(choice) => self.choices.push(choice),
        }
        if let (Some(clock), Some(next)) = (self.terms.clock, self.turn())
            && next.seat != seat
        {
            self.clocks[seat.index()] += clock.increment;
        }
        let clocks = self.clocks;
        self.line.truncate(self.taken);
        self.line.push(TakenStep { seat, step, stone, clocks });
        self.taken += 1;
        Ok(())
    }

    /// Takes a step whose clocks are already known, from a file or a peer.
    pub fn apply_timed(&mut self, step: Step, clocks: Clocks) -> Result<(), StepError> {
        self.apply(step)?;
        self.set_clocks(clocks);
        self.line[self.taken - 1].clocks = self.clocks;
        Ok(())
    }

    /// Places a stone of a starting position: no time is earned, and a choice in its way
    /// is settled so that the first seat stays black.
    pub fn place_given(&mut self, point: Point) -> Result<(), StepError> {
        let clocks = self.clocks;
        if let Some(Turn { seat, required: Required::Choose { .. } }) = self.turn() {
            self.position().check(point)?;
            self.apply_timed(Step::Choose(Choice::Take(self.stone_of(seat))), clocks)?;
        }
        self.apply_timed(Step::Place(point), clocks)
    }

    /// Takes back the last step and any verdict, and sets the clocks back with it.
    pub fn undo(&mut self) -> Option<TakenStep> {
        let last = self.entries().last().copied();
        self.verdict = None;
        if let Some(entry) = last {
            match entry.step {
                Step::Place(_) => drop(self.game.undo()),
                Step::Choose(_) => drop(self.choices.pop()),
            }
            self.taken -= 1;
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
        match entry.step {
            Step::Place(point) => {
                self.game.play_recorded(Move::new(entry.stone, point).into()).ok()?;
            }
            Step::Choose(choice) => self.choices.push(choice),
        }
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

    fn opening_turn(&self) -> Option<Turn> {
        let placed = self.game.moves().len();
        self.terms.opening.turn(placed, &self.choices, self.position().next())
    }
}

fn full_clocks(clock: Option<TimeControl>) -> Clocks {
    [clock.map_or(Duration::ZERO, |clock| clock.base); 2]
}
