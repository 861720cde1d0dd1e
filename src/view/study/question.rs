//! The questions about a study's file, each of which has a third answer.

use ratatui::layout::Size;

use crate::app::study::FilingQuestion;
use crate::app::{App, Question, Study};
use crate::text;
use crate::view::canvas::Canvas;
use crate::view::dialog;
use crate::words::{message, say};

pub(in crate::view) fn question(canvas: &mut Canvas, app: &App, question: &Question) {
    let (Some(Study { filing, .. }), words) = (app.front().study(), canvas.words) else { return };
    let (title, text) = match (question, filing.name()) {
        (Question::Filing(question), _) => words.filing_question(question, filing),
        (_, Some(file)) => (message!("ask-unsaved"), say!(words, "ask-unsaved-file", file)),
        (_, None) => (message!("ask-unsaved"), say!(words, "ask-unsaved-text")),
    };
    let [yes, no, third] = match question {
        Question::Filing(FilingQuestion::Recover(_)) => {
            [message!("key-restore"), message!("key-later"), message!("key-discard")]
        }
        Question::Filing(FilingQuestion::Overwrite) => {
            [message!("key-replace"), message!("key-cancel"), message!("key-other-file")]
        }
        Question::Filing(FilingQuestion::Elsewhere) => {
            [message!("key-new-study"), message!("key-cancel"), message!("key-other-file")]
        }
        _ => [message!("key-discard"), message!("key-stay"), message!("key-save")],
    };
    let mut hints = canvas.answer_hints(yes, no);
    hints.extend(question.third_answer().map(|command| canvas.hint(command, third)));

    dialog::ask(canvas, title, &text::one_line(&text), Size::new(52, 12), hints);
}
