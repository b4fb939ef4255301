//! The WebAssembly module behind the page in `page/`.
//!
//! The page sends commands and draws views, which `page/types.d.ts` describes. Both go through
//! serde, which refuses a number that is out of range where a plain `u16` argument would wrap. What
//! the page only passes on, such as a job for a worker, is JSON text, since it may hold a seed that
//! JavaScript's numbers cannot.

#![expect(
    missing_debug_implementations,
    reason = "only JavaScript sees these types"
)]

mod backup;
mod browser;
mod mines;
mod open;
mod session;
mod snake;
mod storage;
mod values;
