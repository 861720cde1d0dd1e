//! The study board. A new layer is a row in [`marks`], and a new pane one in [`side_panes`].

mod book;
mod details;
mod explorer;
mod frame;
mod games;
mod keys;
mod list;
mod notes;
mod panes;
mod practice;
mod question;
mod review;
mod search;
mod set_up;
#[cfg(test)]
mod tests;
mod tree;

use panes::Pane;
pub(super) use question::question;
use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::coaching;
use super::footer::Footer;
use super::scene::Mark;
use crate::app::study::{Mode, ReviewScreen};
use crate::app::{App, Show, Study};
use crate::game::{Ply, Point};
use crate::record::Grade;
use crate::words::Words;

impl Show<Study> for Canvas<'_> {
    fn show(&mut self, app: &App, study: &Study) {
        let frame = frame::draw(self, study, marks(self.words, app, study));
        let panes = side_panes(self.words, app, study, frame.panel, &frame.cut_labels);
        panes::draw(self, frame.panel, panes);
        let footer = Footer {
            standing: message(self.words, app, study, frame.has_panel),
            hints: keys::hints(self, app, study),
            ..frame.footer(self, study, true)
        };
        footer.draw(self, app, frame.footer);
        if let Mode::Details(selected) = study.mode {
            details::window(self, study, selected);
        }
        if !frame.has_panel {
            notes::comment_window(self, study);
            if let Mode::Games(list) = study.mode {
                games::window(self, study, list);
            }
        }
    }
}

/// A review is the board, with the layer and the pane of [`review`] filled in.
impl Show<ReviewScreen> for Canvas<'_> {
    fn show(&mut self, app: &App, screen: &ReviewScreen) {
        self.show(app, &screen.study);
    }
}

/// Later layers lie on top.
fn marks(words: Words, app: &App, study: &Study) -> Vec<(Point, Mark)> {
    match study.mode {
        Mode::Line(_) => return search::marks(words, study),
        Mode::Games(list) => return games::marks(&study.explorer, list),
        Mode::Browse | Mode::Comment(_) | Mode::Details(_) => {}
    }
    let mut marks = continuations(study);
    marks.extend(book::marks(study, &marks));
    marks.extend(explorer::marks(study));
    marks.extend(frame::annotations(study));
    marks.extend(review::marks(app, study));
    marks.extend(search::marks(words, study));
    marks.extend(coaching::marks(words, app, study.game.position()));
    marks
}

/// From the top down.
fn side_panes<'a>(
    words: Words,
    app: &'a App,
    study: &'a Study,
    panel: Rect,
    cut: &'a [Point],
) -> Vec<Pane<'a>> {
    if let Mode::Games(list) = study.mode {
        return games::panes(study, list).into();
    }
    let mut panes = Vec::from_iter(review::pane(study));
    if study.reviewed().is_none() || study.record.has_forks() {
        panes.push(tree::pane(study));
    }
    panes.push(notes::pane(words, app, study, panel, cut));
    panes.extend(search::pane(study, panel.width));
    if !study.explorer.is_open || panel.width >= panes::TWO_COLUMNS {
        panes.extend(book::pane(study));
    }
    if study.explorer.is_open {
        if panel.width < panes::TWO_COLUMNS {
            panes = panes.into_iter().map(Pane::tight).collect();
        }
        panes.push(explorer::pane(study));
    }
    panes
}

/// A letter with its grade on each move that can follow, and a sign on those known from elsewhere. A game
/// without variations keeps its next move to itself.
fn continuations(study: &Study) -> Vec<(Point, Mark)> {
    let record = &study.record;
    let mut marks: Vec<_> = study.elsewhere.moves.iter().map(|&at| (at, Mark::Elsewhere)).collect();
    if !record.has_forks() || (study.reviewed().is_some() && study.branches().is_empty()) {
        return marks;
    }
    let mut letters = 'a'..='z';
    for next in record.next_nodes(study.node()) {
        let Some(played) = record.ply_at(next).and_then(Ply::as_move) else { continue };
        let letter = letters.next().unwrap_or('+');
        let sign = record.grade(next).map_or("", Grade::sign);
        marks.push((played.point, Mark::Label(format!("{letter}{sign}"))));
    }
    marks
}

/// Without a panel, the gist of what it would say.
fn message(words: Words, app: &App, study: &Study, has_panel: bool) -> Option<String> {
    if let Mode::Games(list) = study.mode {
        return games::message(words, &study.explorer, list);
    }
    let mut message = coaching::message(words, app, study.game.position(), has_panel)
        .or_else(|| review::message(words, study, has_panel));
    if !has_panel {
        message =
            message.or_else(|| search::message(words, study)).or_else(|| remarks(words, study));
    }
    message
        .or_else(|| explorer::message(words, study, has_panel))
        .or_else(|| book::message(words, study, has_panel))
}

fn remarks(words: Words, study: &Study) -> Option<String> {
    match (words.move_title(study), words.comments(study, study.comment())) {
        (Some(title), Some(comment)) => Some(format!("{title}  {comment}")),
        (title, comment) => title.or(comment),
    }
}
