//! The screen of a file's games.

use super::canvas::Canvas;
use super::footer::Footer;
use super::list;
use crate::app::{App, CollectionList, Command, Show};
use crate::words::{Message, say};

impl Show<CollectionList> for Canvas<'_> {
    fn show(&mut self, app: &App, screen: &CollectionList) {
        let (panes, games, words) = (list::panes(self), &screen.games, self.words);
        let title = |index: usize| {
            games.title(index).unwrap_or_else(|| say!(words, "collection-game", number = index + 1))
        };
        let row = |index: usize| format!("{} {}", index + 1, title(index));
        list::rows(
            self,
            panes.list,
            Message("collection-title"),
            (screen.selected, games.len()),
            row,
        );
        list::preview(self, panes.preview, screen.preview.as_ref());
        let mut hints = vec![self.joint_hint(&[Command::UP, Command::DOWN], Message("key-choose"))];
        hints.extend(self.hints(&[
            (Command::ACCEPT, Message("key-open")),
            (Command::GO_TO_GAME, Message("key-go-to")),
            (Command::BACK, Message("key-leave")),
        ]));
        let status = title(screen.selected).into();
        Footer { status, hints, ..Footer::default() }.draw(self, app, panes.footer);
    }
}
