//! A mode as the catalogue holds it: its facts, and its code behind plain function pointers.

use super::context::Context;
use super::failure::Failure;
use super::game_page::GamePage;
use super::host::Host;
use super::job::Job;
use super::lines::Lines;
use super::mode::{MenuSummary, Mode};
use super::mode_info::ModeInfo;
use super::options::Options;
use super::page::Page;
use super::plain_game::{PlainGame, PlainSession};
use super::request::Request;
use super::saved::Saved;
use super::screen::Screen;
use crate::store::Paused;

/// Opens a mode, with its game's options.
type Open<T> = fn(&dyn Options, Request, &mut Context) -> Result<Box<T>, Failure>;

pub struct ModeDescriptor {
    pub info: ModeInfo,
    pub open_page: Open<dyn Page>,
    /// `None` if it needs a screen.
    pub open_plain: Option<Open<dyn PlainGame>>,
    /// It gives `None` for a game that cannot be read.
    pub describe_paused: fn(&Paused) -> Option<String>,
    pub on_menu: Option<fn(&dyn Options, Saved) -> MenuSummary>,
    pub preload: fn(&dyn Options, Saved) -> Option<Job<()>>,
}

impl ModeDescriptor {
    /// For a mode that is played on the screen and in plain mode.
    pub const fn new<M: Mode, S: Screen<M>, L: Lines<M>>() -> Self {
        Self {
            open_plain: Some(|options, request, context| {
                Ok(Box::new(PlainSession::<M, L>::new(Host::open(options, request, context)?)))
            }),
            ..Self::screen_only::<M, S>()
        }
    }

    pub const fn screen_only<M: Mode, S: Screen<M>>() -> Self {
        Self {
            info: M::INFO,
            open_page: |options, request, context| {
                Ok(Box::new(GamePage::<M, S>::new(Host::open(options, request, context)?, context)))
            },
            open_plain: None,
            describe_paused: |paused| {
                let (round, series) = paused.read::<Option<_>, M::Series>()?;
                Some(M::describe_paused(round.as_ref(), &series.unwrap_or_default()))
            },
            on_menu: Some(|options, saved| M::on_menu(options.typed(), saved)),
            preload: |options, saved| M::preload(options.typed(), saved),
        }
    }

    /// For something that has no rounds and saves nothing, and so needs no host.
    pub const fn page(info: ModeInfo, open_page: Open<dyn Page>) -> Self {
        Self {
            info,
            open_page,
            open_plain: None,
            describe_paused: |_| None,
            on_menu: None,
            preload: |_, _| None,
        }
    }

    pub fn menu_summary(&self, options: &dyn Options, saved: Saved) -> MenuSummary {
        self.on_menu.map_or_else(|| MenuSummary::of(&self.info), |on_menu| on_menu(options, saved))
    }
}
