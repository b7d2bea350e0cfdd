//! What every screen on which a person guesses has: the keys, the number being typed, and the review.

use std::fmt::Display;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::commentary;
use super::park::{Scene, Scroll};
use crate::engine::{PageInfo, Reaction, Round};
use crate::games::baseball::batting::{self, Action, Event};
use crate::games::baseball::rules::notepad::{Mark, Square};
use crate::games::baseball::rules::number::Variant;
use crate::games::baseball::rules::{Innings, wording};
use crate::games::baseball::solver::review::{Review, Reviewed};
use crate::text::locale::{baseball as t, games};
use crate::ui;
use crate::ui::{Heading, Ink, Input, Key, Keys, Notice, Target, Themed, Ui};

#[derive(Clone, Copy)]
enum Press {
    Type(char),
    Erase,
    Enter,
    Hint,
    Cursor {
        across: isize,
        down: isize,
    },
    /// Goes on to the square's next mark.
    NextMark,
    /// Sets a mark, or rubs it out.
    Toggle(Mark),
    Scroll(isize),
}

pub struct Batter {
    typed: String,
    cursor: Square,
    scroll: Scroll,
    /// When the last pitch was thrown, for as long as it is what the park shows.
    thrown: Option<Duration>,
    reviewed: Vec<Reviewed>,
    /// What is left to review. It is done a line to a frame, since each may need a search.
    review: Option<Review>,
    wants_review: bool,
}

fn keys(round: &Round<Innings>) -> Keys<Press> {
    let mut keys = Keys::new();
    let digits = round.setup().variant.key_class();
    if batting::awaits_number(round) {
        keys.typed(digits, t::TYPE, Press::Type).bind(Key::Enter, t::HIDE, Press::Enter);
    } else if !round.is_over() {
        keys.typed(digits, t::TYPE, Press::Type);
        keys.bind(Key::Enter, t::PITCH, Press::Enter);
        if !batting::is_between_friends(round) {
            let label = if round.state().is_next_hint_paid() { t::run::PAID_HINT } else { games::HINT };
            keys.bind(Key::Tab, label, Press::Hint);
        }
        keys.bind(Key::Char(' '), t::MARK, Press::NextMark);
        let arrows = [(Key::Left, -1, 0), (Key::Up, 0, -1), (Key::Down, 0, 1), (Key::Right, 1, 0)];
        keys.group(arrows.map(|(key, across, down)| (key, Press::Cursor { across, down })), t::MOVE);
        keys.bind(Key::Char('x'), t::CROSS_OUT, Press::Toggle(Mark::Crossed)).help_only();
        keys.bind(Key::Char('o'), t::CIRCLE, Press::Toggle(Mark::Circled)).help_only();
    }
    keys.group(Scroll::KEYS.map(|(key, by)| (key, Press::Scroll(by))), t::EARLIER).help_only();
    if !round.is_over() {
        keys.bind(Key::Backspace, t::ERASE, Press::Erase).help_only();
    }
    keys
}

/// The coach has nothing to say of a puzzle or of bent rules, and takes no side between friends.
fn has_review(round: &Round<Innings>) -> bool {
    round.is_over()
        && round.setup().given == 0
        && round.setup().twist.is_none()
        && !batting::is_between_friends(round)
}

impl Batter {
    fn press(&mut self, press: Press, round: &Round<Innings>) -> Reaction<Action> {
        let variant = round.setup().variant;
        let (_, notepad) = batting::in_hand(round);
        let mark = notepad.get(self.cursor);
        match press {
            Press::Type(typed) => return self.type_in(&typed.to_string(), round),
            Press::Enter => return Reaction::Act(Action::Number(self.typed.clone())),
            Press::Hint => return Reaction::Act(Action::Hint),
            Press::NextMark => return Reaction::Act(Action::Mark(self.cursor, mark.next())),
            Press::Toggle(wanted) if wanted == mark => {
                return Reaction::Act(Action::Mark(self.cursor, Mark::Open));
            }
            Press::Toggle(wanted) => return Reaction::Act(Action::Mark(self.cursor, wanted)),
            Press::Erase => {
                self.typed.pop();
            }
            Press::Cursor { across, down } => self.move_cursor(across, down, variant),
            Press::Scroll(by) => self.scroll.by(by, &round.state().first),
        }
        Reaction::Nothing
    }

    fn type_in(&mut self, more: &str, round: &Round<Innings>) -> Reaction<Action> {
        match wording::type_into(&mut self.typed, more, round.setup().variant) {
            Ok(()) => Reaction::Nothing,
            Err(refusal) if batting::awaits_number(round) && batting::is_between_friends(round) => {
                Reaction::refuse(refusal.discreet())
            }
            Err(refusal) => Reaction::refuse(refusal),
        }
    }

    fn move_cursor(&mut self, across: isize, down: isize, variant: Variant) {
        let digits = variant.digits();
        let column = ui::step((self.cursor.digit - digits.start).into(), across, digits.len());
        let row = ui::step(self.cursor.place.map_or(0, |place| place + 1), down, variant.length() + 1);
        self.cursor = Square { place: row.checked_sub(1), digit: digits.start + column as u8 };
    }
}

impl Default for Batter {
    fn default() -> Self {
        Self {
            typed: String::new(),
            cursor: Square { place: None, digit: 1 },
            scroll: Scroll::default(),
            thrown: None,
            reviewed: Vec::new(),
            review: None,
            wants_review: true,
        }
    }
}

impl Batter {
    /// For a room, in which the coach's search would hold everyone up.
    pub fn without_review() -> Self {
        Self { wants_review: false, ..Self::default() }
    }

    pub fn info(round: &Round<Innings>, heading: Heading, help: impl Display) -> PageInfo {
        PageInfo { heading, help: commentary::help(help), hints: keys(round).hints(), ..PageInfo::default() }
    }

    pub fn input(&mut self, input: &Input, round: &Round<Innings>) -> Reaction<Action> {
        match input {
            Input::Frame => {
                match self.review.as_mut().and_then(Review::next) {
                    Some(reviewed) => self.reviewed.push(reviewed),
                    None => self.review = None,
                }
                Reaction::Nothing
            }
            Input::Paste(pasted) if !round.is_over() => self.type_in(pasted.trim(), round),
            &Input::Click(Target::Square { row, column }) => {
                self.cursor = Square { place: row.checked_sub(1), digit: column as u8 };
                self.press(Press::NextMark, round)
            }
            _ => match keys(round).action(input) {
                Some(press) => self.press(press, round),
                None => Reaction::Nothing,
            },
        }
    }

    pub fn show(&mut self, events: &[Event], round: &Round<Innings>, now: Duration) -> Option<Notice> {
        let mut said = Notice::default();
        for &event in events {
            self.typed.clear();
            match event {
                Event::Called { pitch, .. } => {
                    self.thrown = Some(now);
                    self.scroll = Scroll::default();
                    said.text =
                        format!("{}: {}.", pitch.guess, wording::call(pitch.call, &round.state().first));
                    if round.moves().len() == 1 && !round.is_over() {
                        said.text += &format!(" {}", t::WHAT_CALLS_MEAN);
                    }
                }
                Event::Advised(advice) => self.typed = advice.guess.to_string(),
                Event::Countered(_) | Event::Hidden(_) | Event::HiddenByFriend => {}
            }
            if let Some(remark) = commentary::remark(event) {
                said = said.followed_by(&remark);
            }
        }
        if round.is_over() {
            self.typed.clear();
            self.review = if self.wants_review && has_review(round) { Some(Review::of(round)) } else { None };
            return None;
        }
        if events.is_empty() { None } else { Some(said) }
    }

    /// How the round ended, or else the last call, or what to do first.
    pub fn prompt(round: &Round<Innings>) -> Notice {
        let last = round.state().first.pitches.last().filter(|_| round.state().guesses_used() > 0);
        match (commentary::ending(round), last) {
            (Some(ending), _) => ending,
            (None, Some(pitch)) => Notice::new(
                format!("{}: {}.", pitch.guess, wording::call(pitch.call, &round.state().first)),
                Ink::Text,
            ),
            (None, None) => Notice::new(commentary::opening(round), Ink::Text),
        }
    }

    /// The `bag` is the pitches that a run has left.
    pub fn draw(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        ui: &Ui,
        round: &Round<Innings>,
        bag: Option<usize>,
        notice: &Notice,
    ) {
        let details = round.details();
        let (board, notepad) = batting::in_hand(round);
        let notepad_title = match details.friend {
            Some(_) if batting::is_seconds_turn(round) => t::friends::SECOND_NOTEPAD,
            Some(_) => t::friends::FIRST_NOTEPAD,
            None => t::NOTEPAD,
        };
        let is_marking = !round.is_over() && !batting::awaits_number(round);
        let scene = Scene {
            round,
            outcome: batting::outcome(round),
            typed: &self.typed,
            is_hiding: batting::awaits_number(round),
            asking: None,
            thrown: self.thrown,
            scroll: self.scroll,
            bag,
            notepad_title,
            notepad: if details.assist { notepad.assisted(&board.possible) } else { notepad.clone() },
            footnote: if details.assist { wording::still_possible(board) } else { t::LEGEND.to_string() },
            cursor: if is_marking { Some(self.cursor) } else { None },
            review: if self.wants_review && has_review(round) { Some(&self.reviewed) } else { None },
            notice,
        };
        Themed(&scene, ui).render(area, buffer);
        if self.review.is_some() {
            ui.clock.wake_at(ui.clock.now);
        }
    }
}
