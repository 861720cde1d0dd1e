//! The jobs on the disk that may run in any order.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::Ticket;
use crate::app::study::explorer::News;
use crate::app::{DiskJob, Finding, Unfinished};
use crate::store::latest::{self, Kind, Latest};
use crate::store::{StoreError, saves};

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
    }
}
