//! `pbrain-gomoku`, as a tournament manager sees it.

use std::collections::HashSet;
use std::fmt::Write;
use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;

/// The answers to a script in which `;` ends a line, without the messages.
fn answers(script: &str) -> Vec<String> {
    output(script).into_iter().filter(|line| !line.starts_with("MESSAGE ")).collect()
}

fn output(script: &str) -> Vec<String> {
    let input = format!("INFO max_node 500\n{}\n", script.replace(';', "\n"));
    let output = cargo_bin_cmd!("pbrain-gomoku")
        .write_stdin(input)
        .timeout(Duration::from_mins(1))
        .output()
        .unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

fn first_words(script: &str) -> String {
    let answers = answers(script);
    let words = answers.iter().filter_map(|line| line.split(' ').next());
    words.map(|word| if word.contains(',') { "move" } else { word }).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_game_in_any_case_and_line_ending() {
    assert_eq!(
        first_words("start 15\rInfo Rule 1\r\n\r\nturn 0,0;TAKEBACK 0,0;restart;BEGIN;END;BEGIN"),
        "OK move OK OK move"
    );
    assert_eq!(answers("START 20;BEGIN"), ["OK", "10,10"]);
    assert!(answers("ABOUT")[0].starts_with("name=\"gomoku\", version=\""));
}

#[test]
fn the_engine_subcommand_is_the_same() {
    cargo_bin_cmd!("gomoku")
        .arg("engine")
        .write_stdin("START 15\nEND\n")
        .assert()
        .success()
        .stdout("OK\n");
}

#[test]
fn it_goes_on_after_every_mistake() {
    let long = "x".repeat(200_000);
    for mistake in [
        "START 4",
        "START 27",
        "START x",
        "RECTSTART 15,20",
        "TURN 15,0",
        "TURN -1,0",
        "TURN 1",
        "TURN 7,7",
        "TAKEBACK 0,0",
        "BOARD;1,1,3;DONE",
        "BOARD;1,1,1;1,1,2;DONE",
        "BOARD;1,1;DONE",
        "SWAP2BOARD;1,1;DONE",
        &long,
    ] {
        assert_eq!(
            first_words(&format!("START 15;BEGIN;{mistake};TURN 0,0")),
            "OK move ERROR move"
        );
    }
    assert_eq!(
        first_words("BEGIN;RESTART;START 5;HELLO;INFO folder x;INFO"),
        "ERROR ERROR OK UNKNOWN"
    );
    assert!(!answers("\x1b[2J")[0].contains('\x1b'));
}

#[test]
fn a_setting_that_cannot_be_met_is_reported_at_the_next_move() {
    assert_eq!(first_words("INFO rule 2;START 15;TURN 1,1;INFO rule 0;TURN 1,1"), "OK ERROR move");
    assert_eq!(
        first_words("START 15;INFO timeout_turn soon;BEGIN;INFO timeout_turn 0;BEGIN"),
        "OK ERROR move"
    );
}

#[test]
fn each_rule_number_is_played() {
    // The opponent has a four, so the engine blocks unless its own row wins.
    let four = "0,0,2;0,1,2;0,2,2;0,3,2";
    let overline = format!("2,7,1;3,7,1;4,7,1;6,7,1;7,7,1;{four};14,2,2");
    let closed = format!("3,7,1;4,7,1;6,7,1;7,7,1;2,7,2;8,7,2;{four}");
    let completes = |rule, stones: &str| {
        answers(&format!("START 15;INFO rule {rule};BOARD;{stones};DONE"))[1] == "5,7"
    };
    assert_eq!(
        [0, 1, 4, 8, 9].map(|rule| completes(rule, &overline)),
        [true, false, false, true, false]
    );
    assert_eq!(
        [0, 1, 4, 8, 9].map(|rule| completes(rule, &closed)),
        [true, true, true, false, false]
    );
    // One more enemy stone makes the engine white, for whom an overline wins at renju.
    assert!(completes(4, &format!("{overline};14,4,2")));
}

#[test]
fn it_moves_until_the_board_is_full() {
    let mut script = "START 5;BOARD".to_owned();
    for (at, who) in "11221221121122122112112".chars().enumerate() {
        write!(script, ";{},{},{who}", at % 5, at / 5).unwrap();
    }
    let answers = answers(&format!("{script};DONE;BEGIN;BEGIN"));
    assert_eq!(
        answers[1..3].iter().map(String::as_str).collect::<HashSet<_>>(),
        HashSet::from(["3,4", "4,4"])
    );
    assert_eq!(answers[3], "ERROR no legal move is left");
}

#[test]
fn swap2_offers_three_stones_and_takes_the_better_side() {
    assert_eq!(answers("START 15;SWAP2BOARD;DONE")[1].split(' ').collect::<HashSet<_>>().len(), 3);
    assert_eq!(first_words("START 15;SWAP2BOARD;7,7;0,0;7,8;DONE;TURN 0,1"), "OK SWAP move");
    assert_eq!(
        first_words("START 15;SWAP2BOARD;0,0;7,7;14,14;7,8;0,14;DONE;TURN 0,1"),
        "OK move move"
    );
}

#[test]
fn the_end_of_input_ends_a_search_of_an_hour() {
    for end in [";END", ""] {
        assert_eq!(
            first_words(&format!(
                "INFO max_node 0;INFO timeout_turn 3600000;START 15;TURN 3,3{end}"
            )),
            "OK move"
        );
    }
}

#[test]
fn end_is_seen_behind_any_number_of_lines() {
    for lines in [5_000, 200_000] {
        let queued = "INFO folder x;".repeat(lines);
        let script =
            format!("INFO max_node 0;INFO timeout_turn 3600000;START 15;TURN 3,3;{queued}END");
        assert_eq!(first_words(&script), "OK move");
    }
}

#[test]
fn a_search_tells_its_depth_score_and_line() {
    let board = "BOARD;1,2,1;1,3,1;1,4,1;9,9,2;9,11,2;0,14,2;DONE";
    for (start, five) in [("15", "1,"), ("15 15", "14")] {
        let output = output(&format!("START {start};{board}"));
        let words: Vec<_> = output[output.len() - 2].split(' ').collect();
        assert_eq!((words[..2].join(" "), words[4]), ("MESSAGE depth".into(), "+M3"));
        assert_eq!((words[11], words.len()), ("pv", 15));
        assert!(words[12..].iter().all(|point| point.contains(five)), "{words:?}");
    }
}

#[test]
fn yixin_board_starts_the_engine_and_sees_forbidden_points() {
    let start = "info show_detail 1;yxshowinfo;START 15 15;INFO max_node -1;INFO max_depth 2;\
                 INFO hash_size 1024;INFO rule 2;yxhashclear";
    let board = "yxboard;6,7,1;0,0,2;8,7,1;0,2,2;7,6,1;0,4,2;7,8,1;0,6,2;done";
    let script = format!("{start};{board};yxshowforbid;turn 9,9;yxblockreset");
    assert_eq!(answers(&script)[..2], ["OK", "FORBID 0707."]);
    assert_eq!(first_words(&script), "OK FORBID move");
    assert!(output(&script).iter().any(|line| line.starts_with("MESSAGE REALTIME BEST ")));
    assert_eq!(first_words("START 15;INFO max_node -1;BEGIN;START 15 20"), "OK ERROR ERROR");
}

#[test]
fn stop_ends_the_search_before_it_and_no_other() {
    for stop in ["stop", "yxstop"] {
        let hour = "INFO max_node 0;INFO timeout_turn 3600000;START 15;TURN 3,3";
        let output = output(&format!("{hour};{stop};INFO max_depth 3;TURN 14,14"));
        assert!(output[output.len() - 2].starts_with("MESSAGE depth 3-"), "{output:?}");
        assert_eq!(output.iter().filter(|line| !line.starts_with("MESSAGE")).count(), 3);
    }
}

#[test]
fn a_board_asks_for_several_moves_the_defences_and_an_even_move() {
    let three = "INFO max_node 20000;START 15;yxboard;6,7,2;0,0,1;7,7,2;0,14,1;8,7,2;done";
    let has = |command, text| {
        output(&format!("{three};{command}")).iter().any(|line| line.contains(text))
    };
    assert!(has("yxnbest 2", " multipv 2 ") && !has("yxnbest 2", " multipv 3 "));
    assert!(has("yxsearchdefend", "; defences 5,7 9,7"));
    assert_eq!(first_words(&format!("{three};yxbalanceone 0;yxnbest x")), "OK move ERROR");
    for (blocked, other) in [("5,7", "9,7"), ("9,7", "5,7")] {
        let script = format!("{three};yxblock;5,7;9,7;done;yxblockundo;{other};done;yxnbest 1");
        assert_eq!(answers(&script)[1], other, "{blocked}");
    }
}

#[test]
fn a_boards_database_commands_get_one_answer_at_most() {
    for query in ["yxquerydatabaseall", "yxquerydatabaseallt"] {
        let script = format!("START 15;info usedatabase 1;{query};done;{query};7,7;6,8;done;ABOUT");
        assert_eq!(output(&script).len(), 2, "{query}");
    }
    let edits = "yxeditlabeldatabase 7,8 A;7,7;6,8;done;yxsetdatabase;my games.db;yxdbcheck";
    assert_eq!(first_words(&format!("START 15;{edits};BEGIN")), "OK UNKNOWN UNKNOWN UNKNOWN move");
}

#[test]
fn both_yixin_boards_get_lines_as_they_label_their_points() {
    // The row comes first: four in the top row, from b15 to e15, with a15 taken.
    let board = "board;0,1,1;0,0,2;0,2,1;9,0,2;0,3,1;9,2,2;0,4,1;9,4,2;done";
    for (detail, size) in [(1, "15 15"), (3, "15")] {
        let lines = output(&format!("info show_detail {detail};yxshowinfo;start {size};{board}"));
        for end in [" pv f15", "MESSAGE REALTIME PV f15", "MESSAGE REALTIME BEST 0,5"] {
            assert!(lines.iter().any(|line| line.ends_with(end)), "{end} in {lines:?}");
        }
        assert_eq!(lines.last().unwrap(), "0,5");
    }
}

#[test]
fn white_makes_the_four_whose_block_is_the_last_point_and_forbidden() {
    // Either point of the middle column makes a four, but only the upper one is an overline.
    let rows = ["OOXXOXX", "XOXOOXO", "XXX.XXO", "OXOOXOX", "XOO.OXO", "XOXOXXO", "XOXOOXX"];
    let mut script = "START 7;INFO rule 4;BOARD;".to_owned();
    for (y, row) in rows.iter().enumerate() {
        for (x, sign) in row.chars().enumerate().filter(|&(_, sign)| sign != '.') {
            write!(script, "{x},{y},{};", if sign == 'O' { 1 } else { 2 }).unwrap();
        }
    }
    let lines = output(&format!("{script}DONE"));
    assert!(lines[lines.len() - 2].contains(" ev +M1 "), "{lines:?}");
    assert_eq!(lines.last().unwrap(), "3,4");
}
