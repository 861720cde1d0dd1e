//! `gomoku study`

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::value_parser;

use super::front::FrontArgs;
use super::{book, explore, files};
use crate::app::study::{Loaded, Searching};
use crate::app::{Command, Preset, Study};
use crate::coach::Background;
use crate::game::Opening;
use crate::record::{Hints, Record};
use crate::runtime::introduce;
use crate::settings::Settings;
use crate::store::studies::{self, Home, StudyFile};

#[derive(Debug, clap::Args)]
#[command(mut_arg("opening", |arg| arg.hide(true)))]
pub(super) struct Args {
    /// A file, a draft, or the name of one of your studies. One that does not exist is begun
    file: Option<PathBuf>,
    /// Which of the file's games
    #[arg(long, value_name = "N", requires = "file")]
    game: Option<NonZeroUsize>,
    /// How many lines the analysis gives
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u8).range(1..=Searching::MOST_LINES as i64))]
    lines: u8,
    /// Show a file or folder of games in the explorer; may be repeated
    #[arg(long, value_name = "PATH")]
    explore: Vec<PathBuf>,
    #[command(flatten)]
    search: book::SearchArgs,
    #[command(flatten)]
    read: files::ReadArgs,
    #[command(flatten)]
    front: FrontArgs,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let settings = Settings::load()?;
    let path = args.file.as_deref().map(resolve).transpose()?;
    let existing = path.as_ref().filter(|path| path.metadata().is_ok_and(|file| file.len() > 0));
    let mut study = if let Some(draft) = existing.filter(|path| studies::is_draft(path)) {
        let loaded = Home::find().load(draft).map_err(super::worded);
        let (record, file, start) = loaded.with_context(|| draft.display().to_string())?;
        Study::loaded(Loaded { record: record.into(), file: file.into(), start })?
    } else if let Some(path) = existing {
        let (games, file) = files::load_to_edit(path, &args.read, args.game)?;
        let mut record = files::one_game(&games, args.game, path)?;
        record.settle_rule();
        Study::new(record.into(), file)?
    } else {
        let file = match &path {
            Some(path) => StudyFile::begun(&Home::find(), path).with_context(|| {
                format!(
                    "{} does not exist, and a new study's file ends in .sgf or .lib",
                    path.display()
                )
            })?,
            None => StudyFile::default(),
        };
        let board = &args.read.board;
        let mut draft = board.draft(None);
        let is_library = path
            .as_deref()
            .and_then(Path::extension)
            .is_some_and(|it| it.eq_ignore_ascii_case("lib"));
        if is_library {
            draft.preset = draft.preset.or(Some(Preset::RENJU));
        }
        // A study takes any moves. Its opening only tells the review which stones to leave alone.
        let mut draft = draft.over(settings.draft).fixed();
        let opening = draft.opening();
        (draft.rule, draft.opening) = (Some(draft.rule()), Some(Opening::Free));
        let contest = draft.contest().map_err(super::worded)?;
        let mut record = Record::from_game(board.with_moves(contest)?.game());
        // A library has no place for it.
        if !is_library {
            record.set_opening(opening);
        }
        Study::new(record.into(), file)?
    };

    if study.background.opening_stones == 0 {
        study.background = Background::foreign(args.read.board.draft(None).opening());
    }
    study.searching.set_count(args.lines.into());
    let mut front = args.front.front(&settings, settings.setup());
    front.app.context.saves_studies = !args.front.no_save;
    front.means.equipment = args.search.over(&settings)?;
    front.means.book = args.search.book().ok().map(|book| book.path().into());
    introduce(&mut front.app);
    if !args.explore.is_empty() {
        let games =
            explore::load(front.words(), explore::sources(&args.explore, Hints::default(), None)?)?;
        study.explorer.show(games.into(), &mut front.app.context);
    }
    front.app.open(study);
    if args.read.board.moves.is_some() {
        front.app.queue(Command::LastMove);
    }
    front.run()
}

/// A bare word that names no file here is the name of a study in the data folder.
fn resolve(given: &Path) -> Result<PathBuf> {
    ensure!(
        !files::is_standard_stream(given),
        "a study needs a file; `gomoku open -` reads standard input"
    );
    if given.exists() || given.components().count() > 1 {
        return Ok(given.into());
    }
    let named = Home::find().named(given)?;
    Ok(if given.extension().is_none() || named.exists() { named } else { given.into() })
}
