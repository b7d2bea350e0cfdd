//! The lobby: how to join, for the host to show, and who is in.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::room::state::{HOST, Room, Seat, SeatId};
use crate::text::locale::{room as t, tr};
use crate::ui::scenery::Landscape;
use crate::ui::{Headline, Ink, Panel, Prose, Themed, Ui};

/// How a guest gets in.
#[derive(Clone)]
pub struct Door {
    pub command: String,
    pub code: String,
    pub fingerprint: String,
    pub is_open: bool,
}

pub struct Lobby<'a> {
    pub room: &'a Room,
    pub own: SeatId,
    /// Only the host is shown it.
    pub door: Option<&'a Door>,
    /// The guest whom the host has picked out.
    pub cursor: Option<SeatId>,
}

fn render_door(door: &Door, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    if !door.is_open {
        return Prose(t::DOOR_IS_CLOSED.get(), ui.bold(Ink::Bad)).render(area, buffer);
    }
    let command_rows = if area.height >= 18 { area.height * 2 / 5 } else { 1 };
    let fingerprint_rows = if area.width < 52 { 2 } else { 1 };
    let heights = [
        Constraint::Length(1),
        Constraint::Length(command_rows),
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(fingerprint_rows),
    ];
    let [ask, command, label, code, fingerprint] = Layout::vertical(heights).areas(area);
    Prose(t::TYPE_THIS.get(), ui.style(Ink::Text)).render(ask, buffer);
    Headline::new(&door.command, ui.palette.accent).render(command, buffer);
    Prose(&tr!(t::THE_PASSWORD, code = door.code), ui.style(Ink::Text)).render(label, buffer);
    Headline::new(&door.code, ui.palette.gold).render(code, buffer);
    Prose(&door.fingerprint, ui.style(Ink::Quiet)).render(fingerprint, buffer);
}

impl Lobby<'_> {
    fn entry(&self, seat: &Seat, ui: &Ui) -> Line<'static> {
        let ink = match seat {
            Seat { is_here: false, .. } | Seat { only_watches: true, .. } => Ink::Quiet,
            _ if seat.id == self.own => Ink::Gold,
            _ => Ink::Text,
        };
        let (mark, style) =
            if self.cursor == Some(seat.id) { ("▸", ui.filled(Ink::Gold)) } else { (" ", ui.bold(ink)) };
        let note = match seat {
            Seat { is_here: false, .. } => t::AWAY.to_string(),
            Seat { only_watches: true, .. } => t::WATCHES.to_string(),
            Seat { wins: 1.., .. } => format!("★{}", seat.wins),
            _ => String::new(),
        };
        Line::from(vec![
            Span::styled(format!("{mark}{} ", seat.name), style),
            Span::styled(note, ui.style(Ink::Quiet)),
        ])
    }

    /// The page that the cursor is on, or else the latest to come.
    fn render_seats(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let seats = &self.room.seats;
        let widest = seats.iter().map(|seat| self.entry(seat, ui).width() as u16 + 2).max().unwrap_or(1);
        let columns = usize::from(area.width / widest).max(1);
        let room = (columns * usize::from(area.height)).max(1);
        let first = match seats.iter().position(|seat| self.cursor == Some(seat.id)) {
            Some(place) => place / room * room,
            None => seats.len().saturating_sub(room),
        };
        for (place, seat) in seats.iter().skip(first).take(room).enumerate() {
            let cell = Rect::new(
                area.x + (place % columns) as u16 * widest,
                area.y + (place / columns) as u16,
                widest,
                1,
            );
            self.entry(seat, ui).render(cell.intersection(area), buffer);
        }
    }
}

impl Widget for Themed<'_, Lobby<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(lobby, ui) = self;
        let room = lobby.room;
        ui.backdrop("lobby", area, buffer, |pen| Landscape::usual(ui.palette).paint(pen, area.into(), 0.7));
        let area = area.inner(Margin::new(area.width / 40, area.height / 20));
        let heights = [Constraint::Fill(1), Constraint::Length((area.height / 4).max(5))];
        let [above, below] = Layout::vertical(heights).areas(area);
        Panel { title: room.info.title.get(), ink: Ink::Gold, ui }.render(above, buffer);
        let inside = above.inner(Margin::new(1, 1));
        match lobby.door {
            Some(door) => render_door(door, inside, buffer, ui),
            None => {
                let [name, words] =
                    Layout::vertical([Constraint::Fill(1), Constraint::Length(5)]).areas(inside);
                let own = room.seat(lobby.own).map_or("", |seat| &seat.name);
                Headline::new(own, ui.palette.gold)
                    .render(name.inner(Margin::new(2, name.height / 6)), buffer);
                Prose(&format!("{}\n{}", room.info.about, t::WAITING), ui.style(Ink::Text))
                    .render(words, buffer);
            }
        }
        let count = room.guests().len();
        let title = match room.awaited {
            Some(awaited) => tr!(t::GUESTS_OF, count, awaited),
            None if count == 0 && lobby.own == HOST => tr!(t::NOBODY_YET),
            None => tr!(t::GUESTS, count),
        };
        Panel { title: &title, ink: Ink::Accent, ui }.render(below, buffer);
        lobby.render_seats(below.inner(Margin::new(1, 1)), buffer, ui);
    }
}
