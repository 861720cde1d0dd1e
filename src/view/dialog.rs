//! The windows that stand over a screen.

use ratatui::layout::Size;
use ratatui::text::Span;

use super::canvas::{Canvas, in_sight, indented, take_bottom, take_row};
use super::key_bar::KeyHint;
use super::theme::{FAINT, PLAIN, STRONG};
use super::{copy, form, help, looks, preferences};
use crate::app::{App, Dialog, Input, Menu, Question};
use crate::store::studies;
use crate::words::{Message, message};
use crate::{input, text};

pub(super) fn draw(canvas: &mut Canvas, app: &App, dialog: &Dialog) {
    // A prompt is part of the footer.
    if !matches!(dialog, Dialog::Prompt(..)) {
        canvas.targets.clear();
    }
    match dialog {
        Dialog::Help(top) => help::draw(canvas, app, *top),
        Dialog::Menu(open) => menu(canvas, app, open),
        Dialog::Themes(_) => looks::themes(canvas, app),
        Dialog::Languages(_) => looks::languages(canvas, app),
        Dialog::Preferences(list) => preferences::draw(canvas, app, list),
        Dialog::Form(fields) => form::draw(canvas, app, fields),
        Dialog::Question(asked) => question(canvas, app, asked),
        Dialog::Copy(text) => copy::draw(canvas, text),
        Dialog::Prompt(..) => {}
    }
}

fn question(canvas: &mut Canvas, app: &App, question: &Question) {
    let (title, text) = match question {
        Question::Quit if app.would_lose_game() => {
            (message!("ask-quit"), message!("ask-quit-unsaved"))
        }
        Question::Quit => (message!("ask-quit"), message!("ask-quit-saved")),
        Question::Discard(_) | Question::Filing(_) => {
            return super::study::question(canvas, app, question);
        }
        Question::Continue(..) => (message!("ask-leave"), message!("board-not-saved")),
        Question::Resign => (message!("ask-resign"), message!("ask-resign-text")),
        Question::Draw => (message!("ask-draw"), message!("ask-draw-text")),
        Question::DeleteStudy(path) if studies::is_draft(path) => {
            (message!("ask-delete"), message!("ask-delete-draft-text"))
        }
        Question::DeleteStudy(_) => (message!("ask-delete"), message!("ask-delete-study-text")),
        Question::Delete(_) => (message!("ask-delete"), message!("ask-delete-text")),
    };
    let hints = canvas.answer_hints(message!("key-yes"), message!("key-no"));
    ask(canvas, title, &canvas.words.of(text), Size::new(36, 4), hints);
}

/// A question in a window. `room` is the most that its text may take.
pub(super) fn ask(canvas: &mut Canvas, title: Message, text: &str, room: Size, keys: Vec<KeyHint>) {
    let rows = text::wrapped(text, room.width.into(), room.height.into()).len() as u16;
    let mut area = canvas.window(title, room.width, rows + 2);
    canvas.key_bar(take_bottom(&mut area, 1), keys, 0);
    canvas.paragraph(&mut area, text, PLAIN);
}

fn menu(canvas: &mut Canvas, app: &App, menu: &Menu) {
    // The height does not follow the filter, so that the line being typed stays in place.
    let mut area =
        canvas.window(message!("menu-title"), 46, app.listed_commands().len() as u16 + 3);
    canvas.key_bar(take_bottom(&mut area, 1), canvas.window_hints(message!("key-run")), 0);
    let field = canvas.row(&mut area, "> ", STRONG);
    canvas.text_field(field, &menu.filter);
    if menu.filter.text().is_empty() {
        canvas.text(indented(field, 2), message!("menu-type"), FAINT);
    }
    take_row(&mut area);
    let commands = input::menu_rows(app, menu);
    if commands.is_empty() {
        canvas.paragraph(&mut area, message!("menu-no-match"), FAINT);
    }
    for (index, &command) in in_sight(&commands, menu.selected, area) {
        let row = take_row(&mut area);
        let room =
            canvas.line_right(row, Span::styled(format!(" {} ", canvas.key(command)), STRONG));
        canvas.line(room, format!(" {}", canvas.words.of(command)));
        canvas.choice(row, index == menu.selected, Input::Command(command));
    }
}
