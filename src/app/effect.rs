//! What the app asks of the outside world.

use std::path::PathBuf;

use super::{Setup, study};
use crate::coach::{Goal, Search};
use crate::engine::Level;
use crate::game::{Contest, Game, Point, Position, Terms};
use crate::net;
use crate::store::config::Value;
use crate::store::progress::News;
use crate::store::{SaveTo, SavedGame};

/// Names a search, a save or a connection, so that news of one that was given up can be dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct JobId(pub u64);

/// What chooses a machine's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brain {
    Computer {
        level: Level,
        seed: u64,
    },
    /// The program given with `--vs-engine`.
    Outside,
}

/// A job for the coach.
pub(crate) enum Task {
    Hint(Box<Position>),
    Analyse(Box<Position>),
    Search(Box<Position>, Search),
    /// An attempt at a goal, from this position.
    Judge(Box<Position>, Point, Goal),
    /// With the number of first stones that get no mark.
    Review(Box<Game>, usize),
}

pub(crate) enum Effect {
    /// Replaces any search by one for the player on turn.
    Think(JobId, Brain, Box<Contest>),
    /// Replaces any search by one on the person's time.
    Ponder(Brain, Box<Contest>),
    StopThinking,
    Coach(JobId, Task),
    Cancel(JobId),
    LoadProgress,
    Note(News),
    /// Later saves are of another game.
    BeginSave(SaveTo),
    Save(JobId, Box<SavedGame>),
    ListGames,
    LoadGame(PathBuf),
    DeleteGame(PathBuf),
    Study(study::Job),
    Explorer(study::explorer::Job),
    Host(JobId, Box<net::HostOptions>),
    Join(JobId, net::JoinOptions),
    Send(net::Request),
    Disconnect,
    /// Puts text on the clipboard.
    Copy(String),
    /// Writes one entry of the settings file.
    KeepSetting(&'static str, Value),
    /// What the form starts from in the next run.
    KeepChoice(Terms, Box<Setup>),
}
