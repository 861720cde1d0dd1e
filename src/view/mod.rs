//! State to cells.

pub(crate) mod text;
