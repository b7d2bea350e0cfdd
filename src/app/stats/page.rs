//! The stats on the screen: a tab for each game.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Bar, BarChart, Row, Table, Tabs, Widget};

use super::figures::{self, Figures};
use super::history::{History, Tally};
use crate::app::arcade::Arcade;
use crate::app::daily;
use crate::app::flow::Flow;
use crate::engine::{Job, PageInfo};
use crate::paint::{Bounds, Lettering, Pen, Picture};
use crate::text::locale::{app, stats as t, tr};
use crate::ui::scenery::{self, Landscape};
use crate::ui::{Fill, Heading, Headline, Ink, Input, Key, Keys, Notice, Panel, Prose, Target, Themed, Ui};
use crate::{text, ui};

pub struct StatsPage {
    reading: Job<History>,
    /// `None` until it has been read.
    history: Option<History>,
    /// Until one is chosen, it is the game that was played last.
    chosen: Option<usize>,
    /// The title of the one list whose rounds are shown.
    only: Option<String>,
}

#[derive(Clone, Copy)]
enum Press {
    Game(isize),
    List(isize),
}

impl StatsPage {
    pub fn new(arcade: &mut Arcade) -> Self {
        arcade.context.store.commit();
        let archive = arcade.context.store.archive();
        let mut reading = Job::start(move || History::read(&archive));
        Self { history: reading.take(), reading, chosen: None, only: None }
    }

    fn pages(&self, arcade: &Arcade, only: Option<&str>) -> Vec<Figures> {
        figures::of_every_game(arcade, self.history.as_ref().unwrap_or(&History::default()), only)
    }

    fn shown(&self, pages: &[Figures]) -> usize {
        let last_played = |&index: &usize| pages[index].latest.first().map(|round| round.at);
        self.chosen.or_else(|| (0..pages.len()).rev().max_by_key(last_played)).unwrap_or(0)
    }

    fn keys(&self, pages: &[Figures]) -> Keys<Press> {
        let mut keys = Keys::new();
        keys.group([(Key::Left, Press::Game(-1)), (Key::Right, Press::Game(1))], t::OTHER_GAME)
            .or([Key::BackTab, Key::Tab]);
        if !pages[self.shown(pages)].word_lists.is_empty() {
            keys.group([(Key::Up, Press::List(-1)), (Key::Down, Press::List(1))], t::ONE_LIST);
        }
        keys
    }
}

fn tabs(pages: &[Figures], shown: usize, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let titles: Vec<_> = pages.iter().map(|page| format!(" {} ", page.info.title)).collect();
    let area = ui::middle(area, text::width(&titles.join(" ")), 1);
    let mut x = area.x;
    for (index, title) in titles.iter().enumerate() {
        ui.on_click(Rect { x, width: text::width(title), ..area }, Target::Item(index));
        x += text::width(title) + 1;
    }
    Fill(ui.palette.panel).render(area, buffer);
    let tabs = Tabs::new(titles).select(shown).padding("", "").style(ui.style(Ink::Quiet));
    tabs.highlight_style(ui.filled(Ink::Gold)).render(area, buffer);
}

/// Each has a panel of its own, so that two numbers never read as one.
fn totals(tally: Tally, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let totals = [
        (t::figures::PLAYED, tally.played, Ink::Accent),
        (t::figures::WON, tally.won, Ink::Good),
        (t::figures::STREAK, tally.streak, Ink::Gold),
        (t::figures::BEST_STREAK, tally.best_streak, Ink::Bad),
    ];
    let places: [Rect; 4] = Layout::horizontal([Constraint::Fill(1); 4]).spacing(area.width / 36).areas(area);
    // None is longer than the count of rounds played.
    let room = (places[0].width.saturating_sub(3), places[0].height.saturating_sub(2));
    let lettering = Lettering::fitting(&"8".repeat(tally.played.to_string().len()), room.into());
    for ((label, total, ink), place) in totals.into_iter().zip(places) {
        let [number, caption] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(place);
        Fill(ui.palette.panel).render(place, buffer);
        Headline::new(&total.to_string(), ui.palette.colour(ink)).sized(lettering).render(number, buffer);
        Prose(label.get(), ui.style(Ink::Quiet)).render(caption, buffer);
    }
}

fn chart(page: &Figures, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let counts = &page.counts;
    let (Some(&low), Some(&high)) = (counts.keys().next(), counts.keys().next_back()) else {
        return Prose(t::NO_WINS.get(), ui.style(Ink::Quiet)).render(area, buffer);
    };
    let last = high.min(low.saturating_add(area.height.saturating_sub(1).into()));
    let mut bars = Vec::new();
    for count in low..=last {
        // The last bar takes in whatever has no row of its own.
        let has_more = count == last && high > last;
        let rounds =
            counts.range(count..=if has_more { high } else { count }).map(|(_, rounds)| rounds).sum();
        let label = format!("{count:>2}{}", if has_more { "+" } else { "" });
        bars.push(Bar::with_label(label, rounds).text_value(if rounds > 0 {
            format!("×{rounds}")
        } else {
            String::new()
        }));
    }
    let gap = u16::from(bars.len() * 2 <= area.height.into());
    let chart = BarChart::horizontal(bars).bar_gap(gap).bar_style(ui.style(Ink::Accent));
    chart.value_style(ui.filled(Ink::Accent)).label_style(ui.style(Ink::Text)).render(area, buffer);
}

fn list(page: &Figures, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    if page.list.is_empty() {
        return Prose(t::NOTHING_YET.get(), ui.style(Ink::Quiet)).render(area, buffer);
    }
    let notes = page.list.iter().map(|listed| text::width(&listed.note)).max().unwrap_or(0);
    // In a narrow list a date gives way to what was played.
    let notes = if notes * 3 > area.width { 0 } else { notes };
    let rows = page.list.iter().map(|listed| {
        Row::new([
            Line::styled(text::fit(&listed.label, area.width.saturating_sub(notes + 1)), ui.style(Ink::Text)),
            Line::styled(&listed.note, ui.style(Ink::Quiet)).right_aligned(),
        ])
    });
    Table::new(rows, [Constraint::Fill(1), Constraint::Length(notes)]).render(area, buffer);
}

/// The stats in a small picture, for the menu.
pub fn podium(area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let bounds = Bounds::from(area);
    ui.backdrop("podium", area, buffer, |pen| Landscape::usual(ui.palette).paint(pen, bounds, 0.7));
    let picture = Picture::new(|pen: Pen| {
        let pen = pen.at(bounds.at(0.5, 1.0)).scaled(bounds.height / 150.0);
        for (left, height, colour) in
            [(-105.0, 26.0, ui.palette.accent), (-35.0, 40.0, ui.palette.good), (35.0, 16.0, ui.palette.bad)]
        {
            pen.block(Bounds::new(left, -height, 70.0, height), colour);
        }
        scenery::trophy(pen.at((0.0, -40.0)));
    });
    picture.render(area, buffer);
}

impl StatsPage {
    pub fn info(&self, arcade: &Arcade) -> PageInfo {
        let detail =
            self.only.as_ref().map(|list| tr!(t::ONLY, list = text::clean(list))).unwrap_or_default();
        PageInfo {
            heading: Heading { status: daily::streak_line(arcade), ..Heading::new(t::TITLE, detail) },
            help: t::HELP.to_string(),
            hints: self.keys(&self.pages(arcade, None)).hints(),
            ..PageInfo::default()
        }
    }

    pub fn input(&mut self, input: &Input, arcade: &Arcade) -> Flow {
        if self.history.is_none() {
            self.history = self.reading.take();
        }
        let pages = self.pages(arcade, None);
        let shown = self.shown(&pages);
        (self.chosen, self.only) = match (self.keys(&pages).action(input), input) {
            (None, &Input::Click(Target::Item(page))) => (Some(page), None),
            (Some(Press::Game(by)), _) => (Some(ui::step(shown, by, pages.len())), None),
            (Some(Press::List(by)), _) => {
                let mut choices = vec![None];
                choices.extend(pages[shown].word_lists.iter().cloned().map(Some));
                let place = choices.iter().position(|choice| *choice == self.only).unwrap_or(0);
                (Some(shown), choices.swap_remove(ui::step(place, by, choices.len())))
            }
            (None, _) => return Flow::Stay,
        };
        Flow::Stay
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, arcade: &Arcade) {
        ui.backdrop("stats", area, buffer, |pen| Landscape::usual(ui.palette).paint(pen, area.into(), 0.45));
        if self.history.is_none() {
            self.reading.wake(&ui.clock);
            return Themed(&Notice::new(app::READING_HISTORY, Ink::Text), ui).render(area, buffer);
        }
        let pages = self.pages(arcade, self.only.as_deref());
        let shown = self.shown(&pages);
        let page = &pages[shown];
        let gap = u16::from(area.height >= 20);
        let totals_rows = if area.height >= 20 { (area.height / 3).min(15) } else { 2 };
        let heights = [
            Constraint::Length(1 + 2 * gap),
            Constraint::Length(totals_rows),
            Constraint::Length(gap),
            Constraint::Fill(1),
        ];
        let area = ui::middle(area, 150, area.height).inner(Margin::new(area.width / 40, 0));
        let [top, numbers, _, panels] = Layout::vertical(heights).areas(area);
        tabs(&pages, shown, top, buffer, ui);
        totals(page.tally, numbers, buffer, ui);

        let chart_width = if page.layout.chart.is_some() { panels.width * 9 / 20 } else { 0 };
        let [left, right] =
            Layout::horizontal([Constraint::Length(chart_width), Constraint::Fill(1)]).areas(panels);
        if let Some(title) = page.layout.chart {
            Panel { title: title.get(), ink: Ink::Quiet, ui }.render(left, buffer);
            chart(page, Panel::inner(left), buffer, ui);
        }
        Panel { title: page.layout.list_title.get(), ink: Ink::Quiet, ui }.render(right, buffer);
        list(page, Panel::inner(right), buffer, ui);
    }
}
