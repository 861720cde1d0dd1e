//! What a reader assumed and what a writer left out, as data for a front to put into words.

use gomoku_game::{Rule, Stone};

/// Something that a reader had to assume or pass over. Text from the file is held as an
/// excerpt that is safe to print.
///
/// ```
/// # use gomoku_record::*;
/// let record: Record = "h8 i9".parse()?;
/// assert_eq!(record.notes(), [Note::GuessedSize(15)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields are named for what their variant tells of")]
pub enum Note {
    /// The file states another size than the hint.
    SizeOverruled { stated: usize, hint: usize },
    /// The file states another win length than the hint.
    WinOverruled { stated: usize, hint: usize },
    /// The file states another rule than the hint.
    RuleOverruled { stated: Rule, hint: Rule },
    /// Play goes on after a move that ends the game under the `usual` rule.
    RuleInferred { line: usize, ended: usize, usual: Rule, rule: Rule },
    /// The file's `name` for its rule is not known, so `rule` is used.
    UnknownRule { name: String, rule: Rule },
    /// Nothing gives the rule.
    GuessedRule(Rule),
    /// Nothing gives the board's size.
    GuessedSize(usize),
    /// Set-up stones come with no side to move.
    GuessedTurn(Stone),
    /// A diagram's coordinates show it to be part of a board, which is taken to have this size.
    PartOfBoard(usize),
    /// A diagram of this size may be only part of a board.
    WholeBoard(usize),
    /// A diagram names its points in another way, and is read as drawn.
    OtherCoordinates,
    /// The signs in a diagram that are not read as stones.
    LabelledPoints(String),
    /// `X` is read as black, though `O` has more stones.
    CrossesAreBlack,
    /// The encoding with this name is a guess.
    GuessedEncoding(&'static str),
    /// Some bytes are not valid in the encoding with this name, and are read as U+FFFD.
    Undecoded(&'static str),
    /// A property of Gomoku Quest's that is not understood.
    UnreadOpening { line: usize, property: String },
    /// A psq game ends on a taken point or outside the board.
    IllegalLastMove { line: usize, number: usize, x: usize, y: usize, mover: Stone },
    /// The winner in an archive file's name is not the one that the file shows.
    MisnamedFile,
    /// Text above the moves looks like more of them.
    ReadAsTitle { line: usize, text: String },
    /// Text among or below the moves looks like more of them.
    ReadAsComment { line: usize, text: String },
    /// So many further texts look like moves.
    MoreUnplayed(usize),
    /// Unnumbered moves after an empty line.
    Joined { line: usize },
    /// Two lines of bare points, the first of which is this one, in the numbers of black and white.
    MayBeByColour { line: usize },
    /// Unnumbered moves that stand further in than the first.
    Indented { line: usize },
    /// The players swapped colours, so the names and the score are read by seat.
    SeatsSwapped,
    /// Signs before a move that the other moves do not have.
    OddSign { line: usize, word: String, signs: String },
    /// Points such as `m1 m2` or `d4`, which could be move numbers or an opening's name.
    MayBeLabels { line: usize, text: String },
    /// The result can be read in two ways, and is not used.
    UnclearResult,
    /// A library's main line cannot be played under renju, but can under this rule.
    LibraryRule(Rule),
    /// A library's main line cannot be played from the move with this number on.
    MainLineCut(usize),
    /// A library ends where more moves are due.
    LibraryEndsEarly,
    /// An SGF node holds several moves, which are played in order.
    MovesInOneNode { line: usize },
    /// Such as `B[resign]`.
    ResigningMove { line: usize, text: String },
}

/// Something that a format cannot hold.
///
/// ```
/// # use gomoku_record::*;
/// let record: Record = "(;PB[Ann];B[hh])".parse()?;
/// assert_eq!(record.write(Format::Moves).losses, [Loss::Players]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    /// Set-up stones, which become the first moves.
    Setup,
    /// The lines from each node that sets up stones on a board that is not empty.
    LaterSetup,
    /// The pass with this number, and all after it.
    FromPass(usize),
    /// The board's size.
    Size(usize),
    /// The numbers of the moves before the last set-up stones.
    NumbersBeforeSetup,
    /// The win length.
    Win(usize),
    /// The rule.
    Rule(Rule),
    /// All but the main line.
    Variations,
    /// Comments and the names of nodes.
    Comments,
    /// Labels and marks.
    Marks,
    /// All but a cross on the stone that was just played.
    OtherMarks,
    /// The players' names.
    Players,
    /// The recorded result.
    Result,
    /// The title, event and date.
    Title,
    /// The clocks and the time of each move.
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
    /// A library's text is in UTF-8, which RenLib shows wrongly.
    CodePage,
    /// The names of nodes, which become lines of their comments.
    NodeNames,
}
