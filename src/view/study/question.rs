//! The questions about a study's file, each of which has a third answer.

use crate::app::study::FilingQuestion;
use crate::app::{App, Question, Study};
use crate::text;
use crate::view::canvas::{Canvas, take_bottom};
use crate::view::theme::PLAIN;
use crate::words::{message, say};

pub(in crate::view) fn question(canvas: &mut Canvas, app: &App, question: &Question) {
    const WIDTH: u16 = 52;
    const MOST_ROWS: usize = 12;
    let (Some(Study { filing, .. }), words) = (app.front().study(), canvas.words) else { return };
    let (title, text) = match (question, filing.name()) {
        (Question::Filing(question), _) => words.filing_question(question, filing),
        (_, Some(file)) => (message!("ask-unsaved"), say!(words, "ask-unsaved-file", file = file)),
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

    let text = text::one_line(&text);
    let rows = text::wrapped(&text, WIDTH.into(), MOST_ROWS).len() as u16;
    let mut area = canvas.window(title, WIDTH, rows + 2);
    canvas.key_bar(take_bottom(&mut area, 1), hints, 0);
    canvas.paragraph(&mut area, text, PLAIN);
}
