//! A game's options, and how they are decided: a flag beats the menu's choice, which beats the config.

use std::any::Any;
use std::path::PathBuf;

use clap::{Arg, ArgMatches};
use dyn_clone::{DynClone, clone_box};

use super::job::Job;
use super::mode_info::ModeInfo;
use super::saved::Saved;
use super::setting::{MODE, Memory, Settings};
use crate::config::Source;
use crate::config::fields::{self, Fields};
use crate::store::{SavedOptions, Store};
use crate::text::locale::Text;

/// A struct with a typed field for each option.
pub trait Options: Any + DynClone {
    /// Names its unfinished rounds and remembered choices, so it never changes.
    fn id(&self) -> &'static str;

    fn declare(&mut self) -> Settings<'_>;

    /// Reads its table of the config. A game that has more there than options, such as lists, adds to this.
    fn read(&mut self, fields: &mut Fields, _source: &Source) -> fields::Result {
        read_declared(self, fields)
    }

    /// A run or a lesson goes on with what it was dealt from, whatever has been chosen since.
    fn keep_to(&mut self, _dealt_under: &SavedOptions) {}

    /// The config has been read, a watched file saved, or an option changed on the menu. What this then changes is
    /// remembered. Returns whether it has chosen a word list.
    fn follow_changes(&mut self) -> bool {
        false
    }

    /// Starts to read the chosen word list, if that may be slow.
    fn preload_list(&self) -> Option<Job<()>> {
        None
    }

    /// What is wrong in the config without being fatal.
    fn warnings(&self, _depth: CheckDepth) -> Vec<String> {
        Vec::new()
    }

    /// What `config check` mentions, though it is no mistake.
    fn remarks(&self) -> Vec<String> {
        Vec::new()
    }

    /// The files, besides the config, whose saving changes these options.
    fn watched(&self) -> Vec<PathBuf> {
        Vec::new()
    }
}

impl dyn Options {
    /// A game's descriptor is only ever given that game's options.
    pub fn typed<O: Options>(&self) -> &O {
        (self as &dyn Any).downcast_ref().expect("the options are those of this game")
    }

    pub fn typed_mut<O: Options>(&mut self) -> &mut O {
        (self as &mut dyn Any).downcast_mut().expect("the options are those of this game")
    }
}

/// How thoroughly the config is checked.
#[derive(Clone, Copy, PartialEq)]
pub enum CheckDepth {
    /// A file that is there is taken on trust.
    Quick,
    Thorough,
}

/// What was asked for on the command line, and what carries over from the round before.
#[derive(Clone, Default)]
pub struct Flags {
    given: ArgMatches,
    carried: SavedOptions,
}

impl Flags {
    pub fn new(given: ArgMatches) -> Self {
        Self { given, carried: SavedOptions::default() }
    }

    pub fn carry_mode(&mut self, mode: &str) {
        self.carried.set(MODE, &mode);
    }

    /// Keeps, for the rounds to come, those of a round's options that carry over.
    pub fn carry_from(&mut self, round: &SavedOptions) {
        self.carried = round.clone();
    }

    pub fn names_mode(&self) -> bool {
        self.given.try_contains_id(MODE).unwrap_or(false)
    }

    /// The player has since chosen otherwise.
    fn forget(&mut self, name: &str) {
        let _ = self.given.try_clear_id(name);
        self.carried.remove(name);
    }
}

/// A line of the menu.
pub struct Row {
    pub name: &'static str,
    pub label: Text,
    pub shown: String,
    pub is_look: bool,
}

pub fn read_declared<O: Options + ?Sized>(options: &mut O, fields: &mut Fields) -> fields::Result {
    for mut setting in options.declare() {
        if let Some(field) = setting.about().key.and_then(|key| fields.get(key)) {
            setting.read(field)?;
        }
    }
    Ok(())
}

pub fn config_keys(options: &mut dyn Options) -> Vec<&'static str> {
    options.declare().into_iter().filter_map(|setting| setting.about().key).collect()
}

pub fn args(options: &dyn Options) -> Vec<Arg> {
    clone_box(options).declare().into_iter().filter_map(|setting| setting.arg()).collect()
}

/// The config's options, with the remembered choices and then the flags over them.
pub fn resolve<O: Options + ?Sized>(configured: &O, flags: &Flags, store: &Store) -> Box<O> {
    let mut options = clone_box(configured);
    let owner = options.id();
    // Notes come first, since they can add to the choices: a file that was opened, say.
    for mut setting in options.declare() {
        if setting.about().memory == Memory::Note {
            setting.recall(owner, store);
        }
    }
    for mut setting in options.declare() {
        if setting.about().memory == Memory::Choice {
            setting.recall(owner, store);
        }
        setting.take_flag(&flags.given);
        if setting.about().carries_over {
            setting.restore(&flags.carried);
        }
    }
    options
}

/// The config's options with the flags over them, for a command that only prints.
pub fn with_flags<O: Options>(configured: &O, flags: &ArgMatches) -> O {
    *resolve(configured, &Flags::new(flags.clone()), &Store::default())
}

/// The same with the remembered choices between them.
pub fn with_choices<O: Options>(configured: &O, flags: &ArgMatches, saved: Saved) -> O {
    *resolve(configured, &Flags::new(flags.clone()), saved.store)
}

/// Remembers whatever `chosen` has that the resolved options do not, and drops the flags that said otherwise.
pub fn remember(chosen: &dyn Options, configured: &dyn Options, flags: &mut Flags, store: &mut Store) {
    let owner = configured.id();
    let mut before = resolve(configured, flags, store);
    let mut chosen = clone_box(chosen);
    let mut configured = clone_box(configured);
    let mut changed = Vec::new();
    let changes = before.declare().into_iter().zip(chosen.declare());
    for (setting, (before, chosen)) in configured.declare().into_iter().zip(changes) {
        let about = setting.about();
        let is_changed = !before.equals(chosen.value());
        if is_changed {
            setting.remember(chosen.value(), owner, store);
            changed.push(about.name);
        }
        if is_changed || about.goes_with.is_some_and(|other| changed.contains(&other)) {
            flags.forget(about.name);
        }
    }
}

/// Takes in what other windows have added to the collections among the options, before this one adds to them.
pub fn share_collections(configured: &dyn Options, store: &mut Store) {
    for setting in clone_box(configured).declare() {
        if setting.about().is_shared {
            store.share_choice(&setting.about().saved_as(configured.id()));
        }
    }
}

pub fn forget_overruled(configured: &dyn Options, store: &mut Store) {
    for setting in clone_box(configured).declare() {
        setting.forget_if_overruled(configured.id(), store);
    }
}

/// The options that the menu shows in a mode.
pub fn rows(options: &dyn Options, mode: &ModeInfo) -> Vec<Row> {
    let mut rows = Vec::new();
    for setting in clone_box(options).declare() {
        let about = setting.about();
        if let Some(label) = about.label
            && about.matters_in(mode)
        {
            rows.push(Row { name: about.name, label, shown: setting.shown().into(), is_look: about.is_look });
        }
    }
    rows
}

pub fn step(options: &mut dyn Options, row: &Row, by: isize) {
    for mut setting in options.declare() {
        if setting.about().name == row.name {
            setting.step(by);
        }
    }
}

/// What is saved with a round: every option that a flag could give.
pub fn saved(options: &dyn Options) -> SavedOptions {
    let mut saved = SavedOptions::default();
    for setting in clone_box(options).declare() {
        if setting.about().flag.is_some() || setting.about().carries_over || setting.about().identifies {
            setting.save(&mut saved);
        }
    }
    saved
}

/// What the flags insist on. A round that was dealt otherwise makes way.
pub fn insisted(options: &dyn Options, mode: &ModeInfo, flags: &Flags) -> SavedOptions {
    let mut insisted = SavedOptions::default();
    for setting in clone_box(options).declare() {
        let about = setting.about();
        if about.matters_in(mode) && setting.is_flagged(&flags.given) {
            setting.save(&mut insisted);
        }
    }
    insisted
}

/// The options that tell one run, lesson or match from another.
pub fn identity(options: &dyn Options, mode: &ModeInfo) -> SavedOptions {
    let mut identity = SavedOptions::default();
    for setting in clone_box(options).declare() {
        if setting.about().identifies && setting.about().matters_in(mode) {
            setting.save(&mut identity);
        }
    }
    identity
}

/// Whether a flag has been given that does nothing in a mode.
pub fn has_inapplicable_flag(options: &dyn Options, mode: &ModeInfo, flags: &Flags) -> bool {
    let mut options = clone_box(options);
    let mut settings = options.declare().into_iter();
    settings.any(|setting| !setting.about().matters_in(mode) && setting.is_flagged(&flags.given))
}
