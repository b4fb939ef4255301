//! The `convert` command: a board or a replay in another format.

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, ensure};

use super::args::{ConvertArgs, Target};
use super::boards;

pub fn run(args: &ConvertArgs) -> anyhow::Result<()> {
    let (layout, replay) = boards::open(&args.file, &args.read)?;
    let replay = || {
        replay
            .as_ref()
            .context("this is a board with no moves, so it cannot become a replay")
    };
    let bytes = match args.format {
        Target::Text => layout.to_string().into_bytes(),
        Target::Mbf => layout.to_mbf()?,
        Target::Tatham => (layout.to_tatham_id()? + "\n").into_bytes(),
        Target::Discord => layout.to_discord().into_bytes(),
        Target::Replay => replay()?.to_stored_file()?,
        Target::Rawvf => replay()?.to_rawvf()?.into_bytes(),
    };
    let mut out = io::stdout().lock();
    ensure!(
        args.format != Target::Mbf || !out.is_terminal(),
        "MBF is binary: redirect the output to a file"
    );
    out.write_all(&bytes)?;
    Ok(out.flush()?)
}
