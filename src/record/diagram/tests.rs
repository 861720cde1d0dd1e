use crate::collection::{Origin, read_from};
use crate::{Hints, Note, ReadError, ReadErrorKind, Record, read, read_moves};
use gomoku_game::{Rule, Stone, join_points};

const ROWS: [&str; 5] = [".....", "..O..", ".XX..", "...O.", "....."];
/// The size, black's stones, white's, and the side to move.
const POSITION: &str = "5: b3 c3 / c4 d2, black";

fn first(text: &str) -> Result<Record, ReadError> {
    read(text.as_bytes(), &Hints::default())?.get(0)
}

fn position(record: &Record) -> String {
    let game = record.game();
    let [black, white] = Stone::BOTH.map(|stone| {
        join_points(game.position().stones().filter(|it| it.1 == stone).map(|it| it.0))
    });
    format!("{}: {black} / {white}, {}", game.rules().size(), game.position().next())
}

fn notes(record: &Record) -> Vec<Note> {
    record.notes().to_vec()
}

/// The rows with these signs for black, white and an empty point, joined and numbered.
fn drawn([black, white, empty]: [&str; 3], joint: &str, row: fn(usize, &str) -> String) -> String {
    let sign = |c| match c {
        'X' => black,
        'O' => white,
        _ => empty,
    };
    let line = |(points, number): (&str, usize)| {
        row(number, &points.chars().map(sign).collect::<Vec<_>>().join(joint)) + "\n"
    };
    ROWS.into_iter().zip((1..=5).rev()).map(line).collect()
}

fn numbered() -> String {
    drawn(["X", "O", "."], " ", |number, row| format!("{number} {row}"))
}

#[test]
fn signs_joints_and_numbers_come_in_any_mix() {
    let signs = [
        ["X", "O", "."],
        ["x", "o", "-"],
        ["B", "W", "."],
        ["●", "○", "┼"],
        ["●", "○", "+"],
        ["×", "○", "·"],
        ["Ｘ", "Ｏ", "＋"],
        ["⚫\u{fe0f}", "⚪", "➕"],
        ["Х", "О", "_"],
    ];
    let rows: [fn(usize, &str) -> String; 7] = [
        |_, row| row.to_owned(),
        |_, row| format!("  \"{row}\""),
        |number, row| format!("{number:02}{row}"),
        |number, row| format!("{number:>2} | {row} | {number}"),
        |number, row| format!("{row} {number}\r"),
        |number, row| format!("> {number} {row}"),
        |number, row| format!("{number} {row}\n"),
    ];
    for signs in signs {
        for joint in ["", " ", "\t", "\u{3000}", "─", " | "] {
            for row in rows {
                let text = format!("黑先\n{}", drawn(signs, joint, row));
                let record = first(&text).expect(&text);
                assert_eq!(position(&record), POSITION, "{text}");
                assert!(notes(&record).iter().all(|it| *it == Note::WholeBoard(5)), "{text}");
            }
        }
    }
}

#[test]
fn frames_and_lines_between_the_rows_are_no_points() {
    let framed = drawn(["X", "O", "."], " ", |_, row| format!("| {row} |"));
    for text in [
        format!("+-----------+\n{framed}+-----------+"),
        format!("┌───────────┐\n{framed}└───────────┘"),
        format!("```\n{}```", numbered()),
        format!("Problem 1\n---------\n  A B C D E\n{}  A B C D E", numbered()),
        drawn(["X", "O", "+"], "-", |_, row| format!("{row}\n| | | | |")),
        drawn(["X", "O", " "], " | ", |_, row| format!("| {row} |\n+---+---+---+---+---+")),
        drawn(["X", "O", "."], "\", \"", |_, row| format!("[\"{row}\"],")),
    ] {
        assert_eq!(position(&first(&text).expect(&text)), POSITION, "{text}");
    }
}

#[test]
fn the_caption_gives_the_turn_and_the_rule() {
    for caption in
        ["White to play and win", "白先", "白番", "Ход белых", "○ to move", "To move: WHITE"]
    {
        for text in [format!("{caption}\n{}", numbered()), numbered() + caption] {
            let record = first(&text).unwrap();
            assert_eq!(
                (record.game().to_move(), notes(&record)),
                (Some(Stone::White), vec![]),
                "{text}"
            );
        }
    }
    for caption in ["Who to move?", "Black to move or white to move"] {
        let record = first(&(numbered() + caption)).unwrap();
        assert_eq!(notes(&record), [Note::GuessedTurn(Stone::Black)], "{caption}");
    }
    let after_black = first(&numbered().replace(" X X ", " X(X)")).unwrap();
    assert_eq!((after_black.game().to_move(), notes(&after_black)), (Some(Stone::White), vec![]));
    assert_eq!(first(&(numbered() + "连珠，黑先")).unwrap().rules().rule(), Rule::Renju);
}

#[test]
fn what_is_ambiguous_gets_a_note() {
    let part = "  f g h i\n9 . . O .\n8 . X X .\n7 . . . O\n";
    let downwards = drawn(["X", "O", "."], "", |number, row| format!("{} {row}", 6 - number));
    let marked =
        drawn(["●", "○", "┼"], "", |number, row| format!("{number}{row}")).replace("1┼┼", "1×A");
    let solution = Note::ReadAsComment { line: 7, text: "d3 e3".into() };
    for (text, expected, note) in [
        (part.to_owned(), "15: g8 h8 / h9 i7, black", Note::PartOfBoard(15)),
        (ROWS.join("\n"), POSITION, Note::WholeBoard(5)),
        (downwards, POSITION, Note::OtherCoordinates),
        (marked, POSITION, Note::LabelledPoints("× A".into())),
        (numbered().replace("X X", "X ."), "5: b3 / c4 d2, black", Note::CrossesAreBlack),
        (numbered() + "Answer: d3 e3", POSITION, solution),
    ] {
        let record = first(&format!("Black to move\n{text}")).unwrap();
        assert_eq!((position(&record).as_str(), notes(&record)), (expected, vec![note]), "{text}");
    }
}

#[test]
fn a_damaged_diagram_is_refused_with_its_line() {
    let unknown = |sign: &str| ReadErrorKind::UnknownSign(sign.into());
    for (text, line, fault) in [
        (numbered().replace("4 . ", "4 "), 2, ReadErrorKind::UnevenRow { points: 4, usual: 5 }),
        (numbered().replace("2 . . . O .\n", ""), 4, ReadErrorKind::MisnumberedRow),
        (ROWS[1..].join("\n"), 1, ReadErrorKind::NotSquare { width: 5, height: 4 }),
        (numbered().replace("X X", "X ▲"), 3, unknown("▲")),
        (numbered().replace(". X X .", "① ② ③ ④"), 3, unknown("①")),
        (numbered().replace("X X", "1 3"), 3, unknown("1")),
    ] {
        let why = first(&text).expect_err(&text);
        assert_eq!((why.line(), why.kind()), (Some(line), &fault), "{text}");
    }
    assert_eq!(read_moves(&numbered(), None).err(), Some(ReadErrorKind::NotOnlyMoves));
}

#[test]
fn each_diagram_of_a_page_is_a_game_with_its_own_caption() {
    let board = numbered();
    for text in [
        format!("1. 白先\n{board}2. 黑先\n{board}"),
        format!("1. 白先\n{board}\n2. 黑先\n\n{board}"),
        format!("{board}White to move\n{board}Black to move"),
        format!("One\n{board}White to move\n\nTwo\n{board}Black to move"),
    ] {
        let games = read(text.as_bytes(), &Hints::default()).unwrap();
        let turns = (0..games.len()).map(|index| games.get(index).unwrap().game().to_move());
        assert!(turns.eq([Some(Stone::White), Some(Stone::Black)]), "{text}");
    }
}

#[test]
fn a_diagram_of_the_listed_moves_leaves_them_a_game() {
    let record = first(&(numbered() + "Moves: c3 c4 b3 d2 a1")).unwrap();
    assert_eq!((record.rules().size(), record.game().moves().len()), (5, 5));
}

#[test]
fn a_diagram_is_read_in_the_encodings_that_have_its_signs() {
    let rows = drawn(["●", "○", "┼"], "", |number, row| format!("{number}{row}"));
    for encoding in [encoding_rs::GBK, encoding_rs::BIG5, encoding_rs::SHIFT_JIS] {
        let origin = Origin { encoding: Some(encoding), ..Origin::default() };
        let games = read_from(&encoding.encode(&rows).0, origin);
        let record = games.and_then(|it| it.get(0));
        assert_eq!(position(&record.unwrap()), POSITION, "{}", encoding.name());
    }
}

#[test]
fn moves_in_the_columns_o_and_x_are_no_diagram() {
    for line in ["N. o#", "N. O-#", "(O,#)", "O #", "N. X x#", "| N | o# |", "- o#"] {
        let numbered = |n: u8| line.replace('N', &n.to_string()).replace('#', &(n + 4).to_string());
        let text: Vec<_> = (1..5).map(numbered).collect();
        assert!(super::read(&text.join("\n"), Hints::default()).is_none(), "{line}");
    }
}
