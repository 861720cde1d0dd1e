//! The computer's steps in an opening, by a small minimax over the contest's own turns.
//!
//! It knows no opening by name. It tries steps on a copy of the contest, and searches where the
//! stones decide. A value is a score for the player on turn, whichever colour they end up with.
//! A function that is given `shares` spends at most one of so many parts of the step's limits.
//! A stone is played only after a longer search has checked it.

#[doc(hidden)]
pub mod book;

use fastrand::Rng;

use super::{Analysis, Engine, Limits, Stop};
use gomoku_game::{Choice, Contest, Point, Position, Required, Step, Turn, Zone};

/// A lead below this is within the search's error, so such steps count as equally good.
pub(crate) const DOUBT: i32 = 25;
/// A lead that is not worth a check of another stone.
const NEARLY_EVEN: i32 = 100;
/// The most fifths that it declares. Beyond these, the last one simply loses.
const MOST_FIFTHS: u8 = 10;
/// How many stones are tried where the search cannot rank them, as later decisions set their worth.
const TRIES: usize = 6;
/// How many answers to each of those are tried.
const ANSWERS: usize = 3;
/// A survey of the stones takes one share of the step's limits, and so does each check of one.
const SHARES: u32 = 6;
/// A swap or a selection needs no check, and so can take more.
const DECISION_SHARES: u32 = 4;
/// How many points compete to be the stone that makes the position even: all of Taraguchi's fifths.
const EVEN_POINTS: usize = 81;
/// The stones of the 26 openings.
const OPENING_STONES: usize = 3;
/// With fewer nodes, a search for several lines may not finish its first depth.
const LEAST_NODES: u64 = 2000;

/// A step or a point, with its value to the player who takes it.
#[derive(Clone, Copy)]
struct Scored<T> {
    pick: T,
    value: i32,
}

#[doc(hidden)]
pub struct OpeningPlayer<'a> {
    engine: &'a mut Engine,
    /// For the whole step.
    limits: Limits,
    rng: &'a mut Rng,
    stop: &'a Stop,
    /// The answers so far. Decisions leave the position as it is, and ask again.
    known: Vec<Answered>,
    has_book: bool,
}

/// Which moves of a position are looked for.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Best,
    MostEven,
}

#[derive(PartialEq)]
struct Question {
    position: Position,
    zone: Zone,
    wanted: Wanted,
}

struct Answered {
    question: Question,
    shares: u32,
    lines: Vec<Scored<Point>>,
}

#[doc(hidden)]
impl<'a> OpeningPlayer<'a> {
    pub fn new(engine: &'a mut Engine, limits: Limits, rng: &'a mut Rng, stop: &'a Stop) -> Self {
        Self { engine, limits, rng, stop, known: Vec::new(), has_book: false }
    }

    pub(crate) fn with_book(self, has_book: bool) -> Self {
        Self { has_book, ..self }
    }

    /// Whether the turn needs more thought than a search for the best move.
    pub(crate) fn is_needed(contest: &Contest, turn: Turn) -> bool {
        !matches!(turn.required, Required::Place(_)) || precedes_offers(contest)
    }

    /// The step of the player on turn; `None` once the contest is over.
    pub fn decide(mut self, contest: &Contest) -> Option<Step> {
        let turn = contest.turn()?;
        let (position, open) = (contest.position(), contest.open_points());
        let (is_renju, stones) = (contest.terms().opening.is_renju(), position.stone_count());
        Some(match turn.required {
            // The stones that are still to come make up for anything.
            Required::Propose { .. } if is_renju && stones + 1 < OPENING_STONES => {
                Step::Place(*self.shuffled(open).first()?)
            }
            Required::Choose { .. } if is_renju && stones < OPENING_STONES => {
                Step::Choose(*self.shuffled(turn.required.choices()).first()?)
            }
            // Each offer is the best of what is left.
            Required::Offer { count, .. } => {
                let shares = SHARES + u32::from(count);
                Step::Offer(self.best_among(position, open, 1, shares).first()?.pick)
            }
            Required::Select => Step::Place(self.select(position, open)?),
            Required::Declare { .. } if precedes_fifth(contest) => {
                let mut steps = self.decisions(contest, turn, DECISION_SHARES);
                steps.sort_by_key(|step| -step.value);
                self.checked(contest, turn, &steps)?
            }
            Required::Choose { .. } | Required::Declare { .. } => {
                self.best_decision(contest, turn, DECISION_SHARES)?
            }
            Required::Place(_) => {
                let steps = self.fourths(contest, turn, MOST_FIFTHS.into(), SHARES);
                let steps = self.varied(steps);
                self.checked(contest, turn, &steps)?
            }
            // The player's next stone will be checked.
            Required::Propose { left: 2.., .. } if !is_renju => {
                let mut steps = self.proposals(contest, turn, open);
                steps.sort_by_key(|step| -step.value.min(-DOUBT));
                steps.first()?.pick
            }
            Required::Propose { .. } => {
                let steps = self.proposals(contest, turn, open);
                let steps = self.varied(steps);
                self.checked(contest, turn, &steps)?
            }
        })
    }

    /// The best first. Chance decides among those within [`DOUBT`] of each other.
    fn varied(&mut self, mut steps: Vec<Scored<Step>>) -> Vec<Scored<Step>> {
        steps.sort_by_cached_key(|step| self.rng.i32(0..2 * DOUBT) - step.value);
        steps
    }

    /// Checks the steps in turn, until none is left that the survey puts clearly higher.
    fn checked(&mut self, contest: &Contest, turn: Turn, steps: &[Scored<Step>]) -> Option<Step> {
        let mut best: Option<Scored<Step>> = None;
        for step in steps.iter().take(SHARES as usize - 1) {
            if best.is_some_and(|best| best.value >= step.value.min(0) - NEARLY_EVEN) {
                break;
            }
            let checked = match self.start_of_play(contest, step.pick) {
                Some(start) => vec![Scored { value: -self.lead(&start), ..*step }],
                None => self.judged(contest, turn, vec![step.pick], SHARES),
            };
            best = checked.into_iter().chain(best).max_by_key(|step| step.value);
        }
        Some(best?.pick)
    }

    /// The position from which the game will be played, if the step settles it and leaves the
    /// other player the choice of colours.
    fn start_of_play(&mut self, contest: &Contest, step: Step) -> Option<Position> {
        let next = after(contest, step)?;
        let (mut position, turn) = (next.position().clone(), next.turn()?);
        match (step, turn.required) {
            (Step::Declare(count), _) => {
                // White will keep the worst of the fifths.
                let fifths = self.moves(&next, Zone::Anywhere, Wanted::Best, count.into(), SHARES);
                position.play(fifths.last()?.pick).ok()?;
                Some(position)
            }
            (_, Required::Declare { .. }) if precedes_fifth(&next) => {
                let declaration = self.best_decision(&next, turn, SHARES)?;
                self.start_of_play(&next, declaration)
            }
            _ => leads_to_play(&next).then_some(position),
        }
    }

    /// The most that either colour is ahead by at the last few depths. A score that swings is
    /// likely to swing on.
    fn lead(&mut self, position: &Position) -> i32 {
        let (limits, mut leads) = (self.share(SHARES), Vec::new());
        let mut note = |now: &Analysis| leads.push(now.lines[0].score.value().abs());
        let last = self.engine.analyze(position, &limits, self.stop, &mut note);
        last.inspect(note);
        leads.into_iter().rev().take(4).max().unwrap_or(0)
    }

    /// The offered fifth that is worst for black.
    fn select(&mut self, position: &Position, offered: Vec<Point>) -> Option<Point> {
        let count = offered.len();
        Some(self.best_among(position, offered, count, DECISION_SHARES).last()?.pick)
    }

    /// What the contest is worth to the player on turn.
    fn value(&mut self, contest: &Contest, turn: Turn, shares: u32) -> i32 {
        let best =
            |steps: Vec<Scored<Step>>| steps.iter().map(|step| step.value).max().unwrap_or(0);
        match turn.required {
            Required::Choose { .. } | Required::Declare { .. } => {
                best(self.decisions(contest, turn, shares))
            }
            // White will keep the worst of them.
            Required::Offer { count, .. } => self.nth_best(contest, turn.zone, count, shares),
            _ if precedes_offers(contest) => best(self.fourths(contest, turn, ANSWERS, shares)),
            // Two stones can make anything even. That is worth a little, since the other player
            // must then judge a position that they have not prepared.
            Required::Propose { left: 2.., .. } => DOUBT,
            Required::Propose { .. } if precedes_fifth(contest) => {
                self.most_even_fifth(contest, turn.zone, shares)
            }
            // A weaker stone gives away any lead, but no stone makes up for being behind.
            Required::Propose { .. } => self.nth_best(contest, turn.zone, 1, shares).min(0),
            Required::Place(_) | Required::Select => self.nth_best(contest, turn.zone, 1, shares),
        }
    }

    /// Each of the steps, with its value to the player who takes it.
    fn judged(
        &mut self,
        contest: &Contest,
        turn: Turn,
        steps: Vec<Step>,
        shares: u32,
    ) -> Vec<Scored<Step>> {
        let mut judged = Vec::new();
        for step in steps {
            let Some(after) = after(contest, step) else { continue };
            let value = match after.turn() {
                Some(next) if next.seat == turn.seat => self.value(&after, next, shares),
                Some(next) => -self.value(&after, next, shares),
                None => 0,
            };
            judged.push(Scored { pick: step, value });
        }
        judged
    }

    /// Of equal decisions, the last.
    fn best_decision(&mut self, contest: &Contest, turn: Turn, shares: u32) -> Option<Step> {
        Some(self.decisions(contest, turn, shares).into_iter().max_by_key(|step| step.value)?.pick)
    }

    /// The most fifths come first, so that their search serves the rest. Keeping the colour to
    /// move comes last, which wins it a tie: it is then not behind.
    fn decisions(&mut self, contest: &Contest, turn: Turn, shares: u32) -> Vec<Scored<Step>> {
        let mut choices = turn.required.choices();
        choices.sort_by_key(|&choice| match choice {
            Choice::Take(stone) => 1 + u8::from(stone == contest.position().next()),
            Choice::AddTwo | Choice::OfferTen => 0,
        });
        let steps = match turn.required {
            Required::Declare { most } => {
                (1..=most.min(MOST_FIFTHS)).rev().map(Step::Declare).collect()
            }
            _ => choices.into_iter().map(Step::Choose).collect(),
        };
        self.judged(contest, turn, steps, shares)
    }

    /// White's likeliest fourth stones. Before a swap, too strong a stone is as bad as a weak one.
    fn fourths(
        &mut self,
        contest: &Contest,
        turn: Turn,
        count: usize,
        shares: u32,
    ) -> Vec<Scored<Step>> {
        let mut lines = self.moves(contest, turn.zone, Wanted::Best, count, 4 * shares);
        if !contest.colours_settled() {
            lines.retain(|line| line.value <= NEARLY_EVEN);
            if lines.len() < count.min(ANSWERS) {
                lines = self.moves(contest, turn.zone, Wanted::MostEven, count, 4 * shares);
            }
        }
        let steps = lines.iter().map(|line| Step::Place(line.pick)).collect();
        self.judged(contest, turn, steps, 2 * shares * count as u32)
    }

    /// What the fifth stone is worth to the player who must place it before a swap.
    fn most_even_fifth(&mut self, contest: &Contest, zone: Zone, shares: u32) -> i32 {
        // The same search tells whether ten fifths hold.
        let lines = self.moves(contest, Zone::Anywhere, Wanted::Best, MOST_FIFTHS.into(), shares);
        if lines.last().is_some_and(|last| last.value > 0) {
            return -DOUBT;
        }
        let within = lines.iter().filter(|line| zone.contains(contest.rules(), line.pick));
        within.map(|line| -line.value.abs()).max().unwrap_or(0)
    }

    /// Stones that leave the other player little to gain by choosing a colour.
    fn proposals(&mut self, contest: &Contest, turn: Turn, open: Vec<Point>) -> Vec<Scored<Step>> {
        let position = contest.position();
        if precedes_offers(contest) {
            return self.fourths(contest, turn, MOST_FIFTHS.into(), SHARES);
        }
        let mut points = self.shuffled(open);
        let placed = points.first().and_then(|&point| after(contest, Step::Place(point)));
        if placed.as_ref().is_some_and(leads_to_play) {
            let mut lines = self.in_book(position, &points);
            // Where even the last of the book's moves is ahead, the even ones are not in it.
            if lines.last().is_none_or(|last| last.value > 0) {
                // The only even stone may be the best one, which chance must not leave out.
                let best =
                    self.search(position, points.clone(), self.share(4 * SHARES).lines(ANSWERS));
                points.sort_by_key(|&point| best.iter().all(|line| line.pick != point));
                points.truncate(EVEN_POINTS);
                let limits = self.share(4 * SHARES / 3).nearest_to(0).lines(TRIES);
                lines = self.search(position, points, limits);
            }
            let even = |line: Scored<Point>| Scored {
                pick: Step::Place(line.pick),
                value: -line.value.abs(),
            };
            return lines.into_iter().map(even).collect();
        }
        // The first stone goes anywhere, and the next ones stay in touch with it.
        let is_near = |point: Point| position.stones().any(|(at, _)| at.distance(point) <= 2);
        points.sort_by_key(|&point| !is_near(point));
        let (size, symmetries) = (position.rules().size(), position.symmetries());
        let mut tries = Vec::new();
        for point in points {
            let is_new = |&tried: &Point| {
                symmetries.iter().all(|symmetry| symmetry.apply(tried, size) != point)
            };
            if tries.len() < TRIES && tries.iter().all(is_new) {
                tries.push(point);
            }
        }
        let shares = 2 * SHARES * tries.len() as u32;
        self.judged(contest, turn, tries.into_iter().map(Step::Place).collect(), shares)
    }

    fn nth_best(&mut self, contest: &Contest, zone: Zone, n: u8, shares: u32) -> i32 {
        self.moves(contest, zone, Wanted::Best, n.into(), shares)
            .last()
            .map_or(0, |line| line.value)
    }

    fn moves(
        &mut self,
        contest: &Contest,
        zone: Zone,
        wanted: Wanted,
        count: usize,
        shares: u32,
    ) -> Vec<Scored<Point>> {
        let position = contest.position();
        let question = Question { position: position.clone(), zone, wanted };
        for known in &self.known {
            if known.question == question && known.lines.len() >= count && known.shares <= shares {
                return known.lines[..count].to_vec();
            }
        }
        let points = position.empty_points().filter(|&at| zone.contains(contest.rules(), at));
        let lines = match wanted {
            Wanted::Best => self.best_among(position, points.collect(), count, shares),
            Wanted::MostEven => self.search(
                position,
                points.collect(),
                self.share(shares).nearest_to(0).lines(count),
            ),
        };
        self.known.push(Answered { question, shares, lines: lines.clone() });
        lines
    }

    /// By the book, if it has so many of these points.
    fn best_among(
        &mut self,
        position: &Position,
        points: Vec<Point>,
        count: usize,
        shares: u32,
    ) -> Vec<Scored<Point>> {
        match self.in_book(position, &points).get(..count) {
            Some(lines) => lines.to_vec(),
            None => self.search(position, points, self.share(shares).lines(count)),
        }
    }

    fn in_book(&self, position: &Position, points: &[Point]) -> Vec<Scored<Point>> {
        let known = book::best_moves(position, |point| self.has_book && points.contains(&point));
        known.iter().map(|it| Scored { pick: it.point, value: it.score.value() }).collect()
    }

    fn search(
        &mut self,
        position: &Position,
        among: Vec<Point>,
        limits: Limits,
    ) -> Vec<Scored<Point>> {
        let analysis = self.engine.analyze_among(position, among, &limits, self.stop, |_| ());
        let lines = analysis.into_iter().flat_map(|analysis| analysis.lines);
        lines.map(|line| Scored { pick: line.best, value: line.score.value() }).collect()
    }

    /// The limits for one of so many searches.
    fn share(&self, shares: u32) -> Limits {
        let share = |nodes: u64| (nodes / u64::from(shares)).max(LEAST_NODES);
        Limits { nodes: self.limits.nodes.map(share), ..self.limits.divided(shares) }
    }

    /// Drawn as 32 bits, since `usize` draws differ between machines.
    fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        items.sort_by_cached_key(|_| self.rng.u32(..));
        items
    }
}

fn after(contest: &Contest, step: Step) -> Option<Contest> {
    let mut after = contest.clone();
    after.apply(step).ok().map(|()| after)
}

/// Whether a stone is due that black may answer with several fifths.
fn precedes_offers(contest: &Contest) -> bool {
    contest.terms().opening.is_renju() && contest.position().stone_count() == OPENING_STONES
}

fn precedes_fifth(contest: &Contest) -> bool {
    contest.terms().opening.is_renju() && contest.position().stone_count() == OPENING_STONES + 1
}

/// Whether a choice of colours is due, after which the game is simply played.
fn leads_to_play(contest: &Contest) -> bool {
    let keep = Step::Choose(Choice::Take(contest.position().next()));
    after(contest, keep).is_some_and(|kept| kept.colours_settled() && kept.fifths_due().is_none())
}
