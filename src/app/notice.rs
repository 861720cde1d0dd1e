//! What the app has to tell the person. The fronts put it into words.

use std::path::PathBuf;
use std::sync::Arc;

use super::draft::DraftError;
use super::play::Name;
use super::study::StudyNotice;
use crate::game::{MoveError, ParsePointError, Point, StepError, Stone};
use crate::gomocup::ClientError;
use crate::net::{self, NetError, Offer, ParseCodeError};
use crate::record::{IllegalMove, Note, ReadError};
use crate::store::{LoadError, StoreError, UnreadLines};

#[derive(Debug)]
pub(crate) enum Notice {
    // Reasons from the layers below.
    Code(ParseCodeError),
    Draft(DraftError),
    Engine(ClientError),
    IllegalMove(IllegalMove),
    Link(net::Notice),
    Load(Arc<LoadError>),
    Move(MoveError),
    Net(NetError),
    Notes(Vec<Note>),
    Point(ParsePointError),
    Read(ReadError),
    Step(StepError),
    Store(StoreError),
    Study(StudyNotice),
    UnreadProgress(UnreadLines),

    // What has happened.
    Chat { from: String, text: String },
    CopyOfNetworkGame,
    Kept(PathBuf),
    NoLongerRated,
    NothingMarked,
    Offered(Name, Offer),
    ReviewCancelled,
    SavingWorks,

    // Why something is not done.
    AfterNetworkGame,
    ChooseAStone,
    ChooseAmong(Vec<Point>),
    CoachIsOff,
    Damaged(PathBuf),
    DrawNeedsTwo,
    GameIsOverHere,
    HintsAfterOpening,
    MarksNeedReview,
    NeedsEngine(String),
    NetworkHasNoRedo,
    NoAddress,
    NoBoard,
    NoCode,
    NoHintHere,
    NoLevel,
    NoLine,
    NoMoveToFind,
    NoMoveToRedo,
    NoMoveToReview,
    NoMoveToUndo,
    NoSuchExercise { number: usize, last: usize },
    NoSuchGame { number: usize, last: usize },
    NoSuchMove { number: usize, last: usize },
    NoVariation,
    NotANumber(String),
    NotHosted,
    NotYourTurn,
    OnlyEnglish,
    OnlyOverNetwork,
    OnlyPlayersResign,
    RematchComesLater,
    TurnOf(Stone),
    WatchersLookOn,
}

impl Notice {
    pub(super) const GAME_OVER: Self = Self::Move(MoveError::GameOver);
}
