//! What a board shows, by meaning. The text board and the picture each find their own look for it.

use std::borrow::Cow;

use crate::app::keypad;
use crate::book;
use crate::coach::Verdict;
use crate::engine::Score;
use crate::game::{Game, Point, Rules, Stone};
use crate::record::Symbol;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// Renju forbids black this point.
    Forbidden,
    /// The opening lets the next stone go here.
    Allowed,
    /// The move that the coach recommends.
    Hint,
    /// The move that was played instead.
    Mistake,
    /// One of several moves to choose from, counted from 0.
    Candidate(u8),
    Value(Worth),
    /// The proven value of a move here, with the word for it.
    Verdict(Verdict, String),
    /// Where a threat of so many stones is answered. `is_own` is seen from the side to move.
    Answer {
        stones: usize,
        is_own: bool,
    },
    /// A stone that is part of a threat.
    Threat {
        is_own: bool,
    },
    /// A move of a line that has not been played, counted from 1.
    Ghost {
        stone: Stone,
        number: usize,
    },
    Label(String),
    Symbol(Symbol),
    /// A move that another line has in this position.
    Elsewhere,
    /// A move that is proved to stop the other side's win, and one that may.
    Defence,
    Undecided,
    Explored(Explored),
}

/// What a search or the book says of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Worth {
    pub score: Score,
    /// Whether a win or a loss is only an outside engine's word.
    pub is_claim: bool,
    /// The letter that the move has in the panel or the tree.
    pub letter: Option<char>,
}

impl Worth {
    fn percent(self) -> u8 {
        (self.score.win_chance() * 100.0).round() as u8
    }

    /// `55%`, or `W5` and `L4` with the winner's moves. In two columns it loses what it must.
    pub(super) fn figure(self, columns: usize) -> String {
        let whole = book::label(self.score);
        match self.score.win_in() {
            Some(_) if self.is_claim => format!("{}?", &whole[..1]),
            Some(_) if whole.len() > columns => whole[..1].into(),
            _ => whole[..whole.len().min(columns)].into(),
        }
    }
}

/// A move that the explorer's games have in this position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Explored {
    /// The digit that plays it.
    pub key: Option<u8>,
    pub games: usize,
    /// In percent, if any of the games has a result.
    pub score: Option<usize>,
}

impl Explored {
    /// Its games and its score, in about three characters each.
    fn figures(self) -> [String; 2] {
        let games = match self.games {
            games @ ..1000 => games.to_string(),
            games @ ..1_000_000 => format!("{}k", games / 1000),
            games => format!("{}M", games / 1_000_000),
        };
        let score = match self.score {
            Some(100) => "100".into(),
            Some(score) => format!("{score}%"),
            None => "-".into(),
        };
        [games, score]
    }
}

/// What a mark's colour says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tone {
    Good,
    Bad,
    Neutral,
    Side(Stone),
}

impl Mark {
    pub(super) fn tone(&self) -> Tone {
        match *self {
            Self::Value(worth) if worth.percent() < 45 => Tone::Bad,
            Self::Value(worth) if worth.percent() <= 55 => Tone::Neutral,
            Self::Value(_)
            | Self::Hint
            | Self::Candidate(_)
            | Self::Label(_)
            | Self::Verdict(Verdict::Win, _)
            | Self::Answer { is_own: true, .. }
            | Self::Threat { is_own: true }
            | Self::Allowed
            | Self::Symbol(_)
            | Self::Explored(_)
            | Self::Defence => Tone::Good,
            Self::Verdict(Verdict::Draw, _) | Self::Elsewhere | Self::Undecided => Tone::Neutral,
            Self::Ghost { stone, .. } => Tone::Side(stone),
            _ => Tone::Bad,
        }
    }

    /// What it says on a point that has room for two lines.
    pub(super) fn figures(&self) -> Option<Vec<String>> {
        match self {
            Self::Explored(explored) => Some(explored.figures().into()),
            Self::Value(worth) => {
                Some([worth.figure(3)].into_iter().chain(worth.letter.map(String::from)).collect())
            }
            _ => None,
        }
    }

    /// The mark in writing. The boxes of tic-tac-toe have room for a word.
    pub(super) fn sign(&self, is_in_box: bool) -> Cow<'_, str> {
        match self {
            Self::Allowed => "•".into(),
            Self::Forbidden => "×".into(),
            Self::Hint => "*".into(),
            Self::Mistake | Self::Undecided => "?".into(),
            Self::Symbol(symbol) => ["✕", "▲", "■", "◎"][*symbol as usize].into(),
            Self::Elsewhere => "=".into(),
            Self::Explored(Explored { key: Some(key), .. }) if !is_in_box => key.to_string().into(),
            Self::Defence | Self::Explored(_) => "+".into(),
            Self::Candidate(rank) => char::from(b'A' + rank).to_string().into(),
            Self::Value(worth) => worth.figure(if is_in_box { 3 } else { 2 }).into(),
            Self::Verdict(_, word) if is_in_box => word.into(),
            Self::Verdict(Verdict::Win, _) => "W".into(),
            Self::Verdict(Verdict::Draw, _) => "D".into(),
            Self::Verdict(Verdict::Loss, _) => "L".into(),
            // In a box a digit would read as the box's key.
            Self::Answer { .. } if is_in_box => "!".into(),
            Self::Ghost { stone, number } if is_in_box => {
                format!("{}{number}", super::text::letter(*stone).to_ascii_lowercase()).into()
            }
            Self::Answer { stones: number, .. } | Self::Ghost { number, .. } => {
                number.to_string().into()
            }
            Self::Threat { .. } => "".into(),
            Self::Label(label) => label.into(),
        }
    }
}

/// All that is to be seen on one point, but for the cursor.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Spot {
    pub stone: Option<Stone>,
    pub number: Option<usize>,
    pub mark: Option<Mark>,
    pub is_last: bool,
    pub is_winning: bool,
}

impl Spot {
    /// What is written on the stone: its label or symbol, or else its number.
    pub fn inscription(&self) -> Option<Cow<'_, str>> {
        match &self.mark {
            Some(mark @ (Mark::Label(_) | Mark::Symbol(_))) => Some(mark.sign(false)),
            _ => self.number.map(|number| number.to_string().into()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scene {
    pub(super) rules: Rules,
    pub(super) cursor: Option<Point>,
    pub(super) last: Option<Point>,
    pub(super) winning_lines: Vec<Vec<Point>>,
    spots: Vec<Spot>,
}

impl Scene {
    pub fn of(game: &Game) -> Self {
        let (position, rules) = (game.position(), game.rules());
        let mut scene = Self {
            rules,
            cursor: None,
            last: game.points().last(),
            winning_lines: position.winning_lines(),
            spots: vec![Spot::default(); rules.size().pow(2)],
        };
        for (point, stone) in position.stones() {
            scene.spot_mut(point).stone = Some(stone);
        }
        for point in scene.winning_lines.concat() {
            scene.spot_mut(point).is_winning = true;
        }
        if let Some(last) = scene.last {
            scene.spot_mut(last).is_last = true;
        }
        scene.with_marks(position.forbidden().into_iter().map(|(at, _)| (at, Mark::Forbidden)))
    }

    pub fn with_cursor(self, cursor: Point) -> Self {
        Self { cursor: Some(cursor), ..self }
    }

    pub fn with_numbers(mut self, game: &Game) -> Self {
        for point in game.points() {
            self.spot_mut(point).number = game.number_of(point);
        }
        self
    }

    /// A later mark replaces an earlier one, but nothing hides that a point is forbidden.
    pub fn with_marks(mut self, marks: impl IntoIterator<Item = (Point, Mark)>) -> Self {
        let rules = self.rules;
        for (point, mark) in marks.into_iter().filter(|&(point, _)| rules.contains(point)) {
            let spot = self.spot_mut(point);
            if spot.mark != Some(Mark::Forbidden) {
                spot.mark = Some(mark);
            }
        }
        self
    }

    /// Leaves out the moves of a line that come after the first `most`.
    pub(super) fn with_ghosts_up_to(mut self, most: usize) -> Self {
        for spot in &mut self.spots {
            spot.mark.take_if(|mark| matches!(*mark, Mark::Ghost { number, .. } if number > most));
        }
        self
    }

    pub(super) fn spot(&self, point: Point) -> &Spot {
        &self.spots[self.index(point)]
    }

    pub(super) fn has_numbers(&self) -> bool {
        self.spots.iter().any(|spot| spot.number.is_some())
    }

    pub(super) fn is_tic_tac_toe(&self) -> bool {
        keypad::is_tic_tac_toe(self.rules)
    }

    fn spot_mut(&mut self, point: Point) -> &mut Spot {
        let index = self.index(point);
        &mut self.spots[index]
    }

    fn index(&self, point: Point) -> usize {
        usize::from(point.row()) * self.rules.size() + usize::from(point.col())
    }
}
