//! What a review has to know of a game besides its moves.

use super::Judgement;
use crate::coach::Event;
use crate::game::{Contest, Opening, Required, Stone};
use crate::record::{Note, Record};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Background {
    /// The colours that were played at this keyboard: none in somebody else's game.
    pub own_sides: Vec<Stone>,
    /// The first stones, which an opening wants even or far apart, and not strong. They get no mark.
    pub opening_stones: usize,
}

impl Background {
    pub fn of(contest: &Contest, own_sides: Vec<Stone>) -> Self {
        let is_free = |required| matches!(required, Required::Place(_));
        let stones = contest.entries().iter().filter(|taken| taken.ply().is_some());
        let agreed = stones.zip(1..).filter(|(taken, _)| !is_free(taken.required)).last();
        let usual = Self::foreign(contest.terms().opening).opening_stones;
        Self { own_sides, opening_stones: agreed.map_or(usual, |(_, number)| number) }
    }

    /// Somebody else's game, of which it is not known what was chosen in the opening.
    pub fn foreign(opening: Opening) -> Self {
        let opening_stones = match opening {
            Opening::Free => 0,
            Opening::Pro | Opening::LongPro | Opening::Swap => 3,
            Opening::Swap2
            | Opening::Rif
            | Opening::Yamaguchi
            | Opening::Soosorv8
            | Opening::Taraguchi10 => 5,
        };
        Self { own_sides: Vec::new(), opening_stones }
    }

    /// Somebody else's game, with whatever its file says of an opening.
    pub fn of_record(record: &Record) -> Self {
        /// The openings of renju, like swap2, are settled with the fifth stone.
        const FIVE_STONES: [&str; 6] = ["swap2", "swap 2", "rif", "guchi", "soos", "tarannikov"];
        if let Some(opening) = record.opening() {
            return Self::foreign(opening);
        }
        let root = record.properties(record.root());
        let rule = root.all("RU").collect::<String>().to_lowercase();
        let takes_five = FIVE_STONES.iter().any(|name| rule.contains(name))
            || root.all("RIFSWAP").next().is_some()
            || record.notes().iter().any(|note| matches!(note, Note::SeatsSwapped));
        Self::foreign(match (takes_five, rule.contains("swap")) {
            (true, _) => Opening::Swap2,
            (false, true) => Opening::Swap,
            (false, false) => Opening::Free,
        })
    }

    /// What is remembered of the player's own moves: the kinds of mistake, and the missed wins.
    pub fn lessons_from(&self, review: &[Judgement]) -> Vec<Event> {
        let own = review.iter().filter(|judged| self.own_sides.contains(&judged.played.stone));
        let mut events = Vec::new();
        for fault in own.filter_map(|judged| judged.fault.as_ref()) {
            events.extend(fault.as_event());
            events.extend(fault.puzzle().map(|puzzle| Event::Missed(Box::new(puzzle))));
        }
        events
    }
}
