//! The picture of the club's page.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table, Tabs, Widget};

use super::board::Summary;
use super::club_page::{ClubPage, Opened, Tab};
use crate::calendar::{TypedDay, waking_date};
use crate::games::tennis::club::matches::{Kind, PastMatch};
use crate::games::tennis::club::tool;
use crate::games::tennis::rules::score::Side;
use crate::games::tennis::rules::state::{Match, Stop};
use crate::games::tennis::rules::wording;
use crate::text::locale::{club as t, tr};
use crate::ui::{Ink, Key, Notice, Panel, Prose, Target, Themed, Ui};
use crate::{text, ui};

pub struct ClubTables<'a> {
    pub page: &'a ClubPage,
    pub all: &'a [PastMatch],
    pub notice: &'a Notice,
}

/// The first row in view, such that the cursor's is too.
fn first_row(cursor: usize, rows: Rect) -> usize {
    (cursor + 1).saturating_sub(rows.height.into())
}

/// The winner's games come first.
fn score(game: &Match) -> String {
    let sets = game.seen_by(game.named_first());
    match game.stop {
        None if !game.has_ended() => format!("{sets} {}", t::UNFINISHED),
        Some(Stop::Retired(_)) => format!("{sets} {}", t::RETIRED),
        Some(Stop::Timed) => format!("{sets} {}", t::TIMED),
        Some(Stop::Walkover(_)) | None => sets,
    }
}

/// Of the list of matches.
#[derive(Clone, Copy)]
struct Widths {
    name: u16,
    score: u16,
    date: u16,
}

impl Widths {
    /// The score has the first call on the room, then the names, and the date last.
    fn fitting(matches: &[&PastMatch], width: u16) -> Self {
        let sides = matches.iter().flat_map(|past| &past.round.setup().teams);
        let name = sides.map(|team| text::width(&team.to_string())).max().unwrap_or(0);
        let score = matches.iter().map(|past| text::width(&score(past.round.state()))).max().unwrap_or(0);
        // What the two marks and the gaps leave.
        let room = width.saturating_sub(9);
        let date = if room >= score + 2 * name.min(16) + 10 { 10 } else { 0 };
        let name = name.min((room.saturating_sub(score + date) / 2).max(7));
        Self { name, score: room.saturating_sub(2 * name + date), date }
    }
}

impl ClubTables<'_> {
    fn title(&self) -> String {
        let filter = &self.page.filter;
        let mut title = match filter.since {
            _ if filter.are_withdrawn => tr!(t::THE_WITHDRAWN),
            None => tr!(t::EVER),
            Some(TypedDay::Today) => tr!(t::TONIGHT),
            Some(TypedDay::On(date)) => tr!(t::SINCE_DATE, date),
        };
        match filter.kind {
            Kind::Any => {}
            Kind::Singles => title += &format!(" · {}", t::SINGLES),
            Kind::Doubles => title += &format!(" · {}", t::DOUBLES),
        }
        title
    }

    fn note(&self) -> String {
        let page = self.page;
        if let Some(record) = page.filter.head_to_head(self.all, page.now) {
            return record;
        }
        let count = page.shown(self.all).len();
        match (&page.picked, &page.filter.player, page.tab) {
            (Some(name), ..) => tr!(t::PICK_ANOTHER, name),
            (None, Some(name), _) => tr!(t::MATCHES_OF, count, name),
            (None, None, _) => tr!(t::MATCH_COUNT, count),
        }
    }

    fn match_row(&self, past: &PastMatch, is_chosen: bool, widths: Widths, ui: &Ui) -> Row<'static> {
        let game = past.round.state();
        let teams = &past.round.setup().teams;
        let first = game.named_first();
        let score = text::fit(&score(game), widths.score).into_owned();
        let name = |side: Side| text::fit(&teams[side].to_string(), widths.name).into_owned();
        let has_won = game.winner().is_some();
        let style = |usual| if is_chosen { ui.filled(Ink::Gold) } else { usual };
        Row::new([
            Span::raw(if is_chosen { "▸" } else { "" }),
            Span::styled(
                if has_won {
                    "✓"
                } else if game.has_ended() {
                    "="
                } else {
                    ""
                },
                style(ui.bold(Ink::Good)),
            ),
            Span::styled(name(first), style(if has_won { ui.bold(Ink::Good) } else { ui.style(Ink::Text) })),
            Span::raw(name(first.other())),
            Span::styled(score, style(ui.bold(Ink::Text))),
            Span::styled(waking_date(past.filing.at).to_string(), style(ui.style(Ink::Quiet))),
        ])
        .style(style(ui.style(Ink::Text)))
    }

    fn matches(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let shown = self.page.shown(self.all);
        if shown.is_empty() {
            return Prose(t::NOTHING_HERE.get(), ui.style(Ink::Quiet)).render(area, buffer);
        }
        let first = first_row(self.page.cursor, area);
        let in_view: Vec<_> = shown.into_iter().skip(first).take(area.height.into()).collect();
        let widths = Widths::fitting(&in_view, area.width);
        let mut rows = Vec::new();
        for ((place, past), line) in (first..).zip(in_view).zip(area.rows()) {
            rows.push(self.match_row(past, place == self.page.cursor, widths, ui));
            ui.on_click(line, Target::Item(place));
        }
        Table::new(rows, [1, 1, widths.name + 1, widths.name + 1, widths.score, widths.date])
            .render(area, buffer);
    }

    fn standings(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let table = self.page.table(self.all);
        if table.is_empty() {
            return Prose(t::NOTHING_HERE.get(), ui.style(Ink::Quiet)).render(area, buffer);
        }
        let [_, body] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        let figures = if area.width >= 66 { [6, 5, 5, 6, 7, 9] } else { [0, 3, 4, 5, 0, 7] };
        let name_width = area.width.saturating_sub(figures.iter().sum::<u16>() + 11);
        let row = |place: String, [player, figures @ ..]: [String; 7]| {
            let player = text::fit(&player, name_width).into_owned();
            let mut cells = vec![Line::raw(place).right_aligned(), Line::raw(player)];
            cells.extend(figures.map(|figure| Line::raw(figure).right_aligned()));
            Row::new(cells)
        };
        let mut rows = Vec::new();
        for ((place, standing), line) in
            table.iter().enumerate().skip(first_row(self.page.cursor, body)).zip(body.rows())
        {
            let is_picked = self.page.picked.as_ref() == Some(&standing.player);
            let (mark, style) = match place {
                _ if place == self.page.cursor => ("▸", ui.filled(Ink::Gold)),
                _ if is_picked => ("●", ui.bold(Ink::Accent)),
                _ => ("", ui.style(Ink::Text)),
            };
            rows.push(row(format!("{mark}{}", place + 1), tool::cells(standing)).style(style));
            ui.on_click(line, Target::Item(place));
        }
        let widths =
            [Constraint::Length(4), Constraint::Fill(1)].into_iter().chain(figures.map(Constraint::Length));
        let header = row(String::new(), tool::headings()).style(ui.bold(Ink::Accent));
        Table::new(rows, widths).header(header).render(area, buffer);
    }

    fn lists(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let area = ui::middle(area, 100, area.height);
        Panel { title: &self.title(), ink: Ink::Gold, ui }.render(area, buffer);
        let gap = u16::from(area.height >= 20);
        let heights = [Constraint::Length(1 + gap), Constraint::Fill(1), Constraint::Length(1 + gap)];
        let [top, body, foot] = Layout::vertical(heights).areas(Panel::inner(area));
        let titles = [t::MATCHES_TITLE, t::STANDINGS_TITLE].map(|title| format!(" {title} "));
        let tabs =
            Tabs::new(titles).select(self.page.tab as usize).padding("", "").style(ui.style(Ink::Quiet));
        tabs.highlight_style(ui.filled(Ink::Accent)).render(top, buffer);
        Line::styled(Key::Tab.to_string(), ui.bold(Ink::Gold)).right_aligned().render(top, buffer);
        ui.on_click(top, Target::Key(Key::Tab));
        match self.page.tab {
            Tab::Matches => self.matches(body, buffer, ui),
            Tab::Standings => self.standings(body, buffer, ui),
        }
        let note = Notice::new(self.note(), Ink::Text);
        Themed(if self.notice.text.is_empty() { &note } else { self.notice }, ui).render(foot, buffer);
    }
}

impl Widget for Themed<'_, ClubTables<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(tables, ui) = self;
        match (&tables.page.opened, tables.page.chosen(tables.all)) {
            (Opened::Figures(story), Some(PastMatch { round, .. })) => {
                let summary = Summary { round, story, title: wording::result(round), notice: tables.notice };
                Themed(&summary, ui).render(area, buffer);
            }
            (Opened::Log(log), Some(past)) => log.draw(area, buffer, ui, &past.round),
            (Opened::Question, Some(past)) => {
                tables.lists(area, buffer, ui);
                let inside = ui::popup(t::WITHDRAW_TITLE.get(), Size::new(52, 6), area, buffer, ui);
                let question = tr!(t::WITHDRAW_QUESTION, result = wording::result(&past.round));
                Prose(&question, ui.style(Ink::Text)).render(inside, buffer);
            }
            _ => tables.lists(area, buffer, ui),
        }
    }
}
