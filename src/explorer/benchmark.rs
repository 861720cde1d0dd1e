//! The benchmark behind `docs/measurements.md`. It prints times and asserts none. The
//! peak of memory is that of the process, so run one format at a time:
//!
//! ```text
//! GAMES=150000 cargo test --release --lib explorer::benchmark::rif -- --ignored --nocapture
//! ```

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::{Filter, Sources};
use crate::game::{Game, Point, Rules, join_points};
use crate::record::{Format, Hints, Record, read};

const PLAYERS: usize = 6000;
const EVENTS: usize = 3000;

/// Renju of 20 to 80 moves, each close to an earlier one as in real play.
fn random_game(rng: &mut Rng) -> Game {
    let mut game = Game::new(Rules::RENJU);
    game.play(Rules::RENJU.centre()).unwrap();
    let length = rng.usize(20..=80);
    while game.moves().len() < length && game.to_move().is_some() {
        let near = rng.choice(game.moves()).unwrap().point;
        let reach = if game.moves().len() < 5 { 1 } else { 2 };
        let mut beside = |n: u8| n.saturating_add_signed(rng.i8(-reach..=reach));
        let _ = game.play(Point::new(beside(near.row()), beside(near.col())));
    }
    game
}

/// Gives `write` each game's number and moves, and returns some of the games.
fn generate(text_of: fn(&Game) -> String, mut write: impl FnMut(usize, &str)) -> Vec<Game> {
    let count = std::env::var("GAMES").map_or(150_000, |count| count.parse().unwrap());
    let mut rng = Rng::with_seed(1);
    let texts: Vec<_> = (0..10_000).map(|_| text_of(&random_game(&mut rng))).collect();
    texts.iter().cycle().take(count).enumerate().for_each(|(id, text)| write(id, text));
    rng.seed(1);
    (0..5).map(|_| random_game(&mut rng)).collect()
}

fn as_list(game: &Game) -> String {
    join_points(game.plies())
}

fn as_sgf(game: &Game) -> String {
    Record::from_game(game).write(Format::Sgf).into_text().split_once('\n').unwrap().1.to_owned()
}

fn sgf_game(id: usize, moves: &str) -> String {
    let (black, white, event) = (id % PLAYERS, id * 7 % PLAYERS, id % EVENTS);
    let (year, result) = (1990 + event % 35, ["B+R", "0", "W+R"][id % 3]);
    format!(
        "(;FF[4]GM[4]SZ[15]RU[Renju]PB[Player {black}]PW[Player {white}]EV[Event {event}]\
         DT[{year}-08-01]RE[{result}]\n{moves}"
    )
}

/// Runs `fill` on a new file, and measures that.
fn in_one_file(name: &str, fill: impl FnOnce(&mut BufWriter<File>) -> Vec<Game>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let games = fill(&mut BufWriter::new(File::create(&path).unwrap()));
    println!("{name}: {} MB", path.metadata().unwrap().len() / 1_000_000);
    measure(&path, &games);
}

#[test]
#[ignore = "a benchmark"]
fn rif() {
    in_one_file("all.rif", |file| {
        writeln!(file, r#"<database><rule id="1" name="Taraguchi-10" category="1"/>"#).unwrap();
        for id in 0..PLAYERS {
            writeln!(file, r#"<player id="{id}" name="Player" surname="{id}"/>"#).unwrap();
        }
        for id in 0..EVENTS {
            let year = 1990 + id % 35;
            writeln!(file, r#"<tournament id="{id}" name="Event {id}" start="{year}-08-01"/>"#)
                .unwrap();
        }
        generate(as_list, |id, moves| {
            let (black, white, event) = (id % PLAYERS, id * 7 % PLAYERS, id % EVENTS);
            let result = ["1", "0.5", "0"][id % 3];
            writeln!(
                file,
                r#"<game id="{id}" publisher="1" tournament="{event}" round="1" rule="1" black="{black}" white="{white}" bresult="{result}" opening="1" alt="j8" swap="R---">
<move>{moves}</move></game>"#
            )
            .unwrap();
        })
    });
}

#[test]
#[ignore = "a benchmark"]
fn sgf() {
    in_one_file("all.sgf", |file| {
        generate(as_sgf, |id, moves| file.write_all(sgf_game(id, moves).as_bytes()).unwrap())
    });
}

#[test]
#[ignore = "a benchmark"]
fn move_list() {
    in_one_file("all.txt", |file| {
        generate(as_list, |id, moves| {
            writeln!(file, "{moves} {}", ["1-0", "1/2-1/2", "0-1"][id % 3]).unwrap();
        })
    });
}

#[test]
#[ignore = "a benchmark"]
fn folder() {
    let folder = tempfile::tempdir().unwrap();
    let games = generate(as_sgf, |id, moves| {
        fs::write(folder.path().join(format!("{id}.sgf")), sgf_game(id, moves)).unwrap();
    });
    measure(folder.path(), &games);
}

/// A million nodes, with a comment on every tenth and board text on every fifth.
#[test]
#[ignore = "a benchmark"]
fn library() {
    let (mut rng, mut record) = (Rng::with_seed(1), Record::from_game(&Game::new(Rules::RENJU)));
    let mut nodes = 0;
    while nodes < 1_000_000 {
        let mut last = record.root();
        for played in random_game(&mut rng).moves() {
            nodes += 1;
            if nodes % 5 == 0 {
                let point = crate::record::point_name(Rules::RENJU, played.point);
                record.properties_mut(last).add("LB", format!("{point}:a"));
            }
            last = record.add_move(last, played);
            record.set_comment(last, if nodes % 10 == 0 { "黑棋必胜，见下一个变化" } else { "" });
        }
    }
    let library = timed("written", || record.write_library_in(Some(encoding_rs::GBK)).unwrap());
    timed("opened", || read(&library.bytes, &Hints::default()).unwrap().get(0).unwrap());
}

fn measure(path: &Path, games: &[Game]) {
    let sources = Sources { paths: vec![path.to_owned()], ..Sources::default() };
    let ready = timed("ready", || sources.load(|_| ControlFlow::<()>::Continue(())));
    let database = ready.continue_value().unwrap();
    println!("{} games, {} broken", database.len(), database.broken.len());
    let filter = Filter { player: "player 12".into(), ..Filter::default() };
    timed("filtered", || database.select(&filter));

    let selection = database.select(&Filter::default());
    let mut slowest = Duration::ZERO;
    for mut game in games.iter().cloned() {
        while game.undo().is_some() {
            let search = |_| {
                let start = Instant::now();
                assert!(database.search(&selection, game.position()).tally.games > 0);
                start.elapsed()
            };
            slowest = slowest.max((0..3).map(search).min().unwrap());
        }
    }
    println!("the slowest position, as the best of three: {slowest:.1?}");
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().filter(|line| line.starts_with("VmHWM")).for_each(|line| println!("{line}"));
}

fn timed<T>(what: &str, work: impl FnOnce() -> T) -> T {
    // Linux counts a process's time in hundredths of a second.
    let processor = || {
        let stat = fs::read_to_string("/proc/self/stat").unwrap_or_default();
        let ticks = stat.split(' ').skip(13).take(2).filter_map(|field| field.parse::<u64>().ok());
        Duration::from_millis(ticks.sum::<u64>() * 10)
    };
    let (start, before) = (Instant::now(), processor());
    let result = work();
    let used = processor().saturating_sub(before);
    println!("{what}: {:.2?}, and {used:.2?} of processor time", start.elapsed());
    result
}
