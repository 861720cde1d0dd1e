//! A self-play game with the search's opinion of each position, as one line of text.
//!
//! `15 freestyle h8 h9 j10:j10:35:i9:12 a1:g7:-20` gives the size and the rule, then the moves.
//! After a searched move come the best few moves, each with its score.

use std::{fmt, str::FromStr};

use anyhow::{Context, Error, Result, bail, ensure};

use crate::Score;
use gomoku_game::{Point, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opinion {
    pub point: Point,
    pub score: Score,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SampleMove {
    pub played: Point,
    /// Best first; none in the opening.
    pub opinions: Vec<Opinion>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SampleGame {
    pub rules: Rules,
    pub moves: Vec<SampleMove>,
}

impl fmt::Display for SampleGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.rules.size(), self.rules.rule())?;
        for SampleMove { played, opinions } in &self.moves {
            write!(f, " {played}")?;
            for Opinion { point, score } in opinions {
                write!(f, ":{point}:{}", score.value())?;
            }
        }
        Ok(())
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
        let mut moves: Vec<SampleMove> = Vec::new();
        for word in words {
            let parts: Vec<_> = word.split(':').collect();
            let (played, mut opinions) = (parts[0].parse()?, Vec::new());
            for pair in parts[1..].chunks(2) {
                let [point, score] = pair else { bail!("{word} lacks a score") };
                let score = Score::from_value(score.parse::<i16>()?.into());
                opinions.push(Opinion { point: point.parse()?, score });
            }
            ensure!(
                rules.contains(played) && moves.iter().all(|earlier| earlier.played != played),
                "{played} cannot be played"
            );
            moves.push(SampleMove { played, opinions });
        }
        Ok(Self { rules, moves })
    }
}
