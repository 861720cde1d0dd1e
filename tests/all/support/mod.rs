//! The real binary in a pseudo-terminal or a pipe, with a data folder of its own.

// Each test program uses another part.
#![allow(dead_code)]

pub mod stand_ins;

use std::io::{Read, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};
use stand_ins::{KITTY_OK, PLAIN_VT};

pub const GOMOKU: &str = env!("CARGO_BIN_EXE_gomoku");

/// Long enough for a loaded machine. Only a failing test waits it out.
const PATIENCE: Duration = Duration::from_secs(30);

pub fn home() -> tempfile::TempDir {
    tempfile::tempdir().unwrap()
}

/// Splits flags as a shell does.
pub fn words(flags: &str) -> Vec<String> {
    shlex::split(flags).unwrap()
}

/// Runs `gomoku` with this standard input, and returns whether it succeeded, its output and its errors.
pub fn piped(home: &Path, flags: &str, input: impl Into<Vec<u8>>) -> (bool, String, String) {
    let mut command = assert_cmd::Command::new(GOMOKU);
    command.args(words(flags)).env("GOMOKU_HOME", home).env("LC_ALL", "C.UTF-8").timeout(PATIENCE);
    let output = command.write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

/// Polls until something outside the terminal has happened.
#[track_caller]
pub fn eventually(what: &str, mut has_happened: impl FnMut() -> bool) {
    let started = Instant::now();
    while !has_happened() {
        assert!(started.elapsed() < PATIENCE, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

pub fn word_after<'a>(screen: &'a str, label: &str) -> Option<&'a str> {
    screen.split_once(label)?.1.split_whitespace().next()
}

pub struct Output {
    pub emulator: vt100::Parser,
    pub bytes: Vec<u8>,
    /// When the last bytes came.
    pub at: Instant,
    /// How many of the bytes the emulator has had.
    shown: usize,
    is_closed: bool,
}

impl Output {
    pub fn has(&self, code: &str) -> bool {
        memchr::memmem::find(&self.bytes, code.as_bytes()).is_some()
    }

    /// Holds back a synchronized update until its end, so that no test sees half a frame.
    fn receive(&mut self, chunk: &[u8]) {
        const MODE: &[u8] = b"\x1b[?2026";
        self.at = Instant::now();
        let from = self.bytes.len().saturating_sub(MODE.len());
        let was_held = self.shown < self.bytes.len();
        self.bytes.extend(chunk);
        let switches = memchr::memmem::rfind_iter(&self.bytes[from..], MODE);
        let last_switch =
            switches.map(|at| from + at + MODE.len()).find(|&at| at < self.bytes.len());
        let end = match last_switch {
            Some(at) if self.bytes[at] == b'h' => at,
            None if was_held => self.shown,
            _ => self.bytes.len(),
        };
        self.emulator.process(&self.bytes[self.shown..end]);
        self.shown = end;
    }
}

type Keyboard = Arc<Mutex<Box<dyn Write + Send>>>;

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    pty: Option<(Box<dyn MasterPty + Send>, Keyboard)>,
    output: Arc<(Mutex<Output>, Condvar)>,
    is_hung_up: Arc<AtomicBool>,
    first_modes: String,
    pub started: Instant,
}

impl Terminal {
    /// `gomoku` with these flags at 80×24, in 256 colours and UTF-8.
    pub fn start(home: &Path, flags: &str) -> Self {
        Self::run(Self::command(home, GOMOKU, flags), 80, 24)
    }

    pub fn command(home: &Path, program: &str, flags: &str) -> CommandBuilder {
        let mut command = CommandBuilder::new(program);
        command.args(words(flags));
        command.cwd(home);
        command.env("GOMOKU_HOME", home);
        command.env("TERM", "xterm-256color");
        command.env("LC_ALL", "C.UTF-8");
        let inherited = "LANGUAGE NO_COLOR COLORTERM TMUX STY ZELLIJ TERM_PROGRAM XTERM_VERSION \
            ALACRITTY_WINDOW_ID KONSOLE_VERSION VTE_VERSION WT_SESSION";
        for variable in inherited.split(' ') {
            command.env_remove(variable);
        }
        command
    }

    pub fn run(command: CommandBuilder, cols: u16, rows: u16) -> Self {
        Self::answering(PLAIN_VT, command, cols, rows)
    }

    /// A terminal that gives these answers to each round of questions. Its cells are 10×20.
    pub fn answering(answers: &'static str, command: CommandBuilder, cols: u16, rows: u16) -> Self {
        let size = PtySize { rows, cols, pixel_width: cols * 10, pixel_height: rows * 20 };
        let pair = portable_pty::native_pty_system().openpty(size).unwrap();
        let first_modes = modes(&*pair.master);
        let (mut reader, writer) =
            (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
        let writer = Arc::new(Mutex::new(writer));
        let answerer = Arc::downgrade(&writer);
        let emulator = vt100::Parser::new(rows, cols, 0);
        let output =
            Output { emulator, bytes: Vec::new(), at: Instant::now(), shown: 0, is_closed: false };
        let output = Arc::new((Mutex::new(output), Condvar::new()));
        let is_hung_up = Arc::new(AtomicBool::new(false));
        let (shared, stops) = (output.clone(), is_hung_up.clone());
        std::thread::spawn(move || {
            let mut chunk = [0; 8192];
            loop {
                let length = reader.read(&mut chunk).unwrap_or(0);
                let asks = |code| memchr::memmem::find(&chunk[..length], code).is_some();
                if asks("\x1b[c".as_bytes())
                    && let Some(writer) = answerer.upgrade()
                {
                    let ok = if asks("a=q".as_bytes()) { KITTY_OK } else { "" };
                    let answers = answers.replace(KITTY_OK, ok);
                    let _ = writer.lock().unwrap().write_all(answers.as_bytes());
                }
                let mut output = shared.0.lock().unwrap();
                output.receive(&chunk[..length]);
                output.is_closed = length == 0 || stops.load(Ordering::SeqCst);
                shared.1.notify_all();
                if output.is_closed {
                    return;
                }
            }
        });
        let started = Instant::now();
        let child = pair.slave.spawn_command(command).unwrap();
        Self { child, pty: Some((pair.master, writer)), output, is_hung_up, first_modes, started }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        let (_, writer) = self.pty.as_mut().unwrap();
        writer.lock().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Types each point at the `:` prompt.
    pub fn play(&mut self, points: &str) -> &mut Self {
        points
            .split_whitespace()
            .fold(self, |terminal, point| terminal.send(&format!(":{point}\r")))
    }

    /// Quits, and says yes if asked.
    #[track_caller]
    pub fn quit(&mut self) -> &mut Self {
        let asks = |output: &Output| output.emulator.screen().contents().contains("Quit?");
        self.send("q")
            .wait_until("the end or a question", |output| output.is_closed || asks(output));
        if asks(&self.output()) { self.send("y") } else { self }
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.output().emulator.screen_mut().set_size(rows.max(2), cols.max(2));
        self.pty.as_ref().unwrap().0.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn output(&self) -> MutexGuard<'_, Output> {
        self.output.0.lock().unwrap()
    }

    pub fn screen(&self) -> String {
        self.output().emulator.screen().contents()
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&Output) -> bool) -> &mut Self {
        let waited = self.output.1.wait_timeout_while(self.output(), PATIENCE, |output| {
            !holds(output) && !output.is_closed
        });
        let has_held = holds(&waited.unwrap().0);
        assert!(has_held, "waited in vain for {what}:\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |output| output.emulator.screen().contents().contains(text))
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// The processor time of all threads, where Linux tells it.
    pub fn cpu_time(&self) -> Duration {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.pid())).into_iter().flatten();
        let nanos = threads.flatten().filter_map(|thread| {
            let stats = std::fs::read_to_string(thread.path().join("schedstat")).ok()?;
            stats.split(' ').next()?.parse::<u64>().ok()
        });
        Duration::from_nanos(nanos.sum())
    }

    /// The word that follows `label` on the screen.
    #[track_caller]
    pub fn word_after(&mut self, label: &str) -> String {
        let word = |output: &Output| {
            word_after(&output.emulator.screen().contents(), label).map(str::to_owned)
        };
        self.wait_until(label, |output| word(output).is_some());
        word(&self.output()).unwrap()
    }

    #[cfg(unix)]
    pub fn signal(&mut self, signal: rustix::process::Signal) -> &mut Self {
        let pid = rustix::process::Pid::from_raw(self.pid() as i32).unwrap();
        rustix::process::kill_process(pid, signal).unwrap();
        self
    }

    /// Closes the terminal, as closing its window does.
    pub fn hang_up(&mut self) {
        self.is_hung_up.store(true, Ordering::SeqCst);
        // The reading thread lets go of its end after the next output, which Ctrl-L causes.
        self.send("\x0c").wait_until("the reader to stop", |output| output.is_closed);
        self.pty = None;
    }

    /// Waits for the end of the process and of its output.
    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        self.wait_until("the program to end", |output| output.is_closed);
        eventually("the program to end", || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap()
    }

    /// Whether echo, the cursor, the main screen, the mouse and pasting are as they were.
    pub fn is_restored(&self) -> bool {
        let output = self.output();
        let screen = output.emulator.screen();
        modes(&*self.pty.as_ref().unwrap().0) == self.first_modes
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            #[cfg(unix)]
            self.signal(rustix::process::Signal::KILL);
            #[cfg(not(unix))]
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

#[cfg(unix)]
fn modes(master: &dyn MasterPty) -> String {
    format!(
        "{:?}",
        master.get_termios().map(|modes| (
            modes.input_flags,
            modes.output_flags,
            modes.local_flags
        ))
    )
}

#[cfg(not(unix))]
fn modes(_: &dyn MasterPty) -> String {
    String::new()
}
