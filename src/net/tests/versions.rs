//! This program against one that speaks only version 1.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use serde_json::json;

use super::player::*;
use super::puppet::{Puppet, act, step};
use crate::wire::{Role, Transcript};
use crate::{Link, Request};
use gomoku_game::{Contest, Opening, Reason, Step, Terms};

fn renju(script: &str) -> Contest {
    Contest::scripted(Terms::renju(Opening::Free), script)
}

#[test]
fn the_host_picks_the_version_that_its_game_needs() {
    let old = include_bytes!("../../../tests/fixtures/network-v1.greeting").to_vec();
    let mut new = old.clone();
    new[b"..gomoku.".len()] = 2;
    let rif = Contest::scripted(Terms::renju(Opening::Rif), "");
    // A challenge is 1 and the version, and a refusal 0 and the version.
    for (contest, answers) in
        [(gomoku(), [[1, 1], [1, 1]]), (renju(""), [[1, 1], [1, 2]]), (rif, [[0, 2], [1, 2]])]
    {
        let mut host = Player::host(hosting(contest));
        let answer = |greeting: &Vec<u8>| {
            let (mut stream, mut start) = (TcpStream::connect(host.address()).unwrap(), [0; 10]);
            stream.set_read_timeout(Some(TIMEOUT)).unwrap();
            stream.write_all(greeting).and_then(|()| stream.read_exact(&mut start)).unwrap();
            [start[8], start[9]]
        };
        assert_eq!([&old, &new].map(answer), answers);
        if answers[0][0] == 0 {
            host.hear("too old for this opening");
        }
    }
}

#[test]
fn an_old_guest_plays_renju_without_passes() {
    let mut host = Player::host(hosting(renju("a1 a3 a5 a7")));
    host.send(Request::Step(Step::Pass));
    host.hear("not connected yet");
    let mut guest = Puppet::enter_with_version_1(host.address(), Role::Play);
    host.see_link(Link::Connected);
    host.send(Request::Step(Step::Pass));
    host.hear("too old for passes");
    host.send(Request::Step(place("h8")));
    host.see_steps(5);
    guest.send(&act(1, 5, &step("h9")));
    host.see_steps(6);
}

#[test]
fn an_old_host_is_sent_no_pass() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut guest = Player::join(joining(listener.local_addr().unwrap()));
    let mut host = Puppet::answer(&listener);
    let state = json!({"host": "host", "link": "connected", "watchers": 0, "done": 0});
    host.send(&json!({"type": "game", "run": 1, "round": 0, "epoch": 0, "first": "guest",
        "game": Transcript::of(&renju("a1 a3 a5 a7")), "state": state}));
    guest.see_link(Link::Connected);
    guest.send(Request::Step(Step::Pass));
    guest.hear("too old for passes");
    guest.send(Request::Step(place("h8")));
    assert_eq!(host.expect("act")["action"], step("h8"));
}

#[test]
fn an_old_watcher_is_told_why_a_pass_ends_its_view() {
    let (mut host, mut guest) = Player::pair(renju("h8 h9 h7"));
    let mut watcher = Puppet::enter_with_version_1(host.address(), Role::Watch);
    guest.step(Step::Pass, &mut host);
    let detail = watcher.expect("bye")["detail"].to_string();
    assert!(detail.contains("needs a newer gomoku") && detail.len() < 80, "{detail}");
    host.step(Step::Pass, &mut guest);
    assert_eq!(guest.contest().outcome().unwrap().reason, Reason::Passes);
}
