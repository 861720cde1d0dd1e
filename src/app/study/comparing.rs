//! Showing where the player's own games have left the study.

use super::{Job, Study, StudyNotice};
use crate::app::{Context, JobId};
use crate::coach::Departure;

#[derive(Default)]
pub(crate) struct Comparing {
    job: Option<JobId>,
    /// Whether the board is to go to the answer.
    is_asked: bool,
    /// The latest game first.
    pub departures: Vec<Departure>,
    /// How often the person has asked. Each time shows the next older game.
    turns: usize,
}

impl Comparing {
    pub(super) fn is_awaited(&self) -> bool {
        self.job.is_some() && self.is_asked
    }
}

impl Study {
    pub(super) fn compare(&mut self, is_asked: bool, context: &mut Context) {
        self.comparing.job = Some(context.start(Job::Departures(self.filing.id)));
        self.comparing.is_asked = is_asked;
    }

    pub(super) fn compared(&mut self, job: JobId, found: &[Departure], context: &mut Context) {
        let comparing = &mut self.comparing;
        if comparing.job.take_if(|own| *own == job).is_none() {
            return;
        }
        comparing.departures = found.into();
        if !comparing.is_asked {
            return;
        }
        let departure = found.iter().cycle().nth(comparing.turns).copied();
        comparing.turns += 1;
        match departure.filter(|it| self.record.contains(it.node) && self.visit(it.node).is_ok()) {
            Some(departure) => {
                self.cursor = departure.played.point;
                context.inform(StudyNotice::Departed(departure).into());
            }
            None => context.inform(StudyNotice::NoDeparture.into()),
        }
    }
}
