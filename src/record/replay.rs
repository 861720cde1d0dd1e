//! From a record's nodes to positions.

use super::hints::rule_named;
use super::{Hints, NodeId, Note, ReadError, ReadErrorKind, Record, set_up, sgf};
use gomoku_game::{Game, Move, MoveError, Ply, Point, Position, Reason, Rule, Rules, Stone};
use gomoku_text as text;

/// A move that cannot be played where a record has it.
///
/// ```
/// # use gomoku_record::*;
/// let mut record: Record = "h8 i9".parse()?;
/// let last = record.main_line().last().unwrap();
/// let illegal: IllegalMove = record.play(last, "h8".parse()?).unwrap_err();
/// assert_eq!(illegal.number, 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} ({point}): {why}")]
pub struct IllegalMove {
    /// Its number in its line, from 1.
    pub number: usize,
    /// Where it was to go.
    pub point: Point,
    /// Why it cannot.
    pub why: MoveError,
}

/// A line of play as far as it is legal, and the node that stopped it.
struct PlayedLine {
    game: Game,
    /// The plies before the last set-up stones, which `game` does not hold.
    earlier: usize,
    fault: Option<(NodeId, IllegalMove)>,
}

impl PlayedLine {
    fn new(rules: Rules) -> Self {
        let mut game = Game::new(rules);
        // Room for most games, as a database replays them by the hundred thousand.
        game.reserve(96);
        Self { game, earlier: 0, fault: None }
    }

    fn plies(&self) -> usize {
        self.earlier + self.game.plies().len()
    }

    fn enter(&mut self, record: &Record, node: NodeId) {
        if record.sets_up(node)
            && let Some(start) = record.set_up(node, self.game.position())
        {
            self.earlier = self.plies();
            self.game = Game::from_position(start);
        }
        if let Some(ply) = record.ply_at(node) {
            if let (Err(why), Some(point)) = (self.game.play_recorded(ply), ply.point) {
                self.fault = Some((node, IllegalMove { number: self.plies() + 1, point, why }));
            }
        } else if let Some(stone) = record.named_turn(node) {
            self.game.pass_to(stone);
        }
    }
}

impl Record {
    /// The game at the end of the main line.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let record: Record = "h8 i9".parse()?;
    /// assert_eq!(record.game().plies().len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn game(&self) -> Game {
        // Reading checks the main line, and `play` adds only legal moves.
        self.replay(self.main_line()).game
    }

    /// The game up to and including a node. It starts at the last node that sets up stones.
    ///
    /// # Errors
    /// If the node is in a variation with an illegal move. The main line has none.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let record: Record = "h8 i9".parse()?;
    /// assert!(record.game_at(record.root())?.plies().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn game_at(&self, node: NodeId) -> Result<Game, IllegalMove> {
        let path: Vec<_> = std::iter::successors(Some(node), |&node| self.parent(node)).collect();
        let PlayedLine { game, fault, .. } = self.replay(path.into_iter().rev());
        fault.map_or(Ok(game), |(_, illegal)| Err(illegal))
    }

    /// The child of `node` that plays `point`, added as its last variation if there is none.
    ///
    /// # Errors
    /// If the move is new and the side to move may not play it.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let mut record: Record = "h8 i9".parse()?;
    /// let variation = record.play(record.root(), "g7".parse()?)?;
    /// assert_eq!(record.children(record.root())[1], variation);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&mut self, node: NodeId, point: Point) -> Result<NodeId, IllegalMove> {
        let plays_it = |child: &NodeId| {
            self.ply_at(*child).and_then(Ply::as_move).is_some_and(|own| own.point == point)
        };
        if let Some(child) = self.children(node).iter().copied().find(plays_it) {
            return Ok(child);
        }
        let game = self.game_at(node)?;
        let number = game.plies().len() + 1;
        game.position().check(point).map_err(|why| IllegalMove { number, point, why })?;
        Ok(self.add_move(node, Move::new(game.position().next(), point)))
    }

    /// The last step of every reader: the main line must be playable. Where play goes on after
    /// what would be the end, the game was under another rule, and a note says which.
    pub(super) fn checked(mut self, stated: Hints, hints: Hints) -> Result<Self, ReadError> {
        hints.overruled_by(stated).for_each(|note| self.note(note));
        let root = self.properties_mut(self.root());
        if stated.rule.is_none() {
            sgf::state_rule(root, hints);
        }
        let name = self.properties(self.root()).line("RU");
        self.is_rule_guessed =
            stated.or(hints).rule.or_else(|| rule_named(name.as_ref()?)).is_none();
        let PlayedLine { game, fault, .. } = self.replay(self.main_line());
        let Some((node, illegal)) = fault else {
            if !self.is_rule_guessed {
                return Ok(self);
            }
            if self.looks_like_renju(&game) {
                self.rules = Rules::RENJU;
            }
            if let Some(name) = name.filter(|name| !name.eq_ignore_ascii_case("gomoku")) {
                let (name, rule) = (text::excerpt(&name), self.rules.rule());
                self.note(Note::UnknownRule { name, rule });
            }
            return Ok(self);
        };
        let (rules, line) = (self.rules, self.nodes.line(node));
        let others: &[Rule] = match game.position().outcome().map(|end| end.reason) {
            _ if illegal.why != MoveError::GameOver => &[],
            // At a tournament, a forbidden move loses only if white points it out.
            Some(Reason::Foul(_)) => &[Rule::Standard, Rule::Freestyle],
            _ if stated.or(hints).rule.is_none() => &[Rule::Standard, Rule::Caro, Rule::CaroExact],
            _ => &[],
        };
        for other in others.iter().filter_map(|&rule| rules.with_rule(rule).ok()) {
            self.rules = other;
            if self.replay(self.main_line()).fault.is_none() {
                let (ended, usual, rule) = (illegal.number - 1, rules.rule(), other.rule());
                self.note(Note::RuleInferred { line, ended, usual, rule });
                return Ok(self);
            }
        }
        Err(ReadErrorKind::from(illegal).at(line))
    }

    /// For each node of a line from the root, the number of the last move up to it.
    #[doc(hidden)]
    pub fn move_numbers(&self, line: &[NodeId]) -> Vec<usize> {
        let (mut played, mut number) = (PlayedLine::new(self.rules), 0);
        let number_at = |&node: &NodeId| {
            if played.fault.is_none() {
                played.enter(self, node);
            }
            // From an illegal move on, the plies are counted without being played.
            number = match played.fault {
                Some(_) => number + usize::from(self.ply_at(node).is_some()),
                None => played.plies(),
            };
            number
        };
        line.iter().map(number_at).collect()
    }

    /// The main line under another rule, if it can be played to its end.
    pub(super) fn game_under(&self, rule: Rule) -> Option<Game> {
        let played = self.replay_under(self.rules.with_rule(rule).ok()?, self.main_line());
        played.fault.is_none().then_some(played.game)
    }

    fn replay(&self, line: impl Iterator<Item = NodeId>) -> PlayedLine {
        self.replay_under(self.rules, line)
    }

    fn replay_under(&self, rules: Rules, line: impl Iterator<Item = NodeId>) -> PlayedLine {
        let mut played = PlayedLine::new(rules);
        for node in line {
            played.enter(self, node);
            if played.fault.is_some() {
                break;
            }
        }
        played
    }

    /// The position after a node's set-up stones, if the game starts anew there.
    fn set_up(&self, node: NodeId, before: &Position) -> Option<Position> {
        let mut changes = sgf::set_up_stones(self.rules, self.properties(node)).peekable();
        let names_first_turn = before.stone_count() == 0 && self.named_turn(node).is_some();
        if changes.peek().is_none() && !names_first_turn {
            return None;
        }
        let mut grid = [[None; Rules::MAX_SIZE]; Rules::MAX_SIZE];
        let standing = before.stones().map(|(point, stone)| (point, Some(stone)));
        standing.chain(changes).for_each(|(point, stone)| {
            grid[usize::from(point.row())][usize::from(point.col())] = stone;
        });
        let stone_at = |point: Point| grid[usize::from(point.row())][usize::from(point.col())];
        let stones = self.rules.points().filter_map(|at| Some(Move::new(stone_at(at)?, at)));
        let stones: Vec<_> = stones.collect();
        // A few nodes ahead is far enough, and keeps a long line of set-up nodes linear.
        let mover = || self.line_from(node).take(8).find_map(|next| self.ply_at(next));
        let next = self.named_turn(node).or_else(|| Some(mover()?.stone));
        set_up::position(before.rules(), &stones, next.unwrap_or(set_up::likely_turn(&stones))).ok()
    }

    pub(super) fn named_turn(&self, node: NodeId) -> Option<Stone> {
        sgf::parse_colour(&self.properties(node).line("PL")?)
    }
}
