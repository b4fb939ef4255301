//! Standard output that a stalled terminal or pipe cannot hold past a signal to quit.

pub use platform::Output;

#[cfg(unix)]
mod platform {
    use std::fs::File;
    use std::io::{self, Write};
    use std::os::fd::AsFd;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::fs::{Mode, OFlags};

    use crate::shell::signals;

    /// A pipe that is ready takes this much without blocking.
    const SAFE_WRITE: usize = 512;
    /// How long a reader may be silent before it counts as stalled.
    const STALL: Timespec = Timespec {
        tv_sec: 1,
        tv_nsec: 0,
    };

    pub struct Output {
        file: File,
        largest_write: usize,
        is_patient: bool,
    }

    impl Output {
        pub fn open() -> io::Result<Self> {
            // The terminal is opened anew, since making the inherited descriptor non-blocking would
            // do the same to standard input, and to the shell.
            let flags = OFlags::WRONLY | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
            let terminal = rustix::termios::ttyname(io::stdout(), Vec::new())
                .and_then(|name| rustix::fs::open(name, flags, Mode::empty()));
            let (descriptor, largest_write) = match terminal {
                Ok(terminal) => (terminal, usize::MAX),
                Err(_) => (io::stdout().as_fd().try_clone_to_owned()?, SAFE_WRITE),
            };
            Ok(Self {
                file: descriptor.into(),
                largest_write,
                is_patient: true,
            })
        }

        /// This output, giving up at every stall and not only while the program quits.
        pub fn impatient(mut self) -> Self {
            self.is_patient = false;
            self
        }

        fn can_wait(&self) -> bool {
            self.is_patient && !signals::is_quitting()
        }
    }

    impl Write for Output {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            let bytes = &bytes[..bytes.len().min(self.largest_write)];
            let asked = std::time::Instant::now();
            loop {
                if poll(&mut [PollFd::new(&self.file, PollFlags::OUT)], Some(&STALL))? > 0 {
                    match self.file.write(bytes) {
                        // Some systems call a terminal ready when it is not.
                        Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                            std::thread::sleep(std::time::Duration::from_millis(1));
                            if !signals::is_quitting() && asked.elapsed().as_secs() == 0 {
                                continue;
                            }
                        }
                        result => return result,
                    }
                }
                if !self.can_wait() {
                    return Err(io::ErrorKind::TimedOut.into());
                }
            }
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
}

/// Elsewhere no signal can ask a blocked program to quit.
#[cfg(not(unix))]
mod platform {
    use std::io::{self, Write};

    pub struct Output(io::Stdout);

    impl Output {
        pub fn open() -> io::Result<Self> {
            Ok(Self(io::stdout()))
        }

        pub fn impatient(self) -> Self {
            self
        }
    }

    impl Write for Output {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.write(bytes)
        }

        fn flush(&mut self) -> io::Result<()> {
            self.0.flush()
        }
    }
}
