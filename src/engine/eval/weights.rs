//! Everything that is learned. Its file is its memory, so the built-in weights need no loading.

use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};

use super::features::Features;
use super::head::Head;
use super::policy;
use crate::board::{Pattern, Segment};
use gomoku_game::{Rule, Rules, Stone};

const MAGIC: [u8; 8] = *b"gomokuNN";
/// Raised whenever the weights change their order or meaning.
const VERSION: u32 = 4;
const _: () = assert!(cfg!(target_endian = "little"), "weights.bin is little-endian");

/// Renju's black and renju's white each have weights of their own, and all other sides share one set.
pub const SIDES: usize = 3;

pub fn side(rules: Rules, stone: Stone) -> usize {
    if rules.rule() == Rule::Renju { 1 + stone.index() } else { 0 }
}

/// What each of a side's [`Pattern`]s adds to its own features and to its opponent's. The row of
/// the first, which is dead, is zero.
pub type Embedding = [Features; Pattern::SLOTS];

/// What each [`Segment`] adds to black's features and to white's. One without stones adds nothing.
pub type SegmentTable = [Features; Segment::SLOTS];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Weights {
    magic: [u8; 8],
    version: u32,
    padding: [u8; 52],
    /// By [`side`].
    pub embeddings: [Embedding; SIDES],
    pub segments: SegmentTable,
    /// By the [`side`] to move.
    pub heads: [Head; SIDES],
    pub ratings: [i16; policy::SITUATIONS * policy::SITUATION],
}

impl Weights {
    /// The learned weights for five in a row, and the general ones for other win lengths.
    pub(crate) fn shared(rules: Rules) -> &'static Self {
        #[repr(align(64))]
        struct Aligned([u8; size_of::<Weights>()]);
        static LEARNED: Aligned = Aligned(*include_bytes!("../weights.bin"));
        static GENERAL: LazyLock<Box<Weights>> = LazyLock::new(Weights::general);
        if rules.win() == 5 { bytemuck::from_bytes(&LEARNED.0) } else { &GENERAL }
    }

    pub fn zero() -> Box<Self> {
        let mut weights: Box<Self> = bytemuck::zeroed_box();
        (weights.magic, weights.version) = (MAGIC, VERSION);
        weights
    }
}

#[cfg(any(test, feature = "lab"))]
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    #[error("it is not a weights file of this engine")]
    NoHeader,
    #[error("its weights are of version {0}, and this engine reads version {VERSION}")]
    Version(u32),
    #[error("it holds {found} bytes, and this engine needs {needed}")]
    Length { found: usize, needed: usize },
}

#[cfg(any(test, feature = "lab"))]
impl Weights {
    pub fn from_bytes(bytes: &[u8]) -> Result<Box<Self>, WeightsError> {
        let header = bytes.strip_prefix(&MAGIC).and_then(<[u8]>::first_chunk);
        let version = u32::from_le_bytes(*header.ok_or(WeightsError::NoHeader)?);
        if version != VERSION {
            return Err(WeightsError::Version(version));
        } else if bytes.len() != size_of::<Self>() {
            return Err(WeightsError::Length { found: bytes.len(), needed: size_of::<Self>() });
        }
        let mut weights = Self::zero();
        bytemuck::bytes_of_mut(&mut *weights).copy_from_slice(bytes);
        Ok(weights)
    }

    pub fn bytes(&self) -> &[u8] {
        bytemuck::bytes_of(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_read_whole_or_refused_with_the_cause() {
        let bytes = Weights::shared(Rules::GOMOKU).bytes();
        assert!(Weights::from_bytes(bytes).unwrap().bytes() == bytes);

        let error = |bytes: &[u8]| Weights::from_bytes(bytes).err();
        let (mut older, needed) = (bytes.to_vec(), bytes.len());
        older[8] = 1;
        assert_eq!(error(&older), Some(WeightsError::Version(1)));
        assert_eq!(error(&bytes[12..]), Some(WeightsError::NoHeader));
        assert_eq!(error(&bytes[..10]), Some(WeightsError::NoHeader));
        assert_eq!(error(&bytes[..100]), Some(WeightsError::Length { found: 100, needed }));
    }
}
