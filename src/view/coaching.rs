//! The coach's layers: marks on the board, and their hint in the panel.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::{Canvas, take_row};
use super::scene::Mark;
use super::theme::{FAINT, PLAIN, STRONG};
use crate::app::App;
use crate::coach::{Insight, Threat, Verdict};
use crate::engine::Score;
use crate::game::{Point, Position, Stone, join_points};
use crate::words::Words;

const GHOSTS: usize = 7;

/// A line of play, which begins with a move of `stone`.
pub(super) fn ghosts(line: &[Point], stone: Stone) -> Vec<(Point, Mark)> {
    let stones = [stone, stone.opponent()].into_iter().cycle().zip(1..);
    line.iter()
        .zip(stones)
        .map(|(&at, (stone, number))| (at, Mark::Ghost { stone, number }))
        .collect()
}

pub(super) fn marks(app: &App, position: &Position) -> Vec<(Point, Mark)> {
    let coaching = &app.coaching;
    let mut marks = Vec::new();
    match &coaching.insight {
        Some(insight) if insight.verdicts.is_empty() => {
            let line = &insight.lines[0].pv;
            marks.extend(ghosts(&line[..line.len().min(GHOSTS)], position.next()));
            let ranked = insight.lines.iter().zip(0..);
            marks.extend(ranked.map(|(line, rank)| (line.best, Mark::Candidate(rank))));
        }
        Some(insight) => marks.extend(insight.verdicts.iter().map(|&(point, verdict)| {
            let word = match verdict {
                Verdict::Win => "win",
                Verdict::Draw => "draw",
                Verdict::Loss => "loss",
            };
            (point, Mark::Verdict(verdict, word.into()))
        })),
        None => {}
    }
    // Fours come first in the list, and must lie on top.
    for threat in coaching.threats.iter().flatten().rev() {
        let (is_own, stones) =
            (threat.stone == position.next(), threat.kind.stones(position.rules()));
        marks.extend(key_points(threat).iter().map(|&at| (at, Mark::Answer { stones, is_own })));
        marks.extend(threat.stones.iter().map(|&at| (at, Mark::Threat { is_own })));
    }
    marks.extend(coaching.hint.iter().map(|hint| (hint.point, Mark::Hint)));
    marks
}

/// The answers to a threat, or where it wins if there is none.
fn key_points(threat: &Threat) -> &[Point] {
    if threat.answers.is_empty() { &threat.gains } else { &threat.answers }
}

/// The hint; without a panel, the gist of the other layers too.
pub(super) fn message(
    words: Words,
    app: &App,
    position: &Position,
    has_panel: bool,
) -> Option<String> {
    let best = |insight: &Insight| {
        format!("Best: {}, {}", insight.lines[0].best, worth(insight.lines[0].score, insight))
    };
    let coaching = &app.coaching;
    let threat = coaching
        .threats
        .iter()
        .flatten()
        .next()
        .map(|threat| format!("{}: {}", words.of(threat.stone), describe(position, threat)));
    words.hint(coaching).or(coaching.insight.as_ref().map(best).or(threat).filter(|_| !has_panel))
}

pub(super) fn panel(canvas: &mut Canvas, area: &mut Rect, app: &App, position: &Position) {
    if !app.is_coached() || position.outcome().is_some() {
        return;
    }
    if app.coaching.is_analysing {
        match &app.coaching.insight {
            Some(insight) => analysis(canvas, area, insight, position),
            None => canvas.paragraph(area, "Analysing...", FAINT),
        }
        take_row(area);
    }
    if let Some(threats) = &app.coaching.threats {
        canvas.paragraph(
            area,
            if threats.is_empty() { "No threats" } else { "Threats, and their answers" },
            FAINT,
        );
        for threat in threats {
            let line = vec![
                canvas.chip(position.rules(), threat.stone),
                Span::raw(format!(" {}", describe(position, threat))),
            ];
            canvas.line(take_row(area), line);
        }
        take_row(area);
    }
}

fn describe(position: &Position, threat: &Threat) -> String {
    let answers = if threat.answers.is_empty() {
        "no answer".into()
    } else {
        join_points(threat.answers.iter().copied())
    };
    format!("{}: {answers}", threat.kind.name(position.rules()))
}

fn worth(score: Score, insight: &Insight) -> String {
    match score.win_in() {
        Some(_) => score.to_string(),
        None if insight.verdicts.iter().any(|&(_, verdict)| verdict == Verdict::Draw) => {
            "draw".into()
        }
        None => format!("{:.0}%", score.win_chance() * 100.0),
    }
}

fn analysis(canvas: &mut Canvas, area: &mut Rect, insight: &Insight, position: &Position) {
    let rules = position.rules();
    canvas.paragraph(area, &format!("Analysis, depth {}", insight.depth), FAINT);
    let chance = insight.lines[0].score.win_chance();
    let black = if position.next() == Stone::Black { chance } else { 1.0 - chance };
    let percent = (black * 100.0).round();
    let room = canvas.line(
        take_row(area),
        vec![canvas.chip(rules, Stone::Black), Span::raw(format!("{percent:>4}% "))],
    );
    let bar = canvas.line_right(
        room,
        vec![Span::raw(format!(" {:>3}% ", 100.0 - percent)), canvas.chip(rules, Stone::White)],
    );
    let filled = (black * f64::from(bar.width)).round() as usize;
    canvas.line(
        bar,
        vec![
            Span::raw("█".repeat(filled)),
            Span::styled("·".repeat(usize::from(bar.width) - filled), FAINT),
        ],
    );
    for (line, letter) in insight.lines.iter().zip('A'..) {
        let letter = if insight.verdicts.is_empty() { letter } else { ' ' };
        let row = vec![
            Span::styled(format!(" {letter}  {:<4}", line.best), STRONG),
            Span::raw(worth(line.score, insight)),
        ];
        canvas.line(take_row(area), row);
    }
    canvas.paragraph(area, &join_points(insight.lines[0].pv.iter().copied().take(GHOSTS)), PLAIN);
}
