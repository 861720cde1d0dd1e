//! The messages of the English catalogue, as the compiler knows them.

use std::cmp::Ordering;

/// Each id with the names of its gaps, in the order of the ids.
pub(crate) static MESSAGES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// A message of the catalogue. Only [`message!`] should make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Message(pub &'static str);

/// `message!("id", gap)` compiles only if English has that message with just those gaps.
macro_rules! message {
    ($id:literal $(, $gap:ident)*) => {{
        const _: () = assert!(
            $crate::store::messages::is_defined($id, &[$(stringify!($gap)),*]),
            concat!("en.ftl lacks `", $id, "`, or has other gaps in it"),
        );
        $crate::store::messages::Message($id)
    }};
}
pub(crate) use message;

pub(crate) const fn is_defined(id: &str, gaps: &[&str]) -> bool {
    let (mut low, mut high) = (0, MESSAGES.len());
    while low < high {
        let middle = usize::midpoint(low, high);
        let (known_id, known_gaps) = MESSAGES[middle];
        match compare(known_id, id) {
            Ordering::Less => low = middle + 1,
            Ordering::Greater => high = middle,
            Ordering::Equal => return gaps.len() == known_gaps.len() && has_all(gaps, known_gaps),
        }
    }
    false
}

const fn has_all(names: &[&str], wanted: &[&str]) -> bool {
    match (names, wanted) {
        (_, []) => true,
        ([], _) => false,
        ([name, others @ ..], [only]) => compare(name, only).is_eq() || has_all(others, wanted),
        (_, [first, rest @ ..]) => has_all(names, &[*first]) && has_all(names, rest),
    }
}

/// `str::cmp`, which constants cannot call.
const fn compare(one: &str, other: &str) -> Ordering {
    let (one, other) = (one.as_bytes(), other.as_bytes());
    let mut at = 0;
    while at < one.len() && at < other.len() && one[at] == other[at] {
        at += 1;
    }
    match (at < one.len(), at < other.len()) {
        (false, false) => Ordering::Equal,
        (true, true) if one[at] < other[at] => Ordering::Less,
        (false, true) => Ordering::Less,
        (true, _) => Ordering::Greater,
    }
}
