//! The scene at the tour's end.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use super::mode::Tour;
use super::opponents;
use crate::engine::View;
use crate::games::tennis::rules::score::Side;
use crate::games::tennis::view::pictures::{self, Look, Stance};
use crate::paint::motion::{arch, ease_out};
use crate::paint::{Bounds, Pen, Picture};
use crate::text::locale::{court as t, tr};
use crate::ui;
use crate::ui::{Headline, Ink, Panel, Prose, Ui, scenery};

/// The player lifts the cup, among the eight whom they have beaten.
pub fn draw(since: Duration, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Tour>) {
    pictures::dim_backdrop(view.round().details().played.surface, area, buffer, ui);
    let heights = [Constraint::Length(area.height / 4 + 1), Constraint::Fill(1), Constraint::Length(3)];
    let [top, stage, foot] = Layout::vertical(heights).areas(area);
    let lifted = ease_out(ui.clock.progress(Some(since), 300, 900));
    let hop = arch((ui.clock.progress(Some(since), 1200, 1500).max(0.0) * 3.0).fract());
    let picture = Picture::new(|pen: Pen| {
        let stage = Bounds::from(stage);
        let metre = stage.height / 3.6;
        for (place, opponent) in opponents::all().iter().enumerate() {
            let across = [0.07, 0.91, 0.17, 0.82, 0.27, 0.73, 0.37, 0.64][place % 8];
            let stance =
                Stance { faces_us: true, free_arm: lifted * (place % 3) as f32 / 2.0, ..Stance::READY };
            stance.paint(
                pen.at(stage.at(across, 0.9)).scaled((metre * 0.75).min(stage.width / 13.0)),
                opponent.look,
            );
        }
        let champion = pen.at(stage.at(0.5, 1.0)).scaled(metre).at((0.0, -0.25 * hop));
        Stance::lifting(lifted).paint(champion, Look::USUAL[Side::One]);
        scenery::trophy(champion.at((0.0, -0.7 - 1.3 * lifted)).scaled(0.013));
    });
    picture.render(area, buffer);
    scenery::confetti(Some(since), 600, buffer, ui);
    let banner = ui::middle(top, top.width * 4 / 5, top.height);
    ui::Fill(ui.palette.panel).render(banner, buffer);
    Headline::new(t::CHAMPION.get(), ui.palette.gold).render(banner, buffer);
    let words = ui::middle(foot, 64, 3);
    Panel { title: &tr!(t::TROPHIES, count = view.series.trophies), ink: Ink::Gold, ui }
        .render(words, buffer);
    Prose(t::TOUR_WON.get(), ui.bold(Ink::Text)).render(Panel::inner(words), buffer);
}
