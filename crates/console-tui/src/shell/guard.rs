//! Switches the terminal to full-screen mode and back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableFocusChange, DisableMouseCapture, EnableFocusChange, EnableMouseCapture,
};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{
    self, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen, SetTitle,
};
use crossterm::{cursor, execute};

const PUSH_TITLE: &str = "\x1b[22;0t";
const POP_TITLE: &str = "\x1b[23;0t";
/// Reports motion only while a button is down, so that a passing pointer wakes nothing.
const DRAGS_ONLY: &str = "\x1b[?1003l\x1b[?1002h";

/// A static, because the panic hook needs it too.
static ENTERED: AtomicBool = AtomicBool::new(false);

pub fn is_entered() -> bool {
    ENTERED.load(Ordering::SeqCst)
}

pub fn enter(title: &str) -> io::Result<()> {
    terminal::enable_raw_mode()?;
    ENTERED.store(true, Ordering::SeqCst);
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        cursor::Hide,
        Print(PUSH_TITLE),
        SetTitle(title),
        EnableFocusChange,
        EnableMouseCapture,
        Print(if cfg!(unix) { DRAGS_ONLY } else { "" }),
    )
}

/// Undoes [`enter`], for an exit, a panic, a signal or a suspend. Errors are ignored, because the
/// terminal may be gone.
pub fn restore() {
    if !ENTERED.swap(false, Ordering::SeqCst) {
        return;
    }
    let mut out = io::stdout();
    let _ = execute!(
        out,
        EndSynchronizedUpdate,
        DisableMouseCapture,
        DisableFocusChange,
        SetAttribute(Attribute::Reset),
        // A terminal with no title stack falls back to its default title.
        SetTitle(""),
        Print(POP_TITLE),
        LeaveAlternateScreen,
        cursor::Show,
    );
    let _ = out.flush();
    let _ = terminal::disable_raw_mode();
}
