//! Scripted players, which measure how beatable each level is. They are scripts, not people.

use fastrand::Rng;

use crate::engine::{Computer, Level, Stop};
use crate::game::{Contest, Point, Position, Rules, Status, Step, Stone};

/// Every script plays black, and takes a win when it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    /// On 3×3: blocks a win, and otherwise plays at random.
    TicTacToe,
    /// On 19×19: plays along a row or column, as in j10 k10 l10 m10.
    Row,
    /// The same along a diagonal.
    Diagonal,
    /// Leaves a gap in its three, as in j10 k10 m10 l10.
    Split,
    /// Makes two twos, and joins them in a double three.
    Fork,
}

impl Script {
    pub const ALL: [Self; 5] =
        [Self::TicTacToe, Self::Row, Self::Diagonal, Self::Split, Self::Fork];

    pub fn name(self) -> &'static str {
        match self {
            Self::TicTacToe => "3×3",
            Self::Row => "row",
            Self::Diagonal => "diagonal",
            Self::Split => "split",
            Self::Fork => "fork",
        }
    }

    /// The share of these games that the script wins, in percent. Game `n` has the seed `n`.
    pub fn wins(self, level: Level, games: u32) -> f64 {
        let wins = (0..games).filter(|&seed| self.beats(level, seed.into())).count();
        100.0 * wins as f64 / f64::from(games)
    }

    fn beats(self, level: Level, seed: u64) -> bool {
        let rules = if self == Self::TicTacToe { Rules::TIC_TAC_TOE } else { Rules::GOMOKU };
        let (mut contest, mut computer) = (Contest::casual(rules), Computer::new(level, seed));
        let mut rng = Rng::with_seed(seed);
        let plan = self.plan(rules, &mut rng);
        while let Some(stone) = contest.position().to_move() {
            let step = match stone {
                Stone::Black => self.choose(contest.position(), &plan, &mut rng).map(Step::Place),
                Stone::White => computer.decide(&contest, &Stop::default()),
            };
            if step.is_none_or(|step| contest.apply(step).is_err()) {
                break;
            }
        }
        contest.position().status() == Status::Won(Stone::Black)
    }

    /// The points to play in order, from the centre and turned at random.
    fn plan(self, rules: Rules, rng: &mut Rng) -> Vec<Point> {
        let steps: &[(i8, i8)] = match self {
            Self::TicTacToe => &[],
            Self::Row => &[(0, 0), (0, 1), (0, 2)],
            Self::Diagonal => &[(0, 0), (1, 1), (2, 2)],
            Self::Split => &[(0, 0), (0, 1), (0, 3)],
            Self::Fork => &[(2, 0), (1, 0), (0, 2), (0, 1), (0, 0)],
        };
        let (transposed, signs) = (rng.bool(), [(); 2].map(|()| if rng.bool() { 1 } else { -1 }));
        let turned = |&(rows, cols): &(i8, i8)| {
            let (rows, cols) = if transposed { (cols, rows) } else { (rows, cols) };
            rules.centre().step((rows * signs[0], cols * signs[1]), 1)
        };
        steps.iter().filter_map(turned).collect()
    }

    /// `None` gives the game up, as the plan has been stopped.
    fn choose(self, position: &Position, plan: &[Point], rng: &mut Rng) -> Option<Point> {
        let empty: Vec<_> = position.empty_points().collect();
        let winning = |stone| empty.iter().copied().find(|&point| position.would_win(point, stone));
        winning(Stone::Black).or_else(|| winning(Stone::White)).or_else(|| {
            if self == Self::TicTacToe {
                return Some(empty[rng.u32(..empty.len() as u32) as usize]);
            }
            let next = plan.iter().find(|&&point| position.stone_at(point) != Some(Stone::Black));
            next.copied().or_else(|| open_four(position))
        })
    }
}

/// A point that gives black two ways to win.
fn open_four(position: &Position) -> Option<Point> {
    let near = |point: Point| {
        position.empty_points().filter(move |&other| (1..5).contains(&other.distance(point)))
    };
    let own: Vec<_> = position.stones().filter(|&(_, stone)| stone == Stone::Black).collect();
    let is_beside_own = |point: &Point| own.iter().any(|(stone, _)| stone.distance(*point) == 1);
    position.empty_points().filter(is_beside_own).find(|&point| {
        let mut after = position.clone();
        after.play(point).is_ok()
            && near(point).filter(|&other| after.would_win(other, Stone::Black)).count() > 1
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wins(script: Script, level: u8, games: u32) -> f64 {
        script.wins(Level::new(level).unwrap(), games)
    }

    #[test]
    fn tic_tac_toe_gets_harder_level_by_level() {
        let wins: Vec<_> = (0..=9).map(|level| wins(Script::TicTacToe, level, 500)).collect();
        assert!((55.0..65.0).contains(&wins[0]) && wins[4] >= 12.0, "{wins:?}");
        assert!(wins.is_sorted_by(|easier, harder| easier > harder) && wins[9] > 0.0, "{wins:?}");
    }

    #[test]
    fn a_plain_three_is_seen_from_level_2_and_harder_shapes_are_sometimes_missed() {
        for level in 2..=5 {
            assert!(wins(Script::Row, level, 100) < f64::EPSILON, "level {level}");
        }
        for script in [Script::Diagonal, Script::Split, Script::Fork] {
            let [easy, harder] = [2, 4].map(|level| wins(script, level, 100));
            assert!(easy > harder, "{script:?}: {easy} and {harder}");
        }
    }
}
