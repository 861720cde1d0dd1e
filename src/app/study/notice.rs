//! What the study board tells and asks.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::Change;
use super::explorer::{ExplorerNotice, Setting};
use crate::app::Notice;
use crate::game::Rule;
use crate::record::{Fault, Grade, Hit, IllegalMove, NodeId, ReadError};
use crate::store::studies::Remark;

#[derive(Debug)]
pub(crate) enum StudyNotice {
    Explorer(ExplorerNotice),
    Undone(Change),
    Redone(Change),
    Deleted,
    Promoted,
    Pasted(usize),
    Found(Hit),
    RuleSet(Rule),
    /// With the file that the study is in now.
    Saved(Arc<Remark>, PathBuf),

    BadName,
    BreaksMainLine(IllegalMove),
    IsMainLine,
    NoMoves,
    NoOtherRule,
    NotElsewhere,
    NotPasted(ReadError),
    NotFound(String),
    NotRenamed(String, Arc<io::Error>),
    NothingToDelete,
    NothingToGrade,
    NothingToPractise,
    NothingToRedo,
    NothingToUndo,
    OffTheBoard,
    OtherSize(usize),
    RuleUnfit(Rule),
    Unread(Fault),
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
    /// Steps through one of the search's lines.
    Line(usize),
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
            "paste" => Ask::Moves,
            "title" => Ask::MoveName,
            "grade" if text.trim() == "none" => return Some(Self::Grade(None)),
            "grade" => {
                let grade = Grade::ALL.into_iter().find(|it| it.sign() == text.trim());
                return Some(Self::Grade(Some(grade?)));
            }
            "rule" => return text.trim().to_lowercase().parse().ok().map(Self::Rule),
            _ => return None,
        };
        Some(Self::Typed(ask, crate::text::one_line(text.trim())))
    }
}
