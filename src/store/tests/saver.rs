use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::game_of;
use crate::game::{Reason, Seat, join_points};
use crate::store::HostedAt;
use crate::store::latest::{Kind, Latest};
use crate::store::{Hosting, Player, SaveTo, SavedGame, StoreError, saves};

/// A saver with its reports.
struct Saver(crate::store::Saver, Receiver<Result<PathBuf, StoreError>>);

fn saver_in(folder: &Path) -> Saver {
    let (folder, (report, reports)) = (folder.to_owned(), mpsc::channel());
    let report = move |_, written| drop(report.send(written));
    Saver(crate::store::Saver::start_in(move || Ok(folder.clone()), report), reports)
}

fn save_game(saver: &Saver, game: SavedGame) -> bool {
    saver.1.try_iter().for_each(drop);
    saver.0.save(0, Box::new(game));
    saver.1.recv_timeout(Duration::from_secs(30)).unwrap().is_ok()
}

fn save(saver: &Saver, moves: &str) -> bool {
    save_game(saver, game_of(moves))
}

/// The moves of every save, sorted.
fn saved(folder: &Path) -> Vec<String> {
    let listing = saves::list_in(folder);
    assert!(listing.damaged.is_empty(), "{listing:?}");
    let moves = |path: &Path| join_points(saves::load(path).unwrap().contest.game().points());
    let mut games: Vec<_> = listing.games.iter().map(|game| moves(&game.path)).collect();
    games.sort();
    games
}

fn only_save(folder: &Path) -> PathBuf {
    let [game] = &saves::list_in(folder).games[..] else { panic!("{:?}", saved(folder)) };
    game.path.clone()
}

#[test]
fn each_game_gets_one_file() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("games");
    let saver = saver_in(&folder);
    assert!(save(&saver, "a1") && save(&saver, "a1 a2"));
    saver.0.begin(SaveTo::NewFile);
    assert!(save(&saver, "b1"));
    drop(saver);
    assert_eq!(saved(&folder), ["a1 a2", "b1"]);
    assert_eq!(fs::read_dir(folder.join(".running")).unwrap().count(), 0);
}

#[test]
fn two_copies_that_resume_one_game_keep_both_continuations() {
    let home = tempfile::tempdir().unwrap();
    assert!(save(&saver_in(home.path()), "a1"));
    let path = only_save(home.path());
    let [one, other] = [(); 2].map(|()| saver_in(home.path()));
    for copy in [&one, &other] {
        copy.0.begin(SaveTo::File(path.clone()));
        assert!(save(copy, "a1"));
    }
    assert_eq!(saved(home.path()), ["a1"], "looking makes no copy");
    assert!(save(&other, "a1 c3") && save(&one, "a1 b2") && save(&other, "a1 c3 c4"));
    assert_eq!(saved(home.path()), ["a1 b2", "a1 c3 c4"]);
    assert_eq!(saves::load(&path).unwrap(), game_of("a1 b2"));
}

#[test]
fn a_file_that_changed_meanwhile_is_not_overwritten() {
    let home = tempfile::tempdir().unwrap();
    let [first, second] = [(); 2].map(|()| saver_in(home.path()));
    assert!(save(&first, "a1"));
    second.0.begin(SaveTo::File(only_save(home.path())));
    second.0.flush()();
    assert!(save(&first, "a1 b2"));
    drop(first);
    assert!(save(&second, "a1 c3"));
    assert_eq!(saved(home.path()), ["a1 b2", "a1 c3"]);
}

#[test]
fn a_reader_never_sees_half_a_file() {
    let home = tempfile::tempdir().unwrap();
    let saver = saver_in(home.path());
    assert!(save(&saver, "a1"));
    let path = only_save(home.path());
    let writer =
        std::thread::spawn(move || (0..40).all(|n| save(&saver, ["a1", "a1 b2 c3"][n % 2])));
    while !writer.is_finished() {
        saves::load(&path).unwrap();
    }
    assert!(writer.join().unwrap());
}

#[test]
fn a_failing_disk_is_tried_again_unasked() {
    let home = tempfile::tempdir().unwrap();
    // A file in the folder's place stops root too, as permissions would not.
    let folder = home.path().join("games");
    fs::write(&folder, "").unwrap();
    let saver = saver_in(&folder);
    assert!(!save(&saver, "a1") && !save(&saver, "a1 b2"));
    fs::remove_file(&folder).unwrap();
    let mut reports = (0..5).map(|_| saver.1.recv_timeout(Duration::from_secs(30)).unwrap());
    assert_eq!(reports.find_map(Result::ok), Some(only_save(&folder)));
    assert_eq!(saved(&folder), ["a1 b2"]);
}

#[test]
fn the_codes_of_a_hosted_game_stay_out_of_its_sgf() {
    let home = tempfile::tempdir().unwrap();
    let [listen, code, watch_code] = ["127.0.0.1:1", "secret-one", "secret-two"].map(str::to_owned);
    let game = SavedGame {
        hosting: Some(Hosting { place: HostedAt::Address { listen }, code, watch_code }),
        ..game_of("a1")
    };
    assert!(save_game(&saver_in(home.path()), game.clone()));
    let (path, _) = Latest::find_in(home.path(), Kind::Hosted, |_| true).game.unwrap();
    assert_eq!(saves::load(&path).unwrap(), game);
    assert!(!fs::read_to_string(&path).unwrap().contains("secret"));
    let beside = saves::hosting_path(&path);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&beside.metadata().unwrap()) & 0o777, 0o600);
    saves::delete(&path).unwrap();
    assert!(!path.exists() && !beside.exists());
}

/// A game against a host who plays black.
fn joined(moves: &str, host: &str) -> SavedGame {
    let mut game = game_of(moves);
    game.players[0] = Player::Remote { name: host.into() };
    game
}

/// How many files there are after each game has been saved by a program of its own.
fn files_after(games: [SavedGame; 2]) -> usize {
    let home = tempfile::tempdir().unwrap();
    for game in games {
        let saver = saver_in(home.path());
        saver.0.begin(SaveTo::EarlierSave);
        assert!(save_game(&saver, game));
    }
    saved(home.path()).len()
}

#[test]
fn a_guest_goes_on_in_its_earlier_save_of_the_same_game_and_no_other() {
    let resigned = |mut game: SavedGame| {
        game.contest.forfeit(Seat::First, Reason::Resignation);
        game
    };
    let game = |moves| joined(moves, "Host");
    for (earlier, now, files) in vec![
        (game("a1 b1"), game("a1 b1"), 1),
        (game("a1 b1"), game("a1 b1 c1"), 1),
        (game("a1 b1"), game("a1"), 1),
        (game("a1 b1"), resigned(game("a1 b1")), 1),
        (resigned(game("a1 b1")), resigned(game("a1 b1")), 1),
        (resigned(game("a1 b1")), game("a1 b1"), 2),
        (game("a1 b1 c1"), game("a1"), 2),
        (game("a1 b1"), game("a2 b1"), 2),
        (game("a1 b1"), joined("a1 b1", "North"), 2),
    ] {
        assert_eq!(files_after([earlier.clone(), now]), files, "{earlier:?}");
    }
}

#[test]
fn a_hosted_game_replaces_only_a_hosted_game_without_a_move() {
    let hosted = |moves, code: &str| {
        let hosting = Hosting {
            place: HostedAt::Address { listen: "127.0.0.1:1".into() },
            code: code.into(),
            watch_code: "w".into(),
        };
        SavedGame { hosting: Some(hosting), ..joined(moves, "Guest") }
    };
    assert_eq!(files_after([hosted("", "one"), hosted("", "two")]), 1);
    assert_eq!(files_after([hosted("a1", "one"), hosted("a1", "two")]), 2);
}

#[test]
fn an_online_games_place_is_read_and_written_as_it_always_was() {
    let stored = include_str!("../../../tests/fixtures/hosted-online.host");
    let hosting: Hosting = serde_json::from_str(stored).unwrap();
    assert_eq!(
        hosting.place,
        HostedAt::Online { room: 913, relay: "https://relay.example".into() }
    );
    assert_eq!(serde_json::to_string(&hosting).unwrap(), stored);
}
