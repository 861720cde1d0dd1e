//! Another program as an analyst, in Yixin's dialect of the protocol.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::WIN;
use super::manager::{ClientError, Fault, Manager, PAUSE_AFTER_ANSWER, START_TIME, await_answer};
use super::message::{format_point, parse_point};
use super::process::Process;
use super::thoughts::Thoughts;
use crate::engine::{Analysis, Stop};
use crate::game::{Point, Position, Rule, Rules, Stone};
use crate::text;

/// In milliseconds. The search is ended by YXSTOP, since an engine would save some of its time.
const NO_LIMIT: u32 = 100_000_000;
/// How long an engine may take to answer that.
const STOP_TIME: Duration = Duration::from_secs(5);

pub struct Request<'a> {
    pub position: &'a Position,
    pub blocked: &'a [Point],
    pub lines: usize,
    pub time: Option<Duration>,
}

pub struct Adviser {
    command_line: String,
    /// What it calls itself, or else its file's name.
    name: Arc<str>,
    threads: usize,
    memory: usize,
    manager: Option<Manager>,
    /// The process, once it has been started on a board.
    ready: Option<(Process, Rules)>,
}

impl Adviser {
    /// `memory` is in bytes.
    pub fn new(command_line: String, threads: usize, memory: usize) -> Self {
        Self { command_line, name: "".into(), threads, memory, manager: None, ready: None }
    }

    /// Reports each depth with the engine's name, and says whether there was any. The program is
    /// started by the first call, and again after an error.
    pub fn analyse(
        &mut self,
        request: &Request,
        stop: &Stop,
        report: impl FnMut(&Arc<str>, &Analysis),
    ) -> Result<bool, ClientError> {
        let rules = request.position.rules();
        let Some(board) = board_command(request.position).filter(|_| rules.win() == WIN) else {
            return Ok(false);
        };
        let mut manager =
            self.manager.take().map_or_else(|| Manager::spawn(&self.command_line), Ok)?;
        let process = match self.ready.take().filter(|(_, own)| *own == rules) {
            Some((process, _)) => Ok(process),
            None => self.start(&mut manager, rules),
        };
        let heard = process.and_then(|process| self.listen(process, request, &board, stop, report));
        heard.map_err(|fault| manager.error(fault)).inspect(|_| self.manager = Some(manager))
    }

    fn listen(
        &mut self,
        process: Process,
        &Request { position, blocked, lines, time }: &Request,
        board: &str,
        stop: &Stop,
        mut report: impl FnMut(&Arc<str>, &Analysis),
    ) -> Result<bool, Fault> {
        let rules = position.rules();
        let blocks: Vec<_> = blocked.iter().map(|&it| format_point(rules, it) + "\n").collect();
        process.send(&format!(
            "INFO time_left {NO_LIMIT}\n{board}\nYXBLOCKRESET\nYXBLOCK\n{}DONE\nYXNBEST {lines}",
            blocks.concat()
        ));

        let (mut thoughts, mut has_told) = (Thoughts::new(position, blocked, lines), false);
        let mut tell = |analysis: Option<Analysis>| {
            if let Some(analysis) = analysis {
                report(&self.name, &analysis);
                has_told = true;
            }
        };
        let (mut deadline, mut is_stopping) = (time.map(|time| Instant::now() + time), false);
        loop {
            let left =
                deadline.map_or(Duration::MAX, |at| at.saturating_duration_since(Instant::now()));
            let stop = if is_stopping { &Stop::default() } else { stop };
            let next = |_: &str, line: &str| Some(Ok(line.to_owned()));
            // An engine that never pauses must be stopped on time too.
            let heard = if left.is_zero() {
                Err(Fault::Hung(left))
            } else {
                await_answer(&process, left, stop, next)
            };
            match heard {
                Ok(line) if parse_point(rules, &line).is_ok() || line == "-1,-1" => break,
                Ok(line) if line.starts_with("UNKNOWN") && line.contains("YX") => {
                    return Err(Fault::Refused(text::clipped(&line, 100)));
                }
                Ok(line) => tell(thoughts.hear(&line)),
                Err(Fault::Hung(_) | Fault::Stopped) if !is_stopping => {
                    process.send("YXSTOP");
                    (deadline, is_stopping) = (Some(Instant::now() + STOP_TIME), true);
                }
                Err(Fault::Hung(_)) => return Err(Fault::Hung(STOP_TIME)),
                Err(fault) => return Err(fault),
            }
        }
        tell(thoughts.finish());
        std::thread::sleep(PAUSE_AFTER_ANSWER);
        self.ready = Some((process, rules));
        Ok(has_told)
    }

    fn start(&mut self, manager: &mut Manager, rules: Rules) -> Result<Process, Fault> {
        let process = manager.unused_process()?;
        self.name = manager.name().into();
        // The dialect has a number of its own for renju.
        let rule = if rules.rule() == Rule::Renju { 2 } else { rules.rule().number() };
        process.send(&format!(
            "ABOUT\nYXSHOWINFO\nINFO rule {rule}\nINFO thread_num {}\nINFO hash_size {}\n\
             INFO timeout_turn {NO_LIMIT}\nINFO timeout_match {NO_LIMIT}\nINFO show_detail 3\nSTART {}",
            self.threads,
            self.memory >> 10,
            rules.size()
        ));
        await_answer(&process, START_TIME, &Stop::default(), |word, line| {
            let named = line.strip_prefix("name=\"").and_then(|rest| rest.split('"').next());
            if let Some(name) = named.map(str::trim).filter(|name| !name.is_empty()) {
                self.name = text::clipped(name, 24).into();
            }
            (word == "OK").then_some(Ok(()))
        })?;
        Ok(process)
    }
}

/// The stones in turn, from which an engine tells the colours. `None` if their numbers do not fit.
fn board_command(position: &Position) -> Option<String> {
    let mut stones: Vec<_> = position.stones().collect();
    let (mut command, mut turn) = (String::from("YXBOARD\n"), Stone::Black);
    while !stones.is_empty() {
        let (point, _) = stones.remove(stones.iter().position(|&(_, stone)| stone == turn)?);
        let owner = if turn == position.next() { ",1\n" } else { ",2\n" };
        command.extend([&format_point(position.rules(), point), owner]);
        turn = turn.opponent();
    }
    (turn == position.next()).then(|| command + "DONE")
}
