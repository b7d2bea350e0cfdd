//! Takes events. `update` changes the state and returns an effect. `transitions` leads from one state to the next, and
//! `draw` changes nothing.

mod draw;
mod transitions;

use std::path::PathBuf;
use std::time::Duration;

use ratatui::layout::{Position, Size};

use crate::app::arcade::Arcade;
use crate::app::audio::Audio;
use crate::app::banner::Banner;
use crate::app::flow::Flow;
use crate::app::launch::Start;
use crate::app::menu::Menu;
use crate::app::paused;
use crate::app::state::{Back, State};
use crate::engine::{CheckDepth, Failure, PageInfo};
use crate::paint::{Backdrops, Medium};
use crate::sound::{Sound, Utterance, Voice};
use crate::store::maintenance;
use crate::text::locale::{Language, Named, app as t, config, room, store, tr};
use crate::text::{MAX_LINE_BYTES, dropped};
use crate::ui::{Drawn, Hint, Input, Key, Keys, SMALLEST, Target};

/// How often a screen that is being drawn anyway looks for other windows' changes.
const SYNC_EVERY: Duration = Duration::from_secs(1);

pub enum Event {
    Input(Input),
    Click(Position),
    /// Lines that the wheel has turned; down is positive.
    Wheel(i16),
    ConfigSaved,
    NoSoundDevice,
    /// The system could not say these words.
    Unspoken(Utterance),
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
    /// Puts the page's shareable lines on the clipboard.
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
    Sound,
    SayAgain,
    Copy,
    Effect(Effect),
}

pub struct App {
    pub arcade: Arcade,
    /// Whether `Arcade::watched` may have changed without the config doing so.
    pub has_new_files: bool,
    /// Why the game that the command line named cannot be played. The program then ends.
    pub failure: Option<Failure>,
    pub audio: Audio,
    /// When the store last looked for other windows' changes without a key.
    last_sync: Duration,
    /// What the terminal can show.
    medium: Medium,
    backdrops: Backdrops,
    menu: Menu,
    state: State,
    /// How far the help is scrolled, while it is open.
    help: Option<u16>,
    banner: Option<Banner>,
    too_small: bool,
    /// The shareable lines of pages that have been closed, to be printed on leaving.
    shareables: Vec<Vec<String>>,
    /// What the player is looking at, and so may click on.
    shown: Drawn,
}

impl App {
    pub fn new(arcade: Arcade, start: Start, medium: Medium) -> Result<Self, Failure> {
        let mut app = Self {
            menu: Menu::new(&arcade),
            arcade,
            has_new_files: false,
            failure: None,
            audio: Audio::default(),
            last_sync: Duration::ZERO,
            medium,
            backdrops: Backdrops::default(),
            state: State::Opening(start),
            help: None,
            banner: None,
            too_small: false,
            shareables: Vec::new(),
            shown: Drawn::default(),
        };
        app.begin_if_ready();
        app.failure.take().map_or(Ok(app), Err)
    }

    pub fn page_info(&self) -> PageInfo {
        self.state.info(&self.menu, &self.arcade)
    }

    /// The database, while the page shows what other windows save in it.
    pub fn data_to_watch(&self) -> Option<PathBuf> {
        let folder = self.page_info().follows_other_windows.then(crate::config::data_folder)??;
        Some(maintenance::database_path(&folder))
    }

    pub(super) fn on_menu(&self) -> bool {
        matches!(self.state, State::Menu)
    }

    fn keep_shareable(&mut self) {
        // A room's code is of no use once it has closed.
        if matches!(self.state, State::Hosting(_)) {
            return;
        }
        let shareable = self.page_info().shareable;
        // A daily's result grows, and is printed as it last stood.
        self.shareables.retain(|earlier| earlier.first() != shareable.first());
        self.shareables.push(shareable);
    }

    /// The app's own keys, which work on top of the page's.
    fn app_keys(&self, page: &PageInfo) -> Keys<Action> {
        let mut keys = Keys::new();
        let sound = if self.arcade.ui.sound { t::MUTE } else { t::SOUND };
        if matches!(self.state, State::Opening(_)) {
            return with_terminal_keys(keys);
        } else if self.on_menu() {
            let next_language = t::OWN_NAME.always_in(Language::current().next());
            keys.bind(Key::Char('e'), t::EDIT, Action::Effect(Effect::Edit));
            keys.bind(Key::Char('s'), sound, Action::Sound).or([Key::F2]);
            keys.bind(
                Key::Char('l'),
                if self.medium.ascii { t::LANGUAGE } else { next_language },
                Action::Language,
            );
            keys.bind(Key::Char('t'), t::THEME, Action::Theme).if_room();
            keys.bind(Key::Char('?'), t::HELP, Action::OpenHelp).or([Key::F1]);
            keys.bind(Key::Char('q'), t::QUIT, Action::Effect(Effect::Quit));
            return with_terminal_keys(keys);
        }
        if page.speech.is_some() && self.arcade.ui.sound {
            keys.bind(Key::Ctrl('r'), t::SAY, Action::SayAgain);
        }
        keys.bind(Key::F2, sound, Action::Sound).if_room();
        if page.is_typing {
            keys.bind(Key::F1, t::HELP, Action::OpenHelp);
        } else {
            if !page.shareable.is_empty() {
                keys.bind(Key::Char('c'), t::COPY, Action::Copy);
            }
            keys.bind(Key::Char('?'), t::HELP, Action::OpenHelp).or([Key::F1]);
        }
        if !page.hints.iter().any(|hint| hint.has(Key::Esc)) {
            let is_deep = matches!(self.state, State::Game { back: Back::Daily(_) | Back::Challenge, .. });
            keys.bind(Key::Esc, if is_deep { t::BACK } else { t::MENU }, Action::Back);
        }
        with_terminal_keys(keys)
    }

    /// All the keys that work on a page, as its help lists them.
    pub(super) fn page_hints(&self, page: &PageInfo) -> Vec<Hint> {
        let mut hints = [page.hints.clone(), self.app_keys(page).hints()].concat();
        // A dictation cannot do without this key, and the footer keeps its first ones longest.
        hints.sort_by_key(|hint| hint.label != t::SAY);
        hints
    }

    /// Whether keys that came all at once were pasted or dropped. In a text box they do no harm as they are.
    pub fn is_paste(&self, keys: &str) -> bool {
        let page = self.page_info();
        if keys.len() > MAX_LINE_BYTES {
            return true;
        } else if page.is_typing {
            return false;
        }
        dropped::looks_like_path(keys)
            || dropped::looks_like_list(keys)
            || (page.takes_letters && dropped::looks_like_words(keys))
            || (self.on_menu() && !Menu::could_be_typed(keys))
    }

    /// Takes an event that arrived at `now`, which is `clock` in Unix seconds.
    pub fn update(&mut self, event: Event, now: Duration, clock: i64) -> Option<Effect> {
        let context = &mut self.arcade.context;
        context.now = now.max(context.now);
        context.clock = clock;
        match event {
            Event::Input(Input::Paste(pasted)) if pasted.len() > MAX_LINE_BYTES => {
                self.announce(tr!(t::LONG_PASTE, limit = MAX_LINE_BYTES / 1024));
            }
            Event::Input(input) => return self.take(&input),
            Event::Click(place) => {
                return match self.shown.target_at(place)? {
                    Target::Key(key) => self.take(&Input::Key(key)),
                    target => self.take(&Input::Click(target)),
                };
            }
            Event::Wheel(lines) => return self.act(Action::Scroll(lines)),
            Event::ConfigSaved => self.reload(),
            Event::NoSoundDevice => self.banner = Some(Banner::remark(tr!(t::NO_SOUND_DEVICE), now)),
            // It is said once, and again only if the player asks to hear a word.
            Event::Unspoken(_) if !context.speaks => {}
            Event::Unspoken(Utterance { voice, .. }) => {
                context.speaks = false;
                let words = match voice {
                    Some(voice) => tr!(t::NO_SUCH_VOICE, program = Voice::PROGRAM, voice),
                    None => tr!(t::NO_VOICE, program = Voice::PROGRAM),
                };
                self.banner = Some(Banner::remark(words, now));
            }
            Event::Frame(size) => self.prepare_frame(size),
        }
        None
    }

    fn take(&mut self, input: &Input) -> Option<Effect> {
        if self.arcade.context.store.is_ready() {
            self.arcade.context.store.catch_up();
        }
        let on_menu = self.on_menu();
        self.banner.take_if(|banner| banner.has_been_read(self.arcade.context.now, on_menu));
        let keys = if self.help.is_some() { help_keys() } else { self.app_keys(&self.page_info()) };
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
        if matches!(self.state, State::Opening(_)) {
            if self.arcade.context.store.is_ready() {
                self.arcade.settle();
                self.has_new_files = true;
                self.begin_if_ready();
            }
        } else if self.page_info().follows_other_windows {
            self.arcade.context.store.catch_up();
        } else if self.arcade.context.now >= self.last_sync + SYNC_EVERY {
            self.last_sync = self.arcade.context.now;
            self.arcade.context.store.sync();
        }
        if let State::Hosting(page) = &mut self.state {
            page.serve(&mut self.arcade.context);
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
            Action::Sound => {
                self.arcade.switch_sound();
                self.audio = Audio::default();
                let is_on = self.arcade.ui.sound;
                if is_on {
                    self.audio.play(Sound::Switch);
                }
                self.banner = Some(Banner::news(tr!(if is_on { t::SOUND_ON } else { t::SOUND_OFF })));
            }
            Action::SayAgain => {
                self.arcade.context.speaks = true;
                self.audio.say_again();
            }
            Action::Copy => {
                self.keep_shareable();
                let words = if matches!(self.state, State::Hosting(_)) { room::COPIED } else { t::COPIED };
                self.banner = Some(Banner::news(tr!(words)));
                return Some(Effect::Copy);
            }
            Action::Effect(effect) => return Some(effect),
        }
        None
    }

    fn pass_on(&mut self, input: &Input) {
        let flow = self.state.input(input, &mut self.menu, &mut self.arcade);
        self.follow(flow);
    }

    /// Tells the page that the player can no longer see it.
    pub fn pause(&mut self) {
        self.state.input(&Input::Hidden, &mut self.menu, &mut self.arcade);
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
        if let Some(warning) = self.arcade.warnings(CheckDepth::Quick).into_iter().next() {
            self.banner = Some(Banner::doubt(warning, self.arcade.context.now));
        }
    }

    /// A frame has gone to the terminal.
    pub fn has_shown(&mut self, mut drawn: Drawn) {
        if self.arcade.ui.sound {
            self.audio.follow_frame(std::mem::take(&mut drawn.sounds), self.page_info().speech);
        }
        self.shown = drawn;
    }

    /// Saves what is left to save, and returns what belongs in the scrollback.
    pub fn close(mut self) -> Vec<String> {
        let problems = self.arcade.context.store.close();
        let mut lines: Vec<_> =
            problems.iter().map(|problem| paused::explain(problem, &self.arcade)).collect();
        self.keep_shareable();
        if let State::Game { back, .. } = self.state {
            self.state = self.back_to(back);
            self.keep_shareable();
        }
        lines.extend(self.shareables.concat());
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
