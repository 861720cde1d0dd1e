//! The list of the course's chapters.

use super::{Command, Context, Drill, Input, Screen, Transition, cursor};
use crate::coach::{self, Career, Chapter, Share, Subject};
use crate::game::Game;

pub(crate) struct Chapters {
    subject: Subject,
    /// There is at least one.
    pub rows: Vec<ChapterRow>,
    pub selected: usize,
}

pub(crate) struct ChapterRow {
    pub chapter: &'static Chapter,
    pub drills: Share,
    /// Its first idea, played out.
    pub preview: Game,
}

impl Chapters {
    /// With the first chapter selected that is not done.
    pub fn new(subject: Subject, career: &Career) -> Self {
        let mut rows = Vec::new();
        for chapter in coach::chapters(subject) {
            let first = &chapter.lessons[0];
            let mut preview = Game::from_position(first.position.clone());
            first.line.iter().for_each(|&point| _ = preview.play(point));
            rows.push(ChapterRow { chapter, drills: chapter.share(career), preview });
        }
        let selected = rows.iter().position(|row| !row.drills.is_whole()).unwrap_or(0);
        Self { subject, rows, selected }
    }

    pub fn row(&self) -> &ChapterRow {
        &self.rows[self.selected]
    }
}

impl Screen for Chapters {
    fn commands(&self) -> Vec<Command> {
        Self::all_commands()
    }

    fn all_commands() -> Vec<Command> {
        vec![Command::Accept]
    }

    fn opened(&mut self, context: &mut Context) {
        context.tell_unread_progress();
    }

    /// A chapter that is done leads on to the next one that is not.
    fn uncovered(&mut self, context: &mut Context) {
        let from = self.selected;
        *self = Self::new(self.subject, &context.career);
        let ahead = (from..self.rows.len()).find(|&row| !self.rows[row].drills.is_whole());
        self.selected = ahead.unwrap_or(self.selected);
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Transition> {
        if let Some(row) = cursor::scrolled(self.selected, self.rows.len(), input) {
            self.selected = row;
            return None;
        }
        let chapter = self.row().chapter;
        cursor::accepts(input).then(|| Transition::open(Drill::chapter(chapter, &context.career)))
    }
}
