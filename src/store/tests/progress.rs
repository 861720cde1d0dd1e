use std::fs;

use jiff::civil::date;
use tempfile::TempDir;

use crate::coach::{Entry, Event, Filter, Subject, Summary, Training};
use crate::store::progress::{FILE, Progress};
use crate::store::{Player, SavedGame, UnreadLines};

/// Every later release must read these.
const VERSION_1: &str = include_str!("../../../tests/fixtures/progress-v1.jsonl");
const WITH_FAILURES: &str = include_str!("../../../tests/fixtures/progress-v1-failed.jsonl");
const WITH_RATING: &str = include_str!("../../../tests/fixtures/progress-v1-rated.jsonl");
const VERSION_2: &str = include_str!("../../../tests/fixtures/progress-v2.jsonl");

fn holding(text: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(FILE), text).unwrap();
    folder
}

fn load(text: &str) -> Progress {
    Progress::load(holding(text).path()).unwrap()
}

#[test]
fn version_1_keeps_its_puzzles_its_missed_wins_and_the_rating_that_it_showed() {
    let Progress { career, unread, .. } = load(&[VERSION_1, WITH_FAILURES, WITH_RATING].concat());
    assert_eq!((unread, career.missed_wins().count()), (None, 1));
    let training = Training::new(Subject::Gomoku, &career, date(2027, 1, 3));
    assert_eq!((training.rating(), training.share(Filter::default()).done), (668, 2));
    assert_eq!(training.next(Filter::default(), None), Some(1), "the failed one comes back");
}

#[test]
fn version_2_is_read_and_written_as_it_always_was() {
    let Progress { career, unread, .. } = load(VERSION_2);
    let summary = Summary::of(&career, Subject::Gomoku, date(2027, 1, 5));
    let Summary { games, days_in_a_row, puzzle_rating, puzzles_due, .. } = summary;
    assert_eq!((unread, games, days_in_a_row, puzzle_rating, puzzles_due), (None, 1, 2, 380, 1));
    assert_eq!((summary.rating.unwrap().value(), summary.habits.len()), (841, 1));
    assert!(career.stakes(u64::MAX).is_some() && career.problem("33cc33cc33cc33cc").is_solved);
    assert_eq!(career.prepared("44bb44bb44bb44bb offers").unwrap().due(), Some(date(2027, 1, 5)));

    let copy = holding("");
    for day in [date(2027, 1, 3), date(2027, 1, 4)] {
        let entry = |event: &Event| Entry { date: Some(day), event: event.clone() };
        Progress::append(copy.path(), &career.events_on(day).map(entry).collect::<Vec<_>>())
            .unwrap();
    }
    assert_eq!(fs::read_to_string(copy.path().join(FILE)).unwrap(), VERSION_2);
}

#[test]
fn a_file_that_an_editor_has_saved_reads_the_same() {
    let saved = format!("\u{feff}{}\r\n\r\n", VERSION_2.replace('\n', " \r\n"));
    assert_eq!(load(&saved).career, load(VERSION_2).career);
}

#[test]
fn every_line_that_is_passed_over_is_counted() {
    for (sound, damaged) in [
        ("a1 a2", "z9 a2"),
        ("260.25", "-1"),
        ("2027-01-03\",\"drill", "2027-02-30\",\"drill"),
        ("\"daily\"", "\"weekly\""),
        ("hinted", "guessed"),
    ] {
        let text = VERSION_2.replace(sound, damaged) + "\n[]\n{\"version\":3}";
        let unread = load(&text).unread;
        assert!(
            matches!(unread, Some(UnreadLines::Several { more: 2, .. })),
            "{damaged}: {unread:?}"
        );
    }
}

#[test]
fn a_line_that_was_cut_short_is_kept_and_spoils_no_other() {
    let folder = holding(r#"{"version":1,"sol"#);
    let entry = Entry { date: Some(date(2027, 1, 3)), event: Event::Drill { id: "a".into() } };
    Progress::append(folder.path(), &[entry]).unwrap();
    let Progress { career, unread, .. } = Progress::load(folder.path()).unwrap();
    assert!(career.has_done("a") && unread == Some(UnreadLines::One(1)));
}

#[test]
fn the_games_of_earlier_releases_are_taken_from_their_saves_once() {
    let folder = holding(VERSION_1);
    let players = [Player::Person { name: None }, Player::Computer { level: 3 }];
    let won = SavedGame { players, ..super::game_of("a1 a2 b1 b2 c1 c2 d1 d2 e1") };
    fs::create_dir(folder.path().join("games")).unwrap();
    fs::write(folder.path().join("games/won.sgf"), won.to_sgf()).unwrap();
    for unwritten_games in [1, 0] {
        let Progress { career, unwritten, .. } = Progress::load(folder.path()).unwrap();
        assert_eq!((unwritten.len(), career.games(Subject::Gomoku).count()), (unwritten_games, 1));
        assert_eq!(career.levels_beaten(Subject::Gomoku), [3].into());
        Progress::append(folder.path(), &unwritten).unwrap();
    }
}
