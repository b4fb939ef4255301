//! Quick keys.

use snake_core::Direction::{Down, Left, Right, Up};
use snake_core::Queued::{Dropped, Straight, Turn};
use snake_core::{Direction, Game, Outcome, Rules, TurnQueue};

use crate::support::{directions, game_with};

fn heading_right() -> Game {
    game_with(Rules::default(), &[(4, 4), (3, 4), (2, 4)], Right)
}

fn tick(game: &mut Game, turns: &mut TurnQueue) -> Direction {
    assert_eq!(game.step(turns.pop(game.view())), Outcome::Moved);
    game.heading()
}

#[test]
fn a_u_turn_within_one_tick_takes_two_ticks() {
    let (mut game, mut turns) = (heading_right(), TurnQueue::new());
    assert_eq!(
        [Down, Left].map(|key| turns.push(key, game.view())),
        [Turn, Turn]
    );
    assert_eq!(
        [(); 3].map(|()| tick(&mut game, &mut turns)),
        [Down, Left, Left]
    );
}

#[test]
fn ten_keys_leave_three_turns() {
    let (mut game, mut turns) = (heading_right(), TurnQueue::new());
    let queued = directions("URURURURUR").filter(|&key| turns.push(key, game.view()) == Turn);
    assert_eq!(queued.count(), 3);
    assert_eq!(
        [(); 4].map(|()| tick(&mut game, &mut turns)),
        [Up, Right, Up, Up]
    );
}

#[test]
fn repeats_and_reversals_take_no_place() {
    let (game, mut turns) = (heading_right(), TurnQueue::new());
    let answers = [Right, Left, Up, Up, Down, Right].map(|key| turns.push(key, game.view()));
    assert_eq!(answers, [Straight, Dropped, Turn, Dropped, Dropped, Turn]);
    turns.clear();
    assert_eq!(turns.pop(game.view()), Right);
}

#[test]
fn a_snake_of_one_may_reverse_until_it_grows() {
    let mut game = game_with(Rules::default(), &[(9, 8)], Right);
    let mut turns = TurnQueue::new();
    assert_eq!(
        [Down, Up, Left].map(|key| turns.push(key, game.view())),
        [Turn; 3]
    );
    assert_eq!(game.step(turns.pop(game.view())), Outcome::Ate);
    assert_eq!(tick(&mut game, &mut turns), Left);
}
