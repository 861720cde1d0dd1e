//! The games that have a position, and what was played next in them.

use std::cmp::Reverse;

use super::Selection;
use super::database::{Database, GameId, GameResult};
use super::filter::is_same_board;
use super::line::{Symmetries, Target};
use crate::game::{Ply, Point, Position, Rule, Rules, Stone, Symmetry};

/// Games by their results. Those with no known result are in `games` alone.
/// The fields are those of `explore --json`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Tally {
    pub games: usize,
    pub black: usize,
    pub draw: usize,
    pub white: usize,
}

impl Tally {
    pub(super) fn add(&mut self, result: GameResult) {
        self.games += 1;
        match result {
            GameResult::Won(Stone::Black) => self.black += 1,
            GameResult::Won(Stone::White) => self.white += 1,
            GameResult::Drawn => self.draw += 1,
            GameResult::Unknown => {}
        }
    }

    /// How many games have a result.
    pub fn decided(self) -> usize {
        self.black + self.draw + self.white
    }

    /// A side's points in percent, with a half for a draw.
    pub fn score(self, stone: Stone) -> Option<usize> {
        let halves = 2 * [self.black, self.white][stone.index()] + self.draw;
        (100 * halves + self.decided()).checked_div(2 * self.decided())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NextMove {
    pub ply: Ply,
    pub tally: Tally,
}

/// A game that has the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hit {
    pub game: GameId,
    /// Turns the game into the asker's orientation.
    pub symmetry: Symmetry,
    /// The number of plies that follow the position.
    pub left: u16,
    /// In the asker's orientation. `None` if the game ends here.
    pub next: Option<Ply>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Report {
    pub tally: Tally,
    /// The most played first.
    pub moves: Vec<NextMove>,
    /// The latest first.
    pub hits: Vec<Hit>,
    /// The games that were left out for their board's size or win length.
    pub on_other_boards: usize,
    /// The rule of the games that count, unless those of all rules do.
    pub rule: Option<Rule>,
    /// The games on this board that were left out for their rule.
    pub under_other_rules: usize,
}

impl Database {
    /// Looks for a position by any order of moves and in any orientation. A move that wins under
    /// one rule may lose under another, so the games of one rule count.
    pub fn search(&self, selection: &Selection, position: &Position) -> Report {
        let (rules, target) = (position.rules(), Target::new(position));
        let mut namer = Namer::new(position);
        let mut report = Report { rule: selection.rule_for(rules), ..Report::default() };
        let mut by_point = vec![[Tally::default(); Rules::MAX_SIZE]; Rules::MAX_SIZE];
        let mut passes = Tally::default();
        for &game in &selection.games {
            let row = self.row(game);
            if !is_same_board(row.rules, rules) {
                report.on_other_boards += 1;
                continue;
            } else if report.rule.is_some_and(|rule| rule != row.rules.rule()) {
                report.under_other_rules += 1;
                continue;
            }
            let line = self.line(row);
            let Some((at, symmetries)) = target.find(line, row.set_up.into()) else { continue };
            let next = line[at].ply();
            let symmetry = namer.symmetry(next.and_then(|ply| ply.point), symmetries);
            let turned = |point| symmetry.apply(point, rules.size());
            let next = next.map(|ply| Ply { point: ply.point.map(turned), ..ply });
            match next.map(|ply| ply.point) {
                Some(Some(at)) => by_point[at.row() as usize][at.col() as usize].add(row.result),
                Some(None) => passes.add(row.result),
                None => {}
            }
            report.tally.add(row.result);
            report.hits.push(Hit { game, symmetry, left: row.length - at as u16, next });
        }
        let stones =
            rules.points().map(|at| (Some(at), by_point[at.row() as usize][at.col() as usize]));
        let played = stones.chain([(None, passes)]).filter(|(_, tally)| tally.games > 0);
        let stone = position.next();
        report.moves =
            played.map(|(point, tally)| NextMove { ply: Ply { stone, point }, tally }).collect();
        report.moves.sort_by_key(|next| Reverse(next.tally.games));
        report
    }

    /// How a game went on from the position, in the asker's orientation.
    pub fn continuation(&self, hit: &Hit) -> impl Iterator<Item = Ply> {
        let row = self.row(hit.game);
        let plies =
            self.line(row)[usize::from(row.length - hit.left)..].iter().map_while(|it| it.ply());
        let turned = |point| hit.symmetry.apply(point, row.rules.size());
        plies.map(move |ply| Ply { point: ply.point.map(turned), ..ply })
    }
}

/// Of the moves that a position's symmetry makes equal, one stands for all. It is the one that
/// books print: h9 and i9 after h8, and from then on the one on the right.
struct Namer {
    size: usize,
    prefers_top: bool,
    /// The last answer for each point. Near the empty board, every game asks one of a few.
    answers: Vec<Option<(Symmetries, Symmetry)>>,
}

impl Namer {
    fn new(position: &Position) -> Self {
        let size = position.rules().size();
        let prefers_top = position.hashes().symmetries().count() == Symmetry::ALL.len();
        Self { size, prefers_top, answers: vec![None; size * size] }
    }

    /// The symmetry, among those that fit, that turns a game's next move into its row's.
    fn symmetry(&mut self, next: Option<Point>, fitting: Symmetries) -> Symmetry {
        let Some(next) = next else { return fitting.iter().next().unwrap_or(Symmetry::IDENTITY) };
        let answer =
            &mut self.answers[usize::from(next.row()) * self.size + usize::from(next.col())];
        if let Some((_, known)) = answer.filter(|&(asked, _)| asked == fitting) {
            return known;
        }
        let rank = |symmetry: &Symmetry| {
            let at = symmetry.apply(next, self.size);
            Reverse(if self.prefers_top { (at.row(), at.col()) } else { (at.col(), at.row()) })
        };
        let best = fitting.iter().min_by_key(rank).unwrap_or(Symmetry::IDENTITY);
        *answer = Some((fitting, best));
        best
    }
}
