//! How a game is asked to start, and which paused game that goes on with.

use super::challenge::Challenge;
use super::edition::Edition;
use super::mode_info::ModeInfo;
use super::options::{self, Flags, Options};
use crate::store::{Paused, RoundId, SavedOptions, Slot, Store};

/// What a challenge is saved and filed under, in place of a game's id and a mode's. Its code is among its saved options
/// under the same name.
pub const CHALLENGE: &str = "challenge";
/// What a daily is saved under, in place of a game's id.
pub const DAILY: &str = "daily";

/// Which paused game to resume. Except with `Never` and `Id`, a run, a lesson or a match whose players or teams are
/// those of the options is always a candidate.
#[derive(Clone, Copy, PartialEq)]
pub enum Resume {
    /// The one that was played last.
    Latest,
    /// The latest that was dealt as the flags say.
    IfFlagsAgree,
    /// An option has been changed on the menu.
    OnlyIfNamed,
    Never,
    Id(RoundId),
}

#[derive(Clone)]
pub struct Request {
    /// Its game's `GameInfo::group`, under which its rounds are filed.
    pub group: &'static str,
    pub mode: ModeInfo,
    pub flags: Flags,
    pub resume: Resume,
    pub daily: Option<Edition>,
    pub challenge: Option<Challenge>,
}

impl Request {
    /// Whether it is for a daily or a challenge: one round, which no other follows.
    pub fn is_puzzle(&self) -> bool {
        self.daily.is_some() || self.challenge.is_some()
    }

    /// Whether a paused game was picked from the list. Play then keeps to its word list, and not to the menu's.
    pub fn resumes_by_id(&self) -> bool {
        matches!(self.resume, Resume::Id(_))
    }

    pub fn add_code_to(&self, options: &mut SavedOptions) {
        if let Some(challenge) = &self.challenge {
            options.set(CHALLENGE, &challenge.code());
        }
    }

    pub fn slot(&self, options: &dyn Options) -> Slot {
        match self.daily {
            Some(edition) => Slot::new(DAILY, &format!("{}-{}", options.id(), edition.language.code())),
            None if self.challenge.is_some() => Slot::new(CHALLENGE, options.id()),
            None => Slot::new(options.id(), self.mode.id),
        }
    }

    /// The paused games that it may go on with, the best first.
    pub fn candidates<'a>(&self, options: &dyn Options, store: &'a Store) -> Vec<&'a Paused> {
        let slot = self.slot(options);
        let mut paused = store.paused();
        paused
            .retain(|game| game.slot == slot && game.daily == self.daily.map(|edition| edition.to_string()));
        if paused.is_empty() {
            return paused;
        }
        let mut insisted = SavedOptions::default();
        if self.resume == Resume::IfFlagsAgree {
            insisted = options::insisted(options, &self.mode, &self.flags);
        }
        self.add_code_to(&mut insisted);
        let identity = options::identity(options, &self.mode);
        paused.retain(|game| match self.resume {
            Resume::Never => false,
            Resume::Id(id) => game.id == id,
            _ if game.waits && identity.agree_with(&game.options) => true,
            Resume::OnlyIfNamed => false,
            // One that was left for another comes back only if it is asked for.
            _ if game.window.is_none() && insisted.is_empty() => false,
            Resume::Latest | Resume::IfFlagsAgree => insisted.agree_with(&game.options),
        });
        paused
    }
}
