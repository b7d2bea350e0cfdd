//! Other crates' parsers can panic on a damaged file. That is caught here, and is only a refusal.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use crate::words::entry::Refusal;

thread_local! {
    static IS_CONTAINED: Cell<bool> = const { Cell::new(false) };
}

/// Whether a panic in this thread will be caught, so that a panic hook must do nothing.
pub fn is_contained() -> bool {
    IS_CONTAINED.get()
}

pub fn contained<T>(parse: impl FnOnce() -> Result<T, Refusal>) -> Result<T, Refusal> {
    static QUIETEN: Once = Once::new();
    QUIETEN.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !is_contained() {
                report(panic);
            }
        }));
    });
    IS_CONTAINED.set(true);
    let parsed = panic::catch_unwind(AssertUnwindSafe(parse));
    IS_CONTAINED.set(false);
    parsed.unwrap_or_else(|_| Err(Refusal::broken("parser")))
}
