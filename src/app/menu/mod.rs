//! The menu, as a page: `state` takes its keys, and `draw` its picture.

mod draw;

mod state;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use self::draw::MenuPicture;
pub use self::state::Menu;
use super::arcade::Arcade;
use super::page::{Flow, Page};
use crate::text::locale::menu as t;
use crate::ui::{Heading, Hint, Input, Themed, Ui};

impl Page for Menu {
    fn heading(&self, _: &Arcade) -> Heading {
        Heading::default()
    }

    fn help(&self, _: &Arcade) -> String {
        t::HELP.to_string()
    }

    fn hints(&self, _: &Arcade) -> Vec<Hint> {
        self.key_hints()
    }

    fn input(&mut self, input: &Input, arcade: &mut Arcade) -> Flow {
        self.take(input, arcade)
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, arcade: &Arcade) {
        Themed(&MenuPicture { menu: self, arcade }, ui).render(area, buffer);
    }
}
