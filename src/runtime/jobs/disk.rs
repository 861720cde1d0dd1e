//! The jobs on the disk that may run in any order.

use std::io::ErrorKind;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::ValueEnum;
use jiff::Zoned;

use super::Ticket;
use crate::app::study::explorer::News;
use crate::app::{DiskJob, Finding, Unfinished, background};
use crate::coach::OwnGame;
use crate::game::Rules;
use crate::store::latest::{self, Kind, Latest};
use crate::store::{StoreError, paths, saves};
use crate::view::handout;
use crate::words::say;

pub(super) fn run(job: DiskJob, ticket: &Ticket) {
    match job {
        DiskJob::FindUnfinished => {
            if let Some((path, game)) = Latest::find(Kind::Local, |_| true).game {
                let is_fresh = latest::is_fresh(&path);
                ticket.report(Finding::Unfinished(Unfinished {
                    path,
                    game: game.into(),
                    is_fresh,
                }));
            }
        }
        DiskJob::ListGames => ticket.report(Finding::Listed(saves::list().into())),
        DiskJob::LoadGame(path) => {
            let game = saves::load(&path).map(Box::new).map_err(Arc::new);
            ticket.report(Finding::Loaded(path, game));
        }
        DiskJob::DeleteGame(path) => match saves::delete(&path) {
            Ok(()) => run(DiskJob::ListGames, ticket),
            Err(cause) => ticket.fail(StoreError::Delete { path, cause }),
        },
        DiskJob::ReadDatabase(sources) => {
            let read = sources.load(|progress| {
                ticket.report(News::Reading(progress));
                if ticket.stop.is_stopped() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
            if let ControlFlow::Continue(database) = read {
                ticket.report(News::Read(Arc::new(database)));
            }
        }
        DiskJob::FetchGame(database, game) => {
            ticket.report(News::Fetched(database.record(game).map(Arc::new).map_err(Arc::new)));
        }
        DiskJob::HandOut { games, selected, name, path } => hand_out(ticket, &path, |kind| {
            let read = |index| games.get(index).map_err(|why| ticket.style.words().error(why));
            if kind == handout::Kind::Html {
                let records = (0..games.len()).take(handout::MOST_FIGURES + 1).map(read);
                return ticket.style.page(&records.collect::<Result<Vec<_>>>()?, &name);
            }
            let record = read(selected)?;
            let end = record.main_line().last().unwrap_or(record.root());
            ticket.style.of_game(kind, &record, end, &name)
        }),
    }
}

/// The latest saved games under these rules that a person has played.
pub(super) fn own_games(rules: Rules) -> Vec<OwnGame> {
    const LATEST: usize = 30;
    let own = |save: saves::Summary| {
        let saved = saves::load(&save.path).ok()?;
        let sides = background(&saved).own_sides;
        let date = Zoned::try_from(save.saved).ok()?.date();
        let side = sides.first().copied()?;
        Some(OwnGame {
            date,
            game: saved.contest.game().clone(),
            side: (sides.len() == 1).then_some(side),
        })
    };
    saves::list()
        .games
        .into_iter()
        .filter(|it| it.rules == rules)
        .filter_map(own)
        .take(LATEST)
        .collect()
}

/// Writes a page or a picture, by the name's extension. A name that is taken gets a number.
pub(super) fn hand_out(
    ticket: &Ticket,
    path: &Path,
    make: impl FnOnce(handout::Kind) -> Result<Vec<u8>>,
) {
    let words = ticket.style.words();
    let write = || {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let kind = handout::Kind::from_str(&extension, true).ok();
        let bytes = make(kind.with_context(|| say!(words, "hand-out-no-format"))?)?;
        let (stem, mut free) =
            (path.file_stem().unwrap_or_default().to_string_lossy(), path.to_owned());
        for number in 2.. {
            match paths::create(&free, &bytes) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    free = path.with_file_name(format!("{stem}-{number}.{extension}"));
                }
                written => {
                    written.map_err(|cause| words.error(cause))?;
                    break;
                }
            }
        }
        anyhow::Ok(std::path::absolute(free)?)
    };
    ticket.report(Finding::HandedOut(write().map_err(|why| why.to_string())));
}
