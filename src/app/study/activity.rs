//! The screens that take a study over from its board: review, practice and set-up.
//!
//! The study moves from one screen to the next whole, so its edits, undo and saving go on.

use std::time::Instant;

use super::commands::StudyCommand;
use super::{Practice, Review, SetUp, Study};
use crate::app::screen::Listed;
use crate::app::{Action, App, Command, Context, Input, Notice, Screen, Transition};
use crate::coach::Explanation;
use crate::game::Position;

pub(crate) type ReviewScreen = OnStudy<Review>;
pub(crate) type PracticeScreen = OnStudy<Practice>;
pub(crate) type SetUpScreen = OnStudy<SetUp>;

/// The screen that gets the study next.
pub(crate) enum Handover {
    /// The board, or the review while the study has one.
    Board,
    Practice(Box<Practice>),
    SetUp(SetUp),
}

/// What one such screen has of its own.
pub(crate) trait Activity: 'static {
    const COMMANDS: &[Command];
    /// Whether `Esc` hands the study back, and does not leave it.
    const ENDS_BY_BACK: bool = true;

    /// The commands that work now.
    fn commands(&self, study: &Study) -> Vec<Command>;

    /// Those of them that the help and the menu show unasked.
    fn listed(&self, study: &Study) -> Vec<Command> {
        self.commands(study)
    }

    fn input(
        &mut self,
        study: &mut Study,
        input: &Input,
        context: &mut Context,
    ) -> Result<Option<Transition>, Notice>;

    /// The study has had news.
    fn heard(&mut self, _: &mut Study, _: &mut Context) -> Result<(), Notice> {
        Ok(())
    }
}

pub(crate) struct OnStudy<A> {
    pub study: Study,
    pub activity: A,
}

impl<A: Activity> Screen for OnStudy<A>
where
    Self: Listed,
{
    fn commands(&self) -> Vec<Command> {
        self.activity.commands(&self.study)
    }

    fn listed(&self) -> Vec<Command> {
        self.activity.listed(&self.study)
    }

    /// The board's keys keep their meaning, so that saving and the coach work here too.
    fn all_commands() -> Vec<Command> {
        [StudyCommand::ALL, A::COMMANDS].concat()
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Transition> {
        self.study
            .answer(input, context, |study, context| self.activity.input(study, input, context))
    }

    fn hear(&mut self, action: &Action, context: &mut Context) -> Option<Transition> {
        let transition = self.study.hear(action, context);
        let followed = self.activity.heard(&mut self.study, context);
        context.unless_error(followed);
        self.study.look_elsewhere(context);
        transition
    }

    fn back(&self) -> Option<Transition> {
        A::ENDS_BY_BACK.then_some(Transition::Hand(Handover::Board))
    }

    fn study(&self) -> Option<&Study> {
        Some(&self.study)
    }

    fn study_mut(&mut self) -> Option<&mut Study> {
        Some(&mut self.study)
    }

    fn into_study(self: Box<Self>) -> Option<Study> {
        Some(self.study)
    }

    fn uncovered(&mut self, context: &mut Context) {
        self.study.uncovered(context);
    }

    fn may_leave(&mut self, command: Command, context: &mut Context) -> bool {
        self.study.may_leave(command, context)
    }

    fn is_typing(&self) -> bool {
        self.study.is_typing()
    }

    fn position(&self) -> Option<&Position> {
        self.study.position()
    }

    fn known_hint(&self) -> Option<&Explanation> {
        self.study.known_hint()
    }

    fn line(&self) -> Option<(&Position, &Explanation)> {
        self.study.line()
    }

    fn is_busy(&self) -> bool {
        self.study.is_busy()
    }

    fn wake_at(&self) -> Option<Instant> {
        self.study.wake_at()
    }
}

impl App {
    /// Replaces the screen in front by another over the same study.
    pub(in crate::app) fn hand_over(&mut self, next: Handover) {
        let front = self.screens.pop_if(|screen| screen.study().is_some());
        let Some(mut study) = front.and_then(Screen::into_study) else { return };
        if !matches!(next, Handover::Board) {
            // Text that is found late must not move the board under them.
            study.sought.job = None;
        }
        self.screens.push(match next {
            Handover::Board if study.has_review() => Box::new(OnStudy { study, activity: Review }),
            Handover::Board => Box::new(study),
            Handover::Practice(practice) => Box::new(OnStudy { study, activity: *practice }),
            Handover::SetUp(activity) => Box::new(OnStudy { study, activity }),
        });
    }

    /// A review begins by a command or with its study, and ends by a command, an edit or leaving.
    /// However that was, the screen follows.
    pub(in crate::app) fn follow_review(&mut self) {
        let has_begun = self.front_as::<Study>().is_some_and(Study::has_review);
        let has_ended = self.front_as::<ReviewScreen>().is_some_and(|it| !it.study.has_review());
        if has_begun || has_ended {
            self.hand_over(Handover::Board);
        }
    }
}
