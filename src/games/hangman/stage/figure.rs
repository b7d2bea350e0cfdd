//! The figure: which parts each miss brings, and how they slide in.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::film::{Film, parts_shown, progress};
use crate::engine::Rules;
use crate::games::hangman::rules::{Board, Outcome};
use crate::text::locale::{Named, hangman as t};
use crate::ui::motion::{self, Edge};
use crate::ui::{Area, Canvas, Sheet, Sprite};

const PARTS: usize = 8;
const SLIDE_MS: u32 = 520;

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

/// Each figure is drawn twice, so that both a small window and a usual one are filled.
#[derive(Clone, Copy)]
pub struct Size {
    large: bool,
    pub scale: i32,
}

impl Size {
    pub fn fitting(area: Area) -> Self {
        let sizes = (1..=4).rev().flat_map(|scale| [true, false].map(|large| Self { large, scale }));
        let mut fitting = sizes.filter(|size| size.height() + 2 <= area.h && size.width() * 5 <= area.w * 2);
        fitting.find(|size| size.large || size.scale <= 2).unwrap_or(Self { large: false, scale: 1 })
    }

    pub fn width(self) -> i32 {
        self.scale * if self.large { 26 } else { 17 }
    }

    /// In rows.
    pub fn height(self) -> i32 {
        self.scale * if self.large { 18 } else { 12 }
    }

    fn name(self, picture: &str) -> String {
        format!("{}-{picture}", if self.large { "large" } else { "small" })
    }
}

struct Piece {
    sprite: Sprite,
    from: Edge,
    /// The miss that brings it, counted from 0; `None` stands from the start.
    miss: Option<usize>,
    is_scenery: bool,
}

impl Figure {
    fn sheet(self) -> Sheet {
        Sheet(match self {
            Self::Gallows => include_str!("../../../../assets/art/gallows.txt"),
            Self::Snowman => include_str!("../../../../assets/art/snowman.txt"),
            Self::Flower => include_str!("../../../../assets/art/flower.txt"),
        })
    }

    fn pictures(self, prefix: &str) -> Vec<(Sprite, Edge)> {
        let edge = |name| match name {
            "below" => Edge::Below,
            "left" => Edge::Left,
            "right" => Edge::Right,
            _ => Edge::Above,
        };
        self.sheet().all(prefix).map(|(name, sprite)| (sprite, edge(name))).collect()
    }

    /// Whatever the limit, every miss brings something and the last completes the figure.
    fn pieces(self, size: Size, limit: usize) -> Vec<Piece> {
        let extra = limit.saturating_sub(PARTS);
        let mut scenery = self.pictures(&size.name("scenery-"));
        while scenery.len() < extra
            && let Some(largest) = (0..scenery.len()).max_by_key(|&index| scenery[index].0.pixels())
        {
            let (sprite, from) = scenery.remove(largest);
            scenery.splice(largest..largest, sprite.halves().map(|half| (half, from)));
        }
        let planks = scenery.len();
        let scenery = scenery.into_iter().enumerate().map(|(index, (sprite, from))| Piece {
            sprite,
            from,
            miss: (extra > 0).then(|| index * extra / planks),
            is_scenery: true,
        });
        let parts =
            self.pictures(&size.name("part-")).into_iter().enumerate().map(|(index, (sprite, from))| Piece {
                sprite,
                from,
                miss: Some(extra + index * (limit - extra) / PARTS),
                is_scenery: false,
            });
        scenery.chain(parts).collect()
    }

    /// Names what the latest `cost` misses have brought.
    pub fn price(self, board: &Board, cost: u8) -> &'static str {
        let limit = usize::from(board.setup.max_misses);
        let misses = usize::from(board.misses);
        let names: [_; PARTS + 1] = match self {
            Self::Gallows => {
                use t::gallows_parts::*;
                [SCENERY, HEAD, BODY, ARM, OTHER_ARM, LEG, OTHER_LEG, FOOT, OTHER_FOOT]
            }
            Self::Snowman => {
                use t::snowman_parts::*;
                [SCENERY, BASE, MIDDLE, HEAD, ARM, OTHER_ARM, SCARF, CARROT, HAT]
            }
            Self::Flower => {
                use t::flower_parts::*;
                [SCENERY, STEM, LEAF, OTHER_LEAF, BUD, FIRST_PETAL, SECOND_PETAL, THIRD_PETAL, LAST_PETAL]
            }
        };
        match cost {
            0 => "",
            1 if limit >= PARTS => names[(misses + PARTS).saturating_sub(limit)].get(),
            _ => t::SEVERAL_PARTS.get(),
        }
    }

    pub fn preview(self, canvas: &mut Canvas, area: Area) {
        canvas.picture(&self.sheet().get("preview"), area, 3);
    }

    pub(super) fn draw(self, canvas: &mut Canvas, area: Area, size: Size, board: &Board, film: &Film) {
        let x = area.x;
        let y = area.y * 2;
        let scale = size.scale;
        let window = Area { h: canvas.window().h * 2, ..canvas.window() };
        // The last letter lands before the figure is let off.
        let freed = match film.ended.filter(|_| board.outcome() == Some(Outcome::Solved)) {
            Some(ended) => canvas.progress(ended, 450, 2000),
            None => -1.0,
        };
        let pieces = self.pieces(size, board.setup.max_misses.into());
        let present = pieces.iter().filter(|piece| piece.miss.is_none_or(|miss| miss < parts_shown(board)));
        for piece in present.filter(|piece| piece.is_scenery || freed < 0.0) {
            let progress = progress(canvas, piece.miss.and_then(|miss| film.misses[miss]), SLIDE_MS);
            let Area { x: left, y: top, w, h } = piece.sprite.bounds();
            let home = Area::new(x + left * scale, y + top * scale, w * scale, h * scale);
            let (across, down) = motion::slide(home, window, piece.from, 2 * scale, progress);
            canvas.sprite(&piece.sprite, x + across, y + down, scale);
        }
        if freed >= 0.0 {
            let hop = ((freed - 0.2).max(0.0) * 5.0).fract();
            let cheer =
                self.sheet().get(&size.name(if freed < 1.0 && hop < 0.25 { "crouch" } else { "cheer" }));
            let hung_at = pieces
                .iter()
                .filter(|piece| !piece.is_scenery)
                .map(|piece| piece.sprite.bounds().y)
                .min()
                .unwrap_or(0);
            let step_down =
                motion::between((hung_at - cheer.bounds().y).min(0), 0, (freed / 0.2).min(1.0).powi(2));
            let lift = if freed < 1.0 { (hop * (1.0 - hop) * 10.0) as i32 } else { 0 };
            canvas.sprite(&cheer, x, y + (step_down - lift) * scale, scale);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_miss_brings_something_and_the_last_completes_the_figure() {
        for (&figure, large) in
            Figure::value_variants().iter().flat_map(|figure| [(figure, true), (figure, false)])
        {
            let size = Size { large, scale: 1 };
            let pixels =
                |limit| figure.pieces(size, limit).iter().map(|piece| piece.sprite.pixels()).sum::<usize>();
            for limit in 1..=26 {
                let pieces = figure.pieces(size, limit);
                let brings = |miss| {
                    pieces
                        .iter()
                        .filter(|piece| piece.miss == Some(miss) && piece.sprite.pixels() > 0)
                        .count()
                };
                assert!((0..limit).all(|miss| brings(miss) > 0), "{figure:?} at {limit}");
                assert!(pieces.iter().all(|piece| piece.miss < Some(limit)));
                assert!(limit != PARTS || (0..limit).all(|miss| brings(miss) == 1));
                assert_eq!(pixels(limit), pixels(PARTS));
            }
        }
    }
}
