//! The rule and the opening of a record: guessing a rule that its file leaves out, and stating them.

use super::hints::rule_named;
use super::{Hints, Note, Properties, Record, sgf};
use gomoku_game::{Game, Opening, Reason, Rule, Rules, Stone};

/// Where a file's head speaks of the game.
const HEAD_TEXTS: [&str; 7] = ["GN", "EV", "AP", "PC", "SO", "GC", "C"];
/// Our own property, as in a saved game.
const OPENING: &str = "XO";

impl Record {
    /// The notes, and the guess at the rule unless one of them tells of it.
    #[doc(hidden)]
    pub fn assumptions(&self) -> Vec<Note> {
        let mut notes = self.notes().to_vec();
        let tells_rule = |note: &Note| {
            matches!(
                note,
                Note::RuleInferred { .. } | Note::UnknownRule { .. } | Note::LibraryRule(_)
            )
        };
        if let Some(rule) = self.guessed_rule().filter(|_| !notes.iter().any(tells_rule)) {
            notes.push(Note::GuessedRule(rule));
        }
        notes
    }

    /// The rule, if neither the file nor a hint gave it, and another could change a result.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// # use gomoku_game::{Rule};
    /// assert_eq!("(;GM[1];B[hh])".parse::<Record>()?.guessed_rule(), Some(Rule::Renju));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn guessed_rule(&self) -> Option<Rule> {
        let rules = self.rules;
        (self.is_rule_guessed && rules.size() > rules.win()).then_some(rules.rule())
    }

    /// Whether a record without a rule is one of renju. `game` is its main line in freestyle.
    pub(super) fn looks_like_renju(&self, game: &Game) -> bool {
        let (usual, root) = (self.rules, self.properties(self.root()));
        if usual.with_rule(Rule::Renju) != Ok(Rules::RENJU) {
            return false;
        }
        let named = HEAD_TEXTS.into_iter().find_map(|name| rule_named(&root.line(name)?));
        let says_gomoku = root.line("RU").is_some_and(|it| it.eq_ignore_ascii_case("gomoku"));
        // Renju players keep their files in Go editors and in ZJRenju, and begin at the centre.
        let is_from_their_editor = matches!(root.line("GM").as_deref(), Some("1" | "5"))
            && (game.start().stone_count() > 0
                || game.points().next().is_none_or(|first| first == usual.centre()));
        let looks_like_it =
            named == Some(Rule::Renju) || (named != Some(Rule::Freestyle) && is_from_their_editor);
        let may_end_in_foul = game.moves().last().is_some_and(|it| it.stone == Stone::Black)
            && self.recorded_result().is_some_and(|it| it.winner == Some(Stone::White));
        let fits = |renju: Game| match renju.position().outcome() {
            Some(outcome) if matches!(outcome.reason, Reason::Foul(_)) => may_end_in_foul,
            outcome => looks_like_it && outcome == game.position().outcome(),
        };
        !says_gomoku
            && (looks_like_it || may_end_in_foul)
            && self.game_under(Rule::Renju).is_some_and(fits)
    }

    /// Whether a reader that is told no rule would take this one. An edit can change the guess.
    pub(super) fn would_guess(&self, rule: Rule) -> bool {
        self.game_under(Rule::Freestyle).is_some_and(|game| {
            rule == if self.looks_like_renju(&game) { Rule::Renju } else { Rule::Freestyle }
        })
    }

    /// The root's properties with another rule. Words in `RU` that say more than a rule stay.
    #[doc(hidden)]
    pub fn with_rule(&self, rule: Rule) -> Properties {
        let mut root = self.properties(self.root()).clone();
        if root.line("RU").is_some_and(|name| name.to_lowercase().parse::<Rule>().is_ok()) {
            root.remove("RU");
            root.remove(sgf::RULE);
        }
        sgf::state_rule(&mut root, Hints { rule: Some(rule), ..Hints::default() });
        root
    }

    #[doc(hidden)]
    pub fn opening(&self) -> Option<Opening> {
        self.properties(self.root()).line(OPENING)?.parse().ok()
    }

    /// The root's properties with another opening.
    #[doc(hidden)]
    pub fn with_opening(&self, opening: Opening) -> Properties {
        let name = if opening == Opening::Free { "" } else { opening.id() };
        self.with_text(self.root(), OPENING, name)
    }

    #[doc(hidden)]
    pub fn set_opening(&mut self, opening: Opening) {
        if opening != Opening::Free {
            self.properties_mut(self.root()).set(OPENING, opening.id());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Format, read};

    /// Black's last move makes two open threes.
    const DOUBLE_THREE: &str = ";B[hh];W[aa];B[ih];W[ca];B[jf];W[ea];B[jg];W[ga];B[jh]";

    fn record(text: &str) -> Record {
        read(text.as_bytes(), &Hints::default()).unwrap().get(0).unwrap()
    }

    #[test]
    fn a_rule_that_is_not_given_is_guessed_from_the_file_and_said() {
        use Rule::{Freestyle, Renju};
        for (text, guess) in [
            ("(;GM[1]SZ[15];B[hh];W[ig];B[gj])".into(), Some(Renju)),
            ("(;GM[5];B[hh])".into(), Some(Renju)),
            ("(;GM[4]EV[Renju World Cup];B[hh])".into(), Some(Renju)),
            (format!("(;GM[4]RE[W+]{DOUBLE_THREE})"), Some(Renju)),
            (format!("(;GM[1]{DOUBLE_THREE})"), Some(Freestyle)),
            (format!("(;GM[1]{DOUBLE_THREE};W[oo])"), Some(Freestyle)),
            ("(;GM[1]SZ[15];B[bb])".into(), Some(Freestyle)),
            ("(;GM[1]RU[Gomoku];B[hh])".into(), Some(Freestyle)),
            ("(;GM[4]SZ[19]EV[Renju];B[jj])".into(), Some(Freestyle)),
            ("h8 i9".into(), Some(Freestyle)),
            ("(;GM[1]RU[Freestyle];B[hh])".into(), None),
            ("(;SZ[3];B[bb])".into(), None),
        ] {
            let record = record(&text);
            assert_eq!(record.guessed_rule(), guess, "{text}");
            let said = record.assumptions().pop().filter(|it| matches!(it, Note::GuessedRule(_)));
            assert_eq!(said, guess.map(Note::GuessedRule), "{text}");
            let again = self::record(&record.write(Format::Sgf).into_text());
            assert_eq!(again.rules(), record.rules(), "{text}");
        }
    }

    #[test]
    fn a_hint_leaves_nothing_to_guess() {
        let hints = Hints { rule: Some(Rule::Standard), ..Hints::default() };
        let record = read(b"(;GM[1];B[hh])", &hints).unwrap().get(0).unwrap();
        assert_eq!((record.rules().rule(), record.guessed_rule()), (Rule::Standard, None));
    }
}
