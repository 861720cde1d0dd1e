//! A key or a click to an input for the app.

mod key;
mod keymap;
mod layouts;
mod mouse;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui_textarea::Key as EditKey;

pub(crate) use key::Key;
pub(crate) use keymap::{Keymap, bindings};
pub(crate) use mouse::{Lattice, Targets};

use crate::app::{App, Command, Dialog, Input, Menu, Preference, Topic};
use crate::text;
use crate::words::Words;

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
    let input = match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => pressed(*key, app, keymap)?,
        Event::Paste(text) if typing(app) != Typing::Commands || app.front().study().is_some() => {
            Input::Text(text.clone())
        }
        // A click in the menu names its command itself.
        Event::Mouse(mouse) if mouse.kind.is_down() => return targets.input(*mouse),
        Event::Mouse(mouse) => targets.input(*mouse)?,
        _ => return None,
    };
    match &app.context.dialog {
        Some(Dialog::Menu(menu)) => in_menu(input, menu, &menu_rows(app, menu)),
        _ => Some(input),
    }
}

/// The commands whose names hold every word of the filter. The English names count too.
pub(crate) fn menu_rows(app: &App, menu: &Menu) -> Vec<Command> {
    let filter = searchable(menu.filter.text().trim());
    if filter.is_empty() {
        return app.listed_commands();
    }
    let own = Words::new(app.language);
    let mut rows = app.working_commands();
    rows.retain(|&command| {
        let terms = search_terms(own, app, command) + &search_terms(Words::english(), app, command);
        filter.split_whitespace().all(|word| terms.contains(word))
    });
    rows.sort_by_key(|command| {
        let names = [own, Words::english()].map(|words| searchable(&words.of(command)));
        if names.iter().any(|name| name.starts_with(&filter)) {
            0
        } else if names.iter().any(|name| name.contains(&filter)) {
            1
        } else {
            2
        }
    });
    rows
}

/// The settings are also found by the name of any one of them.
fn search_terms(words: Words, app: &App, command: Command) -> String {
    let mut terms = words.of(command) + " ";
    if command == Command::Settings {
        terms += &words.list(app.preferences.rows());
    }
    searchable(&terms)
}

/// Folded and without hyphens, so that "tictactoe" finds its game.
fn searchable(text: &str) -> String {
    text::folded(text).replace('-', "")
}

fn in_menu(input: Input, menu: &Menu, rows: &[Command]) -> Option<Input> {
    let by = match input {
        Input::Command(Command::Accept) => {
            return rows.get(menu.selected).copied().map(Input::Command);
        }
        Input::Command(Command::Up) => -1,
        Input::Command(Command::Down) => 1,
        Input::Scroll(rows) => rows,
        other => return Some(other),
    };
    let row = (menu.selected as isize + by).checked_rem_euclid(rows.len() as isize)?;
    Some(Input::Pick(row as usize))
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
        Some(Dialog::Prompt(Topic::Chat | Topic::Study(_), _) | Dialog::Menu(_)) => Typing::Text,
        Some(Dialog::Prompt(..)) => Typing::Latin,
        Some(Dialog::Form(form)) if form.typing.is_some() => Typing::Text,
        Some(Dialog::Preferences(list)) if list.selected == Preference::Name => Typing::Text,
        None if app.front().is_typing() => Typing::Text,
        _ => Typing::Commands,
    }
}

fn edit(key: EditKey, ctrl: bool) -> Input {
    Input::Edit(ratatui_textarea::Input { key, ctrl, alt: false, shift: false })
}

fn pressed(event: KeyEvent, app: &App, keymap: &Keymap) -> Option<Input> {
    let control = |letter| is_control(&Event::Key(event), letter);
    let is_typing = typing(app) != Typing::Commands;
    let code = match event.code {
        _ if control('c') => return Some(Input::Interrupt),
        _ if control('p') => return Some(Input::Command(Command::Menu)),
        _ if control('s') && app.front().study().is_some() => {
            let is_free = matches!(app.context.dialog, None | Some(Dialog::Question(_)));
            return is_free.then_some(Input::Command(Command::Save));
        }
        // Some terminals send these for Enter and Backspace.
        _ if control('j') => KeyCode::Enter,
        _ if control('h') => KeyCode::Backspace,
        KeyCode::Char(letter @ ('a' | 'e' | 'k' | 'w')) if is_typing && control(letter) => {
            return Some(edit(EditKey::Char(letter), true));
        }
        // Windows reports AltGr as both modifiers, so only one alone makes a chord.
        KeyCode::Char(_)
            if event.modifiers.contains(KeyModifiers::CONTROL)
                != event.modifiers.contains(KeyModifiers::ALT) =>
        {
            return None;
        }
        code => code,
    };
    let is_list = matches!(
        app.context.dialog,
        Some(Dialog::Form(_) | Dialog::Menu(_) | Dialog::Preferences(_))
    );
    let bound = || keymap.command(Key::new(code), &app.keyed_commands());
    Some(match code {
        KeyCode::Backspace => edit(EditKey::Backspace, false),
        KeyCode::Tab if is_list => Input::Command(Command::Down),
        KeyCode::BackTab if is_list => Input::Command(Command::Up),
        _ if is_typing => {
            return in_text_field(code)
                .or(bound().filter(|&it| it == Command::Menu).map(Input::Command));
        }
        KeyCode::Char('y' | 'Y') if app.is_asking() => Input::Answer(true),
        KeyCode::Char('n' | 'N') if app.is_asking() => Input::Answer(false),
        KeyCode::Char(digit @ '0'..='9') => Input::Digit(digit as u8 - b'0'),
        _ => Input::Command(bound()?),
    })
}

/// Text fields keep these keys however the commands are bound.
fn in_text_field(code: KeyCode) -> Option<Input> {
    Some(match code {
        KeyCode::Char(typed) => Input::Text(typed.into()),
        KeyCode::Enter => Input::Command(Command::Accept),
        KeyCode::Esc => Input::Command(Command::Back),
        KeyCode::Up => Input::Command(Command::Up),
        KeyCode::Down => Input::Command(Command::Down),
        KeyCode::Left => edit(EditKey::Left, false),
        KeyCode::Right => edit(EditKey::Right, false),
        KeyCode::Home => edit(EditKey::Home, false),
        KeyCode::End => edit(EditKey::End, false),
        KeyCode::Delete => edit(EditKey::Delete, false),
        _ => return None,
    })
}
