//! A quick pass over a game, for a list of thousands.

use super::lexer::{Lexer, Token};
use super::read::read_root;
use super::root;
use super::values::interpret;
use crate::{Hints, Properties};
use gomoku_game::{Ply, Rules};

/// What a list of games shows of one.
#[doc(hidden)]
pub struct Skimmed {
    pub rules: Rules,
    pub root: Properties,
    /// How many stones were played.
    pub moves: usize,
}

/// Counts the moves of a game without building its tree or playing it. `None` unless the text
/// is one sound line of play in which the sides take turns on different points.
#[doc(hidden)]
pub fn skim(text: &str) -> Option<Skimmed> {
    let mut lexer = Lexer::new(text);
    let (root, mut token) = read_root(&mut lexer, |_| true).ok()?;
    let (rules, _) = root::rules(&root, Hints::default()).ok()?;
    let mut occupied = [[false; Rules::MAX_SIZE]; Rules::MAX_SIZE];
    let (mut moves, mut last_mover) = (0, None);
    loop {
        match token {
            Token::Open => return None,
            Token::Close => {
                return lexer.rest().trim().is_empty().then_some(Skimmed { rules, root, moves });
            }
            Token::Node => {}
            Token::Value { name, value, .. } => {
                if let Some(Ply { stone, point }) = interpret(rules, &name, value).ok()? {
                    let cell = &mut occupied[usize::from(point?.row())][usize::from(point?.col())];
                    if std::mem::replace(cell, true) || last_mover.replace(stone) == Some(stone) {
                        return None;
                    }
                    moves += 1;
                }
            }
        }
        token = lexer.next().ok()?;
    }
}
