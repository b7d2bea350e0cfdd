//! The stats, worked out from the history: as a screen, as lines, and as JSON.

use std::collections::BTreeMap;

use ratatui::widgets::{Bar, BarChart};
use serde_json::{Map, Value, json};

use super::daily;
use crate::games::{CATALOGUE, Cabinet, Card, Flow, Heading, Listing, Screen, StatsPage};
use crate::store::{History, Record, Tally};
use crate::store::{Summary, Verdict};
use crate::text;
use crate::text::locale::{stats as t, tr};
use crate::ui::{Area, Canvas, Hint, Ink, Input, Key, Keys, Target, widgets};

/// One game's figures.
struct Page {
    card: Card,
    layout: StatsPage,
    tally: Tally,
    /// How many rounds were won with each count of misses or guesses.
    counts: BTreeMap<u32, u64>,
    /// A label, with how often it was missed or when it was played.
    list: Vec<(String, String)>,
}

fn pages(history: &History) -> Vec<Page> {
    let page = |card: Card, layout: StatsPage| {
        let empty = Record::default();
        let record = history.record(card.game).unwrap_or(&empty);
        let counts = if layout.chart.is_some() { record.wins_by_count.clone() } else { BTreeMap::new() };
        let list = match layout.list.1 {
            Listing::MostLost => record
                .most_lost()
                .iter()
                .map(|lost| (text::clean(lost.label), format!("×{}", lost.count)))
                .collect(),
            Listing::Latest => record.latest.iter().map(dated).collect(),
        };
        Page { card, layout, tally: history.tally(card.game), counts, list }
    };
    CATALOGUE.iter().filter_map(|entry| Some(page(entry.card(), entry.stats()?))).collect()
}

fn dated(round: &Summary) -> (String, String) {
    let verdict = match round.result {
        Verdict::Unranked => String::new(),
        Verdict::Won => format!(" · {}", t::verdicts::WON),
        Verdict::Lost => format!(" · {}", t::verdicts::LOST),
        Verdict::Drawn => format!(" · {}", t::verdicts::DRAWN),
        Verdict::Unfinished => format!(" · {}", t::verdicts::UNFINISHED),
    };
    (text::clean(&round.label) + &verdict, Cabinet::date(round.at).to_string())
}

/// A game's record in a line, or nothing before its first round.
pub fn record(tally: Tally) -> String {
    match (tally.played, tally.ranked()) {
        (0, _) => String::new(),
        (count, 0) => tr!(t::PLAYED_ONLY, count),
        (_, ranked) => tr!(t::RECORD, won = tally.won, ranked, streak = tally.streak),
    }
}

pub fn as_json(cabinet: &Cabinet) -> Value {
    let history = cabinet.store.history();
    let mut games = Map::new();
    for page in pages(history) {
        let mut figures = json!(page.tally);
        figures["wins_by_count"] = json!(page.counts);
        figures["latest"] =
            json!(history.record(page.card.game).map(|record| record.latest.clone()).unwrap_or_default());
        if matches!(page.layout.list.1, Listing::MostLost) {
            figures["most_missed"] = page.list.into_iter().map(|(label, _)| label).collect();
        }
        games.insert(page.card.game.into(), figures);
    }
    games.insert(
        "daily".into(),
        json!({"played": history.dailies_played, "streak": daily::streak(cabinet.today(), history)}),
    );
    games.into()
}

pub fn as_lines(cabinet: &Cabinet) -> Vec<String> {
    let mut lines = Vec::new();
    for Page { card, layout, tally, counts, list } in pages(cabinet.store.history()) {
        let Tally { played, won, streak, best_streak, .. } = tally;
        lines.push(tr!(t::LINE, title = card.title, played, won, streak, best_streak));
        if let Some(title) = layout.chart.filter(|_| !counts.is_empty()) {
            let counts: Vec<_> = counts.iter().map(|(count, rounds)| tr!(t::BAR, count, rounds)).collect();
            lines.push(format!("  {title}: {}", counts.join(", ")));
        }
        lines.extend((!list.is_empty()).then(|| format!("  {}:", layout.list.0)));
        lines.extend(list.iter().take(5).map(|(label, note)| format!("    {label} ({note})")));
    }
    lines.push(tr!(t::DAILY_LINE, count = daily::streak(cabinet.today(), cabinet.store.history())));
    lines
}

pub struct StatsScreen {
    pages: Vec<Page>,
    shown: usize,
}

impl StatsScreen {
    pub fn new(cabinet: &mut Cabinet) -> Self {
        let history = cabinet.store.whole_history();
        let pages = pages(history);
        let last_played =
            |index: &usize| history.record(pages[*index].card.game)?.latest.front().map(|round| round.at);
        Self { shown: (0..pages.len()).rev().max_by_key(last_played).unwrap_or(0), pages }
    }

    fn keys(&self) -> Keys<isize> {
        let mut keys = Keys::new();
        keys.group([(Key::Left, -1), (Key::Right, 1)], t::OTHER_GAME).or([Key::BackTab, Key::Tab]);
        keys
    }

    fn tabs(&self, canvas: &mut Canvas, mut area: Area) {
        let width = area.w / self.pages.len() as i32;
        for (index, page) in self.pages.iter().enumerate() {
            let tab = area.cut_left(width);
            let pen = if index == self.shown { Ink::Accent.filled() } else { Ink::Quiet.into() };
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

impl Page {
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
        for (row, (label, note)) in (0..area.h).zip(&self.list) {
            let line = area.row(row);
            let fits = text::width(label) + text::width(note) < line.w || note.len() < 8;
            let end = if fits { canvas.right(line, note, Ink::Quiet) - 1 } else { line.right() };
            canvas.left(Area { w: end - line.x, ..line }, label, Ink::Text);
        }
    }
}

impl Screen for StatsScreen {
    fn heading(&self, cabinet: &Cabinet) -> Heading {
        Heading { title: t::TITLE.to_string(), status: daily::streak_line(cabinet), ..Heading::default() }
    }

    fn hints(&self) -> Vec<Hint> {
        self.keys().hints()
    }

    fn help(&self) -> String {
        t::HELP.to_string()
    }

    fn input(&mut self, input: &Input, _: &mut Cabinet) -> Flow {
        self.shown = match *input {
            Input::Spot(page) => page % self.pages.len(),
            _ => widgets::step(self.shown, self.keys().action(input).unwrap_or(0), self.pages.len()),
        };
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, _: &Cabinet) {
        let mut area = area.inset(1, 0).centered(140, 38);
        area.cut_top(i32::from(area.h > 18));
        self.tabs(canvas, area.cut_top(2));
        let page = &self.pages[self.shown];
        page.figures(canvas, area.cut_top([2, 5, 9][(area.h / 16).min(2) as usize]));
        area.cut_top(i32::from(area.h > 12));
        if let Some(title) = page.layout.chart {
            let inside = canvas.panel(area.cut_left(area.w * 9 / 20), title.get(), Ink::Quiet);
            page.chart(canvas, inside);
        }
        let inside = canvas.panel(area, page.layout.list.0.get(), Ink::Quiet);
        page.list(canvas, inside);
    }
}
