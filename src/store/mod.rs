//! What lasts on disk.
