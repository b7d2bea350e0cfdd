//! The end of a game: the first three on a podium, and everyone's figures.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::widgets::Widget;

use super::leaderboard::Leaderboard;
use crate::paint::motion::ease_out;
use crate::paint::{Bounds, Lettering, Pen, Picture};
use crate::room::state::{Room, SeatId};
use crate::text::locale::{room as t, tr};
use crate::ui::scenery::{self, Landscape};
use crate::ui::{self, Headline, Ink, Notice, Panel, Themed, Ui};

pub struct Podium<'a> {
    pub room: &'a Room,
    pub own: SeatId,
    pub since: Duration,
    /// What comes next.
    pub foot: &'a str,
}

impl Podium<'_> {
    /// The second stands on the left and the third on the right. The steps rise from the last to the first.
    fn render_steps(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let standings = self.room.standings();
        let places = ui::side_by_side(area, &[(area.width / 3).min(56); 3], 0);
        let names = standings.iter().take(3).map(|line| line.player.name.as_str());
        let lettering =
            Lettering::fitting_all(names, Size::new(places[0].width.saturating_sub(2), area.height / 4));
        let name_rows = lettering.map_or(1, Lettering::line_rows);
        for (standing, column) in standings.iter().zip([places[1], places[0], places[2]]) {
            let lower = standing.place.min(3) as u16 - 1;
            let rows = name_rows + 1 + (2 - lower) * (area.height / 8).max(1);
            let risen =
                ease_out(ui.clock.progress(Some(self.since), u32::from(2 - lower) * 350, 400).max(0.0));
            let step = Rect { y: area.bottom().saturating_sub(rows), height: rows, ..column }
                .intersection(area)
                .inner(Margin::new(1, 0));
            let colour = [ui.palette.gold, ui.palette.accent, ui.palette.good][usize::from(lower)];
            let paint = |pen: Pen| {
                let block = Bounds::from(step);
                let pen = pen.at((0.0, ((1.0 - risen) * Bounds::from(area).height).round()));
                pen.block(block, colour);
                if self.room.winner().is_some_and(|winner| winner.seat == standing.player.seat) {
                    scenery::trophy(
                        pen.at(block.at(0.5, 0.0)).scaled((block.y - Bounds::from(area).y) / 104.0),
                    );
                }
            };
            Picture::new(paint).render(area, buffer);
            if risen >= 1.0 {
                let name = Rect { y: step.y + 1, height: name_rows, ..step }.intersection(step);
                Headline::new(&standing.player.name, ui.palette.panel).sized(lettering).render(name, buffer);
            }
        }
    }
}

impl Widget for Themed<'_, Podium<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(podium, ui) = self;
        let room = podium.room;
        ui.backdrop("podium", area, buffer, |pen| {
            Landscape::usual(ui.palette).calm().paint(pen, area.into(), 0.5)
        });
        scenery::confetti(Some(podium.since), 900, buffer, ui);
        let board_rows = (room.standings().len() as u16 + 2).min(area.height / 2);
        let heights = [Constraint::Fill(1), Constraint::Length(board_rows), Constraint::Length(1)];
        let [steps, board, foot] = Layout::vertical(heights).areas(area);
        podium.render_steps(steps, buffer, ui);
        let title = room
            .winner()
            .map_or(tr!(if room.standings().len() > 1 { t::NO_WINNER } else { t::RESULTS }), |winner| {
                tr!(t::WINS, name = winner.name)
            });
        Panel { title: &title, ink: Ink::Gold, ui }.render(board, buffer);
        Leaderboard { room, own: podium.own }.render_lines(board.inner(Margin::new(1, 1)), buffer, ui);
        Themed(&Notice::new(podium.foot, Ink::Text), ui).render(foot, buffer);
    }
}
