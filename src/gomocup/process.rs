//! A child process that talks in lines, never blocks us, and does not outlive us.

use std::io::{self, BufReader, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::message::{self, TooLong};

/// Ends an engine's current process, and all that it started, from any thread.
#[derive(Clone, Default)]
pub struct Killer(Arc<Mutex<Option<Family>>>);

impl Killer {
    pub fn kill(&self) {
        self.family().take();
    }

    fn family(&self) -> MutexGuard<'_, Option<Family>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// An engine and its descendants. Dropping it ends them.
struct Family {
    engine: Child,
    /// Leads their process group, and ends it if we die without a word.
    #[cfg(unix)]
    guard: Option<Child>,
}

impl Family {
    #[cfg(unix)]
    fn spawn(command: &mut Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;

        // The guard's input closes however we end, even by SIGKILL.
        let mut guard = Command::new("/bin/sh");
        guard.args(["-c", "trap '' HUP INT TERM; read _; kill -s KILL 0"]).process_group(0);
        let guard =
            guard.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok();
        match command.process_group(guard.as_ref().map_or(0, |guard| guard.id() as i32)).spawn() {
            Ok(engine) => Ok(Self { engine, guard }),
            Err(error) => {
                if let Some(mut guard) = guard {
                    end(&mut guard);
                }
                Err(error)
            }
        }
    }

    #[cfg(not(unix))]
    fn spawn(command: &mut Command) -> io::Result<Self> {
        Ok(Self { engine: command.spawn()? })
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let leader = Pid::from_child(self.guard.as_ref().unwrap_or(&self.engine));
            let _ = kill_process_group(leader, Signal::KILL);
            self.guard.iter_mut().for_each(end);
        }
        end(&mut self.engine);
    }
}

/// Either call fails only if the child is gone already.
fn end(child: &mut Child) {
    let _ = child.kill();
    let _ = child.wait();
}

pub struct Process {
    killer: Killer,
    input: Sender<String>,
    output: Receiver<Result<String, TooLong>>,
}

impl Process {
    /// Starts a program. Only one process at a time may use the `killer`.
    pub fn spawn(program: &str, arguments: &[String], killer: &Killer) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut family = Family::spawn(&mut command)?;
        let pipes = family.engine.stdin.take().zip(family.engine.stdout.take());
        let (mut stdin, stdout) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;

        let (input, to_write) = mpsc::channel::<String>();
        thread::Builder::new()
            .spawn(move || to_write.iter().all(|text| stdin.write_all(text.as_bytes()).is_ok()))?;
        let (read, output) = mpsc::sync_channel(256);
        thread::Builder::new().spawn(move || {
            message::lines(BufReader::new(stdout)).all(|line| read.send(line).is_ok())
        })?;
        *killer.family() = Some(family);
        Ok(Self { killer: killer.clone(), input, output })
    }

    /// Sends a line. A process that is gone shows in [`Self::receive`].
    pub fn send(&self, line: &str) {
        let _ = self.input.send(format!("{line}\n"));
    }

    pub fn receive(&self, wait: Duration) -> Result<Result<String, TooLong>, RecvTimeoutError> {
        self.output.recv_timeout(wait)
    }

    /// How the process ended, if it did by itself.
    pub fn exit_status(&self) -> Option<ExitStatus> {
        self.killer.family().as_mut()?.engine.try_wait().ok()?
    }

    pub fn was_killed(&self) -> bool {
        self.killer.family().is_none()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.killer.kill();
    }
}
