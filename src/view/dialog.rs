//! The windows that stand over a screen.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::{Canvas, take_bottom, take_row};
use super::theme::{FAINT, PLAIN, STRONG};
use super::{copy, form, help, preferences, theme_picker};
use crate::app::{App, Dialog, Input, Menu, Question};
use crate::store::languages::Language;
use crate::store::studies;
use crate::words::{Message, Say, message, say};
use crate::{input, text};

pub(super) fn draw(canvas: &mut Canvas, app: &App, dialog: &Dialog) {
    // A prompt is part of the footer.
    if !matches!(dialog, Dialog::Prompt(..)) {
        canvas.targets.clear();
    }
    match dialog {
        Dialog::Help(top) => help::draw(canvas, app, *top),
        Dialog::Menu(open) => menu(canvas, app, open),
        Dialog::Themes(_) => theme_picker::draw(canvas, app),
        Dialog::Languages(_) => {
            preview(canvas, message!("languages-title"), Language::all(), &app.language);
        }
        Dialog::Preferences(list) => preferences::draw(canvas, app, list),
        Dialog::Form(fields) => form::draw(canvas, app, fields),
        Dialog::Question(asked) => question(canvas, app, asked),
        Dialog::Copy(text) => copy::draw(canvas, text),
        Dialog::Prompt(..) => {}
    }
}

fn question(canvas: &mut Canvas, app: &App, question: &Question) {
    const WIDTH: u16 = 36;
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
    let rows = text::wrapped(&canvas.words.of(text), WIDTH.into(), 4).len() as u16;
    let mut area = canvas.window(title, WIDTH, rows + 2);
    canvas.key_bar(
        take_bottom(&mut area, 1),
        canvas.answer_hints(message!("key-yes"), message!("key-no")),
        0,
    );
    canvas.paragraph(&mut area, text, PLAIN);
}

fn menu(canvas: &mut Canvas, app: &App, menu: &Menu) {
    // The height does not follow the filter, so that the line being typed stays in place.
    let mut area =
        canvas.window(message!("menu-title"), 46, app.listed_commands().len() as u16 + 3);
    canvas.key_bar(take_bottom(&mut area, 1), canvas.window_hints(message!("key-run")), 0);
    let field = canvas.line(take_row(&mut area), Span::styled("> ", STRONG));
    canvas.text_field(field, &menu.filter);
    if menu.filter.text().is_empty() {
        let room = Rect { x: field.x + 2, width: field.width.saturating_sub(2), ..field };
        canvas.line(room, Span::styled(say!(canvas.words, "menu-type"), FAINT));
    }
    take_row(&mut area);
    let commands = input::menu_rows(app, menu);
    if commands.is_empty() {
        canvas.paragraph(&mut area, message!("menu-no-match"), FAINT);
    }
    let hidden = (menu.selected + 1).saturating_sub(area.height.into());
    for (index, &command) in commands.iter().enumerate().skip(hidden) {
        let row = take_row(&mut area);
        let room =
            canvas.line_right(row, Span::styled(format!(" {} ", canvas.key(command)), STRONG));
        canvas.line(room, format!(" {}", canvas.words.of(command)));
        canvas.choice(row, index == menu.selected, Input::Command(command));
    }
}

/// The values of a setting. They stand beside the board, which is the preview.
fn preview<T: Say + PartialEq>(
    canvas: &mut Canvas,
    title: Message,
    all: impl Iterator<Item = T>,
    shown: &T,
) {
    const WIDTH: u16 = 34;
    let (screen, board, all) = (canvas.buffer.area, canvas.board, all.collect::<Vec<_>>());
    let x = (board.right() + 1).min(screen.width.saturating_sub(WIDTH));
    let mut area = canvas.window_at(Rect::new(x, board.y, WIDTH, all.len() as u16 + 4), title);
    canvas.key_bar(take_bottom(&mut area, 1), canvas.window_hints(message!("key-keep")), 0);
    let selected = all.iter().position(|value| value == shown).unwrap_or(0);
    let hidden = (selected + 1).saturating_sub(area.height.into());
    for (index, value) in all.iter().enumerate().skip(hidden) {
        let row = take_row(&mut area);
        canvas.line(row, format!(" {}", canvas.words.of(value)));
        canvas.choice(row, index == selected, Input::Pick(index));
    }
}
