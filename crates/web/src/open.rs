//! Tells what a file is by its content, and reads it.

use minefield_core::solver::{Position, Solver};
use minefield_core::{
    Button, Layout, Move, ParseError, ParseErrorKind, ReadOptions, Reading, Recording,
};
use minefield_replays::{Format, MouseEvent};
use player_core::mines::{Board, Odds, Replay, Setup};
use player_core::snake::{Field, Snake};
use player_core::store::{decode_replay, is_stored_file};
use player_core::{Dimensions, text};
use serde::Deserialize;
use snake_core::{Config, Maze};

use crate::browser::millis;
use crate::json::{Json, Result, json};
use crate::mines::answers::{self, Answer};
use crate::mines::check_size;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Kind {
    Board,
    Position,
}

/// The player's answers about a text that can be read in several ways.
#[derive(Deserialize)]
pub struct Options {
    kind: Option<Kind>,
    mines: Option<u32>,
    readings: Vec<String>,
}

pub fn file(bytes: &[u8], options: &Options) -> Result<Answer> {
    if Format::detect(bytes).is_some() {
        return Ok(mines_replay(&Replay::from_bytes(bytes)?)?.into());
    }
    // An MBF board that is 123 cells wide also begins with a brace.
    if is_stored_file(bytes) && Layout::from_bytes(bytes).is_err() {
        return Ok(stored_replay(bytes)?.into());
    }
    match Maze::from_bytes(bytes) {
        Ok(maze) => {
            check_size(Dimensions::new(maze.width(), maze.height()))?;
            let config = Config::maze_builder(maze).build()?;
            Ok(
                json!({ "kind": "snake", "command": json!({ "load": json!([config, (), ()]) }) })
                    .into(),
            )
        }
        Err(error) if is_in_a_map(&error) => Err(format!("as a maze: {error}").into()),
        Err(_) => grid(bytes, options),
    }
}

fn is_in_a_map(error: &snake_core::ParseError) -> bool {
    use snake_core::ParseErrorKind::{FileTooLarge, NoMap};
    !matches!(error.kind(), FileTooLarge | NoMap)
}

fn stored_replay(bytes: &[u8]) -> Result<Json> {
    match decode_replay::<Snake>(bytes) {
        Ok(recording) => snake_replay(&recording),
        Err(error) if error.is_of_another_kind() => mines_replay(&Replay::from_bytes(bytes)?),
        Err(error) => Err(error.into()),
    }
}

fn snake_replay(recording: &snake_core::Recording) -> Result<Json> {
    let config = recording.config();
    check_size(Dimensions::new(config.width(), config.height()))?;
    let game = recording.check()?;
    let summary = format!(
        "{}: {} in {}",
        game.status(),
        text::counted(game.score(), "point"),
        text::minutes(recording.duration())
    );
    Ok(json!({
        "kind": "snakeReplay",
        "recording": json!(recording).into_text(),
        "title": Field::of(config).to_string(),
        "summary": text::sentence(summary),
    }))
}

fn mines_replay(replay: &Replay) -> Result<Json> {
    let recording = replay.recording();
    let setup = Setup::of(recording.config())?;
    check_size(setup.board.size())?;
    let header = replay.header().into_iter();
    let credits = header.flat_map(|it| [it.player(), it.program()]).flatten();
    let credits = credits.map(|it| json!({ "bytes": it.as_bytes(), "encoding": it.encoding() }));
    let warning = |error| text::sentence(format!("the file fails its check: {error}"));
    let path = match replay.path() {
        Some(path) => Json::from_iter(path.events().map(|event| mouse_event(&event))),
        None => path_through_moves(recording),
    };
    Ok(json!({
        "kind": "minesReplay",
        "recording": json!(recording).into_text(),
        "title": setup.title(),
        "credits": Json::from_iter(credits),
        "warning": replay.check().err().map(warning),
        "results": answers::results(&replay.results()),
        "path": path,
    }))
}

fn mouse_event(event: &MouseEvent) -> Json {
    let is_down = |button| u8::from(event.is_down(button) || event.is_down(Button::Middle));
    let buttons = is_down(Button::Left) + 2 * is_down(Button::Right);
    json!([millis(event.time), event.x, event.y, buttons])
}

/// Our own replays keep no path, so the pointer goes from the middle of one move's cell to the next.
fn path_through_moves(recording: &Recording) -> Json {
    let centre = |index| f32::from(index) + 0.5;
    let event = |(time, action): (_, Move)| {
        let pos = action.pos();
        json!([millis(time), centre(pos.x), centre(pos.y), 0])
    };
    recording.moves().map(event).collect()
}

/// A board or a position. A text that is both, or neither, goes back to the player as a question.
fn grid(bytes: &[u8], options: &Options) -> Result<Answer> {
    let readings = options.readings.iter();
    let readings = readings.filter_map(|name| Reading::from_name(name));
    let mut known = readings.fold(ReadOptions::new(), ReadOptions::with_reading);
    if let Some(mines) = options.mines {
        known = known.with_mines(mines);
    }
    let board = Layout::from_bytes_with(bytes, known);
    let seen = Position::from_bytes_with(bytes, known);
    let lacks_count = matches!(&seen, Err(it) if *it.kind() == ParseErrorKind::MissingMineCount);
    match (options.kind, board, seen) {
        // A board with a start also reads as the position after it, which is no second meaning.
        (None, Ok(layout), Ok(_)) if layout.start().is_none() => {
            let cause = "This can be read as a board, and as a position.";
            Ok(question(&[cause.to_owned()], &["board", "position"], &[]))
        }
        (None, Ok(layout), Err(_)) if layout.mine_count() == 0 => {
            let cause =
                "As a board this has no mines. If it is a position, give its number of mines.";
            Ok(question(&[cause.to_owned()], &["board"], &[]))
        }
        (_, Err(error), _) if lacks_count => {
            let position = "If this is a position, give its number of mines.".to_owned();
            let board = text::sentence(format!("as a board: {error}"));
            Ok(question(&[position, board], &[], error.readings()))
        }
        (None | Some(Kind::Board), Ok(layout), _) => {
            check_size(Board::of(layout.config())?.size())?;
            Ok(
                json!({ "kind": "mines", "command": json!({ "load": json!([layout, ()]) }) })
                    .into(),
            )
        }
        (None | Some(Kind::Position), _, Ok(seen)) => position(&seen),
        (_, board, seen) => Ok(unclear(board.err(), seen.err())),
    }
}

fn unclear(board: Option<ParseError>, seen: Option<ParseError>) -> Answer {
    let errors = [("board", &board), ("position", &seen)];
    let errors = errors
        .iter()
        .filter_map(|&(kind, it)| Some((kind, it.as_ref()?)));
    let causes = match (&board, &seen) {
        (_, Some(error)) if *error.kind() == ParseErrorKind::NotText => {
            vec!["This is no replay, board, position or maze that can be read.".to_owned()]
        }
        (Some(one), Some(other)) if one == other => vec![text::sentence(one)],
        _ => Vec::from_iter(
            errors
                .clone()
                .map(|(kind, error)| text::sentence(format!("as a {kind}: {error}"))),
        ),
    };
    let is_open = |reading: &&Reading| errors.clone().any(|it| it.1.readings().contains(reading));
    let readings = Vec::from_iter(Reading::ALL.iter().filter(is_open).copied());
    question(&causes, &[], &readings)
}

/// Says what is unclear, and offers the kinds and the readings that would settle it.
fn question(causes: &[String], kinds: &[&str], readings: &[Reading]) -> Answer {
    let offer = |it: &Reading| json!({ "name": it.name(), "label": text::sentence(it) });
    let readings = Json::from_iter(readings.iter().map(offer));
    json!({ "kind": "unclear", "causes": causes, "kinds": kinds, "readings": readings }).into()
}

fn position(seen: &Position) -> Result<Answer> {
    let size = Dimensions::new(seen.width(), seen.height());
    check_size(size)?;
    let odds = Odds::from(Solver::new().analyze(seen)?);
    let Answer {
        value: shading,
        cells,
    } = answers::odds(&odds, size);
    let tiles = answers::positions(size).filter_map(|pos| Some(seen.cell(pos)?.code()));
    let mines = text::counted(seen.mine_count(), "mine");
    let value = json!({
        "kind": "position",
        "title": format!("{size}, {mines}"),
        "width": size.width,
        "height": size.height,
        "mines": seen.mine_count(),
        "summary": summary(&odds, size),
        "shading": shading,
        "tiles": Vec::from_iter(tiles),
    });
    Ok(Answer { value, cells })
}

fn summary(odds: &Odds, size: Dimensions) -> String {
    let analysis = odds.analysis();
    let safe = text::counted(analysis.safe().count() as u64, "safe cell");
    let mines = text::counted(analysis.mines().count() as u64, "mine");
    let risks = answers::positions(size).filter_map(|pos| analysis.probability(pos));
    let lowest = risks
        .reduce(f64::min)
        .filter(|&risk| 0.0 < risk && risk < 1.0);
    let guess = lowest.map(|risk| format!(" The lowest risk is {}.", text::percent(risk)));
    format!("Certain: {safe} and {mines}.{}", guess.unwrap_or_default())
}
