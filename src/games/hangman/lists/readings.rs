//! How each list is to be read: as the config says, then as the preview or the menu chose, then as the flags say.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::{Setting, Settings};
use crate::text::locale::hangman as t;
use crate::words::Reading;

/// By the lists' lasting names.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Readings(BTreeMap<String, Chosen>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Chosen {
    reading: Reading,
    /// It holds until this is changed.
    configured: Reading,
}

impl Readings {
    pub fn get(&self, list: &str, configured: Reading) -> Reading {
        self.0
            .get(list)
            .filter(|chosen| chosen.configured == configured)
            .map_or(configured, |chosen| chosen.reading.clone())
    }

    pub fn set(&mut self, list: &str, reading: Reading, configured: Reading) {
        if reading == configured {
            self.0.remove(list);
        } else {
            self.0.insert(list.into(), Chosen { reading, configured });
        }
    }
}

/// The parts of the chosen list, so that the menu can offer them without reading it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct KnownParts {
    pub list: String,
    pub stamp: u64,
    pub names: Vec<String>,
}

impl KnownParts {
    /// What a part of `earlier` is called now, if it seems only to have been renamed.
    pub fn renamed(&self, earlier: &Self, reading: &Reading) -> Option<String> {
        let place = reading.place_of_part(&earlier.names)?;
        let name = self.names.get(place)?;
        let is_alike = self.list == earlier.list && self.names.len() == earlier.names.len();
        if is_alike && !earlier.names.contains(name) { Some(name.clone()) } else { None }
    }
}

/// A round is saved with the whole `reading`, and not only with what the flags `asked` for.
pub fn declare_flags<'a>(asked: &'a mut Reading, reading: Reading, all: &mut Settings<'a>) {
    let texts = [
        (Setting::optional("part", &mut asked.part, "NAME|N").known_as(reading.part), t::flags::PART),
        (Setting::optional("word", &mut asked.word, "COLUMN").known_as(reading.word), t::flags::WORD),
        (Setting::optional("clue", &mut asked.clue, "COLUMN|none").known_as(reading.clue), t::flags::CLUE),
        (
            Setting::optional("encoding", &mut asked.encoding, "NAME").known_as(reading.encoding),
            t::flags::ENCODING,
        ),
    ];
    for (setting, help) in texts {
        all.add(setting.flag(help).going_with("list").identifying(true));
    }
    let split = Setting::optional_variant("split", &mut asked.split).known_as(reading.split);
    all.add(split.flag(t::flags::SPLIT).going_with("list").identifying(true));
    let layout = Setting::optional_variant("layout", &mut asked.layout).known_as(reading.layout);
    all.add(layout.flag(t::flags::LAYOUT).going_with("list").identifying(true));
    let header = Setting::optional_variant("header", &mut asked.header).known_as(reading.header);
    all.add(header.flag(t::flags::HEADER).going_with("list").identifying(true));
    let odd = Setting::optional_variant("odd", &mut asked.odd).known_as(reading.odd);
    all.add(odd.flag(t::flags::ODD).going_with("list").identifying(true));
    let flip = Setting::switch("flip", &mut asked.flip).known_as(reading.flip);
    all.add(flip.flag(t::flags::FLIP).going_with("list").identifying(true));
}
