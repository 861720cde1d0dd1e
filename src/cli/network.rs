//! `gomoku host`, `join` and `watch`

use std::io::{self, BufRead, Read, Write};

use anyhow::{Context, Result, bail, ensure};

use super::board_args::BoardArgs;
use super::front::FrontArgs;
use super::play::{GameArgs, NEW_GAME_FLAGS, latest};
use crate::app::{Opponent, Setup, Start};
use crate::game::{Contest, Rules};
use crate::settings::Settings;
use crate::store::latest::Kind;
use crate::words::{Words, say};

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Network")]
pub(super) struct HostArgs {
    /// Let a friend join from anywhere, through a relay
    #[arg(long, conflicts_with_all = ["listen", "code", "resume"])]
    online: bool,
    /// Your own iroh-relay; implies --online [default: the public relays of n0]
    #[arg(long, value_name = "URL", conflicts_with_all = ["listen", "code", "resume"])]
    relay: Option<String>,
    /// Where to listen; port 0 picks a free one [default: port 19019 of every address]
    #[arg(long, value_name = "ADDR:PORT")]
    listen: Option<String>,
    /// The name that the other side sees [default: Host]
    #[arg(long)]
    name: Option<String>,
    /// The code to join with [default: a random one]
    #[arg(long)]
    code: Option<String>,
    /// Continue the latest unfinished game that was hosted here, with its address and codes
    #[arg(long, conflicts_with_all = NEW_GAME_FLAGS)]
    resume: bool,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    front: FrontArgs,
}

#[derive(Debug, clap::Args)]
pub(super) struct JoinArgs {
    /// The digits of an online game, or the host's name or address
    #[arg(value_name = "CODE|HOST[:PORT]", required = true)]
    address: Vec<String>,
    /// The relay that an online game is on [default: the public relays of n0]
    #[arg(long, value_name = "URL", conflicts_with = "code")]
    relay: Option<String>,
    /// With an address, the code that the host shows [default: ask]
    #[arg(long)]
    code: Option<String>,
    /// The name that the other side sees [default: Guest]
    #[arg(long)]
    name: Option<String>,
    #[command(flatten)]
    front: FrontArgs,
}

pub(super) fn host(args: &HostArgs) -> Result<()> {
    let settings = Settings::load()?;
    let usual = settings.setup();
    let setup = Setup {
        opponent: Opponent::Host,
        side: args.game.side.unwrap_or(usual.side),
        name: args.name.clone().or(usual.name.clone()),
        address: args.listen.clone(),
        code: args.code.clone(),
        is_online: args.online || args.relay.is_some(),
        relay: args.relay.clone().or(usual.relay.clone()),
        ..usual
    };
    let mut front = args.front.front(&settings, setup.clone());
    let begun = if args.resume {
        let (path, saved) = latest(Kind::Hosted, |_| true, &mut front)
            .context("there is no unfinished hosted game to resume")?;
        front.app.resume_hosting(path, saved)
    } else {
        front.app.start(Start { contest: args.game.contest(&args.board, &settings)?, setup })
    };
    begun.map_err(|reason| front.words().error(reason))?;
    front.run()
}

/// `role` is [`Opponent::Join`] or [`Opponent::Watch`].
pub(super) fn join(args: &JoinArgs, role: Opponent) -> Result<()> {
    let settings = Settings::load()?;
    let usual = settings.setup();
    let mut setup = Setup {
        opponent: role,
        name: args.name.clone().or(usual.name.clone()),
        // Digits that are read out get typed with spaces.
        address: Some(args.address.join(" ")),
        relay: args.relay.clone().or(usual.relay.clone()),
        ..usual
    };
    setup.code = match (setup.uses_relay(), &args.code, &args.relay) {
        (true, None, _) => None,
        (true, Some(_), _) => {
            bail!("the digits of an online game are its whole code, so it takes no --code")
        }
        (false, _, Some(_)) => {
            bail!("--relay is for the code of an online game, not for an address")
        }
        (false, Some(code), None) => Some(code.clone()),
        (false, None, None) => Some(ask_for_code(args.front.words())?),
    };
    let mut front = args.front.front(&settings, setup.clone());
    let start = Start { contest: Contest::casual(Rules::GOMOKU), setup };
    front.app.start(start).map_err(|reason| front.words().error(reason))?;
    front.run()
}

fn ask_for_code(words: Words) -> Result<String> {
    write!(io::stderr(), "{} ", say!(words, "prompt-code"))?;
    let mut code = String::new();
    io::stdin().lock().take(1024).read_line(&mut code).context("cannot read the code")?;
    ensure!(!code.trim().is_empty(), "no code was given");
    Ok(code.trim().to_owned())
}
