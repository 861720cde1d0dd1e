//! The coach's layers over whichever board is in front: hint, threats and live analysis.

use super::{App, Attempt, Command, Context, JobId, Screen, Task};
use crate::coach::{self, Hint, Insight, Judged, Review, Threat};
use crate::game::Position;

/// What one of the coach's jobs reports.
#[derive(Debug)]
pub(crate) enum Finding {
    Hint(Hint),
    Insight(Insight),
    Judged(Judged),
    /// The number of moves reviewed so far.
    Reviewing(usize),
    Reviewed(Review),
}

#[derive(Default)]
pub(crate) struct Coaching {
    pub hint: Option<Hint>,
    /// `None` while the layer is off.
    pub threats: Option<Vec<Threat>>,
    pub is_analysing: bool,
    pub insight: Option<Insight>,
    /// The position that the layers are about.
    subject: Option<Position>,
    hint_job: Option<JobId>,
    study_job: Option<JobId>,
}

impl Coaching {
    pub fn awaits_hint(&self) -> bool {
        self.hint_job.is_some()
    }

    /// Drops whatever was found for another position, and starts on this one.
    fn follow(&mut self, position: Option<&Position>, context: &mut Context) {
        if self.subject.as_ref() != position {
            self.subject = position.cloned();
            (self.hint, self.insight) = (None, None);
            context.cancel(self.hint_job.take());
            context.cancel(self.study_job.take());
            if let Some(threats) = &mut self.threats {
                *threats = position.map(coach::threats).unwrap_or_default();
            }
        }
        if let Some(position) = position.filter(|_| self.is_analysing && self.study_job.is_none()) {
            self.study_job = Some(context.coach(Task::Study(Box::new(position.clone()))));
        }
    }
}

impl App {
    /// The position in front, unless the coach must keep quiet about it.
    fn coached(&self) -> Result<&Position, &'static str> {
        match self.screens.last() {
            _ if self.play.is_online() => Err("the coach is off until this network game is over"),
            None => Ok(self.play.contest.position()),
            Some(Screen::Replay(replay)) => Ok(replay.game.position()),
            Some(Screen::Drill(drill)) => Ok(drill.game.position()),
            Some(Screen::Browser(_) | Screen::CollectionList(_)) => Err("open a game first"),
        }
    }

    /// Whether the coach's layers apply to the screen in front.
    pub fn is_coached(&self) -> bool {
        self.coached().is_ok()
    }

    pub(super) fn follow_with_coach(&mut self) {
        let position = self.coached().ok().filter(|_| !self.has_quit).cloned();
        self.coaching.follow(position.as_ref(), &mut self.context);
    }

    /// Takes [`Command::Hint`], [`Command::Threats`] or [`Command::Analysis`].
    pub(super) fn coach_command(&mut self, command: Command) {
        let position = match self.coached() {
            Ok(position) => position.clone(),
            Err(reason) => return self.context.refuse(reason),
        };
        let no_hint = self.why_no_hint(&position);
        let Self { coaching, context, .. } = self;
        coaching.follow(Some(&position), context);
        match (command, no_hint) {
            (Command::Threats, _) => {
                coaching.threats = coaching.threats.is_none().then(|| coach::threats(&position));
            }
            (Command::Analysis, _) => {
                (coaching.is_analysing, coaching.insight) = (!coaching.is_analysing, None);
                context.cancel(coaching.study_job.take());
            }
            (_, Some(reason)) => context.refuse(reason),
            _ if coaching.awaits_hint() => {}
            _ => coaching.hint_job = Some(context.coach(Task::Hint(Box::new(position)))),
        }
    }

    fn why_no_hint(&self, position: &Position) -> Option<&'static str> {
        let play = self.screens.is_empty().then_some(&self.play);
        if position.outcome().is_some() || play.is_some_and(|play| play.contest.outcome().is_some())
        {
            Some("the game is already over")
        } else if play.is_some_and(|play| !play.is_persons_turn() && !play.is_halted()) {
            Some("it is not your turn")
        } else if matches!(self.screens.last(), Some(Screen::Drill(drill)) if drill.attempt != Attempt::Open)
        {
            Some("there is no move to find now")
        } else {
            play.and_then(super::status::opening).map(|_| "hints begin after the opening")
        }
    }

    pub(super) fn found(&mut self, job: JobId, finding: Finding) {
        let Self { coaching, context, screens, .. } = self;
        match finding {
            Finding::Hint(hint) if coaching.hint_job == Some(job) => {
                (coaching.hint, coaching.hint_job) = (Some(hint), None);
            }
            Finding::Insight(insight) if coaching.study_job == Some(job) => {
                coaching.insight = Some(insight);
            }
            // The screen that asked may lie behind another by now.
            _ => {
                for screen in screens {
                    match screen {
                        Screen::Replay(replay) => replay.found(job, &finding, context),
                        Screen::Drill(drill) => drill.found(job, &finding, context),
                        Screen::Browser(_) | Screen::CollectionList(_) => {}
                    }
                }
            }
        }
    }
}
