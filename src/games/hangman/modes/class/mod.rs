//! A class in teams: turns and scores for the back of the room, and a report for the teacher.

mod banner;
mod lesson;
mod lines;
mod mode;
mod report;
mod rota;
mod scores_form;
mod screen;
mod setup;
#[cfg(test)]
mod tests;
pub mod turns;
mod winners;
mod wording;

use self::lines::ClassLines;
use self::mode::Class;
use self::screen::ClassScreen;
use crate::engine::ModeDescriptor;

pub const MODE: ModeDescriptor = ModeDescriptor::new::<Class, ClassScreen, ClassLines>();
