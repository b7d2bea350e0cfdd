//! A room that is about to be opened.

use super::arcade::{Arcade, GameId};
use crate::engine::{Failure, Flags};
use crate::room::ContestInfo;
use crate::ssh::{Hosting, Plan};

pub struct Invitation {
    pub contest: &'static ContestInfo,
    /// The game's own.
    pub flags: Flags,
    pub plan: Plan,
}

impl Invitation {
    /// With the options that the game has on the menu.
    pub fn to(contest: &'static ContestInfo) -> Self {
        Self { contest, flags: Flags::default(), plan: Plan::default() }
    }

    pub fn open(&self, has_screen: bool, arcade: &Arcade) -> Result<Hosting, Failure> {
        let game = GameId::named(self.contest.game).expect("a contest names a game of the catalogue");
        let options = arcade.options(game, &self.flags);
        Hosting::open(self.contest, options.as_ref(), self.plan, has_screen, arcade.doorbell.clone())
    }
}
