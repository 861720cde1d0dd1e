//! What a file held before each save, kept where only its owner can read it.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::time::SystemTime;

use super::{Home, Listed, Location, files_in, read};
use crate::store::paths::{self, Access, Staged};

pub(in crate::store) const MOST_VERSIONS: usize = 20;
/// Of one file's versions together. Its first and its latest stay, however large they are.
const MOST_BYTES: u64 = 256 << 20;

/// A folder of numbered copies of one file.
pub(super) struct Versions {
    parent: PathBuf,
    folder: PathBuf,
}

impl Versions {
    pub fn of(home: &Home, file: &Location) -> io::Result<Self> {
        let parent = home.folder("versions")?;
        // Our own studies go by their names, so that the whole folder can be moved.
        let path = file.real.file_name().filter(|_| file.is_own).unwrap_or(file.real.as_os_str());
        let name: String = super::name_of(&file.real).chars().take(40).collect();
        let folder =
            parent.join(format!("{name}-{:08x}", crc32fast::hash(path.as_encoded_bytes())));
        Ok(Self { parent, folder })
    }

    /// The latest first.
    pub fn list(&self) -> Vec<Listed> {
        let mut versions = files_in(Ok(self.folder.clone()));
        versions.retain(|version| number(version).is_some());
        versions.sort_by_key(|version| std::cmp::Reverse(number(version)));
        versions
    }

    /// Adds what the file has held since `saved`, and drops what is then past the limits.
    pub fn keep(&self, bytes: &[u8], saved: SystemTime) -> io::Result<()> {
        let latest = self.list().into_iter().next();
        if latest.as_ref().is_some_and(|it| read(&it.path).is_ok_and(|kept| kept == bytes)) {
            return Ok(());
        }
        paths::create_private_folder(&self.parent)?;
        paths::create_private_folder(&self.folder)?;
        let next = latest.as_ref().and_then(number).unwrap_or(0).saturating_add(1);
        let path = self.folder.join(next.to_string());
        Staged::beside(&path, bytes, Access::Private)?.create(&path)?;
        File::options().write(true).open(&path)?.set_modified(saved)?;
        self.prune()
    }

    /// The first version stays: it is the file as it was before we ever wrote to it.
    fn prune(&self) -> io::Result<()> {
        let mut versions = self.list();
        let is_over = |all: &[Listed]| {
            all.len() > MOST_VERSIONS || all.iter().map(|it| it.bytes).sum::<u64>() > MOST_BYTES
        };
        while versions.len() > 2 && is_over(&versions) {
            fs::remove_file(versions.remove(versions.len() - 2).path)?;
        }
        Ok(())
    }

    /// They follow a file that is renamed.
    pub fn move_to(&self, other: &Self) -> io::Result<()> {
        fs::rename(&self.folder, &other.folder)
    }

    pub fn delete(&self) -> io::Result<()> {
        match fs::remove_dir_all(&self.folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            deleted => deleted,
        }
    }
}

fn number(version: &Listed) -> Option<u64> {
    version.path.file_name()?.to_str()?.parse().ok()
}
