//! The lab's commands, each on a small job.
#![cfg(feature = "lab")]

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::TempDir;

/// What a command printed, or its complaint. `GOMOKU` stands for the binary.
fn lab(folder: &TempDir, command: &str) -> Result<String, String> {
    let binary = shlex::try_quote(env!("CARGO_BIN_EXE_gomoku")).unwrap();
    let words =
        shlex::split(command).unwrap().into_iter().map(|word| word.replace("GOMOKU", &binary));
    let output =
        cargo_bin_cmd!("gomoku").current_dir(folder).arg("lab").args(words).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn with_openings() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("openings"), "# two\nh8 h9 c3\n\ne5 f6 k5 j10\n").unwrap();
    folder
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn a_seed_makes_the_same_openings() {
    let folder = TempDir::new().unwrap();
    let make =
        |seed| lab(&folder, &format!("openings --count 5 --nodes 2000 --seed {seed}")).unwrap();
    assert_eq!(make(1), make(1));
    assert_ne!(make(1), make(2));
    assert_eq!(
        make(1).lines().filter(|line| (3..=5).contains(&line.split(' ').count())).count(),
        5
    );
}

#[test]
fn a_match_is_scored_for_the_first_player_and_saved() {
    let folder = with_openings();
    let command = "arena 'GOMOKU engine' level:1 --openings openings --out games --nodes 1000 --concurrency 2";
    assert!(lab(&folder, command).unwrap().starts_with("+4 =0 -0, 100.0%"));
    assert_eq!(read(&folder, "games").lines().count(), 5);
    assert!(lab(&folder, command).unwrap_err().contains("cannot create games"));
}

#[test]
fn the_sequential_test_ends_a_lopsided_match() {
    let folder = with_openings();
    let report = lab(
        &folder,
        "arena level:1 level:5 --openings openings --out games --games 9999 --sprt 0 50",
    );
    assert!(report.unwrap().contains("+0 Elo accepted"));
    assert!(read(&folder, "games").lines().count() < 100);
}

#[cfg(unix)]
#[test]
fn a_fault_ends_the_match_unless_it_is_asked_to_count() {
    let folder = with_openings();
    let late = r#"arena "sh -c 'echo OK; sleep 1; echo 0,0; cat'" level:1 --openings openings --out late --time 1ms --margin 1ms"#;
    assert!(lab(&folder, late).unwrap_err().contains("lost on time"));
    assert!(
        lab(&folder, "arena false level:1 --openings openings --out a")
            .unwrap_err()
            .contains("false crashed")
    );
    let counted =
        lab(&folder, "arena false level:1 --openings openings --out b --count-faults").unwrap();
    assert!(counted.starts_with("+0 =0 -4") && counted.contains("faults: 4"), "{counted}");
}

#[test]
fn self_play_resumes_to_the_same_file_and_spares_other_files() {
    let folder = with_openings();
    lab(&folder, "selfplay whole --games 6 --nodes 200").unwrap();
    let whole = read(&folder, "whole");
    fs::write(folder.path().join("cut"), &whole[..whole.len() / 2]).unwrap();
    lab(&folder, "selfplay cut --games 6 --nodes 200").unwrap();
    assert_eq!(read(&folder, "cut"), whole);
    assert!(
        lab(&folder, "selfplay openings --games 6").unwrap_err().contains("holds something else")
    );
}

#[test]
fn training_learns_weights_that_can_play() {
    let folder = with_openings();
    lab(&folder, "selfplay games --games 150 --nodes 200 --unlearned").unwrap();
    let report = lab(&folder, "train games --out weights --epochs 20").unwrap();
    let loss = |name| {
        report.split(name).nth(1).unwrap().split(' ').next().unwrap().parse::<f64>().unwrap()
    };
    // Guessing scores ln 2 on the value, and about ln 60 on the policy.
    assert!(loss("value loss: ") < 0.66 && loss("policy loss: ") < 3.0, "{report}");

    let command =
        "arena 'GOMOKU lab engine weights' level:1 --openings openings --out match --nodes 500";
    assert!(lab(&folder, command).unwrap().starts_with("+4 "));
    assert!(lab(&folder, "engine games").unwrap_err().contains("not a weights file"));
}
