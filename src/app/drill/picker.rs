//! Choosing puzzles by theme and length.

use crate::app::{Input, cursor};
use crate::coach::{Filter, Theme, Training};

/// The picker's rows: all themes together, then each that has a puzzle.
pub(crate) fn themes(training: &Training, choice: Filter) -> Vec<Option<Theme>> {
    let has_puzzle = |&theme: &Option<Theme>| {
        training.admitted(Filter { theme, moves: None, ..choice }).next().is_some()
    };
    [None].into_iter().chain(Theme::all().map(Some)).filter(has_puzzle).collect()
}

/// Any length, then each that the chosen theme has.
fn lengths(training: &Training, choice: Filter) -> Vec<Option<u32>> {
    let admitted = training.admitted(Filter { moves: None, ..choice });
    let mut lengths: Vec<_> =
        admitted.map(|index| Some(training.puzzles()[index].moves())).chain([None]).collect();
    lengths.sort_unstable();
    lengths.dedup();
    lengths
}

/// The choice after an input, which always admits a puzzle; `None` if the input changes none.
pub(super) fn changed(training: &Training, choice: Filter, input: &Input) -> Option<Filter> {
    let Some(by) = cursor::sideways(input) else {
        let theme = cursor::among(&themes(training, choice), &choice.theme, input)?;
        let lengths = lengths(training, Filter { theme, ..choice });
        let moves = choice.moves.filter(|&it| lengths.contains(&Some(it)));
        return Some(Filter { theme, moves, ..choice });
    };
    let lengths = lengths(training, choice);
    let at = lengths.iter().position(|&moves| moves == choice.moves)?;
    Some(Filter { moves: lengths[at.saturating_add_signed(by).min(lengths.len() - 1)], ..choice })
}
