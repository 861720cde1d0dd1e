//! Which keys give which command.

use super::Key;
use crate::app::Command;

/// The heading that a command stands under in the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Cursor,
    Playing,
    Replay,
    Screens,
}

pub(crate) struct Binding {
    pub command: Command,
    pub group: Group,
    /// The default keys, with spaces between them. The first is shown in the key bar.
    pub keys: &'static str,
    pub help: &'static str,
}

const fn bind(group: Group, command: Command, keys: &'static str, help: &'static str) -> Binding {
    Binding { command, group, keys, help }
}

pub(crate) const BINDINGS: &[Binding] = {
    use Command as C;
    use Group::{Cursor, Playing, Replay, Screens};
    &[
        bind(Cursor, C::Up, "w Up", "up"),
        bind(Cursor, C::Left, "a Left", "left"),
        bind(Cursor, C::Down, "s Down", "down"),
        bind(Cursor, C::Right, "d Right", "right"),
        bind(Cursor, C::LeftEdge, "Home", "left edge"),
        bind(Cursor, C::RightEdge, "End", "right edge"),
        bind(Cursor, C::TopEdge, "PageUp", "top edge"),
        bind(Cursor, C::BottomEdge, "PageDown", "bottom edge"),
        bind(Playing, C::Place, "j Enter Space", "place"),
        bind(Playing, C::TypePoint, ":", "type a point"),
        bind(Playing, C::Undo, "u ,", "undo, step back"),
        bind(Playing, C::Redo, "r .", "redo, step on"),
        bind(Playing, C::Rematch, "m", "rematch"),
        bind(Playing, C::Resign, "x", "resign"),
        bind(Playing, C::OfferDraw, "o", "offer a draw"),
        bind(Playing, C::Chat, "c", "chat"),
        bind(Replay, C::FirstMove, "<", "start"),
        bind(Replay, C::LastMove, ">", "end"),
        bind(Replay, C::PreviousVariation, "[", "previous variation"),
        bind(Replay, C::NextVariation, "]", "next variation"),
        bind(Replay, C::Autoplay, "f", "autoplay"),
        bind(Replay, C::Numbers, "i", "move numbers"),
        bind(Replay, C::PlayOn, "b", "play on from here"),
        bind(Replay, C::KeepCopy, "k", "keep a copy"),
        bind(Screens, C::NewGame, "n", "new game"),
        bind(Screens, C::Games, "g", "saved games"),
        bind(Screens, C::Replay, "v", "replay"),
        bind(Screens, C::Delete, "Delete", "delete a save"),
        bind(Screens, C::Help, "? F1", "help"),
        bind(Screens, C::Back, "Esc", "back"),
        bind(Screens, C::Quit, "q", "quit"),
    ]
};

#[derive(Clone, Debug)]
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
