//! What every match on the court has on its screen: the keys for the strokes, the court, and the figures afterwards.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::court_view::CourtView;
use super::pictures::{self, Look, Scene, ScoreBug};
use super::{calls, figures, strokes};
use crate::engine::{Command, Mode, PageInfo, Response};
use crate::games::tennis::options::PRACTICE;
use crate::games::tennis::rules::court::Action;
use crate::games::tennis::rules::rally::Phase;
use crate::games::tennis::rules::score::Side;
use crate::text;
use crate::text::locale::{Text, court as t, games, tennis, tr};
use crate::ui::{Heading, Ink, Input, Key, Keys, Notice, Themed, Ui};

#[derive(Clone, Copy, PartialEq)]
pub enum CourtScreen {
    /// The court is dimmed, and the mode draws its introduction over that.
    Introduction,
    Playing,
    Figures {
        since: Duration,
    },
}

#[derive(Clone, Copy)]
enum Press {
    Act(Action),
    GoOn,
    Practise,
}

impl CourtScreen {
    /// `next` is what `Enter` leads to after the match.
    fn keys(self, next: Text, view: CourtView) -> Keys<Press> {
        let court = view.court;
        let mut keys = Keys::new();
        let stroke = |side| move |aim| Press::Act(Action::Stroke(side, aim));
        match self {
            // A late swing must not close the figures.
            Self::Figures { since } if view.now >= since + Duration::from_secs(1) => {
                keys.bind(Key::Enter, next, Press::GoOn).or([Key::Char(' ')]);
            }
            _ if view.round.is_over() => {
                keys.bind(Key::Enter, next, Press::GoOn);
            }
            Self::Introduction => {
                keys.bind(Key::Char(' '), t::BEGIN, Press::GoOn).or([Key::Enter, Key::Ctrl('n')]);
                keys.bind(Key::Char('t'), t::PRACTISE_FIRST, Press::Practise);
            }
            _ if court.metronome.is_paused() => {
                keys.bind(Key::Char('p'), games::PLAY_ON, Press::Act(Action::PlayOn))
                    .or([Key::Char(' '), Key::Enter]);
            }
            _ => {
                if court.has_computer() {
                    strokes::bind_for_one(&mut keys, stroke(Side::One));
                } else {
                    strokes::bind_set(&mut keys, strokes::LETTERS, t::FIRST_PLAYER, stroke(Side::One));
                    strokes::bind_set(&mut keys, strokes::ARROWS, t::SECOND_PLAYER, stroke(Side::Two));
                }
                keys.bind(Key::Char('p'), t::PAUSE, Press::Act(Action::Pause));
                if court.is_in_a_point() && court.metronome.is_running() {
                    keys.or([Key::Esc]);
                }
            }
        }
        keys
    }

    pub fn info(self, detail: String, next: Text, view: CourtView) -> PageInfo {
        let mut heading = Heading::new(tennis::TITLE, detail);
        if let count @ 3.. = view.court.rally.strokes {
            heading.status = tr!(t::RALLY, count);
        }
        let keys = if view.court.has_computer() { t::lesson::FOR_ONE } else { t::lesson::FOR_TWO };
        let help = format!("{keys}\n{}\n{}", t::HELP, tennis::HELP_SCORING);
        PageInfo { heading, help, hints: self.keys(next, view).hints(), ..PageInfo::default() }
    }

    /// Leaving the figures asks for the next match.
    pub fn input<M: Mode<Action = Action>>(&mut self, input: &Input, view: CourtView) -> Response<M> {
        let is_running = view.court.metronome.is_running();
        if *self == Self::Playing && view.round.is_over() && !is_running {
            *self = Self::Figures { since: view.now };
        }
        match (self.keys(t::REMATCH, view).action(input), *self) {
            (Some(Press::Act(action)), _) => return Response::act(action),
            (Some(Press::Practise), _) => return Response::Visit(PRACTICE),
            (Some(Press::GoOn), Self::Introduction) => *self = Self::Playing,
            // The last point is still being shown.
            (Some(Press::GoOn), Self::Playing) => *self = Self::Figures { since: view.now },
            (Some(Press::GoOn), Self::Figures { .. }) => return Response::Send(Command::Next),
            (None, _)
                if *input == Input::Hidden
                    && (is_running || view.court.is_in_a_point())
                    && !view.round.is_over() =>
            {
                return Response::act(Action::Pause);
            }
            (None, _) => {}
        }
        Response::Nothing
    }

    pub fn prompt(self, view: CourtView) -> Notice {
        if self == Self::Introduction { Notice::new(t::PRESS_SPACE, Ink::Text) } else { calls::prompt(view) }
    }

    pub fn draw(
        self,
        area: Rect,
        buffer: &mut Buffer,
        ui: &Ui,
        view: CourtView,
        extras: Extras,
        notice: &Notice,
    ) {
        let court = view.court;
        let last_row = Rect { y: area.bottom() - 1, height: 1, ..area };
        match self {
            Self::Figures { since } => figures::draw(since, extras.next, area, buffer, ui, view),
            Self::Introduction => {
                pictures::dim_backdrop(court.rally.surface, area, buffer, ui);
                (extras.introduction)(buffer);
                Themed(notice, ui).render(last_row, buffer);
            }
            Self::Playing => {
                let scene = Scene {
                    rally: &court.rally,
                    metronome: court.metronome,
                    near: court.near,
                    looks: [Some(Look::USUAL[Side::One]), Some(extras.rival)],
                    cued: Side::BOTH.map(|side| court.is_persons(side)),
                    mood: court.bot.as_ref().and_then(|bot| calls::mood(bot, &court.rally)),
                };
                scene.draw_court(area, buffer, ui);
                if !court.has_computer() && court.rally.phase == Phase::Ready {
                    let name =
                        |side: Side| text::fit(&view.round.setup().teams[side].to_string(), 10).into_owned();
                    let names = [
                        format!("{}: a d w s e", name(Side::One)),
                        format!("{}: ←→↑↓ Space", name(Side::Two)),
                    ];
                    scene.draw_names(&names, area, buffer, ui);
                }
                Themed(&ScoreBug(view.round), ui).render(area, buffer);
                scene.draw_ball_and_words(notice, area, buffer, ui);
            }
        }
    }
}

/// What a mode adds to the picture.
pub struct Extras<'a> {
    /// How the second player looks.
    pub rival: Look,
    /// Under the figures, what follows the match.
    pub next: &'a str,
    pub introduction: &'a dyn Fn(&mut Buffer),
}
