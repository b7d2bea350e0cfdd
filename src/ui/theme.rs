//! One palette for all games, in every theme and on every kind of terminal.

use clap::ValueEnum;
use ratatui::style::Color;
use serde::{Deserialize, Serialize};

use crate::text::locale::Named;
use crate::text::locale::app::themes;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Mid tones on the terminal's own background, readable on black and on white.
    #[default]
    Auto,
    Dark,
    Light,
    Mono,
}

impl Theme {
    pub fn next(self) -> Self {
        match self {
            Self::Auto => Self::Dark,
            Self::Dark => Self::Light,
            Self::Light => Self::Mono,
            Self::Mono => Self::Auto,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Animation {
    #[default]
    Full,
    Fast,
    Off,
}

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colours {
    None,
    Sixteen,
    #[default]
    Many,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Text,
    Quiet,
    Accent,
    Good,
    Bad,
    Gold,
    Wood,
    Skin,
    Rose,
    Snow,
    /// These and the following are used on one another only, and are the same in every theme.
    Black,
    White,
    Court,
    Grass,
    Ball,
    Shade,
    Flame,
    Sky,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Look {
    pub theme: Theme,
    pub colours: Colours,
    pub animation: Animation,
    pub ascii: bool,
}

impl Look {
    pub fn is_mono(self) -> bool {
        self.theme == Theme::Mono || self.colours == Colours::None
    }

    /// The background.
    pub fn paper(self) -> Color {
        match (self.theme, self.colours) {
            (Theme::Dark, Colours::Many) => Color::Indexed(233),
            (Theme::Light, Colours::Many) => Color::Indexed(231),
            (Theme::Dark, Colours::Sixteen) => Color::Black,
            (Theme::Light, Colours::Sixteen) => Color::White,
            _ => Color::Reset,
        }
    }

    pub fn colour(self, ink: Ink) -> Color {
        // With NO_COLOR, crossterm writes any other colour as a reset that also cancels bold.
        if self.is_mono() || (ink == Ink::Text && self.theme == Theme::Auto) {
            return Color::Reset;
        }
        let ([auto, dark, light], named) = match ink {
            Ink::Text if self.theme == Theme::Light => ([234; 3], Color::Black),
            Ink::Text => ([254; 3], Color::White),
            Ink::Quiet => ([244, 245, 242], Color::DarkGray),
            Ink::Accent => ([33, 75, 26], Color::Cyan),
            Ink::Good => ([29, 78, 28], Color::Green),
            Ink::Bad => ([167, 210, 160], Color::Red),
            Ink::Gold => ([172, 221, 130], Color::Yellow),
            Ink::Wood => ([130, 137, 94], Color::Yellow),
            Ink::Skin => ([179, 223, 179], Color::Yellow),
            Ink::Rose => ([169, 212, 162], Color::Magenta),
            Ink::Snow => ([110, 195, 110], Color::Cyan),
            Ink::Black => ([16; 3], Color::Black),
            Ink::White => ([255; 3], Color::White),
            Ink::Court => ([25; 3], Color::Blue),
            Ink::Grass => ([22; 3], Color::Green),
            Ink::Ball => ([226; 3], Color::LightYellow),
            Ink::Shade => ([234; 3], Color::Black),
            Ink::Sky => ([117; 3], Color::LightCyan),
            Ink::Flame => ([209; 3], Color::LightRed),
        };
        match (self.colours, self.theme) {
            (Colours::Sixteen, _) => named,
            (_, Theme::Dark) => Color::Indexed(dark),
            (_, Theme::Light) => Color::Indexed(light),
            _ => Color::Indexed(auto),
        }
    }
}
