//! The board for moves that come without one.

use crate::Hints;
use gomoku_game::{Ply, Point, Rule, Rules, RulesError};

/// 15 for renju and for a game that opens at that board's centre, else our usual 19, or the
/// next usual size that holds the points. Rows count from the bottom, so no stone moves.
pub(crate) fn likely_size(points: &[Point], rule: Option<Rule>) -> usize {
    size_holding(points, rule == Some(Rule::Renju) || points.first() == Some(&Point::new(7, 7)))
}

/// The first usual size that holds the points.
pub(crate) fn size_holding(points: &[Point], is_fifteen: bool) -> usize {
    let reach = points.iter().map(|point| usize::from(point.row().max(point.col())) + 1).max();
    let mut sizes = [15, 19, 20].into_iter().skip(usize::from(!is_fifteen));
    sizes.find(|&size| Some(size) >= reach).unwrap_or(Rules::MAX_SIZE)
}

#[doc(hidden)]
impl Hints {
    /// The rules for moves that come with no board. With no moves either, it is renju's.
    pub fn likely_rules(self, plies: &[Ply]) -> Result<Rules, RulesError> {
        let points: Vec<_> = plies.iter().filter_map(|ply| ply.point).collect();
        self.rules(likely_size(&points, points.is_empty().then_some(Rule::Renju)))
    }
}
