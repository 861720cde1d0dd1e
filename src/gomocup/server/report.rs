//! The MESSAGE lines in which the engine tells a board what it is thinking.

use std::time::Duration;

use crate::engine::{Analysis, Score};
use crate::game::{Point, Rules};
use crate::gomocup::message::format_point;

#[derive(Clone, Copy)]
pub struct Reporter {
    pub rules: Rules,
    /// Names points as Yixin-Board labels them. It sends the row first, unlike other managers.
    pub by_label: bool,
    /// Adds the REALTIME lines, which Yixin-Board draws on its board.
    pub in_detail: bool,
}

impl Reporter {
    /// One line for each move, in the layout that Rapfi uses and clients parse.
    pub fn analysis(self, analysis: &Analysis, elapsed: Duration) -> Vec<String> {
        let (Analysis { depth, nodes, lines }, time) = (analysis, elapsed.as_millis());
        let speed = u128::from(*nodes) / time.max(1);
        let messages = lines.iter().zip(1..).map(|(line, number)| {
            let rank = if lines.len() > 1 { format!(" multipv {number}") } else { String::new() };
            let (reach, score) = (line.pv.len().max(*depth as usize), score(line.score));
            let (effort, pv) = (format!("n {nodes} n/ms {speed} tm {time}"), self.points(&line.pv));
            format!("MESSAGE depth {depth}-{reach}{rank} ev {score} {effort} pv {pv}")
        });
        let best = &lines[0];
        let details = self.in_detail.then(|| {
            [
                format!("MESSAGE REALTIME VAL {}", best.score.value()),
                format!("MESSAGE REALTIME PV {}", self.points(&best.pv)),
            ]
        });
        messages.chain(self.mark("BEST", best.best)).chain(details.into_iter().flatten()).collect()
    }

    pub fn mark(self, kind: &str, point: Point) -> Option<String> {
        let mark = || format!("MESSAGE REALTIME {kind} {}", format_point(self.rules, point));
        self.in_detail.then(mark)
    }

    pub fn points(self, points: &[Point]) -> String {
        let name = |&point: &Point| {
            let (first, second) = self.rules.xy_from_top(point);
            let label = self.rules.point_from_top(second, first).filter(|_| self.by_label);
            label.map_or_else(|| format_point(self.rules, point), |label| label.to_string())
        };
        points.iter().map(name).collect::<Vec<_>>().join(" ")
    }
}

/// A proven end is `+M` or `-M` and its plies.
fn score(score: Score) -> String {
    match score.win_in() {
        Some(plies @ 1..) => format!("+M{plies}"),
        Some(plies) => format!("-M{}", -plies),
        None => score.value().to_string(),
    }
}
