//! Counts allocations for the `memory` group, which reads the lines that this prints.

use std::hint::black_box;

use allocation_counter::measure;
use benches::mines::{FloodInput, Winding, square};
use minefield_core::{Config, Game};

fn print(work: &str, value: f64, unit: &str, most: f64) {
    println!("{work}\t{value}\t{unit}\t{most}");
}

fn print_peak(work: &str, side: u16, play: impl FnOnce()) {
    let bytes = measure(play).bytes_max as f64;
    print(
        work,
        bytes / f64::from(side).powi(2),
        "bytes a cell at peak",
        0.6,
    );
}

fn mines() {
    for side in [4096, 16_384] {
        for percent in [0, 1, 5, 20] {
            let config = square(side, percent);
            print_peak(
                &format!("game and flood, {side}², {percent} %"),
                side,
                || {
                    black_box(Game::new(config, 0).reveal(config.centre())).expect("on the board");
                },
            );
        }
    }
    let spiral = FloodInput::corridor(4096, Winding::Spiral);
    print_peak("game and flood, 4096², spiral", 4096, || {
        black_box(spiral.game().reveal(spiral.start)).expect("on the board");
    });

    let (mut game, mut copy) = (Game::new(Config::EXPERT, 0), Game::new(Config::EXPERT, 0));
    let mut grid = vec![0; Config::EXPERT.cells() as usize];
    let counted = measure(|| {
        for seed in 0..1000 {
            game.restart(seed);
            game.reveal(Config::EXPERT.centre()).expect("on the board");
            copy.clone_from(&game);
            copy.view()
                .write_grid(black_box(&mut grid))
                .expect("a byte a cell");
        }
    });
    print(
        "restart, reveal, copy and observe",
        counted.count_total as f64,
        "allocations in 1,000 expert games",
        0.0,
    );
}

fn main() {
    mines();
}
