//! Arguments to a call. Public only so that the binaries can reach it.

mod about;
mod board_args;
mod book;
mod engine;
mod explore;
mod files;
mod front;
mod help;
mod language;
mod network;
mod open;
mod play;
mod puzzle;
mod review;
mod stats;
mod study;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser};

use crate::app::{Opponent, Preset};
use crate::text;
use crate::words::worded;

/// Gomoku, renju and tic-tac-toe for the terminal
#[derive(Debug, Parser)]
#[command(name = "gomoku", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Play at this keyboard, as without a command
    Play(play::Args),
    /// Play tic-tac-toe
    #[command(name = "tictactoe", mut_arg("mode", |arg| arg.hide(true)))]
    TicTacToe(play::Args),
    /// Play renju
    #[command(mut_arg("mode", |arg| arg.hide(true)))]
    Renju(play::Args),
    /// Wait for a friend to join over the network
    Host(network::HostArgs),
    /// Join a friend's game
    Join(network::JoinArgs),
    /// Look on at a game over the network
    Watch(network::JoinArgs),
    /// Step through a game file
    Open(open::Args),
    /// Set up, annotate, analyse and practise positions
    Study(study::Args),
    /// Grow, show, import and export the book of analysis
    #[command(subcommand)]
    Book(book::Command),
    /// Mark the mistakes of your last game, or of a file
    Review(review::Args),
    /// See what was played from a position, in files of games
    Explore(explore::Args),
    /// Solve puzzles, built in or from a file, or take the course
    Puzzle(puzzle::Args),
    /// Show your ratings and your progress
    Stats(stats::Args),
    #[command(flatten)]
    Files(files::Command),
    #[command(flatten)]
    Engine(engine::Command),
    #[command(flatten)]
    About(about::Command),
}

/// Runs the `gomoku` command.
pub fn main() -> ExitCode {
    // Describing every subcommand to clap takes longer than drawing the first frame.
    if let Some(play) = play::Args::given_alone() {
        return report(run(Cli { command: None, play }));
    }
    let is_short = std::env::args_os().any(|word| word == "-h");
    let matches = help::with_help(Cli::command(), is_short).try_get_matches();
    match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => report(run(cli)),
        Err(error) if error.use_stderr() => {
            note(&usage_error(&error));
            ExitCode::from(2)
        }
        Err(help) => report(help.print().map_err(Into::into)),
    }
}

/// Runs the `pbrain-gomoku` command, which is `gomoku engine`.
pub fn pbrain_main() -> ExitCode {
    report(engine::serve())
}

fn run(cli: Cli) -> Result<()> {
    files::survive_size_quota();
    match cli.command {
        Some(Command::Files(command)) => command.run(),
        Some(Command::Engine(command)) => command.run(),
        Some(Command::Host(args)) => network::host(&args),
        Some(Command::Join(args)) => network::join(&args, Opponent::Join),
        Some(Command::Watch(args)) => network::join(&args, Opponent::Watch),
        Some(Command::Open(args)) => open::run(&args),
        Some(Command::Study(args)) => study::run(&args),
        Some(Command::Book(command)) => command.run(),
        Some(Command::Review(args)) => review::run(&args),
        Some(Command::Explore(args)) => explore::run(&args),
        Some(Command::Puzzle(args)) => puzzle::run(&args),
        Some(Command::Stats(args)) => stats::run(&args),
        Some(Command::About(command)) => command.run(),
        Some(Command::Play(args)) => play::run(&args),
        Some(Command::TicTacToe(args)) => play::run(&args.of(Preset::TIC_TAC_TOE)?),
        Some(Command::Renju(args)) => play::run(&args.of(Preset::RENJU)?),
        None => play::run(&cli.play),
    }
}

fn report(result: Result<()>) -> ExitCode {
    let is_closed_pipe = |cause: &(dyn std::error::Error + 'static)| {
        let kind = cause.downcast_ref().map(io::Error::kind);
        kind == Some(io::ErrorKind::BrokenPipe)
    };
    match result {
        Err(error) if !error.chain().any(is_closed_pipe) => {
            note(&format!("{error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// One line on standard error, apart from the output.
fn note(message: &str) {
    // With standard error gone too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "gomoku: {}", text::one_line(message));
}

/// A line on a terminal's standard error that the next one replaces. An empty one clears it.
fn show_progress(line: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{}\r", text::padded(&text::clipped(line, 72), 72));
    }
}

/// Clap's message and its tip on one line, without the usage text.
fn usage_error(error: &clap::Error) -> String {
    let rendered = error.render().to_string();
    let lines: Vec<_> = rendered
        .lines()
        .map(str::trim)
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more information"))
        .filter(|line| !line.is_empty())
        .collect();
    let message = lines.join(" ").replace(" tip: ", "; ");
    text::clipped(message.trim_start_matches("error: "), 300)
}
