//! The face, which every figure shares.

use crate::paint::{Bounds, Pen, Point, Rgb};

const DARK: Rgb = Rgb(38, 30, 52);
const MOUTH: Rgb = Rgb(122, 30, 48);
const TEAR: Rgb = Rgb(90, 180, 255);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Easy,
    Wary,
    Worried,
    Frightened,
    Joyful,
    Sorry,
}

impl Mood {
    /// `danger` goes from 0 with no misses to 1 with only one left.
    pub fn in_danger(danger: f32) -> Self {
        match danger {
            ..0.35 => Self::Easy,
            ..0.6 => Self::Wary,
            ..0.9 => Self::Worried,
            _ => Self::Frightened,
        }
    }
}

/// On a head about the pen's origin. `gaze` goes from -1 to 1 each way.
pub fn paint(head: Pen, radius: f32, mood: Mood, gaze: Point) {
    let radius = radius * head.scale();
    if radius < 2.0 {
        return;
    }
    // Each feature sits on whole cells, where it keeps its shape as the head swings.
    let pen = head.snapped((0.0, 0.0));
    let dot = (radius / 5.0).round().max(1.0);
    let apart = (radius * 0.4).round();
    for side in [-1.0, 1.0] {
        eye(pen.at((side * apart, -dot)).stretched(dot, dot), side, mood, gaze, radius);
    }
    mouth(pen.at((0.0, (radius * 0.45).round())), radius, mood);
}

/// Two dots wide and two high, about the origin.
fn eye(pen: Pen, side: f32, mood: Mood, gaze: Point, radius: f32) {
    let is_large = radius > 7.0;
    match mood {
        _ if radius < 4.2 => pen.block(Bounds::new(-0.5, 0.0, 1.0, 1.0), DARK),
        Mood::Joyful if is_large => pen.curve([(-1.0, 0.5), (0.0, -1.5), (1.0, 0.5)], 0.55, DARK),
        Mood::Sorry => {
            pen.block(Bounds::new(-1.0, 0.0, 2.0, if is_large { 0.5 } else { 1.0 }), DARK);
            pen.block(Bounds::new(side * 0.75 - 0.25, 1.0, 0.5, 1.0), TEAR);
        }
        _ => {
            pen.block(Bounds::new(-1.0, -1.0, 2.0, 2.0), Rgb::WHITE);
            let left = (gaze.0 - 1.0).round() / 2.0;
            let pupil = match gaze.1 {
                ..-0.5 => Bounds::new(left, -1.0, 1.0, 1.0),
                0.5.. => Bounds::new(left, 0.0, 1.0, 1.0),
                _ if is_large => Bounds::new(left, -0.5, 1.0, 1.5),
                _ => Bounds::new(left, -1.0, 1.0, 2.0),
            };
            pen.block(pupil, DARK);
        }
    }
    if is_large && matches!(mood, Mood::Worried | Mood::Frightened | Mood::Sorry) {
        pen.line(&[(side * 1.0, -1.6), (side * -0.7, -2.3)], 0.5, DARK);
    }
}

fn mouth(pen: Pen, radius: f32, mood: Mood) {
    let half = (radius * 0.38).round().max(1.0);
    let line = (radius / 9.0).round().max(1.0);
    let bent = |corners: f32, middle: f32| {
        pen.block(Bounds::new(-half + 0.5, middle, 2.0 * half - 1.0, line), MOUTH);
        for left in [-half - 0.5, half - 0.5] {
            pen.block(Bounds::new(left, corners, 1.0, line), MOUTH);
        }
    };
    match mood {
        Mood::Easy if radius < 4.2 => pen.block(Bounds::new(-half, 0.0, 2.0 * half, line), MOUTH),
        Mood::Easy => bent(-line, 0.0),
        Mood::Wary => pen.block(Bounds::new(-half + 0.5, 0.0, 2.0 * half - 1.0, line), MOUTH),
        Mood::Worried | Mood::Sorry => bent(line, 0.0),
        Mood::Frightened => pen.oval((0.0, line), (half * 0.6, line * 1.6), MOUTH),
        Mood::Joyful => {
            let depth = (radius * 0.3).round().max(1.0);
            let wide = half + 0.5;
            pen.polygon(&[(-wide, -line), (wide, -line), (wide * 0.5, depth), (-wide * 0.5, depth)], MOUTH);
            if radius > 7.0 {
                pen.block(Bounds::new(-half + 0.5, -line, 2.0 * half - 1.0, line), Rgb::WHITE);
            }
        }
    }
}
