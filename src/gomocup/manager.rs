//! The manager's end of the protocol: asking another program for moves.

use std::io;
use std::path::Path;
use std::process::ExitStatus;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::WIN;
use super::message::{PointError, TooLong, format_point, parse_point, split_word};
use super::process::{Killer, Process};
use crate::engine::Stop;
use crate::game::{Game, MoveError, Point, Rules, Stone};
use crate::text;

/// How long an engine may take to load.
pub(super) const START_TIME: Duration = Duration::from_secs(10);
/// Rapfi drops words that reach it just after its answer, as if it were still thinking.
pub(super) const PAUSE_AFTER_ANSWER: Duration = Duration::from_millis(10);
/// How long it may take to answer RESTART, before it is started afresh.
const RESTART_TIME: Duration = Duration::from_secs(2);
/// How often a wait looks at the stop flag.
const POLL: Duration = Duration::from_millis(4);
/// The most output before one answer, in bytes and in lines.
const MAX_OUTPUT: usize = 8 << 20;
const MAX_LINES: usize = 200_000;
/// The memory that an engine is told it may use, as in the Gomocup tournament.
const MEMORY: usize = 350 << 20;

#[derive(Debug)]
pub enum ClientError {
    NoEngine,
    BadCommand,
    Engine { name: String, fault: Fault },
}

/// What went wrong with an engine.
#[derive(Debug)]
pub enum Fault {
    Spawn(io::Error),
    WinLength(usize),
    Crashed(Option<ExitStatus>),
    Hung(Duration),
    Flooded,
    /// With the engine's own words.
    Refused(String),
    BadPoint(PointError),
    BadMove(MoveError),
    Stopped,
}

causes!(Fault { BadPoint(PointError), BadMove(MoveError) });

/// What an engine may spend on a move.
#[derive(Clone, Copy, Debug)]
pub struct MoveBudget {
    pub turn: Duration,
    /// The time for the whole game and what is left of it.
    pub clock: Option<(Duration, Duration)>,
    pub nodes: Option<u64>,
    /// How long past `turn` the answer is waited for.
    pub grace: Duration,
}

/// The game that a running engine has on its board.
struct EngineBoard {
    rules: Rules,
    stones: Vec<(Point, Stone)>,
    answered: Instant,
}

pub struct Manager {
    name: String,
    program: String,
    arguments: Vec<String>,
    killer: Killer,
    process: Option<Process>,
    known: Option<EngineBoard>,
    /// The last move that it was told to PLAY, which it may yet repeat.
    suggested: Option<Point>,
    /// How long the last move took, without starting up.
    thought: Duration,
}

impl Manager {
    pub fn spawn(command_line: &str) -> Result<Self, ClientError> {
        let words = split_command(command_line, cfg!(windows));
        let (program, arguments) = words.split_first().ok_or(ClientError::BadCommand)?;
        let file = Path::new(program).file_name().and_then(|name| name.to_str());
        let mut manager = Self {
            name: text::excerpt(file.unwrap_or(program)),
            program: program.clone(),
            arguments: arguments.to_vec(),
            killer: Killer::default(),
            process: None,
            known: None,
            suggested: None,
            thought: Duration::ZERO,
        };
        manager.process = Some(manager.launch().map_err(|fault| manager.error(fault))?);
        Ok(manager)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn killer(&self) -> Killer {
        self.killer.clone()
    }

    #[cfg(feature = "lab")]
    pub fn thought(&self) -> Duration {
        self.thought
    }

    /// Whether the protocol can describe the game.
    pub fn check_rules(&self, rules: Rules) -> Result<(), ClientError> {
        if rules.win() == WIN { Ok(()) } else { Err(self.error(Fault::WinLength(rules.win()))) }
    }

    /// A legal move for the side to move; `None` if stopped. After anything but a move the
    /// process is ended, so that a late answer cannot be taken for the next one.
    pub fn ask(
        &mut self,
        game: &Game,
        budget: MoveBudget,
        stop: &Stop,
    ) -> Result<Option<Point>, ClientError> {
        self.check_rules(game.position().rules())?;
        match self.request_move(game, budget, stop) {
            Ok(point) => Ok(Some(point)),
            Err(_) if stop.is_stopped() => Ok(None),
            Err(fault) => Err(self.error(fault)),
        }
    }

    fn request_move(
        &mut self,
        game: &Game,
        budget: MoveBudget,
        stop: &Stop,
    ) -> Result<Point, Fault> {
        let (position, rules) = (game.position(), game.position().rules());
        let moves = game.moves().into_iter().map(|played| (played.point, played.stone));
        let mut stones: Vec<_> = game.start().stones().chain(moves).collect();
        let own = position.next();
        let (process, follows) = self.ready(rules, &stones, own, stop)?;

        if !follows {
            discard_output(&process, rules, &mut None);
            send_terms(&process, rules, budget);
        }
        let left = budget.clock.map_or(i32::MAX as u128, |(_, left)| left.as_millis());
        process.send(&format!("INFO timeout_turn {}", budget.turn.as_millis().max(1)));
        process.send(&format!("INFO time_left {left}"));
        let start = Instant::now();
        process.send(&match stones.last() {
            None => "BEGIN".into(),
            Some(&(last, _)) if follows => format!("TURN {}", format_point(rules, last)),
            Some(_) => board_command(rules, &stones, own),
        });
        self.suggested = self.suggested.filter(|_| follows);
        let point =
            await_move(&process, rules, &mut self.suggested, budget.turn + budget.grace, stop)?;
        self.thought = start.elapsed();
        position.check(point)?;

        stones.push((point, own));
        (self.process, self.known) =
            (Some(process), Some(EngineBoard { rules, stones, answered: Instant::now() }));
        Ok(point)
    }

    /// A process that waits for a move request, and whether it knows all stones but the last.
    fn ready(
        &mut self,
        rules: Rules,
        stones: &[(Point, Stone)],
        own: Stone,
        stop: &Stop,
    ) -> Result<(Process, bool), Fault> {
        let is_alive = |process: &Process| !process.was_killed() && process.exit_status().is_none();
        let unused = match (self.process.take().filter(is_alive), self.known.take()) {
            (Some(process), Some(known)) if known.rules == rules => {
                std::thread::sleep(PAUSE_AFTER_ANSWER.saturating_sub(known.answered.elapsed()));
                // After a second answer, the engine's board may differ from ours.
                let is_in_step = !discard_output(&process, rules, &mut self.suggested);
                let same_side = known.stones.last().is_some_and(|&(_, stone)| stone == own);
                if is_in_step
                    && same_side
                    && stones
                        .split_last()
                        .is_some_and(|(last, before)| before == known.stones && last.1 != own)
                {
                    return Ok((process, true));
                }
                process.send("RESTART");
                if await_ok(&process, RESTART_TIME, stop).is_ok() {
                    return Ok((process, false));
                }
                None
            }
            (process, known) => process.filter(|_| known.is_none()),
        };
        let process = unused.map_or_else(|| self.launch(), Ok)?;
        process.send(&format!("START {}", rules.size()));
        await_ok(&process, START_TIME, stop)?;
        Ok((process, false))
    }

    fn launch(&self) -> Result<Process, Fault> {
        Process::spawn(&self.program, &self.arguments, &self.killer).map_err(Fault::Spawn)
    }

    /// The process that [`Self::spawn`] has started, and from then on a new one.
    pub(super) fn unused_process(&mut self) -> Result<Process, Fault> {
        self.process.take().map_or_else(|| self.launch(), Ok)
    }

    pub(super) fn error(&self, fault: Fault) -> ClientError {
        ClientError::Engine { name: self.name.clone(), fault }
    }
}

/// The words of a command as a Unix shell splits them; none if a quote is left open.
pub(super) fn split_command(line: &str, keeps_backslashes: bool) -> Vec<String> {
    // No argument can hold a NUL, so one can stand in for a backslash while the line is split.
    let line = if keeps_backslashes { line.replace('\\', "\0") } else { line.to_owned() };
    shlex::split(&line).unwrap_or_default().iter().map(|word| word.replace('\0', "\\")).collect()
}

/// Whether a line with this first word is no answer to a move request. Some engines say UNKNOWN
/// to an INFO key that is new to them.
fn is_remark(word: &str) -> bool {
    matches!(word, "" | "MESSAGE" | "DEBUG" | "UNKNOWN" | "OK")
}

/// Drops what the engine has printed unasked, and says whether that included an answer.
fn discard_output(process: &Process, rules: Rules, suggested: &mut Option<Point>) -> bool {
    const QUIET: Duration = Duration::from_millis(1);
    const LONGEST: Duration = Duration::from_millis(100);
    let (start, mut has_answered) = (Instant::now(), false);
    while start.elapsed() < LONGEST
        && let Ok(line) = process.receive(QUIET)
    {
        let line = line.unwrap_or_default();
        let is_echo = suggested.take_if(|point| parse_point(rules, &line) == Ok(*point)).is_some();
        has_answered |= !is_echo && !is_remark(&split_word(&line).0);
    }
    has_answered
}

fn send_terms(process: &Process, rules: Rules, budget: MoveBudget) {
    process.send(&format!("INFO rule {}", rules.rule().number()));
    process.send(&format!("INFO max_memory {MEMORY}"));
    // Some engines take a match time of 0, which means none, as no time at all.
    let whole = budget.clock.map_or(i32::MAX as u128, |(whole, _)| whole.as_millis());
    process.send(&format!("INFO timeout_match {whole}"));
    if let Some(nodes) = budget.nodes {
        process.send(&format!("INFO max_node {nodes}"));
    }
}

fn board_command(rules: Rules, stones: &[(Point, Stone)], own: Stone) -> String {
    let line = |&(point, stone): &(Point, Stone)| {
        format!("{},{}", format_point(rules, point), if stone == own { 1 } else { 2 })
    };
    format!("BOARD\n{}\nDONE", stones.iter().map(line).collect::<Vec<_>>().join("\n"))
}

fn await_ok(process: &Process, timeout: Duration, stop: &Stop) -> Result<(), Fault> {
    // Some engines greet before they are asked, so other lines are passed over.
    await_answer(process, timeout, stop, |word, line| match word {
        "OK" => Some(Ok(())),
        "UNKNOWN" => Some(Err(Fault::Refused(text::clipped(line, 100)))),
        _ => None,
    })
}

/// `suggested` is the move that the engine was last told to PLAY, if that was its last.
fn await_move(
    process: &Process,
    rules: Rules,
    suggested: &mut Option<Point>,
    timeout: Duration,
    stop: &Stop,
) -> Result<Point, Fault> {
    let mut echo = suggested.take();
    await_answer(process, timeout, stop, |word, line| match word {
        _ if is_remark(word) => None,
        "SUGGEST" => {
            Some(parse_point(rules, split_word(line).1).map_err(Fault::from).inspect(|&point| {
                process.send(&format!("PLAY {}", format_point(rules, point)));
                *suggested = Some(point);
            }))
        }
        // An engine may confirm PLAY by saying its last move again.
        _ => match parse_point(rules, line) {
            Ok(point) if echo.take() == Some(point) => None,
            answer => Some(answer.map_err(Fault::from)),
        },
    })
}

/// Reads until `answer`, given a line's first word and the line, finds one.
pub(super) fn await_answer<T>(
    process: &Process,
    timeout: Duration,
    stop: &Stop,
    mut answer: impl FnMut(&str, &str) -> Option<Result<T, Fault>>,
) -> Result<T, Fault> {
    let (start, bytes_before, mut lines) = (Instant::now(), process.bytes_read(), 0);
    while !stop.is_stopped() {
        match process.receive(POLL) {
            Ok(Ok(line)) => {
                lines += 1;
                let (word, rest) = split_word(&line);
                if word == "ERROR" {
                    return Err(Fault::Refused(text::clipped(rest, 100)));
                }
                if let Some(answer) = answer(&word, &line) {
                    return answer;
                }
            }
            // No answer is that long, but a MESSAGE may be.
            Ok(Err(TooLong)) => {}
            // A child of the engine may keep the output open after the engine has died.
            Err(RecvTimeoutError::Timeout)
                if process.exit_status().is_none_or(|status| status.success()) => {}
            Err(_) => {
                // The output closes a moment before the status is known.
                std::thread::sleep(POLL);
                return Err(Fault::Crashed(process.exit_status()));
            }
        }
        if lines > MAX_LINES || process.bytes_read() - bytes_before > MAX_OUTPUT {
            return Err(Fault::Flooded);
        }
        if start.elapsed() > timeout {
            return Err(Fault::Hung(timeout));
        }
    }
    Err(Fault::Stopped)
}
