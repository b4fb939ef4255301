//! One player at one game: commands in, and a view, jobs and writes out.

mod command;
mod played;
mod tracker;

use core::time::Duration;
use core::{fmt, mem};

pub use command::{Command, CommandError, Commands, Warning};
pub(crate) use played::{Entropy, Played, Stage};
pub use tracker::Clock;
use tracker::Tracker;

use crate::job::{Job, JobId, Jobs, Task};
use crate::prelude::*;
use crate::store::{
    History, HistoryUpdate, Holder, NoPreferences, Profile, Records, ReplayId, SaveLabel, Settings,
    Storage, Stored, Writes,
};
use crate::{Dimensions, GameId, Moment};

/// A game that a [`Session`] can play: [`Mines`](crate::mines::Mines) or
/// [`Snake`](crate::snake::Snake).
pub trait Playable: Commands {
    /// One game, with its clock and its standing.
    type Round: Played<Self, Start = Self::Start>;
    /// What is shown with a round but not saved with it, such as a hint.
    #[doc(hidden)]
    type State: Default;

    #[doc(hidden)]
    fn input<S: Storage, P: Stored + Default>(
        session: &mut Session<Self, S, P>,
        input: Self::Input,
        moment: Moment,
    ) -> Result<(), CommandError>;

    #[doc(hidden)]
    fn answer<S: Storage, P: Stored + Default>(
        session: &mut Session<Self, S, P>,
        result: Result<<Self::Task as Task>::Output, String>,
        now: Duration,
    );

    /// The game has been paused.
    #[doc(hidden)]
    fn paused(_: &mut Self::State, _: &mut Jobs<Self::Task>) {}

    /// When the view next changes by itself.
    #[doc(hidden)]
    fn due(round: &Self::Round, state: &Self::State, now: Duration) -> Option<Duration>;
}

/// One player's game `G`, with the settings, records and saves in the storage `S`, and a frontend's
/// own preferences `P`.
///
/// Whatever a command changes is queued for the storage by that command. A frontend that can wait
/// needs only [`Self::handle_and_wait`]. Any other calls [`Self::handle`], and runs what
/// [`Self::take_jobs`] and [`Self::take_writes`] give it where it likes.
pub struct Session<G: Playable, S, P = NoPreferences> {
    pub(crate) profile: Profile<G, P>,
    pub(crate) storage: S,
    pub(crate) entropy: Box<dyn FnMut() -> u64 + Send>,
    longest_side: u16,
    pub(crate) clock: Clock,
    pub(crate) current: Tracker<G, G::Round>,
    /// The game that a restart gave up, while the player may still ask it back.
    previous: Option<Tracker<G, G::Round>>,
    pub(crate) state: G::State,
    pub(crate) jobs: Jobs<G::Task>,
    pub(crate) warning: Option<Warning>,
}

impl<G: Playable, S, P> fmt::Debug for Session<G, S, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Session");
        fields
            .field("round", &self.current.round)
            .finish_non_exhaustive()
    }
}

impl<G: Playable, S: Storage, P: Stored + Default> Session<G, S, P> {
    /// Reads the settings and the records, and sets up a new game of the kind that was played last.
    /// `entropy` gives random bits.
    pub fn open(storage: S, mut entropy: impl FnMut() -> u64 + Send + 'static) -> Self {
        let mut profile = Profile::<G, P>::open(&storage);
        profile.join_history(&storage, G::Round::past_of);
        let longest_side = Dimensions::MAX_SIDE;
        let round = G::Round::usual(&profile.settings().choices, longest_side, &mut entropy);
        Self {
            profile,
            storage,
            entropy: Box::new(entropy),
            longest_side,
            clock: Clock::Stops,
            current: Tracker::new(round, Clock::Stops),
            previous: None,
            state: G::State::default(),
            jobs: Jobs::default(),
            warning: None,
        }
    }

    /// This session, just opened, for a frontend that takes at most this many cells a side.
    #[must_use]
    pub fn with_longest_side(mut self, longest_side: u16) -> Self {
        self.longest_side = longest_side.min(Dimensions::MAX_SIDE);
        self.current = self.usual();
        self
    }

    /// Carries out a command. It never waits, but may read the storage.
    ///
    /// # Errors
    /// If the command cannot be carried out. The game is then as it was.
    pub fn handle(
        &mut self,
        command: impl Into<Command<G>>,
        moment: Moment,
    ) -> Result<(), CommandError> {
        let result = self.carry_out(command.into(), moment);
        self.update(moment);
        result
    }

    /// Carries out a command, runs its jobs, and writes the storage. `clock` gives the present.
    ///
    /// # Errors
    /// As [`Self::handle`]. A failed write is told by [`Self::take_notices`].
    pub fn handle_and_wait(
        &mut self,
        command: impl Into<Command<G>>,
        clock: impl Fn() -> Moment,
    ) -> Result<(), CommandError> {
        let result = self.handle(command, clock());
        self.run_jobs(clock);
        self.write();
        result
    }

    /// The slow work that has come up since the last call. Hand each answer back as a command.
    pub fn take_jobs(&mut self) -> Vec<Job<G::Task>> {
        self.jobs.take()
    }

    /// Whether the answer to a job is still wanted. A serialised job cannot tell that by itself.
    pub fn awaits(&self, job: JobId) -> bool {
        self.jobs.awaits(job)
    }

    /// Does all the slow work on this thread.
    pub fn run_jobs(&mut self, clock: impl Fn() -> Moment) {
        while let jobs = self.take_jobs()
            && !jobs.is_empty()
        {
            for job in jobs {
                // An answer is never refused.
                let _ = self.handle(Command::Answer(job.run()), clock());
            }
        }
    }

    /// What is left to write, if anything has changed since the last call.
    pub fn take_writes(&mut self) -> Option<Writes<G>> {
        self.profile.take_writes()
    }

    /// Writes all that is left to write on this thread, and says whether that worked.
    pub fn write(&mut self) -> bool {
        self.profile.write(&mut self.storage)
    }

    /// What went wrong with the storage since the last call, as sentences for the player.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.profile.take_notices()
    }

    /// When the view next changes with no command.
    pub fn due(&self, now: Duration) -> Option<Duration> {
        let due = G::due(&self.current.round, &self.state, now);
        due.into_iter().chain(self.jobs.due(now)).min()
    }

    /// The game in play. It knows what the player must not see, which the view leaves out.
    pub fn round(&self) -> &G::Round {
        &self.current.round
    }

    /// Which game is in play.
    pub fn game(&self) -> GameId {
        self.round().id()
    }

    /// The table that the game in play ranks in.
    pub fn category(&self) -> G::Category {
        self.round().category()
    }

    /// Whether the game has begun and not ended, so that leaving it leaves a save.
    pub fn is_under_way(&self) -> bool {
        self.current.is_under_way()
    }

    /// The moves of the game, once it is over. Before that they would give its secrets away.
    pub fn recording(&self) -> Option<G::Recording> {
        let is_over = matches!(
            self.round().stage(),
            Stage::Won | Stage::Lost | Stage::Dropped
        );
        is_over.then(|| self.round().recording())
    }

    /// The storage.
    pub fn storage(&self) -> &S {
        &self.storage
    }

    /// The settings.
    pub fn settings(&self) -> &Settings<G::Choices, P> {
        self.profile.settings()
    }

    /// Changes the settings.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings<G::Choices, P>)) {
        self.profile.change_settings(change);
    }

    /// The tables.
    pub fn records(&self) -> &Records<G> {
        self.profile.records()
    }

    /// The saves that can be continued, newest first. The game in play is not among them.
    pub fn saves(&mut self) -> Vec<SaveLabel> {
        let mut saves = self.profile.saves(&self.storage);
        saves.retain(|save| save.game() != self.game());
        saves
    }

    /// The games that were won, lost or given up. Only Minesweeper keeps them.
    pub fn history(&mut self) -> History {
        self.profile.history(&self.storage)
    }

    /// A replay, if it is kept.
    pub fn replay(&mut self, id: ReplayId) -> Option<G::Recording> {
        self.profile.replay(&self.storage, id)
    }

    fn carry_out(&mut self, command: Command<G>, moment: Moment) -> Result<(), CommandError> {
        // These come of themselves, and leave a warning standing.
        let warned = match command {
            Command::Answer(_) | Command::Reload | Command::Input(_) => None,
            _ => self.warning.take(),
        };
        match command {
            Command::Start(start) => self.start(start, moment)?,
            Command::Continue(game) if game == self.game() => {}
            Command::Continue(game) => {
                let saved = self.load(game, moment)?;
                self.switch_to(saved, moment);
            }
            Command::Restart => self.restart(warned, moment),
            Command::Pause => self.pause(moment.now),
            Command::Resume => self.current.round.go_on(moment.now),
            Command::Cancel => {}
            Command::Leave => {
                let usual = self.usual();
                self.switch_to(usual, moment);
            }
            Command::Discard(game) if game == self.game() => {
                let usual = self.usual();
                self.replace(usual).give_up(&mut self.profile, moment);
            }
            Command::Discard(game) => self.load(game, moment)?.give_up(&mut self.profile, moment),
            Command::Name(name) => {
                let record = self.current.place.map(|_| self.game());
                self.profile.set_name(name, record);
            }
            Command::Reset(category) => self.profile.reset(&category),
            Command::Forget(game) => self.profile.update_history(HistoryUpdate::Remove(game)),
            Command::ForgetAll => self.profile.update_history(HistoryUpdate::Clear),
            Command::Reload => {
                self.profile.reload_settings(&self.storage);
                self.profile.reload_records(&self.storage);
            }
            Command::Answer(answer) => {
                if let Some(result) = self.jobs.accept(answer) {
                    G::answer(self, result, moment.now);
                }
            }
            Command::Input(input) => G::input(self, input, moment)?,
        }
        Ok(())
    }

    /// Queues whatever the profile does not know yet.
    pub(crate) fn update(&mut self, moment: Moment) {
        if self.round().stage() != Stage::Untouched {
            self.forget_previous(moment);
        }
        self.current.update(&mut self.profile, moment);
    }

    pub(crate) fn pause(&mut self, now: Duration) {
        self.current.pause(now);
        G::paused(&mut self.state, &mut self.jobs);
    }

    pub(crate) fn usual(&mut self) -> Tracker<G, G::Round> {
        let choices = &self.profile.settings().choices;
        let round = G::Round::usual(choices, self.longest_side, &mut self.entropy);
        Tracker::new(round, self.clock)
    }

    pub(crate) fn start(&mut self, start: G::Start, moment: Moment) -> Result<(), CommandError> {
        let mut round = G::Round::begin(start, self.longest_side, &mut self.entropy)?;
        // A game that begins with moves already made has a clock to run.
        round.go_on(moment.now);
        self.switch_to_round(round, moment);
        Ok(())
    }

    fn load(&mut self, game: GameId, moment: Moment) -> Result<Tracker<G, G::Round>, CommandError> {
        if self.storage.claim(game) == Holder::AnotherCopy {
            return Err(CommandError::CannotContinue);
        }
        Tracker::load(&mut self.profile, &self.storage, game, self.clock, moment).ok_or_else(|| {
            self.storage.release(game);
            CommandError::CannotContinue
        })
    }

    /// Puts `next` on the screen, with nothing left of the last round, which it returns.
    fn replace(&mut self, next: Tracker<G, G::Round>) -> Tracker<G, G::Round> {
        (self.state, self.jobs, self.warning) = Default::default();
        mem::replace(&mut self.current, next)
    }

    fn switch_to(&mut self, next: Tracker<G, G::Round>, moment: Moment) {
        self.forget_previous(moment);
        self.replace(next).leave(&mut self.profile, moment);
    }

    pub(crate) fn switch_to_round(&mut self, round: G::Round, moment: Moment) {
        self.switch_to(Tracker::new(round, self.clock), moment);
    }

    pub(crate) fn restart(&mut self, warned: Option<Warning>, moment: Moment) {
        let is_real_time = <G::Round as Played<G>>::IS_REAL_TIME;
        if self.current.is_worth_a_warning(moment.now) && warned != Some(Warning::GiveUp) {
            self.warning = Some(Warning::GiveUp);
            if is_real_time {
                self.pause(moment.now);
            }
            return;
        }
        let next = self.current.round.next(moment.now, &mut self.entropy);
        let mut old = self.replace(Tracker::new(next, self.clock));
        if old.is_under_way() && !is_real_time {
            old.set_aside(&mut self.profile, moment);
            self.previous = Some(old);
        } else {
            old.give_up(&mut self.profile, moment);
        }
    }

    pub(crate) fn can_undo_restart(&self) -> bool {
        self.previous.is_some()
    }

    /// Brings back the game that a restart gave up, with its clock and its rank.
    pub(crate) fn undo_restart(&mut self, now: Duration) {
        if let Some(mut previous) = self.previous.take() {
            previous.take_back(&mut self.profile, now);
            self.replace(previous);
        }
    }

    fn forget_previous(&mut self, moment: Moment) {
        if let Some(previous) = self.previous.take() {
            previous.give_up(&mut self.profile, moment);
        }
    }
}
