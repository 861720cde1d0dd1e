//! Games as people and sites write them: each is read rightly, or with a word about it.

use crate::{self as record, Collection, Format, Hints, Note, Record};
use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use gomoku_game::{Reason, Rule, Stone};

const MOVES: &str = "h8 i9 g6 i7 j7";

#[track_caller]
fn games(text: &str) -> Collection {
    record::read(text.as_bytes(), &Hints::default()).expect(text)
}

/// The only game in the text.
#[track_caller]
fn read(text: &str) -> Record {
    let games = games(text);
    assert_eq!(games.len(), 1, "{text}");
    games.get(0).expect(text)
}

fn moves(record: &Record) -> String {
    record.write(Format::Moves).into_text().trim().to_owned()
}

/// The notes, but for that on the size.
fn notes(record: &Record) -> Vec<Note> {
    record.notes().iter().filter(|note| !matches!(note, Note::GuessedSize(_))).cloned().collect()
}

#[track_caller]
fn assert_read_silently(lists: &[&str], expected: &str) {
    for list in lists {
        let record = read(list);
        assert_eq!((moves(&record).as_str(), notes(&record)), (expected, vec![]), "{list}");
    }
}

#[test]
fn points_are_spelled_and_parted_in_many_ways() {
    let lists = [
        "h8i9g6i7j7",
        "H8, I9, G6, I7, J7.",
        "h8 i9; g6 i7; j7",
        "h8-i9 g6-i7 j7",
        "h8 | i9 | g6 | i7 | j7",
        "\"h8 i9 g6 i7 j7\"",
        "['h8', 'i9',\n 'g6', 'i7', 'j7']",
        "H-8 I–9 G-6 I－7 J-7",
        "H 8\nI9\nG6\nI7\nJ7",
        "H 8, I 9, G 6, I 7, J 7",
        "(H,8) (I,9) (G,6) (I,7) (J,7)",
        "h08 i09 g06 i07 j07",
        "ｈ８\u{3000}ｉ９\u{a0}g6 i7 j\u{200b}7。",
        "h8-i9-g6-i7-j7",
        "h8/i9/g6/i7/j7",
        "h8 $1 i9 +0.35 g6 (-0.2) i7 j7",
        "h8 - i9 - g6 - i7 - j7",
        "h8 -> i9 -> g6 -> i7 -> j7",
        "h8→i9→g6→i7→j7",
        "h8、i9，g6,i7、j7",
        "h8! i9?! g6!! i7? j7#",
        "- h8\n- i9\n- g6\n- i7\n- j7",
        "> h8 i9\n>\n> g6 i7\n>\n> j7",
        "```\nh8 i9 g6 i7 j7\n```",
        "[\"h8\",\"i9\",\"g6\",\"i7\",\"j7\"]",
        "{\"moves\": [\"h8\", \"i9\", \"g6\", \"i7\", \"j7\"]}",
        "(h8) (i9) (g6) (i7) (j7)",
    ];
    assert_read_silently(&lists, MOVES);
    assert_read_silently(&["h8 i9 b-3 g6", "h8 i9 b 3 g6", "h8 i9 B3 g6"], "h8 i9 b3 g6");
}

#[test]
fn moves_are_numbered_in_many_ways() {
    let lists = [
        "1.h8 2.i9 3.g6 4.i7 5.j7",
        "1) h8 i9 2) g6 i7 3) j7",
        "1. h8 1... i9 2. g6 2... i7 3. j7",
        "1. h8 i9\n2. g6 i7\n3. j7 --",
        "1. h8 - i9\n2. g6 - i7\n3. j7 -",
        "Move 1: h8\nMove 2: i9\nMove 3: g6\nMove 4: i7\nMove 5: j7",
        "#1 h8 #2 i9 #3 g6 #4 i7 #5 j7",
        "(1) h8 (2) i9 (3) g6 (4) i7 (5) j7",
        "h8(1) i9(2) g6(3) i7(4) j7(5)",
        "No.1 h8 No.2 i9 No.3 g6 No.4 i7 No.5 j7",
        "M1 h8 M2 i9 M3 g6 M4 i7 M5 j7",
        "M1: h8\nM2: i9\nM3: g6\nM4: i7\nM5: j7",
        "T1 h8 i9 T2 g6 i7 T3 j7",
        "1h8 2i9 3g6 4i7 5j7",
        "1st h8, 2nd i9, 3rd g6, 4th i7, 5th j7",
        "①h8②i9③g6④i7⑤j7",
        "第1手 H8\n第2手 I9\n第3手 G6\n第4手 I7\n第5手 J7",
        "1.\nh8\ni9\n2.\ng6\ni7\n3.\nj7",
        "1. h8   4. i7\n2. i9   5. j7\n3. g6",
        "1. h8 i9   3. j7\n2. g6 i7",
        "5. j7\n4. i7\n3. g6\n2. i9\n1. h8",
        "1. h8 0:05\n2. i9 0:12\n3. g6 1.5s\n4. i7 120 ms\n5. j7 (00:01:02)",
        "| No | Black | White |\n|---|---|---|\n| 1 | h8 | i9 |\n| 2 | g6 | i7 |\n| 3 | j7 | |",
    ];
    assert_read_silently(&lists, MOVES);
}

#[test]
fn colours_are_given_in_many_ways() {
    let lists = [
        "Black: h8 g6 j7\nWhite: i9 i7",
        "Black: h8 g6 j7 / White: i9 i7",
        "White: i9, i7\nBlack: h8, g6, j7",
        "Black's moves:\nh8 g6 j7\n\nWhite's moves:\ni9 i7",
        "Black (one): 1. h8 2. g6 3. j7\nWhite (two): 1. i9 2. i7",
        "X: 1.h8 3.g6 5.j7\nO: 2.i9 4.i7",
        "黑：H8 G6 J7\n白：I9 I7",
        "黑H8 白I9 黑G6 白I7 黑J7",
        "黑1 H8，白2 I9，黑3 G6，白4 I7，黑5 J7",
        "●h8 ○i9 ●g6 ○i7 ●j7",
        "B1 h8 W2 i9 B3 g6 W4 i7 B5 j7",
        "b1: h8\nw1: i9\nb2: g6\nw2: i7\nb3: j7",
        "B 1 h8 W 2 i9 B 3 g6 W 4 i7 B 5 j7",
        "1B h8 2W i9 3B g6 4W i7 5B j7",
        "Bh8 Wi9 Bg6 Wi7 Bj7",
        "B[h8];W[i9];B[g6];W[i7];B[j7]",
        "1. h8 B 2. i9 W 3. g6 B 4. i7 W 5. j7 B",
        "h8 (black)\ni9 (white)\ng6 (black)\ni7 (white)\nj7 (black)",
        "move,colour,point\n1,black,h8\n2,white,i9\n3,black,g6\n4,white,i7\n5,black,j7",
        "Black plays h8. White plays i9. Black plays g6. White plays i7. Black plays j7.",
        "h8 i9 g6 swap i7 j7",
    ];
    assert_read_silently(&lists, MOVES);
    assert_eq!(read("B1 h8 W2 i9").rules().size(), 15);
    assert_read_silently(&["b1 h8 b2 i9"], "b1 h8 b2 i9");
}

#[test]
fn a_pass_takes_a_turn() {
    let lists = [
        "h8 i9 g6 -- i7 j7",
        "h8i9g6passi7j7",
        "1. h8 i9 2. g6 PASS 3. i7 j7",
        "h8\ni9\ng6\n--\ni7\nj7",
        "1. h8\n2. i9\n3. g6\n4. --\n5. i7\n6. j7",
        "h8 i9 g6 (pass) i7 j7",
    ];
    assert_read_silently(&lists, "h8 i9 g6 pass i7 j7");
}

#[test]
fn results_are_read_wherever_they_stand() {
    let (black, white) = (Some(Stone::Black), Some(Stone::White));
    for (result, winner, reason) in [
        ("1-0", black, None),
        ("1–0", black, None),
        ("1:0", black, None),
        ("0 - 1", white, None),
        ("０：１", white, None),
        ("½–½", None, None),
        ("1/2-1/2", None, None),
        ("0.5:0.5", None, None),
        ("(1-0)", black, None),
        ("Draw", None, None),
        ("W+R", white, Some(Reason::Resignation)),
        ("Result: 0-1", white, None),
        ("Winner: White", white, None),
        ("resigns", black, Some(Reason::Resignation)),
        ("Black resigned", white, Some(Reason::Resignation)),
        ("White wins on time", white, Some(Reason::Time)),
        ("Black won in 5 moves", black, None),
        ("白胜", white, None),
        ("黒勝ち", black, None),
    ] {
        for text in [
            format!("{MOVES} {result}"),
            format!("{MOVES}\n\n{result}"),
            format!("{result}\n{MOVES}"),
        ] {
            let record = read(&text);
            let stated = record.recorded_result().expect(&text);
            assert_eq!(
                (moves(&record).as_str(), stated.winner, stated.reason),
                (MOVES, winner, reason),
                "{text}"
            );
        }
    }
}

#[test]
fn what_looks_like_a_move_and_is_not_played_is_named() {
    for (text, named) in [
        ("h8 i9 g6 (g7 h7) i7 j7", "g7 h7"),
        ("h8 i9 g6 (3. g7 h7 (h6)) i7 j7", "g7 h7 h6"),
        ("1. h8 i9 {f7} 2. g6 i7 3. j7", "f7"),
        ("h8 i9 {or\nf7} g6 i7 j7", "f7"),
        ("h8 i9 g6（g7）i7 j7【j8】", "j8"),
        ("h8 i9 # not f7\ng6 i7 j7 // or j8", "f7"),
        ("h8 i9 g6 i7 j7\n5th alternatives: j8, h6", "j8 h6"),
        ("Alternatives: j8, h6\nh8 i9 g6 i7 j7", "j8 h6"),
        ("1. h8 i9\nBetter was f7 here\n2. g6 i7 3. j7", "f7"),
        ("h8 i9 g6 <g7> i7 /* h7 */ j7", "h7"),
        ("; or f7\nh8 i9 g6 「g7」 i7 j7", "g7"),
        ("h8 i9 g6 i7 j7\nWinning line: h8 i8", "h8 i8"),
        ("Opening: D4\nMoves: h8 i9 g6 i7 j7", "D4"),
        ("h8 i9 g6 i7 j7\nBlack wins at k8", "k8"),
        ("1. h8 the centre\n2. i9\n3. g6\n4. i7\n5. j7", "the centre"),
        ("h8 i9 g6 i7 j7, white to move", "white to move"),
    ] {
        let record = read(text);
        assert_eq!(moves(&record), MOVES, "{text}");
        let names_it = |note: &Note| matches!(note, Note::ReadAsComment { text, .. } | Note::ReadAsTitle { text, .. } if text == named);
        assert!(record.notes().iter().any(names_it), "{text}: {:?}", record.notes());
    }
    let record = read("Final\n1. h8 {the centre} i9");
    let first = record.children(record.root())[0];
    assert_eq!(record.comment(first).as_deref(), Some("the centre"));
}

#[test]
fn a_sign_that_breaks_the_pattern_is_named() {
    for (text, point, signs) in [
        ("h8 i9 g6 | j10 k11", "j10", "|"),
        ("h8,i9,g6 | j10,k11", "j10", "|"),
        ("h8 | i9 g6 i7", "i9", "|"),
        ("h8 i9 g6 / j10 k11 l12", "j10", "/"),
        ("h8 i9 g6; j10 k11", "j10", ";"),
        ("h8 i9 \"g7\" g6", "g7", "\""),
        ("h8 i9 “g7”", "g7", "\""),
        ("1. h8 2. 'g7'", "g7", "'"),
        ("h8\ni9\n~~g7~~\ng6", "g7", "~"),
        ("h8 i9 g6=g7 i7", "g7", "="),
        ("h8 i9 g6 -> g7 i7", "g7", "->"),
        ("h8 i9 g6 i7 j7,j8,j9 k8", "j8", ","),
        ("h8,i9,g6,,j7", "j7", ",,"),
        ("h8 i9 g6\n> k8 l9", "k8", ">"),
    ] {
        let Some(Note::OddSign { word, signs: odd, .. }) = notes(&read(text)).pop() else {
            panic!("{text}")
        };
        assert_eq!([word, odd], [point, signs], "{text}");
    }
}

#[test]
fn points_that_may_be_labels_are_named() {
    for (text, labels) in [
        ("m1 h8 m2 i9", "m1 m2"),
        ("M1 H8 M2 I9", "m1 m2"),
        ("G1 h8 i9 g6\nG2 j10 k11", "g1 g2"),
        ("D4\nh8 h9 j10", "d4"),
        ("I7: h8 i9 g6", "i7"),
    ] {
        assert!(
            notes(&read(text)).contains(&Note::MayBeLabels { line: 1, text: labels.into() }),
            "{text}"
        );
    }
    assert_read_silently(&["A1 B1 A2 B2"], "a1 b1 a2 b2");
}

#[test]
fn a_result_in_doubt_is_not_used() {
    for result in ["1-0 0-1", "White 1-0 Black", "White wins 1-0", "1-0\nDraw", "No winner"] {
        let record = read(&format!("{MOVES}\n{result}"));
        assert!(record.recorded_result().is_none() && !notes(&record).is_empty(), "{result}");
    }
    assert_eq!(read(&format!("White plays and wins\n{MOVES}")).recorded_result(), None);
}

#[test]
fn a_list_has_a_limit_on_games_and_on_words() {
    let on_one_line = "https://gomocalc.com/#/h8i9 ";
    assert_eq!(games(&on_one_line.repeat(5000)).len(), 5000);
    for (text, limit) in
        [(on_one_line.repeat(5001), "5000 games"), ("h8 ".repeat(100_001), "words")]
    {
        let refusal = record::read(text.as_bytes(), &Hints::default()).unwrap_err().to_string();
        assert!(refusal.contains(limit), "{refusal}");
    }
}

#[test]
fn a_list_past_those_limits_is_read_as_a_short_one_if_its_games_stand_apart() {
    for (title, game) in [
        ("", "h8 i9 g6 1-0\n"),
        ("Club games\n", "H8,I9,G6 1/2-1/2\n"),
        ("", "1. h8 i9\n2. g6 0-1\n\n"),
        ("", "[Black \"A\"]\n[Date \"2019\"]\n\n1. h8 i9 2. g6\n\n"),
    ] {
        let [short, long] = [3, 5001].map(|count| {
            let text = format!("{title}{}{}", game.repeat(count), game.replace('6', "99"));
            let games = record::read(text.as_bytes(), &Hints::default()).unwrap();
            assert_eq!(games.len(), count + 1, "{game}");
            assert!(games.get(count).is_err());
            [0, count - 1]
                .map(|index| games.get(index).unwrap().write(record::Format::Sgf).into_text())
        });
        assert_eq!(short, long);
    }
    let openings_differ = "h8 i9 g6 a1 a2\ng7 h8 i9 a1 a2\nf6 i9 g6 a1 a2\n".repeat(7000);
    assert_eq!(record::read(openings_differ.as_bytes(), &Hints::default()).unwrap().len(), 21_000);
}

#[test]
fn a_layout_that_may_mean_another_order_gets_a_note() {
    for (text, note) in [
        ("h8 i9 g6\ni7 j7", Note::MayBeByColour { line: 1 }),
        ("Final\nh8, i9, g6\n\ni7, j7 1-0", Note::MayBeByColour { line: 2 }),
        ("h8 i9\n    g6 i7\nj7", Note::Indented { line: 2 }),
        ("1. h8 i9\n\tg6 i7 j7", Note::Indented { line: 2 }),
        (" h8 i9\n g6\n\u{3000}\u{3000}i7 j7", Note::Indented { line: 3 }),
    ] {
        let record = read(text);
        assert_eq!(moves(&record), MOVES, "{text}");
        assert_eq!(notes(&record), [note], "{text}");
    }
    let clear = [
        "Black: h8 g6 j7\nWhite: i9 i7",
        "1. h8 2. i9 3. g6\n   4. i7 5. j7",
        "h8 i9 g6 i7\nj7",
        "    h8 i9\n    g6 i7\n    j7",
        "Moves: h8 i9\n       g6 i7 j7",
    ];
    assert_read_silently(&clear, MOVES);
}

#[test]
fn what_can_be_read_in_two_ways_is_refused() {
    for (text, message) in [
        ("hh8\ni9", "line 1: move 1: \"hh8\" is not a point"),
        ("h8 i9 j1O k11\nl12", "line 1: move 3: \"j1O\" is not a point"),
        ("h8\nе5", "line 2: move 2: \"е5\" is not a point"),
        ("h8 9-7 g6", "line 1: move 2: \"9-7\" is not a point"),
        ("h8 i9 g6 ii", "line 1: move 4: \"ii\" is not a point"),
        ("h8 i9 ... j7", "line 1: move 3: \"...\" is not a point"),
        ("h8 i9 g6 or g7", "line 1: move 4: \"or\" is not a point"),
        ("h8 i9 g6 (g7 h7 i7", "line 1: move 4: the bracket \"(\" is not closed"),
        ("h8 i9 g6 — i7 j7", "line 1: a dash or slash between two moves"),
        ("h8 i9 g6 i7 j7/j8", "line 1: a dash or slash between two moves"),
        ("1.h8 2.i9 3.g6 4.i7 5.j7,j8", "line 1: move 5 has several points"),
        ("White Black\ni9 h8", "line 1: the table has white's column first"),
        ("G1: h8 i9\nG2: j10 k11", "line 1: move 1: \"G1\" is not a point"),
        ("1. h8\n2. i9\n4. g6", "line 3: move 3 is numbered 4"),
        ("1) h8 i9 g6\n2) j10 k11 l12", "line 2: move 4 is numbered 2"),
        ("h8 i9 g6 no, g7", "line 1: move 4: \"no\" is not a point"),
        ("black h8\nblack i9", "line 2: move 2 is white's"),
        ("Black: h8 g6 j7\nWhite: i9", "line 2: the sides cannot take turns"),
        ("Ann: h8 g6 j7\nBen: i9 i7", "line 2: \"Ben\" stands between moves"),
        ("h8 i9\nVariation:\nh7", "line 2: \"Variation:\" stands between moves"),
        ("h8 i9 1-0 g6", "line 1: move 3 comes after the result"),
        ("h8 i9 g6\n\nj10 k11 l12", "line 3: these moves may be a second game"),
        ("https://www.playok.com/p/?g=gm123456", "no game found: the link"),
    ] {
        let read = record::read(text.as_bytes(), &Hints::default()).and_then(|games| games.get(0));
        let refusal = read.expect_err(text).to_string();
        assert!(refusal.starts_with(message), "{text:?} gave: {refusal}");
    }
}

#[test]
fn several_games_stay_apart() {
    for text in [
        "Game 1: h8 i9 g6\nGame 2: h8 h9 j10",
        "Game A: h8 i9 g6\nGame B: h8 h9 j10",
        "Game #1\nh8 i9 g6\n\nSecond game\nh8\nh9\nj10",
        "第1局\nh8 i9 g6\n第二局\nh8 h9 j10",
        "## Game 1\nh8 i9 g6\n## Game 2\nh8 h9 j10",
        "1. h8 i9 2. g6\n1. h8 h9 2. j10",
        "h8 i9 g6 1-0\nh8 h9 j10 0-1",
        "h8 i9 g6\nh8 h9 j10",
        "h8\ni9\ng6\n-----\nh8\nh9\nj10",
        "Black: h8 g6\nWhite: i9\n\nBlack: h8 j10\nWhite: h9",
        "[Black \"one\"]\n1. h8 i9 2. g6\n\n[Black \"two\"]\n1. h8 h9 2. j10",
        "gomocalc.com/#/h8i9g6\ngomocalc.com/#/h8h9j10",
        "{[C5][a][b][先手胜][][];B(H,8);W(I,9);B(G,6)}{[C5][b][a][后手胜][][];B(H,8);W(H,9);B(J,10)}",
    ] {
        let games = games(text);
        let lists: Vec<_> = (0..games.len()).map(|at| moves(&games.get(at).expect(text))).collect();
        assert_eq!(lists, ["h8 i9 g6", "h8 h9 j10"], "{text}");
    }
}

#[test]
fn playok_names_seats_and_leaves_slots_empty() {
    let head = "[Event \"?\"]\n[Black \"one\"]\n[White \"two\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]\n\n";
    for (list, black, winner) in [
        ("1. d4 a1 2. e4 a3 3. f4 a5 1-0", "one", Stone::Black),
        ("1. d4 a1 2. e4 white 3. -- a3 4. f4 a5 1-0", "one", Stone::Black),
        ("1. d4 a1 2. e4 black 3. a3 f4\n4. a5 1-0", "two", Stone::White),
        ("1. d4 a1 2. e4 a3 3. f4 white 4. a5 1-0", "two", Stone::White),
        ("1. d4 a1 2. e4 a3 3. f4 -- 4. black a5 1-0", "one", Stone::Black),
    ] {
        let record = read(&format!("{head}{list}"));
        assert_eq!(
            (moves(&record).as_str(), record.rules().size()),
            ("d4 a1 e4 a3 f4 a5", 15),
            "{list}"
        );
        assert_eq!(record.player(Stone::Black).as_deref(), Some(black), "{list}");
        assert_eq!(record.recorded_result().unwrap().winner, Some(winner), "{list}");
    }
    assert_read_silently(&["1. d4 a1 2. e4 white 3. -- a3"], "d4 a1 e4 a3");
}

#[test]
fn links_and_the_contest_format_are_games() {
    let contest =
        "{[C5][甲队][乙队][后手胜][2026.01.01 10:00 某地][比赛];B(H,8);W(I,9)MARK[1];B(G,6)}";
    let texts = [
        "https://www.gomocalc.com/#/h8i9g6",
        "Look at <https://www.playok.com/p/?g=gm+h8i9g6#2>",
        "[the game](https://www.playok.com/p/?g=gm%2Bh8i9g6)",
        contest,
    ];
    assert_read_silently(&texts, "h8 i9 g6");
    assert_eq!(read("playok.com/p/?g=gm+c3l7f8#2").rules().size(), 15);
    let record = read(contest);
    assert_eq!(record.player(Stone::White).as_deref(), Some("乙队"));
    assert_eq!(
        (record.recorded_result().unwrap().winner, record.notes()),
        (Some(Stone::White), &[][..])
    );
}

#[test]
fn a_size_is_stated_or_said_to_be_guessed() {
    for (text, size) in [("h8", 15), ("h8 s19", 19), ("j10", 19), ("t1", 20)] {
        let record = read(text);
        assert_eq!(record.rules().size(), size);
        assert_eq!(record.notes()[0], Note::GuessedSize(size), "{text}");
    }
    for title in
        ["Board 13 x 13\n", "Final (13×13)\n", "Size: 13\n", "size 13\n", "13路\n", "13x13: "]
    {
        let record = read(&format!("{title}d4 e5"));
        assert_eq!((record.rules().size(), record.notes()), (13, &[][..]), "{title}");
    }
    let record = read("Rule: Taraguchi-10\nBlack: one\nWhite: two\nh8 h9");
    assert_eq!(
        (record.rules().rule(), record.player(Stone::White)),
        (Rule::Renju, Some("two".into()))
    );
}

#[test]
fn any_mix_of_words_is_read_or_refused_without_a_panic() {
    let pieces: Vec<_> = "h8|i9|B1|W2|b 3|1.|2|Game|:|\n|\n\n|(|)|{|}|[|]|\"|#|--|-|...|black|white|wins|1-0|½|黑|é|x|,| |{[C5]|[GameType \"61,15\"]|www.a/#/h8|pass|+|<|>|/*|*/|/|$|;"
        .split('|')
        .collect();
    let (mut rng, mut opened) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..20_000 {
        let gap = [" ", ""][rng.usize(..2)];
        let words: Vec<_> = (0..rng.usize(1..12)).map(|_| *rng.choice(&pieces).unwrap()).collect();
        let Ok(games) = record::read(words.join(gap).as_bytes(), &Hints::default()) else {
            continue;
        };
        for record in (0..games.len()).filter_map(|index| games.get(index).ok()) {
            opened += 1;
            assert_eq!(
                read(&record.write(Format::Sgf).into_text()).game(),
                record.game(),
                "{words:?}"
            );
        }
    }
    assert!(opened > 1000, "{opened}");
}

#[test]
fn longer_links_hold_a_game() {
    let renju = [
        "https://renju-note.com/#g:H8I9G6I7J7,c:2",
        "See renju-note.com/#gid%3A12%2Cg%3AH8I9G6I7J7%2Cp%3AA1.",
        "https://renjuportal.com/board?mvs=7786698898",
        "(https://v1.renjuportal.com/board/?lang=en&mv=7786698898#top)",
    ];
    assert_read_silently(&renju, MOVES);
    for link in renju {
        assert_eq!((read(link).rules().rule(), read(link).rules().size()), (Rule::Renju, 15));
    }
    let text = "[Black \"?>?\"]\n[GameType \"61,15\"]\n\n1. h8 i9 2. g6 white 3. -- i7 4. j7 1-0";
    for code in [
        STANDARD.encode(text),
        URL_SAFE_NO_PAD.encode(text),
        STANDARD.encode(text).replace('=', "%3D"),
    ] {
        let record = read(&format!("My game\nhttps://www.playok.com/p/?g=gm.{code}#3"));
        assert_eq!(moves(&record), MOVES);
        assert_eq!(record.recorded_result(), read(text).recorded_result());
    }
    for damaged in [
        "renju-note.com/#g:H8I",
        "renjuportal.com/board?mvs=778",
        "renjuportal.com/board?mvs=77ff",
        "playok.com/p/?g=gm.*",
    ] {
        let why = record::read(damaged.as_bytes(), &Hints::default()).unwrap_err();
        assert!(why.to_string().contains("holds no moves"), "{damaged}: {why}");
    }
}

#[test]
fn a_link_of_renju_note_sets_up_stones() {
    let game = read("https://renju-note.com/#g:J10K11,o:i,b:H8I8,w:A1").game();
    let stone = |point: &str| game.position().stone_at(point.parse().unwrap());
    let [black, white] = Stone::BOTH.map(Some);
    assert_eq!(["h8", "i8", "a1", "j10", "k11"].map(stone), [black, black, white, white, black]);
    assert_eq!((game.plies().len(), game.to_move()), (2, white));

    let problem = read("https://renju-note.com/#b:H8I8,w:A1");
    assert_eq!(
        (problem.game().to_move(), notes(&problem)),
        (white, vec![Note::GuessedTurn(Stone::White)])
    );
    let why = games("https://renju-note.com/#b:H8,w:H8").get(0).unwrap_err();
    assert!(why.to_string().ends_with("h8 is already taken"), "{why}");
}

#[test]
fn renju_offline_lists_its_games() {
    let games = games(
        "<games><game><id>7</id><black>A &amp; B</black><white>C</white><alt5/>\
         <board>h8 i9 g6 i7 j7</board><moves>h8 i9 g6 swap</moves><rule>classic</rule>\
         <start_time>1600000000</start_time><winner>white</winner><winby>resign</winby></game>\n\
         <game><board>h8 h8</board></game>\n\
         <game><board/><moves>h8 i9 g6 -- j7</moves><winner>draw</winner></game></games>",
    );
    let first = games.get(0).unwrap();
    assert_eq!((moves(&first).as_str(), first.rules().rule()), (MOVES, Rule::Renju));
    assert_eq!(games.title(0).unwrap(), "A & B - C, 2020-09-13, W+R");
    assert_eq!(games.get(1).unwrap_err().line(), Some(2));
    let third = games.get(2).unwrap();
    assert_eq!(moves(&third), "h8 i9 g6 pass j7");
    assert_eq!(third.recorded_result().unwrap().winner, None);
}

#[test]
fn a_file_that_holds_something_is_no_empty_game() {
    for file in [
        "<game>h8 i9</game>",
        "<games><game/>h8 i9</games>",
        "Piskvorky 15x15, 11:11, 0\nh8\ni9",
        "Piskvorky 15x15, 11:11, 0\n(8,8)\n(9,9)",
        "Piskvorky 15x15, 11:11, 0 8,8,0 9,9,0",
        "h8 i9 g6 (;)",
        "(;SZ[15]) h8 i9 g6",
        "(;SZ[15])\n...\n.X.\n..O",
        "(;SZ[15];BLACK[hh];WHITE[ig])",
        "  a b c\n3 . . .\n2 . Y .\n1 . . Z",
        "<games><game><record>h8 i9</record></game></games>",
        "<games><game id=\"1\" moves=\"h8 i9\"/></games>",
        "<game><move x=\"7\" y=\"7\"/><move x=\"8\" y=\"6\"/></game>",
        "<game><info>not closed <move>h8 i9</move></game>",
        "<games><game><winner>black</winner><stones>h8 i9</stones></game></games>",
    ] {
        let read = record::read(file.as_bytes(), &Hints::default()).and_then(|games| games.get(0));
        assert!(read.is_err(), "{file}");
    }
    for empty in [
        "My study\n(;PB[Li]C[Try h8 i9.];MA[hh])",
        "Piskvorky 15x15,11:11,0\nhomo-A\nhomo-B\n-1\n0,Renju",
    ] {
        assert_eq!(moves(&read(empty)), "");
    }
    let won_by_default = read("<game id=\"1\" bresult=\"1\"><move/><info>No show</info></game>");
    assert_eq!(won_by_default.recorded_result().unwrap().winner, Some(Stone::Black));
}
