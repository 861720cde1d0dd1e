//! What the engine or the solver has found: its pane, and its marks on the board.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::panes::{Pane, aside_width, heading};
use crate::app::study::{Mode, Request, Stepping};
use crate::app::{Input, Study};
use crate::coach::{Answer, Insight, Outlook, Search};
use crate::engine::{By, Defences, Shortest, Solution};
use crate::game::{Point, Stone};
use crate::text;
use crate::view::canvas::{Canvas, take_row};
use crate::view::coaching;
use crate::view::scene::Mark;
use crate::view::theme::{FAINT, PLAIN, SELECTED, STRONG};
use crate::words::{Words, message, say};

/// The cells of a line that shows only its letter, its worth and its first move.
const NARROWEST_LINE: u16 = 13;

fn stepping(study: &Study) -> Option<&Stepping> {
    if let Mode::Line(stepping) = &study.mode { Some(stepping) } else { None }
}

fn answer(study: &Study) -> Option<&Answer> {
    let latest = || study.searching.found(study.game.position())?.answer.as_ref();
    stepping(study).map(|it| &it.answer).or_else(latest)
}

pub(super) fn marks(words: Words, study: &Study) -> Vec<(Point, Mark)> {
    if let Some(stepping) = stepping(study) {
        let moves = stepping.moves().iter().zip(1..);
        return moves
            .map(|(it, number)| (it.point, Mark::Ghost { stone: it.stone, number }))
            .collect();
    }
    match answer(study) {
        Some(Answer::Lines(insight))
            if matches!(study.searching.search, Some(Search::EvenSets(_))) =>
        {
            coaching::ghosts(insight.lines[0].pv.clone(), study.game.position().next()).collect()
        }
        Some(Answer::Lines(insight)) => coaching::candidates(words, insight),
        Some(Answer::Win(Shortest { solution: Solution::Win(line), .. })) => {
            coaching::ghosts(line.clone(), study.game.position().next()).collect()
        }
        Some(Answer::Defences(map)) => {
            let undecided = map.undecided.iter().map(|&point| (point, Mark::Undecided));
            undecided.chain(map.holding.iter().map(|&point| (point, Mark::Defence))).collect()
        }
        _ => Vec::new(),
    }
}

/// `width` is the panel's.
pub(super) fn pane(study: &Study, width: u16) -> Option<Pane<'_>> {
    let search = study.searching.search?;
    let (least, most) = match search {
        Search::Best(count) | Search::Even(count) | Search::EvenSets(count) => {
            let columns = (aside_width(width) / NARROWEST_LINE).max(1);
            let count = count as u16;
            (count.min(5).max(count.div_ceil(columns)) + 1, count + 1)
        }
        Search::Win(_) => (5, 7),
        Search::Defences => (6, 9),
    };
    Some(Pane::new(least, most, move |canvas, area| draw(canvas, area, study, search)).aside())
}

/// The gist, for a screen without a panel.
pub(super) fn message(words: Words, study: &Study) -> Option<String> {
    let (search, side) = (study.searching.search?, study.game.position().next());
    Some(match answer(study) {
        Some(Answer::Lines(insight)) => {
            let line = &insight.lines[stepping(study).map_or(0, |it| it.index)];
            say!(words, "search-line", point = line.best, outlook = insight.outlook(line, side))
        }
        Some(Answer::Win(found)) => verdict(words, found, side, search),
        Some(Answer::Defences(map)) => {
            words.sentences(defences(words, map, side).into_iter().map(Some))
        }
        None => say!(words, "search-begun"),
    })
}

fn draw(canvas: &mut Canvas, mut area: Rect, study: &Study, search: Search) {
    let (words, position) = (canvas.words, study.game.position());
    let (answer, side) = (answer(study), position.next());
    let depth = if let Some(Answer::Lines(insight)) = answer { insight.depth } else { 0 };
    let engine = match answer {
        Some(Answer::Lines(insight)) => insight.engine_of(&insight.lines[0]),
        _ => None,
    };
    let title = match search {
        Search::Best(_) if let Some(engine) = engine => {
            say!(words, "search-by-engine", engine, depth)
        }
        Search::EvenSets(_) => say!(words, "search-even-sets", depth),
        Search::Best(_) => say!(words, "analysis-title", depth),
        Search::Even(_) => say!(words, "search-even", depth),
        Search::Win(By::Fours) => say!(words, "search-fours"),
        Search::Win(By::Threes) => say!(words, "search-threes"),
        Search::Defences => say!(words, "search-defences"),
    };
    let has_ended = study.searching.found(position).is_some_and(|it| it.has_ended);
    heading(canvas, &mut area, &if has_ended { say!(words, "search-ended", title) } else { title });
    let solution = match answer {
        _ if let Some(outcome) = position.outcome() => {
            return canvas.paragraph(&mut area, outcome, FAINT);
        }
        None => return canvas.paragraph(&mut area, message!("search-begun"), FAINT),
        Some(Answer::Lines(insight)) => return lines(canvas, area, study, insight),
        Some(Answer::Win(found)) => {
            canvas.paragraph(&mut area, verdict(words, found, side, search), PLAIN);
            &found.solution
        }
        Some(Answer::Defences(map)) => {
            for sentence in defences(words, map, side) {
                canvas.paragraph(&mut area, sentence, PLAIN);
            }
            &map.threat
        }
    };
    if let Solution::Win(line) = solution {
        canvas.target(area, Input::Study(Request::Line(0)));
        moves(canvas, area, line, stepping(study).map_or(0, |it| it.shown));
    }
}

fn verdict(words: Words, found: &Shortest, side: Stone, search: Search) -> String {
    match (&found.solution, search) {
        (Solution::Win(line), _) => {
            let win = words.sentence(Outlook::win(side, line.len()));
            if found.is_proved {
                say!(words, "search-shortest", win)
            } else {
                say!(words, "search-shortening", win)
            }
        }
        (Solution::None, Search::Win(By::Fours)) => say!(words, "search-no-fours", side),
        (Solution::None, _) => say!(words, "search-no-threes", side),
        (Solution::Unknown, _) => say!(words, "search-unknown"),
    }
}

fn defences(
    words: Words,
    Defences { threat, holding, undecided }: &Defences,
    side: Stone,
) -> Vec<String> {
    let attacker = side.opponent();
    let moves = match threat {
        Solution::Win(line) => line.len().div_ceil(2),
        Solution::None => return vec![say!(words, "search-no-threat", side = attacker)],
        Solution::Unknown => return vec![say!(words, "search-begun")],
    };
    let mut sentences = vec![say!(words, "search-threat", side = attacker, moves)];
    if !holding.is_empty() {
        sentences.push(say!(words, "search-holding", side, points = &holding[..]));
    }
    if !undecided.is_empty() {
        sentences.push(say!(words, "search-undecided", count = undecided.len()));
    } else if holding.is_empty() {
        sentences.push(say!(words, "search-no-defence", side));
    }
    sentences
}

/// A row for each line: its letter, its worth to the side to move, and its moves. Where the rows
/// are too few, they stand in columns.
fn lines(canvas: &mut Canvas, area: Rect, study: &Study, insight: &Insight) {
    let (words, side, stepping) = (canvas.words, study.game.position().next(), stepping(study));
    let count = insight.lines.len() as u16;
    let columns = count.div_ceil(area.height.max(1)).min(area.width / NARROWEST_LINE).max(1);
    let (rows, width) = (count.div_ceil(columns).min(area.height), area.width / columns);
    let cells = (0..columns).flat_map(|column| {
        let (x, gap) = (area.x + column * width, u16::from(columns > 1));
        (0..rows).map(move |row| Rect::new(x, area.y + row, width - gap, 1))
    });
    let hidden = stepping.map_or(0, |it| (it.index + 1).saturating_sub((rows * columns).into()));
    let lines = insight.lines.iter().enumerate().zip('A'..).skip(hidden);
    for (((index, line), letter), row) in lines.zip(cells) {
        // Words would leave no room for the move.
        let worth =
            worth(words, insight.outlook(line, side), side, width >= 2 * NARROWEST_LINE - 4);
        let shown = stepping.filter(|it| it.index == index).map(|it| it.shown);
        let letter =
            Span::styled(letter.to_string(), if shown.is_some() { SELECTED } else { STRONG });
        let room = canvas
            .line(row, vec![letter, Span::raw(format!(" {}  ", text::padded_left(&worth, 4)))]);
        // The title names the first line's engine.
        let engine =
            insight.engine_of(line).filter(|&it| Some(it) != insight.engine_of(&insight.lines[0]));
        let room = canvas.line_right(
            room,
            Span::styled(engine.map_or(String::new(), |it| format!(" {it}")), FAINT),
        );
        moves(canvas, room, &line.pv, shown.unwrap_or(0));
        canvas.target(row, Input::Study(Request::Line(index)));
    }
}

/// For the side to move.
pub(super) fn worth(words: Words, outlook: Outlook, side: Stone, has_room: bool) -> String {
    match outlook {
        Outlook::Win { winner, moves } if has_room && winner == side => {
            say!(words, "search-wins-in", moves)
        }
        Outlook::Win { moves, .. } if has_room => say!(words, "search-loses-in", moves),
        Outlook::Draw if has_room => say!(words, "verdict-draw"),
        _ => format!("{}%", outlook.percent(side)),
    }
}

/// As many moves as fit, so that the last of the `shown` ones is among them.
pub(super) fn moves(canvas: &mut Canvas, mut area: Rect, line: &[Point], shown: usize) {
    let sure_to_fit = usize::from((area.width + 1) / 4 * area.height);
    let mut room = take_row(&mut area);
    for (point, number) in line.iter().zip(1..).skip(shown.saturating_sub(sure_to_fit)) {
        let name = canvas.words.of(point);
        if usize::from(room.width) < name.len() {
            room = take_row(&mut area);
        }
        let style = match number {
            _ if number == shown => SELECTED,
            1 => STRONG,
            _ if number < shown => PLAIN,
            _ => FAINT,
        };
        let rest = canvas.line(room, Span::styled(name, style));
        room = Rect { x: rest.x + 1, width: rest.width.saturating_sub(1), ..rest };
    }
}
