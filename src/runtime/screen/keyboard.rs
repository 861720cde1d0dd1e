//! The thread that listens to the terminal.

use crate::runtime::{Event, Outbox};

/// Reads until the terminal is gone, which a read tells on every Unix, with or without SIGHUP.
#[cfg(unix)]
pub(super) fn listen(outbox: Outbox) -> std::io::Result<()> {
    use std::fs::File;
    use std::io::{self, ErrorKind, IsTerminal, Read};
    use std::os::fd::AsFd;
    use std::time::{Duration, Instant};

    let mut keyboard = if io::stdin().is_terminal() {
        File::from(io::stdin().as_fd().try_clone_to_owned()?)
    } else {
        File::open("/dev/tty")?
    };
    std::thread::spawn(move || {
        let mut bytes = [0; 4096];
        loop {
            match keyboard.read(&mut bytes) {
                Ok(length @ 1..) => {
                    _ = outbox.send(Event::Typed(bytes[..length].into(), Instant::now()));
                }
                // Another program may have left the terminal non-blocking.
                Err(error)
                    if matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock) =>
                {
                    std::thread::sleep(Duration::from_millis(5));
                }
                Ok(0) | Err(_) => break,
            }
        }
        outbox.send(Event::EndOfInput);
    });
    Ok(())
}

/// The Windows console gives events and not bytes.
#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps)]
pub(super) fn listen(outbox: Outbox) -> std::io::Result<()> {
    std::thread::spawn(move || {
        while crossterm::event::read().is_ok_and(|event| outbox.send(Event::Terminal(event))) {}
        outbox.send(Event::EndOfInput);
    });
    Ok(())
}
