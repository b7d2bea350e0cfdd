//! The app's states, and which page answers in each.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::arcade::{Arcade, GameId};
use super::challenge::ChallengePage;
use super::daily::DailyPage;
use super::flow::Flow;
use super::hosting::{ChooserPage, HostPage};
use super::launch::{Launch, Start};
use super::menu::{Menu, MenuPicture};
use super::paused::PausedPage;
use super::share;
use super::stats::StatsPage;
use crate::engine::{Challenge, Edition, Flags, Job, Page, PageFlow, PageInfo, Resume};
use crate::text::locale::{app as t, store, tr};
use crate::ui::scenery::Landscape;
use crate::ui::{Ink, Input, Notice, Themed, Ui};

/// The menu keeps its own state throughout, so that it is as it was left.
pub enum State {
    /// The database is still being opened, or an earlier release's files imported.
    Opening(Start),
    Menu,
    Daily(DailyPage),
    Stats(StatsPage),
    Challenge(ChallengePage),
    Paused(PausedPage),
    ChoosingRoom(ChooserPage),
    /// The room is open for as long as this state lasts.
    Hosting(Box<HostPage>),
    /// A game is waiting for its list.
    Loading {
        job: Job<()>,
        launch: Box<Launch>,
        back: Back,
    },
    /// A mode is being played, or a game is showing a page of its own.
    Game {
        game: GameId,
        page: Box<dyn Page>,
        challenge: Option<Challenge>,
        back: Back,
    },
}

/// Where leaving a game leads.
#[derive(Clone, Copy, PartialEq)]
pub enum Back {
    Menu,
    /// To the menu too. The command line named the game, so the program ends if it cannot be opened.
    CommandLine,
    Daily(Edition),
    Challenge,
}

impl State {
    pub fn info(&self, menu: &Menu, arcade: &Arcade) -> PageInfo {
        match self {
            Self::Opening(_) | Self::Loading { .. } => {
                PageInfo { help: t::LOADING.to_string(), ..PageInfo::default() }
            }
            Self::Menu => menu.info(),
            Self::Daily(page) => page.info(arcade),
            Self::Stats(page) => page.info(arcade),
            Self::Challenge(page) => page.info(),
            Self::Paused(page) => page.info(),
            Self::ChoosingRoom(page) => page.info(),
            Self::Hosting(page) => page.info(&arcade.context),
            Self::Game { game, page, challenge, .. } => {
                let mut info = page.info(&arcade.context);
                if let (Some(challenge), Some(ending)) = (challenge, &info.ending) {
                    info.shareable = share::challenge(game.info(), challenge, ending);
                }
                info
            }
        }
    }

    pub fn input(&mut self, input: &Input, menu: &mut Menu, arcade: &mut Arcade) -> Flow {
        match self {
            Self::Opening(_) => Flow::Stay,
            Self::Menu => menu.input(input, arcade),
            Self::Daily(page) => page.input(input, arcade),
            Self::Stats(page) => page.input(input, arcade),
            Self::Challenge(page) => page.input(input, arcade),
            Self::Paused(page) => page.input(input),
            Self::ChoosingRoom(page) => page.input(input),
            Self::Hosting(page) => page.input(input, &mut arcade.context),
            Self::Loading { job, .. } => {
                if *input == Input::Frame && job.take().is_some() {
                    Flow::Loaded
                } else {
                    Flow::Stay
                }
            }
            Self::Game { game, page, .. } => match page.input(input, &mut arcade.context) {
                PageFlow::Stay => Flow::Stay,
                PageFlow::Back => Flow::Back,
                PageFlow::Visit(mode) => Flow::Play(Box::new(Launch::in_mode(
                    *game,
                    mode,
                    Flags::default(),
                    Resume::Latest,
                    arcade,
                ))),
                PageFlow::PlayList(change) => Flow::PlayList(*game, change),
                PageFlow::Remember(change) => {
                    arcade.change_options(*game, &mut Flags::default(), |options| {
                        change(options);
                        false
                    });
                    Flow::Stay
                }
            },
        }
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, menu: &Menu, arcade: &Arcade) {
        match self {
            Self::Opening(_) => match arcade.context.store.import_progress() {
                Some(percent) => draw_waiting(&tr!(store::IMPORTING, percent), area, buffer, ui),
                None => draw_waiting(store::OPENING.get(), area, buffer, ui),
            },
            Self::Menu => Themed(&MenuPicture { menu, arcade }, ui).render(area, buffer),
            Self::Daily(page) => page.draw(area, buffer, ui, arcade),
            Self::Stats(page) => page.draw(area, buffer, ui, arcade),
            Self::Challenge(page) => page.draw(area, buffer, ui),
            Self::Paused(page) => page.draw(area, buffer, ui),
            Self::ChoosingRoom(page) => page.draw(area, buffer, ui),
            Self::Hosting(page) => page.draw(area, buffer, ui),
            Self::Loading { .. } => draw_waiting(t::LOADING.get(), area, buffer, ui),
            Self::Game { page, .. } => page.draw(area, buffer, ui, &arcade.context),
        }
    }
}

/// Says what is being waited for, and asks for the frame in which to look again.
fn draw_waiting(words: &str, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    ui.backdrop("loading", area, buffer, |pen| Landscape::usual(ui.palette).paint(pen, area.into(), 0.7));
    Themed(&Notice::new(words, Ink::Text), ui).render(area, buffer);
    ui.clock.wake_at(ui.clock.now + Duration::from_millis(50));
}
