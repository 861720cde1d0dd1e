//! Scripted and random games, for the tests of this crate and of those above it.

use fastrand::Rng;

use super::{
    Choice, Contest, Foul, Move, Opening, Point, Position, Rule, Rules, Seat, Step, Stone, Terms,
};

#[doc(hidden)]
impl Terms {
    pub fn renju(opening: Opening) -> Self {
        Self { opening, ..Self::casual(Rules::RENJU) }
    }
}

#[doc(hidden)]
impl Contest {
    /// The step that a word means now, as line mode has it.
    pub fn step_named(&self, word: &str) -> Step {
        let held = self.stone_of(self.turn().map_or(Seat::First, |turn| turn.seat));
        match word {
            "keep" => Step::Choose(Choice::Take(held)),
            "swap" => Step::Choose(Choice::Take(held.opponent())),
            "add" => Step::Choose(Choice::AddTwo),
            "ten" => Step::Choose(Choice::OfferTen),
            "pass" => Step::Pass,
            _ => word.parse().map_or_else(|_| self.step_at(word.parse().unwrap()), Step::Declare),
        }
    }

    pub fn scripted(terms: Terms, script: &str) -> Self {
        let mut contest = Self::new(terms).unwrap();
        for word in script.split_whitespace() {
            contest.apply(contest.step_named(word)).expect(word);
        }
        contest
    }

    /// A legal step, with a pass now and then.
    pub fn random_step(&self, rng: &mut Rng) -> Step {
        let required = self.turn().unwrap().required;
        let mut steps: Vec<_> = self.position().empty_points().map(|at| self.step_at(at)).collect();
        steps.extend(required.choices().into_iter().map(Step::Choose));
        steps.extend((1..=12).map(Step::Declare));
        rng.shuffle(&mut steps);
        if rng.u8(..20) == 0 {
            steps.insert(0, Step::Pass);
        }
        steps.into_iter().find(|&step| self.check(step).is_ok()).unwrap()
    }
}

/// A legal move, more often than not beside a stone of its own colour, so that rows grow.
pub fn random_move(position: &Position, rng: &mut Rng) -> Option<Point> {
    let own: Vec<_> = position.stones().filter(|&(_, stone)| stone == position.next()).collect();
    let beside = rng
        .choice(own)
        .and_then(|(point, _)| point.step((rng.i8(-1..=1), rng.i8(-1..=1)), rng.i8(1..=2)));
    let mut anywhere: Vec<_> = position.empty_points().collect();
    rng.shuffle(&mut anywhere);
    beside.into_iter().chain(anywhere).find(|&point| position.check(point).is_ok())
}

/// A renju board that is full but for a few points, most of them forbidden to black.
pub fn crowded_position(rng: &mut Rng, next: Stone) -> Position {
    let rules = Rules::new(7, 5).unwrap().with_rule(Rule::Renju).unwrap();
    loop {
        let mut board = [(); 7].map(|()| [(); 7].map(|()| rng.choice(Stone::BOTH)));
        // A white column with gaps, through which black has rows of its own.
        let col = rng.usize(1..6);
        (0..rng.usize(3..7)).for_each(|row| board[row][col] = Some(Stone::White));
        for _ in 0..rng.usize(1..=3) {
            let row = rng.usize(..6);
            board[row][..6].fill(Some(Stone::Black));
            board[row][col] = None;
        }
        for _ in 0..rng.usize(..3) {
            board[rng.usize(..7)][rng.usize(..7)] = None;
        }
        let stone = |at: Point| Some((at, board[usize::from(at.row())][usize::from(at.col())]?));
        let position =
            Position::from_stones(rules, rules.points().filter_map(stone), next).unwrap();
        let is_overline = |(at, stone)| position.foul(at, stone) == Some(Foul::Overline);
        if !position.is_decided() && !position.stones().any(is_overline) {
            return position;
        }
    }
}

/// 1, 0 or -1 for the side to move, with passes and without the early draw.
pub fn value_with_passes(position: &Position, after_pass: bool) -> i8 {
    let stone = position.next();
    let legal: Vec<_> =
        position.empty_points().filter(|&at| position.foul(at, stone).is_none()).collect();
    if legal.iter().any(|&point| position.would_win(point, stone)) {
        return 1;
    }
    let reply = |mut next: Position, is_pass| {
        next.set_next(stone.opponent());
        -value_with_passes(&next, is_pass)
    };
    let passed = if after_pass { 0 } else { reply(position.clone(), true) };
    let played = legal.iter().map(|&point| reply(position.with(Move::new(stone, point)), false));
    played.fold(passed, i8::max)
}
