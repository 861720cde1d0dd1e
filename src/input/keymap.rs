//! Which keys give which command. A key means the first command on offer that has it.

use std::collections::BTreeMap;

use super::Key;
use crate::app::{self, Binding, Command};

/// The keys that the person has chosen in place of a binding's own, by its name in the settings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keymap(BTreeMap<&'static str, Vec<Key>>);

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

fn default_keys(binding: Binding) -> impl Iterator<Item = Key> {
    binding.keys.split(' ').filter_map(|key| key.parse().ok())
}

impl Keymap {
    pub fn bind(&mut self, binding: Binding, keys: Vec<Key>) {
        if !default_keys(binding).eq(keys.iter().copied()) {
            self.0.insert(binding.setting, keys);
        }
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
                let theirs = self.bound(other);
                if let Some(key) = self.bound(binding).into_iter().find(|key| theirs.contains(key))
                {
                    return Some((other, key));
                }
            }
        }
        None
    }

    fn gives_way(&self, binding: Binding) -> bool {
        binding.yields && !self.0.contains_key(binding.setting)
    }

    fn bound(&self, binding: Binding) -> Vec<Key> {
        self.0.get(binding.setting).cloned().unwrap_or_else(|| default_keys(binding).collect())
    }

    /// The first command on offer that has the key by the person's choice, or else by default.
    pub fn command(&self, key: Key, offered: &[Command]) -> Option<Command> {
        let mut by_default = None;
        for &command in offered {
            let Some(binding) = command.binding() else { continue };
            match self.0.get(binding.setting) {
                Some(chosen) if chosen.contains(&key) => return Some(command),
                None if by_default.is_none() && default_keys(binding).any(|it| it == key) => {
                    by_default = Some(command);
                }
                _ => {}
            }
        }
        by_default
    }

    /// The names of the keys that reach the command among those on offer.
    pub fn keys(&self, command: Command, offered: &[Command]) -> Vec<String> {
        let Some(binding) = command.binding() else { return Vec::new() };
        let mut keys = self.bound(binding);
        keys.retain(|&key| {
            self.command(key, offered).is_none_or(|it| it.binding() == Some(binding))
        });
        keys.iter().map(Key::to_string).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_default_key_exists_and_has_one_meaning_on_each_screen() {
        let keymap = Keymap::default();
        let names: BTreeMap<_, _> =
            bindings().into_iter().map(|(it, _)| (it.setting, it)).collect();
        assert_eq!(names.len(), bindings().len(), "two bindings have one name");
        for (binding, _) in bindings() {
            assert_eq!(
                default_keys(binding).count(),
                binding.keys.split(' ').count(),
                "{binding:?}"
            );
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
