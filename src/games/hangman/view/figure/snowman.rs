//! A snowman, whom the wind takes a piece at a time.

use super::face;
use super::piece::{self, Art, Misses, Piece, Pose};
use crate::paint::motion::luck;
use crate::paint::{Bounds, Edge, Pen, Rgb};
use crate::ui::Palette;
use crate::ui::scenery::Landscape;

const SNOW: Rgb = Rgb(238, 245, 255);
const SHADE: Rgb = Rgb(150, 178, 224);
const COAL: Rgb = Rgb(38, 30, 52);
const RED: Rgb = Rgb(226, 62, 84);

pub fn landscape(palette: &Palette) -> Landscape {
    let evening = Landscape {
        sky: [Rgb(12, 16, 46), Rgb(24, 40, 92), Rgb(46, 78, 140), Rgb(104, 140, 196)],
        sun: None,
        has_stars: true,
        hills: [Rgb(66, 90, 148), Rgb(46, 62, 114), Rgb(34, 46, 92)],
    };
    let hills = [Rgb(170, 198, 232), Rgb(190, 212, 240), Rgb(206, 224, 246)];
    palette.either(evening, Landscape { hills, ..Landscape::usual(palette) })
}

pub fn art() -> Art {
    let mut props = piece::fence();
    for flake in 0..10 {
        let edge = if flake % 2 == 0 { Edge::Left } else { Edge::Right };
        let across = 3.0 + 54.0 * (flake % 2) as f32 + 12.0 * luck(flake, "flake");
        props.insert(
            0,
            Piece::new((across, 4.0 + 7.0 * flake as f32), edge, 0, |pen, _| {
                pen.snapped((0.0, 0.0)).block(Bounds::new(0.0, 0.0, 1.0, 1.0), SNOW);
            }),
        );
    }
    Art {
        misses: Misses::Take,
        parts: [
            Piece::new((36.0, 19.0), Edge::Right, 5, hat),
            Piece::new((36.0, 31.5), Edge::Right, 5, carrot),
            Piece::new((36.0, 44.0), Edge::Left, 4, scarf),
            Piece::new((24.0, 54.0), Edge::Left, 1, |pen, pose| twig(pen.mirrored(), pose)),
            Piece::new((48.0, 54.0), Edge::Right, 1, twig),
            Piece::new((36.0, 30.0), Edge::Above, 3, head),
            Piece::new((36.0, 56.0), Edge::Right, 2, middle),
            Piece::new((36.0, 80.0), Edge::Left, 1, |pen, _| ball(pen, 19.0)),
        ],
        props,
        ground: puddle,
        pivot: (36.0, 98.0),
        sway: 5.0,
        drop: 0.0,
    }
}

fn ball(pen: Pen, radius: f32) {
    pen.disc((0.0, 0.0), radius, SHADE);
    pen.disc((-0.6, -0.8), radius - 1.6, SNOW);
}

fn head(pen: Pen, pose: Pose) {
    ball(pen, 14.0);
    face::paint(pen.at((0.0, -1.0)), 14.0, pose.mood, pose.gaze);
}

fn middle(pen: Pen, _: Pose) {
    ball(pen, 15.0);
    for down in [-1.0, 7.0] {
        pen.disc((0.0, down), 1.9, COAL);
    }
}

fn hat(pen: Pen, _: Pose) {
    let pen = pen.turned(-6.0);
    let felt = Rgb(112, 76, 176);
    pen.block(Bounds::new(-8.5, -15.0, 17.0, 15.0), felt);
    pen.block(Bounds::new(-8.5, -6.0, 17.0, 4.0), Rgb(255, 209, 102));
    pen.line(&[(-13.0, 0.0), (13.0, 0.0)], 4.0, felt);
}

fn carrot(pen: Pen, _: Pose) {
    pen.polygon(&[(-1.0, -1.8), (26.0, 0.0), (14.0, 1.8), (-1.0, 2.0)], Rgb(255, 136, 40));
}

fn scarf(pen: Pen, pose: Pose) {
    pen.line(&[(-10.0, 2.5), (10.0, 2.5)], 4.0, Rgb(120, 30, 56));
    pen.line(&[(-10.0, -0.5), (10.0, -0.5)], 5.0, RED);
    pen.line(&[(7.0, 1.0), (10.0 + pose.swing, 13.0)], 5.0, RED);
}

fn twig(pen: Pen, pose: Pose) {
    let pen = pen.turned(-22.0 - 32.0 * pose.spirits);
    let bark = Rgb(176, 118, 68);
    pen.line(&[(0.0, 0.0), (21.0, 0.0)], 2.8, bark);
    pen.line(&[(19.0, -6.0), (14.0, 0.0), (19.0, 5.0)], 2.2, bark);
}

/// All that a loss leaves.
fn puddle(pen: Pen, lost: f32) {
    pen.oval((36.0, 95.0), (25.0 * lost, 4.5 * lost), Rgb(110, 170, 240));
    if lost >= 1.0 {
        pen.disc((30.0, 94.0), 2.0, COAL);
        pen.disc((41.0, 94.0), 2.0, COAL);
    }
}
