//! The ways from one state to another.

use super::App;
use crate::app::challenge::ChallengePage;
use crate::app::daily::DailyPage;
use crate::app::flow::Flow;
use crate::app::hosting::{ChooserPage, HostPage};
use crate::app::invitation::Invitation;
use crate::app::launch::{FrontEnd, Launch, Start};
use crate::app::paused::PausedPage;
use crate::app::state::{Back, State};
use crate::app::stats::StatsPage;
use crate::engine::Failure;
use crate::ui::Drawn;

impl App {
    /// Opens what the command line has asked for, once the store is ready.
    pub(super) fn begin_if_ready(&mut self) {
        if !self.arcade.context.store.is_ready() || !matches!(self.state, State::Opening(_)) {
            return;
        }
        let State::Opening(start) = std::mem::replace(&mut self.state, State::Menu) else { return };
        self.banner = None;
        self.warn();
        let called = match start {
            Start::Menu => return,
            Start::Host(invitation) => return self.state = self.host(&invitation, Back::CommandLine),
            Start::Daily => return self.follow(Flow::Daily),
            Start::Game { game, flags } => {
                Launch::from_command_line(game, flags, FrontEnd::Screen, &self.arcade)
            }
            Start::Challenge(code) => match Launch::of_code(&code, &self.arcade) {
                Ok(launch) => launch,
                Err(reason) => return self.failure = Some(Failure::Data(reason)),
            },
        };
        self.menu.note_called(&called);
        self.state = self.load(Box::new(called), Back::CommandLine);
    }

    /// Every way from one state to another, once the program has started.
    pub(super) fn follow(&mut self, flow: Flow) {
        if matches!(flow, Flow::Stay) {
            return;
        } else if matches!(flow, Flow::Back) {
            self.pause();
            self.keep_shareable();
        }
        self.state = match (std::mem::replace(&mut self.state, State::Menu), flow) {
            (State::Game { back, .. } | State::Loading { back, .. }, Flow::Back) => self.back_to(back),
            (_, Flow::Back) => State::Menu,
            (_, Flow::Daily) => self.back_to(Back::Daily(self.arcade.context.today())),
            (_, Flow::Challenge) => self.back_to(Back::Challenge),
            (_, Flow::Stats) => State::Stats(StatsPage::new(&mut self.arcade)),
            (_, Flow::Paused) => State::Paused(PausedPage::new(&self.arcade)),
            (_, Flow::ChooseRoom) => State::ChoosingRoom(ChooserPage::default()),
            (_, Flow::Host(invitation)) => self.host(&invitation, Back::Menu),
            (_, Flow::PickList(game, page)) => State::Game { game, page, challenge: None, back: Back::Menu },
            (_, Flow::PlayList(game, change)) => {
                let launch = self.menu.choose_list(game, change, &mut self.arcade);
                self.load(Box::new(launch), Back::Menu)
            }
            (State::Daily(page), Flow::Play(launch)) => self.load(launch, Back::Daily(page.edition)),
            (State::Challenge(_), Flow::Play(launch)) => self.load(launch, Back::Challenge),
            (_, Flow::Play(launch)) => self.load(launch, Back::Menu),
            (State::Loading { launch, back, .. }, Flow::Loaded) => self.open(*launch, back),
            (state, Flow::Stay | Flow::Loaded) => state,
        };
        // What is on the screen is another page's, and takes no more clicks.
        self.shown = Drawn::default();
    }

    pub(super) fn back_to(&self, back: Back) -> State {
        match back {
            Back::Menu | Back::CommandLine => State::Menu,
            Back::Daily(edition) => State::Daily(DailyPage::new(edition)),
            Back::Challenge => State::Challenge(ChallengePage::new()),
        }
    }

    fn host(&mut self, invitation: &Invitation, back: Back) -> State {
        match invitation.open(true, &self.arcade) {
            Ok(hosting) => return State::Hosting(Box::new(HostPage::new(hosting))),
            Err(failure) if back == Back::CommandLine => self.failure = Some(failure),
            Err(failure) => self.announce(failure.to_string()),
        }
        State::Menu
    }

    /// Opens a game, or waits for its list if that is slow to read.
    fn load(&mut self, launch: Box<Launch>, back: Back) -> State {
        self.has_new_files = true;
        match launch.preload(&self.arcade.context).filter(|job| !job.is_done()) {
            Some(job) => State::Loading { job, launch, back },
            None => self.open(*launch, back),
        }
    }

    fn open(&mut self, launch: Launch, back: Back) -> State {
        let (game, challenge) = (launch.game, launch.request.challenge.clone());
        let is_puzzle = launch.request.is_puzzle();
        match launch.open_page(&mut self.arcade.context) {
            Ok(page) => {
                if !is_puzzle {
                    self.menu.forget_changes();
                }
                return State::Game { game, page, challenge, back };
            }
            Err(failure) if back == Back::CommandLine => self.failure = Some(failure),
            Err(failure) => self.announce(failure.to_string()),
        }
        self.back_to(back)
    }
}
