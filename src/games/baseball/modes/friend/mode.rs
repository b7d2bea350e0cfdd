//! Takes each friend's number and guesses, and keeps their tally.

use std::convert::Infallible;

use crate::engine::{Deal, Failure, Mode, ModeInfo, Moment, Report, Round, Stage, View};
use crate::games::baseball::batting::{self, Action, Event};
use crate::games::baseball::options::Options;
use crate::games::baseball::rules::details::Details;
use crate::games::baseball::rules::notepad::Notepad;
use crate::games::baseball::rules::wording::Refusal;
use crate::games::baseball::rules::{Innings, Outcome, Setup};
use crate::text::locale::{baseball as t, games, tr};
use crate::ui::{Ink, Notice};

pub struct Friend {
    options: Options,
}

/// Each one's wins.
type Tally = [u16; 2];

/// The friends go back to 0 : 0.
pub struct NewTally;

impl Mode for Friend {
    const INFO: ModeInfo = ModeInfo {
        options: &["digits", "zero", "guesses", "assist"],
        is_ranked: false,
        give_up_question: Some(games::ASK_GIVE_UP),
        ..ModeInfo::new("friend", t::modes::FRIEND, t::explanations::FRIEND)
    };

    type Options = Options;
    type Rules = Innings;
    type Series = Tally;
    type Interlude = Infallible;
    type Choice = NewTally;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn new(options: &Options) -> Result<Self, Failure> {
        Ok(Self { options: options.clone() })
    }

    fn deal(&mut self, tally: &mut Tally, choice: Option<NewTally>, _: Deal) -> Stage<Self> {
        if choice.is_some() {
            *tally = [0; 2];
        }
        let details =
            Details { assist: self.options.assist, friend: Some(Notepad::default()), ..Details::default() };
        Stage::Round(Round::new(Setup { duel: true, ..self.options.setup() }, details))
    }

    fn act(
        &mut self,
        round: &mut Round<Innings>,
        action: Action,
        moment: Moment,
    ) -> Result<Vec<Event>, Refusal> {
        match action {
            Action::Number(typed) if batting::awaits_number(round) => {
                let number =
                    Some(batting::number_to_hide(&typed, round, moment.dice).map_err(Refusal::discreet)?);
                if batting::is_seconds_turn(round) {
                    round.details_mut().secret = number;
                } else {
                    round.details_mut().players = number;
                }
                Ok(vec![Event::HiddenByFriend])
            }
            _ if batting::awaits_number(round) => Err(Refusal::NotNow),
            Action::Hint => Err(Refusal::NoCoach),
            action => batting::act(round, action),
        }
    }

    fn report(round: &Round<Innings>) -> Report {
        batting::report(round)
    }

    fn describe_paused(round: Option<&Round<Innings>>, _: &Tally) -> String {
        batting::describe_paused(round)
    }

    fn shared_series_name(&self) -> Option<String> {
        Some("baseball.friends".into())
    }

    fn on_round_filed(&self, [first, second]: &mut Tally, round: &Round<Innings>) {
        match round.outcome() {
            Some(Outcome::Won) => *first = first.saturating_add(1),
            Some(Outcome::Lost) => *second = second.saturating_add(1),
            Some(Outcome::Drawn) | None => {}
        }
    }
}

/// Whether nothing has been hidden yet, so that giving up starts the tally again.
pub fn is_fresh(round: &Round<Innings>) -> bool {
    round.details().players.is_none()
}

pub fn tally(view: &View<Friend>) -> String {
    tr!(t::friends::TALLY, first = view.series[0], second = view.series[1])
}

/// Whose turn it is and what for, or else who has won.
pub fn turn(round: &Round<Innings>) -> Notice {
    if let (Some(outcome), Some(first), Some(second)) =
        (round.outcome(), round.details().players, round.details().secret)
    {
        let result = match outcome {
            Outcome::Won => tr!(t::friends::WON, player = 1),
            Outcome::Lost => tr!(t::friends::WON, player = 2),
            Outcome::Drawn => tr!(t::friends::DRAWN),
        };
        return Notice::new(format!("{result} {}", tr!(t::friends::NUMBERS, first, second)), Ink::Good);
    }
    let player = 1 + usize::from(batting::is_seconds_turn(round));
    let words = if batting::awaits_number(round) {
        tr!(t::friends::HIDE, player, other = 3 - player, count = round.setup().variant.length())
    } else if round.state().first.is_solved() {
        tr!(t::friends::LAST_CHANCE)
    } else {
        tr!(t::friends::PITCH, player)
    };
    Notice::new(words, Ink::Text)
}
