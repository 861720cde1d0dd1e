//! Replays that were kept with their variations.

use std::io;
use std::path::PathBuf;

use super::paths;
use crate::record::{Format, Record};

/// Writes the record to a new file in the data folder's `studies`.
pub(crate) fn keep(record: &Record) -> io::Result<PathBuf> {
    let folder = paths::data_dir()?.join("studies");
    std::fs::create_dir_all(&folder)?;
    let (today, sgf) = (jiff::Zoned::now().date(), record.write(Format::Sgf).text);
    let mut number = 1;
    loop {
        let path = folder.join(format!("{today}-{number}.sgf"));
        match paths::create(&path, sgf.as_bytes()) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            written => return written.map(|()| path),
        }
    }
}
