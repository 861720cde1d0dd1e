//! The text around a diagram, which may say who is to move and under which rule.

use std::sync::LazyLock;

use crate::hints::rule_named;
use crate::source::Source;
use crate::{Note, move_list};
use gomoku_game::{Point, Rule, Stone, join_points};
use gomoku_text as text;

/// What the sides are called, in the languages that problems are posted and `show` speaks in.
const SIDES: [&str; 2] = [
    "black x schwarz чёрные чёрных крестики крестиков 黑 黑棋 黑方 黒 흑",
    "white o weiß белые белых нолики ноликов 白 白棋 白方 백",
];

/// The ways to say that a side, `@`, is to move.
const TURNS: &str = "@ to move|@ to play|@ to win|@ plays|@ moves first|@ first|@'s turn|@'s move|\
    to move: @|to play: @|turn: @|next: @|@ am zug|@ zieht|@ ходят|@ начинают|ход @|\
    @先|轮到@|輪到@|@番|@の番|@ 차례|@선";

/// The most lines with moves that get a note each.
const MOST_NAMED: usize = 3;

#[derive(Default)]
pub(super) struct Caption {
    /// The first line above the diagram.
    pub title: Option<String>,
    /// The other lines.
    pub comment: String,
    pub to_move: Option<Stone>,
    pub rule: Option<Rule>,
    pub size: Option<usize>,
    /// The lines that name several points, by their numbers.
    moves: Vec<(usize, Vec<Point>)>,
}

impl Caption {
    pub fn of<'a>(
        above: impl Iterator<Item = Source<'a>>,
        below: impl Iterator<Item = Source<'a>>,
    ) -> Self {
        let trimmed = |line: Source<'a>| Source { text: line.text.trim(), ..line };
        let is_text = |line: &Source<'_>| line.text.contains(char::is_alphabetic);
        let mut lines: Vec<_> = above.map(trimmed).filter(is_text).collect();
        let title = lines.first().map(|line| line.text.to_owned());
        lines.extend(below.map(trimmed).filter(is_text));
        let texts: Vec<_> = lines.iter().map(|line| line.text).collect();
        let points = lines.iter().map(|line| (line.line, move_list::points_in(line.text)));
        Self {
            comment: texts[usize::from(title.is_some())..].join("\n"),
            title,
            to_move: to_move(&texts.join("\n")),
            rule: texts.iter().find_map(|line| rule(line)),
            size: texts.iter().find_map(|line| move_list::size_in(line)),
            moves: points.filter(|(_, points)| points.len() > 1).collect(),
        }
    }

    /// Notes on the moves that are not played. Points that have stones are only pointed at.
    pub fn unplayed(&self, is_taken: impl Fn(&Point) -> bool) -> impl Iterator<Item = Note> {
        let unplayed = self.moves.iter().filter(move |(_, points)| !points.iter().all(&is_taken));
        unplayed.take(MOST_NAMED).map(|(line, points)| {
            let text = text::excerpt(&join_points(points));
            Note::ReadAsComment { line: *line, text }
        })
    }
}

/// A standard problem need not be one of that rule.
fn rule(line: &str) -> Option<Rule> {
    rule_named(line).filter(|&rule| rule != Rule::Standard || text::folded(line).contains("rule"))
}

/// The side that the text gives the move, unless it gives it to both.
fn to_move(caption: &str) -> Option<Stone> {
    static PHRASES: LazyLock<[Vec<String>; 2]> = LazyLock::new(|| {
        SIDES.map(|names| {
            let phrases = |name| TURNS.split('|').map(move |turn| turn.replace('@', name));
            names.split(' ').flat_map(phrases).map(|phrase| comparable(&phrase)).collect()
        })
    });
    let caption = comparable(caption);
    let is_said = |phrase: &String| {
        // Only words in Latin letters have spaces around them.
        let joins = |own: Option<char>, other: Option<char>| {
            [own, other].iter().all(|c| c.is_some_and(|c| c.is_ascii_alphanumeric()))
        };
        caption.match_indices(phrase).any(|(at, _)| {
            !joins(phrase.chars().next(), caption[..at].chars().next_back())
                && !joins(phrase.chars().next_back(), caption[at + phrase.len()..].chars().next())
        })
    };
    match PHRASES.each_ref().map(|phrases| phrases.iter().any(is_said)) {
        [true, false] => Some(Stone::Black),
        [false, true] => Some(Stone::White),
        _ => None,
    }
}

fn comparable(text: &str) -> String {
    let folded = text::folded(&text.replace('●', "X").replace('○', "O"));
    folded.split([' ', '\t']).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
