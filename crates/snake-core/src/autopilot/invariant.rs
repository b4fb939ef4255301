//! Checks the documented invariant at every step of whole games.
//!
//! The lanes only suggest the cycle. It is built with a union-find, which the planner does not
//! use, and then checked cell by cell on the board.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Autopilot;
use super::lanes::{CROSS, Lanes, STAY, Spin};
use crate::{Agent, Config, Direction, Edges, Game, Outcome, Pos, Rules, Status, Tail, View};

/// The cycle of a spanning tree that agrees with the body, from the tail on.
fn suggested_cycle(view: View<'_>, spin: Spin) -> Option<Vec<Pos>> {
    let lanes = Lanes::new(view, spin)?;
    let body: Vec<u32> = view.body().rev().map(|pos| lanes.node_at(pos)).collect();
    let mut ways = vec![None; lanes.nodes.len()];
    let mut groups: Vec<u32> = (0..lanes.rings).collect();
    let mut join = |cell: u32| {
        let [a, b] = [cell, lanes.node(cell).mate].map(|cell| {
            let mut ring = lanes.node(cell).rings[STAY];
            while groups[ring as usize] != ring {
                ring = groups[ring as usize];
            }
            ring
        });
        groups[a as usize] = b;
        a != b
    };
    for step in body.windows(2) {
        let node = lanes.node(step[0]);
        let way = node.next.iter().position(|&next| next == step[1])?;
        ways[step[0] as usize] = Some(way);
        ways[node.mate as usize] = Some(way);
        if way == CROSS {
            join(step[0]);
        }
    }
    for (cell, node) in (0..).zip(&lanes.nodes) {
        if node.next[STAY] != node.next[CROSS] && ways[cell as usize].is_none() && join(cell) {
            ways[cell as usize] = Some(CROSS);
            ways[node.mate as usize] = Some(CROSS);
        }
    }
    let next = |&cell: &u32| Some(lanes.node(cell).next[ways[cell as usize].unwrap_or(STAY)]);
    let in_body = |cell| view.body().find(|&pos| lanes.node_at(pos) == cell);
    let cells = core::iter::successors(Some(body[0]), next).take(lanes.tour as usize);
    let cycle = cells.map(|cell| in_body(cell).unwrap_or(lanes.cell_of(cell, view)));
    Some(cycle.collect())
}

/// With two odd sides no cycle has every cell; this one must have all but one.
fn lies_on_a_cycle(view: View<'_>) -> bool {
    let cells = view.field_cells() as usize / 2 * 2;
    let holds = |cycle: Vec<Pos>| {
        let mut steps = cycle.iter().zip(cycle.iter().cycle().skip(1));
        steps.all(|(a, b)| a.x.abs_diff(b.x) + a.y.abs_diff(b.y) == 1)
            && cycle.len() == cells
            && cycle.iter().collect::<BTreeSet<_>>().len() == cells
            && view.body().rev().zip(&cycle).all(|(a, &b)| a == b)
    };
    let spins = [Spin::Clockwise, Spin::Anticlockwise].into_iter();
    spins.filter_map(|s| suggested_cycle(view, s)).any(holds)
}

fn assert_invariant(autopilot: &Autopilot, view: View<'_>) {
    let mut trial = view.to_game(0);
    let route = &autopilot.pilot.as_ref().expect("it has moved").ahead;
    assert!(!route.is_empty());
    for (steps_left, &pos) in route.iter().enumerate().rev() {
        let leads_there = |&way: &Direction| trial.head().shifted(way) == pos;
        let way = Direction::ALL.into_iter().find(leads_there);
        let outcome = trial.step(way.expect("the route is in one piece"));
        match steps_left {
            0 => assert!(matches!(outcome, Outcome::Ate | Outcome::Won)),
            _ => assert_eq!(outcome, Outcome::Moved),
        }
    }
    assert!(lies_on_a_cycle(trial.view()), "{trial:?}");
}

#[test]
fn the_check_refuses_a_body_that_cuts_the_board() {
    let config = Config::new(4, 4).unwrap();
    let wall = (0..4).rev().map(|x| Pos::new(x, 1));
    let cut = Game::from_position(config.clone(), wall, Direction::Right, [], 0).unwrap();
    assert!(!lies_on_a_cycle(cut.view()));
    assert!(lies_on_a_cycle(Game::new(config, 0).view()));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        failure_persistence: None,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_invariant_holds_at_every_step(
        (width, height) in (4..=11_u16, 4..=11_u16),
        length in 1..=3_u32,
        foods in prop_oneof![3 => Just(1), 2 => 2..6_u32, 1 => 6..130_u32],
        edges in prop_oneof![Just(Edges::Walls), Just(Edges::Wrap)],
        tail in prop_oneof![Just(Tail::Yielding), Just(Tail::Solid)],
        seed: u64,
    ) {
        let rules = Rules::default().with_edges(edges).with_tail(tail);
        let config = Config::builder(width, height).length(length).foods(foods).rules(rules);
        let mut game = Game::new(config.build()?, seed);
        let mut autopilot = Autopilot::new();
        while game.length() < game.field_cells() / 2 * 2 {
            let direction = autopilot.next_move(game.view());
            assert_invariant(&autopilot, game.view());
            game.step(direction);
            prop_assert!(game.status() != Status::Lost && !game.is_stalled());
        }
    }
}
