use snake_arena::{Config, Direction, Pos, Position, Recording, Rules, Setup, SnakeSetup};

/// A position from a picture. `A` is the head of snake 0, and the arrows `^v<>` are segments that
/// point towards their head. `*` is a food.
pub fn drawn(rules: Rules, rows: &[&str]) -> Position {
    let (width, height) = (rows[0].len() as u16, rows.len() as u16);
    let all = || (0..height).flat_map(|y| (0..width).map(move |x| Pos::new(x, y)));
    let at = |pos: Pos| rows[usize::from(pos.y)].as_bytes()[usize::from(pos.x)];
    let heads: Vec<Pos> = (b'A'..=b'P')
        .flat_map(|c| all().find(|&pos| at(pos) == c))
        .collect();
    let config = Config::with_rules(width, height, heads.len(), rules).unwrap();
    let behind = |&pos: &Pos| {
        let mut ways = Direction::ALL.into_iter().zip(*b"v^><");
        ways.find_map(|(way, arrow)| config.adjacent(pos, way).filter(|&next| at(next) == arrow))
    };
    let body = |head| std::iter::successors(Some(head), behind).collect();
    let setup = Setup {
        snakes: heads.into_iter().map(body).map(SnakeSetup::new).collect(),
        foods: all().filter(|&pos| at(pos) == b'*').collect(),
        ..Setup::default()
    };
    Position::new(config, &setup).unwrap()
}

/// A move for each snake that hits nothing, if it has one, picked by `choice`.
pub fn careful_moves(position: &Position, choice: u64) -> Vec<Direction> {
    let pick = |snake: usize| {
        let safe: Vec<Direction> = position.safe_moves(snake).collect();
        let mixed = (choice + snake as u64 * 977).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        *safe
            .get(mixed as usize % safe.len().max(1))
            .unwrap_or(&Direction::Up)
    };
    (0..position.snakes().len()).map(pick).collect()
}

/// Plays careful moves up to `turn`, or to the end.
pub fn play_on(recording: &mut Recording, turn: u32) {
    while !recording.position().is_over() && recording.position().turn() < turn {
        let position = recording.position();
        recording.step(&careful_moves(position, u64::from(position.turn()).pow(3)));
    }
}
