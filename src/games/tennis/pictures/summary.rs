//! A match in little room: the score as television keeps it in a corner, and the figures at the end.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table, Widget};

use crate::engine::Round;
use crate::games::tennis::score::{Side, Stage};
use crate::games::tennis::state::Match;
use crate::games::tennis::story::{self, Story};
use crate::games::tennis::wording;
use crate::paint::{Bounds, Pen, Picture};
use crate::text;
use crate::ui::{self, Fill, Headline, Ink, Panel, Prose, Themed, Ui, scenery};

/// Blue and gold, which every eye tells apart.
pub const INKS: [Ink; 2] = [Ink::Accent, Ink::Gold];

/// Two rows, from the left of its area.
pub struct ScoreBug<'a>(pub &'a Round<Match>);

impl Widget for Themed<'_, ScoreBug<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(ScoreBug(round), ui) = self;
        let game = round.state();
        let names = round.setup().teams.each_ref().map(|team| text::fit(&team.to_string(), 12).into_owned());
        let widest = names.iter().map(|name| text::width(name)).max().unwrap_or(0);
        for (side, row) in Side::BOTH.into_iter().zip(area.rows()) {
            let mark = if game.score.server() == side { "●" } else { " " };
            let padding = " ".repeat(usize::from(widest - text::width(&names[side])));
            let mut line =
                Line::from(Span::styled(format!("{mark} {}{padding} ", names[side]), ui.bold(INKS[side])));
            for set in game.all_sets() {
                let style = ui.bold(Ink::Text).bg(ui.palette.raised.into());
                line.push_span(Span::styled(format!("{:>2} ", set.games[side]), style));
            }
            if game.score.stage != Stage::MatchTiebreak && game.winner().is_none() {
                line.push_span(Span::styled(
                    format!(" {:>2} ", game.score.points_shown()[side]),
                    ui.filled(INKS[side]),
                ));
            }
            Fill(ui.palette.bar).render(Rect { width: line.width() as u16, ..row }, buffer);
            line.render(row, buffer);
        }
    }
}

/// A finished match: who won, by what score, and each side's figures.
pub struct Figures<'a> {
    pub round: &'a Round<Match>,
    pub story: &'a Story,
    pub rows: Vec<story::Row>,
    /// Whether someone who is looking at it has won.
    pub is_glad: bool,
}

impl Figures<'_> {
    fn table(&self, ui: &Ui) -> Table<'static> {
        let row = |label: &'static str, [first, second]: [String; 2]| {
            Row::new([
                Line::styled(first, ui.bold(INKS[Side::One])).right_aligned(),
                Line::styled(label, ui.style(Ink::Quiet)).centered(),
                Line::styled(second, ui.bold(INKS[Side::Two])),
            ])
        };
        let rows = self.rows.iter().map(|figure| row(figure.label.get(), figure.values.clone()));
        let names = self.round.setup().teams.each_ref().map(ToString::to_string);
        Table::new(rows, [Constraint::Fill(1), Constraint::Length(17), Constraint::Fill(1)])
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
        Panel { title: &wording::announcement(game, &round.setup().teams), ink, ui }.render(area, buffer);
        let heights = [Constraint::Fill(1), Constraint::Length(table_rows), Constraint::Length(2)];
        let [mut top, table, turning_point] = Layout::vertical(heights).areas(Panel::inner(area));
        if figures.is_glad && top.height >= 5 {
            let [cup, rest] =
                Layout::horizontal([Constraint::Length(top.height * 2 + 2), Constraint::Fill(1)]).areas(top);
            let bounds = Bounds::from(cup);
            let paint =
                |pen: Pen| scenery::trophy(pen.at(bounds.at(0.5, 0.95)).scaled(bounds.height / 115.0));
            Picture::new(paint).render(cup, buffer);
            top = rest;
        }
        let colour = ui.palette.colour(round.outcome().map_or(Ink::Text, |winner| INKS[winner]));
        Headline::new(&game.to_string(), colour)
            .render(ui::middle(top, top.width, top.height * 9 / 10 + 1), buffer);
        figures.table(ui).render(table, buffer);
        Prose(&figures.story.turning_point(round).unwrap_or_default(), ui.style(Ink::Text))
            .render(turning_point, buffer);
    }
}
