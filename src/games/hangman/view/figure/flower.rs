//! A flower in a pot, which the wind takes a piece at a time.

use super::face;
use super::piece::{self, Art, Misses, Piece, Pose};
use crate::paint::{Bounds, Edge, Pen, Rgb};
use crate::ui::Palette;
use crate::ui::scenery::Landscape;

const PETAL: Rgb = Rgb(255, 116, 170);
const GREEN: Rgb = Rgb(52, 176, 96);
const LEAF: Rgb = Rgb(104, 214, 110);

pub fn landscape(palette: &Palette) -> Landscape {
    let evening = Landscape {
        sky: [Rgb(14, 24, 50), Rgb(24, 58, 92), Rgb(50, 108, 122), Rgb(236, 186, 120)],
        sun: Some(Rgb(255, 228, 160)),
        has_stars: true,
        hills: [Rgb(46, 96, 92), Rgb(28, 68, 66), Rgb(18, 46, 48)],
    };
    palette.either(evening, Landscape::usual(palette))
}

pub fn art() -> Art {
    let mut props = Vec::new();
    for (joint, edge) in [((7.0, 14.0), Edge::Left), ((66.0, 52.0), Edge::Right), ((6.0, 58.0), Edge::Above)]
    {
        props.push(Piece::new(joint, edge, 0, butterfly));
    }
    for across in [3.0, 69.0, 10.0, 62.0, 17.0, 55.0, 76.0] {
        props.push(Piece::new((across, 99.0), Edge::Below, 1, daisy));
    }
    props.extend(piece::fence());
    let head = (36.0, 28.0);
    Art {
        misses: Misses::Take,
        parts: [
            Piece::new(head, Edge::Right, 2, |pen, _| petals(pen.turned(-45.0))),
            Piece::new(head, Edge::Left, 2, |pen, _| petals(pen.turned(135.0))),
            Piece::new(head, Edge::Above, 2, |pen, _| petals(pen.turned(-135.0))),
            Piece::new(head, Edge::Right, 2, |pen, _| petals(pen.turned(45.0))),
            Piece::new((36.0, 73.0), Edge::Left, 1, |pen, pose| leaf(pen.mirrored(), pose)),
            Piece::new((36.0, 68.0), Edge::Right, 1, leaf),
            Piece::new(head, Edge::Above, 3, heart),
            Piece::new((36.0, 60.0), Edge::Right, 1, |pen, _| {
                pen.curve([(0.0, -22.0), (3.0, 0.0), (0.0, 18.5)], 4.4, GREEN);
            }),
        ],
        props,
        ground: pot,
        pivot: (36.0, 82.0),
        sway: 9.0,
        drop: 0.0,
    }
}

fn petals(pen: Pen) {
    for (turn, colour) in [(-22.0, PETAL), (22.0, PETAL.mix(Rgb::WHITE, 0.3))] {
        pen.turned(turn).oval((17.5, 0.0), (9.0, 6.6), colour);
    }
}

fn heart(pen: Pen, pose: Pose) {
    pen.disc((0.0, 0.0), 13.0, Rgb(255, 208, 72));
    face::paint(pen, 12.5, pose.mood, pose.gaze);
}

fn leaf(pen: Pen, pose: Pose) {
    pen.turned(-25.0 - 22.0 * pose.spirits).oval((11.0, 0.0), (10.5, 4.4), LEAF);
}

fn daisy(pen: Pen, _: Pose) {
    pen.line(&[(0.0, 0.0), (0.0, -7.0)], 1.4, GREEN);
    pen.disc((0.0, -8.0), 2.6, Rgb(255, 236, 150));
}

fn butterfly(pen: Pen, _: Pose) {
    for wing in [pen, pen.mirrored()] {
        wing.polygon(&[(0.0, 0.0), (4.8, -4.0), (4.0, 3.4)], Rgb(130, 170, 255));
    }
}

/// After a loss, one petal lies beside it.
fn pot(pen: Pen, lost: f32) {
    pen.polygon(&[(24.0, 84.0), (48.0, 84.0), (45.0, 99.0), (27.0, 99.0)], Rgb(196, 98, 62));
    pen.block(Bounds::new(22.0, 80.0, 28.0, 5.5), Rgb(226, 128, 80));
    pen.oval((55.0, 97.0), (7.0 * lost, 2.8 * lost), PETAL);
}
