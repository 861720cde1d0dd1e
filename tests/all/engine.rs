//! `gomoku analyze`, `gomoku solve` and `gomoku bench`, as a script sees them.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

fn run(flags: &str, moves: &str) -> std::process::Output {
    cargo_bin_cmd!("gomoku")
        .arg("analyze")
        .args(flags.split(' '))
        .args(["--moves", moves])
        .output()
        .unwrap()
}

fn analyze(flags: &str, moves: &str) -> Value {
    serde_json::from_slice(&run(&format!("--json {flags}"), moves).stdout).unwrap()
}

#[test]
fn a_win_and_a_loss_are_counted_in_plies() {
    let win = analyze("--size 15", "h8 a1 i8 a3 j8 a5 k8 g8");
    assert_eq!(
        (&win["best"], &win["win_in"], &win["pv"]),
        (&json!("l8"), &json!(1), &json!(["l8"]))
    );
    assert_eq!(analyze("--size 15", "h8 a1 i8 a3 j8 a5 k8")["win_in"], -2);
    assert_eq!(analyze("--size 15", "h8 a1 i8 a3 j8 o5")["win_in"], 3);
}

#[test]
fn the_rule_decides_what_wins() {
    let overline = "c8 a1 d8 a3 e8 a5 g8 o1 h8 o3";
    assert_eq!(analyze("--size 15 --nodes 2000", overline)["win_in"], 1);
    assert_ne!(analyze("--size 15 --nodes 2000 --rule standard", overline)["win_in"], 1);
    assert_ne!(analyze("--nodes 2000 --rule renju", overline)["best"], "f8");
}

#[test]
fn white_wins_renju_by_a_four_that_black_may_not_block() {
    let analysis = analyze("--rule renju --nodes 5000", "f8 i9 g8 j10 h6 k11 h7 a1 m13 a3 g7");
    assert_eq!((&analysis["pv"][2], &analysis["win_in"]), (&json!("h8"), &json!(3)));
}

#[test]
fn a_node_limit_gives_the_same_answer_every_time() {
    let first = analyze("--nodes 20000", "j10 k11 m7");
    assert_eq!(first, analyze("--nodes 20000", "j10 k11 m7"));
    assert!((20_000..20_200).contains(&first["nodes"].as_u64().unwrap()));
    assert_eq!((&first["win_in"], first.get("lines")), (&Value::Null, None));
}

#[test]
fn lines_are_different_moves_with_the_best_first() {
    let analysis = analyze("--depth 6 --lines 4 --threads 2", "j10 k11 l9");
    let lines = analysis["lines"].as_array().unwrap();
    assert_eq!(
        (lines.len(), &lines[0]["best"], &analysis["depth"]),
        (4, &analysis["best"], &json!(6))
    );
    assert!(lines.is_sorted_by_key(|line| -line["score"].as_i64().unwrap()));
    assert!((1..4).all(|at| lines[..at].iter().all(|line| line["best"] != lines[at]["best"])));
}

#[test]
fn only_the_centre_holds_against_a_corner() {
    let analysis = analyze("--mode tictactoe --lines 99", "a1");
    let lines = analysis["lines"].as_array().unwrap();
    assert_eq!((lines.len(), &analysis["best"], &analysis["score"]), (5, &json!("b2"), &json!(0)));
    assert!(lines[1..].iter().all(|line| line["win_in"] == -6));
    let mirrors = lines.iter().map(|line| line["mirrors"].as_array().unwrap().len());
    assert_eq!(mirrors.sum::<usize>(), 3);
}

#[test]
fn the_pro_opening_keeps_the_third_stone_away() {
    let analysis = analyze("--size 15 --opening long-pro --nodes 3000", "h8 h9");
    let best: gomoku::game::Point = analysis["best"].as_str().unwrap().parse().unwrap();
    assert!(best.row().abs_diff(7).max(best.col().abs_diff(7)) >= 4);
}

#[test]
fn bad_input_gets_one_line() {
    for (flags, moves, cause) in [
        ("--mode tictactoe", "a1 a2 b1 b2 c1", "the game is over"),
        ("--time soon", "", "such as 200ms"),
        ("--depth 0", "", "--depth"),
        ("--threads 1000", "", "--threads"),
        ("--nodes -1", "", "--nodes"),
        ("--infinite --depth 3", "", "--infinite"),
        ("--size 9", "a1 a1", "move 2"),
    ] {
        let output = run(flags, moves);
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success() && error.contains(cause) && error.lines().count() == 1,
            "{error}"
        );
    }
}

fn solve(flags: &str, moves: &str) -> String {
    let mut command = cargo_bin_cmd!("gomoku");
    let output = command.arg("solve").args(flags.split(' ')).args(["--moves", moves]).output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

#[test]
fn solve_gives_a_win_none_or_unknown() {
    let solved = |flags| {
        let flags = format!("--json --rule renju {flags}");
        serde_json::from_str::<Value>(&solve(&flags, "h10 g9 j10 i9 h8 j8 k8 j7 g7 k7 l7 m7 i5"))
            .unwrap()
    };
    let win = solved("--time 60s");
    assert_eq!((&win["result"], &win["pv"][0]), (&json!("win"), &json!("j5")));
    assert_eq!((win["pv"].as_array().unwrap().len(), win.as_object().unwrap().len()), (9, 3));
    let shortest = solved("--shortest");
    assert_eq!((&shortest["shortest"], &shortest["pv"]), (&json!(true), &win["pv"]));
    assert_eq!(solved("--shortest --nodes 5000")["shortest"], false);
    assert_eq!(solved("--by fours")["result"], "none");
    assert_eq!(solved("--nodes 1")["result"], "unknown");
}

#[test]
fn solve_lists_the_defences() {
    let (flags, moves) = ("--size 15 --defences --nodes 1000000", "g8 a1 h8 a15 i8");
    let report: Value = serde_json::from_str(&solve(&format!("{flags} --json"), moves)).unwrap();
    assert_eq!((&report["defences"], &report["undecided"]), (&json!(["f8", "j8"]), &json!([])));
    let text = solve(flags, moves);
    assert!(text.starts_with("black threatens to win in 2 moves: "), "{text}");
    assert!(text.contains("\nwhite stops it with: f8 j8\n"), "{text}");
}

#[test]
fn a_file_with_set_up_stones_is_analysed_and_solved() {
    for command in ["analyze", "solve"] {
        let output = cargo_bin_cmd!("gomoku")
            .args([command, "-", "--json"])
            .write_stdin("(;GM[4]SZ[15]AB[hh]AW[aa][ba][ca][da]PL[W])")
            .output();
        let report: Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
        assert_eq!(report["pv"], json!(["e15"]));
    }
}

#[test]
fn balance_finds_an_even_move() {
    let score = |flags| analyze(flags, "j10 l12")["score"].as_i64().unwrap();
    assert!(score("--depth 4 --balance").abs() < 30 && score("--depth 4") > 100);
}

#[cfg(unix)]
#[test]
fn an_infinite_analysis_reports_as_it_goes_and_answers_on_ctrl_c() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process};

    let mut child = Command::new(env!("CARGO_BIN_EXE_gomoku"))
        .args(["analyze", "--infinite", "--json", "--moves", "j10 k11 m7"])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut depths = BufReader::new(child.stdout.take().unwrap()).lines().map(|line| {
        serde_json::from_str::<Value>(&line.unwrap()).unwrap()["depth"].as_u64().unwrap()
    });
    assert_eq!(depths.by_ref().take(3).collect::<Vec<_>>(), [1, 2, 3]);
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert!(depths.last().is_some_and(|depth| depth >= 3) && child.wait().unwrap().success());
}

#[test]
fn the_bench_count_is_the_documented_one() {
    let output = cargo_bin_cmd!("gomoku").arg("bench").output().unwrap();
    let output = String::from_utf8(output.stdout).unwrap();
    let nodes = output.lines().next().unwrap();
    assert!(include_str!("../../docs/measurements.md").contains(&format!("`{nodes}`")), "{nodes}");
}
