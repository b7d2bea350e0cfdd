//! Input, and the key table that drives a screen's dispatch, footer, help and clicks.

use std::fmt;

use crate::text::layouts::latin_key;
use crate::text::locale::{Text, ui as t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    F1,
    F2,
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Char(' ') => write!(formatter, "Space"),
            Self::Char(c) => write!(formatter, "{c}"),
            Self::Ctrl(c) => write!(formatter, "Ctrl+{}", c.to_ascii_uppercase()),
            Self::BackTab => write!(formatter, "Shift+Tab"),
            Self::Up => write!(formatter, "↑"),
            Self::Down => write!(formatter, "↓"),
            Self::Left => write!(formatter, "←"),
            Self::Right => write!(formatter, "→"),
            Self::PageUp => write!(formatter, "PgUp"),
            Self::PageDown => write!(formatter, "PgDn"),
            named => write!(formatter, "{named:?}"),
        }
    }
}

/// What a click stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Key(Key),
    /// One of a row or list of like things: a tab, a slot of the word, an entry of the menu.
    Item(usize),
    /// The two arrows of a chooser.
    Previous(usize),
    Next(usize),
    /// A square of a grid.
    Square {
        row: usize,
        column: usize,
    },
}

/// What a screen is given.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    Paste(String),
    /// On anything but a `Target::Key`, which comes as that key.
    Click(Target),
    /// Time has passed, and a frame is about to be drawn.
    Frame,
    /// The player can no longer see the screen.
    Hidden,
}

/// The top line: where you are.
#[derive(Default)]
pub struct Heading {
    pub title: String,
    pub detail: String,
    pub status: String,
}

impl Heading {
    pub fn new(title: Text, detail: impl ToString) -> Self {
        Self { title: title.to_string(), detail: detail.to_string(), status: String::new() }
    }

    pub fn titled(title: Text) -> Self {
        Self::new(title, "")
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Footer {
    Shown,
    /// The first to go when the window is narrow.
    IfRoom,
    Never,
}

/// A line of a key table, as the footer and the help show it.
#[derive(Clone, Debug)]
pub struct Hint {
    /// Stands for a class of keys, as `a-z` does.
    class: Option<&'static str>,
    pub keys: Vec<Key>,
    /// Keys that do the same, and that only the help lists.
    pub aliases: Vec<Key>,
    pub label: Text,
    pub footer: Footer,
}

impl Hint {
    pub fn has(&self, key: Key) -> bool {
        self.keys.contains(&key) || self.aliases.contains(&key)
    }
    pub fn name(&self) -> String {
        self.class.map_or_else(|| names(&self.keys), String::from)
    }

    pub fn full_name(&self) -> String {
        match &self.aliases[..] {
            [] => self.name(),
            aliases => aliases
                .chunks(self.keys.len().max(1))
                .fold(self.name(), |name, more| format!("{name} {} {}", t::OR, names(more))),
        }
    }
}

fn names(keys: &[Key]) -> String {
    let arrows = keys.iter().all(|key| matches!(key, Key::Up | Key::Down | Key::Left | Key::Right));
    keys.iter().map(Key::to_string).collect::<Vec<_>>().join(if arrows { "" } else { " " })
}

/// The keys that work right now, and the action of each.
pub struct Keys<A> {
    hints: Vec<Hint>,
    actions: Vec<(Key, A)>,
    typed: Option<fn(char) -> A>,
}

impl<A: Copy> Keys<A> {
    pub fn new() -> Self {
        Self { hints: Vec::new(), actions: Vec::new(), typed: None }
    }

    pub fn bind(&mut self, key: Key, label: Text, action: A) -> &mut Self {
        self.group([(key, action)], label)
    }

    /// Several keys under one label, such as `↑↓ choose`.
    pub fn group(&mut self, keys: impl IntoIterator<Item = (Key, A)>, label: Text) -> &mut Self {
        let first = self.actions.len();
        self.actions.extend(keys);
        let keys = self.actions[first..].iter().map(|&(key, _)| key).collect();
        self.hints.push(Hint { class: None, keys, aliases: Vec::new(), label, footer: Footer::Shown });
        self
    }

    /// Other keys for the line just added, in the same order as its own.
    pub fn or(&mut self, aliases: impl IntoIterator<Item = Key>) -> &mut Self {
        if let Some(hint) = self.hints.last_mut() {
            for (alias, key) in aliases.into_iter().zip(hint.keys.iter().cycle()) {
                if let Some(&(_, action)) = self.actions.iter().find(|(bound, _)| bound == key) {
                    self.actions.push((alias, action));
                }
                hint.aliases.push(alias);
            }
        }
        self
    }

    /// Shows the line just added under one name, such as `1-6`.
    pub fn named(&mut self, class: &'static str) -> &mut Self {
        if let Some(hint) = self.hints.last_mut() {
            hint.class = Some(class);
        }
        self
    }

    /// Keeps the line just added out of the footer.
    pub fn help_only(&mut self) -> &mut Self {
        self.in_footer(Footer::Never)
    }

    pub fn if_room(&mut self) -> &mut Self {
        self.in_footer(Footer::IfRoom)
    }

    fn in_footer(&mut self, footer: Footer) -> &mut Self {
        if let Some(hint) = self.hints.last_mut() {
            hint.footer = footer;
        }
        self
    }

    /// Every character that has no line of its own.
    pub fn typed(&mut self, class: &'static str, label: Text, action: fn(char) -> A) -> &mut Self {
        self.typed = Some(action);
        self.group([], label).named(class)
    }

    pub fn action(&self, input: &Input) -> Option<A> {
        let &Input::Key(key) = input else { return None };
        let find = |key| self.actions.iter().find(|&&(bound, _)| bound == key).map(|&(_, action)| action);
        // A shortcut works with Caps Lock, a Korean input method or another alphabet's layout on.
        match key {
            Key::Char(c) => {
                find(key).or_else(|| find(Key::Char(latin_key(c)))).or_else(|| Some(self.typed?(c)))
            }
            _ => find(key),
        }
    }

    pub fn hints(self) -> Vec<Hint> {
        self.hints
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_table_dispatches_and_describes() {
        let mut keys = Keys::new();
        keys.group([(Key::Up, -1), (Key::Down, 1)], t::OR).or([Key::Char('k'), Key::Char('j')]);
        let pressed = [Key::Up, Key::Char('j'), Key::Char('K'), Key::Char('ㅓ'), Key::Tab];
        assert_eq!(
            pressed.map(|key| keys.action(&Input::Key(key))),
            [Some(-1), Some(1), Some(-1), Some(1), None]
        );
        assert_eq!(keys.hints()[0].full_name(), "↑↓ or k j");
    }
}
