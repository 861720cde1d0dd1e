//! Which keys give which command. A key means the first command on offer that has it.

use std::collections::BTreeMap;

use super::Key;
use crate::app::{self, Binding, Command};

#[derive(Clone, Debug, PartialEq, Eq)]
struct Keys {
    keys: Vec<Key>,
    /// Whether they are the person's choice, which wins over a default.
    is_chosen: bool,
}

/// The keys of each binding, by its name in the settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Keymap(BTreeMap<&'static str, Keys>);

/// Each binding once, with the first command that has it.
pub(crate) fn bindings() -> Vec<(Binding, Command)> {
    let mut bindings: Vec<(Binding, Command)> = Vec::new();
    for command in app::commands_by_screen().concat() {
        let is_new = |binding: &Binding| bindings.iter().all(|(known, _)| known != binding);
        if let Some(binding) = command.binding.filter(is_new) {
            bindings.push((binding, command));
        }
    }
    bindings
}

fn default_keys(binding: Binding) -> Vec<Key> {
    binding.keys.split(' ').filter_map(|key| key.parse().ok()).collect()
}

impl Default for Keymap {
    fn default() -> Self {
        let entry =
            |(it, _): (Binding, _)| (it.setting, Keys { keys: default_keys(it), is_chosen: false });
        Self(bindings().into_iter().map(entry).collect())
    }
}

impl Keymap {
    pub fn bind(&mut self, binding: Binding, keys: Vec<Key>) {
        self.0.insert(binding.setting, Keys { is_chosen: keys != default_keys(binding), keys });
    }

    /// Another binding that has one of this one's keys on some screen, and that key.
    pub fn rival(&self, binding: Binding) -> Option<(Binding, Key)> {
        let own = &self.0[binding.setting];
        let screens = app::commands_by_screen().into_iter();
        let shared = screens.filter(|screen| screen.iter().any(|it| it.binding == Some(binding)));
        shared.flatten().filter_map(|command| command.binding).find_map(|other| {
            let theirs = &self.0[other.setting];
            let gives_way = |binding: Binding, keys: &Keys| binding.yields && !keys.is_chosen;
            let key = own.keys.iter().find(|key| theirs.keys.contains(key))?;
            (other != binding && !gives_way(binding, own) && !gives_way(other, theirs))
                .then_some((other, *key))
        })
    }

    pub fn command(&self, key: Key, offered: &[Command]) -> Option<Command> {
        let having = self.0.iter().filter(|(_, bound)| bound.keys.contains(&key));
        let places = having.filter_map(|(setting, bound)| {
            let is_it =
                |command: &Command| command.binding.is_some_and(|it| it.setting == *setting);
            Some((!bound.is_chosen, offered.iter().position(is_it)?))
        });
        places.min().map(|(_, place)| offered[place])
    }

    /// The names of the keys that reach the command among those on offer.
    pub fn keys(&self, command: Command, offered: &[Command]) -> Vec<String> {
        let keys = command.binding.and_then(|binding| self.0.get(binding.setting));
        let reaches = |key: &&Key| {
            self.command(**key, offered).is_none_or(|it| it.binding == command.binding)
        };
        keys.iter().flat_map(|bound| &bound.keys).filter(reaches).map(Key::to_string).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_default_key_exists_and_has_one_meaning_on_each_screen() {
        let keymap = Keymap::default();
        assert_eq!(keymap.0.len(), bindings().len(), "two bindings have one name");
        for (binding, _) in bindings() {
            assert_eq!(default_keys(binding).len(), binding.keys.split(' ').count(), "{binding:?}");
            assert_eq!(keymap.rival(binding), None, "{binding:?}");
        }
    }

    #[test]
    fn no_key_changes_its_meaning_between_screens() {
        // These go left, go right and write a remark, wherever they are. A digit picks from a list.
        // X and O are marks in tic-tac-toe alone.
        let is_alike = |key: &str| {
            ["Left", "Right", "c", "x", "o"].contains(&key) || key.parse::<u8>().is_ok()
        };
        let mut owners = BTreeMap::new();
        for (binding, _) in bindings() {
            for key in binding.keys.split(' ').filter(|key| !is_alike(key)) {
                assert_eq!(owners.insert(key, binding.setting), None, "{key} of {binding:?}");
            }
        }
    }
}
