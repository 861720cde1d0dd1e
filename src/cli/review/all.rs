//! `gomoku review --all`

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Result, ensure};
use serde::Serialize;

use super::{Args, MoveJson, annotated, json};
use crate::cli::files::{self, print, print_json, result_name, table};
use crate::cli::{note, show_progress};
use crate::coach::{self, Background, Judgement, Mark};
use crate::engine::Stop;
use crate::game::Stone;
use crate::record::{Collection, Format, Record};
use crate::store::in_parallel;
use crate::text;
use crate::words::{Words, message, say};

/// A game's number in its file, the game, and its review.
struct Reviewed {
    number: usize,
    record: Record,
    review: Vec<Judgement>,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Tally {
    games: usize,
    moves: usize,
    missed_wins: usize,
    losing_moves: usize,
    mistakes: usize,
}

#[derive(Serialize)]
struct Json {
    games: Vec<GameJson>,
    /// By name, or by colour where a game names nobody.
    players: BTreeMap<String, Tally>,
}

#[derive(Serialize)]
struct GameJson {
    number: usize,
    black: Option<String>,
    white: Option<String>,
    result: Option<String>,
    moves: Vec<MoveJson>,
}

pub(super) fn run(args: &Args, games: &Collection, file: &Path) -> Result<()> {
    let words = args.front.words();
    let mut records = Vec::new();
    for number in (1..=games.len()).filter_map(NonZeroUsize::new) {
        match files::one_game(games, Some(number), file) {
            Ok(record) => records.push((number.get(), record)),
            Err(error) => note(&format!("{error:#}")),
        }
    }
    ensure!(!records.is_empty(), "none of the games can be read");
    files::report_notes(words, &records[0].1);
    let reviewed = review_all(args, &records);

    if let Some(out) = &args.out {
        let mut sgf = String::new();
        for Reviewed { record, review, .. } in &reviewed {
            let words = args.front.words_in_files().about(record.rules());
            sgf += &annotated(words, record.clone(), review)?.write(Format::Sgf).into_text();
        }
        files::write_file(out, sgf.as_bytes(), args.force)?;
    }
    if !args.json {
        return print(&summary(words, &reviewed));
    }
    let game = |it: &Reviewed| GameJson {
        number: it.number,
        black: it.record.player(Stone::Black),
        white: it.record.player(Stone::White),
        result: it.winner().map(result_name),
        moves: json(&it.review).moves,
    };
    print_json(&Json {
        games: reviewed.iter().map(game).collect(),
        players: players(&reviewed, |it| it.id().into()),
    })
}

/// On every core, in the order of the file.
fn review_all(args: &Args, records: &[(usize, Record)]) -> Vec<Reviewed> {
    let words = args.front.words();
    let reviewed = in_parallel(records, 1, |(number, record)| {
        show_progress(&say!(words, "review-games-progress", number, count = records.len()));
        let stones = args.with_opening(Background::of_record(record)).opening_stones;
        let review = coach::review(&record.game(), stones, &Stop::default(), |_| ())?;
        Some(Reviewed { number: *number, record: record.clone(), review })
    });
    show_progress("");
    reviewed.into_iter().flatten().collect()
}

impl Reviewed {
    /// `None` without a result, and `Some(None)` for a draw.
    #[expect(clippy::option_option, reason = "as a result has it")]
    fn winner(&self) -> Option<Option<Stone>> {
        let on_board = || self.record.game().position().outcome().map(|outcome| outcome.winner);
        self.record.recorded_result().map(|result| result.winner).or_else(on_board)
    }

    fn count(&self, side: Stone, tally: &mut Tally) {
        tally.games += 1;
        for judged in self.review.iter().filter(|judged| judged.played.stone == side) {
            tally.moves += 1;
            match judged.fault.as_ref().map(|fault| fault.mark) {
                Some(Mark::MissedWin) => tally.missed_wins += 1,
                Some(Mark::LosingMove) => tally.losing_moves += 1,
                Some(Mark::Mistake) => tally.mistakes += 1,
                Some(Mark::Oversight) | None => {}
            }
        }
    }
}

fn players(reviewed: &[Reviewed], colour: impl Fn(Stone) -> String) -> BTreeMap<String, Tally> {
    let mut players = BTreeMap::new();
    for game in reviewed {
        for side in Stone::BOTH {
            let name = game.record.player(side).unwrap_or_else(|| colour(side));
            game.count(side, players.entry(name).or_default());
        }
    }
    players
}

/// A row for each game with its last marked move, and then one for each player.
fn summary(words: Words, reviewed: &[Reviewed]) -> String {
    let titles = [
        message!("explorer-black"),
        message!("explorer-white"),
        message!("detail-result"),
        message!("column-marked"),
        message!("column-last-mark"),
    ];
    let [black, white, result, marked, last] = titles.map(|title| words.of(title));
    let mut games = vec![[String::new(), black, white, result, marked, last]];
    for game in reviewed {
        let [black, white] =
            Stone::BOTH.map(|it| text::clipped(&game.record.player(it).unwrap_or("-".into()), 20));
        let is_marked =
            |it: &&Judgement| it.fault.as_ref().is_some_and(|it| it.mark != Mark::Oversight);
        let marked: Vec<_> = game.review.iter().filter(is_marked).collect();
        let [by_black, by_white] =
            Stone::BOTH.map(|side| marked.iter().filter(|it| it.played.stone == side).count());
        let last = marked.last().and_then(|it| {
            Some(format!(
                "{}. {} {}",
                it.number,
                it.played.point,
                words.of(it.fault.as_ref()?.mark)
            ))
        });
        let result = game
            .winner()
            .map_or("-", |winner| winner.map_or("½-½", |it| ["1-0", "0-1"][it.index()]));
        games.push([
            game.number.to_string(),
            black,
            white,
            result.into(),
            format!("{by_black}:{by_white}"),
            last.unwrap_or_default(),
        ]);
    }

    let [missed, losing, mistake] =
        [Mark::MissedWin, Mark::LosingMove, Mark::Mistake].map(|it| words.sentence(it));
    let mut rows = vec![[
        String::new(),
        say!(words, "explorer-games"),
        say!(words, "column-moves"),
        missed,
        losing,
        mistake,
    ]];
    for (name, tally) in players(reviewed, |side| words.of(side)) {
        let Tally { games, moves, missed_wins, losing_moves, mistakes } = tally;
        let [games, moves, missed, losing, mistakes] =
            [games, moves, missed_wins, losing_moves, mistakes].map(|it| it.to_string());
        rows.push([text::clipped(&name, 24), games, moves, missed, losing, mistakes]);
    }
    format!("{}\n{}", table(&games, 0..1), table(&rows, 1..6))
}
