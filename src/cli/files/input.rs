//! Opening the file that a command names.

use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::Encoding;

use crate::cli::board_args::BoardArgs;
use crate::cli::note;
use crate::game::Rules;
use crate::record::{Collection, Hints, Original, Record, is_standard_stream};
use crate::store::studies::{Home, StudyFile};
use crate::words::Words;

/// The flags that supply what a file leaves out.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct ReadArgs {
    /// The file's encoding, such as gbk or shift-jis [default: as stated, or guessed]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    encoding: Option<&'static Encoding>,
    #[command(flatten)]
    pub board: BoardArgs,
}

pub(crate) fn parse_encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or("not an encoding, such as utf-8, gbk, big5, euc-kr, shift-jis or windows-1251")
}

/// The games in a file, or on standard input for `-`.
pub(crate) fn load(path: &Path, args: &ReadArgs) -> Result<Collection> {
    original(path, args)?.games().with_context(|| name_of(path))
}

/// The same, with the file that the game with this number, or else the first, is saved in.
pub(crate) fn load_to_edit(
    path: &Path,
    args: &ReadArgs,
    number: Option<NonZeroUsize>,
) -> Result<(Collection, StudyFile)> {
    let original = original(path, args)?;
    let games = original.games().with_context(|| name_of(path))?;
    let file = StudyFile::of(&Home::find(), path, original, games.len());
    Ok((games, file.with_game(number.map_or(0, |number| number.get() - 1))))
}

fn original(path: &Path, ReadArgs { encoding, board }: &ReadArgs) -> Result<Original> {
    ensure!(
        board.moves.is_none() && board.opening.is_none(),
        "--moves and --opening cannot be used with a file"
    );
    let draft = board.draft(None);
    let hints = Hints { size: draft.chosen_size(), win: draft.win, rule: draft.chosen_rule() };
    check_hints(hints)?;
    Original::open(path, hints, *encoding).with_context(|| name_of(path))
}

/// Flags that fit no board are the user's slip, whatever a file holds.
pub(crate) fn check_hints(hints: Hints) -> Result<()> {
    Rules::new(hints.size.unwrap_or(Rules::MAX_SIZE), hints.win.unwrap_or(Rules::MIN_SIZE))?;
    Ok(())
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

/// Says on standard error what the reader had to assume.
pub(crate) fn report_notes(words: Words, record: &Record) {
    record.assumptions().iter().for_each(|assumed| note(&words.of(assumed)));
}

fn name_of(path: &Path) -> String {
    if is_standard_stream(path) { "standard input".to_owned() } else { path.display().to_string() }
}
