//! The list in play, read once for all its rounds.

use std::sync::Arc;

use super::choice::ListChoice;
use super::origin::Version;
use crate::engine::Speech;
use crate::games::hangman::rules::alphabet::Alphabet;
use crate::games::hangman::rules::details::{Details, ListName};
use crate::sound::Utterance;
use crate::text::locale::{hangman as t, tr};
use crate::text::{fingerprint, thousands};
use crate::words::{List, Reading};

pub struct Deck {
    pub name: ListName,
    pub list: Arc<List>,
    pub alphabet: Alphabet,
    /// Of the words themselves, in any order.
    pub words_stamp: u64,
    version: Version,
    voice: Option<String>,
}

impl Deck {
    pub fn new(list: Arc<List>, choice: &ListChoice, strict_accents: bool) -> Self {
        let ListChoice { library, name, .. } = choice;
        let version = library.version(name, choice.reading());
        let part = list.part.map(|place| list.parts[place].name.clone());
        let mut title = library.title(name);
        if let Some(part) = &part {
            title = format!("{title} · {part}");
        }
        // Each part, and each way of reading it, is gone through by itself.
        let lasting = format!("{}{}", version.lasting_name, Reading { part, ..version.reading.clone() });
        let texts = || list.words.iter().map(|word| word.text.as_str());
        Self {
            name: ListName { lasting, title },
            alphabet: Alphabet::used_in(texts(), strict_accents),
            words_stamp: texts().map(|text| fingerprint(0, text)).fold(0, u64::wrapping_add),
            version,
            voice: library.voice(name).map(String::from),
            list,
        }
    }

    /// Whether the options still mean this list, as it was read.
    pub fn is_current(&self, choice: &ListChoice, strict_accents: bool) -> bool {
        self.version == choice.library.version(&choice.name, choice.reading())
            && self.alphabet.strict == strict_accents
            && self.voice.as_deref() == choice.library.voice(&choice.name)
    }

    /// Whether a round is from this list. One that was resumed may be from another.
    pub fn has_dealt(&self, details: &Details) -> bool {
        details.list.lasting == self.name.lasting
    }

    /// What every round from it holds, before it has its word.
    pub fn details(&self) -> Details {
        Details { alphabet: self.alphabet.clone(), list: self.name.clone(), ..Details::default() }
    }

    /// Some of its words, in its voice.
    pub fn speech(&self, words: &str, is_due: bool) -> Speech {
        Speech { utterance: Utterance::new(words, self.voice.as_deref()), is_due }
    }

    /// What the player should know of how the list was read. It quotes no word, since that may be the answer.
    pub fn warning(&self) -> Option<String> {
        let skipped = tr!(t::SKIPPED, count = thousands(self.list.skipped_count));
        self.list
            .doubts()
            .next()
            .map(|_| tr!(t::IN_DOUBT))
            .or(Some(skipped).filter(|_| self.list.skipped_count > 0))
    }
}
