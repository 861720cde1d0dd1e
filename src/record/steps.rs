//! An opening's decisions in a record. Each has a node without a move, and so have all the offered
//! fifths together.

use super::sgf::{parse_point, point_name};
use super::{NodeId, Properties, Record};
use gomoku_game::{Choice, Contest, Rules, Seat, Step, Stone, TakenStep, Terms, fifth_letter};

/// A choice or a declaration.
#[doc(hidden)]
pub const CHOICE: &str = "XH";
/// One value for each offered fifth. A save has the clocks after it.
#[doc(hidden)]
pub const OFFERS: &str = "XA";

/// A spelling never changes.
#[doc(hidden)]
pub fn step_text(rules: Rules, step: Step) -> String {
    match step {
        Step::Place(point) => point_name(rules, point),
        Step::Choose(Choice::Take(stone)) => stone.id().to_owned(),
        Step::Choose(Choice::AddTwo) => "add-two".to_owned(),
        Step::Choose(Choice::OfferTen) => "offer-ten".to_owned(),
        Step::Declare(count) => format!("declare-{count}"),
        Step::Offer(point) => format!("offer-{}", point_name(rules, point)),
        Step::Pass => "pass".to_owned(),
    }
}

#[doc(hidden)]
pub fn parse_step(rules: Rules, value: &str) -> Option<Step> {
    Some(match value.split_once('-') {
        Some(("add", "two")) => Step::Choose(Choice::AddTwo),
        Some(("offer", "ten")) => Step::Choose(Choice::OfferTen),
        Some(("offer", point)) => Step::Offer(parse_point(rules, point)?),
        Some(("declare", count)) => Step::Declare(count.parse().ok()?),
        _ if value == "pass" => Step::Pass,
        _ if let Some(stone) = Stone::from_id(value) => Step::Choose(Choice::Take(stone)),
        _ => Step::Place(parse_point(rules, value)?),
    })
}

#[doc(hidden)]
impl Record {
    pub fn is_decision(&self, node: NodeId) -> bool {
        self.properties(node).has(CHOICE) || self.properties(node).has(OFFERS)
    }

    pub fn decisions(&self, node: NodeId) -> Vec<Step> {
        let values =
            self.properties(node).values(OFFERS).chain(self.properties(node).values(CHOICE));
        values.filter_map(|value| parse_step(self.rules, value.split(' ').next()?)).collect()
    }

    /// For a new node. The labels show the fifths in any SGF editor.
    pub fn with_decisions(&self, steps: &[Step]) -> Properties {
        let (mut properties, mut fifths) = (Properties::default(), Vec::new());
        for &step in steps {
            let name = if let Step::Offer(point) = step {
                fifths.push(point);
                OFFERS
            } else {
                CHOICE
            };
            properties.add(name, step_text(self.rules, step));
        }
        for (index, point) in fifths.into_iter().enumerate() {
            properties
                .add("LB", format!("{}:{}", point_name(self.rules, point), fifth_letter(index)));
        }
        properties
    }

    /// As [`Self::next_nodes`], but a decision is not passed over.
    pub fn next_steps(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        self.first_below(node, |it| {
            self.ply_at(it).is_some() || self.sets_up(it) || self.is_decision(it)
        })
    }

    /// The line up to a node under the record's opening, or up to the end of that opening. Where
    /// it has no decision, nobody has swapped. `None` if the line does not keep to the opening.
    pub fn opening_at(&self, node: NodeId) -> Option<Contest> {
        let terms = Terms { opening: self.opening()?, ..Terms::casual(self.rules) };
        let mut contest = Contest::new(terms).ok()?;
        let line: Vec<_> = self.ancestors(node).collect();
        for &node in line.iter().rev() {
            if contest.is_past_opening() {
                break;
            } else if self.sets_up(node) {
                return None;
            }
            for step in self.decisions(node) {
                contest.apply(step).ok()?;
            }
            if let Some(ply) = self.ply_at(node) {
                contest.place_given(ply.point?).ok()?;
            }
        }
        Some(contest)
    }

    /// A node's decision, or the last of its offers, as it was taken.
    pub fn decision_at(&self, node: NodeId) -> Option<TakenStep> {
        let last = *self.decisions(node).last()?;
        self.opening_at(node)?.entries().last().copied().filter(|taken| taken.step == last)
    }

    /// Who makes a node's move or decision. In a line without decisions the first seat is black,
    /// and each plays its own stones.
    pub fn seat_at(&self, node: NodeId) -> Option<Seat> {
        let Some(ply) = self.ply_at(node) else { return Some(self.decision_at(node)?.seat) };
        let mut around = self.ancestors(node).chain(self.line_from(node).take(8));
        let has_decisions = self.opening().is_some() && around.any(|it| self.is_decision(it));
        Some(match has_decisions.then(|| self.opening_at(node)).flatten() {
            Some(contest) => match contest.entries().last() {
                Some(last) if last.ply() == Some(ply) => last.seat,
                _ => contest.seat_of(ply.stone),
            },
            None => Seat::BOTH[ply.stone.index()],
        })
    }
}
