//! All that a run's pictures show.

use ratatui::layout::Rect;

use crate::paint::{Pen, Rgb, Sprite};
use crate::run::cast::Charm;
use crate::run::journey::Journey;

/// A journey, with what only its game knows.
pub struct Standing<'a, C: Charm> {
    pub journey: &'a Journey<C>,
    /// Whether a round that has ended is in view.
    pub is_over: bool,
    /// The hearts or pitches that are left.
    pub health: usize,
    /// What the next points are multiplied by.
    pub times: u32,
    /// The charms that had a part in the last move, or in the deal.
    pub acting: Vec<C>,
    pub is_ranked: bool,
}

/// On a dark tile, since its colours were chosen for one and the theme may be light.
pub fn paint_on_tile(picture: &Sprite, pen: Pen, area: Rect, tile: Option<Rgb>) {
    pen.block(area.into(), tile.unwrap_or(Rgb(44, 40, 78)));
    picture.paint(pen, area);
}
