//! Colours, and the nearest ones that a terminal with 256 or 16 has.

use ratatui::style::Color;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl From<Rgb> for Color {
    fn from(Rgb(red, green, blue): Rgb) -> Self {
        Self::Rgb(red, green, blue)
    }
}

/// A colour as it is sent, and as it is likely to look.
#[derive(Clone, Copy)]
pub struct Shown {
    pub sent: Color,
    pub looks: Rgb,
}

impl Rgb {
    pub const BLACK: Self = Self(0, 0, 0);
    pub const WHITE: Self = Self(255, 255, 255);

    /// Anything that was not drawn in 24 bits is taken for black.
    pub fn of(colour: Color) -> Self {
        match colour {
            Color::Rgb(red, green, blue) => Self(red, green, blue),
            _ => Self::BLACK,
        }
    }

    fn channels(self) -> [u8; 3] {
        [self.0, self.1, self.2]
    }

    /// `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let between =
            |from: u8, to: u8| (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as u8;
        Self(between(self.0, other.0), between(self.1, other.1), between(self.2, other.2))
    }

    /// Of the same lightness.
    pub fn grey(self) -> Self {
        let light = ((u16::from(self.0) * 3 + u16::from(self.1) * 6 + u16::from(self.2)) / 10) as u8;
        Self(light, light, light)
    }

    pub fn brightest_channel(self) -> u8 {
        self.0.max(self.1).max(self.2)
    }

    fn luminance(self) -> f32 {
        let [red, green, blue] =
            self.channels().map(|channel| ((f32::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// The ratio by which WCAG judges whether text can be read: from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(1.0 / ratio)
    }

    /// How unlike two colours look. Hue counts for much, so that a dark blue sky does not turn grey.
    pub fn distance(self, other: Self) -> i32 {
        let red = i32::from(self.0) - i32::from(other.0);
        let green = i32::from(self.1) - i32::from(other.1);
        let blue = i32::from(self.2) - i32::from(other.2);
        let light = (3 * red + 6 * green + blue) / 10;
        3 * light.pow(2) + (red - light).pow(2) + (blue - light).pow(2) / 2
    }

    pub fn nearest_of_256(self) -> Shown {
        const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
        let around = |channel: u8| {
            let above = LEVELS.iter().position(|&level| level >= channel).unwrap_or(5);
            [above.saturating_sub(1), above]
        };
        let step = (self.grey().0.saturating_sub(3) / 10).min(23);
        let grey = 8 + 10 * step;
        let mut nearest = Shown { sent: Color::Indexed(232 + step), looks: Self(grey, grey, grey) };
        // The greys are so many that one is often nearest, even to a deep blue.
        let is_vivid = self.brightest_channel() - self.0.min(self.1).min(self.2) >= 44;
        let error =
            |looks: Self| if is_vivid && looks == looks.grey() { i32::MAX } else { self.distance(looks) };
        for red in around(self.0) {
            for green in around(self.1) {
                for blue in around(self.2) {
                    let looks = Self(LEVELS[red], LEVELS[green], LEVELS[blue]);
                    if error(looks) < error(nearest.looks) {
                        nearest =
                            Shown { sent: Color::Indexed((16 + 36 * red + 6 * green + blue) as u8), looks };
                    }
                }
            }
        }
        nearest
    }

    /// The sixteen differ from one terminal to the next, so this goes by hue and not by distance.
    pub fn nearest_of_16(self) -> Shown {
        let most = self.brightest_channel();
        let least = self.0.min(self.1).min(self.2);
        let is_grey = most - least < most / 4;
        let is_strong = |channel: u8| channel - least > (most - least) / 2;
        let is_light = most > 225;
        let mut strong = self.channels().map(is_strong);
        // Skin and wood are nearer to yellow than to red.
        strong[1] |= self.0 == most && self.1 - least > (most - least) / 8 * 3;
        let (sent, looks) = match strong {
            _ if most < 100 => (Color::Black, Self::BLACK),
            _ if is_grey && most < 170 => (Color::DarkGray, Self(110, 110, 110)),
            _ if is_grey && !is_light => (Color::Gray, Self(205, 205, 205)),
            _ if is_grey => (Color::White, Self::WHITE),
            [true, true, _] if is_light => (Color::LightYellow, Self(245, 245, 70)),
            [true, true, _] => (Color::Yellow, Self(195, 170, 0)),
            [true, _, true] if is_light => (Color::LightMagenta, Self(225, 110, 225)),
            [true, _, true] => (Color::Magenta, Self(180, 50, 180)),
            [_, true, true] if is_light => (Color::LightCyan, Self(60, 210, 235)),
            [_, true, true] => (Color::Cyan, Self(15, 170, 200)),
            [true, ..] if is_light => (Color::LightRed, Self(245, 80, 80)),
            [true, ..] => (Color::Red, Self(200, 40, 40)),
            [_, true, _] if is_light => (Color::LightGreen, Self(50, 225, 120)),
            [_, true, _] => (Color::Green, Self(15, 180, 90)),
            _ if is_light => (Color::LightBlue, Self(70, 130, 240)),
            _ => (Color::Blue, Self(25, 80, 200)),
        };
        Shown { sent, looks }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_nearest_colours() {
        let colours = [Rgb(255, 0, 0), Rgb(128, 128, 128), Rgb(10, 10, 110), Rgb(250, 250, 250)];
        assert_eq!(
            colours.map(|colour| colour.nearest_of_256().sent),
            [196, 244, 17, 231].map(Color::Indexed)
        );
        assert_eq!(
            colours.map(|colour| colour.nearest_of_16().sent),
            [Color::LightRed, Color::DarkGray, Color::Blue, Color::White]
        );
    }

    #[test]
    fn contrast_is_wcag_s() {
        assert!((Rgb(118, 118, 118).contrast(Rgb::WHITE) - 4.54).abs() < 0.01);
    }
}
