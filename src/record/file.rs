//! The games at a path.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::Encoding;

use super::collection::{self, Origin};
use super::limits::Limit;
use super::{Collection, Hints, ReadError};

#[derive(Debug, thiserror::Error)]
#[doc(hidden)]
pub enum OpenError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Read(#[from] ReadError),
}

#[doc(hidden)]
pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The games in a file, or on standard input for `-`. `limit` is one of those on mebibytes.
#[doc(hidden)]
pub fn open(
    path: &Path,
    hints: &Hints,
    encoding: Option<&'static Encoding>,
    limit: Limit,
) -> Result<Collection, OpenError> {
    let bytes = read_bytes(path, limit)?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    Ok(collection::read_from(&bytes, Origin { stem: &stem, hints: *hints, encoding })?)
}

pub(super) fn read_bytes(path: &Path, limit: Limit) -> Result<Vec<u8>, OpenError> {
    // One byte past the limit is enough to be refused.
    let most = ((limit.most() as u64) << 20) + 1;
    let mut bytes = Vec::new();
    if is_standard_stream(path) {
        io::stdin().lock().take(most).read_to_end(&mut bytes)?;
    } else {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        limit.check_bytes(length)?;
        bytes.reserve_exact(length as usize);
        file.take(most).read_to_end(&mut bytes)?;
    }
    limit.check_bytes(bytes.len() as u64)?;
    Ok(bytes)
}
