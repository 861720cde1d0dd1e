//! The engine and the solver on the position shown, and stepping through their lines.

use super::{Mode, Request, Study, StudyNotice};
use crate::app::walkthrough::LineStep;
use crate::app::{Command, Context, Input, Notice};
use crate::book::GrowthError;
use crate::coach::{Answer, Search, Searched};
use crate::engine::{Shortest, Solution};
use crate::game::{Move, Ply, Point, Position, Stone};

pub(crate) struct Searching {
    /// It follows the board from position to position until it is turned off.
    pub search: Option<Search>,
    /// How many lines an analysis gives.
    pub(super) count: usize,
    last: Option<Searched>,
}

impl Default for Searching {
    fn default() -> Self {
        Self { search: None, count: 3, last: None }
    }
}

/// A line that is laid on the board stone by stone. The search goes on, but the lines stand still.
pub(crate) struct Stepping {
    pub lines: Vec<Vec<Move>>,
    pub index: usize,
    /// How many of its moves are shown: at least one.
    pub shown: usize,
    /// What the lines came from.
    pub answer: Answer,
}

impl Stepping {
    pub fn moves(&self) -> &[Move] {
        &self.lines[self.index][..self.shown]
    }
}

impl Searching {
    /// One for each letter.
    pub const MOST_LINES: usize = 26;

    pub fn set_count(&mut self, count: usize) {
        self.count = count.clamp(1, Self::MOST_LINES);
        if let Some(Search::Best(own) | Search::Even(own) | Search::EvenSets(own)) =
            &mut self.search
        {
            *own = self.count;
        }
    }

    pub(super) fn has_count(&self) -> bool {
        matches!(self.search, Some(Search::Best(_) | Search::Even(_) | Search::EvenSets(_)))
    }

    /// What has been found so far.
    pub fn found(&self, position: &Position) -> Option<&Searched> {
        self.last.as_ref().filter(|it| Some(it.search) == self.search && it.position == *position)
    }

    pub(super) fn lines(&self, position: &Position) -> Vec<Vec<Move>> {
        let moves = |points: &[Point], first: Stone| {
            let stones = [first, first.opponent()].into_iter().cycle();
            stones.zip(points).map(|(stone, &point)| Move::new(stone, point)).collect()
        };
        let next = position.next();
        match self.found(position).and_then(|it| it.answer.as_ref()) {
            Some(Answer::Lines(insight)) => {
                insight.lines.iter().map(|line| moves(&line.pv, next)).collect()
            }
            Some(Answer::Win(Shortest { solution: Solution::Win(line), .. })) => {
                vec![moves(line, next)]
            }
            Some(Answer::Defences(map)) if let Solution::Win(line) = &map.threat => {
                vec![moves(line, next.opponent())]
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn hear(&mut self, found: &Searched, context: &mut Context) {
        if Some(found.search) != self.search {
            return;
        }
        self.last = Some(found.clone());
        if let Some(failure) = &found.failure {
            self.search.take_if(|_| matches!(**failure, GrowthError::Engine(_)));
            context.show_error(StudyNotice::SearchFailed(failure.clone()).into());
        }
    }

    /// Says whether there was a search.
    pub(super) fn stop(&mut self) -> bool {
        self.search.take().is_some()
    }

    pub(super) fn toggle(&mut self, search: Search) {
        self.search = Some(search).filter(|_| self.search != Some(search));
    }
}

impl Study {
    pub(super) fn step_line(&mut self, index: usize) -> Result<(), Notice> {
        let position = self.game.position();
        let lines = self.searching.lines(position);
        let answer = self.searching.found(position).and_then(|it| it.answer.clone());
        let answer = answer.filter(|_| index < lines.len()).ok_or(Notice::NoLine)?;
        self.mode = Mode::Line(Stepping { lines, index, shown: 1, answer });
        Ok(())
    }

    /// Says whether the input was one for the line.
    pub(super) fn line_input(
        &mut self,
        input: &Input,
        context: &mut Context,
    ) -> Result<bool, Notice> {
        let Mode::Line(stepping) = &mut self.mode else { return Ok(false) };
        let count = stepping.lines.len();
        match *input {
            Input::Command(command) if let Some(step) = LineStep::of(command) => {
                stepping.shown = step.after(stepping.shown);
            }
            Input::Command(Command::Right) | Input::Scroll(1..) => stepping.shown += 1,
            Input::Command(Command::Left) | Input::Scroll(_) => stepping.shown -= 1,
            Input::Command(Command::NextVariation | Command::Down) => {
                stepping.index = (stepping.index + 1) % count;
            }
            Input::Command(Command::PreviousVariation | Command::Up) => {
                stepping.index = (stepping.index + count - 1) % count;
            }
            Input::Study(Request::Line(index)) if index < count => stepping.index = index,
            Input::PointAt(_) => {}
            Input::Command(Command::AddLine) => {
                let mut plies: Vec<_> = stepping.moves().iter().map(|&it| Ply::from(it)).collect();
                // A threat is what follows if the side to move does nothing.
                if plies[0].stone != self.game.position().next() {
                    plies.insert(0, Ply::pass(plies[0].stone.opponent()));
                }
                self.close_mode();
                self.add(plies, context)?;
                return Ok(true);
            }
            Input::Command(Command::StepLine) | Input::PlaceAt(_) => return Ok(self.close_mode()),
            _ => return Ok(false),
        }
        stepping.shown = stepping.shown.clamp(1, stepping.lines[stepping.index].len());
        Ok(true)
    }
}
