//! What a game writes to be played in a room.

use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use serde_json::{Value, json};

use crate::engine::{Failure, Moment, Options, PageInfo, Report, Round, Rules};
use crate::text::locale::Text;
use crate::ui::{Input, Ui};

/// A game in a room, as the catalogue holds it.
pub struct ContestInfo {
    /// The id of the game whose options and history it has.
    pub game: &'static str,
    /// As the history names it.
    pub mode: &'static str,
    pub title: Text,
    /// What it is, in a line.
    pub about: Text,
    pub players: RangeInclusive<usize>,
    /// Whether it is played against the clock: a player then needs a screen, whose delay is measured, and the others
    /// watch the play itself.
    pub is_live: bool,
    pub open: Open,
}

type Open = fn(&dyn Options, Terms) -> Result<Box<dyn Contest>, Failure>;

/// What the host has asked for besides the game's own options.
#[derive(Clone, Copy, Default)]
pub struct Terms {
    /// The length of a race.
    pub words: Option<usize>,
}

/// The games of one room, one after another. A player is a place among the names that `begin` was given.
/// Whatever is asked about a player is asked in that player's language.
pub trait Contest {
    fn begin(&mut self, names: &[String], moment: Moment);

    fn progress(&self, player: usize) -> Progress;

    fn is_over(&self) -> bool;

    /// The rounds that have ended since it was last asked.
    fn take_finished(&mut self) -> Vec<Finished>;

    /// The game has ended, perhaps early. Rounds that have had a move are then finished as they stand.
    fn stop(&mut self);

    /// What the host is told afterwards, besides the standings.
    fn report(&self) -> Vec<String> {
        Vec::new()
    }

    /// Time has passed. It is given how late each player's keys come, in milliseconds, or `None` for one who is away.
    fn tick(&mut self, _delays: &[Option<i32>], _moment: Moment) {}

    fn info(&self, player: usize) -> PageInfo;

    fn input(&mut self, player: usize, input: &Input, moment: Moment);

    /// A live game is also drawn for those who watch, with no player.
    fn draw(&self, player: Option<usize>, area: Rect, buffer: &mut Buffer, ui: &Ui);

    /// For a player without a screen: what has changed for them by no move of theirs, or all if `is_new`.
    fn news(&mut self, _player: usize, _is_new: bool) -> Vec<String> {
        Vec::new()
    }

    /// Takes their line, and says what came of it.
    fn read(&mut self, _player: usize, _typed: &str, _moment: Moment) -> Vec<String> {
        Vec::new()
    }
}

/// How a player is doing, in terms that give no answer away.
#[derive(Clone, PartialEq)]
pub struct Progress {
    /// The less the better, by the first figure that differs.
    pub rank: [i64; 3],
    pub words: String,
    /// The same in a few signs, for a line that has everyone.
    pub short: String,
    pub marks: Vec<Mark>,
    pub is_done: bool,
}

/// A step of the way, such as a word of a race.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Solved,
    Failed,
    /// With the share of it that has been done.
    Begun(f32),
}

/// A round for the history.
pub struct Finished {
    pub report: Report,
    pub round: Value,
}

impl Finished {
    pub fn new<R: Rules>(round: &Round<R>, report: fn(&Round<R>) -> Report) -> Self {
        Self { report: report(round), round: json!(round) }
    }
}
