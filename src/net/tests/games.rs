//! Two well-behaved players on a good link.

use std::time::Duration;

use super::player::*;
use crate::{HostOptions, JoinOptions, Link, Notice, Offer, OpenOffer, Refusal, Remark, Request};
use gomoku_game::{
    Contest, Opening, Outcome, Position, Reason, Rule, Rules, Seat, Status, Stone, Terms,
};

/// Plays at random to the end, and checks that everyone holds the very same game.
fn play_out(contest: Contest, rng: &mut fastrand::Rng) {
    let seat = Seat::BOTH[rng.usize(..2)];
    let mut host = Player::host(HostOptions { seat, ..hosting(contest) });
    let mut guest = host.welcome(joining(host.address()));
    let mut watcher = Player::join(watching(host.address()));
    assert_eq!(guest.snapshot().seat, Some(seat.other()));
    let deadline = Deadline::after(TIMEOUT * 4);
    while host.contest().outcome().is_none() {
        deadline.check();
        let step = host.contest().random_step(rng);
        if host.is_on_turn() { host.step(step, &mut guest) } else { guest.step(step, &mut host) }
    }
    guest.see_game(host.contest());
    watcher.see_game(host.contest());
    assert_eq!([host.notices, guest.notices, watcher.notices].concat(), []);
}

#[test]
fn the_smallest_and_largest_boards_are_played_to_the_end() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (size, win) in [(Rules::MIN_SIZE, 3), (8, 8), (15, 5), (Rules::MAX_SIZE, 4)] {
        play_out(Contest::casual(Rules::new(size, win).unwrap()), &mut rng);
    }
}

#[test]
fn every_rule_and_opening_is_played_to_the_end_with_and_without_a_clock() {
    let mut rng = fastrand::Rng::with_seed(2);
    let small = Rules::new(7, 5).unwrap();
    for rule in Rule::ALL {
        play_out(Contest::casual(small.with_rule(rule).unwrap()), &mut rng);
    }
    for opening in Opening::ALL {
        let rules = if opening.is_renju() { Rules::RENJU } else { Rules::new(9, 4).unwrap() };
        let clock = Some("1440+3600".parse().unwrap());
        play_out(Contest::new(Terms { rules, opening, clock }).unwrap(), &mut rng);
    }
}

#[test]
fn a_game_can_start_from_moves_or_set_up_stones() {
    let mut rng = fastrand::Rng::with_seed(3);
    let stones = [("a1", Stone::White), ("c3", Stone::White), ("b1", Stone::Black)];
    let stones = stones.map(|(point, stone)| (point.parse().unwrap(), stone));
    let start = Position::from_stones(Rules::new(7, 4).unwrap(), stones, Stone::White).unwrap();
    for contest in [Contest::from_position(start, None), after(gomoku(), "j10 k11 a1")] {
        assert_eq!(*Player::pair(contest.clone()).1.contest(), contest);
        play_out(contest, &mut rng);
    }
}

#[test]
fn names_and_chat_reach_everyone_as_text() {
    let mut host = Player::host(HostOptions { name: "h\x1b[2J".into(), ..hosting(gomoku()) });
    assert_eq!(host.snapshot().link, Link::Waiting);
    let mut guest = host.welcome(JoinOptions { name: "g".repeat(99), ..joining(host.address()) });
    let mut watcher = Player::join(watching(host.address()));
    let names = [Some("h�[2J".to_owned()), Some("g".repeat(22) + "..")];
    guest.is_refused(Request::Chat(String::new()), Refusal::EmptyChat);
    guest.is_refused(Request::Chat("x".repeat(301)), Refusal::LongChat);
    watcher.see(|snapshot| snapshot.seat.is_none());
    host.send(Request::Chat("五目\r\n\x07".into()));
    for player in [&mut host, &mut guest, &mut watcher] {
        player.wait(|player| player.chat == ["h�[2J: 五目  �"]);
        player.see(|snapshot| snapshot.watchers == 1 && snapshot.names == names);
    }
}

#[test]
fn requests_that_cannot_be_granted_say_why() {
    let (mut host, mut guest) = Player::pair(after(gomoku(), "a1"));
    for (request, why) in [
        (Request::Step(place("a1")), Refusal::Step(occupied("a1"))),
        (Request::Offer(Offer::Undo), Refusal::NothingToUndo),
        (Request::Offer(Offer::Rematch), Refusal::NotOver),
        (Request::Answer(true), Refusal::NoOffer),
    ] {
        guest.is_refused(request, why);
    }
    host.is_refused(Request::Step(place("b2")), Refusal::NotYourTurn);
    let mut watcher = Player::join(watching(host.address()));
    watcher.see_steps(1);
    watcher.is_refused(Request::Resign, Refusal::Watching);
    for _ in 0..200 {
        guest.send(Request::Chat("pasted".into()));
    }
    guest.hear(&Notice::Refused(Refusal::TooFast));
    guest.step(place("b2"), &mut host);
    assert_eq!(host.notices, [Notice::Refused(Refusal::NotYourTurn)]);
}

fn offer(by: &mut Player, offer: Offer, to: &mut Player, accept: bool) {
    by.send(Request::Offer(offer));
    let open = by.snapshot().seat.map(|by| OpenOffer { by, offer });
    to.see(|snapshot| snapshot.offer == open);
    by.notices.clear();
    to.send(Request::Answer(accept));
    let answer = if accept { Remark::Accepted { offer } } else { Remark::Declined { offer } };
    by.hear(&Notice::Remark(answer));
    to.see(|snapshot| snapshot.offer.is_none() && snapshot.contest == *by.contest());
}

#[test]
fn an_undo_goes_back_to_the_offerers_turn() {
    let (mut host, mut guest) = Player::pair(after(gomoku(), "a1 b1 c1 d1 e1"));
    offer(&mut guest, Offer::Undo, &mut host, false);
    assert_eq!(host.contest().entries().len(), 5);
    offer(&mut guest, Offer::Undo, &mut host, true);
    assert_eq!(*host.contest(), after(gomoku(), "a1 b1 c1"));
    offer(&mut host, Offer::Undo, &mut guest, true);
    assert_eq!(*host.contest(), after(gomoku(), "a1 b1"));
}

#[test]
fn a_draw_then_a_rematch_with_sides_swapped_then_a_resignation() {
    let (mut host, mut guest) = Player::pair(after(gomoku(), "a1"));
    offer(&mut host, Offer::Draw, &mut guest, true);
    assert_eq!(guest.contest().outcome(), Some(Outcome::draw(Reason::Agreement)));
    host.send(Request::Offer(Offer::Rematch));
    guest.send(Request::Offer(Offer::Rematch));
    for (player, seat) in [(&mut host, Seat::Second), (&mut guest, Seat::First)] {
        player.see(|snapshot| snapshot.round == 1);
        assert_eq!((player.snapshot().seat, player.contest()), (Some(seat), &gomoku()));
        assert_eq!(player.snapshot().names[0].as_deref(), Some("guest"));
    }
    guest.send(Request::Resign);
    drop(guest);
    host.see_link(Link::Left);
    assert_eq!(host.contest().outcome(), Some(Outcome::win(Stone::White, Reason::Resignation)));
}

#[test]
fn a_move_voids_an_open_offer() {
    let (mut host, mut guest) = Player::pair(gomoku());
    guest.send(Request::Offer(Offer::Draw));
    host.see(|snapshot| snapshot.offer.is_some());
    host.step(place("a1"), &mut guest);
    guest.hear(&void(Offer::Draw));
    host.is_refused(Request::Answer(true), Refusal::NoOffer);
    assert_eq!(host.contest().game().status(), Status::InProgress);
}

#[test]
fn either_flag_falls_on_both_screens() {
    for (moves, winner) in [("", Stone::White), ("a1", Stone::Black)] {
        let (mut host, mut guest) = Player::pair(after(timed("0.002+0"), moves));
        host.see(|snapshot| snapshot.contest.outcome() == Some(Outcome::win(winner, Reason::Time)));
        guest.see_game(host.contest());
        assert!(!host.snapshot().clocks_running && !guest.snapshot().clocks_running);
    }
}

#[test]
fn a_quiet_game_makes_no_events_and_keeps_its_link() {
    let (mut host, mut guest) = Player::pair_with(timed("5+0"), BRISK);
    assert!(host.snapshot().clocks_running && guest.snapshot().clocks_running);
    assert!(!host.pump(Duration::from_secs(2)) && !guest.pump(Duration::ZERO));
    host.step(place("a1"), &mut guest);
    let [thought, waited] = guest.contest().entries()[0].clocks;
    assert!(thought <= Duration::from_secs(298) && waited == Duration::from_mins(5));
}

#[test]
fn a_watcher_may_talk_once_the_game_is_over() {
    let (mut host, mut guest) = Player::pair(after(gomoku(), "a1"));
    let mut watcher =
        Player::join(crate::JoinOptions { name: "host".into(), ..watching(host.address()) });
    watcher.see_steps(1);
    watcher.is_refused(Request::Chat("try b2".into()), Refusal::Watching);
    guest.send(Request::Resign);
    watcher.see(|now| now.contest.outcome().is_some());
    let longest = "\u{1f600}".repeat(crate::CHAT_CHARS);
    watcher.send(Request::Chat(longest.clone()));
    for player in [&mut host, &mut guest, &mut watcher] {
        player.wait(|it| it.chat == [format!("(host): {longest}")]);
    }
}
