//! The teams and their scores side by side, with one or more of them lit.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::style::{Modifier, Style};
use ratatui::widgets::{Block, BorderType, Borders, Widget};

use crate::games::hangman::rules::teams;
use crate::paint::{Lettering, Rgb};
use crate::text;
use crate::ui::{Fill, Headline, Themed, Ui};

/// In the order of `teams::colour_of`: by evening, and by day.
const COLOURS: [(Rgb, Rgb); 6] = [
    (Rgb(255, 128, 140), Rgb(196, 30, 58)),
    (Rgb(120, 200, 255), Rgb(16, 90, 190)),
    (Rgb(70, 220, 170), Rgb(0, 118, 78)),
    (Rgb(255, 209, 102), Rgb(140, 100, 0)),
    (Rgb(206, 160, 255), Rgb(122, 52, 190)),
    (Rgb(255, 168, 96), Rgb(180, 70, 0)),
];

pub struct Banner<'a> {
    pub names: &'a [String],
    pub scores: &'a [u32],
    pub lit: &'a [usize],
}

/// A team that is named for a colour has it, and the others take those that are left.
pub fn colours(names: &[String], ui: &Ui) -> Vec<Rgb> {
    let mut left =
        (0..COLOURS.len()).filter(|&colour| !names.iter().any(|name| teams::colour_of(name) == Some(colour)));
    let mut colours = Vec::new();
    for name in names {
        let (evening, day) = COLOURS[teams::colour_of(name).or_else(|| left.next()).unwrap_or(0)];
        colours.push(ui.palette.either(evening, day));
    }
    colours
}

/// The largest size that will do for every one of some lines.
fn for_all(lines: &[String], room: Size) -> Option<Lettering> {
    let fits = |size: &Lettering| {
        size.rows() <= room.height && lines.iter().all(|line| size.columns(line) <= room.width)
    };
    Lettering::sizes(&lines.concat()).find(fits)
}

impl Widget for Themed<'_, Banner<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(&Banner { names, scores, lit }, ui) = self;
        Fill(ui.palette.bar).render(area, buffer);
        let places = Layout::horizontal(vec![Constraint::Fill(1); names.len()]).spacing(1).split(area);
        let capitals: Vec<_> = names.iter().map(|name| name.to_uppercase()).collect();
        let scores: Vec<_> = scores.iter().map(u32::to_string).collect();
        let colours = colours(names, ui);
        let Some(narrowest) = places.iter().min_by_key(|place| place.width) else { return };
        let margin = Margin::new(u16::from(area.height > 2), 0);
        let room = narrowest.inner(margin).as_size();
        // One long name must not shrink the others.
        let name_room = Size::new(room.width, room.height / 2);
        let can_be_large: Vec<_> =
            capitals.iter().filter(|name| Lettering::fitting(name, name_room).is_some()).cloned().collect();
        let name_size = if can_be_large.is_empty() { None } else { for_all(&can_be_large, name_room) };
        let name_rows = name_size.map_or(1, |size| size.line_rows().min(room.height / 2 + 1));
        let score_size = for_all(&scores, Size::new(room.width, room.height.saturating_sub(name_rows)));

        // With few teams, a name and its score are larger side by side.
        let widest: Vec<_> =
            capitals.iter().zip(&scores).map(|(name, score)| format!("{name} {score:8>3}")).collect();
        let line_size = for_all(&widest, Size::new(room.width, room.height.saturating_sub(2)))
            .filter(|size| size.rows() > score_size.map_or(1, Lettering::rows));

        for (team, &place) in places.iter().enumerate() {
            let is_lit = lit.contains(&team);
            // Where there is no colour, a slab of ink would swallow its letters.
            let is_filled = is_lit && !ui.medium.is_bare();
            let (behind, ink) =
                if is_filled { (colours[team], ui.palette.panel) } else { (ui.palette.panel, colours[team]) };
            Fill(behind).render(place, buffer);
            let mark = if is_lit { "▸" } else { "" };
            let inside = place.inner(margin);
            if area.height == 1 {
                let name =
                    text::fit(&names[team], place.width.saturating_sub(text::width(&scores[team]) + 2));
                Headline::new(&format!("{mark}{name} {}", scores[team]), ink)
                    .sized(None)
                    .render(place, buffer);
            } else if line_size.is_some() {
                Headline::new(&format!("{} {}", capitals[team], scores[team]), ink)
                    .sized(line_size)
                    .render(inside, buffer);
            } else {
                let [name, score] =
                    Layout::vertical([Constraint::Length(name_rows), Constraint::Fill(1)]).areas(inside);
                let name_size = name_size.filter(|_| can_be_large.contains(&capitals[team]));
                let words = if name_size.is_some() {
                    capitals[team].clone()
                } else {
                    format!("{mark}{}", capitals[team])
                };
                Headline::new(&words, ink).sized(name_size).render(name, buffer);
                Headline::new(&scores[team], ink).sized(score_size).render(score, buffer);
            }
            if is_lit && !is_filled && area.height > 2 {
                let sides = Block::new().borders(Borders::LEFT | Borders::RIGHT);
                sides
                    .border_type(BorderType::Double)
                    .border_style(Style::new().fg(ink.into()))
                    .render(place, buffer);
            } else if is_lit && !is_filled {
                buffer.set_style(place, Modifier::REVERSED);
            }
        }
    }
}
