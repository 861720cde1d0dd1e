//! Games as people paste them: `h8i9`, `1. H8 2. I9`, a site's text or a link.
//!
//! Every word is accounted for. What looks like a move and is not played gets a note or a
//! refusal that names it.

mod characters;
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
mod size;
mod split;
mod tags;
mod turns;
mod words;

pub(super) use self::game::PastedGame;
pub(super) use self::size::{likely_size, size_holding};
use super::{Note, ReadErrorKind};
use gomoku_game::{ParsePointError, Ply, Point, join_points};
use gomoku_text as text;

/// The games in a text, at least one. `size` is the board's, if that is known.
pub(super) fn games(text: &str, size: Option<usize>) -> Result<Vec<PastedGame>, ReadErrorKind> {
    split::games_from_line(text, size, 1)
}

/// Moves that were typed as an argument.
#[derive(Default)]
#[doc(hidden)]
pub struct TypedMoves {
    pub plies: Vec<Ply>,
    /// The board's size, if the text gives it.
    pub size: Option<usize>,
    pub notes: Vec<Note>,
}

/// Reads one game's moves without playing them. Unlike a file, they may have no prose beside them.
pub(super) fn typed_moves(text: &str, size: Option<usize>) -> Result<TypedMoves, ReadErrorKind> {
    let mut game = match games(text, size).map(<[_; 1]>::try_from) {
        Ok(Ok([game])) => game,
        Ok(Err(games)) => return Err(ReadErrorKind::SeveralGames(games.len())),
        Err(_) if text.chars().all(|c| c.is_whitespace() || c == ',') => {
            return Ok(TypedMoves::default());
        }
        Err(ReadErrorKind::NoGame) => {
            let word = lexer::tokens(text).into_iter().find(|token| token.word.is_prose());
            let word = text::excerpt(word.map_or(text, |token| token.text));
            return Err(ReadErrorKind::NotAPoint { number: 1, word });
        }
        Err(fault) => return Err(fault),
    };
    if game.start != link::Start::default() {
        return Err(ReadErrorKind::NotOnlyMoves);
    }
    let notes = game.all_notes();
    let stray = game.stray.take().map(|(number, word)| ReadErrorKind::NotAPoint { number, word });
    if let Some(fault) = game.fault.map(|why| why.kind().clone()).or(stray) {
        return Err(fault);
    }
    let plies = game.turns.in_order().map_err(|why| why.kind().clone())?;
    Ok(TypedMoves {
        plies: plies.into_iter().map(|(ply, _)| ply).collect(),
        size: game.stated.size.or(game.titled_size),
        notes,
    })
}

/// One point, spelled in any way that a list may spell it.
#[doc(hidden)]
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

pub(super) fn write(plies: &[Ply]) -> String {
    join_points(plies) + "\n"
}
