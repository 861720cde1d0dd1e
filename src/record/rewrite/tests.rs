use std::collections::BTreeMap;
use std::path::Path;

use encoding_rs::{Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251};
use fastrand::Rng;

use super::{Reading, Unwritable, rewrite};
use crate::collection::{Origin, read_from};
use crate::{Edit, Format, Limit, Loss, NodeId, Note, ReadErrorKind, Record, Transform, Written};
use gomoku_game::{Ply, Point, Rule, Rules, Stone, Symmetry};

const OLD_LIBRARY: &[u8] = b"\xffRenLib\xff\x03\x00\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";
const NEW_LIBRARY: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

fn read(bytes: &[u8], reading: Reading) -> Record {
    let origin = Origin { stem: "", hints: reading.hints, encoding: reading.encoding };
    read_from(bytes, origin).unwrap().get(reading.game).unwrap()
}

fn given(encoding: &'static Encoding) -> Reading {
    Reading { encoding: Some(encoding), ..Reading::default() }
}

fn save(bytes: &[u8], reading: Reading, edit: impl Fn(&mut Record)) -> Result<Written, Unwritable> {
    let mut record = read(bytes, reading);
    edit(&mut record);
    rewrite(Path::new("file"), bytes, reading, &record)
}

#[track_caller]
fn assert_saved(
    before: &[u8],
    reading: Reading,
    edit: impl Fn(&mut Record),
    after: &[u8],
    losses: &[Loss],
) {
    let saved = save(before, reading, edit).unwrap();
    assert_eq!(saved.bytes.escape_ascii().to_string(), after.escape_ascii().to_string());
    assert_eq!(saved.losses, losses);
}

#[track_caller]
fn assert_text(before: &str, edit: impl Fn(&mut Record), after: &str) {
    assert_saved(before.as_bytes(), Reading::default(), edit, after.as_bytes(), &[]);
}

/// The node with this number in the order of the file.
fn node(record: &Record, number: usize) -> NodeId {
    record.preorder().nth(number).unwrap()
}

fn play(number: usize, point: &str) -> impl Fn(&mut Record) {
    move |record| {
        record.play(node(record, number), point.parse().unwrap()).unwrap();
    }
}

fn comment(number: usize, text: &str) -> impl Fn(&mut Record) {
    move |record| record.set_comment(node(record, number), text)
}

fn label(number: usize, point: &str, text: &str) -> impl Fn(&mut Record) {
    move |record| {
        let node = node(record, number);
        record.apply(Edit::Annotate(node, record.with_label(node, point.parse().unwrap(), text)));
    }
}

fn delete(number: usize) -> impl Fn(&mut Record) {
    move |record| drop(record.apply(Edit::Detach(node(record, number))))
}

fn promote(number: usize) -> impl Fn(&mut Record) {
    move |record| {
        let node = node(record, number);
        record.apply(Edit::Detach(node));
        record.apply(Edit::Attach(node, 0));
    }
}

#[test]
fn sgf_changes_only_where_it_was_edited() {
    let file = |moves: &str| {
        format!(
            "\u{feff}Mail (1)\r\n(;gm[1] SZ[15]ZZ[a\\:b]\r\n{moves}\r\n)\r\nBye\r\n(;;B[aa])\u{1a}"
        )
    };
    let before = file(" ;Black[hh] C[a\r\nb] XY[1]\r\n ;W[ig]");
    for (edit, after) in [
        (&play(2, "a15") as &dyn Fn(&mut Record), " ;Black[hh] C[a\r\nb] XY[1]\r\n ;W[ig];B[aa]"),
        (&play(1, "a15"), " ;Black[hh] C[a\r\nb] XY[1]\r\n (;W[ig])\r\n(;W[aa])"),
        (&comment(1, "c]\né"), " ;Black[hh] C[c\\]\r\né] XY[1]\r\n ;W[ig]"),
        (&comment(1, ""), " ;Black[hh] XY[1]\r\n ;W[ig]"),
        (&label(2, "a15", "A"), " ;Black[hh] C[a\r\nb] XY[1]\r\n ;W[ig]LB[aa:A]"),
        (&delete(2), " ;Black[hh] C[a\r\nb] XY[1]"),
    ] {
        assert_text(&before, edit, &file(after));
    }
    let second = Reading { game: 1, ..Reading::default() };
    let after = before.replace(";B[aa]", ";B[aa];W[hh]");
    assert_saved(before.as_bytes(), second, play(1, "h8"), after.as_bytes(), &[]);
}

#[test]
fn variations_keep_their_text_when_they_move() {
    let twins = "(;B[hh]\n (;W[ig] ;B[aa] )\n (; W[ig];b[bb]))";
    assert_text(twins, promote(3), "(;B[hh]\n (; W[ig];b[bb])\n (;W[ig] ;B[aa] ))");
    assert_text(twins, delete(1), "(;B[hh]\n (; W[ig];b[bb]))");
    assert_text("(;;B[hh]W[ig] B[jj])", play(2, "a15"), "(;;B[hh]W[ig] (;B[jj])(;B[aa]))");
    assert_text("(;;B[hh];W[resign])", comment(1, "a"), "(;;B[hh]C[a];W[resign])");
    let (idle, plain) = (b"(;;B[hh]((;W[ig])))", b"(;;B[hh]C[a](;W[ig]))");
    assert_saved(idle, Reading::default(), comment(1, "a"), plain, &[Loss::Layout]);
}

#[test]
fn new_text_takes_the_files_encoding() {
    let usual = Reading::default();
    let sjis = |text| SHIFT_JIS.encode(text).0;
    let (before, after) = ("(;CA[SJIS]C[表ゾ];B[hh])", "(;CA[SJIS]C[表ゾ];B[hh]C[能])");
    assert_saved(&sjis(before), usual, comment(1, "能"), &sjis(after), &[]);
    let after = GBK.encode("(;CA[gb2312];B[hh]C[黑胜])").0;
    assert_saved(b"(;CA[gb2312];B[hh])", usual, comment(1, "黑胜"), &after, &[]);
    assert_text("(;GM[1];B[hh])", comment(1, "黑胜"), "(;GM[1]CA[UTF-8];B[hh]C[黑胜])");

    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>();
    let (before, after) = ("\u{feff}(;C[嵝]\r\n;B[hh])", "\u{feff}(;C[嵝]\r\n;B[hh]C[é])");
    assert_saved(&utf16(before), usual, comment(1, "é"), &utf16(after), &[]);
}

#[test]
fn text_that_the_encoding_cannot_hold_is_a_loss() {
    let before = SHIFT_JIS.encode("(;CA[SJIS]C[表];B[hh])\r\n(;CA[SJIS]C[能])").0;
    for text in ["렌주", "¥"] {
        let after = format!("(;CA[UTF-8]C[表];B[hh]C[{text}])\r\n(;CA[UTF-8]C[能])");
        let losses = [Loss::Encoding("Shift_JIS")];
        assert_saved(&before, Reading::default(), comment(1, text), after.as_bytes(), &losses);
    }
}

#[test]
fn a_game_that_becomes_utf8_says_so() {
    let after = "(;C[я]CA[UTF-8];B[hh]C[é])(;B[aa])".as_bytes();
    let losses = [Loss::Encoding("windows-1251")];
    assert_saved(b"(;C[\xff];B[hh])(;B[aa])", given(WINDOWS_1251), comment(1, "é"), after, &losses);
}

#[test]
fn bytes_that_did_not_decode_stay_unless_their_value_is_edited() {
    let before = b"(;C[a\xff]LB[aa:\xfe];B[hh])";
    let after = b"(;C[a\xff]LB[aa:\xfe][bb:B];B[hh])";
    assert_saved(before, given(UTF_8), label(0, "b14", "B"), after, &[]);
    let after = b"(;C[a\xef\xbf\xbdb]LB[aa:\xfe];B[hh])";
    assert_saved(before, given(UTF_8), comment(0, "a\u{fffd}b"), after, &[Loss::Undecoded]);
}

#[test]
fn changed_rules_are_stated_and_a_flag_is_not() {
    let rules = |rules| move |record: &mut Record| drop(record.apply(Edit::Rules(rules)));
    let renju = Rules::GOMOKU.with_rule(Rule::Renju).unwrap();
    let size = format!("SZ[{}]", renju.size());
    assert_text(&format!("(;GM[4]{size})"), rules(renju), &format!("(;GM[4]{size}RU[Renju])"));
    assert_text(
        "(;GM[1]SZ[15])",
        rules(Rules::new(9, 5).unwrap()),
        "(;GM[4]SZ[9]WN[5]RU[Freestyle])",
    );
    let mut flagged = Reading::default();
    flagged.hints.rule = Some(Rule::Renju);
    assert_saved(b"(;GM[1])", flagged, play(0, "h8"), b"(;GM[1];B[hh])", &[]);
}

#[test]
fn a_library_changes_only_where_it_was_edited() {
    // An old comment, board text before a move, unknown flags, odd padding and a last newline.
    let file = |nodes: &[u8]| [OLD_LIBRARY, b"\x78\x20H|\xe7?", nodes, b"\n"].concat();
    let before = file(b"\x01\xc3\0\x01A\0\x68\x49\x07\x01\xe0\xe1\0?B\0");
    for (edit, after) in [
        (
            &play(1, "i9") as &dyn Fn(&mut Record),
            &b"\x01\xc3\0\x01A\0\x68\xc9\x07\x01\xe0\xe1\0?B\0\x69\x40"[..],
        ),
        (&play(2, "i9"), b"\x01\xc3\0\x01A\0\x68\x09\x07\x01\xe0\xe1\0?B\0\x69\x40"),
        (&play(1, "a15"), b"\x68\xc9\x07\x01\xe0\xe1\0?B\0\x01\x41\0\x01A\0"),
        (&comment(2, "я\nb"), b"\x01\xc3\0\x01A\0\x68\x49\x07\x01\xff\x08b\0B\0"),
        (&label(1, "h9", ""), b"\x01\xc3\0\x01A\0\x68\x49\x07\0\xe0\xe1\0\0"),
        (&label(1, "a15", ""), b"\x68\x49\x07\x01\xe0\xe1\0?B\0"),
        (&delete(2), b"\x01\xc3\0\x01A\0\x68\x43\0\x01B\0"),
    ] {
        assert_saved(&before, given(WINDOWS_1251), edit, &file(after), &[]);
    }
    assert_saved(b"\x78\x40", Reading::default(), play(1, "i9"), b"\x78\0\x69\x40", &[]);
}

#[test]
fn what_a_library_cannot_hold_is_a_loss() {
    let before = [OLD_LIBRARY, b"\x78\x48\xff\0"].concat();
    let reading = given(WINDOWS_1251);
    let after = [NEW_LIBRARY, b"\0\x08a\0\x78\x48\xff\0"].concat();
    assert_saved(&before, reading, comment(0, "a"), &after, &[Loss::LibraryVersion]);
    let after = [OLD_LIBRARY, b"\x78\x08\xd1\x8f\0\0\x01\x43\0\x01\xc3\xa9\0\0"].concat();
    assert_saved(&before, reading, label(1, "a15", "é"), &after, &[Loss::Encoding("windows-1251")]);
    let name = |record: &mut Record| record.set_player(Stone::Black, "Ann");
    assert_saved(&before, reading, name, &before, &[Loss::Players]);
}

#[test]
fn a_library_says_when_renlib_would_show_its_text_otherwise() {
    let (before, usual) = ([OLD_LIBRARY, b"\x78\x40"].concat(), Reading::default());
    let with_comment = |text: &[u8]| [OLD_LIBRARY, b"\x78\x48", text].concat();
    assert_saved(
        &before,
        usual,
        comment(1, "я"),
        &with_comment(b"\xd1\x8f\0\0"),
        &[Loss::CodePage],
    );
    assert_saved(&before, given(WINDOWS_1251), comment(1, "я"), &with_comment(b"\xff\0"), &[]);
    let name = |record: &mut Record| record.properties_mut(node(record, 1)).set("N", "a");
    assert_saved(&before, usual, name, &with_comment(b"a\0"), &[Loss::NodeNames]);

    let record = read("(;RU[Renju]CA[UTF-8];B[hh]C[я])".as_bytes(), usual);
    assert_eq!(
        rewrite(Path::new("new.lib"), b"", usual, &record).unwrap().losses,
        [Loss::CodePage]
    );
}

#[test]
fn joined_files_keep_their_bytes_and_no_declaration_is_belied() {
    let joined =
        |first: &str| [first.as_bytes(), b"(;CA[GBK]C[\xcc\xec\xd4\xaa])(;C[caf\xe9 ])"].concat();
    let usual = Reading::default();
    assert_saved(
        &joined("(;C[é];B[hh])"),
        usual,
        play(1, "i9"),
        &joined("(;C[é];B[hh];W[ig])"),
        &[],
    );
    let (second, after) =
        (Reading { game: 1, ..usual }, "(;CA[UTF-8])(;CA[UTF-8]C[天])".as_bytes());
    assert_saved(
        b"(;CA[GBK])(;CA[UTF-8])",
        second,
        comment(0, "天"),
        after,
        &[Loss::Encoding("GBK")],
    );
}

#[test]
fn poorer_formats_say_what_they_drop() {
    let usual = Reading::default();
    assert_text("h8 i9\n", play(2, "j10"), "h8 i9 j10\n");
    let losses = [Loss::Variations, Loss::Layout];
    assert_saved(b"1. h8 2. i9", usual, play(1, "j10"), b"h8 i9\n", &losses);
    let psq = b"Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n-1\r\n";
    assert_saved(psq, usual, |_| {}, psq, &[]);
    assert_eq!(save(psq, usual, comment(1, "a")).unwrap().losses, [Loss::Comments, Loss::Layout]);
    assert_eq!(save(&psq.repeat(2), usual, play(1, "a1")), Err(Unwritable::Format));
    let rif = b"<database><games><game id=\"1\"><move>h8</move></game></games></database>";
    assert_eq!(save(rif, usual, play(1, "a1")), Err(Unwritable::Format));
}

#[test]
fn nothing_is_written_that_would_be_refused() {
    let mut record = read(b"(;)", Reading::default());
    for stone in Stone::BOTH.into_iter().cycle().take(Limit::Depth.most() + 1) {
        record.add_move(record.newest(), Ply { stone, point: None });
    }
    for (name, original) in
        [("a.sgf", &b"(;)"[..]), ("a.sgf", b""), ("a.lib", NEW_LIBRARY), ("a.lib", b"")]
    {
        match rewrite(Path::new(name), original, Reading::default(), &record) {
            Err(Unwritable::Unreadable(why)) => {
                assert_eq!(*why.kind(), ReadErrorKind::TooLarge(Limit::Depth));
            }
            _ => panic!("{name} was not refused"),
        }
    }
}

/// An edit that both SGF and a library can hold.
fn edit_at_random(record: &mut Record, rng: &mut Rng, words: &[&str]) {
    let own = node(record, rng.usize(..record.preorder().count()));
    let point = Point::new(rng.u8(6..9), rng.u8(6..9));
    let word = words[rng.usize(..words.len())];
    match rng.u8(..12) {
        0..5 if record.ancestors(own).count() < 8 => drop(record.play(own, point)),
        5 | 6 => record.set_comment(own, word),
        7 | 8 => drop(record.apply(Edit::Annotate(own, record.with_label(own, point, word)))),
        9 if own != record.root() => drop(record.apply(Edit::Detach(own))),
        10 if own != record.root() => {
            record.apply(Edit::Detach(own));
            record.apply(Edit::Attach(own, 0));
        }
        11 => drop(record.apply(Edit::Transform(Transform::Turn(Symmetry::ALL[rng.usize(..8)])))),
        _ => {}
    }
}

/// What a player sees of a tree.
fn outline(record: &Record) -> Vec<String> {
    let describe = |node| {
        // A library joins the labels of one point.
        let mut labels = BTreeMap::<_, String>::new();
        for (point, label) in record.labels(node) {
            labels.entry(point).or_default().extend([&label, " "]);
        }
        let (ply, children) = (record.ply_at(node), record.children(node).len());
        format!("{ply:?} {children} {:?} {labels:?}", record.comment(node))
    };
    record.preorder().map(describe).collect()
}

/// Whether `after` is `before` with bytes put in.
fn only_adds(before: &[u8], after: &[u8]) -> bool {
    let mut after = after.iter();
    before.iter().all(|byte| after.any(|own| own == byte))
}

/// Edits come back, and taking back a comment gives the file as it was.
fn check_edits(bytes: &[u8], reading: Reading, rng: &mut Rng, words: &[&str]) {
    let path = Path::new("file");
    let original = read(bytes, reading);
    assert!(rewrite(path, bytes, reading, &original).unwrap().bytes == bytes);
    // A copy in our own SGF states a rule that was guessed to be renju.
    let drafted = read(original.write(Format::Sgf).into_text().as_bytes(), Reading::default());
    let states_more = original.guessed_rule() == Some(Rule::Renju);
    assert!(states_more || rewrite(path, bytes, reading, &drafted).unwrap().bytes == bytes);

    let bare: Vec<_> =
        original.preorder().skip(1).filter(|&it| !original.properties(it).has("C")).collect();
    if let Some(&own) = rng.choice(&bare) {
        let mut record = original.clone();
        record.set_comment(own, "new");
        let saved = rewrite(path, bytes, reading, &record).unwrap();
        assert_eq!((saved.bytes.len() - bytes.len() <= 6, &saved.losses[..]), (true, &[][..]));
        assert!(rewrite(path, &saved.bytes, reading, &original).unwrap().bytes == bytes);
    }

    let (mut record, mut bytes) = (original, bytes.to_vec());
    for _ in 0..3 {
        (0..rng.usize(1..5)).for_each(|_| edit_at_random(&mut record, rng, words));
        let saved = rewrite(path, &bytes, reading, &record).unwrap();
        assert!(
            saved.losses.iter().all(|loss| *loss == Loss::LibraryVersion),
            "{:?}",
            saved.losses
        );
        bytes = saved.bytes;
        assert!(outline(&read(&bytes, reading)) == outline(&record), "{}", bytes.escape_ascii());
    }
}

#[test]
fn random_edits_of_random_files_come_back() {
    let mut rng = Rng::with_seed(1);
    let words = ["", "a", "表", "ゾ]", "(;\\", "能:b"];
    for _ in 0..150 {
        let mut record = read(b"(;RU[Renju])", Reading::default());
        (0..rng.usize(..40)).for_each(|_| edit_at_random(&mut record, &mut rng, &words));
        let encoding = [UTF_8, SHIFT_JIS, GBK][rng.usize(..3)];
        let reading = given(encoding);
        check_edits(
            &record.write_library_in(Some(encoding)).unwrap().bytes,
            reading,
            &mut rng,
            &words,
        );

        let gap = ["", " ", "\r\n  ", "\r", "\u{3000}"][rng.usize(..5)];
        let text = record
            .write(Format::Sgf)
            .into_text()
            .replace('\n', gap)
            .replace("GM[4]", "GM[1] ZZ[?]");
        let text = format!("表 (a)\r\n{}能", text.replace("];", &format!("]{gap};")));
        let bytes = encoding.encode(&text).0;
        check_edits(&bytes, reading, &mut rng, &words);

        let own = rng.usize(..record.preorder().count());
        assert!(
            only_adds(&bytes, &save(&bytes, reading, play(own, "a1")).unwrap().bytes),
            "{text}"
        );
    }
}

#[test]
fn any_odd_file_that_opens_takes_edits() {
    let sgf = b"(|(|)|)|;|;|;| |\r\n|B[aa]|W[bb]|;B[cc]|;W[]|W[resign]|C[\x95\\]|C[\xff ]|LB[hh:a]|[gg:b]|x[(]";
    let sgf: Vec<_> = sgf.split(|&byte| byte == b'|').collect();
    let library: [&[u8]; 12] = [
        b"\x78\0",
        b"\x68\x80",
        b"\x68\x40",
        b"\x68\xc0",
        b"\x67\x12",
        b"\0\0",
        b"\0\x41\0\x01p\0",
        b"\x68\xc3\0\x01a\0",
        b"\x67\x43\0\x01\xff\0",
        b"\x68\x81\x02\x01b\0",
        b"\x01\x4a\x08\0",
        b"\x02\xc2",
    ];
    // Where a library's main line is illegal, its record has a node that the file lacks.
    let is_cut =
        |record: &Record| record.notes().iter().any(|it| matches!(it, Note::MainLineCut(_)));
    let (mut rng, mut opened) = (Rng::with_seed(3), 0);
    for _ in 0..6000 {
        let (start, parts, end): (&[u8], &[&[u8]], &[u8]) = match rng.u8(..4) {
            0 => (OLD_LIBRARY, &library, b""),
            _ => (b"(;RU[Renju]", &sgf, b")"),
        };
        let middle: Vec<_> = (0..rng.usize(..9)).map(|_| parts[rng.usize(..parts.len())]).collect();
        let bytes = [start, &middle.concat(), end].concat();
        let reading = given([UTF_8, SHIFT_JIS][rng.usize(..2)]);
        let origin = Origin { stem: "", hints: reading.hints, encoding: reading.encoding };
        let Ok(mut record) = read_from(&bytes, origin).and_then(|it| it.get(0)) else {
            continue;
        };
        if is_cut(&record) {
            continue;
        }
        (0..3).for_each(|_| edit_at_random(&mut record, &mut rng, &["", "a", "b]"]));
        let shown = bytes.escape_ascii();
        match rewrite(Path::new("file"), &bytes, reading, &record) {
            Ok(saved) if saved.losses.iter().any(|it| matches!(it, Loss::Encoding(_))) => {}
            Ok(saved) => {
                let again = read(&saved.bytes, reading);
                assert!(is_cut(&again) || outline(&again) == outline(&record), "{shown}");
            }
            // An illegal variation has become the main line.
            Err(Unwritable::Unreadable(why)) if matches!(why.kind(), ReadErrorKind::Move(_)) => {}
            Err(why) => panic!("{shown}: {why:?}"),
        }
        opened += 1;
    }
    assert!(opened > 1000, "{opened}");
}

#[test]
fn real_files_keep_all_that_was_not_edited() {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    let mut rng = Rng::with_seed(2);
    for folder in ["games", "libs"].map(|name| data.join(name)) {
        let Ok(entries) = std::fs::read_dir(&folder) else {
            return eprintln!("skipped: {} is not there", folder.display());
        };
        let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        for path in
            paths.iter().filter(|it| it.extension().is_some_and(|it| it == "sgf" || it == "lib"))
        {
            eprintln!("{}", path.display());
            let bytes = std::fs::read(path).unwrap();
            check_edits(&bytes, Reading::default(), &mut rng, &["", "a", "b]"]);
        }
    }
}
