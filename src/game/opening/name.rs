//! The 26 openings of renju, by which players name a game's first three stones.

use std::fmt;

use crate::{Game, Rules, Stone, Symmetry};

/// One of the 26 openings. It is displayed as its code, such as `D3`.
///
/// ```
/// # use gomoku_game::{Game, OpeningName, Rules};
/// let mut game = Game::new(Rules::RENJU);
/// for word in ["h8", "h9", "j10"] { game.play(word.parse()?)?; }
/// assert_eq!(OpeningName::of(&game).unwrap().to_string(), "D3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpeningName {
    /// `D` if the second stone is beside the first, and `I` if it is diagonal to it.
    family: char,
    number: usize,
}

/// The openings that share a second stone.
struct Family {
    letter: char,
    second: &'static str,
    /// In the order of their numbers.
    thirds: [&'static str; 13],
}

const FAMILIES: [Family; 2] = [
    Family {
        letter: 'D',
        second: "h9",
        thirds: ["h10", "i10", "j10", "i9", "j9", "i8", "j8", "h7", "i7", "j7", "h6", "i6", "j6"],
    },
    Family {
        letter: 'I',
        second: "i9",
        thirds: ["j10", "j9", "j8", "j7", "j6", "i8", "i7", "i6", "h7", "h6", "g7", "g6", "f6"],
    },
];

impl OpeningName {
    /// The opening that a game's first three stones make, set up or played, in any orientation.
    /// The names belong to five in a row on renju's board, under whatever rule.
    ///
    /// ```
    /// # use gomoku_game::{Game, OpeningName, Rules};
    /// let mut game = Game::new(Rules::RENJU);
    /// for word in ["h8", "g7", "j10"] { game.play(word.parse()?)?; }
    /// assert_eq!(OpeningName::of(&game).unwrap().to_string(), "I13");
    /// assert_eq!(OpeningName::of(&Game::new(Rules::RENJU)), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(game: &Game) -> Option<Self> {
        let (rules, start) = (game.rules(), game.start());
        let played = game.plies().iter().filter_map(|ply| Some((ply.point?, ply.stone)));
        let played = played.take(3_usize.saturating_sub(start.stone_count()));
        let mut stones: Vec<_> = start.stones().chain(played).collect();
        stones.sort_by_key(|&(point, stone)| (stone.index(), point != rules.centre()));
        let [(first, Stone::Black), (third, Stone::Black), (second, Stone::White)] = stones[..]
        else {
            return None;
        };
        if (rules.size(), rules.win(), first) != (Rules::RENJU.size(), 5, rules.centre()) {
            return None;
        }
        Symmetry::ALL.into_iter().find_map(|symmetry| {
            let [second, third] =
                [second, third].map(|point| symmetry.apply(point, rules.size()).to_string());
            let family = FAMILIES.iter().find(|family| family.second == second)?;
            let index = family.thirds.iter().position(|&own| own == third)?;
            Some(Self { family: family.letter, number: index + 1 })
        })
    }
}

impl fmt::Display for OpeningName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.family, self.number)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::{Position, split_points};

    fn name(rules: Rules, moves: &str) -> Option<String> {
        let mut game = Game::new(rules);
        split_points(moves).for_each(|word| _ = game.play(word.parse().unwrap()).unwrap());
        OpeningName::of(&game).map(|name| name.to_string())
    }

    #[test]
    fn the_legal_starts_make_26_openings_with_a_name_each() {
        let rules = Rules::RENJU;
        let near = |most| rules.points().filter(move |at| at.distance(rules.centre()) <= most);
        let mut found = BTreeSet::new();
        for (second, third) in near(1).flat_map(|second| near(2).map(move |it| (second, it))) {
            let mut position = Position::new(rules);
            if [rules.centre(), second, third].iter().all(|&point| position.play(point).is_ok()) {
                let name = OpeningName::of(&Game::from_position(position.clone())).unwrap();
                found.insert((name.to_string(), position.key()));
            }
        }
        let names: BTreeSet<_> = found.iter().map(|(name, _)| name).collect();
        assert_eq!((found.len(), names.len()), (26, 26));
    }

    #[test]
    fn a_game_keeps_the_name_of_its_first_three_stones() {
        for (moves, expected) in [
            ("h8 h9 j10", Some("D3")),
            ("h8 g8 f10 a1 o15", Some("D3")),
            ("h8 g7 j10", Some("I13")),
            ("h8 i9 i7", Some("I7")),
            ("i7 i9 h8", Some("I7")),
            ("h8 h9", None),
            ("h8 h10 h9", None),
            ("h8 h9 h11", None),
            ("g8 g9 i10", None),
        ] {
            assert_eq!(name(Rules::RENJU, moves).as_deref(), expected, "{moves}");
        }
        assert_eq!(name(Rules::GOMOKU, "j10 j11 l12"), None);
    }
}
