//! The day's leaf from a calendar, at sunrise.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use crate::engine::Edition;
use crate::paint::Lettering;
use crate::text::locale::{Text, daily as t};
use crate::ui::scenery::Landscape;
use crate::ui::{self, Fill, Glaze, Headline, Themed, Tile, Ui};

const MONTHS: [Text; 12] = {
    use t::months::*;
    [JAN, FEB, MAR, APR, MAY, JUN, JUL, AUG, SEP, OCT, NOV, DEC]
};

pub fn calendar(edition: Edition, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    ui.backdrop("calendar", area, buffer, |pen| Landscape::usual(ui.palette).paint(pen, area.into(), 0.7));
    leaf(edition, area, buffer, ui);
}

pub fn leaf(edition: Edition, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let height = area.height.saturating_sub(2 * (area.height / 10)).min(24);
    let leaf = ui::middle(area, height * 2, height);
    let month_rows = height.saturating_sub(14).clamp(1, 6);
    let [month, day] = Layout::vertical([Constraint::Length(month_rows), Constraint::Fill(1)]).areas(leaf);
    if !ui.medium.is_bare() {
        Fill(Glaze::RED.face).render(month, buffer);
    }
    Headline::new(MONTHS[edition.date.month() as usize - 1].get(), Glaze::RED.letter).render(month, buffer);
    let sign = &edition.date.day().to_string();
    let lettering =
        Lettering::growing("28", (day.width.saturating_sub(2), day.height.saturating_sub(2)).into());
    Themed(&Tile { sign, glaze: Glaze::CREAM, lettering }, ui).render(day, buffer);
}
