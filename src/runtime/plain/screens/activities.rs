//! Practice and set-up, in lines.

use super::{Help, LineScreen};
use crate::app::study::{PracticeScreen, SetUpScreen};
use crate::app::{Command, Input};
use crate::game::Game;
use crate::runtime::plain::narrator::Narrator;
use crate::runtime::plain::query::last_move;
use crate::runtime::plain::typed_line::{Reading, TypedLine};
use crate::view;
use crate::words::{Words, message, say};

/// The words that a screen takes, with their commands.
type Vocabulary = &'static [(&'static str, Command)];

const IN_PRACTICE: Vocabulary = &[
    ("hint", Command::Reveal),
    ("next", Command::NextLine),
    ("swap", Command::OtherSide),
    ("save", Command::Save),
];

const IN_SET_UP: Vocabulary = &[
    ("black", Command::BlackStones),
    ("white", Command::WhiteStones),
    ("swap", Command::OtherToMove),
    ("clear", Command::Clear),
    ("revert", Command::UndoEdit),
    ("save", Command::Save),
];

fn command(vocabulary: Vocabulary, reading: Reading) -> Option<TypedLine> {
    let &(_, command) = vocabulary.iter().find(|&&(word, _)| word == reading.word)?;
    Some(TypedLine::command(command))
}

fn help(vocabulary: Vocabulary, words: Words) -> Help {
    let main = vocabulary.iter().map(|&(word, command)| format!("{word}: {}", words.of(command)));
    Help { main: main.collect(), more: message!("line-help-more-drill") }
}

impl LineScreen for PracticeScreen {
    fn game(&self) -> Option<&Game> {
        Some(&self.study.game)
    }

    fn tell(&self, narrator: &mut Narrator) {
        let (words, game) = (narrator.words, &self.study.game);
        let feedback = words.practice(&self.study, &self.activity);
        let text = format!("{}\n{feedback}", last_move(words, game));
        narrator.say_once(narrator.with_board(game, text));
    }

    fn prompt(&self, narrator: &Narrator) -> Option<String> {
        Some(say!(narrator.words, "practice-title", side = self.activity.side(&self.study)))
    }

    fn read_first(&self, reading: Reading) -> Option<TypedLine> {
        command(IN_PRACTICE, reading)
    }

    fn read(&self, reading: Reading) -> TypedLine {
        match reading.word.parse() {
            Ok(number) if self.activity.decision_due(&self.study).is_some() => {
                TypedLine::Input(Input::GoTo(number))
            }
            _ => reading.attempt(self.study.game.rules()),
        }
    }

    fn help(&self, words: Words) -> Help {
        help(IN_PRACTICE, words)
    }
}

impl LineScreen for SetUpScreen {
    fn game(&self) -> Option<&Game> {
        Some(&self.study.game)
    }

    fn tell(&self, narrator: &mut Narrator) {
        let game = &self.study.game;
        let status = view::text::status(narrator.words, game.position());
        narrator.say_once(format!("{}{status}", narrator.board(game, &[])));
    }

    fn prompt(&self, narrator: &Narrator) -> Option<String> {
        Some(narrator.words.of(self.activity.tool.command()))
    }

    fn read(&self, reading: Reading) -> TypedLine {
        command(IN_SET_UP, reading).unwrap_or_else(|| reading.attempt(self.study.game.rules()))
    }

    fn help(&self, words: Words) -> Help {
        help(IN_SET_UP, words)
    }
}
