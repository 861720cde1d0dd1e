//! Judging positions and moves without search, in integers, so that every machine agrees.

mod accumulator;
mod general;
pub mod policy;
pub mod value;

use std::sync::{Arc, OnceLock};

pub use accumulator::{Accumulator, Embedding, Features, LANES};

use super::board::PATTERNS;
use crate::game::Rules;
use policy::Policy;
use value::Head;

/// A weights file starts with this and the [`VERSION`] in 32 bits. The weights follow, 16 bits
/// each. All numbers are little-endian.
const MAGIC: &[u8; 8] = b"gomokuNN";
/// Raised whenever the weights change their order or meaning.
const VERSION: u32 = 1;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    #[error("it is not a weights file of this engine")]
    NoHeader,
    #[error("its weights are of version {0}, and this engine reads version {VERSION}")]
    Version(u32),
    #[error("it holds {found} bytes of weights, and this engine needs {needed}")]
    Length { found: usize, needed: usize },
}

/// Everything that is learned.
#[derive(Clone)]
pub struct Weights {
    pub embedding: Arc<Embedding>,
    pub head: Head,
    pub policy: Policy,
}

impl Weights {
    /// The learned weights for five in a row, and the general ones for other win lengths.
    pub fn shared(rules: Rules) -> Arc<Self> {
        static LEARNED: OnceLock<Arc<Weights>> = OnceLock::new();
        static GENERAL: OnceLock<Arc<Weights>> = OnceLock::new();
        let learned = || {
            Self::from_bytes(include_bytes!("../../../assets/weights.bin"))
                .expect("assets/weights.bin fits this engine")
        };
        if rules.win() == 5 {
            LEARNED.get_or_init(|| Arc::new(learned())).clone()
        } else {
            GENERAL.get_or_init(|| Arc::new(Self::general())).clone()
        }
    }

    pub fn zero() -> Self {
        let embedding = vec![Features::default(); size_of::<Embedding>() / size_of::<Features>()];
        Self {
            embedding: Arc::<[Features]>::from(embedding)
                .try_into()
                .expect("the length is the array's"),
            head: Head::ZERO,
            policy: Policy::zero(),
        }
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let header = bytes.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk);
        let (version, body) = header.ok_or(WeightsError::NoHeader)?;
        let (version, mut weights) = (u32::from_le_bytes(*version), Self::zero());
        let needed = 2 * weights.numbers_mut().count();
        if version != VERSION {
            return Err(WeightsError::Version(version));
        } else if body.len() != needed {
            return Err(WeightsError::Length { found: body.len(), needed });
        }
        for (number, pair) in weights.numbers_mut().zip(body.as_chunks().0) {
            *number = i16::from_le_bytes(*pair);
        }
        Ok(weights)
    }

    #[cfg(any(test, feature = "lab"))]
    pub fn into_bytes(mut self) -> Vec<u8> {
        let header = MAGIC.iter().copied().chain(VERSION.to_le_bytes());
        header.chain(self.numbers_mut().flat_map(|number| number.to_le_bytes())).collect()
    }

    /// Every weight, in the order of the file. The dead pattern has none.
    fn numbers_mut(&mut self) -> impl Iterator<Item = &mut i16> {
        let embedding = Arc::make_mut(&mut self.embedding)[1..PATTERNS].iter_mut();
        (embedding.flat_map(|features| &mut features.0))
            .chain(self.head.numbers_mut())
            .chain(self.policy.0.iter_mut())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_read_whole_or_refused_with_the_cause() {
        let bytes = include_bytes!("../../../assets/weights.bin");
        assert_eq!(Weights::from_bytes(bytes).unwrap().into_bytes(), bytes);

        let error = |bytes: &[u8]| Weights::from_bytes(bytes).err();
        let (mut newer, needed) = (bytes.to_vec(), bytes.len() - 12);
        newer[8] = 2;
        assert_eq!(error(&newer), Some(WeightsError::Version(2)));
        assert_eq!(error(&bytes[12..]), Some(WeightsError::NoHeader));
        assert_eq!(error(&bytes[..10]), Some(WeightsError::NoHeader));
        assert_eq!(error(&bytes[..112]), Some(WeightsError::Length { found: 100, needed }));
    }
}
