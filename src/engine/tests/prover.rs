//! A prover that knows only the rules, to check the engine's claims against.

use std::collections::HashMap;

use gomoku_game::{Point, Position, Status, Stone};

pub fn after(position: &Position, point: Point) -> Option<Position> {
    let mut next = position.clone();
    next.play(point).ok().map(|_| next)
}

/// Tries every legal move of the defender. The attacker's moves come from an adviser, which can
/// save time but cannot make a false claim pass.
pub struct Prover<A> {
    attacker: Stone,
    /// Given a position and the plies left, the attacker's moves to try.
    adviser: A,
    known: HashMap<(Vec<(Point, Stone)>, i32), bool>,
    /// The move that last won with so many plies left. Most defences change nothing.
    last_wins: HashMap<i32, Point>,
}

impl<A: FnMut(&Position, i32) -> Vec<Point>> Prover<A> {
    pub fn new(attacker: Stone, adviser: A) -> Self {
        Self { attacker, adviser, known: HashMap::new(), last_wins: HashMap::new() }
    }

    /// Whether the attacker wins within `plies`, whoever is to move.
    pub fn wins(&mut self, position: &Position, plies: i32) -> bool {
        let Some(stone) = position.to_move().filter(|_| plies > 0) else {
            return position.status() == Status::Won(self.attacker);
        };
        if fives(position, stone).next().is_some() {
            return stone == self.attacker;
        }
        let key = (position.stones().collect(), plies);
        if let Some(&wins) = self.known.get(&key) {
            return wins;
        }
        let wins = plies > 1
            && if stone == self.attacker {
                self.attack(position, plies)
            } else {
                self.defend(position, plies)
            };
        self.known.insert(key, wins);
        wins
    }

    fn attack(&mut self, position: &Position, plies: i32) -> bool {
        // Only a four is tried unadvised, since any other wrong move would take long to refute.
        let repeated = self.last_wins.get(&plies).and_then(|&point| after(position, point));
        let is_four = |next: &Position| plies == 3 && fives(next, self.attacker).next().is_some();
        if repeated.filter(is_four).is_some_and(|next| self.wins(&next, plies - 1)) {
            return true;
        }
        let winning = (self.adviser)(position, plies)
            .into_iter()
            .find(|&point| after(position, point).is_some_and(|next| self.wins(&next, plies - 1)));
        winning.inspect(|&point| _ = self.last_wins.insert(plies, point)).is_some()
    }

    fn defend(&mut self, position: &Position, plies: i32) -> bool {
        let five = fives(position, self.attacker).next();
        let still_wins = |next: &Position| {
            next.to_move().is_some()
                && five.is_some_and(|five| {
                    next.stone_at(five).is_none() && next.would_win(five, self.attacker)
                })
        };
        let open: Vec<_> = (position.empty_points())
            .filter_map(|point| after(position, point))
            .filter(|next| !still_wins(next))
            .collect();
        open.iter().all(|next| self.wins(next, plies - 1))
    }
}

/// The points on which a side would win at once.
fn fives(position: &Position, stone: Stone) -> impl Iterator<Item = Point> {
    position.empty_points().filter(move |&point| position.would_win(point, stone))
}
