//! A ball that landed near a line, shown again from above and to scale.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::Widget;

use super::arena::{BALL, CHALK, Ground};
use crate::games::tennis::rules::rally::{BALL_RADIUS, Shot, Surface, half};
use crate::games::tennis::rules::score::Side;
use crate::paint::motion::ease_out;
use crate::paint::{Bounds, Pen, Picture, Rgb};
use crate::text::locale::{court as t, tr};
use crate::ui::{Ink, Panel, Themed};

const LINE_WIDTH: f32 = 0.05;
/// How much ground is in view, from top to bottom.
const METRES: f32 = 0.3;
/// In milliseconds from the call: when the replay opens, and when its ball has landed.
pub const OPENS: i32 = 250;
pub const LANDS: i32 = 850;

pub struct CloseCall {
    pub shot: Shot,
    pub since_call: i32,
    pub surface: Surface,
    pub near: Side,
}

impl CloseCall {
    /// The way out of the court on the screen, in degrees clockwise from the right.
    fn outward(&self) -> f32 {
        let Shot { lines, bounce, .. } = self.shot;
        let is_at_the_end = lines.short_by(bounce) < lines.inside_by(bounce);
        let rightward = (bounce.y - lines.left.midpoint(lines.right)) * -half(self.near);
        match is_at_the_end {
            true if self.shot.by == self.near => -90.0,
            true => 90.0,
            false if rightward > 0.0 => 0.0,
            false => 180.0,
        }
    }
}

impl Widget for Themed<'_, CloseCall> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(call, ui) = self;
        if call.since_call < OPENS {
            return;
        }
        let height = (area.height * 2 / 5).clamp(7, 20);
        let width = (height * 5 / 2).max(20);
        let panel = Rect::new(area.right().saturating_sub(width), area.y, width, height).intersection(area);
        let margin = call.shot.margin();
        let count = (margin.abs() * 100.0).ceil();
        let (title, ink) = match call.since_call {
            ..LANDS => (tr!(t::CLOSE_CALL), Ink::Quiet),
            _ if margin >= 0.0 => (tr!(t::IN_BY, count), Ink::Good),
            _ => (tr!(t::OUT_BY, count), Ink::Bad),
        };
        Panel { title: &title, ink, ui }.render(panel, buffer);
        let view = panel.inner(Margin::new(1, 1));
        let bounds = Bounds::from(view);
        let picture = Picture::new(|pen: Pen| {
            if !ui.medium.is_bare() {
                pen.block(bounds, Ground::of(call.surface).court);
            }
            // The line's outer edge is at 0. A ball that is out is kept a pixel clear of it, however narrowly it missed.
            let scale = bounds.height / METRES;
            let ball =
                BALL_RADIUS - if margin < 0.0 { margin.min(-1.1 / scale) } else { margin.max(0.6 / scale) };
            let pen = pen.at(bounds.middle()).turned(call.outward()).scaled(scale).at((-ball / 2.0, 0.0));
            pen.faint(0.3).block(Bounds::new(0.0, -1.0, 1.0, 2.0), Rgb::BLACK);
            pen.block(Bounds::new(-LINE_WIDTH, -1.0, LINE_WIDTH, 2.0), CHALK);
            let to_go = 1.0 - ease_out((call.since_call - OPENS) as f32 / (LANDS - OPENS) as f32);
            pen.disc((ball - to_go * METRES, 0.0), BALL_RADIUS * (1.0 + to_go), BALL);
        });
        picture.render(view, buffer);
    }
}
