//! The daily's page: a card for each puzzle.

use super::record;
use crate::app::arcade::{Arcade, EntryId, Launch};
use crate::app::page::{Flow, Page};
use crate::engine::{Edition, Flags};
use crate::store::Verdict;
use crate::text::locale::{Text, app, daily as t, games, tr};
use crate::ui::{Area, Canvas, Heading, Hint, Ink, Input, Key, Keys, Target, widgets};

const MONTHS: [Text; 12] = {
    use t::months::*;
    [JAN, FEB, MAR, APR, MAY, JUN, JUL, AUG, SEP, OCT, NOV, DEC]
};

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

    fn card(&self, canvas: &mut Canvas, area: Area, entry: EntryId, arcade: &Arcade) {
        let is_next = self.next(arcade).is_some_and(|next| next.entry == entry);
        let options = arcade.options(entry, &Flags::default());
        let mut inside =
            canvas.panel(area, options.card().title.get(), if is_next { Ink::Accent } else { Ink::Quiet });
        let mut words = inside.cut_bottom(if inside.w < 30 { 4 } else { 3 });
        options.preview(canvas, inside);
        match record::result(self.edition, entry, arcade) {
            Some(round) => {
                let ink = if round.result == Verdict::Won { Ink::Good } else { Ink::Bad };
                canvas.centered(words.cut_top(1), &record::verdict(round), ink.bold());
                canvas.paragraph(words, &record::trail(round), Ink::Text);
            }
            None if is_next => {
                canvas.centered(words.row(1), &format!(" {} ", t::PRESS_ENTER), Ink::Accent.filled());
                canvas.on_click(area, Target::Key(Key::Enter));
            }
            None => _ = canvas.centered(words.row(1), t::COMES_NEXT.get(), Ink::Quiet),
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

    fn draw(&self, canvas: &mut Canvas, area: Area, arcade: &Arcade) {
        let scale = (area.w / 75).min(area.h / 22).clamp(1, 2);
        let mut area = area.inset(1, 0).centered(72 * scale, 21 * scale);
        if area.h >= 20 {
            let date = self.edition.date;
            let date = tr!(t::BIG_DATE, month = MONTHS[date.month() as usize - 1], day = date.day());
            area.cut_top(1);
            widgets::headline(canvas, area.cut_top(1 + 4 * scale), &date, Ink::Gold, scale);
        }
        let words = if !arcade.context.store.has_whole_history() {
            app::READING_HISTORY
        } else if self.next(arcade).is_some() {
            t::ONE_TRY
        } else {
            t::DONE
        };
        canvas.paragraph(area.cut_bottom(2), words.get(), Ink::Text);
        let puzzles = record::puzzles(self.edition, arcade);
        let width = area.w / puzzles.len() as i32;
        for entry in puzzles {
            self.card(canvas, area.cut_left(width), entry, arcade);
        }
    }
}
