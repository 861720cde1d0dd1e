//! What a reader assumed and what a writer left out, as data for a front to put into words.

use std::fmt;

use gomoku_game::{Rule, Stone};

/// Something that a reader had to assume or pass over. Text from the file is held as an
/// excerpt that is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    SizeOverruled {
        stated: usize,
        hint: usize,
    },
    WinOverruled {
        stated: usize,
        hint: usize,
    },
    RuleOverruled {
        stated: Rule,
        hint: Rule,
    },
    /// Play goes on after a move that ends the game under the `usual` rule.
    RuleInferred {
        line: usize,
        ended: usize,
        usual: Rule,
        rule: Rule,
    },
    UnknownRule {
        name: String,
        rule: Rule,
    },
    GuessedRule(Rule),
    GuessedSize(usize),
    /// Set-up stones come with no side to move.
    GuessedTurn(Stone),
    /// A diagram's coordinates show it to be part of a board, which is taken to have this size.
    PartOfBoard(usize),
    /// A diagram of this size may be only part of a board.
    WholeBoard(usize),
    OtherCoordinates,
    /// The signs in a diagram that are not read as stones.
    LabelledPoints(String),
    CrossesAreBlack,
    GuessedEncoding(&'static str),
    /// A property of Gomoku Quest's that is not understood.
    UnreadOpening {
        line: usize,
        property: String,
    },
    /// A psq game ends on a taken point or outside the board.
    IllegalLastMove {
        line: usize,
        number: usize,
        x: usize,
        y: usize,
        mover: Stone,
    },
    /// The winner in an archive file's name is not the one that the file shows.
    MisnamedFile,
    ReadAsTitle {
        line: usize,
        text: String,
    },
    ReadAsComment {
        line: usize,
        text: String,
    },
    MoreUnplayed(usize),
    /// Unnumbered moves after an empty line.
    Joined {
        line: usize,
    },
    /// Two lines of bare points, the first of which is this one, in the numbers of black and white.
    MayBeByColour {
        line: usize,
    },
    /// Unnumbered moves that stand further in than the first.
    Indented {
        line: usize,
    },
    SeatsSwapped,
    /// Signs before a move that the other moves do not have.
    OddSign {
        line: usize,
        word: String,
        signs: String,
    },
    /// Points such as `m1 m2` or `d4`, which could be move numbers or an opening's name.
    MayBeLabels {
        line: usize,
        text: String,
    },
    UnclearResult,
    /// A library's main line cannot be played under renju, but can under this rule.
    LibraryRule(Rule),
    /// A library's main line cannot be played from the move with this number on.
    MainLineCut(usize),
    LibraryEndsEarly,
    MovesInOneNode {
        line: usize,
    },
    /// Such as `B[resign]`.
    ResigningMove {
        line: usize,
        text: String,
    },
}

impl fmt::Display for Note {
    #[expect(clippy::too_many_lines, reason = "one arm for each note")]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SizeOverruled { stated, hint } => {
                write!(f, "the file gives the size as {stated}, so {hint} is not used")
            }
            Self::WinOverruled { stated, hint } => {
                write!(f, "the file gives the win length as {stated}, so {hint} is not used")
            }
            Self::RuleOverruled { stated, hint } => {
                write!(f, "the file gives the rule as {stated}, so {hint} is not used")
            }
            Self::RuleInferred { line, ended, usual, rule } => write!(
                f,
                "line {line}: play goes on after move {ended}, which ends a {usual} game, \
                 so it is read as {rule}"
            ),
            Self::UnknownRule { name, rule } => {
                write!(
                    f,
                    "the rule \"{name}\" is not known, so {rule} is used; --rule picks another"
                )
            }
            Self::GuessedRule(rule) => {
                write!(f, "no rule is given, so {rule} is guessed; --rule sets it")
            }
            Self::GuessedSize(size) => {
                write!(f, "no board size is given, so {size}x{size} is guessed; --size sets it")
            }
            Self::GuessedTurn(stone) => {
                write!(
                    f,
                    "nothing says whose move it is, so by the number of stones it is {stone}'s"
                )
            }
            Self::PartOfBoard(size) => {
                write!(
                    f,
                    "the diagram is read as part of a {size}x{size} board that is otherwise empty"
                )
            }
            Self::WholeBoard(size) => write!(
                f,
                "the diagram is read as a whole {size}x{size} board; a part of one needs its \
                 letters and numbers"
            ),
            Self::OtherCoordinates => f.write_str(
                "the diagram names its points in another way; it is read as drawn, with a1 at \
                 the bottom left",
            ),
            Self::LabelledPoints(text) => {
                write!(f, "{text} in the diagram is read as labels on empty points, not as stones")
            }
            Self::CrossesAreBlack => f.write_str("X is read as black, though O has more stones"),
            Self::GuessedEncoding(name) => {
                write!(f, "the text's encoding is guessed to be {name}; --encoding sets it")
            }
            Self::UnreadOpening { line, property } => write!(
                f,
                "line {line}: {property} may hold opening moves, which are not on the board"
            ),
            Self::IllegalLastMove { line, number, x, y, mover } => write!(
                f,
                "line {line}: move {number} ({x},{y}) is on a taken point or outside the board; \
                 it is not played, and {mover} loses"
            ),
            Self::MisnamedFile => {
                f.write_str("the result in the file's name does not fit the game, and is not used")
            }
            Self::ReadAsTitle { line, text } => {
                write!(f, "line {line} is read as a title, not as moves: \"{text}\"")
            }
            Self::ReadAsComment { line, text } => {
                write!(f, "line {line}: \"{text}\" is read as a comment, not as moves")
            }
            Self::MoreUnplayed(count) => write!(f, "and {count} more such notes"),
            Self::Joined { line } => {
                write!(f, "line {line} is read as more of the same game, despite the empty line")
            }
            Self::MayBeByColour { line } => write!(
                f,
                "line {line} and the next moves are read as one list; if each line is one side's, put \"Black:\" and \"White:\" before them"
            ),
            Self::Indented { line } => write!(
                f,
                "line {line} is read as more of the game, despite its indent; put a variation in brackets"
            ),
            Self::SeatsSwapped => f.write_str(
                "the players swapped colours, so the names and the score are read by seat",
            ),
            Self::OddSign { line, word, signs } => write!(
                f,
                "line {line}: {word} is read as the next move, despite the {signs} before it"
            ),
            Self::MayBeLabels { line, text } => {
                write!(f, "line {line}: \"{text}\" is read as moves, not as numbers or a name")
            }
            Self::UnclearResult => {
                f.write_str("the result can be read in two ways, and is not used")
            }
            Self::LibraryRule(rule) => {
                write!(f, "the main line breaks renju's rules, so the library is read as {rule}")
            }
            Self::MainLineCut(number) => write!(
                f,
                "move {number} of the main line cannot be played, so it is kept as a variation"
            ),
            Self::MovesInOneNode { line } => {
                write!(
                    f,
                    "line {line}: one node holds several moves; they are played in their order"
                )
            }
            Self::ResigningMove { line, text } => {
                write!(f, "line {line}: {text} is read as a resignation, not as a move")
            }
            Self::LibraryEndsEarly => {
                f.write_str("the library ends where more moves are due; it may be cut short")
            }
        }
    }
}

/// Something that a format cannot hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    Setup,
    /// The lines from each node that sets up stones on a board that is not empty.
    LaterSetup,
    /// The pass with this number, and all after it.
    FromPass(usize),
    Size(usize),
    NumbersBeforeSetup,
    Win(usize),
    Rule(Rule),
    Variations,
    Comments,
    Marks,
    /// All but a cross on the stone that was just played.
    OtherMarks,
    Players,
    Result,
    Title,
    Times,
    /// The names of other properties.
    Properties(String),
    /// How a file that is saved over had put things.
    Layout,
    /// The encoding with this name, as a file that is saved over becomes UTF-8.
    Encoding(&'static str),
    /// Bytes that were read as U+FFFD, and would be written as that.
    Undecoded,
    /// That of a library without a root, which becomes 3.4.
    LibraryVersion,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Setup => f.write_str("the setup (its stones became the first moves)"),
            Self::LaterSetup => f.write_str("each later setup and the moves after it"),
            Self::FromPass(number) => write!(f, "the pass at move {number} and all after it"),
            Self::Size(size) => write!(f, "the board size ({size})"),
            Self::NumbersBeforeSetup => {
                f.write_str("the numbers of the moves before the last setup")
            }
            Self::Win(win) => write!(f, "the win length ({win})"),
            Self::Rule(rule) => write!(f, "the rule ({rule})"),
            Self::Variations => f.write_str("variations"),
            Self::Comments => f.write_str("comments"),
            Self::Marks => f.write_str("labels and marks"),
            Self::OtherMarks => f.write_str("marks other than a cross on the stone just played"),
            Self::Players => f.write_str("player names"),
            Self::Result => f.write_str("the recorded result"),
            Self::Title => f.write_str("the title, event and date"),
            Self::Times => f.write_str("times"),
            Self::Properties(names) => write!(f, "other properties ({names})"),
            Self::Layout => f.write_str("the file's own layout and wording"),
            Self::Encoding(name) => write!(f, "the encoding {name} (the new text needs UTF-8)"),
            Self::Undecoded => f.write_str("bytes that could not be read as text"),
            Self::LibraryVersion => {
                f.write_str("the library's version (the edits need RenLib 3.4)")
            }
        }
    }
}
