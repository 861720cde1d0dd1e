//! What every screen of a study draws: the board, the header and the status line.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::notes;
use crate::app::Study;
use crate::game::Point;
use crate::view::canvas::Canvas;
use crate::view::footer::{Footer, Places};
use crate::view::scene::{Mark, Scene};
use crate::view::theme::STRONG;
use crate::view::{layout, text};
use crate::words::say;

/// Room for two columns of panes.
const PANEL_MOST: u16 = 92;

/// The room that the board and the header leave.
pub(super) struct Frame {
    pub panel: Rect,
    pub has_panel: bool,
    pub footer: Places,
    /// The points whose labels the board could not write whole.
    pub cut_labels: Vec<Point>,
}

/// Later marks lie on top.
pub(super) fn draw(canvas: &mut Canvas, study: &Study, marks: Vec<(Point, Mark)>) -> Frame {
    let mut scene = Scene::of(&study.game);
    if study.shows_numbers {
        scene = scene.with_numbers(&study.game);
    }
    let scene = scene.with_marks(marks).with_cursor(study.cursor);
    let layout = layout::board_with_wide_panel(canvas, &scene, "", PANEL_MOST);
    let (mut panel, has_panel) = (layout.panel, !layout.panel.is_empty());
    notes::header(canvas, &mut panel, study);
    Frame { panel, has_panel, footer: layout.footer, cut_labels: layout.cut_labels }
}

/// The symbols and labels of the node shown.
pub(super) fn annotations(study: &Study) -> impl Iterator<Item = (Point, Mark)> {
    let symbols = study.record.symbols(study.node()).map(|(point, it)| (point, Mark::Symbol(it)));
    symbols.chain(study.labels().into_iter().map(|(point, label)| (point, Mark::Label(label))))
}

impl Frame {
    /// `has_count` is whether it tells the move's number and the line's length.
    pub fn footer<'a>(&self, canvas: &Canvas, study: &'a Study, has_count: bool) -> Footer<'a> {
        Footer {
            status: status(canvas, study, self.has_panel, has_count),
            points: Some((study.cursor, &study.game)),
            ..Footer::default()
        }
    }
}

fn status(canvas: &Canvas, study: &Study, has_panel: bool, has_count: bool) -> Line<'static> {
    let (words, position) = (canvas.words, study.game.position());
    let stone = position.outcome().map_or(position.to_move(), |outcome| outcome.winner);
    let state = match position.outcome() {
        Some(outcome) => words.of(outcome),
        None => text::status(words, position),
    };
    let mut spans = Vec::from_iter(stone.map(|stone| canvas.chip(position.rules(), stone)));
    spans.push(Span::styled(format!(" {state}"), STRONG));
    if has_count {
        let (number, count) = (study.variation.move_number(), study.variation.last_number());
        let place = say!(words, "replay-move", number, count);
        spans.push(Span::raw(format!("  {place}")));
    }
    // The title that says so is part of the panel.
    if study.filing.is_unkept() && !has_panel {
        spans.push(Span::styled(format!("  {}", say!(words, "study-unsaved")), STRONG));
    }
    spans.into()
}
