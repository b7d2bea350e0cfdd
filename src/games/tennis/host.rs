//! Runs a match for the scoreboard, plain mode and the court alike: keeps the round, its clock and its record.

use serde_json::json;

use super::notes::Notes;
use super::rules::{self, Match, Move, Setup};
use super::score::{Side, Won};
use super::team::Team;
use super::{Choices, GAME, Mode, SCOREBOARD, formats, wording};
use crate::engine::round::Round;
use crate::games::{Cabinet, Entry, Keeper, Level, Request, Unopened, options};
use crate::store::{Summary, Verdict};
use crate::text::locale::tennis as t;

/// The last names given on the board, and the config's at the time.
const LAST_TEAMS: &str = "scoreboard.choice.players";
/// A longer gap between points is rain or night, and no part of the match's time.
const LONGEST_GAP: i64 = 3600;

pub enum Action {
    Play(Move),
    Undo,
    Redo,
    Mirror,
    /// Another match between the same players.
    Again,
    New(Setup),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Rules(rules::Refusal),
    NothingToUndo,
    NothingToRedo,
    Unreadable,
}

pub struct Host {
    pub mode: Mode,
    pub round: Round<Match>,
    pub resumed: bool,
    entry: &'static dyn Entry,
    request: Request,
    keeper: Keeper,
}

impl Host {
    pub fn open(
        entry: &'static dyn Entry,
        request: &Request,
        cabinet: &mut Cabinet,
    ) -> Result<Self, Unopened> {
        let choices: Choices = request.choices()?;
        let setup = cabinet.settings.tennis.setup(Some(&choices.format)).map_err(Unopened::Failed)?;
        let setup =
            Setup { teams: choices.players.unwrap_or_else(|| usual_teams(choices.mode, cabinet)), ..setup };
        let mut keeper = Keeper::new(request.lane(choices.mode));
        let saved = keeper.resume(&mut cabinet.store);
        let resumed = saved.is_some();
        let round = saved.unwrap_or_else(|| Round::new(setup.clone(), Notes::default()));
        let mut host = Self { mode: choices.mode, round, resumed, entry, request: request.clone(), keeper };
        if request.afresh || !resumed {
            host.start(setup, choices.level, cabinet);
        }
        Ok(host)
    }

    pub fn state(&self) -> &Match {
        self.round.state()
    }

    pub fn teams(&self) -> &[Team; 2] {
        &self.round.setup().teams
    }

    /// The sides as the umpire sees them, the left one first.
    pub fn ends(&self) -> [Side; 2] {
        Side::BOTH.map(|side| side.swapped_if(self.state().ends_swapped != self.round.notes.mirrored))
    }

    /// The seconds played by `clock`, and whether they are running. They start with the first point.
    pub fn time(&self, clock: i64) -> Option<(i64, bool)> {
        let (played, last) = self.round.notes.clock?;
        let gap = Some(clock.saturating_sub(last))
            .filter(|gap| (0..LONGEST_GAP).contains(gap) && !self.round.is_over());
        Some((played.saturating_add(gap.unwrap_or(0)), gap.is_some()))
    }

    /// Returns what a point has won, if the action was one.
    pub fn act(&mut self, action: Action, cabinet: &mut Cabinet) -> Result<Option<Won>, Refusal> {
        let played = self.time(cabinet.clock).map_or(0, |(played, _)| played);
        let won = match action {
            Action::Play(next) => self.round.play(next).map_err(Refusal::Rules)?,
            Action::Undo => self.round.undo().map(|_| None).ok_or(Refusal::NothingToUndo)?,
            Action::Redo => self.round.redo().ok_or(Refusal::NothingToRedo)?,
            Action::Mirror => {
                self.round.notes.mirrored ^= true;
                None
            }
            Action::Again => {
                let choices: Choices = self.request.renewed(self.entry, cabinet);
                let last = self.round.setup().clone();
                // The format is read again, in case the config has changed it.
                let format =
                    cabinet.settings.tennis.setup(Some(&last.name)).map_or(last.format, |setup| setup.format);
                self.start(Setup { format, first_server: Side::One, ..last }, choices.level, cabinet);
                return Ok(None);
            }
            Action::New(setup) => {
                formats(&cabinet.settings.tennis.format, cabinet).choose(
                    SCOREBOARD,
                    &json!(setup.name),
                    &mut cabinet.store,
                );
                cabinet.store.set_note(LAST_TEAMS, &(&setup.teams, cabinet.settings.tennis.named_players()));
                self.start(setup, Level::default(), cabinet);
                return Ok(None);
            }
        };
        if won.is_some() {
            self.round.notes.clock = Some((played, cabinet.clock));
        }
        let summary = self.round.outcome().map(|winner| match (self.mode, winner) {
            (Mode::Play, Side::One) => self.summary(Verdict::Won, cabinet),
            (Mode::Play, Side::Two) => self.summary(Verdict::Lost, cabinet),
            _ => self.summary(Verdict::Unranked, cabinet),
        });
        self.keeper.save(&self.round, summary, &mut cabinet.store);
        Ok(won)
    }

    /// An unfinished match that makes way goes to the history.
    fn start(&mut self, setup: Setup, level: Level, cabinet: &mut Cabinet) {
        if !self.round.moves().is_empty() && !self.round.is_over() {
            self.keeper.save(
                &self.round,
                Some(self.summary(Verdict::Unfinished, cabinet)),
                &mut cabinet.store,
            );
        }
        self.keeper.turn_page(&mut cabinet.store);
        (self.round, self.resumed) = (Round::new(setup, Notes { level, ..Notes::default() }), false);
    }

    fn summary(&self, result: Verdict, cabinet: &Cabinet) -> Summary {
        Summary {
            count: self.round.moves().iter().filter(|made| matches!(made, Move::Point(_))).count() as u32,
            label: wording::result(self.state(), self.teams()),
            ..cabinet.summary(GAME, &options::name(self.mode), result)
        }
    }
}

fn usual_teams(mode: Mode, cabinet: &Cabinet) -> [Team; 2] {
    let settings = &cabinet.settings.tennis;
    match (mode, cabinet.store.note::<([Team; 2], Option<[Team; 2]>)>(LAST_TEAMS)) {
        (Mode::Play, _) => [t::YOU, t::COMPUTER].map(|name| Team(vec![name.to_string()])),
        (Mode::Umpire, Some((last, over))) if over.as_ref() == settings.named_players() => last,
        _ => settings.players(),
    }
}
