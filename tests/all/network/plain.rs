//! The line mode, through pipes and pseudo-terminals.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use gomoku::game::{Game, Rules};
use socket2::{Domain, Socket, Type};

use super::proxy::{Proxy, Weather};
use super::{HOST, shown_command, wait_for_saves};
use crate::support::{Terminal, home, piped};

/// A program in line mode, and how far its output has been read.
struct Lines {
    terminal: Terminal,
    read: usize,
}

impl Lines {
    fn start(home: &tempfile::TempDir, flags: &str) -> Self {
        let command =
            Terminal::command(home.path(), crate::support::GOMOKU, &format!("{flags} --plain"));
        Self { terminal: Terminal::run(command, 120, 60), read: 0 }
    }

    fn enter(&mut self, line: &str) -> &mut Self {
        self.terminal.send(&format!("{line}\n"));
        self
    }

    #[track_caller]
    fn read_to(&mut self, text: &str) -> &mut Self {
        let from = self.read;
        let find =
            |bytes: &[u8]| bytes[from..].windows(text.len()).position(|it| it == text.as_bytes());
        self.terminal.wait_until(text, |output| find(&output.bytes).is_some());
        self.read += find(&self.terminal.output().bytes).unwrap() + text.len();
        self
    }
}

#[test]
fn two_scripts_play_a_whole_game() {
    let (homes, flags) = ([home(), home()], format!("{HOST} --mode tictactoe --plain"));
    // Through a shell, so that the invitation can be read while the input is a pipe.
    let script = format!("printf '1\\n2\\n3\\n' | '{}' {flags}", crate::support::GOMOKU);
    let shell = Terminal::command(homes[0].path(), "sh", &format!("-c \"{script}\""));
    let mut host = Terminal::run(shell, 120, 200);
    let join = shown_command(&mut host, "join") + " --plain";
    let (succeeded, output, errors) = piped(homes[1].path(), &join, "say hi\n4\n5\n");
    assert!(succeeded && output.contains("X wins") && !output.contains('\x1b'), "{output}{errors}");
    assert!(host.wait_for("Guest: hi").wait_for("X wins").exit().success());
    for home in &homes {
        wait_for_saves(home.path(), &["a3 a2 b3 b2 c3"]);
    }
}

#[test]
fn a_swap2_opening_offers_and_a_watcher() {
    let homes = [home(), home(), home()];
    let mut host = Lines::start(&homes[0], &format!("{HOST} --size 9 --opening swap2"));
    let [join, watch] = ["join", "watch"].map(|verb| shown_command(&mut host.terminal, verb));
    let (mut guest, mut watcher) =
        (Lines::start(&homes[1], &join), Lines::start(&homes[2], &watch));
    watcher.read_to("Connected").enter("draw").read_to("look on");
    host.read_to("Connected").enter("a1").enter("b2").enter("c3");
    guest.read_to("Guest to choose").enter("black");
    host.read_to("White to move (Host)").enter("d4").enter("say your move");
    guest.read_to("Host: your move");
    host.enter("undo");
    guest.read_to("Host offers to undo").enter("no");
    host.read_to("declined").enter("draw");
    guest.read_to("Host offers a draw").enter("yes");
    for lines in [&mut host, &mut guest, &mut watcher] {
        lines.read_to("agreement");
    }
}

#[test]
fn each_failure_to_connect_has_its_own_message() {
    let (host_home, home) = (home(), home());
    let mut host = Lines::start(&host_home, HOST);
    let join = shown_command(&mut host.terminal, "join");
    let address = join.split(' ').nth(1).unwrap();
    let _guest = Lines::start(&host_home, &join);
    host.read_to("Connected");

    let unused = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    unused.bind(&SocketAddr::from(([127, 0, 0, 1], 0)).into()).unwrap();
    let nobody = unused.local_addr().unwrap().as_socket().unwrap();
    let newer = TcpListener::bind("127.0.0.1:0").unwrap();
    let newer_address = newer.local_addr().unwrap();
    thread::spawn(move || {
        let mut stream = newer.accept().unwrap().0;
        stream.write_all(b"\0\x08gomoku\0\x07").unwrap();
        stream.read_to_end(&mut Vec::new())
    });

    for (flags, message) in [
        (format!("join {nobody} --code x"), "nobody is hosting a game"),
        (format!("host --listen {address}"), "is already in use"),
        (format!("watch {address} --code x"), "wrong code"),
        (format!("join {newer_address} --code x"), "protocol version 7"),
        (join.clone(), "the seat is taken"),
        ("join 127.0.0.1:x --code x".into(), "is not an address"),
    ] {
        let (succeeded, _, errors) = piped(home.path(), &format!("{flags} --plain"), "");
        assert!(!succeeded && errors.to_lowercase().contains(message), "{flags}: {errors}");
        assert_eq!(errors.lines().count(), 1, "{errors}");
    }
}

#[test]
fn a_host_is_told_that_its_guest_needs_an_update() {
    let home = home();
    let mut host = Lines::start(&home, HOST);
    let join = shown_command(&mut host.terminal, "join");
    let mut old_guest = TcpStream::connect(join.split(' ').nth(1).unwrap()).unwrap();
    old_guest.write_all(include_bytes!("../../fixtures/network-v1.greeting")).unwrap();
    host.read_to("its gomoku is too old, and needs an update");
}

#[test]
fn both_sides_save_the_same_games_through_a_hundred_cuts() {
    // Most of the time goes to waiting, so four tables play at once.
    thread::scope(|scope| {
        for seed in 0..4 {
            scope.spawn(move || play_through_cuts(25, seed));
        }
    });
}

fn play_through_cuts(cuts: usize, seed: u64) {
    let homes = [home(), home()];
    let mut host = Lines::start(&homes[0], &format!("{HOST} --size 7 --win 4"));
    let join = shown_command(&mut host.terminal, "join");
    let address = join.split(' ').nth(1).unwrap();
    let proxy = Proxy::new(address.parse().unwrap(), seed);
    let mut guest = Lines::start(&homes[1], &join.replace(address, &proxy.address.to_string()));
    guest.read_to("Connected");
    proxy.set(Weather::Stormy);

    let (mut rng, mut games) = (fastrand::Rng::with_seed(seed), Vec::new());
    let mut players = [&mut host, &mut guest];
    let deadline = Instant::now() + Duration::from_mins(5);
    loop {
        assert!(Instant::now() < deadline, "only {} cuts came in time", proxy.cuts());
        let mut game = Game::new(Rules::new(7, 4).unwrap());
        let mut points: Vec<_> = game.rules().points().collect();
        rng.shuffle(&mut points);
        points.retain(|&point| game.play(point).is_ok());
        let points: Vec<_> = points.iter().map(ToString::to_string).collect();
        for (ply, point) in points.iter().enumerate() {
            players[ply % 2].enter(point);
            players[1 - ply % 2].read_to(&format!("plays {point}"));
        }
        games.push(points.join(" "));
        if proxy.cuts() >= cuts {
            break;
        }
        // The side that saw the last move arrive knows that the game is over.
        players[points.len() % 2].enter("rematch").read_to("You offered a rematch");
        players[1 - points.len() % 2].read_to("offers a rematch").enter("yes");
        players.reverse();
        for player in &mut players {
            player.read_to(" 4 . . . + . . .\r\n 3 . . . . . . .\r\n 2 . . . . . . .");
        }
    }
    for home in &homes {
        wait_for_saves(home.path(), &games.iter().map(String::as_str).collect::<Vec<_>>());
    }
}
