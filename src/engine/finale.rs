//! The end of any game's run: its score, the high scores, and a box for the player's name.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::scores::{HighScores, Score, ScoreTable};
use crate::paint::motion::ease_out;
use crate::text;
use crate::text::locale::{scores as t, tr};
use crate::ui::{self, Headline, Ink, Prose, TextBox, Themed, scenery};

pub struct Finale {
    pub score: Score,
    pub scores: HighScores,
    /// Its place among the high scores, from 0.
    pub place: Option<usize>,
    /// Until the name has been given.
    pub name: Option<TextBox>,
    pub since: Duration,
}

impl Finale {
    fn verdict(&self) -> String {
        let best = self.scores.best.first().map_or(0, |best| best.points);
        let short = text::thousands(best.saturating_sub(self.score.points) as usize);
        match self.place {
            Some(0) => tr!(t::NEW_BEST),
            Some(place) => tr!(t::PLACED, place = place + 1, short),
            None if self.score.points == 0 => String::new(),
            None if self.score.is_ranked => tr!(t::NOT_PLACED, short),
            None => tr!(t::UNRANKED),
        }
    }
}

impl Widget for Themed<'_, Finale> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(finale, ui) = self;
        if finale.place.is_some() {
            scenery::confetti(Some(finale.since), 0, buffer, ui);
        }
        let size = Size::new((area.width * 7 / 8).max(72), (area.height * 3 / 4).max(19));
        let inside = ui::popup(
            if finale.score.is_won { t::RUN_WON } else { t::RUN_OVER }.get(),
            size,
            area,
            buffer,
            ui,
        );
        let [above, foot] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).spacing(1).areas(inside);
        let table_width = match inside.width {
            _ if !finale.score.is_ranked => 0,
            90.. => 38,
            _ => 23,
        };
        let [left, right] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(table_width)])
            .spacing(2)
            .areas(above);
        let rows = |words: &str| text::wrap(words, left.width).len() as u16;
        let mut heights = [1, rows(&finale.score.story), rows(&finale.verdict()), 0];
        // The rest of the story is told as far as it leaves room for large digits.
        let mut chapters = Vec::new();
        for chapter in &finale.score.chapters {
            if heights.iter().sum::<u16>() + rows(chapter) + 6 <= left.height {
                heights[3] += rows(chapter);
                chapters.extend(
                    text::wrap(chapter, left.width).into_iter().map(|line| Line::raw(line).centered()),
                );
            }
        }
        let mut heights = heights.map(Constraint::Length);
        heights[0] = Constraint::Fill(1);
        let [points, story, verdict, rest] =
            Layout::vertical(heights).spacing(u16::from(left.height >= 15)).areas(left);
        Text::from(chapters).style(ui.style(Ink::Quiet)).render(rest, buffer);
        // The digits roll up to the score, at the size that it will need.
        let counted = finale.score.points as f32 * ease_out(ui.clock.progress(Some(finale.since), 0, 700));
        let size = crate::paint::Lettering::fitting(
            &text::thousands(finale.score.points as usize),
            points.as_size(),
        );
        Headline::new(&text::thousands(counted.round() as usize), ui.palette.gold)
            .sized(size)
            .render(points, buffer);
        Prose(&finale.score.story, ui.style(Ink::Text)).render(story, buffer);
        let ink = if finale.place.is_some() { Ink::Good } else { Ink::Quiet };
        Prose(&finale.verdict(), ui.bold(ink)).render(verdict, buffer);
        Themed(&ScoreTable { scores: &finale.scores, own: finale.place }, ui)
            .render(ui::middle(right, right.width, 11), buffer);

        let Some(name) = &finale.name else {
            return Prose(t::ANOTHER_GO.get(), ui.bold(Ink::Text)).render(foot, buffer);
        };
        let label = text::width(t::YOUR_NAME.get()) + 1;
        let [question, answer] = Layout::horizontal([label, 16]).areas(ui::middle(foot, label + 16, 1));
        Prose(t::YOUR_NAME.get(), ui.bold(Ink::Gold)).render(question, buffer);
        Themed(name, ui).render(answer, buffer);
    }
}
