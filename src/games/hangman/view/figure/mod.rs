//! The figures, each in a landscape of its own.

mod face;
mod flower;
mod gallows;
mod piece;
mod puppet;
mod snowman;

use clap::ValueEnum;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use serde::{Deserialize, Serialize};

use self::piece::{Art, HEIGHT, PARTS, WIDTH};
use self::puppet::Puppet;
use crate::games::hangman::rules::Board;
use crate::games::hangman::view::timeline::Timeline;
use crate::paint::{Bounds, Pen, Picture};
use crate::text::locale::{Named, hangman as t};
use crate::ui::scenery::Landscape;
use crate::ui::{Palette, Themed};

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Figure {
    #[default]
    Gallows,
    Snowman,
    Flower,
}

impl Named for Figure {
    fn name(self) -> &'static str {
        let name = match self {
            Self::Gallows => t::figures::GALLOWS,
            Self::Snowman => t::figures::SNOWMAN,
            Self::Flower => t::figures::FLOWER,
        };
        name.get()
    }
}

impl Figure {
    fn art(self) -> Art {
        match self {
            Self::Gallows => gallows::art(),
            Self::Snowman => snowman::art(),
            Self::Flower => flower::art(),
        }
    }

    pub fn landscape(self, palette: &Palette) -> Landscape {
        match self {
            Self::Gallows => Landscape::usual(palette),
            Self::Snowman => snowman::landscape(palette),
            Self::Flower => flower::landscape(palette),
        }
    }

    /// The columns that it takes when it is `rows` high.
    pub fn columns(rows: u16) -> u16 {
        (f32::from(rows) * 2.0 * WIDTH / HEIGHT).ceil() as u16
    }

    /// Names what the latest `cost` misses have moved.
    pub fn price(self, board: &Board, cost: u8) -> &'static str {
        let limit = usize::from(board.setup.max_misses);
        let misses = usize::from(board.misses);
        let (names, several): ([_; PARTS + 1], _) = match self {
            Self::Gallows => {
                use t::gallows_parts::*;
                ([SCENERY, HEAD, BODY, ARM, OTHER_ARM, LEG, OTHER_LEG, FOOT, OTHER_FOOT], SEVERAL)
            }
            Self::Snowman => {
                use t::snowman_parts::*;
                ([SCENERY, HAT, CARROT, SCARF, ARM, OTHER_ARM, HEAD, MIDDLE, BASE], SEVERAL)
            }
            Self::Flower => {
                use t::flower_parts::*;
                (
                    [
                        SCENERY,
                        FIRST_PETAL,
                        SECOND_PETAL,
                        THIRD_PETAL,
                        LAST_PETAL,
                        LEAF,
                        OTHER_LEAF,
                        BUD,
                        STEM,
                    ],
                    SEVERAL,
                )
            }
        };
        match cost {
            0 => "",
            1 if limit >= PARTS => names[(misses + PARTS).saturating_sub(limit)].get(),
            _ => several.get(),
        }
    }
}

/// A figure as a round has left it. It stands at the foot of its area.
pub struct Portrait<'a> {
    pub figure: Figure,
    pub board: &'a Board,
    pub timeline: &'a Timeline,
    pub sees_a_letter: bool,
    /// All that its pieces may fly over.
    pub window: Rect,
}

impl Widget for Themed<'_, Portrait<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(&Portrait { figure, board, timeline, sees_a_letter, window: sheet }, ui) = self;
        let place = Bounds::from(area);
        let scale = (place.width / WIDTH).min(place.height / HEIGHT).max(0.01);
        let left = (place.middle().0 - WIDTH * scale / 2.0).round();
        let top = place.bottom() - HEIGHT * scale;
        let Bounds { x, y, width, height } = sheet.into();
        let window = Bounds::new((x - left) / scale, (y - top) / scale, width / scale, height / scale);
        let is_bare = ui.medium.is_bare();
        let puppet =
            Puppet { art: &figure.art(), board, timeline, clock: &ui.clock, window, sees_a_letter, is_bare };
        puppet.sound(ui);
        Picture::new(|pen: Pen| puppet.paint(pen.at((left, top)).scaled(scale))).render(sheet, buffer);
    }
}

#[cfg(test)]
mod tests {
    use super::puppet::{miss_of_part, miss_of_prop};
    use super::*;
    use crate::games::hangman::rules::MOST_MISSES;

    #[test]
    fn every_miss_moves_something_and_the_last_moves_the_last_part() {
        for figure in Figure::value_variants() {
            let props = figure.art().props.len();
            for limit in 1..=usize::from(MOST_MISSES) {
                let mut misses: Vec<_> =
                    (0..props).filter_map(|prop| miss_of_prop(prop, props, limit)).collect();
                misses.extend((0..PARTS).map(|part| miss_of_part(part, limit)));
                misses.dedup();
                assert_eq!(misses, Vec::from_iter(0..limit), "{figure:?}");
            }
        }
    }
}
