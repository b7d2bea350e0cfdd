//! A rally's picture: the players, the ball with its shadow and trail, and the cues.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::games::tennis::pictures::{self, BALL, Camera, Look, Stance};
use crate::games::tennis::rally::{PERFECT, Phase, Rally, Swung, Timing};
use crate::games::tennis::score::Side;
use crate::paint::{Pen, Picture, Rgb};
use crate::text::locale::tennis as t;
use crate::ui::{Ink, Notice, Themed, Ui};

/// `cued` says which sides are played by a person, and so are shown when to swing.
pub fn draw(area: Rect, buffer: &mut Buffer, ui: &Ui, rally: &Rally, cued: [bool; 2]) {
    pictures::backdrop(area, buffer, ui);
    let camera = Camera::new(area.into(), Side::One);
    let picture = Picture::new(|pen: Pen| {
        if ui.medium.is_bare() {
            pictures::paint_lines(pen, camera);
            pictures::paint_net(pen, camera);
        }
        for side in [Side::Two, Side::One] {
            let player = rally.players[side];
            let stance = Stance {
                faces_us: side == Side::Two,
                stride: if player.running { (rally.time as f32 / 50.0).sin() } else { 0.0 },
                racket: if player.swung_at.is_some_and(|at| rally.time < at + 220) { 1.2 } else { 0.3 },
                free_arm: f32::from(matches!(rally.phase, Phase::Toss { .. }) && side == rally.server),
            };
            stance.paint(camera.at(pen, player.at), Look::USUAL[side]);
        }
        let (spot, height) = rally.ball(rally.time);
        let radius = (camera.metre(spot) * 0.2).max(1.0);
        let ball = camera.project(spot, height);
        pen.faint(0.45).oval(camera.project(spot, 0.0), (radius * 1.2, radius * 0.6), Rgb::BLACK);
        if let Some(due) = rally.due().filter(|due| cued[due.side] && due.best + PERFECT > rally.time) {
            pen.ring(ball, radius + 1.5 + (due.best - rally.time) as f32 / 120.0 * radius, Rgb::WHITE);
        }
        pen.disc(ball, radius, BALL);
    });
    picture.render(area, buffer);
    for side in Side::BOTH.into_iter().filter(|&side| cued[side]) {
        if let Some(swung) =
            rally.swings[side].filter(|swung| rally.time < swung.at + 900 && rally.phase != Phase::Ready)
        {
            let y = if side == Side::One { area.bottom() - 3 } else { area.y + 3 };
            Themed(&verdict(swung), ui).render(Rect::new(area.right() - 14, y, 12, 1), buffer);
        }
    }
}

fn verdict(swung: Swung) -> Notice {
    match swung.timing {
        Timing::Perfect => Notice::new(t::timings::PERFECT, Ink::Good),
        Timing::Good => Notice::new(t::timings::GOOD, Ink::Text),
        Timing::Early => Notice::new(t::timings::EARLY, Ink::Gold),
        Timing::Late => Notice::new(t::timings::LATE, Ink::Gold),
        Timing::Stretched => Notice::new(t::timings::STRETCHED, Ink::Gold),
        Timing::TooSoon => Notice::new(t::timings::TOO_SOON, Ink::Bad),
    }
}
