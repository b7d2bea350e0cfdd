//! The stats on the screen: a tab for each game.

use ratatui::widgets::{Bar, BarChart};

use super::figures::{self, Figures, Listed};
use crate::app::arcade::Arcade;
use crate::app::daily;
use crate::app::page::{Flow, Page};
use crate::store::Tally;
use crate::text;
use crate::text::locale::{app, stats as t};
use crate::ui::{Area, Canvas, Heading, Hint, Ink, Input, Key, Keys, Target, widgets};

#[derive(Default)]
pub struct StatsScreen {
    /// Until one is chosen, it is the game that was played last.
    chosen: Option<usize>,
}

impl StatsScreen {
    fn shown(&self, pages: &[Figures]) -> usize {
        let last_played = |&index: &usize| pages[index].latest.first().map(|round| round.at);
        self.chosen.or_else(|| (0..pages.len()).rev().max_by_key(last_played)).unwrap_or(0)
    }

    fn keys(&self) -> Keys<isize> {
        let mut keys = Keys::new();
        keys.group([(Key::Left, -1), (Key::Right, 1)], t::OTHER_GAME).or([Key::BackTab, Key::Tab]);
        keys
    }

    fn tabs(&self, canvas: &mut Canvas, mut area: Area, pages: &[Figures]) {
        let width = area.w / pages.len() as i32;
        for (index, page) in pages.iter().enumerate() {
            let tab = area.cut_left(width);
            let pen = if index == self.shown(pages) { Ink::Accent.filled() } else { Ink::Quiet.into() };
            let title = page.card.title;
            canvas.centered(
                tab,
                &if text::width(title.get()) + 2 <= width { format!(" {title} ") } else { title.to_string() },
                pen,
            );
            canvas.on_click(tab, Target::Spot(index));
        }
    }
}

impl Figures {
    fn figures(&self, canvas: &mut Canvas, mut area: Area) {
        let Tally { played, won, streak, best_streak, .. } = self.tally;
        let figures = [
            (t::figures::PLAYED, played, Ink::Accent),
            (t::figures::WON, won, Ink::Good),
            (t::figures::STREAK, streak, Ink::Gold),
            (t::figures::BEST_STREAK, best_streak, Ink::Rose),
        ];
        let width = area.w / figures.len() as i32;
        for (label, figure, ink) in figures {
            let mut column = area.cut_left(width);
            canvas.centered(column.cut_bottom(1), label.get(), Ink::Quiet);
            widgets::headline(canvas, column, &figure.to_string(), ink, 2);
        }
    }

    fn chart(&self, canvas: &mut Canvas, area: Area) {
        let (Some((&low, _)), Some((&high, _))) =
            (self.counts.first_key_value(), self.counts.last_key_value())
        else {
            canvas.paragraph(area.centered(area.w, 2), t::NO_WINS.get(), Ink::Quiet);
            return;
        };
        // The last bar takes in whatever has no row of its own.
        let last = high.min(low.saturating_add((area.h - 1).max(0) as u32));
        let bars = (low..=last).map(|count| {
            let (rounds, more) = if count == last {
                (self.counts.range(count..).map(|(_, n)| n).sum(), high > last)
            } else {
                (self.counts.get(&count).copied().unwrap_or(0), false)
            };
            Bar::with_label(format!("{count:>2}{}", if more { "+" } else { "" }), rounds)
                .text_value(if rounds > 0 { format!("×{rounds}") } else { String::new() })
        });
        let chart =
            BarChart::horizontal(bars.collect::<Vec<_>>()).bar_gap(0).bar_style(canvas.style(Ink::Accent));
        canvas.widget(
            area,
            chart.value_style(canvas.style(Ink::Accent.filled())).label_style(canvas.style(Ink::Text)),
        );
    }

    fn list(&self, canvas: &mut Canvas, area: Area) {
        if self.list.is_empty() {
            canvas.paragraph(area.centered(area.w, 2), t::NOTHING_YET.get(), Ink::Quiet);
        }
        for (row, Listed { label, note }) in (0..area.h).zip(&self.list) {
            let line = area.row(row);
            let fits = text::width(label) + text::width(note) < line.w || note.len() < 8;
            let end = if fits { canvas.right(line, note, Ink::Quiet) - 1 } else { line.right() };
            canvas.left(Area { w: end - line.x, ..line }, label, Ink::Text);
        }
    }
}

impl Page for StatsScreen {
    fn heading(&self, arcade: &Arcade) -> Heading {
        Heading { title: t::TITLE.to_string(), status: daily::streak_line(arcade), ..Heading::default() }
    }

    fn hints(&self, _: &Arcade) -> Vec<Hint> {
        self.keys().hints()
    }

    fn help(&self, _: &Arcade) -> String {
        t::HELP.to_string()
    }

    fn input(&mut self, input: &Input, arcade: &mut Arcade) -> Flow {
        let pages = figures::of_every_game(arcade);
        self.chosen = Some(match *input {
            Input::Spot(page) => page % pages.len(),
            _ => match self.keys().action(input) {
                Some(by) => widgets::step(self.shown(&pages), by, pages.len()),
                None => return Flow::Stay,
            },
        });
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, arcade: &Arcade) {
        if !arcade.context.store.has_whole_history() {
            canvas.paragraph(area.centered(area.w, 1), app::READING_HISTORY.get(), Ink::Text);
            return;
        }
        let pages = figures::of_every_game(arcade);
        let mut area = area.inset(1, 0).centered(140, 38);
        area.cut_top(i32::from(area.h > 18));
        self.tabs(canvas, area.cut_top(2), &pages);
        let page = &pages[self.shown(&pages)];
        page.figures(canvas, area.cut_top([2, 5, 9][(area.h / 16).min(2) as usize]));
        area.cut_top(i32::from(area.h > 12));
        if let Some(title) = page.layout.chart {
            let inside = canvas.panel(area.cut_left(area.w * 9 / 20), title.get(), Ink::Quiet);
            page.chart(canvas, inside);
        }
        let inside = canvas.panel(area, page.layout.list_title.get(), Ink::Quiet);
        page.list(canvas, inside);
    }
}
