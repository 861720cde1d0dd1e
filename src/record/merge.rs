//! Bringing a pasted record into another.

use super::collection::read_text;
use super::{Grade, Hints, Limit, NodeId, Properties, ReadError, Record, diagram, sgf};

/// What a root says of its file, its rules or its stones, which the study has its own of.
const OF_THE_FILE: [&str; 10] = ["FF", "GM", "CA", "AP", "ST", "XV", "AB", "AW", "AE", "PL"];
/// What a root says of its position, and not of the game.
const OF_THE_POSITION: [&str; 7] = ["C", "N", "LB", "MA", "TR", "SQ", "CR"];

/// The games in pasted text, unless it is no more than a list of moves.
#[doc(hidden)]
pub fn read_pasted(text: &str) -> Option<Result<Vec<Record>, ReadError>> {
    let read = || -> Result<Vec<Record>, ReadError> {
        Limit::PlainText.check(text.len())?;
        let games = read_text(text)?;
        (0..games.len()).map(|index| games.get(index)).collect()
    };
    let games = read();
    let is_position = games.as_ref().is_ok_and(|games| games[0].sets_up(games[0].root()));
    let is_drawn =
        || text.len() <= Limit::PlainText.most() && diagram::read(text, Hints::default()).is_some();
    (is_position || sgf::first_game(text).is_some() || is_drawn()).then_some(games)
}

#[doc(hidden)]
impl Record {
    /// What its root has for another record's root or set-up node. The players and the like are
    /// only for a record that becomes this game.
    pub fn root_remarks(&self, with_game: bool) -> Properties {
        self.properties(self.root()).rewritten(|name, value| {
            let is_own = OF_THE_FILE.contains(&name) || sgf::RULES_PROPERTIES.contains(&name);
            let is_taken = if with_game { !is_own } else { OF_THE_POSITION.contains(&name) };
            is_taken.then_some(value.into())
        })
    }

    /// A node's properties, with those of `other` that replace none of them. Comments are joined.
    pub fn merged(&self, node: NodeId, other: &Properties) -> Properties {
        let own = self.properties(node);
        let is_graded = self.grade(node).is_some();
        let mut merged = own.clone();
        for (name, value) in other.escaped() {
            if !(own.has(name) || (is_graded && Grade::PROPERTIES.contains(&name))) {
                merged.add_escaped(name, value);
            }
        }
        if let (Some(first), Some(second)) = (own.get("C"), other.get("C"))
            && !own.all("C").any(|it| format!("\n{it}\n").contains(&format!("\n{second}\n")))
        {
            let rest = own.all("C").skip(1).chain([second]);
            merged.set("C", rest.fold(first.into_owned(), |all, next| all + "\n" + &next));
        }
        let is_new = |label: &&str| !own.values("LB").any(|it| it.get(..2) == label.get(..2));
        let labels: Vec<_> = other.values("LB").filter(is_new).collect();
        if own.has("LB") && !labels.is_empty() {
            merged.remove("LB");
            own.values("LB").chain(labels).for_each(|label| merged.add_escaped("LB", label));
        }
        merged
    }
}
