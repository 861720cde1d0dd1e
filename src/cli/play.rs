//! `gomoku` without a command: a game on this machine.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use super::board_args::BoardArgs;
use super::front::{Front, FrontArgs};
use super::worded;
use crate::app::{Draft, NAME_LENGTH, Opponent, Preset, Setup, Side, Start};
use crate::engine::Level;
use crate::game::{Contest, Terms, TimeControl};
use crate::gomocup::Client;
use crate::runtime::introduce;
use crate::settings::Settings;
use crate::store::SavedGame;
use crate::store::latest::{Kind, Latest};
use crate::text;

/// The flags that describe a new game.
pub(super) const NEW_GAME_FLAGS: [&str; 8] =
    ["mode", "size", "win", "rule", "opening", "moves", "clock", "side"];

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Game")]
pub(super) struct GameArgs {
    /// Your side: black, white, x, o or random [default: black]
    #[arg(long)]
    pub side: Option<Side>,
    /// Minutes for each player, and seconds earned with each move
    #[arg(long, value_name = "MIN+SEC")]
    pub clock: Option<TimeControl>,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Opponent")]
pub(super) struct Args {
    /// Who you play [default: person]
    #[arg(long, value_enum, ignore_case = true, value_name = "WHO")]
    vs: Option<Opponent>,
    /// The computer's strength, 0 to 10; implies --vs computer [default: 4]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    level: Option<Level>,
    /// The names of two people at this keyboard
    #[arg(long, value_name = "FIRST,SECOND", value_parser = names, conflicts_with_all = ["level", "vs_engine"])]
    names: Option<[String; 2]>,
    /// Makes the computer's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play the Gomocup engine that this command starts
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["vs", "level"])]
    vs_engine: Option<String>,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    game: GameArgs,
    /// Continue the latest unfinished game; board flags say of which kind
    #[arg(long, help_heading = "Game", conflicts_with_all = ["moves", "clock", "side", "vs", "level", "seed", "names"])]
    resume: bool,
    #[command(flatten)]
    front: FrontArgs,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let settings = Settings::load()?;
    let contest = args.game.contest(&args.board, &settings)?;
    let opponent = args.opponent(&settings)?;
    let engine = args.vs_engine.as_deref().map(Client::spawn).transpose().map_err(worded)?;
    let usual = settings.setup();
    let setup = Setup {
        opponent,
        level: args.level.unwrap_or(usual.level),
        side: args.game.side.unwrap_or(usual.side),
        seed: args.seed,
        names: args.names.clone().map(|names| names.map(Some)).unwrap_or_default(),
        engine: engine.as_ref().map(|client| client.name().to_owned()),
        ..usual
    };
    let mut front = args.front.front(&settings, setup.clone());
    // The stakes of a game against the computer depend on who plays it.
    if args.resume || opponent != Opponent::Person {
        introduce(&mut front.app);
    }
    let begun = if args.resume {
        let asked = args.board.draft(None);
        let kind = if asked == Draft::default() { "" } else { " of that kind" };
        let (path, saved) = latest(Kind::Local, |terms| asked.describes(terms), &mut front)
            .with_context(|| format!("there is no unfinished game{kind} to resume"))?;
        front.app.resume(path, saved)
    } else {
        if let Some(client) = &engine {
            client.check_rules(contest.rules()).map_err(worded)?;
        }
        // What the flags chose, the form offers again.
        let suggestion = &mut front.app.suggestion;
        suggestion.board.take_if(|_| args.board.draft(args.game.clock) != Draft::default());
        if args.vs.is_some() || args.level.is_some() || args.game.side.is_some() || engine.is_some()
        {
            (suggestion.players, suggestion.is_newcomer) = (None, false);
        }
        front.mentions_unfinished = contest.entries().is_empty();
        front.app.start(Start { contest, setup })
    };
    begun.map_err(|reason| front.words().error(reason))?;
    front.engine = engine;
    front.run()
}

/// The game to resume. Each newer file that does not open is named.
pub(super) fn latest(
    kind: Kind,
    is_wanted: impl Fn(Terms) -> bool,
    front: &mut Front,
) -> Option<(PathBuf, SavedGame)> {
    let Latest { game, passed_over } = Latest::find(kind, is_wanted);
    for error in &passed_over {
        super::note(&front.words().of(error));
    }
    // The full screen hides standard error until the end.
    if let Some(newest) = passed_over.into_iter().next().filter(|_| !front.is_plain) {
        front.app.warn(newest);
    }
    game
}

impl GameArgs {
    pub fn contest(&self, board: &BoardArgs, settings: &Settings) -> Result<Contest> {
        board.with_moves(board.draft(self.clock).over(settings.draft).contest().map_err(worded)?)
    }
}

fn names(both: &str) -> Result<[String; 2], &'static str> {
    let name = |name: &str| text::clipped(name.trim(), NAME_LENGTH);
    match <[String; 2]>::try_from(both.split(',').map(name).collect::<Vec<_>>()) {
        Ok([first, second]) if !first.is_empty() && !second.is_empty() => Ok([first, second]),
        _ => Err("two names are needed, with a comma between them"),
    }
}

impl Args {
    /// The command line, if it has nothing but a game's flags.
    pub fn given_alone() -> Option<Self> {
        #[derive(clap::Parser)]
        struct Alone {
            #[command(flatten)]
            args: Args,
        }
        let first = std::env::args_os().nth(1);
        let is_flag = first.is_none_or(|word| word.as_encoded_bytes().starts_with(b"-"));
        Some(is_flag.then(<Alone as clap::Parser>::try_parse)?.ok()?.args)
    }

    /// For a command that is the name of a game.
    pub fn of(mut self, game: Preset) -> Result<Self> {
        let other = self.board.mode.replace(game).filter(|&mode| mode != game);
        ensure!(other.is_none(), "--mode names another game than {}", game.ids[0]);
        Ok(self)
    }

    fn opponent(&self, settings: &Settings) -> Result<Opponent> {
        match self.vs.filter(|_| self.level.is_some()) {
            Some(Opponent::Person) => bail!("--level is for the computer, not --vs person"),
            Some(Opponent::Adaptive) => bail!("--vs adaptive chooses the level itself"),
            _ => {}
        }
        if self.names.is_some() {
            ensure!(self.vs.is_none_or(|vs| vs == Opponent::Person), "--names is for two people");
            return Ok(Opponent::Person);
        }
        let implied = self.vs_engine.as_ref().map(|_| Opponent::Engine);
        Ok(self.vs.or(implied).or(self.level.map(|_| Opponent::Computer)).unwrap_or(settings.vs))
    }
}
