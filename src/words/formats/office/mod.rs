//! Word's `.docx`, and OpenDocument's `.odt` and `.ods`. Each has a reader for its own XML, and both write to one
//! `Writer`, which makes sections of the paragraphs and tables.

mod open_document;
mod word;
mod writer;

pub use self::open_document::read as open_document;
pub use self::word::read as word;
