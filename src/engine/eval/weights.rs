//! Everything that is learned, and its file.

use std::sync::{Arc, OnceLock};

use super::features::Features;
use super::head::Head;
use super::policy;
use crate::board::{PATTERNS, Pattern, Segment};
use gomoku_game::{Rule, Rules, Stone};

/// A weights file starts with this and the [`VERSION`] in 32 bits. The weights follow, 16 bits
/// each. All numbers are little-endian.
const MAGIC: &[u8; 8] = b"gomokuNN";
/// Raised whenever the weights change their order or meaning.
const VERSION: u32 = 3;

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

/// Whether a segment has weights of its own, for black. All others follow by symmetry.
pub fn is_learned(segment: Segment) -> bool {
    segment == segment.canonical() && segment.has_stones()
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    #[error("it is not a weights file of this engine")]
    NoHeader,
    #[error("its weights are of version {0}, and this engine reads version {VERSION}")]
    Version(u32),
    #[error("it holds {found} bytes of weights, and this engine needs {needed}")]
    Length { found: usize, needed: usize },
}

#[derive(Clone)]
pub struct Weights {
    /// One [`Embedding`] after another, by [`side`].
    rows: Vec<Features>,
    segments: Vec<Features>,
    /// By the [`side`] to move.
    pub heads: Vec<Head>,
    pub ratings: Vec<i16>,
}

impl Weights {
    /// The learned weights for five in a row, and the general ones for other win lengths.
    pub(crate) fn shared(rules: Rules) -> Arc<Self> {
        static LEARNED: OnceLock<Arc<Weights>> = OnceLock::new();
        static GENERAL: OnceLock<Arc<Weights>> = OnceLock::new();
        let learned = || {
            Self::from_bytes(include_bytes!("../weights.bin"))
                .expect("weights.bin fits this engine")
        };
        if rules.win() == 5 {
            LEARNED.get_or_init(|| Arc::new(learned())).clone()
        } else {
            GENERAL.get_or_init(|| Arc::new(Self::general())).clone()
        }
    }

    pub fn zero() -> Self {
        Self {
            rows: vec![Features::ZERO; SIDES * Pattern::SLOTS],
            segments: vec![Features::ZERO; Segment::SLOTS],
            heads: vec![Head::ZERO; SIDES],
            ratings: vec![0; policy::SITUATIONS * policy::SITUATION],
        }
    }

    pub fn embeddings(&self) -> &[Embedding] {
        self.rows.as_chunks().0
    }

    pub fn embeddings_mut(&mut self) -> &mut [Embedding] {
        self.rows.as_chunks_mut().0
    }

    pub fn segments(&self) -> &SegmentTable {
        &self.segments.as_chunks().0[0]
    }

    /// Sets the whole table from black's features of each segment that [`is_learned`].
    #[cfg(feature = "lab")]
    pub fn set_segments(&mut self, learned: impl Iterator<Item = [i16; super::features::LANES]>) {
        for (segment, lanes) in Segment::all().filter(|&segment| is_learned(segment)).zip(learned) {
            self.segments[segment.index()].0[0] = lanes;
        }
        self.complete_segments();
    }

    fn complete_segments(&mut self) {
        for segment in Segment::all() {
            let seen = [segment, segment.exchanged()].map(Segment::canonical);
            self.segments[segment.index()] =
                Features(seen.map(|seen| self.segments[seen.index()].0[0]));
        }
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let header = bytes.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk);
        let (version, body) = header.ok_or(WeightsError::NoHeader)?;
        let (version, mut weights) = (u32::from_le_bytes(*version), Self::zero());
        let needed = weights.runs_mut().map(|run| size_of_val(run)).sum();
        if version != VERSION {
            return Err(WeightsError::Version(version));
        } else if body.len() != needed {
            return Err(WeightsError::Length { found: body.len(), needed });
        }
        let mut pairs = body.as_chunks().0.iter();
        for run in weights.runs_mut() {
            for (number, pair) in run.iter_mut().zip(&mut pairs) {
                *number = i16::from_le_bytes(*pair);
            }
        }
        weights.complete_segments();
        Ok(weights)
    }

    #[cfg(any(test, feature = "lab"))]
    pub fn into_bytes(mut self) -> Vec<u8> {
        let header = MAGIC.iter().copied().chain(VERSION.to_le_bytes());
        header.chain(self.runs_mut().flatten().flat_map(|number| number.to_le_bytes())).collect()
    }

    /// Every weight, in the order of the file. The dead pattern has none.
    fn runs_mut(&mut self) -> impl Iterator<Item = &mut [i16]> {
        let rows = self.rows.chunks_mut(Pattern::SLOTS).flat_map(|rows| &mut rows[1..PATTERNS]);
        let segments =
            Segment::all().zip(&mut self.segments).filter(|&(segment, _)| is_learned(segment));
        rows.chain(self.heads.iter_mut().flat_map(|head| &mut head.0))
            .map(|features| features.0.as_flattened_mut())
            .chain([&mut self.ratings[..]])
            .chain(segments.map(|(_, features)| &mut features.0[0][..]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_read_whole_or_refused_with_the_cause() {
        let bytes = include_bytes!("../weights.bin");
        assert!(Weights::from_bytes(bytes).unwrap().into_bytes() == bytes);

        let error = |bytes: &[u8]| Weights::from_bytes(bytes).err();
        let (mut older, needed) = (bytes.to_vec(), bytes.len() - 12);
        older[8] = 1;
        assert_eq!(error(&older), Some(WeightsError::Version(1)));
        assert_eq!(error(&bytes[12..]), Some(WeightsError::NoHeader));
        assert_eq!(error(&bytes[..10]), Some(WeightsError::NoHeader));
        assert_eq!(error(&bytes[..112]), Some(WeightsError::Length { found: 100, needed }));
    }
}
