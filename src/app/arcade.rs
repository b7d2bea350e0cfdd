//! What both front ends start from: the config in force, the player's choices, and the way to open a game.

use std::any::Any;
use std::path::PathBuf;
use std::time::Duration;

use dyn_clone::clone_box;

use super::config::Config;
use super::preferences::Preferences;
use crate::config::Lookup;
use crate::engine::{
    Challenge, Context, Edition, Entry, Failure, Flags, FrontEnd, InLines, Kept, OnScreen, Opened, Opener,
    Request, Resume, Scrutiny, options,
};
use crate::store::{Paused, Store};
use crate::text::locale::{Language, challenge as t};

/// The database usually opens in under a millisecond. If it takes longer than this, the first frame goes without it.
const FIRST_FRAME_PATIENCE: Duration = Duration::from_millis(30);

/// Where the command line says to begin.
pub enum Start {
    Menu,
    Game {
        entry: EntryId,
        flags: Flags,
    },
    Daily,
    /// With its code.
    Challenge(String),
}

/// An entry's place in the catalogue.
#[derive(Clone, Copy, PartialEq)]
pub struct EntryId(pub usize);

/// A game that is about to be opened.
pub struct Launch {
    pub entry: EntryId,
    pub options: Box<dyn Entry>,
    pub request: Request,
}

impl Launch {
    /// The paused game that it would go on with.
    pub fn paused_game<'a>(&self, store: &'a Store) -> Option<&'a Paused> {
        self.request.candidates(self.options.as_ref(), store).first().copied()
    }

    pub fn on_screen(self, context: &mut Context) -> Opened<dyn OnScreen> {
        self.options.screen(Opener::new(self.request, context))
    }

    pub fn in_lines(self, context: &mut Context) -> Opened<dyn InLines> {
        self.options.lines(Opener::new(self.request, context))
    }
}

pub struct Arcade {
    pub context: Context,
    /// The config's, with the menu's choices over them.
    pub ui: Preferences,
    pub lookup: Lookup,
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
        let mut arcade = Self { context, ui: config.ui.clone(), lookup, config, forced };
        arcade.settle();
        arcade
    }

    /// Reads the config again. After a mistake the last good settings stay.
    pub fn reload(&mut self) -> Result<(), String> {
        self.config = Config::load(&self.lookup)?;
        self.settle();
        Ok(())
    }

    /// Lays the remembered choices over the config, as is done again if they were not there at the start.
    pub fn settle(&mut self) {
        options::forget_overruled(&self.config.ui, &mut self.context.store);
        self.resolve_preferences();
        self.context.configured = self.entries().map(|entry| clone_box(entry) as Box<dyn Any>).collect();
        // Without a disk there was no last run, and the config alone decides.
        if self.context.store.is_on_disk() && self.context.store.is_ready() {
            for id in self.entry_ids() {
                options::forget_overruled(self.config.entries[id.0].as_ref(), &mut self.context.store);
                self.change_options(id, &mut Flags::default(), |options, kept| options.notice_changes(kept));
            }
        }
    }

    fn resolve_preferences(&mut self) {
        self.ui = *options::resolve(&self.config.ui, &Flags::default(), &self.context.store);
        self.forced.unwrap_or(self.ui.language).speak();
    }

    fn prefer(&mut self, chosen: &Preferences) {
        options::remember(chosen, &self.config.ui, &mut Flags::default(), &mut self.context.store);
        self.resolve_preferences();
    }

    pub fn next_theme(&mut self) {
        self.prefer(&Preferences { theme: self.ui.theme.next(), ..self.ui.clone() });
    }

    pub fn next_language(&mut self) {
        self.forced = None;
        self.prefer(&Preferences { language: Language::current().next(), ..self.ui.clone() });
    }

    /// With their options as the config has them.
    pub fn entries(&self) -> impl Iterator<Item = &dyn Entry> {
        self.config.entries.iter().map(Box::as_ref)
    }

    pub fn entry_ids(&self) -> impl Iterator<Item = EntryId> + use<> {
        (0..self.config.entries.len()).map(EntryId)
    }

    pub fn entry(&self, id: EntryId) -> &dyn Entry {
        self.config.entries[id.0].as_ref()
    }

    /// An entry with the remembered choices and the flags laid over its options.
    pub fn options(&self, id: EntryId, flags: &Flags) -> Box<dyn Entry> {
        options::resolve(self.entry(id), flags, &self.context.store)
    }

    /// Remembers what `change` does to an entry's options.
    pub fn change_options(
        &mut self,
        id: EntryId,
        flags: &mut Flags,
        change: impl FnOnce(&mut dyn Entry, Kept),
    ) {
        let configured = self.config.entries[id.0].as_ref();
        options::share_collections(configured, &mut self.context.store);
        let mut chosen = self.options(id, flags);
        change(chosen.as_mut(), self.context.kept());
        options::remember(chosen.as_ref(), configured, flags, &mut self.context.store);
    }

    pub fn launch(&self, entry: EntryId, flags: Flags, resume: Resume) -> Launch {
        let request =
            Request { game: self.entry(entry).info().game, flags, resume, daily: None, challenge: None };
        Launch { entry, options: self.options(entry, &request.flags), request }
    }

    /// From the command line, which goes on with the latest round in any mode unless it says otherwise.
    pub fn launch_as_called(&mut self, mut entry: EntryId, mut flags: Flags, front_end: FrontEnd) -> Launch {
        if let Some(stand_in) = self.options(entry, &flags).stand_in(front_end) {
            entry = self.entry_ids().find(|&id| self.entry(id).id() == stand_in).unwrap_or(entry);
        }
        // `tennis --level hard` means a match in which there is a level, whichever mode the menu is on.
        if !flags.names_mode() && options::has_idle_flag(self.options(entry, &flags).as_ref(), &flags) {
            flags.carry_mode(self.entry(entry).usual_mode());
        }
        if self.context.seeded {
            return self.launch(entry, flags, Resume::Never);
        }
        let called = self.launch(entry, flags, Resume::IfFlagsAgree);
        if called.request.flags.names_mode() {
            return called;
        }
        let store = &self.context.store;
        let is_asked_for = !options::insisted(called.options.as_ref(), &called.request.flags).is_empty();
        for paused in store.paused() {
            if paused.slot.entry != called.options.id() || (paused.window.is_none() && !is_asked_for) {
                continue;
            }
            let mut flags = called.request.flags.clone();
            flags.carry_mode(&paused.slot.mode);
            let going_on = self.launch(entry, flags, Resume::IfFlagsAgree);
            let options = going_on.options.as_ref();
            if going_on.paused_game(store).is_some_and(|game| game.id == paused.id)
                && !options::has_idle_flag(options, &going_on.request.flags)
            {
                return going_on;
            }
        }
        called
    }

    /// An entry's puzzle of the day, if it has one.
    pub fn launch_daily(&self, entry: EntryId, edition: Edition) -> Option<Launch> {
        let usual = self.launch(entry, Flags::default(), Resume::Latest);
        let request = Request { daily: Some(edition), ..usual.request };
        Some(Launch { entry, options: usual.options.daily(edition)?, request })
    }

    /// The entries in which a friend can be set a secret.
    pub fn challengers(&self) -> Vec<EntryId> {
        self.entry_ids().filter(|&entry| self.entry(entry).takes_challenges()).collect()
    }

    /// Fails with what is wrong with the secret.
    pub fn launch_challenge(&self, challenge: Challenge) -> Result<Launch, String> {
        let is_its_game = |&entry: &EntryId| self.entry(entry).id().starts_with(challenge.game);
        let entry = self.challengers().into_iter().find(is_its_game).ok_or(t::NEWER.get())?;
        let usual = self.launch(entry, Flags::default(), Resume::Latest);
        let options = usual.options.challenge(&challenge)?;
        Ok(Launch { entry, options, request: Request { challenge: Some(challenge), ..usual.request } })
    }

    pub fn launch_code(&self, code: &str) -> Result<Launch, String> {
        self.launch_challenge(Challenge::read(code).ok_or(t::SLIP.get())?)
    }

    /// What is wrong in the config but stops nothing, such as a list whose file is gone.
    pub fn warnings(&self, scrutiny: Scrutiny) -> Vec<String> {
        self.entries().flat_map(|entry| entry.warnings(scrutiny)).collect()
    }

    /// The files whose saving calls for a `reload`.
    pub fn watched(&self) -> Vec<PathBuf> {
        let mut files = self.lookup.candidates();
        files.extend(self.entry_ids().flat_map(|id| self.options(id, &Flags::default()).watched()));
        files
    }
}
