//! What the court and the scoreboard both show: the arena, the score in a corner, and the figures after a match.

mod arena;
mod camera;
mod player;
mod summary;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

pub use self::arena::{paint_arena, paint_lines, paint_net};
pub use self::camera::Camera;
pub use self::player::{Look, Stance};
pub use self::summary::{Figures, INKS, ScoreBug};
use super::rally::{BASELINE, Spot};
use super::score::Side;
use crate::paint::{Pen, Picture, Rgb};
use crate::ui::Ui;

pub const BALL: Rgb = Rgb(226, 255, 64);

/// An empty court, seen from behind one baseline.
pub fn backdrop(area: Rect, buffer: &mut Buffer, ui: &Ui) {
    ui.backdrop("arena", area, buffer, |pen| {
        let camera = Camera::new(area.into(), Side::One);
        paint_arena(pen, camera, ui.palette);
        paint_net(pen, camera);
    });
}

/// The same in shadow, for panels to stand out against.
pub fn dim_backdrop(area: Rect, buffer: &mut Buffer, ui: &Ui) {
    ui.backdrop("dim arena", area, buffer, |pen| {
        paint_arena(pen, Camera::new(area.into(), Side::One), ui.palette);
        pen.faint(0.66).block(area.into(), ui.palette.bar);
    });
}

/// A rally in a small picture, for the menu.
pub fn preview(area: Rect, buffer: &mut Buffer, ui: &Ui) {
    backdrop(area, buffer, ui);
    let camera = Camera::new(area.into(), Side::One);
    let picture = Picture::new(|pen: Pen| {
        if ui.medium.is_bare() {
            paint_lines(pen, camera);
            paint_net(pen, camera);
        }
        let far = Stance { faces_us: true, ..Stance::default() };
        far.paint(camera.at(pen, Spot { x: BASELINE, y: 2.0 }), Look::USUAL[1]);
        let near = Stance { racket: 0.8, ..Stance::default() };
        near.paint(camera.at(pen, Spot { x: -BASELINE, y: -2.5 }), Look::USUAL[0]);
        pen.disc(camera.project(Spot { x: -5.0, y: 0.0 }, 1.0), (camera.bounds.height / 30.0).max(1.0), BALL);
    });
    picture.render(area, buffer);
}
