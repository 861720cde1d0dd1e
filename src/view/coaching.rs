//! The coach's layers: marks on the board, and their words in the panel.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::{Canvas, take_row};
use super::key_bar::KeyHint;
use super::scene::{Mark, Worth};
use super::share;
use super::theme::{FAINT, PLAIN, STRONG};
use crate::app::{App, Command};
use crate::coach::{Explanation, Insight, Outlook, Stage, Threat};
use crate::engine::Line;
use crate::game::{Point, Position, Stone};
use crate::text;
use crate::words::{Words, message, say};

const GHOSTS: usize = 7;

/// A line of play, which begins with a move of `stone`.
pub(super) fn ghosts(line: Vec<Point>, stone: Stone) -> impl Iterator<Item = (Point, Mark)> {
    let stones = [stone, stone.opponent()].into_iter().cycle().zip(1..);
    line.into_iter().zip(stones).map(|(at, (stone, number))| (at, Mark::Ghost { stone, number }))
}

pub(super) fn line_marks(line: &Explanation) -> impl Iterator<Item = (Point, Mark)> + use<> {
    ghosts(line.line(), line.side())
}

/// As much of a refutation as the eye takes in. The rest is stepped through on request.
pub(super) fn first_stones(line: &Explanation) -> impl Iterator<Item = (Point, Mark)> + use<> {
    line_marks(line).take(4)
}

pub(super) fn step_hint(canvas: &Canvas) -> KeyHint {
    canvas.joint_hint(&[Command::MoveBack, Command::MoveOn], message!("key-step"))
}

pub(super) fn marks(words: Words, app: &App, position: &Position) -> Vec<(Point, Mark)> {
    let coaching = &app.coaching;
    let mut marks = Vec::new();
    if let Some(insight) = &coaching.insight {
        if insight.verdicts.is_empty() {
            marks.extend(ghosts(insight.lines[0].pv.clone(), position.next()).take(GHOSTS));
        }
        marks.extend(candidates(words, insight));
    }
    // Fours come first in the list, and must lie on top.
    for threat in coaching.threats.iter().flatten().rev() {
        let (is_own, stones) =
            (threat.stone == position.next(), threat.kind.stones(position.rules()));
        marks.extend(key_points(threat).iter().map(|&at| (at, Mark::Answer { stones, is_own })));
        marks.extend(threat.stones.iter().map(|&at| (at, Mark::Threat { is_own })));
    }
    match (&coaching.hint, coaching.stage()) {
        (Some(hint), Stage::Point) => marks.push((hint.point(), Mark::Hint)),
        (Some(hint), Stage::Line) => marks.extend(line_marks(hint)),
        _ => {}
    }
    marks
}

/// The best moves by their values or, on a board that is solved, every move by its result.
pub(super) fn candidates(words: Words, insight: &Insight) -> Vec<(Point, Mark)> {
    if insight.verdicts.is_empty() {
        let mark = |(line, letter): (&Line, char)| {
            let is_claim = insight.engine_of(line).is_some();
            (line.best, Mark::Value(Worth { score: line.score, is_claim, letter: Some(letter) }))
        };
        return insight.lines.iter().zip('A'..).map(mark).collect();
    }
    let verdicts = insight.verdicts.iter();
    verdicts.map(|&(point, verdict)| (point, Mark::Verdict(verdict, words.of(verdict)))).collect()
}

/// The answers to a threat, or where it wins if there is none.
fn key_points(threat: &Threat) -> &[Point] {
    if threat.answers.is_empty() { &threat.gains } else { &threat.answers }
}

/// The gist of the layers, for a screen without a panel.
pub(super) fn message(
    words: Words,
    app: &App,
    position: &Position,
    has_panel: bool,
) -> Option<String> {
    let coaching = &app.coaching;
    let best = coaching.insight.as_ref().map(|insight| {
        let line = &insight.lines[0];
        say!(
            words,
            "analysis-best",
            point = line.best,
            outlook = insight.outlook(line, position.next())
        )
    });
    let threat = coaching.threats.iter().flatten().next().map(|threat| {
        say!(words, "threat-of", side = threat.stone, threat = describe(words, threat))
    });
    words.hint(coaching).or(best).or(threat).filter(|_| !has_panel)
}

pub(super) fn panel(canvas: &mut Canvas, area: &mut Rect, app: &App, position: &Position) {
    if !app.is_coached() || position.outcome().is_some() {
        return;
    }
    if let Some(hint) = canvas.words.hint(&app.coaching) {
        canvas.paragraph(area, hint, PLAIN);
        let (words, cost) = (canvas.words, app.front().hint_cost());
        let more = match app.coaching.stage() {
            Stage::Idea if cost > 0 => say!(words, "key-show-point-for", points = cost),
            Stage::Idea => say!(words, "key-show-point"),
            Stage::Point => say!(words, "key-show-line"),
            Stage::Line => say!(words, "key-step-through"),
        };
        if app.coaching.has_more() {
            canvas.key_paragraph(area, canvas.hint(Command::Hint, more));
        }
        take_row(area);
    }
    if app.coaching.is_analysing {
        match &app.coaching.insight {
            Some(insight) => analysis(canvas, area, insight, position),
            None => canvas.paragraph(area, message!("analysis-begun"), FAINT),
        }
        take_row(area);
    }
    if let Some(threats) = &app.coaching.threats {
        let title =
            if threats.is_empty() { message!("threats-none") } else { message!("threats-title") };
        canvas.paragraph(area, title, FAINT);
        for threat in threats {
            let line = vec![
                canvas.chip(position.rules(), threat.stone),
                Span::raw(format!(" {}", describe(canvas.words, threat))),
            ];
            canvas.line(take_row(area), line);
        }
        take_row(area);
    }
}

fn describe(words: Words, Threat { kind, answers, .. }: &Threat) -> String {
    if answers.is_empty() {
        say!(words, "threat-unanswered", threat = kind)
    } else {
        say!(words, "threat-answered", threat = kind, answers = &answers[..])
    }
}

fn analysis(canvas: &mut Canvas, area: &mut Rect, insight: &Insight, position: &Position) {
    let (rules, words, side) = (position.rules(), canvas.words, position.next());
    canvas.paragraph(area, say!(words, "analysis-title", depth = insight.depth), FAINT);
    let outlook = insight.outlook(&insight.lines[0], side);
    let [black, white] = Stone::BOTH.map(|stone| match outlook {
        Outlook::Draw => say!(words, "verdict-draw"),
        _ => format!("{}%", outlook.percent(stone)),
    });
    let left =
        vec![Span::raw(text::padded_left(&black, 4) + " "), canvas.chip(rules, Stone::Black)];
    let room = canvas.line(take_row(area), left);
    let right =
        vec![canvas.chip(rules, Stone::White), Span::raw(format!(" {}", text::padded(&white, 4)))];
    let room = canvas.line_right(room, right);
    share::bar(canvas, room, outlook.percent(Stone::Black));
    for (line, letter) in insight.lines.iter().zip('A'..) {
        let letter = if insight.verdicts.is_empty() { letter } else { ' ' };
        let row = vec![
            Span::styled(format!(" {letter}  {:<4}", words.of(line.best)), STRONG),
            Span::raw(words.of(insight.outlook(line, side))),
        ];
        canvas.line(take_row(area), row);
    }
    let line = &insight.lines[0].pv[..];
    // A win is shown whole.
    let shown = if outlook.winner().is_some() { line.len() } else { line.len().min(GHOSTS) };
    canvas.paragraph(area, &line[..shown], PLAIN);
}
