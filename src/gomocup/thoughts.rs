//! Reading what an outside engine says while it thinks.
//!
//! Rapfi writes a block of `INFO` lines for each move. Others write `MESSAGE depth … ev … pv …`,
//! and Yixin `MESSAGE REALTIME VAL` and `PV`. An engine that has several is heard in the best.

use std::cmp::Reverse;

use super::message::parse_point;
use crate::engine::{Analysis, Line, Score};
use crate::game::{Point, Position};

/// The later, the more it tells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layout {
    Realtime,
    Message,
    Info,
}

pub(super) struct Thoughts<'a> {
    position: &'a Position,
    blocked: &'a [Point],
    wanted: usize,
    layout: Layout,
    /// Of the line that is being told.
    depth: u32,
    score: Option<Score>,
    /// The depth that is under way.
    current: Analysis,
    /// How many lines the last report had. A depth that was cut short has fewer.
    told: usize,
}

impl<'a> Thoughts<'a> {
    pub fn new(position: &'a Position, blocked: &'a [Point], wanted: usize) -> Self {
        let current = Analysis { depth: 0, nodes: 0, lines: Vec::new() };
        let layout = Layout::Realtime;
        Self { position, blocked, wanted, layout, depth: 1, score: None, current, told: 0 }
    }

    /// Takes a line of output, and gives the analysis of a depth that it completes.
    pub fn hear(&mut self, line: &str) -> Option<Analysis> {
        let line = line.to_ascii_lowercase().replace(':', " ");
        let words: Vec<_> = line.split_whitespace().collect();
        let after =
            |name: &str| words.iter().position(|&word| word == name).map(|at| &words[at + 1..]);
        let (layout, moves) = match words[..] {
            ["info", "bestline", ref moves @ ..] => (Layout::Info, moves),
            ["message", "realtime", "pv", ref moves @ ..] => (Layout::Realtime, moves),
            ["message", "depth", ..] if let Some(moves) = after("pv") => (Layout::Message, moves),
            _ => (Layout::Realtime, &[][..]),
        };
        if let Some([depth, ..]) = after("depth") {
            let whole = depth.split('-').next().and_then(|depth| depth.parse().ok());
            self.depth = whole.unwrap_or(self.depth).min(200);
        }
        if let Some([score, ..]) = after("ev").or(after("eval")).or(after("val")) {
            self.score = self.read_score(score);
        }
        if moves.is_empty() || layout < self.layout {
            return None;
        }
        self.layout = layout;
        self.add(self.legal_start(moves))
    }

    /// The last depth, unless it was cut short.
    pub fn finish(&mut self) -> Option<Analysis> {
        let mut lines = std::mem::take(&mut self.current.lines);
        if lines.is_empty() || lines.len() < self.told {
            return None;
        }
        self.told = lines.len();
        lines.sort_by_key(|line| Reverse(line.score));
        Some(Analysis { lines, ..self.current })
    }

    fn add(&mut self, pv: Vec<Point>) -> Option<Analysis> {
        let best = pv.first().copied().filter(|best| !self.blocked.contains(best))?;
        let line = Line { best, score: self.score?, pv, mirrors: Vec::new() };
        // An engine with fewer moves than were asked for goes on to the next depth.
        let earlier = if self.depth == self.current.depth { None } else { self.finish() };
        self.current.depth = self.depth;
        self.current.lines.retain(|other| other.best != best);
        self.current.lines.push(line);
        if self.current.lines.len() >= self.wanted { self.finish() } else { earlier }
    }

    /// A number, or `+M7` and `-M6` with the plies to the end, which `*` leaves open.
    fn read_score(&self, word: &str) -> Option<Score> {
        let Some((sign, plies)) = word.split_once('m') else {
            return Some(Score::from_value(word.parse::<i32>().ok()?.clamp(-10_000, 10_000)));
        };
        let plies = plies.parse::<u16>().unwrap_or(self.position.empty_points().count() as u16);
        Some(Score::ending_in(i32::from(plies.max(1)) * if sign == "-" { -1 } else { 1 }))
    }

    /// As much of a line as can be played.
    fn legal_start(&self, words: &[&str]) -> Vec<Point> {
        let (rules, mut position) = (self.position.rules(), self.position.clone());
        // A name such as h8 is as Yixin-Board labels its points, and that sends the row first.
        let labelled = |word: &str| {
            let label = word.parse().ok().filter(|&label| rules.contains(label))?;
            let (x, y) = rules.xy_from_top(label);
            rules.point_from_top(y, x)
        };
        let points =
            words.iter().map_while(|word| parse_point(rules, word).ok().or(labelled(word)));
        points.take_while(|&point| position.play(point).is_ok()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Rules, join_points};

    fn heard(wanted: usize, output: &str) -> Vec<String> {
        let mut position = Position::new(Rules::RENJU);
        position.play("h8".parse().unwrap()).unwrap();
        let mut thoughts = Thoughts::new(&position, &[], wanted);
        let mut told: Vec<_> = output.split(';').filter_map(|line| thoughts.hear(line)).collect();
        told.extend(thoughts.finish());
        let line = |line: &Line| format!("{} {}", line.score, join_points(&line.pv));
        let depth = |it: &Analysis| {
            format!("{}: {}", it.depth, it.lines.iter().map(line).collect::<Vec<_>>().join(", "))
        };
        told.iter().map(depth).collect()
    }

    #[test]
    fn each_layout_gives_its_depths_and_one_that_was_cut_short_is_dropped() {
        let info = "INFO PV 0;INFO DEPTH 7;INFO SELDEPTH 9;INFO EVAL -M6;INFO BESTLINE 7,6 8,6;\
                    MESSAGE depth 7-9 ev 1 pv A1;INFO DEPTH 7;INFO EVAL 12;INFO BESTLINE 8,6 7,7;\
                    INFO DEPTH 8;INFO EVAL 40;INFO BESTLINE 8,6";
        assert_eq!(heard(2, info), ["7: +12 i9, loss in 6 h9 i9"]);
        let message =
            "MESSAGE depth 3-5 multipv 1 ev +M9 n 1K pv G8 F8;MESSAGE depth 4-5 ev 3 pv 0,0";
        assert_eq!(heard(2, message), ["3: win in 9 h9 h10", "4: +3 a15"]);
        let yixin = "MESSAGE DETAIL DEPTH:5-9 VAL:-20;MESSAGE REALTIME PV 7,6 99,99 1,1";
        assert_eq!(heard(1, yixin), ["5: -20 h9"]);
        assert!(heard(1, "MESSAGE depth x ev ? pv 7,6;INFO BESTLINE;m;INFO EVAL 5").is_empty());
    }
}
