//! Hosts who misbehave towards a guest.

use std::io::{Read, Write};
use std::net::TcpListener;

use serde_json::{Value, json};

use super::player::*;
use super::puppet::{Puppet, accept};
use crate::wire::{Transcript, version};
use crate::{JoinOptions, Link, NetError, Notice, Request, error::LinkFault};

fn state() -> Value {
    json!({"host": "h\u{9b}2J", "guest": "guest", "link": "connected", "watchers": 0, "done": 0})
}

fn game(moves: &str) -> Value {
    let game = Transcript::of(&after(gomoku(), moves));
    json!({
        "type": "game", "run": 1, "round": 0, "epoch": 0, "first": "host",
        "game": game, "state": state(),
    })
}

fn update(word: &str) -> Value {
    json!({"type": "update", "steps": [[word, [0, 0]]], "clocks": [0, 0], "state": state()})
}

fn meet() -> (Puppet, Player, TcpListener) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let guest = Player::join(joining(listener.local_addr().unwrap()));
    (Puppet::answer(&listener, version::NEWEST), guest, listener)
}

#[test]
fn a_guest_checks_every_step_itself() {
    for (moves, message, why) in [
        ("a1 b1", update("a1"), LinkFault::illegal(occupied("a1"))),
        ("a1", update("b1"), LinkFault::OutOfTurn),
        ("a1", json!({"type": "update"}), LinkFault::Malformed),
    ] {
        let (mut host, mut guest, _listener) = meet();
        host.send(&game(moves));
        host.send(&message);
        guest.hear(&Notice::Reconnecting(NetError::Link(why)));
        assert_eq!((guest.snapshot().link, guest.contest()), (Link::Lost, &after(gomoku(), moves)));
        assert_eq!(guest.snapshot().names[0].as_deref(), Some("h�2J"));
    }
}

#[test]
fn an_illegal_game_is_never_shown() {
    let (mut host, guest, _listener) = meet();
    let mut message = game("a1 b1");
    message["game"]["steps"][1][0] = "a1".into();
    host.send(&message);
    assert_eq!(guest.fails(), NetError::Link(LinkFault::illegal(occupied("a1"))));
}

#[test]
fn a_guest_is_told_when_the_host_rewrites_the_game() {
    for rewritten in ["a1", "a1 c1 b1"] {
        let (mut host, mut guest, _listener) = meet();
        host.send(&game("a1 b1 c1"));
        host.send(&game(rewritten));
        guest.hear(&Notice::GameReplaced);
    }
}

#[test]
fn a_guests_own_move_shows_before_the_host_answers() {
    let (mut host, mut guest, _listener) = meet();
    host.send(&game("a1"));
    guest.see_steps(1);
    guest.send(Request::Step(place("b1")));
    guest.see_game(&after(gomoku(), "a1 b1"));
    assert_eq!(host.expect("act")["action"]["step"], "b1");
}

#[test]
fn a_flooding_host_is_left() {
    let (mut host, mut guest, _listener) = meet();
    host.send(&game(""));
    let chat = json!({"type": "chat", "number": 1, "from": "host", "text": "spam"});
    let deadline = Deadline::after(TIMEOUT);
    while guest.notices.is_empty() {
        deadline.check();
        (0..100).for_each(|_| host.send(&chat));
        guest.drain();
    }
    guest.hear(&Notice::Reconnecting(NetError::Link(LinkFault::Flood)));
    assert!(guest.chat.len() < 500);
}

#[test]
fn what_answers_is_named_for_what_it_is() {
    for (answer, error) in [
        (&b"SSH-2.0-server\r\n"[..], NetError::NotGomoku),
        (b"\0\x02hi", NetError::NotGomoku),
        (b"\0\x08gomoku\0\x07", NetError::OtherVersion(7)),
        (b"\0\x08gomoku\0\x01", NetError::OutdatedHost),
        (b"", NetError::Link(LinkFault::Silent)),
    ] {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let timeouts = if answer.is_empty() { BRISK } else { PATIENT };
        let guest =
            Player::join(JoinOptions { timeouts, ..joining(listener.local_addr().unwrap()) });
        let mut stream = accept(&listener);
        stream.read_exact(&mut [0; 8]).unwrap();
        stream.write_all(answer).unwrap();
        assert_eq!(guest.fails(), error);
    }
}
