//! The end of a lesson: the winners, with a cup for each.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::banner::{self, Banner};
use super::lesson::Lesson;
use super::wording;
use crate::paint::{Bounds, Pen, Picture};
use crate::ui::{Fill, Headline, Themed, scenery};

pub struct Winners<'a> {
    pub lesson: &'a Lesson,
    pub since: Duration,
}

impl Widget for Themed<'_, Winners<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(&Winners { lesson, since }, ui) = self;
        let names = lesson.names();
        let winners = wording::winners(lesson);
        let banner_rows = if area.height < 20 { 2 } else { (area.height / 3).min(13) };
        let heights =
            [Constraint::Length(area.height / 4 + 1), Constraint::Fill(1), Constraint::Length(banner_rows)];
        let [top, cups, foot] = Layout::vertical(heights).areas(area);
        scenery::confetti(Some(since), 0, buffer, ui);

        Fill(ui.palette.panel).render(top, buffer);
        let colour =
            if let [winner] = winners[..] { banner::colours(&names, ui)[winner] } else { ui.palette.gold };
        Headline::new(&wording::result(lesson).to_uppercase(), colour)
            .render(top.inner(Margin::new(2, u16::from(top.height > 8))), buffer);

        let places = Layout::horizontal(vec![Constraint::Fill(1); names.len()]).spacing(1).split(cups);
        let trophies = Picture::new(|pen: Pen| {
            for &winner in &winners {
                let bounds = Bounds::from(places[winner]);
                scenery::trophy(pen.at(bounds.at(0.5, 1.0)).scaled(bounds.height.min(bounds.width) / 112.0));
            }
        });
        trophies.render(cups, buffer);
        let scores = lesson.scores(None);
        Themed(&Banner { names: &names, scores: &scores, lit: &winners }, ui).render(foot, buffer);
    }
}
