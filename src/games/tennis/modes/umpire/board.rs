//! The board's picture: the score over the court, the umpire's call, and the chances.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Sparkline, Widget};

use super::rows::{Change, Rows};
use crate::engine::Round;
use crate::games::tennis::rules::rally::Surface;
use crate::games::tennis::rules::score::{Side, Won};
use crate::games::tennis::rules::state::Match;
use crate::games::tennis::rules::story::Story;
use crate::games::tennis::rules::wording;
use crate::games::tennis::view::pictures::{self, Figures, INKS};
use crate::paint::motion::ease_out;
use crate::paint::{Lettering, Sliding};
use crate::text::locale::{club, tennis as t, tr};
use crate::ui::{Fill, Headline, Ink, Notice, Prose, Themed, Ui, scenery};
use crate::{text, ui};

pub struct Scene<'a> {
    pub round: &'a Round<Match>,
    pub change: Option<&'a Change>,
    pub story: Option<&'a Story>,
    pub notice: &'a Notice,
    /// The seconds that are left of a changeover, while its clock shows.
    pub rest: Option<u64>,
}

/// A match's figures, over the chart of its chances.
pub struct Summary<'a> {
    pub round: &'a Round<Match>,
    pub story: &'a Story,
    pub title: String,
    pub notice: &'a Notice,
}

fn chart_rows(area: Rect) -> u16 {
    (area.height / 6).max(3)
}

impl Widget for Themed<'_, Summary<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(&Summary { round, story, ref title, notice }, ui) = self;
        let area = area.inner(Margin::new(area.width / 40, 0));
        let rows = story.rows();
        let has_chart = area.height >= 20 && !rows.is_empty();
        let heights = [
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(if has_chart { chart_rows(area) } else { 0 }),
        ];
        let [figures, foot, chart] = Layout::vertical(heights).areas(area);
        let footnote = story.turning_point(round).unwrap_or_default();
        let is_won = round.state().winner().is_some();
        Themed(
            &Figures { round, title: title.clone(), rows, footnote, is_glad: is_won, has_cup: is_won },
            ui,
        )
        .render(figures, buffer);
        Themed(notice, ui).render(foot, buffer);
        if has_chart {
            chances(round, story, chart, buffer, ui);
        }
    }
}

impl Widget for Themed<'_, Scene<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(scene, ui) = self;
        let round = scene.round;
        if let Some(story) = scene.story.filter(|_| round.is_over()) {
            scenery::confetti(
                scene.change.filter(|change| change.won.is_some()).map(|change| change.at),
                0,
                buffer,
                ui,
            );
            let title = wording::announcement(round.state(), &round.setup().teams);
            return Themed(&Summary { round, story, title, notice: scene.notice }, ui).render(area, buffer);
        }
        let area = area.inner(Margin::new(area.width / 40, 0));
        let heights = [
            Constraint::Fill(1),
            Constraint::Length(if scene.story.is_some() { chart_rows(area) } else { 0 }),
        ];
        let [above, chart] = Layout::vertical(heights).areas(area);
        // The rest grows by no more than the window does, so that the score never shrinks.
        let beyond = |height: u16, most: u16| above.height.saturating_sub(height).min(most);
        let heights = [
            Constraint::Length(beyond(20, 1)),
            Constraint::Fill(1),
            Constraint::Length(beyond(21, 1)),
            Constraint::Length(3 + beyond(31, 6)),
        ];
        let [_, rows, _, strip] = Layout::vertical(heights).areas(above);
        Themed(&Rows { round, change: scene.change }, ui).render(rows, buffer);
        scene.call(strip, buffer, ui);
        scene.banner(strip, buffer, ui);
        if let Some(story) = scene.story {
            chances(round, story, chart, buffer, ui);
        }
    }
}

impl Scene<'_> {
    fn call(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let game = self.round.state();
        let teams = &self.round.setup().teams;
        Fill(ui.palette.bar).render(area, buffer);
        let heights = [Constraint::Fill(1), Constraint::Length(1), Constraint::Length(1)];
        let [call, stakes, advice] = Layout::vertical(heights).areas(area);
        match self.rest {
            Some(0) => Headline::new(club::TIME.get(), ui.palette.bad).render(call, buffer),
            Some(left) => {
                let words = tr!(club::REST, time = format!("{}:{:02}", left / 60, left % 60));
                Headline::new(&words, ui.palette.gold).render(call, buffer);
            }
            None => Headline::new(&wording::announcement(game, teams), ui.palette.text).render(call, buffer),
        }
        let mut extras = Vec::new();
        if game.change_ends {
            extras.push(t::CHANGE_ENDS.to_string());
        }
        extras.extend(wording::stakes(game, teams));
        if !extras.is_empty() {
            Span::styled(format!(" {} ", extras.join(" · ")), ui.filled(Ink::Good))
                .into_centered_line()
                .render(stakes, buffer);
        }
        if self.notice.text.is_empty() {
            Prose(&wording::serving(game, teams).unwrap_or_default(), ui.style(Ink::Quiet))
                .render(advice, buffer);
        } else {
            let room = if extras.is_empty() { stakes.union(advice) } else { advice };
            Prose(&self.notice.text, ui.bold(self.notice.ink)).render(room, buffer);
        }
    }

    /// Slides in over the call, stays a moment and leaves. The score stays in view.
    fn banner(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let (Some(change), Some(last)) = (self.change, self.round.state().last) else { return };
        let word = match change.won {
            Some(Won::Game) => t::banners::GAME,
            Some(Won::Set | Won::Match) => t::banners::SET,
            Some(Won::Point) | None => return,
        };
        let coming = ease_out(ui.clock.progress(Some(change.at), 0, 300));
        let going = ui.clock.progress(Some(change.at), 1100, 250).max(0.0).powi(2);
        if going < 1.0 {
            let words = format!("{word}  {}", self.round.setup().teams[last.side]);
            let by = (f32::from(buffer.area.width) * (coming - 1.0 + going), 0.0);
            Sliding { widget: Themed(&Banner { words, ink: INKS[last.side] }, ui), by }.render(area, buffer);
        }
    }
}

/// The first side's share from below and the second's from above, point by point.
fn chances(round: &Round<Match>, story: &Story, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    Fill(ui.palette.panel).render(area, buffer);
    let widths = [Constraint::Length((area.width / 3).min(22)), Constraint::Fill(1)];
    let [labels, chart] = Layout::horizontal(widths).spacing(1).areas(area);
    for (side, y) in [(Side::Two, labels.y), (Side::One, labels.bottom() - 1)] {
        let name = round.setup().teams[side].to_string();
        let words = format!("{} {}%", text::fit(&name, labels.width - 5), story.percents()[side]);
        Line::styled(words, ui.bold(INKS[side]))
            .right_aligned()
            .render(Rect { y, height: 1, ..labels }, buffer);
    }
    Line::styled(t::CHANCE.get(), ui.style(Ink::Quiet))
        .right_aligned()
        .render(ui::middle(labels, labels.width, 1), buffer);
    let count = story.chances.len();
    let columns = if round.is_over() { chart.width.into() } else { (count * 2).min(chart.width.into()) };
    let bars =
        (1..=columns).map(|column| (story.chances[(column * count).div_ceil(columns) - 1] * 1000.0) as u64);
    let chart = Rect { width: columns as u16, ..chart };
    if !ui.medium.is_bare() {
        Fill(ui.palette.colour(INKS[Side::Two])).render(chart, buffer);
    }
    Sparkline::default().data(bars).max(1000).style(ui.style(INKS[Side::One])).render(chart, buffer);
}

struct Banner {
    words: String,
    ink: Ink,
}

impl Widget for Themed<'_, Banner> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(banner, ui) = self;
        let mut colours = [ui.palette.colour(banner.ink), ui.palette.panel];
        if ui.medium.is_bare() {
            colours.reverse();
        }
        Fill(colours[0]).render(area, buffer);
        Headline::new(&banner.words, colours[1]).render(area, buffer);
    }
}

/// The board in a small picture, for the menu.
pub fn preview(area: Rect, buffer: &mut Buffer, ui: &Ui) {
    pictures::dim_backdrop(Surface::Hard, area, buffer, ui);
    let board = ui::middle(area, area.width * 3 / 4, (area.height * 4 / 5).max(4));
    let halves: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).spacing(1).areas(board);
    for ((points, ink), place) in ["40", "15"].into_iter().zip(INKS).zip(halves) {
        Fill(ui.palette.bar).render(place, buffer);
        let lettering =
            Lettering::growing("40", halves[1].inner(Margin::new(1 + board.width / 24, 1)).as_size());
        Headline::new(points, ui.palette.colour(ink)).sized(lettering).render(place, buffer);
    }
}
