//! A player's progress, in lines.

use super::{Help, LineScreen};
use crate::app::{Command, Input, ProgressScreen};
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
        let Some(habit) = self.summary.habits.get(self.selected) else {
            return Some(say!(narrator.words, "line-ask-next-step"));
        };
        Some(say!(narrator.words, "line-ask-habit", habit = habit))
    }

    fn read_first(&self, reading: Reading) -> Option<TypedLine> {
        (reading.word == "puzzles").then(|| TypedLine::command(Command::ItsPuzzles))
    }

    fn read(&self, reading: Reading) -> TypedLine {
        match reading.word {
            "continue" => TypedLine::command(Command::NextStep),
            "open" => TypedLine::command(Command::ItsChapter),
            _ => match reading.row(self.selected, self.summary.habits.len()) {
                Ok(row) => TypedLine::Input(Input::Scroll(row as isize - self.selected as isize)),
                Err(reason) => TypedLine::Refused(reason),
            },
        }
    }

    fn help(&self, words: Words) -> Help {
        let main = vec![say!(words, "line-ask-next-step"), say!(words, "line-help-rows")];
        Help { main, more: message!("line-help-more-drill") }
    }
}
