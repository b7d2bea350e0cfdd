//! The lessons: what the machine sends, and what counts as getting it right.

use rand::seq::IndexedRandom;

use crate::engine::Dice;
use crate::games::tennis::rules::rally::{Aim, Kind, Rally, Shot};
use crate::games::tennis::rules::score::Side;
use crate::text::locale::Text;
use crate::text::locale::court::{advice, lessons};

/// A swing this late sends an easy ball, and one twice as late a lob that falls short.
const GENTLE: i32 = 80;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lesson {
    Middle,
    Corners,
    Drop,
    Lob,
    Volley,
    Smash,
    Serve,
    FreePlay,
}

impl Lesson {
    pub const ALL: [Self; 8] = [
        Self::Middle,
        Self::Corners,
        Self::Drop,
        Self::Lob,
        Self::Volley,
        Self::Smash,
        Self::Serve,
        Self::FreePlay,
    ];

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub fn title(self) -> Text {
        self.wording().0
    }

    pub fn advice(self) -> Text {
        self.wording().1
    }

    fn wording(self) -> (Text, Text) {
        match self {
            Self::Middle => (lessons::MIDDLE, advice::MIDDLE),
            Self::Corners => (lessons::CORNERS, advice::CORNERS),
            Self::Drop => (lessons::DROP, advice::DROP),
            Self::Lob => (lessons::LOB, advice::LOB),
            Self::Volley => (lessons::VOLLEY, advice::VOLLEY),
            Self::Smash => (lessons::SMASH, advice::SMASH),
            Self::Serve => (lessons::SERVE, advice::SERVE),
            Self::FreePlay => (lessons::FREE_PLAY, advice::FREE_PLAY),
        }
    }

    /// Puts the player and the machine where the lesson needs them.
    pub fn set_out(self, rally: &mut Rally) {
        if self != Self::Serve {
            rally.place(Side::One, matches!(self, Self::Volley | Self::Smash));
            rally.place(Side::Two, self == Self::Lob);
        }
    }

    pub fn feed(self, rally: &mut Rally, dice: &mut Dice) {
        let any = [Aim::Left, Aim::Right, Aim::Middle, Aim::Lob].choose(dice).copied().unwrap_or(Aim::Middle);
        match self {
            Self::Smash => rally.feed(Side::Two, Aim::Lob, 2 * GENTLE),
            Self::FreePlay => rally.feed(Side::Two, any, GENTLE),
            _ => rally.feed(Side::Two, Aim::Middle, GENTLE),
        }
    }

    pub fn asks_for(self, aim: Aim) -> bool {
        match self {
            Self::Middle => aim == Aim::Middle,
            Self::Corners => matches!(aim, Aim::Left | Aim::Right),
            Self::Drop => aim == Aim::Drop,
            Self::Lob => aim == Aim::Lob,
            Self::Volley | Self::Smash | Self::Serve | Self::FreePlay => true,
        }
    }

    pub fn is_met_by(self, shot: Shot) -> bool {
        self.asks_for(shot.aim) && shot.fault.is_none() && shot.met.kind != Kind::Smash
    }
}
