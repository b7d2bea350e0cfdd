//! What both front ends start from: the config in force, and the player's choices over it.

use std::any::Any;
use std::path::PathBuf;
use std::time::Duration;

use dyn_clone::clone_box;

use super::config::Config;
use super::preferences::Preferences;
use crate::config::Lookup;
use crate::engine::options::{self, Row};
use crate::engine::{CheckDepth, Context, Failure, Flags, GameInfo, ModeChoice, Options};
use crate::games::CATALOGUE;
use crate::ssh::Doorbell;
use crate::store::Store;
use crate::text::locale::Language;

/// The database usually opens in about a millisecond. If it takes longer than this, the first frame goes without it.
const FIRST_FRAME_PATIENCE: Duration = Duration::from_millis(30);

/// A game's place in the catalogue.
#[derive(Clone, Copy, PartialEq)]
pub struct GameId(pub usize);

impl GameId {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGUE.len()).map(Self)
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::all().find(|game| game.info().id == id)
    }

    /// Those that have a puzzle of the day, and in which a friend can be set a secret.
    pub fn with_puzzles() -> Vec<Self> {
        Self::all().filter(|game| game.info().puzzles.is_some()).collect()
    }

    pub fn info(self) -> &'static GameInfo {
        CATALOGUE[self.0]
    }
}

pub struct Arcade {
    pub context: Context,
    /// The config's, with the menu's choices over them.
    pub ui: Preferences,
    pub lookup: Lookup,
    /// For a room to wake the front end with.
    pub doorbell: Doorbell,
    config: Config,
    /// From `--lang`, until another is chosen on the menu.
    forced: Option<Language>,
}

impl Arcade {
    pub fn load(
        lookup: Lookup,
        language: Option<Language>,
        seed: Option<u64>,
        store: Store,
    ) -> Result<Self, Failure> {
        let config = Config::load(&lookup).map_err(Failure::Usage)?;
        Ok(Self::new(config, lookup, language, Context::new(store, seed)))
    }

    pub fn new(config: Config, lookup: Lookup, forced: Option<Language>, mut context: Context) -> Self {
        context.store.wait(FIRST_FRAME_PATIENCE);
        let mut arcade =
            Self { context, ui: config.ui.clone(), lookup, doorbell: Doorbell::default(), config, forced };
        arcade.settle();
        arcade
    }

    /// Reads the config again. After a mistake the last good settings stay.
    pub fn reload(&mut self) -> Result<(), String> {
        self.config = Config::load(&self.lookup)?;
        self.settle();
        Ok(())
    }

    /// Lays the remembered choices over the config. That is done again if they were not there at the start.
    pub fn settle(&mut self) {
        options::forget_overruled(&self.config.ui, &mut self.context.store);
        self.resolve_preferences();
        self.context.configured =
            GameId::all().map(|game| clone_box(self.configured(game)) as Box<dyn Any>).collect();
        // Without a disk there was no last run, and the config alone decides.
        if self.context.store.is_on_disk() && self.context.store.is_ready() {
            for game in GameId::all() {
                options::forget_overruled(self.config.games[game.0].as_ref(), &mut self.context.store);
                self.change_options(game, &mut Flags::default(), |options| options.follow_changes());
            }
        }
    }

    fn resolve_preferences(&mut self) {
        self.ui = *options::resolve(&self.config.ui, &Flags::default(), &self.context.store);
        self.context.speaks = self.ui.sound;
        self.forced.unwrap_or(self.ui.language).speak();
    }

    fn prefer(&mut self, chosen: &Preferences) {
        options::remember(chosen, &self.config.ui, &mut Flags::default(), &mut self.context.store);
        self.resolve_preferences();
    }

    pub fn next_theme(&mut self) {
        self.prefer(&Preferences { theme: self.ui.theme.next(), ..self.ui.clone() });
    }

    pub fn switch_sound(&mut self) {
        self.prefer(&Preferences { sound: !self.ui.sound, ..self.ui.clone() });
    }

    pub fn next_language(&mut self) {
        self.forced = None;
        self.prefer(&Preferences { language: Language::current().next(), ..self.ui.clone() });
    }

    /// A game's options as the config has them.
    pub fn configured(&self, game: GameId) -> &dyn Options {
        self.config.games[game.0].as_ref()
    }

    /// The same with the remembered choices and the flags laid over them.
    pub fn options(&self, game: GameId, flags: &Flags) -> Box<dyn Options> {
        options::resolve(self.configured(game), flags, &self.context.store)
    }

    pub fn mode(&self, game: GameId, flags: &Flags) -> ModeChoice {
        *options::resolve(&ModeChoice::first_of(game.info()), flags, &self.context.store)
    }

    /// The menu's rows for a game: its mode, and the options that have a say in that.
    pub fn rows(&self, game: GameId, flags: &Flags) -> Vec<Row> {
        let mode = self.mode(game, flags);
        let info = &mode.descriptor().info;
        let mut rows = options::rows(&mode, info);
        rows.extend(options::rows(self.options(game, flags).as_ref(), info));
        rows
    }

    /// Remembers what `change` does to a game's mode.
    pub fn change_mode(&mut self, game: GameId, flags: &mut Flags, change: impl FnOnce(&mut ModeChoice)) {
        let mut chosen = self.mode(game, flags);
        change(&mut chosen);
        options::remember(&chosen, &ModeChoice::first_of(game.info()), flags, &mut self.context.store);
    }

    /// Remembers what `change` does to a game's options. It returns whether it has chosen a word list, and a mode that
    /// plays none then gives way to the usual one.
    pub fn change_options(
        &mut self,
        game: GameId,
        flags: &mut Flags,
        change: impl FnOnce(&mut dyn Options) -> bool,
    ) {
        let configured = self.config.games[game.0].as_ref();
        options::share_collections(configured, &mut self.context.store);
        let mut chosen = self.options(game, flags);
        let has_chosen_list = change(chosen.as_mut());
        options::remember(chosen.as_ref(), configured, flags, &mut self.context.store);
        if has_chosen_list && !self.mode(game, flags).descriptor().info.plays_a_list() {
            self.change_mode(game, flags, |mode| mode.id = game.info().usual_mode.into());
        }
        // The menu's summary of the mode may need the list.
        (self.mode(game, flags).descriptor().preload)(chosen.as_ref(), self.context.saved());
    }

    /// What is wrong in the config but stops nothing, such as a list whose file is gone.
    pub fn warnings(&self, depth: CheckDepth) -> Vec<String> {
        GameId::all().flat_map(|game| self.configured(game).warnings(depth)).collect()
    }

    /// The files whose saving calls for a `reload`.
    pub fn watched(&self) -> Vec<PathBuf> {
        let mut files = self.lookup.candidates();
        files.extend(GameId::all().flat_map(|game| self.options(game, &Flags::default()).watched()));
        files
    }
}
