//! Links that break, go silent or change what they carry.

use std::time::Duration;

use super::player::*;
use super::proxy::{Proxy, Weather};
use crate::{
    HostOptions, JoinOptions, Link, LinkFault, NetError, Notice, Offer, Rejection, Request,
    Snapshot, Timeouts,
};
use gomoku_game::{Contest, Opening, Rules, Terms};

fn through_proxy(contest: Contest, seed: u64, timeouts: Timeouts) -> (Player, Player, Proxy) {
    let mut host = Player::host(HostOptions { timeouts, ..hosting(contest) });
    let proxy = Proxy::new(host.address(), seed);
    let guest = host.welcome(JoinOptions { timeouts, ..joining(proxy.address) });
    (host, guest, proxy)
}

fn small_swap2() -> Contest {
    let (rules, clock) = (Rules::new(6, 4).unwrap(), Some("60+1".parse().unwrap()));
    Contest::new(Terms { rules, opening: Opening::Swap2, clock }).unwrap()
}

/// Offers, accepts, and waits until both have left the position.
fn agree(offer: Offer, by: &mut Player, to: &mut Player) {
    let ply = by.contest().entries().len();
    by.send(Request::Offer(offer));
    to.see(|snapshot| snapshot.offer.is_some());
    to.send(Request::Answer(true));
    for player in [by, to] {
        player.see(|snapshot| snapshot.contest.entries().len() < ply);
    }
}

/// Neither side has taken a bad link for bad behaviour.
fn assert_blameless(player: &Player) {
    for notice in &player.notices {
        match notice {
            Notice::DroppedGuest(_, fault)
            | Notice::DroppedNewcomer(_, fault)
            | Notice::TurnedAway(_, Rejection::Fault(fault)) => {
                assert!(fault.is_outage(), "{notice:?}");
            }
            Notice::Refused(_) | Notice::Remark(_) => {}
            _ => panic!("{notice:?}"),
        }
    }
}

#[test]
fn a_hundred_cuts_lose_and_repeat_nothing() {
    // Most of the time goes to waiting, so five tables play at once.
    std::thread::scope(|scope| {
        for seed in 0..5 {
            scope.spawn(move || play_through_cuts(20, seed));
        }
    });
}

fn play_through_cuts(cuts: usize, seed: u64) {
    let (mut host, mut guest, proxy) = through_proxy(small_swap2(), seed, BRISK);
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut expected = small_swap2();
    let mut said = Vec::new();
    proxy.set(Weather::Stormy);
    let deadline = Deadline::after(TIMEOUT * 10);
    loop {
        deadline.check();
        let (mover, other) =
            if host.is_on_turn() { (&mut host, &mut guest) } else { (&mut guest, &mut host) };
        let seat = mover.snapshot().seat.unwrap();
        if expected.outcome().is_some() {
            guest.see_game(host.contest());
            if proxy.cuts() >= cuts {
                break;
            }
            agree(Offer::Rematch, &mut guest, &mut host);
            expected = expected.rematch();
        } else if expected.entries().len() > 8 && rng.u8(..20) == 0 {
            agree(Offer::Undo, mover, other);
            while expected.undo().unwrap().seat != seat {}
        } else {
            if said.len() < 150 && rng.u8(..20) == 0 {
                let name = mover.snapshot().names[seat.index()].clone().unwrap();
                mover.send(Request::Chat(said.len().to_string()));
                said.push(format!("{name}: {}", said.len()));
            }
            let step = expected.random_step(&mut rng);
            expected.apply(step).unwrap();
            mover.step(step, other);
        }
        assert_eq!(
            [host.contest().position(), guest.contest().position()],
            [expected.position(); 2]
        );
    }
    for player in [&mut host, &mut guest] {
        player.wait(|player| player.chat.len() >= said.len());
        assert_eq!(player.chat, said);
        assert_blameless(player);
    }
    println!("{} cuts in {} games", proxy.cuts(), host.snapshot().round + 1);
}

#[test]
fn players_who_never_wait_for_each_other_end_with_the_same_game() {
    let (mut host, mut guest, proxy) = through_proxy(small_swap2(), 6, BRISK);
    let mut rng = fastrand::Rng::with_seed(6);
    proxy.set(Weather::Stormy);
    let deadline = Deadline::after(TIMEOUT * 10);
    while proxy.cuts() < 30 {
        deadline.check();
        let player = if rng.bool() { &mut host } else { &mut guest };
        player.pump(Duration::from_micros(rng.u64(..500)));
        player.drain();
        let snapshot = player.snapshot();
        player.send(match rng.u8(..100) {
            ..50 if snapshot.offer.is_some() => Request::Answer(rng.u8(..4) > 0),
            _ if snapshot.contest.outcome().is_some() && snapshot.offer.is_none() => {
                Request::Offer(Offer::Rematch)
            }
            0..4 => Request::Offer(Offer::Undo),
            4 => Request::Offer(Offer::Draw),
            5 if rng.u8(..4) == 0 => Request::Resign,
            _ if player.is_on_turn() => Request::Step(snapshot.contest.random_step(&mut rng)),
            _ => continue,
        });
    }
    proxy.set(Weather::Fair);
    // Requests are dealt with in order, so a last line of chat from each marks the end.
    for (player, name) in [(&mut guest, "guest"), (&mut host, "host")] {
        while !player.chat.contains(&format!("{name}: end")) {
            deadline.check();
            player.send(Request::Chat("end".into()));
            std::thread::sleep(Duration::from_millis(100));
            player.drain();
        }
    }
    let view =
        |it: &Snapshot| (it.round, it.offer, it.contest.outcome(), it.contest.entries().to_vec());
    guest.see(|snapshot| view(snapshot) == view(host.snapshot()));
    assert_blameless(&host);
    assert_blameless(&guest);
}

#[test]
fn a_silent_loss_is_noticed_and_costs_no_time() {
    // The guest is on turn, with less time than it takes to notice.
    let (mut host, mut guest, proxy) = through_proxy(after(timed("0.02+0"), "a1"), 0, BRISK);
    proxy.set(Weather::Silent);
    for player in [&mut host, &mut guest] {
        player.see_link(Link::Lost);
        assert!(!player.snapshot().clocks_running);
        assert_eq!(player.contest().outcome(), None);
    }
    guest.send(Request::Step(place("b1")));
    guest.send(Request::Chat("back".into()));
    guest.see_steps(2);
    proxy.set(Weather::Fair);
    host.see_steps(2);
    host.wait(|host| host.chat == ["guest: back"]);
    guest.see(|snapshot| {
        snapshot.link == Link::Connected && snapshot.contest.entries() == host.contest().entries()
    });
}

#[test]
fn a_changed_byte_is_caught_and_the_move_still_arrives() {
    let (mut host, mut guest, proxy) = through_proxy(gomoku(), 0, PATIENT);
    proxy.set(Weather::Garbling);
    host.step(place("a1"), &mut guest);
    assert_eq!(*guest.contest(), after(gomoku(), "a1"));
    // A heartbeat may have been hit instead, in either direction.
    if !guest.notices.contains(&Notice::Reconnecting(NetError::Link(LinkFault::Tampered))) {
        host.hear(&dropped_guest(LinkFault::Tampered));
    }
}

#[test]
fn an_offer_and_a_move_that_cross_on_the_way_leave_the_move() {
    let (mut host, mut guest, proxy) = through_proxy(after(gomoku(), "a1"), 0, PATIENT);
    proxy.set(Weather::Frozen);
    host.send(Request::Offer(Offer::Undo));
    host.see(|snapshot| snapshot.offer.is_some());
    guest.send(Request::Step(place("b1")));
    guest.see_steps(2);
    proxy.set(Weather::Fair);
    for player in [&mut host, &mut guest] {
        player.hear(&void(Offer::Undo));
        assert_eq!((player.snapshot().offer, player.contest()), (None, &after(gomoku(), "a1 b1")));
    }
}

#[test]
fn a_guest_whose_link_was_down_gets_the_seat_back_from_a_namesake() {
    let (mut host, mut guest, proxy) = through_proxy(after(gomoku(), "a1"), 0, BRISK);
    proxy.set(Weather::Silent);
    let mut namesake = host.welcome(joining(host.address()));
    proxy.set(Weather::Fair);
    namesake.hear(&Notice::Reconnecting(NetError::SeatTaken));
    guest.step(place("b1"), &mut host);
    assert_eq!(namesake.snapshot().link, Link::Lost);
}
