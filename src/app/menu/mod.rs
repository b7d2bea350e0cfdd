//! The menu: which entry is chosen, its options, and opening it.

mod draw;

use std::path::PathBuf;

use serde_json::{Map, Value};

use super::daily::DailyPage;
use super::items::{Item, items};
use super::stats::StatsScreen;
use crate::games::{Cabinet, Entry, Flow, Heading, Request, Screen, Setting};
use crate::text;
use crate::text::locale::menu as t;
use crate::ui::widgets::{self, Notice};
use crate::ui::{Area, BoxAction, Canvas, Hint, Ink, Input, Key, Keys, TextBox};

#[derive(Clone, Copy)]
enum Action {
    Choose(isize),
    Play,
    PlayItem(usize),
    Change(isize),
    Focus(isize),
    OpenFile,
}

/// Clicks below this are on items; from it on, each option has two, back and forward.
const OPTION_SPOTS: usize = 100;

pub struct Menu {
    chosen: usize,
    /// The option that `←→` changes.
    focus: usize,
    /// One for each item.
    starts: Vec<NextStart>,
    /// Whether the focused option stands at "Open a file…", which is no value to remember.
    on_open_file: bool,
    path: Option<TextBox>,
    notice: Notice,
}

/// What decides how a game next starts, besides its remembered options.
#[derive(Clone, Default)]
struct NextStart {
    /// From the command line. Each holds until its option is changed here.
    flags: Map<String, Value>,
    /// The options that have been changed since the game was last open, with their values then.
    changed: Map<String, Value>,
    afresh: bool,
}

impl NextStart {
    fn makes_way(&self) -> bool {
        self.afresh || !self.changed.is_empty()
    }
}

/// An option with the value that it has now.
struct Row {
    setting: Setting,
    value: Value,
}

impl Menu {
    /// `launched` is the game that was named on the command line.
    pub fn new(launched: Option<&Request>, cabinet: &Cabinet) -> Self {
        let mut starts = vec![NextStart { afresh: cabinet.seeded, ..NextStart::default() }; items().len()];
        let chosen = items().into_iter().position(|item| {
            item.entry().zip(launched).is_some_and(|(entry, request)| request.id == entry.card().id)
        });
        if let Some((index, request)) = chosen.zip(launched) {
            starts[index] = NextStart { flags: request.flags.clone(), ..NextStart::default() };
        }
        Self {
            chosen: chosen.unwrap_or(0),
            focus: 0,
            starts,
            on_open_file: false,
            path: None,
            notice: Notice::default(),
        }
    }

    fn item(&self) -> Item {
        items()[self.chosen]
    }

    fn keys(&self) -> Keys<Action> {
        let mut keys = Keys::new();
        keys.group([(Key::Up, Action::Choose(-1)), (Key::Down, Action::Choose(1))], t::CHOOSE);
        keys.or([Key::Char('k'), Key::Char('j')]);
        keys.bind(Key::Enter, t::PLAY, Action::Play).or([Key::Char(' ')]);
        if matches!(self.item(), Item::Game(_)) {
            keys.group([(Key::Left, Action::Change(-1)), (Key::Right, Action::Change(1))], t::CHANGE);
            keys.bind(Key::Tab, t::NEXT_OPTION, Action::Focus(1)).help_only();
            keys.bind(Key::BackTab, t::PREVIOUS_OPTION, Action::Focus(-1)).help_only();
        }
        let numbers =
            ('1'..='9').zip(0..items().len()).map(|(digit, item)| (Key::Char(digit), Action::PlayItem(item)));
        keys.group(numbers, t::AT_ONCE).help_only();
        keys.bind(Key::Char('o'), t::OPEN_A_FILE, Action::OpenFile).if_room();
        keys
    }

    /// The options of an entry that matter in its present mode.
    fn rows(&self, index: usize, cabinet: &Cabinet) -> Vec<Row> {
        let Some(entry) = items()[index].entry() else { return Vec::new() };
        let with_value = |setting: Setting| {
            let flag = self.starts[index].flags.get(setting.key).cloned();
            Row { value: flag.unwrap_or_else(|| setting.value(entry.card().id, &cabinet.store)), setting }
        };
        let mut rows: Vec<_> = entry.options(cabinet).into_iter().map(with_value).collect();
        let mode =
            rows.iter().find(|row| row.setting.is_mode()).map(|row| row.value.clone()).unwrap_or_default();
        rows.retain(|row| row.setting.applies_in(&mode));
        rows
    }

    /// Whether a game has an unfinished round in the mode that is chosen.
    fn has_round(&self, index: usize, cabinet: &Cabinet) -> bool {
        let Some(entry) = items()[index].entry() else { return false };
        let slots = cabinet.store.unfinished().filter(|slot| slot.entry == entry.card().id);
        let modes: Vec<_> = slots.map(|slot| &slot.mode).collect();
        let is_in = |row: &Row| !row.setting.is_mode() || modes.iter().any(|mode| row.value == **mode);
        !modes.is_empty() && self.rows(index, cabinet).iter().all(is_in)
    }

    fn act(&mut self, action: Action, cabinet: &mut Cabinet) -> Flow {
        let on_open_file = std::mem::take(&mut self.on_open_file);
        self.notice = Notice::default();
        match (action, self.item()) {
            (Action::Choose(by), _) => self.choose(widgets::step(self.chosen, by, items().len())),
            (Action::Play, _) if on_open_file => self.path = Some(TextBox::default()),
            (Action::Play, _) => return self.play(cabinet),
            (Action::PlayItem(item), _) => {
                self.choose(item);
                return self.play(cabinet);
            }
            (Action::OpenFile, _) => self.path = Some(TextBox::default()),
            (Action::Focus(by), Item::Game(_)) => {
                self.focus = widgets::step(self.focus, by, self.rows(self.chosen, cabinet).len())
            }
            (Action::Change(by), Item::Game(entry)) => self.change(entry, by, on_open_file, cabinet),
            (Action::Focus(_) | Action::Change(_), _) => {}
        }
        Flow::Stay
    }

    fn choose(&mut self, item: usize) {
        (self.chosen, self.focus) = (item, 0);
    }

    fn change(&mut self, entry: &dyn Entry, by: isize, from_open_file: bool, cabinet: &mut Cabinet) {
        let rows = self.rows(self.chosen, cabinet);
        let Some(Row { setting, value }) = rows.get(self.focus) else { return };
        let place = setting.place_of(if from_open_file { &Value::Null } else { value }).unwrap_or(0);
        let next = &setting.choices[widgets::step(place, by, setting.choices.len())].value;
        self.on_open_file = next.is_null();
        if !self.on_open_file {
            setting.choose(entry.card().id, next, &mut cabinet.store);
            let start = &mut self.starts[self.chosen];
            start.flags.remove(setting.key);
            if !setting.is_mode() && start.changed.entry(setting.key).or_insert(value.clone()) == next {
                start.changed.remove(setting.key);
            }
            if !start.changed.is_empty() && self.has_round(self.chosen, cabinet) {
                self.notice = Notice::refusal(t::STARTS_AFRESH);
            }
        }
    }

    fn play(&mut self, cabinet: &mut Cabinet) -> Flow {
        Flow::Open(match self.item() {
            Item::Game(entry) => {
                let start = &mut self.starts[self.chosen];
                let opened = entry.screen(
                    &Request::from_menu(entry, start.flags.clone(), start.makes_way(), cabinet),
                    cabinet,
                );
                if opened.is_ok() {
                    (start.afresh, start.changed) = (false, Map::new());
                }
                opened
            }
            Item::Daily => Ok(Box::new(DailyPage::new(cabinet))),
            Item::Stats => Ok(Box::new(StatsScreen::new(cabinet))),
        })
    }

    /// Hands a path to the first game that takes files.
    fn open_file(&mut self, typed: &str, cabinet: &mut Cabinet) {
        let taken = items()
            .into_iter()
            .enumerate()
            .find_map(|(index, item)| Some((index, item.entry()?.open_file(dropped(typed), cabinet)?)));
        match taken {
            Some((index, Ok(news))) => {
                self.choose(index);
                self.starts[index] = NextStart { afresh: true, ..NextStart::default() };
                (self.path, self.notice) = (None, Notice::new(news, Ink::Good));
            }
            Some((_, Err(reason))) => {
                (self.path, self.notice) = (Some(TextBox::holding(typed)), Notice::refusal(reason))
            }
            None => self.path = None,
        }
    }
}

/// A path as it is typed, or as a terminal writes it when a file is dropped: quoted, escaped or as a URL.
fn dropped(typed: &str) -> PathBuf {
    let typed = typed.trim();
    let unquoted = shlex::split(typed).filter(|words| words.len() == 1).and_then(|mut words| words.pop());
    let from_url = typed
        .strip_prefix("file://")
        .map(|path| percent_encoding::percent_decode_str(path).decode_utf8_lossy().into());
    let readings = [Some(typed.trim_matches('"').to_owned()), unquoted, from_url];
    let mut paths = readings.iter().flatten().map(|path| text::file::expand(path));
    paths.find(|path| path.exists()).unwrap_or_else(|| text::file::expand(typed))
}

impl Screen for Menu {
    fn heading(&self, _: &Cabinet) -> Heading {
        Heading::default()
    }

    fn hints(&self) -> Vec<Hint> {
        if self.is_typing() { BoxAction::keys(t::OPEN).hints() } else { self.keys().hints() }
    }

    fn help(&self) -> String {
        t::HELP.to_string()
    }

    fn input(&mut self, input: &Input, cabinet: &mut Cabinet) -> Flow {
        if let Some(path) = &mut self.path {
            match BoxAction::keys(t::OPEN).action(input) {
                Some(BoxAction::Submit) => {
                    let typed = path.exact().to_owned();
                    self.open_file(&typed, cabinet);
                }
                Some(BoxAction::Cancel) => (self.path, self.notice) = (None, Notice::default()),
                None => path.edit(input),
            }
            return Flow::Stay;
        }
        let action = match *input {
            Input::Paste(ref pasted) => {
                self.open_file(
                    &pasted.lines().next().unwrap_or_default().replace(crate::text::is_unsafe, ""),
                    cabinet,
                );
                None
            }
            Input::Spot(item) if item == self.chosen => Some(Action::Play),
            Input::Spot(item @ ..OPTION_SPOTS) => Some(Action::Choose(item as isize - self.chosen as isize)),
            Input::Spot(spot) if self.on_open_file && spot == OPTION_SPOTS + self.focus * 2 + 1 => {
                Some(Action::Play)
            }
            Input::Spot(spot) => {
                self.on_open_file &= self.focus == (spot - OPTION_SPOTS) / 2;
                self.focus = (spot - OPTION_SPOTS) / 2;
                Some(Action::Change(if spot % 2 == 0 { -1 } else { 1 }))
            }
            _ => self.keys().action(input),
        };
        action.map_or(Flow::Stay, |action| self.act(action, cabinet))
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, cabinet: &Cabinet) {
        draw::menu(self, canvas, area, cabinet);
    }

    fn is_typing(&self) -> bool {
        self.path.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn reads_a_dropped_path_in_every_dress() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("week 3.txt");
        std::fs::write(&file, "cat").unwrap();
        let plain = file.to_str().unwrap();
        for typed in [
            plain.into(),
            format!("'{plain}' "),
            plain.replace(' ', "\\ "),
            format!("file://{}", plain.replace(' ', "%20")),
        ] {
            assert_eq!(dropped(&typed), file, "{typed}");
        }
    }
}
