//! Where files live, and how one is written whole or not at all.

use std::ffi::OsStr;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use tempfile::{Builder, TempPath};

use super::error::NoHome;

const FOLDER: &str = "gomoku";

/// The folder for saved games and progress. It need not exist yet.
pub(crate) fn data_dir() -> io::Result<PathBuf> {
    home().map_or_else(|| Ok(platform()?.data_dir().join(FOLDER)), Ok)
}

/// The folder for settings. It need not exist yet.
pub(crate) fn config_dir() -> io::Result<PathBuf> {
    home().map_or_else(|| Ok(platform()?.config_dir().join(FOLDER)), Ok)
}

fn home() -> Option<PathBuf> {
    std::env::var_os("GOMOKU_HOME").filter(|home| !home.is_empty()).map(PathBuf::from)
}

fn platform() -> io::Result<impl BaseStrategy> {
    etcetera::choose_base_strategy().map_err(|_| io::Error::other(NoHome))
}

/// Creates or replaces a file. A link to it stays a link, and it keeps its permissions and owner.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_if(path, bytes, || Ok(true)).map(drop)
}

/// [`replace`], if `may` says so at the last moment, when the bytes are on disk. Says whether it did.
pub(crate) fn replace_if(
    path: &Path,
    bytes: &[u8],
    may: impl FnOnce() -> io::Result<bool>,
) -> io::Result<bool> {
    let existing = fs::metadata(path).ok();
    // A device or a pipe is written to, not replaced.
    if existing.as_ref().is_some_and(|it| !it.is_file()) {
        return fs::write(path, bytes).map(|()| true);
    }
    let path = real(path);
    let access = existing.as_ref().map_or(Access::Usual, Access::Like);
    let staged = Staged::beside(&path, bytes, access)?;
    Ok(may()? && staged.replace(&path).map(|()| true)?)
}

/// Creates a file, or fails with [`io::ErrorKind::AlreadyExists`].
pub(crate) fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Staged::beside(path, bytes, Access::Usual)?.create(path)
}

/// Creates a folder that only its owner can enter, unless it exists.
pub(super) fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// The one name of a file, behind all links. It need not exist yet.
pub(super) fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| {
        let path = folder_of(path).join(path.read_link().unwrap_or_else(|_| name_in(path).into()));
        let folder = folder_of(&path).canonicalize();
        folder.map(|folder| folder.join(name_in(&path))).unwrap_or(path)
    })
}

/// Who may read a new file.
#[derive(Clone, Copy)]
pub(super) enum Access<'a> {
    Usual,
    Private,
    /// Those who may read the file that it replaces.
    Like(&'a fs::Metadata),
}

impl Access<'_> {
    /// For a copy of a file: private, unless everybody may read that.
    #[cfg_attr(not(unix), expect(unused_variables))]
    pub fn of_copy(original: Option<&Path>) -> Self {
        #[cfg(unix)]
        if let Some(Ok(file)) = original.map(fs::metadata)
            && std::os::unix::fs::MetadataExt::mode(&file) & 0o004 == 0
        {
            return Self::Private;
        }
        Self::Usual
    }
}

/// Bytes that are on the disk before they take a name, so that a power cut leaves a whole file.
/// Dropping it deletes them.
pub(super) struct Staged(TempPath);

impl Staged {
    pub fn beside(path: &Path, bytes: &[u8], access: Access) -> io::Result<Self> {
        Self::new(&Builder::new(), folder_of(path), bytes, access)
    }

    /// Under a name that nobody else uses. What a killed program has left there goes.
    pub fn at(path: &Path, bytes: &[u8], access: Access) -> io::Result<Self> {
        let _ = fs::remove_file(path);
        Self::new(
            Builder::new().prefix(name_in(path)).rand_bytes(0),
            folder_of(path),
            bytes,
            access,
        )
    }

    fn new(name: &Builder, folder: &Path, bytes: &[u8], access: Access) -> io::Result<Self> {
        let mut options = fs::File::options();
        options.write(true).create_new(true);
        #[cfg(unix)]
        if !matches!(access, Access::Usual) {
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        let (mut file, path) = name.make_in(folder, |name| options.open(name))?.into_parts();
        file.write_all(bytes)?;
        if let Access::Like(old) = access {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                // Only root may give a file away, and only a member may give it to a group.
                let _ = fchown(&file, None, Some(old.gid()));
                let _ = fchown(&file, Some(old.uid()), None);
            }
            file.set_permissions(old.permissions())?;
        }
        file.sync_all()?;
        Ok(Self(path))
    }

    pub fn replace(mut self, path: &Path) -> io::Result<()> {
        // Not `persist`, which fails on Windows while another program has the file open.
        fs::rename(&self.0, path)?;
        self.0.disable_cleanup(true);
        sync_name(path);
        Ok(())
    }

    /// Fails with [`io::ErrorKind::AlreadyExists`] if the name is taken.
    pub fn create(self, path: &Path) -> io::Result<()> {
        self.0.persist_noclobber(path)?;
        sync_name(path);
        Ok(())
    }
}

/// Makes a new name last too. Not every system can sync a folder.
fn sync_name(path: &Path) {
    let _ = fs::File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

fn name_in(path: &Path) -> &OsStr {
    path.file_name().unwrap_or_default()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writing_leaves_nothing_but_the_file() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("file");
        replace(&path, b"one").unwrap();
        replace(&path, b"two").unwrap();
        assert_eq!(create(&path, b"three").unwrap_err().kind(), io::ErrorKind::AlreadyExists);
        assert_eq!(fs::read(&path).unwrap(), b"two");
        assert_eq!(fs::read_dir(folder_of(&path)).unwrap().count(), 1);
    }

    #[test]
    fn a_file_is_replaced_while_it_is_being_read() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("file");
        replace(&path, b"one").unwrap();
        let reader = fs::File::open(&path).unwrap();
        replace(&path, b"two").unwrap();
        assert_eq!(io::read_to_string(reader).unwrap(), "one");
        assert_eq!(fs::read(&path).unwrap(), b"two");
    }

    #[cfg(unix)]
    #[test]
    fn a_link_and_the_permissions_survive() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let home = tempfile::tempdir().unwrap();
        let (file, link) = (home.path().join("file"), home.path().join("link"));
        fs::write(&file, "one").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&file, &link).unwrap();
        replace(&link, b"two").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"two");
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);

        fs::remove_file(&file).unwrap();
        replace(&link, b"three").unwrap();
        assert!(link.is_symlink() && fs::read(&file).unwrap() == b"three");
    }
}
