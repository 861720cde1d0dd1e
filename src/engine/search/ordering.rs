//! The order in which moves are tried.

use super::selectivity::Standing;
use super::{MAX_PLY, PLY, Search};
use crate::board::{CELLS, Cell, CellSet};
use gomoku_game::Stone;

/// What a refutation adds to a move's success, for each ply of depth.
const SUCCESS_PER_PLY: i32 = 220;
/// The rating that a success of 1,024 adds, and that being the killer adds.
const SUCCESS_BONUS: i32 = 44;
const KILLER_BONUS: i32 = 36;
/// A move that is rated further below the best is seldom searched.
const LIKELY_GAP: i32 = 200;

/// A move with its rating in the high bits, so that the best is the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rated(i32);

impl Rated {
    fn new(cell: Cell, rating: i32) -> Self {
        Self(rating * CELLS as i32 + cell.index() as i32)
    }

    fn cell(self) -> Cell {
        Cell::from_index(self.0 as usize)
    }

    fn rating(self) -> i32 {
        self.0.div_euclid(CELLS as i32)
    }
}

/// Which moves have done well in this search.
pub struct History {
    /// By colour and cell, within ±[`Self::RANGE`].
    success: Box<[[i16; CELLS]; 2]>,
    /// The last move that refuted a position at each ply.
    killers: [Cell; MAX_PLY + 1],
}

impl History {
    const RANGE: i32 = 4096;

    pub fn new() -> Self {
        Self { success: Box::new([[0; _]; _]), killers: [Cell::NONE; _] }
    }

    /// Notes that `best` refuted a position in which the `failed` moves did not.
    pub fn reward(&mut self, stone: Stone, ply: usize, depth: i32, best: Cell, failed: &[Cell]) {
        self.killers[ply] = best;
        let change = (depth * SUCCESS_PER_PLY / PLY).min(Self::RANGE / 4);
        let mut nudge = |cell: Cell, by: i32| {
            let success = &mut self.success[stone.index()][cell.index()];
            *success += (by - i32::from(*success) * change / Self::RANGE) as i16;
        };
        nudge(best, change);
        for &cell in failed {
            nudge(cell, -change);
        }
    }

    /// What to add to the rating of each move at a ply.
    fn bonus(&self, stone: Stone, ply: usize) -> impl Fn(Cell) -> i32 {
        let (success, killer) = (&self.success[stone.index()], self.killers[ply]);

        move |cell| {
            ((i32::from(success[cell.index()]) * SUCCESS_BONUS) >> 10)
                + i32::from(cell == killer) * KILLER_BONUS
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Remembered,
    Unlisted,
    Candidates,
    TheRest,
}

/// Hands out a position's legal moves, listing them only when it must.
pub struct Picker {
    stage: Stage,
    remembered: Cell,
    /// Where this position's moves start in [`Search::moves`].
    start: usize,
    top_rating: Option<i32>,
    picked: i32,
}

impl Search<'_> {
    pub(super) fn picker(&self, remembered: Cell) -> Picker {
        Picker {
            stage: Stage::Remembered,
            remembered,
            start: self.moves.len(),
            top_rating: None,
            picked: 0,
        }
    }

    pub(super) fn put_away(&mut self, picker: &Picker) {
        self.moves.truncate(picker.start);
    }

    /// The next move. Moves far from the stones come only if `desperate`: all others have lost.
    pub(super) fn pick(
        &mut self,
        picker: &mut Picker,
        ply: usize,
        desperate: bool,
    ) -> Option<(Cell, Standing)> {
        loop {
            let (cell, gap) = match (picker.stage, self.take_best(picker.start)) {
                (_, Some(best)) if best.cell() == picker.remembered => {
                    picker.top_rating.get_or_insert(best.rating());
                    continue;
                }
                (_, Some(best)) => {
                    (best.cell(), *picker.top_rating.get_or_insert(best.rating()) - best.rating())
                }
                (Stage::Remembered, None) => {
                    picker.stage = Stage::Unlisted;
                    (picker.remembered, 0)
                }
                (Stage::Unlisted, None) => {
                    picker.stage = Stage::Candidates;
                    self.list(&self.board.candidates(), ply);
                    self.prefetch_likely(picker.start);
                    continue;
                }
                (Stage::Candidates, None) if desperate && !self.board.must_defend() => {
                    picker.stage = Stage::TheRest;
                    self.list(&self.board.empty().without(&self.board.candidates()), ply);
                    continue;
                }
                (Stage::Candidates | Stage::TheRest, None) => return None,
            };
            if self.board.empty().contains(cell) && self.board.is_legal(cell) {
                picker.picked += 1;
                let force = self.board.pattern(cell, self.board.next()).into();
                return Some((cell, Standing { number: picker.picked, gap: gap.max(0), force }));
            }
        }
    }

    fn list(&mut self, cells: &CellSet, ply: usize) {
        let Self { board, evaluator, history, moves, .. } = self;
        let bonus = history.bonus(board.next(), ply);
        evaluator.rate(
            board,
            cells,
            #[inline(always)]
            |cell, rating| moves.push(Rated::new(cell, rating + bonus(cell))),
        );
    }

    /// Starts to load the table's entries for the moves that are likely to be searched.
    fn prefetch_likely(&self, start: usize) {
        let moves = &self.moves[start..];
        let Some(best) = moves.iter().max() else { return };
        let least = Rated::new(best.cell(), best.rating() - LIKELY_GAP);
        for rated in moves.iter().filter(|&&rated| rated >= least) {
            self.table.prefetch(self.board.hash_after(rated.cell()));
        }
    }

    fn take_best(&mut self, start: usize) -> Option<Rated> {
        let moves = &self.moves[start..];
        let at = self.board.vectors.run(
            #[inline(always)]
            || place_of_best(moves),
        )?;
        Some(self.moves.swap_remove(start + at))
    }
}

/// Two passes without a branch, which as vector code beat one pass with one.
#[inline(always)]
fn place_of_best(moves: &[Rated]) -> Option<usize> {
    let best = moves.iter().fold(i32::MIN, |best, rated| best.max(rated.0));
    let place = moves
        .iter()
        .zip(0_u32..)
        .fold(0, |place, (rated, at)| place | if rated.0 == best { at } else { 0 });
    (!moves.is_empty()).then_some(place as usize)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Vectors;

    #[test]
    fn the_kernel_finds_the_move_that_a_plain_search_finds() {
        let mut rng = fastrand::Rng::with_seed(7);
        for length in 0..200 {
            let rated = |index| Rated::new(Cell::from_index(index), rng.i32(-50..50));
            let mut moves: Vec<_> = (0..length).map(rated).collect();
            rng.shuffle(&mut moves);
            for vectors in [Vectors::best(), Vectors::BASELINE] {
                let found = vectors.run(
                    #[inline(always)]
                    || place_of_best(&moves),
                );
                assert_eq!(found, (0..length).max_by_key(|&at| moves[at]));
            }
        }
    }
}
