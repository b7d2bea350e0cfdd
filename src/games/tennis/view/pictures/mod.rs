//! What the court and the scoreboard show: the arena, its players, a rally, and the score.

mod arena;
mod camera;
mod close_call;
mod player;
mod scene;
mod score_bug;
mod sounds;
mod summary;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

pub use self::arena::BALL;
use self::arena::Ground;
use self::camera::Camera;
pub use self::close_call::LANDS as VERDICT_MS;
pub use self::player::{Look, Stance};
#[cfg(test)]
pub use self::scene::NOW;
pub use self::scene::Scene;
pub use self::score_bug::{INKS, ScoreBug};
pub use self::summary::Figures;
use crate::games::tennis::rules::rally::{BASELINE, Spot, Surface};
use crate::games::tennis::rules::score::Side;
use crate::paint::{Pen, Picture, Sprite};
use crate::ui::Ui;

/// An empty court in shadow, for panels to stand out against.
pub fn dim_backdrop(surface: Surface, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    ui.backdrop(&format!("dim {surface:?}"), area, buffer, |pen| {
        arena::paint(pen, Camera::new(area.into(), Side::One), surface, ui.palette);
        pen.faint(0.66).block(area.into(), ui.palette.bar);
    });
}

/// A rally in a small picture, for the menu.
pub fn preview(surface: Surface, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    arena::backdrop(surface, area, buffer, ui);
    let camera = Camera::new(area.into(), Side::One);
    let picture = Picture::new(|pen: Pen| {
        let far = Stance { faces_us: true, ..Stance::READY };
        far.paint(camera.at(pen, Spot { x: BASELINE, y: 2.0 }), Look::USUAL[1]);
        let near = Stance { racket: 0.8, ..Stance::READY };
        near.paint(camera.at(pen, Spot { x: -BASELINE, y: -2.5 }), Look::USUAL[0]);
        pen.disc(camera.project(Spot { x: -5.0, y: 0.0 }, 1.0), (camera.bounds.height / 30.0).max(1.0), BALL);
    });
    picture.render(area, buffer);
}

/// A player's face, over their own surface.
pub fn portrait(face: &Sprite, surface: Surface, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let picture = Picture::new(|pen: Pen| {
        if !ui.medium.is_bare() {
            pen.block(area.into(), Ground::of(surface).court.mix(arena::WALL, 0.55));
        }
        face.paint(pen, area);
    });
    picture.render(area, buffer);
}
