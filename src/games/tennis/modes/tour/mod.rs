//! The tour: eight opponents in turn, and a trophy.

mod introduction;
mod mode;
pub mod opponents;
mod screen;
mod trophy;

use self::mode::Tour;
use self::screen::TourScreen;
use crate::engine::ModeDescriptor;

pub const MODE: ModeDescriptor = ModeDescriptor::screen_only::<Tour, TourScreen>();
