//! The wire format, held to its page.

use serde_json::Value;

use super::player::random_step;
use crate::game::{Contest, Opening, Rules, Terms};
use crate::net::fuzz::read_messages;
use crate::net::wire::message::{decode, encode};
use crate::net::wire::{LARGE_FRAME, ToGuest, ToHost, Transcript};

/// Who says what in the page's example.
fn example() -> Vec<(&'static str, &'static str)> {
    let lines = include_str!("../../../docs/network.md").lines();
    let lines = lines.filter_map(|line| line.split_once("> "));
    lines.filter(|(who, _)| ["host", "guest"].contains(who)).collect()
}

#[test]
fn the_documented_messages_are_read_and_written_as_shown() {
    assert!(example().len() >= 10);
    for (who, line) in example() {
        let written = match who {
            "host" => encode(&decode::<ToGuest>(line.as_bytes()).expect(line)),
            _ => encode(&decode::<ToHost>(line.as_bytes()).expect(line)),
        };
        assert_eq!(decode::<Value>(&written), decode(line.as_bytes()));
    }
}

#[test]
fn the_longest_game_fits_a_frame() {
    let (rules, clock) = (Rules::new(26, 5).unwrap(), Some("1440+3600".parse().unwrap()));
    let mut contest = Contest::new(Terms { rules, opening: Opening::Swap2, clock }).unwrap();
    contest.apply(random_step(&contest, &mut fastrand::Rng::with_seed(0))).unwrap();
    let mut game = serde_json::to_value(Transcript::of(&contest)).unwrap();
    game["steps"] = vec![serde_json::json!(["z26", [u32::MAX, u32::MAX]]); 26 * 26 + 2].into();
    assert!(encode(&game).len() < LARGE_FRAME * 3 / 4);
}

#[test]
fn damaged_conversations_never_panic() {
    let lines: Vec<_> = example().into_iter().map(|(_, line)| line).collect();
    let whole = lines.join("\n").into_bytes();
    let mut rng = fastrand::Rng::with_seed(7);
    for _ in 0..1000 {
        let mut bytes = whole.clone();
        for _ in 0..rng.usize(..6) {
            let at = rng.usize(..bytes.len());
            bytes[at] = if bytes[at].is_ascii_digit() { rng.u8(b'0'..=b'9') } else { rng.u8(..) };
        }
        read_messages(&bytes);
    }
}
