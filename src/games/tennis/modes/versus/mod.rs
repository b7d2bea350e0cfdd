//! Two friends at one keyboard, with their tally.

mod mode;
mod names;
mod screen;

use self::mode::Versus;
use self::screen::VersusScreen;
use crate::engine::ModeDescriptor;

pub const MODE: ModeDescriptor = ModeDescriptor::screen_only::<Versus, VersusScreen>();
