//! The menu's picture: the list, beside a lit cabinet that shows the chosen game.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::state::Menu;
use crate::app::arcade::Arcade;
use crate::app::items::Item;
use crate::app::{challenge, daily, hosting, paused, stats};
use crate::engine::ScoreTable;
use crate::engine::options::Row;
use crate::paint::{Lettering, Pen, Picture, Rgb};
use crate::text;
use crate::text::locale::{menu as t, paused as paused_words, tr};
use crate::ui::scenery::Landscape;
use crate::ui::{self, Chooser, Fill, Headline, Ink, Panel, Prose, Target, Themed, Ui};

pub struct MenuPicture<'a> {
    pub menu: &'a Menu,
    pub arcade: &'a Arcade,
}

impl Widget for Themed<'_, MenuPicture<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(picture, ui) = self;
        ui.backdrop("menu", area, buffer, |pen| {
            Landscape::usual(ui.palette).calm().paint(pen, area.into(), 0.9);
        });
        let is_roomy = area.width >= 72;
        let left_width = if is_roomy { (area.width * 2 / 5).min(76) } else { 21 };
        let [left, right] = Layout::horizontal([Constraint::Length(left_width), Constraint::Max(110)])
            .flex(Flex::SpaceEvenly)
            .spacing(u16::from(is_roomy))
            .areas(area);
        let logo_rows = if is_roomy && area.height >= 20 { area.height / 4 + 2 } else { 2 };
        let [top, list] = Layout::vertical([Constraint::Length(logo_rows), Constraint::Fill(1)]).areas(left);
        logo(top, buffer, ui);
        picture.list(list, buffer, ui);
        picture.cabinet(right, buffer, ui);
    }
}

fn logo(area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let name = t::NAME.get();
    let Some(size) =
        Lettering::fitting(name, Size::new(area.width - 1, (area.height - 1).min(area.width / 5)))
    else {
        return Prose(name, ui.bold(Ink::Gold)).render(area, buffer);
    };
    let picture = Picture::new(|pen: Pen| {
        if !ui.medium.is_bare() {
            size.write(pen.at((0.0, 1.0)), name, area, ui.palette.either(Rgb(214, 60, 120), Rgb::WHITE));
        }
        size.write(pen, name, area, ui.palette.either(ui.palette.gold, Rgb(206, 44, 96)));
    });
    picture.render(area, buffer);
}

impl MenuPicture<'_> {
    /// What is waiting for the player there.
    fn tag(&self, item: Item) -> Option<String> {
        match item {
            Item::Game(game) if self.menu.goes_on_with(game, self.arcade).is_some() => Some(tr!(t::CONTINUE)),
            Item::Daily if daily::is_new(self.arcade) => Some(tr!(t::NEW)),
            Item::Paused => Some(paused::count(self.arcade).to_string()),
            _ => None,
        }
    }

    fn list(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let items = &self.menu.items;
        let pitch = (area.height / items.len() as u16).clamp(1, 4);
        let height = if pitch == 4 { 3 } else { 1 };
        let area = ui::middle(area, 46, pitch.min(height + 1) * items.len() as u16);
        for (index, (&item, line)) in
            items.iter().zip(area.rows().step_by(pitch.min(height + 1).into())).enumerate()
        {
            let is_chosen = index == self.menu.chosen;
            let style =
                if is_chosen { ui.filled(Ink::Gold) } else { ui.bold(Ink::Text).bg(ui.palette.panel.into()) };
            let slab = Rect { height, ..line };
            Fill(ui.palette.panel).render(slab, buffer);
            buffer.set_style(slab, style);
            ui.on_click(slab, Target::Item(index));

            let row = ui::middle(slab, slab.width, 1).inner(Margin::new(height / 2, 0));
            let mark = if is_chosen { "▸" } else { " " };
            let gap = if area.width > 24 { "  " } else { " " };
            let title = format!("{mark}{}{gap}{}", index + 1, item.title());
            Line::raw(&title).render(row, buffer);
            if let Some(tag) = self.tag(item) {
                let fits = text::width(&title) + text::width(&tag) + 2 <= row.width;
                let words = if fits { format!("{tag} ") } else { "•".into() };
                let style = if is_chosen { style } else { ui.style(Ink::Gold) };
                Span::styled(words, style).into_right_aligned_line().render(row, buffer);
            }
        }
    }

    fn cabinet(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let Self { menu, arcade } = *self;
        let item = menu.item();
        let rows = menu.rows(arcade);
        let area = area.inner(Margin::new(0, (area.height > 26).into()));
        let is_large = area.height >= 36;
        Panel { title: if is_large { "" } else { item.title().get() }, ink: Ink::Gold, ui }
            .render(area, buffer);
        let inside = area.inner(Margin::new(1, 1));
        let words_rows = if area.width < 40 { 3 } else { 2 };
        let has_notice = !menu.notice.text.is_empty();
        let explanation_rows = words_rows + u16::from(is_large);
        // The first frame waits for the solver, whose work grows steeply with the number of rows.
        let [mut screen, words, options, foot] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(explanation_rows + u16::from(area.height > 20)),
            Constraint::Length(rows.len() as u16),
            Constraint::Length(if has_notice || is_large { words_rows } else { 1 }),
        ])
        .areas(inside);
        let explanation = Rect { height: explanation_rows.min(words.height), ..words };
        if is_large {
            let [marquee, rest] =
                Layout::vertical([Constraint::Length(7), Constraint::Fill(1)]).areas(screen);
            Headline::new(&item.title().get().to_uppercase(), ui.palette.gold).render(marquee, buffer);
            screen = rest;
        }
        let mut line = item.blurb();
        let mut record = String::new();
        let mut record_style = ui.style(Ink::Quiet);
        let screen = if screen.height >= 4 { screen } else { Rect::ZERO };
        match item {
            Item::Game(game) => {
                let chosen = arcade.options(game, menu.flags(game));
                let mode = arcade.mode(game, menu.flags(game)).descriptor();
                let summary = mode.menu_summary(chosen.as_ref(), arcade.context.saved());
                let scores = arcade.context.saved().high_scores(game.info().group);
                if summary.shows_high_scores && !scores.best.is_empty() {
                    let table = ui::middle(screen.inner(Margin::new(1, 0)), 40, 11);
                    Themed(&ScoreTable { scores: &scores, own: None }, ui).render(table, buffer);
                } else if !screen.is_empty() {
                    (game.info().preview)(chosen.as_ref(), &mode.info, screen, buffer, ui);
                }
                line = summary.explanation;
                record = stats::record(arcade.context.store.totals(game.info().group));
                let waiting = menu.goes_on_with(game, arcade).filter(|paused| paused.waits);
                let state = waiting.and_then(|waiting| paused::describe(waiting, arcade));
                let goes_on = state.map(|state| tr!(paused_words::GO_ON, state));
                if let Some(progress) = goes_on.or(summary.progress) {
                    record = progress;
                    record_style = ui.bold(Ink::Gold);
                }
            }
            Item::Daily => {
                daily::calendar(arcade.context.today(), screen, buffer, ui);
                record = daily::streak_line(arcade);
            }
            Item::Stats => stats::podium(screen, buffer, ui),
            Item::Paused => paused::preview(screen, buffer, ui, arcade),
            Item::Challenge => challenge::preview(screen, buffer, ui),
            Item::Host => hosting::preview(screen, buffer, ui),
        }
        Prose(line.get(), ui.style(Ink::Text)).render(explanation.inner(Margin::new(1, 0)), buffer);
        self.options(&rows, options, buffer, ui);
        if has_notice {
            Themed(&menu.notice, ui).render(foot.inner(Margin::new(1, 0)), buffer);
        } else if let Some(last) = foot.rows().next_back() {
            Prose(&text::fit(&record, last.width), record_style).render(last, buffer);
        }
    }

    fn options(&self, rows: &[Row], area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let area = ui::middle(area, 40, area.height);
        let indent = rows.iter().map(|row| text::width(row.label.get())).max().unwrap_or(0);
        let columns = Layout::horizontal([Constraint::Length(indent), Constraint::Fill(1)])
            .spacing(1 + u16::from(area.width > 30));
        for (place, (row, line)) in rows.iter().zip(area.rows()).enumerate() {
            let [label, value] = columns.areas(line);
            let is_focused = place == self.menu.focus;
            Span::styled(row.label.get(), ui.style(Ink::Quiet)).render(label, buffer);
            Themed(&Chooser { value: &row.shown, is_focused, place }, ui).render(value, buffer);
            let is_next = place == (self.menu.focus + 1) % rows.len() && !is_focused;
            if is_next && text::width(&row.shown) + 10 <= value.width {
                Span::styled("(Tab)", ui.style(Ink::Quiet)).into_right_aligned_line().render(value, buffer);
            }
        }
    }
}
