//! What the book knows of the position shown, and the growing of the book from this board.

use super::StudyNotice;
use crate::app::{BookJob, Context, Finding, JobId};
use crate::book::{GrowthError, Known, Progress};
use crate::game::Position;

/// As many as any opening asks for.
pub(super) const FIFTHS: usize = 10;

#[derive(Default)]
pub(crate) struct Consulting {
    asked: Option<Asked>,
    /// The answer, or while the position is asked about again, the one before.
    known: Option<Known>,
    pub is_hidden: bool,
    pub growing: Option<Growing>,
    /// A failure is told once.
    has_failed: bool,
}

struct Asked {
    job: JobId,
    position: Position,
}

#[derive(Clone, Copy)]
pub(crate) struct Growing {
    job: JobId,
    pub progress: Progress,
}

impl Consulting {
    pub fn known(&self) -> Option<&Known> {
        self.known.as_ref()
    }

    pub fn is_awaited(&self) -> bool {
        self.asked.is_some() && self.known.is_none()
    }

    pub(super) fn follow(&mut self, position: &Position, context: &mut Context) {
        if self.asked.as_ref().is_none_or(|asked| asked.position != *position) {
            self.known = None;
            self.ask(position, context);
        }
    }

    /// Also after a search, which may have added to the book.
    pub(super) fn ask(&mut self, position: &Position, context: &mut Context) {
        context.cancel(self.asked.take().map(|asked| asked.job));
        if context.has_book && !self.has_failed {
            let job = context.start(BookJob::Look(Box::new(position.clone())));
            self.asked = Some(Asked { job, position: position.clone() });
        }
    }

    pub(super) fn grow(
        &mut self,
        position: &Position,
        fifths: Option<usize>,
        context: &mut Context,
    ) {
        self.stop_growing(context);
        let job = context.start(BookJob::Grow(Box::new(position.clone()), fifths));
        (self.growing, self.is_hidden) =
            (Some(Growing { job, progress: Progress::default() }), false);
    }

    pub(super) fn stop_growing(&mut self, context: &mut Context) {
        if let Some(Growing { job, progress }) = self.growing.take() {
            context.cancel(Some(job));
            context.inform(StudyNotice::Grown(progress.positions).into());
        }
    }

    pub(super) fn hear(
        &mut self,
        source: JobId,
        finding: &Finding,
        position: &Position,
        context: &mut Context,
    ) {
        let is_asked = self.asked.as_ref().is_some_and(|asked| asked.job == source);
        let growing = self.growing.as_mut().filter(|growing| growing.job == source);
        match (finding, growing) {
            (Finding::Known(Ok(known)), _) if is_asked => self.known = Some(known.clone()),
            (Finding::Known(Err(error)), _) if is_asked => {
                (self.asked, self.has_failed) = (None, true);
                let error = GrowthError::Book(error.clone());
                context.show_error(StudyNotice::SearchFailed(error.into()).into());
            }
            (Finding::Grown(progress), Some(growing)) => {
                growing.progress = *progress;
                self.ask(position, context);
            }
            (Finding::GrowthEnded(end), Some(_)) => {
                self.growing = None;
                match end {
                    Ok(_) => context.inform(StudyNotice::FullyGrown.into()),
                    Err(error) => {
                        context.show_error(StudyNotice::SearchFailed(error.clone()).into());
                    }
                }
            }
            _ => {}
        }
    }
}
