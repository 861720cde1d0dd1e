//! Real processes that play each other on loopback.

#![cfg(unix)]

mod figures;
#[cfg(feature = "relay-tests")]
mod online;
mod plain;
// The tests of real processes need only one kind of weather.
#[allow(dead_code)]
#[path = "../../../src/net/tests/proxy.rs"]
mod proxy;
#[cfg(feature = "relay-tests")]
#[path = "../../../src/net/tests/relay.rs"]
mod relay;
mod screen;

use std::path::Path;

use crate::support::{Terminal, eventually};
use base64::prelude::{BASE64_STANDARD, Engine};

const HOST: &str = "host --listen 127.0.0.1:0";

/// The flags of the `join` or `watch` command that a host shows. The full screen has the second
/// in its menu, and copies it.
fn shown_command(host: &mut Terminal, verb: &str) -> String {
    let find = |output: &crate::support::Output| {
        let bytes = String::from_utf8_lossy(&output.bytes);
        let copied = bytes.rsplit_once("\x1b]52;c;").and_then(|(_, rest)| rest.split_once('\x07'));
        let copied = BASE64_STANDARD.decode(copied.unwrap_or_default().0).unwrap();
        let text = String::from_utf8(copied).unwrap() + "\n" + &output.emulator.screen().contents();
        let (address, rest) =
            text.split_once(&format!("gomoku {verb} "))?.1.split_once(" --code ")?;
        let code = rest.get(.."123-456-789".len())?;
        code.ends_with(|c: char| c.is_ascii_digit())
            .then(|| format!("{verb} {address} --code {code}"))
    };
    if verb == "watch" && host.wait_for("gomoku join").screen().contains("Invitation:") {
        host.send("\x10watch\r").wait_for("Select the text").send("\r");
    }
    host.wait_until(verb, |output| find(output).is_some());
    find(&host.output()).unwrap()
}

/// The moves of each game that is saved in a data folder, sorted.
fn saved_games(home: &Path) -> Vec<String> {
    let files = std::fs::read_dir(home.join("games")).into_iter().flatten().flatten();
    let records =
        files.map(|file| file.path()).filter(|path| path.extension() == Some("sgf".as_ref()));
    let moves = |sgf: String| {
        let nodes = sgf.split(';').filter(|node| node.starts_with("B[") || node.starts_with("W["));
        let point = |node: &str| node.as_bytes()[2..4].to_vec();
        let size: u8 = sgf.split_once("SZ[").unwrap().1.split_once(']').unwrap().0.parse().unwrap();
        let name = |xy: Vec<u8>| format!("{}{}", char::from(xy[0]), size - (xy[1] - b'a'));
        nodes.map(point).map(name).collect::<Vec<_>>().join(" ")
    };
    let mut games: Vec<_> =
        records.filter_map(|path| std::fs::read_to_string(path).ok()).map(moves).collect();
    games.retain(|game| !game.is_empty());
    games.sort();
    games
}

#[track_caller]
fn wait_for_saves(home: &Path, games: &[&str]) {
    let mut games = games.to_vec();
    games.sort_unstable();
    eventually(&format!("the saves of {games:?}"), || saved_games(home) == games);
}

/// Plays the points in turn on the full screen, each once the one before has reached both.
fn alternate(mut players: [&mut Terminal; 2], points: &str) {
    for point in points.split_whitespace() {
        players[0].play(point);
        for player in &mut players {
            player.wait_for(&format!("last {point}"));
        }
        players.reverse();
    }
}
