use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use super::*;

impl Words {
    /// English with every third letter double-width, which makes each text a third longer.
    pub fn pseudo() -> Self {
        static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
            let mut catalogue = catalogue(ENGLISH);
            catalogue.set_transform(Some(|text| {
                let widen = |(at, c): (usize, char)| match c {
                    'A'..='z' if at % 3 == 0 => char::from_u32(u32::from(c) + 0xfee0).unwrap(),
                    _ => c,
                };
                Cow::Owned(text.chars().enumerate().map(widen).collect())
            }));
            catalogue
        });
        Self { catalogue: &CATALOGUE, ..Self::english() }
    }
}

type Gaps = BTreeSet<String>;

fn name_at(text: &str) -> String {
    text.chars().take_while(|c| c.is_ascii_alphanumeric() || "-_".contains(*c)).collect()
}

/// The file's messages, each with the gaps that it has.
fn defined() -> BTreeMap<String, Gaps> {
    let (mut messages, mut id) = (BTreeMap::<_, Gaps>::new(), String::new());
    for line in ENGLISH.lines().filter(|line| !line.starts_with('#')) {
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

/// The messages that the code asks for, each with the arguments that it gives.
fn used(folder: &Path, found: &mut Vec<(String, Gaps)>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            used(&path, found);
        } else if path.extension().is_some_and(|it| it == "rs") && !path.ends_with("tests.rs") {
            let source = std::fs::read_to_string(path).unwrap();
            let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
            let code: String = code.map(str::trim).collect();
            let commands = code.split("Command::new(\"").filter(|it| it.starts_with("command-"));
            let tables = code.split("Message(\"").skip(1).chain(commands);
            found.extend(tables.map(|rest| (name_at(rest), Gaps::new())));
            found.extend(code.split("say!(").skip(1).map(call));
        }
    }
}

/// Reads `words, "id", name = value, …)`.
fn call(code: &str) -> (String, Gaps) {
    let (mut depth, mut parts) = (0, vec![String::new()]);
    for c in code.chars() {
        match c {
            ')' if depth == 0 => break,
            ',' if depth == 0 => parts.push(String::new()),
            _ => parts.last_mut().unwrap().push(c),
        }
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
    }
    let mut names = parts[1..].iter().map(|part| name_at(part.trim().trim_start_matches('"')));
    (names.next().unwrap(), names.filter(|name| !name.is_empty()).collect())
}

#[test]
fn the_code_and_the_catalogue_have_the_same_messages_with_the_same_gaps() {
    assert!(FluentResource::try_new(ENGLISH.into()).is_ok(), "the file has a syntax error");
    let (defined, mut calls) = (defined(), Vec::new());
    used(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut calls);
    let wrong: Vec<_> = calls.iter().filter(|(id, gaps)| defined.get(id) != Some(gaps)).collect();
    assert!(wrong.is_empty(), "missing, or with other gaps: {wrong:?}");
    let unused: Vec<_> =
        defined.keys().filter(|id| calls.iter().all(|call| call.0 != **id)).collect();
    assert!(unused.is_empty(), "unused: {unused:?}");
}

#[test]
fn a_sentence_begins_with_a_capital_unless_with_a_point() {
    let words = Words::english();
    assert_eq!([words.sentence("ход"), words.sentence("j10 is taken")], ["Ход", "j10 is taken"]);
}
