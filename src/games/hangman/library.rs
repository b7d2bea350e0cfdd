//! Every list that can be played: the config's, any file, and the built-in ones.

use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

use super::own_list::{OwnList, file_stamp, looks_like_file};
use crate::config::Source;
use crate::config::fields::{self, Field};
use crate::engine::{Choice, Failure, Scrutiny};
use crate::text;
use crate::text::file::{Unreadable, expand};
use crate::text::locale::{Language, hangman as t, tr};
use crate::words::{List, Refusal, builtin};

#[derive(Clone, Default)]
pub struct Library {
    pub own: Rc<[OwnList]>,
    /// The config that they are in, to point into.
    source: Source,
}

impl Library {
    pub fn read(lists: Field, source: &Source) -> fields::Result<Self> {
        let own =
            lists.entries()?.map(|field| OwnList::read(field, source.folder())).collect::<Result<_, _>>()?;
        Ok(Self { own, source: source.clone() })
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

    pub fn open(&self, name: &str) -> Result<List, Failure> {
        if let Some(own) = self.own_named(&text::clean(name)) {
            return own.open().map_err(|mistake| Failure::Usage(self.source.show(&mistake)));
        }
        if let Some(built_in) = builtin::find(name) {
            return Ok(built_in.list());
        }
        List::open(&expand(name)).map_err(|refusal| match refusal {
            Refusal::File(Unreadable::Missing) if !name.contains(['.', '/', '\\']) => {
                Failure::Usage(self.no_such_list(name))
            }
            refusal => Failure::Data(format!("{name}: {refusal}")),
        })
    }

    /// The name under which the walk through a list is kept, however the list was called for.
    pub fn lasting_name(&self, name: &str) -> String {
        match (self.own_named(name), builtin::find(name)) {
            (Some(own), _) => own.name.clone(),
            (None, Some(built_in)) => built_in.name.into(),
            (None, None) => text::path(&std::path::absolute(expand(name)).unwrap_or_default()),
        }
    }

    /// Changes when the list does.
    pub fn stamp(&self, name: &str) -> u64 {
        match (self.own_named(name), builtin::find(name)) {
            (Some(own), _) => own.stamp(),
            (None, Some(_)) => 0,
            (None, None) => file_stamp(&expand(name)),
        }
    }

    pub fn own_stamps(&self) -> BTreeMap<String, u64> {
        self.own.iter().map(|list| (list.name.clone(), list.stamp())).collect()
    }

    pub fn title(&self, name: &str) -> String {
        match (self.own_named(name), builtin::find(name)) {
            (Some(own), _) => own.name.clone(),
            (None, Some(built_in)) => built_in.title().into(),
            (None, None) => text::clean(&Path::new(name).file_name().unwrap_or_default().to_string_lossy()),
        }
    }

    /// What the menu offers, with the `files` that were opened there after the user's own lists.
    pub fn choices(&self, files: &[String], configured: &str) -> Vec<Choice<String>> {
        let choice = |name: &str, title: &str, count: Option<usize>| match count {
            Some(count) => Choice::new(name.to_owned(), format!("{title} · {}", text::thousands(count))),
            None => Choice::new(name.to_owned(), title),
        };
        let mut choices: Vec<_> =
            self.own.iter().map(|own| choice(&own.name, &own.name, own.count())).collect();
        choices.extend(files.iter().map(|file| choice(file, &self.title(file), None)));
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

    pub fn warnings(&self, scrutiny: Scrutiny) -> Vec<String> {
        let mistakes = self.own.iter().filter_map(|list| list.check(scrutiny).err());
        mistakes.map(|mistake| self.source.show(&mistake)).collect()
    }

    /// What the user's lists leave out, a line for each entry.
    pub fn skipped(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for own in self.own.iter() {
            for skipped in own.open().unwrap_or_default().skipped {
                lines.push(format!("{}: {skipped}", own.name));
            }
        }
        lines
    }
}
