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
        if let Some(binding) = command.binding().filter(is_new) {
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
        let mut keymap = Self(BTreeMap::new());
        for (binding, _) in bindings() {
            keymap.bind(binding, default_keys(binding));
        }
        keymap
    }
}

impl Keymap {
    pub fn bind(&mut self, binding: Binding, keys: Vec<Key>) {
        self.0.insert(binding.setting, Keys { is_chosen: keys != default_keys(binding), keys });
    }

    /// Another binding that has one of this one's keys on some screen, and that key.
    pub fn rival(&self, binding: Binding) -> Option<(Binding, Key)> {
        if self.gives_way(binding) {
            return None;
        }
        for screen in app::commands_by_screen() {
            let on_screen: Vec<_> = screen.into_iter().filter_map(Command::binding).collect();
            if !on_screen.contains(&binding) {
                continue;
            }
            for other in on_screen {
                if other == binding || self.gives_way(other) {
                    continue;
                }
                let (own, theirs) = (&self.0[binding.setting].keys, &self.0[other.setting].keys);
                if let Some(&key) = own.iter().find(|key| theirs.contains(key)) {
                    return Some((other, key));
                }
            }
        }
        None
    }

    fn gives_way(&self, binding: Binding) -> bool {
        binding.yields && !self.0[binding.setting].is_chosen
    }

    fn bound(&self, command: Command) -> Option<&Keys> {
        self.0.get(command.binding()?.setting)
    }

    /// The first command on offer that has the key by the person's choice, or else by default.
    pub fn command(&self, key: Key, offered: &[Command]) -> Option<Command> {
        let mut by_default = None;
        for &command in offered {
            let Some(bound) = self.bound(command) else { continue };
            if !bound.keys.contains(&key) {
                continue;
            }
            if bound.is_chosen {
                return Some(command);
            }
            by_default = by_default.or(Some(command));
        }
        by_default
    }

    /// The names of the keys that reach the command among those on offer.
    pub fn keys(&self, command: Command, offered: &[Command]) -> Vec<String> {
        let Some(bound) = self.bound(command) else { return Vec::new() };
        let mut names = Vec::new();
        for &key in &bound.keys {
            let meant = self.command(key, offered).unwrap_or(command);
            if meant.binding() == command.binding() {
                names.push(key.to_string());
            }
        }
        names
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
