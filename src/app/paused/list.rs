//! Each paused game with what to call it, and the way to go on with it.

use crate::app::arcade::{Arcade, GameId};
use crate::app::launch::Launch;
use crate::engine::{CHALLENGE, DAILY, Flags, GameInfo, ModeDescriptor, Resume};
use crate::store::{BadRow, Paused, Problem};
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

/// A daily or a challenge is saved under its game's id, and played in its first mode.
fn game_and_mode(row: &Paused) -> Option<(GameId, &'static ModeDescriptor)> {
    if [DAILY, CHALLENGE].contains(&row.slot.game.as_str()) {
        let game = GameId::named(row.slot.mode.split('-').next()?)?;
        return Some((game, game.info().modes.first()?));
    }
    let game = GameId::named(&row.slot.game)?;
    Some((game, game.info().mode(&row.slot.mode)?))
}

/// Where a game stands. One that cannot be read is reported, and passed over from then on.
pub fn describe(row: &Paused, arcade: &Arcade) -> Option<String> {
    let state = game_and_mode(row).and_then(|(_, mode)| (mode.describe_paused)(row));
    if state.is_none() {
        arcade.context.store.pass_over(BadRow::with_id("paused", row.id));
    }
    Some(text::clean(&state?))
}

/// A problem in words. If a game's last moves could not be saved, it says where the game stood.
pub fn explain(problem: &Problem, arcade: &Arcade) -> String {
    if let Problem::MovesNotSaved { id } = problem
        && let Some(row) = arcade.context.store.paused_with_id(*id)
        && let Some(game) = open(row, arcade)
    {
        return format!("{problem} {}: {}", game.title, game.state);
    }
    problem.to_string()
}

fn open(row: &Paused, arcade: &Arcade) -> Option<PausedGame> {
    let state = describe(row, arcade)?;
    let (game, mode) = game_and_mode(row)?;
    let (launch, name) = match row.slot.game.as_str() {
        DAILY => (Launch::daily(game, arcade.context.today(), arcade)?, games::DAILY),
        CHALLENGE => {
            (Launch::of_code(&row.options.get::<String>(CHALLENGE)?, arcade).ok()?, games::CHALLENGE)
        }
        _ => (
            Launch::in_mode(game, mode.info.id, Flags::default(), Resume::Id(row.id), arcade),
            mode.info.name,
        ),
    };
    let GameInfo { title, modes, .. } = game.info();
    let title = if modes.len() > 1 { format!("{title} · {name}") } else { title.to_string() };
    Some(PausedGame { title, state, launch })
}
