//! The umpire's screen: keys in, commands out. Over the board lie the log, the club's page and the forms.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::board::Scene;
use super::club_page::{ClubPage, Opened, Wish};
use super::club_tables::ClubTables;
use super::desk;
use super::dialog::{Dialog, Filled};
use super::keys::{self, Press};
use super::log_page::{LogPage, Logging};
use super::mode::{self, Action, Umpire};
use super::records::Records;
use super::rows::{Change, Digits};
use super::wall::{self, Wall};
use crate::engine::{Command, PageInfo, Response, Screen, View};
use crate::games::tennis::club::matches;
use crate::games::tennis::options::BoardOptions;
use crate::games::tennis::rules::moves::Move;
use crate::games::tennis::rules::odds::Odds;
use crate::games::tennis::rules::rally::Surface;
use crate::games::tennis::rules::score::Won;
use crate::games::tennis::rules::story::Story;
use crate::games::tennis::rules::wording;
use crate::games::tennis::view::pictures;
use crate::text::locale::{app, club, tennis as t, tr};
use crate::ui::{BoxAction, Heading, Ink, Input, Key, Keys, Notice, Themed, Ui};

/// How long "Time" stays once a changeover has run out.
const TIME_SHOWS: Duration = Duration::from_secs(20);

/// Other windows' points wake the wall. While a match is on it also looks for itself, since a closing window saves nothing.
const LOOK_EVERY: Duration = Duration::from_secs(1);

enum Showing {
    Board,
    Log(LogPage),
    Club(ClubPage),
    Wall,
}

pub struct ScoreboardScreen {
    showing: Showing,
    dialog: Option<Dialog>,
    records: Records,
    digits: Digits,
    change: Option<Change>,
    /// Players can see the board, so the chances show only on request and after the match.
    wants_chances: bool,
    odds: Odds,
    story: Option<Story>,
    /// The moves that `story` was told of.
    told_moves: Vec<Move>,
    rest_ends: Option<Duration>,
}

fn quiet() -> Response<Umpire> {
    Response::Say(Notice::default())
}

fn announce(command: Command<Umpire>, words: impl ToString) -> Response<Umpire> {
    Response::Announce(command, Notice::new(words, Ink::Good))
}

impl ScoreboardScreen {
    fn press(&mut self, press: Press, view: &View<Umpire>) -> Response<Umpire> {
        let game = view.round().state();
        let server = game.score.server();
        let play = |next| Response::act(Action::Play(next));
        match press {
            Press::Point(side) => return play(Move::Point(side)),
            Press::Ace => return play(Move::Ace(server)),
            Press::Fault => return play(Move::fault(game)),
            Press::DoubleFault => return play(Move::DoubleFault(server.other())),
            Press::OtherPartner => return play(Move::OtherPartner(server)),
            Press::Mirror => return Response::act(Action::Mirror),
            Press::Undo => return Response::Send(Command::Undo),
            Press::Redo => return Response::Send(Command::Redo),
            Press::Again => return Response::Send(Command::Next),
            Press::Log => self.showing = Showing::Log(LogPage::to_mend(view.round())),
            Press::Club => {
                self.read_records(view);
                self.showing = Showing::Club(ClubPage::new(view.clock));
            }
            Press::Wall => {
                self.read_records(view);
                self.showing = Showing::Wall;
            }
            Press::NewMatch => self.ask(Dialog::new_match(view), view),
            Press::Names => self.ask(Dialog::names(view.round()), view),
            Press::SetScore => self.dialog = Some(Dialog::set_score(view.round())),
            Press::Chances => {
                self.wants_chances = !self.wants_chances;
                self.tell_story(view);
            }
            Press::Clock => {
                let changeover_clock = !view.options.changeover_clock;
                let words = if changeover_clock { club::CLOCK_ON } else { club::CLOCK_OFF };
                return announce(
                    Command::SetOptions(BoardOptions { changeover_clock, ..view.options.clone() }),
                    words,
                );
            }
        }
        quiet()
    }

    fn heading(&self, view: &View<Umpire>) -> Heading {
        let mut status = String::new();
        if let Some(clock) = view.round().details().clock {
            let seconds = mode::running_time(view.round(), view.clock).unwrap_or(clock.played);
            status = format!("{}:{:02}", seconds / 3600, seconds / 60 % 60);
        }
        let mut detail = wording::format_name(&view.round().setup().name).to_owned();
        if !view.round().details().court.is_empty() {
            detail = format!("{} · {detail}", wall::title(view.round()));
        }
        match self.showing {
            Showing::Club(_) => Heading { title: club::TITLE.to_string(), ..Heading::default() },
            Showing::Wall => {
                let status = tr!(club::IN_PLAY, count = wall::in_play(view).len());
                Heading { title: club::WALL_TITLE.to_string(), status, ..Heading::default() }
            }
            Showing::Board | Showing::Log(_) => Heading { title: t::SCOREBOARD.to_string(), detail, status },
        }
    }

    fn tell_story(&mut self, view: &View<Umpire>) {
        self.told_moves = view.round().moves().into();
        let is_shown = self.wants_chances || view.round().is_over();
        self.story = if is_shown { Some(Story::told_with(view.round(), &mut self.odds)) } else { None };
    }

    /// Opens a form whose names complete from those who have played.
    fn ask(&mut self, mut dialog: Dialog, view: &View<Umpire>) {
        dialog.form.known_names = matches::players(&self.records.all);
        self.dialog = Some(dialog);
        if matches!(self.showing, Showing::Board) {
            self.read_records(view);
        }
    }

    fn read_records(&mut self, view: &View<Umpire>) {
        self.records.read_again(view.saved);
        self.collect_records();
    }

    fn shows_lists(&self) -> bool {
        self.dialog.is_none()
            && matches!(self.showing, Showing::Club(ClubPage { opened: Opened::Nothing, .. }) | Showing::Wall)
    }

    fn collect_records(&mut self) {
        if !self.records.is_reading() {
            return;
        }
        let was_on = match &self.showing {
            Showing::Club(page) => page.chosen(&self.records.all).map(|past| past.filing.clone()),
            Showing::Board | Showing::Log(_) | Showing::Wall => None,
        };
        if !self.records.collect() {
            return;
        }
        if let Some(dialog) = &mut self.dialog {
            dialog.form.known_names = matches::players(&self.records.all);
        }
        if let Showing::Club(page) = &mut self.showing {
            page.settle(&self.records.all, was_on);
        }
    }

    /// The form stays open until its command has been taken.
    fn submit(&mut self, filled: Filled, view: &View<Umpire>) -> Result<Response<Umpire>, String> {
        let round = view.round();
        let response = match (&mut self.showing, filled) {
            (Showing::Club(page), filled) => desk::submit(filled, page, &self.records.all, view)?,
            (_, Filled::NewMatch(options)) => Some(Response::Send(Command::DealWith(options))),
            (_, Filled::Names { changed, court }) => Some(Response::Send(Command::Amend(Action::Rename(
                desk::with_changed(&changed, round)?,
                court,
            )))),
            // A score and a retirement are one step, so that neither is taken without the other.
            (_, Filled::Moves(moves)) if moves.len() > 1 => {
                Some(Response::act(Action::Rewrite([round.moves(), &moves].concat())))
            }
            (_, Filled::Moves(mut moves)) => moves.pop().map(|next| Response::act(Action::Play(next))),
            _ => None,
        };
        if response.is_none() {
            self.dialog = None;
        }
        Ok(response.unwrap_or_else(quiet))
    }

    fn take_at_club(&mut self, input: &Input, view: &View<Umpire>) -> Response<Umpire> {
        let Showing::Club(page) = &mut self.showing else { return Response::Nothing };
        let all = &self.records.all;
        let wish = page.input(input, all);
        if let Some(dialog) = desk::form_for(wish, page, all, view) {
            self.ask(dialog, view);
            return quiet();
        }
        let response = desk::grant(wish, page, all).unwrap_or_else(Response::refuse);
        match wish {
            Wish::Close | Wish::Resume => self.showing = Showing::Board,
            Wish::Wall => self.showing = Showing::Wall,
            _ => {}
        }
        response
    }

    /// Past matches cannot be chosen while they may be about to change.
    fn is_waiting(&self) -> bool {
        matches!(self.showing, Showing::Club(_)) && self.records.is_reading()
    }

    /// The seconds that are left of a changeover, while its clock shows.
    fn rest(&self, view: &View<Umpire>, ui: &Ui) -> Option<u64> {
        let ends = self
            .rest_ends
            .filter(|&ends| view.options.changeover_clock && ui.clock.now < ends + TIME_SHOWS)?;
        let left = ends.saturating_sub(ui.clock.now).as_secs_f64().ceil() as u64;
        ui.clock.wake_at(if left == 0 {
            ends + TIME_SHOWS
        } else {
            ends.saturating_sub(Duration::from_secs(left - 1))
        });
        Some(left)
    }
}

fn way_back() -> Keys<()> {
    let mut keys = Keys::new();
    keys.bind(Key::Esc, app::BACK, ());
    keys
}

impl Screen<Umpire> for ScoreboardScreen {
    fn new(view: &View<Umpire>) -> Self {
        Self {
            showing: Showing::Board,
            dialog: None,
            records: Records::default(),
            digits: Digits::of(view.round().state()),
            change: None,
            wants_chances: false,
            odds: Odds::default(),
            story: None,
            told_moves: Vec::new(),
            rest_ends: None,
        }
    }

    /// The digits roll back too, and the chances stay as they were asked for.
    fn reset(&mut self, view: &View<Umpire>) {
        self.show(&[], view);
    }

    fn info(&self, view: &View<Umpire>) -> PageInfo {
        let help = match self.showing {
            Showing::Board => format!("{}\n{}", t::HELP_BOARD, t::HELP_SCORING),
            Showing::Log(_) => club::HELP_LOG.to_string(),
            Showing::Club(_) => club::HELP.to_string(),
            Showing::Wall => club::HELP_WALL.to_string(),
        };
        let hints = match (&self.dialog, &self.showing) {
            (Some(dialog), _) => dialog.hints(),
            _ if self.is_waiting() => way_back().hints(),
            (None, Showing::Board) => keys::of_board(view.round()).hints(),
            (None, Showing::Log(log)) => log.hints(),
            (None, Showing::Wall) => way_back().hints(),
            (None, Showing::Club(page)) => page.hints(&self.records.all),
        };
        PageInfo {
            follows_other_windows: self.shows_lists() || view.round().is_over(),
            heading: self.heading(view),
            help,
            hints,
            is_typing: self.dialog.is_some(),
            covers_round: !matches!(self.showing, Showing::Board),
            shareable: if self.shows_lists() {
                matches::newsletter(&self.records.all, view.clock)
            } else {
                Vec::new()
            },
            ..PageInfo::default()
        }
    }

    fn input(&mut self, input: &Input, view: &View<Umpire>) -> Response<Umpire> {
        if let Showing::Club(page) = &mut self.showing {
            page.now = view.clock;
        }
        if self.shows_lists() && self.records.is_stale(view.saved) {
            self.records.read_again(view.saved);
        }
        self.collect_records();
        // Another window may have corrected a finished match.
        if view.round().is_over() && self.told_moves != view.round().moves() {
            self.tell_story(view);
        }
        if matches!(input, Input::Frame | Input::Hidden) {
            return Response::Nothing;
        }
        if let Some(dialog) = &mut self.dialog {
            return match dialog.form.input(input) {
                Some(BoxAction::Submit) if let Some(doubt) = dialog.doubt() => Response::refuse(doubt),
                Some(BoxAction::Submit) => dialog
                    .filled(view)
                    .and_then(|filled| self.submit(filled, view))
                    .unwrap_or_else(Response::refuse),
                Some(BoxAction::Cancel) => {
                    self.dialog = None;
                    quiet()
                }
                None => Response::Nothing,
            };
        }
        if self.is_waiting() || matches!(self.showing, Showing::Wall) {
            if way_back().action(input).is_some() {
                self.showing = Showing::Board;
            }
            return Response::Nothing;
        }
        match &mut self.showing {
            Showing::Board => keys::of_board(view.round())
                .action(input)
                .map_or(Response::Nothing, |press| self.press(press, view)),
            Showing::Club(_) | Showing::Wall => self.take_at_club(input, view),
            Showing::Log(log) => match log.input(input, view.round()) {
                Logging::Stay => Response::Nothing,
                Logging::Close => {
                    self.showing = Showing::Board;
                    quiet()
                }
                Logging::Accept(moves) => {
                    self.showing = Showing::Board;
                    announce(Command::Amend(Action::Rewrite(moves)), club::MENDED)
                }
            },
        }
    }

    fn show(&mut self, events: &[Won], view: &View<Umpire>) -> Option<Notice> {
        let game = view.round().state();
        self.dialog = None;
        if matches!(self.showing, Showing::Club(_)) {
            self.read_records(view);
        }
        let from = std::mem::replace(&mut self.digits, Digits::of(game));
        if !events.is_empty() {
            self.rest_ends = mode::rest(game).map(|seconds| view.now + Duration::from_secs(seconds.into()));
        } else if from != self.digits || game.is_second_serve {
            self.rest_ends = None;
        }
        self.change = Some(Change { at: view.now, from, won: events.first().copied() });
        self.tell_story(view);
        None
    }

    fn prompt(&self, view: &View<Umpire>) -> Notice {
        let is_untouched = view.round().moves().is_empty() && self.change.is_none();
        if is_untouched { Notice::new(t::READY, Ink::Quiet) } else { Notice::default() }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Umpire>, notice: &Notice) {
        pictures::dim_backdrop(Surface::Hard, area, buffer, ui);
        self.records.wake(&ui.clock);

        let underneath = if self.dialog.is_some() { &Notice::default() } else { notice };
        match &self.showing {
            _ if self.is_waiting() => {
                Themed(&Notice::new(app::READING_HISTORY, Ink::Text), ui).render(area, buffer)
            }
            Showing::Board => {
                let scene = Scene {
                    round: view.round(),
                    change: self.change.as_ref(),
                    story: self.story.as_ref(),
                    notice: underneath,
                    rest: self.rest(view, ui),
                };
                Themed(&scene, ui).render(area, buffer);
            }
            Showing::Log(log) => log.draw(area, buffer, ui, view.round()),
            Showing::Wall => {
                let in_play = wall::in_play(view);
                let tonight = matches::tonight(&self.records.all, view.clock).rev();
                let results: Vec<_> = tonight.map(|past| wording::result(&past.round)).collect();
                if !in_play.is_empty() {
                    ui.clock.wake_at(ui.clock.now + LOOK_EVERY);
                }
                Themed(&Wall { in_play: &in_play, results: &results }, ui).render(area, buffer);
            }
            Showing::Club(page) => {
                let tables = ClubTables { page, all: &self.records.all, notice: underneath };
                Themed(&tables, ui).render(area, buffer);
            }
        }
        if let Some(dialog) = &self.dialog {
            dialog.draw(area, buffer, ui, notice, view);
        }
        if let Some(seconds) = mode::running_time(view.round(), view.clock) {
            ui.clock.wake_at(ui.clock.now + Duration::from_secs(60 - seconds.rem_euclid(60) as u64));
        }
    }
}
