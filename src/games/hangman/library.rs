//! Every list that can be played: the config's, files opened on the menu, and the built-in ones.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::json;

use super::settings::{Settings, file_stamp};
use super::{ID, Mode};
use crate::config::fields;
use crate::engine::failure::Failure;
use crate::games::{Cabinet, Choice, Setting, Unopened};
use crate::text;
use crate::text::locale::{Language, hangman as t, tr};
use crate::words::{List, Refusal, builtin};

const RECENT_FILES: &str = "hangman.files";
const MOST_RECENT_FILES: usize = 5;
const LAST_SEEN: &str = "hangman.seen";
/// The stamps of the shipped example lists. They are not worked out from the built-in file,
/// because `cargo run` builds a user's edits into that.
pub const EXAMPLES: [(&str, u64); 2] =
    [("phrases", 7_251_800_156_734_863_094), ("spanish", 7_762_018_200_689_533_681)];

pub struct Library<'a> {
    settings: &'a Settings,
    files: Vec<String>,
}

impl<'a> Library<'a> {
    pub fn of(cabinet: &'a Cabinet) -> Self {
        Self {
            settings: &cabinet.settings.hangman,
            files: cabinet.store.note(RECENT_FILES).unwrap_or_default(),
        }
    }

    pub fn names(&self) -> Vec<&str> {
        self.settings.names()
    }

    pub fn open(&self, name: &str) -> Result<List, Unopened> {
        if let Some(own) = self.settings.own(&text::clean(name)) {
            return own.open().map_err(Unopened::Config);
        }
        if let Some(built_in) = builtin::find(name) {
            return Ok(built_in.list());
        }
        List::open(&text::file::expand(name)).map_err(|refusal| {
            Unopened::Failed(match refusal {
                Refusal::File(text::file::Unreadable::Missing) if !name.contains(['.', '/', '\\']) => {
                    Failure::Usage(tr!(t::NO_SUCH_LIST, name, advice = fields::advice(name, &self.names())))
                }
                refusal => Failure::Data(format!("{name}: {refusal}")),
            })
        })
    }

    /// What the user's lists leave out, a line for each entry.
    pub fn skipped(&self) -> Vec<String> {
        let lists = self.settings.lists.iter().filter_map(|own| Some((&own.name, own.open().ok()?)));
        lists
            .flat_map(|(name, list)| {
                list.skipped.into_iter().map(move |skipped| format!("{name}: {skipped}"))
            })
            .collect()
    }

    /// The name under which the place in a list is kept, and a stamp that changes when the list does.
    pub(super) fn identify(&self, name: &str) -> (String, u64) {
        match (self.settings.own(name), builtin::find(name)) {
            (Some(own), _) => (own.name.clone(), own.stamp()),
            (None, Some(built_in)) => (built_in.name.into(), 0),
            (None, None) => (
                text::path(&std::path::absolute(text::file::expand(name)).unwrap_or_default()),
                file_stamp(&text::file::expand(name)),
            ),
        }
    }

    pub(super) fn title(&self, name: &str) -> String {
        match (self.settings.own(name), builtin::find(name)) {
            (Some(own), _) => own.name.clone(),
            (None, Some(built_in)) => built_in.title().into(),
            (None, None) => text::clean(&Path::new(name).file_name().unwrap_or_default().to_string_lossy()),
        }
    }

    pub(super) fn option(&self) -> Setting {
        // The list that `everyday` means stands on the menu once, unless the config asks for it by its own name.
        let twin = builtin::everyday(Language::current()).name;
        let mut names = self.names();
        names.retain(|&name| name != twin || name == self.settings.list || self.settings.own(name).is_some());
        names.splice(
            self.settings.lists.len()..self.settings.lists.len(),
            self.files.iter().map(String::as_str),
        );
        let choices = names.into_iter().map(|name| {
            let count = self
                .settings
                .own(name)
                .map_or_else(|| builtin::find(name).map(|list| list.count), |own| own.count());
            let count = count.map(|count| format!(" · {}", text::thousands(count))).unwrap_or_default();
            Choice::new(name, self.title(name) + &count)
        });
        Setting::new("list", t::WORDS, &self.settings.list, choices.chain([Choice::new((), t::OPEN_FILE)]))
    }
}

/// Makes a list the menu's choice, in a mode that plays lists.
fn choose(name: &str, cabinet: &mut Cabinet) {
    Library::of(cabinet).option().choose(ID, &json!(name), &mut cabinet.store);
    let mode = Setting::mode(Mode::Classic);
    if mode.value(ID, &cabinet.store) != json!(Mode::Evil) {
        mode.choose(ID, &json!(Mode::Classic), &mut cabinet.store);
    }
}

/// Reads a file that was named on the menu, remembers it and chooses it.
pub fn adopt(path: &Path, cabinet: &mut Cabinet) -> Result<String, String> {
    let shown = text::path(path.file_name().map_or(path, Path::new));
    let list = List::open(path).map_err(|refusal| format!("{shown}: {refusal}"))?;
    let name = std::path::absolute(path).unwrap_or(path.into()).to_string_lossy().into_owned();
    let mut files = Library::of(cabinet).files;
    files.retain(|file| *file != name && Path::new(file).exists());
    files.insert(0, name.clone());
    files.truncate(MOST_RECENT_FILES);
    cabinet.store.set_note(RECENT_FILES, &files);
    choose(&name, cabinet);
    let opened = tr!(t::OPENED, count = text::thousands(list.words.len()));
    Ok(format!("{opened} {}", super::wording::skipped(&list).unwrap_or_default()))
}

/// Editing the config must never seem to do nothing, so a list that is new or changed becomes the choice.
pub fn choose_what_changed(cabinet: &mut Cabinet) {
    type Seen = (String, BTreeMap<String, u64>);
    let settings = &cabinet.settings.hangman;
    let now: Seen = (
        settings.list.clone(),
        settings.lists.iter().map(|list| (list.name.clone(), list.stamp())).collect(),
    );
    let shipped =
        || (builtin::EVERYDAY.into(), EXAMPLES.iter().map(|&(name, stamp)| (name.into(), stamp)).collect());
    // Without a disk there was no last run, and the config alone decides.
    let before: Option<Seen> =
        cabinet.store.note(LAST_SEEN).or_else(|| cabinet.store.is_on_disk().then(shipped));
    let changed = before.and_then(|(chosen, stamps)| {
        let mut changed = settings
            .lists
            .iter()
            .filter(|list| stamps.get(&list.name) != now.1.get(&list.name) && list.check(false).is_ok());
        let first = changed.next()?;
        let named_anew = chosen != now.0 && now.0 != builtin::EVERYDAY;
        Some(if named_anew { now.0.clone() } else { first.name.clone() })
    });
    if let Some(name) = changed {
        choose(&name, cabinet);
    }
    cabinet.store.set_note(LAST_SEEN, &now);
}
