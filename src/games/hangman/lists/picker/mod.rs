//! Picking a list: a browser to find it, and a preview in which a wrong guess is put right.

mod browser;
mod preview;
#[cfg(test)]
mod tests;

use std::path::Path;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use self::browser::{Browser, Browsing};
use self::preview::{Preview, Previewing};
use crate::engine::{Context, Options, Page, PageFlow, PageInfo};
use crate::games::hangman::lists::choice::ListChoice;
use crate::text::dropped;
use crate::text::locale::opening as t;
use crate::ui::scenery::Landscape;
use crate::ui::{Heading, Input, Themed, Ui};
use crate::words::formats;
use crate::{text, ui};

/// Finds the choice of list among the game's options.
type FindChoice = fn(&mut dyn Options) -> &mut ListChoice;

pub struct Picker {
    choice: ListChoice,
    choice_in: FindChoice,
    /// `None` if the list was dropped or pasted, so that there is none to go back to.
    browser: Option<Browser>,
    preview: Option<Preview>,
}

impl Picker {
    pub fn new(choice: ListChoice, choice_in: FindChoice, pasted: Option<&str>) -> Self {
        let browser = if pasted.is_none() { Some(Browser::new(&choice.library.files)) } else { None };
        let mut picker = Self { choice, choice_in, browser, preview: None };
        if let Some(pasted) = pasted {
            picker.take_paste(pasted);
        }
        picker
    }

    /// A dropped file comes as its path. Anything else of several words is a list.
    fn take_paste(&mut self, pasted: &str) {
        let pasted = pasted.replace("\r\n", "\n").replace('\r', "\n");
        let path = dropped::path(&pasted.lines().next().unwrap_or_default().replace(text::is_unsafe, ""));
        let is_one_line = !pasted.trim().contains('\n');
        let looks_like_path = path.is_absolute() || formats::could_be_list(&path);
        if (path.exists() && (is_one_line || looks_like_path)) || (is_one_line && looks_like_path) {
            return self.open(&path);
        }
        let mut choice = self.choice.clone();
        choice.choose_pasted(&pasted);
        self.preview = Some(Preview::new(choice));
    }

    fn open(&mut self, path: &Path) {
        let mut choice = self.choice.clone();
        choice.choose_file(path);
        self.preview = Some(Preview::new(choice));
    }
}

/// Whether a paste is words, and no part of a path.
fn is_list(pasted: &str) -> bool {
    pasted.trim().contains(['\n', '\r'])
        || (pasted.contains([',', ';', '\t']) && !pasted.contains(['/', '\\']))
}

impl Page for Picker {
    fn info(&self, _: &Context) -> PageInfo {
        PageInfo {
            heading: Heading::new(t::TITLE, self.preview.as_ref().map(Preview::title).unwrap_or_default()),
            help: t::HELP.to_string(),
            hints: self.preview.as_ref().map_or_else(Browser::hints, Preview::hints),
            is_typing: self.preview.is_none(),
            ..PageInfo::default()
        }
    }

    fn input(&mut self, input: &Input, _: &mut Context) -> PageFlow {
        if let Some(preview) = &mut self.preview {
            match preview.input(input) {
                Previewing::Stay => {}
                Previewing::Back if self.browser.is_some() => self.preview = None,
                Previewing::Back => return PageFlow::Back,
                Previewing::Changed(previewed) => {
                    let choice_in = self.choice_in;
                    return PageFlow::Remember(Box::new(move |options| {
                        choice_in(options).remember_reading(&previewed)
                    }));
                }
                Previewing::Play(previewed) => {
                    let choice_in = self.choice_in;
                    return PageFlow::PlayList(Box::new(move |options| {
                        choice_in(options).choose_previewed(&previewed)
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
                Browsing::Cancel => return PageFlow::Back,
                Browsing::Open(path) => self.open(&path),
            }
        }
        PageFlow::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, _: &Context) {
        ui.backdrop("opening", area, buffer, |pen| Landscape::usual(ui.palette).paint(pen, area.into(), 0.8));
        let area = ui::middle(area, 156, 42);
        match (&self.preview, &self.browser) {
            (Some(preview), _) => Themed(preview, ui).render(area, buffer),
            (None, Some(browser)) => Themed(browser, ui).render(ui::middle(area, 76, area.height), buffer),
            (None, None) => {}
        }
    }
}
