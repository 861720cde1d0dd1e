//! The coach's layers over whichever board is in front: hint, threats and live analysis.

use super::{App, Command, Context, JobId, Notice, Task};
use crate::coach::{self, Hint, Insight, Judged, Review, Threat};
use crate::game::Position;

impl Command {
    pub const HINT: Self = Command::new("command-hint").own_key("hint", "h");
    pub const THREATS: Self = Command::new("command-threats").own_key("threats", "t");
    pub const ANALYSIS: Self = Command::new("command-analysis").own_key("analysis", "e");
}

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
    analysis_job: Option<JobId>,
}

impl Coaching {
    pub fn awaits_hint(&self) -> bool {
        self.hint_job.is_some()
    }

    pub(super) fn asked_for(&self, job: JobId) -> bool {
        [self.hint_job, self.analysis_job].contains(&Some(job))
    }

    pub(super) fn found(&mut self, finding: Finding) {
        match finding {
            Finding::Hint(hint) => (self.hint, self.hint_job) = (Some(hint), None),
            Finding::Insight(insight) => self.insight = Some(insight),
            _ => {}
        }
    }

    /// Drops whatever was found for another position, and starts on this one.
    fn follow(&mut self, position: Option<&Position>, context: &mut Context) {
        if self.subject.as_ref() != position {
            self.subject = position.cloned();
            (self.hint, self.insight) = (None, None);
            context.cancel(self.hint_job.take());
            context.cancel(self.analysis_job.take());
            if let Some(threats) = &mut self.threats {
                *threats = position.map(coach::threats).unwrap_or_default();
            }
        }
        if let Some(position) =
            position.filter(|_| self.is_analysing && self.analysis_job.is_none())
        {
            self.analysis_job = Some(context.coach(Task::Analyse(Box::new(position.clone()))));
        }
    }
}

impl App {
    /// The position in front, unless the coach must keep quiet about it.
    fn coached(&self) -> Result<&Position, Notice> {
        if self.play.is_online() {
            return Err(Notice::CoachIsOff);
        }
        self.front().position().ok_or(Notice::NoBoard)
    }

    /// Whether the coach's layers apply to the screen in front.
    pub fn is_coached(&self) -> bool {
        self.coached().is_ok()
    }

    pub(super) fn follow_with_coach(&mut self) {
        let position = self.coached().ok().filter(|_| !self.has_quit).cloned();
        self.coaching.follow(position.as_ref(), &mut self.context);
    }

    /// Takes [`Command::HINT`], [`Command::THREATS`] or [`Command::ANALYSIS`].
    pub(super) fn coach_command(&mut self, command: Command) {
        let position = match self.coached() {
            Ok(position) => position.clone(),
            Err(reason) => return self.context.show_error(reason),
        };
        let no_hint =
            position.outcome().map(|_| Notice::GAME_OVER).or_else(|| self.front().why_no_hint());
        let Self { coaching, context, .. } = self;
        coaching.follow(Some(&position), context);
        match (command, no_hint) {
            (Command::THREATS, _) => {
                coaching.threats = coaching.threats.is_none().then(|| coach::threats(&position));
            }
            (Command::ANALYSIS, _) => {
                (coaching.is_analysing, coaching.insight) = (!coaching.is_analysing, None);
                context.cancel(coaching.analysis_job.take());
            }
            (_, Some(reason)) => context.show_error(reason),
            _ if coaching.awaits_hint() => {}
            _ => coaching.hint_job = Some(context.coach(Task::Hint(Box::new(position)))),
        }
    }
}
