//! `gomoku explore`

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use encoding_rs::Encoding;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::files::{self, parse_encoding, print, print_json, result_name, table};
use super::front::{FrontArgs, has_keyboard};
use super::note;
use crate::app::Study;
use crate::explorer::{Database, Filter, GameResult, Hit, Report, Sources, Tally, Years};
use crate::game::{Game, Ply, Rules};
use crate::record::{self, Hints};
use crate::settings::Settings;
use crate::text;
use crate::words::{Words, message, say, worded};

/// How many games a table lists, unless it is told.
const LISTED: usize = 10;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// Files and folders of games; - for standard input [default: your saved games]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The position after these moves, such as "h8 h9" [default: the empty board]
    #[arg(long, value_name = "LIST")]
    moves: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print the moves and the latest N games, in place of the board [default: 10, and none in JSON]
    #[arg(long, value_name = "N")]
    list: Option<usize>,
    /// The board's size, also for files that give none [default: that of most games]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// Stones in a row that win, likewise
    #[arg(long, value_name = "K")]
    win: Option<usize>,
    /// The files' encoding, such as gbk or shift-jis [default: as stated, or guessed]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    encoding: Option<&'static Encoding>,
    #[command(flatten)]
    filter: FilterArgs,
    #[command(flatten)]
    front: FrontArgs,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Filters")]
struct FilterArgs {
    /// Games of this player; part of the name will do
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Games of this player as black
    #[arg(long, value_name = "NAME")]
    black: Option<String>,
    /// Games of this player as white
    #[arg(long, value_name = "NAME")]
    white: Option<String>,
    /// Games of this event; part of the name will do
    #[arg(long, value_name = "NAME")]
    event: Option<String>,
    /// Games of a year or of years: 2019, 2015-2019, 2015- or -2019
    #[arg(long, value_name = "YEARS", allow_negative_numbers = true, value_parser = parse_years)]
    year: Option<Years>,
    /// Games under a rule such as renju, an opening rule such as taraguchi-10, or all [default: the rule of most games]
    #[arg(long)]
    rule: Option<String>,
}

fn parse_years(text: &str) -> Result<Years> {
    Years::parse(text).ok_or_else(|| worded(message!("explorer-bad-years")))
}

impl FilterArgs {
    fn filter(&self) -> Filter {
        let [player, black, white, event, rule] =
            [&self.player, &self.black, &self.white, &self.event, &self.rule]
                .map(|text| text.clone().unwrap_or_default());
        Filter { player, black, white, event, years: self.year.clone(), rule }
    }
}

pub(super) fn run(args: &Args) -> Result<()> {
    let words = args.front.words();
    let typed = record::read_moves(args.moves.as_deref().unwrap_or_default(), args.size)?;
    typed.notes.iter().for_each(|assumed| note(&words.of(assumed)));
    let hints = Hints { size: args.size, win: args.win, rule: None };
    files::check_hints(hints)?;
    let database = load(words, sources(&args.paths, hints, args.encoding)?)?;
    let board = Hints { size: args.size.or(typed.size), ..hints };
    if args.json || args.list.is_some() {
        return print_report(words, args, &database, board, &typed.plies);
    }
    let settings = Settings::load()?;
    let has_keyboard = has_keyboard(args.paths.iter().any(|it| record::is_standard_stream(it)));
    let mut front = args.front.front_with(&settings, settings.setup(), has_keyboard);
    if front.is_plain {
        return print_report(words, args, &database, board, &typed.plies);
    }
    let filter = args.filter.filter();
    let rules = database.select(&filter).usual_rules(board, &typed.plies)?;
    let (game, context) = (played(words, rules, &typed.plies)?, &mut front.app.context);
    context.saves_studies = !args.front.no_save;
    let study = Study::exploring(&game, database, filter, context)?;
    front.app.open(study);
    front.run()
}

/// A path that does not exist is the user's slip, and not a broken game.
pub(super) fn sources(
    paths: &[PathBuf],
    hints: Hints,
    encoding: Option<&'static Encoding>,
) -> Result<Sources> {
    for path in paths.iter().filter(|path| !record::is_standard_stream(path)) {
        path.metadata().with_context(|| path.display().to_string())?;
    }
    Ok(Sources { paths: paths.to_vec(), hints, encoding })
}

fn print_report(
    words: Words,
    args: &Args,
    database: &Database,
    board: Hints,
    plies: &[Ply],
) -> Result<()> {
    let selection = database.select(&args.filter.filter());
    let rules = selection.usual_rules(board, plies)?;
    let game = played(words, rules, plies)?;
    let report = database.search(&selection, game.position());
    if selection.len() == 0 && database.len() > 0 {
        note(&say!(words, "explorer-filtered-out", count = database.len()));
    } else if report.on_other_boards > 0 && board.size.is_none() {
        let (count, size) = (report.on_other_boards, rules.size());
        note(&say!(words, "explorer-other-boards", count, size));
    }
    if let (Some(rule), count @ 1..) = (report.rule, report.under_other_rules) {
        note(&say!(words, "explorer-other-rules", rule, count));
    }
    let listed = args.list.or((!args.json).then_some(LISTED));
    let hits = listed.map(|most| &report.hits[..most.min(report.hits.len())]);
    if args.json {
        let moves = report.moves.iter();
        let moves = moves.map(|next| MoveJson { point: next.ply.to_string(), tally: next.tally });
        let list = hits.map(|hits| hits.iter().map(|hit| GameJson::new(database, hit)).collect());
        return print_json(&Json { tally: report.tally, moves: moves.collect(), list });
    }
    print(&(moves_table(words, &report) + &games_table(words, database, hits.unwrap_or_default())))
}

/// Shows progress on a terminal, and names what could not be read.
pub(super) fn load(words: Words, sources: Sources) -> Result<Database> {
    let is_watched = io::stderr().is_terminal();
    let mut widest = 0;
    let database = sources.load(|progress| {
        if is_watched {
            let line = words.of(progress);
            widest = widest.max(line.width());
            let _ = write!(io::stderr(), "{line}\r");
        }
        ControlFlow::<std::convert::Infallible>::Continue(())
    });
    let ControlFlow::Continue(database) = database;
    if is_watched {
        let _ = write!(io::stderr(), "{:widest$}\r", "");
    }
    database.broken.iter().for_each(|broken| note(&words.of(broken)));
    database.doubts.iter().for_each(|doubts| note(&words.of(doubts)));
    database.copied.iter().for_each(|copied| note(&words.of(copied)));
    if let Some(path) = database.passed_over.first() {
        note(&say!(words, "explorer-passed-over", count = database.passed_over.len(), path));
    }
    match (database.broken.len(), database.len()) {
        (0, _) => {}
        (_, 0) => bail!(say!(words, "explorer-all-broken")),
        (broken, read) => note(&say!(words, "explorer-broken", count = broken, read)),
    }
    Ok(database)
}

fn played(words: Words, rules: Rules, plies: &[Ply]) -> Result<Game> {
    let mut game = Game::new(rules);
    for (&ply, number) in plies.iter().zip(1_usize..) {
        game.play_recorded(ply).map_err(|why| {
            words.error(say!(words, "illegal-move", number, point = ply, reason = why))
        })?;
    }
    Ok(game)
}

fn moves_table(words: Words, report: &Report) -> String {
    let row = |name: String, tally: Tally, score: Option<usize>| {
        let [games, black, draw, white] =
            [tally.games, tally.black, tally.draw, tally.white].map(|count| count.to_string());
        [name, games, black, draw, white, score.map(|it| format!("{it}%")).unwrap_or_default()]
    };
    let mut rows = vec![[
        say!(words, "explorer-move"),
        say!(words, "explorer-games"),
        say!(words, "explorer-black"),
        say!(words, "explorer-draw"),
        say!(words, "explorer-white"),
        say!(words, "explorer-score"),
    ]];
    for next in &report.moves {
        rows.push(row(words.of(next.ply), next.tally, next.tally.score(next.ply.stone)));
    }
    let score = report.moves.first().and_then(|next| report.tally.score(next.ply.stone));
    rows.push(row(say!(words, "explorer-all"), report.tally, score));
    table(&rows, 1..6)
}

fn games_table(words: Words, database: &Database, hits: &[Hit]) -> String {
    let mut rows = vec![[
        say!(words, "explorer-year"),
        say!(words, "explorer-black"),
        say!(words, "explorer-white"),
        say!(words, "explorer-result"),
        say!(words, "explorer-move"),
        say!(words, "explorer-event"),
        say!(words, "explorer-file"),
        say!(words, "explorer-number"),
    ]];
    rows.extend(hits.iter().map(|hit| {
        let game = database.details(hit.game);
        let name = |name: Option<&str>| text::clipped(name.unwrap_or("-"), 30);
        let player = |player: Option<&str>| name(player.map(|it| words.player(it)).as_deref());
        [
            game.year.map_or("-".into(), |year| year.to_string()),
            player(game.players[0]),
            player(game.players[1]),
            words.of(game.result),
            hit.next.map_or("-".into(), |ply| words.of(ply)),
            name(game.event),
            text::one_line(&game.path.to_string_lossy()),
            game.number.to_string(),
        ]
    }));
    if hits.is_empty() { String::new() } else { format!("\n{}", table(&rows, 7..8)) }
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    tally: Tally,
    moves: Vec<MoveJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    list: Option<Vec<GameJson<'a>>>,
}

#[derive(Serialize)]
struct MoveJson {
    point: String,
    #[serde(flatten)]
    tally: Tally,
}

#[derive(Serialize)]
struct GameJson<'a> {
    path: String,
    game: usize,
    black: Option<&'a str>,
    white: Option<&'a str>,
    event: Option<&'a str>,
    year: Option<u16>,
    result: Option<String>,
    next: Option<String>,
}

impl<'a> GameJson<'a> {
    fn new(database: &'a Database, hit: &Hit) -> Self {
        let game = database.details(hit.game);
        Self {
            path: game.path.to_string_lossy().into_owned(),
            game: game.number,
            black: game.players[0],
            white: game.players[1],
            event: game.event,
            year: game.year,
            result: match game.result {
                GameResult::Won(stone) => Some(result_name(Some(stone))),
                GameResult::Drawn => Some(result_name(None)),
                GameResult::Unknown => None,
            },
            next: hit.next.map(|ply| ply.to_string()),
        }
    }
}
