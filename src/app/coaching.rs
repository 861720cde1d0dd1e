//! The coach's layers over whichever board is in front: hint, threats and live analysis.

use super::{App, Context, JobId, Notice, Task, Walkthrough, commands};
use crate::coach::{self, Answer, Explanation, Insight, Stage, Threat};
use crate::game::Position;

commands! {
    /// The app takes these before the screen that lists them.
    pub(super) enum CoachCommand { Hint, ShowLine, Threats, Analysis }
}

#[derive(Default)]
pub(crate) struct Coaching {
    pub hint: Option<Explanation>,
    /// Whether a hint comes whole, as in line mode, and not in stages.
    pub tells_all: bool,
    /// How much of the hint has been asked for.
    asked: Option<Stage>,
    /// `None` while the layer is off.
    pub threats: Option<Vec<Threat>>,
    pub is_analysing: bool,
    pub insight: Option<Insight>,
    /// The position that the layers are about.
    subject: Option<Position>,
    pub(super) hint_job: Option<JobId>,
}

impl Coaching {
    pub fn awaits_hint(&self) -> bool {
        self.hint_job.is_some()
    }

    /// Whether any layer is on.
    pub(super) fn is_helping(&self) -> bool {
        self.asked.is_some() || self.threats.is_some() || self.is_analysing
    }

    /// How much of the hint is shown. One move alone makes no line.
    pub fn stage(&self) -> Stage {
        let most = if self.line().is_some() { Stage::Line } else { Stage::Point };
        self.asked.unwrap_or(Stage::Idea).min(most)
    }

    /// Whether asking again shows more.
    pub fn has_more(&self) -> bool {
        self.hint.is_some() && (self.stage() == Stage::Idea || self.line().is_some())
    }

    fn line(&self) -> Option<&Explanation> {
        self.hint.as_ref().filter(|hint| hint.reply().is_some())
    }

    pub(super) fn found_lines(&mut self, answer: Option<Answer>) {
        if let Some(Answer::Lines(insight)) = answer {
            self.insight = Some(insight);
        }
    }

    /// Drops whatever was found for another position.
    fn follow(&mut self, position: Option<&Position>, context: &mut Context) {
        if self.subject.as_ref() != position {
            self.subject = position.cloned();
            (self.hint, self.asked, self.insight) = (None, None, None);
            context.cancel(self.hint_job.take());
            if let Some(threats) = &mut self.threats {
                *threats = position.map(coach::threats).unwrap_or_default();
            }
        }
    }
}

impl App {
    /// The position in front, unless the coach must keep quiet about it.
    pub(super) fn coached(&self) -> Result<&Position, Notice> {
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

    pub(super) fn coach_command(&mut self, command: CoachCommand) {
        let position = match self.coached() {
            Ok(position) => position.clone(),
            Err(reason) => return self.context.show_error(reason),
        };
        let Self { coaching, context, .. } = self;
        coaching.follow(Some(&position), context);
        match command {
            CoachCommand::Threats => {
                coaching.threats = coaching.threats.is_none().then(|| coach::threats(&position));
            }
            CoachCommand::Analysis => {
                (coaching.is_analysing, coaching.insight) = (!coaching.is_analysing, None);
            }
            CoachCommand::Hint if coaching.stage() < Stage::Line || coaching.tells_all => {
                self.give_hint(position);
            }
            CoachCommand::Hint | CoachCommand::ShowLine => self.show_line(&position),
        }
    }

    fn give_hint(&mut self, position: Position) {
        let no_hint = position.outcome().map(|_| Notice::GAME_OVER);
        if let Some(reason) = no_hint.or_else(|| self.front().why_no_hint()) {
            return self.context.show_error(reason);
        }
        let known = self.front().known_hint().cloned();
        let Self { coaching, context, .. } = self;
        match (coaching.asked, known) {
            (Some(_), _) if !coaching.tells_all || coaching.awaits_hint() => {}
            (_, Some(known)) if !coaching.tells_all => coaching.hint = Some(known),
            _ => coaching.hint_job = Some(context.start(Task::Hint(Box::new(position)))),
        }
        let stage = match coaching.asked {
            None if !coaching.tells_all => Stage::Idea,
            Some(Stage::Idea) => Stage::Point,
            _ => Stage::Line,
        };
        coaching.asked = Some(stage);
        if stage > Stage::Idea {
            let (front, context) = self.front_mut();
            front.was_told(context);
        }
    }

    /// Opens the hint's line once its point is known, or else the screen's own.
    fn show_line(&mut self, position: &Position) {
        let hinted = self.coaching.line().filter(|_| self.coaching.stage() > Stage::Idea);
        match hinted.map(|line| (position, line)).or(self.front().line()) {
            Some((start, line)) => self.open(Walkthrough::new(start, line)),
            None => self.context.show_error(Notice::NoLine),
        }
    }
}
