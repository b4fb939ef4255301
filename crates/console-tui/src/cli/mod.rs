//! What the two command lines share.

mod args;
mod backup;
mod batch;
mod options;
mod scores;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::ensure;
use clap::{CommandFactory, Parser};
use serde::Serialize;

pub use args::{BatchArgs, LookArgs, ReplayArgs, ScoresArgs, parse_count};
pub use backup::BackupCommand;
pub use batch::{Batch, percent_bar, progress_bar};
pub use options::{Given, PlayerArgs, RuleArgs};
pub use scores::{print_scores, write_scores};

use crate::app::{App, Frontend, Screen, Surroundings};
use crate::store::Store;
use crate::ui::Colours;
use crate::{shell, text};

const BAD_INPUT: u8 = 1;
const WRONG_CALL: u8 = 2;
/// Short enough that keys and the screen keep up with an autopilot at top speed.
const FRAME_TIME: Duration = Duration::from_millis(15);

/// Parses the arguments, runs the program, and turns its error into a message and a status.
pub fn main<A: Parser>(run: fn(A) -> anyhow::Result<()>) -> ExitCode {
    shell::signals::survive_file_size_limit();
    let (status, message) = match A::try_parse().map(run).or_else(print_if_help) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => match error.downcast_ref::<io::Error>().map(io::Error::kind) {
            Some(io::ErrorKind::BrokenPipe) => return ExitCode::SUCCESS,
            _ => (
                BAD_INPUT,
                text::printable(&format!("{}: {error:#}", A::command().get_name())),
            ),
        },
        Err(error) => (WRONG_CALL, wrong_call(A::command().get_name(), &error)),
    };
    let _ = writeln!(io::stderr(), "{message}");
    ExitCode::from(status)
}

/// clap hands `--help` and `--version` over as errors.
fn print_if_help(error: clap::Error) -> Result<anyhow::Result<()>, clap::Error> {
    if error.use_stderr() {
        Err(error)
    } else {
        Ok(error.print().map_err(Into::into))
    }
}

/// clap's message in two lines, without its usage text. It quotes arguments, so it is made safe.
fn wrong_call(program: &str, error: &clap::Error) -> String {
    let message = error.render().to_string();
    let is_cause = |line: &&str| !line.starts_with("Usage:") && !line.starts_with("For more");
    let words: Vec<_> = message
        .lines()
        .take_while(is_cause)
        .flat_map(str::split_whitespace)
        .collect();
    let cause = text::printable(words.join(" ").trim_start_matches("error: "));
    format!("{program}: {cause}\nTry '{program} --help'.")
}

/// Runs a game full-screen, on `first` or else on its menu.
pub fn run_screens<G: Frontend>(
    store: Store<G>,
    look: &LookArgs,
    first: Option<Box<dyn Screen<G>>>,
) -> anyhow::Result<()> {
    ensure!(
        shell::is_available(),
        "this needs a terminal for both input and output"
    );
    let terminal = shell::Capabilities::of_environment();
    let colours = match (look.theme, terminal.colours) {
        (None, _) if terminal.is_colour_unwanted => Colours::None,
        // A player who asks for colour knows the terminal better than its name tells.
        (Some(_), Colours::None) => Colours::Sixteen,
        (_, colours) => colours,
    };
    let surroundings = Surroundings {
        store,
        theme: look.theme,
        glyphs: look.glyphs(terminal.glyphs),
        colours,
        frame_time: FRAME_TIME,
    };
    shell::run(&mut App::new(surroundings, first))
}

/// Shows a replay full-screen.
pub fn watch<G: Frontend>(look: &LookArgs, viewer: impl Screen<G> + 'static) -> anyhow::Result<()> {
    ensure!(
        shell::is_available(),
        "watching a replay needs a terminal; --check does not"
    );
    run_screens(Store::of_user(), look, Some(Box::new(viewer)))
}

pub fn print_completions<A: CommandFactory>(shell: clap_complete::Shell) -> anyhow::Result<()> {
    let mut command = A::command();
    let name = command.get_name().to_owned();
    // Into memory first: the generator panics on a failed write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, name, &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// Prints one object on one line.
pub fn print_json(value: &impl Serialize) -> anyhow::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut out, value).map_err(io::Error::from)?;
    writeln!(out)?;
    Ok(out.flush()?)
}
