//! The folder of saved games.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::format::{self, Head};
use super::{LoadError, Player, SavedGame, in_parallel, paths};
use crate::coach::GameResult;
use crate::game::{Opening, Outcome, Rules, Stone, TimeControl};

pub(super) const FOLDER: &str = "games";
/// Far more than a full board with clocks takes.
const MAX_BYTES: u64 = 1 << 20;

/// A saved game as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub path: PathBuf,
    pub saved: SystemTime,
    pub rules: Rules,
    pub opening: Opening,
    pub clock: Option<TimeControl>,
    /// Black, then white.
    pub players: [Player; 2],
    pub moves: usize,
    pub outcome: Option<Outcome>,
}

#[derive(Debug, Default)]
pub(crate) struct Listing {
    /// Newest first.
    pub games: Vec<Summary>,
    /// Each file that does not open, and why.
    pub damaged: Vec<(PathBuf, LoadError)>,
}

/// A person's finished games against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Summary {
    /// The level, and how it went for the person, if this is a finished game between the two.
    pub fn result_against_computer(&self) -> Option<(u8, GameResult)> {
        let (person, level) = match self.players {
            [Player::Person { .. }, Player::Computer { level }] => (Stone::Black, level),
            [Player::Computer { level }, Player::Person { .. }] => (Stone::White, level),
            _ => return None,
        };
        Some((level, GameResult::of(self.outcome?, person)))
    }
}

impl Listing {
    /// The person's results against each level that they have finished a game with.
    pub fn tallies(&self) -> BTreeMap<u8, Tally> {
        let mut tallies = BTreeMap::<_, Tally>::new();
        for game in &self.games {
            let Some((level, result)) = game.result_against_computer() else { continue };
            let tally = tallies.entry(level).or_default();
            match result {
                GameResult::Win => tally.wins += 1,
                GameResult::Draw => tally.draws += 1,
                GameResult::Loss => tally.losses += 1,
            }
        }
        tallies
    }
}

pub(crate) fn folder() -> io::Result<PathBuf> {
    Ok(paths::data_dir()?.join(FOLDER))
}

/// Every save. A folder that cannot be read is listed as damaged.
pub(crate) fn list() -> Listing {
    match folder() {
        Ok(folder) => list_in(&folder),
        Err(why) => Listing { games: Vec::new(), damaged: vec![(FOLDER.into(), why.into())] },
    }
}

pub(super) fn list_in(folder: &Path) -> Listing {
    let mut listing = Listing::default();
    let paths: Vec<_> = match entries(folder) {
        Ok(entries) => entries.map(|entry| entry.path()).collect(),
        Err(why) if why.kind() == io::ErrorKind::NotFound => return listing,
        Err(why) => {
            listing.damaged.push((folder.to_owned(), why.into()));
            return listing;
        }
    };
    let summaries = in_parallel(&paths, 256, |path| summarise(path));
    for (path, summary) in paths.into_iter().zip(summaries) {
        match summary {
            Ok(summary) => listing.games.push(summary),
            Err(why) => listing.damaged.push((path, why)),
        }
    }
    listing
        .games
        .sort_unstable_by(|a, b| (b.saved, b.path.as_os_str()).cmp(&(a.saved, a.path.as_os_str())));
    listing.damaged.sort_unstable_by(|a, b| a.0.cmp(&b.0));
    listing
}

pub(crate) fn load(path: &Path) -> Result<SavedGame, LoadError> {
    let game = format::parse(&read_file(path)?.0)?;
    // A game opens without its `.host` file, which only hosting it again needs.
    let file = read_file(&hosting_path(path)).ok();
    let hosting = file.and_then(|(json, _)| serde_json::from_slice(&json).ok());
    Ok(SavedGame { hosting, ..game })
}

pub(crate) fn delete(path: &Path) -> io::Result<()> {
    fs::remove_file(path)?;
    remove_hosting(path)
}

pub(super) fn entries(folder: &Path) -> io::Result<impl Iterator<Item = fs::DirEntry>> {
    let is_save = |entry: &fs::DirEntry| {
        let name = entry.file_name();
        let is_sgf =
            Path::new(&name).extension().is_some_and(|own| own.eq_ignore_ascii_case("sgf"));
        // Opening a named pipe would wait for ever.
        let is_file = |kind: fs::FileType| kind.is_file() || entry.path().is_file();
        is_sgf && !name.as_encoded_bytes().starts_with(b".") && entry.file_type().is_ok_and(is_file)
    };
    Ok(fs::read_dir(folder)?.flatten().filter(is_save))
}

pub(super) fn summarise(path: &Path) -> Result<Summary, LoadError> {
    let (bytes, saved) = read_file(path)?;
    let Head { terms, players, outcome, moves, .. } = format::parse_head(&bytes)?;
    let (rules, opening, clock) = (terms.rules, terms.opening, terms.clock);
    Ok(Summary { path: path.to_owned(), saved, rules, opening, clock, players, moves, outcome })
}

/// A small file's content and when it was written.
pub(super) fn read_file(path: &Path) -> Result<(Vec<u8>, SystemTime), LoadError> {
    let mut file = File::open(path)?;
    let metadata = file.metadata()?;
    if metadata.len() > MAX_BYTES {
        return Err(LoadError::TooLarge);
    }
    let mut bytes = vec![0; metadata.len() as usize];
    file.read_exact(&mut bytes)?;
    Ok((bytes, metadata.modified()?))
}

pub(super) fn hosting_path(save: &Path) -> PathBuf {
    save.with_extension("host")
}

pub(super) fn remove_hosting(save: &Path) -> io::Result<()> {
    match fs::remove_file(hosting_path(save)) {
        Err(why) if why.kind() != io::ErrorKind::NotFound => Err(why),
        _ => Ok(()),
    }
}
