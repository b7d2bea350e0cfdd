//! Other crates' parsers can panic on a damaged file. That is only a refusal.
//!
//! A release build cannot unwind, which keeps it small: it aborts when the panic hook returns. So a parser has a thread
//! of its own, in which the hook never does.

use std::cell::RefCell;
use std::sync::mpsc::{Sender, channel};
use std::thread;

use crate::words::document::Table;
use crate::words::entry::Refusal;

type Parsed = Result<Vec<Table>, Refusal>;

/// As much as a main thread has.
const STACK_BYTES: usize = 8 << 20;

thread_local! {
    static WAITING: RefCell<Option<Sender<Parsed>>> = const { RefCell::new(None) };
}

fn answer(parsed: Parsed) -> bool {
    WAITING.take().map(|waiting| waiting.send(parsed)).is_some()
}

/// For the panic hook. In a parser's thread it refuses the file, and sleeps for good.
pub fn hold_if_contained() {
    if answer(Err(Refusal::broken("parser"))) {
        loop {
            thread::park();
        }
    }
}

pub fn contained(parse: impl FnOnce() -> Parsed + Send + 'static) -> Parsed {
    let (waiting, answered) = channel();
    let work = move || {
        WAITING.set(Some(waiting));
        answer(parse());
    };
    thread::Builder::new().stack_size(STACK_BYTES).spawn(work).map_err(Refusal::broken)?;
    answered.recv().unwrap_or_else(|_| Err(Refusal::broken("parser")))
}
