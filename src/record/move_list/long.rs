//! A list that is past the limits of pasted text. It is cut into its games, and each is read as
//! pasted text when it is asked for.

use std::ops::Range;

use super::game::PastedGame;
use super::split::{games_from_line, read_one};
use super::words::Word;
use crate::limits::Limit;
use crate::source::{self, Source};
use crate::{Hints, ReadError, Record};
use gomoku_game::{Point, Stone, split_points};

/// How many games from the start show how a list is laid out.
const SAMPLE: usize = 12;
/// A line with fewer moves is more likely part of a game than a whole one.
const SHORTEST_LINE: usize = 5;

/// Where each game begins.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// At the first of some tags, as in PGN.
    Tags,
    Paragraphs,
    Lines,
}

impl Layout {
    fn games(self, text: &str) -> impl Iterator<Item = Range<usize>> {
        let is_tag = |line: &str| line.starts_with('[');
        let (mut offset, mut above) = (0, "");
        let starts = text.split_inclusive('\n').filter_map(move |whole| {
            let (start, line) = (offset, whole.trim());
            offset += whole.len();
            let above = std::mem::replace(&mut above, line);
            let begins = match self {
                Self::Tags => is_tag(line) && !is_tag(above),
                Self::Paragraphs => !line.is_empty() && above.is_empty(),
                Self::Lines => !line.is_empty(),
            };
            begins.then_some(start)
        });
        // A title goes with the first game.
        let is_titled = read_one(Source { text: first_line(text), line: 1 }, None).is_err();
        let skipped = 1 + usize::from(is_titled && self == Self::Lines);
        source::between([0].into_iter().chain(starts.skip(skipped)), text.len())
    }

    /// Whether it cuts the start of the text into the games that pasting that would give.
    fn fits(self, text: &str, hints: Hints) -> bool {
        let sample: Vec<_> = self.games(text).take(SAMPLE).collect();
        let whole = &text[..sample[sample.len() - 1].end];
        if sample.len() < SAMPLE || Limit::PlainText.check(whole.len()).is_err() {
            return false;
        }
        let Ok(pasted) = games_from_line(whole, hints.size, 1) else { return false };
        let is_game = |range: &&Range<usize>| {
            let record = read(Source { text: &text[(*range).clone()], line: 1 }, hints);
            record.is_ok_and(|record| record.main_line().count() > SHORTEST_LINE)
        };
        // Pasted lines with no result run together where they open on different points.
        let run_together = || pasted.iter().any(|game| game.record(hints).is_err());
        pasted.len() == SAMPLE
            || (run_together() && sample.iter().filter(is_game).count() + 2 >= SAMPLE)
    }
}

fn first_line(text: &str) -> &str {
    text.trim().lines().next().unwrap_or_default()
}

/// Where each game lies, if the text is laid out in one of the usual ways.
pub(crate) fn games(text: &str, hints: Hints) -> Option<impl Iterator<Item = Range<usize>>> {
    let mut layouts = [Layout::Tags, Layout::Paragraphs, Layout::Lines].into_iter();
    Some(layouts.find(|layout| layout.fits(text, hints))?.games(text))
}

pub(crate) fn read(source: Source<'_>, hints: Hints) -> Result<Record, ReadError> {
    let game = bare(source).map_or_else(|| read_one(source, hints.size), Ok);
    game.map_err(|fault| fault.at(source.line))?.record(hints)
}

/// A line of points and perhaps a score, as programs write it, without the cost of the lexer.
fn bare(source: Source<'_>) -> Option<PastedGame> {
    let line = Some(source.text.trim_end()).filter(|line| !line.contains('\n'))?;
    let scores = [("1-0", Some(Stone::Black)), ("0-1", Some(Stone::White)), ("1/2-1/2", None)];
    let scored = scores.into_iter().find_map(|(score, winner)| {
        Some((line.strip_suffix(score)?.strip_suffix(' ')?, Some(Word::Score(winner))))
    });
    let (moves, score) = scored.unwrap_or((line, None));
    let mut game = PastedGame::default();
    for word in split_points(moves) {
        let point = word.parse::<Point>().ok().filter(|point| point.row() < 26)?;
        game.turns.push(Word::Point(point), source.line).ok()?;
    }
    // `B1 h8 W2` and `M1 h8 M2` are labels.
    game.turns.points().next().filter(|first| first.row() > 0)?;
    if let Some(score) = score {
        game.end_with(vec![score]);
    }
    Some(game)
}
