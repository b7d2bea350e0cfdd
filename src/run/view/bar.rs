//! The bar over a run's round: the way so far, the score, the charms, and the boss that is being met.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::map;
use super::standing::{Standing, paint_on_tile};
use crate::paint::motion::{arch, ease_out, wobble};
use crate::paint::{Pen, Picture, Rgb};
use crate::run::cast::{Boss, Charm};
use crate::run::wording;
use crate::sound::Sound;
use crate::text::locale::{scores, tr};
use crate::text::{self, thousands};
use crate::ui::{Fill, Ink, Prose, Themed, Ui};

/// With pictures, for a charm's and its name or for a boss's.
const TALL: u16 = 6;
const CHARM_WIDTH: u16 = 10;
const BOSS_WIDTH: u16 = 14;

pub struct Bar<'a, C: Charm> {
    pub standing: &'a Standing<'a, C>,
    pub is_at_crossroads: bool,
    /// When the round came, and when it last changed.
    pub opened: Duration,
    pub moved: Duration,
}

impl<C: Charm> Bar<'_, C> {
    fn boss(&self) -> Option<&'static Boss<C>> {
        wording::boss_in_view(self.standing.journey, self.standing.is_over).filter(|_| !self.is_at_crossroads)
    }

    /// Its own part of an area, and the rest. It has pictures only where the game can spare the rows.
    pub fn split(&self, area: Rect) -> (Rect, Rect) {
        let has_charms = !self.is_at_crossroads && !self.standing.journey.charms.is_empty();
        // It grows by no more than the window does, so that the game never shrinks.
        let rows = match self.boss() {
            Some(_) => area.height.saturating_sub(16).clamp(2, TALL),
            None if has_charms => area.height.saturating_sub(38).clamp(1, TALL),
            None => 1,
        };
        Layout::vertical([Constraint::Length(rows), Constraint::Fill(1)]).areas(area).into()
    }

    /// The way, the score and what multiplies it, as far as there is room.
    fn figures(&self, room: u16, ui: &Ui) -> Line<'static> {
        let Standing { journey, is_over, health, times, .. } = *self.standing;
        let gained =
            journey.done.last().filter(|_| is_over && !journey.has_lost()).map_or(0, |step| step.points);
        let to_come =
            gained as f32 * (1.0 - ease_out(ui.clock.progress(Some(self.moved), 300, 800).max(0.0)));
        let score = thousands(journey.score.saturating_sub(to_come as u32) as usize);
        let mut line =
            Line::from(Span::styled(format!(" {}", tr!(scores::SCORE_LINE, score)), ui.bold(Ink::Gold)));
        if self.is_at_crossroads {
            line.push_span(Span::styled(format!("  {}", wording::health::<C>(health)), ui.bold(Ink::Bad)));
            return line;
        } else if times > 1 && !is_over {
            line.push_span(Span::styled(format!(" ×{times}"), ui.bold(Ink::Good)));
        }
        let way = map::in_signs(journey, wording::round_in_view(journey, is_over), ui);
        if line.width() + way.width() + 2 <= room.into() {
            line.spans.splice(..0, [vec![" ".into()], way.spans, vec![" ".into()]].concat());
        }
        line
    }

    fn name(&self, charm: C, ui: &Ui) -> Span<'static> {
        let style =
            if self.standing.acting.contains(&charm) { ui.filled(Ink::Gold) } else { ui.bold(Ink::Accent) };
        Span::styled(format!(" {} ", charm.card().name), style)
    }

    fn rule(&self, boss: &Boss<C>) -> String {
        let Standing { journey, is_over, .. } = *self.standing;
        wording::rule(boss, wording::round_in_view(journey, is_over), journey)
    }

    fn render_in_words(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let [first, second] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        let names: Line = self.standing.journey.charms.iter().map(|&charm| self.name(charm, ui)).collect();
        let figures = self.figures(area.width.saturating_sub(names.width() as u16), ui);
        names.right_aligned().render(first, buffer);
        figures.render(first, buffer);
        if let Some(boss) = self.boss() {
            let named = format!("{}: {}", boss.card.name, self.rule(boss));
            let words = if text::width(&named) <= second.width { named } else { self.rule(boss) };
            Prose(&words, ui.bold(Ink::Bad)).render(second, buffer);
        }
    }

    fn render_in_pictures(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let charms = &self.standing.journey.charms;
        let boss_width = if self.boss().is_some() { BOSS_WIDTH } else { 0 };
        // Where the charms' pictures would crowd the boss's rule, their names do.
        let shelf_width = charms.len() as u16 * CHARM_WIDTH;
        let has_shelf = area.width >= boss_width + shelf_width + 40;
        let widths = [
            Constraint::Length(boss_width),
            Constraint::Fill(1),
            Constraint::Length(if has_shelf { shelf_width } else { 0 }),
        ];
        let [portrait, middle, shelf] = Layout::horizontal(widths).areas(area);
        let [top, words, foot] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)])
                .areas(middle);
        if let Some(boss) = self.boss() {
            self.figures(top.width, ui).render(top, buffer);
            self.render_boss(boss, portrait, words.inner(Margin::new(1, 0)), buffer, ui);
        } else {
            self.figures(words.width, ui).render(Rect { y: words.y + 1, ..top }, buffer);
        }
        if !has_shelf {
            return charms.iter().map(|&charm| self.name(charm, ui)).collect::<Line>().render(foot, buffer);
        }
        for (&charm, x) in charms.iter().zip((shelf.x..).step_by(CHARM_WIDTH.into())) {
            let is_acting = self.standing.acting.contains(&charm);
            let hop =
                if is_acting { arch(ui.clock.progress(Some(self.moved), 0, 360).max(0.0)) } else { 0.0 };
            let tile = Rect::new(x + 1, area.y + 1, 8, 4);
            let paint = |pen: Pen| {
                paint_on_tile(
                    &charm.card().picture,
                    pen.at((0.0, -(2.0 * hop).round())),
                    tile,
                    is_acting.then_some(Rgb(150, 112, 40)),
                );
            };
            Picture::new(paint).render(area, buffer);
            Line::from(self.name(charm, ui)).centered().render(Rect::new(x, foot.y, CHARM_WIDTH, 1), buffer);
        }
    }

    /// The boss slides in, shakes at each move, and goes grey when it is beaten.
    fn render_boss(&self, boss: &Boss<C>, portrait: Rect, words: Rect, buffer: &mut Buffer, ui: &Ui) {
        let is_beaten = self.standing.is_over && !self.standing.journey.has_lost();
        let to_come = 1.0 - ease_out(ui.clock.progress(Some(self.opened), 0, 500));
        let shake = wobble(ui.clock.progress(Some(self.moved), 0, 400), 2.0) * 1.5;
        let paint = |pen: Pen| {
            let pen = pen.at(((shake - to_come * f32::from(BOSS_WIDTH)).round(), 0.0));
            boss.card.picture.paint_tinted(
                pen,
                portrait,
                |colour| if is_beaten { colour.grey() } else { colour },
            );
        };
        Picture::new(|pen: Pen| pen.block(portrait.into(), Rgb(74, 34, 66))).render(portrait, buffer);
        Picture::new(paint).render(portrait, buffer);
        let [_, name, rule] =
            Layout::vertical([Constraint::Length(1), Constraint::Length(1), Constraint::Fill(1)])
                .areas(words);
        let taunt = Span::styled(format!("  “{}”", boss.taunt), ui.style(Ink::Quiet));
        let mut line = Line::from(Span::styled(boss.card.name.get(), ui.bold(Ink::Bad)));
        if line.width() + taunt.width() <= name.width.into() {
            line.push_span(taunt);
        }
        line.render(name, buffer);
        let rule_words = self.rule(boss);
        for (line, row) in text::wrap(&rule_words, rule.width).into_iter().zip(rule.rows()) {
            Line::styled(line, ui.bold(Ink::Text)).render(row, buffer);
        }
    }
}

impl<C: Charm> Widget for Themed<'_, Bar<'_, C>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(bar, ui) = self;
        if !bar.standing.acting.is_empty() || bar.is_at_crossroads {
            ui.sound(Sound::Charm, Some(bar.moved), 0);
        }
        Fill(ui.palette.panel).render(area, buffer);
        if area.height < TALL {
            bar.render_in_words(area, buffer, ui)
        } else {
            bar.render_in_pictures(area, buffer, ui)
        }
    }
}
