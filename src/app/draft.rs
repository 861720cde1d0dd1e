//! The options of a game, as far as they are chosen. Flags, settings and the form each fill one.

use super::keypad;
use crate::game::{Contest, Opening, OpeningError, Rule, Rules, RulesError, Terms, TimeControl};

/// A game that has a name. What it leaves open takes the usual value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Preset {
    /// What flags and settings call it, and then other spellings.
    pub ids: &'static [&'static str],
    pub about: &'static str,
    pub size: usize,
    pub rule: Option<Rule>,
    pub opening: Option<Opening>,
}

impl Preset {
    pub const GOMOKU: Self = Self {
        ids: &["gomoku"],
        about: "19×19, five in a row",
        size: Rules::GOMOKU.size(),
        rule: None,
        opening: None,
    };
    pub const TIC_TAC_TOE: Self = Self {
        ids: &["tictactoe", "tic-tac-toe", "xo"],
        about: "3×3, three in a row",
        size: Rules::TIC_TAC_TOE.size(),
        rule: None,
        opening: None,
    };
    pub const RENJU: Self = Self {
        ids: &["renju"],
        about: "15×15, with forbidden moves for black and the Taraguchi-10 opening",
        size: Rules::RENJU.size(),
        rule: Some(Rule::Renju),
        opening: Some(Opening::Taraguchi10),
    };
    pub const ALL: [Self; 4] = [
        Self::GOMOKU,
        Self::TIC_TAC_TOE,
        Self::RENJU,
        Self {
            ids: &["swap2"],
            about: "15×15, exactly five, with the swap2 opening",
            size: 15,
            rule: Some(Rule::Standard),
            opening: Some(Opening::Swap2),
        },
    ];
}

impl clap::ValueEnum for Preset {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        let (id, others) = self.ids.split_first()?;
        Some(clap::builder::PossibleValue::new(id).aliases(others).help(self.about))
    }
}

/// Each option wins over the preset. They need not fit together until the game is made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Draft {
    pub preset: Option<Preset>,
    pub size: Option<usize>,
    pub win: Option<usize>,
    pub rule: Option<Rule>,
    pub opening: Option<Opening>,
    pub clock: Option<TimeControl>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DraftError {
    Rules(RulesError),
    Opening(OpeningError),
}

causes!(DraftError { Rules(RulesError), Opening(OpeningError) });

impl From<Terms> for Draft {
    fn from(Terms { rules, opening, clock }: Terms) -> Self {
        let (size, win, rule) = (Some(rules.size()), Some(rules.win()), Some(rules.rule()));
        Self { preset: None, size, win, rule, opening: Some(opening), clock }
    }
}

impl Draft {
    /// The size that was asked for, itself or by a preset.
    pub fn chosen_size(self) -> Option<usize> {
        self.size.or(self.preset.map(|preset| preset.size))
    }

    /// The rule that was asked for: itself, by one of renju's openings, or by a preset.
    pub fn chosen_rule(self) -> Option<Rule> {
        let implied = self.opening.filter(|opening| opening.is_renju()).map(|_| Rule::Renju);
        self.rule.or(implied).or(self.preset.and_then(|preset| preset.rule))
    }

    /// Renju's preset gives up its opening on a board or under a rule that has no such thing.
    fn chosen_opening(self) -> Option<Opening> {
        let fits = |opening: &Opening| !opening.is_renju() || self.rules() == Ok(Rules::RENJU);
        self.opening.or(self.preset.and_then(|preset| preset.opening).filter(fits))
    }

    pub fn size(self) -> usize {
        self.size.unwrap_or(match self.preset.unwrap_or(Preset::GOMOKU) {
            // Renju is played on its own board unless a size is asked for.
            usual if usual == Preset::GOMOKU && self.rule() == Rule::Renju => Preset::RENJU.size,
            preset => preset.size,
        })
    }

    pub fn win(self) -> usize {
        self.win.unwrap_or(self.size().min(5))
    }

    pub fn rule(self) -> Rule {
        self.chosen_rule().unwrap_or_default()
    }

    pub fn opening(self) -> Opening {
        self.chosen_opening().unwrap_or_default()
    }

    pub fn rules(self) -> Result<Rules, RulesError> {
        Rules::new(self.size(), self.win())?.with_rule(self.rule())
    }

    pub fn contest(self) -> Result<Contest, DraftError> {
        Ok(Contest::new(Terms {
            rules: self.rules()?,
            opening: self.opening(),
            clock: self.clock,
        })?)
    }

    /// The preset that these options amount to, however they were chosen.
    pub fn matching_preset(self) -> Option<Preset> {
        let board = |draft: Self| (draft.size(), draft.win(), draft.rule());
        Preset::ALL.into_iter().find(|&preset| {
            board(Self { preset: Some(preset), ..Self::default() }) == board(self)
                && preset.opening.is_none_or(|opening| opening == self.opening())
        })
    }

    /// Whether a game is of the kind that these options ask for. What they leave open is free.
    pub fn describes(self, Terms { rules, opening, .. }: Terms) -> bool {
        let is_preset = match self.preset {
            None => true,
            Some(Preset::GOMOKU) => !keypad::is_tic_tac_toe(rules) && rules.rule() != Rule::Renju,
            Some(Preset::TIC_TAC_TOE) => keypad::is_tic_tac_toe(rules),
            Some(Preset::RENJU) => rules.rule() == Rule::Renju,
            Some(preset) => preset.opening == Some(opening),
        };
        is_preset
            && self.size.is_none_or(|size| size == rules.size())
            && self.win.is_none_or(|win| win == rules.win())
            && self.rule.is_none_or(|rule| rule == rules.rule())
            && self.opening.is_none_or(|asked| asked == opening)
    }

    /// The preset's board in place of this one. The clock stays, and so does an opening that
    /// belongs to neither preset nor to renju.
    pub fn with_preset(self, preset: Preset) -> Self {
        let sets_opening = |preset: Preset| preset.opening.is_some();
        let keeps_opening =
            !sets_opening(preset) && !self.matching_preset().is_some_and(sets_opening);
        let opening = self.chosen_opening().filter(|opening| keeps_opening && !opening.is_renju());
        Self { preset: Some(preset), opening, clock: self.clock, ..Self::default() }
    }

    /// Another opening, on the board that it needs.
    pub fn with_opening(self, opening: Opening) -> Self {
        let board = if opening.is_renju() { Terms::casual(Rules::RENJU).into() } else { self };
        Self { opening: Some(opening), clock: self.clock, ..board }
    }

    /// The same game with its size and win length set, so that they no longer follow other options.
    pub fn fixed(self) -> Self {
        Self { size: Some(self.size()), win: Some(self.win()), ..self }
    }

    /// These options, with as many of the `usual` ones as fit them.
    pub fn over(self, usual: Self) -> Self {
        let own = Self { clock: self.clock.or(usual.clock), ..self };
        // One preset replaces another whole.
        let usual = Self { preset: usual.preset.filter(|_| self.preset.is_none()), ..usual };
        let sized = match self.chosen_size() {
            Some(_) => own,
            None => {
                Self { preset: usual.preset, size: usual.size, win: self.win.or(usual.win), ..own }
            }
        };
        let ruled = Self { rule: self.chosen_rule().or(usual.chosen_rule()), ..sized };
        let opened = Self { opening: self.chosen_opening().or(usual.chosen_opening()), ..ruled };
        [opened, ruled, sized].into_iter().find(|draft| draft.contest().is_ok()).unwrap_or(own)
    }
}
