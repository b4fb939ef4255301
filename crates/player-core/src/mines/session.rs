//! What a player's input does to a game of Minesweeper, and what the player then sees.

use core::time::Duration;

use minefield_core::{Button, Cell, Ignored, Mouse, Move, NumberClick, Outcome, Pos};
use serde::Deserialize;

use super::assistant::{Assistant, Output};
use super::results::place_title;
use super::{BoardView, Mines, NoMinesYet, Results, Round, Setup, Start, Task, TaskKind, Turn};
use crate::job::Jobs;
use crate::prelude::*;
use crate::store::{NoPreferences, ReplayId, Storage, Stored};
use crate::{Clock, CommandError, Commands, GameId, Moment, Playable, Standing, Warning};

/// One player's Minesweeper.
pub type Session<S, P = NoPreferences> = crate::Session<Mines, S, P>;
/// What such a session can be told.
pub type Command = crate::Command<Mines>;

/// What a player does in a game of Minesweeper. In a pause, moves and the mouse do nothing.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Input {
    /// Exactly this move.
    Play(Move),
    /// Reveals a hidden cell, and chords a number.
    Open(Pos),
    /// Flags a hidden cell. On a number it flags the hidden neighbours, if they must all be mines.
    Flag(Pos),
    /// Flags a hidden cell, and chords a number: a tap where taps flag.
    FlagOrChord(Pos),
    /// What the mouse did, the cell that it is over, and what a left click on a number does.
    Mouse(Gesture, Option<Pos>, NumberClick),
    /// Asks for a hint. The game is unranked when the hint comes.
    Hint,
    /// Turns the odds on or off. The game is unranked when they come.
    Odds,
    /// Takes back a restart, or else the last move, even a losing one.
    Undo,
    /// After a game: the same board again, unranked.
    Repeat,
    /// Begins a ranked game of this kind, and remembers the kind for the next time.
    Choose(Setup),
}

/// What a mouse does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Gesture {
    /// A button goes down.
    Press(Button),
    /// A button comes up.
    Release(Button),
    /// Every button comes up, for a mouse that does not say which.
    ReleaseAll,
    /// It moves.
    Move,
    /// It is lost, and makes no move.
    Cancel,
}

impl From<Input> for Command {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

/// All that is on the screen in a game of Minesweeper.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct View<'a> {
    /// Which game this is.
    pub game: GameId,
    /// Its board and rules.
    pub setup: &'a Setup,
    /// Whether it counts for the records.
    pub standing: Standing,
    /// The board. Draw none of its cells in a pause.
    pub board: BoardView<'a>,
    /// Whether the game is paused.
    pub is_paused: bool,
    /// The mouse, which knows the cells that it holds down.
    pub mouse: &'a Mouse,
    /// The cell that the player should look at: that of the last hint or undo, or else the start.
    pub focus: Pos,
    /// Why the last input made no move.
    pub ignored: Option<Ignored>,
    /// The command that waits to be sent again.
    pub warning: Option<Warning>,
    /// Whether [`Input::Undo`] would bring back the game before a restart.
    pub can_undo_restart: bool,
    /// The time to beat.
    pub best: Option<Duration>,
    /// What a win's place in the best times is called.
    pub place: Option<String>,
    /// Once the game has ended, its replay, which no later game replaces.
    pub replay: Option<ReplayId>,
}

#[derive(Debug, Default)]
pub struct State {
    mouse: Mouse,
    /// The right button is down by itself, and its press made no move.
    is_right_idle: bool,
    assistant: Assistant,
    /// The moves that were made while a no-guess board was being found.
    early_moves: Vec<Move>,
    ignored: Option<Ignored>,
    focus: Option<Pos>,
    results: Option<Results>,
}

impl Commands for Mines {
    type Start = Start;
    type Input = Input;
    type Task = Task;
}

impl Playable for Mines {
    type Round = Round;
    type State = State;

    fn input<S: Storage, P: Stored + Default>(
        session: &mut Session<S, P>,
        input: Input,
        moment: Moment,
    ) -> Result<(), CommandError> {
        session.input(input, moment)
    }

    fn answer<S: Storage, P: Stored + Default>(
        session: &mut Session<S, P>,
        result: Result<Output, String>,
        now: Duration,
    ) {
        session.answer(result, now);
    }

    fn paused(state: &mut State, jobs: &mut Jobs<Task>) {
        state.mouse.cancel();
        // The clock must not start while nobody looks. The same reveal finds the same board.
        jobs.stop(TaskKind::Search);
    }

    fn due(round: &Round, _: &State, now: Duration) -> Option<Duration> {
        round.stopwatch().next_second(now)
    }
}

impl<S: Storage, P: Stored + Default> Session<S, P> {
    /// This session, just opened, with this kind of clock.
    #[must_use]
    pub fn with_clock(mut self, clock: Clock) -> Self {
        self.clock = clock;
        self.current = self.usual();
        self
    }

    /// All that is on the screen.
    pub fn view(&self, now: Duration) -> View<'_> {
        let (round, state) = (self.round(), &self.state);
        let (game, mut board) = (
            round.game(),
            state.assistant.view(round.game(), &self.jobs, now),
        );
        (board.clock, board.results) = (round.stopwatch().elapsed(now), state.results);
        if round.is_paused() {
            (board.hint, board.odds) = (None, None);
        }
        let best = self.records().best_apart_from(round.setup(), round.id());
        View {
            game: round.id(),
            setup: round.setup(),
            standing: round.standing(),
            board,
            is_paused: round.is_paused(),
            mouse: &state.mouse,
            focus: state
                .focus
                .or(round.resumed_at)
                .or(game.start())
                .unwrap_or(game.config().centre()),
            ignored: state.ignored,
            warning: self.warning,
            can_undo_restart: self.can_undo_restart(),
            best: best.map(|best| best.time()),
            place: self.current.place.map(place_title),
            replay: self.current.past.map(ReplayId::Past),
        }
    }

    fn input(&mut self, input: Input, moment: Moment) -> Result<(), CommandError> {
        let is_deliberate = match input {
            Input::Mouse(gesture, ..) => matches!(gesture, Gesture::Press(_)),
            _ => true,
        };
        let (warned, now) = (self.warning.take_if(|_| is_deliberate), moment.now);
        self.state.ignored = None;
        self.state.assistant.message.take_if(|_| is_deliberate);
        match input {
            Input::Play(action) => self.play(action, now)?,
            Input::Open(pos) => self.play(self.round().primary_move(pos), now)?,
            Input::Flag(pos) => self.play_all(self.round().flag_moves(pos), now)?,
            Input::FlagOrChord(pos) => match self.round().primary_move(pos) {
                Move::Reveal(pos) => self.play(Move::ToggleFlag(pos), now)?,
                chord => self.play(chord, now)?,
            },
            Input::Mouse(..) if self.round().is_paused() => {}
            Input::Mouse(gesture, over, number_click) => {
                let moves = self.point(gesture, over, number_click);
                self.play_all(moves, now)?;
            }
            Input::Hint => self.help(Warning::Hint, warned, now),
            Input::Odds => self.help(Warning::Odds, warned, now),
            Input::Undo if self.can_undo_restart() => self.undo_restart(now),
            Input::Undo => self.help(Warning::Undo, warned, now),
            Input::Repeat => self.repeat(moment),
            Input::Choose(setup) => self.choose(setup, moment)?,
        }
        Ok(())
    }

    fn play_all(&mut self, moves: Vec<Move>, now: Duration) -> Result<(), CommandError> {
        moves.into_iter().try_for_each(|it| self.play(it, now))
    }

    fn point(&mut self, gesture: Gesture, over: Option<Pos>, click: NumberClick) -> Vec<Move> {
        let (round, mouse) = (&self.current.round, &mut self.state.mouse);
        *mouse = mouse.clone().with_number_click(click);
        let view = round.game().view();
        let mut action = None;
        match gesture {
            Gesture::Press(button) => action = mouse.press(button, over, view),
            Gesture::Release(button) => action = mouse.release(button, over, view),
            Gesture::ReleaseAll => action = mouse.release_all(over, view),
            Gesture::Move => mouse.move_to(over),
            Gesture::Cancel => mouse.cancel(),
        }
        // On a number a right click waits for its release, since the press may be half of a chord.
        let is_idle = action.is_none() && !mouse.is_down(Button::Left);
        let is_right_click = match gesture {
            Gesture::Release(Button::Right) | Gesture::ReleaseAll => self.state.is_right_idle,
            _ => false,
        };
        self.state.is_right_idle = match gesture {
            Gesture::Move => self.state.is_right_idle,
            _ => gesture == Gesture::Press(Button::Right) && is_idle,
        };
        match over.filter(|&pos| matches!(view.cell(pos), Some(Cell::Revealed(_)))) {
            Some(number) if is_right_click => match click {
                NumberClick::Chords => round.flag_moves(number),
                _ => [Move::ToggleFlag(number)].into(),
            },
            _ => action.into_iter().collect(),
        }
    }

    fn play(&mut self, action: Move, now: Duration) -> Result<(), CommandError> {
        if self.round().is_paused() {
            return Ok(());
        }
        if self.jobs.is_running(TaskKind::Search) {
            // Once the view says that it waits, a click on the blank board is only impatience.
            let is_meant = !self.jobs.is_slow(TaskKind::Search, now);
            self.state.early_moves.extend(is_meant.then_some(action));
            return Ok(());
        }
        match self.current.round.play(action, now)? {
            Turn::Made(outcome) => self.moved(outcome, now),
            Turn::Search(search) => {
                self.state.early_moves.clear();
                self.jobs.start(Task::Search(search), now);
            }
        }
        Ok(())
    }

    fn moved(&mut self, outcome: Outcome, now: Duration) {
        self.state.ignored = outcome.ignored();
        if outcome.changed().is_some() {
            self.board_changed(now);
        }
    }

    fn board_changed(&mut self, now: Duration) {
        let (round, state) = (&self.current.round, &mut self.state);
        state
            .assistant
            .board_changed(round.game(), &mut self.jobs, now);
        (state.results, state.assistant.debrief) = (round.results(), None);
        match state.results {
            Some(_) => self.jobs.start(Task::Review(round.recording()), now),
            None => self.jobs.stop(TaskKind::Review),
        }
    }

    /// Help that would cost the game its rank is given only when it is asked for twice.
    fn help(&mut self, help: Warning, warned: Option<Warning>, now: Duration) {
        let (round, assistant) = (&mut self.current.round, &mut self.state.assistant);
        let turns_odds_off = help == Warning::Odds && assistant.wants_odds;
        if round.has_rank_to_lose() && warned != Some(help) && !turns_odds_off {
            self.warning = Some(help);
            return;
        }
        round.resume(now);
        match help {
            Warning::Undo => match round.undo(now) {
                Some(undone) => {
                    self.state.focus = Some(undone.pos());
                    self.board_changed(now);
                }
                None => assistant.message = Some("Nothing to undo.".to_owned()),
            },
            _ if !round.has_mines() => assistant.message = Some(NoMinesYet.to_string()),
            _ if round.game().status().is_over() => {}
            Warning::Hint => assistant.ask_for_hint(round.game(), &mut self.jobs, now),
            _ => assistant.toggle_odds(round.game(), &mut self.jobs, now),
        }
    }

    fn repeat(&mut self, moment: Moment) {
        let round = Some(&self.current.round).filter(|it| it.game().status().is_over());
        if let Some(again) = round.and_then(|round| round.repeated(&mut self.entropy)) {
            self.switch_to_round(again, moment);
        }
    }

    fn choose(&mut self, setup: Setup, moment: Moment) -> Result<(), CommandError> {
        setup.check()?;
        self.start(Start::fresh(setup.clone()), moment)?;
        self.change_settings(|settings| {
            settings.choices.choose(setup.board);
            settings.choices.setup = setup;
        });
        Ok(())
    }

    fn answer(&mut self, result: Result<Output, String>, now: Duration) {
        let round = &mut self.current.round;
        match &result {
            Ok(Output::Found(found)) => {
                if let Some(outcome) = round.start(found.clone(), now) {
                    self.moved(outcome, now);
                }
                for action in core::mem::take(&mut self.state.early_moves) {
                    // A move off the board has nobody left to be refused to.
                    let _ = self.play(action, now);
                }
            }
            Ok(Output::Hint(hint)) => {
                round.standing.forfeit(Standing::Hinted);
                self.state.focus = hint.found().map(|found| found.pos());
            }
            Ok(Output::Odds(_)) => round.standing.forfeit(Standing::Hinted),
            Ok(Output::Debrief(_)) | Err(_) => {}
        }
        self.state.assistant.accept(result);
    }
}
