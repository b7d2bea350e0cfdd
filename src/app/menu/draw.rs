//! The menu's picture: the list, beside a lit cabinet that shows the chosen game.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect, Size};
use ratatui::text::{Span, Text};
use ratatui::widgets::Widget;

use super::destination::Destination;
use super::list::MenuList;
use super::state::Menu;
use crate::app::arcade::Arcade;
use crate::app::items::Item;
use crate::app::launch::Launch;
use crate::app::{challenge, daily, hosting, paused, stats};
use crate::engine::ScoreTable;
use crate::engine::options::Row;
use crate::paint::{Lettering, Pen, Picture, Rgb};
use crate::text;
use crate::text::locale::{self, menu as t, paused as paused_words, tr};
use crate::ui::scenery::Landscape;
use crate::ui::{self, Chooser, Headline, Ink, Notice, Panel, Prose, Themed, Ui};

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
        let left_width = if is_roomy { area.width / 4 + 14 } else { 23 };
        let [left, right] = Layout::horizontal([Constraint::Length(left_width), Constraint::Max(110)])
            .flex(Flex::SpaceEvenly)
            .spacing(u16::from(is_roomy))
            .areas(area);
        let list = MenuList { menu: picture.menu, arcade: picture.arcade };
        let spare = area.height.saturating_sub(list.least_height()).max(1);
        let logo_rows = if is_roomy { spare.min(area.height / 4 + 2) } else { 1 };
        let [top, below] = Layout::vertical([Constraint::Length(logo_rows), Constraint::Fill(1)]).areas(left);
        logo(top, buffer, ui);
        Themed(&list, ui).render(below, buffer);
        picture.cabinet(right, buffer, ui);
    }
}

/// What the cabinet says under its screen: what the line leads to, and how the player stands there.
struct Caption {
    line: locale::Text,
    record: Notice,
}

fn own_words(screen: Rect, buffer: &mut Buffer, ui: &Ui) -> Caption {
    let area = ui::middle(screen.inner(Margin::new(1, 0)), 60, 12);
    let example = Text::styled(t::OWN_WORDS_EXAMPLE.get(), ui.bold(Ink::Gold));
    let example_rows = if area.height > 9 && example.width() <= area.width.into() { 3 } else { 0 };
    let [how, below] = Layout::vertical([Constraint::Fill(1), Constraint::Length(example_rows)]).areas(area);
    Prose(t::OWN_WORDS_HOW.get(), ui.style(Ink::Text)).render(how, buffer);
    let place = ui::middle(below, example.width() as u16, example_rows);
    example.render(place, buffer);
    Caption { line: t::OWN_WORDS_BLURB, record: Notice::default() }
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
    fn cabinet(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let Self { menu, arcade } = *self;
        let title = menu.chosen.title();
        let rows = menu.rows(arcade);
        let area = area.inner(Margin::new(0, (area.height > 26).into()));
        let is_large = area.height >= 36;
        Panel { title: if is_large { "" } else { &title }, ink: Ink::Gold, ui }.render(area, buffer);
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
            Headline::new(&title.to_uppercase(), ui.palette.gold).render(marquee, buffer);
            screen = rest;
        }
        let screen = if screen.height >= 4 { screen } else { Rect::ZERO };
        let Caption { line, record } = match (menu.launch_of(menu.chosen, arcade), menu.chosen) {
            (Some(launch), _) => self.game(&launch, screen, buffer, ui),
            (None, Destination::Item(item)) => self.item(item, screen, buffer, ui),
            (None, _) => own_words(screen, buffer, ui),
        };
        Prose(line.get(), ui.style(Ink::Text)).render(explanation.inner(Margin::new(1, 0)), buffer);
        self.options(&rows, options, buffer, ui);
        if has_notice {
            Themed(&menu.notice, ui).render(foot.inner(Margin::new(1, 0)), buffer);
        } else if let Some(last) = foot.rows().next_back() {
            Prose(&text::fit(&record.text, last.width), ui.style(record.ink)).render(last, buffer);
        }
    }

    fn game(&self, launch: &Launch, screen: Rect, buffer: &mut Buffer, ui: &Ui) -> Caption {
        let Launch { game, mode, options, .. } = launch;
        let context = &self.arcade.context;
        let summary = mode.menu_summary(options.as_ref(), context.saved());
        let scores = context.saved().high_scores(game.info().group);
        if summary.shows_high_scores && !scores.best.is_empty() {
            let table = ui::middle(screen.inner(Margin::new(1, 0)), 40, 11);
            Themed(&ScoreTable { scores: &scores, own: None }, ui).render(table, buffer);
        } else if !screen.is_empty() {
            (game.info().preview)(options.as_ref(), &mode.info, screen, buffer, ui);
        }
        let waiting = launch.paused_game(&context.store).filter(|paused| paused.waits);
        let state = waiting.and_then(|waiting| paused::describe(waiting, self.arcade));
        let record = match state.map(|state| tr!(paused_words::GO_ON, state)).or(summary.progress) {
            Some(progress) => Notice::new(progress, Ink::Gold),
            None => Notice::new(stats::record(context.store.totals(game.info().group)), Ink::Quiet),
        };
        Caption { line: summary.explanation, record }
    }

    fn item(&self, item: Item, screen: Rect, buffer: &mut Buffer, ui: &Ui) -> Caption {
        let mut record = Notice::default();
        match item {
            Item::Game(_) => {}
            Item::Daily => {
                daily::calendar(self.arcade.context.today(), screen, buffer, ui);
                record = Notice::new(daily::streak_line(self.arcade), Ink::Quiet);
            }
            Item::Stats => stats::podium(screen, buffer, ui),
            Item::Paused => paused::preview(screen, buffer, ui, self.arcade),
            Item::Challenge => challenge::preview(screen, buffer, ui),
            Item::Host => hosting::preview(screen, buffer, ui),
        }
        if matches!(item, Item::Challenge | Item::Host) {
            record = Notice::new(t::AT_ONE_KEYBOARD, Ink::Quiet);
        }
        Caption { line: item.blurb(), record }
    }

    fn options(&self, rows: &[Row], area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let area = ui::middle(area.inner(Margin::new((area.width > 30).into(), 0)), 40, area.height);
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
