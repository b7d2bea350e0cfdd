//! What stands between the pitcher and the batter: the number in play, and its call.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::pitch::{self, CAUGHT_MS, SHOWN_MS};
use super::scene::Scene;
use crate::games::baseball::rules::number::Call;
use crate::games::baseball::rules::{Outcome, wording};
use crate::paint::{Lettering, Rgb};
use crate::text::locale::baseball as t;
use crate::ui;
use crate::ui::{Fill, Glaze, Headline, Ink, Key, Target, Themed, Tile, Ui};

pub struct InPlay<'a>(pub &'a Scene<'a>);

struct Shown {
    digits: String,
    glaze: Glaze,
    call: Option<Call>,
}

impl InPlay<'_> {
    /// Says whether there was a call, and room for it in large letters.
    fn paint_call(&self, shown: &Shown, area: Rect, buffer: &mut Buffer, ui: &Ui) -> bool {
        let (words, ink) = match shown.call {
            Some(call) => (wording::call(call, self.0.board()).to_uppercase(), Ink::Text),
            None if shown.glaze == Glaze::GREEN => (t::STRIKE_OUT.to_string(), Ink::Gold),
            None => return false,
        };
        let room = Size::new(area.width.saturating_sub(4), area.height.saturating_sub(2));
        let Some(size) = Lettering::growing(&words, room) else { return false };
        let sign = ui::middle(area, size.columns(&words) + 4, size.line_rows() + 1);
        Fill(ui.palette.panel).render(sign, buffer);
        Headline::new(&words, ui.palette.colour(ink)).sized(Some(size)).render(sign, buffer);
        true
    }

    fn shown(&self, ui: &Ui) -> Shown {
        let scene = self.0;
        let plain = |digits: String| Shown { digits, glaze: Glaze::CREAM, call: None };
        let last = scene.last_board().pitches.last();
        let found = last.filter(|pitch| pitch.is_strike_out() || scene.round.details().secret.is_none());
        let secret = found.map(|pitch| pitch.guess).or(scene.round.details().secret);
        let answer = secret.map(String::from).unwrap_or_default();
        match (scene.outcome, scene.asking, last) {
            _ if scene.is_hiding || !scene.typed.is_empty() => plain(scene.typed_as_shown()),
            (Some(outcome), ..) if ui.clock.has_passed(scene.thrown, CAUGHT_MS) => {
                let glaze = match outcome {
                    Outcome::Won => Glaze::GREEN,
                    Outcome::Drawn => Glaze::GOLD,
                    Outcome::Lost => Glaze::RED,
                };
                Shown { glaze, ..plain(answer) }
            }
            (_, Some(asking), _) => Shown { call: Some(asking.answer), ..plain(asking.guess.to_string()) },
            (.., Some(pitch)) if !ui.clock.has_passed(scene.thrown, SHOWN_MS) => Shown {
                call: pitch::lit(pitch.call, scene.thrown, 0, &ui.clock),
                ..plain(pitch.guess.to_string())
            },
            _ => plain(String::new()),
        }
    }
}

/// A row of digits on tiles, with empty places up to `length`.
pub fn digits(number: &str, length: usize, glaze: Glaze, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let width = (area.width / length as u16 * 3 / 4).saturating_sub(2);
    let room =
        Size::new(width, (area.height.saturating_sub(1) - area.height / 6).min((width * 5 / 6).max(4)));
    let lettering = Lettering::growing("8", room);
    let size = lettering.map_or(Size::new(3, 2), |size| {
        Size::new(size.columns("8") + 2 + size.rows() / 3, size.line_rows() + 1 + size.rows() / 6)
    });
    let row = ui::middle(area, area.width, size.height);
    let places = Layout::horizontal(vec![size.width; length]).flex(Flex::Center).spacing(1).split(row);
    for (index, &place) in places.iter().enumerate() {
        let sign = number.get(index..=index).unwrap_or_default();
        let glaze = if sign.is_empty() {
            Glaze { face: Rgb(22, 84, 50), lip: Rgb(150, 210, 160), ..glaze }
        } else {
            glaze
        };
        Themed(&Tile { sign, glaze, lettering }, ui).render(place, buffer);
    }
}

impl Widget for Themed<'_, InPlay<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(in_play, ui) = self;
        let scene = in_play.0;
        let shown = in_play.shown(ui);
        // The call gets more rows only once the tiles have theirs.
        let call_rows = area.height.saturating_sub(10).clamp(1, 7);
        let [tiles, below] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(call_rows)]).areas(area);
        digits(&shown.digits, scene.board().variant.length(), shown.glaze, tiles, buffer, ui);
        if scene.asking.is_none() && !ui.medium.ascii && in_play.paint_call(&shown, below, buffer, ui) {
            return;
        }
        let lamps = ui::middle(below, below.width, 1);
        let mut signs = Vec::new();
        if let Some(call) = shown.call {
            for (name, key, lit, ink) in
                [(t::BALL_LAMP, 'b', call.balls, Ink::Good), (t::STRIKE_LAMP, 's', call.strikes, Ink::Gold)]
            {
                if lit > 0 || scene.asking.is_some() {
                    let style = if lit > 0 { ui.filled(ink) } else { ui.bold(ink) };
                    signs.push((
                        Span::styled(format!(" {name} {lit} {}", "● ".repeat(lit.into())), style),
                        Some(key),
                    ));
                }
            }
            if signs.is_empty() {
                signs.push((
                    Span::styled(format!(" {} ", wording::call(call, scene.board())), ui.bold(Ink::Text)),
                    None,
                ));
            }
        } else if shown.glaze == Glaze::GREEN {
            signs.push((Span::styled(format!(" {} ", t::STRIKE_OUT), ui.filled(Ink::Gold)), None));
        }
        let widths = signs.iter().map(|(sign, _)| sign.width() as u16);
        let places = Layout::horizontal(widths).flex(Flex::Center).spacing(2).split(lamps);
        for ((sign, key), &place) in signs.into_iter().zip(places.iter()) {
            Fill(ui.palette.panel).render(place, buffer);
            sign.render(place, buffer);
            if let Some(key) = key.filter(|_| scene.asking.is_some()) {
                ui.on_click(place, Target::Key(Key::Char(key)));
            }
        }
    }
}
