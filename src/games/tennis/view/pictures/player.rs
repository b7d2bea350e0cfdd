//! A tennis player, from behind or from the front, and the ball machine. A unit is a metre, from the feet.

use serde::Deserialize;

use crate::paint::{Bounds, Pen, Rgb};

const WHITES: Rgb = Rgb(244, 246, 252);
const FRAME: Rgb = Rgb(214, 30, 70);
const DARK: Rgb = Rgb(30, 30, 48);
/// A metre must be this much of the window for a face to show.
const DETAILED: f32 = 8.0;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Head {
    Band,
    Cap,
    Ponytail,
    Beard,
    Curls,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    shirt: Rgb,
    skin: Rgb,
    hair: Rgb,
    head: Head,
    /// How broad, where 1 is usual.
    build: f32,
}

impl Look {
    pub const USUAL: [Self; 2] = [
        Self {
            shirt: Rgb(130, 220, 255),
            skin: Rgb(240, 186, 140),
            hair: Rgb(128, 70, 40),
            head: Head::Band,
            build: 1.0,
        },
        Self {
            shirt: Rgb(255, 190, 70),
            skin: Rgb(200, 142, 100),
            hair: Rgb(44, 34, 44),
            head: Head::Cap,
            build: 1.0,
        },
    ];

    /// About the middle of the head.
    fn paint_head(self, pen: Pen, faces_us: bool) {
        match self.head {
            Head::Ponytail => pen.curve([(0.15, -0.2), (0.5, -0.25), (0.42, 0.25)], 0.17, self.hair),
            Head::Curls => {
                for puff in [(-0.22, -0.02), (-0.14, -0.2), (0.14, -0.2), (0.22, -0.02)] {
                    pen.disc(puff, 0.17, self.hair);
                }
            }
            Head::Band | Head::Cap | Head::Beard => {}
        }
        pen.disc((0.0, 0.0), 0.28, self.hair);
        if faces_us {
            pen.oval((0.0, 0.07), (0.25, 0.22), self.skin);
            if self.head == Head::Beard {
                pen.oval((0.0, 0.25), (0.24, 0.12), self.hair);
            }
        }
        match self.head {
            Head::Band => pen.block(Bounds::new(-0.28, -0.16, 0.56, 0.11), Rgb(255, 96, 110)),
            Head::Cap => pen.polygon(&[(-0.4, -0.06), (-0.2, -0.3), (0.2, -0.3), (0.3, -0.06)], self.shirt),
            Head::Ponytail | Head::Beard | Head::Curls => {}
        }
        if faces_us && pen.scale() >= DETAILED {
            let size = (pen.scale() / 16.0).round();
            for side in [-1.0, 1.0] {
                let eye = Bounds::new(if side < 0.0 { -size } else { 0.0 }, 0.0, size, size);
                pen.snapped((side * 0.08, 0.02)).block(eye, DARK);
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Stance {
    pub faces_us: bool,
    /// Where the legs are in a stride, from -1 to 1.
    pub stride: f32,
    /// From 0, held low in front, through 1, out at the side, to 2, overhead. Below 0 is on the left.
    pub racket: f32,
    /// The other arm, from 0, down, to 1, straight up.
    pub free_arm: f32,
    /// From 0, upright, to 1, with the knees well bent.
    pub crouch: f32,
    pub has_racket: bool,
}

impl Stance {
    pub const READY: Self =
        Self { faces_us: false, stride: 0.0, racket: 0.3, free_arm: 0.0, crouch: 0.0, has_racket: true };

    /// With both hands a share of the way up.
    pub fn lifting(share: f32) -> Self {
        Self { faces_us: true, racket: 2.1 * share, free_arm: share, has_racket: false, ..Self::READY }
    }

    pub fn paint(self, pen: Pen, look: Look) {
        let sunk = self.crouch * 0.18;
        let half_width = 0.29 * look.build;
        pen.faint(0.3).oval((0.0, 0.0), (0.5, 0.13), Rgb::BLACK);
        for side in [-1.0, 1.0] {
            let lift = (self.stride * side).max(0.0) * 0.25;
            let foot = (side * (0.2 + sunk + self.stride * 0.16), -0.06 - lift);
            pen.line(
                &[(side * 0.13, sunk - 0.7), (side * (0.17 + sunk), -0.36 - lift / 2.0), foot],
                0.19,
                look.skin,
            );
            pen.oval(foot, (0.15, 0.09), WHITES);
        }
        let body = pen.at((0.0, sunk)).turned_about((0.0, -0.7), self.racket.clamp(-1.0, 1.0) * 7.0);
        let racket_side = if self.racket < 0.0 { body.mirrored() } else { body };
        let shoulder = (half_width - 0.05, -1.28);
        let free = racket_side.mirrored().at(shoulder).turned(62.0 - 145.0 * self.free_arm);
        free.line(&[(0.0, 0.0), (0.52, 0.0)], 0.16, look.skin);
        let arm = racket_side.at(shoulder).turned(70.0 - 74.0 * self.racket.abs());
        arm.line(&[(0.0, 0.0), (if self.has_racket { 0.42 } else { 0.52 }, 0.0)], 0.16, look.skin);
        if self.has_racket {
            paint_racket(arm.at((0.42, 0.0)).turned(-35.0 * (2.0 - self.racket.abs())));
        }
        body.block(Bounds::new(-half_width, -0.86, 2.0 * half_width, 0.3), WHITES);
        body.block(Bounds::new(-half_width, -1.4, 2.0 * half_width, 0.58), look.shirt);
        look.paint_head(body.at((0.0, -1.66)), self.faces_us);
    }
}

/// A red frame round pale strings, so that it is never taken for the ball.
fn paint_racket(pen: Pen) {
    pen.line(&[(0.0, 0.0), (0.3, 0.0)], 0.13, FRAME);
    pen.oval((0.55, 0.0), (0.36, 0.28), FRAME);
    pen.oval((0.55, 0.0), (0.25, 0.17), Rgb(200, 208, 228));
}

pub fn paint_machine(pen: Pen) {
    pen.faint(0.3).oval((0.0, 0.0), (0.8, 0.15), Rgb::BLACK);
    pen.polygon(&[(-0.4, -1.1), (-0.7, -1.6), (0.7, -1.6), (0.4, -1.1)], Rgb(176, 186, 210));
    pen.block(Bounds::new(-0.6, -1.15, 1.2, 0.95), Rgb(232, 84, 84));
    pen.disc((0.0, -0.8), 0.27, DARK);
    for side in [-1.0, 1.0] {
        pen.disc((side * 0.5, -0.18), 0.2, DARK);
    }
}
