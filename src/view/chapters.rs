//! The list of the course's chapters, with the idea of the selected one.

use ratatui::text::Span;

use super::canvas::{Canvas, in_sight, indented, take_row};
use super::footer::Footer;
use super::list;
use super::theme::{FAINT, PLAIN, STRONG};
use crate::app::{App, Chapters, Command, Input, Show};
use crate::coach::Share;
use crate::words::{Message, message};

impl Show<Chapters> for Canvas<'_> {
    fn show(&mut self, app: &App, screen: &Chapters) {
        /// The course's board is narrower than the largest, and its titles are long.
        const SPARE: u16 = 7;
        let (mut panes, words) = (list::panes(self), self.words);
        if !panes.preview.is_empty() {
            panes.list.width += SPARE;
            panes.preview = indented(panes.preview, SPARE);
        }
        let mut area = panes.list;
        self.row(&mut area, format!(" {}", words.of(Command::Lesson)), STRONG);
        take_row(&mut area);
        for (index, row) in in_sight(&screen.rows, screen.selected, area) {
            let (place, Share { done, total }) = (take_row(&mut area), row.drills);
            let room = self.line_right(place, Span::styled(format!(" {done}/{total} "), FAINT));
            let tick =
                Span::styled(if row.drills.is_whole() { " ✓" } else { "  " }, self.theme.cheer);
            let name = format!(" {:>2} {}", row.chapter.number, words.of(&row.chapter.title));
            self.line(room, vec![tick, Span::raw(name)]);
            self.choice(place, index == screen.selected, Input::Pick(index));
        }
        take_row(&mut area);
        (area.x, area.width) = (area.x + 1, area.width.saturating_sub(2));
        self.paragraph(&mut area, &screen.row().chapter.tip, PLAIN);
        list::preview(self, panes.preview, Ok::<_, Message>(&screen.row().preview));

        let hints = vec![
            self.hint(Command::Accept, message!("key-start")),
            self.list_hint(message!("key-choose")),
            self.hint(Command::Back, message!("key-back")),
        ];
        let status = words.of(screen.row().chapter).into();
        Footer { status, hints, ..Footer::default() }.draw(self, app, panes.footer);
    }
}
