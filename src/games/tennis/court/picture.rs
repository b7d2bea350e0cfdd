//! A rally's picture: the court, the players, the ball with its shadow and trail, and the cues.

use crate::games::tennis::rally::{
    BASELINE, Fault, PERFECT, Phase, Rally, SERVICE_LINE, SIDELINE, Spot, Swung, Timing,
};
use crate::games::tennis::score::Side;
use crate::games::tennis::table::ART;
use crate::text;
use crate::text::locale::tennis as t;
use crate::ui::{Area, Canvas, Ink};

const DOUBLES_SIDELINE: f32 = 5.485;
/// How long before the best moment the arrows start to close in.
const CUE_MS: i32 = 720;

/// From metres to columns and half rows.
#[derive(Clone, Copy)]
struct View {
    area: Area,
    across: f32,
    down: f32,
    /// Of the sprites.
    scale: i32,
    /// Whether there are no colours to tell the things apart by.
    plain: bool,
}

impl View {
    fn new(area: Area, plain: bool) -> Self {
        let across = (area.w as f32 / 30.0).min(area.h as f32 * 2.0 / 10.0);
        let down = (area.h as f32 * 2.0 / 14.5).min(across);
        Self { area, across, down, scale: ((down / 2.4) as i32).max(1), plain }
    }

    fn pixel(self, spot: Spot, height: f32) -> (i32, i32) {
        let x = self.area.x as f32 + self.area.w as f32 / 2.0 + spot.x * self.across;
        let y = (self.area.y * 2 + self.area.h) as f32 + (spot.y + 0.5 - height * 0.9) * self.down;
        (x.floor() as i32, (y.floor() as i32).clamp(self.area.y * 2, self.area.bottom() * 2 - 1))
    }

    fn cell(self, spot: Spot, height: f32) -> (i32, i32) {
        let (x, y) = self.pixel(spot, height);
        (x, y / 2)
    }
}

/// `cued` says which sides are played by a person, and so are shown when to swing.
pub fn draw(canvas: &mut Canvas, area: Area, rally: &Rally, cued: [bool; 2]) {
    let view = View::new(area, canvas.look.is_mono() || canvas.look.ascii);
    court(canvas, view);
    if let Some(shot) = rally.shot().filter(|shot| shot.fault != Some(Fault::Net)) {
        let (x, y) = view.cell(shot.bounce, 0.0);
        let has_landed = rally.time >= shot.bounces_at;
        if !has_landed || shot.fault.is_some() {
            let ink = if has_landed { Ink::Flame } else { Ink::Ball };
            canvas.text(x - 1, y, if has_landed { "(×)" } else { "( )" }, ink.bold());
        }
    }
    for side in Side::BOTH {
        player(canvas, view, rally, side);
    }
    ball(canvas, view, rally);
    if let Some(due) = rally.due().filter(|due| cued[due.side]) {
        cue(canvas, view, rally, due.best);
    }
    for side in Side::BOTH.into_iter().filter(|&side| cued[side]) {
        verdict(canvas, view, rally, side);
    }
}

fn court(canvas: &mut Canvas, view: View) {
    let column = |x| view.cell(Spot { x, y: 0.0 }, 0.0).0;
    let row = |y| view.cell(Spot { x: 0.0, y }, 0.0).1;
    let [left, near, net, far, right] = [-BASELINE, -SERVICE_LINE, 0.0, SERVICE_LINE, BASELINE].map(column);
    let [top, upper, middle, lower, bottom] =
        [-DOUBLES_SIDELINE, -SIDELINE, 0.0, SIDELINE, DOUBLES_SIDELINE].map(row);
    canvas.fill(view.area, Some(Ink::Grass));
    canvas.fill(Area::new(left, top, right - left + 1, bottom - top + 1), Some(Ink::Court));

    let ink = if canvas.look.is_mono() { Ink::Quiet } else { Ink::White };
    for (x, from, to) in
        [(left, top, bottom), (right, top, bottom), (near, upper, lower), (far, upper, lower)]
    {
        (from..to).for_each(|y| _ = canvas.text(x, y, "│", ink));
    }
    let rule = |canvas: &mut Canvas, y, from: i32, to: i32, ends: [char; 2]| {
        canvas.text(
            from,
            y,
            &format!("{}{}{}", ends[0], "─".repeat((to - from - 1).max(0) as usize), ends[1]),
            ink,
        );
    };
    rule(canvas, middle, near, far, ['├', '┤']);
    for (y, joint) in [(upper, "┬"), (lower, "┴")] {
        rule(canvas, y, left, right, ['├', '┤']);
        [near, far].into_iter().for_each(|x| _ = canvas.text(x, y, joint, ink));
    }
    rule(canvas, top, left, right, ['┌', '┐']);
    rule(canvas, bottom, left, right, ['└', '┘']);
    (top..=bottom).for_each(|y| _ = canvas.text(net, y, "║", Ink::White.bold()));
}

fn player(canvas: &mut Canvas, view: View, rally: &Rally, side: Side) {
    let player = rally.players[side];
    let pose = match rally.phase {
        _ if player.swung_at.is_some_and(|at| rally.time < at + 220) => "swing",
        Phase::Toss { .. } if side == rally.server => "toss",
        _ if player.running && rally.time / 160 % 2 == 0 => "run",
        _ => "stand",
    };
    let sprite = ART.get(&format!("{}-{pose}", if view.down < 2.0 { "small" } else { "player" }));
    let (x, y) = view.pixel(player.at, 0.0);
    // The player stands behind the spot, so that the racket is on it.
    let (sprite, x) = if side == Side::One {
        (sprite, x - 3 * view.scale)
    } else {
        (sprite.mirrored().recoloured(Ink::Sky, Ink::Flame), x + 2 * view.scale + 1)
    };
    canvas.sprite_within(
        Area { y: view.area.y * 2, h: view.area.h * 2, ..view.area },
        &sprite,
        x,
        y,
        view.scale,
    );
}

/// Brackets mark where the ball will be met, and light up at the best moment. Arrows close in on them
/// across the ball's path, so that neither is taken for the other.
fn cue(canvas: &mut Canvas, view: View, rally: &Rally, best: i32) {
    let left = best - rally.time;
    if left < -2 * PERFECT {
        return;
    }
    let (spot, height) = rally.ball(best);
    let ((x, y), scale) = (view.cell(spot, height), view.scale);
    let ink = if left <= PERFECT { Ink::Ball } else { Ink::White };
    let mut mark = |x: i32, y: i32, sign: &str| {
        if view.area.contains(x, y) {
            canvas.fill(Area::new(x, y, 1, 1), Some(Ink::Black));
            canvas.text(x, y, sign, ink.filled());
        }
    };
    for row in y - (scale - 1)..y + scale {
        mark(x - scale - 1, row, "[");
        mark(x + scale, row, "]");
    }
    // How far the arrows still have to come, when there are `steps` of them in all.
    let to_come = |steps: i32| ((left - PERFECT).max(0) * steps * scale + CUE_MS - 1) / CUE_MS;
    if matches!(rally.phase, Phase::Toss { .. }) {
        mark(x - scale - 2 - to_come(6), y, "▶");
        mark(x + scale + 1 + to_come(6), y, "◀");
    } else if left <= CUE_MS {
        mark(x, y - scale - to_come(4), "▼");
        mark(x, y + scale + to_come(4), "▲");
    }
}

fn ball(canvas: &mut Canvas, view: View, rally: &Rally) {
    let (spot, height) = rally.ball(rally.time);
    if let Some(shot) = rally.shot() {
        // The trail's dots stay where they were dropped, so that few cells change in a frame.
        for time in (1..=3).map(|dot| (rally.time / 60 - dot) * 60).filter(|&time| time > shot.at) {
            let (spot, height) = rally.ball(time);
            let (x, y) = view.cell(spot, height);
            canvas.text(x, y, "·", Ink::Ball.bold());
        }
    }
    let ((x, ground), (_, y)) = (view.pixel(spot, 0.0), view.pixel(spot, height));
    if view.plain {
        canvas.text(x, ground / 2, "_", Ink::White);
        canvas.text(x, y / 2, "●", Ink::Ball.bold());
    } else {
        canvas.sprite(&ART.get("shadow"), x, ground, view.scale);
        canvas.sprite(&ART.get("ball"), x, y.max(view.area.y * 2 + view.scale), view.scale);
    }
}

/// How the last swing was timed, in the side's own corner.
fn verdict(canvas: &mut Canvas, view: View, rally: &Rally, side: Side) {
    let Some(Swung { timing, .. }) =
        rally.swings[side].filter(|swung| rally.time < swung.at + 900 && rally.phase != Phase::Ready)
    else {
        return;
    };
    let name = match timing {
        Timing::Perfect => t::timings::PERFECT,
        Timing::Good => t::timings::GOOD,
        Timing::Early => t::timings::EARLY,
        Timing::Late => t::timings::LATE,
        Timing::Stretched => t::timings::STRETCHED,
        Timing::TooSoon => t::timings::TOO_SOON,
    };
    let words = format!(" {name} ");
    let (x, y) = view.cell(Spot { x: if side == Side::One { -9.0 } else { 9.0 }, y: -DOUBLES_SIDELINE }, 0.0);
    let place = Area::new(x - text::width(&words) / 2, (y - 1).max(view.area.y), text::width(&words), 1);
    canvas.fill(place, Some(Ink::Black));
    canvas.left(
        place,
        &words,
        match timing {
            Timing::Perfect => Ink::Ball.filled(),
            Timing::Good => Ink::White.filled(),
            _ => Ink::Flame.filled(),
        },
    );
}
