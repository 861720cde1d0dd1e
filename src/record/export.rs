//! Writing a record, and saying what the format could not hold.

use std::collections::BTreeSet;

use super::hints::usual_win;
use super::{Record, move_list, psq, sgf, svg};
use crate::game::{Ply, Rule, Stone};

/// A format that is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// SGF, which holds everything.
    Sgf,
    /// Piskvork's format: the size, the main line and the names.
    Psq,
    /// The main line alone, such as `h8 i9`.
    Moves,
    /// A diagram of the main line, with numbered stones.
    Svg,
}

/// A record as text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The file's content.
    pub text: String,
    /// What the format could not hold, in words for the user, such as `comments`.
    pub dropped: Vec<String>,
}

impl Record {
    /// The record in a format.
    pub fn write(&self, format: Format) -> Written {
        let mut dropped = Vec::new();
        let text = match format {
            Format::Sgf => return Written { text: sgf::write(self), dropped },
            Format::Psq => {
                let plies = self.plies_from_empty(&mut dropped);
                let points: Vec<_> = plies.iter().map_while(|ply| ply.point).collect();
                if points.len() < plies.len() {
                    dropped.push(format!("the pass at move {} and all after it", points.len() + 1));
                }
                psq::write(self, &points)
            }
            Format::Moves => {
                let plies = self.plies_from_empty(&mut dropped);
                let points: Vec<_> = plies.iter().filter_map(|ply| ply.point).collect();
                let size = self.rules.size();
                if size != move_list::likely_size(&points, None) {
                    dropped.push(format!("the board size ({size})"));
                }
                move_list::write(&plies)
            }
            Format::Svg => {
                let game = self.game();
                let played = self.main_line().filter_map(|node| self.move_at(node)).count();
                if played > game.moves().len() {
                    dropped.push("the numbers of the moves before the last setup".to_owned());
                }
                svg::write(self, &game)
            }
        };
        dropped.extend(self.beyond_the_moves(format));
        Written { text, dropped }
    }

    /// The main line from an empty board, with its set-up stones played first.
    fn plies_from_empty(&self, dropped: &mut Vec<String>) -> Vec<Ply> {
        let game = self.game();
        let start = game.start();
        let mut set_up =
            Stone::BOTH.map(|stone| start.stones().filter(move |&(_, own)| own == stone));
        let mut plies = Vec::new();
        let mut left = start.stone_count();
        // A side that has run out of stones passes, until it is the right side's turn.
        for stone in Stone::BOTH.into_iter().cycle() {
            if left == 0
                && (stone == start.next() || start.outcome().is_some() && game.plies().is_empty())
            {
                break;
            }
            let point = set_up[stone.index()].next().map(|(point, _)| point);
            left -= usize::from(point.is_some());
            plies.push(Ply { stone, point });
        }
        if start.stone_count() > 0 {
            dropped.push("the setup (its stones became the first moves)".to_owned());
        }
        plies.extend(game.plies());
        plies
    }

    fn beyond_the_moves(&self, format: Format) -> Vec<String> {
        let rules = self.rules;
        let mut dropped = Vec::new();
        if format != Format::Svg && rules.win() != usual_win(rules.size()) {
            dropped.push(format!("the win length ({})", rules.win()));
        }
        if format != Format::Svg && rules.rule() != Rule::Freestyle {
            dropped.push(format!("the rule ({})", rules.rule()));
        }
        if self.main_line().count() < self.nodes().len() {
            dropped.push("variations".to_owned());
        }
        let keeps_names =
            format == Format::Svg || (format == Format::Psq && psq::writable_names(self).is_some());
        let values = self.nodes().iter().flat_map(|node| node.properties.escaped());
        let names: BTreeSet<_> =
            values.filter(|(_, value)| !value.trim().is_empty()).map(|(name, _)| name).collect();
        let (mut kinds, mut others) = (BTreeSet::new(), Vec::new());
        for name in names {
            let kind = match name {
                // These describe the file, or the board that was dealt with above.
                "FF" | "GM" | "CA" | "AP" | "ST" | "AB" | "AW" | "AE" | "PL" => continue,
                _ if sgf::RULES_PROPERTIES.contains(&name) => continue,
                "PB" | "PW" if keeps_names => continue,
                psq::MOVE_TIME if format == Format::Psq => continue,
                "PB" | "PW" => "player names",
                "RE" => "the recorded result",
                "C" | "GC" | "N" => "comments",
                "LB" | "TR" | "SQ" | "CR" | "MA" | "AR" | "LN" => "labels and marks",
                "BL" | "WL" | "TM" | "OT" | psq::MOVE_TIME => "times",
                "GN" | "EV" | "RO" | "DT" | "PC" => "the title, event and date",
                _ => {
                    others.push(name);
                    continue;
                }
            };
            kinds.insert(kind);
        }
        dropped.extend(kinds.into_iter().map(str::to_owned));
        if !others.is_empty() {
            dropped.push(format!(
                "other properties ({})",
                crate::text::clipped(&others.join(" "), 60)
            ));
        }
        dropped
    }
}
