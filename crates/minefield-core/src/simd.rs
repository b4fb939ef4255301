//! Choosing the vector instructions at run time.

/// Runs `work` as compiled for the widest vectors that this processor has, if the feature `simd` is
/// on. That reaches only the code that is inlined into `work`, so mark the closure and what it calls
/// `#[inline(always)]`.
#[inline(always)]
pub(crate) fn vectorised<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(feature = "simd")]
    return fearless_simd::dispatch!(fearless_simd::Level::new(), _ => work());
    #[cfg(not(feature = "simd"))]
    work()
}
