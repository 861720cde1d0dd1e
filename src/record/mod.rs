//! Games as text.
