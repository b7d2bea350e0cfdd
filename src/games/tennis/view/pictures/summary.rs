//! The figures at the end of a match.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table, Widget};

use super::score_bug::INKS;
use crate::engine::Round;
use crate::games::tennis::rules::state::Match;
use crate::games::tennis::rules::story;
use crate::paint::{Bounds, Pen, Picture};
use crate::ui::{Headline, Ink, Panel, Prose, Themed, Ui, scenery};
use crate::{text, ui};

/// A finished match: who won, by what score, and each side's figures.
pub struct Figures<'a> {
    pub round: &'a Round<Match>,
    pub title: String,
    pub rows: Vec<story::Row>,
    pub footnote: String,
    /// Whether someone who is looking at it has won.
    pub is_glad: bool,
    pub has_cup: bool,
}

const LABEL_WIDTH: u16 = 17;

impl Figures<'_> {
    fn table(&self, width: u16, ui: &Ui) -> Table<'static> {
        // In the order of the score above it.
        let left = self.round.state().named_first();
        let right = left.other();
        let row = |label: &'static str, values: [String; 2]| {
            Row::new([
                Line::styled(values[left].clone(), ui.bold(INKS[left])).right_aligned(),
                Line::styled(label, ui.style(Ink::Quiet)).centered(),
                Line::styled(values[right].clone(), ui.bold(INKS[right])),
            ])
        };
        let rows = self.rows.iter().map(|figure| row(figure.label.get(), figure.values.clone()));
        let room = width.saturating_sub(LABEL_WIDTH + 2) / 2;
        let names = self.round.setup().teams.each_ref().map(|team| text::fit(&team.to_string(), room).into());
        Table::new(rows, [Constraint::Fill(1), Constraint::Length(LABEL_WIDTH), Constraint::Fill(1)])
            .header(row("", names))
    }
}

impl Widget for Themed<'_, Figures<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(figures, ui) = self;
        let round = figures.round;
        let game = round.state();
        let table_rows = figures.rows.len() as u16 + 1;
        let size = Size::new((area.width * 2 / 3).max(66), (table_rows + 12).max(area.height * 3 / 4));
        let area = ui::middle(area, size.width, size.height);
        let ink = if figures.is_glad { Ink::Gold } else { Ink::Quiet };
        Panel { title: &figures.title, ink, ui }.render(area, buffer);
        let foot_rows = text::wrap(&figures.footnote, Panel::inner(area).width).len() as u16 + 1;
        let heights = [Constraint::Fill(1), Constraint::Length(table_rows), Constraint::Length(foot_rows)];
        let [mut top, table, foot] = Layout::vertical(heights).areas(Panel::inner(area));
        if figures.has_cup && top.height >= 5 {
            let [cup, rest] =
                Layout::horizontal([Constraint::Length(top.height * 2 + 2), Constraint::Fill(1)]).areas(top);
            let bounds = Bounds::from(cup);
            let paint =
                |pen: Pen| scenery::trophy(pen.at(bounds.at(0.5, 0.95)).scaled(bounds.height / 115.0));
            Picture::new(paint).render(cup, buffer);
            top = rest;
        }
        let colour = ui.palette.colour(round.state().winner().map_or(Ink::Text, |winner| INKS[winner]));
        // One large space is too narrow to part the sets.
        let sets = game.seen_by(game.named_first()).replace(' ', "  ");
        Headline::new(&sets, colour).render(ui::middle(top, top.width, top.height * 9 / 10 + 1), buffer);
        figures.table(table.width, ui).render(table, buffer);
        let foot = Rect { y: foot.y + 1, height: foot.height.saturating_sub(1), ..foot };
        Prose(&figures.footnote, ui.style(Ink::Text)).render(foot, buffer);
    }
}
