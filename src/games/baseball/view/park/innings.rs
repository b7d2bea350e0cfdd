//! The park's scoreboard: a line for each inning.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table, Widget};

use super::pitch::{self, COUNTER_MS};
use super::scene::Scene;
use crate::games::baseball::rules::number::Call;
use crate::games::baseball::rules::{Board, wording};
use crate::paint::{Bounds, Lettering, Pen, Picture};
use crate::text;
use crate::text::locale::{baseball as t, tr};
use crate::ui::{Ink, Key, Panel, Target, Themed, Ui};

/// Large digits stand in two columns of this many innings.
const LARGE_LINES: u16 = 5;
/// What they need at the least, with the frame and a duel's names.
pub const LARGE_ROWS: u16 = 4 * LARGE_LINES + 3;

pub struct Scoreboard<'a> {
    pub scene: &'a Scene<'a>,
    pub is_large: bool,
}

/// One side's inning, as far as it is to be seen yet.
#[derive(Default)]
struct InningRow {
    digits: String,
    is_in_play: bool,
    call: Option<Call>,
    /// What stands in place of lamps: that there is nothing to light, or that the call has been erased.
    words: String,
}

impl InningRow {
    fn ink(&self) -> Ink {
        if self.is_in_play { Ink::Gold } else { Ink::Text }
    }

    /// The call as it is written on paper, in parts of their own colours.
    fn written(&self) -> Vec<(String, Ink)> {
        let Some(Call { balls, strikes }) = self.call else { return Vec::new() };
        let mut parts = Vec::new();
        if balls > 0 {
            parts.push((format!("{balls}B"), Ink::Good));
        }
        if strikes > 0 {
            parts.push((format!("{strikes}S"), Ink::Gold));
        }
        parts
    }

    fn is_nothing(&self) -> bool {
        self.call == Some(Call::default())
    }

    fn digits_line(&self, gap: &str, ui: &Ui) -> Span<'static> {
        let digits: Vec<_> = self.digits.chars().map(String::from).collect();
        Span::styled(digits.join(gap), ui.bold(self.ink()))
    }

    fn call_line(&self, ui: &Ui) -> Line<'static> {
        if self.is_nothing() {
            return Line::styled(self.words.clone(), ui.style(Ink::Quiet));
        }
        self.written().into_iter().map(|(part, ink)| Span::styled(part + " ", ui.bold(ink))).collect()
    }

    /// Only what is lit: a dark lamp would look like a blank to fill.
    fn lamps(&self, count: fn(Call) -> u8, ink: Ink, ui: &Ui) -> Line<'static> {
        Line::styled("●".repeat(self.call.map_or(0, count).into()), ui.style(ink))
    }
}

impl Scoreboard<'_> {
    /// The innings that `lines` have room for: the latest ones, unless the player has scrolled back.
    pub fn in_view(&self, lines: u16) -> Range<usize> {
        let round = self.scene.round;
        let lines = usize::from(lines);
        let mut last = self.scene.board().pitches.len() + usize::from(!round.is_over());
        let mut limit = usize::from(round.setup().max_guesses);
        if limit == 0 {
            limit = last.max(9);
        }
        last = last.min(limit);
        let first = last.saturating_sub(lines + self.scene.scroll.0);
        first..limit.min(first + lines)
    }

    fn entry(&self, board: &Board, inning: usize, delay: u32, ui: &Ui) -> InningRow {
        let scene = self.scene;
        let delay = if scene.is_between_friends() { 0 } else { delay };
        if let Some(pitch) = board.pitches.get(inning) {
            let is_moving = delay > 0 || std::ptr::eq(board, scene.last_board());
            let thrown = scene.thrown.filter(|_| is_moving && inning + 1 == board.pitches.len());
            if delay > 0 && !ui.clock.has_passed(thrown, delay + pitch::WIND_UP_MS) {
                return InningRow::default();
            }
            let call = pitch::lit(pitch.call, thrown, delay, &ui.clock);
            let digits = pitch.guess.to_string();
            if board.is_erased(inning) && !scene.round.is_over() {
                return InningRow {
                    digits,
                    call: Some(Call::default()),
                    words: "?".into(),
                    is_in_play: false,
                };
            }
            return InningRow {
                digits,
                is_in_play: false,
                call,
                words: wording::call(Call::default(), board),
            };
        }
        let is_waiting = scene.is_hiding && scene.typed.is_empty();
        let is_next = inning == board.pitches.len() && std::ptr::eq(board, scene.next_board());
        if !is_next || scene.round.is_over() || is_waiting {
            return InningRow::default();
        }
        match scene.asking {
            Some(asking) => {
                let call = Some(asking.answer).filter(|&call| call != Call::default());
                InningRow { digits: asking.guess.to_string(), is_in_play: true, call, ..InningRow::default() }
            }
            None => {
                let digits = format!("{:_<length$}", scene.typed_as_shown(), length = board.variant.length());
                InningRow { digits, is_in_play: true, ..InningRow::default() }
            }
        }
    }

    fn number(&self, inning: usize, ui: &Ui) -> Line<'static> {
        let is_now = inning == self.scene.next_board().pitches.len() && !self.scene.round.is_over();
        Line::styled((inning + 1).to_string(), if is_now { ui.bold(Ink::Gold) } else { ui.style(Ink::Quiet) })
            .right_aligned()
    }

    fn names(&self) -> [String; 2] {
        if self.scene.is_between_friends() {
            return [1, 2].map(|player| tr!(t::friends::PLAYER, player));
        }
        let hidden = self.scene.round.details().players;
        [tr!(t::YOU), hidden.map_or_else(|| tr!(t::COMPUTER), |hidden| tr!(t::COMPUTER_AFTER, hidden))]
    }

    fn table(&self, innings: Range<usize>, width: u16, ui: &Ui) -> Table<'static> {
        let state = self.scene.round.state();
        let length = state.first.variant.length() as u16;
        let boards = [Some((&state.first, 0)), state.second.as_ref().map(|second| (second, COUNTER_MS))];
        let has_lamps = state.second.is_none() && width >= 2 * length + 22;
        let sides = boards.iter().flatten().count() as u16;
        let call_width = ((width - 4) / sides).saturating_sub(length + 1).min(7);
        let mut rows = Vec::new();
        for inning in innings {
            let mut cells = vec![self.number(inning, ui)];
            for (board, delay) in boards.into_iter().flatten() {
                let entry = self.entry(board, inning, delay, ui);
                if has_lamps {
                    cells.push(entry.digits_line(" ", ui).into());
                    cells.push(entry.lamps(|call| call.balls, Ink::Good, ui));
                    cells.push(entry.lamps(|call| call.strikes, Ink::Gold, ui));
                    cells.push(entry.call_line(ui));
                } else {
                    let mut line = entry.call_line(ui);
                    if line.width() > call_width.into() && entry.is_nothing() {
                        line = Span::styled("0", ui.style(Ink::Quiet)).into();
                    } else if line.width() > call_width.into() {
                        line = entry
                            .written()
                            .into_iter()
                            .map(|(part, ink)| Span::styled(part, ui.bold(ink)))
                            .collect();
                    }
                    line.spans.splice(..0, [entry.digits_line("", ui), " ".into()]);
                    cells.push(line);
                }
            }
            rows.push(Row::new(cells));
        }
        let mut headings = vec![String::new()];
        let mut widths = vec![Constraint::Length(2)];
        if has_lamps {
            headings
                .extend([t::PITCH_HEADING, t::BALL_LAMP, t::STRIKE_LAMP].map(|heading| heading.to_string()));
            let strikes = text::width(t::STRIKE_LAMP.get()).max(4);
            widths.extend([2 * length, length.max(4), strikes.max(length)].map(Constraint::Length));
        } else if state.second.is_some() {
            headings.extend(self.names());
            widths.push(Constraint::Length(length + 1 + call_width));
        } else {
            headings.push(t::PITCH_HEADING.to_string());
        }
        widths.push(Constraint::Fill(1));
        let spacing = (width.saturating_sub(28) / 5).clamp(1, 3);
        Table::new(rows, widths)
            .column_spacing(spacing)
            .header(Row::new(headings).style(ui.style(Ink::Quiet)))
    }

    /// A duel has a column for each side. Otherwise the innings run on into the second.
    fn render_large(&self, innings: Range<usize>, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let state = self.scene.round.state();
        let columns: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).spacing(2).areas(area);
        let top = u16::from(state.second.is_some());
        let height = (area.height - top) / LARGE_LINES;
        let line_in =
            |column: Rect, line: usize| Rect { y: column.y + top + height * line as u16, height, ..column };
        let mut lines = Vec::new();
        for (place, inning) in innings.enumerate() {
            let (column, line) = (place / usize::from(LARGE_LINES), place % usize::from(LARGE_LINES));
            lines.push((inning, line_in(columns[column], line), self.entry(&state.first, inning, 0, ui)));
            if let Some(second) = &state.second {
                lines.push((inning, line_in(columns[1], line), self.entry(second, inning, COUNTER_MS, ui)));
            }
        }
        if state.second.is_some() {
            for (name, column) in self.names().into_iter().zip(columns) {
                Line::styled(name, ui.bold(Ink::Accent)).centered().render(column, buffer);
            }
        }
        let length = state.first.variant.length() as u16;
        let fits = |size: &Lettering| {
            sign_pitch(*size) * length + 21 <= columns[0].width && size.line_rows() <= height
        };
        let sizes = Lettering::ladder("0");
        let Some(&size) = sizes.iter().find(|size| fits(size)).or(sizes.last()) else { return };
        let picture = Picture::new(|pen: Pen| {
            for (_, line, entry) in &lines {
                paint_large_digits(pen, *line, entry, length, size, ui);
            }
        });
        picture.render(area, buffer);
        for (inning, line, entry) in lines {
            self.number(inning, ui).render(Rect::new(line.x, line.y + line.height / 2, 2, 1), buffer);
            let left = line.x + 5 + length * sign_pitch(size);
            render_large_call(
                &entry,
                Rect { x: left, width: line.right().saturating_sub(left), ..line },
                buffer,
                ui,
            );
        }
    }
}

fn sign_pitch(size: Lettering) -> u16 {
    size.columns("4") + 2
}

fn paint_large_digits(pen: Pen, line: Rect, entry: &InningRow, length: u16, size: Lettering, ui: &Ui) {
    let pitch = sign_pitch(size);
    for place in 0..length {
        let sign = Rect { x: line.x + 3 + place * pitch, width: pitch, ..line };
        match entry.digits.chars().nth(place.into()) {
            Some(digit @ ('0'..='9' | '?')) => {
                size.write(pen, &digit.to_string(), sign, ui.palette.colour(entry.ink()));
            }
            // An unlit bulb holds each place.
            _ => {
                let (x, y) = Bounds::from(sign).middle();
                let colour = if entry.is_in_play { ui.palette.gold } else { ui.palette.raised };
                pen.block(Bounds::new(x.floor() - 1.0, y.floor(), 2.0, 1.0), colour);
            }
        }
    }
}

/// Lamps, since a large `2S` reads as 25. Each has its letter on it.
fn render_large_call(entry: &InningRow, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let Some(Call { balls, strikes }) = entry.call else { return };
    if entry.is_nothing() {
        let row = Rect { y: area.y + area.height / 2, height: 1, ..area };
        return Span::styled(&entry.words, ui.bold(Ink::Quiet)).render(row, buffer);
    }
    let width = (area.width / u16::from(balls + strikes).max(4)).clamp(4, 6) - 1;
    let lamps = std::iter::repeat_n(("B", Ink::Good), balls.into());
    let lamps = lamps.chain(std::iter::repeat_n(("S", Ink::Gold), strikes.into()));
    for ((letter, ink), x) in lamps.zip((area.x..).step_by(usize::from(width) + 1)) {
        let middle = Rect::new(x + width / 2, area.y + area.height / 2, 1, 1);
        let paint = |pen: Pen| {
            pen.disc(Bounds::from(middle).middle(), f32::from(width) / 2.0, ui.palette.colour(ink))
        };
        Picture::new(paint).render(area, buffer);
        Span::styled(letter, ui.filled(ink)).render(middle.intersection(area), buffer);
    }
}

impl Widget for Themed<'_, Scoreboard<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(scoreboard, ui) = self;
        let setup = scoreboard.scene.round.setup();
        let played = scoreboard.scene.board().pitches.len();
        let title = match (scoreboard.scene.bag, setup.max_guesses) {
            (Some(count), _) if count + 16 > area.width.into() => tr!(t::run::BAG, count),
            (Some(count), _) => format!("{} {}", tr!(t::run::BAG, count), "●".repeat(count)),
            (None, 0) => tr!(t::INNINGS),
            (None, limit) => tr!(t::INNINGS_OF, played, limit),
        };
        let ink =
            scoreboard.scene.bag.map_or(Ink::Quiet, |count| if count <= 4 { Ink::Bad } else { Ink::Gold });
        Panel { title: &title, ink, ui }.render(area, buffer);
        let inside = Panel::inner(area);
        let lines = match (scoreboard.is_large, setup.duel) {
            (true, true) => LARGE_LINES,
            (true, false) => 2 * LARGE_LINES,
            (false, _) => inside.height - 1,
        };
        let innings = scoreboard.in_view(lines);
        if innings.start > 0 {
            let edge = Rect { y: area.y, height: 1, ..inside };
            Span::styled(" ↑ PgUp ", ui.bold(Ink::Gold)).into_right_aligned_line().render(edge, buffer);
            ui.on_click(edge, Target::Key(Key::PageUp));
        }
        if scoreboard.is_large {
            scoreboard.render_large(innings, inside, buffer, ui);
        } else {
            let inside = Rect { x: inside.x - 1, width: inside.width + 2, ..inside };
            scoreboard.table(innings, inside.width, ui).render(inside, buffer);
        }
    }
}
