//! Apps for tests, and a clock that the tests move.

use std::time::{Duration, Instant};

use super::{Action, App, Autosave, Command, Effect, Input, Setup, Start};
use crate::game::{Contest, Terms, split_points};

impl App {
    pub fn for_test(terms: Terms, setup: Setup, moves: &str) -> Self {
        let mut contest = Contest::new(terms).unwrap();
        split_points(moves).for_each(|word| contest.place_given(word.parse().unwrap()).unwrap());
        let mut app = Self::new(setup.clone(), Autosave::On, 1, Instant::now());
        app.start(Start { contest, setup }).unwrap();
        app
    }

    pub fn act(&mut self, action: Action) -> Vec<Effect> {
        self.update(action, self.context.now)
    }

    pub fn press(&mut self, command: Command) -> Vec<Effect> {
        self.act(command.into())
    }

    pub fn place(&mut self, point: &str) -> Vec<Effect> {
        self.act(Action::Input(Input::PlaceAt(point.parse().unwrap())))
    }

    pub fn pass(&mut self, millis: u64) -> Vec<Effect> {
        self.update(Action::Tick, self.context.now + Duration::from_millis(millis))
    }
}
