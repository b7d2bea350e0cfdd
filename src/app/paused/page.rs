//! The page on which a paused game is chosen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::list::{self, PausedGame};
use crate::app::arcade::Arcade;
use crate::app::flow::Flow;
use crate::engine::PageInfo;
use crate::text::locale::{games, menu, paused as t, tr};
use crate::ui::scenery::Landscape;
use crate::ui::{Heading, Ink, Input, Key, Keys, Panel, Prose, Target, Ui};
use crate::{text, ui};

/// A game has a line for its title and one for its state.
const ROWS_EACH: u16 = 2;

pub struct PausedPage {
    games: Vec<PausedGame>,
    chosen: usize,
}

#[derive(Clone, Copy)]
enum Press {
    Move(isize),
    Play,
}

impl PausedPage {
    pub fn new(arcade: &Arcade) -> Self {
        Self { games: list::all(arcade), chosen: 0 }
    }

    fn keys(&self) -> Keys<Press> {
        let mut keys = Keys::new();
        if !self.games.is_empty() {
            keys.group([(Key::Up, Press::Move(-1)), (Key::Down, Press::Move(1))], menu::CHOOSE)
                .or([Key::Char('k'), Key::Char('j')]);
            keys.bind(Key::Enter, games::GO_ON, Press::Play).or([Key::Char(' ')]);
        }
        keys
    }
}

/// Draws as many games as fit, with the chosen one among them, and returns where each is.
fn draw_list(
    games: &[PausedGame],
    chosen: Option<usize>,
    area: Rect,
    buffer: &mut Buffer,
    ui: &Ui,
) -> Vec<(usize, Rect)> {
    let has_gaps = games.len() * usize::from(ROWS_EACH + 1) <= usize::from(area.height + 1);
    let pitch = ROWS_EACH + u16::from(has_gaps);
    let fitting = usize::from((area.height + u16::from(has_gaps)) / pitch);
    let first = chosen.map_or(0, |chosen| (chosen + 1).saturating_sub(fitting));
    let mut places = Vec::new();
    for ((index, game), line) in
        games.iter().enumerate().skip(first).take(fitting).zip(area.rows().step_by(pitch.into()))
    {
        let place = Rect { height: ROWS_EACH, ..line };
        let (mark, title, state) = if chosen == Some(index) {
            buffer.set_style(place, ui.filled(Ink::Gold));
            ('▸', ui.filled(Ink::Gold), ui.filled(Ink::Gold))
        } else {
            (' ', ui.bold(Ink::Text), ui.style(Ink::Quiet))
        };
        let lines = [(format!("{mark} {}", game.title), title), (format!("  {}", game.state), state)];
        for ((words, style), row) in lines.into_iter().zip(place.rows()) {
            Span::styled(text::fit(&words, row.width), style).render(row, buffer);
        }
        places.push((index, place));
    }
    places
}

/// The first few, for the menu.
pub fn preview(area: Rect, buffer: &mut Buffer, ui: &Ui, arcade: &Arcade) {
    let games = list::all(arcade);
    let hidden = games.len() - draw_list(&games, None, area.inner(Margin::new(0, 1)), buffer, ui).len();
    if let Some(last_row) = area.rows().next_back().filter(|_| hidden > 0) {
        Span::styled(format!("  {}", tr!(t::MORE, count = hidden)), ui.style(Ink::Quiet))
            .render(last_row, buffer);
    }
}

impl PausedPage {
    pub fn info(&self) -> PageInfo {
        let mut heading = Heading::titled(t::TITLE);
        if !self.games.is_empty() {
            heading.status = format!("{}/{}", self.chosen + 1, self.games.len());
        }
        PageInfo { heading, help: t::HELP.to_string(), hints: self.keys().hints(), ..PageInfo::default() }
    }

    pub fn input(&mut self, input: &Input) -> Flow {
        match (self.keys().action(input), input) {
            (Some(Press::Move(by)), _) => self.chosen = ui::step(self.chosen, by, self.games.len()),
            (None, &Input::Click(Target::Item(index))) if index != self.chosen => self.chosen = index,
            (Some(Press::Play), _) | (None, Input::Click(Target::Item(_))) => {
                return Flow::Play(Box::new(self.games.remove(self.chosen).launch));
            }
            (None, _) => {}
        }
        Flow::Stay
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        ui.backdrop("paused", area, buffer, |pen| Landscape::usual(ui.palette).paint(pen, area.into(), 0.8));
        let height = self.games.len().clamp(1, 100) as u16 * (ROWS_EACH + 1) + 1;
        let panel = ui::middle(area, 68, height);
        Panel { title: "", ink: Ink::Gold, ui }.render(panel, buffer);
        let inside = Panel::inner(panel);
        if self.games.is_empty() {
            Prose(t::NONE.get(), ui.style(Ink::Text)).render(inside, buffer);
        }
        for (index, place) in draw_list(&self.games, Some(self.chosen), inside, buffer, ui) {
            ui.on_click(place, Target::Item(index));
        }
    }
}
