//! Measurements for `docs/measurements.md`. They print, and judge nothing.

use std::time::{Duration, Instant};

use super::player::*;
use super::proxy::{Proxy, Weather};
use super::puppet::Puppet;
use crate::{HostOptions, JoinOptions, Link, Request, Timeouts, wire::Role};

fn print_spread(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, p99, most] = [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
    println!("{what}: median {median:.2?}, 99th percentile {p99:.2?}, most {most:.2?}");
}

#[test]
#[ignore = "a measurement"]
fn move_latency() {
    for watchers in [0, 100] {
        let (mut host, mut guest) = Player::pair(timed("60+0"));
        let _crowd: Vec<_> =
            (1..watchers).map(|_| Player::join(watching(host.address()))).collect();
        let _stalled = (watchers > 0).then(|| Puppet::enter(host.address(), Role::Watch));
        host.see(|snapshot| snapshot.watchers == watchers);
        let (mut rng, mut times) = (fastrand::Rng::with_seed(8), Vec::new());
        let deadline = Deadline::after(TIMEOUT * 4);
        while times.len() < 300 {
            deadline.check();
            let (mover, other) =
                if host.is_on_turn() { (&mut host, &mut guest) } else { (&mut guest, &mut host) };
            let mut next = mover.contest().clone();
            let step = next.random_step(&mut rng);
            if next.apply(step).is_ok() && next.outcome().is_none() {
                std::thread::sleep(Duration::from_micros(rng.u64(..40_000)));
                let start = Instant::now();
                mover.send(Request::Step(step));
                other.see_steps(next.entries().len());
                times.push(start.elapsed());
                mover.see_steps(next.entries().len());
            } else if rng.u8(..100) == 0 {
                break;
            }
        }
        print_spread(&format!("{} moves, {watchers} watchers", times.len()), times);
    }
}

#[test]
#[ignore = "a measurement"]
fn time_to_notice_a_silent_loss_and_to_quit() {
    let trial = |offset: u64| {
        let timeouts = Timeouts::default();
        let mut host = Player::host(HostOptions { timeouts, ..hosting(gomoku()) });
        let proxy = Proxy::new(host.address(), 0);
        let mut guest = host.welcome(JoinOptions { timeouts, ..joining(proxy.address) });
        std::thread::sleep(Duration::from_millis(1000 + 50 * offset));
        proxy.set(Weather::Silent);
        let start = Instant::now();
        host.see_link(Link::Lost);
        guest.see_link(Link::Lost);
        let noticed = start.elapsed();
        drop((host, guest));
        (noticed, start.elapsed().saturating_sub(noticed))
    };
    let trials: Vec<_> = (0..20).map(|at| std::thread::spawn(move || trial(at))).collect();
    let (noticing, quitting) = trials.into_iter().map(|trial| trial.join().unwrap()).unzip();
    print_spread("both have noticed", noticing);
    print_spread("both have quit", quitting);
}
