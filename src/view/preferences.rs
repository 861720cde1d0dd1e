//! The window of settings.

use super::canvas::{Canvas, take_bottom};
use super::fields::{self, Row, Value};
use super::theme::FAINT;
use crate::app::{App, Command, Draft, Input, Preference, PreferenceList};
use crate::words::{message, say};

pub(super) fn draw(canvas: &mut Canvas, app: &App, list: &PreferenceList) {
    let (words, chosen) = (canvas.words, app.preferences);
    let value = |row| match row {
        Preference::Language => Value::Door(words.of(app.language)),
        Preference::Theme => Value::Door(words.of(app.theme)),
        Preference::Board if chosen.wants_pictures => {
            Value::Choice(say!(words, "settings-picture"))
        }
        Preference::Board => Value::Choice(say!(words, "settings-text")),
        Preference::Mouse if chosen.has_mouse => Value::Choice(say!(words, "settings-on")),
        Preference::Mouse => Value::Choice(say!(words, "settings-off")),
        Preference::Game => {
            Value::Choice(words.of(Draft { preset: chosen.game, ..Draft::default() }))
        }
        Preference::Opponent => Value::Choice(words.of(chosen.opponent)),
        Preference::Level => Value::Choice(words.level_with_name(chosen.level)),
        Preference::Name if list.selected == row => Value::Typing(&list.name),
        Preference::Name => Value::Text(list.name.text()),
    };
    let row =
        |row| Row { label: words.of(row), value: value(row), is_selected: row == list.selected };
    let rows: Vec<_> = chosen.rows().into_iter().map(row).collect();

    let mut area = canvas.window(message!("settings-title"), fields::WIDTH, 12);
    let keys = take_bottom(&mut area, 1);
    let note_rows = if area.height < 8 { 0 } else { 2 };
    let mut note = take_bottom(&mut area, note_rows);
    fields::draw(canvas, area, &rows);
    match &app.context.posted {
        Some(posted) => canvas.paragraph(&mut note, posted, canvas.theme.error),
        None => canvas.paragraph(&mut note, message!("settings-about"), FAINT),
    }
    let hints = vec![
        canvas.fixed_hint("Esc", message!("key-close"), Some(Input::Command(Command::Back))),
        canvas.fixed_hint(&say!(words, "arrow-keys"), message!("key-change"), None),
    ];
    canvas.key_bar(keys, hints, 0);
}
