//! How things move. Each is a function of progress from 0 to 1, so any instant can be drawn.

use std::time::Duration;

use super::{Area, Canvas, Ink};

/// The side of the window that something comes in from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    Above,
    Below,
    Left,
    Right,
}

/// Fast at first, then slowing to a stop.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(2)
}

pub fn between(from: i32, to: i32, share: f32) -> i32 {
    from + ((to - from) as f32 * share).round() as i32
}

/// How far from `home` a sliding thing is, in the units of `home` and `window`.
///
/// It starts just outside the window, slows, runs `overshoot` past its place and settles back.
pub fn slide(home: Area, window: Area, from: Edge, overshoot: i32, progress: f32) -> (i32, i32) {
    const TURN: f32 = 0.75;
    let start = match from {
        Edge::Above => window.y - home.bottom(),
        Edge::Below => window.bottom() - home.y,
        Edge::Left => window.x - home.right(),
        Edge::Right => window.right() - home.x,
    };
    let beyond = -start.signum() * overshoot;
    let offset = if progress < TURN {
        between(start, beyond, ease_out(progress / TURN))
    } else {
        between(beyond, 0, (progress - TURN) / (1.0 - TURN))
    };
    if matches!(from, Edge::Left | Edge::Right) { (offset, 0) } else { (0, offset) }
}

/// A shower of confetti down the whole window, behind whatever is drawn next.
pub fn confetti(canvas: &mut Canvas, since: Duration, delay: u32) {
    const INKS: [Ink; 5] = [Ink::Accent, Ink::Gold, Ink::Good, Ink::Rose, Ink::Bad];
    let progress = canvas.progress(since, delay, 2200);
    if !(0.0..1.0).contains(&progress) {
        return;
    }
    let window = canvas.window();
    for flake in 0..(window.w * 2 / 3).min(90) as u64 {
        let luck = |salt: &str| (crate::text::fingerprint(flake, salt) % 1000) as f32 / 1000.0;
        let fallen = (progress - luck("start") * 0.35) / (0.4 + luck("speed") * 0.25);
        let sway = (fallen * 9.0 + luck("sway") * 6.0).sin() * 1.6;
        let x = luck("place") * window.w as f32 + sway;
        let y = fallen * (window.h * 2 + 2) as f32 - 1.0;
        canvas.pixel(x as i32, y.floor() as i32, Some(INKS[flake as usize % INKS.len()]));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slide_starts_outside_overshoots_and_ends_at_home() {
        let home = Area::new(10, 8, 4, 4);
        let window = Area::new(0, 0, 80, 48);
        let path = |edge| [0.0, 0.75, 1.0].map(|progress| slide(home, window, edge, 2, progress));
        assert_eq!(path(Edge::Left), [(-14, 0), (2, 0), (0, 0)]);
        assert_eq!(path(Edge::Right), [(70, 0), (-2, 0), (0, 0)]);
        assert_eq!(path(Edge::Above), [(0, -12), (0, 2), (0, 0)]);
        assert_eq!(path(Edge::Below), [(0, 40), (0, -2), (0, 0)]);
    }
}
