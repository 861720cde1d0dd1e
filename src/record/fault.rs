//! Everything that can be wrong with a file, as data for a front to put into words.

use super::limits::Limit;
use super::{IllegalMove, ReadError, ReadErrorKind};
use gomoku_game::{MoveError, RulesError, Stone};

/// Text from the file is held as an excerpt that is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    // Any file
    #[error("{}", ReadErrorKind::NoGame)]
    NoGame,
    #[error("{}", self.kind())]
    NoSuchGame { index: usize, len: usize },
    #[error("{}", self.kind())]
    TooLarge(Limit),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Move(#[from] IllegalMove),
    /// One that a user of the library made.
    #[error(transparent)]
    Given(ReadErrorKind),
    #[error("the file is empty")]
    Empty,
    #[error("this is a compressed file; unpack it first")]
    Compressed,
    #[error("the game has no moves, but \"{0}\" looks like some that are out of place")]
    UnreadMoves(String),
    #[error("the board is rectangular ({width}x{height}); only square boards are played")]
    Rectangular { width: usize, height: usize },

    // SGF
    #[error("this is a game of Go (GM[1] on {0}x{0}); give --rule to read it all the same")]
    GoByGameNumber(usize),
    #[error("this is a game of Go (komi on {0}x{0}); give --rule to read it all the same")]
    GoByKomi(usize),
    #[error("GM[{0}] is another game than gomoku; give --rule to read it all the same")]
    OtherGame(String),
    #[error("an SGF game must begin with \"(;\"")]
    UnopenedGame,
    #[error("the game is cut short: a \")\" is missing")]
    UnclosedGame,
    #[error("the game is cut short: a \"]\" is missing")]
    UnclosedValue,
    #[error("{name} is not closed by a \"]\" before {lost}]")]
    SwallowedMove { name: String, lost: String },
    #[error("expected an SGF property such as B[hh], not \"{0}\"")]
    NotAProperty(String),
    #[error("a \";\" is missing before {0}")]
    PropertyOutsideNode(String),
    #[error("two moves in one node: a \";\" is missing")]
    TwoMovesInNode,
    #[error("moves follow the \")\" that ends the game")]
    MovesAfterGame,
    #[error("SZ[{0}] is not a board size")]
    NotASize(String),
    #[error("SZ changes the size of a {0}x{0} board")]
    SizeChanged(usize),
    #[error("PL[{0}] names no colour")]
    NotAColour(String),
    #[error("{name}[{value}] is not a point of the {size}x{size} board")]
    NotAnSgfPoint { name: String, value: String, size: usize },

    // psq and rec
    #[error("the psq header is missing")]
    MissingHeader,
    #[error("the psq header above is damaged; it should be like \"Piskvorky 15x15, 11:11, 0\"")]
    DamagedHeader,
    #[error(
        "points as numbers need a psq header above them (they count from 1) \
         or the two names of a rec file (from 0)"
    )]
    NumbersWithoutHeader,
    #[error("\"{0}\" is not a move (x,y or x,y,milliseconds)")]
    NotAPsqMove(String),
    #[error("{x},{y} is outside the {size}x{size} board")]
    OutsideBoard { x: usize, y: usize, size: usize },

    // XML
    #[error("broken XML: {0}")]
    BrokenXml(String),
    #[error("a game must begin with <game>")]
    UnopenedElement,
    #[error("the game is cut short: </game> is missing")]
    UnclosedElement,
    #[error("no moves found in this <game>: rif has them in <move>, and RenjuOffline in <board>")]
    UnknownElement,

    // Diagrams and links
    #[error("this row of the diagram has {points} points, and the middle one {usual}")]
    UnevenRow { points: usize, usual: usize },
    #[error("this row's number does not follow the one above; a row of the diagram may be missing")]
    MisnumberedRow,
    #[error("the diagram is {width}x{height}; a part of a board needs its letters and numbers")]
    NotSquare { width: usize, height: usize },
    #[error(
        "\"{0}\" in the diagram is not known; use X for black, O for white and . for an empty point"
    )]
    UnknownSign(String),
    #[error("the stones cannot be set up: {0}")]
    SetUp(MoveError),
    #[error("this sets up a position, which moves cannot; open it as a file")]
    NotOnlyMoves,

    // RenLib
    #[error("this library is of RenLib {major}.{minor}; versions up to 3.4 are read")]
    LibraryVersion { major: u8, minor: u8 },
    #[error("the library is cut short")]
    LibraryCutShort,
    #[error("the library is damaged: byte {offset} is not a point of the board")]
    NotALibraryPoint { offset: usize },
    #[error("the library is damaged: its tree ends at byte {offset}, but the file goes on")]
    AfterLibrary { offset: usize },

    // Move lists
    #[error("move {number}: \"{word}\" is not a point, such as h8")]
    NotAPoint { number: usize, word: String },
    #[error("\"{0}\" stands between moves")]
    BetweenMoves(String),
    #[error("move {0} comes after the result")]
    AfterResult(usize),
    #[error("move {number} is numbered {given}")]
    Misnumbered { number: usize, given: usize },
    #[error("the number {0} has no move")]
    NumberWithoutMove(usize),
    #[error("move {number} is {mover}'s, not {}'s", mover.opponent())]
    WrongColour { number: usize, mover: Stone },
    #[error("the sides cannot take turns: black's list has {black} moves and white's {white}")]
    UnevenColours { black: usize, white: usize },
    #[error("move {number}: the bracket \"{bracket}\" is not closed")]
    UnclosedBracket { number: usize, bracket: String },
    #[error("the table has white's column first; black moves first")]
    WhiteColumnFirst,
    #[error("move 5 has several points; put those that were not played in brackets")]
    SeveralFifths,
    #[error(
        "a dash or slash between two moves may mean a pass or a choice; write \"pass\", or leave it out"
    )]
    AmbiguousDash,
    #[error(
        "these moves may be a second game; put \"Game 2\" above them, or remove the empty line"
    )]
    OneGameOrTwo,
    #[error("these are the moves of {0} games; give one")]
    SeveralGames(usize),
    #[error("no game found: the link {0} holds no moves; paste the game's text")]
    LinkWithoutMoves(String),
    #[error("[C6] is Connect6, another game than gomoku")]
    ConnectSix,
}

impl Fault {
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError::new(self, Some(line))
    }

    /// The coarser kind that the library gives its users.
    pub(super) fn kind(&self) -> ReadErrorKind {
        match self {
            Self::NoGame | Self::LinkWithoutMoves(_) => ReadErrorKind::NoGame,
            &Self::NoSuchGame { index, len } => ReadErrorKind::NoSuchGame { index, len },
            Self::TooLarge(limit) => {
                ReadErrorKind::TooLarge { most: limit.most(), unit: limit.unit() }
            }
            Self::Rules(why) => why.clone().into(),
            Self::Move(illegal) => (*illegal).into(),
            Self::Given(kind) => kind.clone(),
            Self::Compressed
            | Self::LibraryVersion { .. }
            | Self::Rectangular { .. }
            | Self::GoByGameNumber(_)
            | Self::GoByKomi(_)
            | Self::OtherGame(_)
            | Self::ConnectSix => ReadErrorKind::Unsupported(self.to_string()),
            _ => ReadErrorKind::Malformed(self.to_string()),
        }
    }
}
