//! A rival's move by the clock.

use std::time::{Duration, Instant};

use snake_arena::{Direction, Level, Position, Rival};

/// Leaves time for the network, and does not let a long timeout hold a thread for long.
pub fn usual_time(timeout: Duration) -> Duration {
    let all_but_the_network = timeout.saturating_sub(Duration::from_millis(100));
    all_but_the_network
        .max(timeout / 2)
        .min(Duration::from_secs(10))
}

pub fn think_until(
    deadline: Instant,
    rival: &mut Rival,
    position: &Position,
    me: usize,
) -> Direction {
    rival.search(position, me, || Instant::now() >= deadline)
}

/// Only `best` is stopped, so that the other levels' games repeat on a busy machine too.
pub fn think_for(time: Duration, rival: &mut Rival, position: &Position, me: usize) -> Direction {
    match rival.level() {
        Level::Best => think_until(Instant::now() + time, rival, position, me),
        _ => rival.search(position, me, || false),
    }
}
