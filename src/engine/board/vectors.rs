//! Choosing vector instructions at run time.
//!
//! A kernel is written once, in integers, and compiled for each instruction set: AVX2 or SSE2 on
//! x86-64, and NEON on Arm. So all give the same results.

#[derive(Clone, Copy, Debug)]
pub struct Vectors(pulp::Arch);

impl Vectors {
    /// What every processor of this kind has.
    #[cfg(test)]
    pub(crate) const BASELINE: Self = Self(pulp::Arch::Scalar);

    pub fn best() -> Self {
        Self(pulp::Arch::new())
    }

    /// Only code that is inlined into `kernel` gets the better instructions.
    #[inline(always)]
    pub fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        self.0.dispatch(kernel)
    }

    /// For a kernel that names its instructions.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub(crate) fn avx2(self) -> Option<pulp::x86::V3> {
        if let pulp::Arch::V3(avx2) = self.0 { Some(avx2) } else { None }
    }
}
