//! The list in play, read once for all its rounds.

use std::sync::Arc;

use super::alphabet::Alphabet;
use super::aside::ListName;
use super::options::Options;
use super::origin::Version;
use crate::engine::Failure;
use crate::text::fingerprint;
use crate::words::{List, Reading, builtin};

pub struct Deck {
    pub name: ListName,
    pub list: Arc<List>,
    pub alphabet: Alphabet,
    /// Of the words themselves, in any order.
    pub words_stamp: u64,
    version: Version,
}

impl Deck {
    pub fn open(options: &Options) -> Result<Self, Failure> {
        let Options { library, list: name, .. } = options;
        let version = library.version(name, options.reading());
        let list = match builtin::language_of(name) {
            Some(language) if options.runs_whole_language() => Arc::new(builtin::whole_language(language)),
            _ => options.loader()().map_err(|refusal| library.failure(name, &refusal))?,
        };
        let part = list.part.map(|place| list.parts[place].name.clone());
        let mut title = library.title(name);
        if let Some(part) = &part {
            title = format!("{title} · {part}");
        }
        // Each part, and each way of reading it, is gone through by itself.
        let lasting = format!("{}{}", version.lasting_name, Reading { part, ..version.reading.clone() });
        let texts = || list.words.iter().map(|word| word.text.as_str());
        Ok(Self {
            name: ListName { lasting, title },
            alphabet: Alphabet::used_in(texts(), options.strict_accents),
            words_stamp: texts().map(|text| fingerprint(0, text)).fold(0, u64::wrapping_add),
            version,
            list,
        })
    }

    /// Whether the options still mean this list, as it was read.
    pub fn is_current(&self, options: &Options) -> bool {
        self.version == options.library.version(&options.list, options.reading())
            && self.alphabet.strict == options.strict_accents
    }
}
