//! Two friends at one keyboard hide a number each, and pitch in turn.

mod lines;
mod mode;
mod screen;

use self::lines::FriendLines;
use self::mode::Friend;
use self::screen::FriendScreen;
use crate::engine::ModeDescriptor;

pub const MODE: ModeDescriptor = ModeDescriptor::new::<Friend, FriendScreen, FriendLines>();
