//! Work that may take long, such as reading a file. It has a thread of its own, so the screen never waits.

use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use crate::paint::Clock;

/// What is done within this is there at once, with no sign of loading. A test waits however busy the machine is.
const PATIENCE: Duration = Duration::from_millis(if cfg!(test) { 60_000 } else { 120 });
const LOOK_EVERY: Duration = Duration::from_millis(50);

#[cfg(test)]
thread_local! {
    /// Set by a test that wants to see a loading screen.
    pub static JOBS_ARE_SLOW: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// Dropping it leaves the thread to end by itself.
pub struct Job<T> {
    done: Option<T>,
    coming: Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, coming) = channel();
        thread::spawn(move || sender.send(work()).is_ok());
        #[cfg(test)]
        if JOBS_ARE_SLOW.get() {
            return Self { done: None, coming };
        }
        Self { done: coming.recv_timeout(PATIENCE).ok(), coming }
    }

    /// Whether it was done by the time that `start` returned.
    pub fn is_done(&self) -> bool {
        self.done.is_some()
    }

    /// Its result, once.
    pub fn take(&mut self) -> Option<T> {
        self.done.take().or_else(|| self.coming.try_recv().ok())
    }

    /// Asks for the frame in which to look again.
    pub fn wake(&self, clock: &Clock) {
        clock.wake_at(clock.now + LOOK_EVERY);
    }
}
