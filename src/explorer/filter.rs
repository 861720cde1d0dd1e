//! Choosing the games to count.

use std::fmt;
use std::ops::RangeInclusive;

use super::database::{Database, GameId, Name, NameId, Names, Row};
use crate::game::{Ply, Rule, Rules, RulesError};
use crate::record::Hints;
use crate::text;

/// As the filter's rule, it counts the games of all rules together.
const ALL_RULES: &str = "all";

/// An empty text lets every game through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Filter {
    /// With either colour.
    pub player: String,
    pub black: String,
    pub white: String,
    pub event: String,
    pub years: Option<Years>,
    /// A rule such as `renju`, the rule of an opening such as `taraguchi`, or [`ALL_RULES`].
    pub rule: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Years(RangeInclusive<u16>);

impl Years {
    /// Reads `2019`, `2015-2019`, `2015-` or `-2019`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.replace("..", "-");
        let (first, last) = text.split_once(['-', '–']).unwrap_or((&text, &text));
        let year = |text: &str, open: u16| match text.trim() {
            "" => Some(open),
            digits => digits.parse().ok().filter(|year| (1000..=9999).contains(year)),
        };
        let years = year(first, 0)?..=year(last, u16::MAX)?;
        (!years.is_empty() && years != (0..=u16::MAX)).then_some(Self(years))
    }
}

impl fmt::Display for Years {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (*self.0.start(), *self.0.end()) {
            (first, last) if first == last => write!(f, "{first}"),
            (0, last) => write!(f, "-{last}"),
            (first, u16::MAX) => write!(f, "{first}-"),
            (first, last) => write!(f, "{first}-{last}"),
        }
    }
}

/// The games that a filter lets through, in the database's order.
#[derive(Clone, Default)]
pub(crate) struct Selection {
    pub(super) games: Vec<GameId>,
    /// How many there are under each set of rules.
    by_rules: Vec<(Rules, usize)>,
    /// Whether the filter asks for the games of all rules together.
    merges_rules: bool,
}

impl Selection {
    pub fn len(&self) -> usize {
        self.games.len()
    }

    /// The rules of most games among those whose board fits what is `given` and holds the plies.
    pub fn usual_rules(&self, given: Hints, plies: &[Ply]) -> Result<Rules, RulesError> {
        let mut counts = self.by_rules.clone();
        counts.retain(|&(rules, _)| {
            given.size.is_none_or(|size| size == rules.size())
                && given.win.is_none_or(|win| win == rules.win())
                && plies.iter().filter_map(|ply| ply.point).all(|point| rules.contains(point))
        });
        let on_board = |board: Rules| -> usize {
            let on_it = counts.iter().filter(|&&(rules, _)| is_same_board(rules, board));
            on_it.map(|&(_, count)| count).sum()
        };
        let most = counts.iter().rev().max_by_key(|&&(rules, count)| (on_board(rules), count));
        most.map_or_else(|| given.likely_rules(plies), |&(rules, _)| Ok(rules))
    }

    /// The rule whose games count on a board: its own if there are any, or else that of most.
    /// `None` if all count.
    pub(super) fn rule_for(&self, board: Rules) -> Option<Rule> {
        let fitting = self.by_rules.iter().rev().filter(|&&(rules, _)| is_same_board(rules, board));
        let chosen = fitting.max_by_key(|&&(rules, count)| (rules == board, count));
        (!self.merges_rules).then(|| chosen.map_or(board, |&(rules, _)| rules).rule())
    }
}

pub(super) fn is_same_board(one: Rules, other: Rules) -> bool {
    (one.size(), one.win()) == (other.size(), other.win())
}

impl Database {
    pub fn select(&self, filter: &Filter) -> Selection {
        let [player, black, white] = [&filter.player, &filter.black, &filter.white]
            .map(|text| Matches::of(&self.players, text));
        let event = Matches::of(&self.events, &filter.event);
        let rule = filter.rule.parse::<Rule>().ok();
        let merges_rules = filter.rule.trim().eq_ignore_ascii_case(ALL_RULES);
        let opening = if rule.is_some() || merges_rules { "" } else { &filter.rule };
        let opening = Matches::of(&self.opening_rules, opening);
        let passes = |row: &Row| {
            let in_years =
                |Years(years): &Years| row.date.is_some_and(|it| years.contains(&it.year));
            row.players.iter().any(|&name| player.has(name))
                && black.has(row.players[0])
                && white.has(row.players[1])
                && event.has(row.event)
                && opening.has(row.opening_rule)
                && rule.is_none_or(|rule| rule == row.rules.rule())
                && filter.years.as_ref().is_none_or(in_years)
        };
        let ids = (0..self.len() as u32).map(GameId);
        let games: Vec<_> = ids.filter(|&id| passes(self.row(id))).collect();
        let mut by_rules: Vec<(Rules, usize)> = Vec::new();
        for rules in games.iter().map(|&id| self.row(id).rules) {
            match by_rules.iter_mut().find(|(own, _)| *own == rules) {
                Some((_, count)) => *count += 1,
                None => by_rules.push((rules, 1)),
            }
        }
        Selection { games, by_rules, merges_rules }
    }
}

/// For each name whether it is meant, or `None` for all of them.
struct Matches(Option<Vec<bool>>);

impl Matches {
    /// The names that are these words in any order, so that `Li Yi` is not `Li Yitong`. If there
    /// are none, those that contain each word.
    fn of(names: &Names, text: &str) -> Self {
        let text = folded(text);
        let sought = words(&text);
        if text.trim().is_empty() {
            return Self(None);
        }
        let meant = |name: &Name| {
            let spellings = [Some(&name.shown), name.native.as_ref()].into_iter().flatten();
            let (mut is_near, mut is_exact) = (false, false);
            for spelling in spellings.map(|it| folded(it)).filter(|it| !it.is_empty()) {
                is_near |= sought.iter().all(|word| spelling.contains(word));
                is_exact |= is_near && words(&spelling) == sought;
            }
            (is_near, is_exact)
        };
        let (near, exact): (Vec<_>, Vec<_>) = names.all.iter().map(meant).unzip();
        Self(Some(if exact.contains(&true) { exact } else { near }))
    }

    fn has(&self, name: NameId) -> bool {
        self.0.as_ref().is_none_or(|meant| meant[name.0 as usize])
    }
}

/// As it is typed, and with one spelling of the opening rule that has three.
fn folded(name: &str) -> String {
    text::folded(name).replace("soosyrv", "soosorv")
}

fn words(name: &str) -> Vec<&str> {
    let words = name.split(|c: char| c.is_whitespace() || c == ',').filter(|it| !it.is_empty());
    let mut words: Vec<_> = words.collect();
    words.sort_unstable();
    words
}
