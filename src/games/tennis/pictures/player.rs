//! A tennis player, from behind or from the front. The feet are at the origin, and a unit is a metre.

use crate::paint::{Bounds, Pen, Rgb};

const WHITES: Rgb = Rgb(244, 246, 252);

#[derive(Clone, Copy)]
pub struct Look {
    pub shirt: Rgb,
    pub skin: Rgb,
    pub hair: Rgb,
}

impl Look {
    pub const USUAL: [Self; 2] = [
        Self { shirt: Rgb(130, 220, 255), skin: Rgb(240, 186, 140), hair: Rgb(128, 70, 40) },
        Self { shirt: Rgb(255, 170, 60), skin: Rgb(200, 142, 100), hair: Rgb(44, 34, 44) },
    ];
}

#[derive(Clone, Copy, Default)]
pub struct Stance {
    pub faces_us: bool,
    /// Where the legs are in a stride, from -1 to 1.
    pub stride: f32,
    /// From 0, held low in front, through 1, out at the side, to 2, overhead. Below 0 is on the left.
    pub racket: f32,
    /// The other arm, from 0, down, to 1, straight up.
    pub free_arm: f32,
}

impl Stance {
    pub fn paint(self, pen: Pen, look: Look) {
        pen.faint(0.3).oval((0.0, 0.0), (0.5, 0.13), Rgb::BLACK);
        for side in [-1.0, 1.0] {
            let lift = (self.stride * side).max(0.0) * 0.25;
            let foot = (side * 0.2 + self.stride * side * 0.16, -0.06 - lift);
            pen.line(&[(side * 0.13, -0.7), foot], 0.19, look.skin);
            pen.oval(foot, (0.15, 0.09), WHITES);
        }
        let body = pen.turned_about((0.0, -0.7), self.racket.clamp(-1.0, 1.0) * 7.0);
        let racket_side = if self.racket < 0.0 { body.mirrored() } else { body };
        let free = racket_side.mirrored().at((0.24, -1.28)).turned(62.0 - 145.0 * self.free_arm);
        free.line(&[(0.0, 0.0), (0.48, 0.0)], 0.16, look.skin);
        let arm = racket_side.at((0.24, -1.28)).turned(70.0 - 74.0 * self.racket.abs());
        arm.line(&[(0.0, 0.0), (0.42, 0.0)], 0.16, look.skin);
        let racket = arm.at((0.42, 0.0)).turned(-35.0 * (2.0 - self.racket.abs()));
        racket.line(&[(0.0, 0.0), (0.25, 0.0)], 0.08, Rgb(30, 30, 48));
        racket.oval((0.44, 0.0), (0.26, 0.19), Rgb(214, 222, 240));

        body.block(Bounds::new(-0.29, -0.86, 0.58, 0.3), WHITES);
        body.block(Bounds::new(-0.29, -1.4, 0.58, 0.58), look.shirt);
        body.disc((0.0, -1.66), 0.28, look.hair);
        if self.faces_us {
            body.oval((0.0, -1.57), (0.25, 0.2), look.skin);
        } else {
            body.block(Bounds::new(-0.28, -1.74, 0.56, 0.12), look.shirt);
        }
    }
}
