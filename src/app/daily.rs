//! The daily: one puzzle from each game that has one, a streak, and a result to share.

use crate::games::{CATALOGUE, Cabinet, Edition, Entry, Flow, Heading, Request, Screen};
use crate::store::History;
use crate::store::{Summary, Verdict};
use crate::text::locale::{Language, Text, daily as t, games, tr};
use crate::ui::{Area, Canvas, Hint, Ink, Input, Key, Keys, Target, widgets};

const MONTHS: [Text; 12] = {
    use t::months::*;
    [JAN, FEB, MAR, APR, MAY, JUN, JUL, AUG, SEP, OCT, NOV, DEC]
};

fn entries() -> impl Iterator<Item = &'static dyn Entry> {
    CATALOGUE.iter().copied().filter(|entry| entry.card().daily)
}

/// The one try at a game's puzzle, if it has been had.
fn result<'a>(edition: Edition, entry: &dyn Entry, history: &'a History) -> Option<&'a Summary> {
    history.daily(&edition.to_string(), entry.card().game)
}

/// The first puzzle that is still to be played.
pub fn next(edition: Edition, history: &History) -> Option<&'static dyn Entry> {
    entries().find(|&entry| result(edition, entry, history).is_none())
}

pub fn is_new(cabinet: &Cabinet) -> bool {
    let history = cabinet.store.history();
    history.dailies_played == 0 || next(cabinet.today(), history).is_some()
}

/// Days in a row on which every puzzle was solved. Today counts once it is done, and breaks the run if it is lost.
pub fn streak(today: Edition, history: &History) -> usize {
    let verdicts = |day: Edition| -> Vec<_> {
        entries().map(|entry| Some(result(day, entry, history)?.result)).collect()
    };
    let solved = |day: &Edition| {
        Language::all().iter().any(|&language| {
            verdicts(Edition { language, ..*day }).iter().all(|&verdict| verdict == Some(Verdict::Won))
        })
    };
    let days =
        std::iter::successors(Some(today), |day| Some(Edition { date: day.date.yesterday().ok()?, ..*day }));
    let undecided = !solved(&today) && !verdicts(today).contains(&Some(Verdict::Lost));
    days.skip(usize::from(undecided)).take_while(solved).count()
}

pub fn streak_line(cabinet: &Cabinet) -> String {
    let history = cabinet.store.history();
    if history.dailies_played == 0 {
        String::new()
    } else {
        tr!(t::STREAK, count = streak(cabinet.today(), history))
    }
}

/// The day's result in lines that give nothing away; none until a puzzle has been played.
pub fn share(edition: Edition, history: &History) -> Vec<String> {
    let played = entries().filter_map(|entry| Some((entry, result(edition, entry, history)?)));
    let mut lines: Vec<_> = played
        .map(|(entry, round)| format!("{}: {}  {}", entry.card().title, verdict(round), trail(round)))
        .collect();
    if !lines.is_empty() {
        lines.insert(0, tr!(t::SHARE_TITLE, date = edition.date));
        lines.push(tr!(t::STREAK, count = streak(edition, history)));
    }
    lines
}

fn verdict(round: &Summary) -> String {
    match (round.result, round.hinted) {
        (Verdict::Won, false) => t::SOLVED.to_string(),
        (Verdict::Won, true) => format!("{} {}", t::SOLVED, games::WITH_HINT),
        _ => t::NOT_SOLVED.to_string(),
    }
}

fn trail(round: &Summary) -> &str {
    round.daily.as_ref().map_or("", |daily| &daily.trail)
}

pub struct DailyPage {
    edition: Edition,
    next: Option<&'static dyn Entry>,
}

impl DailyPage {
    pub fn new(cabinet: &mut Cabinet) -> Self {
        let edition = *cabinet.daily.insert(cabinet.today());
        Self { edition, next: next(edition, cabinet.store.whole_history()) }
    }

    fn keys(&self) -> Keys<&'static dyn Entry> {
        let mut keys = Keys::new();
        if let Some(entry) = self.next {
            keys.bind(Key::Enter, t::PLAY, entry).or([Key::Char(' ')]);
        }
        keys
    }

    fn card(&self, canvas: &mut Canvas, area: Area, entry: &dyn Entry, cabinet: &Cabinet) {
        let is_next = self.next.is_some_and(|next| next.card().id == entry.card().id);
        let mut inside =
            canvas.panel(area, entry.card().title.get(), if is_next { Ink::Accent } else { Ink::Quiet });
        let mut words = inside.cut_bottom(if inside.w < 30 { 4 } else { 3 });
        entry.preview(canvas, inside, cabinet);
        match result(self.edition, entry, cabinet.store.history()) {
            Some(round) => {
                let ink = if round.result == Verdict::Won { Ink::Good } else { Ink::Bad };
                canvas.centered(words.cut_top(1), &verdict(round), ink.bold());
                canvas.paragraph(words, trail(round), Ink::Text);
            }
            None if is_next => {
                canvas.centered(words.row(1), &format!(" {} ", t::PRESS_ENTER), Ink::Accent.filled());
                canvas.on_click(area, Target::Key(Key::Enter));
            }
            None => _ = canvas.centered(words.row(1), t::COMES_NEXT.get(), Ink::Quiet),
        }
    }
}

impl Screen for DailyPage {
    fn heading(&self, cabinet: &Cabinet) -> Heading {
        let status = tr!(t::STREAK, count = streak(self.edition, cabinet.store.history()));
        Heading { title: games::DAILY.to_string(), detail: self.edition.date.to_string(), status }
    }

    fn hints(&self) -> Vec<Hint> {
        self.keys().hints()
    }

    fn help(&self) -> String {
        t::HELP.to_string()
    }

    fn input(&mut self, input: &Input, cabinet: &mut Cabinet) -> Flow {
        match self.keys().action(input) {
            Some(entry) => Flow::Open(entry.screen(&Request::daily(entry, self.edition), cabinet)),
            None => Flow::Stay,
        }
    }

    fn uncover(&mut self, cabinet: &mut Cabinet) {
        self.next = next(self.edition, cabinet.store.history());
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, cabinet: &Cabinet) {
        let scale = (area.w / 75).min(area.h / 22).clamp(1, 2);
        let mut area = area.inset(1, 0).centered(72 * scale, 21 * scale);
        if area.h >= 20 {
            let (month, day) = (self.edition.date.month(), self.edition.date.day());
            let date = tr!(t::BIG_DATE, month = MONTHS[month as usize - 1], day);
            area.cut_top(1);
            widgets::headline(canvas, area.cut_top(1 + 4 * scale), &date, Ink::Gold, scale);
        }
        let words = if self.next.is_some() { t::ONE_TRY } else { t::DONE };
        canvas.paragraph(area.cut_bottom(2), words.get(), Ink::Text);
        let width = area.w / entries().count() as i32;
        for entry in entries() {
            self.card(canvas, area.cut_left(width), entry, cabinet);
        }
    }
}
