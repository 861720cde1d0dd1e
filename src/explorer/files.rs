//! Finding the files that some paths stand for.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::Broken;
use crate::record::is_standard_stream;

/// What a file in a folder must be called to be read. Its content still decides its format.
const GAME_EXTENSIONS: [&str; 5] = ["sgf", "psq", "rec", "rif", "lib"];
/// These are as likely to hold anything else.
const TEXT_EXTENSIONS: [&str; 5] = ["txt", "xml", "pgn", "moves", ""];

pub(super) struct Candidate {
    pub path: PathBuf,
    pub bytes: u64,
    /// Whether it was asked for by name, or is called as games are.
    pub should_hold_games: bool,
    /// False for a pipe.
    pub can_be_read_again: bool,
}

#[derive(Default)]
pub(super) struct Found {
    pub files: Vec<Candidate>,
    pub unreadable: Vec<Broken>,
    pub passed_over: Vec<PathBuf>,
}

/// Each file once, however many paths and links lead to it. Hidden files in folders are left out.
pub(super) fn find(paths: &[PathBuf]) -> Found {
    let mut found = Found::default();
    let mut may_repeat = paths.len() > 1;
    for root in paths {
        if is_standard_stream(root) {
            let (should_hold_games, can_be_read_again) = (true, false);
            let path = root.clone();
            found.files.push(Candidate { path, bytes: 0, should_hold_games, can_be_read_again });
            continue;
        }
        let walk = WalkDir::new(root)
            .follow_links(true)
            .sort_by(|a, b| a.path().as_os_str().cmp(b.path().as_os_str()));
        for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
            may_repeat |= entry.as_ref().is_ok_and(DirEntry::path_is_symlink);
            if let Err(why) = entry.and_then(|entry| found.add(entry)) {
                let path = why.path().unwrap_or(root).to_owned();
                // A link to a folder above it leads to nothing new, and has no such error.
                let unreadable = |why: io::Error| Broken { path, number: None, why: why.into() };
                found.unreadable.extend(why.into_io_error().map(unreadable));
            }
        }
    }
    if may_repeat {
        let mut seen = HashSet::new();
        let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
        found.files.retain(|file| seen.insert(real(&file.path)));
    }
    found
}

impl Found {
    fn add(&mut self, entry: DirEntry) -> walkdir::Result<()> {
        let extension = entry.path().extension().unwrap_or_default();
        let is_among = |known: &[&str]| known.iter().any(|it| extension.eq_ignore_ascii_case(it));
        let (is_named, is_file) = (entry.depth() == 0, entry.file_type().is_file());
        let should_hold_games = is_named || (is_file && is_among(&GAME_EXTENSIONS));
        // A hosted game's codes lie beside its save.
        if entry.file_type().is_dir() || (!is_named && is_among(&["host"])) {
        } else if should_hold_games || (is_file && is_among(&TEXT_EXTENSIONS)) {
            let (bytes, path) = (entry.metadata()?.len(), entry.into_path());
            let can_be_read_again = is_file;
            self.files.push(Candidate { path, bytes, should_hold_games, can_be_read_again });
        } else {
            self.passed_over.push(entry.into_path());
        }
        Ok(())
    }
}

fn is_hidden(entry: &DirEntry) -> bool {
    entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
}
