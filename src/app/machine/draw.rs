//! A whole frame: the page with its heading and keys, and the help or a banner over it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout};
use ratatui::widgets::Widget;

use super::{App, help_keys};
use crate::app::banner;
use crate::app::state::State;
use crate::paint::{Clock, Medium};
use crate::text::locale::store;
use crate::ui::{Drawn, Help, Ink, KeyBar, Themed, TooSmall, Ui};

impl App {
    /// Draws the state as of the last `update`. The result says when the next frame is due.
    pub fn draw(&self, buffer: &mut Buffer) -> Drawn {
        let chosen = &self.arcade.ui;
        let medium = Medium { ascii: chosen.ascii || self.medium.ascii, ..self.medium };
        let clock = Clock::new(self.arcade.context.now, chosen.animation);
        let ui = Ui::new(chosen.theme, medium, clock, &self.backdrops);
        if let State::Hosting(page) = &self.state
            && let Some(due) = page.due
        {
            ui.clock.wake_at(due);
        }
        if self.too_small {
            Themed(&TooSmall, &ui).render(buffer.area, buffer);
        } else {
            self.draw_page(buffer, &ui);
        }
        if let Some(banner) = self.banner.as_ref().filter(|_| !self.too_small) {
            banner.draw(matches!(self.state, State::Game { .. }), buffer.area, buffer, &ui);
        } else if self.arcade.context.store.is_behind() {
            banner::corner(store::BEHIND.get(), Ink::Bad, buffer.area, buffer, &ui);
        }
        ui.finish(buffer)
    }

    fn draw_page(&self, buffer: &mut Buffer, ui: &Ui) {
        let page = self.page_info();
        let heights = [
            Constraint::Length((!page.heading.title.is_empty()).into()),
            Constraint::Fill(1),
            Constraint::Length(1),
        ];
        let [top, body, bottom] = Layout::vertical(heights).areas(buffer.area);
        self.state.draw(body, buffer, ui, &self.menu, &self.arcade);
        Themed(&page.heading, ui).render(top, buffer);
        let mut hints = self.page_hints(&page);
        if let Some(scroll) = self.help {
            let help = Help { paragraphs: page.help, hints, scroll };
            Themed(&help, ui).render(body, buffer);
            hints = help_keys().hints();
        }
        Themed(&KeyBar(hints), ui).render(bottom, buffer);
    }
}
