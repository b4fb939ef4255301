//! The coach's menu, and the wait while it goes through the player's games.

mod history;
mod practice;
mod report;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use player_core::mines::coach::{self, Drill, Practice, Puzzle, Report, Source, Study};
use player_core::mines::{Mines, Replay, ReplayError};
use replay_archives::{Outcome, Reader};

pub use practice::PracticeScreen;

use self::history::History;
use self::report::ReportScreen;
use super::background::Job;
use crate::app::{Context, Frontend, Request, Scene, Screen};
use crate::mines::past_games;
use crate::ui::{Canvas, Input, Item, Menu, Shortcut};

const WIDTH: u16 = 56;

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Report,
    History,
    Mistakes,
    Course,
    Back,
}

enum Findings {
    /// With the number of games that could not be read.
    Report(Report, usize),
    Puzzles(Vec<Puzzle>),
}

struct Work {
    job: Job<std::io::Result<Findings>>,
    done: Arc<AtomicUsize>,
    games: usize,
}

#[derive(Default)]
pub struct Coach {
    menu: Menu,
    work: Option<Work>,
}

fn entries() -> [Item<Entry>; 5] {
    [
        Item::action(Entry::Report, "Report", "what would help you most"),
        Item::action(Entry::History, "History", "every game, with its review"),
        Item::action(Entry::Mistakes, "Practice", "where you guessed or stalled"),
        Item::action(
            Entry::Course,
            "Lessons",
            "from one number to the mine count",
        ),
        Item::action(Entry::Back, "Back", ""),
    ]
}

/// Runs `work` on each game, and gives the results to `take`. Returns how many games were bad.
fn go_through<T: Send>(
    games: impl Iterator<Item = replay_archives::Item>,
    work: impl Fn(&Replay, Source) -> Result<T, ReplayError> + Sync,
    mut take: impl FnMut(T),
) -> std::io::Result<usize> {
    let outcomes = Reader::new(None)?.read(games, work);
    let mut bad = 0;
    outcomes.for_each(|outcome| match outcome {
        Outcome::Game(result) => take(result),
        _ => bad += 1,
    });
    Ok(bad)
}

impl Coach {
    fn start(&mut self, entry: Entry, context: &mut Context<Mines>) {
        let most = match entry {
            Entry::Report => usize::MAX,
            Entry::Mistakes => Drill::RECENT_GAMES,
            _ => 0,
        };
        let items = past_games::items(context.session(), None, most);
        let (games, done) = (items.len(), Arc::new(AtomicUsize::new(0)));
        let count = Arc::clone(&done);
        let work = move |stop: &AtomicBool| {
            let items = items.take_while(|_| !stop.load(Ordering::Relaxed));
            let items = items.inspect(|_| _ = count.fetch_add(1, Ordering::Relaxed));
            if entry == Entry::Report {
                let mut coach = coach::Coach::default();
                let study = |replay: &_, source| Study::of(replay, source, stop);
                let bad = go_through(items, study, |study| coach.add(&study))?;
                return Ok(Findings::Report(coach.report(), bad));
            }
            let mut drill = Drill::new(Drill::USUAL_COUNT.into(), rand::random());
            let find = |replay: &_, source| Ok(Puzzle::of_replay(replay, &source, stop));
            go_through(items, find, |puzzles| drill.extend(puzzles))?;
            Ok(Findings::Puzzles(drill.puzzles_or_course()))
        };
        let job = Job::start(context.now, work);
        self.work = Some(Work { job, done, games });
    }
}

impl Screen<Mines> for Coach {
    fn handle(&mut self, input: Input, context: &mut Context<Mines>) {
        let entry = match input.is_back() {
            true => Some(Entry::Back),
            false => self.menu.handle(input, &entries()).map(|(entry, _)| entry),
        };
        let was_working = entry.is_some() && self.work.take().is_some();
        match entry {
            Some(Entry::Back) if !was_working => context.request(Request::Close),
            Some(Entry::Back) | None => {}
            Some(Entry::History) => context.open(History::default()),
            Some(entry) => self.start(entry, context),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Scene<Mines>) {
        let title = match &self.work {
            Some(Work { done, games, .. }) => {
                let done = done.load(Ordering::Relaxed);
                format!("Reviewing game {done} of {games}")
            }
            None => "Coach".to_owned(),
        };
        canvas.top_bar(Mines::NAME, "Coach", "");
        self.menu
            .draw_panel(canvas, canvas.body(), &title, WIDTH, &entries());
        canvas.key_bar(&[Menu::CHOOSE, Menu::CONFIRM, Shortcut::BACK]);
    }

    fn next_tick(&self, now: Duration) -> Option<Duration> {
        Some(self.work.as_ref()?.job.next_poll(now))
    }

    fn tick(&mut self, context: &mut Context<Mines>) {
        let Some(findings) = self.work.as_ref().and_then(|work| work.job.poll()) else {
            return;
        };
        self.work = None;
        match findings {
            Ok(Findings::Report(report, bad)) => context.open(ReportScreen::new(report, bad)),
            Ok(Findings::Puzzles(puzzles)) => {
                if let Some(practice) = Practice::new(puzzles) {
                    context.open(PracticeScreen::new(practice));
                }
            }
            Err(error) => context.request(Request::Tell(crate::text::sentence(error))),
        }
    }
}
