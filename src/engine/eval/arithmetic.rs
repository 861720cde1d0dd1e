//! Arithmetic on [`Features`], lane by lane: in plain code, and in AVX2 with the same results.

use super::features::Features;
use crate::board::Vectors;

/// All sums wrap around.
pub trait Arithmetic: Copy {
    fn add(self, a: Features, b: Features) -> Features;
    fn sub(self, a: Features, b: Features) -> Features;
    fn max(self, a: Features, b: Features) -> Features;
    /// The high 16 bits of each product.
    fn mul_high(self, a: Features, b: Features) -> Features;
    fn dot<const N: usize>(self, a: [Features; N], b: [Features; N]) -> i32;

    #[inline(always)]
    fn sum(self, [a, b, c, d]: [Features; 4]) -> Features {
        self.add(self.add(a, b), self.add(c, d))
    }
}

/// Work that can be done with any [`Arithmetic`].
pub trait Kernel: Sized {
    type Output;

    fn run(self, math: impl Arithmetic) -> Self::Output;

    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    fn run_with(self, vectors: Vectors) -> Self::Output {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = vectors.avx2() {
            return avx2.vectorize(
                #[inline(always)]
                || self.run(avx2),
            );
        }
        self.run(Plain)
    }
}

/// The compiler makes of it what every processor of the kind has: SSE2, or NEON on Arm.
#[derive(Clone, Copy)]
pub struct Plain;

impl Plain {
    #[inline(always)]
    fn zip(mut a: Features, b: Features, join: impl Fn(i16, i16) -> i16) -> Features {
        for (a, &b) in a.0.as_flattened_mut().iter_mut().zip(b.lanes()) {
            *a = join(*a, b);
        }
        a
    }
}

impl Arithmetic for Plain {
    #[inline(always)]
    fn add(self, a: Features, b: Features) -> Features {
        Self::zip(a, b, i16::wrapping_add)
    }

    #[inline(always)]
    fn sub(self, a: Features, b: Features) -> Features {
        Self::zip(a, b, i16::wrapping_sub)
    }

    #[inline(always)]
    fn max(self, a: Features, b: Features) -> Features {
        Self::zip(a, b, i16::max)
    }

    #[inline(always)]
    fn mul_high(self, a: Features, b: Features) -> Features {
        Self::zip(a, b, |a, b| ((i32::from(a) * i32::from(b)) >> 16) as i16)
    }

    // Inlined, the loop is unrolled before the compiler has made vectors of it.
    #[inline(never)]
    fn dot<const N: usize>(self, a: [Features; N], b: [Features; N]) -> i32 {
        let mut sum = 0_i32;
        for (a, b) in a.iter().zip(&b) {
            for (&a, &b) in a.lanes().iter().zip(b.lanes()) {
                sum = sum.wrapping_add(i32::from(a) * i32::from(b));
            }
        }
        sum
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::__m256i;

    use pulp::cast;
    use pulp::x86::V3;

    use super::{Arithmetic, Features};
    use crate::eval::features::PAIR;

    type Registers = [__m256i; PAIR / 16];

    macro_rules! lane_by_lane {
        ($($name:ident: $instruction:ident),*) => {$(
            #[inline(always)]
            fn $name(self, a: Features, b: Features) -> Features {
                let (mut a, b): (Registers, Registers) = (cast(a.0), cast(b.0));
                for at in 0..a.len() {
                    a[at] = self.avx2.$instruction(a[at], b[at]);
                }
                Features(cast(a))
            }
        )*};
    }

    impl Arithmetic for V3 {
        lane_by_lane!(
            add: _mm256_add_epi16,
            sub: _mm256_sub_epi16,
            max: _mm256_max_epi16,
            mul_high: _mm256_mulhi_epi16
        );

        #[inline(always)]
        fn dot<const N: usize>(self, a: [Features; N], b: [Features; N]) -> i32 {
            let (Self { avx2, sse2, .. }, mut eight) = (self, self.avx._mm256_setzero_si256());
            for row in 0..N {
                let (a, b): (Registers, Registers) = (cast(a[row].0), cast(b[row].0));
                for at in 0..a.len() {
                    eight = avx2._mm256_add_epi32(eight, avx2._mm256_madd_epi16(a[at], b[at]));
                }
            }
            let [low, high] = cast(eight);
            let four = sse2._mm_add_epi32(low, high);
            let two = sse2._mm_add_epi32(four, sse2._mm_shuffle_epi32::<0b1110>(four));
            sse2._mm_cvtsi128_si32(sse2._mm_add_epi32(two, sse2._mm_shuffle_epi32::<1>(two)))
        }
    }
}
