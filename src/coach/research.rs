//! The study board's analysis, which begins with what the book knows and adds to it.

use std::cmp::Reverse;

use super::Insight;
use crate::book::{Book, BookError, Equipment, Found, GrowthError, Known, Searcher, Value};
use crate::engine::{Engine, Line, Stop};
use crate::game::Position;

/// A look that ends before this depth is not worth keeping, unless it decides.
const LEAST_DEPTH: u32 = 6;

/// It lasts from one position to the next, and so does all that its engine has learned.
pub(crate) struct Researcher {
    equipment: Equipment,
    /// Made for the first search, as it may start a program.
    searcher: Option<Searcher>,
    /// `None` without a data folder, and once the book has failed.
    book: Option<Book>,
    adds_to_book: bool,
}

impl Researcher {
    pub fn new(equipment: Equipment, book: Option<Book>, adds_to_book: bool) -> Self {
        Self { equipment, searcher: None, book, adds_to_book }
    }

    fn take_searcher(&mut self) -> Searcher {
        // One core is left for the screen.
        let threads = self.equipment.threads(1);
        self.searcher.take().unwrap_or_else(|| {
            Searcher::new(self.equipment.engine.clone(), threads, self.equipment.memory(threads))
        })
    }

    /// Our own, whichever analyses.
    pub(super) fn engine(&mut self) -> &mut Engine {
        let searcher = self.take_searcher();
        &mut self.searcher.insert(searcher).own
    }

    /// The analysis goes on without a book that fails.
    fn consult<T: Default>(
        &mut self,
        work: impl FnOnce(&mut Book) -> Result<T, BookError>,
    ) -> Result<T, BookError> {
        self.book.as_mut().map_or(Ok(T::default()), work).inspect_err(|_| self.book = None)
    }

    pub(super) fn keep(&mut self, position: &Position, found: &Found) -> Result<(), BookError> {
        let is_worth_it = |it: &Value| it.depth >= LEAST_DEPTH || it.is_decided();
        if self.adds_to_book && found.moves.first().is_some_and(is_worth_it) {
            self.consult(|book| book.keep(position, found))?;
        }
        Ok(())
    }

    /// Reports the best `count` moves, each by the book or the search, whichever knows more.
    pub(super) fn best_moves(
        &mut self,
        position: &Position,
        count: usize,
        stop: &Stop,
        mut report: impl FnMut(Result<Insight, GrowthError>),
    ) {
        let known = self.consult(|book| book.look_with_built_in(position)).unwrap_or_default();
        if let Some(insight) =
            insight(position, &known, &[], count).filter(|_| known.value.is_some())
        {
            report(Ok(insight));
        }
        if self.adds_to_book
            && let Err(error) = self.consult(|book| book.keep_win(position, &known))
        {
            report(Err(error.into()));
        }
        // What is proved needs no search.
        let proved: Vec<_> = known.moves.iter().filter(|it| it.is_proof()).cloned().collect();
        let wins = known.distinct(position).into_iter().filter(|it| it.is_proof() && it.wins());
        let lines = count.saturating_sub(wins.count());
        if lines == 0 || known.value.as_ref().is_some_and(|it| it.is_proof() && it.loses()) {
            return;
        }
        let mut searcher = self.take_searcher();
        let searched = searcher.search(position, &proved, lines, None, stop, |found| {
            if let Err(error) = self.keep(position, &found) {
                report(Err(error.into()));
            }
            let known = self.consult(|book| book.look_with_built_in(position)).unwrap_or_default();
            insight(position, &known, &found.moves, count)
                .into_iter()
                .map(Ok)
                .for_each(&mut report);
        });
        self.searcher = Some(searcher);
        if let Err(error) = searched {
            report(Err(error.into()));
        }
    }
}

fn insight(
    position: &Position,
    known: &Known,
    searched: &[Value],
    count: usize,
) -> Option<Insight> {
    let mut moves = known.moves.clone();
    for value in searched {
        value.clone().join(&mut moves);
    }
    moves.sort_by_key(|value| Reverse((value.score, value.depth)));
    let all = Known { moves, ..Known::default() };
    let best: Vec<_> = all.distinct(position).into_iter().take(count).collect();
    let line = |value: &&Value| Line {
        best: value.point(),
        score: value.score,
        pv: value.line.clone(),
        mirrors: Vec::new(),
    };
    Some(Insight {
        depth: best.first()?.depth,
        lines: best.iter().map(line).collect(),
        verdicts: Vec::new(),
        claims: best.iter().filter_map(|it| Some((it.point(), it.engine.clone()?))).collect(),
    })
}
