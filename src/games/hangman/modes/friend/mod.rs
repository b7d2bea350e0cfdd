//! Hangman for two: one hides a word and the other guesses, and then they swap.

mod lines;
mod mode;
mod screen;

use self::lines::FriendLines;
use self::mode::Friend;
use self::screen::FriendScreen;
use crate::engine::ModeDescriptor;

pub const MODE: ModeDescriptor = ModeDescriptor::new::<Friend, FriendScreen, FriendLines>();
