//! The settings that can be changed from the menu. Each change is kept at once.

use clap::ValueEnum;

use super::form::cycled;
use super::{App, Command, Dialog, Effect, Input, Opponent, Preset, TextField, cursor};
use crate::engine::Level;
use crate::store::config::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preference {
    Language,
    Theme,
    Board,
    Mouse,
    Game,
    Opponent,
    Level,
    Name,
}

/// What the settings file says, beside the theme, the language and the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Preferences {
    pub wants_pictures: bool,
    pub has_mouse: bool,
    /// `None` where the file describes a board of its own, which a preset might not fit.
    pub game: Option<Preset>,
    pub opponent: Opponent,
    pub level: Level,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            wants_pictures: true,
            has_mouse: true,
            game: Some(Preset::GOMOKU),
            opponent: Opponent::Person,
            level: Level::DEFAULT,
        }
    }
}

impl Preferences {
    pub fn rows(self) -> Vec<Preference> {
        use Preference::{Board, Game, Language, Level, Mouse, Name, Theme};
        let mut rows = vec![Language, Theme, Board, Mouse];
        rows.extend(self.game.map(|_| Game));
        rows.push(Preference::Opponent);
        if !matches!(self.opponent, Opponent::Person | Opponent::Adaptive) {
            rows.push(Level);
        }
        rows.push(Name);
        rows
    }
}

/// The open list of them.
pub(crate) struct PreferenceList {
    pub selected: Preference,
    pub name: TextField,
}

impl App {
    pub(super) fn preference_list(&self) -> Dialog {
        let name = TextField::new(self.setup.name.as_deref().unwrap_or(""), super::NAME_LENGTH);
        Dialog::Preferences(PreferenceList { selected: Preference::Language, name })
    }

    pub(super) fn preference_input(&mut self, mut list: PreferenceList, input: &Input) {
        let rows = self.preferences.rows();
        if let Input::Pick(row) | Input::Adjust(row, _) = *input {
            list.selected = rows.get(row).copied().unwrap_or(list.selected);
        }
        let by = cursor::sideways(input).or(cursor::accepts(input).then_some(1));
        match (input, list.selected, by) {
            (Input::Command(Command::Back | Command::Quit), ..)
            | (Input::Command(Command::Accept), Preference::Name, _) => return,
            (Input::Command(Command::Up), ..) => list.selected = cycled(&rows, &list.selected, -1),
            (Input::Command(Command::Down), ..) => list.selected = cycled(&rows, &list.selected, 1),
            (_, Preference::Name, _) => self.type_name(&mut list.name, input),
            // These two have lists of their own, which show each choice on the board.
            (_, Preference::Language, Some(_)) => {
                return self.screen_input(&Input::Command(Command::Languages));
            }
            (_, Preference::Theme, Some(_)) => {
                return self.screen_input(&Input::Command(Command::Themes));
            }
            (_, row, Some(by)) => self.change(row, by),
            _ => {}
        }
        self.context.dialog = Some(Dialog::Preferences(list));
    }

    fn type_name(&mut self, field: &mut TextField, input: &Input) {
        field.input(input);
        let typed = field.text().trim().to_owned();
        if typed != self.setup.name.as_deref().unwrap_or("") {
            self.context.emit(Effect::KeepSetting("name", typed.as_str().into()));
            self.setup.name = Some(typed).filter(|name| !name.is_empty());
        }
    }

    fn change(&mut self, row: Preference, by: isize) {
        let chosen = &mut self.preferences;
        let (key, value): (_, Value) = match row {
            Preference::Board => {
                chosen.wants_pictures = !chosen.wants_pictures;
                ("graphics", if chosen.wants_pictures { "auto" } else { "text" }.into())
            }
            Preference::Mouse => {
                chosen.has_mouse = !chosen.has_mouse;
                ("mouse", chosen.has_mouse.into())
            }
            Preference::Game => {
                let game = cycled(&Preset::ALL, &chosen.game.unwrap_or(Preset::GOMOKU), by);
                chosen.game = Some(game);
                ("mode", game.ids[0].into())
            }
            Preference::Opponent => {
                chosen.opponent = cycled(Opponent::value_variants(), &chosen.opponent, by);
                ("vs", chosen.opponent.to_possible_value().unwrap_or_default().get_name().into())
            }
            Preference::Level => {
                let level = Level::new(chosen.level.get().saturating_add_signed(by as i8));
                chosen.level = level.unwrap_or(chosen.level);
                ("level", chosen.level.get().into())
            }
            Preference::Language | Preference::Theme | Preference::Name => return,
        };
        self.context.emit(Effect::KeepSetting(key, value));
    }
}
