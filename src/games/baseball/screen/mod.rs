//! The ball park's screen: keys in, actions to the host. `panels` and `park` draw it.

mod panels;
mod park;

use std::time::Duration;

use super::host::{Action, Event, Host, Refusal, Reviewed};
use super::notepad::{Mark, Square};
use super::number::Call;
use super::{ID, Mode, rules, wording};
use crate::games::{Cabinet, Flow, Heading, Screen};
use crate::text::locale::{baseball as t, games};
use crate::ui::widgets::{self, Notice};
use crate::ui::{Area, Canvas, Hint, Ink, Input, Key, Keys, Sheet};

pub const ART: Sheet = Sheet(include_str!("../../../../assets/art/baseball.txt"));

#[derive(Clone, Copy)]
enum Press {
    Type(char),
    Erase,
    Enter,
    Hint,
    Cursor(isize, isize),
    /// Sets a mark, or with none goes on to the next one.
    Mark(Option<Mark>),
    Scroll(isize),
    Ball,
    Strike,
    Undo,
    GiveUp,
    Next,
}

pub struct BaseballScreen {
    host: Host,
    typed: String,
    /// The call that is being put together, in reverse mode.
    answer: Call,
    cursor: Square,
    /// How many innings back from the latest the panels show.
    scrolled: usize,
    notice: Notice,
    /// When the last pitch was thrown, for as long as it is what the park shows.
    thrown: Option<Duration>,
    review: Vec<Reviewed>,
    /// What is left to review. It is done a line to a frame, since each may need a search.
    reviewing: Option<Box<dyn Iterator<Item = Reviewed>>>,
}

impl BaseballScreen {
    pub fn new(host: Host) -> Self {
        let notice = Notice::new(wording::opening(&host), Ink::Quiet);
        let cursor = Square { place: None, digit: 1 };
        Self {
            host,
            typed: String::new(),
            answer: Call::default(),
            cursor,
            scrolled: 0,
            notice,
            thrown: None,
            review: Vec::new(),
            reviewing: None,
        }
    }

    fn keys(&self) -> Keys<Press> {
        let (mut keys, host) = (Keys::new(), &self.host);
        let digits = if host.variant().zero { "0-9" } else { "1-9" };
        if host.round.is_over() {
            keys.bind(
                Key::Enter,
                if host.is_daily() { games::GO_ON } else { games::NEXT_ROUND },
                Press::Next,
            )
            .or([Key::Ctrl('n')]);
        } else if host.mode == Mode::Reverse {
            keys.bind(Key::Enter, if self.typed.is_empty() { t::CALL_IT } else { t::TELL }, Press::Enter);
            keys.bind(Key::Char('b'), t::ADD_BALL, Press::Ball)
                .or([Key::Left])
                .bind(Key::Char('s'), t::ADD_STRIKE, Press::Strike)
                .or([Key::Right]);
            keys.typed(digits, t::TELL, Press::Type).help_only();
            keys.bind(Key::Ctrl('n'), t::NEW_NUMBER, Press::GiveUp).help_only();
        } else if host.awaits_number() {
            keys.typed(digits, t::TYPE, Press::Type).bind(Key::Enter, t::HIDE, Press::Enter);
        } else {
            keys.typed(digits, t::TYPE, Press::Type).bind(Key::Enter, t::PITCH, Press::Enter).bind(
                Key::Tab,
                games::HINT,
                Press::Hint,
            );
            keys.bind(Key::Char(' '), t::MARK, Press::Mark(None));
            let arrows =
                [(Key::Left, (-1, 0)), (Key::Up, (0, -1)), (Key::Down, (0, 1)), (Key::Right, (1, 0))];
            keys.group(arrows.map(|(key, (across, down))| (key, Press::Cursor(across, down))), t::MOVE);
            keys.bind(Key::Char('x'), t::CROSS_OUT, Press::Mark(Some(Mark::Crossed))).help_only();
            keys.bind(Key::Char('o'), t::CIRCLE, Press::Mark(Some(Mark::Circled))).help_only();
            keys.bind(Key::Ctrl('n'), games::GIVE_UP, Press::GiveUp).if_room();
        }
        if host.mode == Mode::Reverse {
            keys.bind(Key::Ctrl('u'), games::TAKE_BACK, Press::Undo);
        }
        keys.group([(Key::PageUp, Press::Scroll(4)), (Key::PageDown, Press::Scroll(-4))], t::EARLIER)
            .help_only();
        if !host.round.is_over() {
            keys.bind(Key::Backspace, t::ERASE, Press::Erase).help_only();
        }
        keys
    }

    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        let length = self.host.variant().length() as u8;
        match press {
            Press::Type('0')
                if self.host.mode == Mode::Reverse && !self.host.variant().zero && self.typed.is_empty() =>
            {
                self.act(Action::Answer(Call::default()), cabinet)
            }
            Press::Type(typed) => self.type_in(&typed.to_string()),
            Press::Erase if self.typed.is_empty() => self.answer = Call::default(),
            Press::Erase => _ = self.typed.pop(),
            Press::Scroll(by) => {
                self.scrolled = self
                    .scrolled
                    .saturating_add_signed(by)
                    .min(self.host.board().pitches.len().saturating_sub(4))
            }
            Press::Ball => self.answer.balls = (self.answer.balls + 1) % (length + 1 - self.answer.strikes),
            Press::Strike => {
                self.answer.strikes = (self.answer.strikes + 1) % (length + 1 - self.answer.balls)
            }
            Press::Enter if self.host.mode == Mode::Reverse && self.typed.is_empty() => {
                self.act(Action::Answer(self.answer), cabinet)
            }
            Press::Enter => self.act(Action::Number(&self.typed.clone()), cabinet),
            Press::Hint => self.act(Action::Hint, cabinet),
            Press::Cursor(across, down) => self.move_cursor(across, down),
            Press::Mark(wanted) => {
                let next = match (wanted, self.host.round.notes.notepad.get(self.cursor)) {
                    (Some(wanted), now) if wanted != now => wanted,
                    (None, Mark::Open) => Mark::Crossed,
                    (None, Mark::Crossed) => Mark::Circled,
                    _ => Mark::Open,
                };
                self.act(Action::Mark(self.cursor, next), cabinet);
            }
            Press::Undo => self.act(Action::Undo, cabinet),
            Press::Next if self.host.is_daily() => return Flow::Back,
            Press::Next | Press::GiveUp => self.act(Action::New, cabinet),
        }
        Flow::Stay
    }

    /// A digit that cannot stand is refused as it is typed.
    fn type_in(&mut self, more: &str) {
        let variant = self.host.variant();
        match variant.begin(&format!("{}{more}", self.typed)) {
            Ok(number) => self.typed = number.to_string(),
            Err(flaw) => self.notice = Notice::refusal(Refusal::Flaw(flaw, variant)),
        }
    }

    fn move_cursor(&mut self, across: isize, down: isize) {
        let (variant, Square { place, digit }) = (self.host.variant(), self.cursor);
        let digits = variant.digits();
        let digit = digits.start + widgets::step((digit - digits.start).into(), across, digits.len()) as u8;
        let row = widgets::step(place.map_or(0, |place| place + 1), down, variant.length() + 1);
        self.cursor = Square { place: row.checked_sub(1), digit };
    }

    fn act(&mut self, action: Action, cabinet: &mut Cabinet) {
        let events = match self.host.act(action, cabinet) {
            Ok(events) => events,
            Err(refusal @ Refusal::Rules(rules::Refusal::Impossible)) => {
                return self.notice = Notice::refusal(format!("{refusal} {}", t::WAY_OUT));
            }
            Err(refusal) => return self.notice = Notice::refusal(refusal),
        };
        let mut notices = Vec::new();
        for &event in &events {
            (self.typed, self.answer) = (String::new(), Call::default());
            match event {
                Event::Called(pitch, _) => {
                    (self.thrown, self.scrolled) = (Some(cabinet.now), 0);
                    notices.push(Notice::new(format!("{}: {}.", pitch.guess, pitch.call), Ink::Text));
                }
                Event::Advised(advice) => self.typed = advice.guess.to_string(),
                Event::Dealt | Event::TakenBack => {
                    (self.thrown, self.cursor) = (None, Square { place: None, digit: 1 });
                    notices.extend(
                        notices
                            .is_empty()
                            .then(|| Notice::new(wording::opening(&self.host), Ink::Quiet))
                            .filter(|_| event == Event::Dealt),
                    );
                }
                _ => {}
            }
            notices.extend(wording::remark(event, &self.host));
        }
        let ink = notices.iter().map(|notice| notice.ink).find(|&ink| ink != Ink::Text).unwrap_or(Ink::Text);
        let told =
            notices.into_iter().map(|notice| notice.text).reduce(|first, next| format!("{first} {next}"));
        if let Some(notice) = wording::ending(&self.host).or(told.map(|text| Notice::new(text, ink))) {
            self.notice = notice;
        }
        self.review.clear();
        self.reviewing = self.host.round.is_over().then(|| Box::new(self.host.review()) as _);
    }
}

impl Screen for BaseballScreen {
    fn heading(&self, cabinet: &Cabinet) -> Heading {
        Heading {
            title: t::TITLE.to_string(),
            detail: wording::whereabouts(&self.host),
            status: cabinet.streak(ID),
        }
    }

    fn hints(&self) -> Vec<Hint> {
        self.keys().hints()
    }

    fn help(&self) -> String {
        wording::help(&self.host)
    }

    fn input(&mut self, input: &Input, cabinet: &mut Cabinet) -> Flow {
        match input {
            Input::Frame => match self.reviewing.as_mut().and_then(Iterator::next) {
                Some(reviewed) => self.review.push(reviewed),
                None => self.reviewing = None,
            },
            Input::Paste(pasted) if !self.host.round.is_over() => self.type_in(pasted.trim()),
            &Input::Spot(spot) => {
                self.cursor = panels::square_of(spot);
                return self.press(Press::Mark(None), cabinet);
            }
            _ => return self.keys().action(input).map_or(Flow::Stay, |press| self.press(press, cabinet)),
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, whole: Area, _: &Cabinet) {
        let scale = (whole.w / 78).min(whole.h / 20).clamp(1, 3);
        let mut area = whole.centered(whole.w.min(50 + 40 * scale), 15 + 11 * scale);
        let park = area.cut_bottom(if area.h >= 20 { 10 * scale } else { 4 });
        let notice = area.cut_bottom(if area.h > 13 { 3 } else { 2 });
        park::celebrate(self, canvas);
        panels::draw(self, canvas, area.centered(area.w.min(100) - 2 * i32::from(area.w > 60), area.h));
        if park::has_been_called(self, canvas) {
            self.notice.draw(canvas, notice.inset(1, 0).shifted(0, notice.h - 2));
        }
        park::draw(self, canvas, park, scale);
        if self.reviewing.is_some() {
            canvas.wake_at(canvas.now);
        }
    }
}
