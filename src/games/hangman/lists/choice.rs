//! Which list is chosen and how it is read, with all that is remembered of lists.

use std::collections::BTreeMap;
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::cards::{CardCache, DeckCards, Studying};
use super::library::{Library, Pasted};
use super::origin::{Loaded, Origin};
use super::readings::{self, KnownParts, Readings};
use crate::config::Source;
use crate::config::fields::{self, Fields};
use crate::engine::{
    self, CheckDepth, Choice, Failure, Job, Options, Saved, SavedOptions, Setting, Settings,
};
use crate::text::locale::{hangman as t, tr};
use crate::words::builtin::EVERYDAY;
use crate::words::{List, Reading};

const MOST_RECENT_FILES: usize = 5;
/// The stamps of the shipped example lists. They are not worked out from the built-in file,
/// because `cargo run` builds a user's edits into that.
const EXAMPLES: [(&str, u64); 2] =
    [("phrases", 7_251_800_156_734_863_094), ("spanish", 7_762_018_200_689_533_681)];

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
pub struct ListChoice {
    /// Or a file's path.
    pub name: String,
    pub library: Library,
    /// The list that the config chooses, whatever has been chosen over it.
    configured: String,
    /// What the flags say of how the list is to be read.
    asked: Reading,
    readings: Readings,
    parts: KnownParts,
    seen: Seen,
    cards: CardCache,
}

impl Default for ListChoice {
    fn default() -> Self {
        Self::named(EVERYDAY)
    }
}

/// These are a part of hangman's options, and all that `arcade words` needs.
impl Options for ListChoice {
    fn id(&self) -> &'static str {
        "hangman"
    }

    fn declare(&mut self) -> Settings<'_> {
        let library = self.library.clone();
        let offered = library.clone();
        let configured = &self.configured;
        let lists = iter::once_with(move || offered.choices(configured)).flatten();
        let parts = self.part_choices();
        let has_parts = parts.len() > 2 && self.asked.part.is_none();
        let lasting_name = library.lasting_name(&self.name);
        let reading = self.reading();

        let mut all = Settings::default();
        all.add(
            Setting::text("list", &mut self.name, "NAME|FILE")
                .offering(lists)
                .read_by(move |field| library.named_by(field))
                .known_as(lasting_name)
                .identifying(true)
                .flag(t::LIST_FLAG)
                .config("list")
                .menu(t::WORDS),
        );
        all.add(
            Setting::note("readings", &mut self.readings)
                .shared()
                .offering(parts)
                .menu(t::PART)
                .going_with("list")
                .only_if(has_parts),
        );
        readings::declare_flags(&mut self.asked, reading, &mut all);
        all.add(Setting::note("files", &mut self.library.files).shared());
        all.add(Setting::note("pasted", &mut self.library.pasted).shared());
        all.add(Setting::note("parts", &mut self.parts));
        all.add(Setting::note("seen", &mut self.seen));
        all
    }

    fn read(&mut self, fields: &mut Fields, source: &Source) -> fields::Result {
        if let Some(lists) = fields.get("lists") {
            self.library = Library::read(lists, source)?;
            self.name = self.library.own.first().map_or(EVERYDAY, |first| &first.name).into();
        }
        engine::options::read_declared(self, fields)?;
        self.configured.clone_from(&self.name);
        Ok(())
    }

    fn keep_to(&mut self, dealt_under: &SavedOptions) {
        if let (Some(name), Some(reading)) = (dealt_under.get("list"), dealt_under.read_as()) {
            self.name = name;
            self.asked = Reading::default();
            self.readings = self.readings_with(Reading { edits: self.reading().edits, ..reading });
        }
    }

    fn follow_changes(&mut self) -> bool {
        let has_chosen = self.choose_what_changed();
        self.follow_parts();
        has_chosen
    }

    /// The library keeps what was read, and the game finds it there.
    fn preload_list(&self) -> Option<Job<()>> {
        if !matches!(self.library.origin(&self.name), Origin::File(_)) {
            return None;
        }
        let load = self.loader();
        Some(Job::start(move || drop(load())))
    }

    fn warnings(&self, depth: CheckDepth) -> Vec<String> {
        self.library.warnings(depth)
    }

    fn remarks(&self) -> Vec<String> {
        self.library.remarks()
    }

    fn watched(&self) -> Vec<PathBuf> {
        let own = self.library.own.iter().filter_map(|list| list.file().map(PathBuf::from));
        own.chain(self.library.files.iter().map(PathBuf::from)).collect()
    }
}

impl ListChoice {
    /// A built-in list, with nothing of the player's.
    pub fn named(name: &str) -> Self {
        Self {
            name: name.into(),
            library: Library::default(),
            configured: EVERYDAY.into(),
            asked: Reading::default(),
            readings: Readings::default(),
            parts: KnownParts::default(),
            seen: Seen::default(),
            cards: CardCache::default(),
        }
    }

    /// Whether it is some language's everyday list, read in the usual way.
    pub fn is_everyday(&self) -> bool {
        self.library.is_everyday(&self.name) && self.reading() == Reading::default()
    }

    /// Waits for the list to be read, unless it is at hand.
    pub fn load(&self) -> Result<Arc<List>, Failure> {
        self.loader()().map_err(|refusal| self.library.failure(&self.name, &refusal))
    }

    /// The list's cards, if both have been read.
    pub fn cards_at_hand(&self) -> Option<Arc<DeckCards>> {
        self.cards.get(&self.library.at_hand(&self.name, self.reading())?)
    }

    pub fn reading(&self) -> Reading {
        let configured = self.library.configured_reading(&self.name);
        self.readings.get(&self.library.lasting_name(&self.name), configured).overruled_by(&self.asked)
    }

    fn readings_with(&self, reading: Reading) -> Readings {
        let mut readings = self.readings.clone();
        readings.set(
            &self.library.lasting_name(&self.name),
            reading,
            self.library.configured_reading(&self.name),
        );
        readings
    }

    pub fn loader(&self) -> impl FnOnce() -> Loaded + Send + use<> {
        self.library.loader(&self.name, self.reading())
    }

    /// The work of reading a list's cards, which any thread can do.
    pub fn cards_loader(&self, saved: Saved) -> impl FnOnce(&Arc<List>) -> Arc<DeckCards> + Send + use<> {
        let is_shuffled = matches!(self.library.origin(&self.name), Origin::BuiltIn(_));
        let studying = Studying {
            name: self.library.lasting_name(&self.name),
            is_flipped: self.reading().flip,
            is_shuffled,
        };
        let (cache, reader) = (self.cards.clone(), saved.reader());
        move |list| cache.load(list, studying, &reader)
    }

    /// Chooses the list that `previewed` has, as it is read there. Another window may have kept lists meanwhile.
    pub fn choose_previewed(&mut self, previewed: &Self) {
        match previewed.library.origin(&previewed.name) {
            Origin::Text(text) => self.choose_pasted(&text),
            _ => self.choose_file(Path::new(&previewed.name)),
        }
        self.readings = self.readings_with(previewed.reading());
        self.parts = KnownParts { list: self.library.lasting_name(&self.name), ..previewed.parts.clone() };
    }

    /// Keeps how `previewed` reads its file, without choosing that. A paste is kept only once it is played.
    pub fn remember_reading(&mut self, previewed: &Self) {
        let Self { library, name, .. } = previewed;
        if matches!(library.origin(name), Origin::File(_)) {
            self.readings.set(
                &library.lasting_name(name),
                previewed.reading(),
                library.configured_reading(name),
            );
        }
    }

    /// For the menu: all parts, and each one.
    fn part_choices(&self) -> Vec<Choice<Readings>> {
        if self.parts.list != self.library.lasting_name(&self.name) {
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
            list: self.library.lasting_name(&self.name),
            stamp: self.library.origin(&self.name).stamp(),
            names: list.parts.iter().map(|part| part.name.clone()).collect(),
        };
    }

    /// Reads the chosen list's parts again if it has changed, unless that would keep the menu waiting.
    fn follow_parts(&mut self) {
        let origin = self.library.origin(&self.name);
        let is_known =
            self.parts.list == self.library.lasting_name(&self.name) && self.parts.stamp == origin.stamp();
        if is_known || matches!(origin, Origin::BuiltIn(_) | Origin::Items(_)) {
            return;
        }
        let reading = self.reading();
        let whole = Reading { part: None, ..reading.clone() };
        if let Some(Ok(list)) = Job::start(self.library.loader(&self.name, whole.clone())).take() {
            let earlier = self.parts.clone();
            self.note_parts(&list);
            // A part that was chosen here and has gone must not stop the game.
            let is_configured = self.library.configured_reading(&self.name).part == reading.part;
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
        self.name.clone_from(&pasted.name);
        self.library.pasted.retain(|earlier| earlier.name != pasted.name);
        self.library.pasted.insert(0, pasted);
    }

    /// Puts a file on the menu, and chooses it.
    pub fn choose_file(&mut self, path: &Path) {
        let name = std::path::absolute(path).unwrap_or(path.into()).to_string_lossy().into_owned();
        let files = &mut self.library.files;
        files.retain(|file| *file != name && Path::new(file).exists());
        files.insert(0, name.clone());
        files.truncate(MOST_RECENT_FILES);
        self.name = name;
    }

    /// Editing the config must never seem to do nothing, so a list that is new or changed becomes the choice.
    /// Returns whether there was one.
    fn choose_what_changed(&mut self) -> bool {
        let now = Seen { chosen: self.configured.clone(), stamps: self.library.own_stamps() };
        let changed = self.library.own.iter().find(|list| {
            self.seen.stamps.get(&list.name) != now.stamps.get(&list.name)
                && list.check(CheckDepth::Quick).is_ok()
        });
        if let Some(changed) = changed {
            let is_named_anew = self.seen.chosen != now.chosen && now.chosen != EVERYDAY;
            self.name = if is_named_anew { now.chosen.clone() } else { changed.name.clone() };
        }
        self.seen = now;
        changed.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::SHIPPED;

    /// When this fails after a change to the examples in `config.toml`, put the new stamps in `EXAMPLES`.
    #[test]
    fn the_example_stamps_are_those_of_the_shipped_lists() {
        let mut options = ListChoice::default();
        let source = Source::new(None, SHIPPED);
        // The other keys are a mistake here, which comes only after the lists have been read.
        let _ = source.read(|fields| fields.table("hangman", |fields| options.read(fields, &source)));
        let shipped = options.library.own_stamps();
        for (name, stamp) in EXAMPLES {
            assert_eq!(shipped.get(name), Some(&stamp), "{name}");
        }
    }
}
