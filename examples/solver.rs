//! Plays a game by the solver's hints, then lets the bot play a thousand.

use minefield_core::solver::{Advice, Bot, Position, Solver};
use minefield_core::{Config, Game, Status};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let config = Config::BEGINNER;
    let mut game = Game::new(config, 42);

    while let Some(hint) = Solver::new().game_hint(game.view())? {
        let (pos, advice) = (hint.pos(), hint.advice());
        match hint.reason() {
            Some(reason) => println!("{pos}: {advice:?}, by {reason:?}"),
            None => println!("{pos}: {advice:.3?}"),
        }
        match advice {
            Advice::Mine => game.toggle_flag(pos)?,
            _ => game.reveal(pos)?,
        };
    }
    println!("{}{:?}", Position::from(game.view()), game.status());

    let mut bot = Bot::new();
    let wins = (0..1000).filter(|&seed| bot.play(&mut Game::new(config, seed)) == Status::Won);
    println!("The bot won {} of 1000 games.", wins.count());
    Ok(())
}
