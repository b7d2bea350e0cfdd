//! A class in teams: turns and scores for the back of the room, and a report for the teacher.

mod banner;
mod ending;
pub mod lesson;
pub mod lines;
pub mod screen;
mod setup;
#[cfg(test)]
mod tests;
pub mod turns;
mod wording;
