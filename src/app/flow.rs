//! Where an input leads. `App::follow` has the one `match` that turns it into the next state.

use super::arcade::GameId;
use super::invitation::Invitation;
use super::launch::Launch;
use crate::engine::{OptionsChange, Page};

pub enum Flow {
    Stay,
    Back,
    Daily,
    Stats,
    Challenge,
    Paused,
    ChooseRoom,
    Host(Box<Invitation>),
    /// A page of a game's own on which a word list is picked.
    PickList(GameId, Box<dyn Page>),
    /// A list has been picked, and is remembered and played.
    PlayList(GameId, OptionsChange),
    Play(Box<Launch>),
    /// The game that was loading can be opened.
    Loaded,
}
