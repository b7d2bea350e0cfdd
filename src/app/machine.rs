//! Takes events, and draws. `update` changes the state and returns an effect; `draw` changes nothing.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Size};
use ratatui::widgets::Widget;

use super::arcade::{Arcade, Launch, Start};
use super::banner::{self, Banner};
use super::challenge::ChallengePage;
use super::chrome::{Help, KeyBar};
use super::daily::DailyPage;
use super::menu::Menu;
use super::page::{Flow, GamePage, LoadingPage, Page, draw_waiting};
use super::paused::PausedPage;
use super::stats::StatsScreen;
use crate::engine::{Failure, FrontEnd, Scrutiny};
use crate::paint::{Backdrops, Clock, Medium};
use crate::text::dropped;
use crate::text::locale::{Language, Named, app as t, config, store, tr};
use crate::ui::{Drawn, Fill, Hint, Ink, Input, Key, Keys, Prose, Target, Themed, Ui};

const SMALLEST: Size = Size::new(50, 16);
/// How often a screen that is being drawn anyway looks for other windows' changes.
const SYNC_EVERY: Duration = Duration::from_secs(1);

pub enum Event {
    Input(Input),
    Click(Position),
    /// Lines that the wheel has turned; down is positive.
    Wheel(i16),
    ConfigSaved,
    /// Time has passed, and a frame of this size is due.
    Frame(Size),
}

/// What only the front end can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Quit,
    Edit,
    Suspend,
    Redraw,
    /// Puts `App::keepsake` on the clipboard.
    Copy,
}

#[derive(Clone, Copy)]
enum Action {
    OpenHelp,
    CloseHelp,
    Scroll(i16),
    Back,
    Language,
    Theme,
    Copy,
    Effect(Effect),
}

pub struct App {
    pub arcade: Arcade,
    /// Whether `Arcade::watched` may have changed without the config doing so.
    pub has_new_files: bool,
    /// Why the game that the command line named cannot be played. The program then ends.
    pub failure: Option<Failure>,
    /// Where to begin, for as long as the store is not ready.
    start: Option<Start>,
    is_called_game_loading: bool,
    /// When the store last looked for other windows' changes without a key.
    last_sync: Duration,
    /// What the terminal can show.
    medium: Medium,
    backdrops: Backdrops,
    menu: Menu,
    /// Whatever has been opened over the menu.
    pages: Vec<Box<dyn Page>>,
    /// How far the help is scrolled, while it is open.
    help: Option<u16>,
    banner: Option<Banner>,
    too_small: bool,
    /// Those of pages that have been closed, to be printed on leaving.
    keepsakes: Vec<Vec<String>>,
    /// What the player is looking at, and so may click on.
    shown: Drawn,
}

impl App {
    pub fn new(arcade: Arcade, start: Start, medium: Medium) -> Result<Self, Failure> {
        let mut app = Self {
            menu: Menu::new(None, &arcade),
            arcade,
            has_new_files: false,
            failure: None,
            start: None,
            is_called_game_loading: false,
            last_sync: Duration::ZERO,
            medium,
            backdrops: Backdrops::default(),
            pages: Vec::new(),
            help: None,
            banner: None,
            too_small: false,
            keepsakes: Vec::new(),
            shown: Drawn::default(),
        };
        if app.arcade.context.store.is_ready() {
            app.begin(start);
        } else {
            app.start = Some(start);
        }
        app.failure.take().map_or(Ok(app), Err)
    }

    /// Opens what the command line has asked for, once the store is ready.
    fn begin(&mut self, start: Start) {
        let called = match start {
            Start::Menu => None,
            Start::Daily => {
                self.follow(Flow::Daily);
                None
            }
            Start::Game { entry, flags } => {
                Some(self.arcade.launch_as_called(entry, flags, FrontEnd::Screen))
            }
            Start::Challenge(code) => match self.arcade.launch_code(&code) {
                Ok(launch) => Some(launch),
                Err(reason) => return self.failure = Some(Failure::Data(reason)),
            },
        };
        self.menu = Menu::new(called.as_ref(), &self.arcade);
        self.warn();
        if let Some(launch) = called {
            self.is_called_game_loading = true;
            self.follow(Flow::Play(Box::new(launch)));
        }
    }

    pub(super) fn top(&self) -> &dyn Page {
        self.pages.last().map_or(&self.menu, Box::as_ref)
    }

    pub(super) fn on_menu(&self) -> bool {
        self.pages.is_empty()
    }

    pub fn keepsake(&self) -> Vec<String> {
        self.top().keepsake(&self.arcade)
    }

    fn put_keepsake_by(&mut self) {
        let keepsake = self.keepsake();
        // A daily's result grows, and is printed as it last stood.
        self.keepsakes.retain(|earlier| earlier.first() != keepsake.first());
        self.keepsakes.push(keepsake);
    }

    fn close_page(&mut self) {
        self.put_keepsake_by();
        self.pages.pop();
    }

    /// The keys that belong to no one page.
    fn page_keys(&self) -> Keys<Action> {
        let mut keys = Keys::new();
        if self.top().is_typing() {
            keys.bind(Key::F1, t::HELP, Action::OpenHelp);
        } else if self.on_menu() {
            let next_language = t::OWN_NAME.always_in(Language::current().next());
            keys.bind(
                Key::Char('l'),
                if self.medium.ascii { t::LANGUAGE } else { next_language },
                Action::Language,
            );
            keys.bind(Key::Char('e'), t::EDIT, Action::Effect(Effect::Edit)).if_room();
            keys.bind(Key::Char('t'), t::THEME, Action::Theme).if_room();
            keys.bind(Key::Char('?'), t::HELP, Action::OpenHelp).or([Key::F1]);
            keys.bind(Key::Char('q'), t::QUIT, Action::Effect(Effect::Quit));
        } else {
            if !self.keepsake().is_empty() {
                keys.bind(Key::Char('c'), t::COPY, Action::Copy);
            }
            keys.bind(Key::Char('?'), t::HELP, Action::OpenHelp).or([Key::F1]);
        }
        if !self.on_menu() && !self.top().hints(&self.arcade).iter().any(|hint| hint.has(Key::Esc)) {
            keys.bind(Key::Esc, if self.pages.len() == 1 { t::MENU } else { t::BACK }, Action::Back);
        }
        with_terminal_keys(keys)
    }

    /// All that work on the top page, as its help lists them.
    pub(super) fn page_hints(&self) -> Vec<Hint> {
        [self.top().hints(&self.arcade), self.page_keys().hints()].concat()
    }

    /// Whether keys that came all at once were pasted or dropped. In a text box they do no harm as they are.
    pub fn is_paste(&self, keys: &str) -> bool {
        if self.top().is_typing() {
            return false;
        }
        dropped::looks_like_path(keys)
            || dropped::looks_like_list(keys)
            || (self.on_menu() && !Menu::could_be_typed(keys))
    }

    /// Takes an event that arrived at `now`, which is `clock` in Unix seconds.
    pub fn update(&mut self, event: Event, now: Duration, clock: i64) -> Option<Effect> {
        let context = &mut self.arcade.context;
        context.now = now.max(context.now);
        context.clock = clock;
        match event {
            Event::Input(input) => return self.take(&input),
            Event::Click(place) => {
                return match self.shown.target_at(place)? {
                    Target::Key(key) => self.take(&Input::Key(key)),
                    target => self.take(&Input::Click(target)),
                };
            }
            Event::Wheel(lines) => return self.act(Action::Scroll(lines)),
            Event::ConfigSaved => self.reload(),
            Event::Frame(size) => self.prepare_frame(size),
        }
        None
    }

    fn take(&mut self, input: &Input) -> Option<Effect> {
        if self.start.is_some() {
            return self.act(with_terminal_keys(Keys::new()).action(input)?);
        }
        self.arcade.context.store.catch_up();
        let on_menu = self.on_menu();
        self.banner.take_if(|banner| banner.has_been_read(self.arcade.context.now, on_menu));
        let keys = if self.help.is_some() { help_keys() } else { self.page_keys() };
        if let Some(action) = keys.action(input) {
            return self.act(action);
        }
        if self.help.is_none() && (!self.too_small || *input == Input::Key(Key::Esc)) {
            self.pass_on(input);
        }
        None
    }

    fn prepare_frame(&mut self, size: Size) {
        self.too_small = size.width < SMALLEST.width || size.height < SMALLEST.height;
        let was_behind = self.arcade.context.store.is_behind();
        self.arcade.context.store.wait(Duration::ZERO);
        if was_behind && !self.arcade.context.store.is_behind() {
            self.banner = Some(Banner::news(tr!(store::SAVED_AGAIN)));
        }
        if let Some(start) = self.start.take_if(|_| self.arcade.context.store.is_ready()) {
            self.banner = None;
            self.arcade.settle();
            self.has_new_files = true;
            self.begin(start);
        }
        if self.start.is_none() && self.arcade.context.now >= self.last_sync + SYNC_EVERY {
            self.last_sync = self.arcade.context.now;
            self.arcade.context.store.sync();
        }
        if self.too_small {
            self.pause();
        } else if self.help.is_none() {
            self.pass_on(&Input::Frame);
        }
        let problems: Vec<_> = self.arcade.context.store.news().iter().map(ToString::to_string).collect();
        if !problems.is_empty() {
            self.announce(problems.join("\n"));
        }
    }

    fn act(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::OpenHelp => {
                self.pause();
                self.help = Some(0);
            }
            Action::CloseHelp => self.help = None,
            Action::Scroll(lines) => {
                if let Some(scroll) = &mut self.help {
                    *scroll = scroll.saturating_add_signed(lines).min(self.shown.lines_out_of_view);
                }
            }
            Action::Back => self.follow(Flow::Back),
            Action::Language => self.arcade.next_language(),
            Action::Theme => {
                self.arcade.next_theme();
                self.banner = Some(Banner::news(tr!(t::THEME_IS, name = self.arcade.ui.theme.name())));
            }
            Action::Copy => {
                self.put_keepsake_by();
                self.banner = Some(Banner::news(tr!(t::COPIED)));
                return Some(Effect::Copy);
            }
            Action::Effect(effect) => return Some(effect),
        }
        None
    }

    fn pass_on(&mut self, input: &Input) {
        let flow = match self.pages.last_mut() {
            Some(page) => page.input(input, &mut self.arcade),
            None => self.menu.input(input, &mut self.arcade),
        };
        self.follow(flow);
    }

    fn follow(&mut self, flow: Flow) {
        match flow {
            Flow::Stay => return,
            Flow::Back => {
                self.pause();
                self.close_page();
                self.is_called_game_loading = false;
            }
            Flow::Play(launch) => {
                self.has_new_files = true;
                let mut job = launch.options.prepare(self.arcade.context.kept());
                match job.take_if(|job| job.take().is_none()) {
                    Some(job) => self.pages.push(Box::new(LoadingPage { job, launch: Some(launch) })),
                    None => self.play_or_tell(*launch),
                }
            }
            Flow::Instead(launch) => {
                self.close_page();
                return self.follow(Flow::Play(launch));
            }
            Flow::Ready(launch) => {
                self.close_page();
                self.play_or_tell(*launch);
            }
            Flow::Open(page) => self.pages.push(page),
            Flow::Chosen(entry) => {
                self.close_page();
                let flow = self.menu.play_afresh(entry, &self.arcade);
                return self.follow(flow);
            }
            Flow::Daily => self.pages.push(Box::new(DailyPage::new(self.arcade.context.today()))),
            Flow::Challenge => self.pages.push(Box::new(ChallengePage::new(&self.arcade))),
            Flow::Paused => self.pages.push(Box::new(PausedPage::new(&self.arcade))),
            Flow::Stats => {
                self.arcade.context.store.commit();
                self.pages.push(Box::new(StatsScreen::new(&self.arcade)));
            }
        }
        // What is on the screen is another page's, and takes no more clicks.
        self.shown = Drawn::default();
    }

    fn play_or_tell(&mut self, launch: Launch) {
        let was_called = std::mem::take(&mut self.is_called_game_loading);
        match self.play(launch) {
            Ok(()) => {}
            Err(failure) if was_called => self.failure = Some(failure),
            Err(failure) => self.announce(failure.to_string()),
        }
    }

    fn play(&mut self, launch: Launch) -> Result<(), Failure> {
        let entry = launch.entry;
        let challenge = launch.request.challenge.clone();
        let game = launch.on_screen(&mut self.arcade.context)?;
        if self.on_menu() && challenge.is_none() {
            self.menu.forget_changes();
        }
        self.pages.push(Box::new(GamePage { game, entry, challenge }));
        Ok(())
    }

    /// The player can no longer see the page.
    pub fn pause(&mut self) {
        if let Some(page) = self.pages.last_mut() {
            page.input(&Input::Hidden, &mut self.arcade);
        }
    }

    /// Shows a warning over whatever page is open.
    pub fn announce(&mut self, warning: String) {
        self.banner = Some(Banner::warning(warning, self.arcade.context.now));
    }

    fn reload(&mut self) {
        if let Err(mistake) = self.arcade.reload() {
            self.banner = Some(Banner::mistake(mistake, self.arcade.context.now));
            return;
        }
        if self.banner.as_ref().is_some_and(|banner| banner.outlasts_a_reload(self.arcade.context.now)) {
            return;
        }
        self.banner = if self.on_menu() { Some(Banner::news(config::RELOADED.to_string())) } else { None };
        self.warn();
    }

    fn warn(&mut self) {
        if let Some(warning) = self.arcade.warnings(Scrutiny::Quick).into_iter().next() {
            self.banner = Some(Banner::doubt(warning, self.arcade.context.now));
        }
    }

    /// Draws the state as of the last `update`. The result says when the next frame is due.
    pub fn draw(&self, buffer: &mut Buffer) -> Drawn {
        let chosen = &self.arcade.ui;
        let medium = Medium { ascii: chosen.ascii || self.medium.ascii, ..self.medium };
        let clock = Clock::new(self.arcade.context.now, chosen.animation);
        let ui = Ui::new(chosen.theme, medium, clock, &self.backdrops);
        if self.too_small {
            let note = tr!(t::TOO_SMALL, width = SMALLEST.width, height = SMALLEST.height);
            Fill(ui.palette.panel).render(buffer.area, buffer);
            Prose(&note, ui.style(Ink::Text)).render(buffer.area, buffer);
        } else if self.start.is_some() {
            let words = match self.arcade.context.store.import_progress() {
                Some(percent) => tr!(store::IMPORTING, percent),
                None => tr!(store::OPENING),
            };
            draw_waiting(&words, buffer.area, buffer, &ui);
        } else {
            self.draw_page(buffer, &ui);
        }
        if let Some(banner) = self.banner.as_ref().filter(|_| !self.too_small) {
            Themed(banner, &ui).render(buffer.area, buffer);
        } else if self.arcade.context.store.is_behind() {
            banner::corner(store::BEHIND.get(), Ink::Bad, buffer.area, buffer, &ui);
        }
        ui.finish(buffer)
    }

    fn draw_page(&self, buffer: &mut Buffer, ui: &Ui) {
        let heading = self.top().heading(&self.arcade);
        let heights = [
            Constraint::Length((!heading.title.is_empty()).into()),
            Constraint::Fill(1),
            Constraint::Length(1),
        ];
        let [top, body, bottom] = Layout::vertical(heights).areas(buffer.area);
        self.top().draw(body, buffer, ui, &self.arcade);
        Themed(&heading, ui).render(top, buffer);
        let mut hints = self.page_hints();
        if let Some(scroll) = self.help {
            let help = Help { paragraphs: self.top().help(&self.arcade), hints, scroll };
            Themed(&help, ui).render(body, buffer);
            hints = help_keys().hints();
        }
        Themed(&KeyBar(hints), ui).render(bottom, buffer);
    }

    /// A frame has gone to the terminal.
    pub fn has_shown(&mut self, drawn: Drawn) {
        self.shown = drawn;
    }

    /// Saves what is left to save, and returns what belongs in the scrollback.
    pub fn close(mut self) -> Vec<String> {
        let mut lines: Vec<_> = self.arcade.context.store.close().iter().map(ToString::to_string).collect();
        while !self.on_menu() {
            self.close_page();
        }
        lines.extend(self.keepsakes.concat());
        lines
    }
}

fn help_keys() -> Keys<Action> {
    let mut keys = Keys::new();
    keys.group([(Key::Up, Action::Scroll(-1)), (Key::Down, Action::Scroll(1))], t::SCROLL);
    keys.group([(Key::PageUp, Action::Scroll(-8)), (Key::PageDown, Action::Scroll(8))], t::SCROLL)
        .help_only();
    keys.bind(Key::Esc, t::CLOSE, Action::CloseHelp).or([
        Key::Char('?'),
        Key::F1,
        Key::Enter,
        Key::Char('q'),
    ]);
    with_terminal_keys(keys)
}

fn with_terminal_keys(mut keys: Keys<Action>) -> Keys<Action> {
    keys.bind(Key::Ctrl('c'), t::QUIT, Action::Effect(Effect::Quit)).help_only();
    if cfg!(unix) {
        keys.bind(Key::Ctrl('z'), t::SUSPEND, Action::Effect(Effect::Suspend)).help_only();
    }
    keys.bind(Key::Ctrl('l'), t::REDRAW, Action::Effect(Effect::Redraw)).help_only();
    keys
}
