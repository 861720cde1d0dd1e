//! A player's progress, in lines.

use super::{Help, LineScreen};
use crate::app::{Command, ProgressScreen};
use crate::game::Game;
use crate::runtime::plain::narrator::Narrator;
use crate::runtime::plain::typed_line::{Reading, TypedLine};
use crate::words::{Words, message, say};

impl LineScreen for ProgressScreen {
    fn game(&self) -> Option<&Game> {
        None
    }

    fn tell(&self, narrator: &mut Narrator) {
        narrator.say_once(narrator.words.summary(&self.summary, self.next_step));
    }

    fn prompt(&self, narrator: &Narrator) -> Option<String> {
        Some(match self.summary.habits.get(self.selected) {
            Some(habit) => say!(narrator.words, "line-ask-habit", habit),
            None => say!(narrator.words, "line-ask-next-step"),
        })
    }

    fn read_first(&self, reading: Reading) -> Option<TypedLine> {
        (reading.word == "puzzles").then(|| TypedLine::command(Command::ItsPuzzles))
    }

    fn read(&self, reading: Reading) -> TypedLine {
        match reading.word {
            "continue" => TypedLine::command(Command::NextStep),
            "open" => TypedLine::command(Command::ItsChapter),
            _ => reading.scroll(self.selected, self.summary.habits.len()),
        }
    }

    fn help(&self, words: Words) -> Help {
        let main = vec![say!(words, "line-ask-next-step"), say!(words, "line-help-rows")];
        Help { main, more: message!("line-help-more-drill") }
    }
}
