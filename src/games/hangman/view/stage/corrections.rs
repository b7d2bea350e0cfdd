//! What was typed, under the right word, with the letters that differ marked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::scene::Scene;
use crate::games::hangman::rules::comparison::Pair;
use crate::paint::{Bounds, Lettering, Picture};
use crate::text::locale::hangman as t;
use crate::ui::{Fill, Headline, Ink, Panel, Themed, Ui};
use crate::{text, ui};

pub struct Corrections<'a> {
    pub scene: &'a Scene<'a>,
    pub may_be_large: bool,
}

/// A letter of a line, and whether it is marked.
struct Sign<'a> {
    text: &'a str,
    /// The other line's letter in the same place, which the two leave room for.
    opposite: &'a str,
    is_marked: bool,
}

struct Row<'a> {
    signs: Vec<Sign<'a>>,
    is_right: bool,
}

impl Corrections<'_> {
    /// The right word, lined up with the last guess, and then the guesses from the last back.
    fn rows(&self) -> Vec<Row<'_>> {
        let last = self.scene.corrections.last().map(|pairs| (pairs, true));
        let lines = last.into_iter().chain(self.scene.corrections.iter().rev().map(|pairs| (pairs, false)));
        let mut rows = Vec::new();
        for (pairs, is_right) in lines {
            let mut signs = Vec::new();
            for &Pair { wanted, typed, differs } in pairs {
                let (text, opposite) = if is_right { (wanted, typed) } else { (typed, wanted) };
                let text = if text.is_empty() && differs && !is_right { "_" } else { text };
                signs.push(Sign { text, opposite, is_marked: differs });
            }
            if self.scene.is_right_to_left() {
                signs.reverse();
            }
            rows.push(Row { signs, is_right });
        }
        rows
    }
}

impl Sign<'_> {
    /// Letters that run from the right stand apart, so that no terminal turns them round.
    fn columns(&self, lettering: Option<Lettering>, is_spaced: bool) -> u16 {
        let width = |text: &str| lettering.map_or(text::width(text), |size| size.columns(text).max(2) + 1);
        width(self.text).max(width(self.opposite)) + u16::from(is_spaced)
    }
}

impl Widget for Themed<'_, Corrections<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(corrections, ui) = self;
        let rows = corrections.rows();
        let is_spaced = corrections.scene.is_right_to_left();
        let widest = |lettering| {
            let width =
                |row: &Row| row.signs.iter().map(|sign| sign.columns(lettering, is_spaced)).sum::<u16>();
            rows.iter().map(width).max().unwrap_or(0)
        };
        let has_border = area.height > 3;
        let room = if has_border { area.inner(Margin::new(2, 1)) } else { area };
        let all: String = rows.iter().flat_map(|row| &row.signs).map(|sign| sign.text).collect();
        let fits =
            |size: &Lettering| widest(Some(*size)) <= room.width && 2 * (size.rows() + 1) <= room.height;
        let lettering = Lettering::sizes(&all).find(fits).filter(|_| corrections.may_be_large);
        let pitch = lettering.map_or(1, |size| size.rows() + 1);

        let shown = (rows.len() as u16).min(room.height / pitch);
        let inside = ui::middle(
            area,
            widest(lettering).max(text::width(t::CORRECTIONS.get()) + 2).min(room.width),
            shown * pitch,
        );
        if has_border {
            let panel = inside.outer(Margin::new(2, 1));
            Panel { title: t::CORRECTIONS.get(), ink: Ink::Gold, ui }.render(panel, buffer);
            let foot = Rect { y: panel.bottom() - 1, height: 1, ..area };
            let earlier = in_one_line(&rows[shown.into()..], is_spaced, ui);
            let place = ui::middle(foot, earlier.width() as u16, 1);
            Fill(ui.palette.panel).render(place, buffer);
            earlier.render(place, buffer);
        } else {
            Fill(ui.palette.panel).render(inside, buffer);
        }
        let left = ui::middle(inside, widest(lettering), 1);
        for (row, top) in rows.iter().zip(inside.rows().step_by(pitch.into())) {
            let width: u16 = row.signs.iter().map(|sign| sign.columns(lettering, is_spaced)).sum();
            let mut x = if is_spaced { left.right().saturating_sub(width) } else { left.x };
            for sign in &row.signs {
                let columns = sign.columns(lettering, is_spaced);
                let place = Rect::new(x, top.y, columns - u16::from(is_spaced), pitch).intersection(inside);
                draw_sign(sign, row.is_right, lettering, place, buffer, ui);
                x += columns;
            }
        }
    }
}

/// The guesses that have no room for a row of their own.
fn in_one_line<'a>(rows: &[Row<'a>], is_spaced: bool, ui: &Ui) -> Line<'a> {
    let mut line = Line::default();
    for row in rows {
        line.push_span(" ");
        for sign in &row.signs {
            line.push_span(Span::styled(
                sign.text,
                if sign.is_marked { ui.bold(Ink::Bad).underlined() } else { ui.bold(Ink::Text) },
            ));
            line.extend(is_spaced.then_some(Span::raw(" ")));
        }
        line.push_span(" ");
    }
    line
}

/// A marked letter has a line under it, and so stands out by more than its colour.
fn draw_sign(
    sign: &Sign,
    is_right: bool,
    lettering: Option<Lettering>,
    place: Rect,
    buffer: &mut Buffer,
    ui: &Ui,
) {
    let ink = match (is_right, sign.is_marked) {
        (true, _) => Ink::Good,
        (false, true) => Ink::Bad,
        (false, false) => Ink::Text,
    };
    let is_underlined = sign.is_marked && !sign.text.is_empty();
    if lettering.is_none() {
        let style = if is_underlined { ui.filled(ink).underlined() } else { ui.bold(ink) };
        return Span::styled(sign.text, style).render(place, buffer);
    }
    let colour = ui.palette.colour(ink);
    let letter = Rect { height: place.height.saturating_sub(1), ..place };
    Headline::new(sign.text, colour).sized(lettering).render(letter, buffer);
    if is_underlined {
        let line = Bounds { height: 1.0, ..Rect { y: letter.bottom(), ..place }.into() };
        Picture::new(|pen| pen.block(line, colour)).render(place, buffer);
    }
}
