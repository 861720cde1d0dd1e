//! The screen of a file's games.

use super::canvas::Canvas;
use super::footer::Footer;
use super::list;
use crate::app::{App, CollectionList, Command, Show};
use crate::words::message;

impl Show<CollectionList> for Canvas<'_> {
    fn show(&mut self, app: &App, screen: &CollectionList) {
        let (panes, games, words) = (list::panes(self), &screen.games, self.words);
        let row = |index: usize| format!("{} {}", index + 1, words.game_title(games, index));
        panes.rows(self, message!("collection-title"), (screen.selected, games.len()), row);
        list::preview(self, panes.preview, screen.preview.as_ref());
        let mut hints = vec![self.list_hint(message!("key-choose"))];
        hints.extend(self.hints(&[
            (Command::Accept, message!("key-open")),
            (Command::GoToGame, message!("key-go-to")),
            (Command::Back, message!("key-leave")),
        ]));
        let status = words.game_title(games, screen.selected).into();
        Footer { status, hints, ..Footer::default() }.draw(self, app, panes.footer);
    }
}
