//! Hangman in a small picture, for the menu and the daily.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use crate::games::hangman::rules::Board;
use crate::games::hangman::view::figure::{Figure, Portrait};
use crate::games::hangman::view::timeline::Timeline;
use crate::paint::Lettering;
use crate::ui;
use crate::ui::{Glaze, Themed, Tile};

pub struct Preview(pub Figure);

impl Widget for Themed<'_, Preview> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(&Preview(figure), ui) = self;
        ui.backdrop(&format!("preview of {figure:?}"), area, buffer, |pen| {
            figure.landscape(ui.palette).paint(pen, area.into(), 0.7);
        });
        let widths =
            [Constraint::Length(Figure::columns(area.height).min(area.width / 2)), Constraint::Fill(1)];
        let [left, right] = Layout::horizontal(widths).horizontal_margin(1).areas(area);

        // A win makes every figure whole and glad.
        let board = Board::solved();
        let timeline = Timeline::still(&board);
        let portrait =
            Portrait { figure, board: &board, timeline: &timeline, sees_a_letter: false, window: area };
        Themed(&portrait, ui).render(left, buffer);

        let width = (right.width / 4).saturating_sub(1).min(11);
        let lettering = Lettering::fitting("A", (width.saturating_sub(2), (area.height / 3).min(6)).into())
            .filter(|_| width >= 5);
        let height = lettering.map_or(if area.height > 8 { 4 } else { 2 }, |size| size.rows() + 2);
        let row = ui::middle(Rect { height: right.height * 4 / 5, ..right }, right.width, height);
        let places = ui::side_by_side(row, &[width; 4], 1);
        for (sign, place) in ["P", "L", "", "Y"].into_iter().zip(places) {
            let glaze = if sign.is_empty() { Glaze::empty(ui) } else { Glaze::CREAM };
            Themed(&Tile { sign, glaze, lettering }, ui).render(place, buffer);
        }
    }
}
