//! The menu, as a page: `state` takes its keys, and `draw` its picture.

mod draw;
mod dropped;
mod state;

pub use self::state::Menu;
use super::arcade::Arcade;
use super::page::{Flow, Page};
use crate::text::locale::menu as t;
use crate::ui::{Area, Canvas, Heading, Hint, Input};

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

    fn draw(&self, canvas: &mut Canvas, area: Area, arcade: &Arcade) {
        draw::menu(self, canvas, area, arcade);
    }

    fn is_typing(&self) -> bool {
        self.path.is_some()
    }
}
