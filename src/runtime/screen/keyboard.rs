//! The threads that listen to the terminal.

use std::io::{self, Write};

use crossterm::event;

use crate::runtime::{Event, Outbox};

/// Prints two symbols of doubtful width and asks where the cursor is then.
/// The first frame does not wait for the answer, and wipes them.
pub(super) fn ask_for_width() -> io::Result<()> {
    io::stdout().write_all("\x1b[H◇─\x1b[6n".as_bytes())
}

pub(super) fn listen(outbox: &Outbox, has_asked: bool) {
    #[cfg(unix)]
    unix::watch_for_hangup(outbox.clone());
    let outbox = outbox.clone();
    std::thread::spawn(move || {
        #[cfg(unix)]
        if has_asked && let Some(is_wide) = unix::measured_width() {
            outbox.send(Event::Measured { is_wide });
        }
        #[cfg(not(unix))]
        let _ = has_asked;
        while event::read().is_ok_and(|event| outbox.send(Event::Terminal(event))) {}
        outbox.send(Event::EndOfInput);
    });
}

#[cfg(unix)]
mod unix {
    use std::fs::File;
    use std::io::{self, IsTerminal};
    use std::os::fd::{AsFd, OwnedFd};
    use std::time::Duration;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    use crate::runtime::{Event, Outbox};

    /// The terminal that crossterm reads.
    fn keyboard() -> io::Result<OwnedFd> {
        if io::stdin().is_terminal() {
            io::stdin().as_fd().try_clone_to_owned()
        } else {
            File::open("/dev/tty").map(Into::into)
        }
    }

    fn wait(keyboard: &OwnedFd, wanted: PollFlags, seconds: Option<i64>) -> PollFlags {
        let mut watched = [PollFd::new(keyboard, wanted)];
        let timeout = seconds.map(|tv_sec| Timespec { tv_sec, tv_nsec: 0 });
        let _ = rustix::io::retry_on_intr(|| poll(&mut watched, timeout.as_ref()));
        watched[0].revents()
    }

    /// Crossterm spins on a terminal that has closed, and SIGHUP does not reach every process.
    pub fn watch_for_hangup(outbox: Outbox) {
        let Ok(keyboard) = keyboard() else { return };
        std::thread::spawn(move || {
            if wait(&keyboard, PollFlags::empty(), None).intersects(PollFlags::HUP | PollFlags::ERR)
            {
                outbox.send(Event::EndOfInput);
            }
        });
    }

    /// Whether the symbols were wide, if the terminal has answered before the first key.
    ///
    /// Crossterm keeps the answer to itself, and its way to ask holds up the keys for two
    /// seconds where none comes. So it is asked only after input that gave no event: the answer.
    pub fn measured_width() -> Option<bool> {
        let keyboard = keyboard().ok()?;
        let has_input = |seconds| wait(&keyboard, PollFlags::IN, Some(seconds)) == PollFlags::IN;
        if !has_input(2) || crossterm::event::poll(Duration::from_millis(2)).ok()? || has_input(0) {
            return None;
        }
        crossterm::cursor::position().ok().map(|(column, _)| column > 2)
    }
}
