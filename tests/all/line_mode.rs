//! The real binary in a pipe, and its command line.

use std::process::{Command, Stdio};

use crate::support::{GOMOKU, home, piped};

fn played(flags: &str, input: impl Into<Vec<u8>>) -> String {
    let (is_ok, output, errors) = piped(home().path(), flags, input);
    assert!(is_ok && errors.is_empty(), "{errors}");
    assert!(!output.contains(|c: char| c.is_control() && c != '\n'), "{output:?}");
    output
}

fn last_line(output: &str) -> &str {
    output.lines().last().unwrap()
}

#[test]
fn tic_tac_toe_takes_numbers_rows_with_columns_and_points() {
    let output = played("-m tic-tac-toe", "\u{feff}1\r\n\r\n2 1\r\n1,2\nB2\n 3 \n");
    assert!(output.contains(" 1 | 2 | 3\n---+---+---\n 4 | 5 | 6\n"));
    assert!(output.contains("O to move (2 3 4 5 6 7 8 9):\n"));
    assert_eq!(last_line(&output), "X wins with 3 in a row: a3 b3 c3");
}

#[test]
fn each_end_is_the_last_line() {
    assert!(last_line(&played("-m xo", "5\n1\n9\n2\n8\n3\n4\n")).starts_with("O wins"));
    assert!(last_line(&played("-m xo", "5\n1\n2\n8\n7\n3\n9\n")).starts_with("Draw"));
    assert!(last_line(&played("--size 5 --win 3", "a1\nb1\na2\nb2\na3")).starts_with("Black wins"));
    assert_eq!(last_line(&played("", "resign\n")), "White wins by resignation");
}

#[test]
fn a_bad_entry_gets_its_reason_and_the_same_player_tries_again() {
    let flood = "x".repeat(100_000);
    let output =
        played("-m xo", [b"5\n5\n0\n4 1\nz9\n\x1b[2J\xff\n", flood.as_bytes(), b"\n"].concat());
    for reason in [
        "5 is already taken",
        "numbered 1 to 9",
        "rows and columns are 1 to 3",
        "z9 is outside",
        "not a point",
    ] {
        assert!(output.contains(reason), "{reason}: {output}");
    }
    assert_eq!(output.matches("O to move").count(), 7);
    assert_eq!(last_line(&output), "Moves: b2");
}

#[test]
fn undo_redo_help_and_quit() {
    let output = played("", "j10\nk11\nundo\nUNDO\nundo\nredo\nhelp\nquit\na1\n");
    assert!(output.contains("no move to undo") && output.contains("a point such as j10"));
    assert_eq!(last_line(&output), "Moves: j10");
}

#[test]
fn a_forbidden_point_is_marked_and_refused() {
    let output = played("--rule renju --moves 'f8 a1 g8 a3 h6 a5 h7 a9'", "h8\n");
    assert!(output.contains("● ● !") && output.contains("h8 is forbidden to black: double three"));
}

#[test]
fn openings_are_enforced_between_people() {
    let output = played("--size 15 --opening pro", "a1\nh8\nh9\nj10\nk8\n");
    assert!(output.contains("centre, h8") && output.contains("3 or more points from h8"));
    assert_eq!(last_line(&output), "Moves: h8 h9 k8");

    let output = played("--opening swap2", "a1\na2\na3\na4\nadd\nb1\nb2\nadd\nwhite\nb3\n");
    assert!(output.contains("colour must be chosen") && output.contains("not open now"));
    assert!(
        output.contains("White to move (Player 1)") && output.contains("Black to move (Player 2)")
    );
}

#[test]
fn lines_wait_for_the_computer_and_a_seed_repeats_its_game() {
    let game = || played("--level 3 --seed 7 --size 9", "a1\ni9\nundo\ni1\n");
    assert_eq!(game(), game());
    assert_eq!(last_line(&game()).split(' ').count(), 5);
}

#[test]
fn a_demo_plays_every_opening_to_the_end() {
    for opening in ["free", "pro", "long-pro", "swap", "swap2"] {
        let output =
            played(&format!("--vs demo --level 2 --size 9 --seed 1 --opening {opening}"), "");
        let result = last_line(&output);
        assert!(result.contains(" wins") || result.starts_with("Draw"), "{opening}: {result}");
    }
}

#[test]
fn a_file_is_stepped_through() {
    let home = home();
    let path = home.path().join("game");
    std::fs::write(&path, "(;GM[4]SZ[9];B[ee]C[centre];W[ef];B[dd])").unwrap();
    let output = played(&format!("open '{}'", path.display()), "next\nend\n2\n");
    assert!(output.contains("centre\n") && output.contains("Move 3 of 3"));
    assert_eq!(last_line(&output), "Move 2 of 3:");
}

#[test]
fn show_prints_the_promised_json() {
    assert_eq!(
        played("show --moves J10 --json", ""),
        r#"{"size":19,"win":5,"moves":["j10"],"to_move":"white","result":null,"line":[],"rule":"freestyle","forbidden":[],"opening_name":null}"#.to_owned() + "\n"
    );
    assert!(played("show --size 4 --json", "").starts_with(r#"{"size":4,"win":4,"#));
}

#[test]
fn a_bad_flag_is_one_line_that_names_the_cause() {
    let cases = [
        ("--bogus", "--bogus"),
        ("--mode chess", "chess"),
        ("--size 27", "3 to 26"),
        ("--size -1", "--size"),
        ("--size 4 --win 5", "win length"),
        ("--moves 'j10 J10'", "move 2 (j10): j10 is already taken"),
        ("--moves a1,t1", "move 2 (t1): t1 is outside"),
        ("--moves 'a1 \x1b[2J'", "move 2"),
        ("-m xo --moves a1b1a2b2a3c3", "move 6 (c3): the game is already over"),
        ("--rule caro --win 4", "caro needs a win length of 5"),
        ("--size 5 --opening pro", "size 7"),
        ("--level 11", "0 to 10"),
        ("--clock soon", "such as 5+3"),
        ("--theme neon", "wood"),
        ("--resume --level 3", "--level"),
        ("--vs-engine /no/such/engine", "engine"),
    ];
    for (flags, cause) in cases {
        let (is_ok, output, errors) = piped(home().path(), flags, "");
        assert!(!is_ok && output.is_empty(), "{flags}");
        assert!(
            errors.contains(cause) && errors.lines().count() == 1 && !errors.contains('\x1b'),
            "{flags}: {errors}"
        );
    }
}

#[test]
fn a_closed_pipe_is_no_panic() {
    for flags in ["show", "--help", "--vs demo --level 1"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(GOMOKU);
        let home = home();
        command.args(crate::support::words(flags)).env("GOMOKU_HOME", home.path());
        let output = command.stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{flags}: {output:?}");
    }
}

#[test]
fn a_tournament_opening_is_typed_step_by_step() {
    let typed = "h8\nh10\nh9\nh6\nh7\nswap\nh7\n9\n3\nkeep\ng9\ni9\npass\ng8\nj5\nh10\nd\nb\na1\npass\npass\n";
    let output = played("--opening soosorv-8", typed);
    for told in [
        "must go in the central 3x3, g7 to i9",
        "Opening: D11 Zuisei",
        "Player 2 swapped to Black",
        "from 1 to 8",
        "Player 1 declared 3 fifths",
        "i9 is symmetric to g9, which is offered as A",
        "may pass until the opening is over",
        "Fifths: A g9, B g8, C j5",
        "h10 is not one of the offered fifths",
        "lettered A to C",
        "Player 1 selected B g8",
        "Moves: h8 h9 h6 h7 g8 a1 pass pass",
    ] {
        assert!(output.contains(told), "{told}: {output}");
    }
    assert_eq!(last_line(&output), "Draw (both sides passed)");
}

#[test]
fn given_moves_start_a_tournament_game_and_name_its_opening() {
    let output = played("-m renju --moves 'h8 i9 i7 j8'", "");
    assert!(output.contains("taraguchi-10") && output.contains("swap, keep, or ten"), "{output}");
    let shown = played("show --json --opening rif --moves 'h8 g8 f10 a1 a2 a3 pass pass'", "");
    assert!(shown.contains(r#""result":"draw""#) && shown.contains(r#""opening_name":"D3""#));
    for (flags, why) in [
        (
            "-m renju --moves a1",
            "centre, h8 (the opening is taraguchi-10; --opening free lifts it)",
        ),
        ("--opening rif --size 19", "renju rule on a board of size 15"),
        ("--opening rif --rule standard", "renju rule on a board of size 15"),
        ("--opening rif --moves 'h8 pass'", "move 2 (pass): nobody may pass"),
    ] {
        let (is_ok, _, errors) = piped(home().path(), flags, "");
        assert!(!is_ok && errors.contains(why), "{errors}");
    }
}
