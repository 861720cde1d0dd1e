//! `gomoku games`

use anyhow::Result;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::{note, print, print_json, result_name};
use crate::store::Player;
use crate::store::saves::{self, Listing, Summary, Tally};
use crate::text;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let listing = saves::list();
    for (path, why) in &listing.damaged {
        note(&format!(
            "cannot read {}, which is left as it is: {}",
            path.display(),
            crate::cli::worded(why)
        ));
    }
    if args.json {
        return print_json(&listing.games.iter().map(GameJson::new).collect::<Vec<_>>());
    }
    let folder = text::one_line(&saves::folder()?.to_string_lossy());
    if listing.games.is_empty() {
        return print(&format!("No saved games in {folder}\n"));
    }
    print(&format!("{}\n{}The files are in {folder}\n", table(&listing.games), tallies(&listing)))
}

fn table(games: &[Summary]) -> String {
    let zone = TimeZone::system();
    let header = ["Saved", "Board", "Black", "White", "Moves", "Result", "File"].map(str::to_owned);
    let rows: Vec<_> =
        [header].into_iter().chain(games.iter().map(|game| row(game, &zone))).collect();
    super::table(&rows, 0..0)
}

fn row(game: &Summary, zone: &TimeZone) -> [String; 7] {
    let (size, win) = (game.rules.size(), game.rules.win());
    let win = if win == size.min(5) { String::new() } else { format!(", {win} to win") };
    let [black, white] =
        game.players.each_ref().map(|player| text::clipped(&player.to_string(), 20));
    let result = match game.outcome.map(|outcome| outcome.winner) {
        None => "unfinished".to_owned(),
        Some(None) => "draw".to_owned(),
        Some(Some(stone)) => format!("{stone} won"),
    };
    [
        zone.to_datetime(saved_at(game)).strftime("%Y-%m-%d %H:%M").to_string(),
        format!("{size}x{size} {}{win}", game.rules.rule()),
        black,
        white,
        game.moves.to_string(),
        result,
        text::one_line(&game.path.file_name().unwrap_or_default().to_string_lossy()),
    ]
}

fn tallies(listing: &Listing) -> String {
    let line = |(level, Tally { wins, draws, losses })| {
        format!("Against level {level}: {wins} won, {draws} drawn, {losses} lost\n")
    };
    listing.tallies().into_iter().map(line).collect()
}

fn saved_at(game: &Summary) -> Timestamp {
    Timestamp::try_from(game.saved).unwrap_or_default()
}

#[derive(Serialize)]
struct GameJson<'a> {
    path: String,
    saved: String,
    size: usize,
    win: usize,
    rule: String,
    opening: String,
    clock: Option<String>,
    black: &'a Player,
    white: &'a Player,
    move_count: usize,
    result: Option<String>,
    reason: Option<&'static str>,
}

impl<'a> GameJson<'a> {
    fn new(game: &'a Summary) -> Self {
        let [black, white] = game.players.each_ref();
        Self {
            path: game.path.to_string_lossy().into_owned(),
            saved: format!("{:.0}", saved_at(game)),
            size: game.rules.size(),
            win: game.rules.win(),
            rule: game.rules.rule().id().to_owned(),
            opening: game.opening.id().to_owned(),
            clock: game.clock.map(|clock| clock.to_string()),
            black,
            white,
            move_count: game.moves,
            result: game.outcome.map(|outcome| result_name(outcome.winner)),
            reason: game.outcome.map(|outcome| outcome.reason.id()),
        }
    }
}
