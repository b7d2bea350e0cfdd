//! A crossroads: the map, the boss to come, and a card for each offer.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::bar::Bar;
use super::map::Map;
use super::standing::{Standing, paint_on_tile};
use crate::paint::{Lettering, Pen, Picture};
use crate::run::cast::Charm;
use crate::run::wording::{self, Described};
use crate::text;
use crate::ui::scenery::Landscape;
use crate::ui::{self, Headline, Ink, Notice, Panel, Prose, Target, Themed, Ui};

pub struct Cards<'a, C: Charm> {
    pub standing: &'a Standing<'a, C>,
    pub cursor: usize,
    pub since: Duration,
}

/// A card's picture with its name beside it, and its words beneath. The words have the first call on the room.
fn parts(inside: Rect, offers: &[Described]) -> [Rect; 3] {
    let needed =
        offers.iter().map(|offer| text::wrap(&offer.about, inside.width).len() as u16).max().unwrap_or(0);
    let spare = inside.height.saturating_sub(needed);
    let has_pictures = offers.iter().any(|offer| offer.picture.is_some());
    let rows = match spare {
        10.. if inside.width >= 40 => 8,
        4.. if inside.width >= 20 => 4,
        _ => 1,
    };
    let [head, words] = Layout::vertical([Constraint::Length(rows), Constraint::Fill(1)]).areas(inside);
    let picture_width = if has_pictures && rows > 1 { rows * 2 } else { 0 };
    let [picture, name] =
        Layout::horizontal([Constraint::Length(picture_width), Constraint::Fill(1)]).areas(head);
    [picture, name, words]
}

fn render_cards(offers: &[Described], cursor: usize, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let width = (area.width / offers.len().max(1) as u16).min(64);
    let places = ui::side_by_side(area, &vec![width; offers.len()], 0);
    for (index, (offer, &place)) in offers.iter().zip(&places).enumerate() {
        let ink = if index == cursor { Ink::Gold } else { Ink::Quiet };
        let title = if index == cursor { format!("▸ {}", index + 1) } else { (index + 1).to_string() };
        Panel { title: &title, ink, ui }.render(place, buffer);
        ui.on_click(place, Target::Item(index));
        let [picture, name, words] = parts(place.inner(Margin::new(1 + u16::from(width > 20), 1)), offers);
        if let Some(sprite) = offer.picture {
            Picture::new(|pen: Pen| paint_on_tile(sprite, pen, picture, None)).render(picture, buffer);
        }
        let room = Size::new(name.width.saturating_sub(2), name.height.min(6));
        let lettering = Lettering::fitting_all(offers.iter().map(|offer| offer.name.as_str()), room);
        let name = if offer.picture.is_some() { name } else { name.union(picture) };
        Headline::new(&offer.name, ui.palette.accent).sized(lettering).render(name, buffer);
        Prose(&offer.about, ui.style(Ink::Text)).render(words, buffer);
        if let Some(badge) = &offer.badge {
            let badge = Span::styled(format!(" {badge} "), ui.filled(Ink::Good));
            let edge = Rect { y: place.bottom() - 1, height: 1, ..place }.inner(Margin::new(1, 0));
            badge.into_centered_line().render(edge, buffer);
        }
    }
}

impl<C: Charm> Widget for Themed<'_, Cards<'_, C>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(&Cards { standing, cursor, since }, ui) = self;
        let journey = standing.journey;
        let offers: Vec<_> = journey.offers.iter().map(|&offer| wording::describe(offer, journey)).collect();
        let bar = Bar { standing, is_at_crossroads: true, opened: since, moved: since };
        let (top, rest) = bar.split(area);
        let spacious = u16::from(rest.height >= 26);
        let card_rows = if rest.height >= 21 {
            (rest.height * 2 / 5).clamp(10, 16)
        } else {
            rest.height.saturating_sub(5)
        };
        let heights = [
            Constraint::Fill(1),
            Constraint::Length(2 + spacious),
            Constraint::Length(card_rows),
            Constraint::Length(2 + spacious),
        ];
        let [map, boss, cards, notes] = Layout::vertical(heights).areas(rest);
        ui.backdrop("crossroads", rest, buffer, |pen| {
            let horizon = f32::from(map.height) / f32::from(rest.height) * 0.8;
            Landscape { sun: None, ..Landscape::usual(ui.palette) }.paint(pen, rest.into(), horizon.max(0.1));
        });
        Themed(&bar, ui).render(top, buffer);
        Themed(&Map { journey, since }, ui).render(map, buffer);
        let ink = if journey.is_boss(journey.done.len()) { Ink::Bad } else { Ink::Text };
        Themed(&Notice::new(wording::announcement(journey).unwrap_or_default(), ink), ui)
            .render(boss, buffer);
        render_cards(&offers, cursor, cards, buffer, ui);
        let chosen = offers.get(cursor).map(|offer| offer.notes.join(" ")).unwrap_or_default();
        Themed(&Notice::new(chosen, Ink::Good), ui).render(notes, buffer);
    }
}
