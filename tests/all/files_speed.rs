//! The benchmark behind the figures in `docs/measurements.md`. It prints times and asserts none:
//!
//! ```text
//! cargo test --release --test all files_speed -- --ignored --nocapture
//! ```

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use gomoku::game::{Game, Point, Rule, Rules, Stone};
use gomoku::record::{self, Format, Hints, Record};

const GAMES: usize = 100_000;
const SAVES: usize = 10_000;
const MOVES: usize = 50;

#[test]
#[ignore = "a benchmark"]
fn large_files_and_many_saves() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    let mut rng = fastrand::Rng::with_seed(1);
    let games: Vec<_> = (0..1000).map(|_| random_game(&mut rng)).collect();
    let many = || games.iter().cycle().take(GAMES).enumerate();

    let sgf: String = many().map(|(index, game)| sgf_game(index, game)).collect();
    let gbk = encoding_rs::GBK.encode(&sgf).0;
    let players: Vec<_> = (0..5000)
        .map(|id| format!("<player id=\"{id}\" name=\"棋手\" surname=\"{id}\"/>\n"))
        .collect();
    let rif: String = many().map(|(index, game)| rif_game(index, game)).collect();
    let rif =
        format!("<database><players>{}</players><games>{rif}</games></database>", players.concat());
    for (name, bytes) in
        [("utf8.sgf", sgf.as_bytes()), ("gbk.sgf", &gbk), ("all.rif", rif.as_bytes())]
    {
        fs::write(home.join(name), bytes).unwrap();
        println!("{name}: {} MB", bytes.len() / 1_000_000);
        time("  show the last game", || run(home, &["show", name, "--game", &GAMES.to_string()]));
        let collection = record::read(bytes, &Hints::default()).unwrap();
        time("  every title", || {
            assert!((0..GAMES).all(|index| collection.title(index).unwrap().contains("棋手")));
        });
        time("  read and check every game", || {
            assert!((0..GAMES).all(|index| collection.get(index).is_ok()));
        });
    }

    fs::create_dir(home.join("games")).unwrap();
    for (index, game) in many().take(SAVES) {
        fs::write(home.join(format!("games/{index}.sgf")), save(game)).unwrap();
    }
    time("list the saves", || run(home, &["games", "--json"]));
}

#[test]
#[ignore = "a benchmark"]
fn a_library_of_eleven_million_moves() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    let mut library = b"\xffRenLib\xff\x03\x00".to_vec();
    library.resize(20, 0xff);
    library.extend([0x78, 0]);
    add_variations(&mut library, &mut vec![0x78], &[106, 104, 100, 3, 2]);
    fs::write(home.join("large.lib"), &library).unwrap();
    println!("{} moves", library.len() / 2 - 10);
    time("  convert", || run(home, &["convert", "large.lib", "large.sgf", "--force"]));
    for name in ["large.lib", "large.sgf"] {
        time(&format!("  show {name}"), || run(home, &["show", name]));
    }
}

/// So many moves at each depth, as the nodes of a library.
fn add_variations(library: &mut Vec<u8>, taken: &mut Vec<u8>, widths: &[usize]) {
    let [width, deeper @ ..] = widths else { return };
    let points = (0..0xf0).filter(|cell| cell & 0x0f != 0 && !taken.contains(cell));
    let moves: Vec<u8> = points.take(*width).collect();
    for (index, &cell) in moves.iter().enumerate() {
        let sibling = if index + 1 < moves.len() { 0x80 } else { 0 };
        library.extend([cell, sibling | if deeper.is_empty() { 0x40 } else { 0 }]);
        taken.push(cell);
        add_variations(library, taken, deeper);
        taken.pop();
    }
}

/// The median of five runs.
fn time(what: &str, work: impl Fn()) {
    let mut times = [(); 5].map(|()| {
        let start = Instant::now();
        work();
        start.elapsed()
    });
    times.sort();
    println!("{what}: {:.0?}", times[2]);
}

fn run(home: &Path, args: &[&str]) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku"));
    let output = command.current_dir(home).env("GOMOKU_HOME", home).args(args).output().unwrap();
    let notes = String::from_utf8_lossy(&output.stderr);
    let is_quiet = notes.lines().all(|note| note.contains("is guessed"));
    assert!(output.status.success() && is_quiet, "{notes}");
}

fn random_game(rng: &mut fastrand::Rng) -> Game {
    let mut game = Game::new(Rules::new(15, 5).unwrap().with_rule(Rule::Renju).unwrap());
    while game.moves().len() < MOVES && game.to_move().is_some() {
        let _ = game.play(Point::new(rng.u8(..15), rng.u8(..15)));
    }
    game
}

fn sgf_game(index: usize, game: &Game) -> String {
    let mut record = Record::from_game(game);
    for stone in Stone::BOTH {
        record.set_player(stone, &format!("棋手 {index}"));
    }
    record.write(Format::Sgf).into_text()
}

fn rif_game(index: usize, game: &Game) -> String {
    let (player, moves) = (index % 5000, Record::from_game(game).write(Format::Moves).into_text());
    format!(
        "<game id=\"{index}\" tournament=\"1\" rule=\"1\" black=\"{player}\" white=\"1\" bresult=\"1\">\n\
         <move>{moves}</move>\n</game>\n"
    )
}

/// A save with clocks, the longest kind.
fn save(game: &Game) -> String {
    let sgf = Record::from_game(game).write(Format::Sgf).into_text();
    let (root, moves) = sgf.split_once('\n').unwrap();
    let own = "XV[1]PW[Computer level 4]AP[gomoku:0.1.0]XB[person]XW[computer:4]XS[1]TM[300]OT[3 fischer]XC[5+3]XL[99.5 99.5]";
    format!("{root}{own}\n{}", moves.replace(']', "]BL[123.456]WL[234.567]"))
}
