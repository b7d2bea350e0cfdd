//! Two friends' screen: the court, with their tally and the form for their names.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::mode::{NewTally, Versus};
use super::names;
use crate::engine::{Command, Mode, PageInfo, Response, Screen, View};
use crate::games::tennis::options::CourtOptions;
use crate::games::tennis::rules::score::Side;
use crate::games::tennis::rules::wording;
use crate::games::tennis::view::court_screen::{CourtScreen, Extras};
use crate::games::tennis::view::court_view::CourtView;
use crate::games::tennis::view::how_to_play::HowToPlay;
use crate::games::tennis::view::pictures::{self, Look};
use crate::text::locale::{court as t, tennis};
use crate::ui::{BoxAction, Form, Input, Key, Keys, Notice, Themed, Ui};

pub struct VersusScreen {
    court: CourtScreen,
    naming: Option<Form<Side>>,
}

#[derive(Clone, Copy)]
enum Press {
    Name,
    NewTally,
}

fn keys(view: &View<Versus>) -> Keys<Press> {
    let mut keys = Keys::new();
    if !view.round().is_under_way() && !view.mode.court.metronome.is_running() {
        keys.bind(Key::Char('n'), t::NAMES, Press::Name);
        keys.bind(Key::Char('0'), t::RESET_TALLY, Press::NewTally).if_room();
    }
    keys
}

fn tally(view: &View<Versus>) -> String {
    let teams = &view.round().setup().teams;
    let [first, second] = view.series.wins(teams);
    format!("{}  {first} : {second}  {}", teams[0], teams[1])
}

fn on_court<'a>(view: &View<'a, Versus>) -> CourtView<'a> {
    CourtView::of(&view.mode.court, view)
}

impl Screen<Versus> for VersusScreen {
    fn new(view: &View<Versus>) -> Self {
        let court =
            if view.round().moves().is_empty() { CourtScreen::Introduction } else { CourtScreen::Playing };
        Self { court, naming: None }
    }

    fn reset(&mut self, _: &View<Versus>) {
        *self = Self { court: CourtScreen::Playing, naming: None };
    }

    fn info(&self, view: &View<Versus>) -> PageInfo {
        let detail = format!("{} · {}", Versus::INFO.name, wording::format_name(&view.round().setup().name));
        let mut info = self.court.info(detail, t::REMATCH, on_court(view));
        if info.heading.status.is_empty() {
            info.heading.status = tally(view);
        }
        info.hints.extend(keys(view).hints());
        match &self.naming {
            Some(form) => PageInfo { hints: form.hints(tennis::START), is_typing: true, ..info },
            None => info,
        }
    }

    fn input(&mut self, input: &Input, view: &View<Versus>) -> Response<Versus> {
        if let Some(form) = &mut self.naming {
            match (form.input(input), names::typed(form)) {
                (Some(BoxAction::Submit), Ok(teams)) => {
                    let options =
                        CourtOptions { players: None, friends: Some(teams), ..view.options.clone() };
                    return Response::Send(Command::DealWith(options));
                }
                (Some(BoxAction::Submit), Err(reason)) => return Response::refuse(reason),
                (Some(BoxAction::Cancel), _) => self.reset(view),
                (None, _) => return Response::Nothing,
            }
        }
        match keys(view).action(input) {
            Some(Press::NewTally) => Response::choose(NewTally),
            Some(Press::Name) => {
                self.naming = Some(names::form(&view.round().setup().teams));
                Response::Nothing
            }
            None => self.court.input(input, on_court(view)),
        }
    }

    fn prompt(&self, view: &View<Versus>) -> Notice {
        if self.naming.is_some() { Notice::default() } else { self.court.prompt(on_court(view)) }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Versus>, notice: &Notice) {
        if let Some(form) = &self.naming {
            pictures::dim_backdrop(view.mode.court.rally.surface, area, buffer, ui);
            return names::draw(form, notice, area, buffer, ui);
        }
        let extras = Extras {
            rival: Look::USUAL[Side::Two],
            next: &format!("{}\n{}", tally(view), t::ENTER_REMATCH),
            introduction: &|buffer| Themed(&HowToPlay { keys: t::lesson::FOR_TWO }, ui).render(area, buffer),
        };
        self.court.draw(area, buffer, ui, on_court(view), extras, notice);
    }
}
