//! Where the snakes and the first foods lie. These results are frozen.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::iter;

use snake_core::{Direction, Pos};

use crate::config::Config;
use crate::field::{Cell, NOWHERE};
use crate::position::cells::Cells;
use crate::position::{Position, SnakeSetup};
use crate::random::Random;
use crate::rules::Start;

const LENGTH: usize = 3;

/// The snakes, and the foods. A food that would lie on a snake is left out.
type Layout = (Vec<SnakeSetup>, Vec<Pos>);

pub(super) fn start(config: Config, random: &mut Random) -> Position {
    let (width, count) = (config.width(), config.snakes());
    let (snakes, foods) = if config.rules().start == Start::Lanes || config.maze().is_some() {
        in_lanes(&config, random)
    } else if width == config.height() && width >= 7 && count <= 8 {
        on_fixed_points(width, count, random)
    } else {
        at_random(&config, random)
    };
    let mut position = Position::empty(config.clone());
    for snake in &snakes {
        position.lay(snake).expect("the starts are apart");
    }
    for food in foods {
        if position.is_free(food) && !config.rules().ruleset.constricts() {
            position.blocks.put_food(config.field().cell(food));
        }
    }
    position
}

fn coiled(pos: &Pos) -> SnakeSetup {
    SnakeSetup::new(vec![*pos; LENGTH])
}

/// Battlesnake's start: by the corners or by the middles of the edges, each with a food two
/// steps away on its outer side, and one more food at the centre.
fn on_fixed_points(side: u16, count: usize, random: &mut Random) -> Layout {
    let (near, middle, far) = (1, (side - 1) / 2, side - 2);
    let mut groups = [
        [(near, near), (near, far), (far, near), (far, far)],
        [(near, middle), (middle, near), (middle, far), (far, middle)],
    ];
    groups.iter_mut().for_each(|group| random.shuffle(group));
    random.shuffle(&mut groups);
    let points = groups.as_flattened()[..count].iter();
    let heads: Vec<Pos> = points.map(|&(x, y)| Pos::new(x, y)).collect();

    let mut foods = vec![Pos::new(middle, middle)];
    let is_outer = |food, head| (food < head && head < middle) || (middle < head && head < food);
    let on_edge = |coordinate| coordinate == 0 || coordinate == side - 1;
    for &Pos { x, y } in heads.iter().filter(|_| count <= 4 || side >= 11) {
        let diagonal = [
            (x - 1, y - 1),
            (x + 1, y - 1),
            (x - 1, y + 1),
            (x + 1, y + 1),
        ];
        let mut choices = Vec::from(diagonal.map(|(x, y)| Pos::new(x, y)));
        choices.retain(|food| is_outer(food.x, x) || is_outer(food.y, y));
        choices.retain(|food| !(on_edge(food.x) && on_edge(food.y) || foods.contains(food)));
        foods.extend(choices.get(random.below(choices.len())));
    }
    (heads.iter().map(coiled).collect(), foods)
}

/// Heads on cells of one colour, so that any two can meet, and a food for each.
fn at_random(config: &Config, random: &mut Random) -> Layout {
    let (field, count) = (config.field(), config.snakes());
    let mut cells: Vec<Pos> = field.cells().map(|cell| field.pos(cell)).collect();
    random.shuffle(&mut cells);
    let even = cells.iter().copied().filter(|pos| (pos.x + pos.y) % 2 == 0);
    let heads: Vec<Pos> = even.take(count).collect();
    random.shuffle(&mut cells);
    cells.retain(|&pos| heads.iter().all(|&head| config.distance(head, pos) > 1));
    cells.truncate(count);
    (heads.iter().map(coiled).collect(), cells)
}

/// Gives each snake a straight lane that crosses no other, with its tail at one end and a food at
/// the other. The lanes begin as near as they can to points along the left side, and to the same
/// points turned about the centre.
fn in_lanes(config: &Config, random: &mut Random) -> Layout {
    let (field, count) = (config.field(), config.snakes());
    let wanted = usize::from(field.width / 3).clamp(5, 12);
    let wanted = wanted.min(field.open_cells() / count);
    let rows = count.div_ceil(2).max(2) as u16;
    let mut taken: Vec<bool> = field.cells().map(|cell| !field.is_open(cell)).collect();
    let (mut snakes, mut foods) = (Vec::new(), Vec::new());

    for seat in 0..count as u16 {
        let turned = |cell, way: Direction| match seat % 2 {
            0 => (cell, way),
            _ => (field.cells().end - 1 - cell, way.opposite()),
        };
        let from_top = |row: u16| (2 * row + 1) * field.height / (2 * rows);
        let y = match seat / 2 {
            row if 2 * row < rows => from_top(row),
            row => field.height - 1 - from_top(rows - 1 - row),
        };
        let point = Pos::new(field.width / 8, y);
        let lane = |cell, way| {
            let (tail, way) = turned(cell, way);
            // A lane stops at an edge that wraps, so that a player sees all of it.
            let along = move |&cell: &Cell| {
                let next = Some(field.next(cell, way)).filter(|&next| next != NOWHERE)?;
                let (from, to) = (field.pos(cell), field.pos(next));
                (from.x.abs_diff(to.x) + from.y.abs_diff(to.y) == 1).then_some(next)
            };
            let cells = iter::successors(Some(tail), along).take(wanted);
            cells.take_while(|&cell| !taken[usize::from(cell)])
        };
        let ways = [
            Direction::Right,
            Direction::Down,
            Direction::Up,
            Direction::Left,
        ];
        let choices = ways
            .into_iter()
            .flat_map(|way| field.cells().map(move |cell| (cell, way)));
        let best = choices.min_by_key(|&(cell, way)| {
            let detour = config.distance(point, field.pos(cell));
            (Reverse(lane(cell, way).count()), detour)
        });
        let (cell, way) = best.expect("a field has cells");
        let lane: Vec<Pos> = lane(cell, way).map(|cell| field.pos(cell)).collect();

        // In a short lane the snake stays coiled, to leave a free cell ahead.
        let laid = (lane.len() - 1).clamp(1, LENGTH);
        let mut snake = SnakeSetup::new(lane[..laid].iter().rev().copied().collect());
        snake.body.resize(LENGTH, lane[0]);
        snake.heading = Some(turned(cell, way).1);
        snakes.push(snake);
        foods.extend(lane.last());
        for pos in lane {
            taken[usize::from(field.cell(pos))] = true;
        }
    }
    random.shuffle(&mut snakes);
    (snakes, foods)
}
