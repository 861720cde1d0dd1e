//! Measures the full screen through a pseudo-terminal: `cargo bench --bench screen`.

#[path = "../all/support/mod.rs"]
mod support;

use std::path::Path;
use std::time::{Duration, Instant};

use support::stand_ins::{KITTY, SIXEL};
use support::{GOMOKU, Terminal, home};

fn start(home: &Path, flags: &str) -> Terminal {
    let mut command = Terminal::command(home, GOMOKU, flags);
    command.env("COLORTERM", "truecolor");
    let mut game = Terminal::run(command, 80, 24);
    game.wait_for(if flags.contains("--lang ru") { "Q выход" } else { "Q quit" });
    game
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, high] = [50, 99].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!("{what:<34} median {median:>9.2?}   99th percentile {high:>9.2?}");
}

/// The time from sending keys to the output that shows `text`.
fn until(game: &mut Terminal, keys: &str, text: &str) -> Duration {
    assert!(!game.screen().contains(text), "{text} was there before the keys");
    let sent = Instant::now();
    game.send(keys).wait_for(text).output().at - sent
}

fn cursor_steps(game: &mut Terminal) -> Vec<Duration> {
    let round =
        [("d", "cursor k10"), ("w", "cursor k11"), ("a", "cursor j11"), ("s", "cursor j10")];
    round.into_iter().cycle().take(400).map(|(key, text)| until(game, key, text)).collect()
}

/// A line of the process's status, on systems that have `/proc`.
fn status(game: &Terminal, field: &str) -> String {
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", game.pid())).unwrap_or_default();
    status.lines().find_map(|line| line.strip_prefix(field)).unwrap_or("unknown").trim().to_owned()
}

fn two_people(home: &Path) {
    let first_frame = |_| {
        let game = start(home, "");
        game.output().at - game.started
    };
    report("first frame", (0..100).map(first_frame).collect());
    // Russian has the largest catalogue.
    let in_russian = |_| {
        let game = start(home, "--lang ru");
        game.output().at - game.started
    };
    report("first frame in Russian", (0..100).map(in_russian).collect());

    let mut game = start(home, "--moves a1b2c3d4");
    let before = game.output().bytes.len();
    report("key to frame", cursor_steps(&mut game));
    println!("bytes a cursor step: {}", (game.output().bytes.len() - before) / 400);
    report("2,000 keys at once", vec![until(&mut game, &("da".repeat(1000) + "j"), "last j10")]);

    idle(&game);
}

/// A board of about 900×900 pixels, with 40 stones.
fn in_pixels(home: &Path, name: &str, answers: &'static str) {
    let stones = (0..40_u8).map(|n| format!("{}{}", char::from(b'c' + n % 15 * 7 % 15), 3 + n / 3));
    let flags = format!("--no-save --moves {}", stones.collect::<String>());
    let start = || {
        let mut game =
            Terminal::answering(answers, Terminal::command(home, GOMOKU, &flags), 140, 48);
        game.wait_until("the picture", |output| {
            output.bytes.len() > 50_000 && output.bytes.ends_with(b"\x1b[?2026l")
        });
        game
    };
    let first_frame = |_| {
        let game = start();
        game.output().at - game.started
    };
    report(&format!("{name}: first frame"), (0..30).map(first_frame).collect());
    let mut game = start();
    let before = game.output().bytes.len();
    report(&format!("{name}: key to frame"), cursor_steps(&mut game));
    println!("{name}: bytes a cursor step: {}", (game.output().bytes.len() - before) / 400);
    idle(&game);
}

fn idle(game: &Terminal) {
    std::thread::sleep(Duration::from_secs(3));
    let (bytes, cpu) = (game.output().bytes.len(), game.cpu_time());
    std::thread::sleep(Duration::from_secs(3));
    println!(
        "idle for 3 s: {} bytes, {:?} of CPU",
        game.output().bytes.len() - bytes,
        game.cpu_time().saturating_sub(cpu)
    );
    println!("resident at most: {}", status(game, "VmHWM:"));
}

fn against_the_computer(home: &Path) {
    let thinking = || {
        // An even position, so that no proof cuts the thinking short.
        let mut game = start(home, "--level 10 --clock 600+0 --moves 'j10 k11 c3 c17'");
        game.play("q3").wait_for("thinking").play("j10").wait_for("cursor j10");
        std::thread::sleep(Duration::from_millis(50));
        game
    };
    report("key to frame while it thinks", cursor_steps(&mut thinking()));
    report("undo while it thinks", (0..20).map(|_| until(&mut thinking(), "u", "(you)")).collect());
    report(
        "new game while it thinks",
        (0..20).map(|_| until(&mut thinking(), "n\r", "last -")).collect(),
    );
    let quit = |_| {
        let mut game = thinking();
        let sent = Instant::now();
        game.send("qy").exit();
        game.output().at - sent
    };
    report("quit while it thinks", (0..20).map(quit).collect());
}

fn many_saves(home: &Path) {
    let folder = home.join("games");
    let save = std::fs::read_dir(&folder).unwrap().flatten().map(|entry| entry.path());
    let save =
        save.filter(|path| path.extension().is_some_and(|ending| ending == "sgf")).min().unwrap();
    for number in 0..10_000 {
        std::fs::copy(&save, folder.join(format!("copy-{number}.sgf"))).unwrap();
    }
    let mut game = start(home, "");
    game.wait_for("unfinished game");
    println!("resident at most with 10,000 saves: {}", status(&game, "VmHWM:"));
    let open = |_| {
        let time = until(&mut game, "g", "1 of 10");
        game.send("g").wait_for("Black to move");
        time
    };
    report("browser with 10,000 saves", (0..10).map(open).collect());
}

/// A RenLib library of 1,111,111 nodes: h8, and then ten choices at each of six moves.
fn library() -> Vec<u8> {
    fn branch(bytes: &mut Vec<u8>, depth: u8) {
        for column in 1..=10 {
            let (sibling, leaf) = (u8::from(column < 10) << 7, u8::from(depth == 5) << 6);
            bytes.extend([(depth * 2) << 4 | column, sibling | leaf]);
            if depth < 5 {
                branch(bytes, depth + 1);
            }
        }
    }
    let mut bytes = [&b"\xffRenLib\xff\x03\x00"[..], &[0xff; 10], b"\x78\x00"].concat();
    branch(&mut bytes, 0);
    bytes
}

fn large_study(home: &Path) {
    std::fs::write(home.join("large.lib"), library()).unwrap();
    let first_frame = |_| {
        let study = start(home, "study large.lib");
        study.output().at - study.started
    };
    report("a million nodes: first frame", (0..10).map(first_frame).collect());
    let mut study = start(home, "study large.lib");
    let steps = [(">", "move 7 of"), ("<", "move 0 of")].into_iter().cycle().take(200);
    let steps = steps.map(|(key, text)| until(&mut study, key, text));
    report("a million nodes: key to frame", steps.collect());
    study.send(">");
    let (shown, saved) = (1..=10)
        .map(|row| {
            let sent = Instant::now();
            let shown = until(&mut study, &format!(":o{row}\r"), &format!("last o{row}"));
            (shown, study.wait_for("saved").output().at - sent)
        })
        .unzip();
    report("a million nodes: edit to frame", shown);
    report("a million nodes: edit to disk", saved);
    idle(&study);
}

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    if std::env::args().any(|flag| flag == "--bench") {
        let home = home();
        two_people(home.path());
        in_pixels(home.path(), "kitty", KITTY);
        in_pixels(home.path(), "sixel", SIXEL);
        against_the_computer(home.path());
        many_saves(home.path());
        large_study(home.path());
    }
}
