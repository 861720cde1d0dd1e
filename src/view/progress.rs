//! The screen of a player's progress.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;

use super::Charset;
use super::canvas::{Canvas, EIGHTHS, centred, indented, take_bottom, take_row, take_top};
use super::footer::{self, Footer, Places};
use super::theme::{FAINT, PLAIN, STRONG};
use crate::app::{App, Command, ProgressScreen, Show};
use crate::coach::{Rated, Subject};
use crate::words::{message, say};

/// The rows that the counts and a few habits need under the graphs.
const BELOW_GRAPHS: u16 = 11;

impl Show<ProgressScreen> for Canvas<'_> {
    fn show(&mut self, app: &App, screen: &ProgressScreen) {
        let (summary, words, whole) = (&screen.summary, self.words, self.buffer.area);
        let mut area = centred(whole, 110, 36);
        let places = Places::below(take_bottom(&mut area, footer::rows(whole)));
        let mut area = area.inner(Margin::new(1, 0));
        let days = say!(words, "career-days", days = summary.days_in_a_row);
        let room = self.line_right(take_row(&mut area), days);
        self.text(room, Command::Progress, STRONG);
        take_row(&mut area);

        let height = area.height.saturating_sub(BELOW_GRAPHS).clamp(1, 14);
        let mut graphs = take_top(&mut area, height);
        if summary.subject == Subject::Gomoku {
            let half = graphs.width / 2;
            let left = Rect { width: half.saturating_sub(2), ..graphs };
            graph(self, left, words.playing_rating(summary.rating), &summary.ratings);
            graphs = indented(graphs, half);
        }
        let title = say!(words, "career-puzzle-rating", rating = summary.puzzle_rating);
        graph(self, graphs, title, &summary.puzzle_ratings);
        take_row(&mut area);
        for line in words.tallies(summary) {
            self.line(take_row(&mut area), line);
        }
        take_row(&mut area);
        habits(self, area, screen);

        let mut hints = self.hints(&[
            (Command::NextStep, message!("key-next-step")),
            (Command::ItsChapter, message!("key-its-chapter")),
            (Command::ItsPuzzles, message!("key-its-puzzles")),
        ]);
        hints.push(self.hint(Command::Back, message!("key-back")));
        let status =
            Span::styled(say!(words, "career-next", step = screen.next_step), STRONG).into();
        Footer { status, hints, ..Footer::default() }.draw(self, app, places);
    }
}

fn habits(canvas: &mut Canvas, mut area: Rect, screen: &ProgressScreen) {
    let habits = &screen.summary.habits;
    let title =
        if habits.is_empty() { message!("career-no-habits") } else { message!("career-habits") };
    canvas.paragraph(&mut area, title, FAINT);
    area.width = area.width.min(60);
    canvas.list(&mut area, habits, screen.selected);
}

/// A title, a column for each rating in turn, and the first and the last date.
fn graph(canvas: &mut Canvas, mut area: Rect, title: String, history: &[Rated]) {
    const SCALE: u16 = 5;
    const WIDEST: usize = 3;
    canvas.row(&mut area, title, STRONG);
    let ratings = || history.iter().map(|rated| rated.rating);
    let (Some(least), Some(most)) = (ratings().min(), ratings().max()) else {
        return canvas.paragraph(&mut area, message!("career-no-graph"), FAINT);
    };
    if area.height < 3 || area.width <= SCALE {
        return;
    }
    let (bottom, top) = (least.saturating_sub(1) / 100 * 100, most.next_multiple_of(100).max(100));
    let dates = take_bottom(&mut area, 1);
    let mut scale = area;
    canvas.row(&mut scale, format!("{top:>4}"), FAINT);
    canvas.text(take_bottom(&mut scale, 1), format!("{bottom:>4}"), FAINT);

    let columns = usize::from(area.width - SCALE).min(history.len() * WIDEST);
    let ink = if canvas.theme.paints_board() { canvas.theme.cheer } else { PLAIN };
    let least_step = if canvas.charset == Charset::Unicode { 1 } else { 8 };
    for (column, x) in (0..columns).zip(area.x + SCALE..) {
        let rating = history[((column + 1) * history.len() - 1) / columns].rating;
        let height = (u32::from(area.height) * 8 * (rating - bottom)).div_ceil(top - bottom);
        for (y, row) in (area.y..area.bottom()).rev().zip(0..) {
            let eighths = height.saturating_sub(row * 8).min(8) as usize;
            canvas.put(x, y, EIGHTHS[eighths.next_multiple_of(least_step)], ink);
        }
    }
    let mut known = history.iter().filter_map(|rated| rated.date);
    let (first, last) = (known.next(), known.next_back());
    let span = match (first, last.filter(|&last| Some(last) != first)) {
        (Some(first), Some(last)) => format!("{first} – {last}"),
        (Some(only), None) => only.to_string(),
        (None, _) => String::new(),
    };
    canvas.text(indented(dates, SCALE), span, FAINT);
}
