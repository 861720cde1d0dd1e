//! `gomoku show`

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Serialize;

use super::{ReadArgs, load, names, one_game, print, print_json, report_notes, result_name};
use crate::cli::language::LanguageArgs;
use crate::game::{Game, OpeningName, Position, Reason, Stone};
use crate::record::{Record, RecordedResult};
use crate::runtime::locale;
use crate::view;
use crate::words::{Within, Words, say};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// An SGF, psq, rec or rif file, a move list or a diagram; - for standard input
    file: Option<PathBuf>,
    /// Which of the file's games [default: 1]
    #[arg(long, value_name = "N", requires = "file")]
    game: Option<NonZeroUsize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Draw in ASCII alone
    #[arg(long)]
    ascii: bool,
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    read: ReadArgs,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let words = args.language.for_output(args.ascii);
    let record = args.file.as_deref().map(|path| read(words, path, args)).transpose()?;
    let game = match &record {
        Some(record) => record.game(),
        None => args.read.board.contest(None)?.game().clone(),
    };
    if args.json {
        return print_json(&Json::new(&game, record.as_ref()));
    }
    let last = game.moves().last().map(|played| played.point);
    let mut text = view::text::board(game.position(), last, args.ascii || !locale::is_utf8());
    let details = record.as_ref().map(|record| details(words, record)).unwrap_or_default();
    let opening = OpeningName::of(&game).map(|name| say!(words, "line-opening", name));
    let status = view::text::status(words, game.position());
    for line in details.into_iter().chain(opening).chain([status]) {
        text.extend([&line, "\n"]);
    }
    print(&text)
}

fn read(words: Words, path: &Path, args: &Args) -> Result<Record> {
    let record = one_game(&load(path, &args.read)?, args.game, path)?;
    report_notes(words, &record);
    Ok(record)
}

/// The lines that say what the board does not.
fn details(words: Words, record: &Record) -> Vec<String> {
    let player = |side: Stone| {
        let name = crate::text::clipped(&words.player(&record.player(side)?), 200);
        Some(say!(words, "show-player", side, name))
    };
    let result = record.recorded_result().map(|result| describe(words, result));
    let result = result.map(|result| say!(words, "show-result", result));
    Stone::BOTH.into_iter().filter_map(player).chain(result).collect()
}

fn describe(words: Words, result: RecordedResult) -> String {
    match (result.winner.map(Within), result.reason) {
        (None, _) => say!(words, "verdict-draw"),
        (Some(side), Some(Reason::Resignation)) => say!(words, "won-by-resignation", side),
        (Some(side), Some(Reason::Time)) => say!(words, "won-on-time", side),
        (Some(side), _) => say!(words, "won", side),
    }
}

#[derive(Serialize)]
struct Json {
    size: usize,
    win: usize,
    moves: Vec<String>,
    to_move: Option<String>,
    result: Option<String>,
    line: Vec<String>,
    rule: String,
    forbidden: Vec<String>,
    opening_name: Option<String>,
    #[serde(flatten)]
    file: Option<FileJson>,
}

#[derive(Serialize)]
struct FileJson {
    recorded_result: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<SetupJson>,
}

/// The position that `moves` starts from, where it is not the empty board.
#[derive(Serialize)]
struct SetupJson {
    black: Vec<String>,
    white: Vec<String>,
    to_move: String,
}

impl Json {
    fn new(game: &Game, record: Option<&Record>) -> Self {
        let (rules, position) = (game.rules(), game.position());
        Self {
            size: rules.size(),
            win: rules.win(),
            moves: names(game.plies()),
            to_move: position.to_move().map(|stone| stone.id().to_owned()),
            result: position.outcome().map(|outcome| result_name(outcome.winner)),
            line: names(position.winning_line()),
            rule: rules.rule().id().to_owned(),
            forbidden: names(position.forbidden().into_iter().map(|(point, _)| point)),
            opening_name: OpeningName::of(game).map(|name| name.to_string()),
            file: record.map(|record| FileJson {
                recorded_result: record.recorded_result().map(|result| result_name(result.winner)),
                setup: (*game.start() != Position::new(rules))
                    .then(|| SetupJson::new(game.start())),
            }),
        }
    }
}

impl SetupJson {
    fn new(start: &Position) -> Self {
        let [black, white] = Stone::BOTH.map(|stone| {
            names(start.stones().filter(|&(_, own)| own == stone).map(|(point, _)| point))
        });
        Self { black, white, to_move: start.next().id().to_owned() }
    }
}
