//! The list in play, read once for all its rounds.

use super::alphabet::Alphabet;
use super::aside::ListName;
use super::options::Options;
use crate::engine::Failure;
use crate::text::fingerprint;
use crate::words::{List, builtin};

pub struct Deck {
    pub name: ListName,
    pub list: List,
    pub alphabet: Alphabet,
    /// Of the words themselves, in any order.
    pub words_stamp: u64,
    /// Of the file or the config's lines, when they were read.
    read_stamp: u64,
}

impl Deck {
    pub fn open(options: &Options) -> Result<Self, Failure> {
        let Options { library, list: name, .. } = options;
        let list = match builtin::language_of(name) {
            Some(language) if options.runs_whole_language() => builtin::whole_language(language),
            _ => library.open(name)?,
        };
        let texts = || list.words.iter().map(|word| word.text.as_str());
        Ok(Self {
            name: ListName { lasting: library.lasting_name(name), title: library.title(name) },
            alphabet: Alphabet::used_in(texts(), options.strict_accents),
            words_stamp: texts().map(|text| fingerprint(0, text)).fold(0, u64::wrapping_add),
            read_stamp: library.stamp(name),
            list,
        })
    }

    /// Whether the options still mean this list, as it was read.
    pub fn is_current(&self, options: &Options) -> bool {
        self.name.lasting == options.library.lasting_name(&options.list)
            && self.read_stamp == options.library.stamp(&options.list)
            && self.alphabet.strict == options.strict_accents
    }
}
