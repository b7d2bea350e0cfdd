//! The court's screen: keys in, strokes out.

use std::convert::Infallible;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::cards::{Introduction, Lesson};
use super::ending::{self, Sequel};
use super::game::{self, Action, Court};
use super::standing::{Standing, StartAgain};
use super::{calls, names};
use crate::engine::{Command, Response, Screen, View};
use crate::games::tennis::options::{CourtOptions, Mode};
use crate::games::tennis::pictures::{self, Look, Scene, ScoreBug};
use crate::games::tennis::rally::Phase;
use crate::games::tennis::score::Side;
use crate::games::tennis::{strokes, wording};
use crate::text;
use crate::text::locale::{Named, Text, court as t, games, tennis, tr};
use crate::ui::{BoxAction, Form, Heading, Hint, Ink, Input, Key, Keys, Notice, Themed, Ui};

pub enum CourtScreen {
    /// A lesson, or the next opponent.
    Card,
    Naming(Form<Side>),
    Playing,
    Figures {
        since: Duration,
    },
    Trophy {
        since: Duration,
    },
}

#[derive(Clone, Copy)]
enum Press {
    Act(Action),
    GoOn,
    Name,
    ResetTally,
}

impl CourtScreen {
    fn keys(&self, view: &View<Court>) -> Keys<Press> {
        let court = view.game;
        let mut keys = Keys::new();
        let stroke = |side| move |aim| Press::Act(Action::Stroke(side, aim));
        match self {
            Self::Trophy { .. } => {
                keys.bind(Key::Enter, t::NEW_TOUR, Press::GoOn);
            }
            // A late swing must not close the figures.
            Self::Figures { since } if view.now >= *since + Duration::from_secs(1) => {
                keys.bind(Key::Enter, Sequel::of(view).label(), Press::GoOn).or([Key::Char(' ')]);
            }
            _ if view.round.is_over() => {
                keys.bind(Key::Enter, Sequel::of(view).label(), Press::GoOn);
            }
            Self::Card => {
                keys.bind(Key::Char(' '), t::BEGIN, Press::GoOn).or([Key::Enter, Key::Ctrl('n')]);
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
            }
        }
        let is_between_matches = view.round.moves().is_empty() || view.round.is_over();
        if !court.has_computer() && is_between_matches && !court.metronome.is_running() {
            keys.bind(Key::Char('n'), t::NAMES, Press::Name);
            keys.bind(Key::Char('0'), t::RESET_TALLY, Press::ResetTally).if_room();
        }
        keys
    }

    fn go_on(&mut self, view: &View<Court>) -> Response<Court> {
        *self = match self {
            Self::Card => Self::Playing,
            // The last point is still being shown.
            Self::Playing => Self::Figures { since: view.now },
            Self::Figures { .. } if Sequel::of(view) == Sequel::Trophy => Self::Trophy { since: view.now },
            _ => return Response::Send(Command::Next),
        };
        Response::Nothing
    }

    fn scene<'a>(view: &View<'a, Court>) -> Scene<'a> {
        let court = view.game;
        let rival = game::opponent(view.round).map_or(Look::USUAL[Side::Two], |opponent| opponent.look);
        Scene {
            rally: &court.rally,
            metronome: court.metronome,
            near: court.near,
            looks: [Some(Look::USUAL[Side::One]), Some(rival)],
            cued: Side::BOTH.map(|side| court.is_persons(side)),
            is_rattled: court.bot.as_ref().is_some_and(|bot| bot.is_rattled(&court.rally)),
        }
    }
}

impl Screen<Court> for CourtScreen {
    fn question(_: &View<Court>) -> Option<Text> {
        Some(games::ASK_GIVE_UP)
    }

    fn new(view: &View<Court>) -> Self {
        let knows_the_keys = matches!(view.series, Standing::Taught(true));
        if view.round.moves().is_empty() && !knows_the_keys { Self::Card } else { Self::Playing }
    }

    fn reset(&mut self, view: &View<Court>) {
        // A rematch needs no introduction, and the figures have told the tip.
        let is_rematch = matches!(self, Self::Figures { .. }) && view.series.tour().losses > 0;
        *self = if view.game.mode == Mode::Tour && !is_rematch { Self::Card } else { Self::Playing };
    }

    fn heading(&self, view: &View<Court>) -> Heading {
        let aside = view.round.aside();
        let format = wording::format_name(&view.round.setup().name);
        let detail = match view.game.mode {
            Mode::Tour => format!("{} · {}", Mode::Tour.name(), aside.played.surface.name()),
            Mode::Versus => format!("{} · {format}", Mode::Versus.name()),
            _ => format!("{} · {format}", aside.level.name()),
        };
        let status = match view.game.rally.strokes {
            count @ 3.. => tr!(t::RALLY, count),
            _ if view.game.mode == Mode::Versus => ending::tally(view),
            _ => String::new(),
        };
        Heading { title: tennis::TITLE.to_string(), detail, status }
    }

    fn help(&self, view: &View<Court>) -> String {
        let keys = if view.game.has_computer() { t::lesson::FOR_ONE } else { t::lesson::FOR_TWO };
        format!("{keys}\n{}\n{}", t::HELP, tennis::HELP_SCORING)
    }

    fn hints(&self, view: &View<Court>) -> Vec<Hint> {
        if let Self::Naming(form) = self { form.hints(tennis::START) } else { self.keys(view).hints() }
    }

    fn is_typing(&self) -> bool {
        matches!(self, Self::Naming(_))
    }

    fn input(&mut self, input: &Input, view: &View<Court>) -> Response<Court> {
        let is_running = view.game.metronome.is_running();
        if let Self::Naming(form) = self {
            match (form.input(input), names::typed(form)) {
                (Some(BoxAction::Submit), Ok(teams)) => {
                    let options =
                        CourtOptions { players: None, friends: Some(teams), ..view.options.clone() };
                    return Response::Send(Command::Start(options));
                }
                (Some(BoxAction::Submit), Err(reason)) => return Response::refuse(reason),
                (Some(BoxAction::Cancel), _) => *self = Self::Playing,
                (None, _) => return Response::Nothing,
            }
        }
        if matches!(self, Self::Playing) && view.round.is_over() && !is_running {
            *self = Self::Figures { since: view.now };
        }
        match self.keys(view).action(input) {
            Some(Press::Act(action)) => Response::act(action),
            Some(Press::GoOn) => self.go_on(view),
            Some(Press::ResetTally) => Response::Send(Command::Choose(StartAgain)),
            Some(Press::Name) => {
                *self = Self::Naming(names::form(&view.round.setup().teams));
                Response::Nothing
            }
            None if *input == Input::Hidden && is_running && !view.round.is_over() => {
                Response::act(Action::Pause)
            }
            None => Response::Nothing,
        }
    }

    fn show(&mut self, _: &[Infallible], _: &View<Court>) -> Option<Notice> {
        None
    }

    fn prompt(&self, view: &View<Court>) -> Notice {
        match self {
            Self::Card => Notice::new(t::PRESS_SPACE, Ink::Text),
            Self::Naming(_) => Notice::default(),
            _ => calls::prompt(view),
        }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Court>, notice: &Notice) {
        let court = view.game;
        let last_row = Rect { y: area.bottom() - 1, height: 1, ..area };
        match self {
            Self::Figures { since } => ending::figures(*since, area, buffer, ui, view),
            Self::Trophy { since } => ending::trophy(*since, area, buffer, ui, view),
            Self::Naming(form) => {
                pictures::dim_backdrop(court.rally.surface, area, buffer, ui);
                names::draw(form, notice, area, buffer, ui);
            }
            Self::Card => {
                pictures::dim_backdrop(court.rally.surface, area, buffer, ui);
                match court.mode {
                    Mode::Tour => Themed(&Introduction(view.series.tour()), ui).render(area, buffer),
                    Mode::Versus => Themed(&Lesson { keys: t::lesson::FOR_TWO }, ui).render(area, buffer),
                    _ => Themed(&Lesson { keys: t::lesson::FOR_ONE }, ui).render(area, buffer),
                }
                Themed(notice, ui).render(last_row, buffer);
            }
            Self::Playing => {
                let scene = Self::scene(view);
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
                Themed(notice, ui).render(last_row, buffer);
                scene.draw_ball(area, buffer, ui);
            }
        }
    }
}
