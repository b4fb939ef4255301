//! What the golden seeds pin, as functions that JavaScript can call.

use minefield_core::{FirstMove, Layout, Rules};

/// The checksum that `minefield-core/tests/data/seeds.txt` defines. `rule` is 0 for a safe first
/// move and 1 for an opening.
#[unsafe(no_mangle)]
pub extern "C" fn mines_checksum(
    width: u16,
    height: u16,
    mines: u32,
    seed: u64,
    x: u16,
    y: u16,
    rule: usize,
) -> u64 {
    let rules = Rules::new().with_first_move([FirstMove::Safe, FirstMove::Opening][rule]);
    let config = minefield_core::Config::new(width, height, mines)
        .unwrap()
        .with_rules(rules);
    let layout = Layout::generate(config, seed, minefield_core::Pos::new(x, y)).unwrap();
    let places = layout
        .mines()
        .map(|pos| u64::from(pos.y) * u64::from(width) + u64::from(pos.x));
    places.fold(0, |sum, place| {
        sum.wrapping_mul(1_000_003).wrapping_add(place + 1)
    })
}

/// One of the numbers x, y, x, y… of a game's first four foods.
#[unsafe(no_mangle)]
pub extern "C" fn food_coordinate(width: u16, height: u16, seed: u64, index: usize) -> u16 {
    let config = snake_core::Config::builder(width, height)
        .foods(4)
        .build()
        .unwrap();
    let game = snake_core::Game::new(config, seed);
    game.foods()
        .flat_map(|pos| [pos.x, pos.y])
        .nth(index)
        .unwrap()
}
