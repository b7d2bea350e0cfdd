//! Everyone's progress: as a board, and as one line over a player's own game.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::paint::{Bounds, Lettering, Pen, Picture};
use crate::room::contest::Mark;
use crate::room::state::{Room, SeatId, Standing};
use crate::text;
use crate::text::locale::room as t;
use crate::ui::scenery::Landscape;
use crate::ui::{Fill, Headline, Ink, Panel, Themed, Ui};

pub struct Leaderboard<'a> {
    pub room: &'a Room,
    pub own: SeatId,
}

/// A track, with a stretch for each mark.
fn render_marks(marks: &[Mark], area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let pitch = f32::from(area.width) / marks.len().max(1) as f32;
    let track = Bounds::from(area.inner(Margin::new(0, area.height / 3)));
    let paint = |pen: Pen| {
        for (place, mark) in marks.iter().enumerate() {
            let width = if pitch >= 2.0 { pitch.floor() - 0.5 } else { pitch };
            let stretch = Bounds {
                x: track.x + (place as f32 * pitch).floor(),
                width,
                height: track.height - 1.0,
                ..track
            };
            let (share, colour) = match *mark {
                Mark::Solved => (1.0, ui.palette.good),
                Mark::Failed => (1.0, ui.palette.bad),
                Mark::Begun(share) => (share, ui.palette.gold),
            };
            pen.block(stretch, ui.palette.raised);
            pen.block(Bounds { width: width * share, ..stretch }, colour);
        }
    };
    Picture::new(paint).render(area, buffer);
}

impl Leaderboard<'_> {
    /// In as many columns as it takes, and in large letters if there is room.
    pub fn render_lines(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let standings = self.room.standings();
        let columns = (standings.len() as u16).div_ceil(area.height.max(1)).max(1);
        let width = area.width / columns;
        let rows = (standings.len() as u16).div_ceil(columns).max(1);
        let names = || standings.iter().map(|line| line.player.name.as_str());
        let lettering =
            Lettering::fitting_all(names(), Size::new(width * 2 / 5, (area.height / rows).min(7)));
        let height = lettering.map_or((area.height / rows).clamp(1, 2), Lettering::line_rows);
        let name_width = names()
            .map(|name| lettering.map_or(text::width(name), |size| size.columns(name)))
            .max()
            .unwrap_or(0);
        let widest_words = standings.iter().map(|line| text::width(&line.progress.words)).max().unwrap_or(0);
        let is_wide = width >= name_width + widest_words + 20;
        for (order, standing) in (0..).zip(&standings) {
            let Standing { place, player, progress } = standing;
            let line = Rect::new(
                area.x + order / rows * width,
                area.y + order % rows * height,
                width.saturating_sub(1),
                height,
            );
            let line = if lettering.is_some() { line } else { Rect { height: 1, ..line } }.intersection(area);
            let words_width = if is_wide { widest_words + 4 } else { text::width(&progress.short).max(4) };
            let widths = [
                Constraint::Length(2),
                Constraint::Length(name_width.min(width.saturating_sub(9))),
                Constraint::Fill(1),
                Constraint::Length(words_width),
            ];
            let [number, name, marks, words] = Layout::horizontal(widths).spacing(1).areas(line);
            let seat = self.room.seat(player.seat);
            let ink = match seat {
                Some(seat) if seat.id == self.own => Ink::Gold,
                Some(seat) if seat.is_here => Ink::Text,
                _ => Ink::Quiet,
            };
            let middle = |cell: Rect| Rect {
                y: cell.y + cell.height.saturating_sub(1) / 2,
                height: cell.height.min(1),
                ..cell
            };
            Line::styled(place.to_string(), ui.bold(Ink::Accent))
                .right_aligned()
                .render(middle(number), buffer);
            match lettering {
                Some(size) => Headline::new(&player.name, ui.palette.colour(ink))
                    .sized(lettering)
                    .render(Rect { width: size.columns(&player.name), ..name }.intersection(name), buffer),
                None => Line::styled(player.name.as_str(), ui.bold(ink)).render(name, buffer),
            }
            render_marks(&progress.marks, marks, buffer, ui);
            let mut said =
                Line::styled(if is_wide { &progress.words } else { &progress.short }, ui.style(ink));
            match seat {
                Some(seat) if !seat.is_here => said = Line::styled(t::AWAY.get(), ui.style(ink)),
                Some(seat) if seat.wins > 0 && is_wide => {
                    said.push_span(Span::styled(format!(" ★{}", seat.wins), ui.bold(Ink::Gold)))
                }
                _ => {}
            }
            said.render(middle(words), buffer);
        }
    }
}

impl Widget for Themed<'_, Leaderboard<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(leaderboard, ui) = self;
        ui.backdrop("lobby", area, buffer, |pen| Landscape::usual(ui.palette).paint(pen, area.into(), 0.7));
        let area = area.inner(Margin::new(area.width / 40, area.height / 20));
        Panel { title: t::LEADERBOARD.get(), ink: Ink::Gold, ui }.render(area, buffer);
        leaderboard.render_lines(area.inner(Margin::new(1, 1 + area.height / 20)), buffer, ui);
    }
}

/// The player's own place, and then the others from the best, as far as there is room.
pub struct Ticker<'a> {
    pub room: &'a Room,
    pub own: SeatId,
}

impl Widget for Themed<'_, Ticker<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(&Ticker { room, own }, ui) = self;
        Fill(ui.palette.panel).render(area, buffer);
        let mut standings = room.standings();
        standings.sort_by_key(|line| line.player.seat != own);
        let mut line = Line::default();
        for Standing { place, player, progress } in standings {
            let is_here = room.seat(player.seat).is_some_and(|seat| seat.is_here);
            let words = format!(
                " {place}. {} {} ",
                player.name,
                if is_here { &progress.short } else { t::AWAY.get() }
            );
            if line.width() + usize::from(text::width(&words)) > area.width.into() {
                break;
            }
            line.push_span(Span::styled(
                words,
                if player.seat == own { ui.filled(Ink::Gold) } else { ui.bold(Ink::Text) },
            ));
        }
        line.render(area, buffer);
    }
}
