//! The state machine: the menu, the screens opened from it, and the help and banners over them.

mod arcade;
mod chrome;
pub mod daily;
pub mod items;
mod menu;
pub mod stats;
#[cfg(test)]
mod tests;

use std::time::Duration;

use ratatui::buffer::Buffer;

pub use self::arcade::{Arcade, Start};
use self::chrome::Banner;
use self::daily::DailyPage;
use self::menu::Menu;
use crate::engine::failure::Failure;
use crate::games::{Cabinet, Flow, Request, Screen};
use crate::text::locale::{Language, Named, app as t, config, tr};
use crate::ui::{Area, Canvas, Colours, Drawn, Hint, Ink, Input, Key, Keys, Look, Target};

const SMALLEST: (i32, i32) = (50, 16);

pub enum Event {
    Input(Input),
    Click(i32, i32),
    /// Lines that the wheel has turned; down is positive.
    Wheel(i32),
    ConfigSaved,
}

/// What only the front end can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Quit,
    Edit,
    Suspend,
    Redraw,
}

/// What the terminal can show.
#[derive(Clone, Copy, Default)]
pub struct Display {
    pub colours: Colours,
    pub only_ascii: bool,
}

#[derive(Clone, Copy)]
enum Action {
    Help,
    Scroll(i32),
    Back,
    Language,
    Theme,
    Effect(Effect),
}

pub struct App {
    pub arcade: Arcade,
    display: Display,
    /// The menu, then whatever has been opened over it.
    screens: Vec<Box<dyn Screen>>,
    /// How far the help is scrolled, while it is open.
    help: Option<i32>,
    banner: Option<Banner>,
    too_small: bool,
    drawn: Drawn,
}

impl App {
    pub fn new(mut arcade: Arcade, start: Start, display: Display) -> Result<Self, Failure> {
        let cabinet = &mut arcade.cabinet;
        let screens: Vec<Box<dyn Screen>> = match start {
            Start::Menu => vec![Box::new(Menu::new(None, cabinet))],
            Start::Daily => vec![Box::new(Menu::new(None, cabinet)), Box::new(DailyPage::new(cabinet))],
            Start::Game(launch) => {
                let request = Request::with_flags(launch.entry, launch.flags, cabinet);
                let menu = Box::new(Menu::new(Some(&request), cabinet));
                vec![
                    menu,
                    launch.entry.screen(&request, cabinet).map_err(|unopened| arcade.explain(unopened))?,
                ]
            }
        };
        arcade.cabinet.store.catch_up();
        let mut app = Self {
            arcade,
            display,
            screens,
            help: None,
            banner: None,
            too_small: false,
            drawn: Drawn::default(),
        };
        app.warn();
        Ok(app)
    }

    fn top(&self) -> &dyn Screen {
        self.screens[self.screens.len() - 1].as_ref()
    }

    fn on_menu(&self) -> bool {
        self.screens.len() == 1
    }

    /// The keys that belong to no one screen.
    fn keys(&self, in_help: bool) -> Keys<Action> {
        let mut keys = Keys::new();
        if in_help {
            keys.group([(Key::Up, Action::Scroll(-1)), (Key::Down, Action::Scroll(1))], t::SCROLL);
            keys.group([(Key::PageUp, Action::Scroll(-8)), (Key::PageDown, Action::Scroll(8))], t::SCROLL)
                .help_only();
            keys.bind(Key::Esc, t::CLOSE, Action::Help).or([
                Key::Char('?'),
                Key::F1,
                Key::Enter,
                Key::Char('q'),
            ]);
        } else if self.top().is_typing() {
            keys.bind(Key::F1, t::HELP, Action::Help);
        } else if self.on_menu() {
            keys.bind(
                Key::Char('l'),
                if self.display.only_ascii {
                    t::LANGUAGE
                } else {
                    t::OWN_NAME.always_in(Language::current().next())
                },
                Action::Language,
            );
            keys.bind(Key::Char('e'), t::EDIT, Action::Effect(Effect::Edit));
            keys.bind(Key::Char('t'), t::THEME, Action::Theme).if_room();
            keys.bind(Key::Char('?'), t::HELP, Action::Help).or([Key::F1]);
            keys.bind(Key::Char('q'), t::QUIT, Action::Effect(Effect::Quit));
        } else {
            keys.bind(Key::Char('?'), t::HELP, Action::Help).or([Key::F1]);
            if !self.top().hints().iter().any(|hint| hint.keys.contains(&Key::Esc)) {
                keys.bind(Key::Esc, if self.screens.len() == 2 { t::MENU } else { t::BACK }, Action::Back);
            }
        }
        keys.bind(Key::Ctrl('c'), t::QUIT, Action::Effect(Effect::Quit)).help_only();
        keys.bind(Key::Ctrl('z'), t::SUSPEND, Action::Effect(Effect::Suspend)).help_only();
        keys.bind(Key::Ctrl('l'), t::REDRAW, Action::Effect(Effect::Redraw)).help_only();
        keys
    }

    fn hints(&self, in_help: bool) -> Vec<Hint> {
        let own = if in_help { Vec::new() } else { self.top().hints() };
        own.into_iter().chain(self.keys(in_help).hints()).collect()
    }

    /// Takes an event that arrived at `now`, which is `clock` in Unix seconds.
    pub fn update(&mut self, event: Event, now: Duration, clock: i64) -> Option<Effect> {
        let cabinet = &mut self.arcade.cabinet;
        (cabinet.now, cabinet.clock) = (now.max(cabinet.now), clock);
        let input = match event {
            Event::Input(input) => input,
            Event::Click(x, y) => match self.drawn.target_at(x, y)? {
                Target::Key(key) => Input::Key(key),
                Target::Spot(spot) => Input::Spot(spot),
            },
            Event::Wheel(lines) => return self.act(Action::Scroll(lines)),
            Event::ConfigSaved => {
                self.reload();
                return None;
            }
        };
        if input != Input::Frame {
            let on_menu = self.on_menu();
            self.banner.take_if(|banner| banner.has_been_read(now, on_menu));
        }
        match self.keys(self.help.is_some()).action(&input) {
            Some(action) => self.act(action),
            None if self.help.is_some() || (self.too_small && input != Input::Key(Key::Esc)) => None,
            None => {
                self.pass_on(&input);
                None
            }
        }
    }

    fn act(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Help => {
                self.pause();
                self.help = self.help.is_none().then_some(0);
            }
            Action::Scroll(lines) => self.help = self.help.map(|scroll| (scroll + lines).max(0)),
            Action::Back => self.go_back(),
            Action::Language => self.arcade.other_language(),
            Action::Theme => {
                self.arcade.next_theme();
                let name = self.arcade.theme().name();
                self.banner = Some(Banner::news(tr!(t::THEME_IS, name)));
            }
            Action::Effect(effect) => return Some(effect),
        }
        None
    }

    fn pass_on(&mut self, input: &Input) {
        let Some(top) = self.screens.last_mut() else { return };
        match top.input(input, &mut self.arcade.cabinet) {
            Flow::Stay => {}
            Flow::Back => self.go_back(),
            Flow::Open(Ok(screen)) => self.screens.push(screen),
            Flow::Open(Err(unopened)) => self.announce(self.arcade.explain(unopened).to_string()),
        }
    }

    fn go_back(&mut self) {
        self.screens.pop();
        self.screens.last_mut().into_iter().for_each(|screen| screen.uncover(&mut self.arcade.cabinet));
    }

    pub fn pause(&mut self) {
        self.screens.iter_mut().for_each(|screen| screen.pause());
    }

    /// Shows a warning over whatever screen is open.
    pub fn announce(&mut self, warning: String) {
        self.banner = Some(Banner::warning(warning, self.arcade.cabinet.now));
    }

    fn reload(&mut self) {
        match self.arcade.reload() {
            Ok(()) => {
                self.banner = self.on_menu().then(|| Banner::news(config::RELOADED.to_string()));
                self.warn();
            }
            Err(mistake) => self.banner = Some(Banner::mistake(mistake, self.arcade.cabinet.now)),
        }
    }

    fn warn(&mut self) {
        if let Some(warning) = self.arcade.warnings(false).into_iter().next() {
            self.announce(warning);
        }
    }

    /// Draws the state as of the last `update`. The result says when the next frame is due.
    pub fn draw(&mut self, buffer: &mut Buffer) -> &Drawn {
        let window = Area::from(buffer.area);
        self.too_small = window.w < SMALLEST.0 || window.h < SMALLEST.1;
        if self.too_small {
            self.pause();
        }
        let troubles: Vec<_> = self.arcade.cabinet.store.news().iter().map(ToString::to_string).collect();
        if !troubles.is_empty() {
            self.announce(troubles.join("\n"));
        }

        let Arcade { ui, cabinet, .. } = &self.arcade;
        let ascii = ui.ascii || self.display.only_ascii;
        let look = Look {
            theme: self.arcade.theme(),
            colours: self.display.colours,
            animation: ui.animation,
            ascii,
        };
        let mut canvas = Canvas::new(buffer, look, cabinet.now);
        if self.too_small {
            let note = tr!(t::TOO_SMALL, width = SMALLEST.0, height = SMALLEST.1);
            canvas.paragraph(window.centered(window.w, 3), &note, Ink::Text);
        } else {
            self.help = self.draw_screen(&mut canvas, cabinet);
        }
        self.drawn = canvas.finish();
        &self.drawn
    }

    /// Returns the help's scroll, held to what there is to show.
    fn draw_screen(&self, canvas: &mut Canvas, cabinet: &Cabinet) -> Option<i32> {
        let mut area = canvas.window();
        let footer = area.cut_bottom(1);
        let heading = self.top().heading(cabinet);
        let header = (!heading.title.is_empty()).then(|| area.cut_top(1));
        self.top().draw(canvas, area, cabinet);
        header.into_iter().for_each(|header| chrome::header(canvas, header, &heading));
        let scroll = self
            .help
            .map(|scroll| chrome::help(canvas, area, &self.top().help(), &self.hints(false), scroll));
        chrome::footer(canvas, footer, &self.hints(self.help.is_some()));
        self.banner.iter().for_each(|banner| banner.draw(canvas));
        scroll
    }

    /// Saves what is left to save, and returns what belongs in the scrollback.
    pub fn close(mut self) -> Vec<String> {
        let cabinet = &mut self.arcade.cabinet;
        let troubles = cabinet.store.close().iter().map(ToString::to_string).collect::<Vec<_>>();
        troubles
            .into_iter()
            .chain(cabinet.daily.iter().flat_map(|&edition| daily::share(edition, cabinet.store.history())))
            .collect()
    }
}
