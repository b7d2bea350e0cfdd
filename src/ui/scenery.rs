//! The world that the screens share: sky, hills, a crowd in its stands, and confetti.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::widgets::Widget;

use super::frame::Ui;
use super::theme::Palette;
use crate::paint::motion::luck;
use crate::paint::{Bounds, Pen, Picture, Point, Rgb};
use crate::sound::Sound;

const FESTIVE: [Rgb; 5] =
    [Rgb(255, 209, 102), Rgb(255, 110, 150), Rgb(70, 220, 170), Rgb(110, 190, 255), Rgb(250, 250, 250)];

pub struct Landscape {
    /// From the top down to the horizon.
    pub sky: [Rgb; 4],
    pub sun: Option<Rgb>,
    pub has_stars: bool,
    /// From the farthest to the ground.
    pub hills: [Rgb; 3],
}

impl Landscape {
    pub fn usual(palette: &Palette) -> Self {
        let evening = Self {
            sky: [Rgb(18, 18, 46), Rgb(56, 38, 102), Rgb(150, 66, 122), Rgb(252, 150, 104)],
            sun: Some(Rgb(255, 204, 130)),
            has_stars: true,
            hills: [Rgb(96, 52, 110), Rgb(56, 38, 88), Rgb(30, 26, 56)],
        };
        let day = Self {
            sky: [Rgb(135, 200, 250), Rgb(160, 214, 252), Rgb(196, 230, 252), Rgb(232, 245, 250)],
            sun: Some(Rgb(255, 226, 110)),
            has_stars: false,
            hills: [Rgb(150, 206, 170), Rgb(112, 190, 118), Rgb(78, 164, 92)],
        };
        palette.either(evening, day)
    }

    /// With the colour washed out of it, and the sun gone in.
    pub fn overcast(self) -> Self {
        let washed = |colour: Rgb| colour.mix(colour.grey(), 0.75).mix(Rgb(60, 70, 110), 0.15);
        Self { sky: self.sky.map(washed), sun: None, has_stars: false, hills: self.hills.map(washed) }
    }

    /// For a sky that is written on.
    pub fn calm(self) -> Self {
        Self { sun: None, has_stars: false, ..self }
    }

    /// The horizon is a share of the way down.
    pub fn paint(&self, pen: Pen, bounds: Bounds, horizon: f32) {
        let sky = Bounds { height: bounds.height * horizon, ..bounds };
        pen.block(bounds, self.sky[3]);
        pen.gradient(sky, &self.sky);
        if self.has_stars {
            stars(pen, Bounds { height: sky.height * 0.45, width: sky.width * 0.38, ..sky });
        }
        if let Some(sun) = self.sun {
            pen.disc(sky.at(0.86, 1.0), sky.height * 0.19, sun);
        }
        let land = bounds.height - sky.height;
        for (depth, colour) in self.hills.into_iter().enumerate() {
            let level = sky.bottom() + land * [-0.06, 0.14, 0.5][depth];
            let swell = bounds.height * [0.045, 0.035, 0.015][depth];
            let mut outline: Vec<Point> = vec![bounds.at(1.0, 1.0), bounds.at(0.0, 1.0)];
            for step in 0..=40 {
                let along = step as f32 / 40.0;
                let phase = along * (9.0 - 2.0 * depth as f32) + 2.1 * depth as f32 + 4.9;
                outline.push((
                    bounds.at(along, 0.0).0,
                    level + swell * (phase.sin() + 0.35 * (2.3 * phase).sin()),
                ));
            }
            pen.polygon(&outline, colour);
        }
    }
}

pub fn stars(pen: Pen, sky: Bounds) {
    for star in 0..(sky.width * sky.height / 45.0) as usize {
        let (x, y) = sky.at(luck(star, "across"), luck(star, "down"));
        pen.faint(0.12 + 0.3 * luck(star, "light"))
            .block(Bounds::new(x.floor(), y.floor(), 0.5, 1.0), Rgb::WHITE);
    }
}

/// Rows of people, each a head over a shirt. They are kept dim, since nothing there has to be read.
pub fn crowd(pen: Pen, stands: Bounds, palette: &Palette) {
    const SKINS: [Rgb; 3] = [Rgb(246, 200, 160), Rgb(200, 146, 104), Rgb(140, 96, 70)];
    let seats = palette.either(Rgb(22, 24, 50), Rgb(150, 164, 190));
    let dimness = palette.either(0.55, 0.2);
    pen.block(stands, seats);
    let rows = (stands.height / 4.0).ceil() as usize;
    let columns = (stands.width / 3.0).ceil() as usize;
    for person in (0..rows * columns).filter(|&person| luck(person, "came") < 0.85) {
        let row = person / columns;
        let x = stands.x + (person % columns * 3 + row % 2) as f32;
        let y = stands.bottom() - 4.0 * (row + 1) as f32;
        let any = |colours: &[Rgb], matter| colours[(luck(person, matter) * colours.len() as f32) as usize];
        pen.block(Bounds::new(x, y + 2.0, 2.0, 1.0), any(&FESTIVE, "shirt").mix(seats, dimness));
        if y + 1.0 >= stands.y {
            pen.block(Bounds::new(x + 0.5, y + 1.0, 1.0, 1.0), any(&SKINS, "skin").mix(seats, dimness));
        }
    }
}

/// A gold cup, 100 high, standing on the pen's origin.
pub fn trophy(pen: Pen) {
    let gold = Rgb(255, 204, 72);
    let shade = Rgb(214, 146, 36);
    for handle in [pen, pen.mirrored()] {
        handle.curve([(26.0, -90.0), (64.0, -88.0), (18.0, -54.0)], 7.0, shade);
    }
    pen.polygon(
        &[(-32.0, -100.0), (32.0, -100.0), (28.0, -66.0), (16.0, -48.0), (-16.0, -48.0), (-28.0, -66.0)],
        gold,
    );
    pen.polygon(
        &[(-6.0, -49.0), (6.0, -49.0), (6.0, -28.0), (18.0, -16.0), (-18.0, -16.0), (-6.0, -28.0)],
        shade,
    );
    pen.line(&[(-19.0, -90.0), (-16.0, -68.0)], 6.0, Rgb(255, 246, 200));
    pen.block(Bounds::new(-26.0, -16.0, 52.0, 16.0), Rgb(140, 84, 56));
}

/// A shower down the whole window, `delay` milliseconds after `since`. What is drawn next lies over it.
pub fn confetti(since: Option<Duration>, delay: u32, buffer: &mut Buffer, ui: &Ui) {
    ui.sound(Sound::Win, since, delay);
    let progress = ui.clock.progress(since, delay, 2400);
    if !(0.0..1.0).contains(&progress) {
        return;
    }
    let window = Bounds::from(buffer.area);
    let shower = Picture::new(|pen: Pen| {
        let size = (window.height / 48.0).round().max(1.0);
        for flake in 0..70 {
            let fallen = (progress - luck(flake, "start") * 0.35) / (0.4 + luck(flake, "speed") * 0.25);
            let twirl = fallen * 9.0 + luck(flake, "sway") * 6.0;
            let (x, y) = window.at(luck(flake, "place"), fallen);
            let width = if twirl.cos().abs() > 0.5 { size } else { size / 2.0 };
            pen.block(
                Bounds::new(x + twirl.sin() * 1.6, y - size, width, size),
                FESTIVE[flake % FESTIVE.len()],
            );
        }
    });
    shower.render(buffer.area, buffer);
}
