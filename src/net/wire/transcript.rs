//! A game as it travels. Reading one plays it through, so only a legal game comes out.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::error::LinkFault;
use gomoku_game::{
    Choice, Clocks, Contest, Opening, Outcome, Point, Position, Reason, Rule, Rules, Step,
    StepError, Stone, Terms, TimeControl, join_points, split_points,
};

/// Two times in milliseconds.
pub(crate) type Millis = [u32; 2];

pub(crate) fn to_millis(clocks: Clocks) -> Millis {
    clocks.map(|time| time.as_millis().try_into().unwrap_or(u32::MAX))
}

pub(crate) fn from_millis(millis: Millis) -> Clocks {
    millis.map(|time| Duration::from_millis(time.into()))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Transcript {
    size: usize,
    win: usize,
    rule: String,
    opening: String,
    /// The time for the game, and the increment.
    control: Option<Millis>,
    setup: Option<Setup>,
    steps: Vec<TimedStep>,
    clocks: Millis,
    verdict: Option<Verdict>,
}

impl Transcript {
    pub fn of(contest: &Contest) -> Self {
        let Terms { rules, opening, clock } = contest.terms();
        let start = contest.game().start();
        Self {
            size: rules.size(),
            win: rules.win(),
            rule: rules.rule().id().into(),
            opening: opening.id().into(),
            control: clock.map(|clock| to_millis([clock.base, clock.increment])),
            setup: (*start != Position::new(rules)).then(|| Setup::of(start)),
            steps: steps_from(contest, 0),
            clocks: to_millis(contest.clocks().unwrap_or_default()),
            verdict: Verdict::of(contest),
        }
    }

    pub fn is_renju(&self) -> bool {
        self.rule == Rule::Renju.id()
    }

    pub fn replay(&self) -> Result<Contest, LinkFault> {
        let rule = self.rule.parse::<Rule>().map_err(LinkFault::illegal)?;
        let rules = Rules::new(self.size, self.win).and_then(|rules| rules.with_rule(rule));
        let rules = rules.map_err(LinkFault::illegal)?;
        let opening = self.opening.parse::<Opening>().map_err(LinkFault::illegal)?;
        let clock = self.control.map(from_millis);
        let clock = clock.map(|[base, increment]| TimeControl { base, increment });
        let mut contest = match (&self.setup, opening) {
            (None, _) => {
                Contest::new(Terms { rules, opening, clock }).map_err(LinkFault::illegal)?
            }
            (Some(setup), Opening::Free) => Contest::from_position(setup.position(rules)?, clock),
            (Some(_), _) => return Err(LinkFault::Malformed),
        };
        for step in &self.steps {
            step.apply(&mut contest)?;
        }
        contest.set_clocks(from_millis(self.clocks));
        if let Some(verdict) = self.verdict {
            contest.conclude(verdict.outcome());
        }
        Ok(contest)
    }
}

/// Whether two games have the same terms and the same stones to start from.
pub(crate) fn begin_alike(one: &Contest, other: &Contest) -> bool {
    one.terms() == other.terms() && one.game().start() == other.game().start()
}

pub(crate) fn steps(contest: &Contest) -> Vec<Step> {
    contest.entries().iter().map(|entry| entry.step).collect()
}

/// The steps of a contest, without the first `skip`.
pub(crate) fn steps_from(contest: &Contest, skip: usize) -> Vec<TimedStep> {
    let entries = contest.entries().iter().skip(skip);
    entries.map(|entry| TimedStep(WireStep(entry.step), to_millis(entry.clocks))).collect()
}

/// A step, and the clocks just after it. It travels as an array.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TimedStep(WireStep, Millis);

impl TimedStep {
    pub fn step(self) -> Step {
        let Self(WireStep(step), _) = self;
        step
    }

    pub fn apply(self, contest: &mut Contest) -> Result<(), LinkFault> {
        let Self(WireStep(step), clocks) = self;
        contest.apply_timed(step, from_millis(clocks)).map_err(LinkFault::illegal)
    }
}

/// A step as a word: a point, `black`, `white` or `add_two`, `pass`, `offer_ten`, `declare_N` or
/// `offer_POINT`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct WireStep(pub Step);

impl From<WireStep> for String {
    fn from(WireStep(step): WireStep) -> Self {
        match step {
            Step::Place(point) => point.to_string(),
            Step::Choose(Choice::Take(stone)) => stone.id().to_owned(),
            Step::Choose(Choice::AddTwo) => "add_two".to_owned(),
            Step::Choose(Choice::OfferTen) => "offer_ten".to_owned(),
            Step::Declare(count) => format!("declare_{count}"),
            Step::Offer(point) => format!("offer_{point}"),
            Step::Pass => "pass".to_owned(),
        }
    }
}

impl TryFrom<String> for WireStep {
    type Error = <Point as std::str::FromStr>::Err;

    fn try_from(word: String) -> Result<Self, Self::Error> {
        Ok(Self(match word.as_str() {
            id if let Some(stone) = Stone::from_id(id) => Step::Choose(Choice::Take(stone)),
            "add_two" => Step::Choose(Choice::AddTwo),
            "offer_ten" => Step::Choose(Choice::OfferTen),
            "pass" => Step::Pass,
            word if let Some(Ok(count)) = word.strip_prefix("declare_").map(str::parse) => {
                Step::Declare(count)
            }
            word if let Some(point) = word.strip_prefix("offer_") => Step::Offer(point.parse()?),
            point => Step::Place(point.parse()?),
        }))
    }
}

/// Stones that stood on the board before the first step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Setup {
    black: String,
    white: String,
    #[serde(with = "Colour")]
    next: Stone,
}

impl Setup {
    fn of(position: &Position) -> Self {
        let [black, white] = Stone::BOTH.map(|colour| {
            let stones = position.stones().filter(|&(_, stone)| stone == colour);
            join_points(stones.map(|(point, _)| point))
        });
        Self { black, white, next: position.next() }
    }

    fn position(&self, rules: Rules) -> Result<Position, LinkFault> {
        let mut stones = Vec::new();
        for (list, stone) in [(&self.black, Stone::Black), (&self.white, Stone::White)] {
            for word in split_points(list) {
                stones.push((word.parse::<Point>().map_err(LinkFault::illegal)?, stone));
            }
        }
        Position::from_stones(rules, stones, self.next)
            .map_err(|why| LinkFault::illegal(StepError::from(why)))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Stone", rename_all = "snake_case")]
enum Colour {
    Black,
    White,
}

/// An end that the board does not show. Each side reads any other result off its own board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Verdict {
    Time {
        #[serde(with = "Colour")]
        winner: Stone,
    },
    Resignation {
        #[serde(with = "Colour")]
        winner: Stone,
    },
    Agreement,
}

impl Verdict {
    pub fn of(contest: &Contest) -> Option<Self> {
        let outcome = contest.outcome().filter(|_| contest.position().outcome().is_none())?;
        Some(match (outcome.winner, outcome.reason) {
            (Some(winner), Reason::Time) => Self::Time { winner },
            (Some(winner), _) => Self::Resignation { winner },
            (None, _) => Self::Agreement,
        })
    }

    pub fn outcome(self) -> Outcome {
        match self {
            Self::Time { winner } => Outcome::win(winner, Reason::Time),
            Self::Resignation { winner } => Outcome::win(winner, Reason::Resignation),
            Self::Agreement => Outcome::draw(Reason::Agreement),
        }
    }
}
