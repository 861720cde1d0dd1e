//! Games as people paste them: `h8i9`, `1. H8 2. I9`, a site's text or a link.
//!
//! Every word is accounted for. What looks like a move and is not played gets a note or a
//! refusal that names it.

mod game;
mod labels;
mod layout;
mod lexer;
mod line;
mod link;
pub(super) mod long;
mod result;
mod shapes;
mod signs;
mod split;
mod tags;
mod turns;
mod words;

pub(super) use self::game::PastedGame;
use self::words::Word;
use super::limits::Limit;
use super::{Fault, Hints, Note, diagram};
use gomoku_game::{ParsePointError, Ply, Point, Rule, Rules, RulesError, join_points};
use gomoku_text as text;

/// The games in a text, at least one. `size` is the board's, if that is known.
pub(super) fn games(text: &str, size: Option<usize>) -> Result<Vec<PastedGame>, Fault> {
    games_from_line(text, size, 1)
}

/// [`games`], in a text that begins on this line of its file.
fn games_from_line(
    text: &str,
    size: Option<usize>,
    first: usize,
) -> Result<Vec<PastedGame>, Fault> {
    let mut fault = Fault::NoGame;
    // Brackets hold asides, unless all the moves are in them.
    for wrapping in 0..=2 {
        let mut lines = lexer::lines(text, wrapping);
        Limit::Words.check(lines.iter().map(|line| line.tokens.len()).sum())?;
        for line in &mut lines {
            line.number += first - 1;
        }
        labels::mark(&mut lines, size);
        let games = split::games(&lines)?;
        if !games.is_empty() {
            return Ok(games);
        }
        if let Some(link) = lines.iter().flat_map(|it| &it.tokens).find(|it| it.word == Word::Link)
        {
            fault = Fault::LinkWithoutMoves(text::clipped(link.text, 80));
        }
    }
    Err(fault)
}

/// Moves that were typed as an argument.
#[derive(Default)]
pub struct TypedMoves {
    pub plies: Vec<Ply>,
    /// The board's size, if the text gives it.
    pub size: Option<usize>,
    pub notes: Vec<Note>,
}

/// Reads one game's moves without playing them. Unlike a file, they may have no prose beside them.
pub fn read_moves(text: &str, size: Option<usize>) -> Result<TypedMoves, Fault> {
    Limit::PlainText.check(text.len())?;
    if diagram::is_in(text) {
        return Err(Fault::NotOnlyMoves);
    }
    let mut game = match games(text, size).map(<[_; 1]>::try_from) {
        Ok(Ok([game])) => game,
        Ok(Err(games)) => return Err(Fault::SeveralGames(games.len())),
        Err(_) if text.chars().all(|c| c.is_whitespace() || c == ',') => {
            return Ok(TypedMoves::default());
        }
        Err(Fault::NoGame) => {
            let word = lexer::tokens(text).into_iter().find(|token| token.word.is_prose());
            let word = text::excerpt(word.map_or(text, |token| token.text));
            return Err(Fault::NotAPoint { number: 1, word });
        }
        Err(fault) => return Err(fault),
    };
    if game.start != link::Start::default() {
        return Err(Fault::NotOnlyMoves);
    }
    let notes = game.all_notes();
    let stray = game.stray.take().map(|(number, word)| Fault::NotAPoint { number, word });
    if let Some(fault) = game.fault.map(|why| why.fault().clone()).or(stray) {
        return Err(fault);
    }
    let plies = game.turns.in_order().map_err(|why| why.fault().clone())?;
    Ok(TypedMoves {
        plies: plies.into_iter().map(|(ply, _)| ply).collect(),
        size: game.stated.size.or(game.titled_size),
        notes,
    })
}

/// One point, spelled in any way that a list may spell it.
pub fn read_point(text: &str) -> Result<Point, ParsePointError> {
    let only = <[_; 1]>::try_from(lexer::tokens(text)).ok();
    only.and_then(|[token]| token.word.point()).map_or_else(|| text.parse(), Ok)
}

/// The points that a line names.
pub(super) fn points_in(line: &str) -> Vec<Point> {
    lexer::tokens(line).iter().filter_map(|token| token.word.point()).collect()
}

/// The size that a line names, as in `15x15`.
pub(super) fn size_in(line: &str) -> Option<usize> {
    lexer::tokens(line).iter().find_map(|token| token.word.size())
}

/// 15 for renju and for a game that opens at that board's centre, else our usual 19, or the
/// next usual size that holds the points. Rows count from the bottom, so no stone moves.
pub(super) fn likely_size(points: &[Point], rule: Option<Rule>) -> usize {
    size_holding(points, rule == Some(Rule::Renju) || points.first() == Some(&Point::new(7, 7)))
}

/// The first usual size that holds the points.
pub(super) fn size_holding(points: &[Point], is_fifteen: bool) -> usize {
    let reach = points.iter().map(|point| usize::from(point.row().max(point.col())) + 1).max();
    let mut sizes = [15, 19, 20].into_iter().skip(usize::from(!is_fifteen));
    sizes.find(|&size| Some(size) >= reach).unwrap_or(Rules::MAX_SIZE)
}

impl Hints {
    /// The rules for moves that come with no board. With no moves either, it is renju's.
    pub fn likely_rules(self, plies: &[Ply]) -> Result<Rules, RulesError> {
        let points: Vec<_> = plies.iter().filter_map(|ply| ply.point).collect();
        self.rules(likely_size(&points, points.is_empty().then_some(Rule::Renju)))
    }
}

pub(super) fn write(plies: &[Ply]) -> String {
    join_points(plies) + "\n"
}
