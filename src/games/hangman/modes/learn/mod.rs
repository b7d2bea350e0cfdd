//! Learning a list over days: each word comes again just as it would be forgotten.

mod answers;
mod card;
mod course;
pub mod grade;
mod introduction;
mod lines;
mod mode;
mod progress_page;
mod screen;
#[cfg(test)]
mod tests;
pub mod tool;
mod wording;

use self::lines::LearnLines;
use self::mode::Learn;
use self::screen::LearnScreen;
use crate::engine::ModeDescriptor;

pub const MODE: ModeDescriptor = ModeDescriptor::new::<Learn, LearnScreen, LearnLines>();
