//! What the study board tells and asks.

use super::explorer::{ExplorerNotice, Setting};
use super::{Change, FilingNotice, StudyId};
use crate::app::{Notice, Question};
use crate::game::Rule;
use crate::record::{Grade, Hit, IllegalMove, NodeId, ReadError, ReadErrorKind};

#[derive(Debug)]
pub(crate) enum StudyNotice {
    Explorer(ExplorerNotice),
    Undone(Change),
    Redone(Change),
    Deleted { moves: usize, comments: usize },
    Promoted,
    Pasted(usize),
    Found(Hit),
    RuleSet(Rule),
    Filing(FilingNotice),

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
    Explorer(Setting),
}

/// An input that only the study board takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Typed(Ask, String),
    Visit(NodeId),
    Grade(Option<Grade>),
    Rule(Rule),
    /// A grade or a rule that there is not.
    Misspelt,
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
            "rule" => {
                return Some(text.trim().to_lowercase().parse().map_or(Self::Misspelt, Self::Rule));
            }
            _ => return None,
        };
        Some(Self::Typed(ask, crate::text::one_line(text.trim())))
    }
}
