//! This program against those of other versions.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use serde_json::{Value, json};

use super::player::*;
use super::protocol::VERSION_1;
use super::puppet::{Puppet, act, step};
use crate::wire::version::{NEWEST, NO_DRAW, PLEASE_UPDATE, is_disputed};
use crate::wire::{Role, Transcript};
use crate::{HostOptions, Link, LinkFault, NetError, Notice, Refusal, Rejection, Request};
use gomoku_game::testing::crowded_position;
use gomoku_game::{
    Contest, Opening, Outcome, Position, Reason, Rule, Rules, Seat, Step, StepError, Stone, Terms,
};

/// What the first release sends when it joins.
const FIRST_GREETING: &[u8] = include_bytes!("../../../tests/fixtures/network-v1.greeting");

fn renju(script: &str) -> Contest {
    Contest::scripted(Terms::renju(Opening::Free), script)
}

/// The first two bytes after `gomoku` in the host's answer to the first release's greeting, once
/// that offers these versions. A refusal is 0 and a version, and a challenge 1 and a version.
fn answer_to(host: &Player, oldest: u8, newest: u8) -> [u8; 2] {
    let mut greeting = FIRST_GREETING.to_vec();
    greeting[8..10].copy_from_slice(&[oldest, newest]);
    let (mut stream, mut start) = (TcpStream::connect(host.address()).unwrap(), [0; 10]);
    stream.set_read_timeout(Some(TIMEOUT)).unwrap();
    stream.write_all(&greeting).unwrap();
    stream.read_exact(&mut start).unwrap();
    [start[8], start[9]]
}

fn host_of_version(version: u8) -> (Puppet, Player, TcpListener) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let guest = Player::join(joining(listener.local_addr().unwrap()));
    (Puppet::answer(&listener, version), guest, listener)
}

fn state() -> Value {
    json!({"host": "host", "link": "connected", "watchers": 0, "done": 0})
}

fn game(contest: &Contest) -> Value {
    json!({"type": "game", "run": 1, "round": 0, "epoch": 0, "first": "host",
        "game": Transcript::of(contest), "state": state()})
}

#[test]
fn a_guest_of_version_1_is_told_to_update_and_so_is_its_host() {
    for contest in [gomoku(), renju("")] {
        let mut host = Player::host(hosting(contest));
        let mut stream = TcpStream::connect(host.address()).unwrap();
        stream.set_read_timeout(Some(TIMEOUT)).unwrap();
        stream.write_all(FIRST_GREETING).unwrap();
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer).unwrap();
        // The frame on which every release says to update the older side.
        assert_eq!(answer, b"\0\x08gomoku\0\x03");
        host.hear(&Notice::TurnedAway(LOCAL, Rejection::Outdated));
    }
}

#[test]
fn the_host_picks_the_newest_version_that_both_speak() {
    let mut host = Player::host(hosting(gomoku()));
    assert_eq!(answer_to(&host, 1, 2), [1, 2]);
    assert_eq!(answer_to(&host, 1, 3), [1, 3]);
    assert_eq!(answer_to(&host, 3, 9), [1, 3]);
    assert_eq!(answer_to(&host, 4, 9), [0, 3]);
    host.hear(&Notice::TurnedAway(LOCAL, Rejection::OtherVersion));
}

#[test]
fn a_renju_host_of_version_1_is_told_to_update_and_so_is_its_guest() {
    let (mut host, guest, _listener) = host_of_version(1);
    let recorded = VERSION_1.lines().find_map(|line| line.strip_prefix("host> ")).unwrap();
    host.send(&serde_json::from_str(recorded).unwrap());
    assert_eq!(host.expect("act")["action"], json!({"type": "chat", "text": PLEASE_UPDATE}));
    assert_eq!(guest.fails(), NetError::OutdatedHost);
}

#[test]
fn a_host_of_version_2_is_played_with_whichever_version_it_names() {
    let cases = [(1, after(gomoku(), "a1"), "h8"), (2, renju("a1 a3 a5"), "pass")];
    for (named, contest, word) in cases {
        let (mut host, mut guest, _listener) = host_of_version(named);
        host.send(&game(&contest));
        guest.see_game(&contest);
        guest.send(Request::Step(contest.step_named(word)));
        assert_eq!(host.expect("act")["action"], step(word));
        assert_eq!(guest.notices, []);
    }
}

#[test]
fn a_host_passes_before_its_guest_of_version_2_has_come() {
    let mut host = Player::host(hosting(renju("a1 a3 a5 a7")));
    host.send(Request::Step(Step::Pass));
    host.see_steps(5);
    let mut guest = Puppet::enter_with(host.address(), Role::Play, 2);
    guest.send(&act(1, 5, &step("pass")));
    host.see(|snapshot| snapshot.contest.outcome() == Some(Outcome::draw(Reason::Passes)));
    assert_eq!(host.notices, []);
}

#[test]
fn an_early_pass_by_a_guest_of_version_2_is_refused_with_its_reason() {
    let mut host = Player::host(hosting(renju("h8")));
    let mut guest = Puppet::enter_with(host.address(), Role::Play, 2);
    guest.send(&act(1, 1, &step("pass")));
    let fault = LinkFault::illegal(Refusal::Step(StepError::PassTooEarly));
    assert_eq!(guest.expect("bye")["detail"], format!("{fault:?}"));
    host.hear(&dropped_guest(fault));
    assert_eq!(*host.contest(), renju("h8"));
}

#[test]
fn an_early_pass_by_a_host_of_version_2_is_named_and_then_stands() {
    let (mut host, mut guest, listener) = host_of_version(2);
    let mut contest = renju("");
    host.send(&game(&contest));
    let steps = json!([["pass", [0, 0]]]);
    host.send(&json!({"type": "update", "steps": steps, "clocks": [0, 0], "state": state()}));
    guest.hear(&Notice::Reconnecting(LinkFault::illegal(StepError::PassTooEarly).into()));
    contest.apply_timed(Step::Pass, Default::default()).unwrap();
    let mut host = Puppet::answer(&listener, 2);
    host.send(&game(&contest));
    guest.see(|snapshot| snapshot.link == Link::Connected && snapshot.contest == contest);
}

/// A position that white has won, and one that goes on. Version 2 calls both a draw.
fn disputed_positions() -> [Position; 2] {
    let mut rng = fastrand::Rng::with_seed(1);
    let won = std::iter::repeat_with(|| crowded_position(&mut rng, Stone::Black))
        .find(|it| it.outcome() == Some(Outcome::win(Stone::White, Reason::NoLegalMove)))
        .unwrap();
    // Only the empty row could become a five.
    let rules = Rules::new(5, 5).unwrap().with_rule(Rule::Renju).unwrap();
    let mut stones = Vec::new();
    for point in rules.points().filter(|point| point.row() > 0) {
        stones.push((point, Stone::BOTH[usize::from(point.col() / 2 + point.row()) % 2]));
    }
    let open = Position::from_stones(rules, stones, Stone::Black).unwrap();
    assert_eq!(open.outcome(), None);
    [won, open]
}

#[test]
fn only_version_2_disputes_a_position() {
    for position in disputed_positions() {
        assert!(is_disputed(2, &position) && !is_disputed(NEWEST, &position));
    }
    for script in ["", "h8 a1 h9 a3 h10 a5 h11 a7", "h8 a1 h9 a3 h10 a5 h11 a7 h12"] {
        assert!(!is_disputed(2, renju(script).position()), "{script}");
    }
}

#[test]
fn both_players_are_told_of_a_draw_that_only_version_2_sees() {
    for position in disputed_positions() {
        let contest = Contest::from_position(position, None);
        let mut host = Player::host(HostOptions { seat: Seat::Second, ..hosting(contest.clone()) });
        let mut old_guest = Puppet::enter_with(host.address(), Role::Play, 2);
        assert_eq!(old_guest.expect("chat")["text"], NO_DRAW);
        host.send(Request::Chat("once is enough".into()));
        host.wait(|host| host.chat.len() == 1);
        assert_eq!(host.notices, [Notice::OlderRules]);

        let (mut old_host, mut guest, _listener) = host_of_version(2);
        old_host.send(&game(&contest));
        assert_eq!(old_host.expect("act")["action"], json!({"type": "chat", "text": NO_DRAW}));
        guest.hear(&Notice::OlderRules);
    }
}
