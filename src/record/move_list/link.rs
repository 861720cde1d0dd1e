//! Links that hold a game.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use percent_encoding::percent_decode_str;

use super::lexer;
use crate::Hints;
use gomoku_game::{Move, Point, Rule, Rules, Stone};

pub(super) enum Linked {
    Moves(LinkedMoves),
    /// A game as the site prints it.
    Text(String),
}

#[derive(Default)]
pub(super) struct LinkedMoves {
    pub points: Vec<Point>,
    pub start: Start,
    /// The size and the rule, where the site has only one.
    pub stated: Hints,
}

/// What comes before the first move.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Start {
    pub stones: Vec<Move>,
    pub is_whites_turn: bool,
}

const RENJU: Hints = Hints { size: Some(15), win: None, rule: Some(Rule::Renju) };

/// `None` if the link holds no game, or a damaged one.
pub(super) fn read(link: &str) -> Option<Linked> {
    // A link may end a sentence.
    let link =
        percent_decode_str(link.trim_end_matches(['.', ',', ';', '!', '\''])).decode_utf8().ok()?;
    let lower = link.to_ascii_lowercase().replace(' ', "+");
    let value_after = |sign: &str| {
        let start = lower.find(sign)? + sign.len();
        link[start..].split(['#', '&', '?']).next()
    };
    let listed = |list, size| {
        let stated = Hints { size, ..Hints::default() };
        Some(LinkedMoves { points: points(list)?, stated, ..LinkedMoves::default() })
    };
    let moves = if let Some(code) = value_after("g=gm.") {
        return playok_text(code).map(Linked::Text);
    } else if lower.contains("renju-note") {
        renju_note(lower.split_once('#')?.1)
    } else if lower.contains("renjuportal") {
        renju_portal(value_after("mvs=").or_else(|| value_after("mv="))?)
    } else if let Some(list) = value_after("g=gm+") {
        listed(list, Some(15))
    } else {
        listed(value_after("#/").or_else(|| value_after("moves="))?, None)
    };
    moves.filter(|it| !it.points.is_empty() || !it.start.stones.is_empty()).map(Linked::Moves)
}

fn points(list: &str) -> Option<Vec<Point>> {
    lexer::tokens(list).iter().map(|token| token.word.point()).collect()
}

/// Base64 in either of its alphabets.
fn playok_text(code: &str) -> Option<String> {
    let code = code.trim_end_matches('=').replace(['-', ' '], "+").replace('_', "/");
    Some(String::from_utf8_lossy(&STANDARD_NO_PAD.decode(code).ok()?).into_owned())
}

/// `g:h8i9,c:2,b:a1,w:o15`: the game, its cursor, and stones of each colour. `o:i` lets white begin.
fn renju_note(state: &str) -> Option<LinkedMoves> {
    let mut game = LinkedMoves { stated: RENJU, ..LinkedMoves::default() };
    for part in state.split(',') {
        let (key, value) = part.split_once(':')?;
        match key {
            "g" => game.points = points(value)?,
            "b" | "w" => {
                let stone = if key == "b" { Stone::Black } else { Stone::White };
                game.start.stones.extend(points(value)?.into_iter().map(|at| Move::new(stone, at)));
            }
            "o" => game.start.is_whites_turn = value.contains('i'),
            _ => {}
        }
    }
    Some(game)
}

/// Two hex digits a move: the column, and the row from the top.
fn renju_portal(digits: &str) -> Option<LinkedMoves> {
    let digit = |byte: u8| char::from(byte).to_digit(16).map(|digit| digit as usize);
    let point = |pair: &[u8]| Rules::RENJU.point_from_top(digit(pair[0])?, digit(*pair.get(1)?)?);
    let points = digits.as_bytes().chunks(2).map(point).collect::<Option<_>>()?;
    Some(LinkedMoves { points, stated: RENJU, ..LinkedMoves::default() })
}
