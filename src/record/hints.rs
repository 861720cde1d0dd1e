use super::Note;
use gomoku_game::{Rule, Rules, RulesError};

/// What a file leaves out. Where the file does say, the file is right.
///
/// ```
/// use gomoku_record::{self as record, Hints};
///
/// let mut hints = Hints::default();
/// hints.size = Some(3);
/// assert_eq!(record::read(b"b2 a1", &hints)?.get(0)?.rules().win(), 3);
/// # Ok::<(), record::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// The rows and columns of the board.
    pub size: Option<usize>,
    /// How many stones in a row win.
    pub win: Option<usize>,
    /// Which lines win.
    pub rule: Option<Rule>,
}

impl Hints {
    /// Each value of `self`, or else that of `other`.
    pub(super) fn or(self, other: Self) -> Self {
        Self {
            size: self.size.or(other.size),
            win: self.win.or(other.win),
            rule: self.rule.or(other.rule),
        }
    }

    /// The rules, with the usual value for whatever is still open.
    pub(super) fn rules(self, usual_size: usize) -> Result<Rules, RulesError> {
        let size = self.size.unwrap_or(usual_size);
        let win = self.win.unwrap_or(usual_win(size));
        Rules::new(size, win)?.with_rule(self.rule.unwrap_or_default())
    }

    /// A note for each hint that the file contradicts.
    pub(super) fn overruled_by(self, stated: Self) -> impl Iterator<Item = Note> {
        fn differ<T: PartialEq>(stated: Option<T>, hint: Option<T>) -> Option<(T, T)> {
            stated.zip(hint).filter(|(stated, hint)| stated != hint)
        }
        let notes = [
            differ(stated.size, self.size)
                .map(|(stated, hint)| Note::SizeOverruled { stated, hint }),
            differ(stated.win, self.win).map(|(stated, hint)| Note::WinOverruled { stated, hint }),
            differ(stated.rule, self.rule)
                .map(|(stated, hint)| Note::RuleOverruled { stated, hint }),
        ];
        notes.into_iter().flatten()
    }
}

pub(super) fn usual_win(size: usize) -> usize {
    size.min(5)
}

/// The words that name a rule. The rules of renju's openings all imply renju.
const RULE_WORDS: [(Rule, &str); 4] = [
    (
        Rule::Renju,
        "renju rif taraguchi yamaguchi soosyrv soosõrv soosorv tarannikov sakata jonsson \
         рэндзю рендзю 连珠 連珠 有禁 山口 索索夫 塔拉 렌주",
    ),
    (Rule::Freestyle, "freestyle 无禁"),
    (Rule::Caro, "caro"),
    (Rule::Standard, "standard"),
];

/// The rule that a file means by a name or a protocol number. `Gomoku` names none: writers use
/// it both with and without overlines.
pub(super) fn rule_named(name: &str) -> Option<Rule> {
    let name = name.trim().to_lowercase();
    let exact = |rule: &Rule| name == rule.id() || name == rule.number().to_string();
    // Other scripts inflect their words, or put no spaces between them.
    let mentions = |word: &str| {
        let mut own = name.split(|c: char| !c.is_ascii_alphabetic());
        if word.is_ascii() { own.any(|own| own == word) } else { name.contains(word) }
    };
    let mentioned = || RULE_WORDS.into_iter().find(|(_, words)| words.split(' ').any(mentions));
    Rule::ALL.into_iter().find(exact).or_else(|| Some(mentioned()?.0))
}
