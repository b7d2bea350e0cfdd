//! Which windows are open. Each holds the lock of the lowest number that was free.

use std::fs;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::files::Lock;

const FOLDER: &str = "windows";

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Window(u32);

#[derive(Default)]
pub struct Windows {
    pub this: Window,
    pub others: Vec<Window>,
}

#[derive(Default)]
pub struct Presence {
    window: Window,
    lock: Option<Lock>,
}

impl Presence {
    pub fn windows(&mut self, data: &Path) -> Windows {
        let folder = data.join(FOLDER);
        if !self.lock.as_ref().is_some_and(Lock::still_stands) {
            self.enter(&folder);
        }
        let mut others = Vec::new();
        for file in fs::read_dir(&folder).into_iter().flatten().flatten() {
            let path = file.path();
            if let Some(number) = path.file_stem().and_then(|name| name.to_str()?.parse().ok())
                && Window(number) != self.window
                && matches!(Lock::beside(&path), Ok(None))
            {
                others.push(Window(number));
            }
        }
        Windows { this: self.window, others }
    }

    fn enter(&mut self, folder: &Path) {
        for number in 1.. {
            // With nowhere to save there is nothing to share with another window either.
            let Ok(lock) = Lock::beside(&folder.join(number.to_string())) else { return };
            if lock.is_some() {
                *self = Self { window: Window(number), lock };
                return;
            }
        }
    }
}
