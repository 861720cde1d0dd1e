//! `gomoku show`, `convert` and `games`, through the real binary.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

/// A folder to run in, with the fixtures in it, that is also the data folder.
struct Home(TempDir);

struct Run {
    succeeded: bool,
    out: String,
    err: String,
}

impl Home {
    fn new() -> Self {
        let home = TempDir::new().unwrap();
        for entry in
            fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")).unwrap()
        {
            let entry = entry.unwrap();
            fs::copy(entry.path(), home.path().join(entry.file_name())).unwrap();
        }
        Self(home)
    }

    fn run(&self, args: &str, input: &str) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku"));
        command.current_dir(self.0.path()).env("GOMOKU_HOME", self.0.path()).args(args.split(' '));
        let output = command.write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            succeeded: output.status.success(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    #[track_caller]
    fn ok(&self, args: &str, input: &str) -> Run {
        let run = self.run(args, input);
        assert!(run.succeeded, "{args}: {}", run.err);
        run
    }

    #[track_caller]
    fn json(&self, args: &str, input: &str) -> Value {
        serde_json::from_str(&self.ok(args, input).out).unwrap()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn show_prints_the_position_of_the_flags() {
    let home = Home::new();
    assert_eq!(
        home.ok("show --moves j10 --json", "").out,
        "{\"size\":19,\"win\":5,\"moves\":[\"j10\"],\"to_move\":\"white\",\"result\":null,\
         \"line\":[],\"rule\":\"freestyle\",\"forbidden\":[],\"opening_name\":null}\n"
    );
    let won = home.json("show -m xo --moves a1a2b1b2c1 --json", "");
    assert_eq!(
        [&won["to_move"], &won["result"], &won["line"]],
        [&json!(null), &json!("black"), &json!(["a1", "b1", "c1"])]
    );
    let renju = home.json("show --rule renju --moves h8a1i8a3j9a5j10a7 --json", "");
    assert_eq!(renju["forbidden"], json!(["j8"]));
    let text = home.ok("show --size 5 --moves c3 --ascii", "").out;
    assert!(text.is_ascii() && text.contains("(X)") && text.ends_with("White to move\n"), "{text}");
}

#[test]
fn show_keeps_the_recorded_result_apart_from_the_board() {
    let home = Home::new();
    let shown = home.json("show annotated.sgf --json", "");
    assert_eq!([&shown["result"], &shown["recorded_result"]], [&json!(null), &json!("white")]);
    assert!(
        home.ok("show annotated.sgf", "")
            .out
            .contains("Recorded result: white won by resignation\n")
    );
    assert_eq!(home.json("show database.rif --game 3 --json", "")["recorded_result"], "draw");
}

#[test]
fn show_gives_the_setup_and_passes_of_a_file() {
    let shown = Home::new().json("show - --json", "(;AB[aa]AW[bb]PL[W];W[hh];B[];W[ii])");
    assert_eq!(shown["setup"], json!({"black": ["a15"], "white": ["b14"], "to_move": "white"}));
    assert_eq!(shown["moves"], json!(["h8", "pass", "i7"]));
}

#[test]
fn flags_supply_what_a_file_leaves_out() {
    let shown = Home::new().json("show - --json --size 9 --win 4 --rule standard", "e5");
    assert_eq!(
        [&shown["size"], &shown["win"], &shown["rule"]],
        [&json!(9), &json!(4), &json!("standard")]
    );
}

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    let home = Home::new();
    fs::File::create(home.0.path().join("huge")).unwrap().set_len(1025 << 20).unwrap();
    for (args, cause) in [
        ("show --moves h8h8", "move 2 (h8): h8 is already taken"),
        ("show missing.sgf", "missing.sgf: "),
        ("show huge", "huge: over the limit of 1024 MiB"),
        ("show database.rif --game 2", "database.rif, game 2: line 20: move 2"),
        ("show database.rif --game 9", "there is no game 9: the file holds 3"),
        ("show annotated.sgf --size 2", "the board size must be 3 to 26"),
        ("show annotated.sgf --moves h8", "cannot be used with a file"),
        ("convert annotated.sgf out.doc", "add --to"),
        ("convert annotated.sgf nowhere/out.sgf", "cannot write nowhere/out.sgf"),
    ] {
        let run = home.run(args, "");
        assert!(!run.succeeded && run.out.is_empty(), "{args}");
        assert!(run.err.contains(cause) && run.err.lines().count() == 1, "{args}: {}", run.err);
    }
}

#[test]
fn no_control_code_gets_from_a_file_to_the_screen() {
    let home = Home::new();
    for file in ["(;PB[a\u{1b}[2J\u{9b}];B[hh])", "(;B[\u{1b}[2J])", "h8 i9\n\u{1b}[2Jnote\nh7"] {
        let run = home.run("show -", file);
        let printed = run.out + &run.err;
        assert!(printed.contains("[2J") && !printed.contains(['\u{1b}', '\u{9b}']), "{printed}");
    }
}

#[test]
fn convert_overwrites_only_when_forced() {
    let home = Home::new();
    let before = home.read("pasted.txt");
    assert!(home.run("convert tournament.psq pasted.txt --to moves", "").err.contains("--force"));
    assert_eq!(home.read("pasted.txt"), before);
    let run = home.ok("convert tournament.psq pasted.txt --to moves --force", "");
    assert_eq!(run.err, "gomoku: dropped: player names; the title, event and date; times\n");
    assert_eq!(home.read("pasted.txt"), "h8 i9 g6 i7 j7\n");
}

#[test]
fn convert_takes_the_format_from_the_flag_or_the_name() {
    let home = Home::new();
    home.ok("convert pasted.txt a.SVG", "");
    home.ok("convert pasted.txt b.sgf --to psq", "");
    assert!(home.read("a.SVG").starts_with("<svg") && home.read("b.sgf").starts_with("Piskvorky"));
    assert_eq!(home.json("show b.sgf --json", "")["size"], 15, "the content decides");
}

#[test]
fn convert_says_which_games_of_a_collection_it_leaves() {
    let home = Home::new();
    let all = home.ok("convert database.rif -", "");
    assert_eq!(all.out.matches("(;").count(), 2);
    assert!(all.err.contains("game 2: line 20") && all.err.contains("dropped: 1 of 3 games"));
    let first = home.ok("convert database.rif - --to moves", "");
    assert!(first.err.contains("all but the first of 3 games"));
    assert_eq!(home.ok("convert database.rif - --to moves --game 3", "").out, "a1 o15\n");
}

#[test]
fn games_lists_the_saves_and_reports_the_damaged() {
    let home = Home::new();
    assert_eq!(home.json("games --json", ""), json!([]));
    let folder = home.0.path().join("games");
    fs::create_dir(&folder).unwrap();
    let save = home.read("save-v1.sgf");
    fs::write(folder.join("good.sgf"), &save).unwrap();
    fs::write(folder.join("cut.sgf"), &save[..save.len() - 9]).unwrap();

    let table = home.ok("games", "");
    assert!(
        table
            .out
            .contains("15x15 renju  Computer level 7  First player  6      unfinished  good.sgf"),
        "{}",
        table.out
    );
    assert!(table.err.contains("cut.sgf") && table.err.contains("cut short"), "{}", table.err);
    let mut listed = home.json("games --json", "");
    let game = listed[0].as_object_mut().unwrap();
    assert!(game.remove("saved").unwrap().as_str().unwrap().parse::<jiff::Timestamp>().is_ok());
    assert_eq!(
        listed,
        json!([{
            "path": folder.join("good.sgf"), "size": 15, "win": 5, "rule": "renju",
            "opening": "swap2", "clock": "5+3", "move_count": 6, "result": null, "reason": null,
            "black": {"kind": "computer", "level": 7},
            "white": {"kind": "person", "name": "First player"},
        }])
    );
    let shown = home.json("show games/good.sgf --json", "");
    assert_eq!(shown["moves"], json!(["h8", "i9", "g6", "i7", "j7", "k9"]));
}

#[test]
fn a_pass_has_a_number_in_every_command() {
    let home = Home::new();
    for sgf in ["(;SZ[15];B[hh];W[];B[ii];W[aa])", "(;SZ[15];B[hh];B[ii];W[aa])"] {
        assert_eq!(home.json("show - --json", sgf)["moves"], json!(["h8", "pass", "i7", "a15"]));
        let last = &home.json("review - --json --no-save", sgf)["moves"][2];
        assert_eq!([&last["number"], &last["point"]], [&json!(4), &json!("a15")]);
        assert!(home.ok("review - --no-save", sgf).out.contains("   4  white  a15"));
        assert!(home.ok("convert - - --to svg", sgf).out.contains("\"#000\">4</text>"));
        let opened = home.ok("open - --plain", sgf).out;
        assert!(opened.contains("Moves: h8 pass i7 a15\n"), "{opened}");
    }
    fs::write(home.0.path().join("passes"), "h8 pass pass i9 pass").unwrap();
    assert_eq!(home.ok("convert passes - --to moves", "").out, "h8 pass pass i9 pass\n");
    assert!(home.ok("open passes --plain", "3\n").out.contains("Move 3 of 5"));
}

#[test]
fn a_review_does_not_credit_a_move_with_the_pass_after_it() {
    // White's a1 leaves black's open three standing. That black then passes does not mend it.
    let list = "h8 a15 i8 o15 j8 a1 pass k8";
    let review = Home::new().json("review - --json --no-save", list);
    let a1 = &review["moves"][5];
    assert_eq!([&a1["point"], &a1["win_chance"]], [&json!("a1"), &json!(0.0)]);
}

#[test]
fn a_gomocup_files_name_gives_the_winner() {
    let home = Home::new();
    let psq = home.read("tournament.psq");
    let drawn = psq.replace("1,Freestyle", "0,Freestyle");
    for (name, text, result, is_noted) in [
        ("0_3_11_1.psq", &psq, json!("black"), false),
        ("0_3_11_2.psq", &psq, json!("white"), false),
        ("0_3_11_0.psq", &drawn, json!("draw"), false),
        ("0_3_11_1.psq", &drawn, json!("draw"), true),
        ("game_2.psq", &psq, json!(null), false),
    ] {
        fs::write(home.0.path().join(name), text).unwrap();
        let args = format!("show {name} --json");
        assert_eq!(home.json(&args, "")["recorded_result"], result, "{name}");
        assert_eq!(home.ok(&args, "").err.contains("the file's name"), is_noted, "{name}");
    }
}

#[test]
fn the_encoding_flag_overrides_the_file_and_the_guess() {
    let home = Home::new();
    for stated in ["", "CA[ISO-8859-1]"] {
        let sgf = format!("(;{stated}RU[Renju]PB[李明];B[hh])");
        fs::write(home.0.path().join("gbk.sgf"), encoding_rs::GBK.encode(&sgf).0).unwrap();
        assert_eq!(home.ok("show gbk.sgf", "").err.contains("guessed"), stated.is_empty());
        let run = home.ok("show gbk.sgf --encoding GBK", "");
        assert!(run.out.contains("Black: 李明\n") && run.err.is_empty(), "{}{}", run.out, run.err);
    }
    assert!(home.run("show gbk.sgf --encoding klingon", "").err.contains("not an encoding"));
}

#[test]
fn typed_points_go_through_the_reader_of_lists() {
    let home = Home::new();
    for moves in ["1.H-8,2.Ｉ９", "黑H8白I9", "gomocalc.com/#/h8i9", "B1,h8,W2,i9", "h8(g7)i9"]
    {
        let shown = home.json(&format!("show --json --moves {moves}"), "");
        assert_eq!(shown["moves"], json!(["h8", "i9"]), "{moves}");
    }
    for (moves, cause) in [
        ("h8,i9,g6,oops", "move 4: \"oops\" is not a point"),
        ("oops", "move 1: \"oops\" is not a point"),
        ("h8,pass", "move 2: only a file can hold a pass, or a game of renju"),
    ] {
        assert!(home.run(&format!("show --moves {moves}"), "").err.contains(cause), "{moves}");
    }
    assert!(home.ok("--plain", "H-8\nｉ９\ng 6\n").out.contains("Moves: h8 i9 g6\n"));
    assert!(home.ok("open pasted.txt --plain", "Ａ－１\n").out.contains("Moves: a1\n"));
}

#[test]
fn typed_games_give_their_known_values() {
    let home = Home::new();
    let check = |folder: &Path, row: &str| {
        let [file, may_refuse, moves, fields] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let run = home.run("show - --json", &fs::read_to_string(folder.join(file)).unwrap());
        if !run.succeeded {
            return assert_eq!(may_refuse, "yes", "{file}: {}", run.err);
        }
        let shown: Value = serde_json::from_str(&run.out).unwrap();
        assert_eq!(shown["moves"], json!(moves.split(' ').collect::<Vec<_>>()), "{file}");
        for (field, value) in serde_json::from_str::<Value>(fields).unwrap().as_object().unwrap() {
            assert_eq!(&shown[field], value, "{file}");
        }
    };
    check(home.0.path(), "pasted.txt\tno\th8 i9 g6 i7 j7\t{\"size\": 15}");
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/typed");
    let Ok(table) = fs::read_to_string(folder.join("expected.tsv")) else {
        return eprintln!("skipped: {} is not there", folder.display());
    };
    table.lines().skip(1).for_each(|row| check(&folder, row));
}

/// Runs the binary under a limit of the shell's `ulimit`.
#[cfg(unix)]
fn limited(home: &Home, limit: &str, args: &str) -> std::process::Output {
    let script = format!("ulimit {limit}; exec \"$0\" {args}");
    let mut command = Command::new("sh");
    command.current_dir(home.0.path()).args(["-c", &script, env!("CARGO_BIN_EXE_gomoku")]);
    command.output().unwrap()
}

#[cfg(unix)]
#[test]
fn convert_over_a_size_quota_says_so_and_leaves_nothing() {
    let home = Home::new();
    fs::write(home.0.path().join("long.sgf"), format!("(;C[{}])", "a".repeat(9000))).unwrap();
    let files = || fs::read_dir(home.0.path()).unwrap().count();
    let before = files();
    let output = limited(&home, "-f 1", "convert long.sgf out.sgf");
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.starts_with("gomoku: cannot write out.sgf: File too large"), "{message}");
    assert_eq!((output.status.code(), files()), (Some(1), before));
}

#[cfg(target_os = "linux")]
#[test]
fn five_million_nodes_fit_in_ten_times_the_file() {
    let home = Home::new();
    fs::write(home.0.path().join("wide.sgf"), format!("(;{})", "(;)".repeat(5_000_000))).unwrap();
    let output = limited(&home, "-d 150000", "show wide.sgf");
    assert!(output.status.success(), "{}", output.stderr.escape_ascii());
}

#[test]
fn convert_writes_nothing_that_could_not_be_opened() {
    let home = Home::new();
    // A library adds a pass between two of black's, which makes the line too long.
    let run = home.run("convert - out.lib", &format!("(;{})", ";B[]".repeat(10_001)));
    assert!(!run.succeeded && !home.0.path().join("out.lib").exists());
    assert!(
        run.err.contains("not written, as it could not be opened again: over the limit of 20000")
    );
}

#[test]
fn a_game_is_drawn_as_a_png_with_its_caption() {
    let home = tempfile::tempdir().unwrap();
    let out = home.path().join("out.png");
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_gomoku"));
    command.args(["convert", "-"]).arg(&out).write_stdin("h8 i9 j10").assert().success();
    let file = std::io::BufReader::new(std::fs::File::open(out).unwrap());
    let reader = png::Decoder::new(file).read_info().unwrap();
    assert_eq!(reader.info().size(), (960, 1000));
}

#[test]
fn explore_counts_each_game_once_in_the_askers_orientation() {
    let games = "(;PB[Ann]RE[B+];B[hh];W[hg];B[ig])(;RE[W+];B[hh];W[hg];B[gg])\
        (;B[hh];W[hh])(;RE[0];B[hh];W[gh];B[gg])(;RE[B+];B[hh];W[ig])";
    let home = Home::new();
    let run = home.ok("explore - --moves h8h7 --json", games);
    let tally = r#""games":3,"black":1,"draw":1,"white":1"#;
    assert_eq!(run.out.trim(), format!(r#"{{{tally},"moves":[{{"point":"i7",{tally}}}]}}"#));
    assert!(run.err.contains("game 3"), "{}", run.err);
    assert_eq!(home.json("explore - --player ann --json", games)["games"], 1);
}
