//! What a search found.

use super::Score;
use gomoku_game::Point;

/// The result of a search, or its state so far.
///
/// ```
/// # use gomoku_engine::{Engine, Limits, Stop};
/// # use gomoku_game::{Position, Rules};
/// let (position, limits) = (Position::new(Rules::GOMOKU), Limits::new().depth(2));
/// let analysis = Engine::new().analyze(&position, &limits, &Stop::default(), |_| ()).unwrap();
/// assert_eq!((analysis.depth, analysis.lines.len()), (2, 1));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The depth that was searched to its end, in plies.
    pub depth: u32,
    /// The positions visited, by all threads.
    pub nodes: u64,
    /// The best moves, best first. There is at least one.
    pub lines: Vec<Line>,
}

/// A move and what follows from it.
///
/// ```
/// # use gomoku_engine::{Engine, Limits, Line, Stop};
/// # use gomoku_game::{Position, Rules};
/// let (position, limits) = (Position::new(Rules::GOMOKU), Limits::new().depth(2));
/// let analysis = Engine::new().analyze(&position, &limits, &Stop::default(), |_| ()).unwrap();
/// let Line { best, pv, .. } = &analysis.lines[0];
/// assert_eq!(pv[0], *best);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The move.
    pub best: Point,
    /// Its worth to the side that plays it.
    pub score: Score,
    /// The expected play, starting with the move. With a proven score it runs to the win, by the
    /// longest defence at each step.
    pub pv: Vec<Point>,
    /// The other moves that a rotation or reflection of the position makes the same as this one.
    /// They get no line of their own.
    pub mirrors: Vec<Point>,
}

/// What the solver answered, and the work that it took.
///
/// ```
/// # use gomoku_engine::{By, Engine, Finding, Limits, Solution, Stop};
/// # use gomoku_game::{Position, Rules};
/// let position = Position::new(Rules::GOMOKU);
/// let (limits, stop) = (Limits::new(), Stop::default());
/// let Finding { answer, nodes } = Engine::new().solve(&position, By::Fours, &limits, &stop);
/// assert!(answer == Solution::None && nodes < 100);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding<T> {
    /// A [`Solution`], or [`Defences`].
    pub answer: T,
    /// The positions visited.
    pub nodes: u64,
}

/// Whether a side has a win by threats.
///
/// ```
/// # use gomoku_engine::{By, Engine, Limits, Solution, Stop};
/// # use gomoku_game::{Point, Position, Rules, Stone};
/// let three = [6, 7, 8].map(|col| (Point::new(7, col), Stone::Black));
/// let position = Position::from_stones(Rules::RENJU, three, Stone::Black)?;
/// let found = Engine::new().solve(&position, By::Fours, &Limits::new(), &Stop::default());
/// assert!(matches!(found.answer, Solution::Win(line) if line.len() == 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// The whole line, by the longest defence at each step.
    Win(Vec<Point>),
    /// No such win exists.
    None,
    /// The search was cut short.
    Unknown,
}

/// The shortest win by threats that was found.
///
/// ```
/// # use gomoku_engine::{By, Engine, Limits, Shortest, Solution, Stop};
/// # use gomoku_game::{Position, Rules};
/// let empty = Position::new(Rules::RENJU);
/// let found = Engine::new().shortest(&empty, By::Fours, &Limits::new(), &Stop::default(), |_| ());
/// assert_eq!(found.answer, Shortest { solution: Solution::None, is_proved: false });
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortest {
    /// The win, or why there is none.
    pub solution: Solution,
    /// Whether it is a win, and no shorter one by these threats exists.
    pub is_proved: bool,
}

/// What the side to move can do about the other side's win by threats.
///
/// ```
/// # use gomoku_engine::{By, Defences, Engine, Limits, Solution, Stop};
/// # use gomoku_game::{Point, Position, Rules, Stone};
/// let three = [6, 7, 8].map(|col| (Point::new(7, col), Stone::Black));
/// let position = Position::from_stones(Rules::RENJU, three, Stone::White)?;
/// let found = Engine::new().defences(&position, By::Fours, &Limits::new(), &Stop::default());
/// let Defences { threat, undecided, .. } = found.answer;
/// assert!(matches!(threat, Solution::Win(_)) && undecided.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defences {
    /// The other side's win, were it to move. Without one, the two lists are empty.
    pub threat: Solution,
    /// The moves after which it is proved to have no such win.
    pub holding: Vec<Point>,
    /// The moves that the search did not decide. Every move in neither list loses.
    pub undecided: Vec<Point>,
}
