//! Takes the terminal, and gives it back as it was: on drop, on a panic, and for a while on request.

use std::io::{self, Write};
use std::sync::OnceLock;

use crossterm::cursor::Show;
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste};
use crossterm::queue;
use crossterm::style::ResetColor;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};

use super::output::Output;

/// The way to the terminal, once it has been taken.
static TAKEN: OnceLock<Output> = OnceLock::new();

/// Frames have their Hebrew and Arabic turned round already, and GNOME Terminal and its kin would do it again.
const KEEP_ORDER: &[u8] = b"\x1b[8l";
const REORDER: &[u8] = b"\x1b[8h";

fn is_vte() -> bool {
    std::env::var_os("VTE_VERSION").is_some()
}

/// For the panic hook.
pub fn give_back() {
    if let Some(output) = TAKEN.get() {
        restore(&mut output.clone());
    }
}

pub struct Guard {
    output: Output,
    mouse: bool,
}

impl Guard {
    pub fn enter(output: Output, mouse: bool) -> io::Result<Self> {
        TAKEN.get_or_init(|| output.clone());
        let mut guard = Self { output, mouse };
        guard.take()?;
        Ok(guard)
    }

    /// Its codes go out with the next frame, so that no empty screen shows before that.
    fn take(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        queue!(self.output, EnterAlternateScreen, Clear(ClearType::All))?;
        if is_vte() {
            self.output.write_all(KEEP_ORDER)?;
        }
        // The older Windows console has no bracketed paste, and plays without it.
        let _ = queue!(self.output, EnableBracketedPaste);
        if self.mouse {
            report_clicks(&mut self.output)?;
        }
        Ok(())
    }

    pub fn leave(&mut self) {
        restore(&mut self.output);
    }

    /// After `leave`, or after a stop from outside, during which the shell may have changed the modes.
    pub fn enter_again(&mut self) -> io::Result<()> {
        if terminal::is_raw_mode_enabled()? {
            terminal::disable_raw_mode()?;
            terminal::enable_raw_mode()
        } else {
            self.take()
        }
    }

    pub fn set_mouse(&mut self, wanted: bool) -> io::Result<()> {
        if wanted && !self.mouse {
            report_clicks(&mut self.output)?;
        } else if !wanted && self.mouse {
            queue!(self.output, DisableMouseCapture)?;
        }
        self.mouse = wanted;
        self.output.flush()
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        self.leave();
    }
}

fn report_clicks(output: &mut Output) -> io::Result<()> {
    if cfg!(unix) {
        // Presses only: `EnableMouseCapture` also asks for every movement, which would wake a resting screen.
        output.write_all(b"\x1b[?1000h\x1b[?1006h")
    } else {
        queue!(output, crossterm::event::EnableMouseCapture)
    }
}

/// Does all that it can, and says nothing of failure: the terminal may be gone.
fn restore(output: &mut Output) {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = queue!(output, DisableMouseCapture);
        let _ = queue!(output, DisableBracketedPaste);
        if is_vte() {
            let _ = output.write_all(REORDER);
        }
        let _ = queue!(output, ResetColor, LeaveAlternateScreen, Show);
        let _ = output.flush();
        output.drain();
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    #[test]
    #[ignore = "run on a pseudo-terminal by the test below"]
    fn panics_with_the_terminal_taken() {
        crate::prepare_for_panics();
        // A release build aborts, so the hook alone must do the work.
        let _guard = std::mem::ManuallyDrop::new(super::Guard::enter(super::Output::start(), true).unwrap());
        panic!("on purpose");
    }

    #[test]
    fn a_panic_gives_the_terminal_back_before_it_is_reported() {
        let (mut pty, pts) = pty_process::blocking::open().unwrap();
        let modes = |pty: &_| rustix::termios::tcgetattr(pty).unwrap().local_modes;
        let before = modes(&pty);
        let test = pty_process::blocking::Command::new(std::env::current_exe().unwrap());
        let mut child =
            test.args(["panics_with_the_terminal_taken", "--ignored", "--nocapture"]).spawn(pts).unwrap();
        let mut output = Vec::new();
        // The read ends with an error when the other side closes.
        let _ = pty.read_to_end(&mut output);
        assert!(!child.wait().unwrap().success());
        let output = String::from_utf8_lossy(&output);
        let places = ["?1049h", "?1049l", "on purpose"].map(|sign| output.find(sign).unwrap());
        assert!(places.is_sorted() && modes(&pty) == before, "{output:?}");
    }
}
