//! The club's past matches, read off the loop.

use crate::engine::{Job, Saved};
use crate::games::tennis::club::matches::{self, PastMatch};
use crate::paint::Clock;

#[derive(Default)]
pub struct Records {
    pub all: Vec<PastMatch>,
    job: Option<Job<Vec<PastMatch>>>,
    /// Of the saved data, when it was last read.
    version: u64,
}

impl Records {
    /// Until `collect` says so, `all` stays as it was.
    pub fn read_again(&mut self, saved: Saved) {
        self.version = saved.version();
        self.job = Some(Job::start(matches::loader(saved)));
    }

    /// Says whether a reading has just come.
    pub fn collect(&mut self) -> bool {
        let Some(all) = self.job.as_mut().and_then(Job::take) else { return false };
        self.all = all;
        self.job = None;
        true
    }

    /// Whether another window may have changed them.
    pub fn is_stale(&self, saved: Saved) -> bool {
        !self.is_reading() && self.version != saved.version()
    }

    pub fn is_reading(&self) -> bool {
        self.job.is_some()
    }

    pub fn wake(&self, clock: &Clock) {
        if let Some(job) = &self.job {
            job.wake(clock);
        }
    }
}
