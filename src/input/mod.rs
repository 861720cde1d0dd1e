//! A key or a click to an input for the app.

mod key;
mod keymap;
mod layouts;
mod mouse;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

pub(crate) use key::Key;
pub(crate) use keymap::{BINDINGS, Group, Keymap};
pub(crate) use mouse::{Lattice, Targets};

use crate::app::{App, Command, Dialog, Input, Topic};

/// What typed characters are at the moment.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Typing {
    Commands,
    /// Points and numbers, which are Latin under every layout.
    Latin,
    Text,
}

/// The key presses that one event stands for: a Korean input method joins several into a syllable.
pub(crate) fn presses(event: Event, app: &App) -> Vec<Event> {
    match event {
        Event::Key(key @ KeyEvent { code: KeyCode::Char(typed), .. })
            if typing(app) != Typing::Text =>
        {
            let press = |c| Event::Key(KeyEvent { code: KeyCode::Char(c), ..key });
            layouts::latin(typed).into_iter().map(press).collect()
        }
        _ => vec![event],
    }
}

pub(crate) fn translate(
    event: &Event,
    app: &App,
    keymap: &Keymap,
    targets: &Targets,
) -> Option<Input> {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => pressed(*key, app, keymap),
        Event::Paste(text) if typing(app) != Typing::Commands => Some(Input::Text(text.clone())),
        Event::Mouse(mouse) => targets.input(*mouse),
        _ => None,
    }
}

/// Whether the event is Ctrl with this letter.
pub(crate) fn is_control(event: &Event, letter: char) -> bool {
    matches!(event, Event::Key(KeyEvent { code: KeyCode::Char(typed), modifiers, kind, .. })
        if typed.eq_ignore_ascii_case(&letter)
            && *modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL
            && *kind != KeyEventKind::Release)
}

fn typing(app: &App) -> Typing {
    match &app.context.dialog {
        Some(Dialog::Prompt(prompt)) if prompt.topic == Topic::Chat => Typing::Text,
        Some(Dialog::Prompt(_)) => Typing::Latin,
        Some(Dialog::Form(form)) if form.selected.is_text() => Typing::Text,
        _ => Typing::Commands,
    }
}

fn pressed(event: KeyEvent, app: &App, keymap: &Keymap) -> Option<Input> {
    let control = |letter| is_control(&Event::Key(event), letter);
    let code = match event.code {
        _ if control('c') => return Some(Input::Interrupt),
        // Some terminals send these for Enter and Backspace.
        _ if control('j') => KeyCode::Enter,
        _ if control('h') => KeyCode::Backspace,
        // Windows reports AltGr as both modifiers, so only one alone makes a chord.
        KeyCode::Char(_)
            if event.modifiers.contains(KeyModifiers::CONTROL)
                != event.modifiers.contains(KeyModifiers::ALT) =>
        {
            return None;
        }
        code => code,
    };
    let is_typing = typing(app) != Typing::Commands;
    let is_form = matches!(app.context.dialog, Some(Dialog::Form(_)));
    Some(Input::Command(match code {
        KeyCode::Backspace => return Some(Input::Erase),
        KeyCode::Char(typed) if is_typing => return Some(Input::Text(typed.into())),
        KeyCode::Char('y' | 'Y') if app.is_asking() => return Some(Input::Answer(true)),
        KeyCode::Char('n' | 'N') if app.is_asking() => return Some(Input::Answer(false)),
        KeyCode::Char(digit @ '0'..='9') => Command::Digit(digit as u8 - b'0'),
        KeyCode::Tab if is_form => Command::Down,
        KeyCode::BackTab if is_form => Command::Up,
        // Text fields keep these keys however the commands are bound.
        KeyCode::Enter if is_typing => Command::Place,
        KeyCode::Esc if is_typing => Command::Back,
        KeyCode::Up if is_typing => Command::Up,
        KeyCode::Down if is_typing => Command::Down,
        code => keymap.command(Key::new(code))?,
    }))
}
