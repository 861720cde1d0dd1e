//! The study board. A new layer is a row in [`scene`], and a new pane one in [`side_panes`].

mod explorer;
mod games;
mod keys;
mod list;
mod notes;
mod panes;
mod question;
mod review;
mod search;
#[cfg(test)]
mod tests;
mod tree;

use panes::Pane;
pub(super) use question::question;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::footer::Footer;
use super::scene::{Mark, Scene};
use super::theme::STRONG;
use super::{coaching, layout};
use crate::app::study::{Feedback, Mode, Practice};
use crate::app::{App, Show, Study};
use crate::game::{Ply, Point};
use crate::record::{Grade, NodeId};
use crate::words::{Words, say};

/// Room for two columns of panes.
const PANEL_MOST: u16 = 92;

impl Show<Study> for Canvas<'_> {
    fn show(&mut self, app: &App, study: &Study) {
        let layout =
            layout::board_with_wide_panel(self, &scene(self.words, app, study), "", PANEL_MOST);
        let (mut panel, has_panel) = (layout.panel, !layout.panel.is_empty());
        notes::header(self, &mut panel, study);
        panes::draw(self, panel, side_panes(self.words, app, study, panel, &layout.cut_labels));

        let footer = Footer {
            status: status(self, study, has_panel),
            points: Some((study.cursor, &study.game)),
            standing: message(self.words, app, study, has_panel),
            hints: keys::hints(self, study),
            ..Footer::default()
        };
        footer.draw(self, app, layout.footer);
        if !has_panel {
            notes::comment_window(self, study);
            if let Mode::Games(list) = study.mode {
                games::window(self, study, list);
            }
        }
    }
}

/// Later layers lie on top.
fn scene(words: Words, app: &App, study: &Study) -> Scene {
    let mut scene = Scene::of(&study.game);
    if study.shows_numbers {
        scene = scene.with_numbers(&study.game);
    }
    match &study.mode {
        Mode::Line(_) => scene.with_marks(search::marks(words, study)),
        Mode::Practice(practice) => scene.with_marks(practice_marks(study, practice)),
        Mode::Games(list) => scene.with_marks(games::marks(&study.explorer, *list)),
        Mode::SetUp(_) => scene.with_marks(annotations(study)),
        Mode::Browse | Mode::Comment(_) => scene
            .with_marks(continuations(study))
            .with_marks(explorer::marks(study))
            .with_marks(annotations(study))
            .with_marks(review::marks(app, study))
            .with_marks(search::marks(words, study))
            .with_marks(coaching::marks(words, app, study.game.position())),
    }
    .with_cursor(study.cursor)
}

/// From the top down.
fn side_panes<'a>(
    words: Words,
    app: &'a App,
    study: &'a Study,
    panel: Rect,
    cut: &'a [Point],
) -> Vec<Pane<'a>> {
    let is_reviewed = study.reviewed().is_some();
    let panes = match &study.mode {
        Mode::Practice(practice) => vec![Some(notes::practice_pane(study, practice))],
        Mode::Games(list) => return games::panes(study, *list).into(),
        Mode::SetUp(set_up) => vec![Some(notes::set_up_pane(*set_up)), Some(tree::pane(study))],
        Mode::Browse | Mode::Comment(_) | Mode::Line(_) => vec![
            review::pane(study),
            (!is_reviewed || study.record.has_forks()).then(|| tree::pane(study)),
            Some(notes::pane(words, app, study, panel, cut)),
            search::pane(study, panel.width),
        ],
    };
    let panes = panes.into_iter().flatten();
    match explorer::pane(study) {
        Some(explorer) if panel.width < panes::TWO_COLUMNS => {
            panes.map(Pane::tight).chain([explorer]).collect()
        }
        explorer => panes.chain(explorer).collect(),
    }
}

/// A letter with its grade on each move that can follow, and a sign on those known from elsewhere. A game
/// without variations keeps its next move to itself.
fn continuations(study: &Study) -> impl Iterator<Item = (Point, Mark)> {
    let is_told =
        study.record.has_forks() && (study.reviewed().is_none() || !study.branches().is_empty());
    let letters = ('a'..='z').chain(std::iter::repeat('+'));
    let record = &study.record;
    let graded = move |(next, letter): (NodeId, char)| {
        let sign = record.grade(next).map_or("", Grade::sign);
        Some((record.ply_at(next)?.point?, Mark::Label(format!("{letter}{sign}"))))
    };
    let next = record
        .next_nodes(study.node())
        .filter(|&it| record.ply_at(it).and_then(Ply::as_move).is_some());
    let own = next.filter(move |_| is_told).zip(letters).filter_map(graded);
    study.elsewhere.moves.iter().map(|&point| (point, Mark::Elsewhere)).chain(own)
}

fn annotations(study: &Study) -> impl Iterator<Item = (Point, Mark)> {
    let symbols = study.record.symbols(study.node()).map(|(point, it)| (point, Mark::Symbol(it)));
    symbols.chain(study.labels().into_iter().map(|(point, label)| (point, Mark::Label(label))))
}

fn practice_marks(study: &Study, practice: &Practice) -> Vec<(Point, Mark)> {
    match practice.feedback {
        Feedback::Wrong(point) | Feedback::Bad(point) => vec![(point, Mark::Mistake)],
        Feedback::Revealed => {
            study.practice_answers().into_iter().map(|point| (point, Mark::Hint)).collect()
        }
        _ => Vec::new(),
    }
}

/// Without a panel, the gist of what it would say.
fn message(words: Words, app: &App, study: &Study, has_panel: bool) -> Option<String> {
    let remarks = || {
        let parts = [words.move_title(study), words.comments(study, study.comment())];
        parts.into_iter().flatten().reduce(|title, comment| format!("{title}  {comment}"))
    };
    match &study.mode {
        Mode::Practice(practice) => Some(words.practice(study, practice)),
        Mode::Games(list) => games::message(words, &study.explorer, *list),
        Mode::SetUp(_) => (!has_panel).then(|| say!(words, "study-set-up-brief")),
        _ => coaching::message(words, app, study.game.position(), has_panel)
            .or(review::message(words, study, has_panel))
            .or_else(|| search::message(words, study).or_else(remarks).filter(|_| !has_panel))
            .or_else(|| explorer::message(words, study, has_panel)),
    }
}

fn status(canvas: &Canvas, study: &Study, has_panel: bool) -> Line<'static> {
    let (words, position, (number, of)) = (canvas.words, study.game.position(), study.progress());
    let stone = position.outcome().map_or(position.to_move(), |outcome| outcome.winner);
    let state = match position.outcome() {
        Some(outcome) => words.of(outcome),
        None => super::text::status(words, position),
    };
    let mut spans = Vec::from_iter(stone.map(|stone| canvas.chip(position.rules(), stone)));
    spans.push(Span::styled(format!(" {state}"), STRONG));
    if !matches!(study.mode, Mode::Practice(_)) {
        spans.push(Span::raw(format!(
            "  {}",
            say!(words, "replay-move", number = number, count = of)
        )));
    }
    // The title that says so is part of the panel.
    if study.filing.is_unkept() && !has_panel {
        spans.push(Span::styled(format!("  {}", say!(words, "study-unsaved")), STRONG));
    }
    spans.into()
}
