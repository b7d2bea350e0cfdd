//! From a file to a word list. `formats` turns any file into one plain `Document`; `shape` guesses which of its
//! columns is what, unless a `Reading` says; and `list` gathers the entries.

pub mod builtin;
mod clean;
mod columns;
mod document;
mod entry;
pub mod formats;
mod labels;
mod list;
mod notes;
mod reading;
mod shape;
#[cfg(test)]
mod tests;

pub use self::clean::{check_playable, entry as clean_entry, is_letter};
pub use self::document::Document;
pub use self::entry::{MAX_WORD_CHARS, MOST_LISTS, Refusal, Word};
pub use self::labels::{is_article, without_article};
pub use self::list::List;
pub use self::reading::Reading;
