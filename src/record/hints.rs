use std::fmt::Display;

use crate::game::{Rule, Rules, RulesError};

/// What a file leaves out. Where the file does say, the file is right.
///
/// ```
/// use gomoku::record::{self, Hints};
///
/// let mut hints = Hints::default();
/// hints.size = Some(3);
/// assert_eq!(record::read(b"b2 a1", &hints)?.get(0)?.rules().win(), 3);
/// # Ok::<(), record::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hints {
    /// The rows and columns of the board.
    pub size: Option<usize>,
    /// How many stones in a row win.
    pub win: Option<usize>,
    /// Which lines win.
    pub rule: Option<Rule>,
}

impl Hints {
    /// Each value of `self`, or else that of `other`.
    pub(super) fn or(self, other: Self) -> Self {
        Self {
            size: self.size.or(other.size),
            win: self.win.or(other.win),
            rule: self.rule.or(other.rule),
        }
    }

    /// The rules, with the usual value for whatever is still open.
    pub(super) fn rules(self, usual_size: usize) -> Result<Rules, RulesError> {
        let size = self.size.unwrap_or(usual_size);
        let win = self.win.unwrap_or(usual_win(size));
        Rules::new(size, win)?.with_rule(self.rule.unwrap_or_default())
    }

    /// A sentence for each hint that the file contradicts.
    pub(super) fn overruled_by(self, stated: Self) -> impl Iterator<Item = String> {
        fn differ<T: PartialEq + Display>(
            what: &str,
            hint: Option<T>,
            stated: Option<T>,
        ) -> Option<String> {
            let (hint, stated) = hint.zip(stated).filter(|(hint, stated)| hint != stated)?;
            Some(format!("the file gives the {what} as {stated}, so {hint} is not used"))
        }
        let notes = [
            differ("size", self.size, stated.size),
            differ("win length", self.win, stated.win),
            differ("rule", self.rule, stated.rule),
        ];
        notes.into_iter().flatten()
    }
}

pub(super) fn usual_win(size: usize) -> usize {
    size.min(5)
}

/// The rule that a file means by a name or a protocol number. `Gomoku` names none: writers use
/// it both with and without overlines.
pub(super) fn rule_named(name: &str) -> Option<Rule> {
    let name = name.trim().to_lowercase();
    let exact = |rule: &Rule| name == rule.to_string() || name == rule.number().to_string();
    let words: Vec<_> = name.split(|c: char| !c.is_alphabetic()).collect();
    let has = |names: &[&str]| words.iter().any(|word| names.contains(word));
    Rule::ALL.into_iter().find(exact).or_else(|| {
        let mentioned = [
            (Rule::Renju, has(&["renju", "rif", "连珠", "連珠", "рэндзю", "렌주"])),
            (Rule::Freestyle, has(&["freestyle"])),
            (Rule::Caro, has(&["caro"])),
            (Rule::Standard, has(&["standard"])),
        ];
        mentioned.into_iter().find_map(|(rule, is_mentioned)| is_mentioned.then_some(rule))
    })
}
