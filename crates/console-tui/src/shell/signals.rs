//! Signals, hang-ups and job control.

/// What the system asks of the process.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code))]
pub enum Signal {
    Quit,
    Stop,
    Continued,
    Resized,
}

pub use platform::{is_foreground, stop_job, stop_self, watch_hang_up, watch_quit, watch_terminal};

#[cfg(unix)]
mod platform {
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::{process, termios};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    use super::Signal;

    const TIME_TO_QUIT: std::time::Duration = std::time::Duration::from_secs(10);

    fn watch(numbers: &[i32], tell: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
        let mut signals = Signals::new(numbers)?;
        thread::Builder::new().spawn(move || {
            for number in &mut signals {
                tell(match number {
                    SIGTSTP => Signal::Stop,
                    SIGCONT => Signal::Continued,
                    SIGWINCH => Signal::Resized,
                    _ => Signal::Quit,
                });
            }
        })?;
        Ok(())
    }

    /// Reports the signals that ask a process to end.
    pub fn watch_quit(tell: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
        watch(&[SIGHUP, SIGINT, SIGQUIT, SIGTERM], move |signal| {
            // A process stuck in a write that nobody reads must still end.
            thread::spawn(|| {
                thread::sleep(TIME_TO_QUIT);
                emulate_default_handler(SIGTERM)
            });
            tell(signal);
        })
    }

    /// Reports job control and changes of the window's size.
    pub fn watch_terminal(tell: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
        watch(&[SIGTSTP, SIGCONT, SIGWINCH], tell)
    }

    /// Reports a closed terminal, which sends no signal to a process that it does not control.
    pub fn watch_hang_up(tell: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
        thread::Builder::new().spawn(move || {
            let stdin = io::stdin();
            // With no events asked for, only a hang-up or an error ends the wait.
            let mut terminal = [PollFd::new(&stdin, PollFlags::empty())];
            while poll(&mut terminal, None) == Err(rustix::io::Errno::INTR) {}
            if terminal[0].revents().contains(PollFlags::HUP) {
                tell(Signal::Quit);
            }
        })?;
        Ok(())
    }

    /// Does what Ctrl-Z does outside raw mode, so that a wrapper script stops too.
    pub fn stop_job() {
        let _ = process::kill_current_process_group(process::Signal::TSTP);
    }

    /// Stops this process, and returns when it is continued.
    pub fn stop_self() {
        let _ = emulate_default_handler(SIGTSTP);
    }

    /// A background job that touched the terminal's modes would be stopped again.
    pub fn is_foreground() -> bool {
        termios::tcgetpgrp(io::stdin()).map_or(true, |group| group == process::getpgrp())
    }
}

/// Elsewhere there is no job control, and Ctrl-C and resizes arrive as terminal input.
#[cfg(not(unix))]
mod platform {
    use std::io;

    use super::Signal;

    pub fn watch_quit(_: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
        Ok(())
    }

    pub use {watch_quit as watch_hang_up, watch_quit as watch_terminal};

    pub fn stop_job() {}

    pub use stop_job as stop_self;

    pub fn is_foreground() -> bool {
        true
    }
}
