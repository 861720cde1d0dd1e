//! Standard input, a line at a time.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Sender};

use crate::runtime::{Event, Outbox};

/// Reads one line for each request, so that a flood of input costs no memory.
pub(super) fn read_lines(outbox: Outbox) -> Sender<()> {
    const MOST_BYTES: u64 = 1024;
    let (requests, wanted) = mpsc::channel();
    std::thread::spawn(move || {
        let mut input = io::stdin().lock();
        for () in wanted {
            let mut line = Vec::new();
            let read = input.by_ref().take(MOST_BYTES).read_until(b'\n', &mut line);
            if !matches!(read, Ok(1..)) {
                break;
            }
            let is_cut = line.len() as u64 == MOST_BYTES && !line.ends_with(b"\n");
            let mut line = encoding_rs::UTF_8.decode_with_bom_removal(&line).0.into_owned();
            if is_cut {
                let _ = input.skip_until(b'\n');
                line.push_str("..");
            }
            outbox.send(Event::Line(line));
        }
        outbox.send(Event::EndOfInput);
    });
    requests
}
