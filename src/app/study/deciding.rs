//! Entering an opening's swaps, declarations and offered fifths into the tree.

use super::{Ask, Change, Study, StudyNotice};
use crate::app::{Command, Context, Notice};
use crate::book::Value;
use crate::game::{Choice, Required, Step, StepError, join_points, split_points};
use crate::record::{self, Edit};

/// The commands that choose, in the order of their digits in practice.
pub(crate) const CHOICES: [Command; 4] =
    [Command::KeepColour, Command::Swap, Command::OfferTen, Command::AddTwo];

/// What a command chooses, if the turn has that choice.
pub(crate) fn choice_by(command: Command, required: Required) -> Option<Choice> {
    let Required::Choose { held, third } = required else { return None };
    match command {
        Command::KeepColour => Some(Choice::Take(held)),
        Command::Swap => Some(Choice::Take(held.opponent())),
        Command::OfferTen => third.filter(|&it| it == Choice::OfferTen),
        Command::AddTwo => third.filter(|&it| it == Choice::AddTwo),
        _ => None,
    }
}

impl Study {
    /// What the study's opening asks for at the node shown.
    pub fn required(&self) -> Option<Required> {
        let contest = self.record.opening_at(self.node()).filter(|it| !it.is_past_opening())?;
        Some(contest.turn()?.required)
    }

    pub(super) fn choose(&mut self, command: Command, context: &mut Context) -> Result<(), Notice> {
        let choice = self.required().and_then(|required| choice_by(command, required));
        self.decide(
            &[Step::Choose(choice.ok_or(Notice::Step(StepError::NoSuchChoice))?)],
            context,
        )?;
        self.ask_fifths(context);
        Ok(())
    }

    pub(super) fn declare(&mut self, count: &str, context: &mut Context) -> Result<(), Notice> {
        let count = count.parse().map_err(|_| Notice::NotANumber(crate::text::excerpt(count)))?;
        self.decide(&[Step::Declare(count)], context)
    }

    /// If fifths are due, asks for them, with the book's best as the answer so far.
    pub(super) fn ask_fifths(&self, context: &mut Context) {
        if let Some(Required::Offer { count, .. }) = self.required() {
            let known = self.book.known().map(|it| it.distinct(self.game.position()));
            let best = known.into_iter().flatten().filter(|value| !value.loses());
            let best = join_points(best.take(count.into()).map(Value::point));
            context.ask(
                Ask::Fifths,
                if self.typed_fifths.is_empty() { &best } else { &self.typed_fifths },
            );
        }
    }

    pub(super) fn offer(&mut self, points: &str, context: &mut Context) -> Result<(), Notice> {
        let offer = |word| record::read_point(word).map(Step::Offer).map_err(Notice::Point);
        let offers = split_points(points).map(offer).collect::<Result<Vec<_>, _>>();
        let offered = offers.and_then(|offers| match self.required() {
            Some(Required::Offer { count, .. }) if usize::from(count) != offers.len() => {
                Err(StudyNotice::FifthsDue { due: count.into(), given: offers.len() }.into())
            }
            _ => self.decide(&offers, context),
        });
        if offered.is_err() {
            // The list is too long to type again.
            self.typed_fifths = points.into();
        }
        offered
    }

    /// Goes to the node of these steps, which is added if it is new. The moves that follow in
    /// the tree come after the first decision that is entered before them.
    fn decide(&mut self, steps: &[Step], context: &mut Context) -> Result<(), Notice> {
        let mut contest = self.record.opening_at(self.node()).ok_or(StudyNotice::NoOpening)?;
        steps.iter().try_for_each(|&step| contest.apply(step)).map_err(Notice::Step)?;
        let is_it = |&next: &record::NodeId| self.record.decisions(next) == steps;
        let known = self.record.next_steps(self.node()).find(is_it);
        if let Some(known) = known {
            return Ok(self.visit(known)?);
        }
        self.change(Change::Decision, context, |record, node| {
            let is_first = record.next_steps(node).all(|next| !record.is_decision(next));
            let following = if is_first { record.children(node).to_vec() } else { Vec::new() };
            record.edit(Edit::Add(node, None));
            let decision = record.newest();
            record.annotate(decision, record.with_decisions(steps));
            for line in following {
                record.move_line(line, decision);
            }
            Ok(decision)
        })?;
        self.typed_fifths.clear();
        Ok(())
    }
}
