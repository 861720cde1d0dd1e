//! Writing the file that a command names.

use std::io;
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::store::paths;

/// Writes the whole file, or leaves everything as it was.
pub(crate) fn write_file(path: &Path, bytes: &[u8], replaces: bool) -> Result<()> {
    let write = if replaces { paths::replace } else { paths::create };
    match write(path, bytes) {
        Err(why) if why.kind() == io::ErrorKind::AlreadyExists => {
            bail!("{} already exists; --force replaces it", path.display())
        }
        other => other.with_context(|| format!("cannot write {}", path.display())),
    }
}

/// Makes a write past the quota on file sizes an error. By default it kills the process, which
/// would leave a temporary file and no message.
pub(crate) fn survive_size_quota() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}
