//! The ways to start a game: from the menu or the command line, as a daily, or as a challenge.

use super::arcade::{Arcade, GameId};
use super::invitation::Invitation;
use crate::engine::{
    Challenge, Context, Edition, Failure, Flags, Job, ModeDescriptor, Options, Page, PlainGame, Request,
    Resume, options,
};
use crate::store::{Paused, Store};
use crate::text::locale::{challenge as t, games};

/// Where the command line says to begin.
pub enum Start {
    Menu,
    Game {
        game: GameId,
        flags: Flags,
    },
    Daily,
    /// With its code.
    Challenge(String),
    Host(Box<Invitation>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum FrontEnd {
    Screen,
    Plain,
}

/// A game that is about to be opened.
pub struct Launch {
    pub game: GameId,
    pub mode: &'static ModeDescriptor,
    pub options: Box<dyn Options>,
    pub request: Request,
}

impl Launch {
    pub fn new(game: GameId, flags: Flags, resume: Resume, arcade: &Arcade) -> Self {
        let mode = arcade.mode(game, &flags).descriptor();
        let options = arcade.options(game, &flags);
        let request = Request {
            group: game.info().group,
            mode: mode.info,
            flags,
            resume,
            daily: None,
            challenge: None,
        };
        Self { game, mode, options, request }
    }

    /// In a given mode, whichever the menu is on.
    pub fn in_mode(game: GameId, mode: &str, mut flags: Flags, resume: Resume, arcade: &Arcade) -> Self {
        flags.carry_mode(mode);
        Self::new(game, flags, resume, arcade)
    }

    /// From the command line, which goes on with the latest game in any mode unless it says otherwise.
    pub fn from_command_line(mut game: GameId, flags: Flags, front_end: FrontEnd, arcade: &Arcade) -> Self {
        let mode = arcade.mode(game, &flags);
        let needs_stand_in = game
            .info()
            .mode(&mode.id)
            .is_none_or(|mode| front_end == FrontEnd::Plain && mode.open_plain.is_none());
        if let Some(stand_in) =
            game.info().command.as_ref().and_then(|command| command.stand_in).filter(|_| needs_stand_in)
        {
            game = GameId::named(stand_in.id).unwrap_or(game);
        }
        let resume = if arcade.context.seeded { Resume::Never } else { Resume::IfFlagsAgree };
        let mut called = Self::new(game, flags.clone(), resume, arcade);
        if flags.names_mode() {
            return called;
        } else if called.has_inapplicable_flag() {
            // `tennis --level hard` means a match in which there is a level, whichever mode the menu is on.
            called = Self::in_mode(game, game.info().usual_mode, flags.clone(), resume, arcade);
        }
        let store = &arcade.context.store;
        let is_asked_for = !options::insisted(called.options.as_ref(), &called.mode.info, &flags).is_empty();
        for paused in store.paused() {
            if paused.slot.game == game.info().id && (paused.window.is_some() || is_asked_for) {
                let going_on = Self::in_mode(game, &paused.slot.mode, flags.clone(), resume, arcade);
                if going_on.paused_game(store).is_some_and(|first| first.id == paused.id)
                    && !going_on.has_inapplicable_flag()
                {
                    return going_on;
                }
            }
        }
        called
    }

    /// A game's puzzle of the day, if it has one.
    pub fn daily(game: GameId, edition: Edition, arcade: &Arcade) -> Option<Self> {
        let mut launch = Self::puzzle(game, arcade);
        launch.options = (game.info().puzzles.as_ref()?.daily)(launch.options.as_ref(), edition);
        launch.request.daily = Some(edition);
        Some(launch)
    }

    /// Fails with what is wrong with the secret.
    pub fn challenge(challenge: Challenge, arcade: &Arcade) -> Result<Self, String> {
        let game = GameId::with_puzzles().into_iter().find(|game| game.info().id.starts_with(challenge.game));
        let (game, puzzles) =
            game.and_then(|game| Some((game, game.info().puzzles.as_ref()?))).ok_or(t::NEWER.get())?;
        let mut launch = Self::puzzle(game, arcade);
        launch.options = (puzzles.challenge)(launch.options.as_ref(), &challenge)?;
        launch.request.challenge = Some(challenge);
        Ok(launch)
    }

    pub fn of_code(code: &str, arcade: &Arcade) -> Result<Self, String> {
        Self::challenge(Challenge::read(code).ok_or(t::SLIP.get())?, arcade)
    }

    fn puzzle(game: GameId, arcade: &Arcade) -> Self {
        Self::in_mode(game, game.info().modes[0].info.id, Flags::default(), Resume::Latest, arcade)
    }

    fn has_inapplicable_flag(&self) -> bool {
        options::has_inapplicable_flag(self.options.as_ref(), &self.mode.info, &self.request.flags)
    }

    /// The paused game that it would go on with.
    pub fn paused_game<'a>(&self, store: &'a Store) -> Option<&'a Paused> {
        self.request.candidates(self.options.as_ref(), store).first().copied()
    }

    /// Starts whatever could make opening the game slow. The game is opened once that is done.
    pub fn preload(&self, context: &Context) -> Option<Job<()>> {
        let of_list = || if self.mode.info.plays_a_list() { self.options.preload_list() } else { None };
        (self.mode.preload)(self.options.as_ref(), context.saved()).or_else(of_list)
    }

    pub fn open_page(self, context: &mut Context) -> Result<Box<dyn Page>, Failure> {
        (self.mode.open_page)(self.options.as_ref(), self.request, context)
    }

    pub fn open_plain(self, context: &mut Context) -> Result<Box<dyn PlainGame>, Failure> {
        let open = self.mode.open_plain.ok_or_else(|| Failure::Usage(games::NEEDS_SCREEN.to_string()))?;
        open(self.options.as_ref(), self.request, context)
    }
}
