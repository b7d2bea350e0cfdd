//! The practice court's screen: the lesson in one corner, and the player's timing in another.

use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::lessons::Lesson;
use super::machine::{Action, GOAL, Mark, Practice};
use crate::engine::{Context, Page, PageFlow, PageInfo};
use crate::games::tennis::options::CourtOptions;
use crate::games::tennis::rules::rally::{Fault, PERFECT};
use crate::games::tennis::rules::score::Side;
use crate::games::tennis::view::pictures::{Look, Scene};
use crate::games::tennis::view::strokes;
use crate::text::locale::{court as t, games, tennis, tr};
use crate::ui;
use crate::ui::{Fill, Heading, Ink, Input, Key, Keys, Notice, Prose, Themed, Ui};

/// A tendency of less than this many milliseconds is chance.
const SLIGHT: i32 = 30;

pub struct PracticePage(pub Practice);

#[derive(Clone, Copy)]
enum Press {
    Act(Action),
    StoreOffset(i32),
}

/// The offset that would centre the player's swings, if the stored one does not.
fn better_offset(practice: &Practice) -> Option<i32> {
    practice.tendency().filter(|tendency| (tendency - practice.offset).abs() >= SLIGHT)
}

fn keys(practice: &Practice) -> Keys<Press> {
    let mut keys = Keys::new();
    if practice.metronome.is_paused() {
        keys.bind(Key::Char('p'), games::PLAY_ON, Press::Act(Action::PlayOn))
            .or([Key::Char(' '), Key::Enter]);
    } else {
        strokes::bind_for_one(&mut keys, |aim| Press::Act(Action::Stroke(aim)));
        keys.bind(Key::Char('p'), t::PAUSE, Press::Act(Action::Pause)).if_room();
    }
    keys.bind(Key::Tab, t::SKIP, Press::Act(Action::Skip));
    if better_offset(practice).is_some() {
        keys.if_room();
    }
    if let Some(offset) = better_offset(practice) {
        keys.bind(Key::Char('o'), t::STORE_OFFSET, Press::StoreOffset(offset));
    }
    keys.bind(Key::Ctrl('n'), games::START_AGAIN, Press::Act(Action::StartAgain)).help_only();
    keys
}

/// A scale from early to late, with a mark for each swing.
fn meter(practice: &Practice, ui: &Ui) -> Line<'static> {
    const REACH: i32 = 8;
    const MILLISECONDS: f32 = 25.0;
    let place =
        |error: &i32| (((error - practice.offset) as f32 / MILLISECONDS).round() as i32).clamp(-REACH, REACH);
    let mut line = Line::from(Span::styled(format!("{} ", t::EARLY), ui.style(Ink::Quiet)));
    for step in -REACH..=REACH {
        let is_perfect = (step as f32 * MILLISECONDS).abs() <= PERFECT as f32;
        let style = ui.style(if is_perfect { Ink::Good } else { Ink::Quiet });
        line.push_span(if practice.swings.back().map(place) == Some(step) {
            Span::styled("●", ui.bold(Ink::Gold))
        } else if practice.swings.iter().any(|error| place(error) == step) {
            Span::styled("•", style)
        } else {
            Span::styled(if step == 0 { "│" } else { "─" }, style)
        });
    }
    line.push_span(Span::styled(format!(" {}", t::LATE), ui.style(Ink::Quiet)));
    line
}

fn tendency(practice: &Practice) -> String {
    match better_offset(practice).map(|better| better - practice.offset) {
        Some(count @ 1..) => tr!(t::TENDS_LATE, count),
        Some(early) => tr!(t::TENDS_EARLY, count = -early),
        None if practice.tendency().is_none() => tr!(t::MEASURING),
        None if practice.offset == 0 => tr!(t::ON_TIME),
        None => tr!(t::ON_TIME_WITH, count = practice.offset),
    }
}

impl PracticePage {
    fn heading(&self) -> Heading {
        let Practice { lesson, good_balls, .. } = self.0;
        let mut status = lesson.title().to_string();
        if lesson != Lesson::FreePlay {
            let [done, left] = [good_balls, GOAL.saturating_sub(good_balls)].map(|count| count as usize);
            let number = lesson as usize + 1;
            status = format!(
                "{number}/{} {status} {}{}",
                Lesson::ALL.len() - 1,
                "●".repeat(done),
                "○".repeat(left)
            );
        }
        Heading { status, ..Heading::new(tennis::TITLE, tennis::modes::PRACTICE) }
    }

    fn prompt(&self) -> Notice {
        let Practice { mark, lesson, good_balls, offset, .. } = self.0;
        let lag = better_offset(&self.0).map_or(0, |better| better - offset);
        match mark {
            Some(_) if lag > PERFECT => Notice::new(tr!(t::PRESS_O, count = lag), Ink::Gold),
            Some(Mark::Good) if good_balls >= GOAL && lesson != Lesson::FreePlay => {
                Notice::new(t::PASSED, Ink::Good)
            }
            Some(Mark::Good) => Notice::new(t::GOOD_BALL, Ink::Good),
            Some(Mark::OtherShot) => Notice::new(t::OTHER_SHOT, Ink::Gold),
            Some(Mark::ShortLob) => Notice::new(t::SHORT_LOB, Ink::Gold),
            Some(Mark::Fault(Fault::Net)) => Notice::new(t::NET, Ink::Bad),
            Some(Mark::Fault(Fault::Out)) => Notice::new(t::OUT, Ink::Bad),
            Some(Mark::Missed) => Notice::new(t::YOU_MISSED, Ink::Bad),
            None if self.0.metronome.is_running() => Notice::default(),
            None if lesson == Lesson::Serve => Notice::new(t::YOU_TOSS, Ink::Text),
            None => Notice::new(t::READY_TO_RECEIVE, Ink::Text),
        }
    }
}

impl Page for PracticePage {
    fn info(&self, _: &Context) -> PageInfo {
        let help = format!("{}\n{}\n{}", t::lesson::FOR_ONE, t::HELP_PRACTICE, t::HELP);
        PageInfo { heading: self.heading(), help, hints: keys(&self.0).hints(), ..PageInfo::default() }
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> PageFlow {
        self.0.tick(context.moment());
        match keys(&self.0).action(input) {
            Some(Press::Act(action)) => self.0.act(action, context.moment()),
            Some(Press::StoreOffset(offset)) => {
                self.0.use_offset(offset, &mut context.dice);
                return PageFlow::Remember(Box::new(move |options| {
                    options.typed_mut::<CourtOptions>().offset = offset
                }));
            }
            None if *input == Input::Hidden => self.0.act(Action::Pause, context.moment()),
            None => {}
        }
        PageFlow::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, _: &Context) {
        let practice = &self.0;
        let scene = Scene {
            rally: &practice.rally,
            metronome: practice.metronome,
            near: Side::One,
            looks: [Some(Look::USUAL[Side::One]), None],
            cued: [true, false],
            mood: None,
        };
        scene.draw_court(area, buffer, ui);
        let top = Rect { height: if area.width < 70 { 3 } else { 2 }, ..area };
        Fill(ui.palette.panel).render(top, buffer);
        let meter = meter(practice, ui);
        let [advice, timing] = if area.width < 70 {
            Layout::vertical([2, 1]).areas(top)
        } else {
            Layout::horizontal([area.width * 3 / 5 - 4, area.width * 2 / 5 + 4]).areas(top)
        };
        Prose(practice.lesson.advice().get(), ui.bold(Ink::Text)).render(advice, buffer);
        let ink = if better_offset(practice).is_some() { Ink::Gold } else { Ink::Quiet };
        if let Some(last) = timing.rows().next_back() {
            Prose(&tendency(practice), ui.style(ink)).render(last, buffer);
        }
        if timing.height > 1 {
            let row = ui::middle(Rect { height: 1, ..timing }, meter.width() as u16, 1);
            meter.render(row, buffer);
        }
        Themed(&self.prompt(), ui).render(Rect { y: area.bottom() - 1, height: 1, ..area }, buffer);
        scene.draw_ball(area, buffer, ui);
    }
}
