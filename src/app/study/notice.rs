//! What the study board tells and asks.

use std::sync::Arc;

use super::explorer::{ExplorerNotice, Setting};
use super::{Change, Detail, FilingNotice, StudyId};
use crate::app::{Notice, Question};
use crate::book::{GrowthError, Value};
use crate::coach::Departure;
use crate::game::{Rule, Stone};
use crate::record::{Grade, Hit, IllegalMove, NodeId, ReadError, ReadErrorKind};

#[derive(Debug)]
pub(crate) enum StudyNotice {
    Explorer(ExplorerNotice),
    Undone(Change),
    Redone(Change),
    Deleted {
        moves: usize,
        comments: usize,
    },
    Promoted,
    Pasted(usize),
    Found(Hit),
    RuleSet(Rule),
    Filing(FilingNotice),
    /// The moves that the book has, for the side to move.
    Book(BookMoves),
    /// By so many positions.
    Grown(usize),
    FullyGrown,
    /// So many moves are to be practised.
    Due(usize),
    Departed(Departure),
    NoDeparture,

    BadDate,
    BadOpening,
    BadResult,
    FifthsDue {
        due: usize,
        given: usize,
    },
    NoOpening,
    NotHandedOut(String),
    SearchFailed(Arc<GrowthError>),
    BadName,
    BreaksMainLine(IllegalMove),
    IsMainLine,
    Misspelt,
    NoMoves,
    NoOtherRule,
    NotElsewhere,
    NotPasted(ReadError),
    NotFound(String),
    NothingToDelete,
    NothingToGrade,
    NothingToPractise,
    NothingToRedo,
    NothingToUndo,
    OffTheBoard,
    OtherSize(usize),
    RuleUnfit(Rule),
    Unread(ReadErrorKind),
}

causes!(Notice { Study(StudyNotice), IllegalMove(IllegalMove) });

/// What a line is typed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ask {
    Comment,
    Label,
    MoveName,
    Find,
    Name,
    File,
    Moves,
    Detail(Detail),
    FifthCount,
    Fifths,
    HandOut,
    Explorer(Setting),
}

/// An input that only the study board takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Typed(Ask, String),
    Visit(NodeId),
    Grade(Option<Grade>),
    /// A grade that there is not.
    Misspelt,
    /// Tells what the book has for the position.
    Book,
    /// Steps through one of the search's lines.
    Line(usize),
    /// Restores the earlier version with this number, from 1, or else lists them.
    Version(Option<usize>),
    /// The answer that [`Question::third_answer`] names.
    ThirdAnswer(Box<Question>),
    /// Brings an open study to the front, from any screen.
    Reopen(StudyId),
}

impl Request {
    /// A line such as `comment the only move`.
    pub fn read(line: &str) -> Option<Self> {
        // A name is removed by giving none.
        let (word, text) = line.split_once(' ').or((line == "title").then_some((line, "")))?;
        let ask = match &*word.to_ascii_lowercase() {
            "comment" => Ask::Comment,
            "find" => Ask::Find,
            "name" => Ask::Name,
            "save" => Ask::File,
            "restore" => return Some(Self::Version(Some(text.trim().parse().unwrap_or(0)))),
            "paste" => Ask::Moves,
            "title" => Ask::MoveName,
            "grade" if text.trim() == "none" => return Some(Self::Grade(None)),
            "grade" => {
                let grade = Grade::ALL.into_iter().find(|it| it.sign() == text.trim());
                return Some(grade.map_or(Self::Misspelt, |_| Self::Grade(grade)));
            }
            "declare" => Ask::FifthCount,
            "offer" => Ask::Fifths,
            "print" => Ask::HandOut,
            word => Ask::Detail(Detail::ALL.into_iter().find(|it| it.word() == word)?),
        };
        Some(Self::Typed(ask, crate::text::one_line(text.trim())))
    }
}

/// The moves that the book knows for `side`, the best first.
#[derive(Clone, Debug)]
pub(crate) struct BookMoves {
    pub side: Stone,
    pub moves: Vec<Value>,
}
