//! What an opening asks for, and what was decided in it.

use crate::app::Play;
use crate::game::{Choice, Contest, Point, Required, Step, Stone, TakenStep, Zone, fifth_letter};
use crate::words::rules::Square;
use crate::words::{Words, say};

impl Words {
    /// An offered fifth, by its place among them.
    pub fn fifth(self, index: usize, point: Point) -> String {
        say!(self, "fifth", letter = fifth_letter(index), point)
    }

    /// What the opening asks of the person, if it is their turn.
    pub fn opening_task(self, play: &Play) -> Option<String> {
        let (turn, contest) = (play.persons_turn()?, &play.contest);
        let (centre, is_renju) = (contest.rules().centre(), contest.terms().opening.is_renju());
        Some(match (turn.required, turn.zone, contest.fifths_due()) {
            (_, Zone::Within(0), _) => say!(self, "task-centre", centre),
            (_, Zone::Within(reach), _) => {
                let number = contest.game().moves().len() + 1;
                say!(self, "task-within", number, square = Square { centre, reach })
            }
            (_, Zone::Beyond(distance), _) => say!(self, "task-away", centre, distance),
            (Required::Propose { .. }, ..) if is_renju => say!(self, "task-fourth-declare"),
            (Required::Propose { left: 1, .. }, ..) => say!(self, "task-place-one-more"),
            (Required::Propose { left: 2, .. }, ..) => say!(self, "task-place-two-more"),
            (Required::Propose { .. }, ..) => say!(self, "task-place-three"),
            (Required::Choose { third: Some(Choice::OfferTen), .. }, ..) => {
                say!(self, "task-swap-or-ten")
            }
            (Required::Choose { .. }, _, Some(count)) => say!(self, "task-swap-fifths", count),
            (Required::Choose { held: Stone::White, .. }, ..) => say!(self, "task-choose-colour"),
            (Required::Choose { .. }, ..) => {
                say!(self, "task-choose", side = contest.position().next())
            }
            (Required::Declare { most }, ..) => say!(self, "task-declare", most),
            (Required::Offer { count, .. }, ..) => say!(self, "task-offer", count),
            (Required::Select, ..) => say!(self, "task-select"),
            (Required::Place(Stone::White), _, Some(count)) => say!(self, "task-fourth", count),
            (Required::Place(_), ..) if contest.entries().last()?.step == Step::Pass => {
                say!(self, "task-after-pass")
            }
            (Required::Place(_), ..) => return None,
        })
    }

    /// A choice as a key or a button names it.
    pub fn choice(self, contest: &Contest, choice: Choice) -> String {
        let held = contest.turn().map(|turn| contest.stone_of(turn.seat));
        match choice {
            Choice::Take(side) if !contest.terms().opening.is_renju() => {
                say!(self, "choice-take", side)
            }
            Choice::Take(side) if Some(side) == held => say!(self, "choice-keep", side),
            Choice::Take(side) => say!(self, "choice-swap", side),
            Choice::AddTwo => say!(self, "choice-add-two"),
            Choice::OfferTen => say!(self, "choice-offer-ten"),
        }
    }

    /// What a step was, unless it only placed a stone.
    pub fn decision(self, play: &Play, entry: TakenStep) -> Option<String> {
        let (contest, name) = (&play.contest, play.name(entry.seat));
        let fifth =
            |point| Some(self.fifth(contest.offers().iter().position(|&it| it == point)?, point));
        Some(match entry.step {
            Step::Choose(Choice::Take(side)) if !contest.terms().opening.is_renju() => {
                say!(self, "chose-side", name, side)
            }
            Step::Choose(Choice::Take(side)) if entry.is_swap() => {
                say!(self, "chose-swap", name, side)
            }
            Step::Choose(Choice::Take(side)) => say!(self, "chose-keep", name, side),
            Step::Choose(Choice::AddTwo) => say!(self, "chose-two-more", name),
            Step::Choose(Choice::OfferTen) => say!(self, "chose-ten", name),
            Step::Declare(count) => say!(self, "chose-count", name, count),
            Step::Offer(point) => say!(self, "chose-offer", name, fifth = fifth(point)?),
            Step::Place(point) if entry.required == Required::Select => {
                say!(self, "chose-fifth", name, fifth = fifth(point)?)
            }
            Step::Pass => say!(self, "chose-pass", name),
            Step::Place(_) => return None,
        })
    }

    /// The fifths on offer, until one is selected.
    pub fn fifths(self, contest: &Contest) -> Option<String> {
        let offers = contest.open_offers().into_iter().enumerate();
        let fifths: Vec<_> = offers.map(|(index, point)| self.fifth(index, point)).collect();
        (!fifths.is_empty()).then(|| say!(self, "fifths", fifths = self.list(fifths)))
    }
}
