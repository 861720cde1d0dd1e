//! What the fuzzer drives: arbitrary bytes through every reader, and on into the game.

use std::fmt::Debug;
use std::time::Instant;

use serde::{Serialize, de::DeserializeOwned};

use super::Request;
use super::guest::replica::{Change, Replica};
use super::host::{recovery, referee::Referee};
use super::wire::{Greeting, LARGE_FRAME, Reply, Role, Side, ToGuest, ToHost, Transcript};
use super::wire::{frame, message};
use gomoku_game::{Contest, Rules, Seat, Terms};
use gomoku_text as text;

/// Reads the bytes as a stream of frames, and again as one frame for each line, which a fuzzer
/// finds easier to change.
///
/// # Panics
/// Only on a bug.
pub fn read_messages(bytes: &[u8]) {
    let mut stream = bytes.to_vec();
    let mut bodies = Vec::new();
    while let Ok(Some(body)) = frame::take(&mut stream, LARGE_FRAME) {
        bodies.push(body);
    }
    for line in bytes.split(|&byte| byte == b'\n') {
        if line.len() <= LARGE_FRAME {
            bodies.push(line.to_vec());
        }
    }
    let contest = Contest::new(Terms::casual(Rules::GOMOKU)).expect("a free opening fits");
    let mut referee = Referee::new(contest, Side::Guest);
    let mut replicas = [Role::Play, Role::Watch].map(Replica::new);
    for body in bodies {
        let _ = Greeting::read(&body);
        if let Ok(reply) = Reply::read(&body) {
            assert!(body.starts_with(&reply.to_bytes()));
        }
        if let Some(message) = decode(&body) {
            as_host(&mut referee, message);
        }
        if let Some(message) = decode::<ToGuest>(&body) {
            if let ToGuest::Game { game, first, .. } = &message
                && let Ok(contest) = game.replay()
            {
                referee = Referee::new(contest, *first);
            }
            for replica in &mut replicas {
                as_guest(replica, message.clone());
            }
        }
    }
}

fn decode<M: Serialize + DeserializeOwned + PartialEq + Debug>(body: &[u8]) -> Option<M> {
    let message = message::decode(body).ok()?;
    assert_eq!(message::decode(&message::encode(&message)).as_ref(), Ok(&message));
    Some(message)
}

fn as_host(referee: &mut Referee, message: ToHost) {
    match message {
        ToHost::Act(act) => drop(referee.judge(act)),
        ToHost::Hello(hello) => {
            if let Some(copy) = hello.memory.and_then(|memory| memory.game?.replay().ok()) {
                recovery::catch_up(&mut referee.contest, &copy, Seat::Second);
            }
        }
        ToHost::Pong { .. } | ToHost::Bye | ToHost::Unknown => return,
    }
    let _ = referee.grant(Side::Host, Request::Answer(true));
    assert_travels(&referee.contest);
}

fn as_guest(replica: &mut Replica, message: ToGuest) {
    let now = Instant::now();
    let before = replica.snapshot(None, now);
    match replica.hear(message, now) {
        Ok(Change::Chat { from, text }) => assert_plain(&(from + &text)),
        Ok(_) => {}
        Err(fault) => {
            assert_plain(&format!("{fault:?}"));
            assert_eq!(replica.snapshot(None, now), before);
        }
    }
    if let Some(snapshot) = replica.snapshot(None, now) {
        snapshot.names.iter().flatten().for_each(|name| assert_plain(name));
        assert_travels(&snapshot.contest);
        if let Some(point) = snapshot.contest.position().empty_points().next() {
            let _ = replica.act(Request::Step(snapshot.contest.step_at(point)), now);
        }
    }
}

fn assert_plain(shown: &str) {
    assert_eq!(text::one_line(shown), shown);
}

fn assert_travels(contest: &Contest) {
    let transcript = Transcript::of(contest);
    assert!(message::encode(&transcript).len() < LARGE_FRAME - 1024);
    let read = transcript.replay().expect("a game that was accepted is legal");
    assert_eq!((read.position(), read.outcome()), (contest.position(), contest.outcome()));
}
