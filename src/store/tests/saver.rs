use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use super::game_of;
use crate::game::join_points;
use crate::store::{Hosting, SavedGame, Saver, saves};

fn saver_in(folder: &Path) -> (Saver, Receiver<String>) {
    let (folder, (warn, warnings)) = (folder.to_owned(), mpsc::channel());
    (Saver::start_in(move || Ok(folder.clone()), move |why| warn.send(why).unwrap()), warnings)
}

fn save(saver: &Saver, moves: &str) -> bool {
    saver.save(game_of(moves));
    saver.flush()
}

/// The moves of every save, sorted.
fn saved(folder: &Path) -> Vec<String> {
    let listing = saves::list_in(folder);
    assert_eq!(listing.damaged, []);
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
fn each_game_gets_one_file_and_an_empty_game_none() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("games");
    let (mut saver, _warnings) = saver_in(&folder);
    assert!(save(&saver, ""));
    assert!(!folder.exists());
    for moves in ["a1", "a1 a2"] {
        saver.save(game_of(moves));
    }
    saver.begin(None);
    saver.save(game_of("b1"));
    drop(saver);
    assert_eq!(saved(&folder), ["a1 a2", "b1"]);
    assert_eq!(fs::read_dir(folder.join(".running")).unwrap().count(), 0);
}

#[test]
fn two_copies_that_resume_one_game_keep_both_continuations() {
    let home = tempfile::tempdir().unwrap();
    assert!(save(&saver_in(home.path()).0, "a1"));
    let path = only_save(home.path());
    let [(mut one, _), (mut other, _)] = [(); 2].map(|()| saver_in(home.path()));
    for copy in [&mut one, &mut other] {
        copy.begin(Some(path.clone()));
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
    let [(first, _), (mut second, _)] = [(); 2].map(|()| saver_in(home.path()));
    assert!(save(&first, "a1"));
    second.begin(Some(only_save(home.path())));
    assert!(second.flush() && save(&first, "a1 b2"));
    drop(first);
    assert!(save(&second, "a1 c3"));
    assert_eq!(saved(home.path()), ["a1 b2", "a1 c3"]);
}

#[test]
fn a_reader_never_sees_half_a_file() {
    let home = tempfile::tempdir().unwrap();
    let (saver, _warnings) = saver_in(home.path());
    assert!(save(&saver, "a1"));
    let path = only_save(home.path());
    let writer =
        std::thread::spawn(move || (0..300).all(|n| save(&saver, ["a1", "a1 b2 c3"][n % 2])));
    while !writer.is_finished() {
        saves::load(&path).unwrap();
    }
    assert!(writer.join().unwrap());
}

#[test]
fn a_failing_disk_warns_once_and_is_tried_again() {
    let home = tempfile::tempdir().unwrap();
    // A file in the folder's place stops root too, as permissions would not.
    let folder = home.path().join("games");
    fs::write(&folder, "").unwrap();
    let (saver, warnings) = saver_in(&folder);
    assert!(!save(&saver, "a1") && !save(&saver, "a1 b2"));
    assert_eq!(warnings.try_iter().count(), 1);

    fs::remove_file(&folder).unwrap();
    assert!(saver.flush());
    assert_eq!(saved(&folder), ["a1 b2"]);

    fs::remove_dir_all(&folder).unwrap();
    fs::write(&folder, "").unwrap();
    assert!(!save(&saver, "a1 b2 c3"));
    assert!(warnings.try_recv().unwrap().starts_with("The game is not being saved: "));
}

#[test]
fn the_codes_of_a_hosted_game_stay_out_of_its_sgf() {
    let home = tempfile::tempdir().unwrap();
    let [listen, code, watch_code] = ["127.0.0.1:1", "secret-one", "secret-two"].map(str::to_owned);
    let game = SavedGame { hosting: Some(Hosting { listen, code, watch_code }), ..game_of("a1") };
    saver_in(home.path()).0.save(game.clone());
    let path = saves::latest_in(home.path(), |game| game.hosting.is_some()).unwrap();
    assert_eq!(saves::load(&path).unwrap(), game);
    assert!(!fs::read_to_string(&path).unwrap().contains("secret"));
    let beside = saves::hosting_path(&path);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&beside.metadata().unwrap()) & 0o777, 0o600);
    saves::delete(&path).unwrap();
    assert!(!path.exists() && !beside.exists());
}
