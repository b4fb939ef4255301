//! The main loop: sleep until an event or a tick, handle it, draw once.

use std::io::{self, IsTerminal, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use anyhow::Context;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::events::{self, Event};
use super::guard::Motion;
use super::painter::Painter;
use super::signals::{self, Signal};
use super::{Flow, Message, Output, Program, guard};
use crate::sound::Speaker;
use crate::text;
use crate::ui::Input;

/// The most events handled between two frames, so that a flood of input cannot starve the ticks.
const BURST: usize = 256;
/// More characters than any field takes.
const LONGEST_PASTE: usize = 200;
/// What a terminal that reports no size is taken to be.
const USUAL_WINDOW: Size = Size::new(80, 24);
/// Bounds a frame's memory, whatever size the terminal claims.
const LARGEST_SIDE: u16 = 2048;

/// Runs `program` full-screen until it quits, is told to, or loses its terminal.
pub fn run(program: &mut dyn Program) -> anyhow::Result<()> {
    // The theme decides on colour. crossterm would otherwise obey `NO_COLOR` over `--theme`.
    crossterm::style::force_color_output(true);
    let (sender, events) = mpsc::channel();
    restore_on_panic(sender.clone());
    let (no_sound, woken) = (sender.clone(), sender.clone());
    program.start(Box::new(move || {
        drop(woken.send(Event::Message(Message::Woken)))
    }));
    let mut shell = Shell {
        program,
        events,
        input: Some(sender.clone()),
        started: Instant::now(),
        window: Size::ZERO,
        output: Output::open()
            .context("cannot use the terminal")?
            .impatient(),
        motion: Motion::Drags,
        painter: Painter::default(),
        speaker: Speaker::new(move || drop(no_sound.send(Event::Message(Message::NoSound)))),
    };
    let ending = panic::catch_unwind(AssertUnwindSafe(|| shell.run(&sender)));
    let was_told_to_quit = signals::is_quitting();
    // Saving comes first: a stalled terminal could block the writes that restore it.
    let farewell = shell.program.leave(shell.started.elapsed());
    signals::begin_quitting();
    let restored = guard::restore();
    drop(shell);
    let is_stalled = restored.is_err_and(|error| error.kind() == io::ErrorKind::TimedOut);
    if !(is_stalled && io::stderr().is_terminal()) {
        for line in farewell {
            let _ = writeln!(io::stderr(), "{}", text::printable(&line));
        }
    }
    match ending {
        // A terminal that is closed, or stalled while the program is told to quit, is no failure.
        Ok(Err(_)) if !super::is_available() || was_told_to_quit => Ok(()),
        Ok(result) => result.context("cannot use the terminal"),
        Err(panic) => panic::resume_unwind(panic),
    }
}

/// A panic on any thread restores the terminal before its message, and ends the loop.
fn restore_on_panic(events: Sender<Event>) {
    let print_message = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let _ = guard::restore();
        print_message(panic);
        let _ = events.send(Event::Failed(io::Error::other("a thread panicked")));
    }));
}

struct Shell<'a> {
    program: &'a mut dyn Program,
    events: Receiver<Event>,
    /// For the input thread, which starts once the terminal is in raw mode.
    input: Option<Sender<Event>>,
    started: Instant,
    window: Size,
    output: Output,
    motion: Motion,
    painter: Painter,
    speaker: Speaker,
}

impl Shell<'_> {
    fn run(&mut self, sender: &Sender<Event>) -> io::Result<()> {
        let tell = || {
            let sender = sender.clone();
            move |signal| drop(sender.send(Event::Signal(signal)))
        };
        signals::watch_quit(tell())?;
        signals::watch_terminal(tell())?;
        signals::watch_hang_up(tell())?;
        if signals::is_foreground() {
            self.enter()?;
        } else {
            signals::wait_for_foreground();
        }
        loop {
            self.speaker.play(self.program.take_soundtrack());
            // Asked before drawing, so that a tick that falls due meanwhile is not skipped.
            let mut tick = self.program.next_tick(self.now());
            match self.draw() {
                // The terminal takes no output. Keys still count, and the whole frame is sent again.
                Err(error) if error.kind() == io::ErrorKind::TimedOut => {
                    (self.painter, tick) = (Painter::default(), Some(Duration::ZERO));
                    self.send(Message::Away);
                }
                drawn => drawn?,
            }
            let first = match tick {
                Some(tick) => self
                    .events
                    .recv_timeout(tick.saturating_sub(self.now()))
                    .ok(),
                None => self.events.recv().ok(),
            };
            let burst: Vec<_> = first
                .into_iter()
                .chain(self.events.try_iter())
                .take(BURST)
                .collect();
            for event in burst {
                if self.handle(event)? == Flow::Quit {
                    return Ok(());
                }
            }
            if tick.is_some_and(|tick| tick <= self.now()) && self.send(Message::Tick) == Flow::Quit
            {
                return Ok(());
            }
        }
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn send(&mut self, message: Message) -> Flow {
        self.program.handle(message, self.now())
    }

    fn handle(&mut self, event: Event) -> io::Result<Flow> {
        match event {
            Event::Message(message) => return Ok(self.send(message)),
            Event::Pasted(text) => {
                for letter in text.chars().take(LONGEST_PASTE) {
                    self.send(Message::Input(Input::Paste(letter)));
                }
            }
            Event::Failed(error) => return Err(error),
            Event::Signal(Signal::Quit) => return Ok(Flow::Quit),
            Event::Signal(Signal::Resized) | Event::Repaint => self.measure(),
            Event::SuspendKey if cfg!(unix) => {
                self.step_aside();
                signals::stop_job();
            }
            Event::SuspendKey => {}
            Event::Signal(Signal::Stop) => {
                self.step_aside();
                signals::stop_self();
            }
            Event::Signal(Signal::Continued) if signals::is_foreground() => {
                // After a stop that could not be caught, the shell has reset the terminal.
                self.step_aside();
                self.enter()?;
            }
            Event::Signal(Signal::Continued) => signals::wait_for_foreground(),
        }
        Ok(Flow::Continue)
    }

    fn enter(&mut self) -> io::Result<()> {
        guard::enter(self.program.window_title())?;
        self.motion = Motion::Drags;
        self.measure();
        self.input.take().map_or(Ok(()), events::read_input)
    }

    fn step_aside(&mut self) {
        self.send(Message::Away);
        self.program.settle();
        self.speaker.play(self.program.take_soundtrack());
        let _ = guard::restore();
    }

    /// Also repaints, since a resized terminal may have reflowed what it showed.
    fn measure(&mut self) {
        self.painter = Painter::default();
        self.window = match crossterm::terminal::size() {
            Ok((width @ 1.., height @ 1..)) => {
                Size::new(width.min(LARGEST_SIDE), height.min(LARGEST_SIDE))
            }
            _ => USUAL_WINDOW,
        };
        self.send(Message::Resized(self.window));
    }

    fn draw(&mut self) -> io::Result<()> {
        if !guard::is_entered() {
            return Ok(());
        }
        let motion = if self.program.follows_pointer() {
            Motion::All
        } else {
            Motion::Drags
        };
        if self.motion != motion {
            self.output
                .write_all(guard::motion_reports(motion).as_bytes())?;
            self.motion = motion;
        }
        let mut frame = Buffer::empty(Rect::from((Position::ORIGIN, self.window)));
        self.program.draw(&mut frame, self.now());
        self.painter.paint(frame, &mut self.output)
    }
}
