//! The screen on which a person guesses: keys in, actions out. `park` draws it.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::game::{self, Action, Baseball, Event};
use super::notepad::{Mark, Square};
use super::number::Variant;
use super::park::{Scene, Scroll};
use super::review::{Review, Reviewed};
use super::series::NewTally;
use super::{commentary, wording};
use crate::engine::{Command, Response, Screen, View};
use crate::text::locale::{Text, baseball as t, games, scores, tr};
use crate::ui::{self, Heading, Hint, Ink, Input, Key, Keys, Notice, Target, Themed, Ui};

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
    NewTally,
}

pub struct BaseballScreen {
    typed: String,
    cursor: Square,
    scroll: Scroll,
    /// When the last pitch was thrown, for as long as it is what the park shows.
    thrown: Option<Duration>,
    reviewed: Vec<Reviewed>,
    /// What is left to review. It is done a line to a frame, since each may need a search.
    review: Option<Review>,
}

fn keys(view: &View<Baseball>) -> Keys<Press> {
    let mut keys = Keys::new();
    let digits = view.round.setup().variant.key_class();
    if game::awaits_number(view.round) {
        keys.typed(digits, t::TYPE, Press::Type).bind(Key::Enter, t::HIDE, Press::Enter);
        if game::is_between_friends(view.round) && !game::is_seconds_turn(view.round) {
            keys.bind(Key::Ctrl('n'), t::friends::NEW_TALLY, Press::NewTally);
        }
    } else if !view.round.is_over() {
        keys.typed(digits, t::TYPE, Press::Type);
        keys.bind(Key::Enter, t::PITCH, Press::Enter);
        if !game::is_between_friends(view.round) {
            let label = if view.round.setup().coach_is_paid { t::run::PAID_HINT } else { games::HINT };
            keys.bind(Key::Tab, label, Press::Hint);
        }
        keys.bind(Key::Char(' '), t::MARK, Press::NextMark);
        let arrows = [(Key::Left, -1, 0), (Key::Up, 0, -1), (Key::Down, 0, 1), (Key::Right, 1, 0)];
        keys.group(arrows.map(|(key, across, down)| (key, Press::Cursor { across, down })), t::MOVE);
        keys.bind(Key::Char('x'), t::CROSS_OUT, Press::Toggle(Mark::Crossed)).help_only();
        keys.bind(Key::Char('o'), t::CIRCLE, Press::Toggle(Mark::Circled)).help_only();
    }
    keys.group(Scroll::KEYS.map(|(key, by)| (key, Press::Scroll(by))), t::EARLIER).help_only();
    if !view.round.is_over() {
        keys.bind(Key::Backspace, t::ERASE, Press::Erase).help_only();
    }
    keys
}

/// The coach has nothing to say of a puzzle, and takes no side between friends.
fn has_review(view: &View<Baseball>) -> bool {
    view.round.is_over() && view.round.setup().given == 0 && !game::is_between_friends(view.round)
}

impl BaseballScreen {
    fn press(&mut self, press: Press, view: &View<Baseball>) -> Response<Baseball> {
        let variant = view.round.setup().variant;
        let (_, notepad) = game::in_hand(view.round);
        let mark = notepad.get(self.cursor);
        match press {
            Press::NewTally => return Response::Send(Command::Choose(NewTally)),
            Press::Type(typed) => return self.type_in(&typed.to_string(), view),
            Press::Enter => return Response::act(Action::Number(self.typed.clone())),
            Press::Hint => return Response::act(Action::Hint),
            Press::NextMark => return Response::act(Action::Mark(self.cursor, mark.next())),
            Press::Toggle(wanted) if wanted == mark => {
                return Response::act(Action::Mark(self.cursor, Mark::Open));
            }
            Press::Toggle(wanted) => return Response::act(Action::Mark(self.cursor, wanted)),
            Press::Erase => {
                self.typed.pop();
            }
            Press::Cursor { across, down } => self.move_cursor(across, down, variant),
            Press::Scroll(by) => self.scroll.by(by, &view.round.state().first),
        }
        Response::Nothing
    }

    fn type_in(&mut self, more: &str, view: &View<Baseball>) -> Response<Baseball> {
        match wording::type_into(&mut self.typed, more, view.round.setup().variant) {
            Ok(()) => Response::Nothing,
            Err(refusal) if game::awaits_number(view.round) && game::is_between_friends(view.round) => {
                Response::refuse(refusal.discreet())
            }
            Err(refusal) => Response::refuse(refusal),
        }
    }

    fn move_cursor(&mut self, across: isize, down: isize, variant: Variant) {
        let digits = variant.digits();
        let column = ui::step((self.cursor.digit - digits.start).into(), across, digits.len());
        let row = ui::step(self.cursor.place.map_or(0, |place| place + 1), down, variant.length() + 1);
        self.cursor = Square { place: row.checked_sub(1), digit: digits.start + column as u8 };
    }
}

impl Screen<Baseball> for BaseballScreen {
    fn new(_: &View<Baseball>) -> Self {
        Self {
            typed: String::new(),
            cursor: Square { place: None, digit: 1 },
            scroll: Scroll::default(),
            thrown: None,
            reviewed: Vec::new(),
            review: None,
        }
    }

    fn heading(&self, view: &View<Baseball>) -> Heading {
        let mut status = commentary::standing(view);
        if view.series.run().is_some()
            && let Some(best) = view.kept.high_scores("baseball").best.first()
        {
            status = format!("{status} · {}", tr!(scores::BEST, score = best.points));
        }
        Heading { title: t::TITLE.to_string(), detail: commentary::whereabouts(view), status }
    }

    fn question(view: &View<Baseball>) -> Option<Text> {
        match view.series.run() {
            Some(_) => Some(scores::ASK_GIVE_UP),
            None if game::is_between_friends(view.round) => Some(games::ASK_GIVE_UP),
            None => None,
        }
    }

    fn help(&self, view: &View<Baseball>) -> String {
        commentary::help(view)
    }

    fn hints(&self, view: &View<Baseball>) -> Vec<Hint> {
        keys(view).hints()
    }

    fn input(&mut self, input: &Input, view: &View<Baseball>) -> Response<Baseball> {
        match input {
            Input::Frame => {
                match self.review.as_mut().and_then(Review::next) {
                    Some(reviewed) => self.reviewed.push(reviewed),
                    None => self.review = None,
                }
                Response::Nothing
            }
            Input::Paste(pasted) if !view.round.is_over() => self.type_in(pasted.trim(), view),
            &Input::Click(Target::Square { row, column }) => {
                self.cursor = Square { place: row.checked_sub(1), digit: column as u8 };
                self.press(Press::NextMark, view)
            }
            _ => match keys(view).action(input) {
                Some(press) => self.press(press, view),
                None => Response::Nothing,
            },
        }
    }

    fn show(&mut self, events: &[Event], view: &View<Baseball>) -> Option<Notice> {
        let mut said = Notice::default();
        for &event in events {
            self.typed.clear();
            match event {
                Event::Called { pitch, .. } => {
                    self.thrown = Some(view.now);
                    self.scroll = Scroll::default();
                    said.text = format!("{}: {}.", pitch.guess, pitch.call);
                    if view.round.moves().len() == 1 && !view.round.is_over() {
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
        if view.round.is_over() {
            self.typed.clear();
            self.review = if has_review(view) { Some(Review::of(view.round)) } else { None };
            return None;
        } else if game::is_between_friends(view.round) {
            said = said.followed_by(&Notice::new(commentary::opening(view.round), Ink::Text));
        }
        if events.is_empty() { None } else { Some(said) }
    }

    fn prompt(&self, view: &View<Baseball>) -> Notice {
        let has_own_pitch = view.round.state().guesses_used() > 0 && !game::is_between_friends(view.round);
        match (commentary::ending(view), view.round.state().first.pitches.last().filter(|_| has_own_pitch)) {
            (Some(ending), _) => ending,
            (None, Some(pitch)) => Notice::new(format!("{}: {}.", pitch.guess, pitch.call), Ink::Text),
            (None, None) => Notice::new(commentary::opening(view.round), Ink::Text),
        }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Baseball>, notice: &Notice) {
        let round = view.round;
        let aside = round.aside();
        let (board, notepad) = game::in_hand(round);
        let notepad_title = match aside.friend {
            Some(_) if game::is_seconds_turn(round) => t::friends::SECOND_NOTEPAD,
            Some(_) => t::friends::FIRST_NOTEPAD,
            None => t::NOTEPAD,
        };
        let is_marking = !round.is_over() && !game::awaits_number(round);
        let scene = Scene {
            round,
            outcome: game::outcome(round),
            typed: &self.typed,
            is_hiding: game::awaits_number(round),
            asking: None,
            thrown: self.thrown,
            scroll: self.scroll,
            bag: view.series.run().map(|run| run.pitches(round)),
            notepad_title,
            notepad: if aside.assist { notepad.assisted(&board.possible) } else { notepad.clone() },
            footnote: if aside.assist { wording::still_possible(board) } else { t::LEGEND.to_string() },
            cursor: if is_marking { Some(self.cursor) } else { None },
            review: if has_review(view) { Some(&self.reviewed) } else { None },
            notice,
        };
        Themed(&scene, ui).render(area, buffer);
        if self.review.is_some() {
            ui.clock.wake_at(ui.clock.now);
        }
    }
}
