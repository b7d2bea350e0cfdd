//! A list as it will be played, with a key for each guess that may be wrong.

use std::sync::Arc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table, Widget};

use crate::engine::Job;
use crate::games::hangman::lists::choice::ListChoice;
use crate::games::hangman::lists::origin::{Loaded, Origin};
use crate::games::hangman::rules::puzzle;
use crate::text::locale::{app, hangman, opening as t, tr};
use crate::text::thousands;
use crate::ui::{Hint, Ink, Input, Key, Keys, Panel, Prose, Target, Themed, Ui};
use crate::words::{List, Reading, Refusal};
use crate::{text, ui};

const ENCODINGS: [&str; 11] = [
    "windows-1252",
    "windows-1250",
    "windows-1251",
    "windows-1253",
    "windows-1254",
    "euc-kr",
    "gbk",
    "big5",
    "shift_jis",
    "windows-1255",
    "windows-1256",
];

/// How often the file is looked at, in case it has been saved.
const LOOK_EVERY: Duration = Duration::from_millis(2500);

pub struct Preview {
    /// Of the file, when it was last read.
    stamp: u64,
    /// With the list chosen.
    choice: ListChoice,
    reading: Reading,
    /// The last that could be read. Its parts and columns are what the keys go through.
    list: Arc<List>,
    refusal: Option<Refusal>,
    job: Option<Job<Loaded>>,
    /// The columns that the keys have come to.
    word: Option<usize>,
    clue: Option<usize>,
    /// The word's column when nothing is asked for, once that has been seen.
    guessed_word: Option<usize>,
    shows_skipped: bool,
    scroll: usize,
}

pub enum Previewing {
    Stay,
    Back,
    Play(Box<ListChoice>),
}

#[derive(Clone, Copy)]
enum Press {
    Play,
    Back,
    Part(isize),
    Word,
    Clue,
    Flip,
    Encoding,
    Reset,
    Skipped,
    Scroll(isize),
}

impl Preview {
    pub fn new(choice: ListChoice) -> Self {
        let reading = choice.reading();
        let mut preview = Self {
            choice,
            reading,
            list: Arc::default(),
            refusal: None,
            job: None,
            word: None,
            clue: None,
            guessed_word: None,
            stamp: 0,
            shows_skipped: false,
            scroll: 0,
        };
        preview.read();
        preview
    }

    pub fn title(&self) -> String {
        self.choice.library.title(&self.choice.name)
    }

    fn present_stamp(&self) -> u64 {
        self.choice.library.origin(&self.choice.name).stamp()
    }

    fn read(&mut self) {
        self.stamp = self.present_stamp();
        self.job = Some(Job::start(self.choice.library.loader(&self.choice.name, self.reading.clone())));
        self.scroll = 0;
        self.collect();
    }

    fn collect(&mut self) {
        let Some(loaded) = self.job.as_mut().and_then(Job::take) else { return };
        self.job = None;
        match loaded {
            Ok(list) => {
                self.word = list.columns.word;
                self.clue = list.columns.clue;
                if self.reading.word.is_none() {
                    self.guessed_word = self.word;
                }
                self.list = list;
                self.refusal = None;
            }
            // The file no longer has what was chosen last time.
            Err(refusal) if refusal.is_of_the_call() && self.reading != Reading::default() => {
                self.reading = if self.reading.part.is_some() {
                    Reading { part: None, ..self.reading.clone() }
                } else {
                    Reading::default()
                };
                self.read();
            }
            Err(refusal) => self.refusal = Some(refusal),
        }
    }

    fn keys(&self) -> Keys<Press> {
        let mut keys = Keys::new();
        if self.job.is_none() {
            if self.refusal.is_none() {
                keys.bind(Key::Enter, t::PLAY, Press::Play);
            }
            let mut scrolls = vec![(Key::PageUp, Press::Scroll(-10)), (Key::PageDown, Press::Scroll(10))];
            if self.list.parts.len() <= 1 {
                scrolls.extend([(Key::Up, Press::Scroll(-1)), (Key::Down, Press::Scroll(1))]);
            } else {
                keys.group([(Key::Up, Press::Part(-1)), (Key::Down, Press::Part(1))], t::PART)
                    .or([Key::Left, Key::Right]);
                keys.bind(Key::Char('p'), t::PART, Press::Part(1)).help_only();
            }
            if self.list.columns.names.len() > 1 {
                keys.bind(Key::Char('w'), t::WORD, Press::Word).bind(Key::Char('c'), t::CLUE, Press::Clue);
                keys.bind(Key::Char('f'), t::FLIP, Press::Flip);
            }
            if self.list.guessed_encoding.is_some() || self.reading.encoding.is_some() {
                keys.bind(Key::Char('e'), t::ENCODING, Press::Encoding).if_room();
            }
            if self.reading.word.is_some() || self.reading.clue.is_some() {
                keys.bind(Key::Char('r'), t::RESET, Press::Reset);
            }
            if self.list.skipped_count > 0 {
                keys.bind(Key::Char('s'), t::SKIPPED_KEY, Press::Skipped).help_only();
            }
            keys.group(scrolls, app::SCROLL).help_only();
        }
        keys.bind(Key::Esc, app::BACK, Press::Back);
        keys
    }

    pub fn hints(&self) -> Vec<Hint> {
        self.keys().hints()
    }

    /// A column is kept by its name where it has one of its own, so that the file's columns may be moved.
    fn asking_for(&self, column: usize) -> String {
        let names = &self.list.columns.names;
        let name = names
            .get(column)
            .filter(|&name| !name.is_empty() && names.iter().filter(|&other| other == name).count() == 1);
        name.cloned().unwrap_or((column + 1).to_string())
    }

    fn choose_part(&mut self, row: usize) {
        self.reading.part =
            row.checked_sub(1).and_then(|place| Some(self.list.parts.get(place)?.name.clone()));
    }

    pub fn input(&mut self, input: &Input) -> Previewing {
        self.collect();
        if self.job.is_none() && self.stamp != self.present_stamp() {
            self.read();
        }
        let columns = self.list.columns.names.len();
        match (self.keys().action(input), input) {
            (Some(Press::Back), _) => return Previewing::Back,
            (Some(Press::Play), _) => {
                self.choice.choose_reading(self.reading.clone(), &self.list);
                return Previewing::Play(Box::new(self.choice.clone()));
            }
            (Some(Press::Part(by)), _) => {
                self.choose_part(ui::step(
                    self.list.part.map_or(0, |place| place + 1),
                    by,
                    self.list.parts.len() + 1,
                ));
            }
            (None, &Input::Click(Target::Item(row))) => self.choose_part(row),
            (Some(Press::Word), _) => {
                let next = self.word.map_or(0, |word| (word + 1) % columns);
                if self.clue == Some(next) {
                    self.reading.clue = None;
                }
                self.word = Some(next);
                // Asking for a column by its name leaves out the sheets that lack it.
                let is_as_guessed = self.guessed_word == Some(next) && self.reading.clue.is_none();
                self.reading.word = if is_as_guessed { None } else { Some(self.asking_for(next)) };
            }
            (Some(Press::Clue), _) => {
                self.clue =
                    (self.clue.map_or(0, |clue| clue + 1)..columns).find(|&column| Some(column) != self.word);
                self.reading.word = self.word.map(|word| self.asking_for(word));
                self.reading.clue =
                    Some(self.clue.map_or(Reading::NO_CLUE.into(), |clue| self.asking_for(clue)));
            }
            (Some(Press::Reset), _) => {
                self.reading.word = None;
                self.reading.clue = None;
            }
            (Some(Press::Flip), _) => self.reading.flip = !self.reading.flip,
            (Some(Press::Encoding), _) => {
                let place = ENCODINGS
                    .iter()
                    .position(|&name| name.eq_ignore_ascii_case(self.encoding().unwrap_or_default()));
                self.reading.encoding =
                    Some(ENCODINGS[place.map_or(0, |place| (place + 1) % ENCODINGS.len())].into());
            }
            (Some(Press::Skipped), _) => {
                self.shows_skipped = !self.shows_skipped;
                self.scroll = 0;
                return Previewing::Stay;
            }
            (Some(Press::Scroll(by)), _) => {
                let rows = if self.shows_skipped { self.list.skipped.len() } else { self.list.words.len() };
                self.scroll = self.scroll.saturating_add_signed(by).min(rows.saturating_sub(1));
                return Previewing::Stay;
            }
            (None, _) => return Previewing::Stay,
        }
        self.read();
        Previewing::Stay
    }

    fn encoding(&self) -> Option<&str> {
        self.reading.encoding.as_deref().or(self.list.guessed_encoding.map(|encoding| encoding.name()))
    }

    fn words(&self, area: Rect, ui: &Ui) -> Table<'static> {
        let shown = || self.list.words.iter().skip(self.scroll).take(area.height.into());
        let mut sides = [self.word, self.clue];
        if self.reading.flip {
            sides.reverse();
        }
        let heading = |role, column: Option<usize>| match column.filter(|_| self.list.columns.names.len() > 1)
        {
            Some(column) if self.list.columns.names[column].is_empty() => {
                format!("{role}: {}", tr!(t::COLUMN, number = column + 1))
            }
            Some(column) => format!("{role}: {}", self.list.columns.names[column]),
            None if self.list.columns.names.len() > 1 && self.word.is_some() => {
                format!("{role}: {}", t::NONE)
            }
            None => format!("{role}"),
        };
        let header = [heading(t::TO_GUESS, sides[0]), heading(t::AS_CLUE, sides[1])];
        let widest = shown()
            .map(|word| text::width(&word.text))
            .fold(text::width(&header[0]), u16::max)
            .min(area.width * 3 / 5);
        let rows = shown().map(|word| {
            let clue = puzzle::without_answer(&text::fit(&word.clue, 200), &word.text);
            Row::new([
                Span::styled(text::fit(&word.text, widest).into_owned(), ui.bold(Ink::Text)),
                Span::styled(
                    text::fit(&clue, area.width.saturating_sub(widest + 2)).into_owned(),
                    ui.style(Ink::Text),
                ),
            ])
        });
        let widths = [Constraint::Length(widest), Constraint::Fill(1)];
        Table::new(rows, widths).column_spacing(2).header(Row::new(header).style(ui.bold(Ink::Accent)))
    }

    fn parts(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        Panel { title: t::PARTS.get(), ink: Ink::Quiet, ui }.render(area, buffer);
        let inside = area.inner(Margin::new(1, 1));
        let chosen = self.list.part.map_or(0, |place| place + 1);
        // Parts may share words, so the whole is not their sum.
        let mut parts = vec![(hangman::ALL_PARTS.get(), String::new())];
        parts.extend(self.list.parts.iter().map(|part| (part.name.as_str(), thousands(part.count))));
        let first = (chosen + 1).saturating_sub(inside.height.into());
        for ((row, (name, count)), line) in parts.into_iter().enumerate().skip(first).zip(inside.rows()) {
            let (mark, style) =
                if row == chosen { ('▸', ui.filled(Ink::Gold)) } else { (' ', ui.style(Ink::Text)) };
            let name = text::fit(name, line.width.saturating_sub(text::width(&count) + 2));
            Line::styled(format!("{mark}{name}"), style).render(line, buffer);
            Span::raw(count).into_right_aligned_line().render(line, buffer);
            ui.on_click(line, Target::Item(row));
        }
    }
}

impl Widget for Themed<'_, Preview> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(preview, ui) = self;
        let list = &preview.list;
        let parts_width = if list.parts.len() > 1 { (area.width * 3 / 10).clamp(17, 32) } else { 0 };
        let [left, right] =
            Layout::horizontal([Constraint::Length(parts_width), Constraint::Fill(1)]).areas(area);
        if parts_width > 0 {
            preview.parts(left, buffer, ui);
        }
        let is_ready = preview.job.is_none() && preview.refusal.is_none();
        let title = if is_ready { tr!(t::COUNT, count = thousands(list.words.len())) } else { String::new() };
        Panel { title: &title, ink: Ink::Gold, ui }.render(right, buffer);

        if matches!(preview.choice.library.origin(&preview.choice.name), Origin::File(_)) {
            ui.clock.wake_at(ui.clock.now + LOOK_EVERY);
        }

        let mut notes = Vec::from_iter(preview.encoding().map(|name| tr!(t::READ_AS, name)));
        if let Some(first) = list.skipped.first().filter(|_| is_ready && !preview.shows_skipped) {
            let count = thousands(list.skipped_count);
            notes.push(tr!(t::SKIPPED, count, text = text::fit(&first.text, 16), reason = first.reason));
        }
        let heights = [Constraint::Fill(1), Constraint::Length(2 * notes.len() as u16)];
        let [body, foot] = Layout::vertical(heights).areas(Panel::inner(right));
        for (note, place) in notes.iter().zip(foot.rows().step_by(2)) {
            Prose(note, ui.style(Ink::Gold)).render(Rect { height: 2, ..place }, buffer);
        }
        if let Some(job) = &preview.job {
            job.wake(&ui.clock);
            Prose(app::LOADING.get(), ui.bold(Ink::Text)).render(body, buffer);
        } else if let Some(refusal) = &preview.refusal {
            Prose(&format!("{}: {refusal}", preview.title()), ui.bold(Ink::Gold)).render(body, buffer);
        } else if preview.shows_skipped && !list.skipped.is_empty() {
            let told: Vec<_> = list
                .skipped
                .iter()
                .skip(preview.scroll)
                .take(body.height.into())
                .map(ToString::to_string)
                .collect();
            for (line, row) in told.iter().flat_map(|told| text::wrap(told, body.width)).zip(body.rows()) {
                Line::styled(line, ui.style(Ink::Text)).render(row, buffer);
            }
        } else {
            preview.words(body, ui).render(body, buffer);
            if list.words.len() >= preview.scroll + usize::from(body.height)
                && let Some(border) = right.inner(Margin::new(2, 0)).rows().next_back()
            {
                let more = Span::styled(format!(" {} {} ", Key::PageDown, app::MORE), ui.style(Ink::Gold));
                more.into_right_aligned_line().render(border, buffer);
            }
        }
    }
}
