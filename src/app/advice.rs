//! Knowing the player, and taking them to their next step.

use std::path::PathBuf;

use super::{App, Autosave, Drill, Effect, Form, Notice, Opponent, Setup, Side, Start, Transition};
use crate::coach::{Filter, NextStep, Rating, Subject};
use crate::engine::Level;
use crate::game::{Contest, Rules, Terms};
use crate::store::SavedGame;
use crate::store::progress::Progress;

/// A game that an earlier run has left.
#[derive(Debug)]
pub(crate) struct Unfinished {
    pub path: PathBuf,
    pub game: Box<SavedGame>,
    /// Whether it is the last one that was played, and not long ago.
    pub is_fresh: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Advice {
    Resume,
    Step(NextStep),
}

impl App {
    /// Takes in what the player has done in earlier runs.
    pub fn meet(&mut self, Progress { career, unread, unwritten }: Progress) {
        let context = &mut self.context;
        (context.career, context.unread_progress) = (career, unread);
        context.knows_player = true;
        context.counts_games = self.autosave == Autosave::On;
        if !unwritten.is_empty() {
            context.emit(Effect::Note(unwritten));
        }
    }

    /// `None` until the player is known.
    pub fn advice(&self) -> Option<Advice> {
        if self.unfinished.as_ref().is_some_and(|game| game.is_fresh) {
            return Some(Advice::Resume);
        }
        let (context, subject) = (&self.context, self.play.subject());
        let step = || Advice::Step(NextStep::of(&context.career, subject, context.today));
        context.knows_player.then(step)
    }

    pub(super) fn follow_advice(&mut self) {
        let transition = match self.advice() {
            Some(Advice::Resume) => {
                self.unfinished.take().map(|it| Transition::Resume(it.path, it.game))
            }
            Some(Advice::Step(step)) => Some(Transition::Take(step, self.play.subject())),
            None => None,
        };
        self.follow(transition);
    }

    pub(super) fn take_step(&mut self, step: NextStep, subject: Subject) -> Result<(), Notice> {
        let (context, on_board) = (&self.context, self.play.contest.rules());
        let rules = match subject {
            Subject::TicTacToe => Rules::TIC_TAC_TOE,
            Subject::Gomoku if Rating::applies_to(on_board) => on_board,
            Subject::Gomoku => Rules::GOMOKU,
        };
        let drill = match step {
            NextStep::Chapter(chapter) => Some(Drill::chapter(chapter, &context.career)),
            NextStep::Daily => Drill::daily(context.today, context),
            NextStep::Repeat(_) => Drill::puzzles(subject, Filter::default(), context),
            NextStep::Puzzles => Drill::for_game(rules, context),
            NextStep::GuidedGame(level) => return self.face(rules, Opponent::Guided, level),
            NextStep::Level(level) => return self.face(rules, Opponent::Computer, level),
            NextStep::EvenGame => return self.face(rules, Opponent::Adaptive, self.setup.level),
        };
        self.follow(drill.map(Transition::open));
        Ok(())
    }

    fn face(&mut self, rules: Rules, opponent: Opponent, level: Level) -> Result<(), Notice> {
        let setup = Setup { opponent, level, side: Side::Black, seed: None, ..self.setup.clone() };
        if self.would_lose_game() {
            self.show_form(Form::new(Terms::casual(rules).into(), setup, None));
            return Ok(());
        }
        self.start_chosen(Start { contest: Contest::casual(rules), setup })
    }

    /// A rated game stays so only while the coach keeps out of it.
    pub(super) fn watch_for_help(&mut self) {
        let is_coached = self.screens.is_empty() && self.coaching.is_helping();
        let is_studied =
            self.play.is_under_way() && self.screens.iter().any(|screen| screen.study().is_some());
        if is_coached || is_studied {
            self.play.was_helped(&mut self.context);
        }
    }
}
