//! Work that may take long, such as reading a file. It has a thread of its own, so the screen never waits.

use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use crate::paint::Clock;

/// What is done within this is there at once, with no sign of loading.
const PATIENCE: Duration = Duration::from_millis(if cfg!(test) { 60_000 } else { 120 });
const LOOK_EVERY: Duration = Duration::from_millis(50);

/// Dropping it leaves the thread to end by itself.
pub struct Job<T> {
    done: Option<T>,
    coming: Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, coming) = channel();
        thread::spawn(move || sender.send(work()).is_ok());
        Self { done: coming.recv_timeout(PATIENCE).ok(), coming }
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
