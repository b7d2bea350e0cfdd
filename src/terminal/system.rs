//! Signals, job control, echo and the window's size, for Unix and for Windows.

#[cfg(unix)]
pub use self::unix::*;
#[cfg(windows)]
pub use self::windows::*;

#[cfg(unix)]
mod unix {
    use std::time::Duration;
    use std::{io, thread};

    use ratatui::layout::Size;
    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{Signal, kill_current_process_group};
    use rustix::termios::{self, LocalModes, OptionalActions, SpecialCodeIndex, Termios};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};

    use crate::app::Effect;
    use crate::terminal::message::{Message, Sender};

    pub struct Signals(signal_hook::iterator::Signals);

    impl Signals {
        /// From now on they wait for `forward`, and no longer end the program.
        pub fn catch() -> io::Result<Self> {
            signal_hook::iterator::Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGCONT, SIGWINCH])
                .map(Self)
        }

        pub fn forward(mut self, sender: Sender) {
            let hung_up = sender.clone();
            thread::spawn(move || {
                for signal in &mut self.0 {
                    sender.send(match signal {
                        SIGCONT => Message::Continued,
                        // After a key that it does not know, crossterm reports no resize until the next key.
                        SIGWINCH => Message::Wake,
                        SIGINT | SIGQUIT => Message::Interrupted,
                        _ => Message::Effect(Effect::Quit),
                    });
                }
            });
            // SIGHUP does not always come, and crossterm's read then spins. macOS reports a hang-up only if asked.
            thread::spawn(move || {
                let input = io::stdin();
                let mut terminal = [PollFd::new(&input, PollFlags::HUP)];
                while poll(&mut terminal, None) == Err(rustix::io::Errno::INTR) {}
                if terminal[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
                    hung_up.send(Message::Effect(Effect::Quit));
                }
            });
        }
    }

    /// Crossterm opens the terminal anew each time that it is asked, and every frame asks twice.
    pub fn window_size() -> io::Result<Size> {
        let size = termios::tcgetwinsize(io::stdout())?;
        Ok(Size::new(size.ws_col, size.ws_row))
    }

    /// Does what Ctrl+Z does outside raw mode, and returns after `fg`.
    pub fn stop() {
        let _ = kill_current_process_group(Signal::TSTP);
    }

    /// Says whether any has come. A resize counts.
    pub fn wait_for_input() -> io::Result<bool> {
        crossterm::event::poll(Duration::from_secs(24 * 3600))
    }

    pub fn interrupt_reader() {
        let _ = signal_hook::low_level::raise(SIGWINCH);
    }

    /// Hides what is typed, until it is dropped. Ctrl+C then ends the line and not the program, so echo always returns.
    pub struct Unechoed(Termios);

    impl Unechoed {
        pub fn begin() -> Option<Self> {
            let before = termios::tcgetattr(io::stdin()).ok()?;
            let mut quiet = before.clone();
            quiet.local_modes.remove(LocalModes::ECHO | LocalModes::ISIG);
            quiet.special_codes[SpecialCodeIndex::VEOL] = 3;
            termios::tcsetattr(io::stdin(), OptionalActions::Now, &quiet).ok().map(|()| Self(before))
        }
    }

    impl Drop for Unechoed {
        fn drop(&mut self) {
            let _ = termios::tcsetattr(io::stdin(), OptionalActions::Now, &self.0);
        }
    }
}

#[cfg(windows)]
mod windows {
    use std::io;
    use std::sync::Arc;
    use std::time::Duration;

    use crossterm_winapi::{ConsoleMode, Handle};
    use ratatui::layout::Size;
    use signal_hook::consts::SIGINT;

    use crate::terminal::message::Sender;

    pub struct Signals;

    impl Signals {
        /// Ctrl+C is a key here, except while an editor has the console, and then it is the editor's.
        pub fn catch() -> io::Result<Self> {
            signal_hook::flag::register(SIGINT, Arc::default())?;
            Ok(Self)
        }

        pub fn forward(self, _: Sender) {}
    }

    pub fn window_size() -> io::Result<Size> {
        crossterm::terminal::size().map(Size::from)
    }

    pub fn stop() {}

    /// Says whether any has come. Nothing can interrupt this wait, so it is short.
    pub fn wait_for_input() -> io::Result<bool> {
        crossterm::event::poll(Duration::from_millis(200))
    }

    pub fn interrupt_reader() {}

    /// Hides what is typed, until it is dropped.
    pub struct Unechoed {
        console: ConsoleMode,
        before: u32,
    }

    impl Unechoed {
        pub fn begin() -> Option<Self> {
            const ENABLE_ECHO_INPUT: u32 = 4;
            let console = ConsoleMode::from(Handle::input_handle().ok()?);
            let before = console.mode().ok()?;
            console.set_mode(before & !ENABLE_ECHO_INPUT).ok()?;
            Some(Self { console, before })
        }
    }

    impl Drop for Unechoed {
        fn drop(&mut self) {
            let _ = self.console.set_mode(self.before);
        }
    }
}
