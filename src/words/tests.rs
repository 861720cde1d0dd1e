use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;

use super::*;
use crate::store::messages::{MESSAGES, is_defined};

thread_local! {
    static TAGGED: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

/// Characters without width, which stay with the letter before them.
fn tag(index: usize) -> String {
    let codes = [0xe0100 + index / 100, 0xe0180 + index % 100];
    codes.iter().filter_map(|&code| char::from_u32(code as u32)).collect()
}

pub(super) fn tag_for(id: &str) -> String {
    // A key's name is laid out by its length.
    TAGGED
        .with_borrow_mut(|ids| {
            let ids = ids.as_mut().filter(|_| id != "name-of-key")?;
            ids.push(id.into());
            Some(tag(ids.len() - 1))
        })
        .unwrap_or_default()
}

/// The text that `draw` makes, and how often it shows each message to its end.
pub(crate) fn shown_by(draw: impl FnOnce() -> String) -> (String, BTreeMap<String, usize>) {
    TAGGED.set(Some(Vec::new()));
    let (text, mut counts) = (draw(), BTreeMap::new());
    for (index, id) in TAGGED.take().unwrap().into_iter().enumerate() {
        *counts.entry(id).or_default() += usize::from(text.contains(&tag(index)));
    }
    (text.replace(|c| c >= '\u{e0100}', ""), counts)
}

type Gaps = BTreeSet<String>;

fn name_at(text: &str) -> String {
    text.chars().take_while(|c| c.is_ascii_alphanumeric() || "-_".contains(*c)).collect()
}

/// The file's messages, each with the gaps that it has.
fn defined(language: Language) -> BTreeMap<String, Gaps> {
    let (mut messages, mut id) = (BTreeMap::<_, Gaps>::new(), String::new());
    for line in language.source().lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = name_at(line);
            assert!(messages.insert(id.clone(), Gaps::new()).is_none(), "{id} is there twice");
        }
        for gap in line.split('$').skip(1).map(name_at) {
            messages.get_mut(&id).unwrap().insert(gap);
        }
    }
    messages
}

/// The compiler sees to it that each message in use exists, and this to the reverse.
#[test]
fn every_message_is_used() {
    let mut code = String::new();
    for entry in walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|it| it == "rs") && !path.ends_with("tests.rs") {
            code += &std::fs::read_to_string(path).unwrap();
        }
    }
    let quoted: BTreeSet<_> = code.split('"').collect();
    let unused: Vec<_> = MESSAGES.iter().filter(|(id, _)| !quoted.contains(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn only_a_known_message_with_its_own_gaps_is_defined() {
    assert!(MESSAGES.iter().all(|(id, gaps)| is_defined(id, gaps)));
    assert!(is_defined("join-items", &["one", "next"]));
    for gaps in [&["one"][..], &["one", "one"], &["one", "next", "more"], &["one", "nex"]] {
        assert!(!is_defined("join-items", gaps), "{gaps:?}");
    }
    assert!(!is_defined("join-item", &["one", "next"]));
}

#[test]
fn every_catalogue_parses() {
    for language in Language::all() {
        let faults = FluentResource::try_new(language.source().into()).err().map(|it| it.1);
        assert_eq!(faults, None, "{language}");
        assert_eq!(
            Words::english().of(language),
            Words::new(language).of(message!("language-name"))
        );
    }
}

#[test]
fn every_catalogue_has_the_messages_and_gaps_of_english() {
    let english = defined(Language::ENGLISH);
    for language in Language::all() {
        let own = defined(language);
        let ids = english.keys().chain(own.keys());
        let wrong: BTreeSet<_> = ids.filter(|&id| own.get(id) != english.get(id)).collect();
        assert!(wrong.is_empty(), "{language} lacks these, or has other gaps in them: {wrong:?}");
    }
}

#[test]
fn every_message_can_be_filled_in() {
    for language in Language::all() {
        for (id, gaps) in defined(language) {
            let arguments = gaps.iter().map(|gap| (&gap[..], "a")).collect();
            let text = Catalogue::of(language).format(&id, &arguments);
            assert!(text.is_some_and(|it| !it.contains("()")), "{language} {id}");
        }
    }
}

#[test]
fn plurals_cases_and_particles_follow_the_language() {
    use crate::coach::Shape;
    use crate::game::Stone;

    let [russian, korean] = ["ru", "ko"].map(|tag| Words::new(tag.parse().unwrap()));
    let lengths = [1_u8, 3, 5, 21].map(|moves| say!(russian, "picker-moves", moves));
    assert_eq!(lengths, ["1 ход", "3 хода", "5 ходов", "21 ход"]);
    assert_eq!(
        say!(russian, "line-blow", side = Stone::White, shape = Shape::FourThree),
        "Затем белые строят четвёрку и открытую тройку."
    );
    let taken = ["h8", "h9"].map(|point| say!(korean, "fault-loses", point));
    assert!(taken[0].starts_with("h8은") && taken[1].starts_with("h9는"), "{taken:?}");
}

#[test]
fn english_stands_in_for_a_message_that_is_missing_or_broken() {
    let source = "side-black = Noir\nturn = { $typo } joue\nresult-draw = { Nul\n";
    let words =
        Words { catalogue: Box::leak(Catalogue::new("fr", source).into()), ..Words::english() };
    let said = [message!("side-black"), message!("side-white"), message!("result-draw")];
    assert_eq!(words.list(said), "Noir, White, Draw");
    assert_eq!(say!(words, "turn", side = "X"), "X to move");
}

#[test]
fn a_sentence_begins_with_a_capital_unless_with_a_point() {
    let words = Words::english();
    assert_eq!([words.sentence("ход"), words.sentence("j10 is taken")], ["Ход", "j10 is taken"]);
}

/// The library words its public errors and notes itself, as it cannot reach up to the catalogue.
#[test]
fn the_library_and_the_catalogue_agree() {
    use crate::game::{Foul, MoveError, Point, Rule, RulesError, Stone};
    use crate::record::{Hints, Limit as L, ReadErrorKind as F, read};

    /// The reasons agree, and there is one for each message whose id begins so.
    fn agree<T: Say + ToString>(prefix: &str, reasons: &[T]) {
        let texts: BTreeSet<_> = reasons.iter().map(T::to_string).collect();
        assert_eq!(
            reasons.iter().map(|it| Words::english().of(it)).collect::<BTreeSet<_>>(),
            texts
        );
        assert_eq!(
            texts.len(),
            defined(Language::ENGLISH).keys().filter(|id| id.starts_with(prefix)).count()
        );
    }
    let (h8, a, b) = (Point::new(7, 7), || "a".to_owned(), || "b".to_owned());
    let renju = Rule::Renju;

    agree("not-a-point", &["x".parse::<Point>().unwrap_err()]);
    agree("at-line", &[read(b"h8 h8", &Hints::default()).unwrap().get(0).unwrap_err()]);
    agree(
        "bad-move-",
        &[
            MoveError::Outside(h8),
            MoveError::Occupied(h8),
            MoveError::Forbidden(h8, Foul::DoubleThree),
            MoveError::GameOver,
        ],
    );
    agree(
        "bad-rules-",
        &[
            RulesError::Size(2),
            RulesError::Win { size: 3, win: 4 },
            RulesError::NeedsFive { rule: renju, win: 4 },
            RulesError::UnknownRule(a()),
        ],
    );
    let limits = [
        L::Mebibytes,
        L::DatabaseMebibytes,
        L::Games,
        L::Nesting,
        L::Depth,
        L::Moves,
        L::PlainText,
        L::Words,
        L::ListedGames,
        L::Name,
    ];
    agree("limit-", &limits.map(F::TooLarge));
    #[rustfmt::skip]
    agree("file-", &[
        F::NoGame, F::NoSuchGame { index: 4, len: 2 }, F::Empty, F::Compressed,
        F::Rectangular { width: 1, height: 2 }, F::GoByGameNumber(9), F::GoByKomi(9),
        F::OtherGame(a()), F::UnopenedGame, F::UnclosedGame, F::UnclosedValue,
        F::SwallowedMove { name: a(), lost: b() }, F::NotAProperty(a()),
        F::PropertyOutsideNode(a()), F::TwoMovesInNode, F::MovesAfterGame, F::NotASize(a()),
        F::SizeChanged(9), F::NotAColour(a()), F::NotAnSgfPoint { name: a(), value: b(), size: 9 },
        F::MissingHeader, F::DamagedHeader, F::NumbersWithoutHeader, F::NotAPsqMove(a()),
        F::OutsideBoard { x: 1, y: 2, size: 3 }, F::BrokenXml(a()), F::UnopenedElement,
        F::UnclosedElement, F::NotAPoint { number: 1, word: a() }, F::BetweenMoves(a()),
        F::AfterResult(1), F::Misnumbered { number: 1, given: 2 }, F::NumberWithoutMove(1),
        F::WrongColour { number: 1, mover: Stone::Black }, F::UnevenColours { black: 1, white: 2 },
        F::UnclosedBracket { number: 1, bracket: a() }, F::WhiteColumnFirst, F::SeveralFifths,
        F::AmbiguousDash, F::OneGameOrTwo, F::SeveralGames(2), F::LinkWithoutMoves(a()),
        F::UnknownElement, F::UnevenRow { points: 1, usual: 2 }, F::MisnumberedRow,
        F::NotSquare { width: 1, height: 2 }, F::UnknownSign(a()), F::NotOnlyMoves,
        F::SetUp(MoveError::Occupied(h8)), F::UnreadMoves(a()),
        F::ConnectSix, F::LibraryVersion { major: 3, minor: 5 }, F::LibraryCutShort,
        F::NotALibraryPoint { offset: 1 }, F::AfterLibrary { offset: 1 },
    ]);
}
