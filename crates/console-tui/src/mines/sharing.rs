//! The commands that play a round's board again.

use player_core::mines::{Options, Round};
use player_core::options::Options as _;

/// The shortest command that there is.
pub fn command(round: &Round) -> Option<String> {
    seed_command(round).or_else(|| id_command(round))
}

/// The command that plays the board from its seed.
pub fn seed_command(round: &Round) -> Option<String> {
    Options::with_seed_of(round).map(spell)
}

fn spell(options: Options) -> String {
    let add = |line, (name, value)| format!("{line} --{name} {value}").trim_end().to_owned();
    options.to_pairs().into_iter().fold("mines".to_owned(), add)
}

/// The command that plays the board from a game ID, where that is short enough to copy.
pub fn id_command(round: &Round) -> Option<String> {
    const MOST_CELLS: u32 = 2_000;
    if round.game().config().cells() > MOST_CELLS {
        return None;
    }
    let layout = round.game().layout()?;
    layout.to_tatham_id().ok()?;
    Options::linking(layout, round.setup()).map(spell)
}
