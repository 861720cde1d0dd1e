//! A self-play game with the search's opinion of each position, as one line of text.
//!
//! `15 freestyle h8 h9 j10:j10:35 a1:g7:-20` gives the size and the rule, then the moves. After a
//! searched move come the best move and its score.

use std::{fmt, str::FromStr};

use anyhow::{Context, Error, Result, bail, ensure};

use crate::Score;
use gomoku_game::{Point, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opinion {
    pub best: Point,
    pub score: Score,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SampleGame {
    pub rules: Rules,
    pub moves: Vec<(Point, Option<Opinion>)>,
}

impl fmt::Display for SampleGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.rules.size(), self.rules.rule())?;
        self.moves.iter().try_for_each(|(point, opinion)| match opinion {
            Some(Opinion { best, score }) => write!(f, " {point}:{best}:{}", score.value()),
            None => write!(f, " {point}"),
        })
    }
}

impl FromStr for SampleGame {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let mut words = line.split_whitespace();
        let (size, rule) =
            words.next().zip(words.next()).context("a game starts with its size and rule")?;
        let rules = Rules::new(size.parse().context("a game starts with its size")?, 5)?
            .with_rule(rule.parse()?)?;
        let mut moves: Vec<(Point, _)> = Vec::new();
        for word in words {
            let (point, opinion) = match word.split(':').collect::<Vec<_>>()[..] {
                [point] => (point.parse()?, None),
                [point, best, score] => (
                    point.parse()?,
                    Some(Opinion {
                        best: best.parse()?,
                        score: Score::from_value(score.parse::<i16>()?.into()),
                    }),
                ),
                _ => bail!("a move has one part or three"),
            };
            ensure!(
                rules.contains(point) && moves.iter().all(|&(taken, _)| taken != point),
                "{point} cannot be played"
            );
            moves.push((point, opinion));
        }
        Ok(Self { rules, moves })
    }
}
