//! From a file to a word list. `formats` turns any file into one plain `Document`; `weighing` finds the best way to
//! read each of its sections, unless a `Reading` says; and `harvest` gathers the entries into a `List`.

pub mod builtin;
mod bullets;
mod choices;
mod clean;
mod cloze;
mod document;
mod draft;
mod entry;
pub mod formats;
mod forms;
mod harvest;
mod labels;
mod list;
mod marks;
mod misfits;
mod notes;
mod reading;
mod sides;
mod table;
#[cfg(test)]
mod tests;
mod weighing;

pub use self::choices::{Choices, Doubt};
pub use self::clean::{check_playable, entry as clean_entry, is_letter};
pub use self::document::Document;
pub use self::entry::{MAX_WORD_CHARS, MOST_LISTS, Refusal, Schedule, Studied, Word};
pub use self::labels::{is_article, without_article};
pub use self::list::List;
pub use self::reading::{OddLines, Reading};
