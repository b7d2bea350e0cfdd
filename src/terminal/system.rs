//! Signals, job control and echo: all that differs between Unix and other systems.

#[cfg(not(unix))]
pub use self::other::*;
#[cfg(unix)]
pub use self::unix::*;

#[cfg(unix)]
mod unix {
    use std::{io, thread};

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
            signal_hook::iterator::Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGCONT]).map(Self)
        }

        pub fn forward(mut self, sender: Sender) {
            let hung_up = sender.clone();
            thread::spawn(move || {
                for signal in &mut self.0 {
                    sender.send(if signal == SIGCONT {
                        Message::Continued
                    } else {
                        Message::Effect(Effect::Quit)
                    });
                }
            });
            // SIGHUP does not always come, and crossterm's read then spins. A poll for no events ends on a hang-up.
            thread::spawn(move || {
                let input = io::stdin();
                let mut terminal = [PollFd::new(&input, PollFlags::empty())];
                while poll(&mut terminal, None) == Err(rustix::io::Errno::INTR) {}
                if terminal[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
                    hung_up.send(Message::Effect(Effect::Quit));
                }
            });
        }
    }

    /// Does what Ctrl+Z does outside raw mode, and returns after `fg`.
    pub fn stop() {
        let _ = kill_current_process_group(Signal::TSTP);
    }

    /// Makes a waiting read return, as a resize does. Says whether it could.
    pub fn interrupt_reader() -> bool {
        signal_hook::low_level::raise(SIGWINCH).is_ok()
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

#[cfg(not(unix))]
mod other {
    use crate::terminal::message::Sender;

    pub struct Signals;

    impl Signals {
        pub fn catch() -> std::io::Result<Self> {
            Ok(Self)
        }

        pub fn forward(self, _: Sender) {}
    }

    pub fn stop() {}

    pub fn interrupt_reader() -> bool {
        false
    }

    pub struct Unechoed;

    impl Unechoed {
        pub fn begin() -> Option<Self> {
            None
        }
    }
}
