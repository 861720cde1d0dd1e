//! Everything that can be wrong with a file, as data for a front to put into words.

use std::fmt;

use super::{IllegalMove, Limit, Note};
use gomoku_game::{MoveError, RulesError, Stone};

/// Why a file, or one game in it, could not be read. Displays as one line, safe to print.
///
/// ```
/// # use gomoku_record::*;
/// let error = "(;\n;B[hh];W[hh])".parse::<Record>().unwrap_err();
/// assert_eq!(error.to_string(), "line 2: move 2 (h8): h8 is already taken");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: Option<usize>,
    kind: Box<ReadErrorKind>,
    note: Option<Box<Note>>,
}

impl ReadError {
    /// The line of the file, from 1, if the fault has one.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let error = "(;\n;B[hh];W[hh])".parse::<Record>().unwrap_err();
    /// assert_eq!(error.line(), Some(2));
    /// ```
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// What is wrong.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let error = "(;\n;B[hh];W[hh])".parse::<Record>().unwrap_err();
    /// assert!(matches!(error.kind(), ReadErrorKind::Move(_)));
    /// ```
    pub fn kind(&self) -> &ReadErrorKind {
        &self.kind
    }

    /// A doubt about the file's encoding, which may be the cause.
    ///
    /// ```
    /// # use gomoku_record::*;
    /// let games = read(b"(;C[caf\xe9];B[zz])", &Hints::default())?;
    /// assert!(matches!(games.get(0).unwrap_err().note(), Some(Note::GuessedEncoding(_))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn note(&self) -> Option<&Note> {
        self.note.as_deref()
    }

    pub(super) fn with_note(self, note: Option<Note>) -> Self {
        Self { note: note.map(Box::new), ..self }
    }
}

impl From<ReadErrorKind> for ReadError {
    fn from(kind: ReadErrorKind) -> Self {
        Self { line: None, kind: Box::new(kind), note: None }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.kind.fmt(f)
    }
}

impl std::error::Error for ReadError {}

/// What is wrong with a file. Text from the file is held as an excerpt that is safe to print.
///
/// ```
/// # use gomoku_record::*;
/// let error = read(b"Dear all", &Hints::default()).unwrap_err();
/// assert_eq!(*error.kind(), ReadErrorKind::NoGame);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the fields are named for what their variant tells of")]
pub enum ReadErrorKind {
    // Any file
    /// Nothing in the file looks like a game.
    #[error(
        "no game found: this is not SGF, RenLib, psq, rec, rif, a diagram or a list of \
         moves such as \"h8 i9\""
    )]
    NoGame,
    /// The game at `index`, from 0, is past the `len` that the file holds.
    #[error("there is no game {}: the file holds {len}", index.saturating_add(1))]
    NoSuchGame { index: usize, len: usize },
    /// The file is past a limit.
    #[error("over the limit of {} {}", .0.most(), .0.unit())]
    TooLarge(Limit),
    /// The size, win length and rule make no game.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// A move of the main line cannot be played.
    #[error(transparent)]
    Move(#[from] IllegalMove),
    /// The file holds only white space.
    #[error("the file is empty")]
    Empty,
    /// A zip or gzip file.
    #[error("this is a compressed file; unpack it first")]
    Compressed,
    /// A game without stones has this text, which looks like moves.
    #[error("the game has no moves, but \"{0}\" looks like some that are out of place")]
    UnreadMoves(String),
    /// The board is not square.
    #[error("the board is rectangular ({width}x{height}); only square boards are played")]
    Rectangular { width: usize, height: usize },

    // SGF
    /// `GM[1]` on a board of this size is Go.
    #[error("this is a game of Go (GM[1] on {0}x{0}); give --rule to read it all the same")]
    GoByGameNumber(usize),
    /// Komi on a board of this size means Go.
    #[error("this is a game of Go (komi on {0}x{0}); give --rule to read it all the same")]
    GoByKomi(usize),
    /// `GM` names another game.
    #[error("GM[{0}] is another game than gomoku; give --rule to read it all the same")]
    OtherGame(String),
    /// An SGF game lacks its `(`.
    #[error("an SGF game must begin with \"(;\"")]
    UnopenedGame,
    /// An SGF game lacks its `)`.
    #[error("the game is cut short: a \")\" is missing")]
    UnclosedGame,
    /// An SGF value lacks its `]`.
    #[error("the game is cut short: a \"]\" is missing")]
    UnclosedValue,
    /// The value of the property `name` runs on over the move `lost`.
    #[error("{name} is not closed by a \"]\" before {lost}]")]
    SwallowedMove { name: String, lost: String },
    /// This text stands where an SGF property is due.
    #[error("expected an SGF property such as B[hh], not \"{0}\"")]
    NotAProperty(String),
    /// This property has no `;` before it.
    #[error("a \";\" is missing before {0}")]
    PropertyOutsideNode(String),
    /// One side moves twice in a node.
    #[error("two moves in one node: a \";\" is missing")]
    TwoMovesInNode,
    /// Moves follow the game's `)`.
    #[error("moves follow the \")\" that ends the game")]
    MovesAfterGame,
    /// The value of `SZ` is no size.
    #[error("SZ[{0}] is not a board size")]
    NotASize(String),
    /// A later `SZ` differs from this size.
    #[error("SZ changes the size of a {0}x{0} board")]
    SizeChanged(usize),
    /// The value of `PL` is no colour.
    #[error("PL[{0}] names no colour")]
    NotAColour(String),
    /// A value is no point of the board.
    #[error("{name}[{value}] is not a point of the {size}x{size} board")]
    NotAnSgfPoint { name: String, value: String, size: usize },

    // psq and rec
    /// A psq game lacks its first line.
    #[error("the psq header is missing")]
    MissingHeader,
    /// The first line of a psq game cannot be read.
    #[error("the psq header above is damaged; it should be like \"Piskvorky 15x15, 11:11, 0\"")]
    DamagedHeader,
    /// Nothing tells whether pairs of numbers count from 0 or 1.
    #[error(
        "points as numbers need a psq header above them (they count from 1) \
         or the two names of a rec file (from 0)"
    )]
    NumbersWithoutHeader,
    /// This line stands among a psq game's moves.
    #[error("\"{0}\" is not a move (x,y or x,y,milliseconds)")]
    NotAPsqMove(String),
    /// A psq or rec move is off the board.
    #[error("{x},{y} is outside the {size}x{size} board")]
    OutsideBoard { x: usize, y: usize, size: usize },

    // XML
    /// What the XML parser refused.
    #[error("broken XML: {0}")]
    BrokenXml(String),
    /// A game lacks its `<game>`.
    #[error("a game must begin with <game>")]
    UnopenedElement,
    /// A game lacks its `</game>`.
    #[error("the game is cut short: </game> is missing")]
    UnclosedElement,
    /// A `<game>` has its moves in no known place.
    #[error("no moves found in this <game>: rif has them in <move>, and RenjuOffline in <board>")]
    UnknownElement,

    // Diagrams and links
    /// A diagram's row has another length than the others.
    #[error("this row of the diagram has {points} points, and the middle one {usual}")]
    UnevenRow { points: usize, usual: usize },
    /// A diagram's row numbers skip one.
    #[error("this row's number does not follow the one above; a row of the diagram may be missing")]
    MisnumberedRow,
    /// A part of a board has no coordinates.
    #[error("the diagram is {width}x{height}; a part of a board needs its letters and numbers")]
    NotSquare { width: usize, height: usize },
    /// A diagram has this sign, which is neither a stone nor a point.
    #[error(
        "\"{0}\" in the diagram is not known; use X for black, O for white and . for an empty point"
    )]
    UnknownSign(String),
    /// The set-up stones make no position.
    #[error("the stones cannot be set up: {0}")]
    SetUp(MoveError),
    /// A position was given where only moves will do.
    #[error("this sets up a position, which moves cannot; open it as a file")]
    NotOnlyMoves,

    // RenLib
    /// The library is newer than RenLib 3.4.
    #[error("this library is of RenLib {major}.{minor}; versions up to 3.4 are read")]
    LibraryVersion { major: u8, minor: u8 },
    /// The library ends within a node.
    #[error("the library is cut short")]
    LibraryCutShort,
    /// The byte at `offset` is no point.
    #[error("the library is damaged: byte {offset} is not a point of the board")]
    NotALibraryPoint { offset: usize },
    /// The file goes on after its tree, at `offset`.
    #[error("the library is damaged: its tree ends at byte {offset}, but the file goes on")]
    AfterLibrary { offset: usize },

    // Move lists
    /// The `word` stands where the move with this `number` is due.
    #[error("move {number}: \"{word}\" is not a point, such as h8")]
    NotAPoint { number: usize, word: String },
    /// This text stands between the moves of a list.
    #[error("\"{0}\" stands between moves")]
    BetweenMoves(String),
    /// The move with this number follows the result.
    #[error("move {0} comes after the result")]
    AfterResult(usize),
    /// A move has the `given` number in place of its own.
    #[error("move {number} is numbered {given}")]
    Misnumbered { number: usize, given: usize },
    /// No move follows this number.
    #[error("the number {0} has no move")]
    NumberWithoutMove(usize),
    /// A move is marked with the other colour than its `mover`.
    #[error("move {number} is {mover}'s, not {}'s", mover.opponent())]
    WrongColour { number: usize, mover: Stone },
    /// The two sides' lists have lengths that cannot take turns.
    #[error("the sides cannot take turns: black's list has {black} moves and white's {white}")]
    UnevenColours { black: usize, white: usize },
    /// A bracket before the move with this `number` stays open.
    #[error("move {number}: the bracket \"{bracket}\" is not closed")]
    UnclosedBracket { number: usize, bracket: String },
    /// A table has white's column first.
    #[error("the table has white's column first; black moves first")]
    WhiteColumnFirst,
    /// The fifth move has several points.
    #[error("move 5 has several points; put those that were not played in brackets")]
    SeveralFifths,
    /// A dash may be a pass or only punctuation.
    #[error(
        "a dash or slash between two moves may mean a pass or a choice; write \"pass\", or leave it out"
    )]
    AmbiguousDash,
    /// Two paragraphs may be one game or two.
    #[error(
        "these moves may be a second game; put \"Game 2\" above them, or remove the empty line"
    )]
    OneGameOrTwo,
    /// So many games were given where one is due.
    #[error("these are the moves of {0} games; give one")]
    SeveralGames(usize),
    /// This link does not hold its game.
    #[error("no game found: the link {0} holds no moves; paste the game's text")]
    LinkWithoutMoves(String),
    /// A game of Connect6.
    #[error("[C6] is Connect6, another game than gomoku")]
    ConnectSix,
}

impl ReadErrorKind {
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), ..self.into() }
    }
}
