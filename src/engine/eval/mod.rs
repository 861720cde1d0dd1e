//! Judging positions and moves without search, in integers, so that every machine agrees.

mod general;
pub mod policy;
pub mod value;

use std::sync::{Arc, OnceLock};

use super::board::{Embedding, Features, PATTERNS};
use crate::game::Rules;
use policy::Policy;
use value::Head;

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
                .unwrap_or_else(Self::general)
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

    /// Reads the numbers of [`Self::numbers_mut`], little-endian; `None` if the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (pairs, rest) = bytes.as_chunks();
        let (mut weights, mut pairs) = (Self::zero(), pairs.iter());
        for number in weights.numbers_mut() {
            *number = i16::from_le_bytes(*pairs.next()?);
        }
        (pairs.next().is_none() && rest.is_empty()).then_some(weights)
    }

    /// Every weight, in the order of the file. The dead pattern has none.
    pub fn numbers_mut(&mut self) -> impl Iterator<Item = &mut i16> {
        let embedding = Arc::make_mut(&mut self.embedding)[1..PATTERNS].iter_mut();
        (embedding.flat_map(|features| &mut features.0))
            .chain(self.head.numbers_mut())
            .chain(self.policy.0.iter_mut())
    }
}
