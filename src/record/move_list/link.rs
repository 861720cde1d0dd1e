//! Links that hold a game's moves.

use super::lexer;
use crate::game::Point;

pub(super) struct LinkedGame {
    pub points: Vec<Point>,
    /// The size, where the site has only one.
    pub size: Option<usize>,
}

/// Reads PlayOK's `?g=gm+h8i9#2`, Gomocalc's `#/h8i9`, and `?moves=h8,i9`.
pub(super) fn read(link: &str) -> Option<LinkedGame> {
    let link = ["%2b", "%20", "%2c"]
        .iter()
        .fold(link.to_ascii_lowercase(), |link, code| link.replace(code, "+"));
    let sites = [("g=gm+", Some(15)), ("#/", None), ("moves=", None)];
    let (moves, size) =
        sites.into_iter().find_map(|(sign, size)| Some((link.split_once(sign)?.1, size)))?;
    let tokens = lexer::tokens(moves.split(['#', '&', '?']).next()?);
    let points = tokens.iter().map(|token| token.word.point()).collect::<Option<Vec<_>>>()?;
    (!points.is_empty()).then_some(LinkedGame { points, size })
}
