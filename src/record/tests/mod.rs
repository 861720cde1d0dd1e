//! The crate as its users see it.

mod pasted;
mod read;
mod write;
