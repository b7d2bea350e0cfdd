//! Opening a list: a browser to find it, and a preview in which a wrong guess is put right.

mod browser;
mod preview;
#[cfg(test)]
mod tests;

use std::any::Any;
use std::path::Path;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use self::browser::{Browser, Browsing};
use self::preview::{Preview, Previewing};
use super::options::Options;
use crate::engine::{Dialog, Step};
use crate::text::locale::opening as t;
use crate::text::{self, MAX_LINE_BYTES, dropped};
use crate::ui::scenery::Landscape;
use crate::ui::{self, Heading, Hint, Input, Themed, Ui};
use crate::words::formats;

pub struct Opening {
    options: Options,
    /// `None` if the list was dropped or pasted, so that there is none to go back to.
    browser: Option<Browser>,
    preview: Option<Preview>,
}

impl Opening {
    pub fn new(options: Options, pasted: Option<&str>) -> Self {
        let browser = if pasted.is_none() { Some(Browser::new(&options.library.files)) } else { None };
        let mut opening = Self { options, browser, preview: None };
        if let Some(pasted) = pasted {
            opening.take_paste(pasted);
        }
        opening
    }

    /// A dropped file comes as its path. Anything else of several words is a list.
    fn take_paste(&mut self, pasted: &str) {
        let pasted =
            pasted[..pasted.floor_char_boundary(MAX_LINE_BYTES)].replace("\r\n", "\n").replace('\r', "\n");
        let path = dropped::path(&pasted.lines().next().unwrap_or_default().replace(text::is_unsafe, ""));
        let is_one_line = !pasted.trim().contains('\n');
        let looks_like_path = path.is_absolute() || formats::could_be_list(&path);
        if (path.exists() && (is_one_line || looks_like_path)) || (is_one_line && looks_like_path) {
            return self.open(&path);
        }
        let mut options = self.options.clone();
        options.choose_pasted(&pasted);
        self.preview = Some(Preview::new(options));
    }

    fn open(&mut self, path: &Path) {
        let mut options = self.options.clone();
        options.choose_file(path);
        self.preview = Some(Preview::new(options));
    }
}

/// Whether a paste is words, and no part of a path.
fn is_list(pasted: &str) -> bool {
    pasted.trim().contains(['\n', '\r'])
        || (pasted.contains([',', ';', '\t']) && !pasted.contains(['/', '\\']))
}

impl Dialog for Opening {
    fn heading(&self) -> Heading {
        let detail = self.preview.as_ref().map(Preview::title).unwrap_or_default();
        Heading { title: t::TITLE.to_string(), detail, ..Heading::default() }
    }

    fn help(&self) -> String {
        t::HELP.to_string()
    }

    fn hints(&self) -> Vec<Hint> {
        self.preview.as_ref().map_or_else(Browser::hints, Preview::hints)
    }

    fn is_typing(&self) -> bool {
        self.preview.is_none()
    }

    fn input(&mut self, input: &Input) -> Step {
        if let Some(preview) = &mut self.preview {
            match preview.input(input) {
                Previewing::Stay => {}
                Previewing::Back if self.browser.is_some() => self.preview = None,
                Previewing::Back => return Step::Cancel,
                Previewing::Play(previewed) => {
                    return Step::Play(Box::new(move |entry| {
                        if let Some(options) = (entry as &mut dyn Any).downcast_mut::<Options>() {
                            options.choose_previewed(&previewed);
                        }
                    }));
                }
            }
        } else if let Input::Paste(pasted) = input
            && (is_list(pasted) || dropped::path(pasted).is_file())
        {
            self.take_paste(pasted);
        } else if let Some(browser) = &mut self.browser {
            match browser.input(input) {
                Browsing::Stay => {}
                Browsing::Cancel => return Step::Cancel,
                Browsing::Open(path) => self.open(&path),
            }
        }
        Step::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        ui.backdrop("opening", area, buffer, |pen| Landscape::usual(ui.palette).paint(pen, area.into(), 0.8));
        let area = ui::middle(area, 156, 42);
        match (&self.preview, &self.browser) {
            (Some(preview), _) => Themed(preview, ui).render(area, buffer),
            (None, Some(browser)) => Themed(browser, ui).render(ui::middle(area, 76, area.height), buffer),
            (None, None) => {}
        }
    }
}
