use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::ops::ControlFlow;
use std::path::Path;

use fastrand::Rng;

use super::database::Date;
use super::*;
use crate::game::{Game, Ply, Point, Position, Rule, Rules, Stone};
use crate::record::{self, Format, Hints, Record};

fn load(paths: &[&Path]) -> Database {
    let paths = paths.iter().map(Into::into).collect();
    let loaded = Sources { paths, ..Sources::default() }.load(|_| ControlFlow::<()>::Continue(()));
    loaded.continue_value().unwrap()
}

fn folder_of(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn position(sgf: &str) -> Position {
    let games = record::read(format!("(;{sgf})").as_bytes(), &Hints::default()).unwrap();
    games.get(0).unwrap().game().position().clone()
}

/// The number of games, and each move with its number.
fn rows(database: &Database, sgf: &str) -> String {
    let report = database.search(&database.select(&Filter::default()), &position(sgf));
    let moves = report.moves.iter().map(|next| format!(" {}:{}", next.ply, next.tally.games));
    report.tally.games.to_string() + &moves.collect::<String>()
}

/// The eight images of a point on 7×7, by turning and mirroring.
fn images(point: Point) -> Vec<Point> {
    let turns = std::iter::successors(Some(point), |at| Some(Point::new(at.col(), 6 - at.row())));
    turns.take(4).flat_map(|at| [at, Point::new(at.row(), 6 - at.col())]).collect()
}

/// Close to the centre, so that games transpose into each other, and with some passes.
fn random_game(rng: &mut Rng) -> Game {
    let mut game = Game::new(Rules::new(7, 5).unwrap());
    for _ in 0..rng.usize(..9) {
        if rng.u8(..20) == 0 {
            game.pass_to(game.position().next().opponent());
        }
        let _ = game.play(Point::new(rng.u8(2..5), rng.u8(2..5)));
    }
    game
}

type Stones = BTreeSet<(Point, usize)>;

/// Each position of a game, as its stones under each symmetry and its side to move, with the ply after it.
fn all_positions(game: &Game) -> Vec<(Vec<Stones>, Stone, Option<Ply>)> {
    let plies = game.plies();
    let after = |played: usize| {
        let stones = || plies[..played].iter().filter_map(|ply| ply.as_move());
        let image =
            |index: usize| stones().map(move |it| (images(it.point)[index], it.stone.index()));
        let images = (0..8).map(|index| image(index).collect()).collect();
        (images, Stone::BOTH[played % 2], plies.get(played).copied())
    };
    (0..=plies.len()).map(after).collect()
}

#[test]
fn counts_are_those_of_a_naive_scan() {
    let mut rng = Rng::with_seed(1);
    let results = [
        ("B+", GameResult::Won(Stone::Black)),
        ("W+R", GameResult::Won(Stone::White)),
        ("0", GameResult::Drawn),
        ("?", GameResult::Unknown),
    ];
    let (mut sgf, mut games) = (String::new(), Vec::new());
    for _ in 0..400 {
        let (game, (text, result)) = (random_game(&mut rng), rng.choice(results).unwrap());
        let (mut record, year) = (Record::from_game(&game), rng.u16(2000..2004));
        let root = record.properties_mut(record.root());
        root.set("RE", text);
        root.set("DT", year.to_string());
        sgf += &record.write(Format::Sgf).into_text();
        games.push((all_positions(&game), result, year));
    }
    let database = load(&[folder_of(&[("all.sgf", &sgf)]).path()]);
    let selection = database.select(&Filter { years: Years::parse("2001-"), ..Filter::default() });

    let mut deep_hits = 0;
    for _ in 0..200 {
        let asked = random_game(&mut rng);
        let (own, to_move, _) = all_positions(&asked).pop().unwrap();
        let (mut all, mut by_move) = (Tally::default(), BTreeMap::<BTreeSet<_>, Tally>::new());
        for (positions, result, _) in games.iter().filter(|(.., year)| *year >= 2001) {
            let found = positions.iter().find(|it| it.1 == to_move && it.0.contains(&own[0]));
            let Some((turned, _, next)) = found else { continue };
            all.add(*result);
            if let Some(next) = next {
                let fitting = (0..8).filter(|&index| turned[index] == own[0]);
                let equal = fitting.map(|index| next.point.map(|point| images(point)[index]));
                by_move.entry(equal.collect()).or_default().add(*result);
            }
        }
        let report = database.search(&selection, asked.position());
        assert_eq!((report.tally, report.hits.len()), (all, all.games), "{:?}", asked.plies());
        assert_eq!(report.moves.len(), by_move.len());
        for (equal, tally) in by_move {
            let row = report.moves.iter().find(|next| equal.contains(&next.ply.point));
            assert_eq!(row.unwrap().tally, tally);
        }
        deep_hits += if asked.moves().len() >= 3 { all.games } else { 0 };
    }
    assert!(deep_hits > 100, "{deep_hits}");
}

#[test]
fn equal_moves_are_one_row_under_the_name_that_books_use() {
    let folder = folder_of(&[("a.txt", "h8 g8 g9 1-0\nh8 h7 g7 0-1\nh8 g7 h9 1-0\nh8 i8 1-0")]);
    let database = load(&[folder.path()]);
    assert_eq!(rows(&database, ";B[hh]"), "4 h9:3 i9:1");
    assert_eq!(rows(&database, ";B[hh];W[hg]"), "3 i9:2");
    assert_eq!(rows(&database, ";B[hh];W[ig]"), "1 h7:1");
}

#[test]
fn a_game_that_is_set_up_begins_at_its_diagram() {
    let folder = folder_of(&[("a.sgf", "(;AB[hh][ii]AW[hg];W[aa];W[bb])")]);
    let database = load(&[folder.path()]);
    assert_eq!(rows(&database, ""), "0");
    assert_eq!(rows(&database, ";B[ii];W[hg];B[hh]"), "1 a15:1");
    assert_eq!(rows(&database, ";B[ii];W[hg];B[hh];W[aa]"), "1 pass:1");
    assert_eq!(rows(&database, ";B[ii];W[hg];B[hh];W[aa];B[]"), "1 b14:1");
}

#[test]
fn broken_games_are_named_and_hide_no_others() {
    let folder = folder_of(&[
        ("a.sgf", "(;B[hh])(;B[hh];W[hh])(;B[hh])(;SZ[19];B[jj])"),
        ("deep/b.psq", "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,9,0\n"),
        ("deep/c.sgf", "nothing"),
        ("deep/notes.txt", "nothing"),
        ("photo.jpg", "h8 i9"),
        (".hidden/d.sgf", "(;B[hh])"),
    ]);
    let root = folder.path();
    #[cfg(unix)]
    std::os::unix::fs::symlink(root, root.join("deep/up")).unwrap();
    let database = load(&[root, &root.join("deep/../a.sgf"), &root.join("gone")]);
    let name = |path: &Path| path.file_name().unwrap().to_string_lossy().into_owned();
    let broken: Vec<_> = database.broken.iter().map(|it| (name(&it.path), it.number)).collect();
    assert_eq!(broken, [("gone".into(), None), ("c.sgf".into(), None), ("a.sgf".into(), Some(2))]);
    assert!(database.passed_over.iter().map(|it| name(it)).eq(["photo.jpg", "notes.txt"]));
    let report = database.search(&database.select(&Filter::default()), &position(""));
    assert_eq!((report.tally.games, report.on_other_boards), (3, 1));
}

#[test]
fn filters_take_whole_names_first_and_then_parts() {
    let mut sgf = String::new();
    for (black, white, event, date, rule) in [
        ("Li Yi", "Player B", "World Cup", "2019-08-01", "Soosyrv-8"),
        ("Player B", "Li Yitong", "Club evening", "1.2.2015", "Taraguchi-10"),
        ("Player C", "Li Yi", "World Cup 2", "", "Freestyle"),
    ] {
        write!(sgf, "(;PB[{black}]PW[{white}]EV[{event}]DT[{date}]RU[{rule}];B[hh])").unwrap();
    }
    let database = load(&[folder_of(&[("a.sgf", &sgf)]).path()]);
    let numbers = |change: fn(&mut Filter)| {
        let mut filter = Filter::default();
        change(&mut filter);
        let selection = database.select(&filter);
        selection.games.iter().map(|&id| database.details(id).number).collect::<Vec<_>>()
    };
    assert_eq!(numbers(|it| it.player = "yi, LI".into()), [1, 3]);
    assert_eq!(numbers(|it| it.player = "li y".into()), [1, 2, 3]);
    assert_eq!(numbers(|it| it.black = "li yi".into()), [1]);
    assert_eq!(numbers(|it| it.white = "yit".into()), [2]);
    assert_eq!(numbers(|it| it.event = "world".into()), [1, 3]);
    assert_eq!(numbers(|it| it.years = Years::parse("-2018")), [2]);
    assert_eq!(numbers(|it| it.rule = "Renju".into()), [1, 2]);
    assert_eq!(numbers(|it| it.rule = "soosorv-8".into()), [1]);
}

#[test]
fn names_are_found_as_they_are_typed_and_in_their_own_script() {
    let sgf = "(;PB[Jan Dvořák]PW[Иван Фёдоров];B[hh])(;PB[Łukasz]EV[ＶＣＦ Café];B[hh])";
    let rif = r#"<database><player id="1" name="Ming" surname="Wang" native_name="王明"/>
        <player id="2" name="Ming" surname="Wang" native_name="汪明"/><player id="3" native_name="李"/>
        <tournament id="1" start="0000-00-00" end="2018-02-03" year="2001"/>
        <tournament id="2" year="2019" month="3"/><tournament id="3" start="" year="2019"/>
        <game black="1" tournament="1"><move>h8</move></game>
        <game black="2" tournament="3"><move>h8</move></game>
        <game black="3" tournament="2"><move>h8</move></game></database>"#;
    let database = load(&[folder_of(&[("a.sgf", sgf), ("b.rif", rif)]).path()]);
    let found = |filter: Filter| {
        let games = database.select(&filter).games;
        games.iter().map(|&id| database.details(id).number).collect::<Vec<_>>()
    };
    let player = |name: &str| found(Filter { player: name.into(), ..Filter::default() });
    for name in ["dvorak", "DVOŘÁK", "Федоров", "fedorov ivan", "王明", "王"] {
        assert_eq!(player(name), [1], "{name}");
    }
    assert_eq!([player("Lukasz"), player("wang ming"), player("李")], [&[2][..], &[2, 1], &[3]]);
    assert_eq!(found(Filter { event: "vcf cafe".into(), ..Filter::default() }), [2]);
    let of_year = |year| found(Filter { years: Years::parse(year), ..Filter::default() });
    assert_eq!([of_year("2018"), of_year("2019")], [&[1][..], &[3, 2]]);
}

#[test]
fn the_games_of_one_rule_count() {
    let sgf = "(;RU[Standard]RE[W+];B[hh])(;RU[Renju]RE[B+];B[hh])(;RU[Renju]RE[B+];B[aa])";
    let database = load(&[folder_of(&[("a.sgf", sgf)]).path()]);
    let counted = |board: &str, rule: &str| {
        let selection = database.select(&Filter { rule: rule.into(), ..Filter::default() });
        let report = database.search(&selection, &position(&format!("RU[{board}]")));
        (report.rule, report.tally.black, report.tally.white, report.under_other_rules)
    };
    assert_eq!(counted("Standard", ""), (Some(Rule::Standard), 0, 1, 2));
    assert_eq!(counted("Freestyle", ""), (Some(Rule::Renju), 2, 0, 1));
    assert_eq!(counted("Renju", "standard"), (Some(Rule::Standard), 0, 1, 0));
    assert_eq!(counted("Renju", "All"), (None, 2, 1, 0));
}

#[test]
fn a_game_in_two_files_counts_once() {
    let game = "(;PB[A]DT[2020-01-02]RE[B+];B[hh];W[hg])";
    let others =
        [("PB[A]", "PB[B]"), ("01-02", "01-03"), ("B+", "W+"), ("hg", "ig"), ("PB", "RO[2]PB")];
    let others = others.map(|(own, other)| game.replace(own, other)).concat();
    let annotated = game.replace("2020-01-02", "2020.01.02").replace("[hg]", "[hg]C[Good.]");
    let files =
        [("a.sgf", &game.repeat(2)), ("b.sgf", &(annotated + &others)), ("c.sgf", &game.repeat(3))];
    let database = load(&[folder_of(&files.map(|(name, text)| (name, text.as_str()))).path()]);
    let copied = database.copied.as_ref().unwrap();
    assert_eq!((database.len(), copied.count), (3 + 5, 3));
    assert!(copied.path.ends_with("b.sgf"));
}

#[test]
fn years_and_dates_are_read_as_people_write_them() {
    for text in ["2019", "2015-2019", "2015-", "-2019"] {
        assert_eq!(Years::parse(text).unwrap().to_string(), text);
    }
    assert_eq!(["", "-", "19", "2019-2015", "x"].map(Years::parse), [const { None }; 5]);
    assert_eq!(Date::parse("20050801"), Date::parse("2005.08.01 10:00"));
    assert!(Date::parse("2005-08-01") > Date::parse("1.9.2005"));
    assert_eq!(["????.??.??", "0000-00-00"].map(Date::parse), [None, None]);
}

#[test]
fn a_game_opens_whole_unless_its_file_has_changed() {
    let folder = folder_of(&[("a.sgf", "(;B[hh]C[kept])")]);
    let database = load(&[folder.path()]);
    let record = database.record(GameId(0)).unwrap();
    assert_eq!(record.comment(record.root()).unwrap(), "kept");
    fs::write(folder.path().join("a.sgf"), "(;B[aa])").unwrap();
    assert!(matches!(database.record(GameId(0)), Err(GameError::Changed(_))));
}

#[test]
fn a_score_is_rounded_and_leaves_out_games_with_no_result() {
    let tally = Tally { games: 9, black: 2, draw: 0, white: 1 };
    assert_eq!(Stone::BOTH.map(|stone| tally.score(stone)), [Some(67), Some(33)]);
    assert_eq!(Tally { games: 1, ..Tally::default() }.score(Stone::Black), None);
}
