//! Other crates' parsers can panic on a damaged file. The panic is caught here, and the file is refused.

use std::thread;

use crate::words::document::Section;
use crate::words::entry::Refusal;

type Parsed = Result<Vec<Section>, Refusal>;

const THREAD_NAME: &str = "parser";
/// As much as a main thread has, since a parser may recurse deeply.
const STACK_BYTES: usize = 8 << 20;

/// Whether a panic on this thread will be caught, so that the panic hook is to say nothing of it.
pub fn is_panic_caught() -> bool {
    thread::current().name() == Some(THREAD_NAME)
}

pub fn contained(parse: impl FnOnce() -> Parsed + Send + 'static) -> Parsed {
    let builder = thread::Builder::new().name(THREAD_NAME.into()).stack_size(STACK_BYTES);
    builder.spawn(parse).map_err(Refusal::broken)?.join().unwrap_or_else(|_| Err(Refusal::broken("parser")))
}
