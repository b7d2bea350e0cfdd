//! What a figure is made of. It is drawn in a box 72 wide and 100 high, whatever the window's size.

use super::face::Mood;
use crate::paint::{Edge, Pen, Point, Rgb};

pub const WIDTH: f32 = 72.0;
pub const HEIGHT: f32 = 100.0;
pub const PARTS: usize = 8;
/// A prop on this layer lies in front of the parts. Any other lies behind them.
pub const FRONT: u8 = 9;

#[derive(Clone, Copy)]
pub struct Pose {
    pub mood: Mood,
    pub gaze: Point,
    /// From -1, drooping, to 1, thrown up.
    pub spirits: f32,
    /// In degrees.
    pub swing: f32,
}

pub struct Piece {
    pub joint: Point,
    /// The side of the window that it comes and goes by.
    pub edge: Edge,
    /// Higher ones lie in front.
    pub layer: u8,
    /// About its joint.
    pub paint: fn(Pen, Pose),
}

impl Piece {
    pub fn new(joint: Point, edge: Edge, layer: u8, paint: fn(Pen, Pose)) -> Self {
        Self { joint, edge, layer, paint }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Misses {
    Bring,
    Take,
}

pub struct Art {
    pub misses: Misses,
    /// In the order of the misses.
    pub parts: [Piece; PARTS],
    /// What stands around it. Each miss that the limit allows beyond the parts moves some of these first.
    pub props: Vec<Piece>,
    /// What no miss moves. It is told how far a loss has come, from 0 to 1.
    pub ground: fn(Pen, f32),
    /// What it swings about, and by how many degrees after a jolt.
    pub pivot: Point,
    pub sway: f32,
    /// How far it drops when it is freed.
    pub drop: f32,
}

/// The same fence stands in the snow and in the garden.
pub fn fence() -> Vec<Piece> {
    let picket = |pen: Pen, _| {
        let wood = Rgb(118, 88, 84);
        pen.line(&[(-5.0, -8.0), (5.0, -8.0)], 2.0, wood);
        pen.polygon(
            &[(-2.4, 0.0), (-2.4, -14.0), (0.0, -18.0), (2.4, -14.0), (2.4, 0.0)],
            Rgb(160, 120, 100),
        );
    };
    let mut pickets = Vec::new();
    for place in 0..8 {
        let edge = if place < 4 { Edge::Left } else { Edge::Right };
        pickets.push(Piece::new((4.0 + 9.4 * place as f32, 92.0), edge, 0, picket));
    }
    pickets
}
