//! Keeps a profile up with one round. After each command:
//!
//! 1. A round that goes on is saved, if its save is behind.
//! 2. If it began ranked, the records hear of its fate and its score so far.
//! 3. A round that has ended goes into the history, leaves its replay, and loses its save.

use core::time::Duration;

use super::played::{Played, Stage};
use crate::store::{
    Change, Entry, Fate, HistoryUpdate, NO_TICKET, Profile, Save, Schema, Storage, Stored, Update,
    Validity,
};
use crate::{GameId, Moment, Standing, text};

/// The most of a real-time game that a crash can cost, not counting the write itself.
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(2);
/// A game with this much play in it is not given up at one press.
const WORTH_A_WARNING: Duration = Duration::from_secs(60);

/// What the clock of a game of Minesweeper does while nobody plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clock {
    /// It stops, and the frontend hides the board meanwhile.
    #[default]
    Stops,
    /// It runs from the first reveal to the end, even while the game waits in a save. This is for
    /// a frontend whose board stays in view, such as a chat bot's. Such a game has no pause.
    KeepsRunning,
}

/// The state of a round when it was last saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Checkpoint {
    stage: Stage,
    standing: Standing,
    moves: u64,
}

/// A round, and how much of it the profile has been told.
#[derive(Debug)]
pub struct Tracker<G: Schema, R> {
    pub round: R,
    /// The place in its table, from 1.
    pub place: Option<usize>,
    /// Its name in the history, once it has ended.
    pub past: Option<GameId>,
    clock: Clock,
    was_continued: bool,
    /// Its end was undone. The history keeps that end, and no second one.
    was_revived: bool,
    /// Whether the statistics count the round, whatever its standing is now.
    began_ranked: bool,
    counted: Option<(Fate, Option<G::Score>)>,
    /// The save that the store has of the round, and when it was made.
    saved: Option<(Checkpoint, Duration)>,
    is_finished: bool,
}

impl<G: Schema, R: Played<G>> Tracker<G, R> {
    pub fn new(round: R, clock: Clock) -> Self {
        Self {
            round,
            place: None,
            past: None,
            clock,
            was_continued: false,
            was_revived: false,
            began_ranked: false,
            counted: None,
            saved: None,
            is_finished: false,
        }
    }

    /// Opens a save. `None` if it is damaged or gone.
    pub fn load<P: Stored + Default>(
        profile: &mut Profile<G, P>,
        storage: &dyn Storage,
        game: GameId,
        clock: Clock,
        moment: Moment,
    ) -> Option<Self> {
        profile.load(storage, game, |save, validity| {
            let away = Duration::try_from(moment.timestamp.duration_since(save.saved));
            let (stage, away) = match save.clock_runs {
                true => (Stage::Running, away.unwrap_or_default()),
                false => (Stage::Paused, Duration::ZERO),
            };
            let played = Duration::from_millis(save.played_ms).saturating_add(away);
            let mut round = R::restore(game, save.standing, save.progress, played)?;
            // Until play goes on, the save and its ticket stay as they are.
            let as_saved = Checkpoint {
                stage,
                standing: save.standing,
                moves: round.moves(),
            };
            if validity == Validity::Outdated {
                round.forfeit(Standing::Reopened);
            }
            if clock == Clock::KeepsRunning {
                round.go_on(moment.now);
            }
            Ok(Self {
                was_continued: true,
                began_ranked: save.standing.is_ranked() && round.has_begun(),
                saved: Some((as_saved, moment.now)),
                ..Self::new(round, clock)
            })
        })
    }

    /// Whether leaving the round would leave a save.
    pub fn is_under_way(&self) -> bool {
        matches!(self.stage(), Stage::Running | Stage::Paused)
    }

    pub fn is_worth_a_warning(&self, now: Duration) -> bool {
        self.is_under_way() && (self.was_continued || self.round.elapsed(now) >= WORTH_A_WARNING)
    }

    pub fn pause(&mut self, now: Duration) {
        if self.clock == Clock::Stops {
            self.round.halt(now);
        }
    }

    /// Queues whatever the profile does not know yet.
    pub fn update<P: Stored + Default>(&mut self, profile: &mut Profile<G, P>, moment: Moment) {
        self.began_ranked |= self.round.standing().is_ranked() && self.round.has_begun();
        match self.stage() {
            Stage::Untouched => {}
            Stage::Running | Stage::Paused => self.save(profile, moment),
            ending => self.finish(profile, ending, moment),
        }
    }

    /// Saves the round for a later [`Self::load`], unless it has ended or not begun.
    pub fn leave<P: Stored + Default>(mut self, profile: &mut Profile<G, P>, moment: Moment) {
        self.pause(moment.now);
        self.update(profile, moment);
        if self.saved.is_some() {
            profile.queue(Change::Release(self.round.id()));
        }
    }

    /// Removes the round's save, and leaves the round in memory alone. If the program ends now, the
    /// records find an open game with no save, and count it as not won.
    pub fn set_aside<P: Stored + Default>(&mut self, profile: &mut Profile<G, P>, moment: Moment) {
        self.pause(moment.now);
        self.enter_in_history(profile, moment);
        profile.queue(Change::RemoveSave(self.round.id()));
        if let Some((checkpoint, _)) = &mut self.saved {
            checkpoint.stage = Stage::Dropped;
        }
    }

    /// Goes on with a round that was set aside.
    pub fn take_back<P: Stored + Default>(&mut self, profile: &mut Profile<G, P>, now: Duration) {
        // A storage that knows of no claims may have counted it meanwhile.
        if profile.records().fate(self.round.id()).is_some() {
            self.round.forfeit(Standing::Reopened);
        }
        if let Some(past) = self.past.take() {
            profile.update_history(HistoryUpdate::Remove(past));
        }
        self.round.go_on(now);
    }

    /// Ends the round for good. Unless it is over, it counts as not won.
    pub fn give_up<P: Stored + Default>(mut self, profile: &mut Profile<G, P>, moment: Moment) {
        self.finish(profile, Stage::Dropped, moment);
    }

    fn stage(&self) -> Stage {
        match self.round.stage() {
            // Every move was taken back, and the save must not bring one back.
            Stage::Untouched if self.saved.is_some() => Stage::Paused,
            stage => stage,
        }
    }

    fn is_due(&self, checkpoint: Checkpoint, now: Duration) -> bool {
        let Some((saved, at)) = self.saved else {
            return true;
        };
        let moves = checkpoint.moves;
        let has_only_moved = checkpoint == Checkpoint { moves, ..saved };
        let can_wait = R::IS_REAL_TIME && now.saturating_sub(at) < CHECKPOINT_INTERVAL;
        checkpoint != saved && !(has_only_moved && can_wait)
    }

    fn save<P: Stored + Default>(&mut self, profile: &mut Profile<G, P>, moment: Moment) {
        self.is_finished = false;
        self.was_revived |= self.past.take().is_some();
        let (stage, standing) = (self.stage(), self.round.standing());
        let checkpoint = Checkpoint {
            stage,
            standing,
            moves: self.round.moves(),
        };
        if !self.is_due(checkpoint, moment.now) {
            return;
        }
        self.saved = Some((checkpoint, moment.now));
        let clock_runs = stage == Stage::Running && self.clock == Clock::KeepsRunning;
        let can_rank = standing.is_ranked() && (stage == Stage::Paused || clock_runs);
        // A ticket only has to differ from the game's earlier ones.
        let ticket = (moment.timestamp.as_microsecond() as u32).max(1);
        let (summary, progress) = self.round.progress(moment.now);
        let save = Save {
            summary,
            saved: moment.timestamp,
            played_ms: text::millis(self.round.elapsed(moment.now)),
            clock_runs,
            standing,
            ticket: if can_rank { ticket } else { NO_TICKET },
            progress,
        };
        profile.queue(Change::Save(self.round.id(), save));
        let fate = match standing {
            Standing::Ranked => Fate::Open,
            _ => Fate::Unranked,
        };
        self.count(profile, fate, moment);
    }

    fn finish<P: Stored + Default>(
        &mut self,
        profile: &mut Profile<G, P>,
        ending: Stage,
        moment: Moment,
    ) {
        if core::mem::replace(&mut self.is_finished, true) {
            return;
        }
        let fate = match (ending, self.round.standing()) {
            (Stage::Won, Standing::Ranked) => Fate::Won,
            _ => Fate::NotWon,
        };
        self.enter_in_history(profile, moment);
        self.count(profile, fate, moment);
        if let Some(past) = self.round.past_match(moment.timestamp.as_millisecond()) {
            profile.update_records(Update::Match(past));
        }
        if self.was_continued {
            profile.update_records(Update::End(self.round.id()));
        }
        if ending != Stage::Dropped {
            profile.queue(Change::LastReplay(self.round.recording()));
        }
        if self.saved.take().is_some() {
            profile.queue(Change::RemoveSave(self.round.id()));
            profile.queue(Change::Release(self.round.id()));
        }
    }

    fn enter_in_history<P: Stored + Default>(
        &mut self,
        profile: &mut Profile<G, P>,
        moment: Moment,
    ) {
        if self.past.is_none()
            && !self.was_revived
            && let Some(mut past) = self.round.past()
        {
            past.ended_ms = moment.timestamp.as_millisecond().try_into().ok();
            self.past = Some(past.game);
            profile.update_history(HistoryUpdate::Add([(past, self.round.recording())].into()));
        }
    }

    fn count<P: Stored + Default>(
        &mut self,
        profile: &mut Profile<G, P>,
        fate: Fate,
        moment: Moment,
    ) {
        let (game, score) = (self.round.id(), self.round.earned());
        let has_news = self
            .counted
            .is_none_or(|counted| counted.0 == Fate::Open && counted != (fate, score));
        if !self.began_ranked || !has_news || profile.records().fate(game).is_some() {
            return;
        }
        self.counted = Some((fate, score));
        let category = self.round.category();
        let entry = score.map(|score| {
            let replay = self.round.earning_recording();
            profile.queue(Change::RecordReplay(game, category.clone(), score, replay));
            Entry {
                game,
                name: profile.settings().name().clone(),
                date: moment.local_date(),
                score,
            }
        });
        profile.update_records(Update::Result {
            game,
            category,
            fate,
            entry,
        });
        self.place = profile.records().place(game);
    }
}
