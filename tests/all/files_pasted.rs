//! What the program prints is read again, and the files that players reported give their answers.

use std::collections::BTreeSet;

use gomoku::game::{Game, Rules};
use gomoku::record::Record;
use serde_json::Value;

#[track_caller]
fn read(text: &str) -> Record {
    text.parse().expect(text)
}

/// What the program prints, with a data folder of its own.
fn printed<'a>(args: impl IntoIterator<Item = &'a str>) -> String {
    let home = tempfile::tempdir().unwrap();
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("gomoku");
    let output = command
        .env("GOMOKU_HOME", home.path())
        .env("LC_ALL", "C.UTF-8")
        .args(args)
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn what_show_prints_is_read_again() {
    let mut rng = fastrand::Rng::with_seed(1);
    let sizes = (3..=26).chain([3; 11]).flat_map(|size| [(size, None), (size, Some("--ascii"))]);
    let languages = ["en", "de", "ja", "ko", "ru", "zh"].map(|it| [it; 2]).concat();
    for ((size, charset), language) in sizes.zip(languages.into_iter().cycle()) {
        let rules = Rules::new(size, size.min(5)).unwrap();
        let (mut game, mut points) = (Game::new(rules), rules.points().collect::<Vec<_>>());
        rng.shuffle(&mut points);
        points.truncate(rng.usize(..=points.len()));
        points.retain(|&point| game.play(point).is_ok());
        let list = points.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        let size = size.to_string();
        let args = ["show", "--lang", language, "--size", &size, "--moves", &list];
        let shown = printed(args.into_iter().chain(charset));

        let record = read(&shown);
        let again = record.game();
        assert!(again.position().stones().eq(game.position().stones()), "{shown}");
        assert_eq!((again.rules(), again.to_move()), (rules, game.to_move()), "{shown}");
        assert!(record.notes().is_empty(), "{shown}{:?}", record.notes());
    }
    let renju = read(&printed(["show", "--rule", "renju", "--moves", "h8 a1 i8 a3 j9 a5 j10 a7"]));
    assert_eq!(renju.game().position().forbidden().len(), 1);
}

#[test]
fn reported_files_give_their_answers() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/reported");
    let Ok(table) = std::fs::read_to_string(format!("{folder}/expected.tsv")) else {
        return eprintln!("skipped: {folder} is not here");
    };
    for row in table.lines().skip(1) {
        let [file, command, fields] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let path = format!("{folder}/{file}");
        let answer = printed(command.split(' ').chain([&path, "--json"]));
        let [answer, expected] = [&answer, fields].map(|it| serde_json::from_str(it).unwrap());
        assert_has(&answer, &expected, false, row);
    }
}

/// Set-up stones may come in any order.
fn assert_has(answer: &Value, expected: &Value, is_set_up: bool, row: &str) {
    let sorted = |list: &[Value]| list.iter().map(Value::to_string).collect::<BTreeSet<_>>();
    match (answer, expected) {
        (_, Value::Object(fields)) => {
            for (name, value) in fields {
                assert_has(&answer[name], value, is_set_up || name == "setup", row);
            }
        }
        (Value::Array(own), Value::Array(other)) if is_set_up => {
            assert_eq!(sorted(own), sorted(other), "{row}");
        }
        _ => assert_eq!(answer, expected, "{row}"),
    }
}
