//! Programs that end and are started again.

use std::net::SocketAddr;

use super::player::*;
use super::puppet::Puppet;
use crate::host::recovery::catch_up;
use crate::{Code, HostOptions, JoinOptions, Link, NetError, Notice, Request, wire::Role};
use gomoku_game::{Contest, Reason, Seat};

fn resuming(address: SocketAddr, saved: Contest) -> HostOptions {
    let (listen, guest_name) = (Some(address.to_string()), Some("guest".into()));
    HostOptions { listen, guest_name, ..hosting(saved) }
}

/// A guest whose host has quit after these moves, and where that host was.
fn abandoned(moves: &str) -> (Player, SocketAddr) {
    let (host, mut guest) = Player::pair(after(gomoku(), moves));
    let address = host.address();
    drop(host);
    guest.see_link(Link::Left);
    (guest, address)
}

#[test]
fn a_killed_guest_gets_its_seat_back_and_a_stranger_does_not() {
    let mut host = Player::host(hosting(after(timed("5+0"), "a1")));
    drop(Puppet::enter(host.address(), Role::Play));
    host.see_link(Link::Lost);
    let stopped = host.contest().clocks();
    let third = Player::join(JoinOptions { name: "third".into(), ..joining(host.address()) });
    assert_eq!(third.fails(), NetError::SeatTaken);
    let mut guest = host.welcome(joining(host.address()));
    assert_eq!(guest.contest().clocks().map(|it| it[0]), stopped.map(|it| it[0]));
    guest.step(place("b1"), &mut host);
}

#[test]
fn a_resumed_host_and_its_guest_go_on_from_all_that_both_saw() {
    let seen = "a1 b1 c1 d1";
    for saved in [seen, "a1 b1 c1", "a1 b1", "a1"] {
        let (mut guest, address) = abandoned(seen);
        let mut host = Player::host(resuming(address, after(gomoku(), saved)));
        for player in [&mut host, &mut guest] {
            player.see_link(Link::Connected);
            assert_eq!((player.snapshot().round, player.contest()), (0, &after(gomoku(), seen)));
        }
        assert_eq!(host.notices.iter().any(|it| matches!(it, Notice::Restored(_))), saved != seen);
        host.step(place("e1"), &mut guest);
    }
}

#[test]
fn a_resumed_seat_is_kept_only_for_a_guest_who_has_moved() {
    let anywhere = SocketAddr::from(([127, 0, 0, 1], 0));
    let third = |host: &Player| JoinOptions { name: "third".into(), ..joining(host.address()) };
    let host = Player::host(resuming(anywhere, after(gomoku(), "a1 b1")));
    assert_eq!(Player::join(third(&host)).fails(), NetError::SeatTaken);
    let mut host = Player::host(resuming(anywhere, after(gomoku(), "a1")));
    host.welcome(third(&host));
}

#[test]
fn a_move_made_while_the_host_was_away_reaches_it() {
    let (mut guest, address) = abandoned("a1");
    guest.send(Request::Step(place("b1")));
    guest.see_steps(2);
    Player::host(resuming(address, gomoku())).see_game(&after(gomoku(), "a1 b1"));
}

#[test]
fn where_the_copies_disagree_the_hosts_counts() {
    let (mut guest, address) = abandoned("a1 b1 c1");
    let saved = after(gomoku(), "a1 b1 d1");
    let _host = Player::host(resuming(address, saved.clone()));
    guest.hear(&Notice::GameReplaced);
    assert_eq!((guest.snapshot().round, guest.contest()), (0, &saved));
}

#[test]
fn a_new_game_under_the_old_code_is_a_new_round() {
    let (mut guest, address) = abandoned("a1 b1 c1");
    guest.send(Request::Resign);
    let mut host = Player::host(HostOptions { guest_name: None, ..resuming(address, gomoku()) });
    guest.see(|snapshot| snapshot.round == 1);
    host.step(place("j10"), &mut guest);
    assert_eq!(*guest.contest(), after(gomoku(), "j10"));
}

#[test]
fn a_guest_outlasts_a_host_with_another_code() {
    let (mut guest, address) = abandoned("");
    let other = Player::host(HostOptions { code: Code::random(), ..resuming(address, gomoku()) });
    guest.hear(&Notice::Reconnecting(NetError::WrongCode));
    drop(other);
    let _host = Player::host(resuming(address, gomoku()));
    guest.see_link(Link::Connected);
    assert_eq!(guest.failure, None);
}

#[test]
fn a_guests_copy_is_believed_only_so_far() {
    let caught_up = |copy: &Contest| {
        let mut saved = after(gomoku(), "a1");
        catch_up(&mut saved, copy, Seat::First);
        saved
    };
    assert_eq!(caught_up(&after(gomoku(), "a1 b1 c1 d1 e1 f1")), after(gomoku(), "a1 b1 c1 d1"));
    assert_eq!(caught_up(&after(timed("5+0"), "a1 b1")), after(gomoku(), "a1"));
    for (loser, believed) in [(Seat::First, false), (Seat::Second, true)] {
        let mut copy = after(gomoku(), "a1");
        copy.forfeit(loser, Reason::Resignation);
        assert_eq!(caught_up(&copy).outcome().is_some(), believed);
    }
}
