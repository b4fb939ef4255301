//! A turn as text.

use snake_arena::{Pos, Position, Snake};

/// A snake is a letter, with a capital for its head.
pub fn draw(position: &Position, names: &[String], color: bool) -> String {
    let paint = |symbol: char, ansi: usize| match color {
        true => format!("\x1b[{ansi}m{symbol}\x1b[0m"),
        false => symbol.to_string(),
    };
    let letter = |snake: usize, first: u8| paint(char::from(first + snake as u8), 91 + snake % 6);
    let (width, height) = (position.config().width(), position.config().height());
    let mut rows = vec![vec![paint('.', 90); width.into()]; height.into()];
    let mut put = |Pos { x, y }, cell: String| rows[usize::from(y)][usize::from(x)] = cell;
    position.hazards().for_each(|pos| put(pos, paint('~', 35)));
    position.foods().for_each(|pos| put(pos, paint('*', 33)));

    let mut text = format!("Turn {}\n", position.turn());
    for (number, snake) in position.snakes().iter().enumerate() {
        let state = fate(snake, names).unwrap_or_else(|| {
            (position.body(number).into_iter()).for_each(|pos| put(pos, letter(number, b'a')));
            put(position.head(number), letter(number, b'A'));
            format!("length {}, health {}", snake.length(), snake.health())
        });
        text += &format!("{} {}: {state}\n", letter(number, b'A'), names[number]);
    }
    rows.iter()
        .fold(text, |text, row| text + &row.join(" ") + "\n")
}

/// How a snake went out, if it has.
pub fn fate(snake: &Snake, names: &[String]) -> Option<String> {
    let out = snake.elimination()?;
    let other = out.by().map(|other| format!(" with {}", names[other]));
    Some(format!(
        "out at turn {}, {}{}",
        out.turn(),
        out.cause(),
        other.unwrap_or_default()
    ))
}
