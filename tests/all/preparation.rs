//! The book, outside engines, merging, and pages, through the real binary.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::support::{GOMOKU, eventually, home, piped, words};

const BOARD: &str = "--rule renju --moves 'h8 i9 j6 g9'";

/// The output of a command that must succeed. `HOME/` stands for the data folder.
#[track_caller]
fn run(home: &Path, flags: &str, input: &str) -> String {
    let folder = format!("{}/", home.display()).replace('\\', "/");
    let (is_ok, out, errors) = piped(home, &flags.replace("HOME/", &folder), input);
    assert!(is_ok, "{flags}: {errors}");
    out
}

#[track_caller]
fn json(home: &Path, flags: &str) -> Value {
    serde_json::from_str(&run(home, &format!("{flags} --json"), "")).unwrap()
}

#[test]
fn a_growth_that_is_killed_keeps_its_work_and_analyze_ignores_it() {
    let home = home();
    let (home, show) = (home.path(), format!("book show {BOARD}"));
    let analysis = json(home, &format!("analyze {BOARD} --nodes 5000"));
    assert_eq!(
        json(home, &show).to_string(),
        r#"{"depth":0,"moves":[],"score":null,"win_in":null}"#
    );
    assert!(!home.join("book.sqlite").exists());

    let mut growth = Command::new(GOMOKU);
    growth.args(words(&format!("book grow {BOARD} --each 20ms"))).env("GOMOKU_HOME", home);
    let mut growth = growth.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    eventually("a position", || json(home, &show)["score"].is_number());
    growth.kill().unwrap();
    growth.wait().unwrap();

    let known = json(home, &show);
    assert!(known["moves"].as_array().unwrap().len() >= 3 && known["depth"].as_u64() > Some(0));
    assert_eq!(json(home, &format!("analyze {BOARD} --nodes 5000")), analysis);
    run(home, "book export HOME/copy.sqlite", "");
    assert_eq!(json(home, &format!("{show} --book HOME/copy.sqlite")), known);
    run(home, "book export HOME/tree.lib", "");
    assert_eq!(json(home, "show HOME/tree.lib")["rule"], "renju");
    let told = run(home, &format!("study {BOARD}"), "book\n");
    assert!(
        told.contains(&format!("{}: ", known["moves"][0]["point"].as_str().unwrap())),
        "{told}"
    );
}

#[test]
fn the_study_board_has_the_built_in_book_and_your_own_stays_empty() {
    let home = home();
    let told = run(home.path(), "study -m renju --moves 'h8 h9 h7'", "book\n");
    assert!(told.contains("h6: ") && !home.path().join("book.sqlite").exists(), "{told}");
}

#[test]
fn an_outside_engine_grows_the_book_under_its_own_name() {
    let home = home();
    let engine = shlex::try_quote(GOMOKU).unwrap() + " engine";
    let (engine, board) =
        (shlex::try_quote(&engine).unwrap(), "--size 15 --moves 'h8 a1 i8 a3 j8 a9'");
    run(
        home.path(),
        &format!("book grow {board} --time 1s --each 1s --threads 1 --engine {engine}"),
        "",
    );
    let known = json(home.path(), &format!("book show {board}"));
    assert_eq!((&known["win_in"], &known["engine"]), (&3.into(), &"gomoku".into()));
    assert!(["g8", "k8"].contains(&known["moves"][0]["point"].as_str().unwrap()));

    let (is_ok, _, errors) = piped(home.path(), "book grow --time 1s --engine no-such-engine", "");
    assert!(!is_ok && errors.contains("no-such-engine"), "{errors}");
}

#[test]
fn merging_joins_transpositions_and_mirror_images_and_loses_no_comment() {
    let home = home();
    let games = "(;SZ[15]RU[Renju];B[hh];W[ig]C[win]LB[jj:A];B[jj];W[gg]N[Cup];B[ki])\
                 (;SZ[15]RU[Renju]PB[Ann];B[hh];W[gg]C[winning]LB[fj:B];B[fj];W[ig]N[Bowl];B[hg])\
                 (;SZ[15]RU[Renju];B[hh];W[gg];B[jj];W[ig]C[By another order.];B[aa])";
    fs::write(home.path().join("games.sgf"), games).unwrap();
    let told = run(home.path(), "merge HOME/games.sgf --out HOME/all.sgf", "");
    assert_eq!(told, "Merged 3 games into 9 moves; transpositions joined: 1\n");
    let merged = fs::read_to_string(home.path().join("all.sgf")).unwrap().replace('\n', "|");
    for kept in ["C[win|winning|j6: B]", "N[Cup]", "C[Bowl|By another order.]", "B[hg]C[Ann]"] {
        assert!(merged.contains(kept), "{kept} in {merged}");
    }
}

#[test]
fn a_page_has_a_diagram_for_each_comment_and_variation_and_text_stays_text() {
    let home = home();
    let game = "(;SZ[15]PB[<script>];B[hh];W[ig]C[</p><img src=x>]LB[aa:<b>](;B[jj];W[gg])(;B[ii]N[&amp;]))";
    let page = run(home.path(), "convert - - --to html", game);
    assert_eq!(page.matches("<svg").count(), 4);
    assert!(!["<script", "<img", "<b>", ">&amp;<"].iter().any(|markup| page.contains(markup)));
    assert!(page.contains("&lt;/p&gt;&lt;img src=x&gt;") && page.contains(r##"<a href="#d4">"##));

    let problems = "(;SZ[15]AB[hh][ih][jh]AW[aa][ac][ae]C[Win.])".repeat(7);
    let sheet = run(home.path(), "convert - - --to html", &problems);
    assert_eq!((sheet.matches("<svg").count(), sheet.matches("<section").count()), (14, 4));
    assert!(sheet.contains("7. Black to move") && !sheet.contains("No win"));
}

#[test]
fn a_picture_shows_the_position_and_the_numbers_that_are_asked_for() {
    let home = home();
    let game = "(;SZ[9];B[ee];W[fe](;B[ef]LB[aa:here];W[dd])(;B[cc]))";
    let picture = |flags: &str| run(home.path(), &format!("convert - - --to svg {flags}"), game);
    let numbers =
        |svg: &str| svg.matches(r##""#fff">"##).count() + svg.matches(r##""#000">"##).count();
    for (flags, stones, numbered, has_label) in [
        ("", 4, 4, false),
        ("--numbers 2-3", 3, 2, true),
        ("--at 'e5 f5 c7' --numbers none", 3, 0, false),
    ] {
        let svg = picture(flags);
        assert_eq!(
            (svg.matches("<circle").count(), numbers(&svg), svg.contains("here")),
            (stones, numbered, has_label)
        );
    }
    let (is_ok, _, errors) = piped(home.path(), "convert - - --to svg --at 9", game);
    assert!(!is_ok && errors.contains("no move 9"), "{errors}");
}

#[test]
fn a_file_of_games_is_reviewed_in_one_run() {
    let home = home();
    let games = "(;SZ[3]PB[Ann]PW[Bo];B[bb];W[ba];B[aa];W[cc];B[ab];W[cb];B[ac])(;SZ[3]PB[Bo]PW[Ann];B[bb];W[aa])";
    fs::write(home.path().join("games.sgf"), games).unwrap();
    let review = json(home.path(), "review HOME/games.sgf --all");
    assert_eq!(
        (&review["games"][0]["result"], &review["games"][1]["number"]),
        (&"black".into(), &2.into())
    );
    assert_eq!(
        (&review["players"]["Bo"]["losing_moves"], &review["players"]["Ann"]["games"]),
        (&1.into(), &2.into())
    );
}

#[test]
fn a_study_says_where_a_saved_game_left_it() {
    let home = home();
    fs::create_dir(home.path().join("games")).unwrap();
    let save = "(;SZ[15]RU[Renju]XV[2]XB[person]XW[computer:3];B[hh];W[gg];B[fj];W[ig];B[aa])";
    fs::write(home.path().join("games/one.sgf"), save).unwrap();
    fs::write(home.path().join("mine.sgf"), "(;SZ[15]RU[Renju];B[hh];W[ig];B[jj];W[gg];B[ki])")
        .unwrap();
    let told = run(home.path(), "study HOME/mine.sgf", "compare\n");
    assert!(told.contains("you left this study at move 5, with o15"), "{told}");
}

#[test]
fn even_sets_have_as_many_stones_as_swap2_asks_for() {
    let home = home();
    let sets = json(home.path(), "analyze -m swap2 --balance --stones 3 --nodes 300000");
    assert!(
        sets["pv"].as_array().unwrap().len() == 3 && sets["score"].as_i64().unwrap().abs() < 100
    );
}
