//! A rally's picture. The ball is drawn apart and last, so that nothing ever covers it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use super::arena::{self, BALL, put};
use super::camera::Camera;
use super::close_call::{self, CloseCall};
use super::player::{self, Look, Stance};
use super::score_bug::INKS;
use super::sounds;
use crate::games::tennis::rules::rally::{
    Aim, Fault, Kind, Metronome, Opening, PERFECT, Phase, Rally, Shot, Spot, Timing, half,
};
use crate::games::tennis::rules::score::Side;
use crate::paint::motion::{arch, between, ease_out};
use crate::paint::{Pen, Picture, Point, Rgb};
use crate::text::locale::court as t;
use crate::ui::{Headline, Ink, Notice, Prose, Themed, Ui};
use crate::{text, ui};

/// In milliseconds: how long the ring takes to close, a player to wind up, and to follow through.
const CLOSING: f32 = 900.0;
const WIND_UP: f32 = 500.0;
const FOLLOW_THROUGH: f32 = 380.0;
/// Of the ring and the mark, which both say where the ball is going.
const CUE: Rgb = Rgb(255, 150, 220);
/// The ball lights up this many milliseconds before it is best hit, which is as long as a person takes to react.
const REACTION: i32 = 230;
pub const NOW: Rgb = Rgb(255, 255, 254);
const OPEN: Rgb = Rgb(120, 255, 170);

/// It waits where the ball is to be met, and closes on it.
struct Ring {
    middle: Point,
    radius: f32,
    /// Whether the ball is lit.
    is_now: bool,
}

pub struct Scene<'a> {
    pub rally: &'a Rally,
    pub metronome: Metronome,
    pub near: Side,
    /// `None` is the ball machine.
    pub looks: [Option<Look>; 2],
    /// Which sides are played by a person, and so are shown when to swing.
    pub cued: [bool; 2],
    /// What the computer says of the ball that is coming.
    pub mood: Option<Notice>,
}

impl Scene<'_> {
    /// All but the ball.
    pub fn draw_court(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let rally = self.rally;
        let camera = Camera::new(area.into(), self.near);
        sounds::ask_for(rally, self.cued, ui);
        arena::backdrop(rally.surface, area, buffer, ui);
        let picture = Picture::new(|pen: Pen| {
            if !ui.medium.is_bare() {
                self.paint_opening(pen, camera);
                self.paint_bounce(pen, camera);
            }
            for side in [self.near.other(), self.near] {
                let pen = camera.at(pen, rally.players[side].at);
                match self.looks[side] {
                    Some(look) => {
                        // Without colours a racket would be taken for the ball.
                        let stance = Stance { has_racket: !ui.medium.is_bare(), ..self.stance(side) };
                        stance.paint(pen.at((0.0, -self.hop(side))), look);
                    }
                    None => player::paint_machine(pen),
                }
            }
            if let Some(ring) = self.ring(camera).filter(|_| !ui.medium.is_bare()) {
                pen.ring(ring.middle, ring.radius, CUE);
            }
        });
        picture.render(area, buffer);

        for side in Side::BOTH {
            if let Some(word) = self.remark(side) {
                self.draw_beside(side, &word, area, buffer, ui);
            }
        }
        if let Some((shot, since_call)) = rally.close_call() {
            Themed(&CloseCall { shot, since_call, surface: rally.surface, near: self.near }, ui)
                .render(area, buffer);
        }
        // In the corner, where they hide nothing of the rally that is about to go on.
        let corner =
            |width: u16, height: u16| Rect::new(area.right().saturating_sub(width), area.y, width, height);
        if self.metronome.is_paused() {
            let inside = ui::popup("", Size::new(16, 2), corner(20, 4), buffer, ui);
            Prose(t::PAUSED.get(), ui.bold(Ink::Text)).render(inside, buffer);
        } else if let Some(count) = self.metronome.countdown(ui.clock.now) {
            let size = Size::new(area.height / 2, area.height / 4 + 1);
            let inside = ui::popup("", size, corner(size.width + 4, size.height + 2), buffer, ui);
            Headline::new(&count.to_string(), ui.palette.gold).render(inside, buffer);
        }
        if self.metronome.is_running() {
            ui.clock.wake_at(ui.clock.now);
        }
    }

    pub fn draw_names(&self, names: &[String; 2], area: Rect, buffer: &mut Buffer, ui: &Ui) {
        for side in Side::BOTH {
            self.draw_beside(side, &Notice::new(&names[side], INKS[side]), area, buffer, ui);
        }
    }

    /// The words are in the last row. Nothing covers a ball that is in play, and a dead one covers no words.
    pub fn draw_ball_and_words(&self, words: &Notice, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let last_row = Rect { y: area.bottom() - 1, height: 1, ..area };
        Themed(words, ui).render(last_row, buffer);
        self.draw_ball(area, buffer, ui);
        if matches!(self.rally.phase, Phase::Over { .. }) {
            Themed(words, ui).render(last_row, buffer);
        }
    }

    pub fn draw_ball(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let time = self.rally.time;
        let camera = Camera::new(area.into(), self.near);
        let shot = self.shot(camera);
        let (spot, height) = match shot {
            // The replay has the only ball.
            _ if self.rally.close_call().is_some_and(|(_, since)| since >= close_call::OPENS) => return,
            Some(shot) => shot.ball(time),
            None if self.looks[self.rally.server].is_none() => return,
            None => self.rally.tossed(),
        };
        let radius = camera.ball_radius(spot);
        let in_view = |(x, y): Point| (x, y.max(camera.bounds.y + radius));
        if ui.medium.is_bare() {
            return self.draw_signs(in_view(camera.project(spot, height)), area, buffer, ui);
        }
        let picture = Picture::new(|pen: Pen| {
            pen.faint(0.5).oval(camera.project(spot, 0.0), (radius * 1.2, radius * 0.6), Rgb::BLACK);
            if let Some(shot) = shot {
                for (ago, strength) in [(90, 0.18), (60, 0.3), (30, 0.45)] {
                    let (spot, height) = shot.ball(time - ago);
                    pen.faint(strength).disc(
                        in_view(camera.project(spot, height)),
                        radius * (0.4 + strength),
                        BALL,
                    );
                }
            }
            let place = in_view(camera.project(spot, height));
            if self.ring(camera).is_some_and(|ring| ring.is_now) {
                pen.disc(place, radius * 1.5 + 0.6, NOW);
            }
            pen.disc(place, radius, BALL);
        });
        picture.render(area, buffer);
    }

    /// Without colours the mark is a cross, the ring two brackets that turn square, and the ball a dot.
    fn draw_signs(&self, (x, y): Point, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let camera = Camera::new(area.into(), self.near);
        let style = ui.bold(Ink::Text);
        if let Some(shot) = self.shot(camera).filter(|shot| shot.fault != Some(Fault::Net)) {
            put("×", camera.project(shot.bounce, 0.0), style, area, buffer);
        }
        for beside in [x - 1.0, x + 1.0] {
            put(" ", (beside, y), style, area, buffer);
        }
        if let Some(Ring { middle: (x, y), radius, is_now }) = self.ring(camera) {
            let (signs, style) =
                if is_now { (["[", "]"], ui.filled(Ink::Good)) } else { (["(", ")"], style) };
            put(signs[0], (x - radius, y), style, area, buffer);
            put(signs[1], (x + radius, y), style, area, buffer);
        }
        put("●", (x, y), style, area, buffer);
    }

    /// The shot as it is drawn. A pixel can be half a metre, so a ball that is out lands clear of the line.
    fn shot(&self, camera: Camera) -> Option<Shot> {
        let mut shot = self.rally.shot()?;
        let inside = shot.lines.nearest_inside(shot.bounce);
        let (line_x, line_y) = camera.project(inside, 0.0);
        let clearance = camera.ball_radius(inside) + 1.0;
        for _ in 0..60 {
            let (x, y) = camera.project(shot.bounce, 0.0);
            if shot.fault != Some(Fault::Out)
                || (x - line_x).abs() > 1.5 * clearance
                || (y - line_y).abs() > clearance
            {
                break;
            }
            let further = inside.toward(shot.bounce, 1.0 + 0.1 / inside.distance(shot.bounce));
            shot.rebound.spot.x += further.x - shot.bounce.x;
            shot.rebound.spot.y += further.y - shot.bounce.y;
            shot.bounce = further;
        }
        Some(shot)
    }

    /// Lights the part of the computer's court that it has left open.
    fn paint_opening(&self, pen: Pen, camera: Camera) {
        let Some(opening) = Opening::of(self.rally, Side::One)
            .filter(|_| !self.cued[Side::Two] && self.looks[Side::Two].is_some())
        else {
            return;
        };
        let (depths, across) = match opening.aim() {
            Aim::Left => ([5.0, 11.5], [-3.9, -1.4]),
            Aim::Right => ([5.0, 11.5], [1.4, 3.9]),
            Aim::Lob => ([8.6, 11.5], [-3.9, 3.9]),
            Aim::Middle | Aim::Drop => ([6.5, 11.5], [-1.2, 1.2]),
        };
        let corners = [(0, 0), (0, 1), (1, 1), (1, 0)]
            .map(|(deep, side)| camera.project(Spot::of(Side::Two, depths[deep], across[side]), 0.0));
        pen.faint(0.5).polygon(&corners, OPEN);
    }

    /// Where the ball will land, and then where it did.
    fn paint_bounce(&self, pen: Pen, camera: Camera) {
        let Some(shot) = self.shot(camera).filter(|shot| shot.fault != Some(Fault::Net)) else { return };
        let radius = camera.ball_radius(shot.bounce);
        let place = camera.project(shot.bounce, 0.0);
        let has_landed = self.rally.time >= shot.bounces_at;
        if has_landed && shot.fault.is_some() {
            pen.oval(place, (radius * 1.4, radius * 0.7), Rgb(255, 90, 110));
        } else {
            pen.faint(if has_landed { 0.5 } else { 1.0 }).oval(place, (radius * 1.6, radius * 0.6), CUE);
        }
    }

    fn ring(&self, camera: Camera) -> Option<Ring> {
        let due = self.rally.due().filter(|due| self.cued[due.side])?;
        let left = due.best.at - self.rally.time;
        if left < -PERFECT {
            return None;
        }
        let closed = camera.ball_radius(due.best.spot) + 1.2;
        let open = closed + camera.metre(due.best.spot) * 1.05;
        let radius = between(closed, open, (left as f32 / CLOSING).clamp(0.0, 1.0));
        Some(Ring {
            middle: camera.project(due.best.spot, due.best.height),
            radius,
            is_now: left <= REACTION,
        })
    }

    /// The side of the screen on which a player has the ball: -1 or 1.
    fn wing(&self, side: Side) -> f32 {
        self.rally.players[side].wing * -half(self.near)
    }

    fn has_won(&self, side: Side) -> Option<f32> {
        match self.rally.phase {
            Phase::Over { winner, since, .. } if winner == side => Some((self.rally.time - since) as f32),
            _ => None,
        }
    }

    fn hop(&self, side: Side) -> f32 {
        self.has_won(side).map_or(0.0, |since| 0.3 * arch((since - 200.0) / 400.0))
    }

    fn stance(&self, side: Side) -> Stance {
        let rally = self.rally;
        let player = rally.players[side];
        let mut stance = Stance { faces_us: side != self.near, ..Stance::READY };
        if player.is_running {
            stance.stride = (rally.time as f32 / 55.0).sin();
        }
        let since_swing = player.swung.map(|swung| (rally.time - swung.at) as f32 / FOLLOW_THROUGH);
        let is_overhead = |kind| matches!(kind, Kind::Serve | Kind::Smash);
        if let Some(share) = since_swing.filter(|&share| share < 1.0) {
            let was_overhead = rally.shot().is_some_and(|shot| shot.by == side && is_overhead(shot.hit.kind));
            stance.racket = if was_overhead {
                between(2.0, 0.1, ease_out(share))
            } else {
                between(1.2, -0.7, ease_out(share))
            };
        } else if let Some(due) = rally.due().filter(|due| due.side == side) {
            let share = ease_out(1.0 - (due.best.at - rally.time) as f32 / WIND_UP);
            stance.crouch = share;
            if is_overhead(due.best.kind) {
                stance.racket = between(0.3, 1.7, share);
                stance.free_arm = 1.0;
            } else {
                // Held high, it is out of the ring.
                stance.racket = between(1.3, 2.2, share);
                stance.free_arm = 0.4;
            }
        } else if self.has_won(side).is_some() {
            stance.racket = 1.8;
            stance.free_arm = 0.9;
        }
        stance.racket *= self.wing(side);
        stance
    }

    /// How a person's last swing was timed, or that the computer is in trouble.
    fn remark(&self, side: Side) -> Option<Notice> {
        let rally = self.rally;
        if !self.cued[side] {
            let is_due = rally.due().is_some_and(|due| due.side == side);
            return self.mood.clone().filter(|_| is_due);
        }
        let swung = rally.players[side]
            .swung
            .filter(|swung| rally.time < swung.at + 900 && rally.phase != Phase::Ready)?;
        Some(match swung.timing {
            Timing::Perfect => Notice::new(t::timings::PERFECT, Ink::Good),
            Timing::Good => Notice::new(t::timings::GOOD, Ink::Text),
            Timing::Early => Notice::new(t::timings::EARLY, Ink::Gold),
            Timing::Late => Notice::new(t::timings::LATE, Ink::Gold),
            Timing::Stretched => Notice::new(t::timings::STRETCHED, Ink::Gold),
            Timing::TooSoon => Notice::new(t::timings::TOO_SOON, Ink::Bad),
        })
    }

    /// A word at a player's knees, on the side away from the ball.
    fn draw_beside(&self, side: Side, word: &Notice, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let camera = Camera::new(area.into(), self.near);
        let spot: Spot = self.rally.players[side].at;
        let (x, y) = camera.project(spot, 0.7);
        let width = text::width(&word.text) + 2;
        let gap = camera.metre(spot) * 0.8;
        let left = if self.wing(side) > 0.0 { x - gap - f32::from(width) } else { x + gap };
        Themed(word, ui).render(Rect::new(left as u16, (y / 2.0) as u16, width, 1).clamp(area), buffer);
    }
}
