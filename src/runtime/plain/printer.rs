//! Lines and prompts on standard output.

use std::io::{self, Write};

use crate::text;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Prompt {
    Due,
    /// Printed, and its line ended.
    Given,
    /// Printed, and the person types on the same line.
    Open,
}

pub(super) struct Printer {
    /// Whether what the person types shows after the prompt, and ends its line.
    is_echoed: bool,
    prompt: Prompt,
    pub last_line: String,
}

impl Printer {
    pub fn new(is_echoed: bool) -> Self {
        Self { is_echoed, prompt: Prompt::Due, last_line: String::new() }
    }

    pub fn say(&mut self, lines: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if std::mem::replace(&mut self.prompt, Prompt::Due) == Prompt::Open {
            writeln!(out)?;
        }
        for line in lines.lines() {
            self.last_line = text::one_line(line);
            writeln!(out, "{}", self.last_line)?;
        }
        out.flush()
    }

    /// Asks for a line, unless that was the last thing done.
    pub fn ask(&mut self, prompt: &str) -> io::Result<()> {
        if self.prompt != Prompt::Due {
            return Ok(());
        }
        if self.is_echoed {
            write!(io::stdout(), "{} ", text::one_line(prompt))?;
            self.prompt = Prompt::Open;
        } else {
            self.say(prompt)?;
            self.prompt = Prompt::Given;
        }
        io::stdout().flush()
    }

    /// A line has been typed.
    pub fn heard(&mut self) {
        self.prompt = Prompt::Due;
    }
}
