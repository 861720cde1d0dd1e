//! What must hold for any bytes that are read as a game file.

use gomoku::game::Rule;
use gomoku::record::{self, Format, Hints, Record};

/// Reads `prefix` and `data` as one file. The prefix keeps a target on its own format.
pub fn check_file(prefix: impl AsRef<[u8]>, data: &[u8]) {
    let bytes = [prefix.as_ref(), data].concat();
    let games = match record::read(&bytes, &hints(data.len())) {
        Ok(games) => games,
        Err(why) => return assert_plain(&why.to_string()),
    };
    for index in 0..games.len().min(3) {
        assert_plain(&games.title(index).unwrap_or_default());
        match games.get(index) {
            Ok(record) => check_record(&record),
            Err(why) => assert_plain(&why.to_string()),
        }
    }
}

/// Chosen by the input's length, so that real files serve as seeds.
fn hints(length: usize) -> Hints {
    let mut hints = Hints::default();
    match length % 8 {
        0 => hints.rule = Some(Rule::Renju),
        1 => (hints.size, hints.win) = (Some(4), Some(3)),
        _ => {}
    }
    hints
}

fn check_record(record: &Record) {
    let game = record.game();
    let last = record.main_line().last().unwrap();
    assert_eq!(record.game_at(last).as_ref(), Ok(&game), "the main line is legal");
    record.notes().iter().for_each(assert_plain_inside);

    let mut nodes = vec![record.root()];
    for _ in 0..16 {
        let Some(node) = nodes.pop() else { break };
        nodes.extend(record.children(node));
        record.comment(node).unwrap_or_default().lines().for_each(assert_plain);
        record.labels(node).iter().for_each(|(_, word)| assert_plain(word));
        let _ = record.game_at(node);
    }

    let sgf = record.write(Format::Sgf).into_text();
    let again = read_one(&sgf, Hints::default());
    assert_eq!(again.game(), game, "{sgf}");
    assert_eq!(again.write(Format::Sgf).into_text(), sgf);
    if let Some(library) = record.write_library() {
        library.losses.iter().for_each(assert_plain_inside);
        let mut hints = Hints::default();
        hints.rule = Some(record.rules().rule());
        let again = record::read(&library.bytes, &hints).unwrap().get(0).unwrap();
        // A main line that ends on a node without a move goes on into that node's sibling.
        if library.losses.is_empty() {
            assert!(again.game().moves().starts_with(&game.moves()));
        }
    }
    for format in [Format::Psq, Format::Moves, Format::Svg] {
        let written = record.write(format);
        let (is_whole, text) = (written.losses.is_empty(), written.clone().into_text());
        text.lines().for_each(assert_plain);
        written.losses.iter().for_each(assert_plain_inside);
        if format != Format::Svg && is_whole && !game.moves().is_empty() {
            assert_eq!(read_one(&text, Hints::default()).game().moves(), game.moves());
        }
    }
}

fn read_one(text: &str, hints: Hints) -> Record {
    let games = record::read(text.as_bytes(), &hints).expect(text);
    assert_eq!(games.len(), 1, "{text}");
    games.get(0).expect(text)
}

/// The text in a note or a loss is shown as it is, so it may hold no control code.
fn assert_plain_inside(value: &impl std::fmt::Debug) {
    let shown = format!("{value:?}").replace(r"\\", "");
    let codes = ('\0'..='\u{9f}').filter(|c| c.is_control());
    assert!(
        !codes.map(|c| c.escape_debug().to_string()).any(|code| shown.contains(&code)),
        "{shown}"
    );
}

fn assert_plain(line: &str) {
    assert!(!line.contains(char::is_control), "{line:?}");
}
