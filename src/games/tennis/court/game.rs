//! A match on the court: steps each rally up to the present, plays for the computer, and scores each point.

use std::convert::Infallible;
use std::time::Duration;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::engine::{Deal, Dice, Failure, Game, Level, Moment, Report, Round, Series, Verdict};
use crate::games::tennis::aside::Aside;
use crate::games::tennis::options::{CourtOptions, Mode};
use crate::games::tennis::rally::{Aim, Bot, Phase, Rally, STEP};
use crate::games::tennis::rules::{Move, Setup};
use crate::games::tennis::score::Side;
use crate::games::tennis::state::Match;
use crate::games::tennis::team::Team;
use crate::games::tennis::wording;
use crate::text::locale::{Text, tennis as t};

/// How long the end of a point stays in view, in the rally's milliseconds. Keys then are late swings, and ignored.
const AFTERMATH: i32 = 1000;

#[derive(Clone, Copy)]
pub enum Action {
    Stroke(Side, Aim),
    Pause,
    PlayOn,
}

/// Whether the player has ever won a point, after which the keys need no teaching.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Experience {
    pub has_won_a_point: bool,
}

impl Series<Match> for Experience {
    type Choice = Infallible;

    fn take(&mut self, round: &Round<Match>) {
        self.has_won_a_point |= round.moves().contains(&Move::Point(Side::One));
    }

    fn choose(&mut self, _: Infallible) {}

    fn shared_as(&self) -> Option<String> {
        Some("tennis.taught".into())
    }
}

pub struct Court {
    next_match: Setup,
    level: Level,
    pub has_computer: bool,
    pub rally: Rally,
    bot: Option<Bot>,
    /// The moment that the rally has been stepped up to; `None` while it waits for a key.
    stepped: Option<Duration>,
    pub is_paused: bool,
    /// When the point was decided, in the rally's time.
    decided: Option<i32>,
}

impl Court {
    pub fn is_persons(&self, side: Side) -> bool {
        side == Side::One || !self.has_computer
    }

    pub fn waits_for_a_key(&self) -> bool {
        self.stepped.is_none()
    }

    fn next_point(&mut self, round: &Round<Match>, dice: &mut Dice) {
        let score = round.state().score;
        self.rally = Rally::new(score.server(), score.serves_from_right(), dice.random());
        self.bot =
            if self.has_computer { Some(Bot::of_level(round.aside().level, dice.random())) } else { None };
        self.stepped = None;
        self.decided = None;
        self.is_paused = false;
    }
}

impl Game for Court {
    type Options = CourtOptions;
    type Rules = Match;
    type Series = Experience;
    type Action = Action;
    type Event = Infallible;
    type Refusal = Infallible;

    const GAVE_UP: Text = t::GAVE_UP;

    fn new(options: &CourtOptions) -> Result<Self, Failure> {
        let has_computer = options.mode == Mode::Play;
        let usual = if has_computer {
            Some([t::YOU, t::COMPUTER].map(Team::single))
        } else {
            options.club_players.clone()
        };
        Ok(Self {
            next_match: options.formats.setup(&options.format, options.players.clone().or(usual))?,
            level: options.level,
            has_computer,
            rally: Rally::new(Side::One, true, 0),
            bot: None,
            stepped: None,
            is_paused: false,
            decided: None,
        })
    }

    fn deal(&mut self, _: &mut Experience, _: Deal) -> Round<Match> {
        Round::new(self.next_match.clone(), Aside { level: self.level, ..Aside::default() })
    }

    fn follow(&mut self, round: &Round<Match>, moment: Moment) {
        self.next_point(round, moment.dice);
    }

    /// Fixed steps, however seldom this is called: a slow terminal drops frames and never changes the game.
    fn tick(&mut self, round: &mut Round<Match>, moment: Moment) {
        let step = Duration::from_millis(STEP as u64);
        while let Some(stepped) = self.stepped
            && !self.is_paused
            && stepped + step <= moment.now
        {
            if let Some(bot) = &mut self.bot {
                bot.play(&mut self.rally);
            }
            self.rally.step();
            let waits = self.rally.phase == Phase::Ready && self.is_persons(self.rally.server);
            self.stepped = if waits { None } else { Some(stepped + step) };
            match (self.rally.winner(), self.decided) {
                (Some(winner), None) => {
                    self.decided = Some(self.rally.time);
                    if round.play(Move::Point(winner)).is_ok() {
                        round.aside_mut().time_point(moment.clock);
                    }
                }
                (_, Some(decided)) if self.rally.time >= decided + AFTERMATH => {
                    self.next_point(round, moment.dice)
                }
                _ => {}
            }
        }
    }

    fn act(
        &mut self,
        _: &mut Round<Match>,
        action: Action,
        moment: Moment,
    ) -> Result<Vec<Infallible>, Infallible> {
        match action {
            Action::Stroke(side, aim) => {
                self.stepped.get_or_insert(moment.now);
                self.rally.press(side, aim);
            }
            Action::Pause => self.is_paused = true,
            Action::PlayOn => {
                self.is_paused = false;
                if let Some(stepped) = &mut self.stepped {
                    *stepped = moment.now;
                }
            }
        }
        Ok(Vec::new())
    }

    fn report(&self, round: &Round<Match>) -> Report {
        wording::report(round)
    }

    fn verdict(&self, winner: Side) -> Verdict {
        if winner == Side::One { Verdict::Won } else { Verdict::Lost }
    }

    fn is_ranked(&self) -> bool {
        self.has_computer
    }

    fn is_at_stake(&self, round: &Round<Match>) -> bool {
        self.has_computer && !round.moves().is_empty()
    }
}
