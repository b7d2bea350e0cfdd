//! The court, its net, and the crowd behind it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::camera::Camera;
use crate::games::tennis::rules::rally::{BASELINE, SERVICE_LINE, SIDELINE, Spot, Surface};
use crate::games::tennis::rules::score::Side;
use crate::paint::{Bounds, Pen, Point, Rgb};
use crate::ui::{Fill, Ink, Palette, Ui, scenery};

const DOUBLES_SIDELINE: f32 = 5.485;
/// Lower than it really is, so that it hides little of the far court.
const NET_HEIGHT: f32 = 0.65;
pub const BALL: Rgb = Rgb(226, 255, 64);
pub const CHALK: Rgb = Rgb(238, 244, 252);
pub const WALL: Rgb = Rgb(18, 72, 60);

pub struct Ground {
    pub court: Rgb,
    surround: Rgb,
    /// What a mower leaves on every other strip.
    stripe: Option<Rgb>,
}

impl Ground {
    pub fn of(surface: Surface) -> Self {
        match surface {
            Surface::Hard => Self { court: Rgb(44, 104, 190), surround: Rgb(48, 132, 84), stripe: None },
            Surface::Clay => Self { court: Rgb(184, 88, 48), surround: Rgb(156, 72, 42), stripe: None },
            Surface::Grass => {
                Self { court: Rgb(44, 126, 62), surround: Rgb(32, 104, 54), stripe: Some(Rgb(54, 140, 70)) }
            }
        }
    }
}

/// An empty court. It looks the same from both ends.
pub fn backdrop(surface: Surface, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let camera = Camera::new(area.into(), Side::One);
    if ui.medium.is_bare() {
        dot_lines(camera, area, buffer, ui);
    }
    ui.backdrop(&format!("{surface:?}"), area, buffer, |pen| {
        paint(pen, camera, surface, ui.palette);
        paint_net(pen, camera);
    });
}

pub fn paint(pen: Pen, camera: Camera, surface: Surface, palette: &Palette) {
    let bounds = camera.bounds;
    let ground = Ground::of(surface);
    pen.block(bounds, ground.surround);
    let stands = Bounds { height: (bounds.height * 0.06).round().max(1.0) * 2.0, ..bounds };
    scenery::crowd(pen, stands, palette);
    pen.block(Bounds { y: stands.bottom(), height: (bounds.height * 0.025).round() * 2.0, ..bounds }, WALL);
    let strip = |left: f32, right: f32, colour| {
        let corners = [(-BASELINE, left), (-BASELINE, right), (BASELINE, right), (BASELINE, left)];
        pen.polygon(&corners.map(|(x, y)| camera.project(Spot { x, y }, 0.0)), colour);
    };
    strip(-DOUBLES_SIDELINE, DOUBLES_SIDELINE, ground.court);
    if let Some(stripe) = ground.stripe {
        for place in [-3.0, -1.0, 1.0] {
            strip(place * SIDELINE / 3.0, (place + 1.0) * SIDELINE / 3.0, stripe);
        }
    }
    paint_lines(pen, camera);
}

/// Without colours the court is a few dots, since solid lines could not be told from the players and the ball.
fn dot_lines(camera: Camera, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let mut dots = |from: Spot, to: Spot, sign: &str| {
        for step in 0..=200 {
            put(
                sign,
                camera.project(from.toward(to, step as f32 / 200.0), 0.0),
                ui.style(Ink::Quiet),
                area,
                buffer,
            );
        }
    };
    let across = |x, reach: f32| (Spot { x, y: -reach }, Spot { x, y: reach });
    for x in [-BASELINE, -SERVICE_LINE, SERVICE_LINE, BASELINE] {
        let (from, to) = across(x, SIDELINE);
        dots(from, to, "·");
    }
    for (y, reach) in [(-SIDELINE, BASELINE), (0.0, SERVICE_LINE), (SIDELINE, BASELINE)] {
        dots(Spot { x: -reach, y }, Spot { x: reach, y }, "·");
    }
    let (from, to) = across(0.0, DOUBLES_SIDELINE);
    dots(from, to, "═");
}

/// Writes a sign in the cell that a point falls in.
pub fn put(sign: &str, (x, y): Point, style: Style, area: Rect, buffer: &mut Buffer) {
    let cell = Rect::new(x as u16, (y / 2.0) as u16, 1, 1).intersection(area);
    Fill(Rgb::BLACK).render(cell, buffer);
    Span::styled(sign, style).render(cell, buffer);
}

fn paint_lines(pen: Pen, camera: Camera) {
    let on_ground = |x, y| camera.project(Spot { x, y }, 0.0);
    // A pixel is half as wide as it is high, so a line up the court can be thinner than one across it.
    let up_the_court = |y, reach: f32, colour| {
        let ((near_x, near_y), (far_x, far_y)) = (on_ground(-reach, y), on_ground(reach, y));
        let half = if camera.bounds.width > 110.0 { 0.5 } else { 0.3 };
        pen.polygon(
            &[(near_x - half, near_y), (near_x + half, near_y), (far_x + half, far_y), (far_x - half, far_y)],
            colour,
        );
    };
    let across = |x, reach: f32| {
        let ((one, y), (other, _)) = (on_ground(x, -reach), on_ground(x, reach));
        pen.block(Bounds::new(one.min(other), y.floor(), (one - other).abs(), 1.0), CHALK);
    };
    for sign in [-1.0, 1.0] {
        up_the_court(sign * DOUBLES_SIDELINE, BASELINE, Rgb(176, 190, 200));
        up_the_court(sign * SIDELINE, BASELINE, CHALK);
        across(sign * BASELINE, DOUBLES_SIDELINE);
        across(sign * SERVICE_LINE, SIDELINE);
    }
    up_the_court(0.0, SERVICE_LINE, CHALK);
}

fn paint_net(pen: Pen, camera: Camera) {
    let [(one, top), (other, foot)] = [(-1.0, NET_HEIGHT), (1.0, 0.0)]
        .map(|(sign, height)| camera.project(Spot { x: 0.0, y: sign * (DOUBLES_SIDELINE + 0.7) }, height));
    let net =
        Bounds::new(one.min(other).round(), top.round(), (one - other).abs().round(), (foot - top).round());
    pen.faint(0.55).block(net, Rgb(14, 20, 44));
    pen.block(Bounds { height: 1.0, ..net }, Rgb::WHITE);
    for x in [net.x - 1.0, net.right()] {
        pen.block(Bounds::new(x, net.y - 1.0, 1.0, net.height + 1.0), Rgb(26, 28, 46));
    }
}
