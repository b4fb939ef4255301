//! If one of these crates or a dependency linked std, its panic handler would clash with this one.

#![no_std]

pub use minefield_core;
pub use minefield_replays;
pub use player_core;
pub use snake_arena;
pub use snake_core;

#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
