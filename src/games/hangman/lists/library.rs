//! Every list that can be played: the config's, any file, those that were pasted, and the built-in ones.

use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::origin::{Cache, Loaded, Origin, Version};
use super::own_list::{OwnList, looks_like_file};
use crate::config::Source;
use crate::config::fields::{self, Field};
use crate::engine::{CheckDepth, Choice, Failure};
use crate::text;
use crate::text::file::{Unreadable, expand};
use crate::text::locale::{Language, hangman as t, tr};
use crate::words::{List, MOST_LISTS, Reading, Refusal, builtin};

#[derive(Clone, Default)]
pub struct Library {
    pub own: Rc<[OwnList]>,
    /// The config that they are in, to point into.
    source: Source,
    /// Opened on the menu, the latest first in both.
    pub files: Vec<String>,
    pub pasted: Vec<Pasted>,
    cache: Cache,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Pasted {
    pub name: String,
    pub text: String,
}

impl Library {
    pub fn read(lists: Field, source: &Source) -> fields::Result<Self> {
        if lists.entries()?.count() > MOST_LISTS {
            return Err(lists.mistake(Refusal::TooManyFiles.to_string()));
        }
        let own =
            lists.entries()?.map(|field| OwnList::read(field, source.folder())).collect::<Result<_, _>>()?;
        Ok(Self { own, source: source.clone(), ..Self::default() })
    }

    /// Every list that has a name: the user's, then the built-in ones.
    pub fn names(&self) -> Vec<&str> {
        let mut names: Vec<&str> = self.own.iter().map(|list| list.name.as_str()).collect();
        let built_in = [builtin::EVERYDAY].into_iter().chain(builtin::ALL.iter().map(|list| list.name));
        names.extend(built_in.filter(|name| self.own_named(name).is_none()));
        names
    }

    fn own_named(&self, name: &str) -> Option<&OwnList> {
        let exact = self.own.iter().find(|list| list.name == name);
        exact.or_else(|| self.own.iter().find(|list| list.name.eq_ignore_ascii_case(name)))
    }

    /// Whether a name means some language's everyday list.
    pub fn is_everyday(&self, name: &str) -> bool {
        self.own_named(name).is_none() && builtin::language_of(name).is_some()
    }

    /// The list that the config's `list` names.
    pub fn named_by(&self, field: Field) -> fields::Result<String> {
        let name = match field.text() {
            Ok(name) if !looks_like_file(name) || self.own_named(name).is_some() => text::clean(name),
            _ => return Err(field.mistake(tr!(t::LIST_IS_A_NAME))),
        };
        match self.names().into_iter().find(|known| known.to_lowercase() == name.to_lowercase()) {
            Some(known) => Ok(known.into()),
            None => Err(field.mistake(self.no_such_list(&name))),
        }
    }

    fn no_such_list(&self, name: &str) -> String {
        tr!(t::NO_SUCH_LIST, name, advice = fields::advice(name, &self.names()))
    }

    /// The user's lists come before the built-in ones. Any other name is a file's.
    pub fn origin(&self, name: &str) -> Origin {
        if let Some(own) = self.own_named(&text::clean(name)) {
            own.origin.clone()
        } else if let Some(pasted) = self.pasted.iter().find(|pasted| pasted.name == name) {
            Origin::Text(pasted.text.as_str().into())
        } else {
            builtin::find(name).map_or_else(|| Origin::File(expand(name)), Origin::BuiltIn)
        }
    }

    /// A number, since the name stands over every round and its words would give the answers away.
    pub fn name_for_paste(&self, text: &str) -> String {
        match self.pasted.iter().find(|saved| saved.text == text) {
            Some(saved) => saved.name.clone(),
            None => tr!(t::PASTED_LIST, number = self.pasted.len() + 1),
        }
    }

    pub fn voice(&self, name: &str) -> Option<&str> {
        self.own_named(name)?.voice.as_deref()
    }

    pub fn configured_reading(&self, name: &str) -> Reading {
        self.own_named(name).map(|own| own.reading.clone()).unwrap_or_default()
    }

    pub fn version(&self, name: &str, reading: Reading) -> Version {
        Version { lasting_name: self.lasting_name(name), stamp: self.origin(name).stamp(), reading }
    }

    /// The work of reading a list, which any thread can do. Only a file that the command line names may be a pipe.
    pub fn loader(&self, name: &str, reading: Reading) -> impl FnOnce() -> Loaded + Send + use<> {
        let origin = self.origin(name);
        let is_kept = self.own_named(name).is_some() || self.files.iter().any(|file| file == name);
        let lasting_name = self.lasting_name(name);
        let cache = self.cache.clone();
        move || {
            if let (true, Origin::File(path)) = (is_kept, &origin) {
                text::file::check_ordinary(path).map_err(Refusal::File)?;
            }
            cache.load(&origin, Version { lasting_name, stamp: origin.stamp(), reading })
        }
    }

    /// A list, if it is there without waiting.
    pub fn at_hand(&self, name: &str, reading: Reading) -> Option<Arc<List>> {
        self.cache.get(&self.version(name, reading))?.ok()
    }

    pub fn failure(&self, name: &str, refusal: &Refusal) -> Failure {
        match (self.own_named(&text::clean(name)), refusal) {
            (Some(own), _) => Failure::Usage(self.source.show(&own.mistake(refusal))),
            (None, Refusal::File(Unreadable::Missing)) if !name.contains(['.', '/', '\\']) => {
                Failure::Usage(self.no_such_list(name))
            }
            _ if refusal.is_of_the_call() => Failure::Usage(format!("{name}: {refusal}")),
            _ => Failure::Data(format!("{name}: {refusal}")),
        }
    }

    /// The name under which what is known of a list is kept, however the list was called for.
    pub fn lasting_name(&self, name: &str) -> String {
        match (self.own_named(name), self.origin(name)) {
            (Some(own), _) => own.name.clone(),
            (None, Origin::BuiltIn(list)) => list.name.into(),
            (None, Origin::File(path)) => text::path(&std::path::absolute(path).unwrap_or_default()),
            (None, Origin::Text(_) | Origin::Items(_)) => name.into(),
        }
    }

    pub fn own_stamps(&self) -> BTreeMap<String, u64> {
        self.own.iter().map(|list| (list.name.clone(), list.stamp())).collect()
    }

    pub fn title(&self, name: &str) -> String {
        match (self.own_named(name), self.origin(name)) {
            (Some(own), _) => own.name.clone(),
            (None, Origin::BuiltIn(list)) => list.title().into(),
            (None, Origin::Text(_) | Origin::Items(_)) => text::clean(name),
            (None, Origin::File(_)) => {
                text::clean(&Path::new(name).file_name().unwrap_or_default().to_string_lossy())
            }
        }
    }

    /// What the menu offers: the user's own lists, those that were opened there, and the built-in ones.
    pub fn choices(&self, configured: &str) -> Vec<Choice<String>> {
        let choice = |name: &str, title: &str, count: Option<usize>| match count {
            Some(count) => Choice::new(name.to_owned(), format!("{title} · {}", text::thousands(count))),
            None => Choice::new(name.to_owned(), title),
        };
        let mut choices: Vec<_> =
            self.own.iter().map(|own| choice(&own.name, &own.name, own.count())).collect();
        let opened = self.files.iter().chain(self.pasted.iter().map(|pasted| &pasted.name));
        choices.extend(opened.map(|name| choice(name, &self.title(name), None)));
        // The list that `everyday` means stands on the menu once, unless the config asks for it by its own name.
        let twin = builtin::everyday(Language::current()).name;
        for &name in &self.names()[self.own.len()..] {
            if let Some(built_in) = builtin::find(name)
                && (name != twin || name == configured)
            {
                choices.push(choice(name, built_in.title(), Some(built_in.count)));
            }
        }
        choices
    }

    pub fn warnings(&self, depth: CheckDepth) -> Vec<String> {
        let mistakes = self.own.iter().filter_map(|list| list.check(depth).err());
        mistakes.map(|mistake| self.source.show(&mistake)).chain(self.source.warning()).collect()
    }

    /// What the user's lists leave out or leave in doubt, a line for each.
    pub fn remarks(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for own in self.own.iter() {
            let list = own.open().unwrap_or_default();
            let remarks = list.skipped.iter().map(ToString::to_string).chain(list.doubts());
            lines.extend(remarks.map(|remark| format!("{}: {remark}", own.name)));
        }
        lines
    }
}
