//! A folder's lists and folders. Typing narrows them, or gives a path.

use std::path::{self, Path, PathBuf};
use std::{env, fs};

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::text::locale::{opening as t, tr, ui as ui_words};
use crate::text::{dropped, file};
use crate::ui::{Hint, Ink, Input, Key, Keys, Panel, Prose, Target, TextBox, Themed};
use crate::words::formats;
use crate::{text, ui};

/// No more of a folder than this is looked at.
const MOST_NAMES: usize = 20_000;

pub struct Browser {
    folder: PathBuf,
    typed: TextBox,
    rows: Vec<Row>,
    cursor: usize,
}

struct Row {
    label: String,
    path: PathBuf,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
enum Kind {
    List,
    Folder,
    /// All the lists in a folder, as the parts of one.
    WholeFolder,
    Up,
}

pub enum Browsing {
    Stay,
    Cancel,
    Open(PathBuf),
}

#[derive(Clone, Copy)]
enum Press {
    Move(isize),
    Open,
    Complete,
    Cancel,
}

fn contents(folder: &Path) -> Vec<Row> {
    let mut rows = Vec::new();
    for found in fs::read_dir(folder).into_iter().flatten().flatten().take(MOST_NAMES) {
        let path = found.path();
        let name = found.file_name().to_string_lossy().into_owned();
        if path.is_dir() && !name.starts_with('.') {
            rows.push(Row { label: name + path::MAIN_SEPARATOR_STR, path, kind: Kind::Folder });
        } else if formats::could_be_list(&path) {
            rows.push(Row { label: name, path, kind: Kind::List });
        }
    }
    rows.sort_by_cached_key(|row| (row.kind, text::natural_order(&row.label)));
    rows
}

fn keys() -> Keys<Press> {
    let mut keys = Keys::new();
    keys.group([(Key::Up, Press::Move(-1)), (Key::Down, Press::Move(1))], t::CHOOSE);
    keys.bind(Key::Enter, t::OPEN, Press::Open);
    keys.bind(Key::Tab, ui_words::COMPLETE, Press::Complete);
    keys.bind(Key::Esc, ui_words::CANCEL, Press::Cancel);
    keys
}

impl Browser {
    /// It starts beside the last file, or else here if there is a list here, or else among the user's documents.
    pub fn new(recent: &[String]) -> Self {
        let here = env::current_dir().unwrap_or_default();
        let last = recent.first().and_then(|file| Path::new(file).parent()).map(PathBuf::from);
        let has_lists = contents(&here).iter().any(|row| row.kind == Kind::List);
        let likely = [last, Some(here.clone()).filter(|_| has_lists), Some(file::expand("~/Documents"))];
        let folder = likely.into_iter().flatten().find(|folder| folder.is_dir()).unwrap_or(here);
        let mut browser = Self { folder, typed: TextBox::default(), rows: Vec::new(), cursor: 0 };
        browser.refill();
        browser
    }

    pub fn hints() -> Vec<Hint> {
        keys().hints()
    }

    /// What has been typed, up to its last slash.
    fn typed_folder(&self) -> &str {
        let typed = self.typed.exact();
        &typed[..typed.rfind(path::is_separator).map_or(0, |slash| slash + 1)]
    }

    fn typed_name(&self) -> &str {
        &self.typed.exact()[self.typed_folder().len()..]
    }

    fn folder_in_view(&self) -> PathBuf {
        self.folder.join(file::expand(self.typed_folder())).components().collect()
    }

    fn refill(&mut self) {
        let folder = self.folder_in_view();
        let wanted = text::clean(self.typed_name()).to_lowercase();
        let place_in = |row: &Row| text::clean(&row.label).to_lowercase().find(&wanted);
        self.rows = contents(&folder);
        self.rows.retain(|row| place_in(row).is_some());
        self.rows.sort_by_key(|row| place_in(row) != Some(0));
        self.cursor = 0;
        if !wanted.is_empty() {
            return;
        }
        let count = self.rows.iter().filter(|row| row.kind == Kind::List).count();
        if count > 1 {
            self.rows.insert(
                count,
                Row { label: tr!(t::WHOLE_FOLDER, count), path: folder.clone(), kind: Kind::WholeFolder },
            );
        }
        if let Some(parent) = folder.parent() {
            self.rows.push(Row { label: tr!(t::UP), path: parent.into(), kind: Kind::Up });
        }
    }

    fn enter(&mut self, folder: PathBuf) {
        // On Windows a canonical path begins with `\\?\`, and would not be known for the file that was dropped.
        let tidy = if cfg!(windows) { path::absolute(&folder) } else { folder.canonicalize() };
        self.folder = tidy.unwrap_or(folder);
        self.typed = TextBox::default();
        self.refill();
    }

    /// With no row to take, what was typed is opened as it stands, and says what is wrong with it.
    fn open(&mut self) -> Browsing {
        let typed = dropped::path(self.typed.exact());
        let typed = Some(self.folder.join(&typed)).filter(|path| path.exists()).unwrap_or(typed);
        let is_exact = self.cursor == 0 && !self.typed_name().is_empty() && typed.exists();
        let row = if is_exact { None } else { self.rows.get(self.cursor) };
        match row {
            Some(Row { path, kind: Kind::Folder | Kind::Up, .. }) => self.enter(path.clone()),
            Some(row) => return Browsing::Open(row.path.clone()),
            None if typed.is_dir() => self.enter(typed),
            None => return Browsing::Open(typed),
        }
        Browsing::Stay
    }

    pub fn input(&mut self, input: &Input) -> Browsing {
        match (keys().action(input), input) {
            (Some(Press::Move(by)), _) => self.cursor = ui::step(self.cursor, by, self.rows.len()),
            (Some(Press::Open), _) => return self.open(),
            (Some(Press::Cancel), _) => return Browsing::Cancel,
            (Some(Press::Complete), _) => {
                if let Some(row) = self.rows.get(self.cursor).filter(|row| row.kind <= Kind::Folder) {
                    self.typed = TextBox::holding(&format!(
                        "{}{}",
                        self.typed_folder(),
                        row.label.replace(text::is_unsafe, "")
                    ));
                    self.refill();
                }
            }
            (None, &Input::Click(Target::Item(row))) => {
                self.cursor = row;
                return self.open();
            }
            (None, Input::Key(Key::Backspace)) if self.typed.exact().is_empty() => {
                self.enter(self.folder.join(".."))
            }
            (None, Input::Key(_) | Input::Paste(_)) => {
                self.typed.edit(input);
                self.refill();
            }
            (None, _) => {}
        }
        Browsing::Stay
    }
}

impl Widget for Themed<'_, Browser> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(browser, ui) = self;
        // A path's end says most.
        let whole = text::path(&browser.folder_in_view());
        let ends = whole.char_indices().map(|(at, _)| &whole[at..]);
        let title = ends.into_iter().find(|end| text::width(end) + 6 <= area.width).unwrap_or_default();
        Panel { title, ink: Ink::Gold, ui }.render(area, buffer);
        let heights = [Constraint::Length(1), Constraint::Length(1), Constraint::Fill(1)];
        let [field, advice, rows] = Layout::vertical(heights).areas(Panel::inner(area));
        Themed(&browser.typed, ui).render(field, buffer);
        Line::styled(t::TYPE_OR_DROP.get(), ui.style(Ink::Quiet)).render(advice, buffer);
        if browser.rows.is_empty() {
            Prose(t::NOTHING_HERE.get(), ui.style(Ink::Quiet)).render(rows, buffer);
        }
        let first = (browser.cursor + 1).saturating_sub(rows.height.into());
        for ((place, row), line) in browser.rows.iter().enumerate().skip(first).zip(rows.rows()) {
            let ink = if row.kind == Kind::List { Ink::Text } else { Ink::Accent };
            let (mark, style) =
                if place == browser.cursor { ('▸', ui.filled(Ink::Gold)) } else { (' ', ui.style(ink)) };
            Line::styled(format!("{mark} {}", text::clean(&row.label)), style).render(line, buffer);
            ui.on_click(line, Target::Item(place));
        }
    }
}
