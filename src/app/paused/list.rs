//! Each paused game with what to call it, and the way to go on with it.

use crate::app::arcade::{Arcade, EntryId, Launch};
use crate::engine::{CHALLENGE, DAILY, Flags, MODE, Resume, options};
use crate::store::{BadRow, Paused};
use crate::text;
use crate::text::locale::games;

pub struct PausedGame {
    /// The game and its mode.
    pub title: String,
    pub state: String,
    pub launch: Launch,
}

/// An earlier day's daily cannot be gone on with.
fn rows(arcade: &Arcade) -> Vec<&Paused> {
    let mut rows = arcade.context.store.paused();
    rows.retain(|row| {
        row.daily.as_ref().is_none_or(|edition| *edition == arcade.context.today().to_string())
    });
    rows
}

pub fn count(arcade: &Arcade) -> usize {
    rows(arcade).len()
}

/// The latest first.
pub fn all(arcade: &Arcade) -> Vec<PausedGame> {
    rows(arcade).into_iter().filter_map(|row| open(row, arcade)).collect()
}

fn entry_of(row: &Paused, arcade: &Arcade) -> Option<EntryId> {
    let id = match row.slot.entry.as_str() {
        DAILY => row.slot.mode.split('-').next()?,
        CHALLENGE => &row.slot.mode,
        entry => entry,
    };
    arcade.entry_ids().find(|&entry| arcade.entry(entry).id() == id)
}

/// Where a game stands. One that cannot be read is reported, and passed over from then on.
pub fn describe(row: &Paused, arcade: &Arcade) -> Option<String> {
    let state = entry_of(row, arcade).and_then(|entry| arcade.entry(entry).describe_paused(row));
    if state.is_none() {
        arcade.context.store.pass_over(BadRow::with_id("paused", row.id));
    }
    Some(text::clean(&state?))
}

fn open(row: &Paused, arcade: &Arcade) -> Option<PausedGame> {
    let state = describe(row, arcade)?;
    let entry = entry_of(row, arcade)?;
    let (launch, mode) = match row.slot.entry.as_str() {
        DAILY => (arcade.launch_daily(entry, arcade.context.today())?, Some(games::DAILY.to_string())),
        CHALLENGE => (
            arcade.launch_code(&row.options.get::<String>(CHALLENGE)?).ok()?,
            Some(games::CHALLENGE.to_string()),
        ),
        _ => {
            let mut flags = Flags::default();
            flags.carry_mode(&row.slot.mode);
            let launch = arcade.launch(entry, flags, Resume::Game(row.id));
            let mode = options::rows(launch.options.as_ref()).into_iter().find(|option| option.name == MODE);
            (launch, mode.map(|mode| mode.shown))
        }
    };
    let game = arcade.entry(entry).info().title;
    let title = mode.map_or_else(|| game.to_string(), |mode| format!("{game} · {mode}"));
    Some(PausedGame { title, state, launch })
}
