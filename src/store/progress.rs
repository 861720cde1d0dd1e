//! Which puzzles were solved or failed, and the wins that were missed in reviewed games.
//!
//! The file holds one JSON object a line and only ever grows, so two running copies cannot
//! lose each other's entries, and a line that this release does not know is kept.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::error::UnreadLines;
use crate::coach::{Puzzle, Theme, Try};
use crate::game::{Position, Rules, Stone, join_points, split_points};

pub(crate) const FILE: &str = "progress.jsonl";
const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// Oldest first. The rating follows from these, so it is not stored.
    pub tries: Vec<Try>,
    /// Oldest first.
    pub missed: Vec<Puzzle>,
    /// The numbers of the lines that are damaged, or from a later release.
    pub unread: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum News {
    Tried(Try),
    Missed(Vec<Puzzle>),
}

#[derive(Default, Serialize, Deserialize)]
struct Entry {
    version: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    solved: Option<String>,
    /// The first release does not know this field, and passes over it without a word.
    #[serde(skip_serializing_if = "Option::is_none")]
    failed: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    missed: Option<Missed>,
}

#[derive(Serialize, Deserialize)]
struct Missed {
    size: usize,
    win: usize,
    rule: String,
    black: String,
    white: String,
    to_move: String,
    plies: u32,
}

impl Progress {
    pub fn load(folder: &Path) -> io::Result<Self> {
        let bytes = match fs::read(folder.join(FILE)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            read => read?,
        };
        let mut progress = Self::default();
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        for (line, number) in text.lines().zip(1..) {
            if !line.trim().is_empty() && progress.read(line).is_none() {
                progress.unread.push(number);
            }
        }
        Ok(progress)
    }

    fn read(&mut self, line: &str) -> Option<()> {
        let line =
            serde_json::from_str::<Entry>(line).ok().filter(|line| line.version == VERSION)?;
        self.tries.extend(line.failed.map(|id| Try { id, is_solved: false }));
        self.tries.extend(line.solved.map(|id| Try { id, is_solved: true }));
        if let Some(missed) = line.missed {
            self.missed.push(missed.puzzle()?);
        }
        Some(())
    }

    /// Says which lines were passed over, if any.
    pub fn warning(&self) -> Option<UnreadLines> {
        let (&first, others) = self.unread.split_first()?;
        Some(match others.len() {
            0 => UnreadLines::One(first),
            more => UnreadLines::Several { first, more },
        })
    }

    /// Adds whatever of the news the file does not hold yet.
    pub fn note(folder: &Path, news: &News) -> io::Result<()> {
        let known = Self::load(folder)?;
        let blank = || Entry { version: VERSION, ..Entry::default() };
        let lines: Vec<_> = match news {
            News::Tried(tried) if known.tries.contains(tried) => Vec::new(),
            News::Tried(Try { id, is_solved: true }) => {
                vec![Entry { solved: Some(id.clone()), ..blank() }]
            }
            News::Tried(Try { id, .. }) => vec![Entry { failed: Some(id.clone()), ..blank() }],
            News::Missed(puzzles) => {
                let mut ids: HashSet<_> = known.missed.iter().map(Puzzle::id).collect();
                let new = puzzles.iter().filter(|puzzle| ids.insert(puzzle.id()));
                new.map(|puzzle| Entry { missed: Some(Missed::new(puzzle)), ..blank() }).collect()
            }
        };
        // Each line begins with its line break, so one that was cut short spoils no other.
        let text: String = lines
            .iter()
            .flat_map(serde_json::to_string)
            .flat_map(|line| ["\n".into(), line])
            .collect();
        if text.is_empty() {
            return Ok(());
        }
        fs::create_dir_all(folder)?;
        File::options()
            .append(true)
            .create(true)
            .open(folder.join(FILE))?
            .write_all(text.as_bytes())
    }
}

impl Missed {
    fn new(Puzzle { position, plies, .. }: &Puzzle) -> Self {
        let rules = position.rules();
        let [black, white] = Stone::BOTH.map(|colour| {
            join_points(
                position.stones().filter(|&(_, stone)| stone == colour).map(|(point, _)| point),
            )
        });
        let (rule, to_move) = (rules.rule().id().into(), position.next().id().into());
        Self { size: rules.size(), win: rules.win(), rule, black, white, to_move, plies: *plies }
    }

    fn puzzle(&self) -> Option<Puzzle> {
        let rules =
            Rules::new(self.size, self.win).ok()?.with_rule(self.rule.parse().ok()?).ok()?;
        let lists = [&self.black, &self.white].into_iter().zip(Stone::BOTH);
        let stones = lists.flat_map(|(list, stone)| {
            split_points(list).map(move |word| Some((word.parse().ok()?, stone)))
        });
        let to_move = Stone::from_id(&self.to_move.trim().to_ascii_lowercase())?;
        let position =
            Position::from_stones(rules, stones.collect::<Option<Vec<_>>>()?, to_move).ok()?;
        Some(Puzzle { position, theme: Theme::Missed, plies: self.plies })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every later release must read these.
    const VERSION_1: &str = include_str!("../../tests/fixtures/progress-v1.jsonl");
    const WITH_FAILURES: &str = include_str!("../../tests/fixtures/progress-v1-failed.jsonl");

    #[test]
    fn version_1_is_read_and_written_as_it_always_was() {
        for fixture in [VERSION_1, WITH_FAILURES] {
            let (old, new) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
            fs::write(old.path().join(FILE), fixture).unwrap();
            let Progress { tries, missed, unread } = Progress::load(old.path()).unwrap();
            assert!(unread.is_empty());
            let news = tries.into_iter().map(News::Tried).chain([News::Missed(missed)]);
            for news in news.flat_map(|news| [news.clone(), news]) {
                Progress::note(new.path(), &news).unwrap();
            }
            assert_eq!(fs::read_to_string(new.path().join(FILE)).unwrap(), fixture);
        }
    }

    #[test]
    fn every_line_that_is_passed_over_is_counted() {
        let folder = tempfile::tempdir().unwrap();
        let off_the_board = VERSION_1.replace("a1", "z9");
        let text = format!("{off_the_board}\n\n[]\n{{\"version\":2}}");
        fs::write(folder.path().join(FILE), text).unwrap();
        let progress = Progress::load(folder.path()).unwrap();
        assert_eq!((progress.tries.len(), &progress.unread[..]), (1, &[3, 5, 6][..]));
        let warning = "cannot read line 3 and 2 more of progress.jsonl; the rest counts";
        assert_eq!(crate::words::Words::english().of(progress.warning().unwrap()), warning);
    }

    #[test]
    fn a_damaged_line_is_kept_and_spoils_no_other() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(FILE), r#"{"version":1,"sol"#).unwrap();
        let tried = Try { id: "a".into(), is_solved: true };
        Progress::note(folder.path(), &News::Tried(tried.clone())).unwrap();
        assert_eq!(Progress::load(folder.path()).unwrap().tries, [tried]);
        assert!(
            fs::read_to_string(folder.path().join(FILE))
                .unwrap()
                .starts_with(r#"{"version":1,"sol"#)
        );
    }
}
