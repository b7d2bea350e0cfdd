//! The daily's page: the month, and a card for each of today's puzzles.

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::month::Month;
use super::{calendar, record};
use crate::app::arcade::{Arcade, GameId};
use crate::app::flow::Flow;
use crate::app::launch::Launch;
use crate::app::share;
use crate::engine::{Edition, PageInfo, Square};
use crate::paint::Lettering;
use crate::text::locale::{Named, daily as t, games, tr};
use crate::ui;
use crate::ui::scenery::Landscape;
use crate::ui::{
    Fill, Glaze, Heading, Ink, Input, Key, Keys, Notice, Panel, Prose, Target, Themed, Tile, Ui,
};

pub struct DailyPage {
    pub edition: Edition,
    /// The first day of the month in view.
    month: Date,
}

#[derive(Clone, Copy)]
enum Action {
    Play,
    Months(i32),
}

impl DailyPage {
    pub fn new(edition: Edition) -> Self {
        Self { edition, month: edition.date.first_of_month() }
    }

    fn next(&self, arcade: &Arcade) -> Option<Launch> {
        record::next(self.edition, arcade)
    }

    fn keys(&self, arcade: &Arcade) -> Keys<Action> {
        let mut keys = Keys::new();
        if self.next(arcade).is_some() {
            keys.bind(Key::Enter, t::PLAY, Action::Play).or([Key::Char(' ')]);
        }
        keys.group([(Key::Left, Action::Months(-1)), (Key::Right, Action::Months(1))], t::MONTH);
        keys
    }

    fn card(&self, game: GameId, area: Rect, buffer: &mut Buffer, ui: &Ui, arcade: &Arcade) {
        let is_next = self.next(arcade).is_some_and(|next| next.game == game);
        let ink = if is_next { Ink::Gold } else { Ink::Quiet };
        Panel { title: game.info().title.get(), ink, ui }.render(area, buffer);
        let [picture, foot] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)])
            .areas(area.inner(Margin::new(1, 1)));
        let Some(ending) = record::ending(self.edition, game, arcade) else {
            unknown(picture, buffer, ui);
            if !is_next {
                return Prose(t::COMES_NEXT.get(), ui.style(Ink::Quiet)).render(foot, buffer);
            }
            ui.on_click(area, Target::Key(Key::Enter));
            let button = Span::styled(format!(" {} ", t::PRESS_ENTER), ui.filled(Ink::Gold));
            return button.into_centered_line().render(foot, buffer);
        };
        squares(&share::squares(game.info(), &ending), picture, buffer, ui);
        let ink = if ending.is_solved { Ink::Good } else { Ink::Bad };
        let score = record::against_par(record::over_par(game, &ending));
        let verdict = if ending.is_solved { score } else { format!("{}, {score}", share::verdict(&ending)) };
        Prose(&format!("{} · {verdict}", ending.report.label), ui.bold(ink)).render(foot, buffer);
    }
}

/// A puzzle that is still to be played.
fn unknown(area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let lettering = Lettering::fitting("?", (area.width / 5, area.height.saturating_sub(3).min(8)).into());
    let (width, height) =
        lettering.map_or((5, area.height.min(4)), |size| (size.columns("?") + 4, size.rows() + 2));
    let row = ui::middle(area, area.width, height);
    let places: [Rect; 3] = Layout::horizontal([width; 3]).flex(Flex::Center).spacing(1).areas(row);
    for place in places {
        Themed(&Tile { sign: "?", glaze: Glaze::CREAM, lettering }, ui).render(place, buffer);
    }
}

/// Each has a sign too. Rows that would be too many go on in another column.
fn squares(rows: &[Vec<Square>], area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let longest = rows.iter().map(Vec::len).max().unwrap_or(0) as u16;
    let size = if area.height >= 14 { 2 } else { 1 };
    let (across, down) = if longest * 4 * size <= area.width { (4 * size, size + size / 2) } else { (3, 1) };
    let down = if area.height >= 2 * rows.len() as u16 { down.max(2) } else { down };
    let height = (area.height / down).clamp(1, rows.len().max(1) as u16);
    let columns = (rows.len() as u16).div_ceil(height);
    let pitch = longest * across + 2;
    let grid = ui::middle(area, (columns * pitch).saturating_sub(3), height * down);
    for (number, row) in (0..).zip(rows) {
        for (column, square) in (0..).zip(row) {
            let (sign, colour) = match square {
                Square::Right => ("✓", ui.palette.good),
                Square::Hint => ("?", ui.palette.gold),
                Square::Strike => ("S", ui.palette.gold),
                Square::Ball => ("B", ui.palette.good),
                Square::Wrong => ("×", ui.palette.bad),
                Square::Blank => ("·", ui.palette.quiet),
                Square::Star => ("★", ui.palette.accent),
            };
            let x = grid.x + number / height * pitch + column * across;
            let place = Rect::new(x, grid.y + number % height * down, across - size, size).intersection(area);
            Fill(colour).render(place, buffer);
            Prose(sign, Style::new().fg(ui.palette.panel.into())).render(place, buffer);
        }
    }
}

impl DailyPage {
    pub fn info(&self, arcade: &Arcade) -> PageInfo {
        let detail =
            format!("#{} · {} · {}", self.edition.number(), self.edition.date, self.edition.language.name());
        let status = tr!(t::STREAK, count = record::streak(self.edition, arcade));
        PageInfo {
            heading: Heading { status, ..Heading::new(games::DAILY, detail) },
            help: t::HELP.to_string(),
            hints: self.keys(arcade).hints(),
            shareable: record::share(self.edition, arcade),
            ..PageInfo::default()
        }
    }

    pub fn input(&mut self, input: &Input, arcade: &Arcade) -> Flow {
        match self.keys(arcade).action(input) {
            Some(Action::Play) => {
                return self.next(arcade).map_or(Flow::Stay, |next| Flow::Play(Box::new(next)));
            }
            Some(Action::Months(by)) => {
                let month = self.month.saturating_add(jiff::Span::new().months(by));
                self.month = month.min(self.edition.date).first_of_month();
            }
            None => {}
        }
        Flow::Stay
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, arcade: &Arcade) {
        ui.backdrop("daily", area, buffer, |pen| Landscape::usual(ui.palette).paint(pen, area.into(), 0.4));
        let gap = area.width / 60;
        let heights = [Constraint::Fill(1), Constraint::Length(2)];
        let [above, foot] = Layout::vertical(heights).areas(ui::middle(area, 150, area.height));
        let month_width = (above.width * 2 / 5).max(23);
        let [left, cards] = Layout::horizontal([Constraint::Length(month_width), Constraint::Fill(1)])
            .horizontal_margin(gap)
            .spacing(gap)
            .areas(above);
        let month_rows = if left.height >= 36 { 18 } else { 10 };
        let [date, month] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(month_rows)]).areas(left);
        if date.height >= 6 {
            calendar::leaf(self.edition, date, buffer, ui);
        }
        Themed(&Month { first: self.month, today: self.edition.date, arcade }, ui).render(month, buffer);

        let puzzles = GameId::with_puzzles();
        let places = Layout::vertical(vec![Constraint::Fill(1); puzzles.len()]).split(cards);
        for (&game, &place) in puzzles.iter().zip(places.iter()) {
            self.card(game, place, buffer, ui, arcade);
        }
        let has_lost =
            |&game| record::ending(self.edition, game, arcade).is_some_and(|ending| !ending.is_solved);
        let words = if self.next(arcade).is_none() {
            tr!(t::DONE, total = record::total(self.edition, arcade))
        } else if puzzles.iter().any(has_lost) {
            tr!(t::ONE_MORE)
        } else {
            tr!(t::ONE_TRY)
        };
        Themed(&Notice::new(words, Ink::Text), ui).render(foot, buffer);
    }
}
