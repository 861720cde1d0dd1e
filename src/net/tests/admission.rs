//! Who gets in, and what the others are told.

use std::net::{SocketAddr, TcpListener};
use std::time::Instant;

use socket2::{Domain, Socket, Type};

use super::player::*;
use super::proxy::Proxy;
use crate::host::throttle::SOURCE_PAUSE;
use crate::{Code, HostOptions, JoinOptions, Link, NetError, Notice, Rejection, Request, Session};

#[test]
fn names_ipv4_and_ipv6_reach_a_host() {
    let has_ipv6 = TcpListener::bind("[::1]:0").is_ok();
    let forms = [("127.0.0.1", "localhost"), ("localhost", "localhost"), ("[::1]", "[::1]")];
    for (listen, name) in &forms[..if has_ipv6 { 3 } else { 2 }] {
        let listen = Some(format!("{listen}:0"));
        let mut host = Player::host(HostOptions { listen, ..hosting(gomoku()) });
        let address = format!("{name}:{}", host.address().port());
        let code = "P LAY-1".parse().unwrap();
        let guest = host.welcome(JoinOptions { address, code, ..joining(host.address()) });
        assert_eq!(guest.snapshot().names, host.snapshot().names);
    }
}

#[test]
fn hosting_fails_plainly() {
    let first = Player::host(hosting(gomoku()));
    let listen = Some(first.address().to_string());
    let busy = Session::host(HostOptions { listen, ..hosting(gomoku()) }, drop);
    assert_eq!(busy.err(), Some(NetError::PortBusy(first.address().port())));
    let same = Session::host(HostOptions { watch_code: code(), ..hosting(gomoku()) }, drop);
    assert_eq!(same.err(), Some(NetError::SameCodes));
}

#[test]
fn a_port_where_nobody_listens_is_refused() {
    // Bound, so that no other test can take the port.
    let unused = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    unused.bind(&SocketAddr::from(([127, 0, 0, 1], 0)).into()).unwrap();
    let address = unused.local_addr().unwrap().as_socket().unwrap();
    assert_eq!(Player::join(joining(address)).fails(), NetError::Refused(address.to_string()));
}

#[test]
fn each_code_admits_only_its_own_role() {
    let mut host = Player::host(hosting(gomoku()));
    for watch in [false, true] {
        let code = if watch { code() } else { watch_code() };
        let mixed_up = JoinOptions { code, watch, ..joining(host.address()) };
        assert_eq!(Player::join(mixed_up).fails(), NetError::WrongCode);
    }
    host.hear(&Notice::TurnedAway(LOCAL, Rejection::WrongCode));
}

#[test]
fn wrong_codes_are_slowed_and_the_friend_gets_in_among_them() {
    let mut host = Player::host(hosting(gomoku()));
    let (address, start) = (host.address(), Instant::now());
    let try_one = |_| Player::join(JoinOptions { code: Code::random(), ..joining(address) });
    let guessers: Vec<_> = (0..8).map(try_one).collect();
    let mut guest = host.welcome(joining(address));
    host.step(place("a1"), &mut guest);
    for guesser in guessers {
        assert_eq!(guesser.fails(), NetError::WrongCode);
    }
    // A bound from below, which no load on the machine can break.
    assert!(start.elapsed() >= SOURCE_PAUSE * 7);
}

#[test]
fn a_third_player_cannot_take_an_occupied_seat() {
    let (mut host, mut guest) = Player::pair(after(gomoku(), "a1"));
    for name in ["third", "guest"] {
        let third = Player::join(JoinOptions { name: name.into(), ..joining(host.address()) });
        assert_eq!(third.fails(), NetError::SeatTaken);
    }
    assert!(!guest.pump(std::time::Duration::ZERO), "the guest was disturbed");
    guest.step(place("b1"), &mut host);

    drop(guest);
    host.see_link(Link::Left);
    let third = JoinOptions { name: "third".into(), ..joining(host.address()) };
    assert_eq!(Player::join(third.clone()).fails(), NetError::SeatTaken);
    host.send(Request::Resign);
    host.see(|snapshot| snapshot.contest.outcome().is_some());
    assert_eq!(host.welcome(third).snapshot().names[1].as_deref(), Some("third"));
}

#[test]
fn the_path_sees_no_code_name_move_or_chat() {
    let mut host = Player::host(hosting(after(gomoku(), "j10")));
    let proxy = Proxy::new(host.address(), 0);
    let guest = host.welcome(joining(proxy.address));
    guest.send(Request::Chat("a secret".into()));
    host.wait(|host| host.chat.len() == 1);
    assert!(proxy.saw(b"gomoku"));
    for secret in ["play1", "guest", "\"j10\"", "secret"] {
        assert!(!proxy.saw(secret.as_bytes()), "{secret}");
    }
}
