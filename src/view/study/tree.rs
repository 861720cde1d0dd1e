//! The tree around the current node: a column for each move, and a row for each variation.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::panes::Pane;
use crate::app::study::Request;
use crate::app::{Input, Study};
use crate::game::{Choice, Step};
use crate::record::NodeId;
use crate::view::canvas::{Canvas, take_row};
use crate::view::theme::{FAINT, PLAIN, SELECTED, STRONG};

/// The joint before a node, its point, and the sign of a mark or comment.
const COLUMN: u16 = 5;

pub(super) fn pane(study: &Study) -> Pane<'_> {
    let (least, most) = if study.record.has_forks() { (5, u16::MAX) } else { (2, 2) };
    Pane::new(least, most, |canvas, area| draw(canvas, area, study))
}

struct Placed {
    node: NodeId,
    column: usize,
    row: usize,
    joint: char,
    /// The row of the sibling before it, from which a line comes down.
    hangs_from: usize,
}

/// Only what is in sight is laid out, so the size of the tree does not matter.
struct Layout<'a> {
    study: &'a Study,
    /// The depth of the first column.
    first: usize,
    columns: usize,
    rows: usize,
    /// Whether every fork is opened, and not only those up to the current node.
    opens_all: bool,
    placed: Vec<Placed>,
    row: usize,
}

impl<'a> Layout<'a> {
    fn new(study: &'a Study, columns: usize, rows: usize, opens_all: bool) -> Self {
        let mut first = study.variation.at.saturating_sub((columns - 1) / 2);
        // Only variations need the room beyond the line's end.
        if !study.record.has_forks() {
            first = first.min(study.variation.nodes.len().saturating_sub(columns));
        }
        let mut layout =
            Self { study, first, columns, rows, opens_all, placed: Vec::new(), row: 0 };
        layout.place(study.variation.nodes[first], 0, if first == 0 { ' ' } else { '‹' }, 0);
        layout
    }

    fn overflows(&self) -> bool {
        self.opens_all && self.row >= self.rows
    }

    fn place(&mut self, node: NodeId, column: usize, joint: char, hangs_from: usize) {
        self.placed.push(Placed { node, column, row: self.row, joint, hangs_from });
        let (study, depth) = (self.study, self.first + column);
        let children = study.record.children(node);
        if column + 1 == self.columns || children.is_empty() {
            return;
        }
        let is_on_line = study.variation.nodes.get(depth) == Some(&node);
        let next =
            study.variation.nodes.get(depth + 1).filter(|_| is_on_line).unwrap_or(&children[0]);
        if children.len() == 1 || !(self.opens_all || (is_on_line && depth <= study.variation.at)) {
            let joint = if children.len() == 1 { '─' } else { '+' };
            return self.place(*next, column + 1, joint, self.row);
        }
        let followed = children
            .iter()
            .position(|it| it == next)
            .filter(|_| is_on_line && depth < study.variation.at);
        let middle = followed.filter(|_| !self.opens_all).unwrap_or(0);
        let in_reach = middle.saturating_sub(self.rows)..children.len().min(middle + self.rows + 1);
        let mut above = self.row;
        for index in in_reach.clone() {
            self.row += usize::from(index > in_reach.start);
            if self.overflows() {
                return;
            }
            let joint = match index {
                _ if index == in_reach.start => '┬',
                _ if index + 1 == children.len() => '└',
                _ => '├',
            };
            let hangs_from = std::mem::replace(&mut above, self.row);
            self.place(children[index], column + 1, joint, hangs_from);
        }
    }

    /// The first row in sight: the current node is, and as many of its children as fit.
    fn top(&self) -> usize {
        let node = self.study.node();
        let row = self.placed.iter().find(|it| it.node == node).map_or(0, |it| it.row);
        let end = (row + self.study.record.children(node).len().max(1) + 1).min(self.row + 1);
        end.saturating_sub(self.rows).min(row.saturating_sub(usize::from(self.rows > 2)))
    }
}

fn draw(canvas: &mut Canvas, mut area: Rect, study: &Study) {
    let numbers = take_row(&mut area);
    let (columns, rows) = (usize::from(area.width / COLUMN), usize::from(area.height));
    if columns == 0 || rows == 0 {
        return;
    }
    let whole = Some(Layout::new(study, columns, rows, true)).filter(|it| !it.overflows());
    let layout = whole.unwrap_or_else(|| Layout::new(study, columns, rows, false));
    let (top, x_of) = (layout.top(), |column: usize| area.x + column as u16 * COLUMN);
    let y_of = |row: usize| (top..top + rows).contains(&row).then(|| area.y + (row - top) as u16);

    let last = study.variation.end();
    for column in 0..=layout.placed.iter().map(|it| it.column).max().unwrap_or(0) {
        let depth = layout.first + column;
        let number = study.variation.numbers[depth.min(last)] + depth.saturating_sub(last);
        let place = Rect { x: x_of(column) + 1, width: COLUMN - 1, ..numbers };
        let style = if depth == study.variation.at { STRONG } else { FAINT };
        if number > 0 {
            canvas.text(place, number.to_string(), style);
        }
    }
    for &Placed { node, column, row, joint, hangs_from } in &layout.placed {
        let x = x_of(column);
        for y in (hangs_from + 1..row).filter_map(y_of) {
            canvas.put(x, y, '│', FAINT);
        }
        let Some(y) = y_of(row) else { continue };
        let style = match study.variation.nodes.get(layout.first + column) {
            _ if node == study.node() => SELECTED.bold(),
            Some(&own) if own == node => STRONG,
            _ => PLAIN,
        };
        canvas.put(x, y, joint, FAINT);
        draw_node(canvas, Rect::new(x + 1, y, COLUMN - 1, 1), study, node, style);
    }
    for (is_more, y, arrow) in
        [(top > 0, numbers.y, '▴'), (layout.row >= top + rows, area.bottom() - 1, '▾')]
    {
        if is_more {
            canvas.put(area.x, y, arrow, STRONG);
        }
    }
}

fn draw_node(canvas: &mut Canvas, cells: Rect, study: &Study, node: NodeId, style: Style) {
    let record = &study.record;
    let name = match record.ply_at(node).map(|ply| ply.point) {
        Some(Some(point)) => canvas.words.of(point),
        Some(None) => "--".into(),
        None if record.sets_up(node) => "#".into(),
        None if let Some(taken) = record.decision_at(node) => match taken.step {
            _ if taken.is_swap() => "<>".into(),
            Step::Choose(Choice::Take(_)) => "==".into(),
            Step::Choose(Choice::AddTwo) => "+2".into(),
            Step::Choose(Choice::OfferTen) => "10".into(),
            Step::Declare(count) => count.to_string(),
            _ => "AB".into(),
        },
        None => "·".into(),
    };
    let sign = match (record.is_marked(node), record.has_comment(node)) {
        _ if let Some(grade) = record.grade(node) => grade.sign(),
        (true, _) => "!",
        (_, true) => "*",
        _ if record.name(node).is_some() => "*",
        _ => "",
    };
    let rest = canvas.text(cells, name + sign, style);
    if !record.children(node).is_empty() {
        canvas.stamp(rest.x, rest.y, &"─".repeat(rest.width.into()), FAINT);
    }
    canvas.target(cells, Input::Study(Request::Visit(node)));
}
