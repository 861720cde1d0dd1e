//! Opening the file that a command names.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::cli::board_args::BoardArgs;
use crate::cli::note;
use crate::game::Rules;
use crate::record::{self, Collection, Hints, Record};

/// The games in a file, or on standard input for `-`. The flags supply what it leaves out.
pub(crate) fn load(path: &Path, board: &BoardArgs) -> Result<Collection> {
    ensure!(
        board.moves.is_none() && board.opening.is_none(),
        "--moves and --opening cannot be used with a file"
    );
    let draft = board.draft(None);
    let hints = Hints { size: draft.chosen_size(), win: draft.win, rule: draft.chosen_rule() };
    // Flags that fit no board are the user's slip, whatever the file holds.
    let size = hints.size.unwrap_or(Rules::MAX_SIZE);
    Rules::new(size, hints.win.unwrap_or(Rules::MIN_SIZE))?;
    let read = || Ok(record::read(&read_bytes(path)?, &hints)?);
    read().map_err(|why: anyhow::Error| why.context(name_of(path)))
}

/// The game with this number, from 1, with the file's name in any error.
pub(super) fn pick(games: &Collection, number: NonZeroUsize, path: &Path) -> Result<Record> {
    let is_one_of_many = games.len() > 1 && number.get() <= games.len();
    games.get(number.get() - 1).with_context(|| {
        let name = name_of(path);
        if is_one_of_many { format!("{name}, game {number}") } else { name }
    })
}

/// The game with this number, or else the first, with a word about the others.
pub(crate) fn one_game(
    games: &Collection,
    number: Option<NonZeroUsize>,
    path: &Path,
) -> Result<Record> {
    if number.is_none() && games.len() > 1 {
        note(&format!("the file holds {} games; --game picks another than the first", games.len()));
    }
    pick(games, number.unwrap_or(NonZeroUsize::MIN), path)
}

pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn name_of(path: &Path) -> String {
    if is_standard_stream(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// Reads one byte past the limit at most, which is enough to be refused.
fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if is_standard_stream(path) {
        io::stdin().lock().take(record::MAX_BYTES + 1).read_to_end(&mut bytes)?;
    } else {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        record::check_size(length)?;
        bytes.reserve_exact(length as usize);
        file.take(record::MAX_BYTES + 1).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
