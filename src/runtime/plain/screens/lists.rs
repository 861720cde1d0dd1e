//! The screens that are lists. Each is told a row at a time.

use super::{Help, LineScreen};
use crate::app::study::Studies;
use crate::app::study::{Ask, Request};
use crate::app::{Chapters, CollectionList, Command, Input, SavedGames};
use crate::game::Game;
use crate::runtime::plain::narrator::Narrator;
use crate::runtime::plain::typed_line::{Reading, TypedLine};
use crate::words::{Message, Words, message, say};

pub(super) trait List {
    fn selection(&self, words: Words) -> Selection;
    fn preview(&self) -> Option<&Game>;

    fn takes(&self, _: &Request) -> bool {
        false
    }
}

pub(super) struct Selection {
    title: Message,
    index: usize,
    count: usize,
    /// What the row says, if there is one.
    text: Option<String>,
}

impl<L: List> LineScreen for L {
    fn game(&self) -> Option<&Game> {
        self.preview()
    }

    fn tell(&self, narrator: &mut Narrator) {
        let Selection { index, text, .. } = self.selection(narrator.words);
        if let Some(text) = text {
            narrator.say_once(format!("{}: {text}", index + 1));
        }
    }

    fn prompt(&self, narrator: &Narrator) -> Option<String> {
        let Selection { title, index, count, .. } = self.selection(narrator.words);
        let number = count.min(index + 1);
        Some(say!(narrator.words, "line-ask-row", title, number, count))
    }

    fn read(&self, reading: Reading) -> TypedLine {
        if reading.word == "open" {
            return TypedLine::command(Command::Accept);
        } else if let Some(request) = Request::read(reading.line).filter(|it| self.takes(it)) {
            return TypedLine::Input(Input::Study(request));
        }
        let Selection { index, count, .. } = self.selection(reading.words);
        reading.scroll(index, count)
    }

    fn help(&self, words: Words) -> Help {
        let main = vec![say!(words, "line-help-rows"), say!(words, "line-help-open")];
        Help { main, more: message!("line-help-more-drill") }
    }
}

impl List for CollectionList {
    fn selection(&self, words: Words) -> Selection {
        let (index, text) = (self.selected, Some(words.game_title(&self.games, self.selected)));
        Selection { title: message!("collection-title"), index, count: self.games.len(), text }
    }

    fn preview(&self) -> Option<&Game> {
        self.preview.as_ref().ok()
    }

    fn takes(&self, request: &Request) -> bool {
        matches!(request, Request::Typed(Ask::HandOut, _))
    }
}

impl List for SavedGames {
    fn selection(&self, words: Words) -> Selection {
        // A damaged file cannot be opened, and is named when the list arrives.
        let games = self.listing.as_ref().map_or(&[][..], |listing| &listing.games);
        let text = games.get(self.selected).map(|game| words.of(game));
        Selection { title: message!("saves-title"), index: self.selected, count: games.len(), text }
    }

    fn preview(&self) -> Option<&Game> {
        let saved = self.preview.as_ref()?.as_ref().ok()?;
        Some(saved.contest.game())
    }
}

impl List for Studies {
    fn selection(&self, words: Words) -> Selection {
        let (title, text) = (self.title(), self.row().map(|row| words.of(row)));
        Selection { title, index: self.selected, count: self.rows.len(), text }
    }

    fn preview(&self) -> Option<&Game> {
        self.preview.as_ref()?.as_ref().ok()
    }
}

impl List for Chapters {
    fn selection(&self, words: Words) -> Selection {
        let (text, count) = (Some(words.of(self.row())), self.rows.len());
        Selection { title: message!("command-lesson"), index: self.selected, count, text }
    }

    fn preview(&self) -> Option<&Game> {
        Some(&self.row().preview)
    }
}
