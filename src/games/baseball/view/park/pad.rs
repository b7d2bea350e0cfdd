//! The notepad: a sheet of paper, with a square for each digit in each place.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::scene::Scene;
use crate::games::baseball::rules::notepad::{Mark, Square};
use crate::text::locale::{Text, baseball as t};
use crate::ui;
use crate::ui::{DAY, Fill, Ink, Panel, Prose, Target, Themed};

const PLACES: [Text; 5] =
    [t::places::FIRST, t::places::SECOND, t::places::THIRD, t::places::FOURTH, t::places::FIFTH];
const LABEL_WIDTH: u16 = 4;

pub struct Pad<'a>(pub &'a Scene<'a>);

impl Widget for Themed<'_, Pad<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(Pad(scene), ui) = self;
        // Paper is the same at any hour.
        let palette = if ui.medium.is_bare() { ui.palette } else { &DAY };
        let pencil = |ink| Style::new().fg(palette.colour(ink).into()).bold();
        if ui.medium.is_bare() {
            Panel { title: scene.notepad_title.get(), ink: Ink::Quiet, ui }.render(area, buffer);
        } else {
            Fill(palette.bar).render(area, buffer);
            Fill(palette.bad).render(Rect { height: 1, ..area }, buffer);
            let title = Style::new().fg(palette.panel.into()).bold();
            Prose(scene.notepad_title.get(), title).render(Rect { height: 1, ..area }, buffer);
        }
        let [sheet, footnote] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)])
            .areas(area.inner(Margin::new(1, 1)));
        Prose(&scene.footnote, pencil(Ink::Quiet).not_bold()).render(footnote, buffer);

        let variant = scene.round.setup().variant;
        let rows = variant.length() as u16 + 1;
        let columns = variant.digits().len() as u16;
        let across = (sheet.width.saturating_sub(LABEL_WIDTH) / columns).clamp(2, 4);
        let down = if sheet.height >= 2 * rows - 1 { 2 } else { 1 };
        let grid = ui::middle(sheet, LABEL_WIDTH + across * columns, down * (rows - 1) + 1);
        for (row, line) in grid.rows().step_by(down.into()).enumerate() {
            let place = row.checked_sub(1);
            Span::styled(place.map_or("", |place| PLACES[place].get()), pencil(Ink::Quiet))
                .render(line, buffer);
            for (digit, x) in variant.digits().zip((line.x + LABEL_WIDTH..).step_by(across.into())) {
                let square = Square { place, digit };
                let sign = match (scene.notepad.get(square), place) {
                    (Mark::Crossed, _) => Span::styled("×", pencil(Ink::Bad)),
                    (Mark::Circled, Some(_)) => Span::styled("●", pencil(Ink::Good)),
                    (Mark::Open, Some(_)) => Span::styled("·", pencil(Ink::Quiet)),
                    (Mark::Circled, None) => Span::styled(
                        digit.to_string(),
                        pencil(Ink::Text).fg(palette.panel.into()).bg(palette.good.into()),
                    ),
                    (Mark::Open, None) => Span::styled(digit.to_string(), pencil(Ink::Text)),
                };
                let middle = x + across - 2;
                sign.render(Rect::new(middle, line.y, 1, 1), buffer);
                if scene.cursor.is_some() {
                    ui.on_click(
                        Rect::new(x, line.y, across, 1),
                        Target::Square { row, column: digit.into() },
                    );
                }
                if scene.cursor == Some(square) {
                    for (bracket, x) in [("[", middle - 1), ("]", middle + 1)] {
                        Line::styled(bracket, pencil(Ink::Accent)).render(Rect::new(x, line.y, 1, 1), buffer);
                    }
                }
            }
        }
    }
}
