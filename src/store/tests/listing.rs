use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::game_of;
use crate::game::{Outcome, Reason, Stone};
use crate::store::latest::{Kind, Latest};
use crate::store::saves::{self, Tally};
use crate::store::{Player, SavedGame};
use crate::words::Words;

fn put(folder: &Path, second: u64, text: &str) -> PathBuf {
    // The names sort the other way round.
    let path = folder.join(format!("{}.sgf", 9999 - second));
    fs::write(&path, text).unwrap();
    let saved = SystemTime::UNIX_EPOCH + Duration::from_secs(1_700_000_000 + second);
    File::options().write(true).open(&path).unwrap().set_modified(saved).unwrap();
    path
}

fn against(opponent: Player, seat: usize, end: Option<Outcome>) -> SavedGame {
    let mut game = game_of("j10");
    game.players[seat] = opponent;
    if let Some(end) = end {
        game.contest.conclude(end);
    }
    game
}

#[test]
fn a_damaged_file_is_reported_and_the_rest_are_listed_newest_first() {
    let home = tempfile::tempdir().unwrap();
    let sgf = game_of("j10 k11").to_sgf();
    let mut paths: Vec<_> = (0..600).map(|second| put(home.path(), second, &sgf)).collect();
    paths.reverse();
    let damaged = put(home.path(), 600, &sgf[..40]);
    fs::write(home.path().join("notes.txt"), "no game").unwrap();

    let listing = saves::list_in(home.path());
    assert!(listing.games.iter().map(|game| &game.path).eq(&paths));
    assert_eq!(listing.damaged.iter().map(|(path, _)| path).collect::<Vec<_>>(), [&damaged]);
    assert_eq!(fs::read_to_string(damaged).unwrap(), sgf[..40]);
    let none = saves::list_in(&home.path().join("none"));
    assert!(none.games.is_empty() && none.damaged.is_empty());
}

#[test]
fn the_latest_game_is_one_that_can_go_on_here() {
    let home = tempfile::tempdir().unwrap();
    let resigned = Some(Outcome::win(Stone::Black, Reason::Resignation));
    put(home.path(), 0, &game_of("a1").to_sgf());
    let latest = put(home.path(), 1, &game_of("a2").to_sgf());
    put(home.path(), 2, &against(Player::Computer { level: 1 }, 1, resigned).to_sgf());
    put(home.path(), 3, &against(Player::Remote { name: "Guest".into() }, 1, None).to_sgf());
    put(home.path(), 4, "");
    assert_eq!(Latest::find_in(home.path(), Kind::Local, |_| true).game.unwrap().0, latest);
}

#[test]
fn a_newer_save_that_is_empty_cut_off_or_of_a_later_version_is_named() {
    let home = tempfile::tempdir().unwrap();
    put(home.path(), 0, "an older file is not in the way");
    let older = put(home.path(), 1, &game_of("a1").to_sgf());
    let whole = game_of("a2 b2 c2").to_sgf();
    let cuts = (0..whole.trim_end().len()).map(|length| whole[..length].to_owned());
    for text in cuts.chain([whole.replace("XV[2]", "XV[3]")]) {
        put(home.path(), 2, &text);
        let Latest { game, passed_over } = Latest::find_in(home.path(), Kind::Local, |_| true);
        assert_eq!((game.unwrap().0, passed_over.len()), (older.clone(), 1), "{text}");
        assert!(Words::english().of(&passed_over[0]).starts_with("cannot resume 9997.sgf: "));
    }
}

#[test]
fn a_hosted_game_whose_codes_are_damaged_is_named() {
    let home = tempfile::tempdir().unwrap();
    let path = put(home.path(), 0, &game_of("a1").to_sgf());
    fs::write(saves::hosting_path(&path), "{").unwrap();
    let Latest { game, passed_over } = Latest::find_in(home.path(), Kind::Hosted, |_| true);
    assert!(game.is_none() && Words::english().of(&passed_over[0]).contains(".host file"));
}

#[test]
fn results_are_counted_for_the_person_against_each_level() {
    let home = tempfile::tempdir().unwrap();
    let black_won = Some(Outcome::win(Stone::Black, Reason::Time));
    let drawn = Some(Outcome::draw(Reason::Agreement));
    let games =
        [(3, 1, black_won), (3, 1, black_won), (3, 0, black_won), (5, 0, drawn), (7, 1, None)];
    for ((level, seat, end), second) in games.into_iter().zip(0..) {
        put(home.path(), second, &against(Player::Computer { level }, seat, end).to_sgf());
    }
    let tallies =
        [(3, Tally { wins: 2, draws: 0, losses: 1 }), (5, Tally { wins: 0, draws: 1, losses: 0 })];
    assert_eq!(saves::list_in(home.path()).tallies(), tallies.into());
}
