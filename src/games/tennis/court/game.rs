//! A match on the court: steps each rally up to the present, plays for the computer, and scores each point.

use std::convert::Infallible;

use rand::RngExt;

use super::standing::{Standing, Tally};
use crate::engine::{Deal, Dice, Failure, Game, Level, Moment, Report, Round, Verdict};
use crate::games::tennis::aside::{Aside, Played};
use crate::games::tennis::formats::Formats;
use crate::games::tennis::options::{CourtOptions, Mode};
use crate::games::tennis::rally::{Ability, Aim, Bot, Metronome, Phase, Rally, Style, Surface};
use crate::games::tennis::rules::{Move, Setup};
use crate::games::tennis::score::Side;
use crate::games::tennis::state::Match;
use crate::games::tennis::team::Team;
use crate::games::tennis::tour::{self, Opponent, Tour};
use crate::games::tennis::wording;
use crate::text::locale::{Text, court as t};

#[derive(Clone, Copy)]
pub enum Action {
    /// Left and right are the screen's.
    Stroke(Side, Aim),
    Pause,
    PlayOn,
}

pub struct Court {
    pub mode: Mode,
    next_match: Setup,
    level: Level,
    surface: Surface,
    offset: i32,
    pub rally: Rally,
    pub metronome: Metronome,
    /// Who is at the bottom of the picture. That changes between points, and never within one.
    pub near: Side,
    pub bot: Option<Bot>,
}

pub fn opponent(round: &Round<Match>) -> Option<&'static Opponent> {
    let place = tour::place_of(round.aside().played.opponent.as_ref()?)?;
    Some(&tour::opponents()[place])
}

impl Court {
    pub fn has_computer(&self) -> bool {
        self.mode != Mode::Versus
    }

    pub fn is_persons(&self, side: Side) -> bool {
        side == Side::One || !self.has_computer()
    }

    fn next_point(&mut self, round: &Round<Match>, dice: &mut Dice) {
        let game = round.state();
        let mut abilities = [Ability { lag: self.offset, ..Ability::default() }; 2];
        if self.has_computer() {
            let style = match opponent(round) {
                Some(opponent) => opponent.style.clone(),
                None => Style::of_level(round.aside().level),
            };
            abilities[Side::Two] = style.ability;
            self.bot = Some(Bot::new(Side::Two, style, dice.random()));
        } else {
            self.near = round.setup().first_server.swapped_if(game.ends_swapped);
        }
        let surface = round.aside().played.surface;
        self.rally = Rally::new(
            game.score.server(),
            game.score.serves_from_right(),
            abilities,
            surface,
            dice.random(),
        );
        self.metronome = Metronome::Waiting;
    }

    fn step(&mut self, round: &mut Round<Match>, moment: &mut Moment) {
        let was_over = matches!(self.rally.phase, Phase::Over { .. });
        if let Some(bot) = &mut self.bot {
            bot.play(&mut self.rally);
        }
        self.rally.step();
        match self.rally.phase {
            Phase::Ready if self.is_persons(self.rally.server) => self.metronome = Metronome::Waiting,
            Phase::Over { winner, how, .. } if !was_over && round.play(Move::Point(winner)).is_ok() => {
                round.aside_mut().time_point(moment.clock);
                round.aside_mut().played.count(&self.rally, winner, how);
            }
            Phase::Over { .. } if self.rally.has_been_seen() => self.next_point(round, moment.dice),
            _ => {}
        }
    }
}

impl Game for Court {
    type Options = CourtOptions;
    type Rules = Match;
    type Series = Standing;
    type Action = Action;
    type Event = Infallible;
    type Refusal = Infallible;

    const GAVE_UP: Text = t::GAVE_UP;

    fn new(options: &CourtOptions) -> Result<Self, Failure> {
        let against_computer = Some([t::YOU, t::COMPUTER].map(Team::single));
        let next_match = match options.mode {
            // Whatever a club has made of the name, the tour's matches are short.
            Mode::Tour => Formats::default().setup("quick", against_computer),
            Mode::Versus => {
                options.formats.setup(&options.format, options.players.clone().or(options.friends.clone()))
            }
            _ => options.formats.setup(&options.format, options.players.clone().or(against_computer)),
        };
        Ok(Self {
            mode: options.mode,
            next_match: next_match?,
            level: options.level,
            surface: options.surface,
            offset: options.offset,
            rally: Rally::new(Side::One, true, Default::default(), options.surface, 0),
            metronome: Metronome::Waiting,
            near: Side::One,
            bot: None,
        })
    }

    fn series(&self) -> Standing {
        match self.mode {
            Mode::Tour => Standing::Tour(Tour::default()),
            Mode::Versus => Standing::Friends(Tally::default()),
            _ => Standing::default(),
        }
    }

    fn deal(&mut self, standing: &mut Standing, _: Deal) -> Round<Match> {
        let mut setup = self.next_match.clone();
        let mut played = Played { surface: self.surface, ..Played::default() };
        if self.mode == Mode::Tour {
            let opponent = standing.tour().next();
            setup.teams[Side::Two] = Team::single(opponent.name.get());
            played.opponent = Some(opponent.id.clone());
            played.surface = opponent.surface;
        }
        // Friends take turns to serve first.
        let [first, second] = standing.wins(&setup.teams);
        setup.first_server = Side::One.swapped_if(first % 2 != second % 2);
        Round::new(setup, Aside { level: self.level, played, ..Aside::default() })
    }

    fn follow(&mut self, round: &Round<Match>, moment: Moment) {
        self.next_point(round, moment.dice);
    }

    fn tick(&mut self, round: &mut Round<Match>, mut moment: Moment) {
        while self.metronome.takes_step(moment.now) {
            self.step(round, &mut moment);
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
                if self.metronome.start(moment.now) {
                    self.rally.press(side, if self.near == Side::One { aim } else { aim.mirrored() });
                }
            }
            Action::Pause => self.metronome.pause(),
            Action::PlayOn => self.metronome.play_on(moment.now),
        }
        Ok(Vec::new())
    }

    fn waits(&self, round: &Round<Match>, _: &Standing) -> bool {
        !round.is_over() && !round.moves().is_empty()
    }

    fn report(&self, round: &Round<Match>) -> Report {
        wording::report(round)
    }

    fn verdict(&self, winner: Side) -> Verdict {
        if winner == Side::One { Verdict::Won } else { Verdict::Lost }
    }

    fn is_ranked(&self) -> bool {
        self.has_computer()
    }

    fn is_at_stake(&self, round: &Round<Match>) -> bool {
        self.has_computer() && !round.moves().is_empty()
    }
}
