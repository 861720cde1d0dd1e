//! Measurements for `docs/measurements.md`. They print, and judge nothing.

use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

use super::{HOST, shown_command};
use crate::support::{GOMOKU, Terminal, home, words};

/// Watchers in line mode.
struct Crowd(Vec<Child>);

impl Crowd {
    fn gather(count: usize, watch: &str, home: &tempfile::TempDir) -> Self {
        let mut command = Command::new(GOMOKU);
        command.args(words(watch)).args(["--plain", "--no-save"]).env("GOMOKU_HOME", home.path());
        command.stdin(Stdio::piped()).stdout(Stdio::null());
        Self((0..count).map(|_| command.spawn().unwrap()).collect())
    }
}

impl Drop for Crowd {
    fn drop(&mut self) {
        for watcher in &mut self.0 {
            let _ = watcher.kill();
            let _ = watcher.wait();
        }
    }
}

fn print_idle_cpu(what: &str, terminals: &[&Terminal]) {
    let (span, before) =
        (Duration::from_secs(10), terminals.iter().map(|it| it.cpu_time()).collect::<Vec<_>>());
    sleep(span);
    let share = |(it, before): (&Terminal, _)| {
        it.cpu_time().saturating_sub(before).div_duration_f64(span) * 100.0
    };
    let shares: Vec<_> = terminals.iter().copied().zip(before).map(share).collect();
    println!("idle, {what}: {shares:.3?} % of a core");
}

#[test]
#[ignore = "a measurement"]
fn key_to_the_other_screen_and_idle_cpu() {
    for watchers in [0, 100] {
        let homes = [home(), home(), home()];
        let mut host = Terminal::start(homes[0].path(), HOST);
        let [join, watch] = ["join", "watch"].map(|verb| shown_command(&mut host, verb));
        if watchers == 0 {
            sleep(Duration::from_secs(1));
            print_idle_cpu("host alone", &[&host]);
        }
        let mut guest = Terminal::start(homes[1].path(), &join);
        let crowd = Crowd::gather(watchers, &watch, &homes[2]);
        guest.wait_for("Connected");
        sleep(Duration::from_secs(3));
        print_idle_cpu(&format!("host and guest, {watchers} watchers"), &[&host, &guest]);
        if let Some(stalled) = crowd.0.first() {
            kill_process(Pid::from_child(stalled), Signal::STOP).unwrap();
        }

        let (mut players, mut times) = ([&mut host, &mut guest], Vec::new());
        let mut rng = fastrand::Rng::with_seed(0);
        // Pairs of stones, shifted from row to row, make no five.
        let columns =
            |row: usize| (0..16).map(move |n| ([0, 2, 1, 3][n % 4] + n / 4 * 4 + row * 2) % 16);
        for (row, column) in (1..=15).flat_map(|row| columns(row).map(move |it| (row, it))) {
            let point = format!("{}{row}", char::from(b'a' + column as u8));
            players[0].send(&format!(":{point}"));
            sleep(Duration::from_millis(rng.u64(20..120)));
            let pressed = Instant::now();
            players[0].send("\r");
            players[1].wait_for(&format!("last {point}"));
            times.push(players[1].output().at - pressed);
            players.reverse();
        }
        times.sort();
        let [median, p90, p99] = [50, 90, 99].map(|share| times[times.len() * share / 100]);
        println!(
            "{watchers} watchers, {} moves: median {median:.2?}, 90% {p90:.2?}, 99% {p99:.2?}",
            times.len()
        );
    }
}
