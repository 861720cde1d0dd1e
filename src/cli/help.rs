//! The program's help. `-h` fits a window, and `--help` has everything.

use std::fmt::Write;

use clap::builder::StyledStr;

pub(super) const EXAMPLES: &str = "  \
  gomoku                        Two players, 19x19; press ? for the keys
  gomoku tictactoe              Tic-tac-toe
  gomoku --level 3              Against the computer
  gomoku -m renju --clock 5+3   Renju, with five minutes each
  gomoku --resume               Continue the latest unfinished game
  gomoku puzzle --lesson        Learn the game
";

const FOR_ENGINE_AUTHORS: [&str; 3] = ["engine", "bench", "lab"];
const ONLY_IN_LONG_HELP: [&str; 6] = ["tictactoe", "renju", "book", "merge", "completions", "man"];

/// The flags that `-h` shows, each with a line that fits it.
const MAIN_FLAGS: [(&str, &str); 7] = [
    ("mode", "gomoku, tictactoe, renju or swap2"),
    ("level", "Play the computer, from 0 to 10"),
    ("size", "Rows and columns of the board, 3 to 26"),
    ("win", "Stones in a row that win"),
    ("resume", "Continue the latest unfinished game"),
    ("lang", "en, zh, ja, ko, ru or de"),
    ("screen_reader", "Play line by line, with each move in words"),
];

/// Clap knows one list of commands, so they are hidden from it and listed here.
pub(super) fn with_help(cli: clap::Command, is_short: bool) -> clap::Command {
    let (heading, literal) = (*cli.get_styles().get_header(), *cli.get_styles().get_literal());
    let (mut for_players, mut for_authors) = (String::new(), String::new());
    for command in cli.get_subcommands() {
        let (name, about) = (command.get_name(), command.get_about().cloned().unwrap_or_default());
        if is_short && ONLY_IN_LONG_HELP.contains(&name) {
            continue;
        }
        let is_for_authors = FOR_ENGINE_AUTHORS.contains(&name);
        let list = if is_for_authors { &mut for_authors } else { &mut for_players };
        let _ = writeln!(list, "  {literal}{name:<11}{literal:#}  {about}");
    }
    let options = if is_short {
        format!("{heading}Options{heading:#} (--help lists all):\n{{options}}")
    } else {
        "{all-args}".to_owned()
    };
    let template = format!(
        "{{about}}\n\n\
         {heading}Examples:{heading:#}\n{EXAMPLES}\n\
         {{usage-heading}} {{usage}}\n\n\
         {heading}Commands:{heading:#}\n{for_players}\n\
         {heading}For engine authors:{heading:#}\n{for_authors}\n\
         {options}"
    );
    let shorten = |flag: clap::Arg| match MAIN_FLAGS.iter().find(|(id, _)| flag.get_id() == id) {
        Some((_, line)) => {
            let has_values = flag.get_action().takes_values();
            flag.help(line).hide_possible_values(has_values)
        }
        None => flag.hide_short_help(true),
    };
    let cli = if is_short { cli.mut_args(shorten) } else { cli };
    cli.mut_subcommands(|command| command.hide(true))
        .override_usage("gomoku [COMMAND] [OPTIONS]")
        .help_template(StyledStr::from(template))
}
