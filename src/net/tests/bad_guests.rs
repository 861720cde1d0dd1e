//! Peers who misbehave towards a host. The game goes on after each.

use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use serde_json::json;

use super::player::*;
use super::puppet::{Puppet, act, step};
use crate::wire::{LARGE_FRAME, Role, SMALL_FRAME, Socket};
use crate::{HostOptions, Link, LinkFault, Notice, Offer, Refusal, Rejection, Request, Timeouts};
use gomoku_game::{Contest, Foul, MoveError, Rule, Rules, Seat, StepError, Terms};

/// The guest is dropped for this reason, and an honest one then finds the game unchanged.
#[track_caller]
fn assert_dropped(contest: &Contest, why: LinkFault, misbehave: impl FnOnce(&mut Puppet)) {
    let mut host = Player::host(hosting(contest.clone()));
    let mut puppet = Puppet::enter(host.address(), Role::Play);
    misbehave(&mut puppet);
    host.hear(&dropped_guest(why));
    host.see_link(Link::Lost);
    assert_eq!(host.welcome(joining(host.address())).contest(), contest);
    assert!(host.event_count < 150, "{} events", host.event_count);
}

#[test]
fn an_illegal_move_is_refused_with_its_reason() {
    let contest = after(gomoku(), "a1");
    let outside = MoveError::Outside("z9".parse().unwrap()).into();
    for (word, why) in [("a1", occupied("a1")), ("z9", outside), ("white", StepError::NoSuchChoice)]
    {
        let fault = LinkFault::illegal(Refusal::Step(why));
        assert_dropped(&contest, fault.clone(), |puppet| {
            puppet.send(&act(1, 1, &step(word)));
            assert_eq!(puppet.expect("bye")["detail"], format!("{fault:?}"));
        });
    }
}

#[test]
fn a_forbidden_move_is_refused() {
    let renju = Rules::new(15, 5).unwrap().with_rule(Rule::Renju).unwrap();
    let contest = after(Contest::new(Terms::casual(renju)).unwrap(), "f8 a1 g8 a3 h6 a5 h7 a7");
    let mut host = Player::host(HostOptions { seat: Seat::Second, ..hosting(contest) });
    let mut puppet = Puppet::enter(host.address(), Role::Play);
    puppet.send(&act(1, 8, &step("h8")));
    let foul = MoveError::Forbidden("h8".parse().unwrap(), Foul::DoubleThree);
    host.hear(&dropped_guest(LinkFault::illegal(Refusal::Step(foul.into()))));
}

#[test]
fn a_move_out_of_turn_is_refused() {
    assert_dropped(&gomoku(), LinkFault::OutOfTurn, |it| it.send(&act(1, 0, &step("a1"))));
}

#[test]
fn garbage_and_huge_frames_are_refused() {
    let contest = gomoku();
    assert_dropped(&contest, LinkFault::Malformed, |it| it.send(&json!([[[]]])));
    assert_dropped(&contest, LinkFault::Tampered, |it| it.send_raw(b"\0\x03abc"));
    assert_dropped(&contest, LinkFault::Oversized { size: 65535, most: LARGE_FRAME }, |it| {
        it.send_raw(&[255; 2]);
    });
    assert_dropped(&contest, LinkFault::Unexpected, |it| {
        it.send(&json!({"type": "hello", "name": "again", "ticket": 1}));
    });
}

#[test]
fn a_flood_is_cut_short() {
    for action in [json!({"type": "chat", "text": "spam"}), json!({"type": "from_the_future"})] {
        assert_dropped(&gomoku(), LinkFault::Flood, |puppet| {
            (1..1000).for_each(|number| puppet.send(&act(number, 0, &action)));
        });
    }
}

#[test]
fn a_guest_who_talks_but_never_reads_is_dropped() {
    let mut host = Player::host(HostOptions { timeouts: BRISK, ..hosting(gomoku()) });
    let mut puppet = Puppet::enter(host.address(), Role::Play);
    let deadline = Deadline::after(TIMEOUT);
    while host.notices.is_empty() {
        deadline.check();
        puppet.send(&json!({"type": "pong", "nonce": 0}));
        host.pump(Duration::from_millis(200));
    }
    host.hear(&dropped_guest(LinkFault::Silent));
}

#[test]
fn what_waits_for_a_peer_who_never_reads_is_bounded() {
    let (listener, poll) = (TcpListener::bind("127.0.0.1:0").unwrap(), mio::Poll::new().unwrap());
    let stream = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    stream.set_nonblocking(true).unwrap();
    let stream = mio::net::TcpStream::from_std(stream);
    let mut socket = Socket::new(stream, poll.registry(), mio::Token(0)).unwrap();
    let body = vec![0; LARGE_FRAME];
    (0..2000).for_each(|_| socket.send(&body));
    assert_eq!(socket.receive(LARGE_FRAME), Err(LinkFault::Stalled));
}

#[test]
fn an_offer_or_answer_that_crosses_a_move_is_void() {
    let mut host = Player::host(hosting(gomoku()));
    let mut puppet = Puppet::enter(host.address(), Role::Play);
    host.send(Request::Offer(Offer::Draw));
    host.send(Request::Step(place("a1")));
    host.hear(&void(Offer::Draw));
    puppet.expect("remark");
    puppet.send(&act(1, 0, &json!({"type": "offer", "offer": "draw"})));
    assert_eq!(puppet.expect("remark")["remark"], json!({"type": "void", "offer": "draw"}));

    // A yes to the draw must not be taken for a yes to the undo.
    host.send(Request::Offer(Offer::Undo));
    host.see(|snapshot| snapshot.offer.is_some_and(|open| open.offer == Offer::Undo));
    puppet.send(&act(2, 0, &json!({"type": "answer", "id": 1, "accept": true})));
    puppet.send(&act(3, 1, &step("b1")));
    host.see_game(&after(gomoku(), "a1 b1"));
    host.hear(&void(Offer::Undo));
}

#[test]
fn a_guest_cannot_accept_its_own_offer_or_act_twice() {
    let mut host = Player::host(hosting(after(gomoku(), "a1")));
    let mut puppet = Puppet::enter(host.address(), Role::Play);
    puppet.send(&act(1, 1, &json!({"type": "offer", "offer": "draw"})));
    puppet.send(&act(2, 1, &json!({"type": "offer", "offer": "draw"})));
    puppet.send(&act(3, 1, &json!({"type": "answer", "id": 1, "accept": true})));
    puppet.send(&act(3, 1, &json!({"type": "resign"})));
    puppet.send(&json!({"type": "from_the_future", "with": ["anything"]}));
    puppet.send(&act(4, 1, &json!({"type": "chat", "text": "\u{1b}]0;x\u{7}", "mood": "new"})));
    host.wait(|host| host.chat == ["guest: �]0;x�"]);
    assert_eq!(host.contest().outcome(), None);
}

#[test]
fn a_watcher_cannot_play() {
    let (mut host, mut guest) = Player::pair(after(gomoku(), "a1"));
    let mut watcher = Puppet::enter(host.address(), Role::Watch);
    watcher.send(&act(1, 1, &json!({"type": "chat", "text": "try b1"})));
    watcher.send(&act(1, 1, &step("b1")));
    host.hear(&Notice::DroppedWatcher(LOCAL, LinkFault::Unexpected));
    assert!(host.chat.is_empty());
    guest.step(place("c1"), &mut host);
    assert_eq!(*host.contest(), after(gomoku(), "a1 c1"));
}

#[test]
fn strangers_are_turned_away_with_few_notices() {
    let (mut host, mut guest) = Player::pair_with(gomoku(), BRISK);
    let address = host.address();
    let stranger = |bytes: &[u8]| {
        let mut stream = TcpStream::connect(address).unwrap();
        let _ = stream.write_all(bytes);
        stream
    };
    let _waiting = (stranger(b""), Puppet::call(address, Role::Play));
    let _talking = [stranger(b"GET / HTTP/1.1\r\n\r\n"), stranger(b"\0\x02hi")];
    let get = LinkFault::Oversized { size: u16::from_be_bytes(*b"GE").into(), most: SMALL_FRAME };
    for fault in [get, LinkFault::Foreign, LinkFault::Silent] {
        host.hear(&Notice::TurnedAway(LOCAL, Rejection::Fault(fault)));
    }
    host.hear(&Notice::DroppedNewcomer(LOCAL, LinkFault::Silent));
    (0..300).for_each(|_| drop(stranger(b"\0\x02hi")));
    host.step(place("a1"), &mut guest);
    assert!(host.notices.len() < 10, "{:?}", host.notices);
}

#[test]
fn a_crowd_of_silent_connections_does_not_keep_the_friend_out() {
    let mut host = Player::host(hosting(gomoku()));
    let _crowd: Vec<_> = (0..140).map(|_| TcpStream::connect(host.address()).unwrap()).collect();
    let mut guest = host.welcome(joining(host.address()));
    host.step(place("a1"), &mut guest);
    assert_eq!(guest.contest(), host.contest());
}

#[test]
fn a_hundred_watchers_follow_the_game_while_one_is_stalled() {
    // The protocol's own: long enough for a hundred handshakes, and it ends the stalled watcher.
    let (mut host, mut guest) = Player::pair_with(gomoku(), Timeouts::default());
    let mut watchers: Vec<_> = (0..99).map(|_| Player::join(watching(host.address()))).collect();
    guest.see(|snapshot| snapshot.watchers == 99);
    let _stalled = Puppet::enter(host.address(), Role::Watch);
    guest.see(|snapshot| snapshot.watchers == 100);
    let mut rng = fastrand::Rng::with_seed(4);
    for _ in 0..10 {
        host.step(host.contest().random_step(&mut rng), &mut guest);
        guest.step(host.contest().random_step(&mut rng), &mut host);
    }
    for watcher in &mut watchers {
        watcher.see_game(host.contest());
    }
    host.hear(&Notice::DroppedWatcher(LOCAL, LinkFault::Silent));
    guest.see(|snapshot| snapshot.watchers == 99);
}
