//! Hangman's options, and how a list comes to be the chosen one.

use std::collections::BTreeMap;
use std::iter;
use std::path::Path;
use std::sync::Arc;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::alphabet::Letters;
use super::figure::Figure;
use super::learn::deck_cards::{CardCache, DeckCards, Direction};
use super::library::{Library, Pasted};
use super::origin::{Loaded, Origin};
use super::readings::{self, KnownParts, Readings};
use super::rules::{Clues, MOST_MISSES};
use super::teams;
use crate::config::Source;
use crate::config::fields::{self, Field, Fields};
use crate::engine::{self, Choice, Job, Kept, SavedOptions, Scrutiny, Setting, Settings};
use crate::text::locale::{Named, config, hangman as t, tr};
use crate::words::builtin::EVERYDAY;
use crate::words::{List, Reading};

const MOST_RECENT_FILES: usize = 5;
/// The stamps of the shipped example lists. They are not worked out from the built-in file,
/// because `cargo run` builds a user's edits into that.
const EXAMPLES: [(&str, u64); 2] =
    [("phrases", 7_251_800_156_734_863_094), ("spanish", 7_762_018_200_689_533_681)];

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Classic,
    Run,
    Learn,
    Class,
    Evil,
    Friend,
    Reverse,
}

impl Named for Mode {
    fn name(self) -> &'static str {
        let name = match self {
            Self::Classic => t::modes::CLASSIC,
            Self::Run => t::modes::RUN,
            Self::Learn => t::modes::LEARN,
            Self::Class => t::modes::CLASS,
            Self::Evil => t::modes::EVIL,
            Self::Friend => t::modes::FRIEND,
            Self::Reverse => t::modes::REVERSE,
        };
        name.get()
    }
}

impl Mode {
    pub fn plays_a_list(self) -> bool {
        !matches!(self, Self::Friend | Self::Reverse)
    }
}

/// The config's lists, as they were when it was last read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seen {
    chosen: String,
    stamps: BTreeMap<String, u64>,
}

impl Default for Seen {
    fn default() -> Self {
        Self {
            chosen: EVERYDAY.into(),
            stamps: EXAMPLES.iter().map(|&(name, stamp)| (name.into(), stamp)).collect(),
        }
    }
}

#[derive(Clone)]
pub struct Options {
    pub mode: Mode,
    pub list: String,
    pub figure: Figure,
    pub letters: Letters,
    pub clues: Clues,
    pub misses: u8,
    pub wrong_word_costs: u8,
    pub strict_accents: bool,
    pub new_per_day: u8,
    /// As a flag names them. A lesson remembers its own.
    pub teams: Option<Vec<String>>,
    pub library: Library,
    /// The list that the config chooses, whatever has been chosen over it.
    configured_list: String,
    /// What the flags say of how the list is to be read.
    pub asked: Reading,
    readings: Readings,
    parts: KnownParts,
    seen: Seen,
    pub cards: CardCache,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            mode: Mode::Classic,
            list: EVERYDAY.into(),
            figure: Figure::Gallows,
            letters: Letters::Capitals,
            clues: Clues::Shown,
            misses: 8,
            wrong_word_costs: 1,
            strict_accents: false,
            new_per_day: 10,
            teams: None,
            library: Library::default(),
            configured_list: EVERYDAY.into(),
            asked: Reading::default(),
            readings: Readings::default(),
            parts: KnownParts::default(),
            seen: Seen::default(),
            cards: CardCache::default(),
        }
    }
}

impl engine::Options for Options {
    fn id(&self) -> &'static str {
        "hangman"
    }

    fn declare(&mut self) -> Settings<'_> {
        let library = self.library.clone();
        let offered = library.clone();
        let configured = &self.configured_list;
        let lists = iter::once_with(move || offered.choices(configured)).flatten();
        let parts = self.part_choices();
        let has_parts = parts.len() > 2 && self.asked.part.is_none();
        let lasting_name = library.lasting_name(&self.list);
        let mode = self.mode;
        let reading = self.reading();
        let has_teams = self.teams.is_some();

        let mut all = Settings::default();
        all.add(Setting::mode(&mut self.mode).flag(t::MODE_FLAG));
        all.add(
            Setting::text("list", &mut self.list, "NAME|FILE")
                .offering(lists)
                .read_by(move |field| library.named_by(field))
                .known_as(lasting_name)
                .identifying(true)
                .flag(t::LIST_FLAG)
                .config("list")
                .menu(t::WORDS)
                .only_if(mode.plays_a_list()),
        );
        all.add(
            Setting::note("readings", &mut self.readings)
                .shared()
                .offering(parts)
                .menu(t::PART)
                .only_if(has_parts && mode.plays_a_list()),
        );
        readings::declare_flags(&mut self.asked, reading, mode.plays_a_list(), &mut all);
        all.add(
            Setting::choice("clues", &mut self.clues)
                .config("clues")
                .menu(t::CLUES_LABEL)
                .only_if(matches!(mode, Mode::Classic | Mode::Class)),
        );
        all.add(
            Setting::new("teams", &mut self.teams)
                .parsed("A,B,…", |typed: &str| teams::read(typed.split(',')).map(Some))
                .flag(t::TEAMS_FLAG)
                .identifying(has_teams)
                .only_if(mode == Mode::Class),
        );
        all.add(
            Setting::number("new_per_day", &mut self.new_per_day, 0..=200)
                .offering(
                    [0, 3, 5, 10, 15, 20, 30, 50, 100].into_iter().map(|count| Choice::new(count, count)),
                )
                .config("new_per_day")
                .menu(t::NEW_PER_DAY)
                .only_if(mode == Mode::Learn),
        );
        all.add(
            Setting::switch("strict_accents", &mut self.strict_accents)
                .offering([Choice::new(false, t::ACCENTS_LENIENT), Choice::new(true, t::ACCENTS_STRICT)])
                .config("strict_accents")
                .menu(t::ACCENTS)
                .only_if(mode != Mode::Reverse),
        );
        all.add(Setting::choice("figure", &mut self.figure).config("figure").menu(t::FIGURE));
        all.add(
            Setting::number("misses", &mut self.misses, 1..=MOST_MISSES)
                .flag(t::MISSES_FLAG)
                .config("max_misses")
                .menu(t::MISSES)
                .only_if(mode != Mode::Run),
        );
        all.add(
            Setting::number("wrong_word_costs", &mut self.wrong_word_costs, 0..=MOST_MISSES)
                .config("wrong_word_costs"),
        );
        all.add(Setting::variant("letters", &mut self.letters).config("letters"));

        all.add(Setting::note("files", &mut self.library.files).shared());
        all.add(Setting::note("pasted", &mut self.library.pasted).shared());
        all.add(Setting::note("parts", &mut self.parts));
        all.add(Setting::note("seen", &mut self.seen));
        all
    }

    fn keep_to(&mut self, dealt_under: &SavedOptions) {
        if let (Some(list), Some(reading)) = (dealt_under.get("list"), dealt_under.read_as()) {
            self.list = list;
            self.asked = Reading::default();
            self.readings = self.readings_with(reading);
        }
    }

    fn usual_mode(&self) -> &'static str {
        "classic"
    }

    fn read(&mut self, fields: &mut Fields, source: &Source) -> fields::Result {
        if let Some(lists) = fields.get("lists") {
            // A setting that was added at the end of the file would otherwise be played as a word.
            let keys = engine::options::config_keys(self);
            let is_setting = |field: &Field| {
                keys.contains(&field.key) && field.text().is_ok_and(|text| !text.contains('\n'))
            };
            if let Some(field) = lists.entries()?.find(is_setting) {
                return Err(field.mistake(tr!(config::MISPLACED, key = field.key, table = self.id())));
            }
            self.library = Library::read(lists, source)?;
            self.list = self.library.own.first().map_or(EVERYDAY, |first| &first.name).into();
        }
        engine::options::read_declared(self, fields)?;
        self.configured_list.clone_from(&self.list);
        Ok(())
    }
}

impl Options {
    /// For a daily or a challenge: the usual limits. Someone who wants no hanging gets none there either.
    pub fn as_for_everyone(&self, list: &str) -> Self {
        Self { list: list.into(), figure: self.figure, letters: self.letters, ..Self::default() }
    }

    /// Whether a run draws on all of a language's built-in lists, and not on one list alone.
    pub fn runs_whole_language(&self) -> bool {
        self.mode == Mode::Run && self.library.is_everyday(&self.list) && self.reading() == Reading::default()
    }

    pub fn reading(&self) -> Reading {
        let configured = self.library.configured_reading(&self.list);
        self.readings.get(&self.library.lasting_name(&self.list), configured).overruled_by(&self.asked)
    }

    fn readings_with(&self, reading: Reading) -> Readings {
        let mut readings = self.readings.clone();
        readings.set(
            &self.library.lasting_name(&self.list),
            reading,
            self.library.configured_reading(&self.list),
        );
        readings
    }

    pub fn loader(&self) -> impl FnOnce() -> Loaded + Send + use<> {
        self.library.loader(&self.list, self.reading())
    }

    /// The work of reading a list's cards, which any thread can do.
    pub fn cards_loader(&self, kept: Kept) -> impl FnOnce(&Arc<List>) -> Arc<DeckCards> + Send + use<> {
        let is_shuffled = matches!(self.library.origin(&self.list), Origin::BuiltIn(_));
        let direction = Direction { is_flipped: self.reading().flip, is_shuffled };
        let (cache, archive) = (self.cards.clone(), kept.archive());
        move |list| cache.load(list, direction, &archive)
    }

    /// Reads the list, and in Learn its cards, into the caches in which the game and the menu find them.
    pub fn preload(&self, kept: Kept) -> Job<()> {
        let load_list = self.loader();
        let load_cards = if self.mode == Mode::Learn { Some(self.cards_loader(kept)) } else { None };
        Job::start(move || {
            if let (Ok(list), Some(load_cards)) = (load_list(), load_cards) {
                load_cards(&list);
            }
        })
    }

    /// Chooses the list that `previewed` has, as it is read there. Another window may have kept lists meanwhile.
    pub fn choose_previewed(&mut self, previewed: &Self) {
        match previewed.library.origin(&previewed.list) {
            Origin::Text(text) => self.choose_pasted(&text),
            _ => self.choose_file(Path::new(&previewed.list)),
        }
        self.readings = self.readings_with(previewed.reading());
        self.parts = KnownParts { list: self.library.lasting_name(&self.list), ..previewed.parts.clone() };
    }

    /// For the menu: all parts, and each one.
    fn part_choices(&self) -> Vec<Choice<Readings>> {
        if self.parts.list != self.library.lasting_name(&self.list) {
            return Vec::new();
        }
        let reading = self.reading();
        let present = reading.place_of_part(&self.parts.names);
        let choice = |place: Option<usize>| {
            let part = place.map(|place| self.parts.names[place].clone());
            let label = part.as_deref().map_or_else(|| tr!(t::ALL_PARTS), crate::text::clean);
            let value = if place == present {
                self.readings.clone()
            } else {
                self.readings_with(Reading { part, ..reading.clone() })
            };
            Choice::new(value, label)
        };
        [None].into_iter().chain((0..self.parts.names.len()).map(Some)).map(choice).collect()
    }

    /// The chosen list is to be read so from now on. `list` is what that gives.
    pub fn choose_reading(&mut self, reading: Reading, list: &List) {
        self.readings = self.readings_with(reading);
        self.note_parts(list);
    }

    fn note_parts(&mut self, list: &List) {
        self.parts = KnownParts {
            list: self.library.lasting_name(&self.list),
            stamp: self.library.origin(&self.list).stamp(),
            names: list.parts.iter().map(|part| part.name.clone()).collect(),
        };
    }

    /// Reads the chosen list's parts again if it has changed, unless that would keep the menu waiting.
    pub fn follow_parts(&mut self) {
        let origin = self.library.origin(&self.list);
        let is_known =
            self.parts.list == self.library.lasting_name(&self.list) && self.parts.stamp == origin.stamp();
        if is_known || matches!(origin, Origin::BuiltIn(_) | Origin::Items(_)) {
            return;
        }
        let reading = self.reading();
        let whole = Reading { part: None, ..reading.clone() };
        if let Some(Ok(list)) = Job::start(self.library.loader(&self.list, whole.clone())).take() {
            let earlier = self.parts.clone();
            self.note_parts(&list);
            // A part that was chosen here and has gone must not stop the game.
            let is_configured = self.library.configured_reading(&self.list).part == reading.part;
            if reading.place_of_part(&self.parts.names).is_none()
                && !is_configured
                && self.asked == Reading::default()
            {
                let part = self.parts.renamed(&earlier, &reading);
                self.readings = self.readings_with(Reading { part, ..whole });
            }
        }
    }

    /// Keeps a pasted list, and chooses it.
    pub fn choose_pasted(&mut self, text: &str) {
        let pasted = Pasted { name: self.library.name_for_paste(text), text: text.into() };
        self.choose_list(pasted.name.clone());
        self.library.pasted.retain(|earlier| earlier.name != pasted.name);
        self.library.pasted.insert(0, pasted);
    }

    fn choose_list(&mut self, name: String) {
        self.list = name;
        if !self.mode.plays_a_list() {
            self.mode = Mode::Classic;
        }
    }

    /// Puts a file on the menu, and chooses it.
    pub fn choose_file(&mut self, path: &Path) {
        let name = std::path::absolute(path).unwrap_or(path.into()).to_string_lossy().into_owned();
        let files = &mut self.library.files;
        files.retain(|file| *file != name && Path::new(file).exists());
        files.insert(0, name.clone());
        files.truncate(MOST_RECENT_FILES);
        self.choose_list(name);
    }

    /// Editing the config must never seem to do nothing, so a list that is new or changed becomes the choice.
    pub fn choose_what_changed(&mut self) {
        let now = Seen { chosen: self.configured_list.clone(), stamps: self.library.own_stamps() };
        let changed = self.library.own.iter().find(|list| {
            self.seen.stamps.get(&list.name) != now.stamps.get(&list.name)
                && list.check(Scrutiny::Quick).is_ok()
        });
        if let Some(changed) = changed {
            let is_named_anew = self.seen.chosen != now.chosen && now.chosen != EVERYDAY;
            self.choose_list(if is_named_anew { now.chosen.clone() } else { changed.name.clone() });
        }
        self.seen = now;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::SHIPPED;
    use crate::engine::Options as _;

    /// When this fails after a change to the examples in `config.toml`, put the new stamps in `EXAMPLES`.
    #[test]
    fn the_example_stamps_are_those_of_the_shipped_lists() {
        let mut options = Options::default();
        let source = Source::new(None, SHIPPED);
        // The other games' tables are a mistake here, which comes only after this one has been read.
        let _ = source.read(|fields| fields.table("hangman", |fields| options.read(fields, &source)));
        let shipped = options.library.own_stamps();
        for (name, stamp) in EXAMPLES {
            assert_eq!(shipped.get(name), Some(&stamp), "{name}");
        }
    }
}
