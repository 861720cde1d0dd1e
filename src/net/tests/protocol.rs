//! The wire format, held to its page.

use serde_json::Value;

use crate::fuzz::read_messages;
use crate::request::MOST_PASSES;
use crate::wire::message::{decode, encode};
use crate::wire::{LARGE_FRAME, ToGuest, ToHost, Transcript};
use gomoku_game::{Contest, Opening, Rules, Terms};

const PAGE: &str = include_str!("../../../docs/reference/network-protocol.md");
/// Every form of message, as the first release wrote it and as it still is. It is never written again.
pub(super) const VERSION_1: &str = include_str!("../../../tests/fixtures/network-v1.txt");

/// What version 2 adds. It is never written again.
const VERSION_2: &str = include_str!("../../../tests/fixtures/network-v2.txt");

/// Who says what.
fn messages(text: &str) -> Vec<(&str, &str)> {
    let lines = text.lines().filter_map(|line| line.split_once("> "));
    lines.filter(|(who, _)| ["host", "guest"].contains(who)).collect()
}

#[test]
fn the_messages_of_the_page_and_of_each_version_are_read_and_written_as_shown() {
    assert!(messages(PAGE).len() >= 10 && messages(VERSION_1).len() == 16);
    for (who, line) in [PAGE, VERSION_1, VERSION_2].into_iter().flat_map(messages) {
        let written = match who {
            "host" => encode(&decode::<ToGuest>(line.as_bytes()).expect(line)),
            _ => encode(&decode::<ToHost>(line.as_bytes()).expect(line)),
        };
        assert_eq!(decode::<Value>(&written), decode(line.as_bytes()));
    }
}

#[test]
fn the_games_of_version_2_are_legal() {
    let game = |(_, line): (_, &str)| match decode(line.as_bytes()) {
        Ok(ToGuest::Game { game, .. }) => Some(game.replay().expect(line).game().plies().len()),
        _ => None,
    };
    assert_eq!(messages(VERSION_2).into_iter().filter_map(game).collect::<Vec<_>>(), [8, 4, 5]);
}

#[test]
fn the_longest_game_fits_a_frame() {
    let (rules, clock) = (Rules::new(26, 5).unwrap(), Some("1440+3600".parse().unwrap()));
    let mut contest = Contest::new(Terms { rules, opening: Opening::Swap2, clock }).unwrap();
    contest.apply(contest.random_step(&mut fastrand::Rng::with_seed(0))).unwrap();
    let mut game = serde_json::to_value(Transcript::of(&contest)).unwrap();
    game["steps"] =
        vec![serde_json::json!(["z26", [u32::MAX, u32::MAX]]); 26 * 26 + 2 + MOST_PASSES].into();
    assert!(encode(&game).len() < LARGE_FRAME - 1024);
}

#[test]
fn damaged_conversations_never_panic() {
    let lines: Vec<_> =
        [PAGE, VERSION_2].into_iter().flat_map(messages).map(|(_, line)| line).collect();
    let whole = lines.join("\n").into_bytes();
    let mut rng = fastrand::Rng::with_seed(7);
    for _ in 0..100 {
        let mut bytes = whole.clone();
        for _ in 0..rng.usize(..6) {
            let at = rng.usize(..bytes.len());
            bytes[at] = if bytes[at].is_ascii_digit() { rng.u8(b'0'..=b'9') } else { rng.u8(..) };
        }
        read_messages(&bytes);
    }
}
