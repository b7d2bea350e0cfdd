//! The court, its net, and the crowd behind it.

use super::camera::Camera;
use crate::games::tennis::rally::{BASELINE, SERVICE_LINE, SIDELINE, Spot};
use crate::paint::{Bounds, Pen, Rgb};
use crate::ui::{Palette, scenery};

const DOUBLES_SIDELINE: f32 = 5.485;
const NET_HEIGHT: f32 = 0.85;
const CHALK: Rgb = Rgb(238, 244, 252);

pub fn paint_arena(pen: Pen, camera: Camera, palette: &Palette) {
    let bounds = camera.bounds;
    pen.block(bounds, Rgb(48, 132, 84));
    let stands = Bounds { height: (bounds.height * 0.06).round().max(1.0) * 2.0, ..bounds };
    scenery::crowd(pen, stands, palette);
    pen.block(
        Bounds { y: stands.bottom(), height: (bounds.height * 0.025).round() * 2.0, ..bounds },
        Rgb(18, 72, 60),
    );
    let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)];
    let corners = corners.map(|(along, across)| {
        camera.project(Spot { x: along * BASELINE, y: across * DOUBLES_SIDELINE }, 0.0)
    });
    pen.polygon(&corners, Rgb(44, 104, 190));
    paint_lines(pen, camera);
}

pub fn paint_lines(pen: Pen, camera: Camera) {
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
        up_the_court(sign * DOUBLES_SIDELINE, BASELINE, Rgb(150, 186, 214));
        up_the_court(sign * SIDELINE, BASELINE, CHALK);
        across(sign * BASELINE, DOUBLES_SIDELINE);
        across(sign * SERVICE_LINE, SIDELINE);
    }
    up_the_court(0.0, SERVICE_LINE, CHALK);
}

pub fn paint_net(pen: Pen, camera: Camera) {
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
