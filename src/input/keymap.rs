//! Which keys give which command.

use super::Key;
use crate::app::Command;

/// The heading that a command stands under in the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Cursor,
    Playing,
    Coach,
    Replay,
    Screens,
}

pub(crate) struct Binding {
    pub command: Command,
    pub group: Group,
    /// Its name in the settings, which never changes.
    pub name: &'static str,
    /// The default keys, with spaces between them. The first is shown in the key bar.
    pub keys: &'static str,
    pub help: &'static str,
}

const fn bind(
    group: Group,
    command: Command,
    name: &'static str,
    keys: &'static str,
    help: &'static str,
) -> Binding {
    Binding { command, group, name, keys, help }
}

pub(crate) const BINDINGS: &[Binding] = {
    use Command as C;
    use Group::{Coach, Cursor, Playing, Replay, Screens};
    &[
        bind(Cursor, C::Up, "up", "w Up", "up"),
        bind(Cursor, C::Left, "left", "a Left", "left"),
        bind(Cursor, C::Down, "down", "s Down", "down"),
        bind(Cursor, C::Right, "right", "d Right", "right"),
        bind(Cursor, C::LeftEdge, "left_edge", "Home", "left edge"),
        bind(Cursor, C::RightEdge, "right_edge", "End", "right edge"),
        bind(Cursor, C::TopEdge, "top_edge", "PageUp", "top edge"),
        bind(Cursor, C::BottomEdge, "bottom_edge", "PageDown", "bottom edge"),
        bind(Playing, C::Place, "place", "j Enter Space", "place"),
        bind(Playing, C::TypePoint, "type_point", ":", "type a point"),
        bind(Playing, C::Undo, "undo", "u ,", "undo, back"),
        bind(Playing, C::Redo, "redo", "r .", "redo, next"),
        bind(Playing, C::Rematch, "rematch", "m", "rematch"),
        bind(Playing, C::Resign, "resign", "x", "resign"),
        bind(Playing, C::OfferDraw, "offer_draw", "o", "offer a draw"),
        bind(Playing, C::Chat, "chat", "c", "chat"),
        bind(Coach, C::Hint, "hint", "h", "hint"),
        bind(Coach, C::Threats, "threats", "t", "threats"),
        bind(Coach, C::Analysis, "analysis", "e", "live analysis"),
        bind(Coach, C::Review, "review", "v", "review the game"),
        bind(Coach, C::NextMark, "next_mark", "Tab", "next mark"),
        bind(Coach, C::PreviousMark, "previous_mark", "Shift-Tab", "previous mark"),
        bind(Coach, C::Retry, "retry", "y", "retry from here"),
        bind(Replay, C::FirstMove, "first_move", "<", "start"),
        bind(Replay, C::LastMove, "last_move", ">", "end"),
        bind(Replay, C::PreviousVariation, "previous", "[", "previous variation"),
        bind(Replay, C::NextVariation, "next", "]", "next variation"),
        bind(Replay, C::Autoplay, "autoplay", "f", "autoplay"),
        bind(Replay, C::Numbers, "numbers", "i", "move numbers"),
        bind(Replay, C::PlayOn, "play_on", "b", "play on from here"),
        bind(Replay, C::KeepCopy, "keep_copy", "k", "keep a copy"),
        bind(Screens, C::NewGame, "new_game", "n", "new game, host"),
        bind(Screens, C::Games, "games", "g", "saved games"),
        bind(Screens, C::Delete, "delete", "Delete", "delete a save"),
        bind(Screens, C::Puzzles, "puzzles", "p", "puzzles"),
        bind(Screens, C::Lesson, "lesson", "l", "lesson"),
        bind(Screens, C::Help, "help", "? F1", "help"),
        bind(Screens, C::Back, "back", "Esc", "back"),
        bind(Screens, C::Quit, "quit", "q", "quit"),
    ]
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Keymap(Vec<(Key, Command)>);

impl Default for Keymap {
    fn default() -> Self {
        let keys = |binding: &'static Binding| {
            binding.keys.split(' ').filter_map(|key| Some((key.parse().ok()?, binding.command)))
        };
        Self(BINDINGS.iter().flat_map(keys).collect())
    }
}

impl Keymap {
    pub fn unbind(&mut self, command: Command) {
        self.0.retain(|&(_, bound)| bound != command);
    }

    /// Fails with the name of the command that has the key.
    pub fn bind(&mut self, key: Key, command: Command) -> Result<(), &'static str> {
        match BINDINGS.iter().find(|binding| self.command(key) == Some(binding.command)) {
            Some(owner) if owner.command != command => return Err(owner.name),
            Some(_) => {}
            None => self.0.push((key, command)),
        }
        Ok(())
    }

    pub fn command(&self, key: Key) -> Option<Command> {
        self.0.iter().find(|(bound, _)| *bound == key).map(|&(_, command)| command)
    }

    pub fn keys(&self, command: Command) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |(_, bound)| *bound == command).map(|&(key, _)| key)
    }

    /// The name of the command's first key; empty if it has none.
    pub fn label(&self, command: Command) -> String {
        match command {
            Command::Digit(digit) => digit.to_string(),
            _ => self.keys(command).next().map(|key| key.to_string()).unwrap_or_default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_default_key_exists_and_has_one_command() {
        let keymap = Keymap::default();
        for binding in BINDINGS {
            for key in binding.keys.split(' ') {
                assert_eq!(keymap.command(key.parse().unwrap()), Some(binding.command), "{key}");
            }
        }
    }
}
