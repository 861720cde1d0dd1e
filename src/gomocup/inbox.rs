//! A manager's commands, read ahead of the search so that END and STOP can end it.

use std::io::{self, BufReader, Read};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use super::message::{self, TooLong, split_word};
use crate::engine::Stop;

/// How long searches go on after END, so that a script piped in whole gets real answers.
const TIME_AFTER_END: Duration = Duration::from_millis(400);
/// The most memory for lines that wait for their turn, in bytes.
const MAX_BACKLOG: usize = 8 << 20;

pub type Received = Result<String, TooLong>;

/// The lines before END or the end of the input, each with the flag for a search that it starts.
/// The next STOP or YXSTOP raises that flag at once, and the end raises it shortly after.
pub fn commands(
    input: impl Read + Send + 'static,
) -> io::Result<impl Iterator<Item = (Received, Stop)>> {
    let cost = |line: &Received| 64 + line.as_ref().map_or(0, String::len);
    let (sender, receiver) = mpsc::channel();
    let backlog = Arc::new(AtomicUsize::new(0));
    let waiting = backlog.clone();
    thread::Builder::new().spawn(move || {
        let is = |line: &Received, word| line.as_ref().is_ok_and(|line| split_word(line).0 == word);
        let mut stop = Stop::default();
        let lines = message::lines(BufReader::new(input)).filter(|line| line.as_deref() != Ok(""));
        for line in lines.take_while(|line| !is(line, "END")) {
            if is(&line, "STOP") || is(&line, "YXSTOP") {
                std::mem::take(&mut stop).stop();
                continue;
            }
            waiting.fetch_add(cost(&line), Ordering::Relaxed);
            if sender.send((line, stop.clone())).is_err() {
                return;
            }
            // END may be among the unread lines, so a search must not hold them up for long.
            let mut held = Duration::ZERO;
            while waiting.load(Ordering::Relaxed) > MAX_BACKLOG {
                const STEP: Duration = Duration::from_millis(1);
                thread::sleep(STEP);
                held += STEP;
                if held > TIME_AFTER_END {
                    stop.stop();
                }
            }
        }
        drop(sender);
        thread::sleep(TIME_AFTER_END);
        stop.stop();
    })?;
    Ok(receiver.into_iter().inspect(move |(line, _)| {
        backlog.fetch_sub(cost(line), Ordering::Relaxed);
    }))
}
