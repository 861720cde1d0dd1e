//! The computer's steps in an opening, by a small minimax over the contest's own turns.
//!
//! It knows no opening by name. It tries steps on a copy of the contest, and searches where the
//! stones decide. A value is a score for the player on turn, whichever colour they end up with.
//! A function that is given `shares` spends at most one of so many parts of the step's limits.

use fastrand::Rng;

use super::{Engine, Limits, Stop};
use gomoku_game::{Choice, Contest, Point, Position, Required, Step, Turn, Zone};

/// A lead below this is within the search's error, so such steps count as equally good.
const DOUBT: i32 = 25;
/// The most fifths that it declares. Beyond these, the last one simply loses.
const MOST_FIFTHS: u8 = 10;
/// How many stones are tried where the search cannot rank them, as later decisions set their worth.
const TRIES: usize = 6;
/// How many answers to each of those are tried.
const ANSWERS: usize = 3;
/// How many points compete to be the stone that makes the position even.
const EVEN_POINTS: usize = 64;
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
    lines: Vec<Scored<Point>>,
}

#[doc(hidden)]
impl<'a> OpeningPlayer<'a> {
    pub fn new(engine: &'a mut Engine, limits: Limits, rng: &'a mut Rng, stop: &'a Stop) -> Self {
        Self { engine, limits, rng, stop, known: Vec::new() }
    }

    /// Whether the turn needs more thought than a search for the best move.
    pub(crate) fn is_needed(contest: &Contest, turn: Turn) -> bool {
        !matches!(turn.required, Required::Place(_)) || precedes_offers(contest)
    }

    /// The step of the player on turn; `None` once the contest is over.
    pub fn decide(mut self, contest: &Contest) -> Option<Step> {
        let turn = contest.turn()?;
        let (position, open) = (contest.position(), contest.open_points());
        let steps = match turn.required {
            Required::Propose { .. } if let [only] = open[..] => return Some(Step::Place(only)),
            // Each offer is the best of what is left, and all of them share the time of two moves.
            Required::Offer { count, .. } => {
                let limits = self.share(u32::from(count).div_ceil(2));
                return Some(Step::Offer(self.search(position, open, limits).first()?.pick));
            }
            Required::Select => {
                let limits = self.limits.lines(open.len());
                return Some(Step::Place(self.search(position, open, limits).last()?.pick));
            }
            Required::Choose { .. } | Required::Declare { .. } => self.decisions(contest, turn, 1),
            Required::Place(_) => self.fourths(contest, turn, TRIES, 1),
            Required::Propose { .. } => {
                let mut steps = self.proposals(contest, turn, open);
                let best = steps.iter().map(|step| step.value).max()?;
                steps.retain(|step| step.value >= best - DOUBT);
                return Some(self.shuffled(steps).first()?.pick);
            }
        };
        // Of equal steps the last is taken.
        Some(steps.into_iter().max_by_key(|step| step.value)?.pick)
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

    /// The most fifths come first, so that their search serves the rest. Keeping the colour to
    /// move comes last, which wins it a tie: it is then not behind.
    fn decisions(&mut self, contest: &Contest, turn: Turn, shares: u32) -> Vec<Scored<Step>> {
        let mut choices = turn.required.choices();
        // All the other decisions ask the same of the same position.
        let shares = shares * (1 + u32::from(choices.contains(&Choice::OfferTen)));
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
        let shares = shares * (count as u32 + 2);
        let mut lines = self.moves(contest, turn.zone, Wanted::Best, count, shares);
        if !contest.colours_settled() && lines.first().is_some_and(|best| best.value > DOUBT) {
            lines = self.moves(contest, turn.zone, Wanted::MostEven, count, shares);
        }
        let steps = lines.iter().rev().map(|line| Step::Place(line.pick)).collect();
        self.judged(contest, turn, steps, shares)
    }

    /// Stones that leave the other player little to gain by choosing a colour.
    fn proposals(&mut self, contest: &Contest, turn: Turn, open: Vec<Point>) -> Vec<Scored<Step>> {
        let position = contest.position();
        let mut points = self.shuffled(open);
        if precedes_offers(contest) {
            return self.fourths(contest, turn, TRIES, 1);
        }
        let placed = points.first().and_then(|&point| after(contest, Step::Place(point)));
        if placed.as_ref().is_some_and(leads_to_play) {
            points.truncate(EVEN_POINTS);
            let lines = self.search(position, points, self.limits.nearest_to(0));
            return lines
                .into_iter()
                .map(|line| Scored { pick: Step::Place(line.pick), value: 0 })
                .collect();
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
        let shares = tries.len() as u32;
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
            if known.question == question && known.lines.len() >= count {
                return known.lines[..count].to_vec();
            }
        }
        let points = position.empty_points().filter(|&at| zone.contains(contest.rules(), at));
        let limits = match wanted {
            Wanted::Best => self.share(shares),
            Wanted::MostEven => self.share(shares).nearest_to(0),
        };
        let lines = self.search(position, points.collect(), limits.lines(count));
        self.known.push(Answered { question, lines: lines.clone() });
        lines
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
    contest.terms().opening.is_renju() && contest.position().stone_count() == 3
}

/// Whether a choice of colours is due, after which the game is simply played.
fn leads_to_play(contest: &Contest) -> bool {
    let keep = Step::Choose(Choice::Take(contest.position().next()));
    after(contest, keep).is_some_and(|kept| kept.colours_settled() && kept.fifths_due().is_none())
}
