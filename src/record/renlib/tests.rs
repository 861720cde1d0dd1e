use std::path::Path;

use super::node::{LATEST, ROOTLESS, header};
use crate::{Format, Hints, Limit, Loss, Note, ReadError, ReadErrorKind, Record};
use gomoku_game::{Ply, Rule, join_points};

fn read(bytes: &[u8]) -> Result<Record, ReadError> {
    crate::read(bytes, &Hints::default())?.get(0)
}

fn library(version: [u8; 2], nodes: &[u8]) -> Vec<u8> {
    [&header(version), nodes].concat()
}

/// The record as SGF on one line, without the root's usual properties.
fn sgf(record: &Record) -> String {
    let text = record.write(Format::Sgf).into_text().replace("\n;", ";").replace("\n(", "(");
    text.trim_end().replace("FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]", "")
}

/// What comes back of some SGF, and what was said to be dropped.
fn through_library(nodes: &str) -> (String, Vec<Loss>) {
    let written = read(format!("(;RU[Renju]{nodes})").as_bytes()).unwrap().write_library().unwrap();
    (sgf(&read(&written.bytes).unwrap()), written.losses)
}

#[test]
fn comments_marks_board_text_and_passes_are_read_and_written() {
    let bytes = library(
        LATEST,
        b"\0\x08Root\0\0\
          \x78\x1cTitle\x08one\r\ntwo\0\0\
          \x68\x81\0\x01A\0\
          \0\x50\
          \x69\xc0\
          \xe1\x43\0\x01a]\0\0",
    );
    let record = read(&bytes).unwrap();
    assert_eq!(
        sgf(&record),
        "(;C[Root];B[hh]C[Title\none\ntwo]MA[hh]LIBSTART[1]LB[hg:A][ao:a\\]](;W[hg];B[]HO[1])(;W[ig]))"
    );
    assert_eq!(record.start_node(), record.main_line().nth(1));
    assert!(record.notes().is_empty());
    let written = record.write_library().unwrap();
    assert_eq!((written.bytes, written.losses), (bytes, vec![]));
}

#[test]
fn an_old_comment_ends_at_its_eighth_bit() {
    let record = read(&library(ROOTLESS, b"\x78\x20H|\xe7\0\x68\x40")).unwrap();
    assert_eq!(sgf(&record), "(;;B[hh]C[Hög];W[hg])");
}

#[test]
fn a_code_page_is_guessed_and_kept() {
    let comment = "黑棋必胜，这是花月开局的最强防守变化";
    let text = encoding_rs::GBK.encode(comment).0;
    let bytes = library(ROOTLESS, &[b"\x78\x48", &*text, b"\0\0"].concat());
    let mut record = read(&bytes).unwrap();
    let first = record.main_line().last().unwrap();
    assert_eq!(record.comment(first).unwrap(), comment);
    assert_eq!(record.notes(), [Note::GuessedEncoding("GBK")]);
    assert_eq!(record.write_library().unwrap().bytes, bytes);

    record.set_comment(first, "렌주");
    assert_eq!(
        read(&record.write_library().unwrap().bytes).unwrap().comment(first).unwrap(),
        "렌주"
    );
}

#[test]
fn what_a_library_cannot_hold_is_named() {
    for (nodes, kept, losses) in [
        (
            "PB[A];B[hh]N[a]C[b];C[c\x08]",
            "(;;B[hh]C[a\nb\nc ])",
            vec![Loss::NodeNames, Loss::Players],
        ),
        (";B[hh];B[aa]", "(;;B[hh];W[];B[aa])", vec![]),
        ("AB[aa][bb]PL[B]", "(;;B[aa];W[];B[bb];W[])", vec![Loss::Setup]),
        (";B[hh](;AE[hh];W[aa])(;W[bb])", "(;;B[hh];W[bb])", vec![Loss::LaterSetup]),
        (";B[hh]TR[hh]", "(;;B[hh]MA[hh])", vec![Loss::OtherMarks]),
        (";B[hh]MA[aa]", "(;;B[hh])", vec![Loss::OtherMarks]),
        ("", "(;)", vec![]),
    ] {
        assert_eq!(through_library(nodes), (kept.to_owned(), losses), "{nodes}");
    }
    assert_eq!(read(b"(;SZ[19];B[jj])").unwrap().write_library(), None);
}

#[test]
fn a_main_line_that_renju_forbids_hides_nothing() {
    let line = |moves: &str| {
        let cell = |word: &str| {
            let point: gomoku_game::Point = word.parse().unwrap();
            [(14 - point.row()) << 4 | (point.col() + 1), 0]
        };
        let mut nodes: Vec<_> = moves.split(' ').flat_map(cell).collect();
        *nodes.last_mut().unwrap() = 0x40;
        (read(&library(ROOTLESS, &nodes)).unwrap(), library(ROOTLESS, &nodes))
    };
    let (foul, _) = line("h8 a1 h9 a3 i10 a5 j10 a7 h10 a9");
    assert_eq!(foul.notes(), [Note::LibraryRule(Rule::Standard)]);
    assert_eq!(foul.game().plies().len(), 10);

    let (after_five, bytes) = line("h8 a1 h9 a3 h10 a5 h11 a7 h12 a9 a11");
    assert_eq!(after_five.notes(), [Note::MainLineCut(10)]);
    assert_eq!(after_five.game().plies().len(), 9);
    assert_eq!(after_five.write_library().unwrap().bytes, bytes);
}

#[test]
fn damage_is_named() {
    let fault = |bytes: &[u8]| read(bytes).unwrap_err().kind().clone();
    let whole = library(ROOTLESS, b"\x78\x08ab\0\0\x68\x80\x58\x40\x69\x40");
    for length in 8..whole.len() {
        match read(&whole[..length]) {
            Ok(_) if length == header(ROOTLESS).len() => {}
            Ok(record) => assert_eq!(record.notes(), [Note::LibraryEndsEarly]),
            Err(why) => assert_eq!(*why.kind(), ReadErrorKind::LibraryCutShort),
        }
    }
    assert_eq!(fault(&whole.repeat(2)), ReadErrorKind::AfterLibrary { offset: whole.len() });
    assert_eq!(
        fault(&library(ROOTLESS, b"\x78\0\xf1\x40")),
        ReadErrorKind::NotALibraryPoint { offset: 22 }
    );
    assert_eq!(fault(&library([3, 5], b"")), ReadErrorKind::LibraryVersion { major: 3, minor: 5 });
    assert_eq!(fault(&library(LATEST, &vec![0; 40_004])), ReadErrorKind::TooLarge(Limit::Depth));
}

#[test]
fn any_bytes_that_are_read_come_back_as_they_were_understood() {
    let mut rng = fastrand::Rng::with_seed(1);
    let alphabet = [0, 0, 0, 1, 2, 8, 0x10, 0x40, 0x41, 0x78, 0x80, 0xc0, 0xc3, b']', b'\\'];
    let mut understood = 0;
    for _ in 0..3000 {
        let nodes: Vec<_> = (0..rng.usize(..12) * 2).filter_map(|_| rng.choice(alphabet)).collect();
        let Ok(record) = read(&library(LATEST, &nodes)) else { continue };
        let written = record.write_library().unwrap().bytes;
        let again = read(&written).unwrap();
        assert_eq!(again.game().plies(), record.game().plies(), "{nodes:x?}");
        assert_eq!(again.nodes.len(), record.nodes.len(), "{nodes:x?}");
        understood += 1;
    }
    assert!(understood > 300, "{understood}");
}

#[test]
fn real_libraries_are_read_as_another_reader_does_and_written_back_byte_for_byte() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/libs");
    let Ok(table) = std::fs::read_to_string(folder.join("expected.tsv")) else {
        return eprintln!("skipped: {} is not there", folder.display());
    };
    for row in table.lines().skip(1) {
        let name = row.split('\t').next().unwrap();
        let bytes = std::fs::read(folder.join(name)).unwrap();
        let record = read(&bytes).unwrap();
        let (mut due, mut stones, mut comments) = (vec![record.root()], 0, 0);
        while let Some(node) = due.pop() {
            stones += usize::from(record.ply_at(node).and_then(Ply::as_move).is_some());
            comments += usize::from(record.comment(node).is_some());
            due.extend(record.children(node));
        }
        let line = join_points(record.game().plies());
        assert_eq!(format!("{name}\t{stones}\t{comments}\t{line}"), row);

        let as_sgf = read(record.write(Format::Sgf).into_text().as_bytes()).unwrap();
        assert!(as_sgf.write_library().unwrap().bytes == bytes, "{name}");
    }
}
