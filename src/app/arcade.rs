//! What both front ends start from: the config in force, the player's preferences, and the cabinet.

use std::path::PathBuf;

use clap::ValueEnum;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::config::{Config, Lookup, Source, Ui};
use crate::engine::failure::Failure;
use crate::games::{CATALOGUE, Cabinet, Launch, Setting, Unopened};
use crate::store::Store;
use crate::text::locale::{Language, app as t};
use crate::ui::{Theme, widgets};

/// The owner of the choices that belong to no game.
const UI: &str = "ui";

pub enum Start {
    Menu,
    Game(Launch),
    Daily,
}

pub struct Arcade {
    pub cabinet: Cabinet,
    pub ui: Ui,
    pub lookup: Lookup,
    source: Source,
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
        Ok(Self::new(config, lookup, language, seed, store))
    }

    pub fn new(
        config: Config,
        lookup: Lookup,
        forced: Option<Language>,
        seed: Option<u64>,
        store: Store,
    ) -> Self {
        let Config { ui, games, source } = config;
        let mut arcade = Self { cabinet: Cabinet::new(games, store, seed), ui, lookup, source, forced };
        arcade.settle();
        arcade
    }

    /// Reads the config again. After a mistake the last good settings stay.
    pub fn reload(&mut self) -> Result<(), String> {
        Config { ui: self.ui, games: self.cabinet.settings, source: self.source } =
            Config::load(&self.lookup)?;
        self.settle();
        Ok(())
    }

    fn settle(&mut self) {
        for preference in [self.languages(), self.themes()] {
            preference.forget_if_overruled(UI, &mut self.cabinet.store);
        }
        self.forced.or_else(|| self.chosen(&self.languages())).unwrap_or(Language::En).speak();
        for entry in CATALOGUE {
            entry.configured(&mut self.cabinet);
            for option in entry.options(&self.cabinet) {
                option.forget_if_overruled(entry.card().id, &mut self.cabinet.store);
            }
        }
    }

    fn languages(&self) -> Setting {
        Setting::of("language", t::LANGUAGE, self.ui.language.unwrap_or_else(Language::of_system))
    }

    fn themes(&self) -> Setting {
        Setting::of("theme", t::THEME, self.ui.theme)
    }

    fn chosen<T: DeserializeOwned>(&self, preference: &Setting) -> Option<T> {
        serde_json::from_value(preference.value(UI, &self.cabinet.store)).ok()
    }

    pub fn theme(&self) -> Theme {
        self.chosen(&self.themes()).unwrap_or_default()
    }

    pub fn next_theme(&mut self) {
        let all = Theme::value_variants();
        let next = all[widgets::step(self.theme() as usize, 1, all.len())];
        self.themes().choose(UI, &json!(next), &mut self.cabinet.store);
    }

    pub fn other_language(&mut self) {
        let other = Language::current().next();
        self.forced = None;
        self.languages().choose(UI, &json!(other), &mut self.cabinet.store);
        other.speak();
    }

    /// What is wrong in the config but stops nothing, such as a list whose file is gone.
    pub fn warnings(&self, thorough: bool) -> Vec<String> {
        let mistakes = CATALOGUE.iter().flat_map(|entry| entry.warnings(&self.cabinet.settings, thorough));
        mistakes.map(|mistake| self.source.show(&mistake)).collect()
    }

    pub fn explain(&self, unopened: Unopened) -> Failure {
        match unopened {
            Unopened::Config(mistake) => Failure::Usage(self.source.show(&mistake)),
            Unopened::Failed(failure) => failure,
        }
    }

    /// The files whose saving calls for a `reload`.
    pub fn watched(&self) -> Vec<PathBuf> {
        let lists = CATALOGUE.iter().flat_map(|entry| entry.watched(&self.cabinet));
        self.lookup.candidates().into_iter().chain(lists).collect()
    }
}
