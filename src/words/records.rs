//! What is wrong with a game file, what its reader assumed, and what a writer left out.

use super::rules::Within;
use super::{Say, Words, say, wording};
use crate::game::Rules;
use crate::record::{IllegalMove, Limit, Loss, Note, ReadError, ReadErrorKind, Unwritable};

impl Say for ReadError {
    fn say(&self, words: Words) -> String {
        // The file's game need not be the one on the board.
        let reason = words.about(Rules::GOMOKU).of(self.kind());
        let reason = words.clauses([reason].into_iter().chain(self.note().map(|it| words.of(it))));
        match self.line() {
            Some(line) => say!(words, "at-line", line, reason),
            None => reason,
        }
    }
}

impl Say for IllegalMove {
    fn say(&self, words: Words) -> String {
        say!(words, "illegal-move", number = self.number, point = self.point, reason = self.why)
    }
}

impl Say for Limit {
    fn say(&self, words: Words) -> String {
        let most = self.most();
        match self {
            Self::Mebibytes => say!(words, "limit-mebibytes", most),
            Self::DatabaseMebibytes => say!(words, "limit-database", most),
            Self::Games => say!(words, "limit-games", most),
            Self::Nesting => say!(words, "limit-nesting", most),
            Self::Depth => say!(words, "limit-depth", most),
            Self::Moves => say!(words, "limit-moves", most),
            Self::PlainText => say!(words, "limit-plain-text", most),
            Self::Words => say!(words, "limit-words", most),
            Self::ListedGames => say!(words, "limit-listed-games", most),
            Self::Name => say!(words, "limit-name", most),
        }
    }
}

wording!(ReadErrorKind {
    Self::TooLarge(limit) => limit;
    Self::Rules(reason) => reason;
    Self::Move(reason) => reason;
    Self::NoGame => "file-no-game";
    Self::NoSuchGame { index, len } => "file-no-such-game", number = index.saturating_add(1), count = *len;
    Self::Empty => "file-empty";
    Self::UnreadMoves(text) => "file-unread-moves", text;
    Self::Compressed => "file-compressed";
    Self::Rectangular { width, height } => "file-rectangular", width, height;
    Self::GoByGameNumber(size) => "file-go-by-number", size;
    Self::GoByKomi(size) => "file-go-by-komi", size;
    Self::OtherGame(value) => "file-other-game", value;
    Self::UnopenedGame => "file-unopened-game";
    Self::UnclosedGame => "file-unclosed-game";
    Self::UnclosedValue => "file-unclosed-value";
    Self::SwallowedMove { name, lost } => "file-swallowed-move", name, lost;
    Self::NotAProperty(text) => "file-not-a-property", text;
    Self::PropertyOutsideNode(name) => "file-outside-node", name;
    Self::TwoMovesInNode => "file-two-moves";
    Self::MovesAfterGame => "file-moves-after-game";
    Self::NotASize(value) => "file-not-a-size", value;
    Self::SizeChanged(size) => "file-size-changed", size;
    Self::NotAColour(value) => "file-not-a-colour", value;
    Self::NotAnSgfPoint { name, value, size } => "file-sgf-point", name, value, size;
    Self::MissingHeader => "file-missing-header";
    Self::DamagedHeader => "file-damaged-header";
    Self::NumbersWithoutHeader => "file-numbers-without-header";
    Self::NotAPsqMove(text) => "file-psq-move", text;
    Self::OutsideBoard { x, y, size } => "file-outside-board", x, y, size;
    Self::BrokenXml(cause) => "file-broken-xml", cause;
    Self::UnopenedElement => "file-unopened-element";
    Self::UnclosedElement => "file-unclosed-element";
    Self::UnknownElement => "file-unknown-element";
    Self::UnevenRow { points, usual } => "file-uneven-row", points, usual;
    Self::MisnumberedRow => "file-misnumbered-row";
    Self::NotSquare { width, height } => "file-diagram-not-square", width, height;
    Self::UnknownSign(sign) => "file-unknown-sign", sign;
    Self::SetUp(reason) => "file-bad-set-up", reason;
    Self::NotOnlyMoves => "file-not-only-moves";
    Self::LibraryVersion { major, minor } => "file-library-version", major, minor;
    Self::LibraryCutShort => "file-library-cut-short";
    Self::NotALibraryPoint { offset } => "file-library-point", offset;
    Self::AfterLibrary { offset } => "file-after-library", offset;
    Self::NotAPoint { number, word } => "file-not-a-point", number, word;
    Self::BetweenMoves(text) => "file-between-moves", text;
    Self::AfterResult(number) => "file-after-result", number;
    Self::Misnumbered { number, given } => "file-misnumbered", number, given;
    Self::NumberWithoutMove(number) => "file-number-without-move", number;
    Self::WrongColour { number, mover } => "file-wrong-colour", number, mover = Within(*mover), other = Within(mover.opponent());
    Self::UnevenColours { black, white } => "file-uneven-colours", black, white;
    Self::UnclosedBracket { number, bracket } => "file-unclosed-bracket", number, bracket;
    Self::WhiteColumnFirst => "file-white-column-first";
    Self::SeveralFifths => "file-several-fifths";
    Self::AmbiguousDash => "file-ambiguous-dash";
    Self::OneGameOrTwo => "file-one-game-or-two";
    Self::SeveralGames(count) => "file-several-games", count;
    Self::LinkWithoutMoves(link) => "file-link-without-moves", link;
    Self::ConnectSix => "file-connect-six";
});

wording!(Note {
    Self::SizeOverruled { stated, hint } => "assumed-size-overruled", stated, hint;
    Self::WinOverruled { stated, hint } => "assumed-win-overruled", stated, hint;
    Self::RuleOverruled { stated, hint } => "assumed-rule-overruled", stated, hint;
    Self::RuleInferred { line, ended, usual, rule } => "assumed-rule-inferred", line, ended, usual, rule;
    Self::UnknownRule { name, rule } => "assumed-unknown-rule", name, rule;
    Self::GuessedRule(rule) => "assumed-guessed-rule", rule;
    Self::GuessedSize(size) => "assumed-guessed-size", size;
    Self::GuessedTurn(side) => "assumed-guessed-turn", side = Within(*side);
    Self::PartOfBoard(size) => "assumed-part-of-board", size;
    Self::WholeBoard(size) => "assumed-whole-board", size;
    Self::OtherCoordinates => "assumed-other-coordinates";
    Self::LabelledPoints(text) => "assumed-labelled-points", text;
    Self::CrossesAreBlack => "assumed-crosses-are-black";
    Self::GuessedEncoding(name) => "assumed-guessed-encoding", name;
    Self::Undecoded(name) => "assumed-undecoded", name;
    Self::UnreadOpening { line, property } => "assumed-unread-opening", line, property;
    Self::IllegalLastMove { line, number, x, y, mover } => "assumed-illegal-last-move", line, number, x, y, mover = Within(*mover);
    Self::MisnamedFile => "assumed-misnamed-file";
    Self::ReadAsTitle { line, text } => "assumed-read-as-title", line, text;
    Self::ReadAsComment { line, text } => "assumed-read-as-comment", line, text;
    Self::MoreUnplayed(count) => "assumed-more-unplayed", count;
    Self::MayBeByColour { line } => "assumed-not-by-colour", line;
    Self::Indented { line } => "assumed-indented", line;
    Self::Joined { line } => "assumed-joined", line;
    Self::SeatsSwapped => "assumed-seats-swapped";
    Self::OddSign { line, word, signs } => "assumed-odd-sign", line, word, signs;
    Self::MayBeLabels { line, text } => "assumed-may-be-labels", line, text;
    Self::UnclearResult => "assumed-unclear-result";
    Self::LibraryRule(rule) => "assumed-library-rule", rule;
    Self::MainLineCut(number) => "assumed-main-line-cut", number;
    Self::MovesInOneNode { line } => "assumed-moves-in-one-node", line;
    Self::ResigningMove { line, text } => "assumed-resigning-move", line, text;
    Self::LibraryEndsEarly => "assumed-library-ends-early";
});

wording!(Unwritable {
    Self::Format => "unwritable-format";
    Self::Size(size) => "library-size", size;
    Self::Unreadable(reason) => "unwritable-unreadable", reason;
});

wording!(Loss {
    Self::Setup => "dropped-setup";
    Self::LaterSetup => "dropped-later-setup";
    Self::FromPass(number) => "dropped-from-pass", number;
    Self::Size(size) => "dropped-size", size;
    Self::NumbersBeforeSetup => "dropped-numbers";
    Self::Win(win) => "dropped-win", win;
    Self::Rule(rule) => "dropped-rule", rule;
    Self::Variations => "dropped-variations";
    Self::Comments => "dropped-comments";
    Self::Marks => "dropped-marks";
    Self::OtherMarks => "dropped-other-marks";
    Self::Players => "dropped-players";
    Self::Result => "dropped-result";
    Self::Title => "dropped-title";
    Self::Times => "dropped-times";
    Self::Properties(names) => "dropped-properties", names;
    Self::Layout => "dropped-layout";
    Self::Encoding(name) => "dropped-encoding", name;
    Self::Undecoded => "dropped-undecoded";
    Self::LibraryVersion => "dropped-library-version";
    Self::CodePage => "dropped-code-page";
    Self::NodeNames => "dropped-node-names";
});
