//! What the tests share: seeded properties, and the whole program driven by keys with no terminal.

use std::fs;
use std::path::Path;
use std::time::Duration;

use jiff::civil::date;
use jiff::tz::TimeZone;
use proptest::test_runner::{Config as Properties, RngSeed};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use rusqlite::Connection;
use rusqlite::types::ValueRef;
use tempfile::TempDir;

use crate::app::{App, Arcade, Config, Event, FrontEnd, Launch, Start};
use crate::cli::{self, Call};
use crate::config::{Lookup, Source};
use crate::engine::{Context, PlainGame, PlainReply};
use crate::paint::Medium;
use crate::store::Store;
use crate::text;
use crate::text::locale::Language;
use crate::ui::{Input, Key};

/// Noon on 2026-03-14, wherever the tests are run.
pub fn noon() -> i64 {
    TimeZone::system().to_timestamp(date(2026, 3, 14).at(12, 0, 0, 0)).unwrap().as_second()
}

pub fn seeded(cases: u32) -> Properties {
    Properties { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Properties::default() }
}

/// Measures a page's area in windows from 50×16 to 240×70. No measure may be less in a wider or a taller one.
pub fn assert_never_shrinks<const N: usize>(what: &str, measure: impl Fn(Rect) -> [u16; N]) {
    let has_shrunk =
        |now: [u16; N], before: &[u16; N]| now.iter().zip(before).any(|(now, before)| now < before);
    let mut narrower: Vec<[u16; N]> = Vec::new();
    for width in (50..=240).step_by(5) {
        let mut column: Vec<[u16; N]> = Vec::new();
        for height in 16..=70 {
            let now = measure(Rect::new(0, 1, width, height - 2));
            for before in column.last().into_iter().chain(narrower.get(column.len())) {
                assert!(
                    !has_shrunk(now, before),
                    "{what} goes from {before:?} to {now:?} at {width}×{height}"
                );
            }
            column.push(now);
        }
        narrower = column;
    }
}

pub fn text_of(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(usize::from(buffer.area.width).max(1)).map(|row| {
        let mut line = String::new();
        let mut covered = 0;
        for cell in row {
            if covered == 0 {
                line += cell.symbol();
                covered = text::width(cell.symbol()).max(1);
            }
            covered -= 1;
        }
        line.trim_end().to_owned()
    });
    rows.collect::<Vec<_>>().join("\n")
}

/// The defaults are the code's own, so that editing `config.toml` in a checkout fails no test of a game.
pub fn arcade(config: &str, language: Language, mut store: Store) -> Arcade {
    store.wait(Duration::MAX);
    let config = Config::default().with(&Source::new(Some("config.toml".into()), config)).unwrap();
    let context = Context { seeded: false, clock: noon(), ..Context::new(store, Some(1)) };
    Arcade::new(config, Lookup::default(), Some(language), context)
}

/// Waits for the disk, as the program never does, so that what one window sees of another is not left to chance.
pub fn settle(arcade: &mut Arcade) {
    let store = &mut arcade.context.store;
    if store.is_on_disk() && store.is_ready() { store.flush(Duration::MAX) } else { store.commit() }
}

/// A window on the saved data in `folder`.
pub fn arcade_in(folder: &Path, config: &str) -> Arcade {
    arcade(config, Language::En, Store::open(Some(folder.into())))
}

pub fn database(folder: &Path) -> Connection {
    Connection::open(folder.join("arcade.db")).unwrap()
}

/// What a query finds, with each row's values parted by `|`.
pub fn query(folder: &Path, sql: &str) -> Vec<String> {
    let database = database(folder);
    let mut query = database.prepare(sql).unwrap();
    let columns = query.column_count();
    let show = |value: ValueRef| match value {
        ValueRef::Null => String::new(),
        ValueRef::Integer(number) => number.to_string(),
        ValueRef::Real(number) => number.to_string(),
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => String::from_utf8_lossy(bytes).into(),
    };
    let rows = query.query_map([], |row| {
        Ok((0..columns).map(|column| show(row.get_ref_unwrap(column))).collect::<Vec<_>>())
    });
    rows.unwrap().map(|row| row.unwrap().join("|")).collect()
}

/// A temporary copy of a folder in `tests/saves/`.
pub fn copy_of_saves(name: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves").join(name), folder.path());
    folder
}

pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for file in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if file.path().is_dir() {
            copy_folder(&file.path(), &to.join(file.file_name()));
        } else {
            fs::copy(file.path(), to.join(file.file_name())).unwrap();
        }
    }
}

/// `call` is the command line after `arcade`.
pub fn start(call: &str) -> Start {
    match cli::read(["arcade"].into_iter().chain(call.split_whitespace())).unwrap() {
        (_, Call::Play(start)) => start,
        (_, Call::Print(_)) => panic!("`{call}` plays nothing"),
    }
}

pub struct Player {
    pub app: App,
    pub size: (u16, u16),
    pub now: Duration,
    /// The wall clock at the start, in Unix seconds.
    started: i64,
    /// When the last frame asked for the next.
    pub wake: Option<Duration>,
}

impl Player {
    pub fn new(config: &str) -> Self {
        Self::of(arcade(config, Language::En, Store::default()))
    }

    pub fn of(arcade: Arcade) -> Self {
        Self::called(arcade, "")
    }

    pub fn called(arcade: Arcade, call: &str) -> Self {
        let started = arcade.context.clock;
        let app = App::new(arcade, start(call), Medium::default()).unwrap();
        let mut player = Self { app, size: (80, 24), now: Duration::ZERO, started, wake: None };
        player.frame();
        player
    }

    pub fn send(&mut self, event: Event) {
        let is_input = matches!(event, Event::Input(_) | Event::Click(_));
        if is_input {
            settle(&mut self.app.arcade);
        }
        self.app.update(event, self.now, self.started + self.now.as_secs() as i64);
        settle(&mut self.app.arcade);
    }

    /// Keys parted by spaces: a key's name, or else characters to type. Each is followed by a tenth of a second.
    /// `Wait` lets everything come to rest.
    pub fn press(&mut self, script: &str) -> &mut Self {
        use Key::*;
        let named = [
            Enter,
            Esc,
            Tab,
            BackTab,
            Backspace,
            Up,
            Down,
            Left,
            Right,
            PageUp,
            PageDown,
            F1,
            F2,
            Ctrl('r'),
            Char(' '),
            Ctrl('n'),
            Ctrl('u'),
        ];
        for word in script.split(' ') {
            if word == "Wait" {
                self.screen();
                continue;
            }
            let keys = named
                .into_iter()
                .find(|key| key.to_string() == word || format!("{key:?}") == word)
                .map_or_else(|| word.chars().map(Char).collect(), |key| vec![key]);
            for key in keys {
                self.send(Event::Input(Input::Key(key)));
                self.wait(100);
            }
        }
        self
    }

    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        self
    }

    pub fn buffer(&mut self) -> Buffer {
        self.send(Event::Frame(self.size.into()));
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        let drawn = self.app.draw(&mut buffer);
        self.wake = drawn.wake;
        self.app.has_shown(drawn);
        buffer
    }

    /// The screen at this instant.
    pub fn frame(&mut self) -> String {
        text_of(&self.buffer())
    }

    /// The screen once everything has come to rest.
    pub fn screen(&mut self) -> String {
        for _ in 0..40 {
            self.wait(250).frame();
            if self.wake.is_none_or(|wake| wake > self.now + Duration::from_secs(2)) {
                break;
            }
        }
        self.frame()
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(words), "no {words:?} in\n{screen}");
        self
    }

    /// Closes the window, as far as the disk can tell.
    pub fn close(&mut self) {
        let mut store = std::mem::take(&mut self.app.arcade.context.store);
        store.close();
    }

    /// Clicks the first character of the last place where `words` are.
    pub fn click(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        let (x, y) = screen
            .lines()
            .zip(0..)
            .filter_map(|(line, y)| Some((text::width(&line[..line.rfind(words)?]), y)))
            .last()
            .unwrap();
        self.send(Event::Click((x, y).into()));
        self
    }
}

/// Someone who plays one game in plain mode.
pub struct Reader {
    pub arcade: Arcade,
    game: Box<dyn PlainGame>,
    greeting: String,
    last: PlainReply,
}

impl Reader {
    pub fn new(config: &str, call: &str) -> Self {
        Self::of(arcade(config, Language::En, Store::default()), call)
    }

    pub fn of(mut arcade: Arcade, call: &str) -> Self {
        let Start::Game { game, flags } = start(call) else { panic!("`{call}` is no game") };
        let game = Launch::from_command_line(game, flags, FrontEnd::Plain, &arcade)
            .open_plain(&mut arcade.context)
            .unwrap();
        settle(&mut arcade);
        let last = game.greet(&arcade.context);
        Self { arcade, game, greeting: last.said.join("\n"), last }
    }

    pub fn state(&self) -> String {
        self.last.state.join("\n")
    }

    pub fn question(&self) -> &str {
        self.last.question.as_deref().unwrap_or_default()
    }

    pub fn greeting(&self) -> String {
        self.greeting.clone()
    }

    /// Returns the reply, and how things stand after it.
    pub fn say(&mut self, typed: &str) -> String {
        settle(&mut self.arcade);
        self.last = self.game.reply(typed, &mut self.arcade.context);
        settle(&mut self.arcade);
        [self.last.said.clone(), vec![self.state()]].concat().join("\n")
    }

    #[track_caller]
    pub fn again(&mut self) -> String {
        assert!(self.question().starts_with("Play again?"), "{}", self.state());
        self.say("1")
    }

    /// Answers "Play again?" with 3.
    #[track_caller]
    pub fn take_offer(&mut self) -> String {
        assert!(self.question().contains(", 3 "), "{}", self.state());
        self.say("3")
    }
}
