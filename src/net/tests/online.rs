//! Games through a relay of the test's own. None may ever use [`Relay::Public`].

use std::net::TcpListener;
use std::sync::mpsc;
use std::thread;

use super::player::*;
use super::relay::LocalRelay;
use crate::{
    Code, Event, HostOptions, JoinOptions, Link, MOST_GUESSES, NetError, Notice, Relay, Request,
    Room, Session,
};

fn own(server: &LocalRelay) -> Relay {
    Relay::Own(server.url.clone())
}

fn online(relay: &Relay) -> HostOptions {
    let (code, watch_code) = (Code::random(), Code::random());
    HostOptions { room: Some(Room::random(relay.clone())), code, watch_code, ..hosting(gomoku()) }
}

/// As a friend would type it.
fn typed(command: &str) -> JoinOptions {
    let ["gomoku", verb, digits, "--relay", url] = command.split(' ').collect::<Vec<_>>()[..]
    else {
        panic!("{command}");
    };
    let (room, code) = Room::of_code(digits, url.parse().unwrap()).unwrap();
    JoinOptions {
        room: Some(room),
        watch: verb == "watch",
        timeouts: PATIENT,
        ..JoinOptions::new("", code)
    }
}

#[test]
fn a_game_is_played_watched_and_resumed_by_its_code_alone() {
    let server = LocalRelay::start();
    let options = online(&own(&server));
    let mut host = Player::host(options.clone());
    let invitation = host.session.invitation().unwrap().clone();
    let mut guest = host.welcome(typed(&invitation.join_command));
    let mut watcher = Player::join(typed(&invitation.watch_command));
    for column in ["a", "b", "c", "d"] {
        host.step(place(&format!("{column}1")), &mut guest);
        guest.step(place(&format!("{column}2")), &mut host);
    }
    guest.send(Request::Chat("so far, so even".into()));
    host.wait(|host| host.chat == ["guest: so far, so even"]);
    watcher.see_game(host.contest());

    let contest = host.contest().clone();
    drop(host);
    guest.see_link(Link::Left);
    let mut host =
        Player::host(HostOptions { contest, guest_name: Some("guest".into()), ..options });
    host.see_link(Link::Connected);
    host.step(place("e1"), &mut guest);
    watcher.see_game(host.contest());
    assert!(guest.contest().outcome().is_some() && guest.contest() == host.contest());
}

#[test]
fn wrong_codes_are_told_and_bounded_and_lock_out_no_one_who_is_in() {
    let server = LocalRelay::start();
    let mut host = Player::host(online(&own(&server)));
    let right = typed(&host.session.invitation().unwrap().join_command);
    let mut guest = host.welcome(right.clone());
    let guess =
        || Player::join(JoinOptions { code: "000 000 000".parse().unwrap(), ..right.clone() });
    for guesser in [(); MOST_GUESSES as usize].map(|()| guess()) {
        assert_eq!(guesser.fails(), NetError::WrongCode);
    }
    host.hear(&Notice::WrongGuess(MOST_GUESSES - 1));
    host.hear(&Notice::WrongGuess(0));
    // The answer no longer depends on the code.
    assert_eq!(
        [guess().fails(), Player::join(right).fails()],
        [NetError::Locked, NetError::Locked]
    );
    host.step(place("h8"), &mut guest);
}

#[test]
fn a_missing_relay_and_a_missing_game_are_told_apart() {
    let server = LocalRelay::start();
    // It takes connections, and never answers.
    let mute = TcpListener::bind("127.0.0.1:0").unwrap();
    let dead = Relay::Own(format!("http://{}", mute.local_addr().unwrap()));
    let join = |relay: &Relay| {
        Player::join(JoinOptions {
            room: Some(Room::random(relay.clone())),
            ..JoinOptions::new("", code())
        })
    };
    let (sender, events) = mpsc::channel();
    let _host = Session::host(online(&dead), move |event| drop(sender.send(event))).unwrap();
    let (lost, unknown) = (join(&dead), join(&own(&server)));
    thread::scope(|scope| {
        scope.spawn(|| assert_eq!(unknown.fails(), NetError::NoSuchGame(own(&server))));
        assert_eq!(lost.fails(), NetError::NoRelay(dead.clone()));
    });
    assert_eq!(events.recv(), Ok(Event::Failed(NetError::NoRelay(dead))));
}

#[test]
#[ignore = "takes half a minute"]
fn a_guest_soon_stops_answering_whoever_has_taken_the_room() {
    let server = LocalRelay::start();
    let options = online(&own(&server));
    let mut host = Player::host(options.clone());
    let mut guest = host.welcome(typed(&host.session.invitation().unwrap().join_command));
    drop(host);
    let _squatter = Player::host(HostOptions { code: Code::random(), ..options });
    while guest.failure.is_none() {
        assert!(guest.pump(TIMEOUT * 2));
    }
    assert_eq!(guest.failure, Some(NetError::Impostor));
}
