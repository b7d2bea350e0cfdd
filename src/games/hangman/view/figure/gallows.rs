//! Someone on a rope, who arrives a part at a time.

use super::face;
use super::piece::{Art, FRONT, Misses, Piece, Pose};
use crate::paint::motion::between;
use crate::paint::{Bounds, Edge, Pen, Rgb};

const WOOD: Rgb = Rgb(150, 98, 62);
const LIT_WOOD: Rgb = Rgb(196, 138, 84);
const ROPE: Rgb = Rgb(214, 168, 66);
const KNOT: Rgb = Rgb(178, 134, 46);
const SKIN: Rgb = Rgb(255, 206, 162);
const HAIR: Rgb = Rgb(134, 70, 40);
const SHIRT: Rgb = Rgb(46, 200, 184);
const SLEEVE: Rgb = Rgb(34, 168, 162);
const JEANS: Rgb = Rgb(72, 116, 214);
const SHOE: Rgb = Rgb(244, 84, 104);

pub fn art() -> Art {
    Art {
        misses: Misses::Bring,
        parts: [
            Piece::new((45.0, 28.0), Edge::Above, 3, head),
            Piece::new((45.0, 52.0), Edge::Below, 2, body),
            Piece::new((37.0, 45.0), Edge::Left, 1, |pen, pose| arm(pen.mirrored(), pose)),
            Piece::new((53.0, 45.0), Edge::Right, 1, arm),
            Piece::new((40.5, 62.0), Edge::Below, 1, |pen, _| leg(pen.mirrored())),
            Piece::new((49.5, 62.0), Edge::Below, 1, |pen, _| leg(pen)),
            Piece::new((38.5, 81.0), Edge::Left, 2, |pen, _| shoe(pen.mirrored())),
            Piece::new((51.5, 81.0), Edge::Right, 2, |pen, _| shoe(pen)),
        ],
        props: timbers(),
        ground: |_, _| {},
        pivot: (45.0, 7.0),
        sway: 11.0,
        drop: 9.0,
    }
}

/// In the order in which a carpenter would put them up.
fn timbers() -> Vec<Piece> {
    let mut timbers = Vec::new();
    for board in 0..5 {
        timbers.push(Piece::new((7.0 + 14.0 * board as f32, 96.0), Edge::Below, 1, |pen, _| plank(pen, 7.2)));
    }
    for length in 0..6 {
        timbers.push(Piece::new((9.0, 86.0 - 14.4 * length as f32), Edge::Left, 0, |pen, _| {
            plank(pen.turned(90.0), 7.5)
        }));
    }
    for length in 0..4 {
        timbers.push(Piece::new((8.0 + 13.0 * length as f32, 4.5), Edge::Above, 1, |pen, _| plank(pen, 6.7)));
    }
    for joint in [(15.0, 20.0), (23.0, 12.0)] {
        timbers.push(Piece::new(joint, Edge::Right, 0, |pen, _| {
            pen.line(&[(-4.0, 4.0), (4.0, -4.0)], 4.0, WOOD)
        }));
    }
    timbers.push(Piece::new((45.0, 7.0), Edge::Above, FRONT, rope));
    timbers
}

fn plank(pen: Pen, half: f32) {
    pen.block(Bounds::new(-half, -3.4, 2.0 * half, 6.8), WOOD);
    pen.block(Bounds::new(-half, -3.4, 2.0 * half, 2.4), LIT_WOOD);
}

/// A loop that waits for the head, and hangs round it.
fn rope(pen: Pen, pose: Pose) {
    pen.block(Bounds::new(-2.4, -6.0, 4.8, 7.0), ROPE);
    if pose.spirits > 0.9 {
        return pen.curve([(0.0, 0.0), (-1.0, 9.0), (7.0, 7.0)], 2.4, ROPE);
    }
    let hanging = pen.turned(pose.swing);
    for side in [hanging, hanging.mirrored()] {
        side.curve([(0.0, 3.0), (15.0, 12.0), (15.0, 23.0)], 2.6, ROPE);
        side.curve([(15.0, 23.0), (14.0, 35.6), (0.0, 35.6)], 2.6, ROPE);
    }
    hanging.line(&[(0.0, 0.0), (0.0, 3.5)], 5.5, KNOT);
}

fn head(pen: Pen, pose: Pose) {
    pen.disc((0.0, -1.5), 13.6, HAIR);
    pen.oval((0.0, 2.5), (12.4, 11.6), SKIN);
    pen.oval((-3.0, -10.0), (9.0, 3.0), HAIR);
    face::paint(pen.at((0.0, 1.0)), 12.2, pose.mood, pose.gaze);
}

fn body(pen: Pen, _: Pose) {
    pen.polygon(&[(-6.0, -11.0), (6.0, -11.0), (9.5, -8.0), (9.0, 11.0), (-9.0, 11.0), (-9.5, -8.0)], SHIRT);
    pen.block(Bounds::new(-9.2, -2.0, 18.4, 4.6), Rgb(250, 246, 226));
}

fn arm(pen: Pen, pose: Pose) {
    let (shoulder, elbow) = if pose.spirits < 0.0 {
        (between(42.0, 70.0, -pose.spirits), between(-55.0, 14.0, -pose.spirits))
    } else {
        (between(42.0, -22.0, pose.spirits), between(-55.0, -45.0, pose.spirits))
    };
    // The arms trail behind the swing.
    let upper = pen.turned(shoulder + pose.swing.abs() * -1.5);
    let lower = upper.at((9.0, 0.0)).turned(elbow);
    upper.line(&[(0.0, 0.0), (9.0, 0.0)], 6.0, SLEEVE);
    lower.line(&[(0.0, 0.0), (5.0, 0.0)], 5.4, SLEEVE);
    lower.disc((8.5, 0.0), 3.6, SKIN);
}

fn leg(pen: Pen) {
    pen.polygon(&[(-4.5, 0.0), (4.5, 0.0), (5.4, 18.0), (-1.4, 18.0)], JEANS);
}

fn shoe(pen: Pen) {
    pen.line(&[(-1.0, 0.5), (5.5, 0.8)], 5.4, SHOE);
}
