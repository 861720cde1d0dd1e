//! A file as it was read, so that it can be read again in the same way.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use encoding_rs::Encoding;

use super::collection::{self, Origin};
use super::{Collection, Hints, Limit, OpenError, ReadError, file};

#[derive(Clone, Default)]
#[doc(hidden)]
pub struct Original {
    pub bytes: Arc<Vec<u8>>,
    /// The file's name, without folders or extension.
    pub stem: String,
    pub hints: Hints,
    pub encoding: Option<&'static Encoding>,
}

#[doc(hidden)]
impl Original {
    /// Of a file, or of standard input for `-`.
    pub fn open(
        path: &Path,
        hints: Hints,
        encoding: Option<&'static Encoding>,
    ) -> Result<Self, OpenError> {
        let bytes = Arc::new(file::read_bytes(path, Limit::Mebibytes)?);
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { bytes, stem, hints, encoding })
    }

    /// The same file at another time.
    #[must_use]
    pub fn with_bytes(&self, bytes: Vec<u8>) -> Self {
        Self { bytes: Arc::new(bytes), ..self.clone() }
    }

    pub fn games(&self) -> Result<Collection, ReadError> {
        let origin = Origin { stem: &self.stem, hints: self.hints, encoding: self.encoding };
        collection::read_from(&self.bytes, origin)
    }
}

impl fmt::Debug for Original {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Original").field("stem", &self.stem).finish_non_exhaustive()
    }
}
