//! The list of studies, or of a file's earlier versions.

use crate::app::study::{Row, Studies};
use crate::app::{App, Command, Show};
use crate::game::Terms;
use crate::view::canvas::Canvas;
use crate::view::footer::Footer;
use crate::view::list;
use crate::words::{Words, message, say};

impl Show<Studies> for Canvas<'_> {
    fn show(&mut self, app: &App, screen: &Studies) {
        let (panes, words) = (list::panes(self), self.words);
        let place = (screen.selected, screen.rows.len());
        panes.rows(self, screen.title(), place, |index| words.of(&screen.rows[index]));
        if let Some(game) = &screen.preview {
            list::preview(self, panes.preview, game.as_ref());
        }
        let status =
            screen.row().map_or_else(|| say!(words, "versions-none"), |it| status(words, it));
        let accept =
            if screen.lists_versions() { message!("key-restore") } else { message!("key-open") };
        let choose = self.list_hint(message!("key-choose"));
        let mut hints = Vec::from_iter((screen.rows.len() > 1).then_some(choose));
        hints.extend(self.hints(&[
            (Command::Accept, accept),
            (Command::Back, message!("key-back")),
            (Command::DeleteStudy, message!("key-delete")),
        ]));
        Footer { status: status.into(), hints, ..Footer::default() }.draw(self, app, panes.footer);
    }
}

fn status(words: Words, row: &Row) -> String {
    let (saved, path) = match row {
        Row::Open(study) => {
            return study.file.as_ref().map(|it| words.of(&it.path)).unwrap_or_default();
        }
        Row::New(rules) => return words.of(Terms::casual(*rules)),
        Row::Version(..) => return say!(words, "versions-status"),
        Row::Draft(draft) => {
            (draft.saved, draft.of.as_ref().map_or(&draft.path, |file| &file.path))
        }
        Row::File(study) => (study.saved, &study.path),
    };
    format!("{}  {}", words.of(saved), path.display())
}
