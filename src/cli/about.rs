//! `gomoku config`, `completions` and `man`

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use super::Cli;
use crate::store::config;
use crate::{settings, text};

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Print the settings file's path, and a template for it
    Config,
    /// Print the completions for a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: Shell,
    },
    /// Print the man page
    Man,
}

impl Command {
    pub fn run(self) -> Result<()> {
        // Gathered first, as the generators panic on a closed pipe.
        let mut bytes = Vec::new();
        match self {
            Self::Config => {
                let path = text::one_line(&config::path()?.to_string_lossy());
                write!(bytes, "# {path}\n{}", settings::commented_default())?;
            }
            Self::Completions { shell } => {
                clap_complete::generate(shell, &mut Cli::command(), "gomoku", &mut bytes);
            }
            Self::Man => man_page(&mut bytes)?,
        }
        Ok(io::stdout().write_all(&bytes)?)
    }
}

/// One page for the game and all of its commands.
fn man_page(out: &mut Vec<u8>) -> io::Result<()> {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    let page = clap_mangen::Man::new(cli.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    writeln!(out, ".SH COMMANDS")?;
    for command in cli.get_subcommands() {
        writeln!(out, ".SS gomoku {}", command.get_name())?;
        verbatim(out, &command.clone().term_width(70).render_help().to_string())?;
    }
    writeln!(out, ".SH EXAMPLES")?;
    verbatim(out, super::help::EXAMPLES)
}

fn verbatim(out: &mut Vec<u8>, text: &str) -> io::Result<()> {
    writeln!(out, ".nf")?;
    for line in text.lines() {
        writeln!(out, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))?;
    }
    writeln!(out, ".fi")
}
