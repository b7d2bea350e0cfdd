//! What the preview holds, and what its keys do.

use std::sync::Arc;

use crate::engine::Job;
use crate::games::hangman::lists::choice::ListChoice;
use crate::games::hangman::lists::origin::Loaded;
use crate::text::locale::{Text, app, opening as t};
use crate::ui::{self, Hint, Input, Key, Keys, Target};
use crate::words::{Choices, Doubt, List, OddLines, Reading, Refusal};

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

pub struct Preview {
    /// Of the file, when it was last read.
    stamp: u64,
    /// With the list chosen.
    pub(super) choice: ListChoice,
    pub(super) reading: Reading,
    /// The last that could be read, with the words that are left out still in it.
    pub(super) list: Arc<List>,
    pub(super) refusal: Option<Refusal>,
    pub(super) job: Option<Job<Loaded>>,
    /// The columns that the keys have come to.
    pub(super) word: Option<usize>,
    pub(super) clue: Option<usize>,
    /// The word's column when nothing is asked for, once that has been seen.
    guessed_word: Option<usize>,
    pub(super) focus: Focus,
    /// Among the words, or among what was skipped.
    pub(super) row: usize,
    /// While `l` has the list read afresh and its choices open: how it was read before.
    before_choices: Option<Reading>,
}

/// What the arrows move through.
pub(super) enum Focus {
    Choices { choices: Choices, place: usize },
    Parts,
    Words,
    Skipped,
}

pub enum Previewing {
    Stay,
    Back,
    /// It stays, and the way in which the list is read has changed.
    Changed(Box<ListChoice>),
    Play(Box<ListChoice>),
}

#[derive(Clone, Copy)]
enum Press {
    Play,
    Back,
    Move(isize),
    Choice(usize),
    Settle,
    Choices,
    CloseChoices,
    Part(usize),
    OtherPane,
    LeaveOut,
    Word,
    Clue,
    Flip,
    Encoding,
    Odd(Option<OddLines>),
    Reset,
    Skipped,
}

impl Preview {
    pub fn new(choice: ListChoice) -> Self {
        let mut preview = Self {
            reading: choice.reading(),
            choice,
            list: Arc::default(),
            refusal: None,
            job: None,
            word: None,
            clue: None,
            guessed_word: None,
            stamp: 0,
            focus: Focus::Parts,
            row: 0,
            before_choices: None,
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
        let mut reading = self.reading.clone();
        reading.edits.words_left_out.clear();
        let loader = |reading| self.choice.library.loader(&self.choice.name, reading);
        // A question about one part shows that part, unless the answer has renamed it.
        let of_part = match &self.focus {
            Focus::Choices { choices, .. } => {
                choices.part.clone().map(|part| loader(Reading { part: Some(part), ..reading.clone() }))
            }
            _ => None,
        };
        let whole = loader(reading);
        self.job = Some(Job::start(move || of_part.and_then(|load| load().ok()).map_or_else(whole, Ok)));
        self.row = 0;
        self.collect();
    }

    fn collect(&mut self) {
        let Some(loaded) = self.job.as_mut().and_then(Job::take) else { return };
        self.job = None;
        match loaded {
            Ok(list) => self.show(list),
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

    fn show(&mut self, list: Arc<List>) {
        (self.word, self.clue) = (list.columns.word, list.columns.clue);
        if self.reading.word.is_none() {
            self.guessed_word = self.word;
        }
        let question = match self.before_choices {
            Some(_) => Some(&list.choices),
            None => list.in_doubt.iter().find(|choices| !matches!(choices.doubt, Some(Doubt::Uneven(_)))),
        };
        match self.focus {
            Focus::Choices { .. } => {}
            _ if let Some(choices) = question => {
                let before = self.before_choices.as_ref();
                let place = choices
                    .all
                    .iter()
                    .position(|choice| Some(&choices.settled(&self.reading, choice)) == before);
                self.focus = Focus::Choices { choices: choices.clone(), place: 0 };
                self.press(Press::Choice(place.unwrap_or(0)));
                return self.read();
            }
            Focus::Parts if list.parts.len() <= 1 => self.focus = Focus::Words,
            Focus::Words if list.parts.len() > 1 && self.list.parts.len() <= 1 => self.focus = Focus::Parts,
            Focus::Skipped if list.skipped.is_empty() => self.focus = Focus::Words,
            _ => {}
        }
        self.list = list;
        self.refusal = None;
    }

    pub(super) fn is_left_out(&self, word: &str) -> bool {
        self.reading.edits.words_left_out.contains(word)
    }

    pub(super) fn count_played(&self) -> usize {
        if self.reading.edits.words_left_out.is_empty() {
            return self.list.words.len();
        }
        self.list.words.iter().filter(|word| !self.is_left_out(&word.text)).count()
    }

    /// Whether what the cursor is on is played, if it can be left out.
    fn is_played(&self) -> Option<bool> {
        match self.focus {
            Focus::Parts => Some(self.list.parts[self.list.part?].is_played),
            Focus::Words => Some(!self.is_left_out(&self.list.words.get(self.row)?.text)),
            _ => None,
        }
    }

    fn keys(&self) -> Keys<Press> {
        let mut keys = Keys::new();
        let moves = [(Key::Up, Press::Move(-1)), (Key::Down, Press::Move(1))];
        match &self.focus {
            _ if self.job.is_some() => {}
            Focus::Choices { choices, .. } => {
                keys.bind(Key::Enter, t::USE_THIS, Press::Settle).group(moves, t::CHOOSE);
                if choices.part.is_some() && self.before_choices.is_none() {
                    keys.bind(Key::Char(' '), t::LEAVE_OUT, Press::LeaveOut);
                }
            }
            // Nothing was ever read, so there is nothing to change.
            _ if self.list.parts.is_empty()
                && self.refusal.is_some()
                && self.reading == Reading::default() => {}
            _ => self.bind_list_keys(&mut keys, moves),
        }
        keys.bind(
            Key::Esc,
            app::BACK,
            if self.before_choices.is_some() { Press::CloseChoices } else { Press::Back },
        );
        keys
    }

    fn bind_list_keys(&self, keys: &mut Keys<Press>, moves: [(Key, Press); 2]) {
        if self.refusal.is_none() && self.count_played() > 0 {
            keys.bind(Key::Enter, t::PLAY, Press::Play);
        }
        let parts = self.list.parts.len();
        if let Focus::Parts = self.focus {
            keys.group(moves, t::PART).bind(Key::Tab, t::WORDS, Press::OtherPane).if_room();
        } else {
            keys.group(moves, t::CHOOSE).help_only();
            keys.group([(Key::PageUp, Press::Move(-10)), (Key::PageDown, Press::Move(10))], app::SCROLL)
                .help_only();
        }
        if parts > 1 {
            let part = |by| Press::Part(ui::step(self.part_row(), by, parts + 1));
            keys.group([(Key::Left, part(-1)), (Key::Right, part(1))], t::PART).help_only();
            match self.focus {
                Focus::Parts => keys.bind(Key::PageDown, app::SCROLL, Press::OtherPane).help_only(),
                _ => keys.bind(Key::Tab, t::PARTS_KEY, Press::OtherPane).if_room(),
            };
        }
        if let Some(is_played) = self.is_played() {
            keys.bind(Key::Char(' '), if is_played { t::LEAVE_OUT } else { t::PUT_BACK }, Press::LeaveOut);
        }
        if let Some((label, next)) = self.next_for_odd_lines() {
            keys.bind(Key::Char('o'), label, Press::Odd(next)).if_room();
        }
        keys.bind(Key::Char('l'), t::LAYOUT, Press::Choices);
        if self.list.columns.names.len() > 1 {
            keys.bind(Key::Char('f'), t::FLIP, Press::Flip).if_room();
            keys.bind(Key::Char('w'), t::WORD, Press::Word)
                .if_room()
                .bind(Key::Char('c'), t::CLUE, Press::Clue)
                .if_room();
        }
        if self.encoding().is_some() {
            keys.bind(Key::Char('e'), t::ENCODING, Press::Encoding).if_room();
        }
        if self.reading != self.reset() {
            keys.bind(Key::Char('r'), t::RESET, Press::Reset).if_room();
        }
        if self.list.skipped_count > 0 {
            keys.bind(Key::Char('s'), t::SKIPPED_KEY, Press::Skipped).help_only();
        }
    }

    /// What a key would do with the lines that are unlike the rest, if there are any.
    fn next_for_odd_lines(&self) -> Option<(Text, Option<OddLines>)> {
        match self.reading.odd {
            None if self.odd_count() > 0 => Some((t::SKIP_ODD, Some(OddLines::Skip))),
            None if !self.list.has_skipped_notes() => None,
            None | Some(OddLines::Skip) => Some((t::PLAY_ODD, Some(OddLines::Play))),
            Some(OddLines::Play) => Some((t::GUESS_ODD, None)),
        }
    }

    pub(super) fn odd_count(&self) -> usize {
        self.list.odd_words.iter().filter(|word| !self.is_left_out(word)).count()
    }

    pub fn hints(&self) -> Vec<Hint> {
        self.keys().hints()
    }

    /// The chosen part's row, under one for all of them.
    pub(super) fn part_row(&self) -> usize {
        self.list.part.map_or(0, |place| place + 1)
    }

    pub(super) fn encoding(&self) -> Option<&str> {
        self.reading.encoding.as_deref().or(self.list.guessed_encoding.map(|encoding| encoding.name()))
    }

    pub fn input(&mut self, input: &Input) -> Previewing {
        self.collect();
        if self.job.is_none() && self.stamp != self.present_stamp() {
            self.read();
        }
        let press = match (input, &self.focus) {
            (&Input::Click(Target::Item(place)), Focus::Choices { .. }) => Some(Press::Choice(place)),
            (&Input::Click(Target::Item(row)), _) => {
                self.focus = Focus::Parts;
                Some(Press::Part(row))
            }
            (&Input::Click(Target::Square { row, .. }), _) => {
                (self.focus, self.row) = (Focus::Words, row);
                None
            }
            _ => self.keys().action(input),
        };
        match press {
            Some(Press::Back) => return Previewing::Back,
            Some(Press::Play) => {
                // A part that has just been left out is not the one to play.
                if self.list.part.is_some_and(|place| {
                    self.reading.edits.parts_played.get(&self.list.parts[place].name) == Some(&false)
                }) {
                    self.reading.part = None;
                }
                self.choice.choose_reading(self.reading.clone(), &self.list);
                return Previewing::Play(Box::new(self.choice.clone()));
            }
            Some(press) => {
                let before = self.reading.clone();
                self.press(press);
                let is_only_words = matches!((press, &self.focus), (Press::LeaveOut, Focus::Words));
                let is_of_choices = matches!(press, Press::Choices | Press::CloseChoices | Press::Settle);
                if (self.reading != before && !is_only_words) || is_of_choices {
                    self.read();
                }
                if matches!(press, Press::LeaveOut | Press::Settle | Press::Odd(_) | Press::Reset) {
                    return self.changed();
                }
            }
            None => {}
        }
        Previewing::Stay
    }

    /// A part that the cursor is on has not been chosen until it is played.
    fn changed(&self) -> Previewing {
        let mut choice = self.choice.clone();
        let reading = match &self.focus {
            Focus::Choices { choices, .. } if choices.section.is_some() => choices.unsettled(&self.reading),
            _ => self.reading.clone(),
        };
        choice.choose_reading(Reading { part: self.choice.reading().part, ..reading }, &self.list);
        Previewing::Changed(Box::new(choice))
    }

    fn press(&mut self, press: Press) {
        match (press, &mut self.focus) {
            (Press::Move(by), Focus::Choices { choices, place }) => {
                let next = ui::step(*place, by, choices.all.len());
                self.press(Press::Choice(next));
            }
            (Press::Move(by), Focus::Parts) => {
                self.press(Press::Part(ui::step(self.part_row(), by, self.list.parts.len() + 1)))
            }
            (Press::Move(by), focus) => {
                let rows =
                    if let Focus::Skipped = focus { self.list.skipped.len() } else { self.list.words.len() };
                self.row = self.row.saturating_add_signed(by).min(rows.saturating_sub(1));
            }
            (Press::Choice(next), Focus::Choices { choices, place }) => {
                if let Some(choice) = choices.all.get(next) {
                    *place = next;
                    self.reading = choices.settled(&self.reading, choice);
                }
            }
            (Press::Settle, &mut Focus::Choices { place, .. }) => {
                self.press(Press::Choice(place));
                (self.focus, self.before_choices) = (Focus::Parts, None);
            }
            (Press::Choices, _) => {
                let unsettled = self.list.choices.unsettled(&self.reading);
                self.before_choices = Some(std::mem::replace(&mut self.reading, unsettled));
            }
            (Press::CloseChoices, _) => {
                self.reading = self.before_choices.take().unwrap_or_default();
                self.focus = Focus::Parts;
            }
            (Press::LeaveOut, Focus::Choices { choices, .. }) => {
                self.reading.edits.parts_played.extend(choices.part.clone().map(|part| (part, false)));
                self.focus = Focus::Parts;
            }
            (Press::Part(row), _) => {
                self.reading.part =
                    row.checked_sub(1).and_then(|place| Some(self.list.parts.get(place)?.name.clone()));
            }
            (Press::OtherPane, Focus::Parts) | (Press::Skipped, Focus::Skipped) => {
                (self.focus, self.row) = (Focus::Words, 0)
            }
            (Press::OtherPane, _) => self.focus = Focus::Parts,
            (Press::Skipped, _) => (self.focus, self.row) = (Focus::Skipped, 0),
            (Press::LeaveOut, _) => self.leave_out(),
            (Press::Word, _) => self.next_word_column(),
            (Press::Clue, _) => self.next_clue_column(),
            (Press::Reset, _) => self.reading = self.reset(),
            (Press::Odd(odd), _) => self.reading.odd = odd,
            (Press::Flip, _) => self.reading.flip = !self.reading.flip,
            (Press::Encoding, _) => {
                let place = ENCODINGS
                    .iter()
                    .position(|&name| name.eq_ignore_ascii_case(self.encoding().unwrap_or_default()));
                self.reading.encoding =
                    Some(ENCODINGS[place.map_or(0, |place| (place + 1) % ENCODINGS.len())].into());
            }
            (Press::Play | Press::Back | Press::Choice(_) | Press::Settle, _) => {}
        }
    }

    fn reset(&self) -> Reading {
        Reading { part: self.reading.part.clone(), flip: self.reading.flip, ..Reading::default() }
    }

    /// Or puts back.
    fn leave_out(&mut self) {
        let edits = &mut self.reading.edits;
        if let (Focus::Parts, Some(place)) = (&self.focus, self.list.part) {
            let part = &self.list.parts[place];
            edits.parts_played.insert(part.name.clone(), !part.is_played);
        } else if let Some(word) = self.list.words.get(self.row)
            && !edits.words_left_out.remove(word.text.as_str())
        {
            edits.words_left_out.insert(word.text.to_string());
        }
    }

    fn next_word_column(&mut self) {
        let next = self.word.map_or(0, |word| (word + 1) % self.list.columns.names.len());
        if self.clue == Some(next) {
            self.reading.clue = None;
        }
        self.word = Some(next);
        // Asking for a column by its name leaves out the sheets that lack it.
        let is_as_guessed = self.guessed_word == Some(next) && self.reading.clue.is_none();
        self.reading.word = if is_as_guessed { None } else { Some(self.list.columns.asking_for(next)) };
    }

    fn next_clue_column(&mut self) {
        let columns = &self.list.columns;
        self.clue = (self.clue.map_or(0, |clue| clue + 1)..columns.names.len())
            .find(|&column| Some(column) != self.word);
        self.reading.word = self.word.map(|word| columns.asking_for(word));
        self.reading.clue = Some(self.clue.map_or(Reading::NO_CLUE.into(), |clue| columns.asking_for(clue)));
    }
}
