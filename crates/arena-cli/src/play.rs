//! `arena play`: many games on many threads.

use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::{fs, thread};

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use snake_arena::{Level, Rival, printable};

use crate::args::PlayArgs;
use crate::map::fate;
use crate::referee::{Played, Referee};
use crate::remote::Remote;
use crate::tally::Tally;

pub fn run(args: &PlayArgs) -> anyhow::Result<()> {
    let snakes = args.url.len() + args.rival.len();
    ensure!(
        snakes > 0,
        "name the snakes, as in: arena play -u http://127.0.0.1:8000 --rival hard"
    );
    ensure!(
        args.name.len() <= snakes,
        "there are more names than snakes"
    );
    let config = args.config()?;
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let threads = match args.viewmap {
        true => 1,
        false => (args.threads.map_or_else(cores, usize::from) as u64).min(args.games) as usize,
    };
    let remotes = args
        .url
        .iter()
        .map(|url| Remote::greet(url, args.timeout, threads));
    let remotes: Vec<Remote> = remotes.collect::<Result<_, _>>()?;
    let names = names(args, &remotes);
    if let Some(path) = &args.output {
        // An older log stays as it is until there is a new one.
        let ready = match args.games {
            1 => fs::File::options()
                .create(true)
                .append(true)
                .open(path)
                .map(drop),
            _ => fs::create_dir_all(path),
        };
        ready.with_context(|| format!("cannot write to {}", path.display()))?;
    }

    let seed = args.seed.unwrap_or_else(|| fastrand::u32(..).into());
    let mut tally = Tally::new(seed, &names);
    let mut story = String::new();
    let referee = Referee {
        args,
        config,
        remotes,
        names,
    };
    play_all(&referee, seed, threads, |played| {
        tally.add(&played);
        if args.games == 1 {
            story = tell(&played, &referee.names);
        }
        match &args.output {
            Some(file) if args.games == 1 => write_log(file, &played),
            Some(folder) if played.end.winner() != Some(0) => {
                write_log(&folder.join(format!("seed-{}.jsonl", played.seed)), &played)
            }
            _ => Ok(()),
        }
    })?;

    let report = match args.games {
        _ if args.json => format!("{}\n", tally.json()),
        1 => story,
        _ => tally.summary(),
    };
    io::stdout().write_all(report.as_bytes())?;
    eprint!("{}", tally.warnings());
    Ok(())
}

/// A snake with no name is called by its address or its level. Namesakes are numbered.
fn names(args: &PlayArgs, remotes: &[Remote]) -> Vec<String> {
    let usual =
        (remotes.iter().map(Remote::address)).chain(args.rival.iter().map(Level::to_string));
    let mut names = Vec::new();
    for (snake, usual) in usual.enumerate() {
        let name = printable(args.name.get(snake).unwrap_or(&usual), 60);
        let mut choices = [name.clone()]
            .into_iter()
            .chain((2..).map(|n| format!("{name} {n}")));
        names.extend(choices.find(|choice| !names.contains(choice)));
    }
    names
}

/// Plays game `i` from `seed` + `i`, and hands each game to `take` as it ends.
fn play_all(
    referee: &Referee<'_>,
    seed: u64,
    threads: usize,
    mut take: impl FnMut(Played) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (args, next_game) = (referee.args, AtomicU64::new(0));
    let bar = match args.games > 1 && !args.viewmap {
        true => ProgressBar::new(args.games).with_finish(ProgressFinish::AndClear),
        false => ProgressBar::hidden(),
    };
    let style = ProgressStyle::with_template("[{bar:40}] {pos}/{len}, {eta} left")?;
    bar.set_style(style.progress_chars("=> "));
    bar.tick();
    let work = |results: mpsc::SyncSender<_>| {
        let mut rivals: Vec<Rival> = args.rival.iter().copied().map(Rival::new).collect();
        loop {
            let game = next_game.fetch_add(1, Ordering::Relaxed);
            let mut play = || referee.play(seed.wrapping_add(game), &mut rivals);
            if game >= args.games || results.send(play()).is_err() {
                break;
            }
        }
    };
    thread::scope(|scope| {
        let (sender, results) = mpsc::sync_channel(threads);
        for sender in vec![sender; threads] {
            let spawned = thread::Builder::new().spawn_scoped(scope, || work(sender));
            spawned.context("cannot start the threads")?;
        }
        for played in results {
            take(played?)?;
            bar.inc(1);
        }
        Ok(())
    })
}

fn write_log(path: &Path, played: &Played) -> anyhow::Result<()> {
    let written = fs::write(path, played.log.join("\n") + "\n");
    written.with_context(|| format!("cannot write to {}", path.display()))
}

/// The result of a single game.
fn tell(Played { seed, end, .. }: &Played, names: &[String]) -> String {
    let result = match end.winner() {
        Some(snake) => format!("{} won", names[snake]),
        None if end.is_draw() => "It was a draw".into(),
        None => "The game ended".into(),
    };
    let mut text = format!("{result} after {} turns, with seed {seed}.\n", end.turn());
    for (name, snake) in names.iter().zip(end.snakes()) {
        text.extend(fate(snake, names).map(|fate| format!("{name}: {fate}\n")));
    }
    text
}
