//! What a manager has said with INFO, and the limits that follow.

use std::collections::BTreeMap;
use std::time::Duration;

use super::message::split_word;
use crate::engine::Limits;
use crate::game::Rule;
use crate::text;

/// For a manager that sets no limit at all.
const DEFAULT_TURN: Duration = Duration::from_secs(2);
/// What `time_left` holds when there is no limit.
const UNLIMITED: i64 = i32::MAX as i64;
const MIB: usize = 1 << 20;
pub const LARGEST_TABLE: usize = 512 * MIB;
/// Renju in Yixin's dialect. In the plain protocol this number asks for play after a five.
const YIXIN_RENJU: i64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    TurnTime,
    MatchTime,
    TimeLeft,
    Memory,
    Rule,
    Nodes,
    Depth,
    Threads,
    Increment,
    TableKibibytes,
    ShowDetail,
}

#[derive(Default)]
pub struct Settings {
    /// Whether the manager has shown itself to be a graphical board.
    pub speaks_yixin: bool,
    /// Each key's last value, with the key's name. What it means can depend on the dialect.
    values: BTreeMap<Key, (String, String)>,
    /// The time taken since the manager last said what is left.
    spent: Duration,
}

impl Settings {
    /// Takes what follows `INFO`.
    pub fn set(&mut self, info: &str) {
        let (name, value) = split_word(info);
        let name = name.to_ascii_lowercase();
        let key = match name.as_str() {
            "timeout_turn" => Key::TurnTime,
            "timeout_match" => Key::MatchTime,
            "time_left" => Key::TimeLeft,
            "max_memory" => Key::Memory,
            "rule" => Key::Rule,
            "max_node" => Key::Nodes,
            "max_depth" => Key::Depth,
            "thread_num" => Key::Threads,
            "time_increment" => Key::Increment,
            "hash_size" => Key::TableKibibytes,
            "show_detail" => Key::ShowDetail,
            _ => return,
        };
        if key == Key::TimeLeft {
            self.spent = Duration::ZERO;
        }
        self.values.insert(key, (name, value.to_owned()));
    }

    /// A key's number, or why its value cannot be met; `None` if it is not set.
    fn read(&self, key: Key) -> Option<Result<i64, String>> {
        let is_yixin_key = matches!(key, Key::Increment | Key::TableKibibytes | Key::ShowDetail);
        let (name, value) = self.values.get(&key).filter(|_| self.speaks_yixin || !is_yixin_key)?;
        let number = value.parse::<i128>().map(|number| number.clamp(-1, i64::MAX.into()) as i64);
        Some(match (key, number) {
            (Key::Rule, Ok(YIXIN_RENJU)) if self.speaks_yixin => Ok(Rule::Renju.number().into()),
            (Key::Nodes | Key::Depth, Ok(-1)) if self.speaks_yixin => Ok(0),
            (Key::Rule, Ok(number)) if rule_of(number).is_none() => {
                Err(format!("rule {} is not supported (0, 1, 4, 8 or 9)", text::excerpt(value)))
            }
            (_, Ok(number)) if number >= 0 || key == Key::TimeLeft => Ok(number.max(0)),
            _ => Err(format!(
                "{name} must be a whole number from 0, not \"{}\"",
                text::excerpt(value)
            )),
        })
    }

    /// Why no move can be made under these settings.
    pub fn objection(&self) -> Option<String> {
        self.values.keys().find_map(|&key| self.read(key)?.err())
    }

    pub fn shows_detail(&self) -> bool {
        self.limit(Key::ShowDetail).is_some()
    }

    pub fn start_game(&mut self) {
        // Yixin-Board gives the time left, and then starts a game, before every search.
        if !self.speaks_yixin {
            self.spent = Duration::ZERO;
            self.values.remove(&Key::TimeLeft);
        }
    }

    pub fn spend(&mut self, time: Duration) {
        self.spent += time;
    }

    pub fn rule(&self) -> Rule {
        self.get(Key::Rule).and_then(rule_of).unwrap_or_default()
    }

    pub fn threads(&self) -> usize {
        let asked = self
            .limit(Key::Threads)
            .map_or(1, |threads| usize::try_from(threads).unwrap_or(usize::MAX));
        // Each thread has a board and a stack of its own.
        asked.min(self.memory().map_or(usize::MAX, |memory| memory / (8 * MIB)))
    }

    pub fn limits(&self, empties: usize) -> Limits {
        let mut limits = Limits::new();
        if let Some(nodes) = self.limit(Key::Nodes) {
            limits = limits.nodes(nodes as u64);
        }
        if let Some(depth) = self.limit(Key::Depth) {
            limits = limits.depth(u32::try_from(depth).unwrap_or(u32::MAX));
        }
        if let Some(turn) = self.get(Key::TurnTime).map(milliseconds) {
            // A busy machine can keep the answer from the manager for this long.
            let reserve = Duration::from_millis(30) + turn / 100;
            limits = limits.time(turn.saturating_sub(reserve).max(turn / 3));
        }
        // A match time of 0 means none, whatever is said to be left of it.
        let left = self.get(Key::TimeLeft).or(self.limit(Key::MatchTime));
        if let Some(left) =
            left.filter(|&left| left < UNLIMITED && self.get(Key::MatchTime) != Some(0))
        {
            limits = limits.clock(
                milliseconds(left).saturating_sub(self.spent),
                milliseconds(self.get(Key::Increment).unwrap_or(0).min(UNLIMITED)),
                empties,
            );
        }
        if limits == Limits::new() { limits.time(DEFAULT_TURN) } else { limits }
    }

    /// The most bytes that the table may take. The solver may take half as much again.
    pub fn table_limit(&self) -> usize {
        let asked = self.limit(Key::TableKibibytes).map(|size| size.min(1 << 20) as usize * 1024);
        let fitting = self.memory().map(|memory| memory.saturating_sub(8 * MIB) / 2);
        asked.into_iter().chain(fitting).min().map_or(64 * MIB, |bytes| bytes.min(LARGEST_TABLE))
    }

    fn memory(&self) -> Option<usize> {
        self.limit(Key::Memory).map(|bytes| usize::try_from(bytes).unwrap_or(usize::MAX))
    }

    fn get(&self, key: Key) -> Option<i64> {
        self.read(key)?.ok()
    }

    /// For the keys whose 0 means no limit.
    fn limit(&self, key: Key) -> Option<i64> {
        self.get(key).filter(|&number| number > 0)
    }
}

fn rule_of(number: i64) -> Option<Rule> {
    Rule::ALL.into_iter().find(|rule| i64::from(rule.number()) == number)
}

fn milliseconds(number: i64) -> Duration {
    Duration::from_millis(number as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn time_for(infos: &[&str]) -> Option<u128> {
        let mut settings = Settings::default();
        for info in infos {
            settings.set(info);
        }
        settings.limits(200).most_time().map(|time| time.as_millis())
    }

    #[test]
    fn the_tightest_time_counts() {
        assert_eq!(time_for(&[]), Some(2000));
        assert_eq!(time_for(&["max_node 5"]), None);
        assert_eq!(time_for(&["timeout_turn 0"]), Some(0));
        assert_eq!(time_for(&["timeout_turn 30"]), Some(10));
        assert_eq!(time_for(&["timeout_turn 200", "time_left 2147483647"]), Some(168));
        assert_eq!(time_for(&["timeout_turn 200", "timeout_match 0", "time_left 0"]), Some(168));
        assert_eq!(time_for(&["timeout_turn 5000", "timeout_match 1050"]), Some(150));
        assert_eq!(time_for(&["timeout_turn 5000", "time_left -20"]), Some(0));
    }
}
