//! The score as a broadcast has it: a row for each side, under the headings of its sets, games and points.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Widget};

use super::mode;
use crate::engine::Round;
use crate::games::tennis::rules::score::{Side, Won};
use crate::games::tennis::rules::state::{Match, Set};
use crate::games::tennis::view::pictures::{BALL, INKS};
use crate::paint::motion::ease_out;
use crate::paint::{Bounds, Lettering, Pen, Picture, Rgb};
use crate::text;
use crate::text::locale::{tennis as t, tr};
use crate::ui::{Fill, Headline, Ink, Key, Prose, Target, Themed, Ui};

const ROLL_MS: u32 = 260;

/// What the board's digits say, by side.
#[derive(Clone, PartialEq)]
pub struct Digits {
    games: [String; 2],
    points: [String; 2],
}

impl Digits {
    pub fn of(game: &Match) -> Self {
        Self { games: game.score.games.map(|games| games.to_string()), points: game.score.points_shown() }
    }
}

/// The last change, for the digits to roll from.
pub struct Change {
    pub at: Duration,
    pub from: Digits,
    pub won: Option<Won>,
}

pub struct Rows<'a> {
    pub round: &'a Round<Match>,
    pub change: Option<&'a Change>,
}

/// Digits in a window, through which the old ones roll up and out.
struct Drum<'a> {
    now: &'a str,
    before: Option<&'a str>,
    progress: f32,
    colour: Rgb,
    lettering: Option<Lettering>,
}

impl Widget for Drum<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let before = self.before.filter(|&before| before != self.now && self.progress < 1.0);
        let (Some(size), Some(before)) = (self.lettering, before) else {
            return Headline::new(self.now, self.colour).sized(self.lettering).render(area, buffer);
        };
        let height = Bounds::from(area).height;
        let risen = (height * ease_out(self.progress)).round();
        let picture = Picture::new(|pen: Pen| {
            size.write(pen.at((0.0, -risen)), before, area, self.colour);
            size.write(pen.at((0.0, height - risen)), self.now, area, self.colour);
        });
        picture.render(area, buffer);
    }
}

impl Rows<'_> {
    /// Its letters are lower than those of the `score`, and keep clear of the server's ball.
    fn name(&self, side: Side, score: Option<Lettering>, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let game = self.round.state();
        let teams = self.round.setup().teams.each_ref().map(ToString::to_string);
        let [name, under] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)])
            .areas(area.inner(Margin::new(1, 0)));
        let room = Size::new(name.width.saturating_sub(area.height / 2 + 2), name.height.saturating_sub(1));
        let most_rows = score.map_or(0, Lettering::capital_rows).saturating_sub(1);
        let lettering = Lettering::sizes(&teams.concat()).find(|size| {
            size.capital_rows() <= most_rows
                && size.rows() <= room.height
                && teams.iter().all(|team| size.columns(team) <= room.width)
        });
        let is_left = mode::ends(self.round)[0] == side;
        let (key, end) = if is_left { (Key::Left, t::LEFT_END) } else { (Key::Right, t::RIGHT_END) };
        let label = if lettering.is_some() { teams[side].as_str() } else { end.get() };
        let mut line = Line::from(Span::styled(format!(" {key} {label} "), ui.filled(INKS[side])));
        let is_serving = game.score.server() == side && game.winner().is_none();
        if is_serving {
            line.push_span(Span::styled(format!(" ● {}", t::IS_SERVING), ui.bold(Ink::Text)));
        }
        line.render(under, buffer);
        match lettering {
            Some(size) => {
                let place = Rect { width: size.columns(&teams[side]), ..name };
                Headline::new(&teams[side], ui.palette.text).sized(lettering).render(place, buffer);
            }
            None => {
                let width = text::width(&teams[side]).min(name.width);
                let rows = (text::wrap(&teams[side], width).len() as u16).min(name.height);
                let place = Rect::new(name.x, name.bottom() - rows, width, rows);
                Prose(&teams[side], ui.bold(Ink::Text)).render(place, buffer);
            }
        }
        if is_serving && area.height >= 9 {
            let corner = Bounds::from(area);
            let radius = corner.height / 10.0;
            let middle = (corner.right() - radius - 2.0, corner.bottom() - radius - 1.0);
            Picture::new(|pen: Pen| pen.disc(middle, radius, ui.palette.either(BALL, ui.palette.good)))
                .render(area, buffer);
        }
    }

    fn finished_set(
        set: Set,
        side: Side,
        lettering: Option<Lettering>,
        area: Rect,
        buffer: &mut Buffer,
        ui: &Ui,
    ) {
        let has_won = set.winner() == side;
        let colour = if has_won { ui.palette.text } else { ui.palette.quiet };
        Headline::new(&set.games[side].to_string(), colour).sized(lettering).render(area, buffer);
        if let Some(points) = set.tiebreak.filter(|_| !has_won && !set.is_match_tiebreak) {
            Line::styled(format!("({points})"), ui.style(Ink::Quiet)).right_aligned().render(area, buffer);
        }
    }
}

impl Widget for Themed<'_, Rows<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(rows, ui) = self;
        let game = rows.round.state();
        let gap = u16::from(area.height >= 13);
        let height = (area.height - 1 - gap) / 2;
        let [headings, upper, _, lower] = Layout::vertical([1, height, gap, height]).areas(area);

        let digits = Digits::of(game);
        let widest = |numbers: &[String]| "8".repeat(numbers.iter().map(String::len).max().unwrap_or(1));
        let points_width = (area.width / 4).min(height * 3 + 2).max(8);
        let games_width = (points_width * 3 / 5).max(7);
        let set_width = (area.width * 3 / 10 / game.sets.len().max(1) as u16).clamp(5, games_width);
        let room_for_sets = (area.width.saturating_sub(points_width + games_width + 18) / set_width).into();
        let first_set = game.sets.len().saturating_sub(room_for_sets);
        let sets = &game.sets[first_set..];
        let mut widths = vec![Constraint::Fill(1)];
        widths.extend(sets.iter().map(|_| Constraint::Length(set_width)));
        widths.extend([games_width, points_width].map(Constraint::Length));
        let columns = Layout::horizontal(widths);
        let fitting =
            |sample: &str, width: u16, height| Lettering::growing(sample, Size::new(width - 2, height));
        let points_size =
            fitting(&format!("{:8>2}", widest(&digits.points)), points_width, height.saturating_sub(1));
        let games_size = fitting(&widest(&digits.games), games_width, points_size.map_or(0, Lettering::rows));
        let counts: Vec<_> = sets.iter().flat_map(|set| set.games).map(|games| games.to_string()).collect();
        let set_size = fitting(&widest(&counts), set_width, games_size.map_or(0, Lettering::rows));

        let mut names: Vec<_> =
            (first_set + 1..=game.sets.len()).map(|number| tr!(t::headings::SET, number)).collect();
        names.push(t::headings::GAMES.to_string());
        let is_tiebreak = game.score.stage.is_tiebreak() && points_width > 11;
        names.push(if is_tiebreak { t::headings::TIEBREAK } else { t::headings::POINTS }.to_string());
        Fill(ui.palette.bar).render(headings, buffer);
        if first_set > 0 {
            let unseen: Vec<_> = game.sets[..first_set].iter().map(Set::to_string).collect();
            let place = columns.split(headings)[0].inner(Margin::new(1, 0));
            let words = tr!(t::headings::EARLIER, sets = unseen.join(" "));
            Span::styled(text::fit(&words, place.width), ui.bold(Ink::Text)).render(place, buffer);
        }
        for (name, &place) in names.iter().zip(&columns.split(headings)[1..]) {
            Prose(name, ui.bold(Ink::Text)).render(place, buffer);
        }

        let progress = ui.clock.progress(rows.change.map(|change| change.at), 0, ROLL_MS);
        let before = rows.change.map(|change| &change.from);
        for (side, row) in Side::BOTH.into_iter().zip([upper, lower]) {
            let places = columns.split(row);
            let [name, ref set_places @ .., games, points] = places[..] else { continue };
            Fill(ui.palette.panel).render(row, buffer);
            rows.name(side, games_size, name, buffer, ui);
            for (&set, &place) in sets.iter().zip(set_places) {
                Rows::finished_set(set, side, set_size, place, buffer, ui);
            }
            Fill(ui.palette.raised).render(games, buffer);
            if !game.score.stage.is_match_tiebreak() {
                let before = before.map(|before| before.games[side].as_str());
                Drum {
                    now: &digits.games[side],
                    before,
                    progress,
                    colour: ui.palette.text,
                    lettering: games_size,
                }
                .render(games, buffer);
            }
            let mut colour = ui.palette.colour(INKS[side]);
            if !ui.medium.is_bare() {
                Fill(colour).render(points, buffer);
                colour = ui.palette.panel;
            }
            let before = before.map(|before| before.points[side].as_str());
            Drum { now: &digits.points[side], before, progress, colour, lettering: points_size }
                .render(points, buffer);
            if ui.medium.is_bare() {
                // With no colours behind them, the columns would run together.
                for &place in &places[1..] {
                    Block::new()
                        .borders(Borders::LEFT)
                        .style(ui.style(Ink::Text))
                        .render(Rect { width: 1, ..place }, buffer);
                }
            }
            let key = if mode::ends(rows.round)[0] == side { Key::Left } else { Key::Right };
            ui.on_click(row, Target::Key(key));
        }
    }
}
