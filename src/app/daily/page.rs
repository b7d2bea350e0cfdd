//! The daily's page: a card for each puzzle.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::{calendar, record};
use crate::app::arcade::{Arcade, EntryId, Launch};
use crate::app::page::{Flow, Page};
use crate::engine::{Edition, Flags};
use crate::store::Verdict;
use crate::text::locale::{app, daily as t, games, tr};
use crate::ui::scenery::Landscape;
use crate::ui::{self, Heading, Hint, Ink, Input, Key, Keys, Notice, Panel, Prose, Target, Themed, Ui};

pub struct DailyPage {
    pub edition: Edition,
}

impl DailyPage {
    /// Until the whole history has been read, it is not known what has been tried.
    fn next(&self, arcade: &Arcade) -> Option<Launch> {
        if arcade.context.store.has_whole_history() { record::next(self.edition, arcade) } else { None }
    }

    fn keys(&self, arcade: &Arcade) -> Keys<()> {
        let mut keys = Keys::new();
        if self.next(arcade).is_some() {
            keys.bind(Key::Enter, t::PLAY, ()).or([Key::Char(' ')]);
        }
        keys
    }

    fn card(&self, entry: EntryId, area: Rect, buffer: &mut Buffer, ui: &Ui, arcade: &Arcade) {
        let is_next = self.next(arcade).is_some_and(|next| next.entry == entry);
        let options = arcade.options(entry, &Flags::default());
        let ink = if is_next { Ink::Gold } else { Ink::Quiet };
        Panel { title: options.card().title.get(), ink, ui }.render(area, buffer);
        let heights = [Constraint::Fill(1), Constraint::Length(1), Constraint::Length(2)];
        let [picture, verdict, trail] = Layout::vertical(heights).areas(area.inner(Margin::new(1, 1)));
        options.preview(picture, buffer, ui);
        match record::result(self.edition, entry, arcade) {
            Some(round) => {
                let ink = if round.result == Verdict::Won { Ink::Good } else { Ink::Bad };
                Prose(&record::verdict(round), ui.bold(ink)).render(verdict, buffer);
                Prose(&record::trail(round), ui.style(Ink::Text)).render(trail, buffer);
            }
            None if is_next => {
                let button = Span::styled(format!(" {} ", t::PRESS_ENTER), ui.filled(Ink::Gold));
                button.into_centered_line().render(trail, buffer);
                ui.on_click(area, Target::Key(Key::Enter));
            }
            None => Prose(t::COMES_NEXT.get(), ui.style(Ink::Quiet)).render(trail, buffer),
        }
    }
}

impl Page for DailyPage {
    fn heading(&self, arcade: &Arcade) -> Heading {
        let status = tr!(t::STREAK, count = record::streak(self.edition, arcade));
        Heading { title: games::DAILY.to_string(), detail: self.edition.date.to_string(), status }
    }

    fn help(&self, _: &Arcade) -> String {
        t::HELP.to_string()
    }

    fn hints(&self, arcade: &Arcade) -> Vec<Hint> {
        self.keys(arcade).hints()
    }

    fn input(&mut self, input: &Input, arcade: &mut Arcade) -> Flow {
        if self.keys(arcade).action(input).is_none() {
            return Flow::Stay;
        }
        // Another window may have played it while this page was open.
        arcade.context.store.catch_up();
        self.next(arcade).map_or(Flow::Stay, |next| Flow::Play(Box::new(next)))
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, arcade: &Arcade) {
        ui.backdrop("daily", area, buffer, |pen| Landscape::usual(ui.palette).paint(pen, area.into(), 0.4));
        let date_rows = if area.height >= 20 { area.height / 3 } else { 0 };
        let heights = [Constraint::Length(date_rows), Constraint::Fill(1), Constraint::Length(2)];
        let [date, cards, foot] = Layout::vertical(heights).areas(ui::middle(area, 150, area.height));
        calendar::leaf(self.edition, date, buffer, ui);
        let words = if !arcade.context.store.has_whole_history() {
            app::READING_HISTORY
        } else if self.next(arcade).is_some() {
            t::ONE_TRY
        } else {
            t::DONE
        };
        Themed(&Notice::new(words, Ink::Text), ui).render(foot, buffer);
        let puzzles = record::puzzles(self.edition, arcade);
        let gap = area.width / 40;
        let places = Layout::horizontal(vec![Constraint::Fill(1); puzzles.len()])
            .horizontal_margin(gap)
            .spacing(gap)
            .split(cards);
        for (entry, &place) in puzzles.into_iter().zip(places.iter()) {
            self.card(entry, place, buffer, ui, arcade);
        }
    }
}
