//! From the text of a file to a word list: find the form, then clean each entry.

pub mod builtin;
mod clean;
mod columns;
mod divider;
mod entry;
mod form;
mod list;
mod markup;
mod outline;
mod table;
#[cfg(test)]
mod tests;

pub use self::clean::{check_playable, entry as clean_entry, is_letter};
pub use self::entry::{MAX_WORD_CHARS, Reason, Refusal, Word};
pub use self::list::List;
