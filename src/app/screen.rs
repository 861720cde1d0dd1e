//! What a screen is, and the list of them.

use std::any::Any;
use std::path::PathBuf;
use std::time::Instant;

use super::study::{Handover, PracticeScreen, ReviewScreen, SetUpScreen, Studies, StudyId};
use super::{
    Action, App, Chapters, CollectionList, Command, Context, Drill, Input, Notice, Play,
    ProgressScreen, SavedGames, Start, Study, Walkthrough,
};
use crate::coach::{Explanation, NextStep, Subject};
use crate::game::{Game, Position, Rules};
use crate::store::SavedGame;

/// Only the list at the end of this file grants it, so no screen escapes the fronts.
pub(crate) trait Listed {}

pub(crate) trait Screen: Any + Listed {
    /// The commands that work now. Of two with one key, the first wins.
    fn commands(&self) -> Vec<Command>;

    /// Those of them that the help and the menu show unasked. The rest are found by typing.
    fn listed(&self) -> Vec<Command> {
        self.commands()
    }

    /// Every command that it can have, so that the settings know them, and their keys get an answer.
    fn all_commands() -> Vec<Command>
    where
        Self: Sized;

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Transition>;

    /// It has come to the front for the first time.
    fn opened(&mut self, _: &mut Context) {}

    /// The screen in front of it has closed.
    fn uncovered(&mut self, _: &mut Context) {}

    /// A tick, or the end of a job. It gets these also while another screen lies in front.
    fn hear(&mut self, _: &Action, _: &mut Context) -> Option<Transition> {
        None
    }

    /// Asked before a command leads away from it. It may put a question first.
    fn may_leave(&mut self, _: Command, _: &mut Context) -> bool {
        true
    }

    /// Where `Esc` leads, unless it closes the screen.
    fn back(&self) -> Option<Transition> {
        None
    }

    /// The study that it works on.
    fn study(&self) -> Option<&Study> {
        None
    }

    fn study_mut(&mut self) -> Option<&mut Study> {
        None
    }

    fn into_study(self: Box<Self>) -> Option<Study> {
        None
    }

    /// Whether keys are text for it, and not commands.
    fn is_typing(&self) -> bool {
        false
    }

    /// The board that the coach looks at.
    fn position(&self) -> Option<&Position> {
        None
    }

    fn why_no_hint(&self) -> Option<Notice> {
        None
    }

    /// The hint for its position, if it has one without a search.
    fn known_hint(&self) -> Option<&Explanation> {
        None
    }

    /// What a hint that shows the point would take off the rating.
    fn hint_cost(&self) -> u32 {
        0
    }

    /// A hint has given the move away.
    fn was_told(&mut self, _: &mut Context) {}

    /// The line that it shows, with the position that it starts from.
    fn line(&self) -> Option<(&Position, &Explanation)> {
        None
    }

    /// Whether it waits for a job before the person can go on.
    fn is_busy(&self) -> bool {
        false
    }

    /// When it next needs [`Action::Tick`].
    fn wake_at(&self) -> Option<Instant> {
        None
    }
}

/// Where an input leads. A screen that stays returns none.
pub(crate) enum Transition {
    /// In place of any other screen of its kind.
    Open(Box<dyn Screen>),
    /// In front of the screen that asks for it, also one of its own kind.
    Cover(Box<dyn Screen>),
    Close,
    Reopen(StudyId),
    /// Gives the study in front to another screen.
    Hand(Handover),
    /// Carries out a command that has waited for a save.
    Leave(Command),
    /// To wherever the player is advised to go.
    Advised,
    Take(NextStep, Subject),
    Start(Box<Start>),
    Resume(PathBuf, Box<SavedGame>),
    /// A new game from this one's end: at once against the computer, or else by the form.
    PlayOn {
        game: Box<Game>,
        is_retry: bool,
    },
}

impl Transition {
    pub(super) fn open(screen: impl Screen) -> Self {
        Self::Open(Box::new(screen))
    }
}

/// Where an input leads, or why it is refused.
pub(crate) type Response = Result<Option<Transition>, Notice>;

/// How a front shows one kind of screen.
pub(crate) trait Show<S> {
    fn show(&mut self, app: &App, screen: &S);
}

/// Implemented for a front's trait object, when a screen has that trait.
pub(crate) trait Face<S> {
    fn of(screen: &S) -> &Self;
}

macro_rules! screens {
    ($($screen:ident),*) => {
        $(impl Listed for $screen {})*

        /// Each screen's commands.
        pub(crate) fn by_screen() -> Vec<Vec<Command>> {
            vec![$($screen::all_commands()),*]
        }


        impl App {
            pub fn show_on<Front>(&self, front: &mut Front)
            where
                $(Front: Show<$screen>),*
            {
                $(if let Some(screen) = self.front_as::<$screen>() {
                    front.show(self, screen);
                })*
            }

            /// The screen in front, through a trait that every screen must have.
            pub fn front_with<Trait>(&self) -> &Trait
            where
                Trait: ?Sized $(+ Face<$screen>)*
            {
                $(if let Some(screen) = self.front_as::<$screen>() {
                    return Trait::of(screen);
                })*
                unreachable!("every screen is listed")
            }

            pub(super) fn all_commands_in_front(&self) -> Vec<Command> {
                $(if self.front_as::<$screen>().is_some() {
                    return $screen::all_commands();
                })*
                Vec::new()
            }
        }
    };
}

screens! {
    Play, Study, ReviewScreen, PracticeScreen, SetUpScreen, Studies, SavedGames, CollectionList,
    Chapters, Drill, ProgressScreen, Walkthrough
}

impl App {
    pub fn front(&self) -> &dyn Screen {
        self.screens.last().map_or(&self.play, |screen| &**screen)
    }

    pub(super) fn rules_in_front(&self) -> Rules {
        self.front().position().unwrap_or(self.play.contest.position()).rules()
    }

    /// The screen in front, if it is of this kind.
    pub fn front_as<S: Screen>(&self) -> Option<&S> {
        (self.front() as &dyn Any).downcast_ref()
    }

    pub(super) fn front_mut(&mut self) -> (&mut dyn Screen, &mut Context) {
        let front: &mut dyn Screen = match self.screens.last_mut() {
            Some(screen) => &mut **screen,
            None => &mut self.play,
        };
        (front, &mut self.context)
    }
}
