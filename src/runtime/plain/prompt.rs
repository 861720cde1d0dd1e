//! What is asked for, and what can be typed.

use super::narrator::Narrator;
use super::screens::{self, Help};
use crate::app::study::FilingQuestion;
use crate::app::{App, Dialog, Question};
use crate::view;
use crate::words::{Words, say};

/// An open question, or else what the screen in front asks for.
pub(super) fn prompt(narrator: &Narrator, app: &App) -> Option<String> {
    let (words, play) = (narrator.words, &app.play);
    Some(match &app.context.dialog {
        Some(Dialog::Question(Question::Draw)) => {
            let seat = play.contest.turn()?.seat;
            let [name, other] = [seat, seat.other()].map(|seat| play.name(seat));
            say!(words, "line-ask-draw", name, other)
        }
        Some(Dialog::Question(Question::Discard(_))) => say!(words, "line-ask-discard"),
        Some(Dialog::Question(Question::Filing(question))) => match question {
            FilingQuestion::Recover(draft) => say!(words, "line-ask-recover", date = draft.saved),
            FilingQuestion::Overwrite => say!(words, "line-ask-overwrite"),
            FilingQuestion::Elsewhere => say!(words, "line-ask-elsewhere"),
        },
        _ => return screens::in_front(app).prompt(narrator),
    })
}

pub(super) fn help(words: Words, app: &App) -> String {
    let Help { main: mut lines, more } = screens::in_front(app).help(words);
    let centre = screens::game_in_front(app).rules().centre();
    let (row, column) = (centre.row() + 1, view::text::column_letter(centre.col()));
    lines.push(say!(words, "line-help-queries", row, column, point = centre));
    lines.push(words.of(more));
    lines.join("\n")
}
