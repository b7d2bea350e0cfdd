//! The themes, and the colours of everything that is not a picture.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::paint::Rgb;
use crate::text::locale::Named;
use crate::text::locale::app::themes;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Auto,
    Dark,
    Light,
    Mono,
}

impl Theme {
    /// `auto` and `dark` look alike, so the menu's key passes over one of them.
    pub fn next(self) -> Self {
        match self {
            Self::Auto | Self::Dark => Self::Light,
            Self::Light => Self::Mono,
            Self::Mono => Self::Dark,
        }
    }
}

impl Named for Theme {
    fn name(self) -> &'static str {
        let name = match self {
            Self::Auto => themes::AUTO,
            Self::Dark => themes::DARK,
            Self::Light => themes::LIGHT,
            Self::Mono => themes::MONO,
        };
        name.get()
    }
}

/// What a piece of text is, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Text,
    Quiet,
    Accent,
    Good,
    Bad,
    Gold,
}

/// Every ink can be read on `bar` and on `panel`.
pub struct Palette {
    pub is_day: bool,
    /// Behind the top and bottom lines.
    pub bar: Rgb,
    pub panel: Rgb,
    /// Keys and buttons, which stand out from a panel.
    pub raised: Rgb,
    pub text: Rgb,
    pub quiet: Rgb,
    pub accent: Rgb,
    pub good: Rgb,
    pub bad: Rgb,
    pub gold: Rgb,
}

pub const EVENING: Palette = Palette {
    is_day: false,
    bar: Rgb(14, 14, 26),
    panel: Rgb(28, 26, 54),
    raised: Rgb(82, 76, 124),
    text: Rgb(240, 236, 250),
    quiet: Rgb(168, 162, 200),
    accent: Rgb(120, 200, 255),
    good: Rgb(70, 220, 170),
    bad: Rgb(255, 128, 140),
    gold: Rgb(255, 209, 102),
};

pub const DAY: Palette = Palette {
    is_day: true,
    bar: Rgb(244, 240, 228),
    panel: Rgb(255, 253, 246),
    raised: Rgb(222, 228, 240),
    text: Rgb(28, 30, 52),
    quiet: Rgb(92, 96, 118),
    accent: Rgb(16, 90, 190),
    good: Rgb(0, 118, 78),
    bad: Rgb(196, 30, 58),
    gold: Rgb(156, 84, 0),
};

impl Palette {
    pub fn colour(&self, ink: Ink) -> Rgb {
        match ink {
            Ink::Text => self.text,
            Ink::Quiet => self.quiet,
            Ink::Accent => self.accent,
            Ink::Good => self.good,
            Ink::Bad => self.bad,
            Ink::Gold => self.gold,
        }
    }

    /// For what a picture shows in one colour by evening and in another by day.
    pub fn either<T>(&self, evening: T, day: T) -> T {
        if self.is_day { day } else { evening }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ink_can_be_read_on_bars_and_panels() {
        for palette in [EVENING, DAY] {
            for ink in [Ink::Text, Ink::Quiet, Ink::Accent, Ink::Good, Ink::Bad, Ink::Gold] {
                for behind in [palette.bar, palette.panel] {
                    assert!(palette.colour(ink).contrast(behind) >= 4.5, "{ink:?} on {behind:?}");
                }
            }
        }
    }
}
