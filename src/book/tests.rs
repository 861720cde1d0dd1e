use std::time::Duration;

use fastrand::Rng;
use tempfile::TempDir;

use super::*;
use crate::engine::{Analysis, Engine, Limits, Line, Score, Stop};
use crate::game::testing::random_move;
use crate::game::{Game, Rule, Rules, Stone, Symmetry, join_points, split_points};
use crate::record::{self, Format, Hints};

fn empty_book() -> (TempDir, Book) {
    let folder = TempDir::new().unwrap();
    let book = Book::at(folder.path().join(Book::FILE));
    (folder, book)
}

fn points(list: &str) -> Vec<Point> {
    split_points(list).map(|word| word.parse().unwrap()).collect()
}

fn after(moves: &str) -> Position {
    let mut position = Position::new(Rules::RENJU);
    for point in points(moves) {
        position.play(point).unwrap();
    }
    position
}

fn win(plies: i32) -> i32 {
    Score::ending_in(plies).value()
}

/// Files a search after `moves` that has found these lines.
fn searched(book: &mut Book, moves: &str, depth: u32, engine: Option<&str>, lines: &[(&str, i32)]) {
    let line = |&(pv, score): &(&str, i32)| {
        let pv = points(pv);
        Line { best: pv[0], score: Score::from_value(score), pv, mirrors: Vec::new() }
    };
    let analysis = Analysis { depth, nodes: 0, lines: lines.iter().map(line).collect() };
    let found = Found::new(&analysis, engine.map(Into::into).as_ref(), &[]);
    book.keep(&after(moves), &found).unwrap();
}

/// The position's value, and then each move's.
fn told(book: &mut Book, moves: &str) -> String {
    let known = book.look(&after(moves)).unwrap();
    let value = |it: &Value| format!("{}{}", it.score, if it.engine.is_some() { "?" } else { "" });
    let moves: Vec<_> =
        known.moves.iter().map(|it| format!("{} {}", it.point(), value(it))).collect();
    format!("{}: {}", known.value.as_ref().map_or("-".into(), value), moves.join(", "))
}

const START: &str = "h8 i9 j6 g9";

#[test]
fn a_result_is_found_by_any_order_and_symmetry_and_under_its_rule_alone() {
    let (_folder, mut book) = empty_book();
    searched(&mut book, START, 18, None, &[("k7 i5", -35), ("h9", -60)]);
    assert_eq!(told(&mut book, "j6 g9 h8 i9"), "-35: k7 -35, h9 -60");
    assert_eq!(told(&mut book, "h8 g9 f6 i9"), "-35: e7 -35, h9 -60");
    assert_eq!(told(&mut book, "h8 g9 f6 i9 e7"), "+35: g5 +35");
    let freestyle = Rules::RENJU.with_rule(Rule::Freestyle).unwrap();
    let same_stones =
        Position::from_stones(freestyle, after(START).stones(), Stone::Black).unwrap();
    assert_eq!(book.look(&same_stones), Ok(Known::default()));
}

#[test]
fn every_orientation_of_a_random_position_gets_the_moves_turned_with_it() {
    let (rng, (_folder, mut book)) = (&mut Rng::with_seed(1), empty_book());
    for plies in (1..7).cycle().take(24) {
        let mut position = Position::new(Rules::RENJU);
        for _ in 0..plies {
            position.play(random_move(&position, rng).unwrap()).unwrap();
        }
        let analysis = Engine::new().analyze(
            &position,
            &Limits::new().depth(2).lines(3),
            &Stop::default(),
            |_| (),
        );
        book.keep(&position, &Found::new(&analysis.unwrap(), None, &[])).unwrap();
        let known = book.look(&position).unwrap();
        for turn in Symmetry::ALL {
            let stones = position.stones().map(|(point, stone)| (turn.apply(point, 15), stone));
            let turned = Position::from_stones(Rules::RENJU, stones, position.next()).unwrap();
            let other = book.look(&turned).unwrap();
            assert_eq!(other.moves.len(), known.moves.len());
            for value in &known.moves {
                assert_eq!(
                    other.of_move(turn.apply(value.point(), 15)).unwrap().score,
                    value.score
                );
            }
        }
    }
}

#[test]
fn a_refutation_deep_in_a_line_changes_the_verdict_at_its_start() {
    let (_folder, mut book) = empty_book();
    searched(&mut book, START, 20, None, &[("k7", 80), ("h9", 10)]);
    searched(&mut book, "h8 i9 j6 g9 k7", 19, None, &[("i5", -80), ("h9", -200)]);
    // By another order, and in a search that is shallower than those before it.
    searched(&mut book, "k7 i5 j6 g9 h8 i9", 9, None, &[("h9 a1", win(-8))]);
    assert_eq!(told(&mut book, START), "+10: h9 +10, k7 loss in 10");
    assert_eq!(told(&mut book, "h8 i9 j6 g9 k7 i5 h9"), "win in 7: a1 win in 7");
}

#[test]
fn a_position_is_lost_only_once_every_move_is() {
    let (_folder, mut book) = empty_book();
    searched(&mut book, START, 12, None, &[("k7", 5), ("h9", 0), ("a1", win(-4))]);
    searched(&mut book, "h8 i9 j6 g9 k7", 12, None, &[("h9", win(9))]);
    assert_eq!(told(&mut book, START), "+0: h9 +0, k7 loss in 10, a1 loss in 4");
    searched(&mut book, "h8 i9 j6 g9 h9", 12, Some("Rapfi"), &[("h10", win(5))]);
    assert_eq!(told(&mut book, START), "loss in 10?: k7 loss in 10, h9 loss in 6?, a1 loss in 4");

    // Nothing says that the moves which this search has not listed lose.
    searched(&mut book, "h8 h9 j6", 12, None, &[("k7", 5)]);
    searched(&mut book, "h8 h9 j6 k7", 12, None, &[("i7", win(9))]);
    assert_eq!(told(&mut book, "h8 h9 j6"), "-100: k7 loss in 10");
}

#[test]
fn a_proof_outlasts_a_claim_and_an_estimate_and_a_deep_result_a_shallow_one() {
    let (_folder, mut book) = empty_book();
    searched(&mut book, START, 20, None, &[("k7", 80)]);
    searched(&mut book, START, 8, None, &[("h9", 300), ("k7", -50)]);
    assert_eq!(told(&mut book, START), "+80: k7 +80, h9 +79");
    searched(&mut book, START, 5, Some("Rapfi"), &[("k7", win(9))]);
    assert_eq!(told(&mut book, START), "win in 9?: k7 win in 9?, h9 +300");
    searched(&mut book, "h8 i9 j6 g9 k7", 4, None, &[("h9", win(7))]);
    searched(&mut book, "h8 i9 j6 g9 k7", 60, None, &[("h9", 0)]);
    searched(&mut book, START, 60, Some("Rapfi"), &[("k7", win(3))]);
    assert_eq!(told(&mut book, START), "+300: h9 +300, k7 loss in 8");
}

#[test]
fn a_forbidden_move_is_not_taken_from_another_order() {
    let (_folder, mut book) = empty_book();
    searched(&mut book, "h8 a1 i8 a3 j9 a5 j8 a7 j10", 9, None, &[("k8", win(-4))]);
    assert_eq!(told(&mut book, "h8 a1 i8 a3 j9 a5 j10 a7"), "-: ");
    assert_eq!(told(&mut book, "h8 a1 i8 a3 j9 a5 j8 a7"), "win in 5: j10 win in 5");
}

#[test]
fn two_programs_write_at_once_and_lose_nothing() {
    let (folder, mut book) = empty_book();
    std::thread::scope(|scope| {
        for row in [1, 2] {
            let mut own = Book::at(folder.path().join(Book::FILE));
            scope.spawn(move || {
                for column in 'a'..='o' {
                    searched(&mut own, &format!("{START} {column}{row}"), 9, None, &[("k7", 0)]);
                }
            });
        }
    });
    assert_eq!(book.look(&after(START)).unwrap().moves.len(), 30);
}

/// A record of Rapfi's for renju, with points from the top left.
fn rapfi_record(black: &[u8], white: &[u8], label: u8, score: i16, depth: i16) -> Vec<u8> {
    let key = [&[2, 15, 15], black, white].concat();
    let value = [&[label][..], &score.to_le_bytes(), &(depth * 4 + 3).to_le_bytes()].concat();
    [&(key.len() as u16).to_le_bytes()[..], &key, &[5, 0], &value].concat()
}

#[test]
fn a_database_is_read_from_the_side_that_its_fields_take_and_a_cut_one_changes_nothing() {
    let records = [
        rapfi_record(&[7, 7, 9, 9], &[8, 6, 6, 6], 0xff, 35, 18),
        rapfi_record(&[7, 7, 9, 9, 10, 8], &[8, 6, 6, 6], 0xff, -20, 17),
        rapfi_record(&[7, 7, 9, 9, 7, 6], &[8, 6, 6, 6], b'l', 29_993, 9),
        rapfi_record(&[7, 7, 9, 9, 0, 14], &[8, 6, 6, 6], b'L', 0, 0),
    ];
    let bytes = [&[4, 0, 0, 0][..], &records.concat()].concat();
    let (folder, mut book) = empty_book();
    let file = folder.path().join("rapfi.db");
    for length in 0..bytes.len() {
        std::fs::write(&file, &bytes[..length]).unwrap();
        assert!(book.import(&file, |_| ()).is_err() && !book.exists());
    }
    let mut packed = lz4_flex::frame::FrameEncoder::new(std::fs::File::create(&file).unwrap());
    std::io::Write::write_all(&mut packed, &bytes).unwrap();
    packed.finish().unwrap();
    assert_eq!(book.import(&file, |_| ()).unwrap().read, 4);
    assert_eq!(told(&mut book, START), "+20?: k7 +20?, a1 loss in 222?, h9 loss in 8?");
}

#[test]
fn a_databases_comments_and_labels_become_one_tree() {
    let with_text = |black: &[u8], white: &[u8], text: &[u8]| {
        let mut record = rapfi_record(black, white, 0xff, 0, 0);
        let length = record.len() - 7;
        record[length] += text.len() as u8;
        [&record[..], text].concat()
    };
    // By distance from the centre, i7 would come before j6.
    let records = [
        with_text(&[7, 7, 9, 9, 8, 8], &[8, 6, 6, 6], b"\xba\xda\xca\xa4"),
        with_text(&[7, 7, 9, 9], &[8, 6, 6, 6], b"@BTXT@A8A1\0\n0Ec\x08one\x08two"),
    ];
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("yixin.db");
    std::fs::write(&file, [&[2, 0, 0, 0][..], &records.concat()].concat()).unwrap();
    let (trees, doubt) = notes(&file, Some(encoding_rs::GBK)).unwrap();
    let (tree, line) = (&trees[0], trees[0].main_line().collect::<Vec<_>>());
    assert_eq!((trees.len(), doubt, tree.has_forks(), line.len()), (1, None, false, 6));
    assert_eq!(tree.game_at(line[4]).unwrap().position(), &after(START));
    let labels: Vec<_> = tree.labels(line[4]).iter().map(|(at, it)| format!("{at} {it}")).collect();
    assert_eq!(labels, ["k7 A1", "a1 c"]);
    assert_eq!([4, 5].map(|it| tree.comment(line[it]).unwrap()), ["one\ntwo", "黑胜"]);
}

#[test]
fn the_work_of_another_book_is_backed_up_into_this_one() {
    let ((_one, mut book), (_other, mut other)) = (empty_book(), empty_book());
    searched(&mut book, START, 20, None, &[("k7", 80), ("h9", 10)]);
    searched(&mut other, "h8 g9 f6 i9 e7", 9, None, &[("h9", win(9))]);
    assert_eq!(book.import(other.path(), |_| ()).unwrap().read, 2);
    assert_eq!(told(&mut book, START), "+10: h9 +10, k7 loss in 10");
}

#[test]
fn a_book_of_the_first_version_opens_whole_and_other_files_are_left_alone() {
    let (_folder, mut book) = empty_book();
    let first = std::fs::read("tests/fixtures/book-v1.sqlite").unwrap();
    std::fs::write(book.path(), &first).unwrap();
    assert_eq!(told(&mut book, "h8 g9 f6 i9"), "+10: h9 +10, e7 loss in 10?");

    let mut later = first;
    later[63] = 2;
    for (bytes, error) in
        [(&later[..], BookError::LaterVersion(2)), (&[7; 999], BookError::NotABook)]
    {
        let (_folder, mut book) = empty_book();
        std::fs::write(book.path(), bytes).unwrap();
        assert_eq!(book.open(), Err(error));
        assert!(std::fs::read(book.path()).unwrap() == bytes);
    }
}

#[test]
fn an_export_has_the_positions_to_which_the_book_knows_no_way() {
    let (_folder, mut book) = empty_book();
    searched(&mut book, START, 20, None, &[("k7", 80), ("h9", win(-8))]);
    let (record, count) = book.export(&Game::new(Rules::RENJU)).unwrap();
    let end = record.main_line().nth(4).unwrap();
    let labels: Vec<_> = record.labels(end).into_iter().map(|(_, label)| label).collect();
    assert_eq!((count, labels), (3, vec!["60%".to_owned(), "L4".to_owned()]));
    assert_eq!(record.game_at(end).unwrap().position().key(), after(START).key());
    assert!(record.write(Format::Sgf).losses.is_empty());
}

fn grow(book: &mut Book, work: &mut dyn Work, positions: usize) -> usize {
    let (equipment, stop) = (&Equipment::default(), &Stop::default());
    let growth =
        Growth { equipment, workers: 1, time: None, each: Duration::from_millis(15), stop };
    let mut report =
        |_: &mut Book, now: Progress| _ = (now.positions >= positions).then(|| stop.stop());
    growth.run(book, work, &mut report).unwrap().positions
}

#[test]
fn growth_ends_with_a_proof_and_otherwise_searches_each_of_the_best_fifths() {
    let (_folder, mut book) = empty_book();
    let won = "h8 a1 i8 a3 j8 a5";
    assert!(grow(&mut book, &mut Frontier::new(after(won), None), 99) < 99);
    assert!(told(&mut book, won).starts_with("win in 3: "));

    let root = after("h8 i9 f6 g9");
    assert_eq!(grow(&mut book, &mut Frontier::new(root.clone(), Some(10)), 12), 12);
    assert!(book.look(&root).unwrap().distinct(&root).len() >= 12);
}

#[test]
fn fifths_from_the_empty_board_begin_with_the_26_openings() {
    let ((_folder, mut book), mut frontier) = (empty_book(), Frontier::new(after(""), Some(10)));
    let tasks = std::iter::from_fn(|| frontier.next(&mut book, 1).unwrap());
    let mut counts = [0; 4];
    tasks.for_each(|task| counts[task.position.stone_count()] += 1);
    assert_eq!(counts, [1, 1, 2, 26]);
}

#[test]
fn the_frontier_follows_the_best_line_and_then_what_could_replace_it() {
    let (_folder, mut book) = empty_book();
    searched(&mut book, START, 20, None, &[("k7", 80), ("h9", 50), ("a1", -400)]);
    let mut frontier = Frontier::new(after(START), None);
    let mut next = || {
        let task = frontier.next(&mut book, 1).unwrap()?;
        let new = task.position.stones().filter(|&(at, _)| after(START).stone_at(at).is_none());
        Some(format!("{}/{}", join_points(new.map(|(point, _)| point)), task.skipped.len()))
    };
    assert_eq!(std::iter::from_fn(&mut next).collect::<Vec<_>>(), ["k7/0", "h9/0", "a1/0", "/3"]);
}

#[test]
fn a_check_lists_the_verdicts_that_a_proof_refutes() {
    let sgf = "(;SZ[15]RU[Renju]AB[hh][ih][jh]AW[aa][ac][ae]PL[W]LB[kh:c](;W[ag]TE[1];B[kh]BM[1])(;W[gh]))";
    let record = record::read(sgf.as_bytes(), &Hints::default()).unwrap().get(0).unwrap();
    let ((_folder, mut book), mut library) = (empty_book(), Library::new(&record));
    grow(&mut book, &mut library, 99);
    let refuted = library.refutations(&mut book).unwrap();
    let refuted: Vec<_> =
        refuted.iter().map(|it| (it.value.point().to_string(), it.said)).collect();
    assert_eq!(refuted, [("a9".into(), Said::Good), ("k8".into(), Said::Bad)]);
}

/// Prints how long a book of `POSITIONS` takes to open and to answer; see docs/measurements.md.
#[test]
#[ignore = "a benchmark"]
fn benchmark() {
    use std::time::Instant;
    let count: usize = std::env::var("POSITIONS").map_or(10_000_000, |it| it.parse().unwrap());
    let (rng, (_folder, mut book)) = (&mut Rng::with_seed(1), empty_book());
    let mut asked = Vec::new();
    for plies in (6..26).cycle().take(200) {
        let mut position = Position::new(Rules::RENJU);
        while position.stone_count() < plies {
            let _ = position.play(Point::new(rng.u8(..15), rng.u8(..15)));
        }
        let limits = Limits::new().depth(1).lines(12);
        let analysis = Engine::new().analyze(&position, &limits, &Stop::default(), |_| ());
        book.keep(&position, &Found::new(&analysis.unwrap(), None, &[])).unwrap();
        asked.push(position);
    }
    // The others are copies under random keys, in the same twenty layers.
    let filling = format!(
        "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < {count})
         INSERT OR IGNORE INTO positions
         SELECT (7 << 56) + i * ((20 << 56) / {count}) + abs(random() % 1000000), stones, searched, rest, backed_up
         FROM n, (SELECT * FROM positions WHERE key > 16 << 56 LIMIT 1)"
    );
    let path = book.path().to_owned();
    drop(book);
    rusqlite::Connection::open(&path).unwrap().execute_batch(&filling).unwrap();

    let (start, mut book) = (Instant::now(), Book::at(&path));
    book.open().unwrap();
    println!("{} MB opened in {:?}", path.metadata().unwrap().len() / 1_000_000, start.elapsed());
    let mut look = |position| {
        let start = Instant::now();
        assert!(!book.look(position).unwrap().moves.is_empty());
        start.elapsed()
    };
    let mut times: Vec<_> = asked.iter().map(&mut look).collect();
    times.sort_unstable();
    println!("a board: {:?} as a rule, and {:?} at most", times[100], times[199]);
}
