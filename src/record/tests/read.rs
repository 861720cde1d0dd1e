//! Reading each format, as programs write it and as people save it.

use std::path::Path;

use crate::{self as record, Hints, Note, ReadError, ReadErrorKind, Record};
use gomoku_game::{Reason, Rule, Status, Stone};

const SGF: &str = include_str!("../../../tests/fixtures/annotated.sgf");
const PSQ: &str = include_str!("../../../tests/fixtures/tournament.psq");
const REC: &str = include_str!("../../../tests/fixtures/tournament.rec");
const RIF: &str = include_str!("../../../tests/fixtures/database.rif");
const LIST: &str = include_str!("../../../tests/fixtures/pasted.txt");
/// The main line of each of them.
const MOVES: &str = "h8 i9 g6 i7 j7";

fn read_with(file: impl AsRef<[u8]>, hints: Hints) -> Result<Record, ReadError> {
    record::read(file.as_ref(), &hints)?.get(0)
}

#[track_caller]
fn read(file: impl AsRef<[u8]>) -> Record {
    read_with(file, Hints::default()).unwrap()
}

fn with_rule(rule: Rule) -> Hints {
    Hints { rule: Some(rule), ..Hints::default() }
}

fn moves(record: &Record) -> String {
    let points =
        record.game().moves().iter().map(|played| played.point.to_string()).collect::<Vec<_>>();
    points.join(" ")
}

#[track_caller]
fn assert_refused(cases: &[(&str, &str)]) {
    for (file, expected) in cases {
        let message = read_with(file, Hints::default()).expect_err(file).to_string();
        assert!(message.starts_with(expected), "{file:?} gave: {message}");
    }
}

#[test]
fn every_format_gives_the_same_game_however_it_was_saved() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    for file in [SGF, PSQ, REC, RIF, LIST] {
        let marked = format!("\u{feff}{file}");
        let variants: [Vec<u8>; 11] = [
            file.into(),
            marked.clone().into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            file.replace('\n', "\r\n").into(),
            file.replace('\n', "\r").into(),
            file.replace('\n', " \n\n\t").into(),
            file.to_lowercase().into(),
            file.to_uppercase().into(),
            format!("From the club (round 3; board 2):\n\n{file}").into(),
            format!("{}\u{1a}", file.trim_end()).into(),
        ];
        for (index, variant) in variants.iter().enumerate() {
            let record = read_with(variant, Hints::default());
            assert_eq!(
                record.as_ref().map(moves).as_deref(),
                Ok(MOVES),
                "variant {index} of {file}"
            );
        }
    }
}

#[test]
fn a_stated_encoding_is_used_and_a_guess_is_named() {
    for (label, comment) in [
        ("GBK", "第一届五子棋比赛，黑棋必胜"),
        ("EUC-KR", "오목 대회에서 좋은 수입니다"),
        ("Shift_JIS", "ソ連の選手による定石の表です"),
        ("windows-1251", "Хороший ход чёрных в дебюте"),
    ] {
        let encoding = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap();
        let guess = [Note::GuessedEncoding(label)];
        for (named, notes) in [("", &guess[..]), ("UTF-8", &guess), (label, &[])] {
            let record = read(encoding.encode(&format!("(;CA[{named}]C[{comment}];B[hh])")).0);
            assert_eq!(record.comment(record.root()).as_deref(), Some(comment), "{named}");
            assert_eq!(record.notes(), notes);
        }
    }
}

#[test]
fn a_character_that_ends_in_the_byte_of_a_bracket_or_backslash_is_no_syntax() {
    for (encoding, comment) in [
        (encoding_rs::SHIFT_JIS, "ゾ評表"),
        (encoding_rs::BIG5, "也許"),
        (encoding_rs::GBK, "沒乗"),
    ] {
        let sgf = format!("(;CA[{}];C[{comment}]B[hh];W[ig]C[{comment}])", encoding.name());
        let record = read(encoding.encode(&sgf).0);
        assert_eq!((moves(&record).as_str(), record.notes()), ("h8 i9", &[][..]), "{sgf}");
    }
}

#[test]
fn utf8_is_read_as_that_whatever_is_declared() {
    for declared in ["gb2312", "ISO-8859-1", "UTF-16"] {
        let record = read(format!("(;CA[{declared}]C[五子];B[hh])"));
        assert_eq!(
            (record.comment(record.root()).unwrap().as_str(), record.notes()),
            ("五子", &[][..])
        );
    }
}

#[test]
fn a_doubt_about_the_encoding_is_told_with_the_game_or_its_refusal() {
    let cut = read(b"\xef\xbb\xbf(;PB[\xe4\xba];B[hh];W[ig])");
    assert_eq!((moves(&cut).as_str(), cut.notes()), ("h8 i9", &[Note::Undecoded("UTF-8")][..]));
    let refusal = read_with(b"(;C[caf\xe9 noir];B[zz])", Hints::default()).unwrap_err();
    assert!(matches!(refusal.note(), Some(Note::GuessedEncoding(_))), "{refusal:?}");
}

#[test]
fn a_mark_between_joined_files_hides_no_game() {
    for file in [SGF, PSQ] {
        let joined = format!("\u{feff}{file}").repeat(2);
        let games = record::read(joined.as_bytes(), &Hints::default()).unwrap();
        assert!(games.len() == 2 || games.get(0).is_err(), "{file}");
    }
}

#[test]
fn entities_in_xml_are_resolved_and_a_stray_ampersand_stays() {
    let record = read("<game alt='a & b'><info>caf&eacute; &amp; &what; & &#x4e94;</info></game>");
    assert_eq!(record.comment(record.root()).unwrap(), "café & &what; & 五");
    assert_eq!(record.properties(record.root()).get("RIFALT").unwrap(), "a & b");
}

#[test]
fn sgf_gives_its_tree_and_its_text() {
    let record = read(SGF);
    let line: Vec<_> = record.main_line().collect();
    assert_eq!(record.rules().rule(), Rule::Renju);
    assert_eq!(record.player(Stone::White).as_deref(), Some("White player"));
    assert_eq!(record.comment(line[1]).as_deref(), Some("The centre [always]."));
    assert_eq!(record.labels(line[1])[1], ("i8".parse().unwrap(), "b".to_owned()));
    let result = record.recorded_result().unwrap();
    assert_eq!((result.winner, result.reason), (Some(Stone::White), Some(Reason::Resignation)));

    let variation = record.children(line[2])[1];
    assert_eq!(record.parent(variation), Some(line[2]));
    assert_eq!(record.game_at(variation).unwrap().moves()[2].point.to_string(), "j10");
}

#[test]
fn a_stone_follows_a_line_or_starts_a_variation() {
    let mut record = read(SGF);
    let line: Vec<_> = record.main_line().collect();
    assert_eq!(record.play(line[1], "i9".parse().unwrap()), Ok(line[2]));
    let new = record.play(line[1], "a1".parse().unwrap()).unwrap();
    assert_eq!(record.children(line[1]), [line[2], new]);
    assert_eq!(record.ply_at(new).unwrap().stone, Stone::White);
    let refusal = record.play(new, "h8".parse().unwrap()).unwrap_err();
    assert_eq!(refusal.to_string(), "move 3 (h8): h8 is already taken");
    assert_eq!(moves(&record), MOVES);
}

#[test]
fn sgf_sets_up_stones_and_passes() {
    let game = read("(;AB[aa:bb]AW[cc]SZ[9];AE[aa]PL[B];B[ee];W[];B[ff];W[tt])").game();
    let start: Vec<_> = game.start().stones().map(|(at, stone)| format!("{stone} {at}")).collect();
    assert_eq!(start, ["black a8", "black b8", "black b9", "white c7"]);
    assert_eq!((game.moves().len(), game.to_move()), (2, Some(Stone::Black)));
    assert_eq!(read("(;AB[hh])").game().to_move(), Some(Stone::White));
    assert_eq!(read("(;AB[aa:ea])").game().status(), Status::Won(Stone::Black));
}

#[test]
fn sgf_of_other_writers_is_understood() {
    for (file, size, rule, line) in [
        ("(;GM[1]SZ[15:15]RU[Japanese];B[hh])", 15, Rule::Renju, "h8"),
        ("(;GM[5]RU[4];;B[hh];)", 15, Rule::Renju, "h8"),
        ("(GM[1]RU[RIF rules];B[hh])", 15, Rule::Renju, "h8"),
        ("(;GM[4]SZ[20]RU[1]B[aa])", 20, Rule::Standard, "a20"),
        ("(;GaMe[4]SiZe[9];Black[aa]C[a\\\nb])", 9, Rule::Freestyle, "a9"),
        ("(;GM[4];QPR[hh,hg,jf];QSLW[ig];B[gg])", 15, Rule::Freestyle, "h8 h9 j10 i9 g9"),
        ("(;GM[4];B[aa];W[bb]QPR[hh,hg,jf])", 15, Rule::Freestyle, "a15 b14 h8 h9 j10"),
    ] {
        let record = read(file);
        assert_eq!((record.rules().size(), record.rules().rule()), (size, rule), "{file}");
        assert_eq!(moves(&record), line);
        assert_eq!(moves(&read(record.write(record::Format::Sgf).into_text())), line);
    }
    assert_eq!(
        read("(;QSLB[hh];W[aa])").notes(),
        [Note::UnreadOpening { line: 1, property: "QSLB".into() }]
    );
}

#[test]
fn go_is_refused_unless_a_rule_is_given() {
    let go = "\n(;GM[1]SZ[19];B[pd])";
    assert_refused(&[(go, "line 2: this is a game of Go (GM[1] on 19x19)")]);
    assert_eq!(moves(&read_with(go, with_rule(Rule::Freestyle)).unwrap()), "p16");
}

#[test]
fn broken_sgf_names_the_cause_and_the_line() {
    assert_refused(&[
        ("(;GM[3])", "line 1: GM[3] is another game"),
        ("(;SZ[15:19])", "line 1: the board is rectangular (15x19)"),
        ("(;SZ[40])", "line 1: the board size must be 3 to 26"),
        ("(;\n;SZ[19];B[aa])", "line 2: SZ changes the size"),
        ("(;\n;B[hh]\n;W[zz])", "line 3: W[zz] is not a point of the 15x15 board"),
        ("(;\r\n;B[hh]\r\n;W[hh])", "line 3: move 2 (h8): h8 is already taken"),
        ("(;\n;B[hh]B[ig])", "line 2: two moves in one node"),
        ("(;\n;B[hh];W[ig]", "line 2: the game is cut short"),
        ("(;C[see [1] here];B[hh])", "line 1: expected an SGF property"),
        ("(;C[folder\\];B[hh];W[ig])", "line 1: C is not closed"),
        ("(;B[hh]);W[ig])", "line 1: moves follow the \")\""),
        (";B[hh](;W[ig])", "line 1: an SGF game must begin"),
        (" \n", "the file is empty"),
        ("Dear all,\nno game today.", "no game found"),
    ]);
}

#[test]
fn a_broken_game_hides_no_other() {
    let sgf = "(;GM[4];B[zz])\n(;GM[4];B[aa]\n(;GM[4]PB[Black player];B[hh])";
    let games = record::read(sgf.as_bytes(), &Hints::default()).unwrap();
    assert_eq!([0, 1].map(|index| games.get(index).unwrap_err().line()), [Some(1), Some(2)]);
    assert_eq!([games.title(0), games.title(2)], [None, Some("Black player - ?".into())]);
    assert_eq!(moves(&games.get(2).unwrap()), "h8");
    assert_eq!(games.get(3).unwrap_err().to_string(), "there is no game 4: the file holds 3");

    let rif = RIF.replace("<move>h8 h8</move>", "<move>h8 <!-- <b");
    let games = record::read(rif.as_bytes(), &Hints::default()).unwrap();
    assert!(games.get(1).is_err());
    assert_eq!(moves(&games.get(2).unwrap()), "a1 o15");
}

#[test]
fn rif_games_draw_on_the_tables() {
    let games = record::read(RIF.as_bytes(), &Hints::default()).unwrap();
    assert_eq!(
        games.title(0).unwrap(),
        "Black player - White player, Club & guests, 2005-08-01, W+"
    );
    let first = games.get(0).unwrap();
    assert_eq!(first.comment(first.root()).as_deref(), Some("Resigned <early> & gladly."));
    assert_eq!(first.rules().rule(), Rule::Renju);
    assert_eq!(games.get(1).unwrap_err().to_string(), "line 20: move 2 (h8): h8 is already taken");
    let third = games.get(2).unwrap();
    assert_eq!(third.rules().rule(), Rule::Standard);
    assert_eq!(third.recorded_result().unwrap().winner, None);
}

#[test]
fn psq_names_go_by_seat() {
    assert_eq!(read(PSQ).player(Stone::Black).as_deref(), Some("Black player"));
    let second_began = read(PSQ.replace("11:11, 0", "11:11, 1"));
    assert_eq!(second_began.player(Stone::Black).as_deref(), Some("White player"));
    assert_eq!(read(REC).player(Stone::White).as_deref(), Some("White player"));
}

#[test]
fn broken_psq_is_not_cut_short_in_silence() {
    assert_refused(&[
        ("Piskvorky 15x20, 11:11, 0\n1,1", "line 1: the board is rectangular (15x20)"),
        ("Piskvorky 15x15\n8,8\n0,3", "line 3: 0,3 is outside the 15x15 board"),
        ("Piskvorky 15x15\n8,8\noops\n9,9", "line 3: \"oops\" is not a move"),
        ("Piskvorky 15x15\n8,8\n9,x,0", "line 3: \"9,x,0\" is not a move"),
        ("Piskvorky 15x15\n,12,4", "line 2: \",12,4\" is not a move"),
        ("8,8,0\n9,9,0", "line 1: points as numbers need a psq header"),
    ]);
}

#[test]
fn a_gomocup_game_has_the_rule_of_its_tournament() {
    for (tournament, rule) in [
        ("2,Renju", Rule::Renju),
        ("1,Standard1", Rule::Standard),
        ("1,Caro", Rule::CaroExact),
        ("2,Fastgame", Rule::Freestyle),
        ("1,Freestyle20_2", Rule::Freestyle),
    ] {
        let record = read(PSQ.replace("1,Freestyle15_1", tournament));
        assert_eq!((record.rules().rule(), record.recorded_result()), (rule, None));
        assert_eq!(read(record.write(record::Format::Sgf).into_text()).rules().rule(), rule);
    }
    let drawn = read(PSQ.replace("1,Freestyle", "0,Freestyle"));
    assert_eq!(drawn.recorded_result().unwrap().winner, None);
}

#[test]
fn a_gomocup_game_may_end_on_an_illegal_move() {
    for last in ["8,8,5", "16,1,5"] {
        let record = read(PSQ.replace("Black player", &format!("{last}\nBlack player")));
        assert_eq!(moves(&record), MOVES);
        assert_eq!(record.recorded_result().unwrap().winner, Some(Stone::Black));
        assert!(matches!(record.notes(), [Note::IllegalLastMove { line: 7, number: 6, .. }]));
    }
    assert_refused(&[(&PSQ.replace("9,9,3", "8,8,3"), "line 5: move 4 (h8): h8 is already taken")]);
}

#[test]
fn the_rules_of_renjus_openings_mean_renju() {
    for name in ["Taraguchi-10", "Yamaguchi", "Soosyrv-8", "Soosõrv 8", "taraguchi10", "山口规则"]
    {
        let record = read(format!("(;RU[{name}];B[hh])"));
        assert_eq!((record.rules().rule(), record.notes()), (Rule::Renju, &[][..]), "{name}");
    }
    assert!(
        matches!(read("(;RU[House];B[hh])").notes(), [Note::UnknownRule { name, .. }] if name == "House")
    );
    assert!(read("(;RU[Gomoku];B[hh])").notes().is_empty());
}

#[test]
fn a_rif_game_whose_rule_is_not_listed_is_renju() {
    let record = read(r#"<database><game id="1" rule="1"><move>h8 h9</move></game></database>"#);
    assert_eq!((record.rules().rule(), record.notes()), (Rule::Renju, &[][..]));
}

#[test]
fn games_open_whole_past_a_dead_position_and_on_a_foul() {
    let small = Hints { size: Some(3), ..Hints::default() };
    let game = read_with("b2 a3 c3 a1 a2 c2 b3 b1 c1", small).unwrap().game();
    assert_eq!((game.moves().len(), game.status()), (9, Status::Draw));

    let double_three = "h8 a1 i8 a3 j9 a5 j10 a7 j8";
    let game = read_with(double_three, with_rule(Rule::Renju)).unwrap().game();
    assert_eq!((game.moves().len(), game.status()), (9, Status::Won(Stone::White)));
    let unclaimed = read_with(format!("{double_three} a9"), with_rule(Rule::Renju)).unwrap();
    assert_eq!(unclaimed.game().moves().len(), 10);
    assert!(matches!(unclaimed.notes(), [Note::RuleInferred { ended: 9, .. }]));
}

#[test]
fn play_after_six_in_a_row_shows_the_rule() {
    let overline = "a1 a3 b1 b3 c1 c3 e1 e3 f1 g3 d1 h8";
    let record = read(overline);
    assert_eq!(record.rules().rule(), Rule::Standard);
    assert!(matches!(record.notes()[1], Note::RuleInferred { rule: Rule::Standard, .. }));
    assert!(read_with(overline, with_rule(Rule::Freestyle)).is_err());
    let five = "a1 a3 b1 b3 c1 c3 d1 d3 e1\nh8";
    assert_refused(&[(five, "line 2: move 10 (h8): the game is already over")]);
}

#[test]
fn a_file_overrules_a_hint_and_says_so() {
    let record = read_with(SGF, with_rule(Rule::Caro)).unwrap();
    assert_eq!(record.rules().rule(), Rule::Renju);
    assert_eq!(record.notes(), [Note::RuleOverruled { stated: Rule::Renju, hint: Rule::Caro }]);
}

#[test]
fn moves_in_one_node_are_played_in_order() {
    let record = read("(;SZ[15]\nB[hh]W[ig]C[Why?]B[gj]W[ii]B[ji]PB[Ann])");
    assert_eq!(moves(&record), MOVES);
    assert_eq!(record.notes(), [Note::MovesInOneNode { line: 2 }]);
    assert_eq!(record.comment(record.main_line().nth(1).unwrap()).unwrap(), "Why?");
    assert_eq!(record.player(Stone::Black).unwrap(), "Ann");
}

#[test]
fn a_resigning_move_is_the_result_unless_the_file_states_one() {
    let result = |file| read(file).recorded_result().map(|it| (it.winner, it.reason));
    let record = read("(;;B[hh];W[ig];B[Resign])");
    assert_eq!(record.game().plies().len(), 2);
    assert_eq!(record.notes(), [Note::ResigningMove { line: 1, text: "B[Resign]".into() }]);
    assert_eq!(result("(;;B[hh]W[resign])"), Some((Some(Stone::Black), Some(Reason::Resignation))));
    assert_eq!(result("(;RE[W+T];B[resign])"), Some((Some(Stone::White), Some(Reason::Time))));
    assert_eq!(result("(;;B[hh](;W[ig])(;W[resign]))"), None);
}

#[test]
fn a_library_needs_no_header_and_may_end_in_a_line_break() {
    let header = b"\xffRenLib\xff\x03\x00\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";
    for start in [&header[..], b""] {
        for end in ["", "\n", "\r\n", "\r\n\r\n\x1a", "?"] {
            let record = read([start, b"\x78\x00\x69\x40", end.as_bytes()].concat());
            assert_eq!((moves(&record).as_str(), record.notes()), ("h8 i9", &[][..]), "{end:?}");
        }
    }
    assert_eq!(moves(&read("x8 x9\n")), "x8 x9");
}

#[test]
fn a_psq_move_with_a_decimal_point_is_not_taken_for_a_tournament() {
    let file = |last| format!("Piskvorky 15x15, 11:11, 0\n8.0,8.0,0.0\n{last}\n-1.0\n");
    assert_eq!(moves(&read(file("9,7.0"))), "h8 i9");
    assert_refused(&[(&file("9,7.5"), "line 3: \"9,7.5\" is not a move")]);
}

#[test]
fn limits_hold_on_both_sides() {
    let nested = |depth: usize| "(;".repeat(depth) + &")".repeat(depth);
    assert_eq!(read(nested(20_001)).main_line().count(), 20_001);
    let long = |nodes: usize| format!("(;{})", ";".repeat(nodes));
    assert_eq!(read(long(20_000)).main_line().count(), 20_001);
    let name = format!("(;{}[])", "A".repeat(65));
    for file in [nested(20_002), "(;".repeat(1 << 20), long(20_001), name, "h8 ".repeat(1 << 19)] {
        let error = read_with(file, Hints::default()).unwrap_err();
        assert!(matches!(error.kind(), ReadErrorKind::TooLarge(_)), "{error}");
    }
}

#[test]
fn real_files_open_with_their_known_moves_and_winners() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let own = [("annotated.sgf", 15), ("tournament.psq", 15), ("tournament.rec", 20)];
    for (file, size) in own {
        check_known_game(
            &root.join("tests/fixtures"),
            &format!("{file}\t1\t{size}\tnone\t{MOVES}"),
        );
    }
    let folder = root.join("../shared/data/games");
    let Ok(table) = std::fs::read_to_string(folder.join("expected.tsv")) else {
        return eprintln!("skipped: {} is not there", folder.display());
    };
    table.lines().skip(1).for_each(|row| check_known_game(&folder, row));
    // These declare UTF-8, and are GBK.
    for file in ["library-small.sgf", "library-large.sgf"] {
        let record = read(std::fs::read(folder.join(file)).unwrap());
        assert_eq!(record.labels(record.root()), [("h8".parse().unwrap(), "天元".into())]);
        assert!(record.notes().contains(&Note::GuessedEncoding("GBK")), "{file}");
    }
}

/// A row has a file, the game's number, its size, its winner and its moves.
fn check_known_game(folder: &Path, row: &str) {
    let [file, number, size, result, line] = row.split('\t').collect::<Vec<_>>()[..] else {
        panic!("{row}");
    };
    let games = record::read(&std::fs::read(folder.join(file)).unwrap(), &Hints::default());
    let record = games.unwrap().get(number.parse::<usize>().unwrap() - 1).unwrap();
    let winner = match record.game().status() {
        Status::Won(stone) => stone.to_string(),
        _ => "none".to_owned(),
    };
    assert_eq!([record.rules().size().to_string(), winner, moves(&record)], [size, result, line]);

    let mut nodes = vec![record.root()];
    while let Some(node) = nodes.pop() {
        nodes.extend(record.children(node));
        assert!(record.labels(node).iter().all(|(_, word)| !word.contains('\u{fffd}')), "{file}");
        if record.children(node).is_empty() {
            assert_eq!(record.game_at(node).err(), None, "{file}");
        }
    }
}
