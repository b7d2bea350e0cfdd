//! The page on which a room's game is chosen. Nothing listens yet.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::widgets::Widget;

use crate::app::flow::Flow;
use crate::app::invitation::Invitation;
use crate::engine::PageInfo;
use crate::games::CONTESTS;
use crate::paint::{Athlete, Bounds, Kit, Pen, Picture, Rgb};
use crate::text::locale::room as t;
use crate::ui::scenery::Landscape;
use crate::ui::{self, Heading, Ink, Input, Key, Keys, Panel, Prose, Target, Ui};

#[derive(Default)]
pub struct ChooserPage {
    chosen: usize,
}

#[derive(Clone, Copy)]
enum Action {
    Move(isize),
    Open(usize),
}

impl ChooserPage {
    fn keys(&self) -> Keys<Action> {
        let mut keys = Keys::new();
        keys.group([(Key::Up, Action::Move(-1)), (Key::Down, Action::Move(1))], t::CHOOSE);
        keys.bind(Key::Enter, t::OPEN, Action::Open(self.chosen));
        keys.group(
            ('1'..).zip(0..CONTESTS.len()).map(|(digit, place)| (Key::Char(digit), Action::Open(place))),
            t::OPEN,
        )
        .help_only();
        keys
    }

    pub fn info(&self) -> PageInfo {
        PageInfo {
            heading: Heading::titled(t::TITLE),
            help: t::HELP.to_string(),
            hints: self.keys().hints(),
            ..PageInfo::default()
        }
    }

    pub fn input(&mut self, input: &Input) -> Flow {
        let clicked =
            if let Input::Click(Target::Item(place)) = *input { Some(Action::Open(place)) } else { None };
        match clicked.or(self.keys().action(input)) {
            Some(Action::Open(place)) => return Flow::Host(Box::new(Invitation::to(CONTESTS[place]))),
            Some(Action::Move(by)) => self.chosen = ui::step(self.chosen, by, CONTESTS.len()),
            None => {}
        }
        Flow::Stay
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        ui.backdrop("lobby", area, buffer, |pen| Landscape::usual(ui.palette).paint(pen, area.into(), 0.7));
        let size = Size::new(64, 5 * CONTESTS.len() as u16);
        let places = Layout::vertical(vec![Constraint::Fill(1); CONTESTS.len()]).split(ui::middle(
            area,
            size.width,
            size.height,
        ));
        for (index, (contest, &place)) in CONTESTS.iter().zip(places.iter()).enumerate() {
            let (mark, ink) = if index == self.chosen { ("▸ ", Ink::Gold) } else { ("", Ink::Quiet) };
            Panel { title: &format!("{mark}{} {}", index + 1, contest.title), ink, ui }.render(place, buffer);
            Prose(contest.about.get(), ui.style(Ink::Text)).render(Panel::inner(place), buffer);
            ui.on_click(place, Target::Item(index));
        }
    }
}

/// Some friends, for the menu.
pub fn preview(area: Rect, buffer: &mut Buffer, ui: &Ui) {
    let bounds = Bounds::from(area);
    ui.backdrop("friends", area, buffer, |pen| Landscape::usual(ui.palette).paint(pen, bounds, 0.7));
    let shirts = [ui.palette.good, ui.palette.gold, ui.palette.bad, ui.palette.accent];
    let picture = Picture::new(|pen: Pen| {
        for (place, shirt) in shirts.into_iter().enumerate() {
            let pen = pen
                .at(bounds.at(0.2 * (place + 1) as f32, 0.96))
                .scaled((bounds.height / 135.0).min(bounds.width / 280.0));
            Athlete::CHEERING.draw(
                if place < 2 { pen } else { pen.mirrored() },
                Kit { shirt, trousers: Rgb(232, 236, 250) },
            );
        }
    });
    picture.render(area, buffer);
}
